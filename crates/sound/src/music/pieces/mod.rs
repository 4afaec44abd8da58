//! The pieces, one to a scene. Each file has its chords, tunes, instruments, parts and forms.

mod city;
mod hall;
mod lighthouse;
mod orrery;
mod pavilion;
mod pyramid;
mod temple;
mod vault;

use super::part::{Bars, Length, Part, doubling, lead, part};
use super::score::{Bar, Chord, Form, Passage, Score, Section, chord};
use crate::synth::partial::{noise, sine, tone};
use crate::synth::spectrum::{Spectrum, spectrum};
use crate::synth::{Instrument, Key};

/// The first is the default.
pub const SCORES: [&Score; 8] = [
    &vault::SCORE,
    &pyramid::SCORE,
    &lighthouse::SCORE,
    &pavilion::SCORE,
    &temple::SCORE,
    &hall::SCORE,
    &city::SCORE,
    &orrery::SCORE,
];
