//! Reverberation. It leaves out the bass, which would only rumble.

use kira::effect::filter::{FilterBuilder, FilterMode};
use kira::effect::reverb::ReverbBuilder;
use kira::effect::{Effect, EffectBuilder};
use kira::info::Info;
use kira::{Frame, Mix};

/// Once nothing has come in and the tail is below this, -100 dB, the hall rests and costs nothing.
const INAUDIBLE: f32 = 1e-5;

/// Longer than a sound takes to come back from the reverb's delay lines.
const SECONDS_BEFORE_REST: f64 = 0.2;

pub struct Hall {
    stages: [Box<dyn Effect>; 2],
    gain: f32,
    wet: Vec<Frame>,
    quiet_seconds: f64,
}

impl Hall {
    /// `feedback`, below 1, sets how long it rings.
    pub fn new(feedback: f64, gain: f32) -> Self {
        let (low_cut, _) = FilterBuilder::new().mode(FilterMode::HighPass).cutoff(280.0).build();
        let (reverb, _) = ReverbBuilder::new().feedback(feedback).damping(0.35).mix(Mix::WET).build();
        Self { stages: [low_cut, reverb], gain, wet: Vec::new(), quiet_seconds: 0.0 }
    }
}

impl Effect for Hall {
    fn init(&mut self, sample_rate: u32, internal_buffer_size: usize) {
        self.wet.reserve(internal_buffer_size);
        self.stages.iter_mut().for_each(|stage| stage.init(sample_rate, internal_buffer_size));
    }

    fn on_change_sample_rate(&mut self, sample_rate: u32) {
        self.stages.iter_mut().for_each(|stage| stage.on_change_sample_rate(sample_rate));
    }

    fn process(&mut self, frames: &mut [Frame], dt: f64, info: &Info) {
        if !is_quiet(frames) {
            self.quiet_seconds = 0.0;
        } else if self.quiet_seconds > SECONDS_BEFORE_REST {
            return;
        }
        self.wet.clear();
        self.wet.extend_from_slice(frames);
        // A trace of offset keeps the idle filter out of the denormal numbers, which are slow.
        self.wet.iter_mut().for_each(|frame| *frame += Frame::from_mono(1e-18));
        for stage in &mut self.stages {
            stage.process(&mut self.wet, dt, info);
        }
        frames.iter_mut().zip(&self.wet).for_each(|(frame, wet)| *frame += *wet * self.gain);
        self.quiet_seconds =
            if is_quiet(frames) { self.quiet_seconds + dt * frames.len() as f64 } else { 0.0 };
    }
}

fn is_quiet(frames: &[Frame]) -> bool {
    frames.iter().all(|frame| frame.left.abs() + frame.right.abs() < INAUDIBLE)
}
