//! How good a stack is to play on, whatever it is made of.

use bullion_engine::bot_support::MAX_WIDTH;

use super::bits::{below, height, without_row};
use super::stack::{Stack, spawn_columns};
use super::weights::Ground;

/// A deeper well earns no more, and a hole under more cells than this is no worse.
const DEEP: i32 = 4;
const MOST_COVER: i32 = 6;

pub struct Terrain {
    weights: Ground,
    field_height: i32,
    /// Whether a T can score by spinning into a slot.
    has_slots: bool,
}

impl Terrain {
    pub fn new(weights: Ground, field_height: i32, has_slots: bool) -> Self {
        Self { weights, field_height, has_slots }
    }

    /// `raised` is the count of garbage rows that have come in under the stack, or are about to.
    #[inline(always)]
    pub fn worth(&self, stack: &Stack, raised: i32) -> f32 {
        let (mut columns, mut heights) = ([0; MAX_WIDTH], [0; MAX_WIDTH]);
        let (columns, heights) = (&mut columns[..stack.columns.len()], &mut heights[..stack.columns.len()]);
        for ((bits, top), column) in columns.iter_mut().zip(heights.iter_mut()).zip(&stack.columns) {
            *bits = column.filled;
            *top = height(column.filled);
        }
        let danger = self.danger(heights, raised);
        let slot = if self.has_slots { self.play_slot(columns, heights) } else { 0.0 };
        slot + self.surface(columns, heights) - self.holes(columns, heights) - danger
    }

    #[inline(always)]
    fn danger(&self, heights: &[i32], raised: i32) -> f32 {
        let highest = |heights: &[i32]| heights.iter().fold(0, |most, top| most.max(*top)) + raised;
        let (top, under_spawn) = (highest(heights), highest(spawn_columns(heights)));
        let past = |top: i32, line: i32| (top - line).max(0).pow(2) as f32;
        let mean = heights.iter().sum::<i32>() as f32 / heights.len() as f32 + raised as f32;
        self.weights.mean_height * mean
            + self.weights.top * top as f32
            + self.weights.past_half * past(top, self.field_height / 2)
            + self.weights.near_spawn * past(under_spawn, self.field_height * 3 / 4)
    }

    /// Rewards the best T slot, and judges the rest as if the T were already in it, so that the slot's
    /// roof does not count as a flaw.
    #[inline(always)]
    fn play_slot(&self, columns: &mut [u64], heights: &mut [i32]) -> f32 {
        for x in 1..columns.len() - 1 {
            let y = heights[x];
            let sides = [x - 1, x + 1].map(|side| columns[side].unbounded_shr(y as u32));
            let [roofed, open] = if sides[0] > sides[1] { sides } else { [sides[1], sides[0]] };
            if open != 1 || roofed & 7 != 5 {
                continue;
            }
            for (column, cells) in columns[x - 1..].iter_mut().zip([2, 3, 2]) {
                *column |= cells << y;
            }
            let full = columns.iter().fold(3 << y, |all, column| all & column);
            for (column, top) in columns.iter_mut().zip(heights) {
                for row in [y + 1, y].into_iter().filter(|row| full >> row & 1 == 1) {
                    *column = without_row(*column, row);
                }
                *top = height(*column);
            }
            let Ground { slot, slot_row, slot_ready, .. } = self.weights;
            return [slot, slot + slot_row, slot + slot_row + slot_ready][full.count_ones() as usize];
        }
        0.0
    }

    /// Bumps cost, except beside the lowest column, which earns by the rows that wait only for it.
    #[inline(always)]
    fn surface(&self, columns: &[u64], heights: &[i32]) -> f32 {
        let well = (0..heights.len()).min_by_key(|x| heights[*x]).unwrap_or(0);
        let (mut ready, mut bumps, mut cliffs, mut pits) = (u64::MAX, 0, 0, 0);
        let mut previous = heights[usize::from(well == 0)];
        for x in (0..heights.len()).filter(|x| *x != well) {
            ready &= columns[x];
            let step = (heights[x] - previous).abs();
            bumps += step;
            cliffs += step * step;
            previous = heights[x];
            let beside = |x: usize| heights.get(x).copied().unwrap_or(i32::MAX);
            pits += (beside(x.wrapping_sub(1)).min(beside(x + 1)) - heights[x] - 1).max(0);
        }
        let depth = ready.unbounded_shr(heights[well] as u32).trailing_ones() as i32;
        let inset = well.min(heights.len() - 1 - well);
        let weights = &self.weights;
        let placing = [weights.edge_well, 0.0, weights.inner_well][inset.min(2)];
        weights.well * depth.min(DEEP) as f32 + placing * depth.min(2) as f32
            - weights.bump * bumps as f32
            - weights.cliff * cliffs as f32
            - weights.pit * pits as f32
            - weights.well_drop * (heights.iter().sum::<i32>() - heights[well] * heights.len() as i32) as f32
    }

    #[inline(always)]
    fn holes(&self, columns: &[u64], heights: &[i32]) -> f32 {
        let (mut sealed, mut open, mut roofs, mut cover, mut rows) = (0, 0, 0, 0, 0);
        for (x, (column, top)) in columns.iter().zip(heights).enumerate() {
            if column & column.wrapping_add(1) == 0 {
                continue;
            }
            let holes = !column & below(*top);
            // A piece can slide in where two columns beside the hole are clear.
            let side = |near: usize, far: usize| match (heights.get(near), heights.get(far)) {
                (Some(near), Some(far)) => *near.max(far),
                _ => i32::MAX,
            };
            let shut = below(side(x.wrapping_sub(1), x.wrapping_sub(2)).min(side(x + 1, x + 2)));
            sealed += (holes & shut).count_ones();
            open += (holes & !shut).count_ones();
            roofs += (holes << 1 & column).count_ones();
            cover += (top - height(holes)).min(MOST_COVER);
            rows |= holes;
        }
        if rows == 0 {
            return 0.0;
        }
        // The highest hole is the next to be dug out.
        let last = height(rows) - 1;
        let over_highest = columns.iter().zip(heights).filter(|(column, _)| *column >> last & 1 == 0);
        let burial: i32 = over_highest.map(|(_, top)| (top - last - 1).max(0)).sum();
        let weights = &self.weights;
        weights.hole * sealed as f32
            + weights.overhang * open as f32
            + weights.roof * roofs as f32
            + weights.cover * cover as f32
            + weights.burial * burial as f32
            + weights.holed_row * rows.count_ones() as f32
    }
}
