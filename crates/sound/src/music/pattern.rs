//! Reads a pattern: a rhythm, and the notes that its strokes take in turn.
//!
//! A rhythm has a sign a step, and a space between bars. A digit is a stroke of that many ninths, `-` holds
//! it and `.` rests. It repeats to fill the section, and so do the notes, which need not keep step with it.
//! Either may have versions with `/` between them, which passages take in turn.
//!
//! | note | meaning |
//! |---|---|
//! | `A4` | that pitch |
//! | `b`, `f` | the chord's bass, and its fifth |
//! | `1` to `4` | its voices |
//! | `t`, `c` | the latest note of the tune, and of the counter-line |
//! | `234`, `A4&Bb4` | all of those |
//! | `b'`, `1,` | an octave higher, or lower |
//! | `t+`, `t--` | a step of the mode higher, or two lower |
//! | `.` | none |

/// The level from which it plays until the next takes over, the rhythm and the notes.
pub type Pattern = (u32, &'static str, &'static str);

#[derive(Debug, PartialEq)]
pub struct Stroke {
    /// Up to 1.
    pub force: f32,
    pub steps: usize,
    /// How many came before it in the section.
    pub count: usize,
    pub notes: &'static str,
}

/// The stroke that starts on this step of the passage with this number.
pub fn stroke_at((_, rhythm, notes): Pattern, passage: usize, step: usize) -> Option<Stroke> {
    let signs = in_turn(rhythm.split('/'), passage)?.bytes().filter(|sign| *sign != b' ');
    let length = signs.clone().count();
    let (repeats, place) = (step / length, step % length);
    let ninths = char::from(signs.clone().nth(place)?).to_digit(10)?;
    let strokes_before = |place| signs.clone().take(place).filter(u8::is_ascii_digit).count();
    let count = repeats * strokes_before(length) + strokes_before(place);
    Some(Stroke {
        force: ninths as f32 / 9.0,
        steps: 1 + signs.skip(place + 1).take_while(|sign| *sign == b'-').count(),
        count,
        notes: in_turn(in_turn(notes.split('/'), passage)?.split_ascii_whitespace(), count)?,
    })
}

fn in_turn<T>(mut choices: impl Iterator<Item = T> + Clone, turn: usize) -> Option<T> {
    choices.nth(turn.checked_rem(choices.clone().count())?)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn notes_cycle_across_repeats_of_the_rhythm_and_versions_change_with_the_passage() {
        let pattern = (1, "9-.3 --.. / 9", "1 2 3 / b");
        assert_eq!(stroke_at(pattern, 0, 2), None);
        assert_eq!(
            stroke_at(pattern, 2, 11),
            Some(Stroke { force: 3.0 / 9.0, steps: 3, count: 3, notes: "1" })
        );
        assert_eq!(stroke_at(pattern, 1, 2), Some(Stroke { force: 1.0, steps: 1, count: 2, notes: "b" }));
    }
}
