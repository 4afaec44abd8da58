//! What the half-built blocks on a stack are worth, given the pieces in sight.

use bullion_engine::bot_support::MAX_WIDTH;
use bullion_engine::{Kind, Rules};

use super::bits::{below, height, ones, runs};
use super::blueprint::{Blueprint, BuildStep, Stage};
use super::silhouettes::Silhouettes;
use super::stack::Stack;
use super::view::{Hand, MOST_IN_SIGHT};
use super::weights::Building;
use crate::Outline;

/// A rectangle counts only while at most this many cells are missing from the ground under it.
const MOST_MISSING: usize = 4;
/// Rounds of the fixed-point sum for a stage's worth.
const ROUNDS: usize = 24;

/// A rectangle of the stack that could become a block.
#[derive(Clone, Copy)]
pub struct Site {
    pub outline: Outline,
    pub is_started: bool,
    pub worth: f32,
    /// Its place in its blueprint.
    pub stage: u32,
    /// The cells that are missing from the ground under it.
    pub missing: i32,
}

pub struct Prospects {
    tables: Vec<Table>,
    sight: Sight,
    field_height: i32,
    /// By the count of cells missing from the ground.
    grounding: [f32; MOST_MISSING + 1],
}

struct Sight {
    pieces: Vec<Kind>,
    /// Counts the turns, so that stale entries need no wiping.
    turn: u32,
    weights: Building,
}

struct Table {
    blueprint: Blueprint,
    /// For each stage, its worth while the coming pieces are unknown, and the rule that it heads for.
    blind: Vec<(f32, usize)>,
    /// By stage and hand: the turn in which a worth was found, and that worth.
    sighted: Vec<(u32, f32)>,
    /// By left column: less than 1 where a block leaves awkward room beside it.
    placing: Vec<f32>,
}

impl Prospects {
    /// `worths` has the worth of a finished block for each fuse rule.
    pub fn new(rules: &Rules, silhouettes: &Silhouettes, weights: Building, worths: &[f32]) -> Self {
        let blueprints =
            if weights.potential > 0.0 { Blueprint::all(rules, silhouettes) } else { Vec::new() };
        let table = |blueprint| Table::new(rules, blueprint, &weights, worths);
        Self {
            tables: blueprints.into_iter().map(table).collect(),
            sight: Sight { pieces: Vec::new(), turn: 0, weights },
            field_height: rules.height(),
            grounding: std::array::from_fn(|missing| (0..missing).map(|_| weights.missing_ground).product()),
        }
    }

    pub fn look_at(&mut self, pieces: &[Kind]) {
        pieces.clone_into(&mut self.sight.pieces);
        self.sight.turn = self.sight.turn.wrapping_add(1);
    }

    pub fn blueprints(&self) -> impl Iterator<Item = &Blueprint> {
        self.tables.iter().map(|table| &table.blueprint)
    }

    /// The piece that a hand has passed over.
    pub fn spare(&self, hand: Hand) -> Option<Kind> {
        self.sight.pieces.get(hand.spare()).copied()
    }

    /// The worth of the best set of sites that share no column. Every site is also shown to `noted`.
    #[inline(always)]
    pub fn worth(&mut self, stack: &Stack, hand: Hand, mut noted: impl FnMut(Site)) -> f32 {
        if self.tables.is_empty() {
            return 0.0;
        }
        // Sites come from left to right. This has the best total within each count of columns.
        let mut best = [0f32; MAX_WIDTH + 1];
        let (mut settled, mut before) = (0, 0f32);
        self.survey(stack, hand, |site, width| {
            noted(site);
            let x = site.outline.x as usize;
            while settled < x {
                settled += 1;
                before = before.max(best[settled]);
            }
            best[x + width] = best[x + width].max(before + site.worth);
        });
        best[..=stack.columns.len()].iter().fold(0.0, |most, total| total.max(most))
    }

    /// Gives every site with its width, from left to right.
    #[inline(always)]
    pub fn survey(&mut self, stack: &Stack, hand: Hand, mut found: impl FnMut(Site, usize)) {
        let mut heights = [0u8; MAX_WIDTH];
        heights.iter_mut().zip(&stack.columns).for_each(|(top, column)| *top = height(column.filled) as u8);
        for x in 0..stack.columns.len() {
            for table in &mut self.tables {
                let Blueprint { width, height: rows, .. } = table.blueprint;
                let Some(columns) = stack.columns.get(x..x + width) else { continue };
                let heights = &heights[x..x + width];
                let (mut spent, mut lowest, mut highest) = (0, u8::MAX, 0);
                for (column, top) in columns.iter().zip(heights) {
                    spent |= column.filled & !column.intact;
                    lowest = lowest.min(*top);
                    highest = highest.max(*top);
                }
                let (lowest, highest) = (i32::from(lowest), i32::from(highest));
                let near_surface =
                    below(highest.min(lowest + 2).min(self.field_height - rows) + 1) & !below(lowest - rows);
                let bottoms = near_surface & runs(!spent, rows) & stack.uncrossed(x, width, rows);
                for y in ones(bottoms) {
                    let (mut cells, mut missing, mut is_roofed) = (0, 0, false);
                    for (column, top) in columns.iter().zip(heights).rev() {
                        let inside = column.filled >> y & below(rows);
                        cells = cells << rows | inside;
                        missing += (y - i32::from(*top)).max(0);
                        is_roofed |= i32::from(*top) > y + rows && inside != below(rows);
                    }
                    let Some(grounding) = self.grounding.get(missing as usize).filter(|_| !is_roofed) else {
                        continue;
                    };
                    let family = || {
                        let mut families = columns.iter().flat_map(|column| {
                            ones(column.filled & below(rows) << y)
                                .map(|y| table.blueprint.family(column.kinds[y as usize]))
                        });
                        families.next().filter(|first| families.all(|family| family == *first))
                    };
                    let Some(stage) = table.blueprint.find(cells, family) else { continue };
                    let worth = table.worth(&self.sight, stage, hand) * grounding * table.placing[x];
                    let outline = Outline { rule: table.blind[stage as usize].1, x: x as i32, y };
                    found(Site { outline, is_started: cells != 0, worth, stage, missing }, width);
                }
            }
        }
    }
}

impl Table {
    fn new(rules: &Rules, blueprint: Blueprint, weights: &Building, worths: &[f32]) -> Self {
        let mut blind: Vec<(f32, usize)> = Vec::with_capacity(blueprint.stages.len());
        for Stage { rule, steps, .. } in &blueprint.stages {
            let after = |step: &BuildStep| blind[step.to as usize].0 * ease(step, weights);
            let best_with =
                |kind: &Kind| steps.iter().filter(|step| step.kind == *kind).map(after).fold(0.0, f32::max);
            let offers: Vec<f32> = rules.dealt().iter().map(best_with).collect();
            // Each piece dealt is either used, or put elsewhere while the block waits.
            let worth = (0..ROUNDS).fold(0.0, |worth, _| {
                offers.iter().map(|offer| offer.max(worth * weights.blind_wait)).sum::<f32>()
                    / offers.len() as f32
            });
            let likeliest = steps.iter().max_by(|a, b| after(a).total_cmp(&after(b)));
            let heading = likeliest.map_or(0, |step| blind[step.to as usize].1);
            blind.push(rule.map_or((worth, heading), |rule| (worths[rule], rule)));
        }
        let (field, width) = (rules.width() as usize, blueprint.width);
        let placing = |x: usize| match x.min(field.saturating_sub(x + width)) {
            0 => 1.0,
            gap if gap % width == 0 || x.is_multiple_of(width) => weights.inner_place,
            _ => weights.odd_place,
        };
        Self {
            sighted: vec![(0, 0.0); blind.len() * MOST_IN_SIGHT * MOST_IN_SIGHT],
            placing: (0..field).map(placing).collect(),
            blind,
            blueprint,
        }
    }

    /// The most that a stage can come to, if it has the pick of the pieces in sight.
    #[inline]
    fn worth(&mut self, sight: &Sight, stage: u32, hand: Hand) -> f32 {
        let slot = (hand.placed() * MOST_IN_SIGHT + hand.spare()) * self.blind.len() + stage as usize;
        if self.sighted[slot].0 != sight.turn {
            self.sighted[slot] = (sight.turn, self.work_out(sight, stage, hand));
        }
        self.sighted[slot].1
    }

    fn work_out(&mut self, sight: &Sight, stage: u32, hand: Hand) -> f32 {
        let blind = self.blind[stage as usize].0;
        if hand.placed() == sight.pieces.len() || self.blueprint.stages[stage as usize].rule.is_some() {
            return blind;
        }
        let is_last = hand.placed() + 1 == sight.pieces.len();
        let mut best = if is_last { blind } else { 0.0 };
        for (index, rest) in hand.options(sight.pieces.len()) {
            best = best.max(self.worth(sight, stage, rest) * sight.weights.wait);
            for step in 0..self.blueprint.stages[stage as usize].steps.len() {
                let step = self.blueprint.stages[stage as usize].steps[step];
                if step.kind == sight.pieces[index] {
                    best = best.max(self.worth(sight, step.to, rest) * ease(&step, &sight.weights));
                }
            }
        }
        best
    }
}

fn ease(step: &BuildStep, weights: &Building) -> f32 {
    if step.is_tuck { weights.step * weights.tuck } else { weights.step }
}
