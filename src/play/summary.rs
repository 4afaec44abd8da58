//! The story of a game, worked out from its replay.

use std::collections::BTreeMap;

use bullion_engine::{Event, EventKind, Game, Look, Millis, Replay};

/// How many times the score is sampled.
const SAMPLES: u64 = 240;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    Block { silver: bool },
    Clear { rows: usize },
}

pub struct Summary {
    /// As it ended or was left.
    pub game: Game,
    pub scores: Vec<(Millis, u64)>,
    pub marks: Vec<(Millis, Mark)>,
    /// When each piece came into play.
    pub piece_starts: Vec<Millis>,
    /// How many blocks of each name were built.
    pub fused: BTreeMap<String, u32>,
    pub spins: u32,
}

impl Summary {
    pub fn of(replay: &Replay) -> Self {
        let rules = replay.setup().rules();
        let (mut marks, mut piece_starts, mut spins) = (Vec::new(), vec![0], 0);
        let mut fused: BTreeMap<String, u32> =
            rules.fuse_rules().iter().map(|rule| (rule.name.clone(), 0)).collect();
        let mut sink = |Event { at, kind }| match kind {
            EventKind::Lock(_, spin) => {
                piece_starts.push(at);
                spins += u32::from(spin.is_some());
            }
            EventKind::Fuse(fusion) => {
                let rule = &rules.fuse_rules()[fusion.rule];
                fused.entry(rule.name.clone()).and_modify(|count| *count += 1);
                marks.push((at, Mark::Block { silver: matches!(rule.look, Look::Silver | Look::Glaze) }));
            }
            EventKind::Clear(clear) => marks.push((at, Mark::Clear { rows: clear.rows.len() })),
            _ => {}
        };
        let mut playback = replay.play(&mut sink);
        let times = (0..=SAMPLES).map(|sample| (u64::from(replay.duration()) * sample / SAMPLES) as Millis);
        let scores = times
            .map_while(|time| {
                playback.advance(time, &mut sink).ok().map(|()| (time, playback.game().score()))
            })
            .collect();
        piece_starts.dedup();
        Self { game: playback.game().clone(), scores, marks, piece_starts, fused, spins }
    }

    pub fn pieces_a_second(&self) -> f64 {
        f64::from(self.game.pieces()) * 1000.0 / f64::from(self.game.time().max(1))
    }

    pub fn points_a_line(&self) -> f64 {
        if self.game.lines() == 0 { 0.0 } else { self.game.score() as f64 / f64::from(self.game.lines()) }
    }
}
