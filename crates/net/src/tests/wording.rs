//! The catalogue's English, where it takes variables or selects a sentence.

use crate::wire::{self, RELEASE};
use crate::{Destination, Error, ErrorKind, Farewell, News, Offence, bot_name, wording};

#[test]
fn errors_are_worded_with_their_details() {
    let release = Farewell::read(&wire::encode(&Farewell::Version("9.1\u{1b}".into()))).unwrap();
    let version = format!("the room runs Bullion 9.1, which cannot play with your {RELEASE}");
    for (kind, text) in [
        (ErrorKind::Refused(release), version.as_str()),
        (ErrorKind::InviteTooLong, "the text with the invite is over 65536 bytes long"),
        (
            ErrorKind::BadRelay("x".into()),
            "a relay is “public” or a URL that starts with https://, not \"x\"",
        ),
        (ErrorKind::HostNotFound("a".into(), "b".into()), "cannot find a: b"),
        (ErrorKind::PortUnavailable(47790, "b".into()), "cannot open UDP port 47790: b"),
        (ErrorKind::RoomOffended(Offence::Flooding), "the room sent too much, too fast"),
    ] {
        assert_eq!(Error(kind).to_string(), text);
    }
    assert_eq!(
        "a b".parse::<Destination>().unwrap_err().to_string(),
        "\"a b\" is neither an invite (bullion2…) nor an address such as 192.168.1.20:47790"
    );
}

#[test]
fn each_offence_and_each_bot_has_words_of_its_own() {
    use Offence::*;
    let dropped = [Malformed, Oversized, Flooding, Backdated, FarFuture, Forged]
        .map(|offence| wording::news("007", News::Dropped(offence)));
    assert_eq!(dropped[4], "007 is dropped, as their game sent inputs from the far future.");
    assert_eq!(std::collections::BTreeSet::from(dropped).len(), 6);
    let bots = ["Aurum", "Ducat", "Florin", "Guinea", "Krona", "Obol", "Sterling", "Thaler", "Aurum"];
    for (seat, name) in bots.into_iter().enumerate() {
        assert_eq!(bot_name(seat, 3), format!("{name} · level 3"));
    }
}
