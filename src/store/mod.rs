//! What is kept for the player, and where.

mod disk;
mod occupant;
pub mod records;
pub mod replays;
pub mod settings;
pub mod settings_file;
pub mod unfinished;

use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};

pub use disk::{Disk, Pending};
pub use occupant::Occupant;

#[derive(Clone, Debug)]
pub struct Folders {
    config: PathBuf,
    data: PathBuf,
}

impl Folders {
    pub fn find() -> Result<Self> {
        if let Some(home) = std::env::var_os("BULLION_HOME").filter(|home| !home.is_empty()) {
            return Ok(Self::under(Path::new(&home)));
        }
        let folders = directories::ProjectDirs::from("", "", "Bullion");
        let folders =
            folders.context("there is no home folder to keep data in; set BULLION_HOME to a folder")?;
        Ok(Self { config: folders.config_dir().into(), data: folders.data_dir().into() })
    }

    pub fn under(home: &Path) -> Self {
        Self { config: home.into(), data: home.into() }
    }

    pub fn settings(&self) -> PathBuf {
        self.config.join("settings.toml")
    }

    pub fn replays(&self) -> PathBuf {
        self.data.join("replays")
    }

    pub fn records(&self) -> PathBuf {
        self.data.join("records")
    }

    pub fn rules(&self) -> PathBuf {
        self.data.join("rules")
    }

    pub fn screenshots(&self) -> PathBuf {
        self.data.join("screenshots")
    }

    pub fn crashes(&self) -> PathBuf {
        self.data.join("crashes")
    }

    pub fn unfinished(&self) -> PathBuf {
        self.data.join("unfinished")
    }
}

/// Afterwards the file holds all of `bytes`, or whatever it held before.
pub fn write_atomically(path: &Path, bytes: &[u8]) -> Result<()> {
    let write = || -> std::io::Result<()> {
        // A link to the file stays a link.
        let path = fs::canonicalize(path).unwrap_or_else(|_| path.to_owned());
        let existing = fs::metadata(&path).ok();
        if existing.as_ref().is_some_and(|file| file.permissions().readonly()) {
            return Err(std::io::Error::other("the file is read-only"));
        }
        // A device or a pipe, such as /dev/stdout, must not be replaced.
        if existing.as_ref().is_some_and(|file| !file.is_file()) {
            return fs::write(&path, bytes);
        }
        let folder = path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."));
        fs::create_dir_all(folder)?;
        let mut draft =
            tempfile::Builder::new().prefix(".saving-").make_in(folder, |path| fs::File::create_new(path))?;
        draft.as_file_mut().write_all(bytes)?;
        if let Some(existing) = existing {
            draft.as_file().set_permissions(existing.permissions())?;
        }
        draft.as_file().sync_all()?;
        draft.persist(&path)?;
        Ok(())
    };
    write().with_context(|| format!("could not save {}", path.display()))
}

/// The files of a folder that have an extension, by name. A folder that is not there has none.
pub fn files_in(folder: &Path, extension: &str) -> Vec<PathBuf> {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path());
    let mut files: Vec<PathBuf> =
        entries.filter(|path| has_extension(path, extension) && path.is_file()).collect();
    files.sort();
    files
}

pub fn has_extension(path: &Path, extension: &str) -> bool {
    path.extension().is_some_and(|found| found.eq_ignore_ascii_case(extension))
}

pub fn stem(path: &Path) -> String {
    path.file_stem().unwrap_or_default().to_string_lossy().into_owned()
}

/// A file name that sorts by time, and that no other copy of the game will pick.
pub fn dated_name(what: &str) -> String {
    format!(
        "{}_{what}_{:04x}",
        jiff::ZonedDateTime::now().strftime("%Y-%m-%d_%H-%M-%S"),
        random_seed() & 0xffff
    )
}

/// Small enough for JSON.
pub fn random_seed() -> u64 {
    use std::hash::{BuildHasher, RandomState};
    RandomState::new().hash_one(std::time::SystemTime::now()) >> 11
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_reader_sees_only_whole_files_while_two_writers_race() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("file");
        write_atomically(&path, &[0; 100_000]).unwrap();
        std::thread::scope(|scope| {
            let path = &path;
            let writers = [1, 2].map(|byte| {
                scope.spawn(move || (0..15).for_each(|_| _ = write_atomically(path, &[byte; 100_000])))
            });
            while !writers.iter().all(|writer| writer.is_finished()) {
                if let Ok(bytes) = fs::read(path) {
                    assert!(bytes.len() == 100_000 && bytes[0] == bytes[99_999]);
                }
            }
        });
        assert_ne!(fs::read(&path).unwrap()[0], 0);
        assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
    }
}
