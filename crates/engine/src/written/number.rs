//! Whole numbers as people type them: in quotes, with a unit, or with a fraction.

use bullion_text::t;
use toml::Value;

use super::{Refusal, folded};

/// What a number counts, which says what may be written after it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Unit {
    /// Milliseconds.
    Millis,
    /// Hundredths.
    Percent,
    /// Thousandths of a row a second.
    Gravity,
    /// Whatever these words call it, in the singular.
    Named(&'static [&'static str]),
}

/// The whole numbers that a key takes.
#[derive(Clone, Debug)]
pub struct Number {
    pub(super) min: i64,
    max: i64,
    unit: Unit,
    words: Vec<&'static str>,
}

/// Other ways to say a word that stands for a number.
const SYNONYMS: [(&str, &[&str]); 3] = [
    ("unlimited", &["infinite", "infinity", "inf", "∞", "nolimit"]),
    ("instant", &["infinite", "infinity", "inf", "∞"]),
    ("auto", &["automatic", "default"]),
];
/// The digits of a figure are cut to this many, which is still far outside every range.
const MAX_DIGITS: usize = 15;

impl Number {
    /// From `min` to `max`.
    pub fn new(min: impl Into<i64>, max: impl Into<i64>, unit: Unit) -> Self {
        Self { min: min.into(), max: max.into(), unit, words: Vec::new() }
    }

    /// Also takes this word.
    pub fn or(mut self, word: &'static str) -> Self {
        self.words.push(word);
        self
    }

    pub(super) fn read(&self, text: &str) -> Result<Value, Refusal> {
        let (text, name) = (text.trim(), folded(text));
        let says = |word: &&&str| {
            **word == name || SYNONYMS.iter().any(|same| same.0 == **word && same.1.contains(&&*name))
        };
        if let Some(word) = self.words.iter().find(says) {
            return Ok((*word).into());
        }
        let figure = match text.parse() {
            Ok(Value::Integer(number)) => Some(Ok(number)),
            _ => self.figure(&text.to_lowercase()),
        };
        match figure {
            Some(Ok(number)) if (self.min..=self.max).contains(&number) => Ok(number.into()),
            Some(Ok(number) | Err(number)) => {
                Err(self.refusal().meaning(Some(number.clamp(self.min, self.max))))
            }
            None => Err(self.refusal().meaning(crate::nearest_name(text, self.words.iter().copied()))),
        }
    }

    pub(super) fn refusal(&self) -> Refusal {
        let (min, max) = (self.min, self.max);
        let numbers = match self.unit {
            Unit::Millis => t!("written-millis", min = min, max = max),
            Unit::Percent => t!("written-percent", min = min, max = max),
            Unit::Gravity => t!("written-gravity", min = min, max = max),
            Unit::Named(_) => t!("written-whole", min = min, max = max),
        };
        let or = |text: String, word: &&str| t!("written-or-word", expected = text, word = *word);
        Refusal::new(self.words.iter().fold(numbers, or))
    }

    /// The number if it is plain, and the likeliest one as the error if it is not.
    fn figure(&self, text: &str) -> Option<Result<i64, i64>> {
        let unsigned = text.strip_prefix(['-', '–', '−', '—', '‑']);
        let sign = if unsigned.is_some() { -1 } else { 1 };
        let text = unsigned.or(text.strip_prefix(['+', 'x', '×'])).unwrap_or(text).trim_start();
        let length = text.find(|c: char| !c.is_ascii_digit() && !c.is_whitespace() && !".,_'’".contains(c));
        let (digits, suffix) = text.split_at(length.unwrap_or(text.len()));
        let Decimal { thousandths, has_point, or_grouped } = Decimal::read(digits.trim_end())?;
        let rounded = |thousandths: i64| sign * (thousandths.saturating_add(500) / 1000);
        let times = |factor: i64| rounded(thousandths.saturating_mul(factor));
        let (whole, is_whole) = (rounded(thousandths), thousandths % 1000 == 0);
        let unit = if suffix.len() > 2 { suffix.strip_suffix('s').unwrap_or(suffix) } else { suffix };
        let is_small_fraction = has_point && thousandths > 0 && thousandths < 10_000;
        Some(match (self.unit, unit) {
            (Unit::Millis, "s" | "sec" | "second") if or_grouped && digits.contains(',') => Err(times(1000)),
            (Unit::Millis, "s" | "sec" | "second") => Ok(times(1000)),
            (Unit::Millis, "min" | "minute") if !or_grouped => Ok(times(60_000)),
            // A frame has no fixed length here; most games mean a sixtieth of a second.
            (Unit::Millis, "f" | "frame") => Err(rounded(thousandths.saturating_mul(50) / 3)),
            (Unit::Gravity, "g") => Err(times(60_000)),
            // 1,500 and 1.500 are each one and a half somewhere, and fifteen hundred somewhere else.
            _ if or_grouped && (is_whole || is_small_fraction || digits.contains(',')) => {
                Err(sign * thousandths)
            }
            _ if or_grouped => Err(whole),
            (Unit::Millis, "ms" | "msec" | "millisecond") => Ok(whole),
            // 0.5 may be seconds, frames or a share of 1.
            (Unit::Millis, "") if is_small_fraction => {
                Err(if thousandths < 1000 { times(1000) } else { whole })
            }
            (Unit::Percent, "") if is_small_fraction && thousandths <= 2000 => Err(times(100)),
            (Unit::Gravity, "") if has_point && (1..100_000).contains(&thousandths) => Err(times(1000)),
            (Unit::Millis | Unit::Gravity, "") | (Unit::Percent, "" | "%" | "percent") => Ok(whole),
            (Unit::Named(names), _) if unit.is_empty() || names.contains(&unit) => {
                if is_whole {
                    Ok(whole)
                } else {
                    Err(whole)
                }
            }
            _ => return None,
        })
    }
}

struct Decimal {
    thousandths: i64,
    has_point: bool,
    /// Its point may instead divide the thousands from the rest.
    or_grouped: bool,
}

impl Decimal {
    fn read(text: &str) -> Option<Self> {
        let groups: Vec<&str> = text.split(|c: char| !c.is_ascii_digit()).collect();
        let marks: Vec<char> = text.chars().filter(|c| !c.is_ascii_digit()).collect();
        let is_grouped = (1..=3).contains(&groups[0].len())
            && !groups[0].starts_with('0')
            && groups[1..].iter().all(|group| group.len() == 3)
            && marks.iter().all(|mark| *mark == marks[0]);
        let (whole, fraction) = match marks[..] {
            ['.' | ','] => (groups[0].to_owned(), groups[1]),
            _ if marks.is_empty() || is_grouped => (groups.concat(), ""),
            _ => return None,
        };
        if whole.is_empty() && fraction.is_empty() {
            return None;
        }
        let thousandths =
            format!("{:.MAX_DIGITS$}{fraction:0<3.3}", whole.trim_start_matches('0')).parse().ok()?;
        let has_point = !fraction.is_empty();
        Some(Self { thousandths, has_point, or_grouped: has_point && is_grouped })
    }
}
