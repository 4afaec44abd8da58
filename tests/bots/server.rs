//! `bullion tbp`, as a frontend sees it.

use serde_json::{Value, json};

use crate::bullion;

const SUGGEST: &str = r#"{"type": "suggest"}"#;

/// What the server says after its `info`.
fn answers(lines: &[&str]) -> Vec<Value> {
    answers_of(&["tbp"], lines)
}

fn answers_of(command: &[&str], lines: &[&str]) -> Vec<Value> {
    let run = bullion(command).write_stdin(lines.join("\n")).assert().success();
    let output = String::from_utf8_lossy(&run.get_output().stdout);
    let mut said = output.lines().map(|line| line.parse::<Value>().unwrap());
    assert_eq!(said.next().unwrap()["name"], "Bullion");
    said.collect()
}

/// A `start` whose lowest rows are full but for the right column.
fn start(rows: usize, queue: &[&str]) -> String {
    let row = |y| (0..10).map(|x| (y < rows && x < 9).then_some("G")).collect::<Vec<_>>();
    let board: Vec<_> = (0..40).map(row).collect();
    json!({"type": "start", "board": board, "queue": queue, "hold": null, "combo": 0, "back_to_back": true, "novelty": 1})
        .to_string()
}

fn play(piece: &str, x: i32, y: i32) -> String {
    let location = json!({"type": piece, "orientation": "east", "x": x, "y": y});
    json!({"type": "play", "move": {"location": location, "spin": "none"}}).to_string()
}

#[test]
fn it_follows_play_and_new_piece_and_fills_the_well() {
    let rules = r#"{"type": "rules", "randomizer": "novel"}"#;
    let new_piece = r#"{"type": "new_piece", "piece": "I"}"#;
    let said = answers(&[rules, &start(8, &["I"]), &play("I", 9, 2), new_piece, SUGGEST]);
    assert_eq!(said[0], json!({"type": "ready"}));
    let location = &said[1]["moves"][0]["location"];
    let at = |orientation, y| json!({"type": "I", "orientation": orientation, "x": 9, "y": y});
    assert!([at("east", 2), at("west", 1)].contains(location), "{location}");
}

#[test]
fn it_skips_what_it_cannot_read_and_stops_at_quit() {
    let long = "x".repeat(3 << 20) + SUGGEST;
    let quit = r#"{"type": "quit"}"#;
    let said =
        answers(&[&start(0, &["T"]), "", "[", "7", r#"{"type": "novelty"}"#, &long, SUGGEST, quit, SUGGEST]);
    assert_eq!(said.len(), 1);
    assert_eq!(said[0]["moves"][0]["location"]["type"], "T");
}

#[test]
fn it_has_no_move_where_the_position_is_unknown_or_impossible() {
    let spoilers = [
        r#"{"type": "stop"}"#.to_owned(),
        start(0, &[]),
        start(0, &["X"]),
        start(40, &["T"]),
        play("L", 4, 10),
        play("T", 4, 1),
        play("T", -1, 39),
        play("T", i32::MAX, i32::MIN),
    ];
    let good = start(4, &["T", "O", "S"]);
    let lines: Vec<&str> = spoilers.iter().flat_map(|spoiler| [&good, spoiler, SUGGEST]).collect();
    assert_eq!(answers(&lines), vec![json!({"type": "suggestion", "moves": []}); spoilers.len()]);
}

/// A `start` with these rows, the top one first.
fn start_on(rows: &[&str], queue: &[&str]) -> String {
    let mut message: Value = start(0, queue).parse().unwrap();
    for (y, row) in rows.iter().rev().enumerate() {
        message["board"][y] = row.chars().map(|cell| (cell == '#').then_some("G")).collect();
    }
    message.to_string()
}

fn locations(suggestion: &Value) -> Vec<String> {
    suggestion["moves"].as_array().unwrap().iter().map(|it| it["location"].to_string()).collect()
}

#[test]
fn it_suggests_every_move_once_with_the_best_first() {
    let said = answers(&[&start(4, &["I", "O", "O", "O"]), SUGGEST]);
    assert_eq!(said[0]["moves"][0]["location"]["x"], 9);
    let mut moves = locations(&said[0]);
    moves.sort();
    moves.dedup();
    assert_eq!((moves.len(), locations(&said[0]).len()), (17 + 9, 17 + 9));
}

#[test]
fn half_turns_are_used_only_where_the_frontend_has_them() {
    let board = start_on(&["#..#.#####", "#..#######", ".#.#######", ".#..######"], &["L"]);
    let moves = |rules: Value| locations(&answers(&[&rules.to_string(), &board, SUGGEST])[1]).len();
    let without = moves(json!({"type": "rules"}));
    assert!(moves(json!({"type": "rules", "bullion_half_turns": true})) > without);
    assert_eq!(moves(json!({"type": "rules", "bullion_half_turns": false})), without);
}

#[test]
fn the_profile_decides_whether_a_slow_move_is_worth_its_time() {
    let board = start_on(&["##........", "#........."], &["T", "O"]);
    let ranking = |command: &[&str]| locations(&answers_of(command, &[&board, SUGGEST])[0]);
    assert_eq!(ranking(&["tbp"]), ranking(&["tbp", "--profile", "timed"]));
    assert_ne!(ranking(&["tbp"]), ranking(&["tbp", "--profile", "untimed"]));
}

#[test]
fn a_piece_that_appears_a_row_lower_cannot_cross_a_wall_as_high_as_the_field() {
    let board = start_on(&["..#......."; 20], &["O"]);
    let leftmost = |rules: Value| {
        let said = answers(&[&rules.to_string(), &board, SUGGEST]);
        said[1]["moves"].as_array().unwrap().iter().filter_map(|it| it["location"]["x"].as_i64()).min()
    };
    assert_eq!(leftmost(json!({"type": "rules", "bullion_rotation": "srs"})), Some(0));
    assert_eq!(leftmost(json!({"type": "rules"})), Some(3));
}
