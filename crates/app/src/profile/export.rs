//! All that is kept for a player, as one ZIP file that another copy of the game can take in.

use std::collections::BTreeMap;
use std::io::{Cursor, ErrorKind, Read, Write};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::{Context, Result, bail, ensure};
use bullion_engine::written::Document;
use bullion_text::t;
use serde::{Deserialize, Serialize};
use zip::write::SimpleFileOptions;
use zip::{ZipArchive, ZipWriter};

use super::bank::file::{self as progress, Stored};
use super::bank::{Deposit, Ledger};
use super::records::Record;
use super::replays::{self, Recording};
use super::settings::Settings;
use super::{Files, games, settings_file};
use crate::platform::{Folders, has_extension, stem, text_of};

pub const EXTENSION: &str = "zip";
const VERSION: u32 = 1;
const MANIFEST: &str = "bullion.json";
const SETTINGS: &str = "settings.toml";
const PROGRESS: &str = "progress.jsonl";
/// Unpacked. The file may be twice that, as its names take room too.
const MOST_BYTES: usize = 128 * 1024 * 1024;
const MOST_FILES: usize = 200_000;
const LONGEST_NAME: usize = 200;
/// How many different files can have come with one name.
const MOST_NAMESAKES: u32 = 100;

#[derive(Serialize, Deserialize)]
struct Manifest {
    version: u32,
}

/// What is done with a file whose name another has here.
#[derive(Clone, Copy, PartialEq)]
enum Clash {
    KeepOurs,
    KeepBoth,
    /// The longer takes the place of a game that is still to be finished. Otherwise both are kept.
    Replay,
    /// It stands for a game that can be continued, unless that has been finished here.
    Marker,
}

struct Shelf<'a> {
    name: &'static str,
    folder: &'a Path,
    extensions: &'static [&'static str],
    clash: Clash,
}

/// A game's replay comes before its marker and its record, as when it is played.
fn shelves(folders: &Folders) -> [Shelf<'_>; 8] {
    let shelf = |name, folder, extensions, clash| Shelf { name, folder, extensions, clash };
    [
        shelf("rules", &folders.rules, &["toml", "txt"], Clash::KeepBoth),
        shelf("challenges", &folders.challenges, &["toml", "txt"], Clash::KeepBoth),
        shelf("boards", &folders.boards, &["json"], Clash::KeepBoth),
        shelf("replays", &folders.replays, &[replays::EXTENSION], Clash::Replay),
        shelf("unfinished", &folders.unfinished, &games::MARKERS, Clash::Marker),
        shelf("records", &folders.records, &["json"], Clash::KeepOurs),
        shelf("rounds", &folders.rounds, &["json"], Clash::KeepOurs),
        shelf("labels", &folders.labels, &["json"], Clash::KeepOurs),
    ]
}

pub fn write(files: &Files, to: &Path) -> Result<()> {
    let Files { storage, folders } = files;
    let mut sources = vec![
        (SETTINGS.to_owned(), folders.settings.clone()),
        (PROGRESS.to_owned(), folders.progress.clone()),
    ];
    for shelf in shelves(folders) {
        for path in shelf.extensions.iter().flat_map(|extension| storage.files_in(shelf.folder, extension)) {
            sources
                .push((format!("{}/{}", shelf.name, path.file_name().unwrap_or_default().display()), path));
        }
    }
    let (mut zip, options) = (ZipWriter::new(Cursor::new(Vec::new())), SimpleFileOptions::default());
    zip.start_file(MANIFEST, options)?;
    serde_json::to_writer(&mut zip, &Manifest { version: VERSION })?;
    let (mut count, mut total) = (0, 0);
    for (name, path) in sources {
        // Windows lets nobody read a marker that is locked, and it is empty anyway.
        let read = if path.starts_with(&folders.unfinished) {
            Ok(Vec::new())
        } else {
            storage.read(&path, MOST_BYTES + 1)
        };
        let bytes = match read {
            Err(error) if error.kind() == ErrorKind::NotFound => continue,
            read => read.with_context(|| path.display().to_string())?,
        };
        count += 1;
        total += bytes.len();
        ensure!(count < MOST_FILES && total <= MOST_BYTES, too_large());
        zip.start_file(name, options)?;
        zip.write_all(&bytes)?;
    }
    storage.save(to, zip.finish()?.get_ref())
}

/// An export that has been read and checked.
struct Contents {
    named: BTreeMap<String, Vec<u8>>,
    deposits: Vec<Arc<Deposit>>,
}

impl Contents {
    fn read(files: &Files, from: &Path) -> Result<Self> {
        let read = || unpack(files.storage.read_bytes(from, 2 * MOST_BYTES)?);
        let mut named = read().with_context(|| from.file_name().unwrap_or_default().display().to_string())?;
        let deposits = match named.remove(PROGRESS).map(progress::parse) {
            Some(Stored::Whole(ledger) | Stored::Damaged { readable: ledger, .. }) => {
                ledger.deposits().to_vec()
            }
            Some(Stored::Untouchable(why)) => bail!("{PROGRESS}: {why}"),
            None => Vec::new(),
        };
        Ok(Self { named, deposits })
    }
}

/// What an export holds for the bank, with any games that only its records know of.
pub(crate) fn worth(files: &Files, from: &Path) -> Result<Ledger> {
    let (contents, mut ledger) = (Contents::read(files, from)?, Ledger::default());
    ledger.merge(&contents.deposits);
    let records = contents.named.iter().filter(|(name, _)| name.starts_with("records/"));
    for record in records.filter_map(|(_, bytes)| Record::parse(&text_of(bytes)).ok()) {
        let game = (!ledger.has(&record.game)).then(|| Deposit::of_stored_game(files, &record)).flatten();
        for deposit in game.into_iter().chain(Deposit::of_medals(&record)) {
            ledger.add(deposit.into());
        }
    }
    Ok(ledger)
}

pub struct Imported {
    /// How many files were new here.
    pub added: usize,
    /// They are for the caller to apply.
    pub settings: Option<Settings>,
    /// The first that kept any of those from being read.
    mistake: Option<String>,
}

impl Imported {
    pub fn message(&self) -> String {
        let done = t!("import.done", count = self.added);
        match &self.mistake {
            Some(mistake) => t!("import.mistake", done = done, mistake = mistake),
            None if self.settings.is_some() => t!("import.with-settings", done = done),
            None => done,
        }
    }
}

/// Adds what is missing here, and takes nothing away. A file that is damaged anywhere changes nothing.
pub fn import(files: &Files, from: &Path, takes_settings: bool) -> Result<Imported> {
    let Contents { named: contents, deposits } = Contents::read(files, from)?;
    let mut added = 0;
    for shelf in shelves(&files.folders) {
        for (name, bytes) in &contents {
            let file = name.strip_prefix(shelf.name).and_then(|rest| safe_name(rest.strip_prefix('/')?));
            let path = file.map(|file| shelf.folder.join(file));
            if let Some(path) = path.filter(|path| shelf.extensions.iter().any(|it| has_extension(path, it)))
            {
                added += usize::from(
                    add(files, &path, bytes, shelf.clash).with_context(|| path.display().to_string())?,
                );
            }
        }
    }
    progress::save(files, &deposits)?;
    let (settings, mistake) = match contents.get(SETTINGS).filter(|_| takes_settings) {
        None => (None, None),
        Some(bytes) if bytes.len() > settings_file::MAX_FILE_BYTES => {
            (None, Some(t!("settings-too-large", kb = settings_file::MAX_FILE_BYTES / 1024)))
        }
        Some(bytes) => {
            let loaded = settings_file::parse(&Document::parse(&text_of(bytes)));
            (Some(loaded.settings), loaded.mistakes.into_iter().next())
        }
    };
    Ok(Imported { added, settings, mistake })
}

fn too_large() -> String {
    t!("export.too-large", mb = MOST_BYTES >> 20, count = MOST_FILES)
}

/// By their names from the manifest's folder, as someone may have unpacked it and packed the folder again.
fn unpack(bytes: Vec<u8>) -> Result<BTreeMap<String, Vec<u8>>> {
    let mut zip = ZipArchive::new(Cursor::new(bytes)).ok().with_context(|| t!("import.not-an-export"))?;
    ensure!(zip.len() <= MOST_FILES, too_large());
    let (mut contents, mut room) = (BTreeMap::new(), MOST_BYTES + 1024);
    for index in 0..zip.len() {
        let (file, mut bytes) = (zip.by_index(index).with_context(|| t!("import.damaged"))?, Vec::new());
        let name = String::from_utf8_lossy(file.name_raw()).replace('\\', "/");
        file.take(room as u64 + 1).read_to_end(&mut bytes).with_context(|| t!("import.damaged"))?;
        room = room.checked_sub(bytes.len()).with_context(too_large)?;
        contents.insert(name, bytes);
    }
    let roots = contents.keys().filter_map(|name| name.strip_suffix(MANIFEST));
    let root = roots.filter(|root| root.is_empty() || root.ends_with('/')).min_by_key(|root| root.len());
    let root = root.with_context(|| t!("import.not-an-export"))?.to_owned();
    let manifest = serde_json::from_str(&text_of(&contents[&format!("{root}{MANIFEST}")]));
    let Manifest { version } = manifest.with_context(|| t!("import.damaged"))?;
    ensure!(version <= VERSION, t!("import.newer"));
    Ok(contents
        .into_iter()
        .filter_map(|(name, bytes)| Some((name.strip_prefix(&root)?.to_owned(), bytes)))
        .collect())
}

/// One that means a plain file on every system. None if it leads to another folder, or is hidden.
fn safe_name(name: &str) -> Option<String> {
    if name.contains('/') || name.starts_with('.') || name.len() > LONGEST_NAME {
        return None;
    }
    let name = name.replace(|letter: char| letter.is_control() || ":*?\"<>|".contains(letter), "-");
    let word = name.split('.').next()?.trim_end().trim_end_matches(|c: char| c.is_numeric()).to_lowercase();
    let is_device = ["con", "prn", "aux", "nul", "com", "lpt"].contains(&word.as_str());
    Some(if is_device { format!("_{name}") } else { name })
}

/// Returns whether anything was written.
fn add(files: &Files, path: &Path, bytes: &[u8], clash: Clash) -> Result<bool> {
    let (storage, game) = (&files.storage, stem(path));
    let is_deleted = || storage.has(&files.folders.deleted.join(format!("{game}.{}", replays::EXTENSION)));
    match clash {
        Clash::Replay | Clash::Marker if is_deleted()? => return Ok(false),
        Clash::Marker if Record::exists(files, &game) => return Ok(false),
        Clash::Marker | Clash::KeepOurs if storage.has(path)? => return Ok(false),
        Clash::Replay if storage.has(path)? && !Record::exists(files, &game) => {
            let marker = games::markers(files).into_iter().find(|marker| stem(marker) == game);
            if let Some(Ok(_lock)) = marker.map(|marker| storage.lock(&marker, false)) {
                let ours = replays::read(&**storage, path).map_or(0, |ours| ours.duration());
                let is_longer = Recording::from_bytes(bytes).is_ok_and(|theirs| theirs.duration() > ours);
                if is_longer {
                    storage.write(path, bytes)?;
                }
                return Ok(is_longer);
            }
        }
        _ => {}
    }
    for path in namesakes(path) {
        match storage.read(&path, bytes.len() + 1) {
            Ok(ours) if ours == bytes => return Ok(false),
            Ok(_) => {}
            Err(error) if error.kind() == ErrorKind::NotFound => {
                return Ok(storage.write(&path, bytes).map(|()| true)?);
            }
            Err(error) => return Err(error.into()),
        }
    }
    Err(std::io::Error::from(ErrorKind::AlreadyExists).into())
}

fn namesakes(path: &Path) -> impl Iterator<Item = PathBuf> {
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    let dot = name.find('.').unwrap_or(name.len());
    let numbered = move |number| path.with_file_name(format!("{}-{number}{}", &name[..dot], &name[dot..]));
    [path.to_owned()].into_iter().chain((2..=MOST_NAMESAKES).map(numbered))
}
