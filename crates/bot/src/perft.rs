//! Counts the ways to place a queue of pieces, which checks and times the move generator.

use bullion_engine::{Kind, Piece, Rules};

use crate::movegen::{Mover, Placement};

/// The longest queue. Each piece multiplies the count by about 20, so this is already days of work.
const MAX_QUEUE: usize = 10;
/// The most rows that a board has.
const MAX_ROWS: usize = 64;

/// Why a queue cannot be counted.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct PerftError(String);

/// The count of ways to place the pieces with these letters, in order, on an empty board.
///
/// A piece starts at its spawn and moves with no gravity, limits or hold; without `flips` it makes only
/// quarter turns. Placements on the same cells count once, and full rows clear. The queue has 1 to 10 letters.
pub fn perft(rules: &Rules, queue: &str, flips: bool) -> Result<u64, PerftError> {
    let length = queue.chars().count();
    if !(1..=MAX_QUEUE).contains(&length) {
        return Err(PerftError(format!("a queue has 1 to {MAX_QUEUE} pieces, found {length}")));
    }
    let unknown = |letter| {
        let known: String = rules.kinds().map(|kind| rules.letter(kind)).collect();
        PerftError(format!("no piece is called {letter:?}; choose from {known}"))
    };
    let kinds = queue.chars().map(|letter| rules.kind(letter).ok_or_else(|| unknown(letter)));
    let queue = kinds.collect::<Result<Vec<_>, _>>()?;
    let mut counter = Counter { rules, mover: Mover::with_flips(rules, flips) };
    Ok(counter.leaves(&[], &queue, &mut vec![Vec::new(); length]))
}

struct Counter<'a> {
    rules: &'a Rules,
    mover: Mover,
}

impl Counter<'_> {
    /// `lists` has a buffer for each piece of the queue.
    fn leaves(&mut self, rows: &[u64], queue: &[Kind], lists: &mut [Vec<Placement>]) -> u64 {
        let ([kind, later @ ..], [placements, lists @ ..]) = (queue, lists) else { return 1 };
        let Some(start) = self.mover.spawn(rows, *kind) else { return 0 };
        if later.is_empty() {
            return self.mover.count(rows, start).into();
        }
        self.mover.placements(rows, start, placements);
        let mut board = [0; MAX_ROWS];
        let mut leaves = 0;
        for placement in placements {
            board[..rows.len()].copy_from_slice(rows);
            let top = self.lock(&mut board, rows.len(), placement.piece);
            leaves += self.leaves(&board[..top], later, lists);
            board[..top].fill(0);
        }
        leaves
    }

    /// Adds a piece to a stack of height `top`, clears the full rows, and returns the new height.
    fn lock(&self, board: &mut [u64; MAX_ROWS], mut top: usize, piece: Piece) -> usize {
        let full = (1 << self.rules.width()) - 1;
        for (x, y, _) in self.rules.cells(piece) {
            board[y as usize] |= 1 << x;
            top = top.max(y as usize + 1);
        }
        while let Some(y) = board[..top].iter().position(|row| *row == full) {
            board.copy_within(y + 1..top, y);
            top -= 1;
            board[top] = 0;
        }
        top
    }
}
