//! Aims, the potato, and attacks on their way.

use std::collections::VecDeque;

use super::{Garbage, Match, MatchSetup, MatchSink};
use crate::game::Claim;
use crate::random::SplitMix64;
use crate::{Event, EventKind, Game, Millis};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Flight {
    pub arrives: Millis,
    to: usize,
    pub rows: u32,
    pub hole: i32,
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
}

/// The first opponent of `seat` who is standing, going from `from` in a direction.
pub(super) fn next_opponent(games: &[Game], seat: usize, from: usize, direction: i32) -> usize {
    let count = games.len() as i32;
    let mut others = (1..=count).map(|steps| (from as i32 + direction * steps).rem_euclid(count) as usize);
    others.find(|other| *other != seat && games[*other].is_standing()).unwrap_or(from)
}

impl Referee {
    pub fn new(setup: &MatchSetup) -> Self {
        // Apart from both the pieces' stream and that of Dig's holes.
        let (seats, mut random) =
            (setup.players.len(), SplitMix64::beside(setup.players[0].seed.wrapping_add(1)));
        let aim = match setup.garbage {
            Garbage::Directed => Aim::Directed((1..=seats).map(|next| next % seats).collect()),
            Garbage::Potato => {
                Aim::Potato(setup.potato.filter(|seat| *seat < seats).unwrap_or_else(|| random.below(seats)))
            }
        };
        Self { aim, flights: VecDeque::new(), random }
    }

    pub fn target(&self, seat: usize) -> Option<usize> {
        if let Aim::Directed(targets) = &self.aim { targets.get(seat).copied() } else { None }
    }

    pub fn potato(&self) -> Option<usize> {
        if let Aim::Potato(holder) = self.aim { Some(holder) } else { None }
    }

    pub fn next_arrival(&self) -> Option<Millis> {
        self.flights.front().map(|flight| flight.arrives)
    }

    pub fn flights_to(&self, seat: usize) -> impl Iterator<Item = &Flight> {
        self.flights.iter().filter(move |flight| flight.to == seat)
    }

    pub fn deliver(&mut self, now: Millis, games: &mut [Game]) {
        while let Some(flight) = self.flights.pop_front_if(|flight| flight.arrives <= now) {
            games[flight.to].receive(flight.rows, flight.hole);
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
                let (to, rows) = match (claim, &mut self.aim) {
                    (Claim::Aim(direction), Aim::Directed(targets)) => {
                        targets[seat] = next_opponent(games, seat, targets[seat], direction);
                        continue;
                    }
                    (Claim::Aim(_), Aim::Potato(_)) => continue,
                    (Claim::Clear { attack }, Aim::Directed(targets)) => {
                        (targets[seat], games[seat].cancel(attack))
                    }
                    (Claim::Clear { attack }, Aim::Potato(holder)) if *holder != seat => (*holder, attack),
                    (Claim::Clear { .. }, Aim::Potato(_)) => {
                        self.pass_potato(now, games, sink);
                        continue;
                    }
                };
                if rows > 0 && games[to].is_standing() {
                    let hole = self.random.below(games[to].rules().width() as usize) as i32;
                    self.flights.push_back(Flight {
                        arrives: now.saturating_add(Match::TRAVEL),
                        to,
                        rows,
                        hole,
                    });
                    sink(seat, Event { at: now, kind: EventKind::Attack { rows, to } });
                }
            }
        }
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
