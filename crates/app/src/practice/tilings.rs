//! The ways that pieces can fill a set of cells exactly.

use std::collections::BTreeSet;

use bullion_engine::{Facing, Kind, Piece, Rules};

/// Placements tried before a search gives up, which keeps odd rule sets from taking minutes.
const BUDGET: usize = 200_000;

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

/// One way to build a block.
pub struct Recipe {
    /// Its place in the rule set's fuse rules.
    pub rule: usize,
    pub pieces: Vec<Piece>,
}

/// The ways to build each block of a rule set, most valuable first, and whether those are all of them.
pub fn recipes(rules: &Rules) -> (Vec<Recipe>, bool) {
    const MOST_OF_A_SIZE: usize = 600;
    const MOST_SIZES: usize = 8;
    let sizes: BTreeSet<(i32, i32)> =
        rules.fuse_rules().iter().map(|rule| (rule.width, rule.height)).collect();
    let (mut recipes, mut complete) = (Vec::new(), sizes.len() <= MOST_SIZES);
    for (width, height) in sizes.into_iter().take(MOST_SIZES) {
        let cells = (0..width).flat_map(|x| (0..height).map(move |y| (x, y))).collect();
        let (found, all) = tilings(rules, rules.dealt(), &cells, MOST_OF_A_SIZE);
        complete &= all;
        for pieces in found {
            let kinds: Vec<Kind> = pieces.iter().map(|piece| piece.kind).collect();
            let rule = rules.fuse_rules().iter().position(|rule| {
                (rule.width, rule.height) == (width, height) && rules.are_alike(rule, &kinds)
            });
            recipes.extend(rule.map(|rule| Recipe { rule, pieces }));
        }
    }
    let variety =
        |recipe: &Recipe| recipe.pieces.iter().map(|piece| piece.kind).collect::<BTreeSet<_>>().len();
    recipes.sort_by_cached_key(|recipe| {
        (std::cmp::Reverse(rules.fuse_rules()[recipe.rule].value), recipe.rule, variety(recipe))
    });
    (recipes, complete)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_square_has_11_gold_tilings_and_106_silver() {
        let (recipes, complete) = recipes(&Rules::built_in("squares").unwrap());
        let count = |rule| recipes.iter().filter(|recipe| recipe.rule == rule).count();
        assert_eq!((count(0), count(1), complete), (11, 106, true));
    }

    #[test]
    fn a_huge_block_gives_up_and_says_so() {
        let rules = Rules::from_toml("[[fuse]]\nname = 'slab'\nwidth = 39\nheight = 39\nvalue = 1").unwrap();
        assert!(!recipes(&rules).1);
    }
}
