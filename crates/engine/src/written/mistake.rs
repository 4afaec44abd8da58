//! What is wrong with a line, and how it is shown. The place is marked within the line, as a mark on a line
//! below would not keep its place in a proportional font.

use bullion_text::t;
use toml::Value;

use super::{Document, Span, line_end, line_number, line_start};

/// The characters shown on each side of a mark. These limits keep a message within a notice in the window.
const CONTEXT: usize = 24;
const LONGEST_MARK: usize = 40;
const LONGEST_FIX: usize = 80;
const LONGEST_LIST: usize = 220;

/// Why a value cannot be taken, and what could stand in its place.
#[derive(Clone, Debug, PartialEq)]
pub struct Refusal {
    message: String,
    pub(super) instead: Option<Value>,
    is_example: bool,
}

impl Refusal {
    /// One with nothing to offer yet.
    pub fn new(message: String) -> Self {
        Self { message, instead: None, is_example: false }
    }

    /// Offers the value that was probably meant.
    pub fn meaning(self, value: Option<impl Into<Value>>) -> Self {
        Self { instead: value.map(Into::into), is_example: false, ..self }
    }

    /// Offers any good value, if there is nothing better.
    pub fn or_example(self, value: Option<Value>) -> Self {
        if self.instead.is_some() { self } else { Self { instead: value, is_example: true, ..self } }
    }

    pub(super) fn at(self, span: Span) -> Mistake {
        let fix = self.instead.map(|value| (span.clone(), value.to_string()));
        Mistake { mark: span, message: self.message, fix, is_example: self.is_example }
    }
}

/// A place in a [`Document`] and what is wrong there.
#[derive(Clone, Debug)]
pub struct Mistake {
    pub(super) mark: Span,
    message: String,
    /// What to replace, and with what.
    fix: Option<(Span, String)>,
    is_example: bool,
}

impl Mistake {
    pub(super) fn new(mark: Span, message: String) -> Self {
        Self { mark, message, fix: None, is_example: false }
    }

    pub(super) fn replacing(self, span: Span, text: impl Into<String>) -> Self {
        Self { fix: Some((span, text.into())), ..self }
    }

    pub(super) fn replaced_by(self, text: impl Into<String>) -> Self {
        let mark = self.mark.clone();
        self.replacing(mark, text)
    }
}

impl Document<'_> {
    /// The line with the place marked, what is wrong, and the line as it should be.
    pub fn describe(&self, mistake: &Mistake) -> String {
        let (text, message) = (self.text, mistake.message.as_str());
        let fixed = mistake.fix.as_ref().map(|(span, new)| {
            let (before, after) = around(text, span.clone());
            let gap = if before.ends_with(['=', ':']) { " " } else { "" };
            format!("{before}{gap}{}{after}", shortened(new, LONGEST_FIX))
        });
        let message = match fixed {
            Some(line) if mistake.is_example => t!("written-example", mistake = message, line = line),
            Some(line) => t!("written-fix", mistake = message, line = line),
            None => message.to_owned(),
        };
        let line = line_number(text, mistake.mark.start);
        t!("written-mistake", line = line, text = marked(text, mistake.mark.clone()), mistake = message)
    }
}

/// The line of `text` that `span` starts in, shortened, with marks around the span.
pub fn marked(text: &str, span: Span) -> String {
    let (before, after) = around(text, span.clone());
    t!("written-mark", before = before, place = shortened(&text[span], LONGEST_MARK), after = after)
}

fn around(text: &str, span: Span) -> (String, String) {
    let before = text[line_start(text, span.start)..span.start].trim_start();
    let after = text[span.end..line_end(text, span.end)].trim_end();
    let before = shortened(&before.chars().rev().take(2 * CONTEXT).collect::<String>(), CONTEXT + 8);
    (before.chars().rev().collect(), shortened(after, CONTEXT))
}

/// On one line, and with nothing that a terminal would obey.
fn shortened(text: &str, most: usize) -> String {
    let visible = |c: char| match c {
        '\n' => '¶',
        '\t' => ' ',
        _ if c.is_control() => '?',
        _ => c,
    };
    let mut chars = text.chars().filter(|c| !matches!(c, '\r' | '\u{feff}')).map(visible);
    let start: String = chars.by_ref().take(most).collect();
    if chars.next().is_some() { start + "…" } else { start }
}

pub(super) fn listed(names: &[&str]) -> String {
    shortened(&names.join(", "), LONGEST_LIST)
}
