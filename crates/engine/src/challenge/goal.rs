//! What ends a game, and how its result is measured.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{Challenge, is_default};
use crate::{Game, Millis, Mode};

/// The most kinds of block that one goal can name.
pub(crate) const MOST_BLOCK_NAMES: usize = 4;

/// All that is not zero must hold at once.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Goal {
    /// Blocks to make, by name.
    #[serde(skip_serializing_if = "is_default")]
    pub fuse: BTreeMap<String, u32>,
    /// Rows to clear.
    #[serde(skip_serializing_if = "is_default")]
    pub lines: u32,
    /// Rows with garbage to clear. Any that the board lacks come in from below.
    #[serde(skip_serializing_if = "is_default")]
    pub garbage: u32,
    /// Points in all.
    #[serde(skip_serializing_if = "is_default")]
    pub score: u64,
    /// Points in one clear.
    #[serde(skip_serializing_if = "is_default")]
    pub best_clear: u64,
    /// Pieces to lock as spins.
    #[serde(skip_serializing_if = "is_default")]
    pub spins: u32,
    /// Rows to clear by spins.
    #[serde(skip_serializing_if = "is_default")]
    pub spin_lines: u32,
    /// Whether a clear must leave nothing.
    #[serde(skip_serializing_if = "is_default")]
    pub empty_board: bool,
    /// Seconds to last.
    #[serde(skip_serializing_if = "is_default")]
    pub survive: u32,
    /// The level of a bot to beat.
    #[serde(skip_serializing_if = "is_default")]
    pub bot: u8,
}

/// One thing that a goal asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs)]
pub enum Aim<'a> {
    /// With its place among the goal's blocks.
    Fuse(&'a str, usize),
    Lines,
    Garbage,
    Score,
    BestClear,
    Spins,
    SpinLines,
    EmptyBoard,
    Survive,
    Bot,
}

/// How far a game has come with one [`Aim`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs)]
pub struct Part<'a> {
    pub aim: Aim<'a>,
    pub done: u64,
    pub wanted: u64,
}

impl Part<'_> {
    /// What is still to do.
    pub fn left(&self) -> u64 {
        self.wanted.saturating_sub(self.done)
    }
}

impl Goal {
    /// Each thing that it asks for, and how much of that.
    pub fn aims(&self) -> impl Iterator<Item = (Aim<'_>, u64)> {
        let blocks = self
            .fuse
            .iter()
            .enumerate()
            .map(|(place, (name, count))| (Aim::Fuse(name, place), (*count).into()));
        let others = [
            (Aim::Lines, self.lines.into()),
            (Aim::Garbage, self.garbage.into()),
            (Aim::Score, self.score),
            (Aim::BestClear, self.best_clear),
            (Aim::Spins, self.spins.into()),
            (Aim::SpinLines, self.spin_lines.into()),
            (Aim::EmptyBoard, self.empty_board.into()),
            (Aim::Survive, self.survive.into()),
            (Aim::Bot, self.bot.into()),
        ];
        blocks.chain(others).filter(|(_, wanted)| *wanted > 0)
    }

    /// Whether it asks for nothing.
    pub fn is_empty(&self) -> bool {
        self.aims().next().is_none()
    }
}

/// The game ends at whichever comes first.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Limits {
    /// In seconds.
    #[serde(skip_serializing_if = "is_default")]
    pub time: Option<u32>,
    /// Pieces locked.
    #[serde(skip_serializing_if = "is_default")]
    pub pieces: Option<u32>,
}

/// What results are compared by.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[allow(missing_docs)]
pub enum Measure {
    Score,
    Time,
    Pieces,
}

impl Measure {
    /// A game's result. A time is in milliseconds.
    pub fn of(self, game: &Game) -> u64 {
        match self {
            Self::Score => game.score(),
            Self::Time => game.time().into(),
            Self::Pieces => game.pieces().into(),
        }
    }

    /// Whether a result is as good as a step of medals or grades, whose times are in seconds.
    pub fn reaches(self, result: u64, step: u64) -> bool {
        match self {
            Self::Score => result >= step,
            Self::Time => result <= step.saturating_mul(1000),
            Self::Pieces => result <= step,
        }
    }
}

/// The steps to the best medal, easiest first, in one of three measures.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[allow(missing_docs)]
pub struct Medals {
    #[serde(skip_serializing_if = "is_default")]
    pub score: Vec<u64>,
    /// In seconds.
    #[serde(skip_serializing_if = "is_default")]
    pub time: Vec<u64>,
    #[serde(skip_serializing_if = "is_default")]
    pub pieces: Vec<u64>,
}

impl Medals {
    /// None if winning is all that the best medal takes.
    pub fn steps(&self) -> Option<(Measure, &[u64])> {
        self.lists().next()
    }

    pub(super) fn lists(&self) -> impl Iterator<Item = (Measure, &[u64])> {
        let lists =
            [(Measure::Score, &self.score[..]), (Measure::Time, &self.time), (Measure::Pieces, &self.pieces)];
        lists.into_iter().filter(|(_, steps)| !steps.is_empty())
    }
}

/// All that a mode and a challenge change about play.
#[derive(Debug, PartialEq, Eq)]
#[cfg_attr(feature = "transfer", derive(serde::Serialize, serde::Deserialize))]
pub(crate) struct Terms {
    pub goal: Goal,
    pub limits: Limits,
    pub is_challenge: bool,
    pub has_fixed_queue: bool,
    pub allows_hold: bool,
    pub tops_out: bool,
    pub first_level: u32,
}

impl Terms {
    pub fn of(mode: Mode, challenge: Option<&Challenge>) -> Self {
        let goal = challenge.map(|challenge| challenge.goal.clone()).filter(|goal| !goal.is_empty());
        let limits = challenge.map(|challenge| challenge.limits).unwrap_or_default();
        Self {
            goal: goal.unwrap_or_else(|| Goal {
                lines: mode.line_goal().unwrap_or(0),
                garbage: mode.garbage_goal().unwrap_or(0),
                ..Goal::default()
            }),
            limits: Limits { time: limits.time.or(mode.time_limit().map(|limit| limit / 1000)), ..limits },
            is_challenge: challenge.is_some(),
            has_fixed_queue: challenge.is_some_and(Challenge::is_puzzle),
            allows_hold: challenge.is_none_or(|challenge| challenge.hold),
            tops_out: challenge.is_none_or(|challenge| challenge.top_out),
            first_level: challenge.and_then(|challenge| challenge.level).unwrap_or(0),
        }
    }

    pub fn time_limit(&self) -> Option<Millis> {
        self.limits.time.map(|seconds| seconds.saturating_mul(1000))
    }

    pub fn survival_time(&self) -> Option<Millis> {
        (self.goal.survive > 0).then(|| self.goal.survive.saturating_mul(1000))
    }
}
