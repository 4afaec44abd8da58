//! Reads a tune or a counter-line.
//!
//! The signs of a bar share it equally. A pitch starts a note, `-` holds it, even over one bar line, and `.`
//! rests. An empty bar is silent. `<` or `>` before a pitch comes to it from the note below or above.

use std::iter;

use super::score::{Bar, Section};
use crate::synth::pitch::pitch;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Line {
    Tune,
    Counter,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct MelodyNote {
    pub pitch: u8,
    /// Its first step, counted from the start of the section.
    pub start: usize,
    pub steps: usize,
    /// If it has an ornament, whether that comes from above.
    pub from_above: Option<bool>,
}

impl Line {
    pub fn signs(self, bar: &Bar) -> impl Iterator<Item = &'static str> + Clone + use<> {
        let text = if self == Self::Tune { bar.1 } else { bar.2 };
        if text.is_empty() { "." } else { text }.split_ascii_whitespace()
    }

    /// The last note to have started by this step of the section, in its bar or the one before.
    pub fn latest(self, section: Section, steps_in_bar: usize, step: usize) -> Option<MelodyNote> {
        let first_bar = (step / steps_in_bar).saturating_sub(1);
        let signs = section[first_bar..].iter().flat_map(|bar| {
            let signs = self.signs(bar);
            signs.clone().zip(iter::repeat(steps_in_bar / signs.count()))
        });
        let (mut latest, mut start, mut held) =
            (None::<(&str, usize, usize)>, first_bar * steps_in_bar, false);
        for (sign, steps) in signs {
            match (sign, &mut latest) {
                ("-", Some((_, _, length))) if held => *length += steps,
                _ if start > step => break,
                ("-" | ".", _) => held = false,
                _ => {
                    latest = Some((sign, start, steps));
                    held = true;
                }
            }
            start += steps;
        }
        let (sign, start, steps) = latest?;
        let name = sign.trim_start_matches(['<', '>']);
        let from_above = (name != sign).then(|| sign.starts_with('>'));
        Some(MelodyNote { pitch: pitch(name), start, steps, from_above })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::music::score::{Chord, chord};

    #[test]
    fn a_note_is_held_over_a_bar_line_but_not_over_a_rest() {
        const ANY: Chord = chord("C2", ["C4"; 4]);
        const BARS: Section = &[Bar(ANY, "C4 >D4", ""), Bar(ANY, "- . - <E4", "")];
        let held = MelodyNote { pitch: 62, start: 4, steps: 6, from_above: Some(true) };
        assert_eq!([4, 9, 13].map(|step| Line::Tune.latest(BARS, 8, step)), [Some(held); 3]);
        let last = MelodyNote { pitch: 64, start: 14, steps: 2, from_above: Some(false) };
        assert_eq!(Line::Tune.latest(BARS, 8, 14), Some(last));
        assert_eq!(Line::Counter.latest(BARS, 8, 14), None);
    }
}
