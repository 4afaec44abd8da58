//! Playing a fixed list of inputs.

use std::sync::Arc;

use crate::{Game, Input, Millis, Setup, Sink};

/// Only a few pieces lock in each millisecond without input, so a check this often bounds the work.
pub(crate) const CHECK_EVERY: Millis = 1000;

/// A script would lock more than [`Playback::MAX_PIECES`] pieces.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", bullion_text::t!("engine-too-many-pieces", limit = Playback::MAX_PIECES))]
#[non_exhaustive]
pub struct TooManyPieces;

/// A game that takes its inputs from a list.
#[derive(Clone, Debug)]
pub struct Playback {
    game: Game,
    inputs: Arc<[Input]>,
    applied: usize,
}

impl Playback {
    /// Some rules clear rows for ever with no input; this limit keeps such a script from hanging its reader.
    pub const MAX_PIECES: u32 = 500_000;

    /// Starts a game that will take `inputs`, which are in time order.
    pub fn new(setup: &Setup, inputs: Arc<[Input]>, sink: Sink<'_>) -> Self {
        Self { game: Game::new(setup, sink), inputs, applied: 0 }
    }

    /// The game as far as it has been played.
    pub fn game(&self) -> &Game {
        &self.game
    }

    /// Plays on to the instant `to`, its inputs included.
    pub fn advance(&mut self, to: Millis, sink: Sink<'_>) -> Result<(), TooManyPieces> {
        while self.inputs.get(self.applied).is_some_and(|input| input.at <= to) {
            self.apply_next(sink)?;
        }
        self.wait_until(to, sink)
    }

    pub(crate) fn apply_next(&mut self, sink: Sink<'_>) -> Result<(), TooManyPieces> {
        let input = self.inputs[self.applied];
        self.wait_until(input.at, sink)?;
        self.game.apply(input, sink);
        self.applied += 1;
        Ok(())
    }

    fn wait_until(&mut self, to: Millis, sink: Sink<'_>) -> Result<(), TooManyPieces> {
        while self.game.pieces() <= Self::MAX_PIECES {
            if self.game.end().is_some() || self.game.time() >= to {
                return Ok(());
            }
            self.game.advance(to.min(self.game.time().saturating_add(CHECK_EVERY)), sink);
        }
        Err(TooManyPieces)
    }
}
