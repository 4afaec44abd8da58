//! Time and inputs. The game jumps from one deadline to the next, so the result does not depend on
//! how its caller cuts time up.

use super::Game;
use super::keys::direction_of;
use crate::{Action, End, EventKind, Input, Millis, Sink};

/// The progress that makes one row. Each millisecond adds the gravity.
pub const ROW: u64 = 1_000_000;
/// More rows in a millisecond than a board has.
const INSTANT: u64 = 100 * ROW;
/// With no lock delay, a piece that appears at rest and clears its own rows would be followed by others
/// for ever. After this many, the next waits for an input or the next millisecond.
const MOST_LOCKS_AT_ONCE: u32 = 16;

impl Game {
    /// Plays on to the instant `to`, or to the end of the game. An earlier time does nothing.
    pub fn advance(&mut self, to: Millis, sink: Sink<'_>) {
        while self.end.is_none() && self.time < to {
            let instant = self.next_deadline().min(to.into()) as Millis;
            self.play_instant(instant, sink);
        }
    }

    /// Plays on to the input's time and applies it. An input from the past counts as made now.
    pub fn apply(&mut self, input: Input, sink: Sink<'_>) {
        self.advance(input.at, sink);
        if self.end.is_some() || !self.keys.set(input.action, input.pressed, self.time) {
            return;
        }
        if input.pressed {
            self.count_press(input.action);
            self.press(input.action, sink);
        }
        if self.end.is_none() {
            self.slide_if_charged(sink);
            self.lock_if_due(sink);
        }
    }

    fn press(&mut self, action: Action, sink: Sink<'_>) {
        let scoring = &self.rules.spec().scoring;
        match action {
            Action::Left | Action::Right => self.shift(direction_of(action), 1, sink),
            Action::Cw => self.turn(1, sink),
            Action::Flip => self.turn(2, sink),
            Action::Ccw => self.turn(3, sink),
            Action::SoftDrop => self.press_soft_drop(sink),
            Action::Drop => self.drop_to_ghost(scoring.soft_drop, sink),
            Action::HardDrop if self.time >= self.hard_drop_guarded_until => {
                self.drop_to_ghost(scoring.hard_drop, sink);
                self.lock(sink);
            }
            Action::Hold if self.can_hold() => {
                self.can_hold = false;
                self.emit(EventKind::Hold, sink);
                match self.hold.replace(self.falling.piece.kind) {
                    Some(held) => self.spawn(held, sink),
                    None => self.spawn_next(sink),
                }
            }
            Action::Charge => self.keys.charge(&self.rules.handling(), self.time),
            Action::HardDrop | Action::Hold | Action::TargetNext | Action::TargetPrev => {}
        }
    }

    fn press_soft_drop(&mut self, sink: Sink<'_>) {
        if self.falling.resting {
            if self.rules.spec().squish {
                self.squish(sink);
            }
        } else if self.rules.handling().soft_drop_factor.is_some() {
            self.fall_one(true, sink);
        } else {
            self.falling.progress = INSTANT;
            self.fall(sink);
        }
        self.falling.progress = 0;
    }

    /// The first instant after now at which something may happen without an input.
    pub(crate) fn next_deadline(&self) -> u64 {
        let now = u64::from(self.time);
        let mut deadline = if self.falling.resting {
            now + u64::from(self.lock_delay().saturating_sub(self.falling.lock_timer))
        } else {
            match self.fall_rate() {
                0 => u64::MAX,
                rate => now + (ROW - self.falling.progress).div_ceil(rate),
            }
        };
        let direction = self.keys.direction();
        if direction != 0 && self.fits(self.falling.piece.moved(direction, 0)) {
            deadline = deadline.min(self.keys.next_beat(&self.rules.handling(), now + 1));
        }
        let survival = self.terms.survival_time().filter(|time| *time > self.time);
        let fixed_times =
            [self.time_limit(), survival, self.piece_deadline(), self.keys.soft_drop_resumes(self.time)];
        fixed_times.into_iter().flatten().fold(deadline, |first, time| first.min(time.into())).max(now + 1)
    }

    fn play_instant(&mut self, instant: Millis, sink: Sink<'_>) {
        let elapsed = instant - self.time;
        if self.falling.resting {
            self.falling.lock_timer += elapsed;
        } else {
            self.falling.progress += u64::from(elapsed) * self.fall_rate();
        }
        self.time = instant;
        if self.terms.survival_time() == Some(instant) && self.is_goal_met() {
            return self.finish(End::Goal, sink);
        }
        if self.time_limit() == Some(instant) {
            return self.finish(End::Time, sink);
        }
        let handling = self.rules.handling();
        if self.keys.direction() != 0 && self.keys.next_beat(&handling, instant.into()) == u64::from(instant)
        {
            let cells = if handling.arr == 0 { self.rules.width() } else { 1 };
            self.shift(self.keys.direction(), cells, sink);
        }
        self.fall(sink);
        if self.piece_deadline() == Some(instant) {
            self.drop_to_ghost(0, sink);
            self.lock(sink);
        }
        self.lock_if_due(sink);
    }

    /// Spends whole rows of progress. Coming to rest clears the remainder.
    fn fall(&mut self, sink: Sink<'_>) {
        while self.falling.progress >= ROW {
            self.falling.progress -= ROW;
            self.fall_one(self.keys.is_soft_dropping(self.time), sink);
            self.slide_if_charged(sink);
        }
    }

    /// The progress that each millisecond in the air adds.
    fn fall_rate(&self) -> u64 {
        let gravity = u64::from(self.gravity());
        if !self.keys.is_soft_dropping(self.time) {
            return gravity;
        }
        match self.rules.handling().soft_drop_factor {
            None => INSTANT,
            Some(factor) => (gravity * u64::from(factor)).max(self.rules.spec().min_soft_drop.into()),
        }
    }

    pub(super) fn lock_if_due(&mut self, sink: Sink<'_>) {
        for _ in 0..MOST_LOCKS_AT_ONCE {
            if self.end.is_some() || !self.falling.resting || self.falling.lock_timer < self.lock_delay() {
                return;
            }
            self.hard_drop_guarded_until = self.time.saturating_add(self.rules.handling().drop_guard);
            self.lock(sink);
        }
    }

    pub(super) fn lock_delay(&self) -> Millis {
        self.mode.lock_delay(self.rules.spec().lock_delay)
    }
}
