//! A mistake in a rule set.

use std::fmt;

use bullion_text::t;

use crate::written::{Document, Refusal};

/// What is wrong with a rule set, and where.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub struct RulesError {
    /// The keys that lead to the faulty value, unless the message shows its line.
    path: Vec<String>,
    message: String,
    /// A value that would do, in TOML.
    instead: Option<String>,
}

impl RulesError {
    pub(crate) fn new(path: &[&str], message: impl Into<String>) -> Self {
        Self {
            path: path.iter().map(|key| (*key).to_owned()).collect(),
            message: message.into(),
            instead: None,
        }
    }

    /// For a key that a file has in a section.
    pub(crate) fn under(mut self, section: &str) -> Self {
        self.path.insert(0, section.to_owned());
        self
    }

    pub(super) fn offering(self, value: Option<impl Into<toml::Value>>) -> Self {
        Self { instead: value.map(|value| value.into().to_string()), ..self }
    }

    /// With the line of its key, if the file has that key.
    pub(super) fn shown_in(self, file: &Document<'_>) -> Self {
        let path: Vec<&str> = self.path.iter().map(String::as_str).collect();
        let instead = self.instead.as_ref().and_then(|value| value.parse::<toml::Value>().ok());
        match file.mistake_at(&path, Refusal::new(self.message.clone()).meaning(instead)) {
            Some(mistake) => Self::new(&[], file.describe(&mistake)),
            None => self,
        }
    }
}

impl fmt::Display for RulesError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.path.is_empty() {
            return f.write_str(&self.message);
        }
        let key = self.path.join(".").escape_debug().to_string();
        f.write_str(&t!("engine-at-key", key = key, mistake = &self.message))
    }
}
