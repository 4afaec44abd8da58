//! Renders through the real mixer with no device, and measures what comes out.

#[path = "../../examples/tour/catalogue.rs"]
mod catalogue;
mod effects;
mod mix;
mod music;

use kira::backend::Renderer;

use crate::effects::for_event;
use crate::mixer::{Mixer, SAMPLE_RATE};
use crate::music::SCORES;
use crate::{Cue, Music, Tune, studio};
use catalogue::Sample;

struct Studio {
    mixer: Mixer,
    renderer: Renderer,
}

impl Studio {
    fn new() -> Self {
        let (mixer, renderer) = Mixer::new().unwrap();
        Self { mixer, renderer }
    }

    fn with_music(music: Music) -> Self {
        let mut studio = Self::new();
        studio.mixer.set_music(music);
        studio
    }

    fn with_piece(tune: Tune, music: Music) -> Self {
        let mut studio = Self::with_music(music);
        studio.mixer.set_tune(tune);
        studio
    }

    fn play(&self, sample: &Sample) {
        for_event(&sample.rules, &sample.event.kind, |effect, pan| self.mixer.play(effect, pan));
    }

    fn record(&mut self, seconds: f32) -> Vec<f32> {
        render(&mut self.renderer, seconds)
    }
}

pub fn render(renderer: &mut Renderer, seconds: f32) -> Vec<f32> {
    let samples = studio::render(renderer, seconds);
    assert!(samples.iter().all(|sample| sample.is_finite()));
    samples
}

/// The named event of the catalogue, alone.
fn record_event(name: &str, seconds: f32) -> Vec<f32> {
    let mut studio = Studio::new();
    studio.play(&catalogue::event(name));
    studio.record(seconds)
}

fn game(level: u32, danger: f32) -> Music {
    Music::Game { level, danger }
}

fn index_at(seconds: f32) -> usize {
    2 * (seconds * SAMPLE_RATE as f32).round() as usize
}

fn between(samples: &[f32], from: f32, to: f32) -> &[f32] {
    &samples[index_at(from)..index_at(to)]
}

pub fn peak(samples: &[f32]) -> f32 {
    samples.iter().fold(0.0, |peak, sample| sample.abs().max(peak))
}

/// The mean power in decibels.
fn power(samples: &[f32]) -> f32 {
    10.0 * (samples.iter().map(|sample| sample * sample).sum::<f32>() / samples.len() as f32).log10()
}

/// The change from frame to frame, which keeps the treble and drops the bass.
fn treble(samples: &[f32]) -> Vec<f32> {
    samples.windows(3).map(|three| three[2] - three[0]).collect()
}

fn tunes() -> [Tune; 8] {
    SCORES.map(|score| Tune::named(score.name).unwrap())
}

/// The amplitude of one frequency in the left channel, through a Hann window.
pub fn strength(samples: &[f32], hertz: f32) -> f32 {
    use std::f64::consts::{PI, TAU};
    let frames = (samples.len() / 2) as f64;
    let (mut real, mut imaginary) = (0.0, 0.0);
    for (index, sample) in samples.iter().step_by(2).enumerate() {
        let sample = f64::from(*sample) * (PI * index as f64 / frames).sin().powi(2);
        let (sine, cosine) = (TAU * f64::from(hertz) * index as f64 / f64::from(SAMPLE_RATE)).sin_cos();
        real += sample * cosine;
        imaginary += sample * sine;
    }
    (4.0 * real.hypot(imaginary) / frames) as f32
}
