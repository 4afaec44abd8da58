//! From the wall clock to game time, through countdowns and pauses.

use std::time::{Duration, Instant};

use bullion_engine::Millis;
use bullion_sound::Cue;

use crate::app::Shared;

const COUNT: Duration = Duration::from_millis(600);
const COUNTS: [&str; 3] = ["1", "2", "3"];
const GO_SHOWN: Duration = Duration::from_millis(350);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Start {
    AtOnce,
    AfterCountdown,
}

#[derive(Clone, Copy, Debug)]
enum State {
    /// Until the board has been seen.
    Waiting(Start),
    /// About to run, from this instant.
    Due(Instant, Start),
    /// The game's time was `base` at `since`.
    Running {
        since: Instant,
        base: Millis,
        start: Start,
    },
    Paused(Start),
}

pub struct Clock {
    state: State,
    now: Millis,
    /// The countdown's number when it was last sounded.
    count: usize,
}

impl Clock {
    pub fn new(now: Millis, start: Start) -> Self {
        Self { state: State::Waiting(start), now, count: 0 }
    }

    /// The game's time as of the last tick.
    pub fn now(&self) -> Millis {
        self.now
    }

    pub fn is_running(&self) -> bool {
        matches!(self.state, State::Running { .. })
    }

    pub fn is_paused(&self) -> bool {
        matches!(self.state, State::Paused(_))
    }

    /// Starts, if it is waiting for the board to be seen.
    pub fn begin(&mut self, now: Instant) {
        if let State::Waiting(start) = self.state {
            let counts = if start == Start::AfterCountdown { COUNTS.len() as u32 } else { 0 };
            (self.state, self.count) = (State::Due(now + COUNT * counts, start), 0);
        }
    }

    /// Starts a countdown that ends in `left`, once that is within a countdown's length.
    pub fn begin_within(&mut self, left: Duration, now: Instant) {
        if let (State::Waiting(start), true) = (self.state, left <= COUNT * COUNTS.len() as u32) {
            self.state = State::Due(now + left, start);
        }
    }

    pub fn pause(&mut self) {
        self.state = match self.state {
            State::Waiting(start) | State::Paused(start) | State::Due(_, start) => State::Paused(start),
            State::Running { .. } => State::Paused(Start::AtOnce),
        };
    }

    pub fn resume(&mut self, now: Instant) {
        if let State::Paused(start) = self.state {
            self.state = State::Waiting(start);
            self.begin(now);
        }
    }

    /// Moves on to the present. If it has started running since the last tick, returns the game's time then.
    pub fn tick(&mut self, shared: &Shared) -> Option<Millis> {
        let mut started = None;
        if let State::Due(go, start) = self.state {
            let count = go.saturating_duration_since(shared.now).div_duration_f32(COUNT).ceil() as usize;
            if std::mem::replace(&mut self.count, count) != count {
                shared.sound.play(if count == 0 { Cue::Go } else { Cue::Countdown });
            }
            if shared.now >= go {
                (self.state, started) = (State::Running { since: go, base: self.now, start }, Some(self.now));
            }
        }
        if let State::Running { since, base, .. } = self.state {
            let elapsed = Millis::try_from(shared.now.saturating_duration_since(since).as_millis())
                .unwrap_or(Millis::MAX);
            self.now = self.now.max(base.saturating_add(elapsed));
        }
        started
    }

    /// The countdown's word, and how far through its showing it is.
    pub fn banner(&self, now: Instant) -> Option<(&'static str, f32)> {
        match self.state {
            State::Due(go, _) => {
                let counts = go.saturating_duration_since(now).div_duration_f32(COUNT);
                COUNTS
                    .get((counts.ceil() as usize).wrapping_sub(1))
                    .map(|number| (*number, counts.ceil() - counts))
            }
            State::Running { since, start: Start::AfterCountdown, .. } => {
                Some(("GO", now.saturating_duration_since(since).div_duration_f32(GO_SHOWN)))
                    .filter(|banner| banner.1 < 1.0)
            }
            _ => None,
        }
    }
}
