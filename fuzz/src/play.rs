//! The parts of the game's `play` module that need no window.

#[path = "../../src/play/fumen.rs"]
pub mod fumen;
#[path = "../../src/play/sketch.rs"]
mod sketch;
#[path = "../../src/play/tilings.rs"]
pub mod tilings;
