//! Other bots, as shell scripts.

use std::{fs, thread};

use serde_json::{Value, json};

use crate::{BULLION, duel};

/// All at once, since two of them wait out the time limit. A mock that outlived its duel would keep
/// the duel's standard error open, and so hold this test up.
#[test]
fn each_fault_forfeits_with_its_cause() {
    let faults = [
        ("refuse", "reported an error: unsupported_rules"),
        ("crash", "exited before its `suggestion` (exit status: 3)"),
        ("hang", "timed out: no `suggestion` within 5 s"),
        ("babble", "invalid message, `[2Jhello`"),
        ("flood", "flooded its output"),
        ("ramble", "a line of more than 1048576 bytes"),
        ("dither", "suggested no move"),
        ("hover", "only illegal moves"),
        ("burrow", "only illegal moves"),
    ];
    thread::scope(|scope| {
        for (fault, cause) in faults {
            scope.spawn(move || {
                let report = duel("builtin:1", &format!("sh tests/bots/mock.sh {fault}"), 1);
                let message = report["b"]["forfeits"][0]["message"].as_str().unwrap_or_default();
                assert!(message.contains(cause), "{fault}: {report}");
                assert_eq!(report["a"]["wins"], 1);
            });
        }
    });
}

#[test]
fn a_guest_is_restarted_only_after_garbage_and_knows_the_bag() {
    let folder = tempfile::tempdir().unwrap();
    let log = folder.path().join("heard");
    let command = format!(r#"sh -c 'tee "$0" | "$1" tbp --level 1' "{}" "{BULLION}""#, log.display());
    assert_eq!(duel(&format!("\"{BULLION}\" tbp --level 4"), &command, 1)["b"]["forfeits"], json!([]));

    let log = fs::read_to_string(log).unwrap();
    let heard: Vec<Value> = log.lines().map(|line| line.parse().unwrap()).collect();
    let count = |name: &str| heard.iter().filter(|message| message["type"] == name).count();
    assert!(count("stop") > 0 && count("play") > count("stop"));
    assert_eq!(count("start"), count("stop") + 1);

    let mut bag = Vec::new();
    for (index, message) in heard.iter().enumerate() {
        if message["type"] == "start" {
            assert!(index == 1 || message["board"][0].as_array().unwrap().contains(&json!("G")));
            bag.clone_from(message["randomizer"]["bag_state"].as_array().unwrap());
        } else if message["type"] == "new_piece" && !bag.is_empty() {
            bag.remove(bag.iter().position(|left| *left == message["piece"]).expect("it was in the bag"));
        }
    }
}
