//! Checking the progress file against the records. It only reads, and may take a while the first time.

use std::sync::Arc;

use bullion_engine::Rules;
use bullion_engine::challenge::MOST_MEDALS;
use bullion_text::t;
use jiff::tz::TimeZone;

use super::file::{self, Stored};
use super::ledger::{Deposit, Ledger, MEDAL, SOLO};
use super::rounds;
use crate::challenges;
use crate::platform::stem;
use crate::profile::haul::{self, Fused, Haul, Play};
use crate::profile::records::Record;
use crate::profile::replays;
use crate::profile::{Files, versioned};

#[derive(Default)]
pub struct Audit {
    pub ledger: Ledger,
    /// What the records held that the file did not.
    pub found: usize,
    pub is_damaged: bool,
    /// Whether the file is one that cannot be used, and must be left as it is.
    pub is_untouchable: bool,
    pub faults: Vec<String>,
}

impl Audit {
    /// `own_name` is the player's on the network.
    pub fn of(files: &Files, records: &[Record], own_name: &str, zone: &TimeZone) -> Self {
        let (mut audit, mut salvaged) = (Self::default(), Ledger::default());
        let path = files.folders.progress.display().to_string();
        match file::read(files).unwrap_or_else(|error| Stored::Untouchable(error.to_string())) {
            Stored::Whole(ledger) => audit.ledger = ledger,
            Stored::Damaged { readable, cause, .. } => {
                audit.faults.push(t!("progress-damaged", path = path, cause = cause));
                audit.is_damaged = true;
                salvaged = readable;
            }
            Stored::Untouchable(cause) => {
                audit.faults.push(t!("progress-unread", path = path, cause = cause));
                audit.is_untouchable = true;
            }
        }

        let mut found = Ledger::default();
        for record in records.iter().filter(|record| !audit.ledger.has(&record.game)) {
            if let Some(deposit) = Deposit::of_stored_game(files, record) {
                found.add(deposit.into());
            }
        }
        for medal in
            records.iter().flat_map(Deposit::of_medals).filter(|medal| audit.ledger.would_take(medal))
        {
            found.add(medal.into());
        }
        for path in files.storage.files_in(&files.folders.rounds, "json") {
            if !audit.ledger.has(&stem(&path)) {
                match rounds::read(files, &path) {
                    Ok(round) => _ = found.add(round.into()),
                    Err(error) => audit.faults.push(versioned::skipped(&path, &error)),
                }
            }
        }
        for path in replays::all(files) {
            let is_known = audit.ledger.has(&stem(&path)) || found.has(&stem(&path));
            if !is_known && let Some(round) = rounds::of_replay(files, &path, own_name, zone) {
                found.add(round.into());
            }
        }
        // A damaged file's figures stand only where no record says otherwise.
        found.merge(salvaged.deposits());
        let mut found: Vec<Arc<Deposit>> = found.deposits().to_vec();
        found.sort_by_key(|deposit| deposit.finished);
        audit.found = audit.ledger.merge(&found);
        audit
    }
}

impl Deposit {
    /// None for a game with help. `otherwise` measures one whose record does not say what it banked.
    pub fn of_game(record: &Record, otherwise: impl FnOnce() -> Haul) -> Option<Self> {
        let is_unbanked_challenge = record.measure.is_some() && record.banked.is_none();
        (!record.category.assisted && !is_unbanked_challenge).then(|| Self {
            name: record.game.clone(),
            source: SOLO.to_owned(),
            round: None,
            finished: record.finished,
            time: record.time,
            haul: record.banked.unwrap_or_else(otherwise),
        })
    }

    pub(crate) fn of_stored_game(files: &Files, record: &Record) -> Option<Self> {
        Self::of_game(record, || earlier_haul(files, record))
    }

    /// Each has the same name whichever game won it, and so is paid once.
    pub fn of_medals(record: &Record) -> impl Iterator<Item = Self> {
        let worth = (record.medals > 0).then(|| challenges::medal_worth(&record.category.mode)).flatten();
        (1..=record.medals.min(MOST_MEDALS)).filter_map(move |number| {
            Some(Self {
                name: format!("{MEDAL}-{}-{number}", record.category.mode),
                source: MEDAL.to_owned(),
                round: None,
                finished: record.finished,
                time: 0,
                haul: Haul { ounces: worth?, for_medals: worth?, ..Haul::default() },
            })
        })
    }
}

/// A record from before the bank gives neither its field's width nor its blocks' sizes. Built-in rules do, unless
/// blocks of several sizes share a name. Then the replay does, and without that each block is the smallest.
fn earlier_haul(files: &Files, record: &Record) -> Haul {
    let built_in = haul::built_in(record.category.fingerprint);
    let named = || Rules::all_built_in().iter().find(|rules| rules.name() == record.category.rules);
    let rules = built_in.or_else(named).unwrap_or(&Rules::all_built_in()[0]);
    let (blocks, mut is_exact) = (rules.fuse_rules(), built_in.is_some());
    let mut fused = Fused(vec![0; blocks.len()]);
    for (name, count) in record.fused.iter().filter(|(_, count)| **count > 0) {
        let alike = (0..blocks.len()).filter(|index| blocks[*index].name == *name);
        is_exact &= alike.clone().count() == 1;
        if let Some(smallest) = alike.min_by_key(|index| blocks[*index].width * blocks[*index].height) {
            fused.0[smallest] = *count;
        }
    }
    let replayed = || {
        let recording = replays::read(&*files.storage, &replays::path(files, &record.game)).ok()?;
        record.made_again_from(recording.solo()?)?.banked
    };
    if !is_exact && let Some(haul) = replayed() {
        return haul;
    }
    let play = Play { time: record.time, pieces: record.pieces, rows: record.lines, fused };
    Haul::measure(rules, built_in.is_none(), &play)
}
