//! Bounds on what a peer may send.

use crate::{Time, wording};

/// The most people in a room, players and watchers together.
pub const MAX_MEMBERS: usize = 12;
/// The most characters in a name.
pub const MAX_NAME: usize = 20;
/// The most characters in a line of chat.
pub const MAX_LINE: usize = 120;
pub const MAX_ADDRESSES: usize = 8;
pub const MAX_URL: usize = 200;

/// One short line, without the characters that move a cursor or turn the text around.
pub fn plain(text: &str, most: usize) -> String {
    let is_layout = |c: char| {
        c.is_control()
            || matches!(c, '\u{61c}' | '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{2028}'..='\u{202e}')
            || matches!(c, '\u{2060}'..='\u{2069}' | '\u{feff}')
    };
    text.trim().chars().filter(|c| !is_layout(*c)).take(most).collect::<String>().trim().to_owned()
}

pub fn plain_name(name: &str) -> String {
    let name = plain(name, MAX_NAME);
    if name.is_empty() { plain(&wording::unnamed_player(), MAX_NAME) } else { name }
}

/// Allows a burst, and then a steady rate.
#[derive(Clone, Debug)]
pub struct Allowance {
    burst: i64,
    per_second: i64,
    /// In thousandths.
    spent: i64,
    as_of: Time,
}

impl Allowance {
    pub fn new(burst: i64, per_second: i64) -> Self {
        Self { burst, per_second, spent: 0, as_of: 0 }
    }

    pub fn left(&mut self, now: Time) -> i64 {
        self.spent = (self.spent - (now - self.as_of).max(0) * self.per_second).max(0);
        self.as_of = self.as_of.max(now);
        (self.burst * 1000 - self.spent) / 1000
    }

    pub fn take(&mut self, count: usize, now: Time) -> bool {
        let fits = self.left(now) >= count as i64;
        self.spent += if fits { count as i64 * 1000 } else { 0 };
        fits
    }
}
