//! Rooms and matches between peers, with no server.
//!
//! A [`Room`] runs on a thread of its own, or in a browser on the page's. Its owner passes in what the player does, and asks how things stand.

mod address;
mod deltas;
mod error;
#[cfg(any(test, fuzzing))]
mod fuzz;
mod identity;
mod invite;
mod limits;
mod net_match;
mod peer;
mod reason;
mod room;
mod tally;
mod terms;
#[cfg(test)]
mod tests;
mod transport;
mod view;
mod wire;
mod wording;

pub use address::{Reach, is_public};
pub use error::{Error, ErrorKind};
#[cfg(fuzzing)]
pub use fuzz::{fuzz, fuzz_decoder};
pub use invite::{DEFAULT_PORT, Destination, Relay};
pub use limits::{MAX_LINE, MAX_NAME};
pub use reason::{Farewell, Offence};
pub use room::{Door, InviteRelay, Options, PUBLIC_RELAY, Room};
pub use tally::Score;
pub use terms::{Profile, Terms};
pub use transport::{Browser, Listing};
pub use view::{Bot, Line, Lobby, Member, MemberId, Mismatch, News, OwnBoard, Round, Route, Status, Waiting};
pub use wording::bot_name;

/// Milliseconds on a peer's own clock.
type Time = i64;
