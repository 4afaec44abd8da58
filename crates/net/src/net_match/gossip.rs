//! Spreading the logs. Each datagram repeats all that its receiver is not known to have, so a lost one
//! costs only the wait for the next. A peer that hears nothing from an author asks a third.

use super::NetMatch;
use super::drop_vote::{contains, members, set_of};
use crate::Time;
use crate::reason::Offence;
use crate::wire::{self, Id, MAX_DATAGRAM, Sync};

/// Between beats, for each other player. So a peer sends about as much in a full room as in a small one.
const BEAT_FOR_EACH: Time = 14;
const QUICKEST_BEAT: Time = 48;
/// Between datagrams to or from a watcher, and once the match is over.
const WATCHING: Time = 200;
const RESTING: Time = 1000;
/// After this long with no datagram, a neighbour is no longer counted on.
const FRESH: Time = 600;
/// After two lost beats a player asks a third at once, while an answer can still come before its clock stops.
const TWO_LOST: Time = 220;
/// After this long with nothing new from an author, everyone who has more is asked.
const OVERDUE: Time = 250;
/// How far a log may run ahead of the clock on the wall, and the fewest milliseconds for each beat.
const FAR_FUTURE: Time = 20_000;
const SHORTEST_BEAT: Time = 10;
/// Someone who learns of a match late still gets this much of the countdown.
const SHORTEST_COUNTDOWN: Time = 500;

/// What a linked peer last said of this match.
#[derive(Default)]
pub struct Neighbour {
    have: Vec<u32>,
    hears: u8,
    wants: u8,
    /// What it was last asked for.
    asked: u8,
    heard_at: Option<Time>,
    sent_at: Option<Time>,
}

impl Neighbour {
    fn is_fresh(&self, now: Time) -> bool {
        self.heard_at.is_some_and(|at| now - at < FRESH)
    }
}

impl NetMatch {
    pub(super) fn beat(&self) -> Time {
        QUICKEST_BEAT.max(BEAT_FOR_EACH * (self.logs.len() as Time - 1))
    }

    pub fn receive(&mut self, from: Id, sync: Sync, ping: Time, now: Time) -> Result<(), Offence> {
        if sync.match_tag != self.tag() {
            return Ok(());
        }
        if sync.have.len() != self.logs.len() || sync.runs.len() > self.logs.len() {
            return Err(Offence::Malformed);
        }
        if let Some(age) = sync.age {
            self.set_clock(now - Time::from(age) - ping / 2, now);
        }
        let neighbour = self.neighbours.entry(from).or_default();
        neighbour.have.resize(sync.have.len(), 0);
        for (known, have) in neighbour.have.iter_mut().zip(sync.have) {
            *known = have.max(*known);
        }
        if sync.wants & !neighbour.wants != 0 {
            neighbour.sent_at = None;
        }
        neighbour.hears = sync.hears;
        neighbour.wants = sync.wants;
        neighbour.heard_at = Some(now);

        let allowed = now - self.begun + FAR_FUTURE;
        for run in sync.runs.into_iter().filter(|run| Some(usize::from(run.author)) != self.me) {
            let log = self.logs.get_mut(usize::from(run.author)).ok_or(Offence::Malformed)?;
            let taken = if run.beats.iter().any(|beat| Time::from(beat.until) > allowed) {
                Err(Offence::FarFuture)
            } else if Time::from(run.from) > allowed / SHORTEST_BEAT {
                Err(Offence::Flooding)
            } else {
                log.take(run, now)
            };
            // Whoever passes a run on may have been told something else by its author, and is not to blame.
            if log.author == from {
                taken?;
            }
        }
        Ok(())
    }

    /// The datagrams that are due to a linked peer.
    pub fn datagrams(&mut self, to: Id, now: Time) -> Vec<Vec<u8>> {
        let is_between_players = self.me.and(self.place_of(&to)).is_some();
        let every = if self.is_settled() && !self.owes(&to) {
            RESTING
        } else if is_between_players {
            // This only keeps the link warm, as a new beat goes out at once.
            self.beat() + 20
        } else {
            WATCHING
        };
        let has_news = is_between_players && self.me.is_some_and(|me| self.logs[me].grew_at == now);
        let wants = set_of((0..self.logs.len()).filter(|peer| self.wants(*peer, &to, now)));
        let neighbour = self.neighbours.entry(to).or_default();
        let is_urgent = has_news || (is_between_players && wants & !neighbour.asked != 0);
        if !is_urgent && neighbour.sent_at.is_some_and(|at| now - at < every) {
            return Vec::new();
        }
        neighbour.sent_at = Some(now);
        neighbour.asked = wants;

        let neighbour = &self.neighbours[&to];
        let mut sync = Sync {
            match_tag: self.tag(),
            age: (self.is_in_step && (now < self.begun || self.place_of(&to).is_none()))
                .then(|| (now - self.begun).try_into().unwrap_or(i32::MAX)),
            have: self.logs.iter().map(|log| log.beats.len() as u32).collect(),
            hears: set_of((0..self.logs.len()).filter(|peer| self.hears(*peer, now))),
            wants,
            runs: Vec::new(),
        };
        let wanted = if neighbour.is_fresh(now) { neighbour.wants } else { 0 };
        let runs = members(wanted | set_of(self.me.into_iter()))
            .filter_map(|peer| self.logs.get(peer)?.run(peer, *neighbour.have.get(peer)? as usize));
        let mut datagrams = Vec::new();
        for run in runs {
            if wire::encode(&sync).len() + wire::encode(&run).len() > MAX_DATAGRAM {
                datagrams.push(wire::encode(&sync));
                sync.runs.clear();
            }
            sync.runs.push(run);
        }
        datagrams.push(wire::encode(&sync));
        datagrams
    }

    /// Whether a peer in this match lacks beats that it should get from here.
    fn owes(&self, peer: &Id) -> bool {
        let Some(Neighbour { have, wants, .. }) = self.neighbours.get(peer) else { return false };
        members(wants | set_of(self.me.into_iter())).any(|author| {
            have.get(author).is_some_and(|have| (*have as usize) < self.logs[author].beats.len())
        })
    }

    fn hears(&self, peer: usize, now: Time) -> bool {
        let heard_at = self.neighbours.get(&self.logs[peer].author).and_then(|neighbour| neighbour.heard_at);
        heard_at.is_some_and(|at| now - at < if self.me.is_some() { TWO_LOST } else { FRESH })
    }

    fn wants(&self, peer: usize, from: &Id, now: Time) -> bool {
        let log = &self.logs[peer];
        if Some(peer) == self.me {
            return false;
        }
        let have = self.neighbours.get(from).and_then(|neighbour| neighbour.have.get(peer));
        let has_more = have.is_some_and(|have| *have as usize > log.beats.len());
        if self.hears(peer, now) {
            return has_more && now - log.grew_at > OVERDUE;
        }
        let go_betweens =
            self.neighbours.iter().filter(|(_, one)| one.is_fresh(now) && contains(one.hears, peer));
        // A player sends more often than a watcher.
        let go_between = go_betweens.map(|(id, _)| id).min_by_key(|id| self.place_of(id).is_none());
        go_between == Some(from) || (has_more && (now - log.grew_at > OVERDUE || go_between.is_none()))
    }

    /// Everyone counts down to the moment that the leader chose, so that nobody starts out behind.
    fn set_clock(&mut self, begun: Time, now: Time) {
        if !self.is_in_step {
            self.is_in_step = true;
            let earliest = if self.me.is_some() { now - FAR_FUTURE } else { Time::MIN };
            self.begun = self.begun.min(begun).max(earliest);
            self.lockstep.zero = self.lockstep.zero.min(self.begun.max(now + SHORTEST_COUNTDOWN));
        }
    }
}
