//! The sound of Bullion. Effects and music are synthesised as they play, so there is nothing to load.
//!
//! ```no_run
//! use bullion_sound::{Cue, Music, Sound, Tune};
//!
//! let mut sound = Sound::start(512);
//! sound.set_volumes(0.7, 0.8);
//! sound.set_tune(Tune::named("lighthouse").unwrap_or_default());
//! sound.set_music(Music::Game { level: 1, danger: 0.0 });
//! sound.play(Cue::Go);
//! ```

mod device;
mod effects;
mod mixer;
mod music;
mod request;
mod studio;
mod synth;
#[cfg(test)]
mod tests;

use std::fmt;

use bullion_engine::{Event, Rules};

use device::Device;
pub use device::describe_device;
use effects::Effect;
use mixer::Mixer;
pub use request::{Cue, Music, Tune};
#[doc(hidden)]
pub use studio::record_music;

/// The game's sound. No method blocks or fails, and dropping it stops the sound.
pub struct Sound {
    output: Option<(Mixer, Device)>,
}

impl Sound {
    /// Opens the default device on a thread of its own, and again whenever it is lost. While there is
    /// none, effects are dropped.
    ///
    /// `buffer_frames` is kept within 128 to 4096. Smaller is prompter, and likelier to crackle on a
    /// busy machine. If the device refuses the size, a larger one or its own is used.
    pub fn start(buffer_frames: u32) -> Self {
        let output = Mixer::new().and_then(|(mixer, renderer)| {
            Ok((mixer, Device::start(renderer, buffer_frames.clamp(128, 4096))?))
        });
        Self { output: output.inspect_err(|error| tracing::warn!("no sound: {error}")).ok() }
    }

    /// Opens no device. Its owner takes the samples, with [`Self::fill`].
    #[doc(hidden)]
    pub fn detached(sample_rate: u32) -> Self {
        Self {
            output: Mixer::new()
                .ok()
                .map(|(mixer, renderer)| (mixer, Device::detached(renderer, sample_rate))),
        }
    }

    /// Makes the next samples of a [`Self::detached`] sound, left and right in turn.
    #[doc(hidden)]
    pub fn fill(&self, stereo: &mut [f32]) {
        if let Some((_, device)) = &self.output {
            device.fill(stereo);
        }
    }

    /// Opens no device and plays nothing.
    pub fn silent() -> Self {
        Self { output: None }
    }

    /// Sets both volumes, each from 0 (silence) to 1 on a perceptual curve. They start at 0.7 and 0.8.
    pub fn set_volumes(&mut self, music: f32, effects: f32) {
        if let Some((mixer, _)) = &mut self.output {
            mixer.set_volumes(music, effects);
        }
    }

    /// Moves smoothly to this music. It is cheap enough to call every frame.
    pub fn set_music(&mut self, music: Music) {
        if let Some((mixer, _)) = &mut self.output {
            mixer.set_music(music);
        }
    }

    /// Fades to this scene's piece, and puts the effects in its key. It is cheap enough to call every frame.
    pub fn set_tune(&mut self, tune: Tune) {
        if let Some((mixer, _)) = &mut self.output {
            mixer.set_tune(tune);
        }
    }

    /// Plays the effect for an event of a game under these rules.
    pub fn play_event(&self, rules: &Rules, event: &Event) {
        if let Some(mixer) = self.audible_mixer() {
            effects::for_event(rules, &event.kind, |effect, pan| mixer.play(effect, pan));
        }
    }

    /// Plays a cue.
    pub fn play(&self, cue: Cue) {
        if let Some(mixer) = self.audible_mixer() {
            mixer.play(Effect::Cue(cue), 0.0);
        }
    }

    /// Effects queued with no device would all sound at once when one came.
    fn audible_mixer(&self) -> Option<&Mixer> {
        self.output.as_ref().filter(|(_, device)| device.is_open()).map(|(mixer, _)| mixer)
    }
}

impl fmt::Debug for Sound {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.debug_struct("Sound").field("audible", &self.audible_mixer().is_some()).finish()
    }
}
