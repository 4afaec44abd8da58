//! Why a link was closed or a peer dropped.

use serde::{Deserialize, Serialize};

use crate::limits::plain;
use crate::wire::{self, RELEASE};

/// What no honest peer does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
pub enum Offence {
    #[error("sent a malformed message")]
    Malformed,
    #[error("sent an oversized message")]
    Oversized,
    #[error("sent too much, too fast")]
    Flooding,
    #[error("sent a backdated input")]
    Backdated,
    #[error("sent inputs from the far future")]
    FarFuture,
    #[error("spoke for another player")]
    Forged,
}

/// Sent as a link closes, and worded for whoever receives it. Every version has the same first variant.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
pub enum Farewell {
    #[error("the room runs Bullion {}, which cannot play with your {RELEASE}", plain(.0, 20))]
    Version(String),
    #[error("the room is private, and needs an invite that is still good")]
    NotInvited,
    #[error("the room is full")]
    Full,
    #[error("you were removed from the room")]
    Removed,
    #[error("the room lost touch with you")]
    Parted,
    #[error("you were dropped, as your game {0}")]
    Dropped(Offence),
    #[error("the room is not ready; try again")]
    Busy,
}

impl Farewell {
    pub fn read(bytes: &[u8]) -> Option<Self> {
        wire::decode(bytes, 100).ok()
    }
}
