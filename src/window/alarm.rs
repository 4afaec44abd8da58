//! A timer for when the event loop's own has stopped. While a window is dragged or its menu is open, Windows runs
//! a loop of its own, which passes on messages but never waits on our behalf.

use std::sync::mpsc::{self, RecvTimeoutError, Sender};
use std::time::{Duration, Instant};

/// The event loop's own timer has this long to be first.
const GRACE: Duration = Duration::from_millis(2);

pub struct Alarm(Sender<Instant>);

impl Alarm {
    pub fn new(ring: impl Fn() + Send + 'static) -> Self {
        let (times, queue) = mpsc::channel::<Instant>();
        std::thread::spawn(move || {
            while let Ok(mut at) = queue.recv() {
                loop {
                    match queue.recv_timeout((at + GRACE).saturating_duration_since(Instant::now())) {
                        Ok(other) => at = other,
                        Err(RecvTimeoutError::Timeout) => break ring(),
                        Err(RecvTimeoutError::Disconnected) => return,
                    }
                }
            }
        });
        Self(times)
    }

    /// Replaces the time that was set before.
    pub fn set(&self, at: Instant) {
        _ = self.0.send(at);
    }
}
