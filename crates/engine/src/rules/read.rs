//! Reading a rule file: each file is laid over the rules that it extends.

use std::collections::BTreeMap;

use bullion_text::t;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_path_to_error::Segment;
use toml::de::{DeTable, DeValue};
use toml::{Table, Value as Toml};

use super::spec::{KickTable, OTHER_PIECES, Offset, ShapeSpec, SpawnLists, Spec};
use super::{FORMAT_VERSION, Rules, RulesError, Setting, Value, limits};
use crate::{Facing, unknown_name, with_suggestion};

const SECTIONS: [&str; 13] = [
    "version",
    "extends",
    "name",
    "title",
    "description",
    "spins",
    "scoring",
    "attack",
    "speed",
    "fuse",
    "shapes",
    "spawns",
    "kicks",
];

/// Parses `text` and hands it to `build`, giving any error the line of the key it names.
pub(super) fn with_lines<T>(
    text: &str,
    build: impl FnOnce(Table) -> Result<T, RulesError>,
) -> Result<T, RulesError> {
    if text.len() > Rules::MAX_FILE_BYTES {
        let message = t!("engine-file-too-large", limit = Rules::MAX_FILE_BYTES / 1024);
        return Err(RulesError::new(&[], message));
    }
    let text = text.trim_start_matches('\u{feff}');
    let line_at = |offset: usize| text.bytes().take(offset).filter(|byte| *byte == b'\n').count() + 1;
    let table = text.parse::<Table>().map_err(|error| {
        let mut fault = RulesError::new(&[], error.message().trim());
        fault.line = error.span().map(|span| line_at(span.start));
        fault
    })?;
    lower_case(table, &mut Vec::new()).and_then(build).map_err(|mut fault| {
        let root = DeTable::parse(text).ok().map(|root| DeValue::Table(root.into_inner()));
        fault.line = root.and_then(|root| offset_of(&root, &fault.path)).map(line_at);
        fault
    })
}

/// The offset of the deepest key of `path` that the file has.
fn offset_of(value: &DeValue<'_>, path: &[String]) -> Option<usize> {
    let (first, rest) = path.split_first()?;
    let (offset, inner) = match value {
        DeValue::Table(table) => {
            let (key, inner) = table.iter().find(|(key, _)| key.get_ref().eq_ignore_ascii_case(first))?;
            (key.span().start, inner)
        }
        DeValue::Array(array) => {
            array.get(first.parse::<usize>().ok()?).map(|inner| (inner.span().start, inner))?
        }
        _ => return None,
    };
    offset_of(inner.get_ref(), rest).or(Some(offset))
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
    if let Some(version) = version.filter(|version| *version > FORMAT_VERSION) {
        let message = t!("engine-rules-newer", version = version, known = FORMAT_VERSION);
        return Err(RulesError::new(&["version"], message));
    }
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
            _ => {
                let known = Setting::ALL.iter().map(Setting::name).chain(SECTIONS);
                let unknown =
                    |_| RulesError::new(&[&key], unknown_name(&t!("engine-what-setting"), &key, known));
                Setting::named(&key).map_err(unknown)?.write(spec, &scalar(&key, value)?)?;
            }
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
        other => Err(RulesError::new(&[key], t!("engine-expected-plain-value", found = other.type_str()))),
    }
}

fn overlay_shapes(spec: &mut Spec, shapes: BTreeMap<String, ShapeSpec>) -> Result<(), RulesError> {
    for (name, mut shape) in shapes {
        let [letter] = name.as_bytes() else { return Err(bad_letter(&["shapes", &name])) };
        if !letter.is_ascii_alphanumeric() {
            return Err(bad_letter(&["shapes", &name]));
        }
        shape.shape = shape.shape.split_whitespace().collect::<Vec<_>>().join("\n");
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
    serde_path_to_error::deserialize(value).map_err(|error| {
        let mut fault = RulesError::new(&[key], with_suggestion(error.inner().message()));
        fault.path.extend(error.path().iter().filter_map(|segment| match segment {
            Segment::Seq { index } => Some(index.to_string()),
            Segment::Map { key } => Some(key.clone()),
            _ => None,
        }));
        fault
    })
}
