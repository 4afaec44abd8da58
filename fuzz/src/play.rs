//! The parts of the game's `play` module that need no window.

#[path = "../../src/play/fumen.rs"]
pub mod fumen;
#[path = "../../src/play/sketch.rs"]
mod sketch;
#[path = "../../src/play/tilings.rs"]
pub mod tilings;

/// The game's own file needs the whole app, so here a seat is any text.
pub mod seats {
    #[derive(Clone, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
    #[serde(rename_all = "snake_case")]
    pub enum Occupant {
        Keyboard,
        #[serde(untagged)]
        Other(String),
    }
}
