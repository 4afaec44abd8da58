//! The vault's reverberation. It leaves out the bass, which would only rumble.

use kira::effect::filter::{FilterBuilder, FilterMode};
use kira::effect::reverb::ReverbBuilder;
use kira::effect::{Effect, EffectBuilder};
use kira::info::Info;
use kira::{Frame, Mix};

/// Added to each stage, so that a dying tail never reaches the denormal numbers, which are slow.
const FLOOR: Frame = Frame { left: 1e-18, right: 1e-18 };

pub struct Hall {
    stages: [Box<dyn Effect>; 2],
    gain: f32,
    wet: Vec<Frame>,
}

impl Hall {
    /// `feedback`, below 1, sets how long it rings.
    pub fn new(feedback: f64, gain: f32) -> Self {
        let (low_cut, _) = FilterBuilder::new().mode(FilterMode::HighPass).cutoff(280.0).build();
        let (reverb, _) = ReverbBuilder::new().feedback(feedback).damping(0.35).mix(Mix::WET).build();
        Self { stages: [low_cut, reverb], gain, wet: Vec::new() }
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
        self.wet.clear();
        self.wet.extend_from_slice(frames);
        for stage in &mut self.stages {
            self.wet.iter_mut().for_each(|frame| *frame += FLOOR);
            stage.process(&mut self.wet, dt, info);
        }
        frames.iter_mut().zip(&self.wet).for_each(|(frame, wet)| *frame += *wet * self.gain);
    }
}
