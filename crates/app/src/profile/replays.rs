//! Replay files.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use bullion_engine::{Input, MatchReplay, MatchSetup, Millis, Move, Replay, ReplayError, Setup};

use super::Files;
use crate::platform::Storage;

pub const EXTENSION: &str = "bullion";

/// What a replay or a scenario plays.
pub enum Script {
    Solo(Box<Setup>, Vec<Input>),
    Match(MatchSetup, Vec<Move>),
}

/// A replay of either kind.
pub enum Recording {
    Solo(Box<Replay>),
    Match(MatchReplay),
}

impl From<Replay> for Recording {
    fn from(replay: Replay) -> Self {
        Self::Solo(replay.into())
    }
}

impl Recording {
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, ReplayError> {
        match Replay::from_bytes(bytes) {
            Err(ReplayError::NotAReplay) => MatchReplay::from_bytes(bytes).map(Self::Match),
            solo => solo.map(Self::from),
        }
    }

    pub fn to_bytes(&self) -> Vec<u8> {
        match self {
            Self::Solo(replay) => replay.to_bytes(),
            Self::Match(replay) => replay.to_bytes(),
        }
    }

    /// Checks that it plays to its end and matches its checksums.
    pub fn verified(self) -> Result<Self, ReplayError> {
        match &self {
            Self::Solo(replay) => _ = replay.verify(&mut drop)?,
            Self::Match(replay) => _ = replay.verify(&mut |_, _| {})?,
        }
        Ok(self)
    }

    pub fn solo(&self) -> Option<&Replay> {
        if let Self::Solo(replay) = self { Some(replay) } else { None }
    }

    pub fn duration(&self) -> Millis {
        match self {
            Self::Solo(replay) => replay.duration(),
            Self::Match(replay) => replay.duration(),
        }
    }

    /// Its script, and its seats' names.
    pub fn script(&self) -> (Script, &[String]) {
        match self {
            Self::Solo(replay) => {
                (Script::Solo(replay.setup().clone().into(), replay.inputs().to_vec()), &[])
            }
            Self::Match(replay) => {
                (Script::Match(replay.setup().clone(), replay.moves().to_vec()), replay.names())
            }
        }
    }
}

/// Where the replay of the game with this name is kept.
pub fn path(files: &Files, game: &str) -> PathBuf {
    files.folders.replays.join(format!("{game}.{EXTENSION}"))
}

/// Newest first.
pub fn all(files: &Files) -> Vec<PathBuf> {
    files.storage.files_in(&files.folders.replays, EXTENSION).into_iter().rev().collect()
}

pub fn read(storage: &dyn Storage, path: &Path) -> Result<Recording> {
    let read = || -> Result<Recording> {
        Ok(Recording::from_bytes(&storage.read_bytes(path, Replay::MAX_FILE_BYTES)?)?)
    };
    read().with_context(|| path.display().to_string())
}

pub fn read_verified(storage: &dyn Storage, path: &Path) -> Result<Recording> {
    read(storage, path)?.verified().with_context(|| path.display().to_string())
}
