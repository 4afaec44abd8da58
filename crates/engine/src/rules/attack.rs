//! The garbage that a clear sends in a match.

use serde::{Deserialize, Serialize};

use super::scoring::entry;
use crate::{Clear, MatchOptions, Rules, Spin};

/// Where blocks attack by value, a row of the most valuable counts this many times.
const BEST_BLOCK: u64 = 2;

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

impl Rules {
    /// What a clear of `rows` sends, where `block_rows` of them hold a block.
    pub(crate) fn attack(
        &self,
        options: MatchOptions,
        clear: &Clear,
        rows: usize,
        block_rows: u32,
        back_to_back: bool,
    ) -> u32 {
        let attack = &self.spec().attack;
        if clear.empty_board && attack.empty_board > 0 {
            return attack.empty_board;
        }
        let spins = clear.spin == Some(Spin::Full) && attack.full_spin_per_row > 0;
        let base =
            if spins { attack.full_spin_per_row * rows as u32 } else { entry(&attack.clear, rows) as u32 };
        let run = entry(&attack.run, clear.run as usize - 1) as u32;
        let plain = base + run + attack.back_to_back * u32::from(back_to_back);
        let best = self.fuse_rules().iter().map(|rule| u64::from(rule.value)).max().unwrap_or(0);
        if options.blocks_by_value && best > 0 && attack.per_block_row > 0 {
            // At full strength, plain clears would bury a builder before the first block was cleared.
            plain / 2 + attack.per_block_row * (BEST_BLOCK * clear.block_points).div_ceil(best) as u32
        } else {
            plain + attack.per_block_row * block_rows
        }
    }
}
