//! The features for scoring at Squares: the lie of the surface, and the sites.

use std::collections::BTreeMap;

use bullion_engine::Rules;
use bullion_engine::bot_support::kind_index;

use super::glance::{Glance, Numbering, SIDE, SORTS, WIDTH, sort};
use crate::think::bits::below;
use crate::think::blueprint::Blueprint;
use crate::think::prospects::Site;

/// A site has up to three pieces, and may yet be gold or not.
const PROGRESSES: i32 = 8;

struct StageFacts {
    /// The same for stages that mirror each other.
    shape: i32,
    progress: i32,
    /// By the pieces' places in the rules: those that can be added, and those that leave the family as it is.
    takes: u32,
    stays_pure: u32,
}

pub struct SquaresFeatures {
    stages: Vec<StageFacts>,
    shapes: i32,
}

impl SquaresFeatures {
    pub fn new(rules: &Rules, blueprint: &Blueprint) -> Self {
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
                    .entry((
                        stage.cells.min(mirrored(stage.cells)),
                        stage.family.map(|kind| sort(rules, kind)),
                    ))
                    .or_insert(next),
                progress: stage.cells.count_ones() as i32 / SIDE * 2 + i32::from(stage.family.is_some()),
                takes: kinds(false),
                stays_pure: kinds(true),
            }
        });
        let stages = stages.collect();
        Self { stages, shapes: shapes.len() as i32 }
    }

    /// `spare_sort` is that of the spare piece.
    #[inline(always)]
    pub fn of(&self, glance: &Glance, spare_sort: i32, features: &mut Numbering<impl FnMut(usize)>) {
        let Glance { heights, spare, sites, .. } = glance;
        let (lowest, highest) = glance.extremes();
        let spare_sort = (spare_sort, 0, SORTS.len() as i32 - 1);
        features.group([spare_sort]);
        features.group([(lowest, 0, 12)]);
        features.group([(highest, 0, 20)]);
        features.group([((0..WIDTH).map(|x| glance.holes(x)).sum(), 0, 6)]);
        glance.outline(features);

        let of_sites = features.first;
        for &Site { outline, stage, missing, .. } in sites {
            let (facts, (x, y)) = (&self.stages[stage as usize], (outline.x, outline.y));
            let progress = (facts.progress, 0, PROGRESSES - 1);
            let has_spare =
                |kinds: u32| i32::from(spare.is_some_and(|kind| kinds >> kind_index(kind) & 1 == 1));
            let beside = |x: i32| heights.get(x as usize).map_or(SIDE + 1, |top| (top - y).min(SIDE));
            features.first = of_sites;
            let shape = (facts.shape, 0, self.shapes - 1);
            features.group([shape]);
            features.group([progress, (x, 0, WIDTH as i32 - SIDE), (missing, 0, 1)]);
            features.group([
                progress,
                (has_spare(facts.takes) + has_spare(facts.stays_pure), 0, 2),
                (missing, 0, 3),
            ]);
            features.group([progress, (y - lowest, -2, 6)]);
            features.group([progress, (beside(x - 1), -2, SIDE + 1)]);
            features.group([progress, (beside(x + SIDE), -2, SIDE + 1)]);
            features.group([shape, spare_sort]);
            features.group([shape, (x.min(WIDTH as i32 - SIDE - x), 0, 2), (missing, 0, 1)]);
        }
    }
}
