//! Who takes a seat in a match on one machine.

use bullion_engine::nearest_name;
use bullion_engine::written::{Refusal, folded};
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

impl Occupant {
    pub fn is_person(self) -> bool {
        matches!(self, Self::Keyboard | Self::Gamepad)
    }

    /// The stored name of a seat that was typed in any case and spacing.
    pub(super) fn spelling(text: &str) -> Result<String, Refusal> {
        let typed = folded(text).replace("level", "");
        let (word, number) = typed.split_at(typed.find(|c: char| c.is_ascii_digit()).unwrap_or(typed.len()));
        let word = if matches!(word, "pad" | "controller") { "gamepad" } else { word };
        let exact = Self::try_from(text.trim().to_lowercase());
        exact
            .or_else(|why| Self::try_from(format!("{word} {number}")).map_err(|_| why))
            .map(String::from)
            .map_err(|why| {
                let nearest = nearest_name(word, ["keyboard", "gamepad", "bot", "guest"].into_iter());
                let number = number.parse().unwrap_or(1u8);
                Refusal::new(why).meaning(nearest.map(|word| match word {
                    "bot" => Self::Bot(number.clamp(1, 5)).into(),
                    "guest" => Self::Guest(number.max(1)).into(),
                    _ => word.to_owned(),
                }))
            })
    }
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
            _ => Err(t!("expected-seat", found = format!("{:?}", text.chars().take(20).collect::<String>()))),
        }
    }
}
