//! A two-pole state-variable filter, which stays stable while it is swept.

use std::f32::consts::PI;

#[derive(Clone, Copy, Default)]
pub struct Filter {
    damping: f32,
    weights: [f32; 3],
    state: [f32; 2],
}

impl Filter {
    /// `frequency` is in cycles a frame.
    pub fn tune(&mut self, frequency: f32, resonance: f32) {
        let warped = (PI * frequency.min(0.45)).tan();
        self.damping = resonance.recip();
        let first = (1.0 + warped * (warped + self.damping)).recip();
        self.weights = [first, first * warped, first * warped * warped];
    }

    pub fn low_pass(&mut self, input: f32) -> f32 {
        self.step(input).1
    }

    pub fn band_pass(&mut self, input: f32) -> f32 {
        self.step(input).0 * self.damping
    }

    fn step(&mut self, input: f32) -> (f32, f32) {
        let ([first, second, third], [band_state, low_state]) = (self.weights, self.state);
        let difference = input - low_state;
        let band = first * band_state + second * difference;
        let low = low_state + second * band_state + third * difference;
        self.state = [2.0 * band - band_state, 2.0 * low - low_state];
        (band, low)
    }
}
