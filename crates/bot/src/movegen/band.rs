//! Sets of places as bits, eight rows at a time. Throughout, `N` is the words in a band, which is also the
//! bytes in a row.

use std::array::from_fn;
use std::ops::{BitAnd, BitOr, Not};

use bullion_engine::bot_support::MAX_ROWS;

/// Four rows to a word, for boards up to 12 wide.
pub(super) const NARROW: usize = 2;
/// A word for each row, for any rule set.
pub(super) const WIDE: usize = 8;
/// The rows in a band.
pub(super) const ROWS: i32 = 8;
/// The rows that a plane keeps under the floor, more than any kick goes down.
const CELLAR: i32 = 96;

/// Eight rows, lowest first, each with bit 0 at the left.
#[derive(Clone, Copy)]
pub(super) struct Band<const N: usize>(pub [u64; N]);

impl<const N: usize> Band<N> {
    pub const EMPTY: Self = Self([0; N]);
    const ROW_BITS: usize = 8 * N;
    /// Spare bits that keep the rows of a word apart. A [`Probe`] leaves its result this far to the right,
    /// so that it never has to move bits left.
    const MARGIN: i32 = if N == NARROW { 4 } else { 0 };
    /// The widest board that this serves.
    pub const WIDTH: i32 = Self::ROW_BITS as i32 - Self::MARGIN;
    /// Bit 0 of each row in a word.
    const LEFT_EDGE: u64 = u64::MAX / (u64::MAX >> (64 - Self::ROW_BITS));

    #[inline(always)]
    fn map(self, operation: impl Fn(u64) -> u64) -> Self {
        Self(from_fn(|word| operation(self.0[word])))
    }

    #[inline(always)]
    pub fn is_empty(self) -> bool {
        self.0.iter().fold(0, |all, word| all | word) == 0
    }

    #[inline(always)]
    pub fn with_margin(self) -> Self {
        self.map(|word| word << Self::MARGIN)
    }

    #[inline(always)]
    pub fn without_margin(self) -> Self {
        self.map(|word| word >> Self::MARGIN & (Self::LEFT_EDGE * (u64::MAX >> (64 - Self::WIDTH))))
    }

    /// The places one column to either side, and some outside the board.
    #[inline(always)]
    pub fn beside(self) -> Self {
        self.map(|word| word << 1 | word >> 1)
    }

    /// Moved down, with the lowest rows of `above` coming in at the top.
    #[inline(always)]
    pub fn lowered(self, rows: usize, above: Self) -> Self {
        let (words, bits) = (rows * Self::ROW_BITS / 64, rows * Self::ROW_BITS % 64);
        let word = |index: usize| u128::from(if index < N { self.0[index] } else { above.0[index - N] });
        Self(from_fn(|index| ((word(index + words + 1) << 64 | word(index + words)) >> bits) as u64))
    }

    /// The lowest row, in every row.
    #[inline(always)]
    pub fn lowest_throughout(self) -> Self {
        Self([(self.0[0] & u64::MAX >> (64 - Self::ROW_BITS)) * Self::LEFT_EDGE; N])
    }

    #[inline(always)]
    pub fn count(self) -> u32 {
        self.0.iter().map(|word| word.count_ones()).sum()
    }

    /// Visits the column and row of each place.
    #[inline(always)]
    pub fn for_each(self, mut visit: impl FnMut(i32, i32)) {
        for (index, mut word) in self.0.into_iter().enumerate() {
            while word != 0 {
                let bit = 64 * index + word.trailing_zeros() as usize;
                visit((bit % Self::ROW_BITS) as i32, (bit / Self::ROW_BITS) as i32);
                word &= word - 1;
            }
        }
    }
}

/// Unlike the derived comparison, this keeps the words in their registers.
impl<const N: usize> PartialEq for Band<N> {
    #[inline(always)]
    fn eq(&self, other: &Self) -> bool {
        Self(from_fn(|word| self.0[word] ^ other.0[word])).is_empty()
    }
}

impl<const N: usize> BitAnd for Band<N> {
    type Output = Self;

    #[inline(always)]
    fn bitand(self, other: Self) -> Self {
        Self(from_fn(|word| self.0[word] & other.0[word]))
    }
}

impl<const N: usize> BitOr for Band<N> {
    type Output = Self;

    #[inline(always)]
    fn bitor(self, other: Self) -> Self {
        Self(from_fn(|word| self.0[word] | other.0[word]))
    }
}

impl<const N: usize> Not for Band<N> {
    type Output = Self;

    #[inline(always)]
    fn not(self) -> Self {
        self.map(u64::not)
    }
}

/// An offset to look at from every place at once.
#[derive(Clone, Copy)]
pub(super) struct Probe<const N: usize> {
    /// Moves bits right. Many processors multiply faster than they shift by a variable.
    factor: u64,
    left: u8,
    /// The rows up, plus the cellar.
    row: u8,
}

impl<const N: usize> Probe<N> {
    /// Sees nothing.
    pub const BLIND: Self = Self { factor: 0, left: 0, row: 0 };

    /// `None` if the rows of a word would run into each other.
    pub fn new(dx: i32, dy: i32) -> Option<Self> {
        let right = (Band::<N>::MARGIN - dx).clamp(-63, 63);
        let probe = Self { factor: 1 << right.max(0), left: (-right).max(0) as u8, row: (dy + CELLAR) as u8 };
        (N == WIDE || dx.abs() <= Band::<N>::MARGIN).then_some(probe)
    }

    #[inline(always)]
    fn slide(&self, word: u64) -> u64 {
        if N == NARROW { word } else { word >> self.left }.wrapping_mul(self.factor)
    }
}

/// A whole board of places. It has empty rows well past the floor and the ceiling, so reads need no checks.
#[derive(Clone)]
#[repr(align(16))]
pub(super) struct Plane<const N: usize>([[u8; N]; 128 + 256 + ROWS as usize]);

impl<const N: usize> Default for Plane<N> {
    fn default() -> Self {
        Self([[0; N]; _])
    }
}

impl<const N: usize> Plane<N> {
    /// The places of a rectangle in the bottom left corner.
    pub fn rectangle(width: i32, height: i32) -> Self {
        let mut plane = Self::default();
        (0..height).for_each(|y| plane.set_row(y, (1 << width.max(0)) - 1));
        plane
    }

    #[inline(always)]
    fn index(y: i32) -> usize {
        usize::from((y + CELLAR) as u8)
    }

    #[inline(always)]
    pub fn set_row(&mut self, y: i32, bits: u64) {
        self.0[Self::index(y)].copy_from_slice(&bits.to_le_bytes()[..N]);
    }

    /// Becomes `field` without the cells of `rows`.
    #[inline(always)]
    pub fn carve(&mut self, field: &Self, rows: &[u64]) {
        let board = Self::index(0)..Self::index(MAX_ROWS as i32);
        self.0[board.clone()].copy_from_slice(&field.0[board.clone()]);
        let columns = field.band(0).0[0];
        for (free, row) in self.0[board].iter_mut().zip(rows) {
            free.copy_from_slice(&(columns & !row).to_le_bytes()[..N]);
        }
    }

    /// The band whose lowest row is `y`.
    #[inline(always)]
    pub fn band(&self, y: i32) -> Band<N> {
        self.band_at(Self::index(y))
    }

    #[inline(always)]
    fn band_at(&self, index: usize) -> Band<N> {
        let (words, _) = self.0[index..][..ROWS as usize].as_flattened().as_chunks();
        Band(from_fn(|index| u64::from_le_bytes(words[index])))
    }

    #[inline(always)]
    pub fn set(&mut self, y: i32, band: Band<N>) {
        let (words, _) = self.0[Self::index(y)..][..ROWS as usize].as_flattened_mut().as_chunks_mut();
        (0..N).for_each(|index| words[index] = band.0[index].to_le_bytes());
    }

    /// As [`probe`](Self::probe), for the band's lowest word only.
    #[inline(always)]
    pub fn probe_word(&self, y: i32, probe: &Probe<N>) -> u64 {
        self.probe(y, probe).0[0]
    }

    /// The places of the band at `y` that have one of this plane's at the probe's offset, with the margin.
    #[inline(always)]
    pub fn probe(&self, y: i32, probe: &Probe<N>) -> Band<N> {
        self.band_at(y as usize % 128 + usize::from(probe.row)).map(|word| probe.slide(word))
    }
}

/// The lowest row of each band, from the one that holds row `top` down to the floor.
#[inline(always)]
pub(super) fn bands_down_from(top: i32) -> impl Iterator<Item = i32> {
    (0..top.div_euclid(ROWS) + 1).rev().map(|band| band * ROWS)
}
