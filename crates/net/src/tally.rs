//! Who has won what in a room. An entry goes by name, so that whoever comes back finds theirs.

use bullion_engine::Match;
use serde::{Deserialize, Serialize};

use crate::limits::{MAX_NAME, plain_name};
use crate::wire::{Id, LineUp};
use crate::wording;

const MOST_ENTRIES: usize = 40;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Player {
    /// `number` tells namesakes apart, from 1.
    Person {
        name: String,
        number: u8,
    },
    Bot {
        seat: u8,
        level: u8,
    },
}

impl Player {
    pub fn name(&self) -> String {
        match self {
            Self::Person { name, number: 1 } => plain_name(name),
            Self::Person { name, number } => wording::namesake(&plain_name(name), *number),
            Self::Bot { seat, level } => wording::bot_name((*seat).into(), *level),
        }
    }

    pub fn bot_level(&self) -> Option<u8> {
        if let Self::Bot { level, .. } = self { Some(*level) } else { None }
    }
}

/// What a player has won in a room.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Score {
    /// Matches, each of [`Terms::first_to`](crate::Terms::first_to) rounds.
    pub matches: u32,
    /// Rounds, in all.
    pub rounds: u32,
    /// Seats knocked out, in all.
    pub knockouts: u32,
    /// Rounds of the latest match.
    pub rounds_in_match: u32,
}

impl Score {
    /// With one more round, which a seat has played to its end.
    pub(crate) fn after(self, state: &Match, seat: usize, first_to: u8) -> Self {
        let won = u32::from(state.has_won(seat));
        let rounds_in_match = self.rounds_in_match.saturating_add(won);
        Self {
            matches: self.matches.saturating_add(if rounds_in_match == first_to.into() { won } else { 0 }),
            rounds: self.rounds.saturating_add(won),
            knockouts: self.knockouts.saturating_add(state.standing(seat).knockouts),
            rounds_in_match,
        }
    }

    /// Takes in another count of the same player's. Doing so again changes nothing.
    fn catch_up(&mut self, other: Self) {
        if other.rounds > self.rounds {
            self.rounds = other.rounds;
            self.rounds_in_match = other.rounds_in_match;
        }
        self.matches = self.matches.max(other.matches);
        self.knockouts = self.knockouts.max(other.knockouts);
    }
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Entry {
    pub player: Player,
    /// The member who last went by that name.
    pub holder: Option<Id>,
    /// The team and handicap of its last round, for whoever comes back to it.
    pub seat: (u8, u8),
    pub score: Score,
}

/// In the order that they first came.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Tally(pub Vec<Entry>);

impl Tally {
    pub fn is_sound(&self) -> bool {
        let is_short = |entry: &Entry| match &entry.player {
            Player::Person { name, .. } => name.chars().count() <= MAX_NAME,
            Player::Bot { .. } => true,
        };
        self.0.len() <= MOST_ENTRIES && self.0.iter().all(is_short)
    }

    pub fn place_of(&self, id: &Id) -> Option<usize> {
        self.0.iter().position(|entry| entry.holder == Some(*id))
    }

    pub fn entry_of(&self, id: &Id) -> Option<&Entry> {
        self.place_of(id).map(|place| &self.0[place])
    }

    pub fn score(&self, player: &Player) -> Score {
        self.0.iter().find(|entry| entry.player == *player).map(|entry| entry.score).unwrap_or_default()
    }

    /// Those who have gone by a name.
    pub fn holders_of(&self, wanted: &str) -> Vec<Id> {
        let is_named =
            |entry: &&Entry| matches!(&entry.player, Player::Person { name, .. } if name == wanted);
        self.0.iter().filter(is_named).filter_map(|entry| entry.holder).collect()
    }

    pub fn pass_on(&mut self, from: &Id, to: Id) {
        if let Some(place) = self.place_of(from) {
            self.0[place].holder = Some(to);
        }
    }

    pub fn add_person(&mut self, id: Id, name: &str, roster: &[Id]) {
        let mut numbered = (1..=u8::MAX).map(|number| Player::Person { name: name.to_owned(), number });
        let player = numbered.find(|player| self.0.iter().all(|entry| entry.player != *player));
        self.entry(&player.expect("there are fewer entries than numbers"), roster).holder = Some(id);
    }

    /// Clears the latest match's rounds.
    pub fn start_match(&mut self) {
        self.0.iter_mut().for_each(|entry| entry.score.rounds_in_match = 0);
    }

    pub fn has_winner(&self, first_to: u8) -> bool {
        self.0.iter().any(|entry| entry.score.rounds_in_match >= first_to.into())
    }

    pub fn count(&mut self, line_up: &LineUp, state: &Match, first_to: u8, roster: &[Id]) {
        for (place, seat) in line_up.seats.iter().enumerate() {
            let entry = self.entry(&seat.player, roster);
            entry.seat = (seat.team, seat.handicap);
            entry.score.catch_up(seat.score.after(state, place, first_to));
        }
    }

    /// Takes a member's word for what it has won.
    pub fn believe(&mut self, id: &Id, score: Score) {
        if let Some(place) = self.place_of(id) {
            self.0[place].score.catch_up(score);
        }
    }

    /// Takes in what was won in the other half of a room that had split. The match that counts is that of the half
    /// that has played more. Doing so again changes nothing.
    pub fn merge(&mut self, other: &Self) {
        let rounds = |tally: &Self| tally.0.iter().map(|entry| u64::from(entry.score.rounds)).sum::<u64>();
        let is_behind = rounds(other) > rounds(self);
        for theirs in &other.0 {
            let is_new =
                self.0.len() < MOST_ENTRIES && theirs.holder.is_none_or(|id| self.place_of(&id).is_none());
            match self.0.iter_mut().find(|entry| entry.player == theirs.player) {
                Some(entry) => entry.score.catch_up(theirs.score),
                None if is_new => self.0.push(theirs.clone()),
                None => {}
            }
        }
        if is_behind {
            self.0
                .iter_mut()
                .for_each(|entry| entry.score.rounds_in_match = other.score(&entry.player).rounds_in_match);
        }
    }

    /// In a full tally, a new entry takes the place of the least of those who are not on the roster.
    fn entry(&mut self, player: &Player, roster: &[Id]) -> &mut Entry {
        if let Some(place) = self.0.iter().position(|entry| entry.player == *player) {
            return &mut self.0[place];
        }
        let away =
            (0..self.0.len()).filter(|place| self.0[*place].holder.is_none_or(|id| !roster.contains(&id)));
        if self.0.len() == MOST_ENTRIES {
            self.0.remove(away.min_by_key(|place| self.0[*place].score).unwrap_or(0));
        }
        self.0.push(Entry { player: player.clone(), holder: None, seat: (0, 0), score: Score::default() });
        self.0.last_mut().expect("it was just added")
    }
}
