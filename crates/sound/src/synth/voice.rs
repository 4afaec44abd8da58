//! One sounding partial.

use kira::{Frame, Panning};

use super::partial::{Partial, Wave};
use super::pitch::hertz;
use super::spectrum::HARMONICS;
use super::{BLOCK, Filter, Note};

/// A voice that has fallen to this amplitude, -68 dB, is over.
const INAUDIBLE: f32 = 4e-4;

/// Sines above this many cycles a frame are left out, since they would fold back as false tones.
const HIGHEST: f32 = 0.45;

/// A harmonic this weak, -54 dB, is not worth its cost.
const FAINT: f32 = 2e-3;

/// The seconds in which a note's slide falls to 1/e.
const SLIDE_TIME: f32 = 0.055;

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
    /// In octaves.
    slide: f32,
    vibrato_hertz: f32,
    source: [f32; HARMONICS],
    levels: [f32; HARMONICS],
}

impl Voice {
    pub fn new(partial: &'static Partial, note: &Note, seed: u32) -> Self {
        let chance = seed as f32 / u32::MAX as f32;
        // Detuned pairs that began in step would sweep alike on every note.
        let (phase, source) = match partial.wave {
            Wave::Saw { .. } => (chance, [0.0; HARMONICS]),
            Wave::Harmonics(spectrum) => (chance, spectrum.source()),
            _ => (0.0, [0.0; HARMONICS]),
        };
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
            slide: note.slide / 12.0,
            vibrato_hertz: 4.8 + 1.2 * chance,
            source,
            levels: [0.0; HARMONICS],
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
        self.oscillate(&mut samples[..out.len()], self.hertz_now(), dt);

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

    fn hertz_now(&self) -> f32 {
        let slide = if self.slide == 0.0 { 0.0 } else { self.slide * (-self.age / SLIDE_TIME).exp() };
        let vibrato = self.partial.vibrato_at(self.age) * sine(self.age * self.vibrato_hertz);
        let octaves = self.partial.bend_at(self.age) + slide + vibrato;
        if octaves == 0.0 { self.hertz } else { self.hertz * octaves.exp2() }
    }

    fn oscillate(&mut self, samples: &mut [f32], hertz: f32, dt: f32) {
        // The frequency in cycles a frame.
        let step = hertz * dt;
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
            Wave::Harmonics(spectrum) => {
                let levels = spectrum.levels(&self.source, hertz, self.age, self.envelope);
                samples.copy_from_slice(&self.harmonics(&levels, step, frames)[..samples.len()]);
                self.levels = levels;
            }
        }
        self.phase = centred(self.phase + step * frames);
    }

    /// Moves from the last block's levels to these. Each harmonic comes from the two below it by
    /// Chebyshev's recurrence, so only the first needs a sine.
    fn harmonics(&self, levels: &[f32; HARMONICS], step: f32, frames: f32) -> [f32; BLOCK] {
        let audible = levels.iter().rposition(|level| level.abs() > FAINT).map_or(0, |last| last + 1);
        let (mut below, mut sum) = ([0.0; BLOCK], [0.0; BLOCK]);
        let (mut wave, mut twice_cosine) = ([0.0; BLOCK], [0.0; BLOCK]);
        for frame in 0..BLOCK {
            let phase = self.phase + step * INDICES[frame];
            wave[frame] = sine(phase);
            twice_cosine[frame] = 2.0 * sine(phase + 0.25);
        }
        for (from, to) in self.levels.iter().zip(levels).take(audible.min((HIGHEST / step) as usize)) {
            let slope = (to - from) / frames;
            for frame in 0..BLOCK {
                sum[frame] += wave[frame] * (from + slope * INDICES[frame]);
                let above = twice_cosine[frame] * wave[frame] - below[frame];
                below[frame] = wave[frame];
                wave[frame] = above;
            }
        }
        sum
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
    use super::*;
    use crate::synth::partial::tone;
    use crate::synth::spectrum::spectrum;
    use crate::synth::{Instrument, note};
    use crate::tests::strength;

    /// Half a second at 48 kHz, in stereo.
    fn record(note: Note) -> Vec<f32> {
        let mut voice = Voice::new(&note.instrument[0], &note, 1);
        let mut frames = vec![Frame::ZERO; 24_000];
        for block in frames.chunks_mut(BLOCK - 7) {
            voice.add_block(block, 1.0 / 48_000.0);
        }
        frames.iter().flat_map(|frame| [frame.left, frame.right]).collect()
    }

    #[test]
    fn a_tone_has_the_harmonics_of_its_spectrum_and_none_folds_back() {
        const REED: Instrument = &[tone(1.0, 1.0, 99.0, spectrum(1.0, 1e6).hollow(0.1))];
        let (samples, fundamental) = (record(note(REED, 100, 1.0)), hertz(100));
        let share = |hertz| strength(&samples, hertz) / strength(&samples, fundamental);
        assert!((share(2.0 * fundamental) - 0.05).abs() < 0.002);
        assert!((share(7.0 * fundamental) - 1.0 / 7.0).abs() < 0.002);
        for number in [11.0, 13.0, 15.0] {
            assert!(share(48_000.0 - number * fundamental) < 1e-3, "harmonic {number}");
        }
    }

    #[test]
    fn a_plucked_string_loses_its_high_harmonics_first() {
        const STRING: Instrument = &[tone(1.0, 1.0, 1.0, spectrum(1.0, 9000.0).plucked(0.1, 3.0))];
        let samples = record(note(STRING, 69, 1.0));
        let (early, late) = samples.split_at(samples.len() / 2);
        let kept = |hertz| strength(late, hertz) / strength(early, hertz);
        assert!(kept(440.0) > 0.7 && kept(2200.0) < 0.3);
    }

    #[test]
    fn a_slide_starts_away_from_the_pitch_and_ends_on_it() {
        const PIPE: Instrument = &[tone(1.0, 1.0, 99.0, spectrum(3.0, 9000.0))];
        let samples = record(Note { slide: -3.0, ..note(PIPE, 93, 1.0) });
        let (start, end) = (&samples[..2000], &samples[36_000..]);
        assert!(strength(start, hertz(93)) < 0.1 && strength(end, hertz(93)) > 0.9);
    }

    #[test]
    fn the_fast_sine_is_within_80_db_of_the_true_one() {
        for cycles in (-3000..3000).map(|thousandths| thousandths as f32 / 1000.0) {
            assert!((super::sine(cycles) - (cycles * std::f32::consts::TAU).sin()).abs() < 1e-4, "{cycles}");
        }
    }
}
