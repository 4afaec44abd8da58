//! The falling piece: how it appears and moves, and what each movement does to its timers.

use super::Game;
use super::finesse::Effort;
use crate::rules::SpinRule;
use crate::{End, EventKind, Kind, Millis, Piece, Sink, Spin};

/// The offset that makes any three-corner spin a full one.
pub const FIFTH_OFFSET: usize = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "transfer", derive(serde::Serialize, serde::Deserialize))]
pub(super) struct Falling {
    pub piece: Piece,
    pub resting: bool,
    /// Towards the next row down.
    pub progress: u64,
    pub lock_timer: Millis,
    /// Where it appeared, and the presses that have moved it since.
    pub start: Piece,
    pub effort: Effort,
    resets_used: u32,
    floor_kicks_used: u32,
    /// The lowest row that its lowest cell has reached.
    lowest: i32,
    last_move: Motion,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "transfer", derive(serde::Serialize, serde::Deserialize))]
enum Motion {
    Shift,
    Turn { took_fifth_offset: bool },
    Down,
}

impl Falling {
    /// A piece that has not moved yet. `Game::enter` works out the rest.
    pub fn new(piece: Piece) -> Self {
        Self {
            piece,
            resting: false,
            progress: 0,
            lock_timer: 0,
            start: piece,
            effort: Effort::default(),
            resets_used: 0,
            floor_kicks_used: 0,
            lowest: i32::MAX,
            last_move: Motion::Down,
        }
    }
}

impl Game {
    /// A held piece is played last.
    pub(super) fn spawn_next(&mut self, sink: Sink<'_>) {
        if self.terms.limits.pieces.is_some_and(|limit| self.pieces >= limit) {
            return self.finish(End::OutOfPieces, sink);
        }
        match self.queue.take(&self.rules).or_else(|| self.hold.take()) {
            Some(kind) => self.spawn(kind, sink),
            None => self.finish(End::OutOfPieces, sink),
        }
    }

    pub(super) fn spawn(&mut self, kind: Kind, sink: Sink<'_>) {
        let side = self.keys.spawn_side(&self.rules.handling(), self.time);
        let highest_lift = if self.is_saved { self.board.top() } else { 0 };
        let lifted = |lift| self.rules.spawn_places(kind, side).map(move |piece| piece.moved(0, lift));
        let place = (0..=highest_lift).flat_map(lifted).find(|piece| self.fits(*piece));
        match place {
            Some(piece) => {
                self.enter(piece);
                self.emit(EventKind::Spawn(piece), sink);
                self.slide_if_charged(sink);
            }
            None if self.overflow(End::BlockOut, sink) => self.spawn(kind, sink),
            None => {}
        }
    }

    pub(super) fn enter(&mut self, piece: Piece) {
        self.falling = Falling::new(piece);
        self.move_to(piece, Motion::Down);
    }

    pub(super) fn fits(&self, piece: Piece) -> bool {
        self.board.fits(&self.rules, piece)
    }

    /// Moves sideways by up to `cells`.
    pub(super) fn shift(&mut self, direction: i32, cells: i32, sink: Sink<'_>) {
        let start = self.falling.piece.x;
        let drops_first = self.rules.handling().soft_drop_first && self.keys.is_soft_dropping(self.time);
        if drops_first {
            self.soft_drop_ahead_of_shift(false, sink);
        }
        for _ in 0..cells {
            let (piece, was_resting) = (self.falling.piece.moved(direction, 0), self.falling.resting);
            if !self.fits(piece) {
                break;
            }
            self.move_to(piece, Motion::Shift);
            if drops_first {
                self.soft_drop_ahead_of_shift(was_resting, sink);
            }
        }
        if self.falling.piece.x != start {
            self.emit(EventKind::Shift, sink);
        }
    }

    /// An instant soft drop goes all the way down. A slower one takes a piece that has left its ledge down a row.
    fn soft_drop_ahead_of_shift(&mut self, has_left_ledge: bool, sink: Sink<'_>) {
        if self.rules.handling().soft_drop_factor.is_none() {
            while !self.falling.resting {
                self.fall_one(true, sink);
            }
        } else if has_left_ledge && !self.falling.resting {
            self.fall_one(true, sink);
        }
    }

    pub(super) fn slide_if_charged(&mut self, sink: Sink<'_>) {
        let handling = self.rules.handling();
        if handling.arr == 0 && self.keys.is_charged(&handling, self.time) {
            self.shift(self.keys.direction(), self.rules.width(), sink);
        }
    }

    pub(super) fn turn(&mut self, clockwise_quarters: usize, sink: Sink<'_>) {
        let from = self.falling.piece;
        let may_rise =
            self.rules.spec().floor_kicks.is_none_or(|limit| self.falling.floor_kicks_used < limit);
        if let Some((index, piece)) = self.board.turned(&self.rules, from, clockwise_quarters, may_rise) {
            self.falling.floor_kicks_used =
                self.falling.floor_kicks_used.saturating_add((piece.y > from.y).into());
            self.move_to(
                piece,
                Motion::Turn { took_fifth_offset: index == FIFTH_OFFSET && clockwise_quarters != 2 },
            );
            self.emit(EventKind::Turn, sink);
        }
    }

    /// One row down, for a piece that is not resting.
    pub(super) fn fall_one(&mut self, soft: bool, sink: Sink<'_>) {
        let points = if soft { self.rules.spec().scoring.soft_drop } else { 0 };
        self.descend(self.falling.piece.moved(0, -1), points, sink);
        if self.falling.resting {
            self.emit(EventKind::Land, sink);
        } else if soft {
            self.emit(EventKind::SoftDrop, sink);
        }
    }

    pub(super) fn drop_to_ghost(&mut self, points_per_row: u32, sink: Sink<'_>) {
        if !self.falling.resting {
            let (from, to) = (self.falling.piece, self.board.landing(&self.rules, self.falling.piece));
            self.emit(EventKind::Drop(from, to), sink);
            self.descend(to, points_per_row, sink);
        }
    }

    pub(super) fn squish(&mut self, sink: Sink<'_>) {
        if let Some(to) = self.board.squish_landing(&self.rules, self.falling.piece) {
            self.emit(EventKind::Squish(self.falling.piece, to), sink);
            self.descend(to, 0, sink);
        }
    }

    /// The spin that the piece would lock as, where it is.
    pub(super) fn spin(&self) -> Option<Spin> {
        let Falling { piece, last_move: Motion::Turn { took_fifth_offset }, .. } = self.falling else {
            return None;
        };
        match self.rules.spin_rule(piece.kind) {
            SpinRule::Off => None,
            SpinRule::Immobile => [(-1, 0), (1, 0), (0, 1)]
                .iter()
                .all(|&(dx, dy)| !self.fits(piece.moved(dx, dy)))
                .then_some(Spin::Full),
            SpinRule::Corners => {
                // Clockwise from the top left, so that a facing points between its corner and the next.
                let far = self.rules.box_size(piece.kind) - 1;
                let blocked = [(0, far), (far, far), (far, 0), (0, 0)]
                    .map(|(dx, dy)| self.board.is_blocked(piece.x + dx, piece.y + dy));
                let front = blocked[piece.facing as usize] && blocked[piece.facing.turned(1) as usize];
                let spin = if front || took_fifth_offset { Spin::Full } else { Spin::Mini };
                (blocked.iter().filter(|corner| **corner).count() >= 3).then_some(spin)
            }
        }
    }

    /// Moves down, paying for the rows that the piece has not been to before.
    pub(super) fn descend(&mut self, to: Piece, points_per_row: u32, sink: Sink<'_>) {
        let before = self.falling.lowest;
        self.move_to(to, Motion::Down);
        let points = u64::from(points_per_row) * (before - self.falling.lowest) as u64;
        if points > 0 {
            self.add_score(points, sink);
        }
    }

    fn move_to(&mut self, piece: Piece, how: Motion) {
        let resting = !self.fits(piece.moved(0, -1));
        let bottom = piece.y + self.rules.form(piece).bottom;
        let falling = &mut self.falling;
        let may_reset = self.rules.spec().lock_resets.is_none_or(|limit| falling.resets_used < limit);
        if bottom < falling.lowest {
            falling.lowest = bottom;
            falling.lock_timer = 0;
            falling.resets_used = 0;
        } else if how != Motion::Down && falling.lock_timer > 0 && may_reset {
            falling.lock_timer = 0;
            falling.resets_used = falling.resets_used.saturating_add(1);
        }
        if resting {
            falling.progress = 0;
        }
        falling.piece = piece;
        falling.resting = resting;
        falling.last_move = how;
    }
}
