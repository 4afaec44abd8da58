//! Figures that say how a game was played, and change nothing in it.

use super::Game;
use crate::Action;
use crate::challenge::{Challenge, Measure};

/// How a game has been played so far.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
#[cfg_attr(feature = "transfer", derive(serde::Serialize, serde::Deserialize))]
pub struct Stats {
    /// Every press.
    pub keys: u32,
    /// The pieces that took more shifts and turns than their straight drop needs.
    pub finesse_faults: u32,
    /// The rows that its clears send in a match, before pressure and handicap.
    pub attack: u32,
    /// How many clears in a row have been back-to-back.
    pub back_to_back: u32,
}

/// A combo that is running.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Combo {
    /// In rows where the rules pay by those, and otherwise in clears.
    pub count: u32,
    /// Whether it has used up its grace, so that the next piece must clear or fuse.
    pub is_at_risk: bool,
}

impl Game {
    /// How it has been played so far.
    pub fn stats(&self) -> Stats {
        self.stats
    }

    /// What its result is measured by.
    #[doc(hidden)]
    pub fn measure(&self) -> Measure {
        let of_mode = if self.mode.is_race() { Measure::Time } else { Measure::Score };
        self.challenge().map_or(of_mode, Challenge::measure)
    }

    /// None unless one is running, and the rules pay for it.
    #[doc(hidden)]
    pub fn combo(&self) -> Option<Combo> {
        let (spec, streaks) = (self.rules.spec(), self.streaks);
        let combo = if !spec.scoring.combo.is_empty() {
            let idle = streaks.idle_pieces();
            Combo {
                count: streaks.combo_rows(),
                is_at_risk: idle > 0 && idle + 1 >= spec.scoring.combo_grace,
            }
        } else if spec.scoring.run_step > 0 || !spec.attack.run.is_empty() {
            Combo { count: streaks.run(), is_at_risk: false }
        } else {
            return None;
        };
        (combo.count > 1).then_some(combo)
    }

    /// As [`Self::combo`], for the count of back-to-back clears.
    #[doc(hidden)]
    pub fn chain(&self) -> Option<u32> {
        let spec = self.rules.spec();
        let pays = spec.scoring.back_to_back_percent != 100 || spec.attack.back_to_back > 0;
        Some(self.stats.back_to_back).filter(|count| pays && *count > 0)
    }

    pub(super) fn count_press(&mut self, action: Action) {
        if action != Action::Charge {
            self.stats.keys = self.stats.keys.saturating_add(1);
            self.falling.effort = self.falling.effort.with(action);
        }
    }

    pub(super) fn count_clear(&mut self, attack: u32, is_chained: bool) {
        self.stats.attack = self.stats.attack.saturating_add(attack);
        self.stats.back_to_back = if is_chained { self.stats.back_to_back + 1 } else { 0 };
    }
}
