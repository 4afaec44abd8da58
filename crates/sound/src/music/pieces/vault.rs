//! The vault: a song of ninth chords for electric piano, bell and horn, over a band. D minor, 4/4.

use super::*;
use crate::synth::instruments::*;

pub const SCORE: Score = Score {
    name: "vault",
    key: Key::WRITTEN,
    beats: &[4, 4, 4, 4],
    tempo: [92.0, 130.0],
    gain: [1.0, 1.0],
    looseness: 0.0,
    game: Form { passages: GAME, band: BAND },
    paused: &[CHORDS, BASS_LINE, ARPEGGIO],
    menu: Form { passages: MENU, band: MENU_BAND },
    menu_tempo: 66.0,
    menu_gain: 1.0,
};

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

/// The main theme, which ends on a question.
const CAST: Section = &[
    Bar(D_MINOR_9, "D5 - - A4 - - E5 F5", ""),
    Bar(B_FLAT_7, "D5 - - - - - . .", ""),
    Bar(F_ADD_9, "C5 - - A4 - - F5 G5", ""),
    Bar(C_MAJOR, "E5 - - - - - . .", ""),
    Bar(D_MINOR_9, "D5 - - A4 - - E5 F5", ""),
    Bar(B_FLAT_7, "A5 - - F5 - - D5 -", ""),
    Bar(G_MINOR_7, "F5 - - D5 - - Bb4 -", ""),
    Bar(A_SUSPENDED, "A4 - - - - - . .", ""),
];

/// Its answer.
const TEMPER: Section = &[
    Bar(D_MINOR_9, "D5 - - A4 - - E5 F5", ""),
    Bar(B_FLAT_7, "D5 - - - . D5 F5 G5", ""),
    Bar(F_ADD_9, "A5 - - F5 - - C6 A5", ""),
    Bar(C_MAJOR, "G5 - - - - - E5 -", ""),
    Bar(G_MINOR_7, "F5 - - D5 - - G5 F5", ""),
    Bar(A_MINOR_7, "E5 - - C5 - - A4 C5", ""),
    Bar(B_FLAT_7, "D5 - - F5 - - E5 C5", ""),
    Bar(D_MINOR, "D5 - - - - - . .", ""),
];

/// A falling sequence that climbs out into F major.
const GLEAM: Section = &[
    Bar(B_FLAT_7, ". F5 F5 G5 A5 - F5 -", ""),
    Bar(C_MAJOR, "G5 - - E5 - - C5 -", ""),
    Bar(A_MINOR_7, ". E5 E5 F5 G5 - E5 -", ""),
    Bar(D_MINOR, "F5 - - D5 - - A4 -", ""),
    Bar(G_MINOR_7, ". D5 D5 E5 F5 - A5 -", ""),
    Bar(C_MAJOR, "G5 - - E5 - - G5 -", ""),
    Bar(F_ADD_9, "A5 - - - C6 - A5 G5", ""),
    Bar(A_SUSPENDED, "E5 - - - D5 - E5 -", ""),
];

/// Low calls, with room after each.
const DEEP: Section = &[
    Bar(G_MINOR_7, "G4 - Bb4 D5 - - C5 -", ""),
    Bar(G_MINOR_7, "D5 - - - . . . .", ""),
    Bar(D_MINOR_9, "F4 - A4 E5 - - D5 -", ""),
    Bar(D_MINOR_9, "A4 - - - . . . .", ""),
    Bar(B_FLAT_7, "F4 - Bb4 D5 - - F5 -", ""),
    Bar(F_ON_A, "G5 - F5 C5 - - A4 -", ""),
    Bar(G_MINOR_7, "Bb4 - - D5 - - G4 -", ""),
    Bar(A_SUSPENDED, "A4 - - - - - . .", ""),
];

/// Long notes over a bass that walks down the scale.
const POUR: Section = &[
    Bar(D_MINOR, "A5 - - - - G5 F5 E5", ""),
    Bar(D_MINOR_ON_C, "F5 - - - D5 - . .", ""),
    Bar(B_FLAT_7, "F5 - - - - E5 D5 Bb4", ""),
    Bar(F_ON_A, "C5 - - - A4 - . .", ""),
    Bar(G_MINOR_7, "Bb4 - D5 - G5 - - F5", ""),
    Bar(F_ADD_9, "A5 - - - C5 - F5 -", ""),
    Bar(C_SUSPENDED, "G5 - - - F5 - D5 -", ""),
    Bar(C_MAJOR, "E5 - - - - - . .", ""),
];

/// The menu's theme.
const VAULT: Section = &[
    Bar(D_MINOR_9, ". . A4 - E5 - - -", ""),
    Bar(B_FLAT_7, "D5 - - - - - . .", ""),
    Bar(G_MINOR_7, ". . Bb4 - F5 - A5 -", ""),
    Bar(A_MINOR_7, "E5 - - - - - . .", ""),
    Bar(D_MINOR_9, ". . A4 - E5 - F5 -", ""),
    Bar(F_ADD_9, "G5 - - - A5 - C5 -", ""),
    Bar(B_FLAT_7, "D5 - - - - - F5 -", ""),
    Bar(A_SUSPENDED, "E5 - - - - - . .", ""),
];

/// Its second strain.
const LAMPLIGHT: Section = &[
    Bar(B_FLAT_7, "A5 - - - F5 - D5 -", ""),
    Bar(F_ON_A, "C5 - - - - - . .", ""),
    Bar(G_MINOR_7, "F5 - - - D5 - Bb4 -", ""),
    Bar(D_MINOR_9, "A4 - - - - - . .", ""),
    Bar(B_FLAT_7, ". . D5 - F5 - A5 -", ""),
    Bar(F_ADD_9, "C6 - - - A5 - G5 -", ""),
    Bar(C_SUSPENDED, "F5 - - - D5 - - -", ""),
    Bar(C_MAJOR, "E5 - - - - - . .", ""),
];

const ON_KEYS: Part = lead(KEYS, 0.125).echoed(3.0);
const ON_BELL: Part = lead(BELL, 0.13).ringing_on(0.2).echoed(3.0);
const ON_HORN: Part = lead(HORN, 0.19).octaves(-1).held(0.85).echoed(3.0);
const OCTAVES: Part =
    Part { length: Length::Never, ..doubling(GLASS, 0.05) }.octaves(1).panned(&[0.3]).at_level(17);

const CHORDS: Part = part(PAD, 0.065, &[(1, "9---------------", "1234")]).held(1.0);
const BASS_LINE: Part = part(
    BASS,
    0.17,
    &[
        (1, "9---------6----.", "b"),
        (4, "9----.7--.6-7--.", "b"),
        (8, "9-.7-.8-.6-.8-7.", "b b b' b b b'"),
        (13, "9-67-69-6-78-676", "b b b b b' b b b b b' b"),
    ],
)
.held(0.9);
const SHAPES: &str = "1 2 3 4 2 3 4 3 / 1 3 2 4 1 3 4 2 / 4 2 1 3 2 1 3 2";
const ARPEGGIO: Part = part(HARP, 0.085, &[(1, "8.5.6.7.5.6.7.5.", SHAPES), (7, "8457458457457465", SHAPES)])
    .octaves(1)
    .for_steps(3.0)
    .spread(0.3);

const BAND: &[Part] = &[
    CHORDS,
    BASS_LINE,
    ARPEGGIO,
    part(KEYS, 0.055, &[(6, "......7-....5--.", "234"), (14, "7-.6-.7-..6-.6-.", "234")])
        .held(0.6)
        .panned(&[-0.3]),
    part(STRINGS, 0.04, &[(11, "9-------", "3 2")]).octaves(2).held(1.0),
    part(
        SHAKER,
        0.085,
        &[(2, "..7...7...7...74", "A7"), (5, "4.8.4.834.8.4.84", "A7"), (10, "5394539453945395", "A7")],
    )
    .panned(&[0.35]),
    part(
        KICK,
        0.3,
        &[(3, "8.........6.....", "A1"), (8, "9.....6...8.....", "A1"), (12, "9...8...9...8...", "A1")],
    )
    .only(Bars::Busy),
    part(TICK, 0.17, &[(5, "....8.......8...", "D5"), (9, "...5...4..5....5", "D5")])
        .panned(&[-0.25])
        .only(Bars::Busy),
    part(SNARE, 0.17, &[(9, "....8.......8...", "G3"), (15, "....9..3.3..9..4", "G3")]).only(Bars::Busy),
    part(ANVIL, 0.045, &[(16, "..7.......5...7.", "A5")]).panned(&[-0.5]).only(Bars::Busy),
    part(COIN, 0.04, &[(19, ".5.7.5.7.5.7.577", "D7")]).panned(&[0.55]).only(Bars::Busy),
    part(CYMBAL, 0.06, &[(9, "9...............", "A7")]).only(Bars::First),
    part(THUD, 0.17, &[(9, "........5.56.789", "D3 D3 D3 A2 A2 A2")])
        .panned(&[0.35, 0.15, 0.05, -0.15, -0.25, -0.35])
        .only(Bars::Last),
    // A heartbeat, then a driving pulse, and last a semitone that grinds high above.
    part(THUD, 0.26, &[(1, "96......", "A1")]).in_any_danger(),
    part(PULSE, 0.22, &[(1, "9559559559559575", "b''")]).panned(&[-0.3, 0.3]).growing_with_danger(),
    part(STRINGS, 0.07, &[(1, "9----...", "A5&Bb5")]).held(1.0).in_great_danger(),
];

const MENU_BAND: &[Part] = &[
    CHORDS,
    part(BASS, 0.13, &[(1, "9--------------.", "b")]).held(1.0),
    part(KEYS, 0.075, &[(1, "8.5.6.7...5.6...", "1 2 3 4 3 4 / 1 3 2 4 3 4 / 4 2 1 3 1 3")])
        .for_steps(5.0)
        .spread(0.3),
];

const MENU: &[Passage] = &[
    Passage(VAULT, &[ON_BELL.times(0.85)]),
    Passage(LAMPLIGHT, &[ON_BELL.times(0.85)]),
    Passage(DEEP, &[]),
    Passage(VAULT, &[ON_KEYS.times(0.85)]),
    Passage(POUR, &[ON_KEYS.times(0.85)]),
    Passage(LAMPLIGHT, &[]),
];

/// No section comes twice with the same lead.
const GAME: &[Passage] = &[
    Passage(CAST, &[ON_KEYS, OCTAVES]),
    Passage(TEMPER, &[ON_KEYS, OCTAVES]),
    Passage(GLEAM, &[ON_BELL, OCTAVES]),
    Passage(DEEP, &[ON_HORN, OCTAVES]),
    Passage(LAMPLIGHT, &[]),
    Passage(CAST, &[ON_BELL, OCTAVES]),
    Passage(TEMPER, &[ON_HORN, OCTAVES]),
    Passage(POUR, &[ON_KEYS, OCTAVES]),
    Passage(GLEAM, &[ON_HORN, OCTAVES]),
    Passage(DEEP, &[]),
    Passage(VAULT, &[ON_HORN, OCTAVES]),
    Passage(LAMPLIGHT, &[ON_KEYS, OCTAVES]),
    Passage(DEEP, &[ON_BELL, OCTAVES]),
    Passage(POUR, &[ON_HORN, OCTAVES]),
    Passage(VAULT, &[]),
    Passage(CAST, &[ON_HORN, OCTAVES]),
    Passage(GLEAM, &[ON_KEYS, OCTAVES]),
    Passage(POUR, &[ON_BELL, OCTAVES]),
    Passage(TEMPER, &[ON_BELL, OCTAVES]),
    Passage(GLEAM, &[]),
];
