//! The rules, case by case. A case is a line of JSON with a `name`, a `scenario` for `bullion sim`, and what to
//! `expect`. Only the expected fields are compared; `events` lists all the events of each type that it names.

use assert_cmd::Command;
use serde_json::Value;

fn sorted(cells: &[Value]) -> Vec<String> {
    let mut cells: Vec<String> = cells.iter().map(Value::to_string).collect();
    cells.sort();
    cells
}

fn meets(field: &str, expected: &Value, found: &Value) -> bool {
    match (field, expected, found) {
        ("error", Value::String(part), Value::String(message)) => message.contains(part),
        ("cells" | "ghost", Value::Array(expected), Value::Array(found)) => sorted(expected) == sorted(found),
        ("events", Value::Object(by_type), Value::Array(events)) => by_type.iter().all(|(kind, expected)| {
            meets(kind, expected, &events.iter().filter(|event| event["type"] == *kind).cloned().collect())
        }),
        (_, Value::Object(fields), Value::Object(found)) => fields
            .iter()
            .all(|(field, expected)| found.get(field).is_some_and(|found| meets(field, expected, found))),
        (_, Value::Array(expected), Value::Array(found)) => {
            expected.len() == found.len()
                && expected.iter().zip(found).all(|(one, other)| meets("", one, other))
        }
        _ => expected == found,
    }
}

fn check(file: &str) {
    let text = std::fs::read_to_string(format!("tests/acceptance/cases/{}.jsonl", file.replace('_', "-")));
    let cases: Vec<Value> = text.unwrap().lines().map(|line| line.parse().unwrap()).collect();
    let scenarios: String = cases.iter().map(|case| format!("{}\n", case["scenario"])).collect();
    let output =
        Command::new(env!("CARGO_BIN_EXE_bullion")).arg("sim").write_stdin(scenarios).output().unwrap();
    let results: Vec<Value> =
        str::from_utf8(&output.stdout).unwrap().lines().map(|line| line.parse().unwrap()).collect();
    assert!(!cases.is_empty() && results.len() == cases.len());
    for (case, result) in cases.iter().zip(&results) {
        let (name, expected) = (&case["name"], &case["expect"]);
        let is_refused = result.get("error").is_some() && expected.get("error").is_none();
        assert!(!is_refused && meets("", expected, result), "{name}\nexpected {expected}\nfound {result}");
    }
}

macro_rules! files {
    ($($file:ident)*) => {
        $(#[test]
        fn $file() {
            check(stringify!($file));
        })*
    };
}

files! {
    boxes_games boxes_kicks boxes_rules
    modern_games modern_kicks modern_rules modern_spins
    squares_games squares_kicks squares_rules squares_spins squares_tilings
    versus_rules
}

#[test]
fn a_wrong_missing_or_extra_value_fails_a_case() {
    let found = r#"{"score": 5, "events": [{"type": "lock", "cells": [[1, 0], [0, 0]]}]}"#.parse().unwrap();
    let holds = |expected: &str| meets("", &expected.parse().unwrap(), &found);
    assert!(holds(r#"{"score": 5, "events": {"lock": [{"cells": [[0, 0], [1, 0]]}], "fuse": []}}"#));
    for wrong in [r#"{"score": 6}"#, r#"{"hold": null}"#, r#"{"events": {"lock": []}}"#] {
        assert!(!holds(wrong), "{wrong}");
    }
}
