//! The ways that pieces can fill a set of cells exactly.

use std::collections::BTreeSet;

use crate::{Facing, Kind, Piece, Rules};

/// Placements tried before a search gives up, which keeps odd rule sets from taking minutes.
const BUDGET: usize = 200_000;

/// Columns and rows.
pub type Cells = BTreeSet<(i32, i32)>;

/// Up to `limit` tilings of `cells` by the given pieces, and whether those are all that there are.
pub fn tilings(rules: &Rules, kinds: &[Kind], cells: &Cells, limit: usize) -> (Vec<Vec<Piece>>, bool) {
    let mut shapes: Vec<Shape> = Vec::new();
    for piece in
        kinds.iter().flat_map(|kind| Facing::ALL.map(|facing| Piece { kind: *kind, facing, x: 0, y: 0 }))
    {
        let cells: Vec<(i32, i32)> = rules.cells(piece).map(|(x, y, _)| (x, y)).collect();
        let (x, y) = cells[0];
        let shape = Shape {
            piece: Piece { x: -x, y: -y, ..piece },
            cells: cells.iter().map(|cell| (cell.0 - x, cell.1 - y)).collect(),
        };
        if !shapes.iter().any(|known| known.piece.kind == piece.kind && known.cells == shape.cells) {
            shapes.push(shape);
        }
    }
    let mut search = Search {
        shapes: &shapes,
        open: cells.clone(),
        placed: Vec::new(),
        found: Vec::new(),
        limit,
        budget: BUDGET,
    };
    let complete = search.fill();
    (search.found, complete)
}

/// One facing of a piece, with its first cell at the origin.
struct Shape {
    piece: Piece,
    cells: Vec<(i32, i32)>,
}

struct Search<'a> {
    shapes: &'a [Shape],
    open: Cells,
    placed: Vec<Piece>,
    found: Vec<Vec<Piece>>,
    limit: usize,
    budget: usize,
}

impl Search<'_> {
    /// Covers the first open cell in every way. Returns false if it stopped early.
    fn fill(&mut self) -> bool {
        let Some(&(x, y)) = self.open.first() else {
            self.found.push(self.placed.clone());
            return self.found.len() < self.limit;
        };
        self.shapes.iter().all(|shape| {
            let cells = || shape.cells.iter().map(|cell| (x + cell.0, y + cell.1));
            self.budget = self.budget.saturating_sub(1);
            if !cells().all(|cell| self.open.contains(&cell)) {
                return self.budget > 0;
            }
            cells().for_each(|cell| _ = self.open.remove(&cell));
            self.placed.push(Piece { x: shape.piece.x + x, y: shape.piece.y + y, ..shape.piece });
            let complete = self.fill();
            self.placed.pop();
            self.open.extend(cells());
            complete
        })
    }
}
