//! Menu steps waiting for a frame, and the repeat of a held direction.

use std::collections::VecDeque;
use std::time::Duration;

use web_time::Instant;

use super::Nav;
use crate::input::Button;

const FIRST_REPEAT: Duration = Duration::from_millis(350);
const REPEAT: Duration = Duration::from_millis(70);
/// After this many repeats a slider moves in longer strides.
const REPEATS_BEFORE_STRIDING: u32 = 6;
const MOST_WAITING: usize = 32;

struct Repeat {
    button: Button,
    nav: Nav,
    next: Instant,
    count: u32,
}

#[derive(Default)]
pub struct Steering {
    waiting: VecDeque<Nav>,
    repeat: Option<Repeat>,
}

impl Steering {
    pub fn press(&mut self, button: Button, nav: Nav, at: Instant) {
        if self.waiting.len() < MOST_WAITING {
            self.waiting.push_back(nav);
        }
        self.repeat = nav.repeats().then_some(Repeat { button, nav, next: at + FIRST_REPEAT, count: 0 });
    }

    pub fn release(&mut self, button: Button) {
        self.repeat.take_if(|repeat| repeat.button == button);
    }

    /// This frame's step, and its stride.
    pub fn take(&mut self, now: Instant) -> (Option<Nav>, i32) {
        match (self.waiting.pop_front(), &mut self.repeat) {
            (None, Some(repeat)) if repeat.next <= now => {
                repeat.next = now + REPEAT;
                repeat.count += 1;
                (Some(repeat.nav), if repeat.count > REPEATS_BEFORE_STRIDING { 5 } else { 1 })
            }
            (nav, _) => (nav, 1),
        }
    }

    pub fn next_step(&self, now: Instant) -> Option<Instant> {
        if self.waiting.is_empty() { self.repeat.as_ref().map(|repeat| repeat.next) } else { Some(now) }
    }
}
