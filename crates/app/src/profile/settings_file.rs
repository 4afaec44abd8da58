//! Reading and writing `settings.toml` without losing anything that the player put there.

use std::collections::BTreeSet;
use std::io::ErrorKind;
use std::path::Path;

use anyhow::{Context, Result, bail, ensure};
use bullion_engine::{unknown_name, with_suggestion};
use bullion_text::t;
use toml::{Table, Value};
use toml_edit::{Document, DocumentMut, Item, TableLike};

use super::settings::{NEW_FILE, Settings};
use crate::platform::Storage;

const VERSION: i64 = 1;
const FREE_TEXT: [&str; 3] = ["guests", "name", "relay"];
const MAX_FILE_BYTES: usize = 256 * 1024;

#[derive(Default)]
pub struct Loaded {
    /// Every value that could be read, and defaults for the rest.
    pub settings: Settings,
    /// While there are any, the file is not written.
    pub mistakes: Vec<String>,
    /// Keys that mean nothing here. They are kept.
    pub unknown: Vec<String>,
}

pub fn load(storage: &dyn Storage, path: &Path) -> Loaded {
    read(storage, path).map_or_else(
        |error| Loaded { mistakes: vec![error.to_string()], ..Loaded::default() },
        |text| parse(&text),
    )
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
    if let Some(mistake) = parse(text).mistakes.first() {
        bail!(t!("settings-have-mistake", mistake = mistake));
    }
    let mut document: DocumentMut = text.parse()?;
    let root = document.as_table_mut();
    entry(root, "version").or_insert(toml_edit::value(VERSION));
    let before = Table::try_from(before)?;
    for (section, values) in Table::try_from(after)? {
        for (key, value) in values
            .as_table()
            .into_iter()
            .flatten()
            .filter(|(key, value)| before[&section].get(key) != Some(value))
        {
            let table = entry(root, &section)
                .or_insert(toml_edit::table())
                .as_table_like_mut()
                .expect("a section that is no table is a mistake");
            let slot = entry(table, key).or_insert(toml_edit::value(0));
            let mut value: toml_edit::Value = value.to_string().parse()?;
            *value.decor_mut() = slot.as_value().map(|old| old.decor().clone()).unwrap_or_default();
            *slot = Item::Value(value);
        }
    }
    let line_end = if text.contains("\r\n") { "\r\n" } else { "\n" };
    let text = document.to_string().replace("\r\n", "\n").replace('\n', line_end);
    ensure!(text.len() <= MAX_FILE_BYTES, t!("settings-too-large", kb = MAX_FILE_BYTES / 1024));
    Ok(text)
}

fn read(storage: &dyn Storage, path: &Path) -> std::io::Result<String> {
    match storage.read_text(path, MAX_FILE_BYTES) {
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(NEW_FILE.to_owned()),
        other => other,
    }
}

/// The entry for a key, in whatever letter case the file has it.
fn entry<'a>(table: &'a mut dyn TableLike, name: &str) -> toml_edit::Entry<'a> {
    let written = table
        .iter()
        .map(|(key, _)| key)
        .find(|key| key.eq_ignore_ascii_case(name))
        .unwrap_or(name)
        .to_owned();
    table.entry(&written)
}

fn parse(text: &str) -> Loaded {
    let mut loaded = Loaded::default();
    let line_ends: Vec<usize> = text.match_indices('\n').map(|(offset, _)| offset).collect();
    let at_line = |span: Option<std::ops::Range<usize>>, message: String| {
        let start = span.map_or(0, |span| span.start);
        let line = line_ends.partition_point(|end| *end < start) + 1;
        t!("at-line", line = line, message = message)
    };
    let document = match Document::parse(text) {
        Ok(document) => document,
        Err(error) => {
            return Loaded {
                mistakes: vec![at_line(error.span(), error.message().trim().to_owned())],
                ..loaded
            };
        }
    };
    let defaults = Table::try_from(&loaded.settings).expect("settings are a table");
    let (mut accepted, mut sections) = (defaults.clone(), BTreeSet::new());
    for (written, item) in document.iter() {
        let (section, span) =
            (written.to_ascii_lowercase(), document.key(written).and_then(|key| key.span()));
        if section == "version" {
            if !item.as_integer().is_some_and(|version| (1..=VERSION).contains(&version)) {
                loaded.mistakes.push(at_line(span, t!("expected-version", version = VERSION)));
            }
            continue;
        }
        let Some(known) = defaults.get(&section).and_then(Value::as_table) else {
            loaded.unknown.push(at_line(
                span,
                unknown_name(&t!("what-section"), written, defaults.keys().map(String::as_str)),
            ));
            continue;
        };
        let Some(table) = item.as_table_like() else {
            loaded.mistakes.push(at_line(span, t!("expected-section", section = &section)));
            continue;
        };
        // Saving could change only one of two.
        if !sections.insert(section.clone()) {
            loaded.mistakes.push(at_line(span, t!("given-twice", name = &section)));
            continue;
        }
        let mut keys = BTreeSet::new();
        for (written, item) in table.iter() {
            let (key, span) = (written.to_ascii_lowercase(), table.key(written).and_then(|key| key.span()));
            let Some(default) = known.get(&key) else {
                loaded.unknown.push(at_line(
                    span,
                    unknown_name(&t!("engine-what-setting"), written, known.keys().map(String::as_str)),
                ));
                continue;
            };
            if !keys.insert(key.clone()) {
                loaded.mistakes.push(at_line(span, t!("given-twice", name = &key)));
                continue;
            }
            // Each value is tried alone, so that one mistake costs one setting.
            let mut trial = defaults.clone();
            trial[&section][&key] = lenient(item, default, FREE_TEXT.contains(&key.as_str()));
            let value = trial[&section][&key].clone();
            match trial.try_into::<Settings>() {
                Ok(_) => accepted[&section][&key] = value,
                Err(error) => loaded
                    .mistakes
                    .push(at_line(span, format!("{key}: {}", with_suggestion(error.message())))),
            }
        }
    }
    match accepted.try_into() {
        Ok(settings) => loaded.settings = settings,
        Err(error) => loaded.mistakes.push(error.message().to_owned()),
    }
    loaded
}

/// A value in lower case, unless it is free text, and as a list if it is one name where a list belongs.
fn lenient(item: &Item, default: &Value, keep_case: bool) -> Value {
    fn plain(value: &toml_edit::Value, keep_case: bool) -> Value {
        match value {
            toml_edit::Value::String(text) if keep_case => text.value().as_str().into(),
            toml_edit::Value::String(text) => text.value().trim().to_lowercase().into(),
            toml_edit::Value::Integer(number) => (*number.value()).into(),
            toml_edit::Value::Float(number) => (*number.value()).into(),
            toml_edit::Value::Boolean(flag) => (*flag.value()).into(),
            toml_edit::Value::Array(items) => {
                Value::Array(items.iter().map(|item| plain(item, keep_case)).collect())
            }
            _ => Table::new().into(),
        }
    }
    match item.as_value().map_or(Table::new().into(), |value| plain(value, keep_case)) {
        name @ Value::String(_) if default.is_array() => vec![name].into(),
        value => value,
    }
}
