//! `bullion bot`.

use serde_json::Value;
use tempfile::tempdir;

use super::run;

#[test]
fn the_bot_leaves_a_replay_that_verifies() {
    let home = tempdir().unwrap();
    let file = home.path().join("game.bullion");
    let file = file.to_str().unwrap();
    let arguments = ["bot", "--seed", "1", "--pieces", "80", "--level", "4", "--json", "--replay", file];
    let (status, output, errors) = run(&home, &arguments, "");
    assert_eq!((status, errors.as_str()), (0, ""));
    let played: Value = output.parse().unwrap();
    assert_eq!((&played["pieces"], &played["end"]), (&80.into(), &Value::Null));
    assert!(played["fused"]["gold"].is_u64() && played["fused"]["silver"].as_u64() > Some(0), "{played}");

    let verified: Value = run(&home, &["replay", "verify", file], "").1.parse().unwrap();
    for key in ["lines", "score"] {
        assert_eq!(verified[key], played[key], "{key}");
    }
}

#[test]
fn the_bot_stops_at_the_end_of_the_game() {
    let (_, output, _) =
        run(&tempdir().unwrap(), &["bot", "--mode", "40-lines", "--level", "3", "--seed", "1"], "");
    assert!(output.ends_with("end      goal\n"), "{output}");
}

#[test]
fn the_bot_refuses_numbers_out_of_range() {
    for (option, value, limit) in [("--level", "6", "1 to 5"), ("--pieces", "500001", "500000")] {
        let (status, _, errors) = run(&tempdir().unwrap(), &["bot", option, value], "");
        assert!(status == 2 && errors.contains(limit), "{errors}");
    }
}
