//! When things follow their events, for the picture and the sound to keep in step. It is no part of this
//! crate's public interface.

use crate::Millis;

/// How long a new block takes to cool.
pub const COOLING: Millis = 1000;
/// When its hallmark is struck.
pub const STRIKE: Millis = 680;
/// When the first and the last coin of a clear reach the score.
pub const COINS_ARRIVE: [Millis; 2] = [450, 1150];
/// How long before its end a mode's clock turns red, and ticks.
pub const LAST_SECONDS: Millis = 10_000;
