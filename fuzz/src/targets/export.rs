//! An export. Importing writes only to the game's own folders, adds nothing the second time, and leaves what exports.

use std::path::Path;
use std::sync::Arc;

use bullion_app::platform::Folders;
use bullion_app::profile::{Files, export};

use super::samples;
use crate::disk::Disk;

pub fn run(input: &[u8]) {
    let outer = tempfile::tempdir().unwrap();
    let (home, file) = (outer.path().join("home"), outer.path().join("in.zip"));
    let files = Files { storage: Arc::new(Disk), folders: Folders::new(&home, &home) };
    std::fs::write(&file, input).unwrap();
    let imported = export::import(&files, &file, true);
    assert!(entries(outer.path()).all(|path| path == home || path == file));
    if imported.is_ok() {
        assert_eq!(export::import(&files, &file, true).unwrap().added, 0);
        export::write(&files, &file).unwrap();
        assert_eq!(export::import(&files, &file, true).unwrap().added, 0);
    }
}

fn entries(folder: &Path) -> impl Iterator<Item = std::path::PathBuf> {
    std::fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path())
}

pub fn seeds() -> Vec<Vec<u8>> {
    samples(&["tests/samples/export-v1.zip"])
}
