//! The progress file. Whatever it holds, saving leaves it untouched or whole, and loses no gold that could be read.

use std::sync::Arc;

use bullion_app::platform::{Folders, Storage};
use bullion_app::profile::Files;
use bullion_app::profile::bank::file::{self, Stored};

use super::samples;
use crate::disk::Disk;

pub fn run(input: &[u8]) {
    let home = tempfile::tempdir().unwrap();
    let files = Files { storage: Arc::new(Disk), folders: Folders::new(home.path(), home.path()) };
    Disk.write(&files.folders.progress, input).unwrap();
    file::balance(&files);
    let before = file::read(&files).unwrap();
    file::save(&files, &[]).unwrap();
    match (before, file::read(&files).unwrap()) {
        (Stored::Untouchable(_), _) => assert_eq!(std::fs::read(&files.folders.progress).unwrap(), input),
        (Stored::Whole(before) | Stored::Damaged { readable: before, .. }, Stored::Whole(after)) => {
            assert_eq!(before.deposits(), after.deposits());
        }
        _ => panic!("it is not whole after saving"),
    }
}

pub fn seeds() -> Vec<Vec<u8>> {
    samples(&["tests/samples/progress-v1.jsonl"])
}
