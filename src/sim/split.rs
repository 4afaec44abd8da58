//! Where each scenario ends: with its line, or, if it is laid out over several, with its last bracket.

use std::io::{self, BufRead, BufReader, Read};

use anyhow::{Result, anyhow};
use bullion_app::platform::{decoded, lenient_utf8};

const MAX_BYTES: usize = 64 << 20;

/// The text of one scenario.
pub struct Source {
    pub text: String,
    /// Counted from 1.
    pub first_line: usize,
}

/// The inner error is a scenario over the limit, which the next one survives.
pub fn scenarios(input: impl Read) -> impl Iterator<Item = io::Result<Result<Source>>> {
    let mut lines = Lines { input: BufReader::new(decoded(input)), count: 0, held: None };
    std::iter::from_fn(move || lines.scenario().transpose())
}

struct Lines<R> {
    input: R,
    count: usize,
    /// The start of the next scenario, found while looking for the end of one that was cut short.
    held: Option<String>,
}

impl<R: BufRead> Lines<R> {
    /// One over the limit is cut, but stays over it.
    fn line(&mut self) -> io::Result<Option<String>> {
        if self.held.is_some() {
            return Ok(self.held.take());
        }
        let mut bytes = Vec::new();
        if self.input.by_ref().take(MAX_BYTES as u64 + 1).read_until(b'\n', &mut bytes)? == 0 {
            return Ok(None);
        }
        self.count += 1;
        if bytes.len() > MAX_BYTES && !bytes.ends_with(b"\n") {
            self.input.skip_until(b'\n')?;
            return Ok(Some("?".repeat(MAX_BYTES + 1)));
        }
        // Joining files leaves byte order marks in the middle, and DOS tools end a file with Ctrl-Z.
        let line = lenient_utf8(bytes);
        let line = line.trim_start_matches('\u{feff}');
        Ok(Some(
            line.trim_end_matches(|c: char| c.is_whitespace() || c == '\u{feff}' || c == '\u{1a}').to_owned(),
        ))
    }

    fn scenario(&mut self) -> io::Result<Option<Result<Source>>> {
        let first = loop {
            match self.line()? {
                None => return Ok(None),
                Some(line) if line.is_empty() => {}
                Some(line) => break line,
            }
        };
        let (first_line, margin, mut depth) = (self.count, indent(&first), depth_change(&first));
        let mut text = first.trim_start().to_owned();
        let is_laid_out = text == "{";
        // A line that is cut anywhere else gets its answer at once, for a program that waits for it.
        let mut goes_on = depth > 0 && text.ends_with(['{', '[', ',', ':']);
        while goes_on && let Some(line) = self.line()? {
            let is_inside = indent(&line) > margin;
            if !is_inside
                && line.trim_start().starts_with('{')
                && !(is_laid_out && depth > 1 && text.ends_with([',', '[']))
            {
                self.held = Some(line);
                break;
            }
            depth += depth_change(&line);
            // The layout says more than the count, which one stray bracket upsets.
            goes_on = depth > 0 || is_laid_out && (is_inside || line.is_empty());
            if text.len() <= MAX_BYTES {
                text.extend(["\n", line.trim_start()]);
            }
        }
        let too_long = || anyhow!("the scenario is over the limit of {} MB", MAX_BYTES >> 20);
        Ok(Some(if text.len() > MAX_BYTES { Err(too_long()) } else { Ok(Source { text, first_line }) }))
    }
}

fn indent(line: &str) -> usize {
    line.chars().take_while(|c| c.is_whitespace()).count()
}

/// The brackets that a line opens, less those that it closes.
fn depth_change(line: &str) -> i64 {
    let (mut change, mut is_text, mut bytes) = (0, false, line.bytes());
    while let Some(byte) = bytes.next() {
        match byte {
            b'"' => is_text = !is_text,
            b'\\' => _ = bytes.next(),
            b'{' | b'[' if !is_text => change += 1,
            b'}' | b']' if !is_text => change -= 1,
            _ => {}
        }
    }
    change
}
