//! The bounds on a rule set's tables, which keep every sum in range and every search short.

use bullion_text::t;

use super::RulesError;
use super::setting::MAX_GRAVITY;
use super::spec::{Offset, Spec};

pub(super) const MAX_DEALT: usize = 128;
const MAX_TABLE: usize = 64;
const MAX_NAMED_TABLES: usize = 32;
const MAX_OFFSET: i32 = 40;
const MAX_POINTS: u32 = 1_000_000;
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

fn check_table(path: &[&str], table: &[u32], max: u32) -> Result<(), RulesError> {
    check_length(path, table.len(), 0, MAX_TABLE)?;
    table.iter().try_for_each(|number| check_number(path, *number, 0, max))
}

/// Names go into file names and results, so they are kept plain.
fn check_name(path: &[&str], name: &str) -> Result<(), RulesError> {
    let plain = name.chars().all(|c| c.is_ascii_lowercase() || c.is_ascii_digit() || "-_+".contains(c));
    if plain && name.len() <= MAX_NAME && name.starts_with(|c: char| c.is_ascii_alphanumeric()) {
        return Ok(());
    }
    Err(RulesError::new(path, t!("engine-bad-name", max = MAX_NAME)))
}

fn check_text(key: &str, text: &str, max: usize) -> Result<(), RulesError> {
    if text.chars().count() <= max && !text.chars().any(char::is_control) {
        return Ok(());
    }
    Err(RulesError::new(&[key], t!("engine-bad-text", max = max)))
}

/// Checks all that `Setting::write` and the reading of shapes and kicks have not.
pub(super) fn check(spec: &Spec) -> Result<(), RulesError> {
    check_name(&["name"], &spec.name)?;
    check_text("title", &spec.title, MAX_NAME)?;
    check_text("description", &spec.description, MAX_DESCRIPTION)?;

    let scoring = &spec.scoring;
    for (key, table) in [
        ("clear", &scoring.clear),
        ("mini_spin", &scoring.mini_spin),
        ("full_spin", &scoring.full_spin),
        ("empty_board", &scoring.empty_board),
        ("empty_board_back_to_back", &scoring.empty_board_back_to_back),
        ("combo", &scoring.combo),
    ] {
        check_table(&["scoring", key], table, MAX_POINTS)?;
    }
    let (attack, speed) = (&spec.attack, &spec.speed);
    check_table(&["attack", "clear"], &attack.clear, MAX_ATTACK)?;
    check_table(&["attack", "run"], &attack.run, MAX_ATTACK)?;
    check_table(&["speed", "table"], &speed.table, MAX_GRAVITY)?;
    for (path, number, min, max) in [
        (["scoring", "per_row"], scoring.per_row, 0, MAX_POINTS),
        (["scoring", "back_to_back_percent"], scoring.back_to_back_percent, 100, 10_000),
        (["scoring", "run_step"], scoring.run_step, 0, MAX_POINTS),
        (["scoring", "combo_grace"], scoring.combo_grace, 1, 100),
        (["scoring", "soft_drop"], scoring.soft_drop, 0, MAX_POINTS),
        (["scoring", "hard_drop"], scoring.hard_drop, 0, MAX_POINTS),
        (["attack", "per_block_row"], attack.per_block_row, 0, MAX_ATTACK),
        (["attack", "full_spin_per_row"], attack.full_spin_per_row, 0, MAX_ATTACK),
        (["attack", "back_to_back"], attack.back_to_back, 0, MAX_ATTACK),
        (["attack", "empty_board"], attack.empty_board, 0, MAX_ATTACK),
        (["speed", "start"], speed.start, 0, MAX_GRAVITY),
        (["speed", "per_doubling"], speed.per_doubling, 0, 1_000_000),
        (["speed", "scale"], speed.scale, 1, MAX_POINTS),
        (["speed", "max"], speed.max, 0, MAX_GRAVITY),
        (["speed", "lines_per_level"], speed.lines_per_level, 1, 10_000),
    ] {
        check_number(&path, number, min, max)?;
    }

    check_length(&["fuse"], spec.fuse.len(), 0, MAX_TABLE)?;
    for (index, rule) in spec.fuse.iter().enumerate() {
        let index = index.to_string();
        check_name(&["fuse", &index, "name"], &rule.name)?;
        check_number(&["fuse", &index, "width"], rule.width, 1, 40)?;
        check_number(&["fuse", &index, "height"], rule.height, 1, 40)?;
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
