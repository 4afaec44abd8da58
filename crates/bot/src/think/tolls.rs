//! Our model of what a frontend that charges for time takes for a move, in its frames.

use bullion_engine::Piece;
use bullion_engine::bot_support::Lock;

const NEW_PIECE: i32 = 8;
/// A shift, a quarter turn, or a row of soft drop. A hard drop is free.
const STEP: i32 = 2;
/// By the count of rows. A clear that empties the board takes no time.
const CLEARS: [i32; 5] = [0, 36, 41, 41, 46];
/// What a piece takes on average, with its share of the clears.
pub const USUAL_FRAMES: f32 = 26.0;

/// `start` is where the piece appeared.
pub fn frames(start: Piece, piece: Piece, is_tucked: bool, lock: &Lock) -> u32 {
    let lining_up = (piece.x - start.x).abs() + [0, 1, 2, 1][piece.facing as usize];
    let working_in = if is_tucked || lock.spin.is_some() { (start.y - piece.y).max(0) + 1 } else { 0 };
    let clear = if lock.empty_board { 0 } else { CLEARS[lock.rows.min(CLEARS.len() - 1)] };
    (NEW_PIECE + STEP * (lining_up + working_in) + clear) as u32
}
