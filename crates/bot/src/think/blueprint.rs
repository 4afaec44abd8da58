//! Every way to build a block of one size, as a graph of half-built stages.

use std::collections::{BTreeSet, HashMap};

use bullion_engine::bot_support::kind_index;
use bullion_engine::{FuseRule, Kind, Rules};

use super::bits::{WordHash, below};
use super::silhouettes::Silhouettes;

/// A rectangle's cells are one word, column after column. Larger blocks fuse only by luck.
const MOST_CELLS: i32 = 64;
/// These keep odd rule sets from stalling the first move. A graph that is cut short is still sound.
const MOST_SIZES: usize = 8;
const MOST_STAGES: usize = 12_000;
const MOST_TRIES: usize = 4_000_000;

/// A rectangle that holds some whole pieces and can still be finished.
pub struct Stage {
    pub cells: u64,
    /// The family that all its pieces belong to, if they do and that can matter.
    pub family: Option<Kind>,
    /// The fuse rule that it meets, once it is full.
    pub rule: Option<usize>,
    pub steps: Vec<BuildStep>,
}

/// A piece that can be added to a stage.
#[derive(Clone, Copy)]
pub struct BuildStep {
    pub kind: Kind,
    /// Whether it has to get under a piece that is already there.
    pub is_tuck: bool,
    /// Always a stage earlier in the list.
    pub to: u32,
}

pub struct Blueprint {
    pub width: usize,
    pub height: i32,
    pub stages: Vec<Stage>,
    /// The stages with each set of cells.
    by_cells: HashMap<u64, Vec<u32>, WordHash>,
    /// For each piece, the first that every rule of this size takes to be like it.
    families: Vec<Kind>,
}

impl Blueprint {
    /// One for each size of block that can be built.
    pub fn all(rules: &Rules, silhouettes: &Silhouettes) -> Vec<Self> {
        let fits = |rule: &&FuseRule| {
            rule.width * rule.height <= MOST_CELLS
                && rule.width <= rules.width()
                && rule.height <= rules.height()
        };
        let sizes: BTreeSet<_> =
            rules.fuse_rules().iter().filter(fits).map(|rule| (rule.width, rule.height)).collect();
        let drawn =
            sizes.into_iter().take(MOST_SIZES).map(|size| Draughtsman::draw(rules, silhouettes, size));
        drawn.filter(|blueprint| !blueprint.stages.is_empty()).collect()
    }

    pub fn family(&self, kind: Kind) -> Kind {
        self.families[kind_index(kind)]
    }

    /// The stage with these cells. `family` is asked only if the answer matters.
    #[inline(always)]
    pub fn find(&self, cells: u64, family: impl FnOnce() -> Option<Kind>) -> Option<u32> {
        let stages = self.by_cells.get(&cells)?;
        let family_of = |stage: u32| self.stages[stage as usize].family;
        if let [only] = stages[..]
            && family_of(only).is_none()
        {
            return Some(only);
        }
        let with = |family| stages.iter().copied().find(|stage| family_of(*stage) == family);
        with(family()).or_else(|| with(None))
    }
}

struct Draughtsman<'a> {
    rules: &'a Rules,
    blueprint: Blueprint,
    /// Every place of every piece within the rectangle.
    places: Vec<(Kind, u64)>,
    full: u64,
    floor: u64,
    fillable: HashMap<(u64, Option<Kind>), bool>,
    visited: HashMap<(u64, Option<Kind>), Option<u32>>,
    tries_left: usize,
}

impl<'a> Draughtsman<'a> {
    fn draw(rules: &'a Rules, silhouettes: &Silhouettes, (width, height): (i32, i32)) -> Blueprint {
        let of_size =
            || rules.fuse_rules().iter().filter(|rule| (rule.width, rule.height) == (width, height));
        let family = |kind| {
            let is_alike = |other: &Kind| of_size().all(|rule| rules.are_alike(rule, &[kind, *other]));
            rules.kinds().find(is_alike).unwrap_or(kind)
        };
        let mut places = BTreeSet::new();
        for &kind in rules.dealt() {
            for silhouette in silhouettes.facings(kind) {
                for (x, y) in (0..=width - silhouette.width())
                    .flat_map(|x| (0..=height - silhouette.height).map(move |y| (x, y)))
                {
                    let slices = silhouette.columns.iter().zip(x..);
                    places.insert((kind, slices.map(|(slice, x)| slice.cells << (x * height + y)).sum()));
                }
            }
        }
        let mut draughtsman = Self {
            rules,
            blueprint: Blueprint {
                width: width as usize,
                height,
                stages: Vec::new(),
                by_cells: HashMap::default(),
                families: rules.kinds().map(family).collect(),
            },
            places: places.into_iter().collect(),
            full: below(width * height),
            floor: (0..width).map(|x| 1 << (x * height)).sum(),
            fillable: HashMap::new(),
            visited: HashMap::new(),
            tries_left: MOST_TRIES,
        };
        draughtsman.visit(0, None);
        draughtsman.blueprint
    }

    /// Adds a stage after all that follow from it, unless it can never fuse.
    fn visit(&mut self, cells: u64, family: Option<Kind>) -> Option<u32> {
        let family = family.filter(|_| self.can_fill(cells, family));
        if let Some(known) = self.visited.get(&(cells, family)) {
            return *known;
        }
        if self.blueprint.stages.len() >= MOST_STAGES || family.is_none() && !self.can_fill(cells, None) {
            return None;
        }
        let ceiling = self.floor << (self.blueprint.height - 1);
        let supported = self.floor | cells << 1;
        let covered = (0..self.blueprint.height).fold(0, |under, _| (under | cells) >> 1 & !ceiling);
        let mut steps = Vec::new();
        for (kind, place) in self.places_where(|_, place| place & cells == 0 && place & supported != 0) {
            let next = Some(self.blueprint.family(kind)).filter(|next| cells == 0 || family == Some(*next));
            let to = self.visit(cells | place, next);
            steps.extend(to.map(|to| BuildStep { kind, is_tuck: place & covered != 0, to }));
        }
        let rule = (cells == self.full).then(|| self.rule_for(family)).flatten();
        let stage = (rule.is_some() || !steps.is_empty()).then(|| {
            let stage = self.blueprint.stages.len() as u32;
            self.blueprint.stages.push(Stage { cells, family, rule, steps });
            self.blueprint.by_cells.entry(cells).or_default().push(stage);
            stage
        });
        self.visited.insert((cells, family), stage);
        stage
    }

    /// Whether the rest of the rectangle can be tiled, by one family or by any pieces.
    fn can_fill(&mut self, cells: u64, family: Option<Kind>) -> bool {
        if cells == self.full {
            return true;
        }
        if let Some(known) = self.fillable.get(&(cells, family)) {
            return *known;
        }
        let first_open = !cells & (cells + 1);
        let places = self.places_where(|of, place| {
            place & first_open != 0 && place & cells == 0 && family.is_none_or(|family| family == of)
        });
        let answer = places.into_iter().any(|(_, place)| self.can_fill(cells | place, family));
        self.fillable.insert((cells, family), answer);
        answer
    }

    /// The places that pass a test of their family and cells; none once the tries have run out.
    fn places_where(&mut self, test: impl Fn(Kind, u64) -> bool) -> Vec<(Kind, u64)> {
        self.tries_left = self.tries_left.saturating_sub(self.places.len());
        let places = self.places.iter().copied().take(self.tries_left);
        places.filter(|(kind, place)| test(self.blueprint.family(*kind), *place)).collect()
    }

    fn rule_for(&self, family: Option<Kind>) -> Option<usize> {
        self.rules.fuse_rules().iter().position(|rule| {
            (rule.width as usize, rule.height) == (self.blueprint.width, self.blueprint.height)
                && (family.is_some() || self.rules.are_alike(rule, self.rules.dealt()))
        })
    }
}
