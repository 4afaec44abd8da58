//! Playing alone: choosing a game, the game and its result, practice, and the viewer that leads into it.

mod custom;
mod editor;
mod modes;
mod play;
mod results;
mod watch;

pub use modes::Modes;
pub use play::{Recipe, play, resume};
pub use watch::watch;
