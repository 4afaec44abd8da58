//! How figures are written.

use bullion_engine::Millis;
use bullion_text::Language;

/// A number with commas between its thousands, or spaces in a language whose comma is a decimal point.
pub fn grouped(number: u64) -> String {
    let gap = if matches!(Language::spoken(), Language::French | Language::Spanish) { '\u{a0}' } else { ',' };
    match number {
        0..1000 => number.to_string(),
        _ => format!("{}{gap}{:03}", grouped(number / 1000), number % 1000),
    }
}

/// A time as `m:ss` or `h:mm:ss`, with up to three `decimals` of a second.
pub fn clock_text(time: Millis, decimals: usize) -> String {
    let (minutes, seconds) = (time / 60_000, time / 1000 % 60);
    let whole = match minutes {
        0..60 => format!("{minutes}:{seconds:02}"),
        _ => format!("{}:{:02}:{seconds:02}", minutes / 60, minutes % 60),
    };
    if decimals == 0 {
        whole
    } else {
        format!("{whole}.{}", &format!("{:03}", time % 1000)[..decimals.min(3)])
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn figures_read_as_players_expect() {
        assert_eq!([grouped(999), grouped(1_002_030)], ["999", "1,002,030"]);
        assert_eq!([clock_text(61_239, 2), clock_text(3_605_000, 0)], ["1:01.23", "1:00:05"]);
    }
}
