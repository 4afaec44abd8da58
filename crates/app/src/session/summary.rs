//! The story of a game, worked out from its replay.

use std::collections::BTreeMap;

use bullion_engine::{Event, EventKind, Game, Millis, Piece, Replay, Rules, Spin};
use serde::{Deserialize, Serialize};

use super::{ReplaySession, Session};
use crate::profile::haul::is_silver;
use crate::profile::replays::Recording;

/// How many times the score is sampled.
const SAMPLES: u64 = 240;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    Block { silver: bool },
    Clear { rows: usize },
}

#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Lock {
    pub at: Millis,
    pub piece: Piece,
    pub spin: Option<Spin>,
    pub has_fused: bool,
}

/// What clears are counted by.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum ClearKind {
    /// Each has its count of rows.
    Plain(usize),
    MiniSpin(usize),
    Spin(usize),
    /// These are counted as one of the others too.
    ThroughBlock,
    Perfect,
}

/// What happened when, on one board.
pub struct Timeline {
    pub marks: Vec<(Millis, Mark)>,
    /// When each piece came into play.
    pub piece_starts: Vec<Millis>,
    pub locks: Vec<Lock>,
    pub clears: BTreeMap<ClearKind, u32>,
}

/// A piece's game as it came into play, and where it went.
#[derive(Serialize, Deserialize)]
pub struct Turn {
    pub game: Game,
    pub lock: Lock,
}

impl Timeline {
    /// A solo game is seat 0.
    pub fn of(recording: &Recording, seat: usize) -> Self {
        let (mut timeline, rules) = (Self::new(), recording.setup(seat).rules());
        ReplaySession::new(recording).advance(recording.duration(), &mut |from, event| {
            if from == seat {
                timeline.observe(rules, event);
            }
        });
        timeline
    }

    fn new() -> Self {
        Self { marks: Vec::new(), piece_starts: vec![0], locks: Vec::new(), clears: BTreeMap::new() }
    }

    pub fn spins(&self) -> usize {
        self.locks.iter().filter(|lock| lock.spin.is_some()).count()
    }

    /// Each turn of the seat that this is the timeline of, but for any that took no time.
    pub fn turns<'a>(&'a self, recording: &Recording, seat: usize) -> impl Iterator<Item = Turn> + use<'a> {
        let mut session = ReplaySession::new(recording);
        self.piece_starts.iter().filter_map(move |start| {
            session.advance(*start, &mut |_, _| {});
            let game = session.boards().game(seat);
            self.locks.get(game.pieces() as usize).map(|lock| Turn { game: game.clone(), lock: *lock })
        })
    }

    fn observe(&mut self, rules: &Rules, Event { at, kind }: Event) {
        match kind {
            EventKind::Lock(piece, spin) => {
                self.piece_starts.extend((self.piece_starts.last() != Some(&at)).then_some(at));
                self.locks.push(Lock { at, piece, spin, has_fused: false });
            }
            EventKind::Fuse(fusion) => {
                self.marks.push((at, Mark::Block { silver: is_silver(&rules.fuse_rules()[fusion.rule]) }));
                if let Some(lock) = self.locks.last_mut() {
                    lock.has_fused = true;
                }
            }
            EventKind::Clear(clear) => {
                let rows = clear.rows.len();
                self.marks.push((at, Mark::Clear { rows }));
                let kind = match clear.spin {
                    None => ClearKind::Plain(rows),
                    Some(Spin::Mini) => ClearKind::MiniSpin(rows),
                    Some(Spin::Full) => ClearKind::Spin(rows),
                };
                let kinds = [
                    (kind, true),
                    (ClearKind::ThroughBlock, clear.block_points > 0),
                    (ClearKind::Perfect, clear.empty_board),
                ];
                for (kind, _) in kinds.into_iter().filter(|(_, applies)| *applies) {
                    *self.clears.entry(kind).or_default() += 1;
                }
            }
            _ => {}
        }
    }
}

pub struct Summary {
    /// As it ended or was left.
    pub game: Game,
    pub scores: Vec<(Millis, u64)>,
    pub timeline: Timeline,
}

impl Summary {
    pub fn of(replay: &Replay) -> Self {
        let rules = replay.setup().rules();
        let mut timeline = Timeline::new();
        let mut sink = |event| timeline.observe(rules, event);
        let mut playback = replay.play(&mut sink);
        let times = (0..=SAMPLES).map(|sample| (u64::from(replay.duration()) * sample / SAMPLES) as Millis);
        let scores = times
            .map_while(|time| {
                playback.advance(time, &mut sink).ok().map(|()| (time, playback.game().score()))
            })
            .collect();
        Self { game: playback.game().clone(), scores, timeline }
    }
}
