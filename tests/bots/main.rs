//! The real binary's `duel` and `tbp`.

mod duel;
#[cfg(unix)]
mod guests;
mod server;

use std::time::Duration;

use assert_cmd::Command;
use serde_json::Value;

const BULLION: &str = env!("CARGO_BIN_EXE_bullion");

fn bullion(arguments: &[&str]) -> Command {
    let mut command = Command::new(BULLION);
    command.args(arguments).timeout(Duration::from_secs(120));
    command
}

/// The JSON report of a seeded duel.
fn duel(a: &str, b: &str, games: u32) -> Value {
    let games = games.to_string();
    let run = bullion(&["duel", a, b, "--games", &games, "--seed", "1", "--think", "1", "--json"]).assert();
    serde_json::from_slice(&run.success().get_output().stdout).unwrap()
}
