//! Fumen, the text in which players of falling-block games share boards: pages, each with a field, a piece and a comment.

mod quiz;
mod read;
#[cfg(test)]
mod tests;
mod write;

use std::sync::Arc;

use anyhow::{Context, Result, ensure};
use bullion_engine::sketch::{self, Brush};
use bullion_engine::{Facing, Piece, Position, Rules};
use bullion_text::t;

use quiz::Quiz;
pub use write::{Written, write, write_pages};

const WIDTH: usize = 10;
const HEIGHT: usize = 23;
/// By fumen's numbers from 1. 0 is empty, and 8 is grey.
const LETTERS: [char; 7] = ['I', 'L', 'O', 'Z', 'T', 'J', 'S'];
const GREY: u8 = 8;
/// The most pages whose pieces make up a queue.
const MOST_QUEUED: usize = 2000;

/// Fumen's numbers for the cells of a row.
type Row = [u8; WIDTH];

pub struct Fumen {
    /// There is at least one.
    pub pages: Vec<Page>,
}

#[derive(Clone, Default)]
pub struct Page {
    /// From the floor up, before the piece locks.
    rows: [Row; HEIGHT],
    /// The row that waits under the floor.
    waiting: Row,
    piece: Option<Tetromino>,
    /// Whether the piece locks and rows clear after this page. Only then can it rise or be mirrored.
    pub locks: bool,
    pub rises: bool,
    pub mirrors: bool,
    /// Without any quiz.
    pub comment: Arc<str>,
    quiz: Option<Quiz>,
}

#[derive(Clone, Copy)]
struct Tetromino {
    number: u8,
    facing: Facing,
    cells: [(i32, i32); 4],
}

fn letter_of(number: u8) -> Option<char> {
    LETTERS.get(usize::from(number).checked_sub(1)?).copied()
}

impl Page {
    /// Its piece, if these rules have one of that shape.
    pub fn piece(&self, rules: &Rules) -> Option<Piece> {
        let Tetromino { number, facing, cells } = self.piece?;
        let kind = rules.kind(letter_of(number)?)?;
        [facing].into_iter().chain(Facing::ALL).find_map(|facing| rules.piece_covering(kind, facing, &cells))
    }

    pub fn has_waiting_row(&self) -> bool {
        self.waiting != Row::default()
    }

    /// Its field, with the hold and the queue of its quiz.
    pub fn position(&self, rules: &Rules) -> Result<Position> {
        self.position_under(self.quiz.as_ref(), rules)
    }

    /// The same with its piece falling in its place, or first in the queue if there is no room for it there.
    pub fn position_with_piece(&self, rules: &Rules) -> Result<Position> {
        let Some(piece) = self.piece(rules) else { return self.position(rules) };
        let letter = rules.letter(piece.kind);
        let mut position =
            self.position_under(self.quiz.as_ref().map(|quiz| quiz.after(letter)).as_ref(), rules)?;
        if position.set_falling(piece).is_err() {
            position.set_queue(&format!("{letter}{}", position.queue()))?;
        }
        Ok(position)
    }

    fn position_under(&self, quiz: Option<&Quiz>, rules: &Rules) -> Result<Position> {
        ensure!(rules.width() == WIDTH as i32, t!("fumen-width", width = rules.width()));
        let mut cells = Vec::new();
        for (row, y) in self.rows.iter().zip(0..) {
            for (number, x) in row.iter().zip(0..).filter(|(number, _)| **number != 0) {
                let kind = letter_of(*number).and_then(|letter| rules.kind(letter));
                cells.push(((x, y), kind.map_or(Brush::Garbage, Brush::Piece)));
            }
        }
        let mut position = Position::new(rules.clone());
        sketch::paint_all(&mut position, rules, &cells).with_context(|| t!("fumen-does-not-fit"))?;
        if let Some(quiz) = quiz {
            position.set_hold(quiz.hold)?;
            position.set_queue(quiz.queue())?;
        }
        Ok(position)
    }
}

impl Fumen {
    /// A page to play on from. With no quiz, its queue is the pieces of the pages from there on.
    pub fn position_from(&self, index: usize, rules: &Rules) -> Result<Position> {
        let mut position = self.pages[index].position(rules)?;
        if position.queue().is_empty() {
            let is_played = |(place, page): &(usize, &Page)| page.locks || *place + 1 == self.pages.len();
            let pages = self.pages.iter().enumerate().skip(index).filter(is_played);
            let pieces = pages.take(MOST_QUEUED).filter_map(|(_, page)| page.piece(rules));
            position.set_queue(&pieces.map(|piece| rules.letter(piece.kind)).collect::<String>())?;
        }
        Ok(position)
    }
}
