//! One board of a match, played ahead of the others.

use super::referee::{Flight, next_opponent};
use super::{Match, press};
use crate::game::Claim;
use crate::{Action, Event, EventKind, Game, Millis, Sink};

/// A seat's game, up to [`Match::horizon`] ahead of its match. Nothing that the others do meanwhile can
/// reach it, so the match, given the same inputs later, comes to the same board.
#[derive(Clone, Debug)]
pub struct LeadingBoard {
    seat: usize,
    game: Game,
    /// Steps of the aim that the match may not have reached.
    aims: Vec<(Millis, i32)>,
    /// Likewise its attacks, where they cancel in flight.
    attacks: Vec<(Millis, u32)>,
}

impl LeadingBoard {
    /// Takes a seat of a match that has not begun.
    pub fn new(behind: &Match, seat: usize) -> Self {
        Self { seat, game: behind.games[seat].clone(), aims: Vec::new(), attacks: Vec::new() }
    }

    /// The board.
    pub fn game(&self) -> &Game {
        &self.game
    }

    /// Whom the seat will turn out to aim at, unless that player is out by then.
    pub fn target(&self, behind: &Match) -> Option<usize> {
        let step = |target, aim: &(Millis, i32)| next_opponent(&behind.games, self.seat, target, aim.1);
        let unseen = self.aims.iter().filter(|aim| is_unseen(behind, aim.0));
        Some(unseen.fold(behind.target(self.seat)?, step))
    }

    /// Plays on to `to`, and leaves that instant open. `behind` must not have passed this board.
    pub fn advance(&mut self, behind: &Match, to: Millis, sink: Sink<'_>) {
        debug_assert!(to <= behind.horizon());
        while self.game.time() < to {
            self.close(behind, sink);
            if self.game.end().is_some() {
                return;
            }
            let coming = self.coming(behind);
            let arrival = coming.first().map_or(to, |flight| flight.arrives.min(to));
            let instant = self.game.next_deadline().min(arrival.into()) as Millis;
            for flight in coming.iter().take_while(|flight| flight.arrives <= instant) {
                self.game.receive(flight.rows, flight.hole);
            }
            self.game.advance(instant, sink);
        }
    }

    /// Applies an input now. Returns whether it counted.
    pub fn apply(&mut self, action: Action, pressed: bool, sink: Sink<'_>) -> bool {
        self.game.end().is_none() && press(&mut self.game, action, pressed, sink)
    }

    /// Gives up. Returns whether that counted.
    pub fn forfeit(&mut self, sink: Sink<'_>) -> bool {
        self.game.end().is_none().then(|| self.game.forfeit(sink)).is_some()
    }

    /// The attacks that have yet to arrive, less what this board's own will turn out to have cancelled.
    fn coming(&self, behind: &Match) -> Vec<Flight> {
        let mut flights: Vec<Flight> = behind.referee.flights_to(self.seat).copied().collect();
        for &(at, mut rows) in self.attacks.iter().filter(|attack| is_unseen(behind, attack.0)) {
            for flight in flights.iter_mut().filter(|flight| flight.arrives > at) {
                flight.meet(&mut rows);
            }
        }
        flights.retain(|flight| flight.rows > 0 && flight.arrives > self.game.time());
        flights
    }

    /// Does this board's share of the referee's work.
    fn close(&mut self, behind: &Match, sink: Sink<'_>) {
        let at = self.game.time();
        self.aims.retain(|aim| is_unseen(behind, aim.0));
        self.attacks.retain(|attack| is_unseen(behind, attack.0));
        for claim in self.game.take_claims() {
            let (to, rows) = match (claim, self.target(behind)) {
                (Claim::Aim(direction), _) => {
                    self.aims.push((at, direction));
                    continue;
                }
                (Claim::Clear { attack }, Some(target)) => {
                    let rows = self.game.cancel(attack);
                    if self.game.match_options().cancel_in_flight {
                        self.attacks.push((at, rows));
                    }
                    (target, rows)
                }
                (Claim::Clear { attack }, None) => (behind.potato().unwrap_or(self.seat), attack),
            };
            if rows > 0 && !behind.are_allies(self.seat, to) {
                sink(Event { at, kind: EventKind::Attack { rows, to } });
            }
        }
    }
}

/// Whether the referee has yet to act on an instant.
fn is_unseen(behind: &Match, at: Millis) -> bool {
    at > behind.time || (at == behind.time && behind.is_open)
}
