//! What can go wrong.

use crate::{Farewell, Offence, wording};

/// What went wrong. It displays in words for the player.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", wording::error(.0))]
pub struct Error(pub(crate) ErrorKind);

impl Error {
    /// The cause.
    pub fn kind(&self) -> &ErrorKind {
        &self.0
    }
}

/// The cause of an [`Error`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ErrorKind {
    /// The text is too long to be an invite.
    InviteTooLong,
    /// The invite is in another version's format.
    InviteVersion,
    /// The invite is cut short or mistyped.
    InviteDamaged,
    /// This text, shortened, is neither an invite nor an address.
    NotADestination(String),
    /// This relay, shortened, is neither `public` nor an HTTP or HTTPS URL.
    BadRelay(String),
    /// The seats, the rounds, the bots' level or the size of the rules are out of range.
    BadTerms,
    /// Only the leader may do that.
    NotLeader,
    /// The terms cannot change during a match.
    TermsInUse,
    /// The member is playing, or is the one who would remove them.
    NotRemovable,
    /// The member is a bot, or is not there.
    CannotLead,
    /// Fewer than two seats would be played.
    TooFewReady,
    /// Nothing answered directly, and the invite names a relay that the player has not chosen.
    NeedsRelay,
    /// This host could not be looked up, for the system's reason.
    HostNotFound(String, String),
    /// This host has no address that may be dialled.
    HostOutOfReach(String),
    /// The room has no address that may be dialled.
    RoomOutOfReach,
    /// Dialling failed, for the transport's reason.
    DialFailed(String),
    /// Nothing answered the dialling.
    NoAnswer,
    /// There was no way in before the time for joining ran out.
    JoinTimedOut,
    /// The link broke on the way in.
    LinkBroke,
    /// The room turned this peer away, or put it out.
    Refused(Farewell),
    /// The room broke the protocol on the way in.
    RoomOffended(Offence),
    /// This UDP port could not be opened, for the system's reason.
    PortUnavailable(u16, String),
    /// Multicast DNS could not start, for the system's reason.
    DiscoveryFailed(String),
    /// Any other failure of the system, in its own words.
    System(String),
}
