//! What the solver needs in order to play a game placement by placement. It is no part of this crate's public interface.

use crate::{Action, Board, Game, Input, Kind, Piece, Spin};

/// Presses hold.
pub fn hold(game: &mut Game) {
    game.apply(Input::press(game.time, Action::Hold), &mut drop);
    game.apply(Input::release(game.time, Action::Hold), &mut drop);
}

/// Locks the falling piece at a place that it can reach, and pays as for a hard drop.
pub fn place(game: &mut Game, piece: Piece, spin: Option<Spin>) {
    game.descend(piece, game.rules.spec().scoring.hard_drop, &mut drop);
    game.lock_as(spin, &mut drop);
}

/// The falling piece, the held one, and all that are to come.
pub fn hand(game: &Game) -> impl Iterator<Item = Kind> + '_ {
    game.piece().map(|piece| piece.kind).into_iter().chain(game.hold).chain(game.queue.upcoming())
}

/// Whether every piece is given.
pub fn has_fixed_queue(game: &Game) -> bool {
    game.terms.has_fixed_queue
}

/// Whether hold ever works.
pub fn allows_hold(game: &Game) -> bool {
    game.terms.allows_hold
}

/// Whether cells can come or go other than by locks and clears: by garbage that is yet to rise, or by a sweep.
pub fn is_restless(game: &Game) -> bool {
    game.dig.waiting > 0 || !game.terms.tops_out
}

/// A bit for each row that counts as garbage.
pub fn garbage_rows(game: &Game) -> u64 {
    game.dig.on_the_field
}

/// As `bot_support::rows`, for the cells of pieces that may still fuse.
pub fn intact_rows(board: &Board) -> &[u64] {
    board.intact_rows()
}

/// Points that no play from this game beats, blocks aside and at level 1: for a clear of this many rows, or with
/// none for a piece that clears nothing or for its drop.
pub fn most_points(game: &Game, rows: usize) -> u64 {
    let (scoring, rules) = (&game.rules.spec().scoring, &game.rules);
    let run = game.streaks.run().saturating_add(game.pieces_left().unwrap_or(0));
    let fall = (rules.height() + rules.hidden_rows()) as u64;
    let drop = if rows == 0 { fall * u64::from(scoring.hard_drop.max(scoring.soft_drop)) } else { 0 };
    scoring.most_for_clear(rows, run) + drop
}

/// The most that the level multiplies points by, until this many more rows have cleared.
pub fn most_multiplier(game: &Game, rows: u32) -> u64 {
    let spec = game.rules.spec();
    let pace = spec.speed.pace_from(game.terms.first_level, u64::MAX, game.lines.saturating_add(rows));
    spec.scoring.multiplier(pace.level)
}
