//! The keys that a kind of file has, and what each takes.

use std::fmt;

use serde::de::value::StrDeserializer;
use serde::de::{self, DeserializeOwned};
use toml::Value;

use super::{Number, Refusal};

/// Turns text as it was typed into its exact spelling.
pub type Word = fn(&str) -> Result<String, Refusal>;

/// What a key takes.
#[derive(Clone, Debug)]
pub enum Expect {
    /// A whole number.
    Number(Number),
    /// On or off.
    Flag,
    /// One of these names.
    Choice(Vec<String>),
    /// Any text, kept as it is.
    Text,
    /// Text in which a backslash may be part of a path.
    Command,
    /// Pieces' letters, together or in a list.
    Letters,
    /// Text that the function takes.
    Word(Word),
    /// Lines of text, or a list of them, that the function takes.
    Rows(Word),
    /// Any count of values.
    List(Box<Expect>),
    /// `[x, y]`.
    Pair(Number),
    /// A `[section]` with these keys.
    Section(Vec<Key>),
    /// Any count of `[[sections]]` with these keys.
    Sections(Vec<Key>),
    /// A section with whatever keys the function takes.
    Named(Word, Box<Expect>),
}

/// A key of a file or section.
#[derive(Clone, Debug)]
pub struct Key {
    pub(super) name: String,
    pub(super) expect: Expect,
    pub(super) alias: Option<&'static str>,
    pub(super) example: Option<Value>,
    pub(super) is_required: bool,
}

impl Key {
    /// One that may be left out. The example is shown where nothing better can be offered.
    pub fn new(name: &str, expect: Expect, example: Option<Value>) -> Self {
        Self { name: name.to_owned(), expect, alias: None, example, is_required: false }
    }

    /// One that its section must have.
    pub fn required(name: &str, expect: Expect, example: impl Into<Value>) -> Self {
        Self { is_required: true, ..Self::new(name, expect, Some(example.into())) }
    }

    /// Also spelt like this.
    pub fn or(self, alias: &'static str) -> Self {
        Self { alias: Some(alias), ..self }
    }
}

impl Expect {
    /// A list of these.
    pub fn list(self) -> Self {
        Self::List(Box::new(self))
    }

    /// The names of an enum's variants. Serde tells them only to the error for a name that is none of them.
    pub fn one_of<T: DeserializeOwned>() -> Self {
        let names =
            T::deserialize(StrDeserializer::<Variants>::new("")).err().map_or(&[][..], |error| error.0);
        Self::Choice(names.iter().map(|name| (*name).to_owned()).collect())
    }

    pub(super) fn example(&self) -> Option<Value> {
        Some(match self {
            Self::Number(number) => number.min.max(0).into(),
            Self::Flag => true.into(),
            Self::Choice(names) => names.first()?.as_str().into(),
            Self::Letters => "IOT".into(),
            Self::Pair(_) => vec![0, 0].into(),
            Self::List(item) => Value::Array(item.example().into_iter().collect()),
            _ => return None,
        })
    }
}

#[derive(Debug, thiserror::Error)]
#[error("{0:?}")]
struct Variants(&'static [&'static str]);

impl de::Error for Variants {
    fn custom<T: fmt::Display>(_: T) -> Self {
        Self(&[])
    }

    fn unknown_variant(_: &str, expected: &'static [&'static str]) -> Self {
        Self(expected)
    }
}
