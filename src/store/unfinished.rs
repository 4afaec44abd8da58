//! Games that can be resumed. A game in play saves its replay every few seconds and holds a lock on an
//! empty marker file of the same name. The system drops the lock however the process ends, so an
//! unlocked marker is an interrupted game.

use std::fs::{self, File};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use bullion_engine::Replay;

use super::{Folders, files_in, replays, stem};

const EXTENSION: &str = "lock";

/// Dropping it leaves the game to be resumed.
pub struct Marker {
    path: PathBuf,
    lock: File,
}

impl Marker {
    /// Marks a game as in play here. Older interrupted games stay as replays, but are no longer offered.
    pub fn claim(folders: &Folders, game: &str) -> Result<Self> {
        let path = folders.unfinished().join(format!("{game}.{EXTENSION}"));
        let claim = || -> Result<File> {
            fs::create_dir_all(folders.unfinished())?;
            let lock = File::create(&path)?;
            lock.try_lock().context("another copy of Bullion is playing this game")?;
            Ok(lock)
        };
        let lock = claim().with_context(|| format!("could not save {}", path.display()))?;
        interrupted(folders).filter(|other| *other != path).for_each(|other| _ = fs::remove_file(other));
        Ok(Self { path, lock })
    }

    /// The game is over, or given up.
    pub fn remove(self) {
        drop(self.lock);
        _ = fs::remove_file(self.path);
    }
}

fn interrupted(folders: &Folders) -> impl DoubleEndedIterator<Item = PathBuf> {
    let is_free = |path: &Path| File::open(path).is_ok_and(|file| file.try_lock().is_ok());
    files_in(&folders.unfinished(), EXTENSION).into_iter().filter(move |path| is_free(path))
}

/// The name and replay of the newest interrupted game.
pub fn newest(folders: &Folders) -> Option<(String, Replay)> {
    interrupted(folders).rev().find_map(|marker| {
        let replay = replays::read(&replays::path(folders, &stem(&marker))).ok()?.solo()?.clone();
        replay.verify(&mut drop).ok()?.end().is_none().then(|| (stem(&marker), replay))
    })
}
