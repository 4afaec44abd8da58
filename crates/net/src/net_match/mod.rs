//! One match, as one peer plays or watches it. No I/O, and no peer is special.

mod drop_vote;
mod gossip;
mod local_seat;
mod lockstep;
mod log;

use std::collections::BTreeMap;

use bullion_engine::{End, MatchSetup, Millis};
use iroh::SecretKey;

use crate::reason::Offence;
use crate::view::{Mismatch, OwnBoard, Round, Waiting};
use crate::wire::{self, Beat, Id, LineUp, Note};
use crate::{News, Score, Time};
use drop_vote::{DropVote, contains, members, set_of};
use gossip::Neighbour;
use local_seat::LocalSeat;
use lockstep::{CHECK_EVERY, GRACE, Lockstep};
use log::{Log, MOST_MOVES};

pub const COUNTDOWN: Time = 3000;
/// How long a peer may be silent, or hold the match up, before it forfeits.
pub const PATIENCE: Time = 10_000;
/// Between beats that say nothing new.
const PULSE: Time = 400;
/// Someone who never says that the match has ended holds the room up this long.
const LONGEST_AFTERMATH: Time = 28_000;
const MOST_CHECKS_AT_ONCE: usize = 4;

pub struct NetMatch {
    pub id: blake3::Hash,
    pub line_up: LineUp,
    pub lockstep: Lockstep,
    /// What has happened to whom, until it is collected.
    pub news: Vec<(String, News)>,
    setup: MatchSetup,
    /// This peer's place in the line-up. None for a watcher.
    me: Option<usize>,
    logs: Vec<Log>,
    drop_vote: DropVote,
    neighbours: BTreeMap<Id, Neighbour>,
    /// When the countdown ended, and whether that has been compared with anyone else's.
    begun: Time,
    is_in_step: bool,
    /// Those who have left the room or whose links were closed for an offence.
    given_up: BTreeMap<usize, Option<Offence>>,
    has_begun: bool,
    announced: u8,
    /// As of the last tick.
    time: Time,
    notes: Vec<Note>,
}

impl NetMatch {
    pub fn id_of(terms: &wire::Terms, line_up: &LineUp) -> blake3::Hash {
        blake3::hash(&wire::encode(&(terms, line_up)))
    }

    pub fn new(
        id: blake3::Hash,
        setup: MatchSetup,
        line_up: LineUp,
        me: &Id,
        leads: bool,
        now: Time,
    ) -> Self {
        let log = |(place, peer): (usize, &Id)| {
            let seats =
                (0..line_up.seats.len()).filter(|seat| usize::from(line_up.seats[*seat].peer) == place);
            Log::new(*peer, set_of(seats), id, now)
        };
        let logs: Vec<Log> = line_up.peers.iter().enumerate().map(log).collect();
        let me = line_up.peers.iter().position(|peer| peer == me);
        Self {
            id,
            lockstep: Lockstep::new(&setup, &logs, me, now + COUNTDOWN),
            line_up,
            news: Vec::new(),
            setup,
            me,
            logs,
            drop_vote: DropVote::default(),
            neighbours: BTreeMap::new(),
            begun: now + COUNTDOWN,
            is_in_step: leads,
            given_up: BTreeMap::new(),
            has_begun: false,
            announced: 0,
            time: now,
            notes: Vec::new(),
        }
    }

    pub fn has_ended(&self) -> bool {
        self.lockstep.state().outcome().is_some()
    }

    /// Whether it has ended for everyone who is left, so that nobody needs this peer any more.
    pub fn is_settled(&self) -> bool {
        let is_through = |peer: usize| self.logs[peer].end.is_some() || self.drop_vote.cuts[peer].is_some();
        let is_overdue = self.time - self.lockstep.stuck_since > LONGEST_AFTERMATH;
        self.has_ended() && (is_overdue || (0..self.logs.len()).all(is_through))
    }

    /// Whether a peer still has a part in it.
    pub fn needs(&self, peer: &Id) -> bool {
        !self.is_settled() && self.keeps(peer)
    }

    /// Whether a peer is in the line-up, and has not been dropped.
    pub fn keeps(&self, peer: &Id) -> bool {
        self.place_of(peer).is_some_and(|place| !contains(self.drop_vote.out, place))
    }

    /// The seat of the person at this machine.
    pub fn own_seat(&self) -> Option<usize> {
        self.me.map(|me| self.seat_of(me))
    }

    /// Stops waiting for a peer. It is dropped once the others do too.
    pub fn give_up_on(&mut self, peer: &Id, offence: Option<Offence>) {
        if let Some(place) = self.place_of(peer) {
            self.given_up.insert(place, offence);
        }
    }

    pub fn forget_link(&mut self, peer: &Id) {
        self.neighbours.remove(peer);
    }

    pub fn leave(&mut self, key: &SecretKey, now: Time) {
        if let Some(me) = self.me.filter(|me| !self.logs[*me].is_closed()) {
            self.notes.push(Note::Leave);
            self.write(me, key, now);
        }
    }

    pub fn tick(&mut self, key: &SecretKey, now: Time) {
        self.time = now;
        match self.me {
            Some(me) if self.logs[me].is_closed() => return,
            _ if self.is_settled() => {}
            Some(me) => {
                let (doubted, stuck_since) = (self.doubted(now), self.lockstep.stuck_since);
                self.notes.extend(self.drop_vote.take_part(me, &self.logs, doubted, stuck_since, now));
            }
            None if self.drop_vote.follow(&self.logs, now) => {
                // It may have played beats that turn out not to count.
                self.lockstep = Lockstep::new(&self.setup, &self.logs, None, self.lockstep.zero);
            }
            None => {}
        }
        for (peer, log) in self.logs.iter().enumerate().filter(|(peer, _)| Some(*peer) != self.me) {
            self.lockstep.feed(peer, log, self.drop_vote.usable(peer, log));
        }
        self.lockstep.run(now);
        self.retire_bots();
        if self.lockstep.now > 0 && !self.has_begun {
            self.has_begun = true;
            tracing::info!("the match has begun");
        }
        self.is_in_step |= self.me.is_some() && now >= self.begun;
        self.announce();

        let Some(me) = self.me else { return };
        let log = &self.logs[me];
        let is_quiet = log.done.is_some() || (log.reach() == self.lockstep.now && !self.has_ended());
        let has_more_to_say = !self.notes.is_empty() || !self.lockstep.unsent.is_empty() || !is_quiet;
        let waited = now - log.grew_at;
        let is_due =
            if has_more_to_say { waited >= self.beat() } else { waited >= PULSE && !self.is_settled() };
        if is_due {
            self.write(me, key, now);
        }
    }

    pub fn names(&self) -> Vec<String> {
        self.line_up.seats.iter().map(|seat| seat.player.name()).collect()
    }

    pub fn view(&self, now: Time) -> Round {
        let (lockstep, state) = (&self.lockstep, self.lockstep.state());
        let own = lockstep.local_seats.iter().map(|local| OwnBoard {
            seat: local.seat,
            game: local.board.game().clone(),
            target: local.board.target(state),
            bot: self.line_up.seats[local.seat].player.bot_level(),
        });
        let waiting = lockstep.stopped_since.filter(|since| now - since > GRACE).map(|_| Waiting {
            seats: lockstep.slowest().map(|peer| self.seat_of(peer)).collect(),
            left: (PATIENCE - (now - lockstep.stuck_since)).clamp(0, PATIENCE) as Millis,
        });
        let scores = self.scores();
        Round {
            id: self.number(),
            state: state.clone(),
            now: if self.has_ended() { (now - lockstep.zero).max(0) as Millis } else { lockstep.now },
            countdown: (lockstep.zero - now).max(0) as Millis,
            names: self.names(),
            wins: scores.iter().map(|score| score.rounds).collect(),
            scores,
            first_to: self.line_up.first_to,
            disconnected: self.disconnected(),
            own: own.collect(),
            sent: lockstep.sent.clone(),
            waiting,
            waited: lockstep.lost,
            mismatch: self.mismatch(),
            is_cut_off: self.is_cut_off(),
            is_settled: self.is_settled(),
        }
    }

    /// Each seat's, with this round if it has ended undisputed.
    pub fn scores(&self) -> Vec<Score> {
        let (counts, state) = (self.has_ended() && !self.is_disputed(), self.lockstep.state());
        let score = |(place, seat): (usize, &wire::Seat)| {
            if counts { seat.score.after(state, place, self.line_up.first_to) } else { seat.score }
        };
        self.line_up.seats.iter().enumerate().map(score).collect()
    }

    pub fn is_disputed(&self) -> bool {
        self.is_cut_off() || self.mismatch().is_some()
    }

    /// Whether those who may have played on apart are as many as those who are with this peer.
    fn is_cut_off(&self) -> bool {
        let checksum = self.has_ended().then(|| self.lockstep.state().checksum());
        let (mut apart, mut together) = (0, 0);
        for (peer, log) in self.logs.iter().enumerate() {
            let is_out = contains(self.drop_vote.out, peer);
            if Some(peer) == self.me || (log.done.is_some() && log.done == checksum) {
                together += 1;
            } else if log.done.is_none() && (log.is_closed() || self.given_up.contains_key(&peer)) {
                // It has left, and has no result.
            } else if is_out || (self.is_settled() && log.done.is_none()) {
                apart += 1;
            } else {
                together += 1;
            }
        }
        apart > 0 && apart >= together
    }

    fn disconnected(&self) -> Vec<usize> {
        let games = self.lockstep.state().games();
        let lost = members(self.drop_vote.out).filter(|peer| !self.logs[*peer].has_left);
        let seats_lost = |peer: usize| {
            let lost_at = self.logs[peer].until(self.drop_vote.usable(peer, &self.logs[peer]).0);
            let went_then = move |seat: &usize| {
                games[*seat].end() == Some(End::Forfeit) && games[*seat].time() >= lost_at
            };
            members(self.logs[peer].seats).filter(went_then)
        };
        lost.flat_map(seats_lost).collect()
    }

    pub fn idle_seat(&mut self, round: u64, seat: usize) -> Option<&mut LocalSeat> {
        let is_on = round == self.number() && self.lockstep.now > 0 && !self.has_ended();
        let is_idle = |local: &&mut LocalSeat| local.script.is_empty() && local.board.game().end().is_none();
        self.lockstep.local_seats.iter_mut().find(|local| is_on && local.seat == seat).filter(is_idle)
    }

    pub fn number(&self) -> u64 {
        u64::from_le_bytes(std::array::from_fn(|index| self.id.as_bytes()[index]))
    }

    fn tag(&self) -> [u8; 4] {
        std::array::from_fn(|index| self.id.as_bytes()[index])
    }

    fn place_of(&self, peer: &Id) -> Option<usize> {
        self.line_up.peers.iter().position(|other| other == peer)
    }

    fn seat_of(&self, peer: usize) -> usize {
        let is_person =
            |seat: &wire::Seat| usize::from(seat.peer) == peer && seat.player.bot_level().is_none();
        self.line_up.seats.iter().position(is_person).expect("a line-up seats each of its peers")
    }

    /// Once no person can win any more, the bots leave the round to the best of them, so that nobody sits waiting.
    fn retire_bots(&mut self) {
        let state = self.lockstep.state();
        let (games, seats) = (state.games(), 0..state.games().len());
        let standing: Vec<usize> = seats.clone().filter(|seat| games[*seat].end().is_none()).collect();
        let people = seats.filter(|seat| self.line_up.seats[*seat].player.bot_level().is_none());
        if standing.iter().any(|seat| people.clone().any(|person| state.are_allies(person, *seat))) {
            return;
        }
        let best =
            standing.iter().copied().max_by_key(|seat| (self.lockstep.sent[*seat], games[*seat].score()));
        let beaten: Vec<usize> = standing
            .into_iter()
            .filter(|seat| best.is_some_and(|best| !state.are_allies(best, *seat)))
            .collect();
        beaten.into_iter().for_each(|seat| self.lockstep.forfeit(seat));
    }

    fn doubted(&self, now: Time) -> u8 {
        let is_absent = |log: &Log| log.is_closed() || now - log.grew_at > PATIENCE;
        let absent = (0..self.logs.len()).filter(|peer| is_absent(&self.logs[*peer]));
        let is_stuck =
            !self.has_ended() && now - self.drop_vote.blame_from(self.lockstep.stuck_since) > PATIENCE;
        let holding_up = self.lockstep.slowest().filter(|_| is_stuck);
        set_of(absent.chain(holding_up).chain(self.given_up.keys().copied()))
    }

    fn write(&mut self, me: usize, key: &SecretKey, now: Time) {
        let (lockstep, log) = (&mut self.lockstep, &mut self.logs[me]);
        while let Some(next) = lockstep.unsent.get(MOST_MOVES) {
            let until = next.at;
            let moves = lockstep.unsent.drain(..MOST_MOVES).collect();
            log.write(Beat { until, moves, notes: Vec::new() }, key, now);
        }
        let checks =
            lockstep.checks.iter().skip(log.checks.len()).take(MOST_CHECKS_AT_ONCE).copied().map(Note::Check);
        let has_just_ended = lockstep.state().outcome().is_some() && log.done.is_none();
        let done = has_just_ended.then(|| Note::Done(lockstep.state().checksum()));
        let notes: Vec<Note> = self.notes.drain(..).chain(checks).chain(done).collect();
        let mut moves = lockstep.unsent.drain(..).collect();
        for notes in notes.chunks(8).chain(notes.is_empty().then_some(&[][..])) {
            let beat = Beat { until: lockstep.now, moves: std::mem::take(&mut moves), notes: notes.to_vec() };
            log.write(beat, key, now);
        }
    }

    fn mismatch(&self) -> Option<Mismatch> {
        let state = self.lockstep.state();
        let compared = set_of(0..self.logs.len()) & !(self.drop_vote.out | self.drop_vote.dissenters);
        let first_difference = |peer: usize| {
            let log = &self.logs[peer];
            let check =
                log.checks.iter().zip(&self.lockstep.checks).position(|(theirs, ours)| theirs != ours);
            let last = log.done.filter(|theirs| self.has_ended() && *theirs != state.checksum());
            let at = check.map(|check| (check as Millis + 1) * CHECK_EVERY).or(last.map(|_| state.time()))?;
            Some(Mismatch { seat: self.seat_of(peer), at })
        };
        members(compared).filter_map(first_difference).min_by_key(|mismatch| mismatch.at)
    }

    fn announce(&mut self) {
        for peer in members(set_of(0..self.logs.len()) & !self.announced) {
            let (log, given_up) = (&self.logs[peer], self.given_up.get(&peer));
            let is_cut = self.drop_vote.cuts[peer].is_some();
            let news = match log.offence.or(given_up.copied().flatten().filter(|_| is_cut)) {
                Some(offence) => News::DroppedFromMatch(offence),
                None if !is_cut || log.end.is_some() || given_up.is_some() => continue,
                None if contains(self.drop_vote.dissenters, peer) => News::WentOnWithoutYou,
                None => News::Forfeited,
            };
            self.announced |= 1 << peer;
            self.news.push((self.names()[self.seat_of(peer)].clone(), news));
        }
    }

    /// Signs a beat that no honest peer would.
    #[cfg(any(test, fuzzing))]
    pub fn misbehave(&mut self, beat: Beat, key: &SecretKey, now: Time) {
        if let Some(me) = self.me {
            self.logs[me].write(beat, key, now);
        }
    }
}
