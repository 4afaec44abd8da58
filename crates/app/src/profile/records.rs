//! Finished games. Each is a file of its own that is written once, so nothing that happens to a later
//! write, or in another copy of the game, can harm it.

use std::cmp::Ordering;
use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use bullion_engine::{End, EventKind, Mode, Replay, Rules};
use bullion_render::{clock_text, grouped};
use bullion_text::t;
use serde::{Deserialize, Serialize};

use super::replays::{self, Recording};
use super::{Files, Library};
use crate::platform::stem;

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

impl Category {
    pub fn new(rules: &Rules, mode: Mode, assisted: bool) -> Self {
        Self {
            rules: rules.name().to_owned(),
            fingerprint: rules.fingerprint(),
            mode: mode.name().to_owned(),
            assisted,
        }
    }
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
    /// None unless the replay plays to the end of its game.
    pub fn of(name: &str, replay: &Replay, finished: jiff::Timestamp) -> Option<Self> {
        let blocks = replay.setup().rules().fuse_rules();
        let mut fused: BTreeMap<String, u32> = blocks.iter().map(|rule| (rule.name.clone(), 0)).collect();
        let game = replay.verify(&mut |event| {
            if let EventKind::Fuse(fusion) = event.kind {
                fused.entry(blocks[fusion.rule].name.clone()).and_modify(|count| *count += 1);
            }
        });
        let game = game.ok()?;
        Some(Self {
            game: name.to_owned(),
            finished,
            category: Category::new(game.rules(), game.mode(), replay.assisted()),
            end: game.end()?.name().to_owned(),
            time: game.time(),
            score: game.score(),
            lines: game.lines(),
            pieces: game.pieces(),
            fused,
        })
    }

    pub fn is_race(&self) -> bool {
        self.category.mode.parse().is_ok_and(Mode::is_race)
    }

    /// A race that was not finished has no result.
    pub fn has_result(&self) -> bool {
        !self.is_race() || self.end == End::Goal.name()
    }

    /// `Less` for the better result, and between equals for the earlier.
    pub fn rank(&self, other: &Self) -> Ordering {
        let result = if self.is_race() { self.time.cmp(&other.time) } else { other.score.cmp(&self.score) };
        result.then(self.finished.cmp(&other.finished))
    }

    /// The time of a race, or else the score.
    pub fn result(&self) -> String {
        match self.is_race() {
            true if self.has_result() => clock_text(self.time, 3),
            true => t!("result-unfinished"),
            false => grouped(self.score),
        }
    }

    fn path(files: &Files, game: &str) -> PathBuf {
        files.folders.records.join(format!("{game}.json"))
    }

    /// Whether the game with this name is known to have a record.
    pub(super) fn exists(files: &Files, game: &str) -> bool {
        files.storage.has(&Self::path(files, game)).unwrap_or(false)
    }

    /// Leaves a record that is there already as it is.
    pub fn save(&self, files: &Files) -> Result<()> {
        let path = Self::path(files, &self.game);
        if files.storage.has(&path).with_context(|| path.display().to_string())? {
            return Ok(());
        }
        files.storage.save(&path, &serde_json::to_vec_pretty(&Versioned { version: VERSION, body: self })?)
    }

    /// Its replay's file, even if that has been renamed. `named` are the replays that other records name.
    pub fn find_replay(&self, files: &Files, named: &BTreeSet<String>) -> Result<PathBuf> {
        let path = replays::path(files, &self.game);
        if files.storage.has(&path).unwrap_or(true) {
            return Ok(path);
        }
        let is_this_game = |replay: &Replay| {
            // The fingerprint may be a first release's.
            let category =
                |other: &Self| Category { fingerprint: self.category.fingerprint, ..other.category.clone() };
            replay.duration() == self.time
                && Self::of(&self.game, replay, self.finished)
                    .is_some_and(|other| Self { category: category(&other), ..other } == *self)
        };
        let holds_this_game = |path: &PathBuf| {
            !named.contains(&stem(path))
                && replays::read(&*files.storage, path)
                    .is_ok_and(|read| read.solo().is_some_and(is_this_game))
        };
        replays::all(files)
            .into_iter()
            .find(holds_this_game)
            .with_context(|| t!("replay-gone", folder = files.folders.replays.display().to_string()))
    }

    fn read(files: &Files, path: &Path) -> Result<Self> {
        let file: Versioned<serde_json::Value> =
            serde_json::from_str(&files.storage.read_text(path, MAX_FILE_BYTES)?)?;
        ensure!(file.version <= VERSION, t!("record-newer", version = file.version));
        let record: Self = serde_json::from_value(file.body)?;
        ensure!(!record.game.contains(['/', '\\', ':']), t!("record-bad-name"));
        Ok(record)
    }

    /// The first release gave a few rule sets another's fingerprint. Their records go with the right one.
    fn mend_fingerprint(&mut self, files: &Files, named: Option<&Rules>) {
        let recording = replays::read(&*files.storage, &replays::path(files, &self.game));
        let played = recording.as_ref().ok().and_then(Recording::solo).map(|replay| replay.setup().rules());
        if let Some(played) = played.or(named)
            && played.first_fingerprint() == self.category.fingerprint
        {
            self.category.fingerprint = played.fingerprint();
        }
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
    pub fn load(files: &Files, library: &Library) -> (Self, Vec<String>) {
        let (mut read, mut faults) = (Vec::new(), Vec::new());
        for path in files.storage.files_in(&files.folders.records, "json") {
            match Record::read(files, &path) {
                Ok(record) => read.push(record),
                Err(error) => faults.push(t!(
                    "record-skipped",
                    path = path.display().to_string(),
                    cause = format!("{error:#}")
                )),
            }
        }
        read.sort_by_key(|record| record.finished);
        let mut records = Self::default();
        // Both a first fingerprint and a replay are too slow to get for every record.
        let mut unchanged: BTreeMap<String, Option<u32>> = BTreeMap::new();
        for mut record in read {
            let named = library.named(&record.category.rules);
            let unchanged = unchanged.entry(record.category.rules.clone()).or_insert_with(|| {
                named
                    .map(Rules::first_fingerprint)
                    .filter(|first| Some(*first) == named.map(Rules::fingerprint))
            });
            if *unchanged != Some(record.category.fingerprint) {
                record.mend_fingerprint(files, named);
            }
            records.add(record);
        }
        (records, faults)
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
