//! What the network is shown of a position: the lie of its surface, and its sites.

use std::collections::BTreeMap;

use bullion_engine::bot_support::kind_index;
use bullion_engine::{Kind, Rules};

use crate::think::bits::{below, height};
use crate::think::blueprint::Blueprint;
use crate::think::prospects::Site;
use crate::think::stack::Stack;

const WIDTH: usize = 10;
/// The side of a square.
const SIDE: i32 = 4;
/// Pieces that are each other's mirror image share a place here.
const SORTS: [&str; 5] = ["I", "O", "T", "JL", "SZ"];
/// A site has up to three pieces, and may yet be gold or not.
const PROGRESSES: i32 = 8;

/// All that features are made from.
#[derive(Clone, Default)]
pub struct Glance {
    heights: [i32; WIDTH],
    holes: [i32; WIDTH],
    spare: Option<Kind>,
    pub sites: Vec<Site>,
}

impl Glance {
    #[inline(always)]
    pub fn start(&mut self, stack: &Stack, spare: Option<Kind>) {
        for (x, column) in stack.columns.iter().enumerate() {
            self.heights[x] = height(column.filled);
            self.holes[x] = self.heights[x] - column.filled.count_ones() as i32;
        }
        self.spare = spare;
        self.sites.clear();
    }

    /// Features do not tell a piece or a stage from its mirror image, so those stay.
    pub fn mirror(&mut self) {
        self.heights.reverse();
        self.holes.reverse();
        self.sites.iter_mut().for_each(|site| site.outline.x = WIDTH as i32 - SIDE - site.outline.x);
    }
}

struct StageFacts {
    /// The same for stages that mirror each other.
    shape: i32,
    progress: i32,
    /// By the pieces' places in the rules: those that can be added, and those that leave the family as it is.
    takes: u32,
    stays_pure: u32,
}

pub struct Features {
    stages: Vec<StageFacts>,
    shapes: i32,
    /// By piece: its place in [`SORTS`].
    sorts: Vec<i32>,
}

/// Numbers the features, one group after another.
struct Numbering<'a, F> {
    first: usize,
    found: &'a mut F,
}

impl<F: FnMut(usize)> Numbering<'_, F> {
    /// One group. Each fact is a value, and the least and the most that are told apart.
    #[inline(always)]
    fn group<const N: usize>(&mut self, facts: [(i32, i32, i32); N]) {
        let (mut place, mut size) = (0, 1);
        for (value, least, most) in facts {
            place = place * (most - least + 1) + value.max(least).min(most) - least;
            size *= most - least + 1;
        }
        (self.found)(self.first + place as usize);
        self.first += size as usize;
    }
}

impl Features {
    pub fn new(rules: &Rules, blueprint: &Blueprint) -> Self {
        let sort = |kind| SORTS.iter().position(|sort| sort.contains(rules.letter(kind))).unwrap_or(0) as i32;
        let mirrored =
            |cells: u64| (0..SIDE).fold(0, |image, x| image << SIDE | cells >> (x * SIDE) & below(SIDE));
        let mut shapes = BTreeMap::new();
        let stages = blueprint.stages.iter().map(|stage| {
            let next = shapes.len() as i32;
            let kinds = |must_stay_pure: bool| {
                let steps = stage.steps.iter();
                let steps = steps
                    .filter(|step| !must_stay_pure || blueprint.stages[step.to as usize].family.is_some());
                steps.fold(0, |kinds, step| kinds | 1 << kind_index(step.kind))
            };
            StageFacts {
                shape: *shapes
                    .entry((stage.cells.min(mirrored(stage.cells)), stage.family.map(sort)))
                    .or_insert(next),
                progress: stage.cells.count_ones() as i32 / SIDE * 2 + i32::from(stage.family.is_some()),
                takes: kinds(false),
                stays_pure: kinds(true),
            }
        });
        let stages = stages.collect();
        Self { stages, shapes: shapes.len() as i32, sorts: rules.kinds().map(sort).collect() }
    }

    pub fn count(&self) -> usize {
        let outline = crate::Outline { rule: 0, x: 0, y: 0 };
        let site = Site { outline, is_started: false, worth: 0.0, stage: 0, missing: 0 };
        self.of(&Glance { sites: vec![site], ..Glance::default() }, drop)
    }

    /// Gives each feature's number, once for each time that it is there. Returns the number after the last group.
    #[inline(always)]
    pub fn of(&self, glance: &Glance, mut found: impl FnMut(usize)) -> usize {
        let Glance { heights, holes, spare, sites } = glance;
        let mut features = Numbering { first: 0, found: &mut found };
        let (lowest, highest) =
            heights.iter().fold((i32::MAX, 0), |(low, high), top| (low.min(*top), high.max(*top)));
        let mean = heights.iter().sum::<i32>() / WIDTH as i32;
        features.group([(spare.map_or(0, |kind| self.sorts[kind_index(kind)]), 0, SORTS.len() as i32 - 1)]);
        features.group([(lowest, 0, 12)]);
        features.group([(highest, 0, 20)]);
        features.group([(holes.iter().sum(), 0, 6)]);
        let step = |x: usize| heights[x + 1] - heights[x];
        for x in 0..WIDTH {
            features.group([(heights[x] - mean, -7, 7), (holes[x], 0, 1)]);
        }
        for x in 0..WIDTH - 2 {
            features.group([(step(x), -4, 4), (step(x + 1), -4, 4)]);
        }
        let of_surfaces = features.first;
        for x in 0..WIDTH - 3 {
            features.first = of_surfaces;
            features.group([(step(x), -2, 2), (step(x + 1), -2, 2), (step(x + 2), -2, 2)]);
        }

        let of_sites = features.first;
        for &Site { outline, stage, missing, .. } in sites {
            let (facts, (x, y)) = (&self.stages[stage as usize], (outline.x, outline.y));
            let progress = (facts.progress, 0, PROGRESSES - 1);
            let has_spare =
                |kinds: u32| i32::from(spare.is_some_and(|kind| kinds >> kind_index(kind) & 1 == 1));
            let beside = |x: i32| heights.get(x as usize).map_or(SIDE + 1, |top| (top - y).min(SIDE));
            features.first = of_sites;
            features.group([(facts.shape, 0, self.shapes - 1)]);
            features.group([progress, (x, 0, WIDTH as i32 - SIDE), (missing, 0, 1)]);
            features.group([
                progress,
                (has_spare(facts.takes) + has_spare(facts.stays_pure), 0, 2),
                (missing, 0, 3),
            ]);
            features.group([progress, (y - lowest, -2, 6)]);
            features.group([progress, (beside(x - 1), -2, SIDE + 1)]);
            features.group([progress, (beside(x + SIDE), -2, SIDE + 1)]);
        }
        features.first
    }
}
