//! The points for a lock. Every rule set scores through these same tables.

use serde::{Deserialize, Serialize};

use crate::{Clear, Spin};

/// This many rows at once count as difficult, as a spin does.
pub const DIFFICULT_ROWS: usize = 4;

/// Lists go by the count of rows, from 0, and their last entry stands for any more.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Scoring {
    pub per_row: u32,
    pub clear: Vec<u32>,
    pub mini_spin: Vec<u32>,
    pub full_spin: Vec<u32>,
    pub empty_board: Vec<u32>,
    pub empty_board_back_to_back: Vec<u32>,
    pub back_to_back_percent: u32,
    pub run_step: u32,
    pub combo: Vec<u32>,
    pub combo_grace: u32,
    pub times_level: bool,
    pub soft_drop: u32,
    pub hard_drop: u32,
}

impl Default for Scoring {
    fn default() -> Self {
        Self {
            per_row: 0,
            clear: Vec::new(),
            mini_spin: Vec::new(),
            full_spin: Vec::new(),
            empty_board: Vec::new(),
            empty_board_back_to_back: Vec::new(),
            back_to_back_percent: 100,
            run_step: 0,
            combo: Vec::new(),
            combo_grace: 1,
            times_level: false,
            soft_drop: 0,
            hard_drop: 0,
        }
    }
}

/// What earlier pieces have built up.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "transfer", derive(serde::Serialize, serde::Deserialize))]
pub struct Streaks {
    run: u32,
    last_was_difficult: bool,
    combo_rows: u32,
    idle_pieces: u32,
}

impl Streaks {
    /// How many pieces in a row have cleared.
    pub fn run(self) -> u32 {
        self.run
    }

    /// Whether a difficult clear now would be back-to-back.
    pub fn is_chained(self) -> bool {
        self.last_was_difficult
    }

    /// The rows cleared in the current combo.
    pub fn combo_rows(self) -> u32 {
        self.combo_rows
    }

    /// How many pieces in a row have neither cleared nor fused.
    pub fn idle_pieces(self) -> u32 {
        self.idle_pieces
    }

    /// The streaks of a game that is known only by its run and its chain.
    pub fn of(run: u32, chained: bool) -> Self {
        Self { run, last_was_difficult: chained, ..Self::default() }
    }
}

impl Scoring {
    /// Fills in the points of a clear whose spin, `empty_board` and unmultiplied `block_points` are known.
    /// Returns whether it is back-to-back.
    pub fn score_clear(&self, clear: &mut Clear, rows: usize, streaks: &mut Streaks, level: u32) -> bool {
        let difficult = rows >= DIFFICULT_ROWS || clear.spin.is_some();
        let chained = difficult && streaks.last_was_difficult;
        let percent = if chained { self.back_to_back_percent } else { 100 };
        let combo: u64 = (0..rows).map(|row| entry(&self.combo, streaks.combo_rows as usize + row)).sum();
        let empty_board = match &self.empty_board_back_to_back {
            _ if !clear.empty_board => 0,
            table if chained && !table.is_empty() => entry(table, rows),
            _ => entry(&self.empty_board, rows),
        };
        let multiplier = self.multiplier(level);
        clear.back_to_back = percent != 100;
        clear.run = streaks.run.saturating_add(1);
        clear.row_points = u64::from(self.per_row) * rows as u64 * multiplier;
        clear.bonus_points = entry(self.table(clear.spin), rows) * u64::from(percent) / 100 * multiplier;
        clear.block_points *= multiplier;
        clear.combo_points =
            (combo + u64::from(self.run_step) * u64::from(streaks.run.min(1_000_000))) * multiplier;
        clear.empty_board_points = empty_board * multiplier;
        *streaks = Streaks {
            run: clear.run,
            last_was_difficult: difficult,
            combo_rows: streaks.combo_rows.saturating_add(rows as u32),
            idle_pieces: 0,
        };
        chained
    }

    /// The points of a lock that clears nothing.
    pub fn score_lock(&self, spin: Option<Spin>, fused: bool, streaks: &mut Streaks, level: u32) -> u64 {
        streaks.run = 0;
        streaks.idle_pieces = if fused { 0 } else { streaks.idle_pieces.saturating_add(1) };
        if streaks.idle_pieces >= self.combo_grace {
            streaks.combo_rows = 0;
        }
        entry(self.table(spin), 0) * self.multiplier(level)
    }

    /// No clear of this many rows scores more at level 1, blocks aside, in a run of up to `run` clears.
    pub fn most_for_clear(&self, rows: usize, run: u32) -> u64 {
        let most = |tables: &[&Vec<u32>]| tables.iter().map(|table| entry(table, rows)).max().unwrap_or(0);
        let bonus = most(&[&self.clear, &self.mini_spin, &self.full_spin]);
        if rows == 0 {
            return bonus;
        }
        let per_row = u64::from(self.per_row) + u64::from(self.combo.iter().copied().max().unwrap_or(0));
        per_row * rows as u64
            + bonus * u64::from(self.back_to_back_percent.max(100)) / 100
            + u64::from(self.run_step) * u64::from(run)
            + most(&[&self.empty_board, &self.empty_board_back_to_back])
    }

    fn table(&self, spin: Option<Spin>) -> &[u32] {
        match spin {
            Some(Spin::Mini) if !self.mini_spin.is_empty() => &self.mini_spin,
            Some(Spin::Full) if !self.full_spin.is_empty() => &self.full_spin,
            _ => &self.clear,
        }
    }

    pub fn multiplier(&self, level: u32) -> u64 {
        if self.times_level { level.max(1).into() } else { 1 }
    }
}

pub(super) fn entry(table: &[u32], index: usize) -> u64 {
    table.get(index).or(table.last()).map_or(0, |points| u64::from(*points))
}
