//! The settings that go by one name in rule files, scenarios and menus.

use std::fmt;

use bullion_text::t;

use super::spec::{EdgeSpawn, Randomizer, Spec};
use super::{Rules, RulesError};
use crate::board::MAX_WIDTH;
use crate::unknown_name;
use crate::written::{Expect, Number, Unit};

/// The most coming pieces that a rule set can show.
pub const MAX_PREVIEWS: usize = 16;
const MAX_MILLIS: u32 = 3_600_000;
const MAX_COUNT: u32 = 1_000_000;
pub(super) const MAX_GRAVITY: u32 = 100_000_000;

/// The value of a [`Setting`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Value {
    /// A whole number.
    Number(i64),
    /// No number: no limit, an instant soft drop, or gravity by the curve.
    None,
    /// On or off.
    Flag(bool),
    /// A name, or piece letters.
    Text(String),
}

impl fmt::Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Number(number) => write!(f, "{number}"),
            Self::None => f.write_str("null"),
            Self::Flag(flag) => write!(f, "{flag}"),
            Self::Text(text) => write!(f, "{:?}", text.chars().take(40).collect::<String>()),
        }
    }
}

/// The values that a [`Setting`] takes.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum SettingRange {
    /// From the first number to the second, and [`Value::None`] if the setting has a word for it.
    Number(u32, u32, Option<&'static str>),
    /// On or off.
    Flag,
    /// One of these names.
    Choice(Vec<String>),
    /// Piece letters.
    Pieces,
}

/// Where a setting lives in a [`Spec`].
enum Field {
    Number(u32, u32, fn(&mut Spec) -> &mut u32),
    Optional(u32, u32, &'static str, fn(&mut Spec) -> &mut Option<u32>),
    Flag(fn(&mut Spec) -> &mut bool),
    Pieces,
    Rotation,
    Spawn,
    Randomizer,
    EdgeSpawn,
}

const RANDOMIZERS: [(&str, Randomizer); 2] = [("uniform", Randomizer::Uniform), ("bag", Randomizer::Bag)];
const EDGE_SPAWNS: [(&str, EdgeSpawn); 3] =
    [("charged", EdgeSpawn::Charged), ("held", EdgeSpawn::Held), ("off", EdgeSpawn::Off)];

/// One named setting of a rule set.
pub struct Setting {
    name: &'static str,
    field: Field,
}

const fn setting(name: &'static str, field: Field) -> Setting {
    Setting { name, field }
}

impl Setting {
    /// Every setting.
    pub const ALL: &[Self] = &[
        setting("width", Field::Number(4, MAX_WIDTH as u32, |spec| &mut spec.width)),
        setting("height", Field::Number(4, 40, |spec| &mut spec.height)),
        setting("hidden_rows", Field::Number(4, 24, |spec| &mut spec.hidden_rows)),
        setting("pieces", Field::Pieces),
        setting("randomizer", Field::Randomizer),
        setting("previews", Field::Number(0, MAX_PREVIEWS as u32, |spec| &mut spec.previews)),
        setting("rotation", Field::Rotation),
        setting("spawn", Field::Spawn),
        setting("lock_delay", Field::Number(0, MAX_MILLIS, |spec| &mut spec.lock_delay)),
        setting("lock_resets", Field::Optional(0, MAX_COUNT, "unlimited", |spec| &mut spec.lock_resets)),
        setting("floor_kicks", Field::Optional(0, MAX_COUNT, "unlimited", |spec| &mut spec.floor_kicks)),
        setting("squish", Field::Flag(|spec| &mut spec.squish)),
        setting("avalanche", Field::Flag(|spec| &mut spec.avalanche)),
        setting("gravity", Field::Optional(0, MAX_GRAVITY, "curve", |spec| &mut spec.gravity)),
        setting("min_soft_drop", Field::Number(0, MAX_GRAVITY, |spec| &mut spec.min_soft_drop)),
        setting("das", Field::Number(0, MAX_MILLIS, |spec| &mut spec.handling.das)),
        setting("arr", Field::Number(0, MAX_MILLIS, |spec| &mut spec.handling.arr)),
        setting(
            "soft_drop_factor",
            Field::Optional(1, MAX_COUNT, "instant", |spec| &mut spec.handling.soft_drop_factor),
        ),
        setting("edge_spawn", Field::EdgeSpawn),
        setting("overhold_guard", Field::Number(0, MAX_MILLIS, |spec| &mut spec.handling.overhold_guard)),
        setting("drop_guard", Field::Number(0, MAX_MILLIS, |spec| &mut spec.handling.drop_guard)),
        setting("soft_drop_first", Field::Flag(|spec| &mut spec.handling.soft_drop_first)),
    ];

    /// The setting with this name, in any letter case.
    pub fn named(name: &str) -> Result<&'static Self, RulesError> {
        let known = || Self::ALL.iter().map(Self::name);
        let found = Self::ALL.iter().find(|setting| setting.name.eq_ignore_ascii_case(name));
        found.ok_or_else(|| RulesError::new(&[], unknown_name(&t!("engine-what-setting"), name, known())))
    }

    /// Its name in files.
    pub fn name(&self) -> &'static str {
        self.name
    }

    /// The values it can take under these rules.
    pub fn range(&self, rules: &Rules) -> SettingRange {
        match self.field {
            Field::Number(min, max, _) => SettingRange::Number(min, max, None),
            Field::Optional(min, max, word, _) => SettingRange::Number(min, max, Some(word)),
            Field::Flag(_) => SettingRange::Flag,
            Field::Pieces => SettingRange::Pieces,
            Field::Rotation => SettingRange::Choice(rules.spec().kicks.keys().cloned().collect()),
            Field::Spawn => SettingRange::Choice(rules.spec().spawns.keys().cloned().collect()),
            Field::Randomizer => SettingRange::Choice(RANDOMIZERS.map(|choice| choice.0.to_owned()).into()),
            Field::EdgeSpawn => SettingRange::Choice(EDGE_SPAWNS.map(|choice| choice.0.to_owned()).into()),
        }
    }

    /// What a file may give for it.
    #[doc(hidden)]
    pub fn expected(&self) -> Expect {
        let unit = match (self.name, &self.field) {
            (_, Field::Number(_, MAX_MILLIS, _)) => Unit::Millis,
            ("gravity" | "min_soft_drop", _) => Unit::Gravity,
            ("width", _) => Unit::Named(&["cell", "column"]),
            ("height" | "hidden_rows", _) => Unit::Named(&["cell", "row", "line"]),
            ("previews", _) => Unit::Named(&["piece"]),
            _ => Unit::Named(&["x", "×", "time"]),
        };
        match self.field {
            Field::Number(min, max, _) => Expect::Number(Number::new(min, max, unit)),
            Field::Optional(min, max, word, _) => Expect::Number(Number::new(min, max, unit).or(word)),
            Field::Flag(_) => Expect::Flag,
            Field::Pieces => Expect::Letters,
            // A file can add to these.
            Field::Rotation | Field::Spawn => Expect::Word(|name| Ok(name.to_owned())),
            Field::Randomizer => Expect::Choice(RANDOMIZERS.map(|choice| choice.0.to_owned()).into()),
            Field::EdgeSpawn => Expect::Choice(EDGE_SPAWNS.map(|choice| choice.0.to_owned()).into()),
        }
    }

    /// Takes `&mut` only because one accessor serves both reading and writing.
    pub(super) fn read(&self, spec: &mut Spec) -> Value {
        match self.field {
            Field::Number(_, _, field) => Value::Number((*field(spec)).into()),
            Field::Optional(_, _, _, field) => {
                field(spec).map_or(Value::None, |number| Value::Number(number.into()))
            }
            Field::Flag(field) => Value::Flag(*field(spec)),
            Field::Pieces => Value::Text(spec.pieces.clone()),
            Field::Rotation => Value::Text(spec.rotation.clone()),
            Field::Spawn => Value::Text(spec.spawn.clone()),
            Field::Randomizer => name_of(&RANDOMIZERS, spec.randomizer),
            Field::EdgeSpawn => name_of(&EDGE_SPAWNS, spec.handling.edge_spawn),
        }
    }

    pub(super) fn write(&self, spec: &mut Spec, value: &Value) -> Result<(), RulesError> {
        self.try_write(spec, value).map_err(|message| RulesError::new(&[self.name], message))
    }

    /// How a file spells [`Value::None`], as TOML has no null.
    pub(super) fn word_for_none(&self) -> Option<&'static str> {
        if let Field::Optional(_, _, word, _) = self.field { Some(word) } else { None }
    }

    fn try_write(&self, spec: &mut Spec, value: &Value) -> Result<(), String> {
        let text = || match value {
            Value::Text(text) => Ok(text.trim().to_ascii_lowercase()),
            _ => Err(t!("engine-expected-text", found = value.to_string())),
        };
        let says = |word: &str| matches!(value, Value::Text(text) if text.trim().eq_ignore_ascii_case(word));
        let number = |min: u32, max: u32| match value {
            Value::Number(number) if (min.into()..=max.into()).contains(number) => Ok(*number as u32),
            _ => Err(match (self.word_for_none(), value.to_string()) {
                (Some(word), found) => {
                    t!("engine-expected-number-or", min = min, max = max, word = word, found = found)
                }
                (None, found) => t!("engine-expected-number", min = min, max = max, found = found),
            }),
        };
        match self.field {
            Field::Number(min, max, field) => *field(spec) = number(min, max)?,
            Field::Optional(_, _, word, field) if *value == Value::None || says(word) => {
                *field(spec) = None;
            }
            Field::Optional(min, max, _, field) => *field(spec) = Some(number(min, max)?),
            Field::Flag(field) => {
                *field(spec) = match value {
                    Value::Flag(flag) => *flag,
                    _ if says("on") || says("true") => true,
                    _ if says("off") || says("false") => false,
                    _ => return Err(t!("engine-expected-flag", found = value.to_string())),
                }
            }
            Field::Pieces => spec.pieces = text()?.to_ascii_uppercase().split_whitespace().collect(),
            Field::Rotation => spec.rotation = text()?,
            Field::Spawn => spec.spawn = text()?,
            Field::Randomizer => spec.randomizer = choose(&RANDOMIZERS, &text()?)?,
            Field::EdgeSpawn => spec.handling.edge_spawn = choose(&EDGE_SPAWNS, &text()?)?,
        }
        Ok(())
    }
}

fn name_of<T: PartialEq>(choices: &[(&str, T)], chosen: T) -> Value {
    Value::Text(choices.iter().filter(|choice| choice.1 == chosen).map(|choice| choice.0).collect())
}

fn choose<T: Copy>(choices: &[(&str, T)], name: &str) -> Result<T, String> {
    let found = choices.iter().find(|choice| choice.0 == name);
    found
        .map(|choice| choice.1)
        .ok_or_else(|| unknown_name(&t!("engine-what-value"), name, choices.iter().map(|choice| choice.0)))
}
