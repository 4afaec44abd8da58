//! The archive's files: labels, the index that saves playing every replay again, and the folder of deleted games.

use std::collections::{HashMap, HashSet};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::{Context, Result};
use bullion_engine::Replay;
use bullion_text::t;
use serde::{Deserialize, Serialize};

use super::facts::Facts;
use crate::platform::stem;
use crate::profile::{Files, games, replays, versioned};

const LABEL_VERSION: u32 = 1;
/// An index of any other version is made afresh.
const INDEX_VERSION: u32 = 1;
/// About 200,000 games.
const MAX_INDEX_BYTES: usize = 64 * 1024 * 1024;

/// What the player has said of a game.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Label {
    pub name: String,
    pub starred: bool,
}

/// By the names of the games' files.
pub type Index = HashMap<String, Arc<Facts>>;

#[derive(Serialize, Deserialize)]
struct StoredIndex<Games> {
    version: u32,
    games: Games,
}

/// What the folders hold.
pub struct Listing {
    /// Newest first.
    pub paths: Vec<PathBuf>,
    pub deleted_folder: PathBuf,
    /// The games that may yet be played on.
    pub open: HashSet<String>,
    pub labels: HashMap<String, Label>,
    pub index: Index,
    pub faults: Vec<String>,
}

impl Listing {
    pub fn of(files: &Files, with_index: bool) -> Self {
        let Files { storage, folders } = files;
        let mut paths = [&folders.replays, &folders.deleted]
            .map(|folder| storage.files_in(folder, replays::EXTENSION))
            .concat();
        paths.sort_by(|one, other| other.file_name().cmp(&one.file_name()));
        let (mut labels, mut faults) = (HashMap::new(), Vec::new());
        for path in storage.files_in(&folders.labels, "json") {
            match versioned::read(&**storage, &path, LABEL_VERSION) {
                Ok(label) => _ = labels.insert(stem(&path), label),
                Err(error) => faults.push(format!("{}: {error:#}", path.display())),
            }
        }
        let open = games::markers(files).iter().map(|marker| stem(marker)).collect();
        Self {
            paths,
            deleted_folder: folders.deleted.clone(),
            open,
            labels,
            index: with_index.then(|| read_index(files)).flatten().unwrap_or_default(),
            faults,
        }
    }
}

fn read_index(files: &Files) -> Option<Index> {
    let bytes = files.storage.read_bytes(&files.folders.index, MAX_INDEX_BYTES).ok()?;
    let stored: StoredIndex<Vec<(String, Facts)>> = serde_json::from_slice(&bytes).ok()?;
    let games = stored.games.into_iter().map(|(name, facts)| (name, facts.into()));
    (stored.version == INDEX_VERSION).then(|| games.collect())
}

/// Failing to write it loses nothing but time.
pub fn save_index(files: &Files, index: &Index) {
    let games: Vec<(&String, &Facts)> = index.iter().map(|(name, facts)| (name, &**facts)).collect();
    if let Ok(bytes) = serde_json::to_vec(&StoredIndex { version: INDEX_VERSION, games }) {
        _ = files.storage.write(&files.folders.index, &bytes);
    }
}

pub fn label_path(files: &Files, game: &str) -> PathBuf {
    files.folders.labels.join(format!("{game}.json"))
}

pub fn save_label(files: &Files, game: &str, label: &Label) -> Result<Option<String>> {
    versioned::save(&*files.storage, &label_path(files, game), LABEL_VERSION, label)
}

/// It never replaces another game, and says so if one is in the way.
pub fn move_replay(files: &Files, from: &Path, to: &Path) -> Result<Option<String>> {
    let (storage, named) = (&files.storage, || from.display().to_string());
    if !storage.has(from).with_context(named)? {
        return Ok(None);
    }
    let bytes = storage.read_bytes(from, Replay::MAX_FILE_BYTES).with_context(named)?;
    if !storage.has(to).with_context(named)? {
        storage.save(to, &bytes)?;
    } else if storage.read_bytes(to, Replay::MAX_FILE_BYTES).with_context(named)? != bytes {
        return Ok(Some(t!("replay-in-the-way", path = to.display().to_string())));
    }
    storage.remove(from).with_context(named).map(|()| None)
}
