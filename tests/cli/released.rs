//! What the first release stored, in `tests/samples/v1`. `expected.json` is how it played each replay.

use super::*;

const SAMPLES: &str = "tests/samples/v1";

fn assert_same(expected: &Value, found: &Value, name: &str) {
    for (field, value) in expected.as_object().unwrap() {
        if field == "players" {
            let (expected, found) = (value.as_array().unwrap(), found[field].as_array().unwrap());
            assert_eq!(expected.len(), found.len(), "{name}");
            expected.iter().zip(found).for_each(|(expected, found)| assert_same(expected, found, name));
        } else {
            assert_eq!(Some(value), found.get(field), "{name}: {field}");
        }
    }
}

#[test]
fn every_replay_plays_as_it_did() {
    let home = tempdir().unwrap();
    let expected: Value = fs::read_to_string(format!("{SAMPLES}/expected.json")).unwrap().parse().unwrap();
    let expected = expected.as_object().unwrap();
    assert_eq!(expected.len(), fs::read_dir(format!("{SAMPLES}/replays")).unwrap().count());
    for (name, expected) in expected {
        let (status, output, errors) =
            run(&home, &["replay", "verify", &format!("{SAMPLES}/replays/{name}")], "");
        assert_eq!(status, 0, "{errors}");
        assert_same(expected, &output.parse().unwrap(), name);
    }
}

#[test]
fn every_rule_file_reads() {
    let home = tempdir().unwrap();
    for name in ["my-rules-1", "my-rules-2", "my-rules-3", "pentominoes", "pocket-change"] {
        let (status, output, errors) =
            run(&home, &["rules", "check", &format!("{SAMPLES}/rules/{name}.toml")], "");
        assert!(status == 0 && output.starts_with(&format!("{name} is valid")), "{errors}");
    }
}
