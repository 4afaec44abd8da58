//! One match, as one peer plays or watches it. No I/O, and no peer is special.

mod gossip;
mod hand;
mod log;
mod roll;
mod table;

use std::collections::BTreeMap;

use bullion_engine::{MatchSetup, Millis, Outcome};
use iroh::SecretKey;

use crate::Time;
use crate::limits::plain;
use crate::reason::Offence;
use crate::view::{Mismatch, OwnBoard, Round, Waiting};
use crate::wire::{self, Beat, Id, LineUp, Note};
use gossip::Neighbour;
use hand::Hand;
use log::{Log, MOST_STEPS};
use roll::{Roll, members, set_of};
use table::{CHECK_EVERY, GRACE, Table};

pub const COUNTDOWN: Time = 3000;
/// How long a peer may be silent, or hold the match up, before it forfeits.
pub const PATIENCE: Time = 10_000;
/// Between beats that say nothing new.
const PULSE: Time = 400;
/// Someone who never says that the match has ended holds the room up this long.
const LONGEST_AFTERMATH: Time = 28_000;
const MOST_CHECKS_AT_ONCE: usize = 4;

pub struct Contest {
    pub id: blake3::Hash,
    pub line_up: LineUp,
    pub table: Table,
    /// What the players should be told, until it is collected.
    pub news: Vec<String>,
    setup: MatchSetup,
    /// This peer's place in the line-up. None for a watcher.
    me: Option<usize>,
    logs: Vec<Log>,
    roll: Roll,
    neighbours: BTreeMap<Id, Neighbour>,
    /// When the countdown ended, and whether that has been compared with anyone else's.
    begun: Time,
    is_in_step: bool,
    /// Those who have left the room or whose links were closed for an offence.
    shunned: BTreeMap<usize, Option<Offence>>,
    has_begun: bool,
    announced: u8,
    /// As of the last tick.
    time: Time,
    notes: Vec<Note>,
}

impl Contest {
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
            table: Table::new(&setup, &logs, me, now + COUNTDOWN),
            line_up,
            news: Vec::new(),
            setup,
            me,
            logs,
            roll: Roll::default(),
            neighbours: BTreeMap::new(),
            begun: now + COUNTDOWN,
            is_in_step: leads,
            shunned: BTreeMap::new(),
            has_begun: false,
            announced: 0,
            time: now,
            notes: Vec::new(),
        }
    }

    pub fn has_ended(&self) -> bool {
        self.table.state().outcome().is_some()
    }

    /// Whether it has ended for everyone who is left, so that nobody needs this peer any more.
    pub fn is_settled(&self) -> bool {
        let is_through = |peer: usize| self.logs[peer].end.is_some() || self.roll.cuts[peer].is_some();
        let is_overdue = self.time - self.table.stuck_since > LONGEST_AFTERMATH;
        self.has_ended() && (is_overdue || (0..self.logs.len()).all(is_through))
    }

    /// Whether a peer still has a part in it.
    pub fn needs(&self, peer: &Id) -> bool {
        !self.is_settled() && self.keeps(peer)
    }

    /// Whether a peer is in the line-up, and has not been dropped.
    pub fn keeps(&self, peer: &Id) -> bool {
        self.place_of(peer).is_some_and(|place| self.roll.out >> place & 1 == 0)
    }

    /// The seat of the person at this machine.
    pub fn own_seat(&self) -> Option<usize> {
        self.me.map(|me| self.seat_of(me))
    }

    /// Stops waiting for a peer. It is dropped once the others do too.
    pub fn shun(&mut self, peer: &Id, offence: Option<Offence>) {
        self.shunned.extend(self.place_of(peer).map(|place| (place, offence)));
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
                let doubted = self.doubted(now);
                self.notes.extend(self.roll.call(me, &self.logs, doubted, self.table.stuck_since, now));
            }
            None if self.roll.follow(&self.logs, now) => {
                // It may have played beats that turn out not to count.
                self.table = Table::new(&self.setup, &self.logs, None, self.table.zero);
            }
            None => {}
        }
        for (peer, log) in self.logs.iter().enumerate().filter(|(peer, _)| Some(*peer) != self.me) {
            self.table.feed(peer, log, self.roll.usable(peer, log));
        }
        self.table.run(now);
        self.retire_bots();
        if self.table.now > 0 && !std::mem::replace(&mut self.has_begun, true) {
            tracing::info!("the match has begun");
        }
        self.is_in_step |= self.me.is_some() && now >= self.begun;
        self.announce();

        let Some(me) = self.me else { return };
        let log = &self.logs[me];
        let is_quiet = log.done.is_some() || (log.reach() == self.table.now && !self.has_ended());
        let is_due = match () {
            () if !self.notes.is_empty() || !self.table.unsent.is_empty() || !is_quiet => {
                now - log.grew_at >= self.beat()
            }
            () => now - log.grew_at >= PULSE && !self.is_settled(),
        };
        if is_due {
            self.write(me, key, now);
        }
    }

    pub fn names(&self) -> Vec<String> {
        self.line_up.seats.iter().map(|seat| plain(&seat.name, 32)).collect()
    }

    pub fn view(&self, now: Time) -> Round {
        let (table, state) = (&self.table, self.table.state());
        let own = table.hands.iter().map(|hand| OwnBoard {
            seat: hand.seat,
            game: hand.board.game().clone(),
            target: hand.board.target(state),
            bot: self.line_up.seats[hand.seat].bot,
        });
        let waiting = table.stopped_since.filter(|since| now - since > GRACE).map(|_| Waiting {
            seats: table.slowest().map(|peer| self.seat_of(peer)).collect(),
            left: (PATIENCE - (now - table.stuck_since)).clamp(0, PATIENCE) as Millis,
        });
        let lost = members(self.roll.out)
            .filter(|peer| !self.logs[*peer].is_closed() && !self.shunned.contains_key(peer));
        let wins = |(place, seat): (usize, &wire::Seat)| {
            seat.wins.saturating_add((state.outcome() == Some(Outcome::Winner(place))).into())
        };
        Round {
            id: self.number(),
            state: state.clone(),
            now: if self.has_ended() { (now - table.zero).max(0) as Millis } else { table.now },
            countdown: (table.zero - now).max(0) as Millis,
            names: self.names(),
            wins: self.line_up.seats.iter().enumerate().map(wins).collect(),
            own: own.collect(),
            sent: table.sent.clone(),
            waiting,
            waited: table.lost,
            mismatch: self.mismatch(),
            is_cut_off: 2 * lost.count() >= self.logs.len(),
            is_settled: self.is_settled(),
        }
    }

    pub fn idle_hand(&mut self, round: u64, seat: usize) -> Option<&mut Hand> {
        let is_on = round == self.number() && self.table.now > 0 && !self.has_ended();
        let is_idle = |hand: &&mut Hand| hand.script.is_empty() && hand.board.game().end().is_none();
        self.table.hands.iter_mut().find(|hand| is_on && hand.seat == seat).filter(is_idle)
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
        let is_person = |seat: &wire::Seat| usize::from(seat.peer) == peer && seat.bot.is_none();
        self.line_up.seats.iter().position(is_person).expect("a line-up seats each of its peers")
    }

    /// Once every person is out, the bots leave the match to the best of them, so that nobody sits waiting.
    fn retire_bots(&mut self) {
        let games = self.table.state().games();
        let standing: Vec<usize> = (0..games.len()).filter(|seat| games[*seat].end().is_none()).collect();
        if standing.iter().all(|seat| self.line_up.seats[*seat].bot.is_some()) {
            let best =
                standing.iter().copied().max_by_key(|seat| (self.table.sent[*seat], games[*seat].score()));
            standing.into_iter().filter(|seat| Some(*seat) != best).for_each(|seat| self.table.forfeit(seat));
        }
    }

    fn doubted(&self, now: Time) -> u8 {
        let is_absent = |log: &Log| log.is_closed() || now - log.grew_at > PATIENCE;
        let absent = (0..self.logs.len()).filter(|peer| is_absent(&self.logs[*peer]));
        let holding_up =
            self.table.slowest().filter(|_| !self.has_ended() && now - self.table.stuck_since > PATIENCE);
        set_of(absent.chain(holding_up).chain(self.shunned.keys().copied()))
    }

    fn write(&mut self, me: usize, key: &SecretKey, now: Time) {
        let (table, log) = (&mut self.table, &mut self.logs[me]);
        while let Some(next) = table.unsent.get(MOST_STEPS) {
            let (until, steps) = (next.at, table.unsent.drain(..MOST_STEPS).collect());
            log.write(Beat { until, steps, notes: Vec::new() }, key, now);
        }
        let checks =
            table.checks.iter().skip(log.checks.len()).take(MOST_CHECKS_AT_ONCE).copied().map(Note::Check);
        let done = table
            .state()
            .outcome()
            .filter(|_| log.done.is_none())
            .map(|_| Note::Done(table.state().checksum()));
        let notes: Vec<Note> = self.notes.drain(..).chain(checks).chain(done).collect();
        let mut steps = table.unsent.drain(..).collect();
        for notes in notes.chunks(8).chain(notes.is_empty().then_some(&[][..])) {
            log.write(
                Beat { until: table.now, steps: std::mem::take(&mut steps), notes: notes.to_vec() },
                key,
                now,
            );
        }
    }

    fn mismatch(&self) -> Option<Mismatch> {
        let state = self.table.state();
        let compared = set_of(0..self.logs.len()) & !(self.roll.out | self.roll.estranged);
        let first_difference = |peer: usize| {
            let log = &self.logs[peer];
            let check = log.checks.iter().zip(&self.table.checks).position(|(theirs, ours)| theirs != ours);
            let last = log.done.filter(|theirs| self.has_ended() && *theirs != state.checksum());
            let at = check.map(|check| (check as Millis + 1) * CHECK_EVERY).or(last.map(|_| state.time()))?;
            Some(Mismatch { seat: self.seat_of(peer), at })
        };
        members(compared).filter_map(first_difference).min_by_key(|mismatch| mismatch.at)
    }

    fn announce(&mut self) {
        for peer in members(set_of(0..self.logs.len()) & !self.announced) {
            let (log, shunned) = (&self.logs[peer], self.shunned.get(&peer));
            let is_cut = self.roll.cuts[peer].is_some();
            let fate = match log.offence.or(shunned.copied().flatten().filter(|_| is_cut)) {
                Some(offence) => format!("is dropped from the match, as their game {offence}"),
                None if !is_cut || log.end.is_some() || shunned.is_some() => continue,
                None if self.roll.estranged >> peer & 1 == 1 => "has gone on without you".to_owned(),
                None => "has lost touch, and forfeits".to_owned(),
            };
            self.announced |= 1 << peer;
            self.news.push(format!("{} {fate}.", self.names()[self.seat_of(peer)]));
        }
    }

    /// Signs a beat that no honest peer would.
    #[cfg(any(test, fuzzing))]
    pub fn misbehave(&mut self, beat: Beat, key: &SecretKey, now: Time) {
        self.me.into_iter().for_each(|me| self.logs[me].write(beat.clone(), key, now));
    }
}
