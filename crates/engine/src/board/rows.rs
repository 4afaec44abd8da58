//! Changes to whole rows: clears, garbage and avalanches.

use super::{Board, Cell, Links, Material};

impl Board {
    pub(crate) fn is_full(&self, y: i32) -> bool {
        self.filled[y as usize] == (1 << self.width) - 1
    }

    pub(crate) fn full_rows(&self) -> impl DoubleEndedIterator<Item = i32> + '_ {
        (0..self.top).filter(|y| self.is_full(*y))
    }

    /// A bit for each row that has garbage in it.
    pub(crate) fn garbage_rows(&self) -> u64 {
        let has_garbage = |y: &i32| self.row(*y).iter().any(|cell| cell.material == Material::Garbage);
        (0..self.top).filter(has_garbage).map(|y| 1 << y).sum()
    }

    /// Takes a row out. What ran right through it stays joined; everything else is cut loose there.
    pub(crate) fn remove_row(&mut self, y: i32) {
        for x in 0..self.width {
            self.cut_piece(x, y);
            let links = self.cells[self.index(x, y)].links;
            match (links.has(Links::DOWN), links.has(Links::UP)) {
                (true, false) => self.unlink(x, y - 1, Links::UP),
                (false, true) => self.unlink(x, y + 1, Links::DOWN),
                _ => {}
            }
        }
        let (row, top, width) = (y as usize, self.top as usize, self.width as usize);
        for bits in [&mut self.filled, &mut self.intact] {
            bits.copy_within(row + 1..top, row);
            bits[top - 1] = 0;
        }
        self.cells.copy_within((row + 1) * width..top * width, row * width);
        self.cells[(top - 1) * width..top * width].fill(Cell::default());
        self.lower_top();
    }

    /// Pushes the stack up by a garbage row. Returns false, changing nothing, if there is no room.
    pub(crate) fn push_garbage(&mut self, hole: i32) -> bool {
        if self.top == self.ceiling {
            return false;
        }
        let (top, width) = (self.top as usize, self.width as usize);
        self.filled.copy_within(..top, 1);
        self.intact.copy_within(..top, 1);
        self.cells.copy_within(..top * width, width);
        self.top += 1;
        for x in 0..self.width {
            self.set(x, 0, Cell::loose(if x == hole { Material::Empty } else { Material::Garbage }));
        }
        true
    }

    /// Breaks rows 0 to `highest` into loose cells and lets them fall. Returns those rows as they were.
    pub(crate) fn avalanche(&mut self, highest: i32) -> Vec<Cell> {
        let before = self.cells[..self.index(0, highest + 1)].to_vec();
        for (x, y) in (0..self.width).flat_map(|x| (0..=highest).map(move |y| (x, y))) {
            self.paint(x, y, Material::Empty);
        }
        for x in 0..self.width {
            let column = before.iter().skip(x as usize).step_by(self.width as usize);
            let loose = column.filter_map(|cell| match cell.material {
                Material::Empty => None,
                Material::Piece(kind) | Material::Remnant(kind) => Some(Material::Remnant(kind)),
                Material::Garbage | Material::Block(..) => Some(Material::Garbage),
            });
            for (material, y) in loose.zip(0..) {
                self.set(x, y, Cell::loose(material));
            }
        }
        before
    }

    fn unlink(&mut self, x: i32, y: i32, link: u8) {
        let index = self.index(x, y);
        self.cells[index].links.0 &= !link;
    }
}
