//! Our model of the garbage that an opponent sends, for self-play.

use super::stack::Stack;

/// The sizes that an attack comes in.
const ATTACKS: [u32; 8] = [1, 1, 2, 2, 4, 4, 5, 5];
/// In a frontend that charges for time, the chance that a row of an attack has another hole than the last.
pub const MESSINESS: f32 = 0.3;

/// The rows of an attack, or 0, such that the mean is `pressure`. `roll` gives a number up to 1 for each purpose.
pub fn attack(pressure: f32, roll: impl Fn(u64) -> f32) -> u32 {
    let mean = ATTACKS.iter().sum::<u32>() as f32 / ATTACKS.len() as f32;
    if roll(0) * mean < pressure { ATTACKS[(roll(1) * ATTACKS.len() as f32) as usize] } else { 0 }
}

/// Pushes the rows of one attack in under a stack. It uses other purposes of `roll` than [`attack`] does.
pub fn raise(stack: &mut Stack, rows: u32, messiness: f32, roll: impl Fn(u64) -> f32) {
    let mut hole = roll(2);
    for row in 0..u64::from(rows) {
        stack.raise((hole * stack.columns.len() as f32) as usize);
        if roll(3 + 2 * row) < messiness {
            hole = roll(4 + 2 * row);
        }
    }
}
