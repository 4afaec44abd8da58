//! The real binary's commands. The ignored tests need a graphics adapter, which `scripts/test` installs.

mod bot;
mod challenges;
mod completions;
mod doctor;
mod pictures;
mod released;
mod written;

use std::fs;

use assert_cmd::Command;
use serde_json::{Value, json};
use tempfile::{TempDir, tempdir};

const REPLAY: &str = "crates/engine/tests/samples/replay-v1.bullion";

/// The exit status, standard output and standard error.
fn run(home: &TempDir, arguments: &[&str], input: impl Into<Vec<u8>>) -> (i32, String, String) {
    let mut command = Command::new(env!("CARGO_BIN_EXE_bullion"));
    command.env("BULLION_HOME", home.path()).env_remove("DISPLAY").env_remove("WAYLAND_DISPLAY");
    let output = command.args(arguments).write_stdin(input).output().unwrap();
    (
        output.status.code().unwrap(),
        String::from_utf8(output.stdout).unwrap(),
        String::from_utf8(output.stderr).unwrap(),
    )
}

fn sim(input: impl Into<Vec<u8>>) -> (i32, Vec<Value>) {
    let (status, output, _) = run(&tempdir().unwrap(), &["sim"], input);
    (status, output.lines().map(|line| line.parse().unwrap()).collect())
}

#[test]
fn sim_answers_each_line_and_goes_on_after_a_bad_one() {
    let good = r#"{"queue": "OI", "inputs": [[0, "tap", "left"], [40, "tap", "hard_drop"]], "until": 1000}"#;
    let (status, results) = sim(format!("{{\"untill\": 1}}\n\n[\n{good}"));
    assert_eq!((status, results.len()), (1, 3));
    assert!(results[0]["error"].as_str().unwrap().contains("did you mean `until`"));
    assert_eq!(results[2]["board"], json!(["...OO.....", "...OO....."]));
    assert_eq!(
        results[2]["events"][1],
        json!({"at": 40, "type": "lock", "kind": "O", "cells": [[3, 0], [3, 1], [4, 0], [4, 1]], "spin": null})
    );
}

#[test]
fn sim_and_replay_verify_give_stats() {
    let taps = ["left", "right", "hard_drop", "cw", "hard_drop"].map(|action| json!([0, "tap", action]));
    let stats = sim(json!({"queue": "OT", "inputs": taps}).to_string()).1[0]["stats"].clone();
    assert_eq!(stats, json!({"pieces": 2, "keys": 5, "finesse_faults": 1, "attack": 0}));
    let verified: Value = run(&tempdir().unwrap(), &["replay", "verify", REPLAY], "").1.parse().unwrap();
    assert_eq!(verified["stats"]["pieces"], 52);
}

#[test]
fn sim_starts_from_a_page_of_a_fumen_with_its_piece_falling() {
    let scenario = json!({"rules": "modern", "fumen": "see v115@vhD1OJ9qBNkBFgB", "page": 2});
    let result = &sim(scenario.to_string()).1[0];
    let filled: usize =
        result["board"].as_array().unwrap().iter().map(|row| row.to_string().matches('T').count()).sum();
    assert_eq!((filled, &result["piece"]["kind"]), (4, &json!("T")));
}

#[test]
fn sim_reads_files_as_people_save_them() {
    let text = "{\"rules\": \"boxes\", \"queue\": \"pu\", \"inputs\": [[10, \"tap\", \"hard_drop\"]]}\n";
    let utf16: Vec<u8> = format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let expected = sim(text);
    assert_eq!(expected.0, 0);
    let variants: [Vec<u8>; 5] = [
        format!("\u{feff}{text}").into(),
        text.replace('\n', "\r\n").into(),
        text.to_uppercase().into(),
        text.replace("10", "10.0").into(),
        utf16,
    ];
    for variant in variants {
        assert_eq!(sim(variant), expected);
    }
}

#[test]
fn sim_refuses_extremes_with_the_field_named() {
    let cases = [
        (json!({"seed": -1}), "seed"),
        (json!({"score": u64::MAX}), "score"),
        (
            json!({"piece": {"kind": "O", "facing": "0", "cells": [[i32::MAX, i32::MIN], [0, 0], [0, 1], [1, 1]]}}),
            "piece",
        ),
        (json!({"placed": [{"kind": "O", "cells": [[9, 0], [10, 0], [9, 1], [10, 1]]}]}), "placed[0]"),
        (json!({"board": vec![".........."; 41]}), "board"),
        (json!({"set": {"das": 1.5}}), "das"),
        (json!({"rules": "missing.toml"}), "missing.toml"),
        (json!({"placed": vec![json!({}); 200_000]}), "at most 200000 values"),
        (json!({"inputs": [[0, "tap", "cw"], {"a": 0}]}), "inputs[1]"),
        (json!({"players": [{}, {"inputs": [[0, "tap", "lfet"]]}]}), "players[1].inputs[0]: unknown action"),
        (json!({"players": [{}, {"players": []}]}), "players[1]"),
        (json!({"inputs": [], "Inputs": []}), "inputs: given twice"),
        (json!({"fumen": "v115@vhAAg"}), "fumen"),
        (json!({"fumen": "v115@vhAAgH", "page": 2}), "page: expected 1 to 1"),
        (json!({"fumen": "v115@vhAAgH", "page": 0}), "page: expected 1 to 1"),
        (json!({"fumen": "v115@vhAAgH", "board": ["#........."]}), "fumen"),
        (json!({"page": 1}), "page: there is no fumen"),
        (json!({"imputs": []}), "did you mean `inputs`"),
    ];
    let (_, results) = sim(cases
        .iter()
        .map(|case| format!("{}\n", case.0))
        .chain(["[".repeat(100_000)])
        .collect::<String>());
    for (result, field) in results.iter().zip(cases.iter().map(|case| case.1).chain(["JSON"])) {
        assert!(result["error"].as_str().unwrap().contains(field), "{result}");
    }
    assert_eq!(results.len(), cases.len() + 1);
    let late = sim(r#"{"inputs": [[5, "tap", "cw"], [1, "tap", "cw"]]}"#).1;
    assert_eq!(late[0]["error"], "inputs[1]: 1 ms comes after 5 ms; inputs must be in time order");
}

#[test]
fn sim_plays_match_options_only_if_asked_and_names_a_bad_one() {
    let player = |rows: usize, extra: &str| {
        let board = serde_json::json!([&["#........."][..], &vec!["#####.####"; rows]].concat());
        format!(
            r#"{{"board": {board}, "queue": "I", "inputs": [[0, "tap", "cw"], [0, "tap", "hard_drop"]]{extra}}}"#
        )
    };
    let scenario = |options: &str, extra: &str| {
        format!(
            r#"{{"players": [{}, {}], "until": 600, "options": {{{options}}}}}"#,
            player(4, extra),
            player(3, "")
        )
    };
    let lines = [
        scenario("", ""),
        scenario(r#""cancel_in_flight": true, "pressure": "Fast""#, ""),
        scenario("", r#", "handicap": 5, "team": 1"#),
        scenario(r#""pressure": "nromal""#, ""),
        scenario("", r#", "team": 5"#),
    ];
    let (_, results) = sim(lines.join("\n"));
    let incoming =
        |line: usize| [0, 1].map(|seat| results[line]["players"][seat]["incoming"].as_u64().unwrap());
    assert_eq!([0, 1, 2].map(incoming), [[2, 4], [0, 2], [4, 1]]);
    assert!(results[3]["error"].as_str().unwrap().contains("normal"), "{}", results[3]);
    assert!(results[4]["error"].as_str().unwrap().starts_with("players[0]: a team is from 1 to 4"));
}

#[test]
fn verify_prints_the_result_and_refuses_bad_files() {
    let home = tempdir().unwrap();
    let (status, output, _) = run(&home, &["replay", "verify", REPLAY], "");
    assert_eq!((status, &output.parse::<Value>().unwrap()["score"]), (0, &json!(260)));
    let whole = fs::read(REPLAY).unwrap();
    let changed = |index: usize| {
        whole.iter().enumerate().map(|(at, byte)| byte ^ if at == index { 2 } else { 0 }).collect()
    };
    for (bytes, message) in [
        (whole[..200].to_vec(), "cut short"),
        (changed(300), "damaged"),
        (changed(8), "newer"),
        (b"{}".into(), "not a Bullion replay"),
    ] {
        let path = home.path().join("bad.bullion");
        fs::write(&path, bytes).unwrap();
        let (status, output, error) = run(&home, &["replay", "verify", path.to_str().unwrap()], "");
        assert!(status == 1 && output.is_empty() && error.contains(message), "{error}");
    }
}

#[test]
fn a_shown_rule_set_plays_as_the_built_in_one() {
    let home = tempdir().unwrap();
    for name in ["squares", "boxes", "modern"] {
        let path = home.path().join("shown.toml");
        fs::write(&path, run(&home, &["rules", "show", name], "").1).unwrap();
        let game = |rules: &str| sim(json!({"rules": rules, "seed": 5, "until": 600_000}).to_string());
        assert!(game(name).1[0]["end"].is_string() && game(name) == game(path.to_str().unwrap()));
    }
}

#[test]
fn the_rules_folder_is_listed_and_a_mistake_has_its_line() {
    let home = tempdir().unwrap();
    let folder = home.path().join("rules");
    fs::create_dir(&folder).unwrap();
    for name in ["pentominoes.toml", "pocket-change.toml"] {
        fs::copy(format!("examples/rules/{name}"), folder.join(name)).unwrap();
    }
    fs::write(folder.join("My Wide.TOML"), "extends = 'squares'\nwidth = 20").unwrap();
    fs::write(folder.join("bad.toml"), "\nwidht = 5").unwrap();
    let (_, listed, faults) = run(&home, &["rules", "list"], "");
    let names: Vec<&str> = listed.lines().filter_map(|line| line.split(' ').next()).collect();
    assert_eq!(names, ["squares", "boxes", "modern", "my-wide", "pentominoes", "pocket-change"]);
    let (status, _, error) = run(&home, &["rules", "check", folder.join("bad.toml").to_str().unwrap()], "");
    assert!(
        status == 1
            && [faults, error]
                .iter()
                .all(|text| text.contains("line 2") && text.contains("write `width = 5`"))
    );
}

#[test]
fn perft_counts_and_refuses_an_unknown_piece() {
    let home = tempdir().unwrap();
    let (_, output, _) =
        run(&home, &["perft", "IOLJ", "--rules", "modern", "--rotation", "srs", "--no-flip", "--json"], "");
    let result: Value = output.parse().unwrap();
    assert!(result["nodes"] == 188_374 && result["seconds"].is_number(), "{result}");
    assert_eq!(run(&home, &["perft", "IX"], "").0, 1);
}

#[test]
fn a_bots_game_replays_without_the_bot() {
    let home = tempdir().unwrap();
    let path = home.path().join("bot.bullion");
    let arguments = [
        "bot",
        "--seed",
        "1",
        "--pieces",
        "40",
        "--level",
        "4",
        "--json",
        "--replay",
        path.to_str().unwrap(),
    ];
    let played: Value = run(&home, &arguments, "").1.parse().unwrap();
    let replayed: Value = run(&home, &["replay", "verify", path.to_str().unwrap()], "").1.parse().unwrap();
    assert!(played["pieces"] == 40 && played["fused"]["silver"].as_u64() > Some(0), "{played}");
    assert_eq!(
        [&played["score"], &played["lines"], &played["end"]],
        [&replayed["score"], &replayed["lines"], &replayed["end"]]
    );
}

#[test]
fn the_pentomino_example_has_all_18() {
    let rules =
        bullion_engine::Rules::from_toml(&fs::read_to_string("examples/rules/pentominoes.toml").unwrap())
            .unwrap();
    let outline = |kind, facing| {
        let cells: Vec<_> = rules.cells(bullion_engine::Piece { kind, facing, x: 0, y: 0 }).collect();
        cells.iter().map(|cell| (cell.0 - cells[0].0, cell.1 - cells[0].1)).collect::<Vec<_>>()
    };
    let shapes = rules.dealt().iter().filter_map(|kind| {
        bullion_engine::Facing::ALL.map(|facing| outline(*kind, facing)).into_iter().min()
    });
    assert_eq!(shapes.filter(|cells| cells.len() == 5).collect::<std::collections::BTreeSet<_>>().len(), 18);
}

#[test]
#[cfg(target_os = "linux")]
fn a_full_standard_error_changes_nothing() {
    let home = tempdir().unwrap();
    fs::create_dir(home.path().join("rules")).unwrap();
    fs::write(home.path().join("rules/bad.toml"), "widht = 5").unwrap();
    // An error, a warning, and the log.
    for (arguments, status) in [("rules check nope", 1), ("rules list", 0), ("doctor --backend metal", 1)] {
        let mut command = std::process::Command::new(env!("CARGO_BIN_EXE_bullion"));
        command.args(arguments.split(' ')).env("BULLION_HOME", home.path()).env("BULLION_LOG", "trace");
        let output = command.stderr(fs::File::create("/dev/full").unwrap()).output().unwrap();
        assert_eq!(
            (output.status.code(), home.path().join("crashes").exists()),
            (Some(status), false),
            "{arguments}"
        );
    }
}

#[test]
#[cfg(target_os = "linux")]
fn with_no_display_it_says_so() {
    let (status, _, error) = run(&tempdir().unwrap(), &[], "");
    assert!(status == 1 && error.contains("there is no display"), "{error}");
}

#[test]
#[cfg(target_os = "linux")]
fn with_no_adapter_it_says_what_to_do() {
    let home = tempdir().unwrap();
    let out = home.path().join("a.png");
    let (status, _, error) = run(
        &home,
        &["render", REPLAY, "--backend", "metal", "--size", "64x64", "--out", out.to_str().unwrap()],
        "",
    );
    assert!(
        status == 1 && error.contains("no working graphics adapter") && error.contains("Leave out --backend"),
        "{error}"
    );
}
