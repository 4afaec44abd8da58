//! Keeps the screen on, as no system counts a gamepad, or watching a game, as someone being there.

use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::time::{Duration, Instant};

/// A pad counts for this long, and a moving picture for this long after any input.
const AFTER_PAD: Duration = Duration::from_secs(5 * 60);
const WHILE_WATCHING: Duration = Duration::from_secs(30 * 60);
/// X11's own timer is wound back this often.
const RENEW_EVERY: Duration = Duration::from_secs(20);

pub struct Awake {
    presence: Presence,
    is_held: bool,
    wishes: Sender<bool>,
}

#[derive(Clone, Copy)]
struct Presence {
    last_pad: Option<Instant>,
    last_input: Instant,
}

impl Presence {
    fn needs_screen(self, is_focused: bool, is_moving: bool, now: Instant) -> bool {
        let has_pad = self.last_pad.is_some_and(|at| now - at < AFTER_PAD);
        is_focused && (has_pad || (is_moving && now - self.last_input < WHILE_WATCHING))
    }
}

impl Awake {
    /// The system may be slow to answer, so a thread does the asking.
    pub fn new(now: Instant) -> Self {
        let (wishes, queue) = mpsc::channel();
        std::thread::spawn(move || serve(&queue));
        Self { presence: Presence { last_pad: None, last_input: now }, is_held: false, wishes }
    }

    pub fn note_input(&mut self, is_pad: bool, at: Instant) {
        self.presence.last_input = at;
        self.presence.last_pad = is_pad.then_some(at).or(self.presence.last_pad);
    }

    pub fn update(&mut self, is_focused: bool, is_moving: bool, now: Instant) {
        let wanted = self.presence.needs_screen(is_focused, is_moving, now);
        if std::mem::replace(&mut self.is_held, wanted) != wanted {
            _ = self.wishes.send(wanted);
        }
    }
}

fn serve(wishes: &Receiver<bool>) {
    let mut held = None;
    loop {
        match wishes.recv_timeout(RENEW_EVERY) {
            Ok(true) => held = held.or_else(|| Some(hold())),
            Err(RecvTimeoutError::Timeout) if held.is_some() => super::x11::reset_screen_saver(),
            Err(RecvTimeoutError::Timeout) => {}
            // keepawake panics in letting go if the desktop's service has gone.
            Ok(false) => _ = crate::crash::catch(|| held = None),
            Err(RecvTimeoutError::Disconnected) => break,
        }
    }
    _ = crate::crash::catch(|| drop(held));
}

fn hold() -> Option<keepawake::KeepAwake> {
    // Windows would otherwise sleep with the screen on. On Linux that takes a second service, which may be absent.
    let held = keepawake::Builder::default()
        .display(true)
        .idle(cfg!(windows))
        .reason(bullion_text::t!("awake-reason"))
        .app_name("Bullion")
        .app_reverse_domain("bullion")
        .create();
    held.inspect_err(|error| tracing::info!("the desktop will not keep the screen on: {error}")).ok()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_pad_or_a_moving_picture_keeps_the_screen_on_but_not_for_ever_nor_from_behind() {
        let (start, (wishes, queue)) = (Instant::now(), mpsc::channel());
        let presence = Presence { last_pad: None, last_input: start };
        let mut awake = Awake { presence, is_held: false, wishes };
        let minute = |minute: u64| start + Duration::from_secs(minute * 60);
        // The minute, whether a pad is used, whether the window has the focus, whether the picture moves.
        for (at, uses_pad, is_focused, is_moving, wish) in [
            (0, false, true, false, None),
            (1, true, true, false, Some(true)),
            (5, false, true, false, None),
            (7, false, true, false, Some(false)),
            (8, false, true, true, Some(true)),
            (32, false, true, true, Some(false)),
            (33, true, false, true, None),
        ] {
            if uses_pad {
                awake.note_input(true, minute(at));
            }
            awake.update(is_focused, is_moving, minute(at));
            assert_eq!(queue.try_recv().ok(), wish, "minute {at}");
        }
    }
}
