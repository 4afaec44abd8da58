//! All that has been paid in. Each deposit has a name and is taken once, so two ledgers merge with no double count.

use std::collections::HashSet;
use std::sync::Arc;

use bullion_engine::Millis;
use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use crate::profile::haul::Haul;
use crate::profile::wonders::Balance;

/// A deposit's sources. They are stored as text, so that one from a later release is counted and kept.
pub const SOLO: &str = "solo";
pub const COUCH: &str = "versus";
pub const NETWORK: &str = "network";
pub const MEDAL: &str = "medal";

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Deposit {
    /// A game's is that of its replay.
    pub name: String,
    pub source: String,
    /// What a network round is known by, as each return to its room gives it another name.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub round: Option<String>,
    pub finished: Timestamp,
    #[serde(default)]
    pub time: Millis,
    #[serde(flatten)]
    pub haul: Haul,
}

impl Deposit {
    pub(crate) fn is_game(&self) -> bool {
        [SOLO, COUCH, NETWORK].contains(&self.source.as_str())
    }
}

#[derive(Default)]
pub struct Ledger {
    /// Shared, so that a copy for a worker costs the event thread little.
    deposits: Vec<Arc<Deposit>>,
    taken: HashSet<String>,
    balance: Balance,
}

impl Ledger {
    /// Returns false, and changes nothing, if it has been paid in before.
    pub fn add(&mut self, deposit: Arc<Deposit>) -> bool {
        if !self.would_take(&deposit) {
            return false;
        }
        self.taken.extend([deposit.name.clone()].into_iter().chain(deposit.round.clone()));
        self.balance = self.balance.with(deposit.haul.ounces);
        self.deposits.push(deposit);
        true
    }

    /// Returns how many were new.
    pub fn merge(&mut self, deposits: &[Arc<Deposit>]) -> usize {
        deposits.iter().filter(|deposit| self.add(Arc::clone(deposit))).count()
    }

    pub fn would_take(&self, deposit: &Deposit) -> bool {
        !self.has(&deposit.name) && !deposit.round.as_ref().is_some_and(|round| self.has(round))
    }

    pub fn has(&self, name: &str) -> bool {
        self.taken.contains(name)
    }

    /// In the order that they came.
    pub fn deposits(&self) -> &[Arc<Deposit>] {
        &self.deposits
    }

    pub fn balance(&self) -> Balance {
        self.balance
    }
}
