//! The instruments of the effects and the vault, which other pieces borrow.
//!
//! A partial's first three figures are its frequency ratio, its gain and its decay.

use super::Instrument;
use super::partial::{noise, saw, sine};

// Struck metal.

/// Warm and long. The fundamental is doubled a little sharp, so that it shimmers.
pub const BELL: Instrument = &[
    sine(1.0, 0.6, 0.6).pan(-0.2),
    sine(1.003, 0.22, 0.55).pan(0.3),
    sine(2.0, 0.28, 0.4),
    sine(3.0, 0.13, 0.22),
    sine(5.4, 0.08, 0.07),
];

/// Cool and pure.
pub const GLASS: Instrument = &[sine(1.0, 0.8, 0.42), sine(4.0, 0.16, 0.1), sine(9.2, 0.04, 0.025)];

/// A short, bright note for fast runs.
pub const CHIME: Instrument = &[sine(1.0, 0.8, 0.13), sine(3.0, 0.18, 0.05)];

/// The modes of a free metal bar, and the hammer's click.
pub const ANVIL: Instrument = &[
    sine(1.0, 0.5, 0.3),
    sine(2.756, 0.4, 0.16).pan(-0.3),
    sine(5.404, 0.28, 0.09).pan(0.3),
    sine(8.933, 0.15, 0.04),
    noise(5.0, 1.3, 0.01, 0.7),
];

/// The modes of a small disc.
pub const COIN: Instrument =
    &[sine(1.0, 0.6, 0.09), sine(1.73, 0.25, 0.05), sine(2.33, 0.3, 0.06), sine(3.91, 0.14, 0.02)];

pub const GONG: Instrument = &[
    sine(1.0, 0.5, 0.6),
    sine(2.0, 0.35, 0.6).modulated(1.41, 0.22).pan(-0.3),
    sine(3.01, 0.22, 0.7).modulated(1.19, 0.18).pan(0.3),
    noise(6.0, 0.8, 0.03, 0.8),
];

// Knocks and air.

pub const TICK: Instrument = &[sine(1.0, 0.7, 0.012), sine(2.756, 0.2, 0.005), noise(4.0, 0.5, 0.003, 1.0)];

pub const BLIP: Instrument = &[sine(1.0, 0.8, 0.03).bend(-4.0, 0.008), sine(2.0, 0.2, 0.015)];

/// A slab set down.
pub const KNOCK: Instrument = &[
    sine(1.0, 0.7, 0.035).bend(5.0, 0.008),
    sine(2.756, 0.35, 0.02),
    sine(5.404, 0.16, 0.014),
    noise(9.0, 0.8, 0.006, 0.9),
];

/// Weight. The upper partials carry it on small speakers.
pub const THUD: Instrument = &[
    sine(1.0, 0.8, 0.075).bend(16.0, 0.016),
    sine(2.0, 0.3, 0.04).bend(12.0, 0.016),
    noise(12.0, 0.9, 0.012, 0.7),
];

pub const BOOM: Instrument = &[sine(1.0, 0.8, 0.24).bend(12.0, 0.025), sine(2.0, 0.3, 0.16).bend(7.0, 0.025)];

pub const STONE: Instrument =
    &[noise(1.0, 5.0, 0.06, 1.6), noise(4.3, 1.6, 0.03, 1.2), sine(0.5, 0.4, 0.05).bend(7.0, 0.02)];

pub const SWISH_UP: Instrument = &[noise(1.0, 1.6, 0.05, 1.8).attack(0.02).bend(-24.0, 0.04)];

pub const SWISH_DOWN: Instrument = &[noise(1.0, 1.6, 0.04, 1.4).attack(0.004).bend(24.0, 0.03)];

pub const SQUELCH: Instrument =
    &[saw(1.0, 0.7, 0.07, 7.0).attack(0.005).bend(12.0, 0.05), noise(4.0, 2.0, 0.07, 5.0).bend(18.0, 0.06)];

/// Metal running together: it rises and swells until it is released.
pub const MELT: Instrument = &[
    noise(16.0, 1.0, 9.0, 2.5).attack(0.6).bend(-40.0, 0.35).release(0.02).pan(-0.5),
    noise(24.0, 0.7, 9.0, 2.5).attack(0.6).bend(-40.0, 0.35).release(0.02).pan(0.5),
    saw(1.0, 0.3, 9.0, 5.0).attack(0.5).bend(-12.0, 0.15).release(0.02),
];

// The band.

pub const PAD: Instrument = &[
    saw(0.997, 0.5, 9.0, 3.0).attack(0.6).release(0.35).pan(-0.7),
    saw(1.003, 0.5, 9.0, 3.0).attack(0.8).release(0.35).pan(0.7),
];

pub const STRINGS: Instrument = &[
    saw(0.9975, 0.5, 6.0, 5.0).attack(0.22).release(0.2).pan(-0.4),
    saw(1.0025, 0.5, 6.0, 5.0).attack(0.26).release(0.2).pan(0.4),
];

pub const HORN: Instrument = &[
    saw(0.9985, 0.42, 1.4, 4.0).attack(0.04).release(0.14).bend(-0.4, 0.03).pan(-0.25),
    saw(1.0015, 0.3, 1.4, 3.0).attack(0.06).release(0.14).pan(0.25),
    sine(1.0, 0.25, 1.4).attack(0.03).release(0.14),
];

/// An electric piano.
pub const KEYS: Instrument =
    &[sine(1.0, 0.85, 0.9).modulated(1.0, 0.24).attack(0.003).release(0.16), sine(7.0, 0.05, 0.04)];

pub const HARP: Instrument = &[saw(1.0, 0.6, 0.17, 7.0).attack(0.002), sine(1.0, 0.3, 0.3).attack(0.002)];

pub const BASS: Instrument = &[
    sine(1.0, 0.7, 1.6).modulated(1.0, 0.1).attack(0.008).release(0.05),
    saw(2.0, 0.28, 0.45, 4.0).attack(0.006).release(0.05),
];

pub const PULSE: Instrument = &[saw(1.0, 1.0, 0.08, 12.0).attack(0.003)];

pub const KICK: Instrument = &[sine(1.0, 1.0, 0.09).bend(22.0, 0.018), noise(40.0, 0.3, 0.004, 0.8)];

pub const SNARE: Instrument = &[sine(1.0, 0.45, 0.04).bend(5.0, 0.01), noise(14.0, 1.3, 0.06, 0.6)];

pub const SHAKER: Instrument = &[noise(2.0, 1.0, 0.022, 1.6).attack(0.005)];

pub const CYMBAL: Instrument = &[noise(2.0, 0.7, 0.4, 1.5).pan(-0.5), noise(2.7, 0.6, 0.5, 2.0).pan(0.5)];
