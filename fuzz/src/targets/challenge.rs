//! Challenges and their codes. One that reads must print as itself, and be playable and searchable.

use bullion_app::platform::lenient_utf8;
use bullion_bot::solve::{self, Budget, Verdict};
use bullion_engine::challenge::Challenge;
use bullion_engine::{Recorder, Rules};

use super::{rules::let_the_bot_play, samples};
use crate::games;

const BUDGET: Budget = Budget(300);

fn rules(name: &str) -> Result<Rules, String> {
    Rules::built_in(if name.is_empty() { "squares" } else { name }).map_err(|error| error.to_string())
}

pub fn run(input: &[u8]) {
    let challenge = match Challenge::read(&lenient_utf8(input.to_vec()), rules) {
        Ok(challenge) => challenge,
        Err(error) => return assert!(!error.to_string().is_empty()),
    };
    let printed = Challenge::file_in_code(&challenge.to_code()).expect("its own code opens");
    assert_eq!(Challenge::read(&printed, rules).expect("a printed challenge reads"), challenge);

    let setup = challenge.setup(&rules(&challenge.rules).unwrap(), 1).expect("one that reads can start");
    let mut recorder = Recorder::new(setup, &mut drop);
    if let Verdict::Solved(solution) = solve::solve(recorder.game(), BUDGET) {
        solution.inputs.into_iter().for_each(|input| recorder.apply(input, &mut drop));
    }
    let_the_bot_play(&mut recorder, &mut fastrand::Rng::with_seed(challenge.checksum().into()));
    games::check_replay(&recorder);
}

pub fn run_code(input: &[u8]) {
    match Challenge::file_in_code(&String::from_utf8_lossy(input)) {
        Ok(file) => run(file.as_bytes()),
        Err(error) => assert!(!error.is_empty()),
    }
}

pub fn seeds() -> Vec<Vec<u8>> {
    samples(&[
        "crates/engine/tests/samples/challenge-v1.toml",
        "crates/app/challenges/modes/6-dig.toml",
        "crates/app/challenges/pyramid/06-pay-day.toml",
        "crates/app/challenges/pyramid/20-the-mason.toml",
        "crates/app/challenges/temple/08-tremor.toml",
        "crates/app/challenges/hall/05-squeeze.toml",
        "crates/app/challenges/orrery/01-clear-sky.toml",
    ])
}

pub fn code_seeds() -> Vec<Vec<u8>> {
    let code = |file| Challenge::read(&lenient_utf8(file), rules).unwrap().to_code().into_bytes();
    seeds().into_iter().map(code).collect()
}
