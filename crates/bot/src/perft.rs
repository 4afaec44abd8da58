//! Counts the ways to place a queue of pieces, which checks and times the move generator.

use bullion_engine::bot_support::MAX_ROWS;
use bullion_engine::{Kind, Piece, Rules};
use bullion_text::t;

use crate::movegen::{Mover, Placement};

/// The longest queue. Each piece multiplies the count by about 20, so this is already days of work.
const MAX_QUEUE: usize = 10;

/// Why a queue cannot be counted.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct PerftError(String);

/// The count of ways to place the pieces with these letters, in order, on an empty board.
///
/// A piece starts at its spawn and moves with no gravity, limits or hold; without `flips` it makes only
/// quarter turns. Placements on the same cells count once, and full rows clear. The queue has 1 to 10 letters.
pub fn perft(rules: &Rules, queue: &str, flips: bool) -> Result<u64, PerftError> {
    let length = queue.chars().count();
    if !(1..=MAX_QUEUE).contains(&length) {
        return Err(PerftError(t!("bot-queue-length", max = MAX_QUEUE, found = length)));
    }
    let unknown = |letter| {
        let known: String = rules.kinds().map(|kind| rules.letter(kind)).collect();
        PerftError(t!("bot-unknown-piece", letter = format!("{letter:?}"), known = known))
    };
    let kinds = queue.chars().map(|letter| rules.kind(letter).ok_or_else(|| unknown(letter)));
    let queue = kinds.collect::<Result<Vec<_>, _>>()?;
    let mut counter = Counter { rules, mover: Mover::with_flips(rules, flips) };
    Ok(counter.leaves(&[], &queue, &mut vec![Vec::new(); length]))
}

struct Counter<'a> {
    rules: &'a Rules,
    mover: Mover,
}

impl Counter<'_> {
    /// `lists` has a buffer for each piece of the queue.
    #[inline(always)]
    fn leaves(&mut self, rows: &[u64], queue: &[Kind], lists: &mut [Vec<Placement>]) -> u64 {
        let [kind, later @ ..] = queue else { return 1 };
        let Some(start) = self.mover.spawn(rows, *kind) else { return 0 };
        if later.is_empty() {
            self.mover.count(rows, start).into()
        } else {
            self.branch(rows, start, later, lists)
        }
    }

    /// Locks a piece in each of its places in turn, and counts on from there.
    fn branch(&mut self, rows: &[u64], start: Piece, later: &[Kind], lists: &mut [Vec<Placement>]) -> u64 {
        let (placements, lists) = lists.split_first_mut().expect("a buffer for each piece");
        self.mover.placements(rows, start, placements);
        let rules = self.rules;
        let full = (1 << rules.width()) - 1;
        let mut board = [0; MAX_ROWS];
        board[..rows.len()].copy_from_slice(rows);
        let mut leaves = 0;
        for placement in placements {
            let cells = || rules.cells(placement.piece).map(|(x, y, _)| (y as usize, 1 << x));
            let (mut top, mut clears) = (rows.len(), false);
            for (y, bit) in cells() {
                board[y] |= bit;
                top = top.max(y + 1);
                clears |= board[y] == full;
            }
            leaves += if clears {
                let kept: Vec<u64> = board[..top].iter().copied().filter(|row| *row != full).collect();
                self.leaves(&kept, later, lists)
            } else {
                self.leaves(&board[..top], later, lists)
            };
            cells().for_each(|(y, bit)| board[y] ^= bit);
        }
        leaves
    }
}
