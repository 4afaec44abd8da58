//! A game's files: its replay, its record, and while it can be continued an empty marker.
//!
//! Only whoever has the marker's lock writes the game. The system drops a lock however the process ends, so a
//! free marker is a game that waits.

use std::io::ErrorKind;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, PoisonError};

use anyhow::{Context, Result, ensure};
use bullion_engine::{Millis, Position, Replay};
use bullion_text::t;
use jiff::Timestamp;

use super::records::Record;
use super::replays::{self, Recording};
use super::{Files, Store};
use crate::platform::{Lock, has_extension, stem};

/// A marker's extension. With the first, a replay that had help is practice; with the second, its seed was chosen.
const MARKER: &str = "lock";
const SEEDED_MARKER: &str = "seeded";
pub(super) const MARKERS: [&str; 2] = [MARKER, SEEDED_MARKER];

/// A game that is given up before it has both of these is a false start.
const LEAST_TIME: Millis = 30_000;
const LEAST_PIECES: u32 = 20;

pub fn is_false_start(time: Millis, pieces: u32) -> bool {
    time < LEAST_TIME || pieces < LEAST_PIECES
}

pub enum Progress {
    Playing,
    /// To be continued.
    Left,
    /// Given up for another.
    Restarted,
    /// Finished, with any record.
    Over(Option<Record>),
}

pub struct GameFile {
    /// The replay's file name, without its extension.
    pub name: String,
    /// False for a game that has been continued, whose replay was there before it.
    pub is_new: bool,
    /// None for a match, which cannot be continued.
    marker: Option<&'static str>,
    /// Only the store's worker touches it.
    lock: Arc<Mutex<Option<Lock>>>,
}

impl GameFile {
    pub fn of_match(name: String) -> Self {
        Self { name, is_new: true, marker: None, lock: Arc::default() }
    }

    pub fn of_solo(name: String, is_seeded: bool) -> Self {
        Self { marker: Some(if is_seeded { SEEDED_MARKER } else { MARKER }), ..Self::of_match(name) }
    }

    /// Takes back whatever has been saved of it.
    pub fn discard(&self, store: &mut Store) {
        let (name, marker, lock) = (self.name.clone(), self.marker, self.lock.clone());
        store.save(&self.name, move |files| {
            let marker = marker.map(|extension| marker_path(files, &name, extension));
            for path in [replays::path(files, &name)].into_iter().chain(marker) {
                files.storage.remove(&path).with_context(|| path.display().to_string())?;
            }
            *lock.lock().unwrap_or_else(PoisonError::into_inner) = None;
            Ok(None)
        });
    }

    pub fn save(&self, recording: Recording, progress: Progress, store: &mut Store) {
        let (name, marker, lock) = (self.name.clone(), self.marker, self.lock.clone());
        let mut is_written = false;
        store.save(&self.name, move |files| {
            let marker = marker.map(|extension| marker_path(files, &name, extension));
            let mut lock = lock.lock().unwrap_or_else(PoisonError::into_inner);
            // A game with no lock yet is new. It is written even if it cannot be marked.
            let marked = match &marker {
                Some(marker) if lock.is_none() => {
                    files.storage.lock(marker, true).map(|new| *lock = Some(new))
                }
                _ => Ok(()),
            };
            let is_taken = marked.as_ref().is_err_and(|error| error.kind() == ErrorKind::WouldBlock);
            let mut written = Ok(());
            if !is_written && !is_taken {
                written = files.storage.save(&replays::path(files, &name), &recording.to_bytes());
                is_written = written.is_ok();
            }
            // A record is worth having even without its replay.
            let recorded = match &progress {
                Progress::Over(Some(record)) if is_written || !is_taken => record.save(files),
                _ => Ok(()),
            };
            written.and(recorded)?;
            if is_written && matches!(progress, Progress::Over(_) | Progress::Restarted) {
                if let (Some(marker), Some(_)) = (&marker, &*lock) {
                    files.storage.remove(marker).with_context(|| marker.display().to_string())?;
                }
            } else {
                marked.with_context(|| {
                    t!("file-not-saved", path = files.folders.unfinished.display().to_string())
                })?;
            }
            if !matches!(progress, Progress::Playing) {
                *lock = None;
            }
            Ok(None)
        });
    }
}

/// A game that can be continued.
#[derive(Clone)]
pub struct Waiting {
    pub replay: Replay,
    pieces: u32,
    marker: PathBuf,
}

impl Waiting {
    pub fn is_seeded(&self) -> bool {
        has_extension(&self.marker, SEEDED_MARKER)
    }

    pub fn is_practice(&self) -> bool {
        is_practice(&self.marker, &self.replay)
    }

    /// Takes the game for this copy, and reads it afresh, as another copy may have played on meanwhile.
    pub fn claim(&self, files: &Files) -> Result<(GameFile, Self)> {
        let taken = || t!("game-taken");
        let lock = files.storage.lock(&self.marker, false).ok().with_context(taken)?;
        ensure!(!Record::exists(files, &stem(&self.marker)), taken());
        let fresh = Self::of(&self.marker, read(files, &self.marker)?).with_context(taken)?;
        let file = GameFile::of_solo(stem(&self.marker), self.is_seeded());
        Ok((GameFile { is_new: false, lock: Arc::new(Mutex::new(Some(lock))), ..file }, fresh))
    }

    /// None if the game has ended.
    fn of(marker: &Path, replay: Replay) -> Option<Self> {
        let game = replay.verify(&mut drop).ok().filter(|game| game.end().is_none())?;
        Some(Self { replay, pieces: game.pieces(), marker: marker.to_owned() })
    }

    /// Whether a piece was placed, or the board or the queue set up.
    fn is_begun(&self) -> bool {
        let setup = self.replay.setup();
        self.pieces > 0 || setup.position != Position::new(setup.rules().clone())
    }
}

/// The newest real game that waits, and then the newest practice. An older one stays only as a replay, unless it is
/// longer than all the newer: names tell when games began, so it may have been left last, and it waits its turn.
/// A game that was cut off between its end and its record gets the record now.
pub fn waiting(files: &Files, now: Timestamp) -> Vec<Waiting> {
    let storage = &files.storage;
    let mut found: Vec<(Waiting, Lock)> = Vec::new();
    for marker in markers(files) {
        let Ok(lock) = storage.lock(&marker, false) else { continue };
        let is_done_with = match read(files, &marker) {
            // The replay stops short of the end if its last write failed.
            _ if Record::exists(files, &stem(&marker)) => true,
            Ok(replay) if let Some(record) = Record::of(&stem(&marker), &replay, now) => {
                is_practice(&marker, &replay) || record.save(files).is_ok()
            }
            Ok(replay) => {
                found.extend(Waiting::of(&marker, replay).map(|game| (game, lock)));
                continue;
            }
            Err(_) => storage.has(&replays::path(files, &stem(&marker))).is_ok_and(|has| !has),
        };
        if is_done_with {
            _ = storage.remove(&marker);
        }
    }
    found.sort_by_key(|(game, _)| {
        std::cmp::Reverse((!game.is_practice(), game.is_begun(), stem(&game.marker)))
    });
    let mut kept: Vec<Waiting> = Vec::new();
    for (game, _lock) in found {
        if kept.iter().any(|newer| newer.is_practice() == game.is_practice() && newer.pieces >= game.pieces) {
            _ = storage.remove(&game.marker);
        } else {
            kept.push(game);
        }
    }
    kept.dedup_by_key(|game| game.is_practice());
    kept
}

/// Those of the games that are in play or can be continued.
pub(super) fn markers(files: &Files) -> Vec<PathBuf> {
    MARKERS.map(|extension| files.storage.files_in(&files.folders.unfinished, extension)).concat()
}

fn marker_path(files: &Files, game: &str, extension: &str) -> PathBuf {
    files.folders.unfinished.join(format!("{game}.{extension}"))
}

fn is_practice(marker: &Path, replay: &Replay) -> bool {
    replay.assisted() && !has_extension(marker, SEEDED_MARKER)
}

fn read(files: &Files, marker: &Path) -> Result<Replay> {
    let path = replays::path(files, &stem(marker));
    let bytes = files
        .storage
        .read_bytes(&path, Replay::MAX_FILE_BYTES)
        .with_context(|| path.display().to_string())?;
    Replay::from_bytes(&bytes).with_context(|| path.display().to_string())
}
