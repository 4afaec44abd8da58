//! Bit tricks on columns, in which bit 0 is the floor, and a cheap hash.

use std::hash::{BuildHasherDefault, Hasher};

/// The lowest `count` bits.
pub fn below(count: i32) -> u64 {
    if count >= 64 { u64::MAX } else { (1 << count.max(0)) - 1 }
}

/// One more than the highest set bit.
pub fn height(column: u64) -> i32 {
    64 - column.leading_zeros() as i32
}

/// The places of the set bits, lowest first.
pub fn ones(mut bits: u64) -> impl Iterator<Item = i32> {
    std::iter::from_fn(move || {
        let place = (bits != 0).then(|| bits.trailing_zeros() as i32);
        bits &= bits.wrapping_sub(1);
        place
    })
}

/// The bits at which a run of `length` set bits starts.
pub fn runs(mut bits: u64, length: i32) -> u64 {
    let mut covered = 1;
    while covered * 2 < length {
        bits &= bits >> covered;
        covered *= 2;
    }
    bits & bits >> (length - covered)
}

/// A column with one row taken out, and those above moved down.
pub fn without_row(column: u64, y: i32) -> u64 {
    let kept = (1 << y) - 1;
    column & kept | column >> 1 & !kept
}

/// Stirs `word` into a hash.
pub fn stir(hash: u64, word: u64) -> u64 {
    let product = u128::from(hash ^ word ^ 0x2545_f491_4f6c_dd1d) * 0x9e37_79b9_7f4a_7c15;
    product as u64 ^ (product >> 64) as u64
}

/// A number from 0 up to 1 that depends only on `words`.
pub fn chance(words: [u64; 3]) -> f32 {
    (stir(words.into_iter().fold(0, stir), 0) >> 40) as f32 / (1 << 24) as f32
}

/// For maps whose keys are single words of our own making.
pub type WordHash = BuildHasherDefault<WordHasher>;

#[derive(Default)]
pub struct WordHasher(u64);

impl Hasher for WordHasher {
    fn finish(&self) -> u64 {
        self.0
    }

    fn write(&mut self, bytes: &[u8]) {
        bytes.iter().for_each(|byte| self.write_u64((*byte).into()));
    }

    fn write_u64(&mut self, word: u64) {
        self.0 = stir(self.0, word);
    }
}
