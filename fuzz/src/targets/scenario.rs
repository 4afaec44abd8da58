//! Scenarios. Each line gets one line of JSON in answer, and one that reads must make a replay that verifies.

use super::samples;
use crate::{games, sim};

const WRITTEN: [&str; 3] = [
    r###"{"rules":"modern","mode":"dig","seed":1,"set":{"das":0,"arr":0,"gravity":null,"lock_delay":500,"avalanche":true},
    "board":["##........","#...######","##.#######"],"piece":{"kind":"T","facing":"R","cells":[[2,0],[2,1],[3,1],[2,2]]},
    "inputs":[[0,"tap","cw"],[5,"tap","hard_drop"],[9,"press","left"],[40,"press","soft_drop"]],"until":4000}"###,
    r###"{"rules":"boxes","mode":"death","score":5,"lines":3,"set":{"width":4,"height":4,"hidden_rows":4,"pieces":"IO"},
    "board":["##.."],"queue":"OIO","inputs":[[0,"press","right"],[3,"tap","drop"],[8,"tap","hold"]],"until":2000}"###,
    r#"{"mode":"sprint","garbage":"potato","potato":1,"set":{"width":4},"players":[{"board":[".###",".###"],"queue":"I",
    "inputs":[[0,"tap","cw"],[1,"tap","left"],[1,"tap","left"],[2,"tap","target_next"],[3,"tap","hard_drop"]]},{},{"lines":1}],"until":30000}"#,
];

pub fn run(input: &[u8]) {
    if sim::first_scenario(input).is_ok_and(|scenario| !games::play(&scenario.script, scenario.until)) {
        return;
    }
    // Later lines could be long games.
    let line = input.split(|byte| *byte == b'\n').next().unwrap_or_default();
    let mut output = Vec::new();
    let all_good = sim::run(line, &mut output).expect("memory has no faults of input and output");
    let answers: Vec<serde_json::Value> =
        str::from_utf8(&output).unwrap().lines().map(|answer| answer.parse().unwrap()).collect();
    assert!(answers.len() <= 1 && all_good == answers.iter().all(|answer| answer.get("error").is_none()));
}

pub fn seeds() -> Vec<Vec<u8>> {
    let mut seeds = samples(&["examples/scenarios/gold.jsonl"]);
    seeds.extend(WRITTEN.map(|scenario| scenario.replace("\n    ", "").into()));
    seeds
}
