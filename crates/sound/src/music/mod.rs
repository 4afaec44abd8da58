//! The music: its score, its arrangement, and the conductor that follows the game.

mod arrangement;
mod conductor;
mod score;

pub use conductor::{Baton, Conductor};

#[cfg(test)]
mod tests {
    use super::arrangement::{STEPS_IN_BAR, Semiquaver};
    use super::score::{BARS_IN_SECTION, GAME, MENU};
    use crate::synth::Note;
    use crate::tests::assert_in_key;

    fn game_notes(level: u32, danger: f32) -> Vec<Note> {
        let mut notes = Vec::new();
        for count in 0..GAME.len() * BARS_IN_SECTION * STEPS_IN_BAR {
            Semiquaver::of(GAME, count, 0.15).play_game(level, danger, &mut |note| notes.push(note));
        }
        notes
    }

    #[test]
    fn every_bar_has_eight_quavers_in_key() {
        for bar in GAME.iter().chain(MENU).flat_map(|(section, _)| *section) {
            assert_eq!(bar.1.split_whitespace().count(), 8, "{}", bar.1);
            (0..8).filter_map(|quaver| bar.tune_at(quaver)).for_each(|(pitch, _)| assert_in_key(pitch));
        }
    }

    #[test]
    fn the_whole_arrangement_is_in_key() {
        game_notes(20, 1.0).iter().for_each(|note| assert_in_key(note.pitch));
    }

    #[test]
    fn there_are_more_notes_at_least_every_second_level() {
        let counts: Vec<usize> = (1..=20).map(|level| game_notes(level, 0.0).len()).collect();
        assert!(counts.windows(3).all(|three| three.is_sorted() && three[0] < three[2]), "{counts:?}");
    }
}
