//! The settings file. Whatever is saved over it must be read back, and one with a mistake must stay as it is.

use std::fs;

use bullion_app::profile::settings::{Settings, Within};
use bullion_app::profile::settings_file::{load, save};

use super::samples;
use crate::disk::Disk;

/// The other ways that TOML has to write a section, and a file that is not TOML.
const WRITTEN: [&str; 3] = [
    "; mine\n[sound]\nmusic: 50%;\n[keys]\nhard drop = Left Shift, X\n[versus]\nguests = [“a”, \"C:\\bots\"]\n",
    "sound = { music = 5, buffer = 128 }\nkeys.hold = 'c'\nHandling.das = 1\n[video]\nvsync = false # off\n",
    "[Sound]\r\nMusic = 5\r\nnote = '''\r\nmine'''\r\n[keys.extra]\r\n[[more]]\r\n[versus]\r\nguests = ['A b']\r\n",
];

pub fn run(input: &[u8]) {
    let home = tempfile::tempdir().unwrap();
    let path = home.path().join("settings.toml");
    fs::write(&path, input).unwrap();
    let before = load(&Disk, &path);
    before.settings.handling.applied_to(&bullion_engine::Rules::all_built_in()[0]);

    let mut wanted = Settings::default();
    wanted.controls.keys = wanted.controls.keys.made_modern();
    wanted.sound.music = Within(99);
    wanted.versus.guests.push("a \"b\" \\c".to_owned());
    let saved = save(&Disk, &path, &before.settings, &wanted);
    if !before.mistakes.is_empty() {
        return assert!(saved.is_err() && fs::read(&path).unwrap() == input);
    }
    saved.expect("a file with no mistake is saved");
    let after = load(&Disk, &path);
    assert!(after.mistakes.is_empty(), "{:?}", after.mistakes);
    assert!(after.settings == wanted && after.unknown.len() <= before.unknown.len());
}

pub fn seeds() -> Vec<Vec<u8>> {
    let mut seeds = samples(&["crates/app/src/profile/settings.toml", "tests/samples/settings-v1.toml"]);
    seeds.extend(WRITTEN.map(Vec::from));
    seeds
}
