//! The music: the pieces, their notation, and the conductor that follows the game.

mod arrangement;
mod conductor;
mod melody;
mod part;
mod pattern;
mod pieces;
mod score;
#[cfg(test)]
mod tests;

pub use conductor::{Baton, Conductor};
pub use pieces::SCORES;
pub use score::Score;
