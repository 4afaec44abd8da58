//! What a piece is made of: chords, bars, passages and their order.

use super::part::Part;
use crate::synth::Key;
use crate::synth::pitch::pitch;

/// Nothing more is added above this.
pub const TOP_LEVEL: u32 = 20;

pub struct Score {
    /// Its scene's.
    pub name: &'static str,
    pub key: Key,
    /// The steps in each beat of a bar. A step is a semiquaver.
    pub beats: &'static [usize],
    /// Crotchets a minute, at the first level and the top one.
    pub tempo: [f32; 2],
    /// What makes it as loud as the other pieces, at the first level and the top one.
    pub gain: [f32; 2],
    /// From 0, where the players keep time and force like a machine, to 1.
    pub looseness: f32,
    pub game: Form,
    /// All that plays in a pause, while the game's chords go on.
    pub paused: &'static [Part],
    pub menu: Form,
    pub menu_tempo: f32,
    pub menu_gain: f32,
}

impl Score {
    pub fn steps_in_bar(&self) -> usize {
        self.beats.iter().sum()
    }

    pub fn tempo_at(&self, level: u32, danger: f32) -> f32 {
        at_level(self.tempo, level) * (1.0 + 0.06 * danger)
    }

    pub fn gain_at(&self, level: u32) -> f32 {
        at_level(self.gain, level)
    }
}

fn at_level([first, top]: [f32; 2], level: u32) -> f32 {
    first + (top - first) * (level - 1) as f32 / (TOP_LEVEL - 1) as f32
}

pub struct Form {
    /// They play in order, and then again.
    pub passages: &'static [Passage],
    /// The parts that play in all of them.
    pub band: &'static [Part],
}

impl Form {
    pub fn bars(&self) -> usize {
        self.passages.iter().map(|passage| passage.0.len()).sum()
    }
}

/// A section, and the parts that join the band for it.
pub struct Passage(pub Section, pub &'static [Part]);

pub type Section = &'static [Bar];

/// A chord, the tune and the counter-line. [`super::melody`] says how lines are written.
pub struct Bar(pub Chord, pub &'static str, pub &'static str);

#[derive(Clone, Copy)]
pub struct Chord {
    pub bass: u8,
    /// Four notes near middle C, voiced so that each moves little from chord to chord.
    pub voices: [u8; 4],
}

pub const fn chord(bass: &str, [first, second, third, fourth]: [&str; 4]) -> Chord {
    Chord { bass: pitch(bass), voices: [pitch(first), pitch(second), pitch(third), pitch(fourth)] }
}

impl Chord {
    /// Its note nearest to a fifth above the bass.
    pub fn fifth(self) -> u8 {
        let is_voiced = |pitch: &u8| self.voices.iter().any(|voice| voice % 12 == pitch % 12);
        [7, 8, 6, 9, 5].map(|interval| self.bass + interval).into_iter().find(is_voiced).unwrap_or(self.bass)
    }
}
