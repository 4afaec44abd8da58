//! The sound of Bullion.

mod request;

use bullion_engine::{Event, Rules};
pub use request::{Cue, Music};

/// The game's sound.
#[derive(Debug)]
pub struct Sound(());

impl Sound {
    /// Opens the default device.
    pub fn start(_buffer_frames: u32) -> Self {
        Self(())
    }

    /// Opens nothing.
    pub fn silent() -> Self {
        Self(())
    }

    /// Sets both volumes.
    pub fn set_volumes(&mut self, _music: f32, _effects: f32) {}

    /// Chooses the music.
    pub fn set_music(&mut self, _music: Music) {}

    /// Plays an event's effect.
    pub fn play_event(&self, _rules: &Rules, _event: &Event) {}

    /// Plays a cue.
    pub fn play(&self, _cue: Cue) {}
}
