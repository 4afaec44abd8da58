//! Which resting places can be locked as spins.

use std::ops::{BitAnd, BitOr};

use bullion_engine::bot_support::Spinning;

use super::band::Band;
use super::flood::Flood;

impl<const N: usize> Flood<'_, N> {
    /// Of the resting places in a band, those that can be full spins and those that can be spins at all.
    #[inline(always)]
    pub fn spins(&self, facing: usize, y: i32) -> (Band<N>, Band<N>) {
        let (form, fits) = (&self.table.forms[facing], &self.planes.fits[facing]);
        let (wedged, firmly) = match self.table.spinning {
            Spinning::Never => (Band::EMPTY, Band::EMPTY),
            Spinning::Immobile => (!(fits.band(y).beside() | fits.band(y + 1)), !Band::EMPTY),
            Spinning::Corners => {
                // A facing points between its own corner and the next.
                let blocked = |after: usize| {
                    !self.planes.free.probe(y, &form.corners[(facing + after) % 4]).without_margin()
                };
                by_corners([blocked(0), blocked(1), blocked(2), blocked(3)])
            }
        };
        let candidates = self.resting(facing, y) & wedged;
        let (turned, by_fifth_offset) = self.turned_into(facing, y, candidates);
        (turned & firmly | by_fifth_offset, turned)
    }
}

/// From where each corner is blocked, with the two in front first: where three are, and where both of those are.
#[inline(always)]
pub(super) fn by_corners<P: Copy + BitAnd<Output = P> + BitOr<Output = P>>([a, b, c, d]: [P; 4]) -> (P, P) {
    (a & b & (c | d) | c & d & (a | b), a & b)
}
