//! Keys, and the moving of an effect from the key that it is written in to the music's.

use super::pitch::pitches;

/// Each field names seven pitches. A mode of five notes repeats two.
#[derive(Clone, Copy, Debug)]
pub struct Key {
    /// What takes the place of D minor from D4 up. These are the notes of the mode, from its tonic.
    pub home: &'static str,
    /// What takes the place of F major from F4 up: a major chord of the mode, and the notes between.
    pub bright: &'static str,
}

impl Key {
    /// The key that effects are written in.
    pub const WRITTEN: Self = Self { home: "D4 E4 F4 G4 A4 Bb4 C5", bright: "F4 G4 A4 Bb4 C5 D5 E5" };

    pub fn contains(self, pitch: u8) -> bool {
        pitches(self.home).any(|known| known % 12 == pitch % 12)
    }

    /// The next note of the mode above, or below.
    pub fn neighbour(self, pitch: u8, above: bool) -> u8 {
        let mut others = (1..12).map(|distance| if above { pitch + distance } else { pitch - distance });
        others.find(|other| self.contains(*other)).unwrap_or(pitch)
    }

    /// The pitch with the same place in this key as `written` has in D minor.
    pub fn at_home(self, written: u8) -> u8 {
        transpose(written, Self::WRITTEN.home, self.home)
    }

    /// The pitch with the same place in this key's major as `written` has in F major.
    pub fn brightened(self, written: u8) -> u8 {
        transpose(written, Self::WRITTEN.bright, self.bright)
    }
}

fn transpose(written: u8, from: &str, to: &str) -> u8 {
    let mut pairs = pitches(from).zip(pitches(to));
    pairs.find(|(from, _)| from % 12 == written % 12).map_or(written, |(from, to)| written + to - from)
}
