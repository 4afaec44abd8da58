//! How a player names a room.

use std::fmt;
use std::net::SocketAddr;
use std::str::FromStr;

use data_encoding::BASE32_NOPAD;
use serde::{Deserialize, Serialize};

use crate::limits::{MAX_ADDRESSES, plain};
use crate::wire::{self, Id, Pass};
use crate::{Error, ErrorKind};

/// The UDP port that a room takes if it is free, and that an address with none stands for.
pub const DEFAULT_PORT: u16 = 47790;
pub const PREFIX: &str = "bullion1";
pub const MAX_TEXT: usize = 1000;

/// A member's key and addresses, and the room's pass.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Invite {
    pub id: Id,
    pub pass: Option<Pass>,
    pub addresses: Vec<SocketAddr>,
    pub relay: Option<String>,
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

impl FromStr for Destination {
    type Err = Error;

    /// Takes text as chat and mail programs pass it on: quoted, wrapped or in another letter case.
    fn from_str(text: &str) -> Result<Self, Error> {
        if text.len() > MAX_TEXT {
            return Err(Error(ErrorKind::InviteTooLong));
        }
        let text = plain(text, MAX_TEXT).to_ascii_lowercase();
        let text = text.trim_matches(|c: char| "\"'`<>“”".contains(c) || c.is_whitespace());
        let joined: String = text.split_whitespace().collect();
        let code =
            joined.strip_prefix("bullion").filter(|code| code.starts_with(|c: char| c.is_ascii_digit()));
        match code.filter(|code| code.len() > 12 && !code.trim_end_matches('.').contains(['.', ':'])) {
            Some(code) => read_invite(code.trim_end_matches('.')).map(JoinBy::Invite),
            None => read_address(text),
        }
        .map(Self)
    }
}

fn read_invite(code: &str) -> Result<Invite, Error> {
    let code = code.strip_prefix('1').ok_or(Error(ErrorKind::InviteVersion))?;
    let bytes = BASE32_NOPAD.decode(code.to_ascii_uppercase().as_bytes()).unwrap_or_default();
    let body = bytes.split_last_chunk().filter(|(body, sum)| check(body) == **sum);
    let invite = body.and_then(|(body, _)| wire::decode::<Invite>(body, MAX_TEXT).ok());
    invite.filter(|invite| invite.addresses.len() <= MAX_ADDRESSES).ok_or(Error(ErrorKind::InviteDamaged))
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
        let id = iroh::SecretKey::from_bytes(&[7; 32]).public();
        Invite { id, pass: Some([9; 10]), addresses: vec!["192.0.2.7:47790".parse().unwrap()], relay: None }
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
        ] {
            assert_eq!(pasted.parse::<Destination>().unwrap().0, JoinBy::Invite(invite()), "{pasted}");
        }
    }

    #[test]
    fn a_cut_changed_or_newer_invite_is_named_as_such() {
        let text = invite().to_string();
        let error = |text: &str| text.parse::<Destination>().unwrap_err().0;
        for length in 21..text.len() {
            assert_eq!(error(&text[..length]), ErrorKind::InviteDamaged);
        }
        assert_eq!(error(&format!("{}aa{}", &text[..70], &text[72..])), ErrorKind::InviteDamaged);
        assert_eq!(error(&text.replacen('1', "2", 1)), ErrorKind::InviteVersion);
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
