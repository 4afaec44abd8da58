//! Aims, the potato, and attacks on their way.

use std::collections::VecDeque;

use super::standings::are_allies;
use super::{Garbage, Match, MatchSetup, MatchSink};
use crate::game::Claim;
use crate::random::SplitMix64;
use crate::{End, Event, EventKind, Game, Millis};

/// An attack counts as the knockout of someone who is buried this soon after it arrives.
const KNOCKOUT_WITHIN: Millis = 30_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Flight {
    pub arrives: Millis,
    from: usize,
    to: usize,
    pub rows: u32,
    pub hole: i32,
}

impl Flight {
    /// Cancels as many of its rows as an attack can, and takes those from the attack. Returns how many.
    pub fn meet(&mut self, attack: &mut u32) -> u32 {
        let rows = self.rows.min(*attack);
        self.rows -= rows;
        *attack -= rows;
        rows
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
enum Aim {
    Directed(Vec<usize>),
    Potato(usize),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Referee {
    aim: Aim,
    flights: VecDeque<Flight>,
    random: SplitMix64,
    /// By seat: all that its clears came to, and the last attack that reached it.
    attack: Vec<u32>,
    last_hits: Vec<Option<Flight>>,
}

/// The first opponent of `seat` who is standing, going from `from` in a direction.
pub(super) fn next_opponent(games: &[Game], seat: usize, from: usize, direction: i32) -> usize {
    let count = games.len() as i32;
    let mut others = (1..=count).map(|steps| (from as i32 + direction * steps).rem_euclid(count) as usize);
    others.find(|other| !are_allies(games, seat, *other) && games[*other].is_standing()).unwrap_or(from)
}

impl Referee {
    pub fn new(setup: &MatchSetup, games: &[Game]) -> Self {
        // Apart from both the pieces' stream and that of Dig's holes.
        let (seats, mut random) =
            (setup.players.len(), SplitMix64::beside(setup.players[0].seed.wrapping_add(1)));
        let aim = match setup.garbage {
            Garbage::Directed => {
                let first_target = |seat: usize| {
                    let mut others = (1..seats).map(|steps| (seat + steps) % seats);
                    others.find(|other| !are_allies(games, seat, *other)).expect("a match has two sides")
                };
                Aim::Directed((0..seats).map(first_target).collect())
            }
            Garbage::Potato => {
                Aim::Potato(setup.potato.filter(|seat| *seat < seats).unwrap_or_else(|| random.below(seats)))
            }
        };
        Self { aim, flights: VecDeque::new(), random, attack: vec![0; seats], last_hits: vec![None; seats] }
    }

    pub fn target(&self, seat: usize) -> Option<usize> {
        if let Aim::Directed(targets) = &self.aim { targets.get(seat).copied() } else { None }
    }

    pub fn potato(&self) -> Option<usize> {
        if let Aim::Potato(holder) = self.aim { Some(holder) } else { None }
    }

    pub fn attack(&self, seat: usize) -> u32 {
        self.attack[seat]
    }

    pub fn knocked_out_by(&self, seat: usize, game: &Game) -> Option<usize> {
        let is_buried = !game.is_standing() && game.end() != Some(End::Forfeit);
        let hit =
            self.last_hits[seat].filter(|hit| is_buried && game.time() - hit.arrives <= KNOCKOUT_WITHIN);
        hit.map(|hit| hit.from)
    }

    pub fn next_arrival(&self) -> Option<Millis> {
        self.flights.front().map(|flight| flight.arrives)
    }

    pub fn flights_to(&self, seat: usize) -> impl Iterator<Item = &Flight> {
        self.flights.iter().filter(move |flight| flight.to == seat)
    }

    pub fn deliver(&mut self, now: Millis, games: &mut [Game]) {
        while let Some(flight) = self.flights.pop_front_if(|flight| flight.arrives <= now) {
            if games[flight.to].end().is_none() {
                games[flight.to].receive(flight.rows, flight.hole);
                self.last_hits[flight.to] = Some(flight);
            }
        }
    }

    /// Takes what every board has done in this instant, in seat order.
    pub fn act(&mut self, now: Millis, games: &mut [Game], sink: MatchSink<'_>) {
        match &mut self.aim {
            Aim::Directed(targets) => {
                for (seat, target) in
                    targets.iter_mut().enumerate().filter(|(_, target)| !games[**target].is_standing())
                {
                    *target = next_opponent(games, seat, *target, 1);
                }
            }
            Aim::Potato(holder) if !games[*holder].is_standing() => self.pass_potato(now, games, sink),
            Aim::Potato(_) => {}
        }
        for seat in 0..games.len() {
            for claim in games[seat].take_claims() {
                match (claim, &mut self.aim) {
                    (Claim::Aim(direction), Aim::Directed(targets)) => {
                        targets[seat] = next_opponent(games, seat, targets[seat], direction);
                    }
                    (Claim::Aim(_), Aim::Potato(_)) => {}
                    (Claim::Clear { attack }, _) => self.take_clear(seat, attack, now, games, sink),
                }
            }
        }
    }

    fn take_clear(&mut self, seat: usize, attack: u32, now: Millis, games: &mut [Game], sink: MatchSink<'_>) {
        self.attack[seat] = self.attack[seat].saturating_add(attack);
        let (to, mut rows) = match self.aim {
            Aim::Directed(ref targets) => (targets[seat], games[seat].cancel(attack)),
            Aim::Potato(holder) if holder == seat => return self.pass_potato(now, games, sink),
            Aim::Potato(holder) => (holder, attack),
        };
        if self.potato().is_none() && games[seat].match_options().cancel_in_flight {
            self.intercept(seat, &mut rows, now, sink);
        }
        if rows > 0 && games[to].is_standing() && !are_allies(games, seat, to) {
            let hole = self.random.below(games[to].rules().width() as usize) as i32;
            let arrives = now.saturating_add(Match::TRAVEL);
            self.flights.push_back(Flight { arrives, from: seat, to, rows, hole });
            sink(seat, Event { at: now, kind: EventKind::Attack { rows, to } });
        }
    }

    /// The oldest go first, so what is left of one depends only on older attacks and on its victim's own.
    fn intercept(&mut self, seat: usize, attack: &mut u32, now: Millis, sink: MatchSink<'_>) {
        for flight in self.flights.iter_mut().filter(|flight| flight.to == seat) {
            let rows = flight.meet(attack);
            if rows > 0 {
                let (from, sent_at) = (flight.from, flight.arrives - Match::TRAVEL);
                sink(seat, Event { at: now, kind: EventKind::Intercept { rows, from, sent_at } });
            }
        }
        self.flights.retain(|flight| flight.rows > 0);
    }

    fn pass_potato(&mut self, now: Millis, games: &[Game], sink: MatchSink<'_>) {
        let standing: Vec<usize> = (0..games.len()).filter(|seat| games[*seat].is_standing()).collect();
        if let (Aim::Potato(holder), Some(&to)) =
            (&mut self.aim, standing.get(self.random.below(standing.len())))
        {
            sink(std::mem::replace(holder, to), Event { at: now, kind: EventKind::PotatoPassed { to } });
        }
    }
}
