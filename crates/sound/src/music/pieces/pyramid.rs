//! The pyramid: a caravan's rondo for reed flute, lute and spike fiddle. It has no chords, only drones and
//! one melody that each player ornaments. E Phrygian dominant, 10/8.

use super::*;

pub const SCORE: Score = Score {
    name: "pyramid",
    key: Key { home: "E4 F4 G#4 A4 B4 C5 D5", bright: "E4 G#4 G#4 A4 B4 D5 D5" },
    beats: &[6, 4, 4, 6],
    tempo: [86.0, 122.0],
    gain: [0.98, 1.14],
    looseness: 1.0,
    game: Form { passages: GAME, band: BAND },
    paused: &[DRONE.times(1.2), LOW_LUTE.times(1.1), RIPPLE.times(1.5)],
    menu: Form { passages: MENU, band: &[DRONE, SAND, RIPPLE] },
    menu_tempo: 62.0,
    menu_gain: 1.11,
};

const ON_E: Chord = chord("E2", ["E3", "B3", "E4", "B4"]);
const ON_F: Chord = chord("F2", ["F3", "C4", "F4", "C5"]);
const ON_D: Chord = chord("D2", ["D3", "A3", "D4", "A4"]);
const ON_A: Chord = chord("A2", ["E3", "A3", "E4", "A4"]);

/// The flute finds the mode, a few notes at a time.
const DAWN: Section = &[
    Bar(ON_E, ". . . E4 - <B4 - - - -", ""),
    Bar(ON_E, "- - - A4 G#4 >A4 - B4 - -", "E4 - D4 E4 - - - . . ."),
    Bar(ON_D, "A4 - - - G#4 F4 G#4 >F4 - -", "D4 - - - - - - A3 - -"),
    Bar(ON_E, "E4 - - - - - - . . .", ". . . B3 C4 B3 A3 B3 - -"),
];

const CARAVAN: Section = &[
    Bar(ON_E, "E4 - E4 <B4 - B4 - A4 G#4 A4", "B3 - - - - - - E4 - -"),
    Bar(ON_A, "C5 - B4 A4 - G#4 A4 >B4 - -", "E4 - - C4 - - - E4 - -"),
    Bar(ON_F, "F4 - F4 <C5 - C5 - B4 A4 G#4", "A3 - - - - - - F4 - -"),
    Bar(ON_E, "A4 G#4 F4 E4 - - - . . .", "D4 - - B3 - G#3 A3 B3 C4 D4"),
];

/// The refrain: one figure, a step lower each time.
const DUNES: Section = &[
    Bar(ON_A, "<E5 - - D5 C5 >D5 - C5 B4 A4", "A3 - C4 E4 - A4 - E4 - -"),
    Bar(ON_D, "<D5 - - C5 B4 >C5 - B4 A4 G#4", "F4 - - - - A4 - D4 - -"),
    Bar(ON_F, "<C5 - - B4 A4 B4 G#4 >A4 - F4", "A3 - C4 F4 - - - C4 - -"),
    Bar(ON_E, "G#4 - F4 E4 - F4 D4 E4 - -", "B3 - - G#3 - A3 - B3 - -"),
];

const SUNRISE: Section = &[
    Bar(ON_A, "A4 - B4 C5 - D5 - <E5 - -", "E4 - - - - - - C4 - -"),
    Bar(ON_A, "F5 E5 D5 E5 - - - . C5 D5", "A3 - B3 C4 - D4 - E4 - -"),
    Bar(ON_D, "F5 - E5 D5 - <A5 - G#5 F5 E5", "A4 - - F4 - - - D4 - -"),
    Bar(ON_E, "F5 E5 D5 >E5 - - - . . .", "B3 - - - - E4 G#4 B4 A4 G#4"),
];

const OASIS: Section = &[
    Bar(ON_D, "D4 - F4 <A4 - - - G#4 A4 B4", "A3 - - - - D4 - F4 - -"),
    Bar(ON_D, "C5 - B4 A4 - F4 - >A4 - -", "F4 - - - - D4 - F4 E4 D4"),
    Bar(ON_A, "E4 - A4 <C5 - - - B4 C5 D5", "C4 - - - - E4 - A4 - -"),
    Bar(ON_E, "E5 - C5 >B4 - G#4 - B4 - -", "G#4 - - - - E4 - D4 C4 B3"),
];

const MIRAGE: Section = &[
    Bar(ON_E, "B4 C5 B4 A4 B4 - E5 - - - D5 C5 B4 C5 D5 - B4 - - -", "E4 - - G#4 - - - E4 - -"),
    Bar(ON_D, "A4 B4 A4 G#4 A4 - D5 - - - C5 B4 A4 B4 C5 - A4 - - -", "D4 - - F4 - - - D4 - -"),
    Bar(ON_F, "F4 G#4 A4 B4 C5 - F5 - - - E5 D5 C5 D5 E5 - C5 - A4 -", "C4 - - A4 - - - F4 - -"),
    Bar(ON_E, "B4 - A4 G#4 A4 - G#4 F4 G#4 - - - F4 - E4 - - - . .", "E4 - - D4 - - - B3 - -"),
];

/// The refrain turned over, so that it climbs.
const APEX: Section = &[
    Bar(ON_E, "<G#4 - - A4 B4 A4 - B4 C5 D5", "E4 - - - - D4 - B3 - -"),
    Bar(ON_F, "<C5 - - D5 E5 D5 - E5 F5 G#5", "A4 - - - - F4 - C4 - -"),
    Bar(ON_D, "<A5 - - - - G#5 F5 A5 G#5 F5", "D4 - F4 A4 - D5 - - - -"),
    Bar(ON_E, ">E5 - - - - - - . B4 D5", "B4 - A4 G#4 - B4 - E4 - -"),
];

/// An end-blown reed, nearly as much breath as tone.
const NEY: Instrument = &[
    tone(1.0, 0.9, 4.0, spectrum(1.6, 3000.0).hollow(0.55).blooming(0.5))
        .attack(0.07)
        .release(0.09)
        .vibrato(0.2),
    noise(1.0, 3.0, 3.0, 12.0).attack(0.04).release(0.08),
    noise(4.0, 0.55, 0.9, 1.6).attack(0.03).release(0.06),
];
/// A pair of gut strings on a deep bowl.
const OUD_STRING: Spectrum =
    spectrum(1.0, 3200.0).plucked(0.14, 3.2).formants(&[(230.0, 90.0, 1.2), (1400.0, 400.0, 1.0)]);
const OUD: Instrument = &[
    tone(0.9988, 0.9, 0.5, OUD_STRING).bend(0.25, 0.02).release(0.08),
    tone(1.0018, 0.3, 0.4, OUD_STRING).release(0.08),
    noise(8.0, 0.9, 0.006, 1.0),
];
const REBAB: Instrument = &[
    tone(
        1.0,
        1.0,
        5.0,
        spectrum(1.0, 3000.0).blooming(0.4).formants(&[(850.0, 160.0, 2.5), (1900.0, 260.0, 2.0)]),
    )
    .attack(0.06)
    .release(0.07)
    .vibrato(0.26),
    noise(6.0, 0.3, 0.2, 1.5).attack(0.02),
];
const QANUN: Instrument = &[tone(1.0, 1.0, 0.4, spectrum(0.9, 5000.0).plucked(0.11, 1.8)).release(0.2)];
const SHAWM: Instrument = &[tone(1.0, 1.0, 3.0, spectrum(0.6, 3200.0).formants(&[(1300.0, 300.0, 2.0)]))
    .attack(0.03)
    .release(0.05)
    .vibrato(0.3)];
const HUM: Instrument =
    &[tone(1.0, 1.0, 12.0, spectrum(1.25, 1300.0).blooming(0.6).formants(&[(620.0, 130.0, 2.0)]))
        .attack(0.5)
        .release(0.3)];
const WIND: Instrument = &[noise(1.0, 2.0, 1.2, 3.0).attack(1.8).bend(-14.0, 1.4)];
const DUM: Instrument = &[
    sine(1.0, 0.9, 0.17).bend(6.0, 0.02),
    sine(1.59, 0.3, 0.07),
    sine(2.14, 0.22, 0.05),
    noise(7.0, 1.2, 0.014, 0.8),
];
const TEK: Instrument = &[sine(1.0, 0.5, 0.022), sine(1.59, 0.3, 0.016), noise(4.5, 1.6, 0.014, 1.0)];
const JINGLES: Instrument = &[noise(2.0, 1.3, 0.05, 5.0).attack(0.002), noise(2.9, 0.8, 0.035, 6.0)];
const ZILLS: Instrument = &[sine(1.0, 0.5, 0.45), sine(1.006, 0.3, 0.4), sine(2.42, 0.2, 0.16)];
const CLAP: Instrument = &[noise(1.0, 3.0, 0.018, 1.6), noise(1.7, 1.5, 0.03, 1.2).attack(0.011)];

const ON_NEY: Part = lead(NEY, 0.085).held(0.94).sliding().panned(&[0.1]);
const ON_OUD: Part = lead(OUD, 0.17).octaves(-1).panned(&[-0.15]);
const ON_REBAB: Part = lead(REBAB, 0.07).held(0.96).sliding().panned(&[0.2]);
const ON_QANUN: Part = lead(QANUN, 0.11).rolling().panned(&[0.3]);
const HIGH_NEY: Part = doubling(NEY, 0.028).octaves(1).held(0.9).sliding().panned(&[0.45]).at_level(13);
const WITH_SHAWM: Part = doubling(SHAWM, 0.028).held(0.85).panned(&[-0.5]).at_level(17);

const DRONE: Part = part(HUM, 0.04, &[(1, "9-------------------", "b&2")]).held(1.0).spread(0.6);
const SAND: Part =
    part(WIND, 0.05, &[(1, "9................... ....................", "B5 E5")]).panned(&[-0.6, 0.6]);
const RIPPLE: Part =
    part(QANUN, 0.055, &[(1, "7.5.6.....5...6.4... / 7.....5.6.7...5.....", "2 3 4 3 4 3 / 4 3 2 3 4")])
        .for_steps(6.0)
        .spread(0.35);
const LOW_LUTE: Part = part(
    OUD,
    0.15,
    &[
        (1, "9-----6---7-8-6-----", "b f b b f"),
        (7, "9---5-7-5-8-8-7---5-", "b b' f b' b b f b'"),
        (15, "9-5-557-5-8-8-7-5-56", "b b' b' b' f b' b b f b' f f"),
    ],
)
.held(0.95);

const BAND: &[Part] = &[
    DRONE,
    SAND,
    LOW_LUTE,
    part(DUM, 0.2, &[(1, "8.........5.7.......", "E2"), (11, "9....3....7.8......4", "E2")]).only(Bars::Busy),
    part(
        TEK,
        0.16,
        &[
            (2, "......8.......8.....", "B4"),
            (5, "....4.8.4.....8.4.5. ..3.4.8.......8.4.55", "B4"),
            (11, "..43538.43....8.4353 ..4.538.5.3.3.8.5567", "B4"),
        ],
    )
    .panned(&[0.25, 0.1])
    .only(Bars::Busy),
    part(ZILLS, 0.03, &[(3, "9................... ......6.......7.....", "E7")]).panned(&[-0.55]),
    part(JINGLES, 0.09, &[(4, "7.3.4.7.3.5.3.7.3.4.", "A7"), (13, "83435383436343835345", "A7")])
        .panned(&[0.45]),
    // The zither shadows the melody and turns about it.
    part(
        QANUN,
        0.05,
        &[
            (6, "..6.5...6.......5.6.", "t' t' t' t+' t'"),
            (9, "..645...64..5...5465", "t' t+' t' t' t-' t' t' t+' t' t-'"),
        ],
    )
    .for_steps(1.5)
    .panned(&[-0.5]),
    part(CLAP, 0.085, &[(16, "......8.......8...6.", "D6")]).panned(&[-0.4, 0.4]).only(Bars::Busy),
    part(DUM, 0.11, &[(9, "..............566789", "B2 B2 A2 A2 E2 E2")]).only(Bars::Last),
    part(DUM, 0.09, &[(19, "...6...5.5.....6.5..", "B2 E3")]).panned(&[-0.35]).only(Bars::Busy),
    // A sandstorm: galloping drums, the wind, and a shawm that trills on the semitone.
    part(DUM, 0.2, &[(1, "9..7..9.6.9.6.9..7..", "A2")]).in_any_danger(),
    part(OUD, 0.16, &[(1, "95757595759575957575", "3 3 3+ 3")])
        .held(0.8)
        .panned(&[-0.4, 0.4])
        .growing_with_danger(),
    part(WIND, 0.072, &[(1, "9.........", "E6 B6")]).panned(&[0.7, -0.7]).growing_with_danger(),
    part(SHAWM, 0.048, &[(1, "987678----..........", "E5 F5")]).held(0.9).in_great_danger(),
];

const GAME: &[Passage] = &[
    Passage(CARAVAN, &[ON_OUD, ON_NEY.times(0.6), HIGH_NEY]),
    Passage(DUNES, &[ON_NEY, ON_OUD.times(0.7), WITH_SHAWM]),
    Passage(SUNRISE, &[ON_NEY, ON_REBAB.countering(), HIGH_NEY]),
    Passage(DUNES, &[ON_REBAB, ON_QANUN.countering(), HIGH_NEY, WITH_SHAWM]),
    Passage(OASIS, &[ON_QANUN, ON_NEY.countering(), HIGH_NEY]),
    Passage(DAWN, &[ON_NEY, ON_OUD.countering()]),
    Passage(MIRAGE, &[ON_OUD, ON_REBAB.countering(), HIGH_NEY]),
    Passage(APEX, &[ON_REBAB, ON_OUD.times(0.7), ON_NEY.countering(), WITH_SHAWM]),
    Passage(DUNES, &[ON_NEY, ON_QANUN.times(0.6), ON_REBAB.countering(), WITH_SHAWM]),
    Passage(OASIS, &[ON_REBAB.countering(), RIPPLE]),
    Passage(DAWN, &[ON_REBAB, RIPPLE]),
    Passage(CARAVAN, &[ON_QANUN, ON_NEY.countering(), WITH_SHAWM]),
    Passage(OASIS, &[ON_NEY, ON_OUD.times(0.7), HIGH_NEY]),
    Passage(DUNES, &[ON_OUD, ON_NEY.countering().octaves(1), WITH_SHAWM]),
    Passage(SUNRISE, &[ON_REBAB, ON_QANUN.countering(), WITH_SHAWM]),
    Passage(MIRAGE, &[ON_NEY, ON_QANUN.times(0.6), WITH_SHAWM]),
    Passage(APEX, &[ON_NEY, ON_REBAB.countering(), HIGH_NEY, WITH_SHAWM]),
    Passage(DUNES, &[ON_NEY, ON_OUD.times(0.7), ON_REBAB.countering(), HIGH_NEY, WITH_SHAWM]),
    Passage(CARAVAN, &[ON_NEY.countering(), RIPPLE]),
];

const MENU: &[Passage] = &[
    Passage(DAWN, &[ON_NEY, ON_OUD.countering()]),
    Passage(OASIS, &[ON_NEY]),
    Passage(DUNES, &[ON_OUD, ON_NEY.countering()]),
    Passage(SUNRISE, &[ON_OUD.countering()]),
    Passage(DAWN, &[ON_REBAB]),
    Passage(CARAVAN, &[ON_OUD, ON_NEY.countering()]),
    Passage(DUNES, &[ON_NEY, ON_OUD.countering()]),
    Passage(OASIS, &[ON_NEY.countering()]),
];
