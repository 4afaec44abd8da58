//! A room's match, which runs by the room's own clock.

use std::ops::Deref;
use std::rc::Rc;

use bullion_engine::{Input, MatchSink, Millis};
use bullion_net::{Room, Round};

use super::{Boards, RemoteTime, Session};
use crate::platform::Worker;
use crate::profile::replays::Recording;

/// Events older than this, as when catching up, are neither shown nor sounded.
const STALE: Millis = 1500;

/// Leaving a room takes up to a second, so this one is left on a worker.
pub struct OpenRoom(pub(super) Option<Room>, pub(super) Worker);

impl Deref for OpenRoom {
    type Target = Room;

    fn deref(&self) -> &Room {
        self.0.as_ref().expect("it is taken only when dropped")
    }
}

impl Drop for OpenRoom {
    fn drop(&mut self) {
        let room = self.0.take();
        self.1.run(move || drop(room));
    }
}

pub struct NetworkSession {
    pub room: Rc<OpenRoom>,
    pub round: Round,
    /// Whether the room has gone on to another match.
    pub is_past: bool,
    lag: Millis,
}

impl NetworkSession {
    /// The room's latest match, if it has had one.
    pub fn latest(room: &Rc<OpenRoom>) -> Option<Self> {
        Some(Self { round: room.round()?, room: room.clone(), is_past: false, lag: 0 })
    }

    pub fn refresh(&mut self) {
        match self.room.round() {
            Some(round) if round.id == self.round.id => self.round = round,
            _ => self.is_past = true,
        }
        if self.round.state.outcome().is_none() {
            self.lag = self.round.now.saturating_sub(self.round.state.time());
        }
    }
}

impl Session for NetworkSession {
    fn advance(&mut self, _: Millis, sink: MatchSink<'_>) {
        self.refresh();
        if self.is_past {
            return;
        }
        for (seat, event) in self.room.take_events() {
            if event.at + STALE > self.round.now && seat < self.round.names.len() {
                sink(seat, event);
            }
        }
    }

    fn input(&mut self, _: usize, input: Input, _: MatchSink<'_>) {
        self.room.input(input.action, input.pressed);
    }

    fn boards(&self) -> Boards<'_> {
        let Round { state, names, own, .. } = &self.round;
        // The match's own last word stands, though a board may have run on past its end.
        let leading = own.iter().filter(|_| state.outcome().is_none());
        Boards::Match {
            state,
            names,
            leading: leading.map(|own| (own.seat, &own.game, own.target)).collect(),
        }
    }

    fn recording(&self) -> Option<Recording> {
        self.room.replay().filter(|_| !self.is_past).map(Recording::Match)
    }

    fn remote_time(&self) -> Option<RemoteTime> {
        Some(RemoteTime { now: self.round.now, countdown: self.round.countdown, lag: self.lag })
    }
}
