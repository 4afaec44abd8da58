//! A copy of the game to try inputs on.

use bullion_engine::{Action, Event, EventKind, Game, Input, Millis, Piece, Spin, bot_support};

use crate::Choice;

/// A gravity of 1 takes this long over a row.
const ROW_MILLIS: Millis = bot_support::ROW as Millis;
/// How often a wait looks at the piece, for each row that it falls.
const LOOKS_PER_ROW: Millis = 16;

#[derive(Clone, Copy)]
pub(super) struct Lock {
    pub at: Millis,
    piece: Piece,
    spin: Option<Spin>,
}

/// A game that takes no more presses once its piece has locked.
#[derive(Clone)]
pub(super) struct Trial {
    pub game: Game,
    pub lock: Option<Lock>,
}

impl Trial {
    pub fn new(game: &Game) -> Self {
        Self { game: game.clone(), lock: None }
    }

    /// The piece, until it locks or the game ends.
    pub fn piece(&self) -> Option<Piece> {
        self.game.piece().filter(|_| self.lock.is_none())
    }

    pub fn is_airborne(&self) -> bool {
        self.piece().is_some_and(|piece| self.game.ghost() != Some(piece))
    }

    pub fn is_above(&self, choice: &Choice) -> bool {
        self.game.ghost().is_some_and(|ghost| self.game.rules().is_same_placement(ghost, choice.piece))
    }

    pub fn has_locked_as(&self, choice: &Choice) -> bool {
        self.lock.is_some_and(|lock| {
            lock.spin == choice.spin && self.game.rules().is_same_placement(lock.piece, choice.piece)
        })
    }

    pub fn advance(&mut self, to: Millis) {
        self.game.advance(to, &mut |event| note(&mut self.lock, event));
    }

    pub fn apply(&mut self, input: Input, record: &mut impl FnMut(Input)) {
        self.game.apply(input, &mut |event| note(&mut self.lock, event));
        record(input);
    }

    pub fn tap(&mut self, action: Action, record: &mut impl FnMut(Input)) {
        if self.piece().is_some() {
            let now = self.game.time();
            self.apply(Input::press(now, action), record);
            self.apply(Input::release(now, action), record);
        }
    }

    /// Waits while gravity takes the piece down by a row or more.
    pub fn fall(&mut self) {
        let Some(row_millis) = ROW_MILLIS.checked_div(self.game.gravity()) else { return };
        let before = self.piece();
        while self.is_airborne() && self.piece() == before && self.game.time() < Millis::MAX {
            self.advance(self.game.time().saturating_add((row_millis / LOOKS_PER_ROW).max(1)));
        }
    }

    pub fn hard_drop(&mut self, record: &mut impl FnMut(Input)) {
        self.tap(Action::HardDrop, record);
        if self.piece().is_some() {
            // The last piece locked by itself a moment ago, so the guard swallowed the press.
            self.advance(self.game.time().saturating_add(self.game.rules().handling().drop_guard));
            self.tap(Action::HardDrop, record);
        }
    }
}

fn note(lock: &mut Option<Lock>, event: Event) {
    if let EventKind::Lock(piece, spin) = event.kind {
        lock.get_or_insert(Lock { at: event.at, piece, spin });
    }
}
