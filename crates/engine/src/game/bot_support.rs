//! What `bullion-bot` reads of the rules in order to look ahead. It is no part of this crate's public
//! interface, and changes with the bot.

use crate::rules::SpinRule;
use crate::{Board, Clear, Facing, Game, Kind, MatchOptions, Millis, Piece, Rules, Spin};

pub use super::falling::FIFTH_OFFSET;
pub use super::timeline::ROW;
pub use crate::board::{MAX_ROWS, MAX_WIDTH};
pub use crate::rules::{DIFFICULT_ROWS, MAX_PREVIEWS, Streaks};

/// How a piece earns a spin.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Spinning {
    /// It never does.
    Never,
    /// By being unable to move left, right or up.
    Immobile,
    /// By the corners of its box.
    Corners,
}

/// The offsets that a turn tries.
pub fn kicks(rules: &Rules, kind: Kind, from: Facing, to: Facing) -> &[[i32; 2]] {
    rules.kicks(Piece { kind, facing: from, x: 0, y: 0 }, to)
}

/// The side of a piece's box.
pub fn box_size(rules: &Rules, kind: Kind) -> i32 {
    rules.box_size(kind)
}

/// The places that a piece tries to appear at, with no direction held.
pub fn spawn_places(rules: &Rules, kind: Kind) -> impl Iterator<Item = Piece> + '_ {
    rules.spawn_places(kind, 0)
}

/// How this piece earns a spin.
pub fn spinning(rules: &Rules, kind: Kind) -> Spinning {
    match rules.spin_rule(kind) {
        SpinRule::Off => Spinning::Never,
        SpinRule::Immobile => Spinning::Immobile,
        SpinRule::Corners => Spinning::Corners,
    }
}

/// Whether soft drop squishes.
pub fn squishes(rules: &Rules) -> bool {
    rules.spec().squish
}

/// A mask of the filled cells for each row of the stack, with bit 0 at the left.
pub fn rows(board: &Board) -> &[u64] {
    board.filled_rows()
}

/// The lock delay in force.
pub fn lock_delay(game: &Game) -> Millis {
    game.lock_delay()
}

/// The combo and back-to-back state.
pub fn streaks(game: &Game) -> Streaks {
    game.streaks
}

/// What a lock did.
#[derive(Clone, Copy, Debug, Default)]
pub struct Lock {
    /// The rows that it cleared.
    pub rows: usize,
    /// Its spin.
    pub spin: Option<Spin>,
    /// The values of the block rows cleared.
    pub block_points: u64,
    /// How many of the cleared rows held a block.
    pub block_rows: u32,
    /// Whether the board is now empty.
    pub empty_board: bool,
    /// Whether anything fused.
    pub fused: bool,
}

/// [`reward_under`] no options.
pub fn reward(rules: &Rules, streaks: &mut Streaks, lock: Lock) -> (u64, u32) {
    reward_under(rules, MatchOptions::default(), streaks, lock)
}

/// The points, at level 1, and the attack before pressure and handicap, that a lock earns.
pub fn reward_under(rules: &Rules, options: MatchOptions, streaks: &mut Streaks, lock: Lock) -> (u64, u32) {
    let Lock { rows, spin, block_points, block_rows, empty_board, fused } = lock;
    if rows == 0 {
        return (rules.spec().scoring.score_lock(spin, fused, streaks, 1), 0);
    }
    let mut clear = Clear { spin, block_points, empty_board, ..Clear::default() };
    let chained = rules.spec().scoring.score_clear(&mut clear, rows, streaks, 1);
    (clear.points(), rules.attack(options, &clear, rows, block_rows, chained))
}

/// Gives a game the combo and back-to-back state of one that is played elsewhere.
pub fn set_streaks(game: &mut Game, streaks: Streaks) {
    game.streaks = streaks;
}

/// A piece's place in [`Rules::kinds`].
#[inline]
pub fn kind_index(kind: Kind) -> usize {
    kind.0.into()
}

/// The pieces that may follow the first `seen` previews, all as likely, as one who counts the bag knows them.
pub fn chances(game: &Game, seen: usize) -> Vec<Kind> {
    game.queue.chances(&game.rules, seen)
}

/// Gives a game what is left, after its previews, in the bag of one that is played elsewhere.
pub fn set_bag(game: &mut Game, bag: &[Kind]) {
    game.queue.set_bag(&game.rules, bag);
}

/// Whether spins bring avalanches.
pub fn avalanches(rules: &Rules) -> bool {
    rules.spec().avalanche
}

/// The pieces that a seed deals, for self-play without a clock. Each comes with the [`chances`] of the next.
pub fn deal(rules: &Rules, seed: u64) -> impl Iterator<Item = (Kind, Vec<Kind>)> + '_ {
    let mut queue = crate::random::Queue::new(rules, seed, &[]);
    std::iter::from_fn(move || Some((queue.take(rules)?, queue.chances(rules, 0))))
}
