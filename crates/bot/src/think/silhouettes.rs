//! The shapes of a rule set's pieces, column by column.

use bullion_engine::bot_support::kind_index;
use bullion_engine::{Facing, Piece, Rules};

/// One facing of a piece, cut down to the cells that it covers.
#[derive(Debug, PartialEq, Eq)]
pub struct Silhouette {
    /// From the corner of the piece's box.
    pub left: i32,
    pub bottom: i32,
    pub height: i32,
    pub columns: Vec<Slice>,
}

/// One column of a silhouette.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Slice {
    pub cells: u64,
    pub joined_right: u64,
    pub joined_up: u64,
}

impl Silhouette {
    fn new(rules: &Rules, piece: Piece) -> Self {
        let (left, bottom) = rules
            .cells(piece)
            .fold((i32::MAX, i32::MAX), |least, (x, y, _)| (least.0.min(x), least.1.min(y)));
        let mut silhouette = Self { left, bottom, height: 0, columns: Vec::new() };
        for (x, y, links) in rules.cells(piece) {
            let (x, y) = ((x - left) as usize, y - bottom);
            silhouette.height = silhouette.height.max(y + 1);
            silhouette.columns.resize(silhouette.columns.len().max(x + 1), Slice::default());
            silhouette.columns[x].cells |= 1 << y;
            silhouette.columns[x].joined_right |= u64::from(links.joins(1, 0)) << y;
            silhouette.columns[x].joined_up |= u64::from(links.joins(0, 1)) << y;
        }
        silhouette
    }

    pub fn width(&self) -> i32 {
        self.columns.len() as i32
    }
}

/// Every facing of every piece.
#[derive(PartialEq, Eq)]
pub struct Silhouettes(Vec<[Silhouette; 4]>);

impl Silhouettes {
    pub fn new(rules: &Rules) -> Self {
        let facings =
            |kind| Facing::ALL.map(|facing| Silhouette::new(rules, Piece { kind, facing, x: 0, y: 0 }));
        Self(rules.kinds().map(facings).collect())
    }

    pub fn of(&self, piece: Piece) -> &Silhouette {
        &self.0[kind_index(piece.kind)][piece.facing as usize]
    }

    pub fn facings(&self, kind: bullion_engine::Kind) -> &[Silhouette; 4] {
        &self.0[kind_index(kind)]
    }
}
