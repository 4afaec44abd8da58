//! The temple: bronze and bamboo interlock around a slow core melody, which is the counter-line, under a clay
//! flute. Gongs mark cycles that shorten like terraces, from eight bars to two. Five notes on C sharp, 7/8.

use super::*;

pub const SCORE: Score = Score {
    name: "temple",
    key: Key { home: "C#4 D4 E4 E4 G#4 A4 A4", bright: "A4 C#5 C#5 D5 E5 E5 G#5" },
    beats: &[6, 4, 4],
    tempo: [104.0, 142.0],
    gain: [1.05, 1.17],
    looseness: 0.4,
    game: Form { passages: GAME, band: BAND },
    paused: &[CORE, LOW_BARS, GREAT_GONG],
    menu: Form { passages: MENU, band: &[CORE, LOW_BARS, GREAT_GONG, MIST, BIRDS] },
    menu_tempo: 70.0,
    menu_gain: 1.13,
};

const ON_C_SHARP: Chord = chord("C#2", ["G#3", "C#4", "E4", "G#4"]);
const ON_D: Chord = chord("D2", ["A3", "D4", "E4", "A4"]);
const ON_E: Chord = chord("E2", ["G#3", "E4", "G#4", "E5"]);
const ON_A: Chord = chord("A1", ["A3", "C#4", "E4", "A4"]);

const FOREST: Section = &[
    Bar(ON_C_SHARP, "C#5 - - E5 - G#5 -", "C#4 - - G#3 - C#4 -"),
    Bar(ON_C_SHARP, ">G#5 - - - - E5 D5", "E4 - - C#4 - E4 -"),
    Bar(ON_D, "D5 - - E5 D5 A4 -", "D4 - - A3 - D4 -"),
    Bar(ON_C_SHARP, ">C#5 - - - - . .", "E4 - - G#4 - E4 -"),
    Bar(ON_A, "C#5 - - E5 - A5 -", "A3 - - C#4 - E4 -"),
    Bar(ON_E, ">G#5 - - - - A5 G#5", "E4 - - G#4 - E4 -"),
    Bar(ON_D, "E5 - - D5 E5 D5 -", "A4 - - D4 - A3 -"),
    Bar(ON_C_SHARP, ">C#5 - - - - . .", "C#4 - - G#3 - C#4 -"),
];

const JAGUAR: Section = &[
    Bar(ON_C_SHARP, "G#5 G#5 . G#5 E5 G#5 .", "C#4 - - E4 - C#4 -"),
    Bar(ON_A, "A5 - G#5 E5 - C#5 -", "E4 - - A4 - E4 -"),
    Bar(ON_D, "D5 D5 . D5 A4 D5 .", "D4 - - A3 - D4 -"),
    Bar(ON_C_SHARP, "E5 - D5 C#5 - G#4 -", "G#3 - - C#4 - E4 -"),
    Bar(ON_C_SHARP, "G#5 G#5 . G#5 E5 G#5 .", "G#4 - - E4 - C#4 -"),
    Bar(ON_A, "C#6 - A5 E5 - A5 -", "A4 - - E4 - C#4 -"),
    Bar(ON_E, "G#5 E5 D5 E5 - G#4 -", "E4 - - G#3 - E4 -"),
    Bar(ON_C_SHARP, "<C#5 - - - - . .", "C#4 - - E4 - C#4 -"),
];

const TERRACE: Section = &[
    Bar(ON_A, "E5 - - <A5 - - -", "A3 - - E4 - C#4 -"),
    Bar(ON_A, "- - G#5 A5 - C#6 -", "E4 - - A4 - E4 -"),
    Bar(ON_E, ">G#5 - - E5 - - -", "G#4 - - E4 - G#3 -"),
    Bar(ON_D, "D5 - - <A5 - - -", "A3 - - D4 - E4 -"),
    Bar(ON_D, "- - G#5 E5 - D5 -", "D4 - - A4 - D4 -"),
    Bar(ON_C_SHARP, "E5 - D5 C#5 - - .", "G#4 - - E4 - C#4 -"),
];

const STAIR: Section = &[
    Bar(ON_C_SHARP, "C#5 D5 E5 G#5 - E5 -", "C#4 - - E4 - G#4 -"),
    Bar(ON_D, "D5 E5 G#5 A5 - E5 -", "D4 - - A3 - A4 -"),
    Bar(ON_E, "E5 G#5 A5 C#6 - G#5 -", "E4 - - G#4 - E4 -"),
    Bar(ON_A, "A5 C#6 D6 E6 - C#6 -", "A4 - - E4 - A4 -"),
];

const SHRINE: Section = &[
    Bar(ON_D, ">D6 - - A5 - D6 -", "D4 - - A4 - D4 -"),
    Bar(ON_C_SHARP, ">C#6 - - G#5 - - -", "G#4 - - E4 - C#4 -"),
];

/// The stair, downwards.
const DESCENT: Section = &[
    Bar(ON_A, "E6 D6 C#6 A5 - C#6 -", "A4 - - E4 - A4 -"),
    Bar(ON_E, "C#6 A5 G#5 E5 - G#5 -", "E4 - - G#4 - E4 -"),
    Bar(ON_D, "A5 G#5 E5 D5 - E5 -", "D4 - - A3 - A4 -"),
    Bar(ON_C_SHARP, "G#5 E5 D5 C#5 - - .", "E4 - - G#3 - C#4 -"),
];

/// Long calls in the mist, over a core at half speed.
const CANOPY: Section = &[
    Bar(ON_C_SHARP, ". . . <G#5 - - -", "C#4 - - - - E4 -"),
    Bar(ON_C_SHARP, "- - - - - E5 G#5", "G#4 - - - - E4 -"),
    Bar(ON_A, "<A5 - - - - - -", "C#4 - - - - E4 -"),
    Bar(ON_A, ">E5 - - - - . .", "A3 - - - - C#4 -"),
    Bar(ON_D, ". . . <E5 - - -", "D4 - - - - A3 -"),
    Bar(ON_D, "D5 - - - - A4 D5", "A4 - - - - D4 -"),
    Bar(ON_E, "<E5 - - - - G#4 -", "E4 - - - - G#3 -"),
    Bar(ON_C_SHARP, "<C#5 - - - - . .", "C#4 - - - - - -"),
];

/// Bronze bars come in pairs, tuned apart so that they beat.
const BRONZE: Instrument = &[
    sine(0.995, 0.55, 0.9).attack(0.003).pan(-0.35),
    sine(1.007, 0.45, 0.9).attack(0.003).pan(0.35),
    sine(2.76, 0.2, 0.16),
    sine(5.2, 0.07, 0.04),
];
const BRIGHT_BRONZE: Instrument = &[
    sine(0.997, 0.55, 0.35).release(0.04),
    sine(1.005, 0.4, 0.35).release(0.04),
    sine(2.72, 0.3, 0.1).release(0.04),
    noise(4.0, 0.5, 0.004, 1.5),
];
const LOW_BRONZE: Instrument = &[
    sine(0.992, 0.6, 1.3).attack(0.01).release(0.2),
    sine(1.012, 0.3, 1.3).attack(0.01).release(0.2),
    sine(2.0, 0.25, 0.7).attack(0.01),
];
const BAMBOO: Instrument =
    &[sine(1.0, 0.9, 0.11).attack(0.002), sine(3.93, 0.28, 0.03), noise(3.0, 0.9, 0.007, 2.5)];
const KETTLE: Instrument = &[sine(1.0, 0.8, 0.1).modulated(1.52, 0.09).attack(0.002)];
const HANGING_GONG: Instrument = &[
    sine(1.0, 0.7, 1.8).attack(0.015).bend(0.6, 0.2),
    sine(1.03, 0.3, 1.8).attack(0.03),
    sine(2.0, 0.3, 1.3).attack(0.1).pan(-0.4),
    sine(2.98, 0.14, 0.9).attack(0.25).pan(0.4),
];
/// A clay vessel, which has hardly any overtones.
const OCARINA: Instrument = &[
    tone(1.0, 1.0, 3.0, spectrum(3.0, 4000.0).hollow(0.5))
        .attack(0.035)
        .release(0.07)
        .bend(-0.7, 0.03)
        .vibrato(0.14),
    noise(1.0, 2.0, 1.0, 9.0).attack(0.015).release(0.05),
];
const PANPIPE: Instrument = &[
    tone(1.0, 0.9, 0.7, spectrum(1.7, 3000.0).hollow(0.08)).attack(0.03).release(0.06),
    noise(1.0, 4.0, 0.25, 7.0).attack(0.01).release(0.05),
    noise(3.0, 1.6, 0.04, 2.5).attack(0.005),
];
const LOG_DRUM: Instrument =
    &[sine(1.0, 0.9, 0.085).bend(2.0, 0.012), sine(2.4, 0.3, 0.03), noise(6.0, 1.0, 0.006, 1.5)];
const HAND_DRUM: Instrument =
    &[sine(1.0, 0.9, 0.11).bend(-3.0, 0.05), sine(2.1, 0.2, 0.04), noise(12.0, 0.9, 0.01, 0.9)];
const SEEDS: Instrument = &[noise(1.0, 1.3, 0.03, 2.2).attack(0.012)];
const CLASH: Instrument =
    &[noise(1.0, 1.6, 0.045, 4.0), noise(1.62, 1.3, 0.035, 5.0), sine(0.77, 0.12, 0.05).modulated(1.37, 0.4)];
const BIRD: Instrument = &[sine(1.0, 1.0, 0.035).attack(0.02).bend(-7.0, 0.03)];
const INSECTS: Instrument = &[noise(1.0, 2.0, 1.0, 30.0).attack(1.4).vibrato(0.8)];
/// Men shouting "cak".
const SHOUT: Instrument = &[
    tone(1.0, 1.0, 0.06, spectrum(1.0, 3000.0).formants(&[(750.0, 110.0, 9.0), (1250.0, 130.0, 7.0)]))
        .attack(0.012)
        .bend(2.0, 0.05),
    noise(16.0, 0.9, 0.014, 1.5),
];
const CONCH: Instrument =
    &[tone(1.0, 1.0, 2.0, spectrum(1.2, 1400.0).blooming(0.6)).attack(0.2).release(0.15).bend(-2.0, 0.12)];

const ON_OCARINA: Part = lead(OCARINA, 0.076).held(0.92);
const ON_PANPIPE: Part = lead(PANPIPE, 0.1).held(0.85).echoed(4.0);
const LOW_PANPIPE: Part = ON_PANPIPE.octaves(-1).times(0.7);
const ON_BRONZE: Part = lead(BRIGHT_BRONZE, 0.13).ringing_on(0.05);
const WITH_BAMBOO: Part = doubling(BAMBOO, 0.05).rolling().panned(&[0.4]).at_level(15);

const CORE: Part = Part { in_danger: |_| 1.0, ..lead(BRONZE, 0.18).countering() }.panned(&[0.0]);
const LOW_BARS: Part =
    part(LOW_BRONZE, 0.11, &[(1, "9-------------", "b'"), (8, "9-----6---7---", "b' b' f")]).held(1.0);
const GREAT_GONG: Part = part(HANGING_GONG, 0.12, &[(1, "9.............", "b")]).only(Bars::First);
const MIST: Part =
    part(INSECTS, 0.03, &[(1, "9............. ..............", "G#7 E7 C#8")]).panned(&[0.7, -0.7]);
const BIRDS: Part = part(
    BIRD,
    0.04,
    &[(
        1,
        ".............. .......967.... .............. .............. ..8.6.........",
        "G#6 C#7 C#7 E7 A6 E7 G#6",
    )],
)
.panned(&[-0.7, -0.7, -0.7, 0.6, 0.6]);

const BAND: &[Part] = &[
    CORE,
    LOW_BARS,
    GREAT_GONG,
    MIST,
    BIRDS,
    // Each of a pair plays in the other's gaps, and together they make one quick line.
    part(BAMBOO, 0.1, &[(1, "8.6.6.8.6.7.6.", "c c++ c c c++ c c-- / c c-- c c c++ c c++")]).panned(&[-0.5]),
    part(
        BAMBOO,
        0.085,
        &[(3, "...6.5...6...6", "c' c+++"), (7, ".5.6.5.5.6.5.6", "c+++ c' c+ c+++ c' c+++ c+")],
    )
    .panned(&[0.5]),
    part(BRIGHT_BRONZE, 0.06, &[(9, "8.67.6.8.67.6.", "c' c' c+'")])
        .for_steps(1.0)
        .panned(&[-0.65])
        .only(Bars::Busy),
    part(BRIGHT_BRONZE, 0.05, &[(11, ".7..7.6.7..7.6", "c++' c++' c''")])
        .for_steps(1.0)
        .panned(&[0.65])
        .only(Bars::Busy),
    part(KETTLE, 0.075, &[(2, "8.....7...7...", "G#3")]).panned(&[0.2]),
    part(SEEDS, 0.07, &[(4, "7.4.4.7.4.7.4.", "C#8"), (13, "83534383538354", "C#8")]).panned(&[-0.3]),
    part(
        HAND_DRUM,
        0.17,
        &[
            (5, "9.......6.7...", "C#2 G#2 C#2"),
            (12, "9..6..8.5.8..5 9..6.57..68.67", "C#2 G#2 C#2 G#2 C#2 G#2"),
        ],
    )
    .only(Bars::Busy),
    part(LOG_DRUM, 0.1, &[(6, "....7.......6.", "E3 A3"), (17, "..6.76...6..67", "A3 E3 E3 C#4 A3")])
        .panned(&[0.35])
        .only(Bars::Busy),
    part(CLASH, 0.06, &[(10, "......8.778.9.", "A7")]).only(Bars::Last),
    part(KETTLE, 0.05, &[(19, "..7..7..7...77", "23")]).octaves(1).spread(0.9).only(Bars::Busy),
    // The monkey chant in threes across the bar, clashing cymbals, and a conch.
    part(SHOUT, 0.13, &[(1, "9..8..9..8.9.7", "C#3 G#3 E3")]).panned(&[-0.4, 0.4]).in_any_danger(),
    part(LOG_DRUM, 0.17, &[(1, ".67.87.78.6786", "G#2 C#3")]).in_any_danger(),
    part(CLASH, 0.1, &[(1, "95695695969569", "E7")]).panned(&[0.3, -0.3]).growing_with_danger(),
    part(CONCH, 0.054, &[(1, "9---------.... ..............", "C#4&D4")]).held(1.0).in_great_danger(),
];

/// Up the temple and down, twice.
const GAME: &[Passage] = &[
    Passage(FOREST, &[ON_OCARINA, WITH_BAMBOO]),
    Passage(JAGUAR, &[ON_PANPIPE, WITH_BAMBOO]),
    Passage(TERRACE, &[ON_OCARINA]),
    Passage(STAIR, &[ON_BRONZE, WITH_BAMBOO]),
    Passage(SHRINE, &[ON_OCARINA, WITH_BAMBOO]),
    Passage(SHRINE, &[ON_BRONZE, LOW_PANPIPE]),
    Passage(DESCENT, &[ON_BRONZE, WITH_BAMBOO]),
    Passage(TERRACE, &[ON_PANPIPE, WITH_BAMBOO]),
    Passage(FOREST, &[ON_BRONZE]),
    Passage(CANOPY, &[]),
    Passage(CANOPY, &[ON_OCARINA.echoed(6.0), WITH_BAMBOO]),
    Passage(JAGUAR, &[ON_BRONZE, WITH_BAMBOO]),
    Passage(TERRACE, &[ON_BRONZE, LOW_PANPIPE]),
    Passage(STAIR, &[ON_PANPIPE, WITH_BAMBOO]),
    Passage(STAIR, &[ON_OCARINA, LOW_PANPIPE]),
    Passage(SHRINE, &[ON_BRONZE, WITH_BAMBOO]),
    Passage(SHRINE, &[ON_OCARINA, LOW_PANPIPE, WITH_BAMBOO]),
    Passage(DESCENT, &[ON_OCARINA, ON_BRONZE.times(0.5)]),
    Passage(JAGUAR, &[ON_OCARINA, LOW_PANPIPE, WITH_BAMBOO]),
    Passage(FOREST, &[ON_PANPIPE, ON_BRONZE.times(0.6), WITH_BAMBOO]),
    Passage(TERRACE, &[]),
];

const MENU: &[Passage] = &[
    Passage(CANOPY, &[ON_OCARINA.times(0.8).echoed(6.0)]),
    Passage(FOREST, &[ON_PANPIPE]),
    Passage(TERRACE, &[ON_OCARINA.times(0.8)]),
    Passage(JAGUAR, &[]),
    Passage(CANOPY, &[ON_PANPIPE]),
    Passage(FOREST, &[ON_OCARINA.times(0.8)]),
    Passage(TERRACE, &[]),
];
