//! Replay files.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow};
use bullion_engine::{Input, MatchReplay, MatchSetup, Millis, Move, Replay, ReplayError, Setup, replay_code};

use super::Files;
use crate::platform::{Storage, dated_name, stem};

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

/// For errands, as the bytes of its file.
impl serde::Serialize for Recording {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.to_bytes().serialize(serializer)
    }
}

impl<'de> serde::Deserialize<'de> for Recording {
    fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Self::from_bytes(&Vec::deserialize(deserializer)?).map_err(serde::de::Error::custom)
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

    /// Each seat's, of which a solo game has one.
    pub fn setups(&self) -> &[Setup] {
        match self {
            Self::Solo(replay) => std::slice::from_ref(replay.setup()),
            Self::Match(replay) => replay.setup().players(),
        }
    }

    pub fn setup(&self, seat: usize) -> &Setup {
        &self.setups()[seat]
    }

    /// As text to paste in a chat. None if the game is too long for that.
    pub fn to_code(&self) -> Option<String> {
        replay_code::of_file(&self.to_bytes())
    }

    /// From text that has such a code in it.
    pub fn from_code(text: &str) -> Result<Self> {
        Ok(Self::from_bytes(&replay_code::file_in(text).map_err(|why| anyhow!(why))?)?)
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

/// What the name of a replay that was pasted has in place of its rules and mode.
const PASTED: &str = "pasted";

pub fn is_pasted(name: &str) -> bool {
    name.rsplit('_').nth(1) == Some(PASTED)
}

/// Stores a replay that was pasted, unless it has been before.
pub fn keep_pasted(files: &Files, recording: &Recording, date: &jiff::ZonedDateTime) -> Result<()> {
    let bytes = recording.to_bytes();
    let is_same = |path: &PathBuf| {
        files.storage.read_bytes(path, Replay::MAX_FILE_BYTES).is_ok_and(|kept| kept == bytes)
    };
    if all(files).iter().filter(|path| is_pasted(&stem(path))).any(is_same) {
        return Ok(());
    }
    files.storage.save(&path(files, &dated_name(date, PASTED, recording.duration().into())), &bytes)
}

/// Newest first.
pub fn all(files: &Files) -> Vec<PathBuf> {
    files.storage.files_in(&files.folders.replays, EXTENSION).into_iter().rev().collect()
}

/// A replay's file, or a text file with its code.
pub fn read(storage: &dyn Storage, path: &Path) -> Result<Recording> {
    let read = || -> Result<Recording> {
        let read = Recording::from_bytes(&storage.read_bytes(path, Replay::MAX_FILE_BYTES)?);
        if let Err(ReplayError::NotAReplay) = read
            && let Ok(text) = storage.read_text(path, 4 * replay_code::LONGEST)
            && replay_code::is_in(&text)
        {
            return Recording::from_code(&text);
        }
        Ok(read?)
    };
    read().with_context(|| path.display().to_string())
}

pub fn read_verified(storage: &dyn Storage, path: &Path) -> Result<Recording> {
    read(storage, path)?.verified().with_context(|| path.display().to_string())
}
