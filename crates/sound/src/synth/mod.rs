//! A polyphonic synthesiser that never allocates once it is made.

mod filter;
pub mod instruments;
mod key;
pub mod partial;
pub mod pitch;
pub mod spectrum;
mod voice;

use std::collections::VecDeque;

use kira::Frame;

pub use filter::Filter;
pub use key::Key;
use partial::Partial;
use voice::Voice;

/// Envelopes, bends and the music's clock move once in this many frames.
pub const BLOCK: usize = 64;

/// The partials that sound together for one note.
pub type Instrument = &'static [Partial];

/// One note to play. Times are in seconds.
#[derive(Clone, Copy, Debug)]
pub struct Note {
    pub instrument: Instrument,
    /// In MIDI numbers: 69 is 440 Hz.
    pub pitch: u8,
    pub gain: f32,
    pub delay: f32,
    /// How long until it is released.
    pub length: f32,
    /// From -1, left, to 1.
    pub pan: f32,
    /// It starts this many semitones from its pitch, and slides there.
    pub slide: f32,
}

/// A note that starts now, in the centre, and is left to ring.
pub fn note(instrument: Instrument, pitch: u8, gain: f32) -> Note {
    Note { instrument, pitch, gain, delay: 0.0, length: f32::INFINITY, pan: 0.0, slide: 0.0 }
}

impl Note {
    pub fn after(self, seconds: f32) -> Self {
        Self { delay: self.delay + seconds, ..self }
    }

    pub fn lasting(self, length: f32) -> Self {
        Self { length, ..self }
    }

    pub fn panned(self, by: f32) -> Self {
        Self { pan: self.pan + by, ..self }
    }
}

/// Whatever takes notes.
pub type Play<'a> = &'a mut dyn FnMut(Note);

pub struct Synth {
    /// Oldest first.
    voices: VecDeque<Voice>,
    voice_limit: usize,
    seed: u32,
}

impl Synth {
    pub fn new(voice_limit: usize) -> Self {
        Self { voices: VecDeque::with_capacity(voice_limit), voice_limit, seed: 1 }
    }

    /// A new note always sounds: if every voice is busy, the oldest give way.
    pub fn play(&mut self, note: Note) {
        for partial in note.instrument {
            if self.voices.len() == self.voice_limit {
                self.voices.pop_front();
            }
            self.seed = self.seed.wrapping_add(0x9e37_79b9);
            self.voices.push_back(Voice::new(partial, &note, self.seed));
        }
    }

    #[cfg(test)]
    pub fn is_full(&self) -> bool {
        self.voices.len() == self.voice_limit
    }

    pub fn stop(&mut self) {
        self.voices.clear();
    }

    /// Adds at most [`BLOCK`] frames, each `dt` seconds long, to `out`.
    pub fn add_block(&mut self, out: &mut [Frame], dt: f32) {
        self.voices.retain_mut(|voice| voice.add_block(out, dt));
    }
}
