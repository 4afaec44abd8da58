//! Playing a match from a fixed list of moves.

use std::sync::Arc;

use super::{Match, MatchSetup, MatchSink};
use crate::playback::CHECK_EVERY;
use crate::{Input, Millis, Playback, TooManyPieces};

/// Something that a seat does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Move {
    /// An input.
    Input(usize, Input),
    /// Giving up.
    Forfeit(usize, Millis),
}

impl Move {
    /// When it happens.
    pub fn at(self) -> Millis {
        match self {
            Self::Input(_, Input { at, .. }) | Self::Forfeit(_, at) => at,
        }
    }

    /// Makes the move, and returns it with the time at which it counted, if it did.
    pub(crate) fn make(self, state: &mut Match, sink: MatchSink<'_>) -> Option<Self> {
        Some(match self {
            Self::Input(seat, input) => {
                Self::Input(seat, Input { at: state.apply(seat, input, sink)?, ..input })
            }
            Self::Forfeit(seat, at) => Self::Forfeit(seat, state.forfeit(seat, at, sink)?),
        })
    }
}

/// A match that takes its moves from a list.
#[derive(Clone, Debug)]
pub struct MatchPlayback {
    state: Match,
    moves: Arc<[Move]>,
    made: usize,
}

impl MatchPlayback {
    /// Starts a match that will take `moves`, which are in time order.
    pub fn new(setup: &MatchSetup, moves: Arc<[Move]>, sink: MatchSink<'_>) -> Self {
        Self { state: Match::new(setup, sink), moves, made: 0 }
    }

    /// The match as far as it has been played.
    pub fn state(&self) -> &Match {
        &self.state
    }

    /// Plays on to the end of the instant `to`. The limit on pieces is for all boards together.
    pub fn advance(&mut self, to: Millis, sink: MatchSink<'_>) -> Result<(), TooManyPieces> {
        while self.moves.get(self.made).is_some_and(|next| next.at() <= to) {
            self.make_next(sink)?;
        }
        self.approach(to, sink)?;
        self.state.advance(to, sink);
        Ok(())
    }

    pub(crate) fn make_next(&mut self, sink: MatchSink<'_>) -> Result<(), TooManyPieces> {
        let next = self.moves[self.made];
        self.approach(next.at(), sink)?;
        next.make(&mut self.state, sink);
        self.made += 1;
        Ok(())
    }

    /// Plays to a little before `to`, leaving that instant open for its moves.
    fn approach(&mut self, to: Millis, sink: MatchSink<'_>) -> Result<(), TooManyPieces> {
        while self.state.games().iter().map(|game| game.pieces()).sum::<u32>() <= Playback::MAX_PIECES {
            if self.state.outcome().is_some() || to.saturating_sub(self.state.time()) <= CHECK_EVERY {
                return Ok(());
            }
            self.state.advance(self.state.time() + CHECK_EVERY, sink);
        }
        Err(TooManyPieces)
    }
}
