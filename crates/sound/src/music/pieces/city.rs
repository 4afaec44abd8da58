//! The city: a rooftop band plays a thirty-two-bar serenade, with a verse and a solo chorus. Its sevenths and
//! ninths go round by fifths, over a walking bass. B flat major, 9/8.

use super::*;

pub const SCORE: Score = Score {
    name: "city",
    key: Key { home: "Bb3 C4 D4 Eb4 F4 G4 A4", bright: "Bb3 C4 D4 Eb4 F4 G4 A4" },
    beats: &[6, 6, 6],
    tempo: [126.0, 174.0],
    gain: [1.13, 1.2],
    looseness: 0.8,
    game: Form { passages: GAME, band: BAND },
    paused: &[WALKING, COMPING.times(1.3), GLOW.times(1.3)],
    menu: Form {
        passages: MENU,
        band: &[
            WALKING.times(0.8),
            GLOW,
            part(GUITAR, 0.045, &[(1, "8-----------......", "1234")]).strummed(0.06).held(1.0).spread(0.3),
        ],
    },
    menu_tempo: 92.0,
    menu_gain: 1.16,
};

const B_FLAT_MAJOR_9: Chord = chord("Bb1", ["A3", "C4", "D4", "F4"]);
const B_FLAT_6: Chord = chord("Bb1", ["G3", "C4", "D4", "F4"]);
const B_FLAT_9: Chord = chord("Bb1", ["Ab3", "C4", "D4", "F4"]);
const C_MINOR_7: Chord = chord("C2", ["G3", "Bb3", "Eb4", "G4"]);
const C_9: Chord = chord("C2", ["G3", "Bb3", "D4", "E4"]);
const D_MINOR_7: Chord = chord("D2", ["F3", "A3", "C4", "F4"]);
const D_7: Chord = chord("D2", ["F#3", "A3", "C4", "F#4"]);
const E_FLAT_MAJOR_7: Chord = chord("Eb2", ["G3", "Bb3", "D4", "G4"]);
const E_FLAT_MINOR_6: Chord = chord("Eb2", ["Gb3", "Bb3", "C4", "Gb4"]);
const F_9: Chord = chord("F2", ["A3", "C4", "Eb4", "G4"]);
const G_MINOR_7: Chord = chord("G2", ["F3", "Bb3", "D4", "F4"]);
const G_7: Chord = chord("G2", ["F3", "B3", "D4", "F4"]);
const A_FLAT_9: Chord = chord("Ab1", ["Gb3", "Bb3", "C4", "Eb4"]);
const A_HALF_DIMINISHED: Chord = chord("A1", ["G3", "C4", "Eb4", "G4"]);

/// The song's first eight bars. The counter-line slides down through the chords by semitones.
const ROOFTOPS: Section = &[
    Bar(B_FLAT_MAJOR_9, ". D5 F5 <A5 - - G5 - F5", "F4 - -"),
    Bar(D_7, "F#5 - - - - D5 A4 - C5", "F#4 A4 F#4"),
    Bar(G_MINOR_7, ". Bb4 D5 <G5 - - F5 - D5", "G4 - Bb4"),
    Bar(B_FLAT_9, "C5 - - - - Bb4 F4 - Ab4", "Ab4 F4 D4"),
    Bar(E_FLAT_MAJOR_7, "G4 - Bb4 D5 - - <G5 - -", "Eb4 G4 Bb4"),
    Bar(E_FLAT_MINOR_6, "Gb5 - - Eb5 - F5 C5 - -", "Bb4 Gb4 -"),
    Bar(C_MINOR_7, "Eb5 - G5 Bb4 - - C5 - D5", "G4 - Eb4"),
    Bar(F_9, ">C5 - - - - - . . .", "A4 - - . F4 G4 A4 G4 Eb4"),
];

const DOMES: Section = &[
    Bar(B_FLAT_MAJOR_9, ". D5 F5 <A5 - - G5 - F5", "D4 F4 A4"),
    Bar(D_7, "F#5 - - - - D5 F#5 - A5", "A4 - C5"),
    Bar(G_MINOR_7, "<Bb5 - - - - A5 G5 - D5", "D5 Bb4 G4"),
    Bar(B_FLAT_9, "F5 - - - - D5 Bb4 - C5", "Ab4 - F4"),
    Bar(E_FLAT_MAJOR_7, "D5 - Eb5 G5 - - <Bb5 - -", "G4 Bb4 G4"),
    Bar(C_9, "A5 - G5 E5 - - D5 - -", "E4 G4 Bb4"),
    Bar(F_9, "Eb5 - G5 A4 - - D5 - C5", "A4 Eb4 F4"),
    Bar(B_FLAT_6, "Bb4 - - - - - . . .", "D4 - - . D4 F4 G4 - F4"),
];

/// The middle eight, in duple time against the three beats.
const BRIDGES: Section = &[
    Bar(E_FLAT_MAJOR_7, "G5 - - - - - - - - Bb5 - - - - - G5 - -", "Bb4 G4 Eb4"),
    Bar(A_FLAT_9, "Gb5 - - Eb5 - - C5 - - Bb4 - - - - - . . .", "C4 Eb4 Gb4"),
    Bar(D_MINOR_7, "F5 - - - - - - - - A5 - - - - - F5 - -", "A4 F4 D4"),
    Bar(G_7, "F5 - - D5 - - B4 - - A4 - - - - - . . .", "B3 D4 F4"),
    Bar(C_MINOR_7, "Eb5 - - - - - - - - G5 - - - - - Bb5 - -", "G4 Bb4 Eb4"),
    Bar(C_9, "<D6 - - - - C6 Bb5 - G5", "E4 G4 Bb4"),
    Bar(F_9, "A5 - - G5 - - Eb5 - -", "C5 - A4"),
    Bar(F_9, "C5 - - - - - . . .", ". F4 G4 A4 - G4 F4 - Eb4"),
];

/// The verse, in the relative minor, with the old quarter's augmented second.
const BAZAAR: Section = &[
    Bar(G_MINOR_7, "D5 - - - C5 D5 Bb4 - G4", "Bb4 G4 D4"),
    Bar(C_MINOR_7, "Eb5 - - - D5 Eb5 C5 - G4", "G4 - Eb4"),
    Bar(A_HALF_DIMINISHED, "A4 - C5 Eb5 - G5 A5 - G5", "Eb4 G4 C5"),
    Bar(D_7, "F#5 Eb5 D5 >D5 - - - . .", "A4 - - F#4 - Eb4 D4 - C4"),
    Bar(G_MINOR_7, "G5 - - - F5 G5 D5 - Bb4", "Bb3 D4 G4"),
    Bar(C_9, "E5 - - - D5 E5 G5 - Bb4", "G4 - E4"),
    Bar(C_MINOR_7, "C5 - D5 Eb5 - G5 Bb5 - G5", "Eb4 G4 Bb4"),
    Bar(F_9, "A5 - - F5 - - . . .", "C5 - - A4 - G4 F4 - Eb4"),
];

/// A solo on the first eight bars' chords.
const SWIFTS: Section = &[
    Bar(B_FLAT_MAJOR_9, "F4 A4 C5 D5 - F5 A5 G5 F5", "D4 - F4"),
    Bar(D_7, "F#5 A5 F#5 D5 - C5 A4 - .", "F#4 - -"),
    Bar(G_MINOR_7, "D4 G4 A4 Bb4 - D5 F5 Eb5 D5", "F4 - G4"),
    Bar(B_FLAT_9, "C5 D5 F5 Ab5 - G5 F5 - .", "Ab4 - -"),
    Bar(E_FLAT_MAJOR_7, ". G5 Bb5 D6 C6 Bb5 G5 - F5", "G4 - Bb4"),
    Bar(E_FLAT_MINOR_6, "Gb5 F5 Eb5 C5 - Bb4 Gb4 - .", "Gb4 - Eb4"),
    Bar(C_MINOR_7, "G4 Bb4 C5 Eb5 G5 F5 Eb5 D5 C5", "Eb4 - G4"),
    Bar(F_9, "A4 - C5 >G5 - - F5 - .", "F4 - A4"),
];

const LAMPS: Section = &[
    Bar(E_FLAT_MAJOR_7, ". G4 Bb4 <D5 - - C5 - Bb4", "G4 - -"),
    Bar(A_FLAT_9, "C5 - - - - - Eb5 - -", "Gb4 - - . Eb4 Gb4 Bb4 - -"),
    Bar(B_FLAT_MAJOR_9, "D5 - - - - - - - -", ". D4 F4 A4 - - G4 - F4"),
    Bar(B_FLAT_6, "- - - . . . . . .", "G4 F4 D4"),
];

/// A stopped pipe, which has few even harmonics.
const CLARINET: Instrument = &[
    tone(1.0, 1.0, 4.0, spectrum(0.95, 2700.0).hollow(0.12).blooming(0.55))
        .attack(0.04)
        .release(0.06)
        .vibrato(0.11),
    noise(4.0, 0.15, 1.0, 1.5).attack(0.03).release(0.05),
];
const MUTED_TRUMPET: Instrument =
    &[tone(1.0, 1.0, 2.5, spectrum(0.7, 3300.0).blooming(0.6).formants(&[(1650.0, 300.0, 2.5)]))
        .attack(0.035)
        .release(0.06)
        .bend(-0.6, 0.025)
        .vibrato(0.18)];
const SAXOPHONE: Instrument = &[
    tone(1.0, 1.0, 3.0, spectrum(0.9, 2200.0).blooming(0.7).formants(&[(600.0, 180.0, 1.5)]))
        .attack(0.05)
        .release(0.08)
        .vibrato(0.2),
    noise(8.0, 0.25, 0.8, 1.2).attack(0.03).release(0.05),
];
/// A hammered dulcimer, with courses of wire that are never quite in unison.
const WIRE: Spectrum = spectrum(0.95, 4600.0).plucked(0.12, 1.5);
const SANTUR: Instrument =
    &[tone(0.9988, 0.85, 0.55, WIRE).pan(-0.2), tone(1.002, 0.45, 0.55, WIRE).pan(0.3)];
const GUITAR: Instrument =
    &[tone(1.0, 1.0, 0.8, spectrum(1.2, 2800.0).plucked(0.22, 2.6).formants(&[(200.0, 70.0, 0.6)]))
        .attack(0.002)
        .release(0.06)];
/// The second partial beats against the first, as the fans in its tubes would make it.
const VIBRAPHONE: Instrument = &[
    sine(1.0, 0.8, 1.3).attack(0.003).release(0.2),
    sine(1.009, 0.2, 1.3).release(0.2),
    sine(4.0, 0.16, 0.16),
];
const UPRIGHT_BASS: Instrument = &[
    tone(1.0, 1.0, 0.75, spectrum(1.25, 1100.0).plucked(0.24, 6.0))
        .attack(0.006)
        .release(0.06)
        .bend(0.4, 0.03),
    noise(6.0, 1.0, 0.012, 0.8),
];
const BRUSH: Instrument = &[noise(1.0, 1.0, 0.075, 0.7).attack(0.03)];
const RIDE: Instrument =
    &[noise(1.9, 0.9, 0.16, 5.0), noise(2.8, 0.6, 0.1, 4.0), sine(1.0, 0.06, 0.2).modulated(1.43, 0.3)];
const RIM: Instrument = &[sine(1.0, 0.6, 0.014), sine(3.4, 0.4, 0.009), noise(5.0, 0.8, 0.005, 1.5)];
const GOBLET_DRUM: Instrument =
    &[sine(1.0, 0.9, 0.07).bend(3.0, 0.01), sine(2.3, 0.2, 0.025), noise(9.0, 0.9, 0.008, 1.2)];
const SOFT_KICK: Instrument = &[sine(1.0, 1.0, 0.08).attack(0.003).bend(12.0, 0.018)];
const ALARM_BELL: Instrument =
    &[sine(1.0, 0.6, 0.3), sine(2.0, 0.3, 0.2), sine(2.4, 0.3, 0.15), sine(4.2, 0.12, 0.05)];

const ON_CLARINET: Part = lead(CLARINET, 0.07).held(0.93).sliding().panned(&[0.1]);
const ON_TRUMPET: Part = lead(MUTED_TRUMPET, 0.062).held(0.86).sliding().panned(&[0.25]);
const ON_SAXOPHONE: Part = lead(SAXOPHONE, 0.085).octaves(-1).held(0.9).sliding().panned(&[-0.15]);
const ON_SANTUR: Part = lead(SANTUR, 0.105).ringing_on(0.1);
const ON_VIBRAPHONE: Part = lead(VIBRAPHONE, 0.088).ringing_on(0.05);
const SAXOPHONE_UNDER: Part = ON_SAXOPHONE.countering().octaves(0).times(0.85);
const WITH_SANTUR: Part = doubling(SANTUR, 0.035).octaves(1).panned(&[-0.45]).at_level(13);

const WALKING: Part = part(
    UPRIGHT_BASS,
    0.14,
    &[
        (1, "9-----------7-----", "b f"),
        (4, "9-----7-----8-----", "b f b' b b' f"),
        (11, "9-----7---5-8----- 9---5-7-----8---6-", "b f f b' b b b' f f"),
    ],
)
.held(0.93);
const COMPING: Part = part(
    GUITAR,
    0.042,
    &[
        (1, "......8---..6---.. ....7-------6---..", "1234"),
        (9, "7-..5-8-..5-7-..5- 7-..8-----5-7-..6-", "1234"),
    ],
)
.strummed(0.011)
.held(0.85)
.spread(0.12)
.panned(&[-0.4]);
const GLOW: Part = part(VIBRAPHONE, 0.028, &[(1, "8-----------------", "234")])
    .octaves(1)
    .strummed(0.03)
    .held(0.9)
    .spread(0.4);

const BAND: &[Part] = &[
    WALKING,
    COMPING,
    part(BRUSH, 0.06, &[(1, "4.....8.....6.....", "F7"), (7, "5...3.8...4.7...4.", "F7")])
        .panned(&[-0.2, 0.2]),
    GLOW.at_level(2),
    part(RIDE, 0.07, &[(3, "7.....6...4.6.....", "F7"), (12, "8...4.7...5.7...5.", "F7")])
        .panned(&[0.45])
        .only(Bars::Busy),
    part(SOFT_KICK, 0.2, &[(5, "8.................", "Bb1"), (14, "9.........6.....5.", "Bb1")])
        .only(Bars::Busy),
    part(RIM, 0.15, &[(6, "............7..... ......7.........6.", "Bb4")]).panned(&[-0.3]).only(Bars::Busy),
    part(
        GOBLET_DRUM,
        0.1,
        &[(8, "....5...6.....6.7.", "F4 F4 Bb3 F3"), (17, "..5.6.7.5.6...6578", "F4 F4 Bb3 F4 F3")],
    )
    .panned(&[0.35])
    .only(Bars::Busy),
    part(GOBLET_DRUM, 0.12, &[(10, "......6.5.7.8.7.9.", "F4 F4 D4 Bb3 Bb3 F3")]).only(Bars::Last),
    part(SAXOPHONE, 0.026, &[(15, "8--.......7-...... ....8-----........", "234")])
        .held(0.9)
        .spread(0.4)
        .only(Bars::Busy),
    part(MUTED_TRUMPET, 0.018, &[(19, "................8- ......7-..8-......", "34")])
        .octaves(1)
        .held(0.7)
        .panned(&[0.55])
        .only(Bars::Busy),
    // A chase: the drum cuts the bar into 2, 2, 2 and 3, the dulcimer hammers, and the fire bells ring.
    part(GOBLET_DRUM, 0.26, &[(1, "9.5.8.5.9.5.8.7.7.", "F2 F3 Bb2 F3 F2 F3 Bb2 F3 F3")]).in_any_danger(),
    part(SANTUR, 0.078, &[(1, "958595859585958575", "3' 4' 2' 4'")])
        .held(0.6)
        .panned(&[-0.5, 0.5])
        .growing_with_danger(),
    part(ALARM_BELL, 0.072, &[(1, "9..7..", "A5 Eb5")]).panned(&[0.6, -0.6]).in_great_danger(),
];

const GAME: &[Passage] = &[
    Passage(ROOFTOPS, &[ON_CLARINET, WITH_SANTUR]),
    Passage(DOMES, &[ON_CLARINET, SAXOPHONE_UNDER, WITH_SANTUR]),
    Passage(BRIDGES, &[ON_TRUMPET, ON_CLARINET.countering()]),
    Passage(DOMES, &[ON_SANTUR, ON_CLARINET.countering()]),
    Passage(LAMPS, &[SAXOPHONE_UNDER]),
    Passage(BAZAAR, &[ON_SANTUR.rolling().times(0.85), ON_CLARINET.countering()]),
    Passage(SWIFTS, &[ON_VIBRAPHONE, SAXOPHONE_UNDER, WITH_SANTUR]),
    Passage(SWIFTS, &[ON_CLARINET, ON_VIBRAPHONE.countering()]),
    Passage(BRIDGES, &[ON_SAXOPHONE, ON_SANTUR.countering().octaves(1), WITH_SANTUR]),
    Passage(ROOFTOPS, &[ON_VIBRAPHONE.countering()]),
    Passage(BAZAAR, &[ON_CLARINET, ON_SANTUR.countering(), WITH_SANTUR]),
    Passage(ROOFTOPS, &[ON_SAXOPHONE, ON_TRUMPET.countering().octaves(1), WITH_SANTUR]),
    Passage(DOMES, &[ON_TRUMPET, SAXOPHONE_UNDER, WITH_SANTUR]),
    Passage(BRIDGES, &[ON_SANTUR.rolling().times(0.85), SAXOPHONE_UNDER]),
    Passage(DOMES, &[ON_CLARINET, ON_TRUMPET.times(0.5), SAXOPHONE_UNDER, WITH_SANTUR]),
    Passage(LAMPS, &[ON_CLARINET, ON_VIBRAPHONE.countering()]),
];

const MENU: &[Passage] = &[
    Passage(LAMPS, &[ON_CLARINET.times(0.8), ON_SANTUR.countering()]),
    Passage(ROOFTOPS, &[ON_VIBRAPHONE]),
    Passage(DOMES, &[ON_SAXOPHONE.times(0.8)]),
    Passage(BRIDGES, &[ON_SANTUR.countering()]),
    Passage(BAZAAR, &[ON_SANTUR, ON_CLARINET.countering()]),
    Passage(DOMES, &[ON_CLARINET.times(0.8), ON_VIBRAPHONE.countering()]),
    Passage(ROOFTOPS, &[ON_CLARINET.countering()]),
];
