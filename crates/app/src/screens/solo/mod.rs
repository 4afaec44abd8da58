//! Playing alone: choosing a game or a challenge, the game and its result, practice, and the viewer that leads into it.

mod boards;
mod challenge;
mod continuing;
mod custom;
mod drills;
mod editor;
mod fusing;
mod modes;
mod pages;
mod pasting;
mod play;
mod recipe;
mod replay;
mod results;
mod rule_saver;

pub use challenge::open_challenge;
pub use continuing::Continuing;
pub use modes::Modes;
#[cfg(feature = "network")]
pub use pasting::has_code;
pub use pasting::open_pasted;
pub use play::play;
pub use recipe::Recipe;
pub use replay::{ReplayTools, watch};
