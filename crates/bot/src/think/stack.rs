//! The bot's model of a board: a few words a column, so that a lock, with its fusing and clearing,
//! is a handful of bit operations.

use std::ops::RangeInclusive;

use bullion_engine::bot_support::{self, Lock, MAX_ROWS, MAX_WIDTH};
use bullion_engine::{Board, Kind, Material, Piece, Rules, Spin};

use super::bits::{below, height, ones, runs, stir, without_row};
use super::silhouettes::Silhouette;
use crate::Outline;

#[derive(Clone, Copy, Debug)]
pub struct Column {
    pub filled: u64,
    /// The cells of pieces that may still fuse. The fields below speak only of those.
    pub intact: u64,
    joined_right: u64,
    joined_up: u64,
    pub kinds: [Kind; MAX_ROWS],
}

impl Column {
    fn planes(&mut self) -> [&mut u64; 4] {
        [&mut self.filled, &mut self.intact, &mut self.joined_right, &mut self.joined_up]
    }

    /// These cells can no longer fuse.
    fn spend(&mut self, cells: u64) {
        self.planes().into_iter().skip(1).for_each(|plane| *plane &= !cells);
    }
}

/// The rows that are left of a block, and the points for each.
#[derive(Clone, Copy, Debug)]
struct Block {
    rows: u64,
    value: u32,
}

#[derive(Clone, Debug, Default)]
pub struct Stack {
    pub columns: Vec<Column>,
    blocks: Vec<Block>,
}

/// What a lock did.
#[derive(Clone, Copy, Default)]
pub struct Locked {
    pub lock: Lock,
    /// The cells that went into blocks.
    pub fused_cells: i32,
}

/// The middle four or five of a field's columns, where pieces appear.
pub fn spawn_columns<T>(columns: &[T]) -> &[T] {
    let edge = (columns.len() - 4) / 2;
    &columns[edge..columns.len() - edge]
}

impl Stack {
    pub fn new(rules: &Rules, board: &Board) -> Self {
        let kinds = [rules.dealt()[0]; MAX_ROWS];
        let empty = Column { filled: 0, intact: 0, joined_right: 0, joined_up: 0, kinds };
        let mut stack = Self { columns: vec![empty; rules.width() as usize], blocks: Vec::new() };
        for (column, x) in stack.columns.iter_mut().zip(0..) {
            for y in 0..board.top() {
                let cell = board.cell(x, y);
                column.filled |= u64::from(cell.material != Material::Empty) << y;
                match cell.material {
                    Material::Piece(kind) => {
                        column.intact |= 1 << y;
                        column.joined_right |= u64::from(cell.links.joins(1, 0)) << y;
                        column.joined_up |= u64::from(cell.links.joins(0, 1)) << y;
                        column.kinds[y as usize] = kind;
                    }
                    Material::Block(rule, _) if !cell.links.joins(-1, 0) => {
                        let value = rules.fuse_rules()[usize::from(rule)].value;
                        match stack.blocks.last_mut().filter(|_| cell.links.joins(0, -1)) {
                            Some(block) if block.value == value => block.rows |= 1 << y,
                            _ => stack.blocks.push(Block { rows: 1 << y, value }),
                        }
                    }
                    _ => {}
                }
            }
        }
        stack
    }

    /// Becomes a copy of `other` without allocating.
    pub fn copy(&mut self, other: &Self) {
        self.columns.clone_from(&other.columns);
        self.blocks.clone_from(&other.blocks);
    }

    pub fn top(&self) -> i32 {
        height(self.columns.iter().fold(0, |any, column| any | column.filled))
    }

    /// The filled cells row by row, as the move generator takes them.
    pub fn write_rows(&self, rows: &mut Vec<u64>) {
        rows.clear();
        rows.resize(self.top() as usize, 0);
        for (x, column) in self.columns.iter().enumerate() {
            ones(column.filled).for_each(|y| rows[y as usize] |= 1 << x);
        }
    }

    /// The points that the blocks will pay when they are cleared.
    pub fn block_points(&self) -> u64 {
        self.blocks.iter().map(|block| u64::from(block.rows.count_ones()) * u64::from(block.value)).sum()
    }

    /// How many rows hold a block.
    pub fn block_rows(&self) -> u32 {
        self.blocks.iter().fold(0, |rows, block| rows | block.rows).count_ones()
    }

    /// Equal for stacks that play alike.
    pub fn fingerprint(&self, fuses: bool) -> u64 {
        let filled = self.columns.iter().fold(0, |hash, column| stir(hash, column.filled));
        let joins = |hash, column: &Column| stir(hash, column.joined_right ^ column.intact.rotate_left(32));
        if fuses { self.columns.iter().fold(filled, joins) } else { filled }
    }

    /// Whether there is a filled cell anywhere above one of a piece's.
    pub fn covers(&self, silhouette: &Silhouette, piece: Piece) -> bool {
        let (x, y) = (piece.x + silhouette.left, piece.y + silhouette.bottom);
        let mut columns = self.columns[x as usize..].iter().zip(&silhouette.columns);
        columns.any(|(column, slice)| (column.filled >> y).unbounded_shr(slice.cells.trailing_zeros()) != 0)
    }

    /// Locks a piece as the engine does.
    pub fn lock(
        &mut self,
        rules: &Rules,
        silhouette: &Silhouette,
        piece: Piece,
        spin: Option<Spin>,
    ) -> Locked {
        let fusion = self.put(rules, silhouette, piece);
        let area =
            |block: Outline| rules.fuse_rules()[block.rule].width * rules.fuse_rules()[block.rule].height;
        let mut fused_cells = fusion.map_or(0, area);
        let mut lock = Lock { spin, fused: fusion.is_some(), ..Lock::default() };
        let mut full = self.full_rows();
        if full != 0 {
            let own_rows = below(silhouette.height) << (piece.y + silhouette.bottom);
            if spin.is_some() && full & own_rows != 0 && bot_support::avalanches(rules) {
                self.avalanche(below(height(full)));
                full = self.full_rows();
            }
            self.clear(full, &mut lock);
            while let Some(block) = self.fuse(rules, |_, _| (0..=rules.width(), u64::MAX)) {
                fused_cells += area(block);
            }
        }
        Locked { lock, fused_cells }
    }

    /// Adds a piece and fuses the block that it completes, if any, but clears nothing.
    pub fn put(&mut self, rules: &Rules, silhouette: &Silhouette, piece: Piece) -> Option<Outline> {
        let (x, y) = (piece.x + silhouette.left, piece.y + silhouette.bottom);
        for (column, slice) in self.columns[x as usize..].iter_mut().zip(&silhouette.columns) {
            column.filled |= slice.cells << y;
            column.intact |= slice.cells << y;
            column.joined_right |= slice.joined_right << y;
            column.joined_up |= slice.joined_up << y;
            ones(slice.cells << y).for_each(|y| column.kinds[y as usize] = piece.kind);
        }
        self.fuse(rules, |width, height| {
            (x + silhouette.width() - width..=x, below(y + 1) & !below(y + silhouette.height - height))
        })
    }

    /// Pushes the stack up by a row of garbage.
    pub fn raise(&mut self, hole: usize) {
        for (x, column) in self.columns.iter_mut().enumerate() {
            column.planes().into_iter().for_each(|plane| *plane <<= 1);
            column.kinds.rotate_right(1);
            column.filled |= u64::from(x != hole);
        }
        self.blocks.iter_mut().for_each(|block| block.rows <<= 1);
    }

    /// The bottom rows of the rectangles at column `x` whose edges no intact piece crosses.
    #[inline(always)]
    pub fn uncrossed(&self, x: usize, width: usize, height: i32) -> u64 {
        let columns = &self.columns[x..x + width];
        let up = columns.iter().fold(0, |any, column| any | column.joined_up);
        let left = x.checked_sub(1).map_or(0, |x| self.columns[x].joined_right);
        runs(!(left | columns[width - 1].joined_right), height) & !(up << 1 | up >> (height - 1))
    }

    /// Fuses the first rectangle in the engine's order. `corners` gives, for a size, the columns and
    /// rows at which one could start.
    fn fuse(
        &mut self,
        rules: &Rules,
        corners: impl Fn(i32, i32) -> (RangeInclusive<i32>, u64),
    ) -> Option<Outline> {
        for (index, rule) in rules.fuse_rules().iter().enumerate() {
            let ((lefts, bottoms), width) = (corners(rule.width, rule.height), rule.width as usize);
            let mut first: Option<(i32, usize)> = None;
            for x in 0.max(*lefts.start())..(self.columns.len() as i32 - rule.width).min(*lefts.end()) + 1 {
                let x = x as usize;
                let columns = &self.columns[x..x + width];
                let solid =
                    bottoms & runs(columns.iter().fold(!0, |all, column| all & column.intact), rule.height);
                if solid == 0 {
                    continue;
                }
                let is_alike = |y: &i32| {
                    let rows = *y as usize..(y + rule.height) as usize;
                    let corner = columns[0].kinds[rows.start];
                    let mut kinds = columns.iter().flat_map(|column| &column.kinds[rows.clone()]);
                    kinds.all(|kind| *kind == corner || rules.are_alike(rule, &[corner, *kind]))
                };
                let found = ones(solid & self.uncrossed(x, width, rule.height)).find(is_alike);
                first = first.into_iter().chain(found.map(|y| (y, x))).min();
            }
            if let Some((y, x)) = first {
                let rows = below(rule.height) << y;
                self.columns[x..x + width].iter_mut().for_each(|column| column.spend(rows));
                self.blocks.push(Block { rows, value: rule.value });
                return Some(Outline { rule: index, x: x as i32, y });
            }
        }
        None
    }

    fn full_rows(&self) -> u64 {
        self.columns.iter().fold(u64::MAX, |all, column| all & column.filled)
    }

    /// The cells of these rows, which are the lowest, come loose and fall.
    fn avalanche(&mut self, rows: u64) {
        self.cut(rows);
        self.blocks.iter_mut().for_each(|block| block.rows &= !rows);
        for column in &mut self.columns {
            column.filled = column.filled & !rows | below((column.filled & rows).count_ones() as i32);
        }
    }

    fn clear(&mut self, full: u64, lock: &mut Lock) {
        let mut block_rows = 0;
        for block in &self.blocks {
            lock.block_points += u64::from((block.rows & full).count_ones()) * u64::from(block.value);
            block_rows |= block.rows & full;
        }
        lock.rows = full.count_ones() as usize;
        lock.block_rows = block_rows.count_ones();
        self.cut(full);
        for (y, gone) in ones(full).zip(0..) {
            let y = y - gone;
            for column in &mut self.columns {
                column.planes().into_iter().for_each(|plane| *plane = without_row(*plane, y));
                column.kinds.copy_within(y as usize + 1.., y as usize);
            }
            self.blocks.iter_mut().for_each(|block| block.rows = without_row(block.rows, y));
        }
        self.blocks.retain(|block| block.rows != 0);
        lock.empty_board = self.top() == 0;
    }

    /// Spends every piece with a cell in `rows`, by flooding along the joins.
    fn cut(&mut self, rows: u64) {
        let mut cut = [rows; MAX_WIDTH + 1];
        let mut is_spreading = true;
        while std::mem::take(&mut is_spreading) {
            let mut from_left = 0;
            for (x, Column { joined_right, joined_up, .. }) in self.columns.iter().enumerate() {
                let beside = cut[x] | from_left | cut[x + 1] & joined_right;
                let reached = beside | (beside & joined_up) << 1 | beside >> 1 & joined_up;
                is_spreading |= reached != cut[x];
                cut[x] = reached;
                from_left = reached & joined_right;
            }
        }
        self.columns.iter_mut().zip(cut).for_each(|(column, cells)| column.spend(cells));
    }
}
