//! The kira graph: music and effects, each with its own hall and volume, into one limiter.

mod hall;
mod limiter;

use std::convert::Infallible;
use std::error::Error;
use std::sync::mpsc::SyncSender;
use std::time::Duration;

use kira::backend::{Backend, Renderer};
use kira::sound::{Sound, SoundData};
use kira::track::{MainTrackBuilder, TrackBuilder, TrackHandle};
use kira::{AudioManager, AudioManagerSettings, Decibels, Tween};

use crate::effects::{Effect, Player, Request};
use crate::music::{Baton, Conductor};
use crate::{Music, Tune};
use hall::Hall;
use limiter::Limiter;

/// The rate until a device gives its own.
pub const SAMPLE_RATE: u32 = 48_000;

/// The game's side of the graph. Its [`Renderer`] is the other, and may be on any thread.
pub struct Mixer {
    music_bus: Bus,
    effects_bus: Bus,
    music: Music,
    tune: Tune,
    baton: Baton,
    effects: SyncSender<Request>,
}

impl Mixer {
    pub fn new() -> Result<(Self, Renderer), Box<dyn Error>> {
        let main_track_builder = MainTrackBuilder::new().with_built_effect(Box::new(Limiter::new()));
        let mut manager =
            AudioManager::new(AudioManagerSettings { main_track_builder, ..Default::default() })?;
        let (conductor, baton) = Conductor::new();
        let (player, effects) = Player::new();
        let music_bus = Bus::new(&mut manager, conductor, Hall::new(0.88, 0.3), 0.7)?;
        let effects_bus = Bus::new(&mut manager, player, Hall::new(0.82, 0.18), 0.8)?;
        let renderer = manager.backend_mut().0.take().ok_or("kira made no renderer")?;
        Ok((
            Self { music_bus, effects_bus, music: Music::Off, tune: Tune::default(), baton, effects },
            renderer,
        ))
    }

    pub fn set_volumes(&mut self, music: f32, effects: f32) {
        self.music_bus.set_volume(music);
        self.effects_bus.set_volume(effects);
        self.conduct();
    }

    pub fn set_music(&mut self, music: Music) {
        if music != self.music {
            self.music = music;
            self.conduct();
        }
    }

    pub fn set_tune(&mut self, tune: Tune) {
        if tune != self.tune {
            self.tune = tune;
            self.conduct();
        }
    }

    pub fn play(&self, effect: Effect, pan: f32) {
        let request = Request { effect, key: self.tune.score().key, pan };
        let queued = !self.effects_bus.is_muted() && self.effects.try_send(request).is_ok();
        if queued && effect.takes_the_stage() {
            self.baton.duck();
        }
    }

    /// Music that cannot be heard is not synthesised.
    fn conduct(&mut self) {
        self.baton.ask_for(self.tune, if self.music_bus.is_muted() { Music::Off } else { self.music });
    }
}

/// A track with one endless source.
struct Bus {
    track: TrackHandle,
    volume: Decibels,
}

impl Bus {
    fn new(
        manager: &mut AudioManager<Unattached>,
        source: impl Sound + 'static,
        hall: Hall,
        volume: f32,
    ) -> Result<Self, Box<dyn Error>> {
        let volume = decibels(volume);
        let mut track =
            manager.add_sub_track(TrackBuilder::new().volume(volume).with_built_effect(Box::new(hall)))?;
        track.play(Source(Box::new(source)))?;
        Ok(Self { track, volume })
    }

    fn set_volume(&mut self, volume: f32) {
        let volume = decibels(volume);
        if volume != self.volume {
            self.volume = volume;
            self.track.set_volume(volume, Tween { duration: Duration::from_millis(40), ..Tween::default() });
        }
    }

    fn is_muted(&self) -> bool {
        self.volume == Decibels::SILENCE
    }
}

/// The amplitude is the square of the setting, so half way is 12 dB down. Only 0 is silent.
fn decibels(volume: f32) -> Decibels {
    let faintest = Decibels::SILENCE.0 + 1.0;
    if volume > 0.0 { Decibels((40.0 * volume.log10()).clamp(faintest, 0.0)) } else { Decibels::SILENCE }
}

struct Source(Box<dyn Sound>);

impl SoundData for Source {
    type Error = Infallible;
    type Handle = ();

    fn into_sound(self) -> Result<(Box<dyn Sound>, ()), Infallible> {
        Ok((self.0, ()))
    }
}

/// A backend that only hands over the renderer, so that the graph outlives any one device.
struct Unattached(Option<Renderer>);

impl Backend for Unattached {
    type Settings = ();
    type Error = Infallible;

    fn setup((): (), _: usize) -> Result<(Self, u32), Infallible> {
        Ok((Self(None), SAMPLE_RATE))
    }

    fn start(&mut self, renderer: Renderer) -> Result<(), Infallible> {
        self.0 = Some(renderer);
        Ok(())
    }
}
