//! The boards and the clock. The match is played as far as everyone's inputs are known, and this machine's
//! own seats run up to an attack's travelling time ahead of that.

use std::collections::VecDeque;

use bullion_engine::{Action, Event, EventKind, Match, MatchRecorder, MatchSetup, Millis, Move, Sink};

use super::drop_vote::{contains, members};
use super::local_seat::LocalSeat;
use super::log::{Log, unpack};
use crate::Time;
use crate::wire::PackedMove;

pub const CHECK_EVERY: Millis = 2000;
/// A stopped clock waits for this much room, so that it does not stutter.
const RESTART_ROOM: Millis = 150;
/// After this long a stop, presses are ignored, so that it gives no free thinking time.
pub const GRACE: Time = 500;
/// The others are shown a millisecond less late each time that this has passed without a hitch.
const LAG_DECAY: Millis = 50;
const MOST_EVENTS: usize = 2048;

/// One peer's moves that the match has yet to reach.
struct Feed {
    seats: u8,
    moves: VecDeque<Move>,
    until: Millis,
    beats_taken: usize,
}

pub struct Lockstep {
    pub recorder: MatchRecorder,
    pub local_seats: Vec<LocalSeat>,
    /// This machine's game time.
    pub now: Millis,
    /// When game time would have been 0, had it never stopped.
    pub zero: Time,
    /// How long the clock has stood still in all.
    pub lost: Millis,
    pub stopped_since: Option<Time>,
    /// When the slowest peer last moved on, or the match ended.
    pub stuck_since: Time,
    pub checks: Vec<u32>,
    pub sent: Vec<u32>,
    pub events: VecDeque<(usize, Event)>,
    /// This machine's moves that are not yet in its log.
    pub unsent: VecDeque<PackedMove>,
    me: Option<usize>,
    feeds: Vec<Feed>,
    slowest: Millis,
    /// How far behind the match is kept, so that it runs smoothly although inputs come in bursts.
    lag: Millis,
}

impl Lockstep {
    pub fn new(setup: &MatchSetup, logs: &[Log], me: Option<usize>, zero: Time) -> Self {
        let recorder = MatchRecorder::new(setup.clone(), &mut |_, _| {});
        let feed = |log: &Log| Feed { seats: log.seats, moves: VecDeque::new(), until: 0, beats_taken: 0 };
        let own = members(me.map_or(0, |me| logs[me].seats));
        Self {
            local_seats: own.map(|seat| LocalSeat::new(recorder.state(), seat)).collect(),
            now: 0,
            zero,
            lost: 0,
            stopped_since: None,
            stuck_since: zero,
            checks: Vec::new(),
            sent: vec![0; setup.players().len()],
            events: VecDeque::new(),
            unsent: VecDeque::new(),
            me,
            feeds: logs.iter().map(feed).collect(),
            slowest: 0,
            lag: 0,
            recorder,
        }
    }

    pub fn state(&self) -> &Match {
        self.recorder.state()
    }

    /// Takes a peer's first `count` beats. If they are its last, its seats forfeit where they end.
    pub fn feed(&mut self, peer: usize, log: &Log, (count, are_last): (usize, bool)) {
        let feed = &mut self.feeds[peer];
        if feed.until == Millis::MAX {
            return;
        }
        let moves = log.beats[feed.beats_taken..count].iter().flat_map(|beat| &beat.moves);
        feed.moves.extend(moves.copied().filter_map(unpack));
        feed.beats_taken = count;
        feed.until = log.until(count);
        if are_last {
            feed.moves.extend(members(feed.seats).map(|seat| Move::Forfeit(seat, feed.until)));
            feed.until = Millis::MAX;
        }
    }

    /// The peers whom the match cannot go on without.
    pub fn slowest(&self) -> impl Iterator<Item = usize> {
        self.awaited().filter(|peer| self.feeds[*peer].until == self.slowest && self.slowest < self.now)
    }

    pub fn input(&mut self, seat: usize, action: Action, pressed: bool, wall: Time) {
        let is_early = wall < self.zero || self.stopped_since.is_some_and(|since| wall - since > GRACE);
        self.with_local_seats(|local, _, sink| {
            if local.seat == seat {
                if is_early && pressed {
                    local.press_early(action);
                } else {
                    local.apply(action, pressed, sink);
                }
            }
        });
    }

    pub fn forfeit(&mut self, seat: usize) {
        self.with_local_seats(|local, _, sink| {
            if local.seat == seat {
                local.forfeit(sink);
            }
        });
    }

    /// Plays as far towards the present as the others' inputs allow.
    pub fn run(&mut self, wall: Time) {
        let Ok(mut wanted) = Millis::try_from(wall - self.zero) else { return };
        if self.state().outcome().is_some() {
            return;
        }
        while self.state().outcome().is_none() {
            let before = (self.now, self.state().horizon());
            let slowest = self.awaited().map(|peer| self.feeds[peer].until).min().unwrap_or(Millis::MAX);
            if slowest != self.slowest || slowest >= self.now {
                self.stuck_since = wall;
            }
            self.slowest = slowest;
            let is_playing = self.me.is_some_and(|me| self.is_standing(me));
            if !is_playing && slowest != Millis::MAX {
                // A watcher who has come late catches up at once.
                wanted = wanted.max(slowest);
            }
            let known = if is_playing { slowest.min(self.now) } else { slowest };
            let due = if self.stopped_since.is_some() { self.now } else { wanted.saturating_sub(self.lag) };
            if let Some(last) = known.checked_sub(1) {
                self.confirm(last.min(due));
            }

            let horizon = self.state().horizon();
            if self.stopped_since.is_some() && horizon >= self.now + RESTART_ROOM {
                self.stopped_since = None;
                self.lag = 0;
            }
            if self.stopped_since.is_none() {
                self.advance(wanted.min(horizon));
            }
            if before == (self.now, horizon) {
                break;
            }
        }
        if self.state().outcome().is_some() {
            self.stopped_since = None;
            self.stuck_since = wall;
            return;
        }
        self.lag = self.lag.max(self.now.saturating_sub(self.state().time())).min(Match::TRAVEL);
        self.zero = wall - Time::from(self.now);
        self.lost += wanted.saturating_sub(self.now);
        if self.now < wanted {
            self.stopped_since.get_or_insert(wall);
        }
    }

    fn is_standing(&self, peer: usize) -> bool {
        members(self.feeds[peer].seats).any(|seat| self.state().games()[seat].end().is_none())
    }

    fn awaited(&self) -> impl Iterator<Item = usize> {
        (0..self.feeds.len()).filter(|peer| Some(*peer) != self.me && self.is_standing(*peer))
    }

    fn advance(&mut self, to: Millis) {
        if to > self.now {
            self.lag = self.lag.saturating_sub(to / LAG_DECAY - self.now / LAG_DECAY);
            self.now = to;
            self.with_local_seats(|local, behind, sink| local.advance(behind, to, sink));
        }
    }

    fn with_local_seats(&mut self, mut act: impl FnMut(&mut LocalSeat, &Match, Sink<'_>)) {
        let Some(me) = self.me.filter(|_| self.state().outcome().is_none()) else { return };
        let mut moves = Vec::new();
        for local in &mut self.local_seats {
            let seat = local.seat;
            act(local, self.recorder.state(), &mut |event| keep(&mut self.events, seat, event));
            moves.append(&mut local.moves);
        }
        moves.sort_by_key(|packed| packed.at);
        self.feeds[me].moves.extend(moves.iter().copied().filter_map(unpack));
        self.unsent.extend(moves);
    }

    /// Plays the match to the end of the instant `to`, taking checksums on the way.
    fn confirm(&mut self, to: Millis) {
        let own = self.me.map_or(0, |me| self.feeds[me].seats);
        let sink = &mut |seat: usize, event: Event| {
            if let EventKind::Attack { rows, .. } = event.kind {
                self.sent[seat] = self.sent[seat].saturating_add(rows);
            }
            // A local seat has already told of its own board.
            if !contains(own, seat)
                || matches!(event.kind, EventKind::PotatoPassed { .. } | EventKind::Intercept { .. })
            {
                keep(&mut self.events, seat, event);
            }
        };
        loop {
            let check_at = (self.checks.len() as Millis + 1).saturating_mul(CHECK_EVERY);
            let stop = to.min(check_at);
            let mut moves = Vec::new();
            for feed in &mut self.feeds {
                moves.extend(std::iter::from_fn(|| feed.moves.pop_front_if(|next| next.at() <= stop)));
            }
            moves.sort_by_key(|next| next.at());
            moves.into_iter().for_each(|next| self.recorder.make(next, sink));
            self.recorder.advance(stop, sink);
            if stop < check_at || self.recorder.state().outcome().is_some() {
                return;
            }
            self.checks.push(self.recorder.state().checksum());
        }
    }
}

fn keep(events: &mut VecDeque<(usize, Event)>, seat: usize, event: Event) {
    if events.len() == MOST_EVENTS {
        events.pop_front();
    }
    events.push_back((seat, event));
}
