//! Rooms and matches between peers, with no server.
//!
//! A [`Room`] runs on a thread of its own. Its owner passes in what the player does, and asks how things stand.

mod deltas;
mod error;
#[cfg(any(test, fuzzing))]
mod fuzz;
mod invite;
mod limits;
mod net_match;
mod peer;
mod reason;
mod room;
mod terms;
#[cfg(test)]
mod tests;
mod transport;
mod view;
mod wire;
mod wording;

pub use error::{Error, ErrorKind};
#[cfg(fuzzing)]
pub use fuzz::{fuzz, fuzz_decoder};
pub use invite::{DEFAULT_PORT, Destination};
pub use limits::{MAX_LINE, MAX_NAME};
pub use reason::{Farewell, Offence};
pub use room::{Door, Options, Reach, Room};
pub use terms::{Profile, Terms};
pub use transport::{Browser, Listing};
pub use view::{Line, Lobby, Member, MemberId, Mismatch, News, OwnBoard, Round, Status, Waiting};
pub use wording::bot_name;

/// Milliseconds on a peer's own clock.
type Time = i64;
