//! The compositions: chords, tunes and the order of their sections.

use crate::synth::pitch::pitch;

#[derive(Clone, Copy)]
pub struct Chord {
    pub bass: u8,
    /// Four notes near middle C, voiced so that each moves little from chord to chord.
    pub voices: [u8; 4],
}

const fn chord(bass: &str, [first, second, third, fourth]: [&str; 4]) -> Chord {
    Chord { bass: pitch(bass), voices: [pitch(first), pitch(second), pitch(third), pitch(fourth)] }
}

const D_MINOR_9: Chord = chord("D2", ["F3", "A3", "C4", "E4"]);
const D_MINOR: Chord = chord("D2", ["F3", "A3", "D4", "F4"]);
const D_MINOR_ON_C: Chord = chord("C2", ["F3", "A3", "D4", "F4"]);
const B_FLAT_7: Chord = chord("Bb1", ["F3", "A3", "D4", "F4"]);
const G_MINOR_7: Chord = chord("G1", ["F3", "Bb3", "D4", "F4"]);
const A_MINOR_7: Chord = chord("A1", ["E3", "G3", "C4", "E4"]);
const A_SUSPENDED: Chord = chord("A1", ["E3", "A3", "D4", "E4"]);
const F_ADD_9: Chord = chord("F2", ["F3", "A3", "C4", "G4"]);
const F_ON_A: Chord = chord("A1", ["F3", "A3", "C4", "F4"]);
const C_MAJOR: Chord = chord("C2", ["E3", "G3", "C4", "E4"]);
const C_SUSPENDED: Chord = chord("C2", ["F3", "G3", "C4", "D4"]);

/// A chord and eight quavers of the tune: a pitch starts a note, `-` holds it and `.` rests.
pub struct Bar(pub Chord, pub &'static str);

impl Bar {
    /// The pitch that starts on this quaver, and how many quavers it lasts.
    pub fn tune_at(&self, quaver: usize) -> Option<(u8, usize)> {
        let mut signs = self.1.split_whitespace().skip(quaver);
        let name = signs.next().filter(|sign| !matches!(*sign, "-" | "."))?;
        Some((pitch(name), 1 + signs.take_while(|sign| *sign == "-").count()))
    }
}

pub const BARS_IN_SECTION: usize = 8;

pub type Section = [Bar; BARS_IN_SECTION];

/// Who has the tune in a section.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Lead {
    Keys,
    Bell,
    Horn,
    /// Nobody, and the drums thin out: a rest for the ear.
    Tacet,
}

pub type RunningOrder = &'static [(&'static Section, Lead)];

/// The main theme, which ends on a question.
const CAST: Section = [
    Bar(D_MINOR_9, "D5 - - A4 - - E5 F5"),
    Bar(B_FLAT_7, "D5 - - - - - . ."),
    Bar(F_ADD_9, "C5 - - A4 - - F5 G5"),
    Bar(C_MAJOR, "E5 - - - - - . ."),
    Bar(D_MINOR_9, "D5 - - A4 - - E5 F5"),
    Bar(B_FLAT_7, "A5 - - F5 - - D5 -"),
    Bar(G_MINOR_7, "F5 - - D5 - - Bb4 -"),
    Bar(A_SUSPENDED, "A4 - - - - - . ."),
];

/// Its answer.
const TEMPER: Section = [
    Bar(D_MINOR_9, "D5 - - A4 - - E5 F5"),
    Bar(B_FLAT_7, "D5 - - - . D5 F5 G5"),
    Bar(F_ADD_9, "A5 - - F5 - - C6 A5"),
    Bar(C_MAJOR, "G5 - - - - - E5 -"),
    Bar(G_MINOR_7, "F5 - - D5 - - G5 F5"),
    Bar(A_MINOR_7, "E5 - - C5 - - A4 C5"),
    Bar(B_FLAT_7, "D5 - - F5 - - E5 C5"),
    Bar(D_MINOR, "D5 - - - - - . ."),
];

/// A falling sequence that climbs out into F major.
const GLEAM: Section = [
    Bar(B_FLAT_7, ". F5 F5 G5 A5 - F5 -"),
    Bar(C_MAJOR, "G5 - - E5 - - C5 -"),
    Bar(A_MINOR_7, ". E5 E5 F5 G5 - E5 -"),
    Bar(D_MINOR, "F5 - - D5 - - A4 -"),
    Bar(G_MINOR_7, ". D5 D5 E5 F5 - A5 -"),
    Bar(C_MAJOR, "G5 - - E5 - - G5 -"),
    Bar(F_ADD_9, "A5 - - - C6 - A5 G5"),
    Bar(A_SUSPENDED, "E5 - - - D5 - E5 -"),
];

/// Low calls, with room after each.
const DEEP: Section = [
    Bar(G_MINOR_7, "G4 - Bb4 D5 - - C5 -"),
    Bar(G_MINOR_7, "D5 - - - . . . ."),
    Bar(D_MINOR_9, "F4 - A4 E5 - - D5 -"),
    Bar(D_MINOR_9, "A4 - - - . . . ."),
    Bar(B_FLAT_7, "F4 - Bb4 D5 - - F5 -"),
    Bar(F_ON_A, "G5 - F5 C5 - - A4 -"),
    Bar(G_MINOR_7, "Bb4 - - D5 - - G4 -"),
    Bar(A_SUSPENDED, "A4 - - - - - . ."),
];

/// Long notes over a bass that walks down the scale.
const POUR: Section = [
    Bar(D_MINOR, "A5 - - - - G5 F5 E5"),
    Bar(D_MINOR_ON_C, "F5 - - - D5 - . ."),
    Bar(B_FLAT_7, "F5 - - - - E5 D5 Bb4"),
    Bar(F_ON_A, "C5 - - - A4 - . ."),
    Bar(G_MINOR_7, "Bb4 - D5 - G5 - - F5"),
    Bar(F_ADD_9, "A5 - - - C5 - F5 -"),
    Bar(C_SUSPENDED, "G5 - - - F5 - D5 -"),
    Bar(C_MAJOR, "E5 - - - - - . ."),
];

/// The menu's theme.
const VAULT: Section = [
    Bar(D_MINOR_9, ". . A4 - E5 - - -"),
    Bar(B_FLAT_7, "D5 - - - - - . ."),
    Bar(G_MINOR_7, ". . Bb4 - F5 - A5 -"),
    Bar(A_MINOR_7, "E5 - - - - - . ."),
    Bar(D_MINOR_9, ". . A4 - E5 - F5 -"),
    Bar(F_ADD_9, "G5 - - - A5 - C5 -"),
    Bar(B_FLAT_7, "D5 - - - - - F5 -"),
    Bar(A_SUSPENDED, "E5 - - - - - . ."),
];

/// Its second strain.
const LAMPLIGHT: Section = [
    Bar(B_FLAT_7, "A5 - - - F5 - D5 -"),
    Bar(F_ON_A, "C5 - - - - - . ."),
    Bar(G_MINOR_7, "F5 - - - D5 - Bb4 -"),
    Bar(D_MINOR_9, "A4 - - - - - . ."),
    Bar(B_FLAT_7, ". . D5 - F5 - A5 -"),
    Bar(F_ADD_9, "C6 - - - A5 - G5 -"),
    Bar(C_SUSPENDED, "F5 - - - D5 - - -"),
    Bar(C_MAJOR, "E5 - - - - - . ."),
];

pub const MENU: RunningOrder = &[
    (&VAULT, Lead::Bell),
    (&LAMPLIGHT, Lead::Bell),
    (&DEEP, Lead::Tacet),
    (&VAULT, Lead::Keys),
    (&POUR, Lead::Keys),
    (&LAMPLIGHT, Lead::Tacet),
];

/// No section comes twice with the same lead.
pub const GAME: RunningOrder = &[
    (&CAST, Lead::Keys),
    (&TEMPER, Lead::Keys),
    (&GLEAM, Lead::Bell),
    (&DEEP, Lead::Horn),
    (&LAMPLIGHT, Lead::Tacet),
    (&CAST, Lead::Bell),
    (&TEMPER, Lead::Horn),
    (&POUR, Lead::Keys),
    (&GLEAM, Lead::Horn),
    (&DEEP, Lead::Tacet),
    (&VAULT, Lead::Horn),
    (&LAMPLIGHT, Lead::Keys),
    (&DEEP, Lead::Bell),
    (&POUR, Lead::Horn),
    (&VAULT, Lead::Tacet),
    (&CAST, Lead::Horn),
    (&GLEAM, Lead::Keys),
    (&POUR, Lead::Bell),
    (&TEMPER, Lead::Bell),
    (&GLEAM, Lead::Tacet),
];
