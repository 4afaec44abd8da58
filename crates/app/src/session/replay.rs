//! A replay or a scenario, solo or match, being played back.

use bullion_engine::{MatchPlayback, MatchSink, Millis, Playback, TooManyPieces};
use bullion_render::Canvas;

use super::presentation::{Decor, Presentation};
use super::{Boards, Session};
use crate::profile::replays::{Recording, Script};

#[derive(Clone)]
enum ReplayPlayer {
    Solo(Box<Playback>),
    Match(Box<MatchPlayback>, Vec<String>),
}

/// A replay, which stops where it was left although its game may not have ended.
pub struct ReplaySession {
    start: ReplayPlayer,
    player: ReplayPlayer,
    duration: Millis,
}

impl ReplayPlayer {
    fn new(script: Script, names: &[String]) -> Self {
        match script {
            Script::Solo(setup, inputs) => Self::Solo(Playback::new(&setup, inputs.into(), &mut drop).into()),
            Script::Match(setup, moves) => {
                Self::Match(MatchPlayback::new(&setup, moves.into(), &mut |_, _| {}).into(), names.to_vec())
            }
        }
    }

    fn advance(&mut self, to: Millis, sink: MatchSink<'_>) -> Result<(), TooManyPieces> {
        match self {
            Self::Solo(playback) => playback.advance(to, &mut |event| sink(0, event)),
            Self::Match(playback, _) => playback.advance(to, sink),
        }
    }

    fn boards(&self) -> Boards<'_> {
        match self {
            Self::Solo(playback) => Boards::Solo(playback.game()),
            Self::Match(playback, names) => Boards::of_match(playback.state(), names),
        }
    }
}

impl ReplaySession {
    pub fn new(recording: &Recording) -> Self {
        let (script, names) = recording.script();
        let start = ReplayPlayer::new(script, names);
        Self { player: start.clone(), start, duration: recording.duration() }
    }

    /// Playing from the start is quick enough to need no snapshots.
    pub fn seek(&mut self, to: Millis) {
        self.player = self.start.clone();
        self.advance(to, &mut |_, _| {});
    }
}

impl Session for ReplaySession {
    fn advance(&mut self, to: Millis, sink: MatchSink<'_>) {
        // A replay is checked before it is shown, so it is within the limit.
        _ = self.player.advance(to.min(self.duration), sink);
    }

    fn boards(&self) -> Boards<'_> {
        self.player.boards()
    }
}

/// Draws one instant of a script, with its animations.
pub fn draw_script(
    script: Script,
    names: &[String],
    at: Millis,
    canvas: &mut Canvas,
) -> Result<(), TooManyPieces> {
    let mut player = ReplayPlayer::new(script, names);
    let mut presentation = Presentation::new(&player.boards(), Vec::new());
    player.advance(at, &mut |seat, event| presentation.observe(seat, &event, None))?;
    let boards = player.boards();
    presentation.draw(canvas, canvas.area(), &boards, (at, 0), &Decor::of_replay(boards.game(0)));
    Ok(())
}
