//! Whole series.

use serde_json::json;

use crate::{BULLION, bullion, duel};

#[test]
fn our_server_beats_the_lowest_level_from_either_seat() {
    let report = duel("builtin:1", &format!("\"{BULLION}\" tbp --level 4"), 2);
    assert_eq!([&report["a"]["forfeits"], &report["b"]["forfeits"]], [&json!([]); 2]);
    assert_eq!(report["b"]["wins"], 2, "{report}");
    assert_eq!(report["win_rate"], 0.0);
}

#[test]
fn a_missing_program_forfeits_every_game_and_the_report_says_why() {
    let run = bullion(&["duel", "builtin", "./no-such-bot", "--games", "4"]).assert().success().stderr("");
    let report = String::from_utf8_lossy(&run.get_output().stdout);
    assert!(report.contains("forfeited game 4: cannot run ./no-such-bot"), "{report}");
    assert!(report.contains("100.0% (95% interval 51.0% to 100.0%)"), "{report}");
}

#[test]
fn two_forfeits_at_once_are_a_draw() {
    assert_eq!(duel("", "'open", 2)["draws"], 2);
}

#[test]
fn an_unknown_level_is_refused() {
    let run = bullion(&["duel", "builtin", "builtin:6"]).assert().failure();
    assert!(String::from_utf8_lossy(&run.get_output().stderr).contains("1 to 5"));
}

#[test]
fn as_played_a_builder_fuses_squares_and_pressure_ends_every_game() {
    let arguments =
        "duel builtin:3 builtin:3:no-building --rules squares --as-played --games 3 --seed 1 --json";
    let run = bullion(&Vec::from_iter(arguments.split(' '))).assert().success();
    let report: serde_json::Value = serde_json::from_slice(&run.get_output().stdout).unwrap();
    let seconds = report["seconds"].as_array().unwrap();
    assert!(seconds.len() == 3 && seconds.iter().all(|game| game.as_f64().unwrap() < 420.0), "{report}");
    let pieces_a_square = |side: &str| {
        let squares = ["gold", "silver"].map(|name| report[side]["fused"][name].as_f64().unwrap());
        report[side]["pieces"].as_f64().unwrap() / (squares[0] + squares[1])
    };
    assert!(pieces_a_square("a") <= 40.0 && pieces_a_square("b") > 40.0, "{report}");
}
