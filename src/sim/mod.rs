//! `bullion sim`: scenarios in, results out, a line each.

mod json;
mod report;
mod scenario;

use std::io::{self, BufRead, BufReader, Read, Write};

use anyhow::{Result, ensure};
use bullion_app::platform::{decoded, lenient_utf8};
use bullion_app::profile::replays::Script;
use bullion_engine::{MatchPlayback, Playback};
use serde_json::json;

use json::Object;
pub use report::Report;
pub use scenario::Scenario;

const MAX_LINE_BYTES: usize = 64 << 20;

/// Returns whether every scenario was good.
pub fn run(input: impl Read, mut output: impl Write) -> io::Result<bool> {
    let mut all_good = true;
    for line in lines(input) {
        match line?.and_then(|line| play(&line)) {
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

/// The lines that are not blank. The inner error is a line over the limit, which the next line survives.
fn lines(input: impl Read) -> impl Iterator<Item = io::Result<Result<String>>> {
    let mut input = BufReader::new(decoded(input));
    let mut next = move || loop {
        let mut bytes = Vec::new();
        if input.by_ref().take(MAX_LINE_BYTES as u64 + 1).read_until(b'\n', &mut bytes)? == 0 {
            return Ok(None);
        }
        if bytes.len() > MAX_LINE_BYTES && !bytes.ends_with(b"\n") {
            input.skip_until(b'\n')?;
            return Ok(Some(Err(anyhow::anyhow!(
                "the line is over the limit of {} MB",
                MAX_LINE_BYTES >> 20
            ))));
        }
        let line = lenient_utf8(bytes);
        // Joining files leaves byte order marks in the middle, and DOS tools end a file with Ctrl-Z.
        let line = line.trim_matches(|c: char| c.is_whitespace() || c == '\u{feff}' || c == '\u{1a}');
        if !line.is_empty() {
            return Ok(Some(Ok(line.to_owned())));
        }
    };
    std::iter::from_fn(move || next().transpose())
}

/// The scenario of a file that holds one, on one line or many, or the first of a file of many.
pub fn first_scenario(file: &[u8]) -> Result<Scenario> {
    let mut bytes = Vec::new();
    decoded(file).read_to_end(&mut bytes)?;
    let text = lenient_utf8(bytes);
    ensure!(!text.trim().is_empty(), "the file is empty");
    Scenario::from_json(Object::read(&text, true, "neither a replay nor a scenario in JSON")?)
}

fn play(line: &str) -> Result<Report> {
    let Scenario { script, until } = Scenario::from_json(Object::read(line, false, "not a line of JSON")?)?;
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
