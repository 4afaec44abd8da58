//! Undo and redo. A step is a time in a replay, so the history costs little more than the inputs.

use bullion_engine::{Millis, Recorder, Replay};

use crate::session::summary::Summary;

/// Play from one set-up board. Editing the board starts another.
struct Chapter {
    replay: Replay,
    /// When each piece came into play.
    stops: Vec<Millis>,
}

impl Chapter {
    fn of(recorder: &Recorder) -> Self {
        let replay = recorder.replay();
        Self { stops: Summary::of(&replay).timeline.piece_starts, replay }
    }
}

pub struct History {
    chapters: Vec<Chapter>,
    /// The chapter and stop that the game in play went on from.
    place: (usize, usize),
    /// Its count of pieces there. Once that has grown, the steps beyond are gone.
    pieces: u32,
}

impl History {
    pub fn new(recorder: &Recorder) -> Self {
        let chapter = Chapter::of(recorder);
        Self {
            place: (0, chapter.stops.len() - 1),
            chapters: vec![chapter],
            pieces: recorder.game().pieces(),
        }
    }

    pub fn undo(&mut self, current: &Recorder) -> Option<Recorder> {
        self.note(current);
        self.place = match self.place {
            (0, 0) => return None,
            (chapter, 0) => (chapter - 1, self.chapters[chapter - 1].stops.len() - 1),
            (chapter, stop) => (chapter, stop - 1),
        };
        Some(self.restore())
    }

    pub fn redo(&mut self, current: &Recorder) -> Option<Recorder> {
        self.note(current);
        let (chapter, stop) = self.place;
        let exists = |(chapter, stop): &(usize, usize)| {
            self.chapters.get(*chapter).is_some_and(|chapter| *stop < chapter.stops.len())
        };
        self.place = [(chapter, stop + 1), (chapter + 1, 0)].into_iter().find(exists)?;
        Some(self.restore())
    }

    /// Makes `edited` the step after `current`.
    pub fn edit(&mut self, current: &Recorder, edited: &Recorder) {
        self.keep(current);
        self.place.0 += 1;
        self.keep(edited);
    }

    fn note(&mut self, current: &Recorder) {
        if current.game().pieces() != self.pieces {
            self.keep(current);
        }
    }

    /// Ends the history with the game in play.
    fn keep(&mut self, current: &Recorder) {
        let chapter = Chapter::of(current);
        self.place.1 = chapter.stops.len() - 1;
        self.pieces = current.game().pieces();
        self.chapters.truncate(self.place.0);
        self.chapters.push(chapter);
    }

    fn restore(&mut self) -> Recorder {
        let Chapter { replay, stops } = &self.chapters[self.place.0];
        let recorder = Recorder::continue_from(replay, stops[self.place.1], &mut drop);
        self.pieces = recorder.game().pieces();
        recorder
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use bullion_engine::{Action, Input, Mode, Rules, Setup};

    fn fresh(seed: u64) -> Recorder {
        Recorder::new(Setup::new(Rules::all_built_in()[0].clone(), Mode::Marathon, seed), &mut drop)
    }

    fn drop_piece(recorder: &mut Recorder) {
        let at = recorder.game().time() + 100;
        [Input::release(at, Action::HardDrop), Input::press(at, Action::HardDrop)]
            .into_iter()
            .for_each(|input| recorder.apply(input, &mut drop));
    }

    #[test]
    fn undo_and_redo_walk_through_every_piece_and_edit() {
        let mut game = fresh(1);
        let mut history = History::new(&game);
        let mut seen = vec![game.game().checksum()];
        for step in 0..6 {
            if step == 3 {
                history.edit(&game, &fresh(2));
                game = fresh(2);
            } else {
                drop_piece(&mut game);
            }
            seen.push(game.game().checksum());
        }
        for expected in seen.iter().rev().skip(1) {
            game = history.undo(&game).unwrap();
            assert_eq!(game.game().checksum(), *expected);
        }
        assert!(history.undo(&game).is_none());
        for expected in &seen[1..] {
            game = history.redo(&game).unwrap();
            assert_eq!(game.game().checksum(), *expected);
        }
        assert!(history.redo(&game).is_none());
    }

    #[test]
    fn a_new_piece_after_undo_drops_the_steps_beyond() {
        let mut game = fresh(1);
        let mut history = History::new(&game);
        (0..3).for_each(|_| drop_piece(&mut game));
        (0..2).for_each(|_| game = history.undo(&game).unwrap());
        drop_piece(&mut game);
        assert!(history.redo(&game).is_none());
        assert_eq!(history.undo(&game).unwrap().game().pieces(), 1);
    }
}
