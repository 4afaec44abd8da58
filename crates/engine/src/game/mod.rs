//! One player's game.

pub mod bot_support;
mod dig;
mod falling;
pub mod finesse;
mod keys;
mod lock;
mod progress;
pub mod puzzle_support;
mod seat;
mod stats;
mod timeline;

use std::sync::Arc;

use crate::challenge::{Challenge, Terms};
use crate::random::Queue;
use crate::rules::{Pace, Streaks};
use crate::{
    Action, Board, End, Event, EventKind, Facing, Kind, Millis, Mode, Piece, Position, Rules, Setup, Sink,
};
use dig::Dig;
use falling::Falling;
use keys::Keys;
use progress::Tally;
pub(crate) use seat::Claim;
use seat::Seat;
pub use stats::{Combo, Stats};

/// The whole state of one board at one instant. Cheap to clone.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "transfer", derive(serde::Serialize, serde::Deserialize))]
pub struct Game {
    rules: Rules,
    mode: Mode,
    #[cfg_attr(feature = "transfer", serde(with = "crate::transfer::named"))]
    challenge: Option<Arc<Challenge>>,
    terms: Arc<Terms>,
    tally: Tally,
    time: Millis,
    end: Option<End>,
    board: Board,
    /// Stale once the game has ended.
    falling: Falling,
    queue: Queue,
    hold: Option<Kind>,
    can_hold: bool,
    /// Whether the last lock was a saving clear, after which a piece may appear higher.
    is_saved: bool,
    keys: Keys,
    hard_drop_guarded_until: Millis,
    score: u64,
    lines: u32,
    pieces: u32,
    pace: Pace,
    streaks: Streaks,
    stats: Stats,
    dig: Dig,
    seat: Option<Box<Seat>>,
}

impl Game {
    /// The game at time 0, before that instant's inputs.
    pub fn new(setup: &Setup, sink: Sink<'_>) -> Self {
        Self::start(setup, None, sink)
    }

    fn start(setup: &Setup, seat: Option<Box<Seat>>, sink: Sink<'_>) -> Self {
        let Position { rules, board, queue, piece, hold, score, lines } = &setup.position;
        let terms = Terms::of(setup.mode, setup.challenge.as_deref());
        let garbage_rows = if terms.is_challenge { board.garbage_rows() } else { 0 };
        let mut game = Self {
            rules: rules.clone(),
            mode: setup.mode,
            time: 0,
            end: None,
            board: board.clone(),
            falling: Falling::new(Piece { kind: rules.dealt()[0], facing: Facing::Up, x: 0, y: 0 }),
            queue: if terms.has_fixed_queue {
                Queue::only(queue)
            } else {
                Queue::new(rules, setup.seed, queue)
            },
            hold: *hold,
            can_hold: true,
            is_saved: false,
            keys: Keys::default(),
            hard_drop_guarded_until: 0,
            score: *score,
            lines: *lines,
            pieces: 0,
            pace: rules.spec().speed.pace_from(terms.first_level, *score, *lines),
            streaks: Streaks::default(),
            stats: Stats::default(),
            dig: Dig::new(terms.goal.garbage, garbage_rows, setup.seed),
            tally: Tally::default(),
            challenge: setup.challenge.clone(),
            terms: terms.into(),
            seat,
        };
        game.refill_dig(sink);
        match *piece {
            _ if game.end.is_some() => {}
            Some(piece) if game.fits(piece) => game.enter(piece),
            Some(_) => game.finish(End::BlockOut, sink),
            None => game.spawn_next(sink),
        }
        game.lock_if_due(sink);
        game
    }

    /// The rules in force.
    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    /// The mode being played.
    pub fn mode(&self) -> Mode {
        self.mode
    }

    /// The challenge being played, if there is one.
    #[doc(hidden)]
    pub fn challenge(&self) -> Option<&Challenge> {
        self.challenge.as_deref()
    }

    /// The instant reached, which stops when the game ends.
    pub fn time(&self) -> Millis {
        self.time
    }

    /// Why the game ended, if it has.
    pub fn end(&self) -> Option<End> {
        self.end
    }

    /// The locked cells.
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// The falling piece, until the game ends.
    pub fn piece(&self) -> Option<Piece> {
        self.end.is_none().then_some(self.falling.piece)
    }

    /// Where the falling piece would land.
    pub fn ghost(&self) -> Option<Piece> {
        self.piece().map(|piece| self.board.landing(&self.rules, piece))
    }

    /// Thousandths of the lock delay that the falling piece has used.
    pub fn lock_progress(&self) -> u32 {
        (u64::from(self.falling.lock_timer) * 1000 / u64::from(self.lock_delay().max(1))).min(1000) as u32
    }

    /// The held piece.
    pub fn hold(&self) -> Option<Kind> {
        self.hold
    }

    /// Whether hold would work now.
    pub fn can_hold(&self) -> bool {
        self.can_hold
            && self.terms.allows_hold
            && (self.hold.is_some() || self.queue.upcoming().next().is_some())
    }

    /// The previews, next first.
    pub fn next(&self) -> impl Iterator<Item = Kind> + '_ {
        self.queue.upcoming().take(self.rules.previews())
    }

    /// Whether an action is being held down.
    pub fn is_down(&self, action: Action) -> bool {
        self.keys.is_down(action)
    }

    /// The points so far.
    pub fn score(&self) -> u64 {
        self.score
    }

    /// The rows cleared so far.
    pub fn lines(&self) -> u32 {
        self.lines
    }

    /// The pieces locked so far.
    pub fn pieces(&self) -> u32 {
        self.pieces
    }

    /// The level.
    pub fn level(&self) -> u32 {
        self.pace.level
    }

    /// Thousandths of the way to the next level; 1000 at the last.
    pub fn level_progress(&self) -> u32 {
        self.pace.progress
    }

    /// The gravity in force, without soft drop, in thousandths of a cell a second.
    pub fn gravity(&self) -> u32 {
        self.rules.spec().gravity.unwrap_or(self.pace.gravity * self.mode.gravity_factor())
    }

    /// The board, hold and totals as a position to start from. The falling piece is first in its queue.
    pub fn position(&self) -> Position {
        Position {
            rules: self.rules.clone(),
            board: self.board.clone(),
            queue: self.piece().map(|piece| piece.kind).into_iter().chain(self.queue.upcoming()).collect(),
            piece: None,
            hold: self.hold,
            score: self.score,
            lines: self.lines,
        }
    }

    /// As [`Self::position`], with this many of the pieces that the randomizer has yet to deal.
    #[doc(hidden)]
    pub fn position_with_more_pieces(&self, count: usize) -> Position {
        let (mut position, mut queue) = (self.position(), self.queue.clone());
        let later = std::iter::from_fn(|| queue.take(&self.rules)).skip(self.queue.upcoming().count());
        position.queue.extend(later.take(count));
        position
    }

    /// A CRC-32 of what a player can see. Replays store these, so what goes into it is fixed.
    pub fn checksum(&self) -> u32 {
        let letter = |kind| self.rules.letter(kind) as u8;
        let mut crc = crc32fast::Hasher::new();
        crc.update(&self.score.to_le_bytes());
        [self.time, self.lines, self.pieces].iter().for_each(|number| crc.update(&number.to_le_bytes()));
        crc.update(self.end.map_or("", End::name).as_bytes());
        crc.update(&[self.hold.map_or(0, letter)]);
        self.next().for_each(|kind| crc.update(&[letter(kind)]));
        if let Some(piece) = self.piece() {
            crc.update(&[letter(piece.kind), piece.facing as u8, piece.x as u8, piece.y as u8]);
        }
        self.board.to_text(&self.rules).iter().for_each(|row| crc.update(row.as_bytes()));
        crc.finalize()
    }

    fn add_score(&mut self, points: u64, sink: Sink<'_>) {
        let level = self.pace.level;
        self.score = self.score.saturating_add(points);
        self.pace = self.rules.spec().speed.pace_from(self.terms.first_level, self.score, self.lines);
        if self.pace.level > level {
            self.emit(EventKind::LevelUp(self.pace.level), sink);
        }
    }

    fn finish(&mut self, end: End, sink: Sink<'_>) {
        self.end = Some(end);
        self.emit(EventKind::End(end), sink);
    }

    fn emit(&self, kind: EventKind, sink: Sink<'_>) {
        sink(Event { at: self.time, kind });
    }
}
