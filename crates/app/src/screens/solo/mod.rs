//! Playing alone: choosing a game, the game and its result, practice, and the viewer that leads into it.

mod continuing;
mod custom;
mod editor;
mod fusing;
mod modes;
mod play;
mod results;
mod rule_saver;
mod watch;

pub use continuing::Continuing;
pub use modes::Modes;
pub use play::{Recipe, play};
pub use watch::watch;
