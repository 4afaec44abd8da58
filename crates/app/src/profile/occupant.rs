//! Who takes a seat in a match on one machine.

use bullion_text::t;
use serde::{Deserialize, Serialize};

/// A seat as it is chosen and stored.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub enum Occupant {
    Keyboard,
    Gamepad,
    Bot(u8),
    /// Another's bot, by its place in the settings' list, from 1.
    Guest(u8),
}

impl From<Occupant> for String {
    fn from(occupant: Occupant) -> Self {
        match occupant {
            Occupant::Keyboard => "keyboard".to_owned(),
            Occupant::Gamepad => "gamepad".to_owned(),
            Occupant::Bot(level) => format!("bot {level}"),
            Occupant::Guest(number) => format!("guest {number}"),
        }
    }
}

impl TryFrom<String> for Occupant {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        let (word, number) = text
            .split_once(' ')
            .map_or((text.as_str(), None), |(word, number)| (word, number.trim().parse().ok()));
        match (word, number) {
            ("keyboard", None) => Ok(Self::Keyboard),
            ("gamepad", None) => Ok(Self::Gamepad),
            ("bot", Some(level @ 1..=5)) => Ok(Self::Bot(level)),
            ("guest", Some(number @ 1..)) => Ok(Self::Guest(number)),
            _ => Err(t!("expected-seat", found = format!("{text:?}"))),
        }
    }
}
