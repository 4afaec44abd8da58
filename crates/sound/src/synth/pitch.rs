//! Pitches by name.

/// The MIDI number of a name such as `A4`, `Bb2` or `F#5`.
pub const fn pitch(name: &str) -> u8 {
    let (letter, semitones, octave) = match *name.as_bytes() {
        [letter, octave] => (letter, 0, octave),
        [letter, b'b', octave] => (letter, -1, octave),
        [letter, b'#', octave] => (letter, 1, octave),
        _ => panic!("a pitch is a letter, perhaps a flat or a sharp, and an octave"),
    };
    let above_c: u8 = [9, 11, 0, 2, 4, 5, 7][(letter - b'A') as usize];
    ((octave - b'0' + 1) * 12 + above_c).wrapping_add_signed(semitones)
}

/// The pitches of names with spaces between them.
pub fn pitches(names: &str) -> impl Iterator<Item = u8> {
    names.split(' ').map(pitch)
}

/// The pentatonic scale on D, counted up from D4.
pub fn pentatonic(degree: u8) -> u8 {
    pitch("D4") + degree / 5 * 12 + [0, 3, 5, 7, 10][usize::from(degree % 5)]
}

pub fn hertz(pitch: u8) -> f32 {
    440.0 * ((f32::from(pitch) - 69.0) / 12.0).exp2()
}
