//! How a player names a room.

use std::fmt;
use std::net::SocketAddr;
use std::str::FromStr;

use data_encoding::BASE32_NOPAD;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::limits::{MAX_ADDRESSES, MAX_URL, plain};
use crate::wire::{self, Contact, Id, Pass, RelayName};
use crate::{Error, ErrorKind};

/// The UDP port that a room takes if it is free, and that an address with none stands for.
pub const DEFAULT_PORT: u16 = 47790;
/// An invite is this, a digit for its format, and base 32.
const WORD: &str = "bullion";
pub const PREFIX: &str = "bullion2";
/// The most text that is searched for an invite.
pub const MAX_TEXT: usize = 64 * 1024;
/// In bytes, before they are spelt out. One member with every address and the longest URL still fits.
const LONGEST: usize = 450;
const MOST_MEMBERS: usize = 3;
/// Of each member but the first.
const FEW_ADDRESSES: usize = 3;

/// Some members' keys and addresses, and the room's pass.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Invite {
    pub pass: Option<Pass>,
    pub members: Vec<(Id, Contact)>,
}

/// Format 1 is still read, so that its room can say which release it runs.
type FirstFormat = (Id, Option<Pass>, Vec<SocketAddr>, Option<String>);

impl Invite {
    /// Names the first of `members`, and as many more as fit.
    pub fn new(pass: Option<Pass>, mut members: Vec<(Id, Contact)>) -> Self {
        members.truncate(MOST_MEMBERS);
        for (place, (_, contact)) in members.iter_mut().enumerate() {
            contact.addresses.truncate(if place == 0 { MAX_ADDRESSES } else { FEW_ADDRESSES });
        }
        let mut invite = Self { pass, members };
        while invite.members.len() > 1 && wire::encode(&invite).len() > LONGEST {
            invite.members.pop();
        }
        invite
    }

    pub fn relays(&self) -> impl Iterator<Item = &RelayName> {
        self.members.iter().filter_map(|member| member.1.relay.as_ref())
    }
}

fn check(bytes: &[u8]) -> [u8; 2] {
    std::array::from_fn(|index| blake3::hash(bytes).as_bytes()[index])
}

impl fmt::Display for Invite {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut bytes = wire::encode(self);
        bytes.extend(check(&bytes));
        write!(f, "{PREFIX}{}", BASE32_NOPAD.encode(&bytes).to_ascii_lowercase())
    }
}

/// An invite, or an address with or without a port.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Destination(pub(crate) JoinBy);

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum JoinBy {
    Invite(Invite),
    Address(String, u16),
}

/// A relay that an invite names.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Relay {
    /// One of the public ones.
    Public,
    /// The one at this URL, as plain text.
    Url(String),
}

impl Destination {
    /// Whether it is an invite, and so nothing that would be looked up as a host's name.
    pub fn is_invite(&self) -> bool {
        matches!(self.0, JoinBy::Invite(_))
    }

    /// The relays through which its room can be reached too.
    pub fn relays(&self) -> Vec<Relay> {
        let JoinBy::Invite(invite) = &self.0 else { return Vec::new() };
        let mut relays = Vec::new();
        for name in invite.relays() {
            let relay = match name {
                RelayName::Public(_) => Relay::Public,
                RelayName::Url(url) => Relay::Url(plain(url, MAX_URL)),
            };
            if !relays.contains(&relay) {
                relays.push(relay);
            }
        }
        relays
    }
}

impl FromStr for Destination {
    type Err = Error;

    /// Finds an invite inside any text, as chat and mail programs pass it on: quoted, wrapped or in another letter
    /// case. Of several, it takes the first that is whole.
    fn from_str(text: &str) -> Result<Self, Error> {
        if text.len() > MAX_TEXT {
            return Err(Error(ErrorKind::InviteTooLong));
        }
        let text = plain(&text.replace(['\r', '\n', '\t'], " "), MAX_TEXT).to_ascii_lowercase();
        let mut failure = None;
        for (start, _) in text.match_indices(WORD) {
            match read_invite(&text[start + WORD.len()..]) {
                Some(Ok(invite)) => return Ok(Self(JoinBy::Invite(invite))),
                Some(Err(kind)) => failure = failure.or(Some(kind)),
                None => {}
            }
        }
        let text = text.trim_matches(|c: char| "\"'`<>“”".contains(c) || c.is_whitespace());
        let address = read_address(text);
        let has_dotted_name =
            matches!(&address, Ok(JoinBy::Address(host, _)) if host.trim_end_matches('.').contains('.'));
        // What is left of an invite that has lost its start must not be looked up either.
        let is_code = text.len() > 40 && text.chars().all(is_base_32);
        match failure.or(is_code.then_some(ErrorKind::InviteDamaged)) {
            Some(kind) if !has_dotted_name => Err(Error(kind)),
            _ => address.map(Self),
        }
    }
}

fn is_base_32(c: char) -> bool {
    matches!(c, 'a'..='z' | '2'..='7')
}

/// Reads from after [`WORD`]. None if no digit follows. An invite says where it ends, so any words may follow it.
fn read_invite(text: &str) -> Option<Result<Invite, ErrorKind>> {
    let format = text.chars().next().filter(char::is_ascii_digit)?;
    let unwrapped =
        text[1..].chars().take(4 * LONGEST).filter(|c| !matches!(c, ' ' | '>' | '\u{ad}' | '\u{a0}'));
    let mut code: String = unwrapped.take_while(|c| is_base_32(*c)).collect();
    let whole_bytes = code.len() * 5 / 8;
    code.extend(std::iter::repeat_n('a', code.len().next_multiple_of(8) - code.len()));
    let bytes = BASE32_NOPAD.decode(code.to_ascii_uppercase().as_bytes()).ok()?;
    let invite = match format {
        '1' => checked::<FirstFormat>(&bytes[..whole_bytes]).map(|(id, pass, addresses, relay)| Invite {
            pass,
            members: vec![(id, Contact { addresses, relay: relay.map(RelayName::Url) })],
        }),
        '2' => checked::<Invite>(&bytes[..whole_bytes]),
        _ => return Some(Err(ErrorKind::InviteVersion)),
    };
    let is_sound = |invite: &Invite| {
        (1..=MOST_MEMBERS).contains(&invite.members.len())
            && invite.members.iter().all(|member| member.1.is_sound())
    };
    Some(invite.filter(is_sound).ok_or(ErrorKind::InviteDamaged))
}

fn checked<T: DeserializeOwned>(bytes: &[u8]) -> Option<T> {
    let (value, rest) = postcard::take_from_bytes(bytes).ok()?;
    rest.starts_with(&check(&bytes[..bytes.len() - rest.len()])).then_some(value)
}

fn read_address(text: &str) -> Result<JoinBy, Error> {
    if let Ok(address) = text.parse::<SocketAddr>() {
        return Ok(JoinBy::Address(address.ip().to_string(), address.port()));
    }
    if let Ok(ip) = text.trim_matches(['[', ']']).parse::<std::net::IpAddr>() {
        return Ok(JoinBy::Address(ip.to_string(), DEFAULT_PORT));
    }
    let (host, port) =
        text.split_once(':').map_or((text, Some(DEFAULT_PORT)), |(host, port)| (host, port.parse().ok()));
    let is_name = host.chars().all(|c| c.is_ascii_alphanumeric() || "-._".contains(c))
        && host.contains(|c: char| c.is_ascii_alphabetic());
    match port {
        Some(port) if is_name => Ok(JoinBy::Address(host.to_owned(), port)),
        _ => Err(Error(ErrorKind::NotADestination(plain(text, 40)))),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn invite() -> Invite {
        let id = iroh::SecretKey::from_bytes(&[7; 32]).public().into();
        let contact = Contact { addresses: vec!["192.0.2.7:47790".parse().unwrap()], relay: None };
        Invite::new(Some([9; 10]), vec![(id, contact)])
    }

    #[test]
    fn an_invite_is_short_and_survives_being_passed_on() {
        let text = invite().to_string();
        assert!(text.len() < 100, "{text}");
        let wrapped = format!("{}\r\n  {}", &text[..40], &text[40..]);
        for pasted in [
            text.to_uppercase(),
            format!("\u{feff} \"{text}\"\n"),
            format!("`{text}`"),
            format!("{text}."),
            wrapped,
            format!("Bullion 2night? Join me at {text} if you can"),
            format!("{{\"invite\":\"{text}\"}}"),
            format!("> Zoë wrote: 見て{}\n> {}\n\nsee you", &text[..50], &text[50..]),
            format!("not {} but https://example.org/#{text}&x=1", &text[..30]),
        ] {
            assert_eq!(pasted.parse::<Destination>().unwrap().0, JoinBy::Invite(invite()), "{pasted}");
        }
    }

    #[test]
    fn a_cut_changed_or_newer_invite_is_named_as_such() {
        let text = invite().to_string();
        let error = |text: &str| text.parse::<Destination>().unwrap_err().0;
        for length in PREFIX.len()..text.len() {
            assert_eq!(error(&text[..length]), ErrorKind::InviteDamaged);
        }
        assert_eq!(error(&format!("{}aa{}", &text[..70], &text[72..])), ErrorKind::InviteDamaged);
        assert_eq!(error(&text.replacen('2', "3", 1)), ErrorKind::InviteVersion);
        assert_eq!(error(&text[12..]), ErrorKind::InviteDamaged);
    }

    #[test]
    fn the_longest_invite_is_read_back() {
        let addresses = vec!["[2001:db8::1]:65535".parse().unwrap(); MAX_ADDRESSES];
        let contact = Contact { addresses, relay: Some(RelayName::Url("u".repeat(MAX_URL))) };
        let longest = Invite::new(Some([9; 10]), vec![(invite().members[0].0, contact); 5]);
        assert_eq!(longest.to_string().parse::<Destination>().unwrap().0, JoinBy::Invite(longest));
    }

    #[test]
    fn an_invite_in_the_first_format_is_read() {
        let (id, contact) = invite().members.remove(0);
        let mut bytes = wire::encode(&(id, invite().pass, contact.addresses, None::<String>));
        bytes.extend(check(&bytes));
        let text = format!("bullion1{}", BASE32_NOPAD.encode(&bytes));
        assert_eq!(text.parse::<Destination>().unwrap().0, JoinBy::Invite(invite()));
    }

    #[test]
    fn addresses_are_read_with_or_without_a_port() {
        for (text, host, port) in [
            ("192.0.2.7:99", "192.0.2.7", 99),
            (" 192.0.2.7 ", "192.0.2.7", DEFAULT_PORT),
            ("[2001:db8::1]:5", "2001:db8::1", 5),
            ("2001:DB8::1", "2001:db8::1", DEFAULT_PORT),
            ("Bullion1.example:8", "bullion1.example", 8),
        ] {
            assert_eq!(text.parse::<Destination>().unwrap().0, JoinBy::Address(host.to_owned(), port));
        }
        for text in ["", "192.0.2", "host:99999", "two words", "../etc"] {
            assert_eq!(
                text.parse::<Destination>().unwrap_err().kind(),
                &ErrorKind::NotADestination(text.into())
            );
        }
    }
}
