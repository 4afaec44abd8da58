//! What a game has only as one board of a match.

use std::collections::VecDeque;

use super::Game;
use crate::{End, EventKind, Millis, Setup, Sink};

/// The longest that a player may take over a piece.
const PIECE_TIME: Millis = 20_000;

/// Something for the referee to act on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Claim {
    Aim(i32),
    Clear { attack: u32 },
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Seat {
    /// The rows and hole of each attack that has arrived, oldest first.
    waiting: VecDeque<(u32, i32)>,
    last_lock: Millis,
    claims: Vec<Claim>,
}

impl Seat {
    /// Takes up to `rows` from the oldest attack.
    fn take(&mut self, rows: u32) -> Option<(u32, i32)> {
        let (waiting, hole) = self.waiting.front_mut().filter(|_| rows > 0)?;
        let taken = (rows.min(*waiting), *hole);
        *waiting -= taken.0;
        self.waiting.pop_front_if(|attack| attack.0 == 0);
        Some(taken)
    }
}

impl Game {
    /// The most waiting rows that one piece lets in.
    pub const MOST_ROWS_AT_ONCE: u32 = 5;

    /// The rows of garbage waiting beside the field, in a match. They vanish when the player goes out.
    pub fn incoming(&self) -> u32 {
        let seat = self.seat.iter().filter(|_| self.is_standing());
        seat.flat_map(|seat| &seat.waiting).fold(0, |rows, attack| rows.saturating_add(attack.0))
    }

    /// When the piece will be dropped for taking too long, in a match.
    pub fn piece_deadline(&self) -> Option<Millis> {
        self.seat.as_ref().map(|seat| seat.last_lock.saturating_add(PIECE_TIME))
    }

    /// Whether the player has not gone out. Finishing, or being there when time runs out, is not going out.
    pub fn is_standing(&self) -> bool {
        matches!(self.end, None | Some(End::Goal | End::Time))
    }

    pub(crate) fn for_match(setup: &Setup, sink: Sink<'_>) -> Self {
        Self::start(setup, Some(Seat::default()), sink)
    }

    pub(crate) fn receive(&mut self, rows: u32, hole: i32) {
        if let Some(seat) = &mut self.seat
            && self.end.is_none()
        {
            seat.waiting.push_back((rows, hole));
        }
    }

    /// Cancels waiting rows with an attack, and returns what is left of it.
    pub(crate) fn cancel(&mut self, mut attack: u32) -> u32 {
        while let Some((rows, _)) = self.seat.as_mut().and_then(|seat| seat.take(attack)) {
            attack -= rows;
        }
        attack
    }

    pub(crate) fn note_aim(&mut self, direction: i32) {
        self.claim(Claim::Aim(direction));
    }

    pub(crate) fn take_claims(&mut self) -> Vec<Claim> {
        self.seat.as_mut().map(|seat| std::mem::take(&mut seat.claims)).unwrap_or_default()
    }

    pub(crate) fn forfeit(&mut self, sink: Sink<'_>) {
        self.finish(End::Forfeit, sink);
    }

    pub(super) fn claim(&mut self, claim: Claim) {
        if let Some(seat) = &mut self.seat {
            seat.claims.push(claim);
        }
    }

    pub(super) fn note_lock(&mut self) {
        if let Some(seat) = &mut self.seat {
            seat.last_lock = self.time;
        }
    }

    pub(super) fn let_attacks_in(&mut self, sink: Sink<'_>) {
        let (mut entered, mut has_room) = (0, true);
        while let Some((rows, hole)) =
            self.seat.as_mut().and_then(|seat| seat.take(Self::MOST_ROWS_AT_ONCE - entered))
        {
            (0..rows).for_each(|_| has_room &= self.board.push_garbage(hole));
            entered += rows;
        }
        if entered > 0 {
            self.dig.note_raised(entered);
            self.emit(EventKind::Garbage(entered), sink);
        }
        if !has_room {
            self.finish(End::TopOut, sink);
        }
    }
}
