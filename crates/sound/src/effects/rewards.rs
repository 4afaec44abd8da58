//! The sounds of scoring. Effects are written in D minor; the great rewards turn to F major.

use bullion_engine::{Look, timing};

use super::{figure, seconds};
use crate::synth::instruments::*;
use crate::synth::pitch::pentatonic;
use crate::synth::{Play, note};

const STRIKE: f32 = seconds(timing::STRIKE);

pub fn fuse(look: Look, play: Play<'_>) {
    match look {
        Look::Gold => gold(play),
        Look::Glaze => {
            melt("D3", 0.11, play);
            figure(HARP, "D5 F5 A5", 0.13).every(0.16).play(play);
            figure(KNOCK, "D4", 0.3).from(STRIKE).play(play);
            figure(GLASS, "D5 A5 F6", 0.17).from(STRIKE).every(0.03).play(play);
        }
        Look::Layers => {
            melt("C3", 0.11, play);
            figure(HARP, "C5 D5 G5", 0.13).every(0.16).play(play);
            figure(KNOCK, "C4", 0.3).from(STRIKE).play(play);
            figure(KEYS, "C4 G4 C5 D5 G5", 0.13).from(STRIKE).every(0.055).held(0.5).play(play);
        }
        _ => silver(play),
    }
}

/// The swell stops just short of the strike, and the gap makes the blow.
fn melt(name: &'static str, gain: f32, play: Play<'_>) {
    figure(MELT, name, gain).held(STRIKE - 0.07).play(play);
}

/// A run up the dominant, then the hammer, and a wide major ninth that blooms and glitters.
fn gold(play: Play<'_>) {
    melt("C3", 0.2, play);
    figure(HARP, "C4 G4 C5 D5 F5 G5 A5 C6 D6", 0.16).every(0.062).play(play);
    figure(ANVIL, "F5", 0.34).from(STRIKE).play(play);
    figure(BOOM, "F2", 0.36).from(STRIKE).play(play);
    figure(CYMBAL, "A7", 0.08).from(STRIKE).play(play);
    figure(HORN, "F3 C4 F4 A4 C5", 0.14).from(STRIKE).held(0.9).play(play);
    figure(BELL, "F5 A5 C6 G6", 0.15).from(STRIKE).every(0.03).play(play);
    figure(BELL, "A5 C6 F6", 0.17).from(STRIKE + 0.26).every(0.13).play(play);
    figure(CHIME, "C7 F7 A6 G7 D7 A7 F7 C8", 0.05).from(STRIKE + 0.2).every(0.095).play(play);
}

/// The same gesture, smaller, on bare fifths.
fn silver(play: Play<'_>) {
    melt("A2", 0.14, play);
    figure(HARP, "A4 C5 D5 G5 A5", 0.13).every(0.11).play(play);
    figure(ANVIL, "A5", 0.27).from(STRIKE).play(play);
    figure(THUD, "D2", 0.26).from(STRIKE).play(play);
    figure(GLASS, "D5 A5 D6 A6", 0.16).from(STRIKE).every(0.045).play(play);
}

/// More rows make a longer and heavier run, and each clear in a row starts a step higher. It lies above
/// the music's tune, so that neither hides the other.
pub fn clear(rows: u8, run: u8, play: Play<'_>) {
    let weight = f32::from(rows);
    figure(SWISH_UP, "A7", 0.1 + 0.02 * weight).play(play);
    for step in 0..=rows {
        let (pitch, place) = (pentatonic(7 + run + step * 3 / 2), f32::from(step));
        let ring = note(GLASS, pitch, 0.15).lasting(0.15 * weight);
        play(ring.after(0.045 * place).panned(0.7 * place / weight - 0.35));
    }
    if rows >= 2 {
        figure(KEYS, "D4 A4", 0.03 * weight).held(0.1 * weight).play(play);
    }
    if rows >= 4 {
        figure(BOOM, "D2", 0.3).play(play);
        figure(CYMBAL, "A7", 0.07).play(play);
        figure(HORN, "D3 A3 F4 C5", 0.09).held(0.35).play(play);
    }
}

pub fn flourish(play: Play<'_>) {
    figure(ANVIL, "D6", 0.12).play(play);
    figure(CHIME, "A6 C7 D7", 0.09).from(0.16).every(0.06).play(play);
}

pub fn coins(count: u8, gold: bool, play: Play<'_>) {
    /// An uneven climb, so that they sound tossed.
    const SCATTER: [u8; 5] = [0, 2, 1, 3, 1];
    let [first, last] = timing::COINS_ARRIVE.map(seconds);
    let (lowest, gain) = if gold { (11, 0.17) } else { (13, 0.11) };
    for (index, scatter) in (0..count).zip(SCATTER.into_iter().cycle()) {
        let progress = f32::from(index) / f32::from(count - 1);
        let coin = note(COIN, pentatonic(lowest + scatter + index / 4), gain);
        play(coin.after(first + (last - first) * progress.powf(1.2)).panned(0.2 * f32::from(scatter) - 0.3));
    }
    if gold {
        figure(BELL, "C6 F6", 0.09).from(last).play(play);
    }
}

pub fn empty_board(play: Play<'_>) {
    figure(STRINGS, "F3 C4 G4 A4 C5", 0.09).held(1.0).play(play);
    figure(GLASS, "F5 G5 A5 C6 D6 F6 G6 A6 C7", 0.12).from(0.15).every(0.06).play(play);
    figure(BELL, "F5 C6 F6", 0.15).from(0.75).play(play);
}

pub fn level_up(play: Play<'_>) {
    figure(CHIME, "A5 C6", 0.12).every(0.11).play(play);
    figure(HORN, "A4 C5", 0.26).every(0.11).held(0.06).play(play);
    figure(HORN, "F4 C5 F5", 0.21).from(0.22).held(0.35).play(play);
    figure(BELL, "F6", 0.14).from(0.22).play(play);
}

/// A full cadence: B flat, C, F.
pub fn goal(play: Play<'_>) {
    const HOME: f32 = 0.56;
    figure(THUD, "Bb1 C2", 0.24).every(HOME / 2.0).play(play);
    figure(HORN, "Bb2 F4 Bb4 D5", 0.17).held(0.16).play(play);
    figure(HORN, "C3 G4 C5 E5", 0.17).from(HOME / 2.0).held(0.16).play(play);
    figure(HORN, "F3 C4 A4 C5 F5", 0.18).from(HOME).held(1.1).play(play);
    figure(BOOM, "F2", 0.28).from(HOME).play(play);
    figure(CYMBAL, "A7", 0.08).from(HOME).play(play);
    figure(BELL, "F5 A5 C6 F6", 0.09).from(HOME).every(0.09).play(play);
}
