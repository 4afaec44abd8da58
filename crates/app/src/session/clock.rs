//! From the wall clock to game time, through countdowns and pauses.

use std::time::Duration;

use bullion_engine::Millis;
use bullion_sound::Cue;
use bullion_text::t;
use web_time::Instant;

const COUNT: Duration = Duration::from_millis(600);
const COUNTDOWN: Duration = Duration::from_millis(1800);
const GO_SHOWN: Duration = Duration::from_millis(350);
/// The host ticks far more often than this, so after a longer gap the process was stopped.
const LONGEST_GAP: Duration = Duration::from_millis(2500);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Start {
    AtOnce,
    AfterCountdown,
    /// The game waits for a key.
    AtFirstPress,
}

#[derive(Clone, Copy)]
enum Motion {
    /// Until the board has been seen.
    Waiting,
    /// Until this instant.
    Counting(Instant),
    /// The game's time was this at this instant.
    Running(Millis, Instant),
    Paused,
}

pub struct Clock {
    /// The game's time as of the last tick.
    now: Millis,
    motion: Motion,
    start: Start,
    speed: f64,
    last_tick: Option<Instant>,
    /// The countdown's number when it was last sounded.
    count: u32,
}

impl Clock {
    pub fn new(now: Millis, start: Start) -> Self {
        Self { now, motion: Motion::Waiting, start, speed: 1.0, last_tick: None, count: 0 }
    }

    pub fn now(&self) -> Millis {
        self.now
    }

    pub fn is_running(&self) -> bool {
        matches!(self.motion, Motion::Running(..))
    }

    pub fn is_paused(&self) -> bool {
        matches!(self.motion, Motion::Paused)
    }

    /// Starts, if it is waiting for the board to be seen.
    pub fn begin(&mut self, now: Instant) {
        match self.start {
            Start::AtOnce => self.begin_in(Duration::ZERO, now),
            Start::AfterCountdown => self.begin_in(COUNTDOWN, now),
            Start::AtFirstPress => {}
        }
    }

    pub fn is_waiting_for_press(&self) -> bool {
        matches!(self.motion, Motion::Waiting) && self.start == Start::AtFirstPress
    }

    /// As `begin`, with a countdown that ends in `left`, once that is within a countdown's length.
    pub fn begin_in(&mut self, left: Duration, now: Instant) {
        if matches!(self.motion, Motion::Waiting) && left <= COUNTDOWN {
            self.motion = Motion::Counting(now + left);
            self.start = if left.is_zero() { Start::AtOnce } else { Start::AfterCountdown };
            self.last_tick = Some(now);
            self.count = 0;
        }
    }

    pub fn pause(&mut self) {
        self.motion = Motion::Paused;
    }

    /// Leaves it waiting to begin again, with a countdown if it started with one.
    pub fn unpause(&mut self) {
        if self.is_paused() {
            self.motion = Motion::Waiting;
        }
    }

    /// Goes on from `time` at this many times the wall clock's speed.
    pub fn set(&mut self, time: Millis, speed: f64) {
        self.now = time;
        self.speed = speed;
        if let (Motion::Running(..), Some(last_tick)) = (self.motion, self.last_tick) {
            self.motion = Motion::Running(time, last_tick);
        }
    }

    pub fn was_stopped(&self, now: Instant) -> bool {
        let is_moving = matches!(self.motion, Motion::Counting(_) | Motion::Running(..));
        is_moving && self.last_tick.is_some_and(|last| now.saturating_duration_since(last) > LONGEST_GAP)
    }

    /// Moves on to the present. Returns the countdown's sound, if one is due.
    pub fn tick(&mut self, now: Instant) -> Option<Cue> {
        let mut cue = None;
        self.last_tick = Some(now);
        if let Motion::Counting(go) = self.motion {
            let count = counts_until(go, now).ceil() as u32;
            if count != self.count {
                self.count = count;
                cue = Some(if count == 0 { Cue::Go } else { Cue::Countdown });
            }
            if now >= go {
                self.motion = Motion::Running(self.now, go);
            }
        }
        if let Motion::Running(base, since) = self.motion {
            let elapsed = now.saturating_duration_since(since).as_micros() as f64 * self.speed / 1000.0;
            self.now = self.now.max(base.saturating_add(elapsed as Millis));
        }
        cue
    }

    /// The countdown's word, and how far through its showing it is.
    pub fn banner(&self) -> Option<(String, f32)> {
        let now = self.last_tick?;
        match self.motion {
            Motion::Counting(go) if go > now => {
                let counts = counts_until(go, now);
                Some((counts.ceil().to_string(), counts.ceil() - counts))
            }
            Motion::Running(_, since) if self.start == Start::AfterCountdown && now < since + GO_SHOWN => {
                Some((t!("countdown-go"), now.saturating_duration_since(since).div_duration_f32(GO_SHOWN)))
            }
            _ => None,
        }
    }
}

fn counts_until(go: Instant, now: Instant) -> f32 {
    go.saturating_duration_since(now).div_duration_f32(COUNT)
}
