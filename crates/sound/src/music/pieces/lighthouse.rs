//! The lighthouse: a sea song in sonata form for concertina and orchestra, over rolling cellos. Its harmony
//! is Romantic, with leading notes and a Neapolitan sixth. C minor, 6/8.

use super::*;
use crate::synth::instruments::{CYMBAL, SNARE};

pub const SCORE: Score = Score {
    name: "lighthouse",
    key: Key { home: "C4 D4 Eb4 F4 G4 Ab4 Bb4", bright: "Eb4 F4 G4 Ab4 Bb4 C5 D5" },
    beats: &[6, 6],
    tempo: [80.0, 116.0],
    gain: [1.06, 1.17],
    looseness: 0.7,
    game: Form { passages: GAME, band: BAND },
    paused: &[BASSES.times(1.2), ROLLING.times(1.5), SUSTAINED],
    menu: Form { passages: MENU, band: &[BASSES, SUSTAINED.times(0.8), SEA, BUOY] },
    menu_tempo: 58.0,
    menu_gain: 1.0,
};

const C_MINOR: Chord = chord("C2", ["G3", "C4", "Eb4", "G4"]);
const C_MINOR_ON_G: Chord = chord("G1", ["G3", "C4", "Eb4", "G4"]);
const C_7_ON_E: Chord = chord("E2", ["G3", "Bb3", "C4", "G4"]);
const D_FLAT_ON_F: Chord = chord("F2", ["Ab3", "Db4", "F4", "Ab4"]);
const D_7_ON_F_SHARP: Chord = chord("F#2", ["A3", "C4", "D4", "A4"]);
const E_FLAT: Chord = chord("Eb2", ["G3", "Bb3", "Eb4", "G4"]);
const F_MINOR: Chord = chord("F2", ["Ab3", "C4", "F4", "Ab4"]);
const G_MAJOR: Chord = chord("G2", ["G3", "B3", "D4", "G4"]);
const G_7: Chord = chord("G1", ["G3", "B3", "D4", "F4"]);
const G_MINOR: Chord = chord("G2", ["G3", "Bb3", "D4", "G4"]);
const A_FLAT: Chord = chord("Ab1", ["Ab3", "C4", "Eb4", "Ab4"]);
const B_FLAT: Chord = chord("Bb1", ["F3", "Bb3", "D4", "F4"]);
const B_FLAT_ON_D: Chord = chord("D2", ["F3", "Bb3", "D4", "F4"]);

/// The first subject, which rises and falls back like a wave.
const SWELL: Section = &[
    Bar(C_MINOR, "G4 - - - C5 - Eb5 - - D5 C5 -", "Eb4 G4"),
    Bar(A_FLAT, ">Eb5 - - C5 - .", "Ab4 - - - G4 Eb4"),
    Bar(F_MINOR, "F4 - - - Ab4 - C5 - - Bb4 Ab4 -", "C4 F4"),
    Bar(G_MAJOR, ">D5 - - G4 - .", "B3 - - - C4 D4"),
    Bar(C_MINOR, "G4 - - - C5 - Eb5 - - F5 G5 -", "Eb4 C4"),
    Bar(A_FLAT, "Ab5 - G5 F5 - Eb5", "C4 - Eb4 Ab4 - -"),
    Bar(F_MINOR, "F5 - Eb5 D5 - C5", "Ab4 F4"),
    Bar(G_MAJOR, "D5 - - - - .", "G4 - F4 D4 C4 B3"),
];

const BREAKER: Section = &[
    Bar(C_MINOR, "G4 - - - C5 - Eb5 - - D5 C5 -", "C4 - Eb4 G4 - -"),
    Bar(A_FLAT, ">Eb5 - - Ab5 - .", "Ab4 - - C5 Bb4 Ab4"),
    Bar(E_FLAT, "G5 - - - Eb5 - Bb4 - - C5 Eb5 -", "G4 - Bb4 G4 - -"),
    Bar(C_7_ON_E, "G5 - - - E5 - C5 - - D5 E5 -", "Bb4 G4"),
    Bar(F_MINOR, "F5 - G5 Ab5 - -", "Ab4 - - F4 G4 Ab4"),
    Bar(D_FLAT_ON_F, "Ab5 - F5 Db5 - -", "F4 Ab4"),
    Bar(G_7, "D5 - F5 B4 - D5", "G4 - - F4 - -"),
    Bar(C_MINOR, "C5 - - - - .", "Eb4 - D4 C4 - ."),
];

/// The second subject, in the relative major: the lamp is lit.
const BEAM: Section = &[
    Bar(E_FLAT, "Bb4 - - <G5 - -", "G4 F4 Eb4 Bb3 - Eb4"),
    Bar(B_FLAT_ON_D, "F5 - - - Eb5 D5", "D4 - F4 Bb4 - -"),
    Bar(C_MINOR, "Eb5 - - G4 - C5", "G4 - F4 Eb4 - -"),
    Bar(G_MINOR, "Bb4 - - - - .", "D4 - Eb4 D4 C4 Bb3"),
    Bar(A_FLAT, "C5 - - <Ab5 - -", "Ab4 G4 F4 Eb4 - C4"),
    Bar(E_FLAT, "G5 - - - F5 Eb5", "Bb3 - Eb4 G4 - -"),
    Bar(B_FLAT, "F5 - Bb4 D5 - F5", "D4 - F4 Bb4 - Ab4"),
    Bar(E_FLAT, "Eb5 - - - - .", "G4 - F4 Eb4 - ."),
];

/// The development: the two lines throw the first bar to each other, over a bass that rises by semitones.
const SQUALL: Section = &[
    Bar(E_FLAT, "Bb4 - - - Eb5 - G5 - - F5 Eb5 -", "G4 Bb4"),
    Bar(C_7_ON_E, "G5 - - E5 - .", "C4 - - - E4 - G4 - - F4 E4 -"),
    Bar(F_MINOR, "C5 - - - F5 - Ab5 - - G5 F5 -", "F4 C4"),
    Bar(D_7_ON_F_SHARP, "A5 - - F#5 - .", "D4 - - - F#4 - A4 - - G4 F#4 -"),
    Bar(G_MINOR, "D5 - - - G5 - Bb5 - - A5 G5 -", "G4 D4"),
    Bar(A_FLAT, "C6 - - Ab5 - .", "Eb4 - - - Ab4 - C5 - - Bb4 Ab4 -"),
    Bar(D_FLAT_ON_F, "Ab5 F5 Db5 Ab5 F5 Db5", "F4 Ab4"),
    Bar(D_7_ON_F_SHARP, "A5 F#5 D5 A5 F#5 C5", "A4 D4"),
    Bar(C_MINOR_ON_G, "G5 - - Eb5 - C5", "Eb4 - G4 C5 - G4"),
    Bar(G_7, "D5 - - - - .", "B4 - G4 F4 - D4"),
];

/// The eye of the storm: the first subject at half speed.
const LULL: Section = &[
    Bar(A_FLAT, "Eb4 - - - Ab4 -", "C4"),
    Bar(A_FLAT, "C5 - - Bb4 Ab4 -", "Eb4 - - - - ."),
    Bar(E_FLAT, "Bb4 - - - - -", ". Eb4 F4 G4 - Eb4"),
    Bar(C_MINOR, "G4 - - - . .", "C4 - D4 Eb4 - -"),
    Bar(F_MINOR, "F4 - - - Ab4 -", "C4"),
    Bar(D_FLAT_ON_F, "Db5 - - C5 Ab4 -", "F4 - - - - ."),
    Bar(C_MINOR_ON_G, "C5 - - - - -", ". Eb4 F4 G4 - Eb4"),
    Bar(G_MAJOR, "B4 - - - . .", "D4 - C4 B3 - -"),
];

/// The second subject comes home to the minor.
const HARBOUR: Section = &[
    Bar(C_MINOR, "G4 - - <Eb5 - -", "Eb4 D4 C4 G3 - C4"),
    Bar(B_FLAT, "D5 - - - C5 Bb4", "Bb3 - D4 F4 - -"),
    Bar(A_FLAT, "C5 - - Eb5 - Ab5", "Eb4 - Ab4 C5 - -"),
    Bar(E_FLAT, "G5 - - - - .", "Bb4 - C5 Bb4 Ab4 G4"),
    Bar(F_MINOR, "C5 - - <Ab5 - -", "Ab4 G4 F4 C4 - F4"),
    Bar(C_MINOR_ON_G, "G5 - - - F5 Eb5", "Eb4 - G4 C5 - -"),
    Bar(G_7, "D5 - G4 B4 - D5", "B4 - - G4 - F4"),
    Bar(C_MINOR, "C5 - - - - .", "Eb4 - D4 C4 - ."),
];

/// Two free reeds, tuned a little apart.
const REED: Spectrum = spectrum(0.85, 3000.0).hollow(0.6).blooming(0.3).formants(&[(1500.0, 500.0, 0.8)]);
const CONCERTINA: Instrument = &[
    tone(0.9988, 0.9, 4.0, REED).attack(0.035).release(0.05).pan(-0.15),
    tone(1.0045, 0.4, 4.0, REED).attack(0.05).release(0.05).pan(0.2),
];
const VIOLIN: Spectrum = spectrum(1.1, 3800.0).blooming(0.5).formants(&[
    (460.0, 110.0, 1.2),
    (1100.0, 250.0, 0.7),
    (2600.0, 600.0, 1.6),
]);
const VIOLINS: Instrument = &[
    tone(1.0, 0.8, 6.0, VIOLIN).attack(0.08).release(0.13).vibrato(0.16),
    tone(0.997, 0.4, 6.0, VIOLIN).attack(0.13).release(0.15).vibrato(0.2).pan(-0.5),
    tone(1.003, 0.4, 6.0, VIOLIN).attack(0.11).release(0.15).vibrato(0.2).pan(0.5),
];
const VIOLA: Instrument =
    &[tone(1.0, 1.0, 8.0, spectrum(1.2, 2000.0).blooming(0.6)).attack(0.45).release(0.25).vibrato(0.12)];
const CELLO_BODY: Spectrum =
    spectrum(1.0, 2200.0).blooming(0.6).formants(&[(200.0, 60.0, 0.8), (1500.0, 400.0, 1.4)]);
const CELLO: Instrument = &[tone(1.0, 1.0, 3.0, CELLO_BODY).attack(0.05).release(0.09).vibrato(0.14)];
const DOUBLE_BASS: Instrument =
    &[tone(1.0, 1.0, 2.5, spectrum(1.2, 700.0).blooming(0.5)).attack(0.06).release(0.12)];
const TREMOLO: Instrument = &[tone(1.0, 1.0, 0.2, VIOLIN).attack(0.015).release(0.03)];
const FRENCH_HORN: Instrument = &[tone(1.0, 1.0, 4.0, spectrum(0.8, 1000.0).blooming(0.65))
    .attack(0.06)
    .release(0.11)
    .bend(-0.5, 0.025)
    .vibrato(0.04)];
const TROMBONE: Instrument =
    &[tone(1.0, 1.0, 1.2, spectrum(0.55, 1700.0).blooming(0.8)).attack(0.05).release(0.08).bend(-0.6, 0.03)];
const PICCOLO: Instrument =
    &[sine(1.0, 1.0, 2.0).attack(0.025).release(0.05).vibrato(0.12), noise(1.0, 0.8, 0.2, 8.0).attack(0.01)];
const PIZZICATO: Instrument = &[tone(1.0, 1.0, 0.16, spectrum(1.3, 3000.0).plucked(0.3, 6.0)).attack(0.003)];
const TIMPANI: Instrument = &[
    sine(1.0, 0.8, 0.4).bend(0.8, 0.05),
    sine(1.5, 0.28, 0.2),
    sine(1.98, 0.25, 0.22),
    sine(2.44, 0.12, 0.12),
    noise(4.0, 2.0, 0.02, 0.7),
];
/// A cast bell, with its hum and its minor third.
const BELL_BUOY: Instrument = &[
    sine(0.5, 0.3, 1.4),
    sine(1.0, 0.5, 1.0),
    sine(1.19, 0.25, 0.7),
    sine(2.0, 0.4, 0.6),
    sine(3.0, 0.15, 0.25),
];
const SURF: Instrument = &[
    noise(1.0, 2.0, 0.9, 0.7).attack(1.5).bend(-18.0, 1.0).pan(-0.4),
    noise(3.0, 0.5, 1.1, 0.8).attack(1.9).pan(0.5),
];

const ON_CONCERTINA: Part = lead(CONCERTINA, 0.075).held(0.9);
const ON_VIOLINS: Part = lead(VIOLINS, 0.08).sliding().panned(&[-0.1]);
const ON_HORN: Part = lead(FRENCH_HORN, 0.088).octaves(-1).held(0.93).sliding().panned(&[0.2]);
const ON_CELLO: Part = lead(CELLO, 0.085).octaves(-1).sliding().panned(&[0.25]);
const HORN_UNDER: Part = ON_HORN.countering().octaves(0).panned(&[0.4]);
const CELLO_UNDER: Part = ON_CELLO.countering().octaves(0);
const WITH_PICCOLO: Part = doubling(PICCOLO, 0.024).octaves(1).held(0.85).panned(&[0.35]).at_level(15);

const BASSES: Part = part(
    DOUBLE_BASS,
    0.085,
    &[(1, "9----------.", "b"), (5, "9----.7----.", "b"), (13, "9--.6-8--.6-", "b b b f")],
)
.held(0.95);
const ROLLING: Part = part(
    CELLO,
    0.04,
    &[(1, "7-6-7-9-7-6-", "b' 1 2 3 2 1"), (11, "756789987655", "b' f' 1 2 3 4 3' 4 3 2 1 f'")],
)
.held(0.95)
.spread(0.2)
.panned(&[0.3]);
const SUSTAINED: Part = part(VIOLA, 0.027, &[(1, "9-----------", "1234")]).held(1.0).spread(0.4);
const SEA: Part =
    part(SURF, 0.04, &[(1, "9........... ............ 6........... ............", "G5 Eb5 C6")])
        .panned(&[-0.3, 0.3]);
const BUOY: Part = part(BELL_BUOY, 0.04, &[(1, "9...........", "C5")]).panned(&[-0.6]).only(Bars::First);

const BAND: &[Part] = &[
    BASSES,
    ROLLING,
    SEA,
    part(PIZZICATO, 0.05, &[(2, "..6.7...6.7.", "34"), (17, "..657.5.6578", "34")])
        .octaves(1)
        .panned(&[-0.5]),
    part(TIMPANI, 0.13, &[(3, "9----....... 7----.....5.", "b'"), (9, "9----.6--.45 8----.6--456", "b'")])
        .held(1.0)
        .only(Bars::Busy),
    SUSTAINED.times(0.8).at_level(4),
    part(SNARE, 0.085, &[(7, "......8...4. ......8..345", "G3"), (14, "5.33448.3.45 5.3.4.834567", "G3")])
        .panned(&[-0.2])
        .only(Bars::Busy),
    part(CYMBAL, 0.05, &[(9, "9...........", "G7")]).only(Bars::First),
    part(
        TROMBONE,
        0.035,
        &[(12, "8--......... ......6-.78-", "123"), (19, "9--...7-.67- 8--...7-.78-", "123")],
    )
    .held(0.8)
    .spread(0.3)
    .only(Bars::Busy),
    // The storm breaks: a drum roll, shivering violins, and the foghorn.
    part(TIMPANI, 0.15, &[(1, "954456954567", "b'")]).for_steps(1.0).in_any_danger(),
    part(TREMOLO, 0.068, &[(1, "968696968696", "3'&4'")])
        .held(0.7)
        .spread(0.6)
        .panned(&[-0.7])
        .growing_with_danger(),
    part(SURF, 0.05, &[(1, "9...........", "C6 G6")]).growing_with_danger(),
    part(TROMBONE, 0.1, &[(1, "9-------.... ............", "b&b'")]).held(1.0).in_great_danger(),
];

const GAME: &[Passage] = &[
    Passage(SWELL, &[ON_CONCERTINA, BUOY, WITH_PICCOLO]),
    Passage(BREAKER, &[ON_CONCERTINA, HORN_UNDER, WITH_PICCOLO]),
    Passage(BEAM, &[ON_VIOLINS, HORN_UNDER]),
    Passage(SWELL, &[ON_HORN, ON_VIOLINS.countering().octaves(1), BUOY]),
    Passage(BREAKER, &[ON_VIOLINS, ON_CONCERTINA.countering(), WITH_PICCOLO]),
    Passage(BEAM, &[ON_CONCERTINA, CELLO_UNDER, WITH_PICCOLO]),
    Passage(LULL, &[HORN_UNDER, BUOY]),
    Passage(SQUALL, &[ON_VIOLINS, HORN_UNDER.times(1.4)]),
    Passage(LULL, &[ON_HORN.octaves(0), ON_CONCERTINA.countering()]),
    Passage(SQUALL, &[ON_CONCERTINA, CELLO_UNDER.times(1.4), WITH_PICCOLO]),
    Passage(SWELL, &[ON_VIOLINS, ON_HORN.times(0.6), BUOY, WITH_PICCOLO]),
    Passage(BREAKER, &[ON_VIOLINS, ON_CONCERTINA.times(0.5), HORN_UNDER, WITH_PICCOLO]),
    Passage(HARBOUR, &[ON_HORN, ON_VIOLINS.countering().octaves(1), BUOY]),
    Passage(HARBOUR, &[ON_CONCERTINA, CELLO_UNDER, WITH_PICCOLO]),
    Passage(LULL, &[ON_CONCERTINA.countering().octaves(1)]),
];

const MENU: &[Passage] = &[
    Passage(HARBOUR, &[ON_CONCERTINA.times(0.85)]),
    Passage(SWELL, &[ON_CELLO]),
    Passage(BREAKER, &[ON_CONCERTINA.times(0.85), CELLO_UNDER]),
    Passage(SWELL, &[HORN_UNDER]),
    Passage(HARBOUR, &[ON_HORN, ON_VIOLINS.countering().octaves(1)]),
    Passage(BREAKER, &[CELLO_UNDER]),
];
