//! Who is on whose side, who has won, and how the rest have placed.

use std::cmp::Reverse;

use super::{Match, Outcome};
use crate::{End, Game};

/// How a seat has done so far.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Standing {
    /// From 1, once its whole side is out or the match is over. A team shares one.
    pub place: Option<u32>,
    /// The rows that its clears came to, those that cancelled included.
    pub attack: u32,
    /// How many seats it has knocked out.
    pub knockouts: u32,
    /// Whose rows last reached it, if that was shortly before it was buried.
    pub knocked_out_by: Option<usize>,
}

/// Whether two seats are one, or in one team.
pub(super) fn are_allies(games: &[Game], seat: usize, other: usize) -> bool {
    let team = |seat: usize| games[seat].seat_options().team;
    seat == other || (team(seat).is_some() && team(seat) == team(other))
}

/// How the match has ended, if it has.
pub(super) fn decide(games: &[Game]) -> Option<Outcome> {
    let ended = |end: Option<End>| (0..games.len()).filter(move |seat| games[*seat].end() == end);
    let is_one_side = |seats: &[usize]| seats.iter().all(|seat| are_allies(games, seats[0], *seat));
    let mut leaders: Vec<usize> = ended(Some(End::Goal)).collect();
    if leaders.is_empty() {
        let best = ended(Some(End::Time)).map(|seat| games[seat].score()).max();
        leaders.extend(ended(Some(End::Time)).filter(|seat| Some(games[*seat].score()) == best));
    }
    if leaders.is_empty() {
        leaders.extend(ended(None));
        if !is_one_side(&leaders) {
            return None;
        }
    }
    let winner = leaders.first().filter(|_| is_one_side(&leaders));
    Some(winner.map_or(Outcome::Draw, |seat| Outcome::Winner(*seat)))
}

impl Match {
    /// Whether two seats are one, or in one team.
    pub fn are_allies(&self, seat: usize, other: usize) -> bool {
        are_allies(&self.games, seat, other)
    }

    /// Whether a seat has won, by itself or through its team.
    pub fn has_won(&self, seat: usize) -> bool {
        matches!(self.outcome, Some(Outcome::Winner(winner)) if self.are_allies(seat, winner))
    }

    /// How a seat has done so far.
    pub fn standing(&self, seat: usize) -> Standing {
        let seats = 0..self.games.len();
        let side = |seat: usize| seats.clone().filter(move |other| self.are_allies(seat, *other));
        let merit = |seat: usize| {
            let game = &self.games[seat];
            let progress = game.is_standing().then(|| (Reverse(game.goal_left()), game.score()));
            (self.has_won(seat), progress, game.time())
        };
        let best_of_side = |seat: usize| side(seat).map(merit).max();
        let first_of_each_side = seats.clone().filter(|seat| side(*seat).next() == Some(*seat));
        let ahead = first_of_each_side.filter(|other| best_of_side(*other) > best_of_side(seat)).count();
        let is_placed = self.outcome.is_some() || side(seat).all(|ally| !self.games[ally].is_standing());
        let knocked_out_by = |victim: usize| self.referee.knocked_out_by(victim, &self.games[victim]);
        Standing {
            place: is_placed.then_some(ahead as u32 + 1),
            attack: self.referee.attack(seat),
            knockouts: seats.clone().filter(|victim| knocked_out_by(*victim) == Some(seat)).count() as u32,
            knocked_out_by: knocked_out_by(seat),
        }
    }
}
