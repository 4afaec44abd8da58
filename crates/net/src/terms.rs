//! What is played, and by whom.

use bullion_engine::{
    Garbage, Handling, MatchOptions, MatchSetup, Mode, Position, Rules, SeatOptions, Value,
};

use crate::limits::plain_name;
use crate::wire::{self, Card, HandlingValue, LineUp};
use crate::{Error, ErrorKind};

const MAX_PACKED_RULES: usize = 32 * 1024;
const BOT_LEVELS: std::ops::RangeInclusive<u8> = 1..=5;
const FIRST_TO: std::ops::RangeInclusive<u8> = 1..=9;

/// What a room plays.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Terms {
    /// The rule set. Each player's own handling is laid over it.
    pub rules: Rules,
    /// The mode.
    pub mode: Mode,
    /// Who receives attacks.
    pub garbage: Garbage,
    /// From 2 to 8. Whoever comes after they are taken watches.
    pub seats: usize,
    /// The level, from 1 to 5, of the bots that fill spare seats.
    pub bots: Option<u8>,
    /// What its matches add to the rule set.
    pub options: MatchOptions,
    /// The rounds that win a match, from 1 to 9.
    pub first_to: u8,
}

impl Terms {
    /// Eight seats, directed garbage, no bots, no options, and matches of one round.
    pub fn new(rules: Rules, mode: Mode) -> Self {
        Self {
            rules,
            mode,
            garbage: Garbage::Directed,
            seats: MatchSetup::MAX_PLAYERS,
            bots: None,
            options: MatchOptions::default(),
            first_to: 1,
        }
    }

    pub(crate) fn to_wire(&self) -> Result<wire::Terms, Error> {
        let terms = wire::Terms {
            rules: miniz_oxide::deflate::compress_to_vec(self.rules.to_toml().as_bytes(), 6),
            mode: self.mode.name().to_owned(),
            hot_potato: self.garbage == Garbage::Potato,
            seats: self.seats.try_into().unwrap_or(0),
            bots: self.bots,
            first_to: self.first_to,
            pressure: self.options.pressure.name().to_owned(),
            blocks_by_value: self.options.blocks_by_value,
            cancel_in_flight: self.options.cancel_in_flight,
            saving_clear: self.options.saving_clear,
        };
        Self::from_wire(&terms).map(|_| terms).ok_or(Error(ErrorKind::BadTerms))
    }

    pub(crate) fn from_wire(terms: &wire::Terms) -> Option<Self> {
        let packed = Some(&terms.rules).filter(|packed| packed.len() <= MAX_PACKED_RULES)?;
        let text = miniz_oxide::inflate::decompress_to_vec_with_limit(packed, Rules::MAX_FILE_BYTES).ok()?;
        if terms.bots.is_some_and(|level| !BOT_LEVELS.contains(&level)) {
            return None;
        }
        let mut options = MatchOptions::default();
        options.pressure = terms.pressure.parse().ok()?;
        options.blocks_by_value = terms.blocks_by_value;
        options.cancel_in_flight = terms.cancel_in_flight;
        options.saving_clear = terms.saving_clear;
        Some(Self {
            options,
            first_to: Some(terms.first_to).filter(|rounds| FIRST_TO.contains(rounds))?,
            rules: Rules::from_toml(str::from_utf8(&text).ok()?).ok()?,
            mode: terms.mode.parse().ok()?,
            garbage: if terms.hot_potato { Garbage::Potato } else { Garbage::Directed },
            seats: Some(terms.seats.into()).filter(|seats| (2..=MatchSetup::MAX_PLAYERS).contains(seats))?,
            bots: terms.bots,
        })
    }

    /// None if no honest leader would have made the line-up.
    pub(crate) fn setup(&self, line_up: &LineUp) -> Option<MatchSetup> {
        let LineUp { peers, seats, seed, .. } = line_up;
        let is_seated = |peer: usize| {
            !peers[..peer].contains(&peers[peer])
                && seats
                    .iter()
                    .filter(|seat| usize::from(seat.peer) == peer && seat.player.bot_level().is_none())
                    .count()
                    == 1
        };
        let is_sound = |seat: &wire::Seat| {
            usize::from(seat.peer) < peers.len()
                && seat.player.bot_level().is_none_or(|level| BOT_LEVELS.contains(&level))
        };
        if seats.len() > self.seats || !seats.iter().all(is_sound) || !(0..peers.len()).all(is_seated) {
            return None;
        }
        let position = |seat: &wire::Seat| with_handling(&self.rules, &seat.handling).map(Position::new);
        let mut setup =
            MatchSetup::new(seats.iter().map(position).collect::<Option<_>>()?, self.mode, *seed).ok()?;
        setup.garbage = self.garbage;
        setup.options = self.options;
        setup.set_seats(
            seats.iter().map(|seat| SeatOptions::new(seat.team, seat.handicap).unwrap_or_default()),
        );
        Some(setup)
    }
}

/// A player, as the others see them.
#[derive(Clone)]
pub struct Profile(pub(crate) Card);

impl Profile {
    /// `handling` has the player's own values for any of [`Handling::SETTINGS`]. Others are left out.
    pub fn new<'a>(name: &str, handling: impl IntoIterator<Item = (&'a str, Value)>) -> Self {
        let to_wire = |(setting, value): (&str, Value)| match value {
            Value::Number(number) => (setting.to_owned(), HandlingValue::Number(number)),
            Value::Text(word) => (setting.to_owned(), HandlingValue::Word(word)),
            Value::Flag(flag) => (setting.to_owned(), HandlingValue::Word(flag.to_string())),
            _ => (setting.to_owned(), HandlingValue::None),
        };
        let handling = handling.into_iter().map(to_wire).filter(|one| is_handling(std::slice::from_ref(one)));
        let handling = handling.take(Handling::SETTINGS.len()).collect();
        Self(Card { name: plain_name(name), handling, ..Card::default() })
    }

    /// That of a member for whom a bot plays. It leads only a room with no people in it.
    pub fn of_bot(name: &str) -> Self {
        Self(Card { is_bot: true, ..Self::new(name, []).0 })
    }
}

pub(crate) fn is_handling(handling: &[(String, HandlingValue)]) -> bool {
    with_handling(&Rules::all_built_in()[0], handling).is_some()
}

fn with_handling(rules: &Rules, handling: &[(String, HandlingValue)]) -> Option<Rules> {
    let is_known = |(setting, _): &(String, HandlingValue)| Handling::SETTINGS.contains(&setting.as_str());
    if handling.len() > Handling::SETTINGS.len() || !handling.iter().all(is_known) {
        return None;
    }
    let value = |choice: &HandlingValue| match choice {
        HandlingValue::Number(number) => Value::Number(*number),
        HandlingValue::Word(word) => Value::Text(word.clone()),
        HandlingValue::None => Value::None,
    };
    rules.with(handling.iter().map(|(setting, choice)| (setting.as_str(), value(choice)))).ok()
}
