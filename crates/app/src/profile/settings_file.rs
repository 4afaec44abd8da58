//! Reading and writing `settings.toml` without losing anything that the player put there.

use std::io::ErrorKind;
use std::path::Path;

use anyhow::{Context, Result, bail, ensure};
use bullion_engine::with_suggestion;
use bullion_engine::written::{Document, Mistake, Reading, Refusal};
use bullion_text::t;
use toml::Table;

use super::Library;
use super::settings::{NEW_FILE, Settings};
use super::settings_keys::{DEFAULTS, KEYS, VERSION};
use crate::platform::Storage;

pub(super) const MAX_FILE_BYTES: usize = 256 * 1024;

#[derive(Default)]
pub struct Loaded {
    /// Every value that could be read, and defaults for the rest.
    pub settings: Settings,
    /// While there are any, the file is not written.
    pub mistakes: Vec<String>,
    /// Warnings, mostly of keys that mean nothing where they are. Their lines are kept.
    pub unknown: Vec<String>,
}

pub fn load(storage: &dyn Storage, path: &Path) -> Loaded {
    read(storage, path).map_or_else(
        |error| Loaded { mistakes: vec![error.to_string()], ..Loaded::default() },
        |text| parse(&Document::parse(&text)),
    )
}

/// A warning if the settings name a rule set that is not in the library.
pub fn missing_rules(storage: &dyn Storage, path: &Path, name: &str, library: &Library) -> Option<String> {
    if library.named(name).is_some() {
        return None;
    }
    let mut refusal = Refusal::not_one_of(name, library.sets.iter().map(|entry| entry.rules.name()));
    if let Some(rules) = library.known_as(name) {
        refusal = refusal.meaning(Some(rules.name()));
    }
    let text = read(storage, path).ok()?;
    let file = Document::parse(&text);
    Some(file.describe(&file.mistake_at(&["game", "rules"], refusal)?))
}

/// Writes the values that differ between `before` and `after`, over the file as it is now. So it keeps
/// what has been changed meanwhile by hand or by another copy of the game.
pub fn save(storage: &dyn Storage, path: &Path, before: &Settings, after: &Settings) -> Result<()> {
    let save = || -> Result<()> {
        let _lock = storage.lock(&path.with_file_name(".settings.lock"), true)?;
        Ok(storage.write(path, changed(&read(storage, path)?, before, after)?.as_bytes())?)
    };
    save().with_context(|| t!("settings-not-saved", path = path.display().to_string()))
}

fn changed(text: &str, before: &Settings, after: &Settings) -> Result<String> {
    let file = Document::parse(text);
    if let Some(mistake) = parse(&file).mistakes.first() {
        bail!(t!("settings-have-mistake", mistake = mistake));
    }
    let mut text =
        if file.version().is_some() { text.to_owned() } else { file.with(None, "version", &VERSION.into()) };
    let before = Table::try_from(before)?;
    for (section, values) in Table::try_from(after)? {
        for (key, value) in values.as_table().into_iter().flatten() {
            if before[&section].get(key) != Some(value) {
                text = Document::parse(&text).with(Some(&section), key, value);
            }
        }
    }
    ensure!(text.len() <= MAX_FILE_BYTES, t!("settings-too-large", kb = MAX_FILE_BYTES / 1024));
    Ok(text)
}

fn read(storage: &dyn Storage, path: &Path) -> std::io::Result<String> {
    match storage.read_text(path, MAX_FILE_BYTES) {
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(NEW_FILE.to_owned()),
        other => other,
    }
}

pub(super) fn parse(file: &Document<'_>) -> Loaded {
    let Reading { values, mut mistakes, warnings } = file.read(&KEYS);
    let (mut accepted, mut settings) = (DEFAULTS.clone(), Settings::default());
    for (section, values) in &values {
        // Each value is tried in turn, so that one mistake costs one setting.
        for (key, value) in values.as_table().into_iter().flatten() {
            let default = std::mem::replace(&mut accepted[section][key], value.clone());
            if default == *value {
                continue;
            }
            match accepted.clone().try_into() {
                Ok(changed) => settings = changed,
                Err(error) => {
                    let refusal =
                        Refusal::new(with_suggestion(error.message())).or_example(Some(default.clone()));
                    mistakes.extend(file.mistake_at(&[section, key], refusal));
                    accepted[section][key] = default;
                }
            }
        }
    }
    // Whatever else seems wrong with a newer file may be right.
    if file.version().is_some_and(|version| version > VERSION) {
        mistakes = file.mistake_at(&["version"], Refusal::new(t!("settings-newer"))).into_iter().collect();
    }
    let described = |list: Vec<Mistake>| list.iter().map(|mistake| file.describe(mistake)).collect();
    Loaded { settings, mistakes: described(mistakes), unknown: described(warnings) }
}
