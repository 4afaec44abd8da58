//! Finished games. Each is a file of its own that is written once, so nothing that happens to a later
//! write, or in another copy of the game, can harm it.

use std::cmp::Ordering;
use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use bullion_engine::challenge::{Challenge, Measure};
use bullion_engine::{End, Game, MatchReplay, Mode, Replay, Rules, Setup};
use bullion_render::{clock_text, grouped};
use bullion_text::t;
use serde::{Deserialize, Serialize};

use super::haul::{Fused, Haul, is_zero};
use super::replays::{self, Recording};
use super::{Files, Library, versioned};
use crate::challenges;
use crate::platform::stem;

const VERSION: u32 = 1;

/// Only games in the same category are compared.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Category {
    pub rules: String,
    /// Tells changed rules from the rule set that they are named after.
    pub fingerprint: u32,
    /// The name of its mode or its challenge.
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

    pub fn of(setup: &Setup, assisted: bool) -> Self {
        let category = Self::new(setup.rules(), setup.mode, assisted);
        setup
            .challenge
            .as_ref()
            .map_or(category.clone(), |challenge| Self { mode: challenge.name.clone(), ..category })
    }

    /// The campaign and the dailies show their results on pages of their own.
    pub fn is_listed(&self) -> bool {
        challenges::medal_worth(&self.mode).is_none()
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
    /// None with help, and in a record from before the bank.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub banked: Option<Haul>,
    /// Only a challenge has one.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub measure: Option<Measure>,
    #[serde(default, skip_serializing_if = "is_zero")]
    pub medals: u8,
}

impl Record {
    /// None unless the replay plays to the end of its game.
    pub fn of(name: &str, replay: &Replay, finished: jiff::Timestamp) -> Option<Self> {
        let mut counts = Fused::default();
        let game = replay.verify(&mut |event| counts.observe(&event)).ok()?;
        let record = Self::of_game(
            name,
            &game,
            game.end()?,
            Category::of(replay.setup(), replay.assisted()),
            counts,
            finished,
        );
        let Some(challenge) = &replay.setup().challenge else { return Some(record) };
        Some(record.in_challenge(challenge, &game, challenge.is_won(&game)))
    }

    /// That of the first seat. None unless the replay is of a challenge, and plays to its end.
    pub fn of_duel(name: &str, replay: &MatchReplay, finished: jiff::Timestamp) -> Option<Self> {
        let (challenge, mut counts) = (replay.setup().challenge.as_ref()?, Fused::default());
        let state = replay.verify(&mut |seat, event| {
            if seat == 0 {
                counts.observe(&event);
            }
        });
        let state = state.ok().filter(|state| state.outcome().is_some())?;
        let (game, has_won) = (&state.games()[0], state.has_won(0));
        let end = if has_won { End::Goal } else { game.end().unwrap_or(End::Time) };
        let category =
            Category { mode: challenge.name.clone(), ..Category::of(&replay.setup().players()[0], false) };
        Some(
            Self::of_game(name, game, end, category, counts, finished).in_challenge(challenge, game, has_won),
        )
    }

    fn of_game(
        name: &str,
        game: &Game,
        end: End,
        category: Category,
        counts: Fused,
        finished: jiff::Timestamp,
    ) -> Self {
        let mut fused = BTreeMap::new();
        for (index, block) in game.rules().fuse_rules().iter().enumerate() {
            *fused.entry(block.name.clone()).or_default() += counts.0.get(index).unwrap_or(&0);
        }
        Self {
            game: name.to_owned(),
            finished,
            banked: (!category.assisted).then(|| Haul::of(game, counts)),
            category,
            end: end.name().to_owned(),
            time: game.time(),
            score: game.score(),
            lines: game.lines(),
            pieces: game.pieces(),
            fused,
            measure: None,
            medals: 0,
        }
    }

    /// Help leaves one medal. Given pieces or a given board could be played again for gold without end, so they bank none.
    fn in_challenge(self, challenge: &Challenge, game: &Game, has_won: bool) -> Self {
        let medals = if has_won { challenge.medals_for(game) } else { 0 };
        Self {
            measure: Some(challenge.measure()),
            medals: if self.category.assisted { medals.min(1) } else { medals },
            banked: self.banked.filter(|_| !challenge.is_puzzle() && challenge.board.is_empty()),
            ..self
        }
    }

    /// The record as this release would make it, if the replay is of this very game.
    pub(super) fn made_again_from(&self, replay: &Replay) -> Option<Self> {
        if replay.duration() != self.time {
            return None;
        }
        let again = Self::of(&self.game, replay, self.finished)?;
        // The fingerprint may be a first release's.
        let category = Category { fingerprint: self.category.fingerprint, ..again.category.clone() };
        (Self { category, banked: self.banked, ..again.clone() } == *self).then_some(again)
    }

    pub fn measure(&self) -> Measure {
        let is_race = || self.category.mode.parse().is_ok_and(Mode::is_race);
        self.measure.unwrap_or_else(|| if is_race() { Measure::Time } else { Measure::Score })
    }

    /// Whether less is better.
    pub fn is_race(&self) -> bool {
        self.measure() != Measure::Score
    }

    /// In its measure. A race that was not finished has none.
    pub fn figure(&self) -> Option<u64> {
        let figure = match self.measure() {
            Measure::Score => return Some(self.score),
            Measure::Time => self.time,
            Measure::Pieces => self.pieces,
        };
        (self.end == End::Goal.name()).then_some(figure.into())
    }

    pub fn has_result(&self) -> bool {
        self.figure().is_some()
    }

    /// `Less` for the better result, and between equals for the earlier.
    pub fn rank(&self, other: &Self) -> Ordering {
        let result = self.figure().cmp(&other.figure());
        if self.is_race() { result } else { result.reverse() }.then(self.finished.cmp(&other.finished))
    }

    /// Its [`figure`](Self::figure), in words.
    pub fn result(&self) -> String {
        result_text(self.measure(), self.figure())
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
        versioned::save_once(&*files.storage, &Self::path(files, &self.game), VERSION, self)
    }

    /// Its replay's file, even if that has been renamed. `named` are the replays that other records name.
    pub fn find_replay(&self, files: &Files, named: &BTreeSet<String>) -> Result<PathBuf> {
        let path = replays::path(files, &self.game);
        if files.storage.has(&path).unwrap_or(true) {
            return Ok(path);
        }
        let is_this_game = |replay: &Replay| self.made_again_from(replay).is_some();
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
        versioned::read::<Self>(&*files.storage, path, VERSION)?.checked()
    }

    pub(super) fn parse(text: &str) -> Result<Self> {
        versioned::parse::<Self>(text, VERSION)?.checked()
    }

    fn checked(self) -> Result<Self> {
        ensure!(!self.game.contains(['/', '\\', ':']), t!("record-bad-name"));
        Ok(self)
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

pub fn result_text(measure: Measure, figure: Option<u64>) -> String {
    match (measure, figure) {
        (_, None) => t!("result-unfinished"),
        (Measure::Score, Some(score)) => grouped(score),
        (Measure::Time, Some(time)) => clock_text(time.try_into().unwrap_or(u32::MAX), 3),
        (Measure::Pieces, Some(count)) => t!("count-pieces", count = count),
    }
}

#[derive(Default)]
pub struct Records {
    all: Vec<Record>,
    shelves: BTreeMap<Category, Shelf>,
    /// By challenge, the place of the record with the most medals, and among those the best.
    proudest: BTreeMap<String, usize>,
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
                Err(error) => faults.push(versioned::skipped(&path, &error)),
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
            if record.measure.is_none() && *unchanged != Some(record.category.fingerprint) {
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
        let outdoes = |other: &Record| other.medals.cmp(&record.medals).then(record.rank(other)).is_lt();
        if record.measure.is_some()
            && record.has_result()
            && self.proudest(&record.category.mode).is_none_or(outdoes)
        {
            self.proudest.insert(record.category.mode.clone(), place);
        }
        self.all.push(record);
    }

    pub fn proudest(&self, challenge: &str) -> Option<&Record> {
        self.proudest.get(challenge).map(|place| &self.all[*place])
    }

    pub fn medals(&self, challenge: &str) -> u8 {
        self.proudest(challenge).map_or(0, |record| record.medals)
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
