//! Everything about a game except its inputs.

use std::sync::Arc;

use bullion_text::t;

use crate::challenge::Challenge;
use crate::{Board, Kind, Material, Mode, Piece, Rules, Value};

/// What a game starts from.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Setup {
    /// The rules and the first position.
    pub position: Position,
    /// When the game ends.
    pub mode: Mode,
    /// The source of everything random.
    pub seed: u64,
    /// What it adds to the mode. Its rules, board and queue are already in the position.
    #[doc(hidden)]
    pub challenge: Option<Arc<Challenge>>,
}

impl Setup {
    /// A game on an empty board.
    pub fn new(rules: Rules, mode: Mode, seed: u64) -> Self {
        Self { position: Position::new(rules), mode, seed, challenge: None }
    }

    /// The rules of the position.
    pub fn rules(&self) -> &Rules {
        &self.position.rules
    }
}

/// Why something cannot be part of a [`Position`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum PositionError {
    /// A cell is not on the board.
    #[error("{}", t!("engine-cell-outside", x = *.0, y = *.1))]
    Outside(i32, i32),
    /// A cell is already filled.
    #[error("{}", t!("engine-cell-filled", x = *.0, y = *.1))]
    Filled(i32, i32),
    /// A letter names no piece.
    #[error("{}", t!("engine-unknown-piece", letter = format!("{:?}", .0)))]
    UnknownPiece(char),
}

/// A board with its pieces and totals, valid under its rules.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Position {
    pub(crate) rules: Rules,
    pub(crate) board: Board,
    pub(crate) queue: Vec<Kind>,
    pub(crate) piece: Option<Piece>,
    pub(crate) hold: Option<Kind>,
    /// The score so far.
    pub score: u64,
    /// The lines so far.
    pub lines: u32,
}

impl Position {
    /// An empty board.
    pub fn new(rules: Rules) -> Self {
        Self {
            board: Board::new(&rules),
            rules,
            queue: Vec::new(),
            piece: None,
            hold: None,
            score: 0,
            lines: 0,
        }
    }

    /// The locked cells.
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// The letters of the first pieces.
    pub fn queue(&self) -> String {
        self.queue.iter().map(|kind| self.rules.letter(*kind)).collect()
    }

    /// The held piece's letter.
    pub fn hold(&self) -> Option<char> {
        self.hold.map(|kind| self.rules.letter(kind))
    }

    /// Turns gravity off, or hands it back to the rule set's curve.
    pub fn set_weightless(&mut self, weightless: bool) {
        let gravity = if weightless { Value::Number(0) } else { Value::None };
        self.rules = self.rules.with([("gravity", gravity)]).expect("both values are always valid");
    }

    /// Plays on under other rules, if they have the same field and the same shapes. Returns whether they do.
    #[doc(hidden)]
    pub fn change_rules(&mut self, rules: Rules) -> bool {
        let [old, new] = [&self.rules, &rules].map(Rules::spec);
        let fits = (old.width, old.height, old.hidden_rows) == (new.width, new.height, new.hidden_rows)
            && (&old.shapes, &old.fuse) == (&new.shapes, &new.fuse);
        if fits {
            self.rules = rules;
        }
        fits
    }

    /// The rules that it is valid under.
    #[doc(hidden)]
    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    /// Sets the first pieces by their letters; the randomizer starts after them.
    pub fn set_queue(&mut self, letters: &str) -> Result<(), PositionError> {
        self.queue = letters.chars().map(|letter| self.kind(letter)).collect::<Result<_, _>>()?;
        Ok(())
    }

    /// Puts the piece with this letter in the hold.
    pub fn set_hold(&mut self, letter: Option<char>) -> Result<(), PositionError> {
        self.hold = letter.map(|letter| self.kind(letter)).transpose()?;
        Ok(())
    }

    /// Sets the piece that is falling at time 0, in place of the first spawn.
    pub fn set_falling(&mut self, piece: Piece) -> Result<(), PositionError> {
        self.check_room(piece)?;
        self.piece = Some(piece);
        Ok(())
    }

    /// Adds an intact piece to the board, where it may fuse.
    pub fn place(&mut self, piece: Piece) -> Result<(), PositionError> {
        self.check_room(piece)?;
        self.board.put_piece(&self.rules, piece);
        while self.board.fuse_one(&self.rules, 0..self.board.top()).is_some() {}
        Ok(())
    }

    /// Fills a cell with garbage, cutting whatever it was part of.
    pub fn fill(&mut self, x: i32, y: i32) -> Result<(), PositionError> {
        self.check_off_the_falling_piece(x, y)?;
        self.paint(x, y, Material::Garbage)
    }

    /// Fills a cell with a loose remnant of a piece, cutting whatever it was part of.
    pub fn fill_with(&mut self, x: i32, y: i32, kind: Kind) -> Result<(), PositionError> {
        self.check_off_the_falling_piece(x, y)?;
        self.paint(x, y, Material::Remnant(kind))
    }

    /// Empties a cell, cutting whatever it was part of.
    pub fn erase(&mut self, x: i32, y: i32) -> Result<(), PositionError> {
        self.paint(x, y, Material::Empty)
    }

    fn paint(&mut self, x: i32, y: i32, material: Material) -> Result<(), PositionError> {
        if !self.board.contains(x, y) {
            return Err(PositionError::Outside(x, y));
        }
        self.board.paint(x, y, material);
        Ok(())
    }

    fn kind(&self, letter: char) -> Result<Kind, PositionError> {
        self.rules.kind(letter).ok_or(PositionError::UnknownPiece(letter))
    }

    fn check_room(&self, piece: Piece) -> Result<(), PositionError> {
        for (x, y, _) in self.rules.cells(piece) {
            if !self.board.contains(x, y) {
                return Err(PositionError::Outside(x, y));
            }
            if self.board.is_blocked(x, y) {
                return Err(PositionError::Filled(x, y));
            }
            self.check_off_the_falling_piece(x, y)?;
        }
        Ok(())
    }

    fn check_off_the_falling_piece(&self, x: i32, y: i32) -> Result<(), PositionError> {
        let covered =
            self.piece.is_some_and(|piece| self.rules.cells(piece).any(|cell| (cell.0, cell.1) == (x, y)));
        if covered { Err(PositionError::Filled(x, y)) } else { Ok(()) }
    }
}
