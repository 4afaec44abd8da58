//! The strengths of a tone's harmonics, which tell a string from a reed or a voice.

use std::f32::consts::PI;

/// No tone has more.
pub const HARMONICS: usize = 32;

/// A resonance of a body or a throat: its centre and half-width in hertz, and how much it adds.
pub type Formant = (f32, f32, f32);

#[derive(Clone, Copy, Debug)]
pub struct Spectrum {
    slope: f32,
    cutoff: f32,
    evens: f32,
    pluck: Option<f32>,
    damping: f32,
    bloom: f32,
    formants: &'static [Formant],
}

/// Harmonics that fall as their number to the power of `slope`, and steeply above `cutoff` hertz.
pub const fn spectrum(slope: f32, cutoff: f32) -> Spectrum {
    Spectrum { slope, cutoff, evens: 1.0, pluck: None, damping: 0.0, bloom: 0.0, formants: &[] }
}

impl Spectrum {
    /// Weakens the even harmonics, as a stopped pipe does.
    pub const fn hollow(self, evens: f32) -> Self {
        Self { evens, ..self }
    }

    /// A string plucked at this fraction of its length, which silences the harmonics with a node there.
    /// Each kilohertz above the fundamental dies faster by `damping` a second.
    pub const fn plucked(self, position: f32, damping: f32) -> Self {
        Self { pluck: Some(position), damping, ..self }
    }

    /// This share of the cutoff follows the envelope, so that louder is brighter, as with brass or a bow.
    pub const fn blooming(self, bloom: f32) -> Self {
        Self { bloom, ..self }
    }

    /// They stay where they are whatever the pitch, so vibrato moves the harmonics across them.
    pub const fn formants(self, formants: &'static [Formant]) -> Self {
        Self { formants, ..self }
    }

    /// What the string or reed itself gives, which is the same for the whole of a note.
    pub fn source(&self) -> [f32; HARMONICS] {
        std::array::from_fn(|index| {
            let number = (index + 1) as f32;
            let comb = self.pluck.map_or(1.0, |position| (PI * position * number).sin());
            let evens = if index % 2 == 1 { self.evens } else { 1.0 };
            comb * evens * number.powf(-self.slope)
        })
    }

    /// The strengths now. Before damping they have the power of one sine, so all pitches are equally loud.
    pub fn levels(&self, source: &[f32; HARMONICS], hertz: f32, age: f32, envelope: f32) -> [f32; HARMONICS] {
        let cutoff = self.cutoff * (1.0 - self.bloom * (1.0 - envelope));
        let frequencies: [f32; HARMONICS] = std::array::from_fn(|index| hertz * (index + 1) as f32);
        let mut levels = [1.0; HARMONICS];
        for &(centre, width, boost) in self.formants {
            for (level, frequency) in levels.iter_mut().zip(&frequencies) {
                let distance = (frequency - centre) / width;
                *level += boost / (1.0 + distance * distance);
            }
        }
        for ((level, source), frequency) in levels.iter_mut().zip(source).zip(&frequencies) {
            let square = (frequency / cutoff) * (frequency / cutoff);
            *level *= source / (1.0 + square * square);
        }
        let mut scale = levels.iter().map(|level| level * level).sum::<f32>().sqrt().recip();
        let loss = (-age * self.damping * hertz / 1000.0).exp();
        for level in &mut levels {
            *level *= scale;
            // Denormal numbers are slow.
            scale = if scale > 1e-6 { scale * loss } else { 0.0 };
        }
        levels
    }
}
