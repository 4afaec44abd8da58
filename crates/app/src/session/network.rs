//! A room's match, which runs by the room's own clock.

use std::ops::Deref;
use std::rc::Rc;
use std::sync::mpsc::{self, RecvTimeoutError, Sender};
use std::sync::{Arc, Weak};
use std::time::Duration;

use bullion_bot::{Brain, Choice, Forfeit, Level};
use bullion_engine::{Game, Input, MatchSink, Millis};
use bullion_net::{Room, Round};

use super::bots::{self, TICK, Thinker};
use super::{Boards, RemoteTime, Session};
use crate::platform::{Pending, Platform, Worker};
use crate::profile::replays::Recording;

/// Events older than this, as when catching up, are neither shown nor sounded.
const STALE: Millis = 1500;

/// Leaving a room takes up to a second, so this one is left on a worker.
pub struct OpenRoom(pub(super) Option<Arc<Room>>, pub(super) Worker);

impl Deref for OpenRoom {
    type Target = Room;

    fn deref(&self) -> &Room {
        self.0.as_ref().expect("it is taken only when dropped")
    }
}

impl Drop for OpenRoom {
    fn drop(&mut self) {
        let Some(mut room) = self.0.take() else { return };
        // A bot may have it for the length of a call, and must not be the one to leave: exit does not wait for bots.
        self.1.run(move || {
            while let Err(shared) = Arc::try_unwrap(room) {
                room = shared;
                std::hint::spin_loop();
            }
        });
    }
}

/// Plays a seat from its own worker until it is dropped. The match goes on even while the event thread is held up,
/// as it is on Windows while the window is dragged.
pub struct RoomBot {
    seat: BotSeat,
    thinker: Thinker,
    job: Pending<Option<Result<(), Forfeit>>>,
    /// The job ends when this is dropped.
    leash: Option<Sender<()>>,
}

impl RoomBot {
    pub fn new(room: &OpenRoom, round: u64, seat: usize, level: Level, host: &dyn Platform) -> Self {
        let (thinker, pace) = bots::built_in(level, seat, round, host);
        let room = room.0.as_ref().map(Arc::downgrade).unwrap_or_default();
        Self { seat: BotSeat { room, round, seat, pace }, thinker, job: Pending::default(), leash: None }
    }

    /// Starts its job, unless that is running.
    pub fn keep_playing(&mut self) {
        self.job.take();
        if self.job.is_awaited() {
            return;
        }
        let seat = self.seat.clone();
        if !self.thinker.has_thread() {
            if let Some(board) = seat.idle_board() {
                self.job = self.thinker.choose(board, move |asked, choice| seat.play(asked, &choice));
            }
            return;
        }
        let (leash, held) = mpsc::channel();
        self.job = self.thinker.run(move |brain| {
            let wait = || held.recv_timeout(Duration::from_millis(TICK.into()));
            seat.plan(brain)?;
            // No word comes if the host runs jobs on the caller's thread, which this one must then give back.
            if wait().is_ok() {
                while wait() == Err(RecvTimeoutError::Timeout) {
                    seat.plan(brain)?;
                }
            }
            Ok(())
        });
        _ = self.leash.insert(leash).send(());
    }
}

#[derive(Clone)]
struct BotSeat {
    room: Weak<Room>,
    round: u64,
    seat: usize,
    pace: Millis,
}

impl BotSeat {
    /// Gives the seat its next piece's inputs, if it has none left to make.
    fn plan(&self, brain: &mut dyn Brain) -> Result<(), Forfeit> {
        if let Some(asked) = self.idle_board() {
            let choice = brain.choose(&asked)?;
            self.play(asked, &choice);
        }
        Ok(())
    }

    fn idle_board(&self) -> Option<Game> {
        self.room.upgrade()?.idle_board(self.round, self.seat)
    }

    fn play(&self, asked: Game, choice: &Choice) {
        let (pieces, Some(board)) = (asked.pieces(), self.idle_board()) else { return };
        let inputs = bots::inputs_for(asked, choice, board.time() + TICK + 1, self.pace);
        if let Some(room) = self.room.upgrade() {
            room.script(
                self.round,
                self.seat,
                |game| if game.pieces() == pieces { inputs } else { Vec::new() },
            );
        }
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
