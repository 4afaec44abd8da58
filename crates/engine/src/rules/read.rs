//! Reading a rule file: each file is laid over the rules that it extends.

use std::collections::BTreeMap;

use bullion_text::t;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use toml::{Table, Value as Toml};

use super::spec::{KickTable, OTHER_PIECES, Offset, ShapeSpec, SpawnLists, Spec};
use super::{FORMAT_VERSION, Rules, RulesError, Setting, Value, drawing, limits};
use crate::Facing;
use crate::written::{Document, Key};

/// The keys and values of exact TOML. What is wrong with other text is for `as_written` to say.
pub(super) fn exact(text: &str) -> Result<Table, RulesError> {
    check_size(text)?;
    let table = text.trim_start_matches('\u{feff}').parse();
    lower_case(table.map_err(|_| RulesError::new(&[], t!("engine-not-exact")))?, &mut Vec::new())
}

/// Hands `build` the keys and values that a person meant, and shows any mistake in its line.
pub(crate) fn as_written<T>(
    text: &str,
    keys: &[Key],
    newest_version: u32,
    build: impl FnOnce(Table) -> Result<T, RulesError>,
) -> Result<T, RulesError> {
    check_size(text)?;
    let file = Document::parse(text);
    check_version(file.version().unwrap_or(0), newest_version).map_err(|error| error.shown_in(&file))?;
    let reading = file.read(keys);
    match reading.first_fault() {
        Some(mistake) => Err(RulesError::new(&[], file.describe(mistake))),
        None => build(reading.values).map_err(|error| error.shown_in(&file)),
    }
}

fn check_size(text: &str) -> Result<(), RulesError> {
    if text.len() <= Rules::MAX_FILE_BYTES {
        return Ok(());
    }
    Err(RulesError::new(&[], t!("engine-file-too-large", limit = Rules::MAX_FILE_BYTES / 1024)))
}

fn check_version(version: i64, newest: u32) -> Result<(), RulesError> {
    if version <= newest.into() {
        return Ok(());
    }
    Err(RulesError::new(&["version"], t!("engine-rules-newer", version = version, known = newest)))
}

/// Refuses a drawing that, read exactly, is not what it looks like.
pub(super) fn check_drawings(file: &Table) -> Result<(), RulesError> {
    for (name, shape) in file.get("shapes").and_then(Toml::as_table).into_iter().flatten() {
        let drawn = shape.get("shape").and_then(Toml::as_str);
        if drawn.is_some_and(|drawn| drawing::read(drawn) != Ok(drawing::exact(drawn))) {
            return Err(RulesError::new(&["shapes", name, "shape"], t!("engine-drawing-spaces")));
        }
    }
    Ok(())
}

/// Letter case matters only in the text that is shown to players.
fn lower_case(table: Table, path: &mut Vec<String>) -> Result<Table, RulesError> {
    fn lower_value(value: Toml, path: &mut Vec<String>) -> Result<Toml, RulesError> {
        Ok(match value {
            Toml::String(text) if *path != ["title"] && *path != ["description"] => {
                text.to_ascii_lowercase().into()
            }
            Toml::Array(items) => {
                Toml::Array(items.into_iter().map(|item| lower_value(item, path)).collect::<Result<_, _>>()?)
            }
            Toml::Table(table) => Toml::Table(lower_case(table, path)?),
            other => other,
        })
    }
    let mut lowered = Table::new();
    for (key, value) in table {
        path.push(key.to_ascii_lowercase());
        if lowered.insert(key.to_ascii_lowercase(), lower_value(value, path)?).is_some() {
            let path: Vec<&str> = path.iter().map(String::as_str).collect();
            return Err(RulesError::new(&path, t!("engine-key-twice")));
        }
        path.pop();
    }
    Ok(lowered)
}

/// Takes out `version` and `extends`, and returns the second.
pub(super) fn take_header(file: &mut Table) -> Result<Option<String>, RulesError> {
    let version = file.remove("version").map(|version| typed::<u32>("version", version)).transpose()?;
    check_version(version.unwrap_or(0).into(), FORMAT_VERSION)?;
    file.remove("extends").map(|name| typed("extends", name)).transpose()
}

pub(super) fn overlay(spec: &mut Spec, file: Table) -> Result<(), RulesError> {
    for (key, value) in file {
        match key.as_str() {
            "name" => spec.name = typed(&key, value)?,
            "title" => spec.title = typed(&key, value)?,
            "description" => spec.description = typed(&key, value)?,
            "spins" => spec.spins = merged(&key, &spec.spins, value)?,
            "scoring" => spec.scoring = merged(&key, &spec.scoring, value)?,
            "attack" => spec.attack = merged(&key, &spec.attack, value)?,
            "speed" => spec.speed = merged(&key, &spec.speed, value)?,
            "fuse" => spec.fuse = typed(&key, value)?,
            "spawns" => spec.spawns.extend(typed::<BTreeMap<String, SpawnLists>>(&key, value)?),
            "shapes" => overlay_shapes(spec, typed(&key, value)?)?,
            "kicks" => overlay_kicks(spec, typed(&key, value)?)?,
            _ => Setting::named(&key)?.write(spec, &scalar(&key, value)?)?,
        }
    }
    spec.spins.pieces.make_ascii_uppercase();
    Ok(())
}

fn scalar(key: &str, value: Toml) -> Result<Value, RulesError> {
    match value {
        Toml::Integer(number) => Ok(Value::Number(number)),
        Toml::Boolean(flag) => Ok(Value::Flag(flag)),
        Toml::String(text) => Ok(Value::Text(text)),
        _ => Err(not_exact(key)),
    }
}

fn overlay_shapes(spec: &mut Spec, shapes: BTreeMap<String, ShapeSpec>) -> Result<(), RulesError> {
    for (name, mut shape) in shapes {
        let [letter] = name.as_bytes() else { return Err(bad_letter(&["shapes", &name])) };
        if !letter.is_ascii_alphanumeric() {
            return Err(bad_letter(&["shapes", &name]));
        }
        shape.shape = drawing::exact(&shape.shape);
        spec.shapes.insert(letter.to_ascii_uppercase().into(), shape);
    }
    Ok(())
}

fn bad_letter(path: &[&str]) -> RulesError {
    RulesError::new(path, t!("engine-bad-piece-name"))
}

#[derive(Deserialize)]
struct KickFile(BTreeMap<String, BTreeMap<String, BTreeMap<String, Vec<Offset>>>>);

fn overlay_kicks(spec: &mut Spec, file: KickFile) -> Result<(), RulesError> {
    for (system, groups) in file.0 {
        let mut tables = BTreeMap::new();
        for (letters, turns) in groups {
            let mut table = KickTable::new();
            for (turn, offsets) in turns {
                let path = ["kicks", &system, &letters, &turn];
                limits::check_offsets(&path, &offsets)?;
                table.insert(
                    parse_turn(&turn).ok_or_else(|| RulesError::new(&path, t!("engine-bad-turn")))?,
                    offsets,
                );
            }
            for letter in letters.to_ascii_uppercase().chars() {
                let path = ["kicks", &system, &letters];
                if !letter.is_ascii_alphanumeric() && letter != OTHER_PIECES {
                    return Err(bad_letter(&path));
                }
                if tables.insert(letter, table.clone()).is_some() {
                    return Err(RulesError::new(
                        &path,
                        t!("engine-two-kick-tables", letter = letter.to_string()),
                    ));
                }
            }
        }
        spec.kicks.entry(system).or_default().extend(tables);
    }
    Ok(())
}

fn parse_turn(turn: &str) -> Option<(Facing, Facing)> {
    let (from, to) = turn.split_once('>')?;
    Some((Facing::from_name(from.trim())?, Facing::from_name(to.trim())?)).filter(|(from, to)| from != to)
}

/// `base` with the keys that the file gives replaced.
fn merged<T: Serialize + DeserializeOwned>(key: &str, base: &T, changes: Toml) -> Result<T, RulesError> {
    let mut table = Table::try_from(base).expect("a section is a table");
    table.extend(typed::<Table>(key, changes)?);
    typed(key, Toml::Table(table))
}

fn typed<T: DeserializeOwned>(key: &str, value: Toml) -> Result<T, RulesError> {
    value.try_into().map_err(|_| not_exact(key))
}

fn not_exact(key: &str) -> RulesError {
    RulesError::new(&[key], t!("engine-not-exact"))
}
