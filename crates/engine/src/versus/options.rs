//! What a match may add to its rule set. Every default changes nothing.

use std::str::FromStr;

use bullion_text::t;

use crate::{Millis, unknown_name};

/// The options of a whole match.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
#[cfg_attr(feature = "transfer", derive(serde::Serialize, serde::Deserialize))]
pub struct MatchOptions {
    /// What brings a round to an end.
    pub pressure: Pressure,
    /// Whether a block's rows attack by its value, so that gold sends more than silver. Plain clears then send half.
    pub blocks_by_value: bool,
    /// Whether an attack also cancels those that are still on their way to the attacker.
    pub cancel_in_flight: bool,
    /// Whether a piece that clears a row is safe above the field, and the next may appear higher.
    pub saving_clear: bool,
}

impl MatchOptions {
    /// Those that play best, which the menus start with.
    pub const AS_PLAYED: Self = Self {
        pressure: Pressure::Normal,
        blocks_by_value: true,
        cancel_in_flight: true,
        saving_clear: true,
    };
}

/// How soon attacks grow, and garbage rises by itself.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
#[cfg_attr(feature = "transfer", derive(serde::Serialize, serde::Deserialize))]
pub enum Pressure {
    /// Never.
    #[default]
    Off,
    /// In twice the normal time.
    Slow,
    /// For rounds of two or three minutes.
    Normal,
    /// In half the normal time.
    Fast,
}

impl Pressure {
    /// From none to the most.
    pub const ALL: &[Self] = &[Self::Off, Self::Slow, Self::Normal, Self::Fast];

    /// The name used in files.
    pub fn name(self) -> &'static str {
        match self {
            Self::Off => "off",
            Self::Slow => "slow",
            Self::Normal => "normal",
            Self::Fast => "fast",
        }
    }

    /// When attacks start to grow.
    pub fn grows_at(self) -> Option<Millis> {
        match self {
            Self::Off => None,
            Self::Slow => Some(160_000),
            Self::Normal => Some(80_000),
            Self::Fast => Some(40_000),
        }
    }

    /// When the first row rises.
    pub fn rises_at(self) -> Option<Millis> {
        self.row_due(0)
    }

    /// An attack's size at an instant, as a percentage. It gains 100 in each span as long as the wait for it.
    pub fn attack_percent(self, time: Millis) -> u32 {
        self.grows_at().map_or(100, |start| (100 * u64::from(time.max(start)) / u64::from(start)) as u32)
    }

    /// When the row that follows `risen` others is due. The count grows with the square of the time.
    pub(crate) fn row_due(self, risen: u32) -> Option<Millis> {
        let unit = u64::from(self.grows_at()?);
        let (start, first_gap) = (2 * unit, unit / 8);
        let wait = (u64::from(risen) * first_gap * first_gap).isqrt();
        Some((start + wait).try_into().unwrap_or(Millis::MAX))
    }
}

impl FromStr for Pressure {
    type Err = String;

    fn from_str(name: &str) -> Result<Self, String> {
        let all = || Self::ALL.iter().copied();
        all()
            .find(|pressure| pressure.name().eq_ignore_ascii_case(name))
            .ok_or_else(|| unknown_name(&t!("engine-what-pressure"), name, all().map(Self::name)))
    }
}

/// The options of one seat.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
#[cfg_attr(feature = "transfer", derive(serde::Serialize, serde::Deserialize))]
pub struct SeatOptions {
    /// From 1 to [`SeatOptions::TEAMS`], or none to play alone. If all are in one team, each plays alone.
    pub team: Option<u8>,
    /// From 0 to [`SeatOptions::MOST_HANDICAP`].
    pub handicap: u8,
}

impl SeatOptions {
    /// How many teams there can be.
    pub const TEAMS: u8 = 4;
    /// The largest handicap.
    pub const MOST_HANDICAP: u8 = 5;

    /// Team 0 is none. A number out of range gives `None`.
    pub fn new(team: u8, handicap: u8) -> Option<Self> {
        let is_in_range = team <= Self::TEAMS && handicap <= Self::MOST_HANDICAP;
        is_in_range.then_some(Self { team: Some(team).filter(|team| *team > 0), handicap })
    }

    /// By what percentage the seat sends fewer rows, and receives more.
    pub fn handicap_percent(self) -> u32 {
        15 * u32::from(self.handicap.min(Self::MOST_HANDICAP))
    }
}
