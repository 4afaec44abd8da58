//! A game in progress, of any kind, apart from any screen.

mod autosave;
mod bots;
mod clock;
mod local;
#[cfg(feature = "network")]
mod network;
#[cfg(feature = "network")]
pub mod party;
mod presentation;
mod replay;
mod stage;
pub mod summary;

use bullion_engine::{Game, Input, Match, MatchSink, Millis};

use crate::profile::replays::Recording;
pub use autosave::Autosave;
pub use bots::{BotDriver, Choose, Thinker};
pub use clock::Start;
pub use local::LocalSession;
#[cfg(feature = "network")]
pub use network::NetworkSession;
pub use presentation::Decor;
pub use replay::{ReplaySession, draw_script};
pub use stage::Stage;

/// Where a game's inputs come from, and what they have led to. A solo game is seat 0.
pub trait Session {
    /// Plays on to an instant of the game, and leaves it open for inputs.
    fn advance(&mut self, to: Millis, sink: MatchSink<'_>);

    /// An input of a person at this screen.
    fn input(&mut self, _seat: usize, _input: Input, _sink: MatchSink<'_>) {}

    fn boards(&self) -> Boards<'_>;

    /// The replay so far, if one is being made here.
    fn recording(&self) -> Option<Recording> {
        None
    }

    /// Set if its time is kept elsewhere, so that nobody here can stop it.
    fn remote_time(&self) -> Option<RemoteTime> {
        None
    }

    fn has_bots(&self) -> bool {
        false
    }
}

#[derive(Clone, Copy)]
pub struct RemoteTime {
    pub now: Millis,
    /// What is left before the start.
    pub countdown: Millis,
    /// How far behind the other players' boards are.
    pub lag: Millis,
}

pub enum Boards<'a> {
    Solo(&'a Game),
    Match {
        state: &'a Match,
        names: &'a [String],
        /// Boards that run ahead of `state`, each with its seat and whom it aims at.
        leading: Vec<(usize, &'a Game, Option<usize>)>,
    },
}

impl<'a> Boards<'a> {
    pub fn of_match(state: &'a Match, names: &'a [String]) -> Self {
        Self::Match { state, names, leading: Vec::new() }
    }

    pub fn games(&self) -> &'a [Game] {
        match self {
            Self::Solo(game) => std::slice::from_ref(game),
            Self::Match { state, .. } => state.games(),
        }
    }

    /// A seat's game, as far as it is known.
    pub fn game(&self, seat: usize) -> &'a Game {
        match self {
            Self::Match { leading, .. } if let Some(board) = leading.iter().find(|board| board.0 == seat) => {
                board.1
            }
            _ => &self.games()[seat],
        }
    }

    pub fn has_won(&self, seat: usize) -> bool {
        matches!(self, Self::Match { state, .. } if state.has_won(seat))
    }

    pub fn ended_at(&self) -> Option<Millis> {
        match self {
            Self::Solo(game) => game.end().map(|_| game.time()),
            Self::Match { state, .. } => state.outcome().map(|_| state.time()),
        }
    }
}
