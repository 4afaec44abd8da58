//! Which resting places can be locked as spins.

use bullion_engine::insight::Spinning;

use super::flood::Flood;
use super::quad::Quad;

/// Columns of wall kept left of the board, as a box may hang over it.
const MARGIN: i32 = 8;

impl<Q: Quad, const SPAN: usize> Flood<'_, Q, SPAN> {
    /// Of a row's `resting` places, those that can be full spins and those that can be spins at all.
    #[inline(always)]
    pub fn spins(&self, resting: Q, y: i32) -> (Q, Q) {
        let candidates = match self.table.spinning {
            Spinning::Never => Q::default(),
            Spinning::Immobile => {
                resting & !self.fits[y].zip(self.fits[y + 1], |row, above| row << 1 | row >> 1 | above)
            }
            Spinning::Corners => resting,
        };
        let (mut full, mut any) = (Q::default(), Q::default());
        if candidates.is_empty() {
            return (full, any);
        }
        for facing in 0..4 {
            let (mut places, mut strong) = (candidates.lane(facing), u64::MAX);
            if places != 0 && self.table.spinning == Spinning::Corners {
                let [a, b, c, d] = self.corners(facing, y);
                places &= a & b & (c | d) | c & d & (a | b);
                strong = [a & b, b & c, c & d, d & a][facing];
            }
            if places != 0 {
                let turned = self.turned_into(facing, places, y);
                full = full | Q::in_lane(facing, turned.any & strong | turned.by_fifth_offset);
                any = any | Q::in_lane(facing, turned.any);
            }
        }
        (full, any)
    }

    /// The places of a row at which each corner of the box is blocked, clockwise from the top left.
    fn corners(&self, facing: usize, y: i32) -> [u64; 4] {
        let (table, form) = (self.table, &self.table.forms[facing]);
        let walls = !(((1 << table.width) - 1) << MARGIN);
        let blocked = |y: i32| {
            let row =
                if (0..table.ceiling).contains(&y) { self.filled(y) << MARGIN | walls } else { u64::MAX };
            row >> (MARGIN - form.left)
        };
        let far = table.box_size - 1;
        let (low, high) = (blocked(y - form.bottom), blocked(y - form.bottom + far));
        [high, high >> far, low >> far, low]
    }
}
