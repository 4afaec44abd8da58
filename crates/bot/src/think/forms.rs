//! The shapes of a rule set's pieces, column by column.

use bullion_engine::bot_support::kind_index;
use bullion_engine::{Facing, Piece, Rules};

/// One facing of a piece, cut down to the cells that it covers.
#[derive(Debug, PartialEq, Eq)]
pub struct Form {
    /// From the corner of the piece's box.
    pub left: i32,
    pub bottom: i32,
    pub height: i32,
    pub columns: Vec<Slice>,
}

/// One column of a form.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Slice {
    pub cells: u64,
    pub joined_right: u64,
    pub joined_up: u64,
}

impl Form {
    fn new(rules: &Rules, piece: Piece) -> Self {
        let (left, bottom) = rules
            .cells(piece)
            .fold((i32::MAX, i32::MAX), |least, (x, y, _)| (least.0.min(x), least.1.min(y)));
        let mut form = Self { left, bottom, height: 0, columns: Vec::new() };
        for (x, y, links) in rules.cells(piece) {
            let (x, y) = ((x - left) as usize, y - bottom);
            form.height = form.height.max(y + 1);
            form.columns.resize(form.columns.len().max(x + 1), Slice::default());
            form.columns[x].cells |= 1 << y;
            form.columns[x].joined_right |= u64::from(links.joins(1, 0)) << y;
            form.columns[x].joined_up |= u64::from(links.joins(0, 1)) << y;
        }
        form
    }

    pub fn width(&self) -> i32 {
        self.columns.len() as i32
    }
}

/// Every facing of every piece.
pub struct Forms(Vec<[Form; 4]>);

impl Forms {
    pub fn new(rules: &Rules) -> Self {
        let facings = |kind| Facing::ALL.map(|facing| Form::new(rules, Piece { kind, facing, x: 0, y: 0 }));
        Self(rules.kinds().map(facings).collect())
    }

    pub fn of(&self, piece: Piece) -> &Form {
        &self.0[kind_index(piece.kind)][piece.facing as usize]
    }

    pub fn facings(&self, kind: bullion_engine::Kind) -> &[Form; 4] {
        &self.0[kind_index(kind)]
    }
}
