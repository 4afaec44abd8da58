//! The story of a game, worked out from its replay.

use bullion_engine::{Event, EventKind, Game, Millis, Replay, Rules};

use crate::profile::haul::is_silver;
use crate::profile::replays::Recording;

/// How many times the score is sampled.
const SAMPLES: u64 = 240;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    Block { silver: bool },
    Clear { rows: usize },
}

/// What happened when, on one board.
pub struct Timeline {
    pub marks: Vec<(Millis, Mark)>,
    /// When each piece came into play.
    pub piece_starts: Vec<Millis>,
    pub spins: u32,
}

impl Timeline {
    /// That of the only board, or of the first seat.
    pub fn of(recording: &Recording) -> Self {
        match recording {
            Recording::Solo(replay) => Summary::of(replay).timeline,
            Recording::Match(replay) => {
                let rules = replay.setup().players()[0].rules();
                let mut timeline = Self::new();
                _ = replay.verify(&mut |seat, event| {
                    if seat == 0 {
                        timeline.observe(rules, event);
                    }
                });
                timeline
            }
        }
    }

    fn new() -> Self {
        Self { marks: Vec::new(), piece_starts: vec![0], spins: 0 }
    }

    fn observe(&mut self, rules: &Rules, Event { at, kind }: Event) {
        match kind {
            EventKind::Lock(_, spin) => {
                self.piece_starts.extend((self.piece_starts.last() != Some(&at)).then_some(at));
                self.spins += u32::from(spin.is_some());
            }
            EventKind::Fuse(fusion) => {
                self.marks.push((at, Mark::Block { silver: is_silver(&rules.fuse_rules()[fusion.rule]) }));
            }
            EventKind::Clear(clear) => self.marks.push((at, Mark::Clear { rows: clear.rows.len() })),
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

    pub fn pieces_a_second(&self) -> f64 {
        f64::from(self.game.pieces()) * 1000.0 / f64::from(self.game.time().max(1))
    }

    pub fn points_a_line(&self) -> f64 {
        if self.game.lines() == 0 { 0.0 } else { self.game.score() as f64 / f64::from(self.game.lines()) }
    }
}
