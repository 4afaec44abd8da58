//! The file system.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Read, Write};
use std::path::{Path, PathBuf};
use std::time::Duration;

use bullion_app::platform::{Folders, Lock, Storage};
use bullion_text::t;

/// A file is written under this prefix, and locked, until it is whole.
const DRAFT: &str = ".saving-";
const RETRY_EVERY: Duration = Duration::from_millis(20);
/// A second's worth, for a virus scanner.
const RENAME_TRIES: u32 = 50;
/// Another copy of the game may only be looking at the file.
const LOCK_TRIES: u32 = 10;

pub struct Disk;

impl Storage for Disk {
    fn read(&self, path: &Path, most: usize) -> io::Result<Vec<u8>> {
        let mut bytes = Vec::new();
        File::open(path)?.take(most as u64).read_to_end(&mut bytes)?;
        Ok(bytes)
    }

    fn write(&self, path: &Path, bytes: &[u8]) -> io::Result<()> {
        // A link to the file stays a link.
        let path = fs::canonicalize(path).unwrap_or_else(|_| path.to_owned());
        let existing = fs::metadata(&path).ok();
        if existing.as_ref().is_some_and(|file| file.permissions().readonly()) {
            return Err(io::Error::other(t!("file-read-only")));
        }
        // A device or a pipe, such as /dev/stdout, must not be replaced.
        if existing.as_ref().is_some_and(|file| !file.is_file()) {
            return fs::write(&path, bytes);
        }
        let mut draft = tempfile::Builder::new()
            .prefix(DRAFT)
            .make_in(make_folder(&path)?, |path| File::create_new(path))?;
        _ = draft.as_file().try_lock();
        draft.as_file_mut().write_all(bytes)?;
        if let Some(existing) = existing {
            draft.as_file().set_permissions(existing.permissions())?;
        }
        draft.as_file().sync_all()?;
        retrying(
            RENAME_TRIES,
            |error| cfg!(windows) && is_held_open(error),
            || fs::rename(draft.path(), &path),
        )?;
        draft.disable_cleanup(true);
        Ok(())
    }

    fn remove(&self, path: &Path) -> io::Result<()> {
        fs::remove_file(path)
            .or_else(|error| if error.kind() == ErrorKind::NotFound { Ok(()) } else { Err(error) })
    }

    fn list(&self, folder: &Path) -> io::Result<Vec<PathBuf>> {
        Ok(fs::read_dir(folder)?.flatten().map(|entry| entry.path()).filter(|path| path.is_file()).collect())
    }

    fn lock(&self, path: &Path, create: bool) -> io::Result<Lock> {
        if create {
            make_folder(path)?;
        }
        let file = File::options().write(true).create(create).truncate(false).open(path)?;
        retrying(LOCK_TRIES, |error| error.kind() == ErrorKind::WouldBlock, || Ok(file.try_lock()?))?;
        Ok(Box::new(file))
    }
}

/// Removes what a kill has left half written.
pub fn remove_drafts(folders: &Folders) {
    let Folders { settings, progress, replays, deleted, labels, boards, records, rounds, rules, .. } =
        folders;
    let Folders { challenges, screenshots, crashes, .. } = folders;
    let [config, data] = [settings, progress].map(|file| file.with_file_name(""));
    for folder in [
        &config,
        &data,
        replays,
        deleted,
        labels,
        boards,
        records,
        rounds,
        rules,
        challenges,
        screenshots,
        crashes,
    ] {
        for path in Disk.list(folder).unwrap_or_default() {
            let is_draft = path.file_name().is_some_and(|name| name.to_string_lossy().starts_with(DRAFT));
            if is_draft && let Ok(_unused) = Disk.lock(&path, false) {
                _ = Disk.remove(&path);
            }
        }
    }
}

fn make_folder(file: &Path) -> io::Result<&Path> {
    let folder = file.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."));
    fs::create_dir_all(folder).map(|()| folder)
}

/// Windows' ERROR_ACCESS_DENIED and ERROR_SHARING_VIOLATION.
fn is_held_open(error: &io::Error) -> bool {
    matches!(error.raw_os_error(), Some(5 | 32))
}

fn retrying(
    tries: u32,
    may_pass: fn(&io::Error) -> bool,
    mut attempt: impl FnMut() -> io::Result<()>,
) -> io::Result<()> {
    for _ in 0..tries {
        match attempt() {
            Err(error) if may_pass(&error) => std::thread::sleep(RETRY_EVERY),
            outcome => return outcome,
        }
    }
    attempt()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_reader_sees_only_whole_files_while_two_writers_race() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("file");
        Disk.write(&path, &[0; 100_000]).unwrap();
        std::thread::scope(|scope| {
            let path = &path;
            let writers = [1, 2].map(|byte| {
                scope.spawn(move || (0..15).for_each(|_| _ = Disk.write(path, &[byte; 100_000])))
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

    #[test]
    fn a_read_only_file_is_kept_and_named() {
        let file = tempfile::NamedTempFile::new().unwrap();
        let mut permissions = file.as_file().metadata().unwrap().permissions();
        permissions.set_readonly(true);
        fs::set_permissions(&file, permissions).unwrap();
        assert!(Disk.write(file.path(), b"new").unwrap_err().to_string().contains("read-only"));
        assert!(fs::read(&file).unwrap().is_empty());
    }

    #[test]
    fn a_file_that_a_scanner_holds_is_tried_for_a_second_and_a_full_disk_once() {
        for (code, failures, tries, holds) in
            [(5, 3, 4, true), (32, 3, 4, true), (32, 999, 51, false), (112, 3, 1, false)]
        {
            let mut count = 0;
            let outcome = retrying(RENAME_TRIES, is_held_open, || {
                count += 1;
                if count > failures { Ok(()) } else { Err(io::Error::from_raw_os_error(code)) }
            });
            assert_eq!((count, outcome.is_ok()), (tries, holds), "error {code}");
        }
    }

    #[test]
    fn a_lock_is_for_one_at_a_time_and_makes_no_file_unless_asked() {
        let home = tempfile::tempdir().unwrap();
        let path = home.path().join("unfinished/game.lock");
        assert_eq!(Disk.lock(&path, false).err().unwrap().kind(), ErrorKind::NotFound);
        let lock = Disk.lock(&path, true).unwrap();
        assert_eq!(Disk.lock(&path, false).err().unwrap().kind(), ErrorKind::WouldBlock);
        drop(lock);
        assert!(Disk.lock(&path, false).is_ok());
    }

    #[test]
    fn drafts_that_a_kill_left_are_removed_and_one_being_written_is_not() {
        let home = tempfile::tempdir().unwrap();
        let paths = [".saving-a", "replays/.saving-b", "replays/.saving-busy", "replays/game.bullion"]
            .map(|name| home.path().join(name));
        paths.iter().for_each(|path| Disk.write(path, b"half").unwrap());
        let _writer = Disk.lock(&paths[2], false).unwrap();
        remove_drafts(&Folders::new(home.path(), home.path()));
        assert_eq!(paths.map(|path| path.exists()), [false, false, true, true]);
    }
}
