//! Turns the score into notes: who plays what, at each level and in danger.

use super::score::{BARS_IN_SECTION, Bar, Chord, Lead, RunningOrder};
use crate::synth::instruments::*;
use crate::synth::pitch::pitch;
use crate::synth::{Instrument, Play, note};

/// Semiquavers.
pub const STEPS_IN_BAR: usize = 16;

/// A bar's rhythm, a sign a step. A digit is a stroke of that many ninths, and `-` holds it.
type Rhythm = &'static [u8; STEPS_IN_BAR];

/// A part that plays each rhythm from its level on, until the next takes over.
type Part = &'static [(u32, Rhythm)];

const BASS_PART: Part = &[
    (1, b"9---------6----."),
    (4, b"9----.7--.6-7--."),
    (8, b"9-.7-.8-.6-.8-7."),
    (13, b"9-67-69-6-78-676"),
];
const HARP_PART: Part = &[(1, b"8.5.6.7.5.6.7.5."), (7, b"8457458457457465")];
const KEYS_PART: Part = &[(6, b"......7-....5--."), (14, b"7-.6-.7-..6-.6-.")];
const DRUMS: [(Instrument, u8, f32, f32, Part); 6] = [
    (
        SHAKER,
        pitch("A7"),
        0.085,
        0.35,
        &[(2, b"..7...7...7...74"), (5, b"4.8.4.834.8.4.84"), (10, b"5394539453945395")],
    ),
    (
        KICK,
        pitch("A1"),
        0.3,
        0.0,
        &[(3, b"8.........6....."), (8, b"9.....6...8....."), (12, b"9...8...9...8...")],
    ),
    (TICK, pitch("D5"), 0.17, -0.25, &[(5, b"....8.......8..."), (9, b"...5...4..5....5")]),
    (SNARE, pitch("G3"), 0.17, 0.0, &[(9, b"....8.......8..."), (15, b"....9..3.3..9..4")]),
    (ANVIL, pitch("A5"), 0.045, -0.5, &[(16, b"..7.......5...7.")]),
    (COIN, pitch("D7"), 0.04, 0.55, &[(19, b".5.7.5.7.5.7.577")]),
];
const STRINGS_LEVEL: u32 = 11;
const FILLS_LEVEL: u32 = 9;
const OCTAVES_LEVEL: u32 = 17;

/// The drums that go on through a section with no tune.
const LIGHT_DRUMS: usize = 1;

/// One semiquaver of a piece.
pub struct Semiquaver {
    bar: &'static Bar,
    lead: Lead,
    section: usize,
    bar_in_section: usize,
    in_bar: usize,
    seconds: f32,
}

impl Semiquaver {
    /// The step `count` from the start, at a tempo where one lasts `seconds`.
    pub fn of(form: RunningOrder, count: usize, seconds: f32) -> Self {
        let bars = count / STEPS_IN_BAR;
        let (section, bar_in_section) = (bars / BARS_IN_SECTION, bars % BARS_IN_SECTION);
        let (music, lead) = form[section % form.len()];
        Self {
            bar: &music[bar_in_section],
            lead,
            section,
            bar_in_section,
            in_bar: count % STEPS_IN_BAR,
            seconds,
        }
    }

    pub fn play_menu(&self, play: Play<'_>) {
        self.pad(play);
        self.tune(0.85, play);
        if let Some((force, length)) = self.stroke(b"9--------------.") {
            play(note(BASS, self.chord().bass, 0.13 * force).lasting(length));
        }
        if let Some((force, _)) = self.stroke(b"8.5.6.7...5.6...") {
            let (pitch, pan) = self.broken_chord(self.in_bar / 2);
            play(note(KEYS, pitch, 0.075 * force).lasting(5.0 * self.seconds).panned(pan));
        }
    }

    pub fn play_game(&self, level: u32, danger: f32, play: Play<'_>) {
        self.pad(play);
        self.tune(1.0 - 0.4 * danger, play);
        self.accompaniment(level, play);
        self.drums(level, play);
        if level >= OCTAVES_LEVEL
            && let Some((pitch, _)) = self.tune_note()
        {
            play(note(GLASS, pitch + 12, 0.05).panned(0.3));
        }
        if danger > 0.02 {
            self.tension(danger, play);
        }
    }

    pub fn play_paused(&self, play: Play<'_>) {
        self.pad(play);
        self.accompaniment(1, play);
    }

    fn pad(&self, play: Play<'_>) {
        if self.in_bar == 0 {
            for pitch in self.chord().voices {
                play(note(PAD, pitch, 0.065).lasting(self.bar_seconds()));
            }
        }
    }

    fn tune(&self, force: f32, play: Play<'_>) {
        let Some((pitch, length)) = self.tune_note() else { return };
        let force = if self.in_bar.is_multiple_of(4) { force } else { 0.87 * force };
        let lead = match self.lead {
            Lead::Bell => note(BELL, pitch, 0.13 * force).lasting(length + 0.2),
            Lead::Horn => note(HORN, pitch - 12, 0.19 * force).lasting(length * 0.85),
            _ => note(KEYS, pitch, 0.125 * force).lasting(length),
        };
        play(lead);
        // An echo a dotted quaver later, from the side.
        let echo = note(lead.instrument, lead.pitch, lead.gain * 0.22).lasting(2.0 * self.seconds);
        play(echo.after(3.0 * self.seconds).panned(if self.bar_in_section.is_multiple_of(2) {
            -0.6
        } else {
            0.6
        }));
    }

    fn accompaniment(&self, level: u32, play: Play<'_>) {
        let chord = self.chord();
        if let Some((force, length)) = self.part_stroke(BASS_PART, level) {
            let leap = if level >= 8 && matches!(self.in_bar, 6 | 14) { 12 } else { 0 };
            play(note(BASS, chord.bass + leap, 0.17 * force).lasting(length * 0.9));
        }
        if let Some((force, _)) = self.part_stroke(HARP_PART, level) {
            let (pitch, pan) =
                self.broken_chord(if level < HARP_PART[1].0 { self.in_bar / 2 } else { self.in_bar });
            play(note(HARP, pitch + 12, 0.085 * force).lasting(3.0 * self.seconds).panned(pan));
        }
        if let Some((force, length)) = self.part_stroke(KEYS_PART, level) {
            for pitch in &chord.voices[1..] {
                play(note(KEYS, *pitch, 0.055 * force).lasting(length * 0.6).panned(-0.3));
            }
        }
        if level >= STRINGS_LEVEL && self.in_bar.is_multiple_of(8) {
            let pitch = chord.voices[if self.in_bar == 0 { 2 } else { 1 }] + 24;
            play(note(STRINGS, pitch, 0.04).lasting(self.bar_seconds() / 2.0));
        }
    }

    fn drums(&self, level: u32, play: Play<'_>) {
        let playing =
            if self.lead == Lead::Tacet && self.bar_in_section < 4 { LIGHT_DRUMS } else { DRUMS.len() };
        for &(instrument, pitch, gain, pan, part) in &DRUMS[..playing] {
            if let Some((force, _)) = self.part_stroke(part, level) {
                play(note(instrument, pitch, gain * force).panned(pan));
            }
        }
        if level < FILLS_LEVEL {
            return;
        }
        if (self.bar_in_section, self.in_bar) == (0, 0) {
            play(note(CYMBAL, pitch("A7"), 0.06));
        }
        if self.bar_in_section == BARS_IN_SECTION - 1
            && let Some((force, _)) = self.stroke(b"........5.56.789")
        {
            let drum = if self.in_bar < 12 { pitch("D3") } else { pitch("A2") };
            play(note(THUD, drum, 0.17 * force).panned(1.15 - 0.1 * self.in_bar as f32));
        }
    }

    /// A heartbeat, then a driving pulse, and last a semitone that grinds high above.
    fn tension(&self, danger: f32, play: Play<'_>) {
        if let Some((force, _)) = self.stroke(b"96......96......") {
            play(note(THUD, pitch("A1"), 0.26 * force * danger.sqrt()));
        }
        if let Some((force, _)) = self.stroke(b"9559559559559575") {
            let side = if self.in_bar.is_multiple_of(2) { -0.3 } else { 0.3 };
            play(note(PULSE, self.chord().bass + 24, 0.22 * force * danger).panned(side));
        }
        if danger > 0.5 && self.in_bar.is_multiple_of(8) {
            for pitch in [pitch("A5"), pitch("Bb5")] {
                play(note(STRINGS, pitch, 0.14 * (danger - 0.5)).lasting(5.0 * self.seconds));
            }
        }
    }

    fn chord(&self) -> Chord {
        self.bar.0
    }

    fn bar_seconds(&self) -> f32 {
        STEPS_IN_BAR as f32 * self.seconds
    }

    /// The pitch and seconds of the tune's note that starts here.
    fn tune_note(&self) -> Option<(u8, f32)> {
        let sounds = self.lead != Lead::Tacet && self.in_bar.is_multiple_of(2);
        let (pitch, quavers) = self.bar.tune_at(self.in_bar / 2).filter(|_| sounds)?;
        Some((pitch, 2.0 * quavers as f32 * self.seconds))
    }

    /// The pitch and pan of an arpeggio's note. Its shape changes with the section.
    fn broken_chord(&self, index: usize) -> (u8, f32) {
        const SHAPES: [[u8; 8]; 3] =
            [[0, 1, 2, 3, 1, 2, 3, 2], [0, 2, 1, 3, 0, 2, 3, 1], [3, 1, 0, 2, 1, 0, 2, 1]];
        let voice = SHAPES[self.section % SHAPES.len()][index % 8];
        (self.chord().voices[usize::from(voice)], 0.3 * f32::from(voice) - 0.45)
    }

    /// The force and seconds of the rhythm's stroke that starts here.
    fn stroke(&self, rhythm: Rhythm) -> Option<(f32, f32)> {
        let ninths = char::from(rhythm[self.in_bar]).to_digit(10)?;
        let held = rhythm[self.in_bar + 1..].iter().take_while(|sign| **sign == b'-').count();
        Some((ninths as f32 / 9.0, (1 + held) as f32 * self.seconds))
    }

    fn part_stroke(&self, part: Part, level: u32) -> Option<(f32, f32)> {
        self.stroke(part.iter().rfind(|(from, _)| level >= *from)?.1)
    }
}
