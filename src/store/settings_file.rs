//! Reading and writing `settings.toml` without losing anything that the player put there.

use std::collections::BTreeSet;
use std::fs::{self, File};
use std::io::ErrorKind;
use std::path::Path;

use anyhow::{Context, Result, bail, ensure};
use bullion_engine::{unknown_name, with_suggestion};
use toml::{Table, Value};
use toml_edit::{Document, DocumentMut, Item, TableLike};

use super::settings::{NEW_FILE, Settings};
use super::write_atomically;
use crate::text;

const VERSION: i64 = 1;
const FREE_TEXT: [&str; 3] = ["guests", "name", "relay"];
const MAX_FILE_BYTES: usize = 256 * 1024;
const GIVEN_TWICE: &str = "given twice, in different letter case; remove one";

#[derive(Default)]
pub struct Loaded {
    /// Every value that could be read, and defaults for the rest.
    pub settings: Settings,
    /// While there are any, the file is not written.
    pub mistakes: Vec<String>,
    /// Keys that mean nothing here. They are kept.
    pub unknown: Vec<String>,
}

pub fn load(path: &Path) -> Loaded {
    read(path).map_or_else(
        |error| Loaded { mistakes: vec![error.to_string()], ..Loaded::default() },
        |text| parse(&text),
    )
}

/// Writes the values that differ between `before` and `after`, over the file as it is now. So it keeps
/// what has been changed meanwhile by hand or by another copy of the game.
pub fn save(path: &Path, before: &Settings, after: &Settings) -> Result<()> {
    let not_saved = || format!("settings were not saved to {}", path.display());
    let _lock = lock(path).with_context(not_saved)?;
    let text = read(path).with_context(not_saved)?;
    if let Some(mistake) = parse(&text).mistakes.first() {
        bail!("{}, which has a mistake: {mistake}", not_saved());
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
                .with_context(not_saved)?;
            let slot = entry(table, key).or_insert(toml_edit::value(0));
            let mut value: toml_edit::Value = value.to_string().parse()?;
            *value.decor_mut() = slot.as_value().map(|old| old.decor().clone()).unwrap_or_default();
            *slot = Item::Value(value);
        }
    }
    let line_end = if text.contains("\r\n") { "\r\n" } else { "\n" };
    let text = document.to_string().replace("\r\n", "\n").replace('\n', line_end);
    ensure!(
        text.len() <= MAX_FILE_BYTES,
        "{}, which would be over {} kB",
        not_saved(),
        MAX_FILE_BYTES / 1024
    );
    write_atomically(path, text.as_bytes())
}

fn read(path: &Path) -> std::io::Result<String> {
    match text::read_text(path, MAX_FILE_BYTES) {
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(NEW_FILE.to_owned()),
        other => other,
    }
}

fn lock(path: &Path) -> std::io::Result<File> {
    path.parent().map(fs::create_dir_all).transpose()?;
    let lock = File::create(path.with_file_name(".settings.lock"))?;
    lock.lock()?;
    Ok(lock)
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
        format!("line {line}: {message}")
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
                loaded.mistakes.push(at_line(
                    span,
                    format!(
                        "expected `version = {VERSION}`, with no quotes; update Bullion if the file is newer"
                    ),
                ));
            }
            continue;
        }
        let Some(known) = defaults.get(&section).and_then(Value::as_table) else {
            loaded
                .unknown
                .push(at_line(span, unknown_name("section", written, defaults.keys().map(String::as_str))));
            continue;
        };
        let Some(table) = item.as_table_like() else {
            loaded
                .mistakes
                .push(at_line(span, format!("{section} should be a section, written [{section}]")));
            continue;
        };
        // Saving could change only one of two.
        if !sections.insert(section.clone()) {
            loaded.mistakes.push(at_line(span, format!("{section}: {GIVEN_TWICE}")));
            continue;
        }
        let mut keys = BTreeSet::new();
        for (written, item) in table.iter() {
            let (key, span) = (written.to_ascii_lowercase(), table.key(written).and_then(|key| key.span()));
            let Some(default) = known.get(&key) else {
                loaded
                    .unknown
                    .push(at_line(span, unknown_name("setting", written, known.keys().map(String::as_str))));
                continue;
            };
            if !keys.insert(key.clone()) {
                loaded.mistakes.push(at_line(span, format!("{key}: {GIVEN_TWICE}")));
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::input::{Bindings, Control, Key, Preset};
    use crate::store::settings::{QualityChoice, Within};
    use winit::keyboard::KeyCode;

    fn louder(mut settings: Settings) -> Settings {
        settings.sound.music = Within(99);
        settings
    }

    /// The file after the music has been turned up in a game that started from it.
    fn after_saving(text: &str) -> (Result<()>, String) {
        let home = tempfile::tempdir().unwrap();
        let path = home.path().join("settings.toml");
        fs::write(&path, text).unwrap();
        let before = load(&path).settings;
        (save(&path, &before, &louder(before.clone())), fs::read_to_string(&path).unwrap())
    }

    #[test]
    fn a_new_file_gives_the_default_bindings_and_no_complaint() {
        let Loaded { settings, mistakes, unknown } = parse(NEW_FILE);
        assert!(mistakes.is_empty() && unknown.is_empty(), "{mistakes:?} {unknown:?}");
        assert_eq!((settings.keys, settings.buttons), (Bindings::default(), Bindings::default()));
    }

    #[test]
    fn a_version_1_file_still_reads_whole() {
        let Loaded { settings, mistakes, unknown } =
            parse(include_str!("../../tests/samples/settings-v1.toml"));
        assert!(mistakes.is_empty() && unknown.is_empty(), "{mistakes:?} {unknown:?}");
        assert_eq!(
            (settings.keys, settings.video.quality),
            (Bindings::preset(Preset::Modern), QualityChoice::Medium)
        );
        assert_eq!(settings.versus.guests, ["Bots/Strong --quick"]);
        let handling = settings.handling.applied_to(&bullion_engine::Rules::all_built_in()[0]).handling();
        assert_eq!((handling.das, handling.arr, handling.soft_drop_factor), (110, 0, None));
    }

    #[test]
    fn saving_keeps_comments_unknown_keys_letter_case_and_line_ends() {
        let text = "# mine\r\nversion = 1\r\nfuture = 3\r\n[Sound]\r\n# quiet\r\nMusic = 5 # shh\r\nreverb = true\r\n";
        assert_eq!(after_saving(text).1, text.replace("= 5", "= 99"));
    }

    #[test]
    fn a_missing_section_and_version_are_added() {
        assert_eq!(after_saving("").1.split_whitespace().collect::<String>(), "version=1[sound]music=99");
    }

    #[test]
    fn a_mistake_names_its_line_and_costs_only_its_own_setting() {
        let loaded = parse(
            "[sound]\nmusic = 300\neffects = 9\n[keys]\nhold = 'c'\nflip = ['Spcae']\n[handling]\ndas = -1\n[video]\nvsinc = true",
        );
        assert_eq!(
            loaded.mistakes,
            [
                "line 2: music: expected a whole number from 0 to 100, found 300",
                "line 6: flip: unknown key `spcae`; did you mean `Space`?",
                "line 8: das: expected a whole number from 0 to 3600000, found -1",
            ]
        );
        assert_eq!(loaded.unknown, ["line 10: unknown setting `vsinc`; did you mean `vsync`?"]);
        assert_eq!((loaded.settings.sound.music.0, loaded.settings.sound.effects.0), (70, 9));
        assert_eq!(loaded.settings.keys.of(Control::Hold), [Key(KeyCode::KeyC)]);
    }

    #[test]
    fn a_mistyped_cut_or_newer_file_is_never_overwritten() {
        for text in ["[sound]\nmusic = 'loud'\n", "[keys]\nleft = [\"Le", "version = 2\n", "sound = 3\n"] {
            let (outcome, after) = after_saving(text);
            assert!(outcome.unwrap_err().to_string().contains("line "));
            assert_eq!(after, text);
        }
    }

    #[test]
    fn a_setting_or_section_given_twice_is_a_mistake_and_the_first_counts() {
        for (text, mistake) in [
            ("[sound]\nmusic = 1\nMusic = 2", "line 3: music"),
            ("[sound]\nmusic = 1\n[SOUND]\nmusic = 2", "line 3: sound"),
        ] {
            let Loaded { settings, mistakes, .. } = parse(text);
            assert_eq!((settings.sound.music.0, mistakes), (1, vec![format!("{mistake}: {GIVEN_TWICE}")]));
            assert_eq!(after_saving(text).1, text);
        }
    }

    #[test]
    fn a_file_is_not_made_too_long_to_read() {
        let text = "#".repeat(MAX_FILE_BYTES);
        let (outcome, after) = after_saving(&text);
        assert!(outcome.unwrap_err().to_string().ends_with("over 256 kB") && after == text);
    }

    #[test]
    fn a_read_only_file_is_kept_and_named() {
        let home = tempfile::tempdir().unwrap();
        let path = home.path().join("settings.toml");
        fs::write(&path, "").unwrap();
        let mut permissions = fs::metadata(&path).unwrap().permissions();
        permissions.set_readonly(true);
        fs::set_permissions(&path, permissions).unwrap();
        let error = save(&path, &Settings::default(), &louder(Settings::default())).unwrap_err();
        assert!(format!("{error:#}").contains("read-only") && fs::read(&path).unwrap().is_empty());
    }

    #[test]
    fn two_copies_keep_each_others_changes() {
        let home = tempfile::tempdir().unwrap();
        let (path, start) = (home.path().join("settings.toml"), Settings::default());
        let mut other = start.clone();
        other.video.vsync = false;
        std::thread::scope(|scope| {
            scope.spawn(|| save(&path, &start, &louder(start.clone())).unwrap());
            scope.spawn(|| save(&path, &start, &other).unwrap());
        });
        assert_eq!(load(&path).settings, louder(other));
    }

    #[test]
    fn no_cut_of_a_file_causes_a_panic_or_a_message_without_a_line() {
        for length in (0..NEW_FILE.len()).step_by(97) {
            assert!(parse(&NEW_FILE[..length]).mistakes.iter().all(|mistake| mistake.starts_with("line ")));
        }
    }
}
