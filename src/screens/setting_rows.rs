//! A control for each setting of a rule set.

use bullion_engine::{Rules, Setting, SettingRange, Value};

use crate::play::names;
use crate::ui::Page;

/// A setting's label and explanation, and for a number the slider's end, its step and its unit.
/// A file may go beyond the slider's end.
type Look = (&'static str, &'static str, u32, u32, &'static str);

fn look(name: &'static str) -> Look {
    match name {
        "width" => ("Width", "Columns in the field.", 40, 1, ""),
        "height" => ("Height", "Visible rows in the field.", 40, 1, ""),
        "hidden_rows" => ("Hidden rows", "Rows above the field, where pieces appear.", 24, 1, ""),
        "randomizer" => (
            "Dealing",
            "Uniform draws each piece afresh. Bag deals every piece once, then shuffles.",
            0,
            0,
            "",
        ),
        "previews" => ("Previews", "How many coming pieces are shown.", 16, 1, ""),
        "rotation" => ("Kicks", "Where a piece may be nudged to when a turn is blocked.", 0, 0, ""),
        "spawn" => ("Spawn", "Turbo looks for room nearby. Fixed tries one place.", 0, 0, ""),
        "lock_delay" => ("Lock delay", "How long a piece may rest before it locks.", 3000, 10, " ms"),
        "lock_resets" => ("Lock resets", "How often a move can restart the lock delay.", 40, 1, ""),
        "floor_kicks" => ("Floor kicks", "How often a turn can lift a piece.", 20, 1, ""),
        "squish" => ("Squish", "Soft drop squeezes a resting piece through a gap.", 0, 0, ""),
        "avalanche" => ("Avalanche", "A spin that fills a row shakes all below it loose.", 0, 0, ""),
        "gravity" => (
            "Gravity",
            "A fixed speed in rows a second, or the curve that rises as you play.",
            30_000,
            500,
            "",
        ),
        "das" => ("Auto-shift delay (DAS)", "The wait before a held direction repeats.", 400, 1, " ms"),
        "arr" => (
            "Auto-shift repeat (ARR)",
            "The time between repeats. At 0 the piece slides to the wall.",
            200,
            1,
            " ms",
        ),
        "soft_drop_factor" => ("Soft drop speed", "What soft drop multiplies gravity by.", 60, 1, "×"),
        "edge_spawn" => {
            ("Edge spawn", "When a held direction makes the next piece appear at that edge.", 0, 0, "")
        }
        "overhold_guard" => (
            "Overhold guard",
            "How long a new piece ignores a direction or soft drop held over. 0 is off.",
            300,
            1,
            " ms",
        ),
        "drop_guard" => (
            "Double-drop guard",
            "How long hard drop is ignored after a piece locks by itself. 0 is off.",
            500,
            1,
            " ms",
        ),
        _ => (name, "", 100, 1, ""),
    }
}

/// Shows a setting, and returns its new value if the player changed it.
pub fn setting_row(page: &mut Page<'_>, rules: &Rules, setting: &Setting, value: &Value) -> Option<Value> {
    let (label, hint, end, step, unit) = look(setting.name());
    let changed = match (setting.range(rules), value) {
        (SettingRange::Number(min, _, word), _) => {
            // The word, if the setting has one, is one step past the slider's end.
            let (before, shown) = match value {
                Value::Number(number) if setting.name() == "gravity" => {
                    (*number as u32, format!("{} G", *number as f32 / 1000.0))
                }
                Value::Number(number) => (*number as u32, format!("{number}{unit}")),
                _ => (end + step, names::capitalised(word.unwrap_or_default())),
            };
            let mut after = before;
            page.slider(label, &mut after, min..=end + word.map_or(0, |_| step), step, &shown);
            (after != before).then(|| if after > end { Value::None } else { Value::Number(after.into()) })
        }
        (SettingRange::Flag, Value::Flag(before)) => {
            let mut after = *before;
            page.toggle(label, &mut after);
            (after != *before).then_some(Value::Flag(after))
        }
        (SettingRange::Choice(options), Value::Text(current)) => {
            let mut index = options.iter().position(|option| option == current).unwrap_or(0);
            let shown =
                if current.starts_with("srs") { current.to_uppercase() } else { names::capitalised(current) };
            page.cycle(label, &shown, &mut index, options.len()).then(|| Value::Text(options[index].clone()))
        }
        _ => return None,
    };
    page.hint(hint);
    changed
}
