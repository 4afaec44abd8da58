//! Printing a rule set as a rule file that needs no other.

use std::fmt::{self, Write};

use serde::Serialize;
use toml::Value as Toml;

use super::spec::{KickTable, Spec};
use super::{FORMAT_VERSION, Setting, Value};

pub(super) fn to_toml(spec: Spec) -> String {
    let mut text = String::new();
    write_file(&mut text, spec).expect("writing to a string cannot fail");
    text
}

fn write_file(out: &mut String, mut spec: Spec) -> fmt::Result {
    writeln!(out, "version = {FORMAT_VERSION}")?;
    for (key, text) in [("name", &spec.name), ("title", &spec.title), ("description", &spec.description)] {
        writeln!(out, "{key} = {}", Toml::from(text.as_str()))?;
    }
    writeln!(out)?;
    for setting in Setting::ALL {
        let value = match setting.read(&mut spec) {
            Value::None => Toml::from(setting.word_for_none().unwrap_or_default()),
            Value::Number(number) => number.into(),
            Value::Flag(flag) => flag.into(),
            Value::Text(text) => text.into(),
        };
        writeln!(out, "{} = {value}", setting.name())?;
    }
    write_section(out, "[spins]", &spec.spins)?;
    write_section(out, "[scoring]", &spec.scoring)?;
    write_section(out, "[attack]", &spec.attack)?;
    write_section(out, "[speed]", &spec.speed)?;
    for rule in &spec.fuse {
        write_section(out, "[[fuse]]", rule)?;
    }
    for (letter, shape) in &spec.shapes {
        let colour = Toml::try_from(shape.colour).map_err(|_| fmt::Error)?;
        writeln!(out, "\n[shapes.{letter}]\ncolour = {colour}\nshape = \"\"\"\n{}\n\"\"\"", shape.shape)?;
    }
    for (name, lists) in &spec.spawns {
        write_section(out, &format!("[spawns.{}]", key(name)), lists)?;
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

fn write_section(out: &mut String, header: &str, section: &impl Serialize) -> fmt::Result {
    write!(out, "\n{header}\n{}", toml::to_string(section).map_err(|_| fmt::Error)?)
}

fn key(name: &str) -> String {
    if name.contains(['+', '*']) { format!("\"{name}\"") } else { name.to_owned() }
}
