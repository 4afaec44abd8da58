//! Keeping a game's replay stored while it is played.

use bullion_engine::{Kind, Piece};
use std::time::Duration;
use web_time::Instant;

use super::Session;
use crate::profile::Store;
use crate::profile::games::{GameFile, Progress, is_false_start};

/// The most play that a kill can lose.
const SAVE_EVERY: Duration = Duration::from_secs(2);

/// For each board: the count of its pieces, and the falling and the held one.
type Pieces = Vec<(u32, Option<Piece>, Option<Kind>)>;

pub struct Autosave {
    pub file: GameFile,
    looked_at: Instant,
    /// As last saved.
    saved: Option<Pieces>,
}

impl Autosave {
    pub fn new(file: GameFile, now: Instant) -> Self {
        Self { file, looked_at: now, saved: None }
    }

    /// Saves every so often, if anything has moved.
    pub fn keep(&mut self, session: &dyn Session, now: Instant, store: &mut Store) {
        if now >= self.looked_at + SAVE_EVERY {
            self.looked_at = now;
            if self.saved.as_ref() != Some(&pieces(session)) {
                self.save(session, Progress::Playing, store);
            }
        }
    }

    /// A game that is left during its countdown has nothing to keep.
    pub fn save(&mut self, session: &dyn Session, progress: Progress, store: &mut Store) {
        let (game, has_ended) = (session.boards().game(0), session.boards().ended_at().is_some());
        let progress = match progress {
            Progress::Restarted if self.file.is_new && is_false_start(game.time(), game.pieces()) => {
                return self.file.discard(store);
            }
            Progress::Left if has_ended => Progress::Over(None),
            progress => progress,
        };
        let Some(recording) = session.recording() else { return };
        let has_inputs = recording.solo().is_some_and(|replay| !replay.inputs().is_empty());
        if recording.duration() > 0 || has_inputs || has_ended || self.saved.is_some() {
            self.saved = Some(pieces(session));
            self.file.save(recording, progress, store);
        }
    }
}

fn pieces(session: &dyn Session) -> Pieces {
    session.boards().games().iter().map(|game| (game.pieces(), game.piece(), game.hold())).collect()
}
