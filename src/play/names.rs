//! What things are called on the screen.

use bullion_engine::{End, Mode};
use bullion_render::{clock_text, grouped};

use crate::store::records::Record;

pub const DATE_FORMAT: &str = "%-d %b %Y, %H:%M";

pub fn mode_title(mode: Mode) -> &'static str {
    match mode {
        Mode::Ultra => "Ultra",
        Mode::Sprint => "Sprint",
        Mode::Death => "Death",
        Mode::FortyLines => "40 Lines",
        Mode::Dig => "Dig",
        _ => "Marathon",
    }
}

/// Other games swap the names Ultra and Sprint, so the goal always goes beside the name.
pub fn mode_goal(mode: Mode) -> &'static str {
    match mode {
        Mode::Ultra => "Clear 150 lines, fast",
        Mode::Sprint => "Best score in 3 minutes",
        Mode::Death => "Triple gravity, no lock delay",
        Mode::FortyLines => "Clear 40 lines, fast",
        Mode::Dig => "Dig through 20 rows, fast",
        _ => "Play until you top out",
    }
}

pub fn ending(end: End) -> &'static str {
    match end {
        End::Goal => "Finished",
        End::Time => "Time's up",
        _ => "Game over",
    }
}

/// The time of a race, or else the score.
pub fn result(record: &Record) -> String {
    match record.is_race() {
        true if record.has_result() => clock_text(record.time, 3),
        true => "Unfinished".to_owned(),
        false => grouped(record.score),
    }
}

pub fn date(at: jiff::Timestamp) -> String {
    at.to_zoned_datetime(jiff::tz::TimeZone::system()).strftime(DATE_FORMAT).to_string()
}

pub fn capitalised(word: &str) -> String {
    let mut letters = word.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}
