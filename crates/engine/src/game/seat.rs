//! What a game has only as one board of a match.

use std::collections::VecDeque;

use super::Game;
use crate::board::MAX_ROWS;
use crate::random::SplitMix64;
use crate::{End, EventKind, MatchOptions, Millis, SeatOptions, Setup, Sink};

/// The longest that a player may take over a piece.
const PIECE_TIME: Millis = 20_000;
/// How many rows that rise by themselves share a hole.
const ROWS_TO_A_HOLE: u32 = 3;

/// Something for the referee to act on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "transfer", derive(serde::Serialize, serde::Deserialize))]
pub(crate) enum Claim {
    Aim(i32),
    Clear { attack: u32 },
}

/// Scales counts of rows, and carries each fraction over to the next.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "transfer", derive(serde::Serialize, serde::Deserialize))]
struct Scaler {
    hundredths: u64,
}

impl Scaler {
    /// Starting from a half rounds to the nearest.
    const NEW: Self = Self { hundredths: 50 };

    fn scale(&mut self, rows: u32, percent: u32) -> u32 {
        let total = self.hundredths + u64::from(rows) * u64::from(percent);
        self.hundredths = total % 100;
        (total / 100).try_into().unwrap_or(u32::MAX)
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "transfer", derive(serde::Serialize, serde::Deserialize))]
pub(super) struct Seat {
    options: MatchOptions,
    own: SeatOptions,
    seed: u64,
    sending: Scaler,
    receiving: Scaler,
    /// How many rows have risen by themselves.
    risen: u32,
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

    /// How many rows are due to rise by themselves.
    fn rising(&self, now: Millis) -> u32 {
        let is_due = |row: &u32| self.options.pressure.row_due(*row).is_some_and(|due| due <= now);
        (self.risen..).take(MAX_ROWS).take_while(is_due).count() as u32
    }

    /// The hole of the next row that is due. Every seat gets the same ones.
    fn rise(&mut self, now: Millis, width: i32) -> Option<i32> {
        self.options.pressure.row_due(self.risen).filter(|due| *due <= now)?;
        // Apart from the streams of the pieces, Dig and the referee.
        let stream = self.seed.wrapping_add(2 + u64::from(self.risen / ROWS_TO_A_HOLE));
        self.risen += 1;
        Some(SplitMix64::beside(stream).below(width as usize) as i32)
    }
}

impl Game {
    /// The most waiting rows that one piece lets in.
    pub const MOST_ROWS_AT_ONCE: u32 = 5;

    /// The rows of garbage waiting beside the field, in a match, [rising](Self::rising) ones included. They
    /// vanish when the player goes out.
    pub fn incoming(&self) -> u32 {
        let seat = self.seat.iter().filter(|_| self.is_standing());
        seat.flat_map(|seat| &seat.waiting).fold(self.rising(), |rows, attack| rows.saturating_add(attack.0))
    }

    /// The rows that a match's pressure will push in at the next lock. Nothing cancels them.
    pub fn rising(&self) -> u32 {
        self.seat.as_ref().filter(|_| self.is_standing()).map_or(0, |seat| seat.rising(self.time))
    }

    /// When the piece will be dropped for taking too long, in a match. Nobody can sit out the rising rows.
    pub fn piece_deadline(&self) -> Option<Millis> {
        let seat = self.seat.as_ref()?;
        let overflow = seat.options.pressure.row_due(seat.risen.saturating_add(Self::MOST_ROWS_AT_ONCE));
        Some(seat.last_lock.saturating_add(PIECE_TIME).min(overflow.unwrap_or(Millis::MAX)))
    }

    /// Those of its match. A solo game has none.
    pub fn match_options(&self) -> MatchOptions {
        self.seat.as_ref().map(|seat| seat.options).unwrap_or_default()
    }

    /// Those of its seat in a match.
    pub fn seat_options(&self) -> SeatOptions {
        self.seat.as_ref().map(|seat| seat.own).unwrap_or_default()
    }

    /// Whether the player has not gone out. Finishing, or being there when time runs out, is not going out.
    pub fn is_standing(&self) -> bool {
        matches!(self.end, None | Some(End::Goal | End::Time))
    }

    pub(crate) fn for_match(setup: &Setup, options: MatchOptions, own: SeatOptions, sink: Sink<'_>) -> Self {
        let seat = Seat {
            options,
            own,
            seed: setup.seed,
            sending: Scaler::NEW,
            receiving: Scaler::NEW,
            risen: 0,
            waiting: VecDeque::new(),
            last_lock: 0,
            claims: Vec::new(),
        };
        Self::start(setup, Some(seat.into()), sink)
    }

    pub(crate) fn receive(&mut self, rows: u32, hole: i32) {
        if let Some(seat) = &mut self.seat
            && self.end.is_none()
        {
            let rows = seat.receiving.scale(rows, 100 + seat.own.handicap_percent());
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
        if let Some(seat) = &mut self.seat {
            seat.claims.push(Claim::Aim(direction));
        }
    }

    pub(crate) fn take_claims(&mut self) -> Vec<Claim> {
        self.seat.as_mut().map(|seat| std::mem::take(&mut seat.claims)).unwrap_or_default()
    }

    pub(crate) fn forfeit(&mut self, sink: Sink<'_>) {
        self.finish(End::Forfeit, sink);
    }

    /// `rows` is the rule set's attack, before pressure and handicap.
    pub(super) fn note_clear(&mut self, rows: u32) {
        if let Some(seat) = &mut self.seat {
            let percent =
                seat.options.pressure.attack_percent(self.time) * (100 - seat.own.handicap_percent());
            let attack = seat.sending.scale(rows, percent / 100);
            seat.claims.push(Claim::Clear { attack });
        }
    }

    pub(super) fn note_lock(&mut self) {
        if let Some(seat) = &mut self.seat {
            seat.last_lock = self.time;
        }
    }

    /// Lets in whatever rows are due to rise, and after a lock that cleared nothing, attacks too.
    pub(super) fn let_garbage_in(&mut self, has_cleared: bool, sink: Sink<'_>) {
        let Some(seat) = &mut self.seat else { return };
        let (mut entered, mut has_room) = (0, true);
        while !has_cleared && let Some((rows, hole)) = seat.take(Self::MOST_ROWS_AT_ONCE - entered) {
            (0..rows).for_each(|_| has_room &= self.board.push_garbage(hole));
            entered += rows;
        }
        while has_room && let Some(hole) = seat.rise(self.time, self.rules.width()) {
            has_room = self.board.push_garbage(hole);
            entered += 1;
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
