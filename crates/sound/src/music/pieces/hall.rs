//! The hall: verses of a hymn for choir, in plain triads with no leading note, between a fiddler's dances and
//! a herder's calls. B Dorian, 3/4.

use super::*;

pub const SCORE: Score = Score {
    name: "hall",
    key: Key { home: "B3 C#4 D4 E4 F#4 G#4 A4", bright: "D4 E4 F#4 F#4 A4 B4 C#5" },
    beats: &[4, 4, 4],
    tempo: [74.0, 112.0],
    gain: [1.04, 1.17],
    looseness: 0.8,
    game: Form { passages: GAME, band: BAND },
    paused: &[BASSES, HUMMING.times(1.3), PLUCKING.times(1.3)],
    menu: Form { passages: MENU, band: &[BASSES, HUMMING.times(0.8), LIGHTS] },
    menu_tempo: 54.0,
    menu_gain: 1.12,
};

const B_MINOR: Chord = chord("B1", ["F#3", "B3", "D4", "F#4"]);
const C_SHARP_MINOR: Chord = chord("C#2", ["G#3", "C#4", "E4", "G#4"]);
const D_MAJOR: Chord = chord("D2", ["F#3", "A3", "D4", "F#4"]);
const E_MAJOR: Chord = chord("E2", ["G#3", "B3", "E4", "G#4"]);
const F_SHARP_MINOR: Chord = chord("F#2", ["F#3", "A3", "C#4", "F#4"]);
const A_MAJOR: Chord = chord("A1", ["E3", "A3", "C#4", "E4"]);

/// The verse, which reaches at once for the mode's bright sixth.
const HYMN: Section = &[
    Bar(B_MINOR, "B4 - F#5", "F#4 - D4"),
    Bar(E_MAJOR, "G#5 - - F#5 E5 -", "E4 G#4 B4"),
    Bar(D_MAJOR, "F#5 D5 A4", "A4 - F#4"),
    Bar(A_MAJOR, "C#5 - - - - .", "E4 - A4 G#4 E4 -"),
    Bar(B_MINOR, "D5 - - C#5 B4 -", "F#4 - D4"),
    Bar(F_SHARP_MINOR, "A4 C#5 F#5", "C#4 F#4 A4"),
    Bar(E_MAJOR, "E5 - - D5 B4 G#4", "G#4 - E4"),
    Bar(B_MINOR, "B4 - - - - .", "D4 - F#4 E4 D4 -"),
];

/// Its burden.
const RAFTERS: Section = &[
    Bar(D_MAJOR, "F#5 - A5", "D5 A4 F#4"),
    Bar(A_MAJOR, "A5 - - G#5 E5 -", "E4 A4 C#5"),
    Bar(E_MAJOR, "G#5 B5 G#5", "B4 - E4"),
    Bar(F_SHARP_MINOR, "F#5 - - - - .", "A4 - C#5 B4 A4 -"),
    Bar(D_MAJOR, "F#5 - - E5 D5 -", "A4 - F#4"),
    Bar(C_SHARP_MINOR, "E5 C#5 G#4", "G#4 E4 C#4"),
    Bar(D_MAJOR, "A4 D5 F#5", "F#4 - A4"),
    Bar(A_MAJOR, "E5 - - D5 C#5 A4", "A4 - E4"),
    Bar(B_MINOR, "B4", "E4 - -"),
    Bar(B_MINOR, "- . .", "D4 - ."),
];

/// The verse as a polska.
const DANCE: Section = &[
    Bar(B_MINOR, "B4 - D5 C#5 B4 - - D5 >F#5 - - -", "F#4 - B4"),
    Bar(E_MAJOR, "G#5 - A5 G#5 E5 - - F#5 G#5 - E5 -", "B4 - -"),
    Bar(D_MAJOR, "F#5 - G#5 F#5 D5 - - F#5 A4 - D5 -", "A4 - F#4"),
    Bar(A_MAJOR, "C#5 D5 E5 C#5 >A4 - - - E5 - - -", "E4 - A4"),
    Bar(B_MINOR, "D5 - E5 D5 B4 - - D5 >F#5 - - -", "F#4 - B4"),
    Bar(F_SHARP_MINOR, "A5 - G#5 F#5 C#5 - - F#5 A5 - F#5 -", "C#5 A4 -"),
    Bar(E_MAJOR, "E5 F#5 G#5 E5 B4 - - G#4 A4 B4 C#5 A4", "G#4 E4 -"),
    Bar(B_MINOR, ">B4 - - - F#4 - - B4 B4 - . .", "F#4 D4 -"),
];

const WHIRL: Section = &[
    Bar(D_MAJOR, "A5 F#5 D5 F#5 A5 - - B5 A5 - F#5 -", "D5 - A4"),
    Bar(E_MAJOR, "G#5 E5 B4 E5 G#5 - - A5 G#5 - E5 -", "B4 - G#4"),
    Bar(B_MINOR, "F#5 D5 B4 D5 F#5 - - G#5 F#5 - D5 -", "B4 - F#4"),
    Bar(F_SHARP_MINOR, "C#5 - D5 C#5 A4 - - C#5 >F#5 - - -", "A4 F#4 A4"),
    Bar(D_MAJOR, "A5 F#5 D5 F#5 A5 - - B5 A5 - F#5 -", "F#4 A4 D5"),
    Bar(E_MAJOR, "B5 G#5 E5 G#5 B5 - - A5 G#5 F#5 E5 -", "E5 - B4"),
    Bar(A_MAJOR, "A5 - E5 C#5 E5 - - D5 C#5 - A4 -", "C#5 A4 E4"),
    Bar(B_MINOR, ">B4 - - - D5 C#5 A4 C#5 B4 - . .", "F#4 - D4"),
];

/// A call to the herd, which the mountain gives back.
const CALL: Section = &[
    Bar(B_MINOR, "F#5 <B5 -", ""),
    Bar(B_MINOR, "- - - - - - A5 B5 A5 G#5 F#5 -", ". F#4 B4"),
    Bar(E_MAJOR, ">G#5 - - - E5 -", "- - -"),
    Bar(B_MINOR, "<F#5 - .", ". . A4 G#4 F#4 -"),
    Bar(A_MAJOR, "E5 <A5 -", "- E4 -"),
    Bar(E_MAJOR, "- - G#5 A5 G#5 F#5 E5 - - - C#5 -", ". E4 B4"),
    Bar(B_MINOR, ">B4 - .", "- - F#4 E4 D4 -"),
];

/// Horns on the few notes that a wooden trumpet has.
const PEAKS: Section = &[
    Bar(A_MAJOR, "A4 - - A4 E5 -", ". . A3"),
    Bar(A_MAJOR, "C#5 - E5 - A5 -", "E4 - C#4"),
    Bar(E_MAJOR, "B4 - - B4 E5 -", "E4 - G#4"),
    Bar(E_MAJOR, "G#5 - - - - .", "B4 - - B4 E4 -"),
    Bar(D_MAJOR, "A5 - - F#5 D5 -", "F#4 - A4"),
    Bar(F_SHARP_MINOR, "C#5 - - - - .", "A4 - - F#4 C#4 -"),
];

const AH: Spectrum = spectrum(1.3, 3400.0).blooming(0.3).formants(&[
    (700.0, 100.0, 6.0),
    (1120.0, 110.0, 5.0),
    (2750.0, 200.0, 5.0),
]);
const OH: Spectrum =
    spectrum(1.3, 2800.0).formants(&[(430.0, 80.0, 4.0), (800.0, 90.0, 4.0), (2600.0, 180.0, 3.5)]);
const CHOIR: Instrument = &[
    tone(1.0, 0.75, 8.0, AH).attack(0.12).release(0.16).vibrato(0.2).bend(-0.5, 0.05),
    tone(0.996, 0.45, 8.0, AH).attack(0.18).release(0.2).vibrato(0.26).pan(-0.55),
    tone(1.004, 0.45, 8.0, AH).attack(0.15).release(0.2).vibrato(0.24).pan(0.55),
];
const FAR_CHOIR: Instrument = &[
    tone(0.998, 0.8, 9.0, OH).attack(0.4).release(0.28).vibrato(0.13).pan(-0.4),
    tone(1.003, 0.55, 9.0, OH).attack(0.55).release(0.28).vibrato(0.16).pan(0.4),
];
const LOW_VOICE: Instrument = &[tone(1.0, 1.0, 6.0, spectrum(1.35, 1200.0).formants(&[(400.0, 90.0, 2.5)]))
    .attack(0.15)
    .release(0.18)
    .vibrato(0.08)];
const CHANT: Instrument = &[tone(1.0, 1.0, 0.25, AH).attack(0.025).release(0.05).bend(-1.5, 0.04)];
/// A high voice with almost no vibrato, made to carry.
const HERDER: Instrument =
    &[tone(1.0, 1.0, 5.0, spectrum(2.0, 3800.0).formants(&[(1500.0, 250.0, 1.5), (3000.0, 300.0, 2.5)]))
        .attack(0.07)
        .release(0.14)
        .vibrato(0.07)];
/// The last partial is a string under the fingerboard, which rings in sympathy.
const FIDDLE: Instrument = &[
    tone(
        1.0,
        1.0,
        3.0,
        spectrum(1.0, 4200.0).blooming(0.45).formants(&[(540.0, 120.0, 1.0), (2300.0, 500.0, 1.5)]),
    )
    .attack(0.028)
    .release(0.05)
    .vibrato(0.06),
    noise(5.0, 0.5, 0.04, 1.4).attack(0.006),
    sine(2.0, 0.1, 0.7).attack(0.1).release(0.45).pan(0.5),
];
const LUR: Instrument =
    &[tone(1.0, 1.0, 2.5, spectrum(0.7, 1400.0).blooming(0.75)).attack(0.08).release(0.13).bend(-1.2, 0.04)];
const LYRE: Instrument =
    &[tone(1.0, 1.0, 0.7, spectrum(1.4, 3200.0).plucked(0.27, 2.0)).attack(0.002).release(0.25)];
/// A reed between the teeth, with the mouth open and then closed.
const JAW_HARP: Instrument = &[
    tone(1.0, 0.8, 0.1, spectrum(0.5, 2400.0).formants(&[(1500.0, 160.0, 8.0)])).attack(0.004),
    tone(1.0, 0.6, 0.1, spectrum(0.5, 1500.0).formants(&[(650.0, 110.0, 8.0)])).attack(0.09),
];
const AURORA: Instrument =
    &[sine(1.0, 0.6, 1.0).attack(0.9).pan(-0.5), sine(2.003, 0.25, 0.9).attack(1.3).pan(0.5)];
const ICE: Instrument = &[sine(1.0, 0.8, 0.22), sine(2.9, 0.12, 0.05)];
const HIDE_DRUM: Instrument = &[
    sine(1.0, 0.9, 0.22).bend(7.0, 0.03),
    sine(1.6, 0.35, 0.1),
    sine(2.3, 0.2, 0.06),
    noise(5.0, 2.0, 0.04, 0.7),
];
const STAMP: Instrument =
    &[sine(1.0, 0.6, 0.035).bend(5.0, 0.01), noise(3.0, 3.0, 0.025, 1.2), noise(11.0, 0.7, 0.012, 1.0)];
const SLEIGH_BELLS: Instrument =
    &[noise(1.0, 2.2, 0.07, 16.0).attack(0.006), noise(1.43, 1.8, 0.06, 16.0), noise(2.1, 1.0, 0.04, 10.0)];
const BLIZZARD: Instrument = &[noise(1.0, 4.0, 0.7, 14.0).attack(1.0).bend(-9.0, 0.7)];

const BY_WOMEN: Part = lead(CHOIR, 0.075).held(0.95).sliding();
const BY_MEN: Part = BY_WOMEN.octaves(-1).times(1.1);
const BY_HERDER: Part = lead(HERDER, 0.062).held(0.96).echoed(6.0);
const ON_FIDDLE: Part = lead(FIDDLE, 0.072).held(0.92).panned(&[0.15]);
const ON_LUR: Part = lead(LUR, 0.09).octaves(-1).held(0.88).echoed(6.0);
const ON_LYRE: Part = lead(LYRE, 0.09).ringing_on(0.03);
const WITH_ICE: Part = doubling(ICE, 0.035).octaves(1).ringing_on(0.3).panned(&[-0.4]).at_level(13);

const BASSES: Part =
    part(LOW_VOICE, 0.07, &[(1, "9-----------", "b"), (7, "9-------7---", "b b' / b f")]).held(0.97);
const HUMMING: Part = part(FAR_CHOIR, 0.027, &[(1, "9-----------", "123")]).held(1.0).spread(0.25);
const PLUCKING: Part = part(
    LYRE,
    0.044,
    &[
        (1, "8---6---6---", "1234 3 4 / 1234 4 2"),
        (5, "8---6-5-7-5-", "1234 3 4 234 2"),
        (15, "8-556-557-55", "1234 3 4 234 3 4 234 4 3"),
    ],
)
.strummed(0.028)
.held(1.0)
.spread(0.3);
const LIGHTS: Part =
    part(AURORA, 0.028, &[(1, "9.....7.....", "4' 2'' 3' 1'' 3''")]).panned(&[-0.5, 0.0, 0.5]);

const BAND: &[Part] = &[
    BASSES,
    PLUCKING,
    // The dancers' feet mark the first and third beats.
    part(STAMP, 0.17, &[(2, "8.......7...", "F#2"), (12, "9......48.5.", "F#2")])
        .panned(&[-0.25, 0.25])
        .only(Bars::Busy),
    LIGHTS.at_level(3),
    part(
        HIDE_DRUM,
        0.16,
        &[
            (4, "9...........", "B1"),
            (9, "9.......6..4 8...5...6.45", "B1"),
            (19, "9..46..48.45 9..46.458667", "B1"),
        ],
    )
    .only(Bars::Busy),
    part(
        SLEIGH_BELLS,
        0.07,
        &[(6, "....7...5...", "F#7"), (11, "5.4.8.4.6.45", "F#7"), (17, "534384346345", "F#7")],
    )
    .panned(&[0.5]),
    part(JAW_HARP, 0.04, &[(8, "8...7..57...", "b'"), (14, "8.657.657.6.", "b'")])
        .panned(&[-0.45])
        .only(Bars::Busy),
    part(FIDDLE, 0.02, &[(10, "8--.6--57--.", "2'&4")]).held(0.85).panned(&[-0.55]).only(Bars::Busy),
    part(LUR, 0.035, &[(16, "9-------.... ............", "b'&f'")]).held(1.0).panned(&[0.4]).only(Bars::Busy),
    // War drums, a chant, the blizzard, and horns a tritone apart.
    part(HIDE_DRUM, 0.14, &[(1, "9.679.679.67", "F#2 B2 B2")]).in_any_danger(),
    part(CHANT, 0.085, &[(1, "9-6-8-6-8-66", "b'&f'")]).held(0.7).panned(&[-0.3, 0.3]).growing_with_danger(),
    part(BLIZZARD, 0.06, &[(1, "9.....", "F#6 B6 D6")]).panned(&[-0.7, 0.7]).growing_with_danger(),
    part(LUR, 0.05, &[(1, "9-.9------.. ............", "D4&G#4")]).held(1.0).in_great_danger(),
];

const GAME: &[Passage] = &[
    Passage(HYMN, &[BY_WOMEN, HUMMING, WITH_ICE]),
    Passage(HYMN, &[BY_MEN, ON_FIDDLE.countering().octaves(1), WITH_ICE]),
    Passage(RAFTERS, &[BY_WOMEN, BY_MEN.countering(), HUMMING, WITH_ICE]),
    Passage(DANCE, &[ON_FIDDLE, ON_FIDDLE.countering()]),
    Passage(WHIRL, &[ON_FIDDLE, ON_FIDDLE.countering(), WITH_ICE]),
    Passage(CALL, &[BY_HERDER, HUMMING]),
    Passage(PEAKS, &[ON_LUR, ON_LUR.countering(), WITH_ICE]),
    Passage(RAFTERS, &[BY_WOMEN.countering(), HUMMING]),
    Passage(HYMN, &[ON_FIDDLE, BY_MEN.countering(), HUMMING, WITH_ICE]),
    Passage(DANCE, &[ON_LYRE, BY_WOMEN.countering(), WITH_ICE]),
    Passage(WHIRL, &[ON_FIDDLE, ON_LYRE.times(0.5), BY_MEN.countering()]),
    Passage(PEAKS, &[ON_LUR, ON_FIDDLE.countering().octaves(1)]),
    Passage(HYMN, &[BY_WOMEN, ON_LUR.times(0.6), ON_FIDDLE.countering(), HUMMING, WITH_ICE]),
    Passage(RAFTERS, &[BY_WOMEN.times(0.7), BY_MEN, ON_FIDDLE.countering(), WITH_ICE]),
    Passage(CALL, &[ON_LUR.countering().octaves(0), HUMMING]),
];

const MENU: &[Passage] = &[
    Passage(CALL, &[BY_HERDER.times(0.85), ON_LYRE.countering()]),
    Passage(HYMN, &[ON_LYRE]),
    Passage(RAFTERS, &[BY_WOMEN.times(0.8), ON_LYRE.countering()]),
    Passage(PEAKS, &[PLUCKING]),
    Passage(HYMN, &[BY_WOMEN.times(0.7), BY_MEN.times(0.6), PLUCKING]),
    Passage(CALL, &[ON_FIDDLE.times(0.8), ON_LYRE.countering()]),
    Passage(HYMN, &[ON_LYRE.countering()]),
];
