//! The pavilion: a theme and variations for zither, bamboo flute and two-string fiddle, with much air between
//! the notes. It has five pitches, stacked in fourths, and no semitone. G major pentatonic, 2/4.

use super::*;

pub const SCORE: Score = Score {
    name: "pavilion",
    key: Key { home: "G4 A4 A4 B4 D5 E5 E5", bright: "G4 A4 B4 B4 D5 E5 E5" },
    beats: &[4, 4],
    tempo: [60.0, 96.0],
    gain: [1.14, 1.2],
    looseness: 0.9,
    game: Form { passages: GAME, band: BAND },
    paused: &[LOW_STRING.times(1.1), RIPPLES.times(1.5), BREATHING.times(1.3)],
    menu: Form { passages: MENU, band: &[LOW_STRING, BREATHING, TEMPLE_BOWL, SWEEP] },
    menu_tempo: 46.0,
    menu_gain: 1.12,
};

const ON_G: Chord = chord("G2", ["D4", "G4", "A4", "D5"]);
const ON_E: Chord = chord("E2", ["B3", "E4", "G4", "B4"]);
const ON_A: Chord = chord("A2", ["A3", "E4", "A4", "D5"]);
const ON_D: Chord = chord("D2", ["A3", "D4", "E4", "A4"]);
const ON_B: Chord = chord("B2", ["B3", "D4", "G4", "B4"]);

/// The theme.
const LAKE: Section = &[
    Bar(ON_G, "D5 - - - <B5 - A5 G5", "B4 - G4 -"),
    Bar(ON_E, ">E5 - - - - - D5 E5", ". . G4 A4 B4 - - -"),
    Bar(ON_A, "<A5 - - G5 E5 - B4 D5", "A4 - - G4"),
    Bar(ON_D, ">A4 - - - - - . .", ". . D4 E4 A4 B4 D5 -"),
    Bar(ON_G, "B4 - - - <G5 - E5 D5", "G4 - B4 -"),
    Bar(ON_E, "E5 - B4 - A4 - B4 D5", "G4 - E4 -"),
    Bar(ON_D, "<E5 - - A4 >B4 - A4 E4", "A4 - D4 -"),
    Bar(ON_G, "<G4 - - - - - . .", ". . D4 E4 D4 B3 D4 -"),
];

/// The theme with flowers added between its notes.
const BLOSSOM: Section = &[
    Bar(ON_G, "D5 E5 D5 B4 B5 D6 A5 G5", "D4 <B4"),
    Bar(ON_E, "E5 - G5 A5 E5 D5 B4 E5", "G4 - - E4"),
    Bar(ON_A, "A5 B5 A5 G5 E5 G5 B4 D5", "<A4 - E4 -"),
    Bar(ON_D, "A4 - D5 E5 A4 B4 A4 -", "D4 - - ."),
    Bar(ON_G, "B4 A4 B4 D5 G5 A5 E5 D5", "D4 <G4"),
    Bar(ON_E, "E5 G5 B4 D5 A4 G4 B4 D5", "B4 E4"),
    Bar(ON_D, "E5 D5 E5 A4 B4 D5 A4 E4", "A4 D4"),
    Bar(ON_G, "G4 - B4 A4 G4 - . .", "B3 - D4 -"),
];

/// The theme's leap, in the sad mode on E.
const LEAVES: Section = &[
    Bar(ON_E, "B4 - - - <G5 - E5 D5", "G4 - B4 -"),
    Bar(ON_E, "<E5 - - -", ". . B4 A4 G4 A4 E4 -"),
    Bar(ON_B, "- - D5 B4 >A4 - B4 D5", "G4 - D4 -"),
    Bar(ON_E, "B4 - - .", ". . E4 G4 A4 G4 E4 -"),
    Bar(ON_A, "E5 - - - <B5 - A5 G5", "A4 - - B4"),
    Bar(ON_A, "<A5 - - -", ". . E5 D5 B4 D5 A4 -"),
    Bar(ON_G, "- - G5 E5 >D5 - E5 G5", "B4 - G4 -"),
    Bar(ON_B, "B4 - - D5 A4 - G4 A4", "D4 - E4 D4"),
    Bar(ON_E, ">E4 - - -", ". . B3 D4 E4 G4 B4 -"),
    Bar(ON_E, "- - . .", "A4 G4 E4 D4 E4 - - -"),
];

/// Calls and answers across the water, which come ever closer together.
const GEESE: Section = &[
    Bar(ON_D, "<A5 - D6 B5 A5 - - -", ""),
    Bar(ON_D, "- - . .", "<A4 - D5 B4 A4 - - -"),
    Bar(ON_E, "<G5 - B5 A5 E5 - - -", "- - . ."),
    Bar(ON_E, "- - . .", "<G4 - B4 A4 E4 - - -"),
    Bar(ON_A, "E5 G5 A5 - - - . .", ". . . . E4 G4 A4 -"),
    Bar(ON_B, "G5 A5 B5 - - - . .", "- - . . G4 A4 B4 -"),
    Bar(ON_G, "D6 - B5 A5 G5 - E5 G5", "- - D5 - B4 A4 G4 -"),
    Bar(ON_D, ">A5 - - .", "A4 - E4 D4"),
];

/// The theme as a rowing song, off the beat.
const OARS: Section = &[
    Bar(ON_G, "D5 B5 - A5 G5 - D5 -", "G4 - B4 -"),
    Bar(ON_E, "E5 E5 - D5 E5 - . .", "G4 - - - . B4 A4 G4"),
    Bar(ON_A, "A5 E5 - G5 A5 - B4 D5", "A4 - E4 -"),
    Bar(ON_D, "A4 A4 - B4 A4 - . .", "D4 - - - . D4 E4 A4"),
    Bar(ON_B, "B4 G5 - E5 D5 - B4 -", "G4 - D4 -"),
    Bar(ON_E, "E5 B5 - A5 G5 - E5 -", "B4 - G4 -"),
    Bar(ON_D, "A5 G5 E5 D5 B4 D5 A4 B4", "A4 - D4 -"),
    Bar(ON_G, "G4 G5 - D5 G5 - . .", "B3 - - - . G4 A4 B4"),
];

/// The theme with all but its bones taken away.
const MOON: Section = &[
    Bar(ON_G, "D5 <B5", ""),
    Bar(ON_E, "- >E5", "B4 G4 E4 -"),
    Bar(ON_A, "<A5 - - E5", "- - A4 -"),
    Bar(ON_D, ">A4 - - .", ". D4 E4 A4"),
    Bar(ON_E, "B4 <G5", "G4 - - ."),
    Bar(ON_D, ">E5 - A4 -", ". D5 - E4"),
    Bar(ON_G, "<G4", "D4 - B3 D4"),
];

/// A long zither. The left hand presses behind the bridge, so a ringing note wavers.
const SILK: Spectrum = spectrum(1.1, 4500.0).plucked(0.13, 1.1).formants(&[(420.0, 150.0, 0.6)]);
const ZHENG: Instrument =
    &[tone(1.0, 1.0, 0.8, SILK).release(0.25).vibrato(0.22), noise(5.0, 0.5, 0.004, 1.2)];
const OPEN_STRING: Instrument = &[tone(1.0, 1.0, 0.7, SILK).release(0.2)];
const QIN: Instrument =
    &[tone(1.0, 1.0, 1.5, spectrum(1.35, 1600.0).plucked(0.2, 1.4)).attack(0.004).release(0.15)];
const PIPA: Instrument =
    &[tone(1.0, 1.0, 0.2, spectrum(0.75, 4200.0).plucked(0.17, 3.5).formants(&[(1800.0, 500.0, 1.0)]))
        .release(0.05)];
/// A flute with a membrane that buzzes.
const DIZI: Instrument = &[
    tone(1.0, 1.0, 4.0, spectrum(2.0, 5500.0).blooming(0.4).formants(&[(3600.0, 900.0, 2.2)]))
        .attack(0.045)
        .release(0.08)
        .vibrato(0.17),
    noise(2.0, 0.9, 0.12, 4.0).attack(0.012),
];
/// A small drum of snakeskin gives it a voice through the nose.
const ERHU: Instrument = &[tone(
    1.0,
    1.0,
    6.0,
    spectrum(1.25, 3600.0).blooming(0.5).formants(&[(1050.0, 220.0, 2.6), (2400.0, 350.0, 1.8)]),
)
.attack(0.11)
.release(0.1)
.vibrato(0.36)];
/// A mouth organ, which swells on each breath.
const SHENG: Instrument =
    &[tone(1.0, 1.0, 2.5, spectrum(1.4, 2600.0).hollow(0.4).blooming(0.6)).attack(0.8).release(0.3)];
const BOWL: Instrument = &[
    sine(1.0, 0.6, 2.0).pan(-0.3),
    sine(1.004, 0.3, 2.0).pan(0.3),
    sine(2.71, 0.25, 0.9),
    sine(5.15, 0.08, 0.3),
];
const STONE_CHIME: Instrument = &[sine(1.0, 0.8, 0.3), sine(2.3, 0.15, 0.06)];
const WOODEN_FISH: Instrument =
    &[sine(1.0, 0.8, 0.028).bend(1.5, 0.006), sine(2.57, 0.2, 0.01), noise(2.0, 0.8, 0.004, 2.0)];
const CLAPPER: Instrument = &[noise(1.0, 3.0, 0.009, 5.0), noise(2.2, 1.5, 0.006, 3.0)];
const BARREL_DRUM: Instrument =
    &[sine(1.0, 0.9, 0.13).bend(4.0, 0.03), sine(1.83, 0.3, 0.05), noise(8.0, 1.3, 0.01, 1.0)];
/// The opera's small gong, whose pitch rises after the blow.
const OPERA_GONG: Instrument =
    &[sine(1.0, 0.7, 0.25).modulated(1.47, 0.2).bend(-2.5, 0.09), noise(5.0, 0.6, 0.08, 2.0)];

const ON_ZHENG: Part = lead(ZHENG, 0.105).ringing_on(0.15).sliding().panned(&[-0.1]);
const ON_DIZI: Part = lead(DIZI, 0.07).held(0.93).panned(&[0.2]);
const ON_ERHU: Part = lead(ERHU, 0.072).sliding().panned(&[0.1]);
const ON_PIPA: Part = lead(PIPA, 0.15).rolling().panned(&[0.25]);
const WITH_CHIMES: Part = doubling(STONE_CHIME, 0.035).octaves(1).ringing_on(0.2).panned(&[0.5]).at_level(13);

const LOW_STRING: Part = part(
    QIN,
    0.1,
    &[
        (1, "9------- 8-----5-", "b b f"),
        (7, "9---6--- 8--6--6-", "b f b b' f"),
        (15, "9-5-7-5- 8-56-56-", "b b' f b' b b' f b' f"),
    ],
)
.held(1.0);
const RIPPLES: Part = part(
    OPEN_STRING,
    0.046,
    &[
        (1, "..6.7.5. .567.... / .56.7... ..6.5.6.", "1 2 4 1 2 3 / 1 3 4 3 2 1"),
        (5, ".5675.6. .5678.65", "1 2 3 4 2 1 2 3 4 3 2"),
        (11, "56787656", "1, 1 2 3 4 3 2 1 / 4 3 2 1 3 2 1 1,"),
    ],
)
.for_steps(3.0)
.spread(0.35);
const BREATHING: Part = part(SHENG, 0.026, &[(1, "9-------", "124")]).held(0.9).spread(0.45);
const TEMPLE_BOWL: Part = part(BOWL, 0.055, &[(1, "9.......", "G4 / D4")]).only(Bars::First);
/// A hand drawn across the strings leads into each variation.
const SWEEP: Part = part(
    OPEN_STRING,
    0.035,
    &[(1, ".....9..", "D4&E4&G4&A4&B4&D5&E5&G5&A5&B5 / E6&D6&B5&A5&G5&E5&D5&B4&A4&G4")],
)
.strummed(0.04)
.for_steps(1.5)
.panned(&[-0.4])
.only(Bars::Last);

const BAND: &[Part] = &[
    LOW_STRING,
    RIPPLES,
    TEMPLE_BOWL,
    SWEEP,
    part(
        WOODEN_FISH,
        0.1,
        &[
            (2, "....7...", "D5"),
            (6, "7...5.5. 7...5.45", "D5 A5 A5 D5 A5 A5 A5"),
            (17, "7.455.45 7455.545", "D5 A5 A5 G5"),
        ],
    )
    .panned(&[0.45])
    .only(Bars::Busy),
    BREATHING.at_level(3),
    part(CLAPPER, 0.15, &[(4, "8.......", "A6"), (12, "8..4..5. 8.4.3.55", "A6")]).panned(&[-0.45]),
    part(BARREL_DRUM, 0.18, &[(9, "9....... 7..5..6.", "G2"), (14, "9..57... 8.557.6.", "G2")])
        .only(Bars::Busy),
    part(PIPA, 0.05, &[(10, "..7...7.", "234"), (19, "..75.575", "234")])
        .strummed(0.014)
        .held(1.0)
        .panned(&[0.5])
        .only(Bars::Busy),
    // The opera's fighting music: the drum, a lute's tremolo and the small gong.
    part(BARREL_DRUM, 0.23, &[(1, "9.669.6. 9669.678", "D2 A2 A2")]).in_any_danger(),
    part(PIPA, 0.09, &[(1, "96767696", "t&t")])
        .strummed(0.075)
        .held(0.5)
        .panned(&[-0.5, 0.5])
        .growing_with_danger(),
    part(CLAPPER, 0.16, &[(1, "7474", "E7")]).growing_with_danger(),
    part(OPERA_GONG, 0.1, &[(1, "9...7.7. 9.7.9...", "E5")]).panned(&[0.3]).in_great_danger(),
];

const GAME: &[Passage] = &[
    Passage(LAKE, &[ON_ZHENG, WITH_CHIMES]),
    Passage(LAKE, &[ON_DIZI, ON_ZHENG.countering(), WITH_CHIMES]),
    Passage(BLOSSOM, &[ON_ZHENG, ON_ERHU.countering()]),
    Passage(LEAVES, &[ON_ERHU, ON_ZHENG.countering(), WITH_CHIMES]),
    Passage(GEESE, &[ON_DIZI, ON_ERHU.countering().times(1.5)]),
    Passage(MOON, &[ON_ZHENG.countering()]),
    Passage(OARS, &[ON_PIPA, ON_DIZI.countering(), WITH_CHIMES]),
    Passage(BLOSSOM, &[ON_DIZI, ON_PIPA.countering(), WITH_CHIMES]),
    Passage(MOON, &[ON_ERHU, ON_ZHENG.countering(), WITH_CHIMES]),
    Passage(LEAVES, &[ON_PIPA, ON_DIZI.countering()]),
    Passage(GEESE, &[ON_ZHENG, ON_PIPA.countering().times(1.5), WITH_CHIMES]),
    Passage(OARS, &[ON_DIZI, ON_ZHENG.times(0.6), ON_ERHU.countering()]),
    Passage(LAKE, &[ON_ERHU, ON_PIPA.times(0.5), ON_ZHENG.countering(), WITH_CHIMES]),
    Passage(MOON, &[ON_DIZI, WITH_CHIMES]),
    Passage(LEAVES, &[ON_ZHENG.countering()]),
];

const MENU: &[Passage] = &[
    Passage(MOON, &[ON_DIZI.times(0.8), ON_ZHENG.countering()]),
    Passage(LAKE, &[ON_ZHENG]),
    Passage(GEESE, &[ON_DIZI.times(0.8), ON_ZHENG.countering()]),
    Passage(MOON, &[RIPPLES]),
    Passage(LEAVES, &[ON_ERHU.times(0.8), ON_ZHENG.countering()]),
    Passage(MOON, &[ON_ZHENG, RIPPLES]),
    Passage(LAKE, &[ON_ZHENG.countering()]),
];
