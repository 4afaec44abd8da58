//! The lowest rows of a board, for all four facings at once: a facing to a lane, and six rows of ten to a word.

use std::array::from_fn;
use std::ops::{BitAnd, BitOr, BitXor, Not};

use fearless_simd::prelude::*;
use fearless_simd::u64x4;

pub const COLUMNS: i32 = 10;
pub const WORD_ROWS: i32 = 6;
pub const WORD_BITS: i32 = COLUMNS * WORD_ROWS;
pub const WORD: u64 = (1 << WORD_BITS) - 1;
pub const ROW: u64 = (1 << COLUMNS) - 1;
/// Bit 0 of each row in a word.
pub const LEFT_EDGE: u64 = WORD / ROW;

/// A number for each facing.
pub type PerFacing = [u64; 4];

/// The places of a word that pass a test of their column and row.
pub fn places_where(test: impl Fn(i32, i32) -> bool) -> u64 {
    (0..WORD_BITS).filter(|bit| test(bit % COLUMNS, bit / COLUMNS)).map(|bit| 1 << bit).sum()
}

/// A move of each facing's places by an offset of its own. The window is a ring, so a place that leaves it
/// is not lost, and a later slide can bring it back.
#[derive(Clone, Copy)]
#[repr(align(32))]
pub struct Slide {
    /// All ones where it goes down a word before it goes up by `up` bits.
    sinks: PerFacing,
    up: PerFacing,
    rest: PerFacing,
    /// The places that have not wrapped round, in the lowest word, any middle one and the highest.
    inside: [PerFacing; 3],
}

impl Slide {
    /// For places that earlier slides have moved `so_far`, to where they are moved by `offsets` in all. A facing
    /// with no offset ends up nowhere. None if that is too far.
    pub fn new(so_far: [(i32, i32); 4], offsets: [Option<(i32, i32)>; 4]) -> Option<Self> {
        let bits = |(dx, dy): (i32, i32)| dx + COLUMNS * dy;
        let steps: [i32; 4] =
            from_fn(|lane| offsets[lane].map_or(0, |offset| bits(offset) - bits(so_far[lane])));
        let is_near = offsets.iter().flatten().all(|(dx, dy)| dx.abs() < COLUMNS && dy.abs() < WORD_ROWS);
        let inside = |has_row: fn(i32) -> bool| {
            offsets.map(|offset| {
                offset.map_or(0, |(dx, dy)| {
                    places_where(|x, y| (0..COLUMNS).contains(&(x - dx)) && has_row(y - dy))
                })
            })
        };
        (is_near && steps.iter().all(|step| step.abs() < WORD_BITS)).then(|| Self {
            sinks: steps.map(|step| if step < 0 { u64::MAX } else { 0 }),
            up: steps.map(|step| step.rem_euclid(WORD_BITS) as u64),
            rest: steps.map(|step| (WORD_BITS - step.rem_euclid(WORD_BITS)) as u64),
            inside: [inside(|y| y >= 0), inside(|_| true), inside(|y| y < WORD_ROWS)],
        })
    }
}

/// `W` words, lowest first, of which there are at least two.
#[derive(Clone, Copy)]
pub struct Window<S: Simd, const W: usize>(pub [u64x4<S>; W]);

impl<S: Simd, const W: usize> Window<S, W> {
    /// Unlike `from_fn`, this is sure to be inlined, and so to have the vector instructions.
    #[inline(always)]
    pub fn each(mut self, word: impl Fn(usize, u64x4<S>) -> u64x4<S>) -> Self {
        for index in 0..W {
            self.0[index] = word(index, self.0[index]);
        }
        self
    }

    #[inline(always)]
    pub fn repeating(simd: S, word: PerFacing) -> Self {
        Self([word.simd_into(simd); W])
    }

    #[inline(always)]
    pub fn lanes(self, numbers: PerFacing) -> u64x4<S> {
        numbers.simd_into(self.0[0].simd)
    }

    #[inline(always)]
    pub fn is_empty(self) -> bool {
        let mut all = self.0[0];
        for word in self.0 {
            all |= word;
        }
        all.simd_eq(0).all_true()
    }

    #[inline(always)]
    pub fn count(self) -> u32 {
        let mut count = 0;
        for word in self.0 {
            for lane in 0..4 {
                count += word[lane].count_ones();
            }
        }
        count
    }

    /// Each facing's places, in the lane of the facing so many quarter turns on.
    #[inline(always)]
    pub fn turned<const QUARTERS: usize>(self) -> Self {
        self.each(
            #[inline(always)]
            |_, word| {
                let from = [4 - QUARTERS, 5 - QUARTERS, 6 - QUARTERS, 7 - QUARTERS];
                self.lanes([word[from[0] % 4], word[from[1] % 4], word[from[2] % 4], word[from[3] % 4]])
            },
        )
    }

    /// The places one column to either side. Some may be beyond a word's rows.
    #[inline(always)]
    pub fn beside(self) -> Self {
        self.each(
            #[inline(always)]
            |_, word| (word << 1) & !LEFT_EDGE | (word & !LEFT_EDGE) >> 1,
        )
    }

    /// Moved down a row. Some may be beyond a word's rows.
    #[inline(always)]
    pub fn lowered(self) -> Self {
        self.each(
            #[inline(always)]
            |index, word| match self.0.get(index + 1) {
                Some(above) => word >> COLUMNS as u32 | *above << (WORD_BITS - COLUMNS) as u32,
                None => word >> COLUMNS as u32,
            },
        )
    }

    /// Moved up a row. Some may be beyond a word's rows.
    #[inline(always)]
    pub fn raised(self) -> Self {
        self.each(
            #[inline(always)]
            |index, word| match index.checked_sub(1) {
                Some(below) => word << COLUMNS as u32 | self.0[below] >> (WORD_BITS - COLUMNS) as u32,
                None => word << COLUMNS as u32,
            },
        )
    }

    /// These places and all that are under them.
    #[inline(always)]
    pub fn shaded(mut self) -> Self {
        for index in (0..W).rev() {
            let mut word = self.0[index];
            if let Some(above) = self.0.get(index + 1) {
                word |= (*above & ROW) << (WORD_BITS - COLUMNS) as u32;
            }
            for rows in [1, 2, 4] {
                word |= word >> (rows * COLUMNS as u32);
            }
            self.0[index] = word;
        }
        self
    }

    #[inline(always)]
    pub fn slid(self, slide: &Slide) -> Self {
        let (sinks, up, rest) = (self.lanes(slide.sinks), self.lanes(slide.up), self.lanes(slide.rest));
        let sunk = self.each(
            #[inline(always)]
            |index, word| word ^ (word ^ self.0[(index + 1) % W]) & sinks,
        );
        sunk.each(
            #[inline(always)]
            |index, word| (word << up) & WORD | sunk.0[(index + W - 1) % W] >> rest,
        )
    }

    /// Those of these places that a slide can come to without wrapping round.
    #[inline(always)]
    pub fn inside(self, slide: &Slide) -> Self {
        self.each(
            #[inline(always)]
            |index, word| {
                word & self.lanes(slide.inside[usize::from(index > 0) + usize::from(index == W - 1)])
            },
        )
    }
}

macro_rules! word_by_word {
    ($($name:ident $method:ident),*) => {$(
        impl<S: Simd, const W: usize> $name for Window<S, W> {
            type Output = Self;

            #[inline(always)]
            fn $method(mut self, other: Self) -> Self {
                for index in 0..W {
                    self.0[index] = self.0[index].$method(other.0[index]);
                }
                self
            }
        }
    )*};
}

word_by_word!(BitAnd bitand, BitOr bitor, BitXor bitxor);

impl<S: Simd, const W: usize> Not for Window<S, W> {
    type Output = Self;

    #[inline(always)]
    fn not(self) -> Self {
        self ^ Self::repeating(self.0[0].simd, [u64::MAX; 4])
    }
}
