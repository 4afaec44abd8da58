//! One sounding partial.

use kira::{Frame, Panning};

use super::partial::{Partial, Wave};
use super::pitch::hertz;
use super::{BLOCK, Filter, Note};

/// A voice that has fallen to this amplitude, -68 dB, is over.
const INAUDIBLE: f32 = 4e-4;

/// Sines above this many cycles a frame are left out, since they would fold back as false tones.
const HIGHEST: f32 = 0.45;

pub struct Voice {
    partial: &'static Partial,
    hertz: f32,
    gain: f32,
    balance: Frame,
    length: f32,
    /// Negative until it starts.
    age: f32,
    envelope: f32,
    phase: f32,
    modulator_phase: f32,
    noise: u32,
    filter: Filter,
}

impl Voice {
    pub fn new(partial: &'static Partial, note: &Note, seed: u32) -> Self {
        // Detuned saws that began in step would sweep alike on every note.
        let phase = if let Wave::Saw { .. } = partial.wave { seed as f32 / u32::MAX as f32 } else { 0.0 };
        Self {
            partial,
            hertz: hertz(note.pitch) * partial.ratio,
            gain: note.gain * partial.gain,
            balance: Frame::from_mono(1.0).panned(Panning((note.pan + partial.pan).clamp(-1.0, 1.0))),
            length: note.length,
            age: -note.delay,
            envelope: 0.0,
            phase,
            modulator_phase: 0.0,
            noise: seed,
            filter: Filter::default(),
        }
    }

    /// Returns whether there is more to come.
    pub fn add_block(&mut self, out: &mut [Frame], dt: f32) -> bool {
        self.age += dt * out.len() as f32;
        if self.age <= 0.0 {
            return true;
        }
        let envelope = self.partial.envelope(self.age, self.length);
        let mut samples = [0.0; BLOCK];
        self.oscillate(&mut samples[..out.len()], self.hertz * self.partial.bend_ratio(self.age) * dt);

        let (gain, slope) =
            (self.envelope * self.gain, (envelope - self.envelope) * self.gain / out.len() as f32);
        for ((frame, sample), index) in out.iter_mut().zip(samples).zip(INDICES) {
            let sample = sample * (gain + slope * index);
            frame.left += sample * self.balance.left;
            frame.right += sample * self.balance.right;
        }
        self.envelope = envelope;
        self.age < self.partial.attack || envelope * self.gain > INAUDIBLE
    }

    /// `step` is the frequency in cycles a frame.
    fn oscillate(&mut self, samples: &mut [f32], step: f32) {
        let frames = samples.len() as f32;
        let phases = INDICES.iter().map(|index| (self.phase + step * index, index));
        match self.partial.wave {
            Wave::Sine | Wave::Modulated { .. } if step > HIGHEST => {}
            Wave::Sine => {
                samples.iter_mut().zip(phases).for_each(|(sample, (phase, _))| *sample = sine(phase))
            }
            Wave::Modulated { ratio, depth } => {
                let depth = depth * self.envelope;
                for (sample, (phase, index)) in samples.iter_mut().zip(phases) {
                    *sample = sine(phase + depth * sine(self.modulator_phase + step * ratio * index));
                }
                self.modulator_phase = centred(self.modulator_phase + step * ratio * frames);
            }
            Wave::Saw { harmonics } => {
                self.filter.tune(step * (1.0 + harmonics * self.envelope), 0.8);
                // Two passes, because only the first can be vectorised.
                samples.iter_mut().zip(phases).for_each(|(sample, (phase, _))| *sample = saw(phase, step));
                samples.iter_mut().for_each(|sample| *sample = self.filter.low_pass(*sample));
            }
            Wave::Noise { resonance } => {
                self.filter.tune(step, resonance);
                for sample in samples {
                    self.noise = self.noise.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
                    *sample = self.filter.band_pass(self.noise.cast_signed() as f32 / i32::MAX as f32);
                }
            }
        }
        self.phase = centred(self.phase + step * frames);
    }
}

/// 0, 1, 2 and so on, ready as floats so that the loops over a block vectorise.
const INDICES: [f32; BLOCK] = {
    let (mut indices, mut index) = ([0.0; BLOCK], 0);
    while index < BLOCK {
        indices[index] = index as f32;
        index += 1;
    }
    indices
};

/// The distance from the nearest whole cycle. `f32::round` is a library call on baseline x86-64.
fn centred(cycles: f32) -> f32 {
    const LEAVES_NO_FRACTION: f32 = 12_582_912.0;
    cycles - ((cycles + LEAVES_NO_FRACTION) - LEAVES_NO_FRACTION)
}

/// A least-squares polynomial, exactly zero at each half cycle.
fn sine(cycles: f32) -> f32 {
    let x = centred(cycles);
    let square = x * x;
    x * (0.25 - square) * (25.1323 + square * (-64.7992 + square * (66.3193 - square * 32.8794)))
}

/// The jump is rounded over a frame on each side, which removes most aliasing.
fn saw(cycles: f32, step: f32) -> f32 {
    let x = centred(cycles);
    let nearness = (1.0 - (0.5 - x.abs()) / step).max(0.0);
    2.0 * x - (nearness * nearness).copysign(x)
}

#[cfg(test)]
mod tests {
    #[test]
    fn the_fast_sine_is_within_80_db_of_the_true_one() {
        for cycles in (-3000..3000).map(|thousandths| thousandths as f32 / 1000.0) {
            assert!((super::sine(cycles) - (cycles * std::f32::consts::TAU).sin()).abs() < 1e-4, "{cycles}");
        }
    }
}
