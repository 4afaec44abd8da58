//! The garbage that a clear sends in a match.

use serde::{Deserialize, Serialize};

use super::scoring::entry;
use crate::{Clear, MatchOptions, Rules, Spin};

/// Where blocks attack by value, a row of the most valuable counts this many times.
const BEST_BLOCK: u64 = 4;

/// Where a figure is 0, that bonus does not apply.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Attack {
    /// By the count of rows, from 0.
    pub clear: Vec<u32>,
    pub per_block_row: u32,
    /// In place of `clear`.
    pub full_spin_per_row: u32,
    pub back_to_back: u32,
    /// By the count of clearing pieces just before.
    pub run: Vec<u32>,
    /// In place of everything else.
    pub empty_board: u32,
}

impl Default for Attack {
    fn default() -> Self {
        Self {
            clear: vec![0, 0, 1, 2, 4],
            per_block_row: 1,
            full_spin_per_row: 0,
            back_to_back: 0,
            run: Vec::new(),
            empty_board: 0,
        }
    }
}

impl Attack {
    /// `blocks` is from [`Rules::block_attack`].
    pub fn rows(&self, clear: &Clear, rows: usize, blocks: u32, back_to_back: bool) -> u32 {
        if clear.empty_board && self.empty_board > 0 {
            return self.empty_board;
        }
        let spins = clear.spin == Some(Spin::Full) && self.full_spin_per_row > 0;
        let base = if spins { self.full_spin_per_row * rows as u32 } else { entry(&self.clear, rows) as u32 };
        let run = entry(&self.run, clear.run as usize - 1) as u32;
        base + run + blocks + self.back_to_back * u32::from(back_to_back)
    }
}

impl Rules {
    /// The attack that blocks add to a clear, from how many of its rows hold one and what they are worth.
    pub(crate) fn block_attack(&self, options: MatchOptions, rows: u32, points: u64) -> u32 {
        let per_row = self.spec().attack.per_block_row;
        let best = self.fuse_rules().iter().map(|rule| u64::from(rule.value)).max().unwrap_or(0);
        if options.blocks_by_value && best > 0 {
            per_row * (BEST_BLOCK * points).div_ceil(best) as u32
        } else {
            per_row * rows
        }
    }
}
