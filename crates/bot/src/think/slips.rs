//! How the lower levels err, as people do: they overlook a tuck or the hold, and now and then misdrop.

use bullion_engine::Piece;

use super::level::Skill;
use super::search::Opening;

/// People take care over a stack that is within this many rows of the top.
pub const CAREFUL_ROWS: i32 = 6;

/// Reorders the moves, which are best first, into the order in which a player of this skill would make them.
/// `roll` gives a number from 0 up to 1 for each purpose.
pub fn slip(
    moves: &mut [Opening],
    skill: &Skill,
    is_straight_drop: impl Fn(&Opening) -> bool,
    is_careful: bool,
    roll: impl Fn(u64) -> f32,
) {
    let (sees_tucks, sees_hold) = (roll(0) >= skill.oversight, roll(1) >= skill.oversight);
    moves.sort_by_key(|it| !(sees_tucks || is_straight_drop(it)) || !sees_hold && it.holds());
    let Some(&meant) = moves.first().filter(|_| roll(2) < skill.misdrops && !is_careful) else { return };
    let is_near = |it: &Opening| {
        it.holds() == meant.holds() && is_one_press_out(meant.piece, it.piece) && is_straight_drop(it)
    };
    let near: Vec<usize> = (1..moves.len()).filter(|index| is_near(&moves[*index])).collect();
    if let Some(&made) = near.get((roll(3) * near.len() as f32) as usize) {
        moves[..=made].rotate_right(1);
    }
}

fn is_one_press_out(meant: Piece, made: Piece) -> bool {
    let turns = (meant.facing as i32 - made.facing as i32).rem_euclid(4);
    matches!(((meant.x - made.x).abs(), turns), (1, 0) | (0, 1 | 3))
}
