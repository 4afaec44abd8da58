//! The description of one oscillator and its envelope, from which instruments are built.

use super::spectrum::Spectrum;

#[derive(Clone, Copy, Debug)]
pub enum Wave {
    Sine,
    /// A sine whose phase another bends, at `ratio` times its frequency, by up to `depth` cycles. The
    /// depth follows the envelope, so the note mellows as it fades.
    Modulated {
        ratio: f32,
        depth: f32,
    },
    /// A sawtooth whose low-pass filter opens with the envelope, by up to this many harmonics.
    Saw {
        harmonics: f32,
    },
    /// Noise in a band around the pitch; more resonance is a narrower band.
    Noise {
        resonance: f32,
    },
    /// A sum of harmonics, each with a strength of its own.
    Harmonics(Spectrum),
}

/// Times are in seconds; all but `attack` are the time to fall to 1/e.
#[derive(Clone, Copy, Debug)]
pub struct Partial {
    pub wave: Wave,
    /// Its frequency over the note's.
    pub ratio: f32,
    pub gain: f32,
    pub pan: f32,
    pub attack: f32,
    decay: f32,
    release: f32,
    bend: f32,
    bend_time: f32,
    vibrato: f32,
}

pub const fn sine(ratio: f32, gain: f32, decay: f32) -> Partial {
    Partial {
        wave: Wave::Sine,
        ratio,
        gain,
        pan: 0.0,
        attack: 0.001,
        decay,
        release: 0.1,
        bend: 0.0,
        bend_time: 1.0,
        vibrato: 0.0,
    }
}

pub const fn saw(ratio: f32, gain: f32, decay: f32, harmonics: f32) -> Partial {
    Partial { wave: Wave::Saw { harmonics }, ..sine(ratio, gain, decay) }
}

pub const fn noise(ratio: f32, gain: f32, decay: f32, resonance: f32) -> Partial {
    Partial { wave: Wave::Noise { resonance }, ..sine(ratio, gain, decay) }
}

pub const fn tone(ratio: f32, gain: f32, decay: f32, spectrum: Spectrum) -> Partial {
    Partial { wave: Wave::Harmonics(spectrum), ..sine(ratio, gain, decay) }
}

impl Partial {
    pub const fn modulated(self, ratio: f32, depth: f32) -> Self {
        Self { wave: Wave::Modulated { ratio, depth }, ..self }
    }

    pub const fn attack(self, attack: f32) -> Self {
        Self { attack, ..self }
    }

    pub const fn release(self, release: f32) -> Self {
        Self { release, ..self }
    }

    pub const fn pan(self, pan: f32) -> Self {
        Self { pan, ..self }
    }

    /// Starts this many semitones from the pitch, and slides to it.
    pub const fn bend(self, semitones: f32, bend_time: f32) -> Self {
        Self { bend: semitones / 12.0, bend_time, ..self }
    }

    /// Wavers this many semitones each way.
    pub const fn vibrato(self, semitones: f32) -> Self {
        Self { vibrato: semitones / 12.0, ..self }
    }

    /// From 0 to 1, for a note that is released after `length`.
    pub fn envelope(&self, age: f32, length: f32) -> f32 {
        let rise = (age / self.attack).min(1.0);
        let fall = (age - self.attack).max(0.0) / self.decay + (age - length).max(0.0) / self.release;
        rise * rise * (3.0 - 2.0 * rise) * (-fall).exp()
    }

    /// How far the bend moves the pitch, in octaves.
    pub fn bend_at(&self, age: f32) -> f32 {
        if self.bend == 0.0 { 0.0 } else { self.bend * (-age / self.bend_time).exp() }
    }

    /// The depth of the vibrato, in octaves. A player lets a note settle before it wavers.
    pub fn vibrato_at(&self, age: f32) -> f32 {
        self.vibrato * (2.5 * (age - 0.12)).clamp(0.0, 1.0)
    }
}
