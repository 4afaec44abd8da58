//! Gravity and level, in thousandths of a cell a second.

use serde::{Deserialize, Serialize};

const ONE_G: u32 = 1000;
/// Enough that rounding down is exact for every curve the tests can search.
const LOG_BITS: u32 = 48;

/// With a `table`, gravity goes by lines; without one, by the logarithm of the score.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Speed {
    pub start: u32,
    pub per_doubling: u32,
    pub scale: u32,
    pub max: u32,
    pub lines_per_level: u32,
    pub table: Vec<u32>,
}

impl Default for Speed {
    fn default() -> Self {
        Self {
            start: 1000,
            per_doubling: 3000,
            scale: 40,
            max: 20_000,
            lines_per_level: 10,
            table: Vec::new(),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "transfer", derive(serde::Serialize, serde::Deserialize))]
pub(crate) struct Pace {
    pub gravity: u32,
    pub level: u32,
    /// Thousandths of the way to the next level; 1000 at the last.
    pub progress: u32,
}

impl Speed {
    /// As `pace`, in a game that starts at a later level and stays there until play has caught up.
    pub fn pace_from(&self, first_level: u32, score: u64, lines: u32) -> Pace {
        let earned = self.pace(score, lines);
        if first_level <= earned.level {
            return earned;
        }
        if self.table.is_empty() {
            let gravity = first_level.saturating_mul(ONE_G).min(self.max);
            return Pace { gravity, level: gravity / ONE_G, progress: 0 };
        }
        Pace { progress: 0, ..self.pace(0, (first_level - 1).saturating_mul(self.lines_per_level)) }
    }

    pub fn pace(&self, score: u64, lines: u32) -> Pace {
        if let Some(last) = self.table.len().checked_sub(1) {
            let index = last.min((lines / self.lines_per_level) as usize);
            let progress =
                if index == last { 1000 } else { lines % self.lines_per_level * 1000 / self.lines_per_level };
            return Pace { gravity: self.table[index], level: index as u32 + 1, progress };
        }
        let scale = u64::from(self.scale);
        let gain =
            (u128::from(self.per_doubling) * log2_of_ratio(score.saturating_add(scale), scale)) >> LOG_BITS;
        let gravity = (self.start + gain as u32).min(self.max);
        let progress = if gravity == self.max { 1000 } else { gravity % ONE_G };
        Pace { gravity, level: gravity / ONE_G, progress }
    }
}

/// log2 of a ratio of at least 1, in fixed point, found a bit at a time by squaring.
fn log2_of_ratio(numerator: u64, denominator: u64) -> u128 {
    const POINT: u32 = 62;
    let whole = (numerator / denominator).ilog2();
    let mut mantissa = ((u128::from(numerator) << POINT) / (u128::from(denominator) << whole)) as u64;
    let mut log = u64::from(whole);
    for _ in 0..LOG_BITS {
        mantissa = ((u128::from(mantissa) * u128::from(mantissa)) >> POINT) as u64;
        let bit = mantissa >> (POINT + 1);
        mantissa >>= bit;
        log = log << 1 | bit;
    }
    log.into()
}

#[cfg(test)]
mod tests {
    use super::*;
    use num_bigint::BigUint;

    #[test]
    fn the_curve_agrees_with_exact_arithmetic() {
        for (scale, step) in [(40u32, 7), (200, 53)] {
            let speed = Speed { scale, ..Speed::default() };
            let base = BigUint::from(scale).pow(3000);
            for score in (0..scale * 81).step_by(step).chain((0..7).map(|power| (scale << power) - scale)) {
                let exact = (BigUint::from(scale + score).pow(3000) / &base).bits() as u32 - 1;
                assert_eq!(speed.pace(score.into(), 0).gravity, (1000 + exact).min(20_000), "score {score}");
            }
        }
    }

    #[test]
    fn the_largest_score_is_the_last_level() {
        assert_eq!(Speed::default().pace(u64::MAX, 0), Pace { gravity: 20_000, level: 20, progress: 1000 });
    }
}
