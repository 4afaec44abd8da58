//! What each seat of a match on one machine has of its own.

use std::collections::BTreeMap;

use bullion_engine::{SeatOptions, Value};
use serde::{Deserialize, Serialize};

use super::settings::{AUTO, Handling};

/// Each list has an entry for each seat in turn, and stops where the rest are as usual.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Players {
    names: Vec<String>,
    teams: Vec<u8>,
    handicaps: Vec<u8>,
    #[serde(flatten)]
    handling: BTreeMap<String, Vec<toml::Value>>,
}

impl Players {
    pub const LONGEST_NAME: usize = 20;

    /// As it was typed, and empty if the seat has none.
    pub fn name(&self, seat: usize) -> String {
        let letters = self.names.get(seat).into_iter().flat_map(|name| name.chars());
        letters.filter(|letter| !letter.is_control()).take(Self::LONGEST_NAME).collect()
    }

    pub fn set_name(&mut self, seat: usize, name: String) {
        put(&mut self.names, seat, name, String::new());
    }

    pub fn options(&self, seat: usize) -> SeatOptions {
        let [team, handicap] =
            [&self.teams, &self.handicaps].map(|list| list.get(seat).copied().unwrap_or(0));
        SeatOptions::new(team, handicap).unwrap_or_default()
    }

    pub fn set_options(&mut self, seat: usize, options: SeatOptions) {
        put(&mut self.teams, seat, options.team.unwrap_or(0), 0);
        put(&mut self.handicaps, seat, options.handicap, 0);
    }

    /// What the seat changes in the player's own handling.
    pub fn handling(&self, seat: usize) -> Handling {
        let own =
            self.handling.iter().filter_map(|(name, list)| Some((name.clone(), list.get(seat)?.clone())));
        Handling(own.collect())
    }

    pub fn set_handling(&mut self, seat: usize, name: &str, value: &Value) {
        put(self.handling.entry(name.to_owned()).or_default(), seat, Handling::stored(value), AUTO.into());
    }

    pub fn reset_handling(&mut self, seat: usize) {
        for list in self.handling.values_mut() {
            put(list, seat, AUTO.into(), AUTO.into());
        }
    }
}

fn put<T: Clone + PartialEq>(list: &mut Vec<T>, seat: usize, value: T, usual: T) {
    if *list.get(seat).unwrap_or(&usual) != value {
        list.resize(list.len().max(seat + 1), usual.clone());
        list[seat] = value;
        while list.pop_if(|last| *last == usual).is_some() {}
    }
}
