//! Playing alone: choosing a game or a challenge, the game and its result, practice, and the viewer that leads into it.

mod challenge;
mod continuing;
mod custom;
mod editor;
mod fusing;
mod modes;
mod play;
mod results;
mod rule_saver;
mod watch;

pub use challenge::open_challenge;
pub use continuing::Continuing;
pub use modes::Modes;
pub use play::{Recipe, play};
pub use watch::watch;
