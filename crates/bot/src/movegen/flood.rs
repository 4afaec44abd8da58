//! Finds every place that a piece can reach.
//!
//! One sweep down the stack works out where the piece fits and where it falls from the open sky, which is
//! usually everywhere. The rest is worked backwards: each row with places left asks whether a shift, a kick
//! or a squish leads there from a place already reached.

use bullion_engine::Piece;

use super::quad::{Plane, Quad};
use super::table::Table;

/// The flood's memory, kept between calls.
#[derive(Clone)]
pub(super) struct Planes<Q> {
    fits: Plane<Q>,
    reached: Plane<Q>,
}

impl<Q: Quad> Default for Planes<Q> {
    fn default() -> Self {
        Self { fits: Plane::default(), reached: Plane::default() }
    }
}

/// The places of one facing and row that a turn leads to.
#[derive(Clone, Copy, Default)]
pub(super) struct Turned {
    pub any: u64,
    pub by_fifth_offset: u64,
}

/// One piece on one board.
pub(super) struct Flood<'a, Q, const SPAN: usize> {
    pub table: &'a Table<Q, SPAN>,
    pub fits: &'a mut Plane<Q>,
    reached: &'a mut Plane<Q>,
    rows: &'a [u64],
}

impl<'a, Q: Quad, const SPAN: usize> Flood<'a, Q, SPAN> {
    /// Reaches nothing if `start` does not fit.
    #[inline(always)]
    pub fn run(table: &'a Table<Q, SPAN>, planes: &'a mut Planes<Q>, rows: &'a [u64], start: Piece) -> Self {
        let mut flood = Self { table, fits: &mut planes.fits, reached: &mut planes.reached, rows };
        // With this much room the piece takes every facing and column before it is a kick from the stack.
        let level = start.y.min(table.ceiling - table.box_size);
        if table.turns_freely && level >= flood.top() + table.dive {
            flood.fall_from_the_sky();
        } else {
            flood.grow_from(start);
        }
        flood
    }

    /// The highest row that the piece can rest on.
    pub fn top(&self) -> i32 {
        self.rows.len() as i32
    }

    /// The filled cells of a row that is not below the floor.
    pub fn filled(&self, y: i32) -> u64 {
        self.rows.get(y as usize).copied().unwrap_or(0)
    }

    pub fn resting(&self, y: i32) -> Q {
        self.reached[y] & !self.fits[y - 1]
    }

    /// How many sets of cells the piece can lock on.
    #[inline(always)]
    pub fn count(&self) -> u32 {
        (0..=self.top()).map(|y| self.resting(y).count(self.table.distinct)).sum()
    }

    #[inline(always)]
    fn fall_from_the_sky(&mut self) {
        let top = self.top();
        for y in top..=top + self.table.dive + self.table.rise + 1 {
            (self.fits[y], self.reached[y]) = (self.table.room[y], self.table.room[y]);
        }
        let covered = self.sweep(self.table.room[top]);
        if covered != 0 {
            let left = self.pour(covered.ilog2() as i32, covered.trailing_zeros() as i32);
            if left != 0 {
                self.squeeze(left, left);
            }
        }
    }

    #[inline(never)]
    fn grow_from(&mut self, start: Piece) {
        for y in self.top()..=self.table.ceiling {
            (self.fits[y], self.reached[y]) = (self.table.room[y], Q::default());
        }
        self.sweep(Q::default());
        let (facing, form) = (start.facing as usize, &self.table.forms[start.facing as usize]);
        let (x, y) = (start.x + form.left, start.y + form.bottom);
        if (0..self.table.width).contains(&x) && (0..self.table.ceiling).contains(&y) {
            self.reached[y] = Q::in_lane(facing, 1 << x) & self.fits[y];
            self.pour(y, y);
            self.squeeze(rows_up_to(self.table.ceiling - 1), rows_up_to(y + self.table.rise));
        }
    }

    /// Fills in the stack's rows with where the piece fits and where `falling` drops straight to. Returns
    /// the rows that have other places.
    #[inline(always)]
    fn sweep(&mut self, mut falling: Q) -> u64 {
        let mut blocked = [Q::default(); SPAN];
        let mut covered = 0;
        for (y, row) in self.rows.iter().enumerate().rev() {
            let (y, shadow) = (y as i32, self.table.shadow(*row));
            blocked = std::array::from_fn(|depth| {
                shadow[depth] | blocked.get(depth + 1).copied().unwrap_or_default()
            });
            let fits = self.table.room[y] & !blocked[0];
            falling = falling & fits;
            (self.fits[y], self.reached[y]) = (fits, falling);
            covered = covered << 1 | u64::from(falling != fits);
        }
        covered
    }

    /// Follows shifts and steps down from row `high`, as far as `low` and then while they find more.
    /// Returns those of the rows passed that still have places left.
    #[inline(always)]
    fn pour(&mut self, high: i32, low: i32) -> u64 {
        let mut left = 0;
        let mut falling = self.reached[high];
        for y in (0..=high).rev() {
            let (fits, before) = (self.fits[y], self.reached[y]);
            let entered = before | falling & fits;
            if y < low && entered == before {
                break;
            }
            falling = entered.spread(fits);
            self.reached[y] = falling;
            left |= u64::from(falling != fits) << y;
        }
        left
    }

    /// Follows kicks and squishes into the rows `open` until nothing changes, starting with those `due`.
    #[inline(never)]
    fn squeeze(&mut self, open: u64, mut due: u64) {
        while let Some(y) = (due & open).checked_ilog2() {
            due ^= 1 << y;
            let y = y as i32;
            let left = self.fits[y] & !self.reached[y];
            let mut found = Q::default();
            for facing in 0..4 {
                let places = left.lane(facing);
                if places != 0 {
                    let squished =
                        if self.table.squishes { self.squished_into(facing, places, y) } else { 0 };
                    found = found | Q::in_lane(facing, squished | self.turned_into(facing, places, y).any);
                }
            }
            if !found.is_empty() {
                self.reached[y] = self.reached[y] | found;
                self.pour(y, y);
                due |= rows_up_to(y + self.table.rise);
            }
        }
    }

    /// Which of `places`, all of which fit, a turn from a reached place ends on.
    #[inline(always)]
    pub fn turned_into(&self, facing: usize, places: u64, y: i32) -> Turned {
        let kicks = &self.table.kicks[facing];
        let mut turned = Turned::default();
        for (index, kick) in kicks.iter().enumerate() {
            let from_y = y - kick.dy;
            let mut sources = Q::slide(places, -kick.dx) & self.reached[from_y].lane(kick.from);
            if sources == 0 {
                continue;
            }
            for earlier in &kicks[index - kick.earlier..index] {
                sources &= !Q::slide(self.fits[from_y + earlier.dy].lane(facing), -earlier.dx);
            }
            let arrivals = Q::slide(sources, kick.dx);
            turned.any |= arrivals;
            turned.by_fifth_offset |= if kick.makes_full_spin { arrivals } else { 0 };
        }
        turned
    }

    /// Which of `places` have a reached place as the next above them that fits, and a cell with a clear
    /// way between.
    fn squished_into(&self, facing: usize, places: u64, y: i32) -> u64 {
        let mut squished = 0;
        for &(cell_x, cell_y) in &self.table.forms[facing].cells {
            let mut rising = places;
            for level in y + 1..=self.top() {
                squished |= rising & self.reached[level].lane(facing);
                rising &= !(self.fits[level].lane(facing) | self.filled(level + cell_y) >> cell_x);
                if rising == 0 {
                    break;
                }
            }
        }
        squished
    }
}

/// A mask of the rows from the floor to `y`.
fn rows_up_to(y: i32) -> u64 {
    u64::MAX >> (63 - y).max(0)
}
