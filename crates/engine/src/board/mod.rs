//! The stack: a bitboard for collisions and, beside it, what each cell is part of.

mod cell;
mod fuse;
mod rows;

pub use cell::{Cell, Links, Material};

use crate::piece::Footprint;
use crate::{Piece, Rules};

/// The most rows a board has, hidden ones included.
pub const MAX_ROWS: usize = 64;
/// The most columns that a board has.
pub const MAX_WIDTH: usize = 40;

/// The locked cells of one player's field, hidden rows included.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "transfer", derive(serde::Serialize, serde::Deserialize))]
pub struct Board {
    width: i32,
    ceiling: i32,
    /// Every row from this one up is empty.
    top: i32,
    #[cfg_attr(feature = "transfer", serde(with = "crate::transfer::rows"))]
    filled: [u64; MAX_ROWS],
    /// The cells of intact, unfused pieces.
    #[cfg_attr(feature = "transfer", serde(with = "crate::transfer::rows"))]
    intact: [u64; MAX_ROWS],
    cells: Vec<Cell>,
}

impl Board {
    pub(crate) fn new(rules: &Rules) -> Self {
        let (width, ceiling) = (rules.width(), rules.height() + rules.hidden_rows());
        let cells = vec![Cell::default(); (width * ceiling) as usize];
        Self { width, ceiling, top: 0, filled: [0; MAX_ROWS], intact: [0; MAX_ROWS], cells }
    }

    /// The height of the stack: every row from this one up is empty.
    pub fn top(&self) -> i32 {
        self.top
    }

    /// The cell at a place; empty outside the board.
    pub fn cell(&self, x: i32, y: i32) -> Cell {
        if self.contains(x, y) { self.cells[self.index(x, y)] } else { Cell::default() }
    }

    /// The stack as rows of [`Cell::symbol`], from the highest row that has a cell.
    pub fn to_text(&self, rules: &Rules) -> Vec<String> {
        (0..self.top).rev().map(|y| self.row(y).iter().map(|cell| cell.symbol(rules)).collect()).collect()
    }

    pub(crate) fn filled_rows(&self) -> &[u64] {
        &self.filled[..self.top as usize]
    }

    pub(crate) fn intact_rows(&self) -> &[u64] {
        &self.intact[..self.top as usize]
    }

    pub(crate) fn contains(&self, x: i32, y: i32) -> bool {
        (0..self.width).contains(&x) && (0..self.ceiling).contains(&y)
    }

    /// Whether a place is filled or wall.
    pub(crate) fn is_blocked(&self, x: i32, y: i32) -> bool {
        !self.contains(x, y) || self.filled[y as usize] >> x & 1 != 0
    }

    pub(crate) fn fits(&self, rules: &Rules, piece: Piece) -> bool {
        let form = rules.form(piece);
        let (x, y) = (piece.x + form.left, piece.y + form.bottom);
        x >= 0
            && y >= 0
            && x + form.width <= self.width
            && y + form.height <= self.ceiling
            && !self.overlaps(form, x, y)
    }

    /// Where a turn takes a piece, and which of its kicks that is.
    pub(crate) fn turned(
        &self,
        rules: &Rules,
        from: Piece,
        clockwise_quarters: usize,
        may_rise: bool,
    ) -> Option<(usize, Piece)> {
        let turned = Piece { facing: from.facing.turned(clockwise_quarters), ..from };
        let offsets = rules.kicks(from, turned.facing).iter().take_while(|[_, dy]| *dy <= 0 || may_rise);
        offsets.map(|[dx, dy]| turned.moved(*dx, *dy)).enumerate().find(|(_, piece)| self.fits(rules, *piece))
    }

    /// Where a piece that fits comes to rest.
    pub(crate) fn landing(&self, rules: &Rules, piece: Piece) -> Piece {
        let form = rules.form(piece);
        let x = piece.x + form.left;
        let mut y = (piece.y + form.bottom).min(self.top);
        while y > 0 && !self.overlaps(form, x, y - 1) {
            y -= 1;
        }
        Piece { y: y - form.bottom, ..piece }
    }

    /// The first place further down where the piece fits and that one of its cells has a clear way to.
    pub(crate) fn squish_landing(&self, rules: &Rules, piece: Piece) -> Option<Piece> {
        let clear_way = |(x, y)| (1..).take_while(|rows| !self.is_blocked(x, y - rows)).count() as i32;
        let reach = rules.cells(piece).map(|(x, y, _)| clear_way((x, y))).max()?;
        (1..=reach).map(|rows| piece.moved(0, -rows)).find(|lower| self.fits(rules, *lower))
    }

    pub(crate) fn put_piece(&mut self, rules: &Rules, piece: Piece) {
        for (x, y, links) in rules.cells(piece) {
            self.set(x, y, Cell { material: Material::Piece(piece.kind), links });
        }
    }

    /// Replaces one cell with a loose one, cutting whatever it was part of.
    pub(crate) fn paint(&mut self, x: i32, y: i32, material: Material) {
        self.cut_piece(x, y);
        for (dx, dy, link) in Links::STEPS {
            if self.cell(x + dx, y + dy).links.joins(-dx, -dy) {
                debug_assert!(self.cell(x, y).links.has(link));
                let neighbour = self.index(x + dx, y + dy);
                self.cells[neighbour].links.0 &= !Links::towards(|ox, oy| (ox, oy) == (-dx, -dy)).0;
            }
        }
        self.set(x, y, Cell::loose(material));
        self.lower_top();
    }

    /// Writes a cell as given; the caller keeps links mutual.
    pub(crate) fn set(&mut self, x: i32, y: i32, cell: Cell) {
        let (index, row, bit) = (self.index(x, y), y as usize, 1 << x);
        let filled = cell.material != Material::Empty;
        self.cells[index] = cell;
        self.filled[row] = self.filled[row] & !bit | u64::from(filled) << x;
        self.intact[row] =
            self.intact[row] & !bit | u64::from(matches!(cell.material, Material::Piece(_))) << x;
        if filled {
            self.top = self.top.max(y + 1);
        }
    }

    pub(crate) fn row(&self, y: i32) -> &[Cell] {
        &self.cells[self.index(0, y)..self.index(0, y + 1)]
    }

    /// Turns the intact piece that covers a place, if there is one, into a remnant.
    fn cut_piece(&mut self, x: i32, y: i32) {
        let index = self.index(x, y);
        let Cell { material: Material::Piece(kind), links } = self.cells[index] else { return };
        self.cells[index].material = Material::Remnant(kind);
        self.intact[y as usize] &= !(1 << x);
        for (dx, dy, link) in Links::STEPS {
            if links.has(link) {
                self.cut_piece(x + dx, y + dy);
            }
        }
    }

    fn overlaps(&self, form: &Footprint, x: i32, y: i32) -> bool {
        let rows = &self.filled[y as usize..(y + form.height) as usize];
        y < self.top && rows.iter().zip(form.masks).any(|(row, mask)| row & u64::from(mask) << x != 0)
    }

    fn lower_top(&mut self) {
        while self.top > 0 && self.filled[self.top as usize - 1] == 0 {
            self.top -= 1;
        }
    }

    fn index(&self, x: i32, y: i32) -> usize {
        (y * self.width + x) as usize
    }
}
