//! Rooms and matches between peers, with no server.
//!
//! A [`Room`] runs on a thread of its own. Its owner passes in what the player does, and asks how things stand.

mod contest;
mod deltas;
#[cfg(any(test, fuzzing))]
mod fuzz;
mod invite;
mod limits;
mod peer;
mod reason;
mod room;
mod terms;
#[cfg(test)]
mod tests;
mod transport;
mod view;
mod wire;

#[cfg(fuzzing)]
pub use fuzz::{fuzz, fuzz_decoder};
pub use invite::{DEFAULT_PORT, Destination};
pub use limits::{MAX_LINE, MAX_NAME};
pub use peer::bot_name;
pub use room::{Door, Options, Reach, Room};
pub use terms::{Profile, Terms};
pub use transport::{Browser, Listing};
pub use view::{Line, Lobby, Member, MemberId, Mismatch, OwnBoard, Round, Status, Waiting};

/// Milliseconds on a peer's own clock.
type Time = i64;

/// What went wrong, in words for the player.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct Error(String);

impl Error {
    fn new(message: impl ToString) -> Self {
        Self(message.to_string())
    }
}
