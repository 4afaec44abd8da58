//! Boards that the player has saved by name. Each is a replay with no inputs, which keeps every cell as it is.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use bullion_engine::{Recorder, Setup};
use bullion_text::t;
use serde::{Deserialize, Serialize};

use super::replays::Recording;
use super::{Files, Store, versioned};
use crate::challenges::file_stem;

const VERSION: u32 = 1;
/// More files than this in the folder are not read.
pub const MOST_BOARDS: usize = 500;
pub const LONGEST_NAME: usize = 40;

#[derive(Serialize, Deserialize)]
struct Stored {
    name: String,
    /// Its replay's code.
    board: String,
}

pub struct SavedBoard {
    pub name: String,
    pub setup: Setup,
    path: PathBuf,
}

/// Names that differ only in letter case or punctuation share one.
fn path_for(files: &Files, name: &str) -> PathBuf {
    files.folders.boards.join(format!("board-{}.json", file_stem(name)))
}

/// In the order of their files, with a message for each file that cannot be read.
pub fn load(files: &Files) -> (Vec<SavedBoard>, Vec<String>) {
    let (mut boards, mut faults) = (Vec::new(), Vec::new());
    for path in files.storage.files_in(&files.folders.boards, "json").into_iter().take(MOST_BOARDS) {
        match read(files, &path) {
            Ok(board) => boards.push(board),
            Err(error) => faults.push(format!("{}: {error:#}", path.display())),
        }
    }
    (boards, faults)
}

fn read(files: &Files, path: &Path) -> Result<SavedBoard> {
    let Stored { name, board } = versioned::read(&*files.storage, path, VERSION)?;
    let setup = Recording::from_code(&board)?.setup(0).clone();
    Ok(SavedBoard { name: name.chars().take(LONGEST_NAME).collect(), setup, path: path.to_owned() })
}

pub fn save(name: &str, setup: Setup, store: &mut Store) -> Result<()> {
    let code = Recording::from(Recorder::new(setup, &mut drop).replay()).to_code();
    let stored = Stored { name: name.to_owned(), board: code.with_context(|| t!("board-too-large"))? };
    let path = path_for(&store.files, name);
    store.save(&path.display().to_string(), move |files| {
        let refusal = versioned::save(&*files.storage, &path, VERSION, &stored)?;
        Ok(refusal.or(Some(t!("board-saved", name = stored.name.as_str()))))
    });
    Ok(())
}

impl SavedBoard {
    /// Whether saving under this name would replace it.
    pub fn is_called(&self, name: &str, files: &Files) -> bool {
        self.path == path_for(files, name)
    }

    pub fn delete(self, store: &mut Store) {
        store.save(&self.path.display().to_string(), move |files| {
            files.storage.remove(&self.path).with_context(|| self.path.display().to_string())?;
            Ok(Some(t!("challenge-deleted", title = self.name.as_str())))
        });
    }
}
