//! A control for each setting of a rule set.

use bullion_engine::{Rules, Setting, SettingRange, Value};
use bullion_text::t;

use crate::names;
use crate::ui::{Number, Page};

/// The end of a number's slider, and its step. A typed number may go beyond the end.
fn slider_of(name: &str) -> (u32, u32) {
    match name {
        "hidden_rows" => (24, 1),
        "previews" => (16, 1),
        "lock_delay" => (3000, 10),
        "floor_kicks" => (20, 1),
        "gravity" => (30_000, 500),
        "min_soft_drop" => (60_000, 1000),
        "das" => (400, 1),
        "arr" => (200, 1),
        "soft_drop_factor" => (60, 1),
        "overhold_guard" => (300, 1),
        "drop_guard" => (500, 1),
        _ => (40, 1),
    }
}

fn with_unit(name: &str, number: i64) -> String {
    match name {
        "gravity" | "min_soft_drop" => t!("unit-gravity", number = number as f64 / 1000.0),
        "soft_drop_factor" => format!("{number}×"),
        "lock_delay" | "das" | "arr" | "overhold_guard" | "drop_guard" => t!("milliseconds", number = number),
        _ => number.to_string(),
    }
}

/// A rule file can name kicks and spawns of its own.
fn word(value: &str) -> String {
    let id = format!("value-{}", value.replace('+', "-plus"));
    bullion_text::find(&id, &[]).unwrap_or_else(|| names::capitalised(value))
}

/// Shows a setting, and returns its new value if the player changed it.
pub fn setting_row(page: &mut Page<'_>, rules: &Rules, setting: &Setting, value: &Value) -> Option<Value> {
    let (name, (end, step)) = (setting.name(), slider_of(setting.name()));
    let label = || t!(&format!("setting-{name}"));
    let changed = match (setting.range(rules), value) {
        (SettingRange::Number(min, most, none), _) => {
            // The word, if the setting has one, is one step past the slider's end.
            let (before, shown) = match value {
                Value::Number(number) => (*number as u32, with_unit(name, *number)),
                _ => (end + step, word(none.unwrap_or_default())),
            };
            let unit = if matches!(name, "gravity" | "min_soft_drop") { 1000 } else { 1 };
            let number = Number { slider: min..=end + none.map_or(0, |_| step), step, most, unit };
            let (slid, typed) = page.number(&label(), before, &shown, &number);
            let slid = slid
                .filter(|slid| *slid != before)
                .map(|slid| if slid > end { Value::None } else { Value::Number(slid.into()) });
            slid.or(typed.map(|typed| Value::Number(typed.into())))
        }
        (SettingRange::Flag, Value::Flag(before)) => {
            let mut after = *before;
            page.toggle(&label(), &mut after);
            (after != *before).then_some(Value::Flag(after))
        }
        (SettingRange::Choice(options), Value::Text(current)) => {
            let mut index = options.iter().position(|option| option == current).unwrap_or(0);
            page.cycle(&label(), &word(current), &mut index, options.len())
                .then(|| Value::Text(options[index].clone()))
        }
        _ => return None,
    };
    page.hint(&t!(&format!("setting-{name}.hint")));
    changed
}
