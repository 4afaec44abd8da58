//! A crash inside a driver ends the program with no word. So a note is left before each risky step and removed after
//! it: one that is still there at a later start names a driver to avoid.

use std::fs::{self, File};
use std::io::Write;
use std::path::PathBuf;
use std::time::Duration;

use bullion_app::platform::Folders;

/// The cause may have been mended by then, or have been only a power cut.
const HEEDED_FOR: Duration = Duration::from_secs(30 * 24 * 3600);

pub struct Notes {
    folder: PathBuf,
    may_write: bool,
}

/// Removed when it is dropped. It is locked meanwhile, so that another copy of the game sees no crash in it.
pub struct Note {
    path: PathBuf,
    _lock: File,
}

impl Notes {
    pub fn new(folders: &Folders) -> Self {
        Self { folder: folders.crashes.with_file_name("drivers"), may_write: true }
    }

    pub fn read_only(folders: Option<&Folders>) -> Self {
        Self {
            folder: folders.map(|folders| Self::new(folders).folder).unwrap_or_default(),
            may_write: false,
        }
    }

    /// Where no note can be left, the game does without.
    pub fn leave(&self, step: &str) -> Option<Note> {
        self.may_write.then(|| fs::create_dir_all(&self.folder))?.ok()?;
        let file = File::create(self.path(step)).ok()?;
        file.try_lock().ok()?;
        Some(Note { path: self.path(step), _lock: file })
    }

    pub fn has_crashed(&self, step: &str) -> bool {
        let Ok(file) = File::open(self.path(step)) else { return false };
        let age = file.metadata().and_then(|file| file.modified()).map(|at| at.elapsed().unwrap_or_default());
        file.try_lock_shared().is_ok() && age.is_ok_and(|age| age < HEEDED_FOR)
    }

    /// True once for each crash.
    pub fn is_news(&self, step: &str) -> bool {
        let file = File::options().append(true).open(self.path(step));
        file.is_ok_and(|mut file| {
            file.metadata().is_ok_and(|file| file.len() == 0) && writeln!(file, "{step}").is_ok()
        })
    }

    fn path(&self, step: &str) -> PathBuf {
        let words =
            step.split(|letter: char| !letter.is_ascii_alphanumeric()).filter(|word| !word.is_empty());
        self.folder.join(format!("{:.150}.txt", Vec::from_iter(words).join("-")))
    }
}

impl Drop for Note {
    fn drop(&mut self) {
        _ = fs::remove_file(&self.path);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_recent_note_that_nobody_holds_is_a_crash_and_it_is_news_once() {
        let home = tempfile::tempdir().unwrap();
        let (notes, step) = (Notes::new(&Folders::new(home.path(), home.path())), "Intel(R) UHD / 31.0");
        let note = notes.leave(step).unwrap();
        assert!(!notes.has_crashed(step));
        drop(note);
        assert!(!notes.has_crashed(step));

        let left = File::create(notes.path(step)).unwrap();
        assert!(notes.has_crashed(step) && !notes.has_crashed("Intel(R) UHD / 32.0"));
        assert_eq!([notes.is_news(step), notes.is_news(step), notes.has_crashed(step)], [true, false, true]);
        left.set_modified(std::time::SystemTime::now() - HEEDED_FOR).unwrap();
        assert!(!notes.has_crashed(step));
    }
}
