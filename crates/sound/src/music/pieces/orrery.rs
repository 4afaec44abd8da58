//! The orrery: wheels of three, four and seven notes turn against each other under organ and glass. The tune
//! grows a note at a time, is played in canon, and goes back as it came, so the form is an arch. F Lydian, 5/4.

use super::*;

pub const SCORE: Score = Score {
    name: "orrery",
    key: Key { home: "F4 G4 A4 B4 C5 D5 E5", bright: "F4 G4 A4 A4 C5 D5 E5" },
    beats: &[4, 4, 4, 4, 4],
    tempo: [112.0, 148.0],
    gain: [1.0, 1.22],
    looseness: 0.0,
    game: Form { passages: GAME, band: BAND },
    paused: &[PEDALS, FLUTES, FIRST_WHEEL],
    menu: Form { passages: MENU, band: &[PEDALS, FLUTES, FIRST_WHEEL.times(0.7)] },
    menu_tempo: 76.0,
    menu_gain: 1.0,
};

const F_MAJOR_9: Chord = chord("F2", ["A3", "C4", "G4", "A4"]);
const F_MAJOR_7: Chord = chord("F2", ["A3", "C4", "E4", "A4"]);
const G_ON_F: Chord = chord("F2", ["G3", "B3", "D4", "G4"]);
const G_MAJOR: Chord = chord("G2", ["G3", "B3", "D4", "G4"]);
const A_MINOR_7: Chord = chord("A1", ["G3", "C4", "E4", "A4"]);
const C_ON_E: Chord = chord("E2", ["G3", "C4", "E4", "G4"]);
const D_MINOR_7: Chord = chord("D2", ["A3", "C4", "F4", "A4"]);
const E_MINOR_7: Chord = chord("E2", ["G3", "B3", "D4", "G4"]);

/// Two notes, then three, four and five.
const WINDING: Section = &[
    Bar(F_MAJOR_9, "C5 G5 - - -", ". . . A4 F4"),
    Bar(F_MAJOR_9, "C5 G5 A5 - -", "- - - C5 A4"),
    Bar(G_ON_F, "D5 G5 A5 B5 -", "B4 - - G4 D4"),
    Bar(G_ON_F, "D5 G5 A5 B5 D6", "G4 - - - B4"),
    Bar(A_MINOR_7, "E6 - C6 A5 G5", "C5 - - E5 -"),
    Bar(E_MINOR_7, "B5 - G5 E5 -", "D5 - B4 G4 -"),
    Bar(G_ON_F, "D5 - - B4 -", "B4 - G4 D4 -"),
    Bar(F_MAJOR_9, "C5 - - - .", "A4 - G4 F4 -"),
];

/// The same, backwards.
const UNWINDING: Section = &[
    Bar(F_MAJOR_9, ". C5 - - -", "F4 - G4 A4 -"),
    Bar(G_ON_F, "B4 - D5 - -", "D4 - G4 B4 -"),
    Bar(E_MINOR_7, "E5 - G5 B5 -", "G4 - B4 D5 -"),
    Bar(A_MINOR_7, "G5 A5 C6 E6 -", "E5 - C5 - -"),
    Bar(G_ON_F, "D6 B5 A5 G5 D5", "B4 G4 - - -"),
    Bar(G_ON_F, "B5 - A5 G5 D5", "D4 G4 B4 - -"),
    Bar(F_MAJOR_9, "A5 - - G5 C5", "A4 C5 - - -"),
    Bar(F_MAJOR_9, "G5 - - - C5", "F4 A4 - - ."),
];

/// A canon at the octave, a bar apart.
const MOONS: Section = &[
    Bar(F_MAJOR_7, "A5 - - E5 - - C5 - E5 -", ""),
    Bar(A_MINOR_7, "C6 - - G5 - - E5 - G5 -", "A4 - - E4 - - C4 - E4 -"),
    Bar(C_ON_E, "G5 - - B5 - - G5 - D5 -", "C5 - - G4 - - E4 - G4 -"),
    Bar(G_MAJOR, "B5 - - G5 - - D5 - B4 -", "G4 - - B4 - - G4 - D4 -"),
    Bar(E_MINOR_7, "D5 - - E5 - - G5 - B5 -", "B4 - - G4 - - D4 - B3 -"),
    Bar(G_ON_F, "B5 - - G5 - - D6 - G5 -", "D4 - - E4 - - G4 - B4 -"),
    Bar(G_ON_F, "D6 - - B5 - - A5 - G5 -", "B4 - - G4 - - D5 - G4 -"),
    Bar(F_MAJOR_9, "A5 - - - - - - - . .", "D5 - - B4 - - A4 - G4 -"),
];

/// Long arcs, with a counter-line that mirrors them.
const PLANETS: Section = &[
    Bar(D_MINOR_7, "A5 - - D5 F5", "F4 - - A4 -"),
    Bar(D_MINOR_7, "C6 - - A5 -", "D4 - - F4 -"),
    Bar(A_MINOR_7, "G5 - - C5 E5", "E4 - - A4 -"),
    Bar(A_MINOR_7, "B5 - - G5 -", "E4 - - C5 -"),
    Bar(E_MINOR_7, "E5 - - G5 B5", "B4 - - G4 -"),
    Bar(G_ON_F, "D6 - - B5 -", "D4 - - G4 -"),
    Bar(F_MAJOR_7, "C6 - B5 A5 E5", "A4 - - C5 -"),
    Bar(G_ON_F, "G5 - - - .", "B4 - A4 G4 D4"),
];

/// The first two notes, spun into a stream.
const COMET: Section = &[
    Bar(F_MAJOR_9, "C5 G5 A5 C5 G5 A5 C6 A5 G5 A5", "F4 - - A4 -"),
    Bar(G_ON_F, "D5 G5 B5 D5 G5 B5 D6 B5 A5 B5", "B4 - - G4 -"),
    Bar(A_MINOR_7, "E5 A5 C6 E5 A5 C6 E6 C6 B5 C6", "A4 - - C5 -"),
    Bar(G_MAJOR, "D6 B5 G5 D6 B5 G5 D5 G5 A5 B5", "D5 - - B4 -"),
    Bar(D_MINOR_7, "C6 A5 F5 C6 A5 F5 D5 F5 G5 A5", "A4 - - F4 -"),
    Bar(E_MINOR_7, "B5 G5 E5 B5 G5 E5 D5 - B4 -", "G4 - - E4 -"),
];

/// The keystone: the first five notes, a bar each.
const SUN: Section = &[
    Bar(F_MAJOR_9, "C5", "F4 A4 C5 A4 G4"),
    Bar(C_ON_E, "G5", "E4 G4 C5 G4 E4"),
    Bar(D_MINOR_7, "A5", "D4 F4 A4 C5 D5"),
    Bar(G_MAJOR, "B5", "D5 B4 G4 B4 D5"),
    Bar(G_ON_F, "D6 - - B5 -", "B4 D5 G5 D5 B4"),
    Bar(F_MAJOR_9, "C6", "A4 C5 G5 A5 -"),
    Bar(F_MAJOR_9, "- - - . .", "G5 C5 A4 G4 F4"),
];

/// A steel tooth, clamped at one end.
const MUSIC_BOX: Instrument = &[sine(1.0, 0.85, 0.4), sine(6.27, 0.13, 0.045), noise(3.0, 0.25, 0.003, 2.0)];
const CELESTA: Instrument =
    &[sine(1.0, 0.85, 0.9).attack(0.002).release(0.25), sine(2.0, 0.16, 0.3), sine(4.0, 0.1, 0.09)];
/// Wet fingers on turning bowls.
const GLASS_HARMONICA: Instrument = &[
    sine(1.0, 0.85, 5.0).attack(0.11).release(0.25),
    sine(1.005, 0.2, 5.0).attack(0.2).release(0.25).pan(0.4),
    sine(2.0, 0.18, 3.0).attack(0.2).release(0.2).pan(-0.4),
    sine(3.0, 0.06, 2.0).attack(0.25).release(0.2),
];
const STOPPED_PIPE: Instrument =
    &[tone(1.0, 1.0, 30.0, spectrum(1.9, 2500.0).hollow(0.15)).attack(0.12).release(0.14)];
/// Three ranks of pipes, and the chiff as they speak.
const ORGAN: Instrument = &[
    tone(1.0, 0.85, 30.0, spectrum(1.6, 3500.0)).attack(0.03).release(0.08),
    sine(2.002, 0.35, 30.0).attack(0.025).release(0.08).pan(0.4),
    sine(4.003, 0.14, 30.0).attack(0.02).release(0.08).pan(-0.4),
    noise(3.0, 0.8, 0.025, 5.0).attack(0.006),
];
const PEDAL_PIPE: Instrument = &[tone(1.0, 1.0, 30.0, spectrum(1.6, 600.0)).attack(0.05).release(0.09)];
const REED_PIPE: Instrument = &[tone(1.0, 1.0, 30.0, spectrum(0.6, 2200.0)).attack(0.02).release(0.05)];
const HARPSICHORD: Instrument =
    &[tone(1.0, 1.0, 0.45, spectrum(0.7, 4500.0).plucked(0.09, 1.2)).release(0.04)];
const CLOCK_CHIME: Instrument = &[
    sine(1.0, 0.5, 1.4),
    sine(2.0, 0.4, 1.0).pan(-0.3),
    sine(3.0, 0.22, 0.6).pan(0.3),
    sine(4.2, 0.12, 0.3),
];
const ESCAPEMENT: Instrument = &[noise(1.0, 4.0, 0.008, 9.0), noise(2.6, 1.6, 0.004, 4.0)];
const RATCHET: Instrument = &[noise(1.0, 1.6, 0.006, 3.0)];
const PENDULUM: Instrument = &[sine(1.0, 0.9, 0.11).attack(0.003).bend(9.0, 0.014), sine(3.1, 0.15, 0.025)];
const STEAM: Instrument = &[noise(1.0, 1.0, 0.07, 1.0).attack(0.015)];

const ON_CELESTA: Part = lead(CELESTA, 0.1).ringing_on(0.2).echoed(3.0);
const ON_GLASS: Part = lead(GLASS_HARMONICA, 0.068);
const ON_ORGAN: Part = lead(ORGAN, 0.06).held(0.92);
const WITH_PIPES: Part = doubling(ORGAN, 0.03).octaves(-1).held(0.9).panned(&[-0.3]).at_level(13);

const PEDALS: Part = part(
    PEDAL_PIPE,
    0.06,
    &[
        (1, "9-------------------", "b"),
        (6, "9----------.8------.", "b"),
        (10, "9----.8----.8--.7--.", "b b b b'"),
        (16, "9-7-7-9-7-7-9-7-9-7-", "b b' b' b b' b' b b' b b'"),
    ],
)
.held(0.92);
const FLUTES: Part = part(STOPPED_PIPE, 0.022, &[(1, "9-------------------", "1234")]).held(0.98).spread(0.4);
/// The wheels lie below and above the tune, so that they do not hide it.
const FIRST_WHEEL: Part =
    part(MUSIC_BOX, 0.068, &[(1, "7.", "2 4 3 / 4 2 3 / 1 3 4")]).for_steps(4.0).panned(&[-0.6, -0.3, -0.45]);

const BAND: &[Part] = &[
    PEDALS,
    FLUTES,
    FIRST_WHEEL,
    part(ESCAPEMENT, 0.11, &[(2, "7...", "C7 G6"), (12, "7.4.", "C7 G7 G6 G7")]).panned(&[-0.4, 0.4]),
    part(MUSIC_BOX, 0.028, &[(3, ".7", "4 . 2 . 3 . ."), (9, ".7", "4 3 2 4 3 . 4")])
        .octaves(2)
        .for_steps(3.0)
        .panned(&[0.55]),
    part(CLOCK_CHIME, 0.05, &[(4, "9...........7.......", "4 2")]).for_steps(10.0).only(Bars::First),
    part(PENDULUM, 0.19, &[(5, "9...........7.......", "F1 C2"), (14, "9.....7.....8...7...", "F1 C2")])
        .only(Bars::Busy),
    part(HARPSICHORD, 0.05, &[(7, "8.", "1 2 3 2"), (15, "85", "1 3 2 4 3 1 4 2")])
        .held(0.9)
        .panned(&[0.3])
        .only(Bars::Busy),
    part(STEAM, 0.06, &[(8, "........7.......8...", "A7"), (17, "..4.....8.4...4.8..5", "A7")])
        .panned(&[-0.25])
        .only(Bars::Busy),
    part(RATCHET, 0.16, &[(11, "............34556789", "E7")]).only(Bars::Last),
    part(CELESTA, 0.026, &[(19, "7", "4'' . . 2'' . . 3'' . . 1'' .")]).for_steps(2.0).panned(&[-0.7, 0.7]),
    // The works run away: the pendulum lurches, a ratchet spins, and the reeds hold the mode's tritone.
    part(PENDULUM, 0.26, &[(1, "9..7.", "C2 F2")]).in_any_danger(),
    part(RATCHET, 0.29, &[(1, "94645", "B6 F7")]).panned(&[0.5, -0.5]).growing_with_danger(),
    part(REED_PIPE, 0.065, &[(1, "9676", "b' f' b'' f' b'' 4")])
        .held(0.6)
        .panned(&[-0.3, 0.3])
        .growing_with_danger(),
    part(REED_PIPE, 0.036, &[(1, "9-----....", "F5&B5")]).held(1.0).in_great_danger(),
];

const GAME: &[Passage] = &[
    Passage(WINDING, &[ON_CELESTA, WITH_PIPES]),
    Passage(WINDING, &[ON_GLASS, ON_CELESTA.countering(), WITH_PIPES]),
    Passage(MOONS, &[ON_CELESTA, ON_ORGAN.countering().times(1.3)]),
    Passage(PLANETS, &[ON_GLASS, ON_ORGAN.countering(), WITH_PIPES]),
    Passage(COMET, &[ON_ORGAN, ON_GLASS.countering()]),
    Passage(PLANETS, &[ON_GLASS.countering()]),
    Passage(SUN, &[ON_ORGAN, ON_GLASS.times(0.5), ON_CELESTA.countering().times(1.4), WITH_PIPES]),
    Passage(COMET, &[ON_CELESTA, ON_ORGAN.countering(), WITH_PIPES]),
    Passage(PLANETS, &[ON_ORGAN, ON_CELESTA.countering(), WITH_PIPES]),
    Passage(MOONS, &[ON_GLASS, ON_CELESTA.countering().times(1.4), WITH_PIPES]),
    Passage(UNWINDING, &[ON_ORGAN, ON_GLASS.countering(), WITH_PIPES]),
    Passage(UNWINDING, &[ON_CELESTA.countering()]),
];

const MENU: &[Passage] = &[
    Passage(WINDING, &[ON_CELESTA.times(0.85)]),
    Passage(PLANETS, &[ON_GLASS.times(0.8), ON_CELESTA.countering()]),
    Passage(SUN, &[ON_CELESTA.countering()]),
    Passage(MOONS, &[ON_CELESTA.times(0.85), ON_GLASS.countering()]),
    Passage(UNWINDING, &[ON_GLASS.times(0.8)]),
];
