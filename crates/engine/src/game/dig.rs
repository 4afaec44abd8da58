//! The garbage of the Dig mode.

use crate::Rules;
use crate::random::SplitMix64;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Dig {
    random: SplitMix64,
    waiting: u32,
    /// These are always the lowest rows of the board.
    on_the_field: u32,
    last_hole: Option<i32>,
}

impl Dig {
    pub fn new(rows: u32, seed: u64) -> Self {
        Self { random: SplitMix64::beside(seed), waiting: rows, on_the_field: 0, last_hole: None }
    }

    pub fn rows_left(&self) -> u32 {
        self.waiting + self.on_the_field
    }

    pub fn note_cleared(&mut self, rows: &[i32]) {
        self.on_the_field -= rows.iter().filter(|y| **y < self.on_the_field as i32).count() as u32;
    }

    /// The hole of the next row to come in, while garbage fills less than half the field.
    /// No two rows that touch share a hole.
    pub fn next_hole(&mut self, rules: &Rules) -> Option<i32> {
        if self.waiting == 0 || self.on_the_field as i32 >= rules.height() / 2 {
            return None;
        }
        let width = rules.width();
        let hole = match self.last_hole {
            None => self.random.below(width as usize) as i32,
            Some(last) => (last + 1 + self.random.below(width as usize - 1) as i32) % width,
        };
        (self.waiting, self.on_the_field, self.last_hole) =
            (self.waiting - 1, self.on_the_field + 1, Some(hole));
        Some(hole)
    }
}
