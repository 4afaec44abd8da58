//! Finished games. Each is a file of its own that is written once, so nothing that happens to a later
//! write, or in another copy of the game, can harm it.

use std::cmp::Ordering;
use std::collections::BTreeMap;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use bullion_engine::Mode;
use serde::{Deserialize, Serialize};

use super::{Folders, files_in, write_atomically};
use crate::text;

const VERSION: u32 = 1;
const MAX_FILE_BYTES: usize = 64 * 1024;

/// Only games in the same category are compared.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Category {
    pub rules: String,
    /// Tells changed rules from the rule set that they are named after.
    pub fingerprint: u32,
    pub mode: String,
    /// Played with undo, a chosen seed or a set-up board, or taken over from a replay.
    pub assisted: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Record {
    /// The name of its replay, and of its own file.
    pub game: String,
    pub finished: jiff::Timestamp,
    #[serde(flatten)]
    pub category: Category,
    pub end: String,
    pub time: u32,
    pub score: u64,
    pub lines: u32,
    pub pieces: u32,
    pub fused: BTreeMap<String, u32>,
}

#[derive(Serialize, Deserialize)]
struct Versioned<T> {
    version: u32,
    #[serde(flatten)]
    body: T,
}

impl Record {
    pub fn is_race(&self) -> bool {
        self.category.mode.parse().is_ok_and(Mode::is_race)
    }

    /// A race that was not finished has no result.
    pub fn has_result(&self) -> bool {
        !self.is_race() || self.end == "goal"
    }

    /// `Less` for the better result, and between equals for the earlier.
    pub fn rank(&self, other: &Self) -> Ordering {
        let result = if self.is_race() { self.time.cmp(&other.time) } else { other.score.cmp(&self.score) };
        result.then(self.finished.cmp(&other.finished))
    }

    pub fn save(&self, folders: &Folders) -> Result<()> {
        let json = serde_json::to_vec_pretty(&Versioned { version: VERSION, body: self })?;
        write_atomically(&folders.records().join(format!("{}.json", self.game)), &json)
    }

    fn read(path: &Path) -> Result<Self> {
        let file: Versioned<serde_json::Value> =
            serde_json::from_str(&text::read_text(path, MAX_FILE_BYTES)?)?;
        ensure!(
            file.version <= VERSION,
            "version {} is newer than this game reads; update Bullion",
            file.version
        );
        let record: Self = serde_json::from_value(file.body)?;
        ensure!(!record.game.contains(['/', '\\', ':']), "`game` must be a plain file name");
        Ok(record)
    }
}

#[derive(Default)]
pub struct Records {
    all: Vec<Record>,
    shelves: BTreeMap<Category, Shelf>,
}

/// One category's records, as places in [`Records::all`].
#[derive(Default)]
pub struct Shelf {
    /// Oldest first.
    pub history: Vec<usize>,
    /// Those with a result, best first.
    pub ranking: Vec<usize>,
}

impl Records {
    /// Also returns a message for each file that cannot be read; such a file is left as it is.
    pub fn load(folders: &Folders) -> (Self, Vec<String>) {
        let (mut records, mut faults) = (Vec::new(), Vec::new());
        for path in files_in(&folders.records(), "json") {
            match Record::read(&path).with_context(|| format!("the record {} was skipped", path.display())) {
                Ok(record) => records.push(record),
                Err(error) => faults.push(format!("{error:#}")),
            }
        }
        records.sort_by_key(|record| record.finished);
        let mut shelves: BTreeMap<Category, Shelf> = BTreeMap::new();
        for (place, record) in records.iter().enumerate() {
            let shelf = shelves.entry(record.category.clone()).or_default();
            shelf.history.push(place);
            shelf.ranking.extend(record.has_result().then_some(place));
        }
        shelves.values_mut().for_each(|shelf| shelf.ranking.sort_by(|a, b| records[*a].rank(&records[*b])));
        (Self { all: records, shelves }, faults)
    }

    pub fn add(&mut self, record: Record) {
        let (shelf, place) = (self.shelves.entry(record.category.clone()).or_default(), self.all.len());
        shelf.history.push(place);
        if record.has_result() {
            let rank = shelf.ranking.partition_point(|other| self.all[*other].rank(&record).is_le());
            shelf.ranking.insert(rank, place);
        }
        self.all.push(record);
    }

    /// Oldest first.
    pub fn all(&self) -> &[Record] {
        &self.all
    }

    pub fn shelves(&self) -> &BTreeMap<Category, Shelf> {
        &self.shelves
    }

    pub fn best(&self, category: &Category) -> Option<&Record> {
        Some(&self.all[*self.shelves.get(category)?.ranking.first()?])
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const VERSION_1: &str = include_str!("../../tests/samples/record-v1.json");

    fn load(files: &[(&str, &str)]) -> (Records, Vec<String>, tempfile::TempDir) {
        let home = tempfile::tempdir().unwrap();
        let folders = Folders::under(home.path());
        files.iter().for_each(|(name, text)| {
            write_atomically(&folders.records().join(name), text.as_bytes()).unwrap()
        });
        let (records, faults) = Records::load(&folders);
        (records, faults, home)
    }

    #[test]
    fn a_version_1_record_reads_and_saves_whole() {
        let (records, faults, home) = load(&[("a.json", VERSION_1)]);
        let record = &records.all()[0];
        assert_eq!((faults.len(), record.score, record.fused["gold"]), (0, 260, 4));
        record.save(&Folders::under(home.path())).unwrap();
        let saved =
            std::fs::read_to_string(home.path().join(format!("records/{}.json", record.game))).unwrap();
        assert_eq!(
            saved.parse::<serde_json::Value>().unwrap(),
            VERSION_1.parse::<serde_json::Value>().unwrap()
        );
    }

    #[test]
    fn a_cut_or_newer_record_is_named_and_kept_and_the_rest_load() {
        let newer = VERSION_1.replace("\"version\": 1", "\"version\": 2");
        let (records, faults, home) =
            load(&[("cut.json", &VERSION_1[..40]), ("good.json", VERSION_1), ("newer.json", &newer)]);
        assert_eq!(records.all().len(), 1);
        assert!(faults[0].contains("cut.json") && faults[1].contains("update Bullion"), "{faults:?}");
        assert_eq!(std::fs::read(home.path().join("records/cut.json")).unwrap().len(), 40);
    }

    #[test]
    fn a_race_is_won_by_the_fastest_finish_and_help_is_kept_apart() {
        let sample = load(&[("a.json", VERSION_1)]).0.all()[0].clone();
        let race = |time, end: &str, assisted| Record {
            category: Category { mode: "ultra".into(), assisted, ..sample.category.clone() },
            time,
            end: end.into(),
            ..sample.clone()
        };
        let mut records = Records::default();
        [
            race(900, "goal", false),
            race(700, "goal", false),
            race(5, "lock_out", false),
            race(1, "goal", true),
        ]
        .into_iter()
        .for_each(|record| records.add(record));
        assert_eq!(records.best(&records.all()[0].category).unwrap().time, 700);
    }
}
