//! A row of places for all four facings at once.

use std::ops::{BitAnd, BitOr, Not};

/// Four lanes, one for each facing. Bit x of a lane stands for the piece with its leftmost cell in column x.
pub(super) trait Quad:
    Copy + Default + PartialEq + BitAnd<Output = Self> + BitOr<Output = Self> + Not<Output = Self>
{
    /// The widest board that this serves. Lanes are wider, so that nothing carries into the next.
    const WIDTH: usize;

    fn in_lane(lane: usize, bits: u64) -> Self;

    fn lane(self, lane: usize) -> u64;

    /// Applies an operation to each word, which may hold several lanes.
    fn zip(self, other: Self, operation: impl Fn(u64, u64) -> u64) -> Self;

    /// How many places the lanes hold, where lanes `distinct` apart stand for the same ones.
    fn count(self, distinct: usize) -> u32;

    /// Moves a lane's bits right by less than the board's width. Those that leave the board turn up
    /// beyond it or not at all.
    fn slide(bits: u64, dx: i32) -> u64;

    fn is_empty(self) -> bool {
        self == Self::default()
    }

    /// These places, and all that shifts take them to through `fits`.
    fn spread(self, fits: Self) -> Self {
        self.zip(fits, |mut places, fits| {
            // A carry runs rightwards through a whole gap; leftwards, the stride doubles.
            let rightwards = (fits.wrapping_add(places) ^ fits) & fits;
            let mut open = fits;
            for stride in (0..=Self::WIDTH.ilog2()).map(|step| 1 << step) {
                places |= places >> stride & open;
                open &= open >> stride;
            }
            places | rightwards
        })
    }
}

/// The usual boards: all four lanes in one word.
impl Quad for u64 {
    const WIDTH: usize = 12;

    fn in_lane(lane: usize, bits: u64) -> Self {
        bits << (16 * lane)
    }

    fn lane(self, lane: usize) -> u64 {
        self >> (16 * lane) & 0xffff
    }

    fn zip(self, other: Self, operation: impl Fn(u64, u64) -> u64) -> Self {
        operation(self, other)
    }

    fn count(self, distinct: usize) -> u32 {
        match distinct {
            1 => (self | self >> 16 | self >> 32 | self >> 48) & 0xffff,
            2 => (self | self >> 32) & 0xffff_ffff,
            _ => self,
        }
        .count_ones()
    }

    fn slide(bits: u64, dx: i32) -> u64 {
        bits.rotate_left(dx as u32)
    }
}

/// Any board: a word for each lane.
#[derive(Clone, Copy, Default, PartialEq)]
pub(super) struct Wide([u64; 4]);

impl Quad for Wide {
    const WIDTH: usize = 40;

    fn in_lane(lane: usize, bits: u64) -> Self {
        Self(std::array::from_fn(|index| if index == lane { bits } else { 0 }))
    }

    fn lane(self, lane: usize) -> u64 {
        self.0[lane]
    }

    fn zip(self, other: Self, operation: impl Fn(u64, u64) -> u64) -> Self {
        Self(std::array::from_fn(|lane| operation(self.0[lane], other.0[lane])))
    }

    fn count(self, distinct: usize) -> u32 {
        let merged = |first| self.0.iter().skip(first).step_by(distinct).fold(0, |all, lane| all | lane);
        (0..distinct).map(|first| merged(first).count_ones()).sum()
    }

    fn slide(bits: u64, dx: i32) -> u64 {
        if dx >= 0 { bits << dx } else { bits >> -dx }
    }
}

impl BitAnd for Wide {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        self.zip(other, u64::bitand)
    }
}

impl BitOr for Wide {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        self.zip(other, u64::bitor)
    }
}

impl Not for Wide {
    type Output = Self;

    fn not(self) -> Self {
        Self(self.0.map(u64::not))
    }
}

/// A [`Quad`] for each row, by the piece's lowest cell. Rows wrap round, so that a kick past the floor or
/// the ceiling reads an empty one without a check.
#[derive(Clone)]
pub(super) struct Plane<Q>([Q; 256]);

impl<Q: Quad> Default for Plane<Q> {
    fn default() -> Self {
        Self([Q::default(); 256])
    }
}

impl<Q> std::ops::Index<i32> for Plane<Q> {
    type Output = Q;

    fn index(&self, y: i32) -> &Q {
        &self.0[usize::from(y as u8)]
    }
}

impl<Q> std::ops::IndexMut<i32> for Plane<Q> {
    fn index_mut(&mut self, y: i32) -> &mut Q {
        &mut self.0[usize::from(y as u8)]
    }
}

/// The places of the set bits, lowest first.
pub(super) fn ones(mut bits: u64) -> impl Iterator<Item = i32> {
    std::iter::from_fn(move || {
        let place = (bits != 0).then(|| bits.trailing_zeros() as i32);
        bits &= bits.wrapping_sub(1);
        place
    })
}
