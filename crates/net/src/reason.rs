//! Why a link was closed or a peer dropped.

use serde::{Deserialize, Serialize};

use crate::limits::plain;
use crate::wire;

/// What no honest peer does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Offence {
    /// A message that cannot be read, or makes no sense.
    Malformed,
    /// A message that is too big.
    Oversized,
    /// Too much, too fast.
    Flooding,
    /// An input from before its author's last beat.
    Backdated,
    /// An input from too far ahead.
    FarFuture,
    /// Speaking for another player.
    Forged,
}

/// Why the other end closed a link.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Farewell {
    // Every version has this variant first.
    /// It runs this release, which has another protocol.
    Version(String),
    /// The room is private, and this peer has no good invite.
    NotInvited,
    /// The room is full.
    Full,
    /// The leader removed this peer.
    Removed,
    /// It has given up on this peer, or is closing.
    Parted,
    /// This peer broke the protocol.
    Dropped(Offence),
    /// The room is not ready.
    Busy,
}

impl Farewell {
    pub(crate) fn read(bytes: &[u8]) -> Option<Self> {
        match wire::decode(bytes, 100).ok()? {
            Self::Version(release) => Some(Self::Version(plain(&release, 20))),
            other => Some(other),
        }
    }
}
