//! `bullion sim`: scenarios in, and a line out for each.

mod json;
mod mistake;
mod report;
mod scenario;
mod split;

use std::io::{self, Read, Write};

use anyhow::{Result, ensure};
use bullion_app::platform::{decoded, lenient_utf8};
use bullion_app::profile::replays::Script;
use bullion_engine::{MatchPlayback, Playback};
use serde_json::json;

use json::Object;
pub use report::Report;
pub use scenario::Scenario;
use split::Source;

/// Returns whether every scenario was good.
pub fn run(input: impl Read, mut output: impl Write) -> io::Result<bool> {
    let mut all_good = true;
    for source in split::scenarios(input) {
        match source?.and_then(|source| play(&source)) {
            Ok(report) => serde_json::to_writer(&mut output, &report)?,
            Err(error) => {
                all_good = false;
                serde_json::to_writer(&mut output, &json!({ "error": format!("{error:#}") }))?;
            }
        }
        writeln!(output)?;
        output.flush()?;
    }
    Ok(all_good)
}

/// The scenario of a file that holds one, on one line or many, or the first of a file of many.
pub fn first_scenario(file: &[u8]) -> Result<Scenario> {
    let mut bytes = Vec::new();
    decoded(file).read_to_end(&mut bytes)?;
    let text = lenient_utf8(bytes);
    ensure!(!text.trim().is_empty(), "the file is empty");
    Scenario::from_json(Object::read(
        &Source { text, first_line: 1 },
        true,
        "neither a replay nor a scenario in JSON",
    )?)
}

fn play(source: &Source) -> Result<Report> {
    let Scenario { script, until } = Scenario::from_json(Object::read(source, false, "not JSON")?)?;
    let too_long = |error| anyhow::anyhow!("until: {error}");
    match script {
        Script::Solo(setup, inputs) => Report::of_game(setup.rules(), |sink| {
            let mut playback = Playback::new(&setup, inputs.into(), sink);
            playback.advance(until, sink).map_err(too_long).map(|()| playback.game().clone())
        }),
        Script::Match(setup, moves) => Report::of_match(&setup, |sink| {
            let mut playback = MatchPlayback::new(&setup, moves.into(), sink);
            playback.advance(until, sink).map_err(too_long).map(|()| playback.state().clone())
        }),
    }
}
