//! Printing a rule set as a rule file that needs no other, and hashing what is printed.

use std::collections::BTreeSet;
use std::fmt::{self, Write};
use std::sync::LazyLock;

use serde::Serialize;
use toml::Value as Toml;

use super::spec::{KickTable, OTHER_PIECES, Spec};
use super::{FORMAT_VERSION, Setting, Value};

/// Sections by their headers, each with some of its keys.
type Keys<'a> = &'a [(&'a str, &'a str)];

/// The keys that are written even at their defaults. Never add one: older releases would refuse every new file.
const VERSION_1_KEYS: Keys<'_> = &[
    (
        "",
        "width height hidden_rows pieces randomizer previews rotation spawn lock_delay lock_resets floor_kicks \
         squish avalanche gravity das arr soft_drop_factor edge_spawn overhold_guard drop_guard",
    ),
    ("[spins]", "rule pieces"),
    (
        "[scoring]",
        "per_row clear mini_spin full_spin empty_board empty_board_back_to_back back_to_back_percent run_step \
         combo combo_grace times_level soft_drop hard_drop",
    ),
    ("[attack]", "clear per_block_row full_spin_per_row back_to_back run empty_board"),
    ("[speed]", "start per_doubling scale max lines_per_level table"),
];

pub(super) fn to_toml(spec: Spec) -> String {
    let [name, title, description] =
        [&spec.name, &spec.title, &spec.description].map(|text| Toml::from(&**text));
    let body = body(spec, VERSION_1_KEYS);
    format!("version = {FORMAT_VERSION}\nname = {name}\ntitle = {title}\ndescription = {description}\n{body}")
}

/// Defaults are left out, so that a new setting changes no stored fingerprint.
pub(super) fn fingerprint(whole: &Spec) -> u32 {
    let mut spec = in_play(whole);
    // Lines are hashed without their sections, so a reordering of the default pieces would read as either
    // `pieces`. As spin letters it means every piece.
    let letters = |text: &str| text.chars().collect::<BTreeSet<_>>();
    if spec.pieces == Spec::default().pieces && letters(&spec.spins.pieces) == letters(&spec.pieces) {
        spec.spins.pieces.clear();
    }
    // They are hashed without their breaks too, which only a square drawing can spare.
    for drawn in spec.shapes.values_mut() {
        if drawn.shape.lines().any(|row| row.len() != drawn.shape.lines().count()) {
            drawn.shape = drawn.shape.replace('\n', "/") + "/";
        }
    }
    hash_without(&body(spec, &[]), |line| VERSION_1_KEYS.iter().any(|(header, _)| *header == line))
}

pub(super) fn first_fingerprint(whole: &Spec) -> u32 {
    let defaults = to_toml(Spec::default());
    hash_without(&to_toml(in_play(whole)), |line| defaults.lines().any(|default| default == line))
}

fn hash_without(text: &str, is_left_out: impl Fn(&str) -> bool) -> u32 {
    crc32fast::hash(text.lines().filter(|line| !is_left_out(line)).collect::<String>().as_bytes())
}

/// Only what bears on a solo game.
fn in_play(whole: &Spec) -> Spec {
    let Spec { name, title, description, handling, attack, .. } = Spec::default();
    let mut spec = Spec { name, title, description, handling, attack, ..whole.clone() };
    spec.shapes.retain(|letter, _| whole.pieces.contains(*letter));
    spec.spawns.retain(|name, _| *name == whole.spawn);
    spec.kicks.retain(|name, _| *name == whole.rotation);
    for tables in spec.kicks.values_mut() {
        tables.retain(|letter, _| *letter == OTHER_PIECES || whole.pieces.contains(*letter));
    }
    spec
}

/// All but the version and the names. A key that is not in `always` is written only when it is used.
fn body(spec: Spec, always: Keys<'_>) -> String {
    let mut text = String::new();
    write_body(&mut text, spec, always).expect("writing to a string cannot fail");
    text
}

/// The header and lines of each section whose keys have defaults.
fn sections(spec: &mut Spec) -> Vec<(&'static str, String)> {
    let line = |setting: &Setting| {
        let value = match setting.read(spec) {
            Value::None => Toml::from(setting.word_for_none().unwrap_or_default()),
            Value::Number(number) => number.into(),
            Value::Flag(flag) => flag.into(),
            Value::Text(text) => text.into(),
        };
        format!("{} = {value}\n", setting.name())
    };
    vec![
        ("", Setting::ALL.iter().map(line).collect()),
        ("[spins]", lines(&spec.spins)),
        ("[scoring]", lines(&spec.scoring)),
        ("[attack]", lines(&spec.attack)),
        ("[speed]", lines(&spec.speed)),
    ]
}

fn write_body(out: &mut String, mut spec: Spec, always: Keys<'_>) -> fmt::Result {
    static DEFAULTS: LazyLock<Vec<(&str, String)>> = LazyLock::new(|| sections(&mut Spec::default()));
    for ((header, lines), (_, defaults)) in sections(&mut spec).iter().zip(&*DEFAULTS) {
        let keys = always.iter().find(|section| section.0 == *header).map_or("", |section| section.1);
        let is_kept = |line: &&str| {
            keys.split(' ').any(|key| line.split(' ').next() == Some(key))
                || !defaults.lines().any(|default| default == *line)
        };
        let kept: Vec<&str> = lines.lines().filter(is_kept).collect();
        if !kept.is_empty() {
            writeln!(out, "\n{}", format!("{header}\n{}", kept.join("\n")).trim_start())?;
        }
    }
    for rule in &spec.fuse {
        write!(out, "\n[[fuse]]\n{}", lines(rule))?;
    }
    for (letter, shape) in &spec.shapes {
        let colour = Toml::try_from(shape.colour).map_err(|_| fmt::Error)?;
        writeln!(out, "\n[shapes.{letter}]\ncolour = {colour}\nshape = \"\"\"\n{}\n\"\"\"", shape.shape)?;
    }
    for (name, lists) in &spec.spawns {
        write!(out, "\n[spawns.{}]\n{}", key(name), lines(lists))?;
    }
    for (system, tables) in &spec.kicks {
        let mut groups: Vec<(String, &KickTable)> = Vec::new();
        for (letter, table) in tables {
            match groups.iter_mut().find(|group| group.1 == table) {
                Some(group) => group.0.push(*letter),
                None => groups.push((letter.to_string(), table)),
            }
        }
        if groups.is_empty() {
            writeln!(out, "\n[kicks.{}]", key(system))?;
        }
        for (letters, table) in groups {
            writeln!(out, "\n[kicks.{}.{}]", key(system), key(&letters))?;
            for ((from, to), offsets) in table {
                writeln!(out, "\"{}>{}\" = {offsets:?}", from.name(), to.name())?;
            }
        }
    }
    Ok(())
}

fn lines(section: &impl Serialize) -> String {
    toml::to_string(section).expect("a section is a table")
}

fn key(name: &str) -> String {
    if name.contains(['+', '*']) { format!("\"{name}\"") } else { name.to_owned() }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_later_key_or_section_is_written_only_when_it_is_used() {
        let earlier = |spec| body(spec, &[("", "width"), ("[spins]", "rule")]);
        let mut spec = Spec::default();
        assert_eq!(earlier(spec.clone()), "\nwidth = 10\n\n[spins]\nrule = \"immobile\"\n");
        spec.squish = true;
        spec.spins.pieces = "T".into();
        spec.speed.max = 7;
        assert_eq!(
            earlier(spec),
            "\nwidth = 10\nsquish = true\n\n[spins]\nrule = \"immobile\"\npieces = \"T\"\n\n[speed]\nmax = 7\n"
        );
    }
}
