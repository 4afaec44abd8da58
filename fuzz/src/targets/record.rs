//! Records. One that reads must be saved under its own name, and be read back the same.

use std::fs;
use std::sync::Arc;

use bullion_app::platform::{Folders, Storage};
use bullion_app::profile::records::Records;
use bullion_app::profile::{Files, Library};

use super::samples;
use crate::disk::Disk;

pub fn run(input: &[u8]) {
    let home = tempfile::tempdir().unwrap();
    let files = Files { storage: Arc::new(Disk), folders: Folders::new(home.path(), home.path()) };
    let (path, library) =
        (files.folders.records.join("given.json"), Library::scan(&Disk, &files.folders.rules));
    Disk.write(&path, input).unwrap();
    let (records, faults) = Records::load(&files, &library);
    assert_eq!(records.all().len() + faults.len(), 1);
    let [record] = records.all() else { return };
    assert_eq!(records.best(&record.category).is_some(), record.has_result());
    // The list shows this date, in the player's own zone.
    for hours in [-12, 14] {
        let zone = jiff::tz::TimeZone::fixed(jiff::tz::offset(hours));
        record.finished.to_zoned_datetime(zone).strftime("%-d %b %Y, %H:%M").to_string();
    }

    fs::remove_file(path).unwrap();
    // The system refuses some names, such as very long ones.
    if record.save(&files).is_ok() {
        assert_eq!(Records::load(&files, &library).0.all(), records.all());
    }
}

pub fn seeds() -> Vec<Vec<u8>> {
    samples(&["tests/samples/record-v1.json"])
}
