//! Playing, apart from any screen: the clock, saving, undo, lessons and board editing.

pub mod archive;
mod clock;
pub mod coach;
pub mod demo;
pub mod fumen;
pub mod history;
pub mod lessons;
pub mod names;
pub mod party;
pub mod round;
pub mod seats;
mod session;
pub mod sketch;
pub mod summary;
pub mod tape;
mod thinker;
pub mod tilings;
pub mod wording;

use bullion_engine::{Mode, Rules, Setup};

pub use clock::{Clock, Start};
pub use session::{Session, music_for};

/// What "play again" repeats.
#[derive(Clone)]
pub struct Recipe {
    pub rules: Rules,
    pub mode: Mode,
    /// None for new pieces every time.
    pub seed: Option<u64>,
    /// False overrides the player's setting.
    pub countdown: bool,
    /// With undo and the board editor.
    pub practice: bool,
}

impl Recipe {
    pub fn new(rules: Rules, mode: Mode) -> Self {
        Self { rules, mode, seed: None, countdown: true, practice: false }
    }

    pub fn setup(&self) -> Setup {
        Setup::new(self.rules.clone(), self.mode, self.seed.unwrap_or_else(crate::store::random_seed))
    }
}
