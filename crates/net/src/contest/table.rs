//! The boards and the clock. The match is played as far as everyone's inputs are known, and this machine's
//! own seats run up to an attack's travelling time ahead of that.

use std::collections::VecDeque;

use bullion_engine::{Action, Event, EventKind, Match, MatchRecorder, MatchSetup, Millis, Move, Sink};

use super::hand::Hand;
use super::log::{Log, move_of};
use super::roll::members;
use crate::Time;
use crate::wire::Step;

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

pub struct Table {
    pub recorder: MatchRecorder,
    pub hands: Vec<Hand>,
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
    /// This machine's steps that are not yet in its log.
    pub unsent: VecDeque<Step>,
    me: Option<usize>,
    feeds: Vec<Feed>,
    slowest: Millis,
    /// How far behind the match is kept, so that it runs smoothly although inputs come in bursts.
    lag: Millis,
}

impl Table {
    pub fn new(setup: &MatchSetup, logs: &[Log], me: Option<usize>, zero: Time) -> Self {
        let recorder = MatchRecorder::new(setup.clone(), &mut |_, _| {});
        let feed = |log: &Log| Feed { seats: log.seats, moves: VecDeque::new(), until: 0, beats_taken: 0 };
        let own = members(me.map_or(0, |me| logs[me].seats));
        Self {
            hands: own.map(|seat| Hand::new(recorder.state(), seat)).collect(),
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
        let steps = log.beats[feed.beats_taken..count].iter().flat_map(|beat| &beat.steps);
        feed.moves.extend(steps.copied().filter_map(move_of));
        (feed.beats_taken, feed.until) = (count, log.until(count));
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
        self.with_hands(|hand, _, sink| match () {
            () if hand.seat != seat => {}
            () if is_early && pressed => hand.press_early(action),
            () => hand.apply(action, pressed, sink),
        });
    }

    pub fn forfeit(&mut self, seat: usize) {
        self.with_hands(|hand, _, sink| {
            if hand.seat == seat {
                hand.forfeit(sink);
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
            if std::mem::replace(&mut self.slowest, slowest) != slowest || slowest >= self.now {
                self.stuck_since = wall;
            }
            let is_playing = self.me.is_some_and(|me| self.is_standing(me));
            if !is_playing && slowest != Millis::MAX {
                // A watcher who has come late catches up at once.
                wanted = wanted.max(slowest);
            }
            let known = if is_playing { slowest.min(self.now) } else { slowest };
            let due = if self.stopped_since.is_some() { self.now } else { wanted.saturating_sub(self.lag) };
            known.checked_sub(1).into_iter().for_each(|last| self.confirm(last.min(due)));

            let horizon = self.state().horizon();
            if self.stopped_since.take_if(|_| horizon >= self.now + RESTART_ROOM).is_some() {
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
            (self.stopped_since, self.stuck_since) = (None, wall);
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
            self.with_hands(|hand, behind, sink| hand.advance(behind, to, sink));
        }
    }

    fn with_hands(&mut self, mut act: impl FnMut(&mut Hand, &Match, Sink<'_>)) {
        let Some(me) = self.me.filter(|_| self.state().outcome().is_none()) else { return };
        let mut steps = Vec::new();
        for hand in &mut self.hands {
            let seat = hand.seat;
            act(hand, self.recorder.state(), &mut |event| keep(&mut self.events, seat, event));
            steps.append(&mut hand.steps);
        }
        steps.sort_by_key(|step| step.at);
        self.feeds[me].moves.extend(steps.iter().copied().filter_map(move_of));
        self.unsent.extend(steps);
    }

    /// Plays the match to the end of the instant `to`, taking checksums on the way.
    fn confirm(&mut self, to: Millis) {
        let own = self.me.map_or(0, |me| self.feeds[me].seats);
        let sink = &mut |seat: usize, event: Event| {
            if let EventKind::Attack { rows, .. } = event.kind {
                self.sent[seat] = self.sent[seat].saturating_add(rows);
            }
            // A hand has already told of its own board.
            if own >> seat & 1 == 0 || matches!(event.kind, EventKind::PotatoPassed { .. }) {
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
