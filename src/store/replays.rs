//! Replay files.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use bullion_engine::Replay;

use super::Folders;
use crate::text;

pub const EXTENSION: &str = "bullion";

/// Where the replay of the game with this name is kept.
pub fn path(folders: &Folders, game: &str) -> PathBuf {
    folders.replays().join(format!("{game}.{EXTENSION}"))
}

pub fn read(path: &Path) -> Result<Replay> {
    let read =
        || -> Result<Replay> { Ok(Replay::from_bytes(&text::read_bytes(path, Replay::MAX_FILE_BYTES)?)?) };
    read().with_context(|| path.display().to_string())
}

/// A replay that is known to play to its end, and to match its checksums.
pub fn read_verified(path: &Path) -> Result<Replay> {
    let replay = read(path)?;
    replay.verify(&mut drop).with_context(|| path.display().to_string())?;
    Ok(replay)
}
