//! A scenario's JSON as people and programs write it. A tree of values can take 90 times the memory of
//! its text, so inputs are converted as they come, and the count of other values is limited.

use std::cell::Cell;
use std::fmt;

use anyhow::{Context, Result, anyhow, bail, ensure};
use bullion_engine::{Action, Input, Millis, unknown_name, with_suggestion};
use serde::de::{DeserializeSeed, Deserializer, Error, MapAccess, SeqAccess, Visitor};
use serde_json::{Map, Value as Json};

use super::mistake;
use super::split::Source;

pub const MAX_WHOLE: u64 = 1 << 53;
const MAX_TIME: u64 = 24 * 60 * 60 * 1000;
/// Enough to place a piece on every cell of eight of the largest boards.
const MAX_VALUES: usize = 200_000;

/// A scenario, or one of its players.
#[derive(Default)]
pub struct Object {
    pub inputs: Vec<Input>,
    pub players: Option<Vec<Object>>,
    /// The other fields, with keys in lower case, text trimmed, and `40.0` as 40.
    pub rest: Map<String, Json>,
}

impl Object {
    /// Reads the object that `text` starts with. Unless `more_may_follow`, that must be all of it.
    pub fn read(written: &Source, more_may_follow: bool, not_json: &str) -> Result<Self> {
        let (mut source, mut track) =
            (serde_json::Deserializer::from_str(&written.text), serde_path_to_error::Track::new());
        let tracked = serde_path_to_error::Deserializer::new(&mut source, &mut track);
        let object = tracked.deserialize_map(ObjectReader(Values(&Cell::new(MAX_VALUES))));
        let object = object
            .and_then(|object| if more_may_follow { Ok(object) } else { source.end().map(|()| object) });
        object.map_err(|error| {
            if !error.is_data() {
                return anyhow!("{not_json}: {}", mistake::describe(written, &error));
            }
            // In a file of many scenarios every fault would be on "line 1", and the path says more.
            let (path, message) = (track.path(), error.to_string());
            let message = message.rsplit_once(" at line ").map_or(message.as_str(), |parts| parts.0);
            let message = with_suggestion(message);
            if path.iter().next().is_none() { anyhow!("{message}") } else { anyhow!("{path}: {message}") }
        })
    }
}

pub fn time(ms: u64) -> Result<Millis> {
    ensure!(ms <= MAX_TIME, "{ms} ms is over the limit of 24 hours");
    Ok(ms as Millis)
}

#[derive(Clone, Copy)]
struct ObjectReader<'a>(Values<'a>);

impl<'de> DeserializeSeed<'de> for ObjectReader<'_> {
    type Value = Object;

    fn deserialize<D: Deserializer<'de>>(self, source: D) -> Result<Object, D::Error> {
        self.0.count_one()?;
        source.deserialize_map(self)
    }
}

impl<'de> Visitor<'de> for ObjectReader<'_> {
    type Value = Object;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a JSON object, such as {\"queue\": \"OI\"}")
    }

    fn visit_map<A: MapAccess<'de>>(self, mut fields: A) -> Result<Object, A::Error> {
        let mut object = Object::default();
        while let Some(key) = next_key(&mut fields, &object.rest)? {
            let mut value = Json::Null;
            match key.as_str() {
                "inputs" => object.inputs = fields.next_value_seed(InputsReader)?,
                "players" => object.players = fields.next_value_seed(PlayersReader(self))?,
                _ => value = fields.next_value_seed(self.0)?,
            }
            object.rest.insert(key, value);
        }
        object.rest.retain(|key, _| key != "inputs" && key != "players");
        Ok(object)
    }
}

struct PlayersReader<'a>(ObjectReader<'a>);

impl<'de> DeserializeSeed<'de> for PlayersReader<'_> {
    type Value = Option<Vec<Object>>;

    fn deserialize<D: Deserializer<'de>>(self, source: D) -> Result<Self::Value, D::Error> {
        source.deserialize_any(self)
    }
}

impl<'de> Visitor<'de> for PlayersReader<'_> {
    type Value = Option<Vec<Object>>;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a list of players")
    }

    fn visit_unit<E>(self) -> Result<Self::Value, E> {
        Ok(None)
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut list: A) -> Result<Self::Value, A::Error> {
        std::iter::from_fn(|| list.next_element_seed(self.0).transpose()).collect::<Result<_, _>>().map(Some)
    }
}

struct InputsReader;

impl<'de> DeserializeSeed<'de> for InputsReader {
    type Value = Vec<Input>;

    fn deserialize<D: Deserializer<'de>>(self, source: D) -> Result<Vec<Input>, D::Error> {
        source.deserialize_seq(self)
    }
}

impl<'de> Visitor<'de> for InputsReader {
    type Value = Vec<Input>;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a list of inputs, such as [[0, \"tap\", \"left\"]]")
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut list: A) -> Result<Vec<Input>, A::Error> {
        let mut inputs = Vec::new();
        while list.next_element_seed(InputReader(&mut inputs))?.is_some() {}
        Ok(inputs)
    }
}

/// Adds to a list, so that a fault is reported at its own place in it.
struct InputReader<'a>(&'a mut Vec<Input>);

impl<'de> DeserializeSeed<'de> for InputReader<'_> {
    type Value = ();

    fn deserialize<D: Deserializer<'de>>(self, source: D) -> Result<(), D::Error> {
        let input = Values(&Cell::new(MAX_VALUES)).deserialize(source)?;
        add_input(self.0, input).map_err(Error::custom)
    }
}

fn add_input(inputs: &mut Vec<Input>, input: Json) -> Result<()> {
    let (at, how, name): (u64, String, String) = serde_json::from_value(input).map_err(|_| {
        anyhow!("expected whole milliseconds, a kind of input and an action, such as [0, \"tap\", \"left\"]")
    })?;
    let at = time(at)?;
    if let Some(last) = inputs.last() {
        ensure!(last.at <= at, "{at} ms comes after {} ms; inputs must be in time order", last.at);
    }
    let actions = || Action::ALL.iter().copied();
    let action = actions().find(|action| action.name().eq_ignore_ascii_case(&name));
    let action = action.with_context(|| unknown_name("action", &name, actions().map(Action::name)))?;
    match how.to_ascii_lowercase().as_str() {
        "press" => inputs.push(Input::press(at, action)),
        "release" => inputs.push(Input::release(at, action)),
        "tap" => inputs.extend([Input::press(at, action), Input::release(at, action)]),
        _ => bail!(unknown_name("kind of input", &how, ["press", "release", "tap"])),
    }
    Ok(())
}

/// Reads any value, while there are this many left to read.
#[derive(Clone, Copy)]
struct Values<'a>(&'a Cell<usize>);

impl Values<'_> {
    fn count_one<E: Error>(self) -> Result<(), E> {
        let too_many = || E::custom(format!("a scenario has at most {MAX_VALUES} values besides its inputs"));
        self.0.get().checked_sub(1).map(|left| self.0.set(left)).ok_or_else(too_many)
    }
}

impl<'de> DeserializeSeed<'de> for Values<'_> {
    type Value = Json;

    fn deserialize<D: Deserializer<'de>>(self, source: D) -> Result<Json, D::Error> {
        self.count_one()?;
        source.deserialize_any(self)
    }
}

impl<'de> Visitor<'de> for Values<'_> {
    type Value = Json;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a JSON value")
    }

    fn visit_unit<E>(self) -> Result<Json, E> {
        Ok(Json::Null)
    }

    fn visit_bool<E>(self, flag: bool) -> Result<Json, E> {
        Ok(flag.into())
    }

    fn visit_i64<E>(self, number: i64) -> Result<Json, E> {
        Ok(number.into())
    }

    fn visit_u64<E>(self, number: u64) -> Result<Json, E> {
        Ok(number.into())
    }

    fn visit_f64<E>(self, number: f64) -> Result<Json, E> {
        let is_whole = number.fract() == 0.0 && number.abs() <= MAX_WHOLE as f64;
        Ok(if is_whole { (number as i64).into() } else { number.into() })
    }

    fn visit_str<E>(self, text: &str) -> Result<Json, E> {
        Ok(text.trim().into())
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut list: A) -> Result<Json, A::Error> {
        std::iter::from_fn(|| list.next_element_seed(self).transpose()).collect()
    }

    fn visit_map<A: MapAccess<'de>>(self, mut fields: A) -> Result<Json, A::Error> {
        let mut read = Map::new();
        while let Some(key) = next_key(&mut fields, &read)? {
            read.insert(key, fields.next_value_seed(self)?);
        }
        Ok(read.into())
    }
}

fn next_key<'de, A: MapAccess<'de>>(
    fields: &mut A,
    read: &Map<String, Json>,
) -> Result<Option<String>, A::Error> {
    match fields.next_key::<String>()?.map(|key| key.to_ascii_lowercase()) {
        Some(key) if read.contains_key(&key) => Err(Error::custom(format!("{key}: given twice"))),
        key => Ok(key),
    }
}
