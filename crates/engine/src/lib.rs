//! The rules of Bullion. A game is its [`Setup`] and a list of timed [`Input`]s; a [`Game`] turns
//! those into state and [`Event`]s, with the same result on every platform.
//!
//! x runs right from 0 and y runs up from the floor. Time is whole milliseconds.
//!
//! ```
//! use bullion_engine::{Action, Game, Input, Mode, Rules, Setup};
//!
//! let setup = Setup::new(Rules::built_in("squares")?, Mode::Marathon, 7);
//! let mut events = Vec::new();
//! let mut game = Game::new(&setup, &mut |event| events.push(event));
//! game.apply(Input::press(40, Action::HardDrop), &mut |event| events.push(event));
//! assert_eq!(game.pieces(), 1);
//! # Ok::<(), bullion_engine::RulesError>(())
//! ```

#![deny(clippy::float_arithmetic)]

mod board;
#[doc(hidden)]
pub mod challenge;
mod code;
mod event;
mod game;
mod input;
mod mode;
mod piece;
mod playback;
mod random;
mod replay;
mod rules;
mod setup;
#[doc(hidden)]
pub mod sketch;
mod suggest;
#[doc(hidden)]
pub mod timing;
#[cfg(feature = "transfer")]
mod transfer;
mod versus;
#[doc(hidden)]
pub mod written;

pub use board::{Board, Cell, Links, Material};
pub use event::{Clear, End, Event, EventKind, Fusion, Sink, Spin};
#[doc(hidden)]
pub use game::{Combo, bot_support, finesse, puzzle_support};
pub use game::{Game, Stats};
pub use input::{Action, Input};
pub use mode::Mode;
pub use piece::{Colour, Facing, Kind, Piece};
pub use playback::{Playback, TooManyPieces};
#[doc(hidden)]
pub use random::SplitMix64;
#[doc(hidden)]
pub use replay::code as replay_code;
pub use replay::{MatchRecorder, MatchReplay, Recorder, Replay, ReplayError};
#[doc(hidden)]
pub use rules::Same;
pub use rules::{EdgeSpawn, FuseRule, Handling, Look, Rules, RulesError, Setting, SettingRange, Value};
pub use setup::{Position, PositionError, Setup};
#[doc(hidden)]
pub use suggest::nearest_name;
pub use suggest::{unknown_name, with_suggestion};
#[doc(hidden)]
pub use versus::LeadingBoard;
pub use versus::{
    Garbage, Match, MatchOptions, MatchPlayback, MatchSetup, MatchSink, Move, Outcome, PlayerCount, Pressure,
    SeatOptions, Standing,
};

/// Game time, in milliseconds since the first piece appeared.
pub type Millis = u32;

#[doc(hidden)]
#[deprecated = "use `LeadingBoard`"]
pub type Ahead = LeadingBoard;

#[doc(hidden)]
#[deprecated = "use `bot_support`"]
pub mod insight {
    pub use crate::bot_support::*;
}
