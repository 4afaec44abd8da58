//! What a network is shown of a position, and how the features made from that are numbered.

use bullion_engine::bot_support::Streaks;
use bullion_engine::{Kind, Rules};

use crate::think::bits::height;
use crate::think::judge::Node;
use crate::think::prospects::Site;

pub const WIDTH: usize = 10;
/// The side of a square.
pub const SIDE: i32 = 4;
/// Pieces that are each other's mirror image share a place here.
pub const SORTS: [&str; 5] = ["I", "O", "T", "JL", "SZ"];

/// A piece's place in [`SORTS`].
pub fn sort(rules: &Rules, kind: Kind) -> i32 {
    SORTS.iter().position(|sort| sort.contains(rules.letter(kind))).unwrap_or(0) as i32
}

/// All that features are made from.
#[derive(Clone, Default)]
pub struct Glance {
    pub columns: [u64; WIDTH],
    pub heights: [i32; WIDTH],
    pub streaks: Streaks,
    pub spare: Option<Kind>,
    pub sites: Vec<Site>,
}

impl Glance {
    #[inline(always)]
    pub fn start(&mut self, node: &Node, spare: Option<Kind>) {
        for (x, column) in node.stack.columns.iter().enumerate() {
            self.columns[x] = column.filled;
            self.heights[x] = height(column.filled);
        }
        self.streaks = node.tally.streaks;
        self.spare = spare;
        self.sites.clear();
    }

    /// Features do not tell a piece or a stage from its mirror image, so those stay.
    pub fn mirror(&mut self) {
        self.columns.reverse();
        self.heights.reverse();
        self.sites.iter_mut().for_each(|site| site.outline.x = WIDTH as i32 - SIDE - site.outline.x);
    }

    /// The empty cells under a column's top.
    #[inline(always)]
    pub fn holes(&self, x: usize) -> i32 {
        self.heights[x] - self.columns[x].count_ones() as i32
    }

    /// The least and the most of the heights.
    #[inline(always)]
    pub fn extremes(&self) -> (i32, i32) {
        self.heights.iter().fold((i32::MAX, 0), |(low, high), top| (low.min(*top), high.max(*top)))
    }

    /// The features of the surface's outline, which every network has.
    #[inline(always)]
    pub fn outline(&self, features: &mut Numbering<impl FnMut(usize)>) {
        let heights = &self.heights;
        let mean = heights.iter().sum::<i32>() / WIDTH as i32;
        for (x, top) in heights.iter().enumerate() {
            features.group([(top - mean, -7, 7), (self.holes(x), 0, 1)]);
        }
        let step = |x: usize| heights[x + 1] - heights[x];
        for x in 0..WIDTH - 2 {
            features.group([(step(x), -4, 4), (step(x + 1), -4, 4)]);
        }
        let shared = features.first;
        for x in 0..WIDTH - 3 {
            features.first = shared;
            features.group([(step(x), -2, 2), (step(x + 1), -2, 2), (step(x + 2), -2, 2)]);
        }
    }
}

/// Numbers the features, one group after another. Places that share a group set `first` back to its start.
pub struct Numbering<F> {
    pub first: usize,
    pub found: F,
}

impl<F: FnMut(usize)> Numbering<F> {
    /// One group. Each fact is a value, and the least and the most that are told apart.
    #[inline(always)]
    pub fn group<const N: usize>(&mut self, facts: [(i32, i32, i32); N]) {
        let (mut place, mut size) = (0, 1);
        for (value, least, most) in facts {
            place = place * (most - least + 1) + value.max(least).min(most) - least;
            size *= most - least + 1;
        }
        (self.found)(self.first + place as usize);
        self.first += size as usize;
    }
}
