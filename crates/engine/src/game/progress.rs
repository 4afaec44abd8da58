//! How far a game has come towards its goal.

use super::Game;
use crate::challenge::{Aim, MOST_BLOCK_NAMES, Part};
use crate::{Board, Clear, End, EventKind, Millis, Sink};

/// What a goal may ask about, besides the score and the lines.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "transfer", derive(serde::Serialize, serde::Deserialize))]
pub(super) struct Tally {
    /// In the order of the goal's blocks.
    fused: [u32; MOST_BLOCK_NAMES],
    pub spins: u32,
    spin_lines: u32,
    best_clear: u64,
}

impl Game {
    /// Each part of its goal.
    #[doc(hidden)]
    pub fn goal_parts(&self) -> impl Iterator<Item = Part<'_>> {
        self.terms.goal.aims().map(|(aim, wanted)| {
            let done = match aim {
                Aim::Fuse(_, place) => self.tally.fused[place].into(),
                Aim::Lines => self.lines.into(),
                Aim::Garbage => self.dig.dug().into(),
                Aim::Score => self.score,
                Aim::BestClear => self.tally.best_clear,
                Aim::Spins => self.tally.spins.into(),
                Aim::SpinLines => self.tally.spin_lines.into(),
                Aim::EmptyBoard => (self.lines > 0 && self.board.top() == 0).into(),
                Aim::Survive => (self.time / 1000).into(),
                Aim::Bot => 0,
            };
            Part { aim, done, wanted }
        })
    }

    /// The lines or garbage rows still to clear, in a game with such a goal.
    pub fn goal_left(&self) -> Option<u32> {
        self.goal_parts()
            .find(|part| matches!(part.aim, Aim::Lines | Aim::Garbage))
            .map(|part| part.left() as u32)
    }

    /// When the clock runs out, by its mode or its challenge.
    pub fn time_limit(&self) -> Option<Millis> {
        self.terms.time_limit()
    }

    /// How many more pieces it can lock, if there is a limit.
    #[doc(hidden)]
    pub fn pieces_left(&self) -> Option<u32> {
        let in_hand =
            || self.piece().iter().count() + self.hold.iter().count() + self.queue.upcoming().count();
        let by_limit = self.terms.limits.pieces.map(|limit| limit.saturating_sub(self.pieces));
        self.terms.has_fixed_queue.then(|| in_hand() as u32).into_iter().chain(by_limit).min()
    }

    pub(super) fn is_goal_met(&self) -> bool {
        self.goal_parts().map(|part| part.left()).max() == Some(0)
    }

    pub(super) fn note_fusion(&mut self, rule: usize) {
        let name = &self.rules.fuse_rules()[rule].name;
        if let Some(place) = self.terms.goal.fuse.keys().position(|wanted| wanted == name) {
            self.tally.fused[place] += 1;
        }
    }

    pub(super) fn tally_clear(&mut self, clear: &Clear) {
        self.tally.best_clear = self.tally.best_clear.max(clear.points());
        self.tally.spin_lines += clear.spin.map_or(0, |_| clear.rows.len() as u32);
    }

    /// Ends the game for want of room, or where it cannot be topped out makes room. Returns whether it goes on.
    pub(super) fn overflow(&mut self, end: End, sink: Sink<'_>) -> bool {
        if self.terms.tops_out || self.board.top() == 0 {
            self.finish(end, sink);
            return false;
        }
        self.board = Board::new(&self.rules);
        self.dig.note_swept();
        self.emit(EventKind::Sweep, sink);
        true
    }

    /// Ends a game that would otherwise go on for ever.
    pub(crate) fn retire(&mut self, sink: Sink<'_>) {
        if self.end.is_none() {
            self.finish(End::Forfeit, sink);
        }
    }
}
