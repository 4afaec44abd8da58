//! A mistake in a rule set.

use std::fmt;

use bullion_text::t;

/// What is wrong with a rule set, and where.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub struct RulesError {
    /// The keys that lead to the faulty value.
    pub(crate) path: Vec<String>,
    /// Counted from 1, if the rules came from a file.
    pub(crate) line: Option<usize>,
    message: String,
}

impl RulesError {
    pub(crate) fn new(path: &[&str], message: impl Into<String>) -> Self {
        Self { path: path.iter().map(|key| (*key).to_owned()).collect(), line: None, message: message.into() }
    }
}

impl fmt::Display for RulesError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut text = self.message.clone();
        if !self.path.is_empty() {
            text = t!("engine-at-key", key = self.path.join(".").escape_debug().to_string(), mistake = text);
        }
        if let Some(line) = self.line {
            text = t!("engine-at-line", line = line, mistake = text);
        }
        f.write_str(&text)
    }
}
