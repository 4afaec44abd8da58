//! The bounds on a rule set's tables, which keep every sum in range and every search short.

use bullion_text::t;
use serde::Serialize;

use super::RulesError;
use super::setting::MAX_GRAVITY;
use super::spec::{Offset, Spec};

pub(super) const MAX_DEALT: usize = 128;
const MAX_TABLE: usize = 64;
const MAX_NAMED_TABLES: usize = 32;
pub(super) const MAX_OFFSET: i32 = 40;
pub(super) const MAX_SIDE: u32 = 40;
pub(super) const MAX_POINTS: u32 = 1_000_000;
const MAX_ATTACK: u32 = 100;
pub(super) const MAX_NAME: usize = 32;
const MAX_DESCRIPTION: usize = 200;

pub(super) fn check_number(
    path: &[&str],
    number: impl Into<i64>,
    min: u32,
    max: u32,
) -> Result<(), RulesError> {
    let number = number.into();
    if (min.into()..=max.into()).contains(&number) {
        return Ok(());
    }
    Err(RulesError::new(path, t!("engine-expected-number", min = min, max = max, found = number.to_string())))
}

pub(super) fn check_length(path: &[&str], length: usize, min: usize, max: usize) -> Result<(), RulesError> {
    if (min..=max).contains(&length) {
        return Ok(());
    }
    Err(RulesError::new(path, t!("engine-expected-entries", min = min, max = max, found = length)))
}

pub(super) fn check_offsets(path: &[&str], offsets: &[Offset]) -> Result<(), RulesError> {
    check_length(path, offsets.len(), 1, MAX_TABLE)?;
    match offsets.iter().flatten().find(|step| !(-MAX_OFFSET..=MAX_OFFSET).contains(*step)) {
        Some(step) => Err(RulesError::new(path, t!("engine-far-offset", max = MAX_OFFSET, found = *step))),
        None => Ok(()),
    }
}

/// The least and the most of a figure, or of each entry of a list, in `scoring`, `attack` or `speed`.
pub(super) fn range(section: &str, key: &str) -> (u32, u32) {
    match (section, key) {
        ("scoring", "back_to_back_percent") => (100, 10_000),
        ("scoring", "combo_grace") => (1, 100),
        ("attack", _) => (0, MAX_ATTACK),
        ("speed", "start" | "max" | "table") => (0, MAX_GRAVITY),
        ("speed", "scale") => (1, MAX_POINTS),
        ("speed", "lines_per_level") => (1, 10_000),
        _ => (0, MAX_POINTS),
    }
}

fn check_section(name: &str, section: &impl Serialize) -> Result<(), RulesError> {
    for (key, value) in &toml::Table::try_from(section).expect("a section is a table") {
        let (path, (min, max)) = ([name, key], range(name, key));
        let figures = value.as_array().map_or(std::slice::from_ref(value), Vec::as_slice);
        check_length(&path, figures.len(), 0, MAX_TABLE)?;
        figures
            .iter()
            .filter_map(toml::Value::as_integer)
            .try_for_each(|figure| check_number(&path, figure, min, max))?;
    }
    Ok(())
}

/// Names go into file names and results, so they are kept plain.
pub(super) fn is_name(name: &str) -> bool {
    let plain = name.chars().all(|c| c.is_ascii_lowercase() || c.is_ascii_digit() || "-_+".contains(c));
    plain && name.len() <= MAX_NAME && name.starts_with(|c: char| c.is_ascii_alphanumeric())
}

fn check_name(path: &[&str], name: &str) -> Result<(), RulesError> {
    if is_name(name) { Ok(()) } else { Err(RulesError::new(path, t!("engine-bad-name", max = MAX_NAME))) }
}

fn check_text(key: &str, text: &str, max: usize) -> Result<(), RulesError> {
    if text.chars().count() <= max && !text.chars().any(char::is_control) {
        return Ok(());
    }
    let line = text.split(char::is_control).filter(|part| !part.is_empty()).collect::<Vec<_>>().join(" ");
    Err(RulesError::new(&[key], t!("engine-bad-text", max = max))
        .offering(Some(line.chars().take(max).collect::<String>())))
}

/// Checks all that `Setting::write` and the reading of shapes and kicks have not.
pub(super) fn check(spec: &Spec) -> Result<(), RulesError> {
    check_name(&["name"], &spec.name)?;
    check_text("title", &spec.title, MAX_NAME)?;
    check_text("description", &spec.description, MAX_DESCRIPTION)?;

    check_section("scoring", &spec.scoring)?;
    check_section("attack", &spec.attack)?;
    check_section("speed", &spec.speed)?;

    check_length(&["fuse"], spec.fuse.len(), 0, MAX_TABLE)?;
    for (index, rule) in spec.fuse.iter().enumerate() {
        let index = index.to_string();
        check_name(&["fuse", &index, "name"], &rule.name)?;
        check_number(&["fuse", &index, "width"], rule.width, 1, MAX_SIDE)?;
        check_number(&["fuse", &index, "height"], rule.height, 1, MAX_SIDE)?;
        check_number(&["fuse", &index, "value"], rule.value, 0, MAX_POINTS)?;
    }

    check_length(&["kicks"], spec.kicks.len(), 0, MAX_NAMED_TABLES)?;
    spec.kicks.keys().try_for_each(|name| check_name(&["kicks", name], name))?;
    check_length(&["spawns"], spec.spawns.len(), 0, MAX_NAMED_TABLES)?;
    for (name, lists) in &spec.spawns {
        check_name(&["spawns", name], name)?;
        for (side, list) in [("left", &lists.left), ("center", &lists.center), ("right", &lists.right)] {
            check_offsets(&["spawns", name, side], list)?;
        }
    }
    Ok(())
}
