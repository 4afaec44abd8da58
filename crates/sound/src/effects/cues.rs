//! The sounds of menus, warnings and endings.

use super::figure;
use crate::Cue;
use crate::synth::Play;
use crate::synth::instruments::*;

pub fn compose(cue: Cue, play: Play<'_>) {
    match cue {
        Cue::MenuMove => figure(BLIP, "A5", 0.16).play(play),
        Cue::MenuConfirm => figure(CHIME, "A5 D6", 0.16).every(0.06).play(play),
        Cue::MenuBack => figure(CHIME, "A5 D5", 0.13).every(0.06).play(play),
        Cue::MenuAdjust => figure(TICK, "D6", 0.22).play(play),
        Cue::Countdown => {
            figure(GLASS, "A4 A5", 0.15).held(0.15).play(play);
            figure(KNOCK, "A3", 0.16).play(play);
        }
        Cue::Go => {
            figure(BELL, "D5 A5 D6", 0.14).held(0.5).play(play);
            figure(THUD, "D2", 0.3).play(play);
        }
        Cue::Pause => figure(KEYS, "D5 A4 D4", 0.13).every(0.06).held(0.08).play(play),
        Cue::Danger => {
            figure(THUD, "A1 A1", 0.26).every(0.24).play(play);
            figure(HORN, "A3 Bb3", 0.24).held(0.1).play(play);
            figure(HORN, "A3 Bb3", 0.24).from(0.24).held(0.25).play(play);
        }
        Cue::ClockTick => {
            figure(TICK, "A6", 0.3).play(play);
            figure(KNOCK, "A4", 0.22).play(play);
        }
        Cue::Record => {
            figure(BELL, "C5 F5 A5 C6 A5 C6 F6", 0.15).every(0.11).play(play);
            figure(STRINGS, "F3 C4 A4 F5", 0.11).from(0.44).held(1.1).play(play);
            figure(COIN, "F6 A6 G6 C7 A6 D7 F7", 0.08).from(0.7).every(0.08).play(play);
        }
        Cue::LessonDone => {
            figure(GLASS, "F5 A5 C6 F6", 0.15).every(0.09).play(play);
            figure(KEYS, "F3 C4 A4", 0.1).from(0.27).held(0.5).play(play);
        }
        Cue::Refused => figure(PULSE, "Bb2 A2", 0.26).every(0.1).play(play),
        Cue::Fault => {
            figure(PULSE, "Bb3", 0.24).play(play);
            figure(KNOCK, "Bb2", 0.2).play(play);
        }
        Cue::Screenshot => {
            figure(TICK, "D7 A6", 0.17).every(0.07).play(play);
            figure(SWISH_DOWN, "A7", 0.07).play(play);
        }
    }
}

pub fn time_up(play: Play<'_>) {
    figure(BELL, "A5 A5 D6", 0.2).every(0.2).play(play);
    figure(GONG, "D3", 0.3).from(0.4).play(play);
    figure(STRINGS, "D4 A4 E5", 0.09).from(0.4).held(0.9).play(play);
}

/// The vault's door shuts, and a phrase falls to the tonic.
pub fn loss(play: Play<'_>) {
    figure(STONE, "D3", 0.4).play(play);
    figure(GONG, "D2", 0.4).play(play);
    figure(KEYS, "A4 F4 E4", 0.19).from(0.25).every(0.27).held(0.25).play(play);
    figure(KEYS, "D3 A3 D4", 0.13).from(1.1).held(1.0).play(play);
}
