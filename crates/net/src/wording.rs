//! All that this crate puts into words, from the catalogue.

use bullion_engine::MatchSetup;
use bullion_text::t;

use crate::invite::{DEFAULT_PORT, MAX_TEXT, PREFIX};
use crate::wire::RELEASE;
use crate::{ErrorKind, Farewell, News, Offence};

/// What the bot in a seat is called.
pub fn bot_name(seat: usize, level: u8) -> String {
    t!("net-bot-name", seat = seat % MatchSetup::MAX_PLAYERS, level = level)
}

pub fn namesake(name: &str, number: u8) -> String {
    t!("net-namesake", name = name, number = number)
}

pub fn unnamed_player() -> String {
    t!("net-unnamed-player")
}

pub fn news(name: &str, news: News) -> String {
    match news {
        News::CameIn => t!("net-came-in", name = name),
        News::CameBack => t!("net-came-back", name = name),
        News::ChangedTerms => t!("net-changed-terms", name = name),
        News::Left => t!("net-left", name = name),
        News::Gone => t!("net-gone", name = name),
        News::LostTouch => t!("net-lost-touch", name = name),
        News::Removed => t!("net-removed", name = name),
        News::Leads => t!("net-leads", name = name),
        News::Dropped(offence) => t!("net-dropped", name = name, offence = key(offence)),
        News::DroppedFromMatch(offence) => t!("net-dropped-from-match", name = name, offence = key(offence)),
        News::Forfeited => t!("net-forfeited", name = name),
        News::WentOnWithoutYou => t!("net-went-on-without-you", name = name),
    }
}

pub fn error(kind: &ErrorKind) -> String {
    match kind {
        ErrorKind::InviteTooLong => t!("net-invite-too-long", limit = MAX_TEXT),
        ErrorKind::InviteVersion => t!("net-invite-version"),
        ErrorKind::InviteDamaged => t!("net-invite-damaged"),
        ErrorKind::NotADestination(text) => {
            t!("net-not-a-destination", text = format!("{text:?}"), prefix = PREFIX, port = DEFAULT_PORT)
        }
        ErrorKind::BadRelay(url) => t!("net-bad-relay", url = format!("{url:?}")),
        ErrorKind::BadTerms => t!("net-bad-terms"),
        ErrorKind::NotLeader => t!("net-not-leader"),
        ErrorKind::TermsInUse => t!("net-terms-in-use"),
        ErrorKind::NotRemovable => t!("net-not-removable"),
        ErrorKind::CannotLead => t!("net-cannot-lead"),
        ErrorKind::TooFewReady => t!("net-too-few-ready"),
        ErrorKind::NeedsRelay => t!("net-needs-relay"),
        ErrorKind::HostNotFound(host, reason) => t!("net-host-not-found", host = host, reason = reason),
        ErrorKind::HostOutOfReach(host) => t!("net-host-out-of-reach", host = host),
        ErrorKind::RoomOutOfReach => t!("net-room-out-of-reach"),
        ErrorKind::DialFailed(reason) => t!("net-dial-failed", reason = reason),
        ErrorKind::NoAnswer => t!("net-no-answer"),
        ErrorKind::JoinTimedOut => t!("net-join-timed-out"),
        ErrorKind::LinkBroke => t!("net-link-broke"),
        ErrorKind::Refused(farewell) => refusal(farewell),
        ErrorKind::RoomOffended(offence) => t!("net-room-offended", offence = key(*offence)),
        ErrorKind::PortUnavailable(port, reason) => t!("net-port-unavailable", port = *port, reason = reason),
        ErrorKind::DiscoveryFailed(reason) => t!("net-discovery-failed", reason = reason),
        ErrorKind::System(reason) => reason.clone(),
    }
}

fn refusal(farewell: &Farewell) -> String {
    match farewell {
        Farewell::Version(theirs) => t!("net-refused-version", theirs = theirs, ours = RELEASE),
        Farewell::NotInvited => t!("net-refused-not-invited"),
        Farewell::Full => t!("net-refused-full"),
        Farewell::Removed => t!("net-refused-removed"),
        Farewell::Parted => t!("net-refused-parted"),
        Farewell::Dropped(offence) => t!("net-refused-dropped", offence = key(*offence)),
        Farewell::Busy => t!("net-refused-busy"),
    }
}

/// Selects one of a message's sentences.
fn key(offence: Offence) -> &'static str {
    match offence {
        Offence::Malformed => "malformed",
        Offence::Oversized => "oversized",
        Offence::Flooding => "flooding",
        Offence::Backdated => "backdated",
        Offence::FarFuture => "far-future",
        Offence::Forged => "forged",
    }
}
