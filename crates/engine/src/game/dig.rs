//! The garbage of a goal that asks for digging.

use crate::Rules;
use crate::random::SplitMix64;

#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "transfer", derive(serde::Serialize, serde::Deserialize))]
pub(super) struct Dig {
    random: SplitMix64,
    pub waiting: u32,
    dug: u32,
    /// A bit for each row of the board that is still to be dug.
    pub on_the_field: u64,
    last_hole: Option<i32>,
}

impl Dig {
    /// The rows that are `on_the_field` already count towards `rows`.
    pub fn new(rows: u32, on_the_field: u64, seed: u64) -> Self {
        let waiting = rows.saturating_sub(on_the_field.count_ones());
        Self { random: SplitMix64::beside(seed), waiting, dug: 0, on_the_field, last_hole: None }
    }

    pub fn dug(&self) -> u32 {
        self.dug
    }

    /// Those that went with the stack come in again.
    pub fn note_swept(&mut self) {
        if self.last_hole.is_some() {
            self.waiting += self.on_the_field.count_ones();
        }
        self.on_the_field = 0;
    }

    pub fn note_cleared(&mut self, rows: &[i32]) {
        for y in rows.iter().rev() {
            let below = (1 << y) - 1;
            self.dug += (self.on_the_field >> y & 1) as u32;
            self.on_the_field = self.on_the_field & below | self.on_the_field >> 1 & !below;
        }
    }

    /// An opponent's garbage has come in underneath.
    pub fn note_raised(&mut self, rows: u32) {
        self.on_the_field <<= rows;
    }

    /// The hole of the next row to come in, while garbage fills less than half the field.
    /// No two rows that touch share a hole.
    pub fn next_hole(&mut self, rules: &Rules) -> Option<i32> {
        if self.waiting == 0 || self.on_the_field.count_ones() as i32 >= rules.height() / 2 {
            return None;
        }
        let width = rules.width();
        let hole = match self.last_hole {
            None => self.random.below(width as usize) as i32,
            Some(last) => (last + 1 + self.random.below(width as usize - 1) as i32) % width,
        };
        self.waiting -= 1;
        self.on_the_field = self.on_the_field << 1 | 1;
        self.last_hole = Some(hole);
        Some(hole)
    }
}
