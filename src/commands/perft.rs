//! `bullion perft`.

use std::io::Write;
use std::path::PathBuf;
use std::time::Instant;

use anyhow::Result;
use bullion_engine::Value;

use crate::rule_files;

#[derive(clap::Args)]
pub struct PerftCommand {
    /// The letters of 1 to 10 pieces, such as IOLJSZ; each makes the count take about 20 times as long
    queue: String,
    /// A rule set's name, or the path of a rule file
    #[arg(long, default_value = "squares")]
    rules: PathBuf,
    /// The rotation system, such as turbo, srs or srs+ [default: the rule set's]
    #[arg(long, value_name = "NAME")]
    rotation: Option<String>,
    /// Leave out 180° turns
    #[arg(long)]
    no_flip: bool,
    /// Print `nodes` and `seconds` as JSON
    #[arg(long)]
    json: bool,
}

impl PerftCommand {
    pub fn run(self, output: &mut impl Write) -> Result<()> {
        let rules = rule_files::resolve(&self.rules)?;
        let rules = rules.with(self.rotation.map(|name| ("rotation", Value::Text(name))))?;
        let start = Instant::now();
        let nodes = bullion_bot::perft(&rules, &self.queue, !self.no_flip)?;
        let seconds = start.elapsed().as_secs_f64();
        if self.json {
            writeln!(output, "{}", serde_json::json!({ "nodes": nodes, "seconds": seconds }))?;
        } else {
            let millions = nodes as f64 / seconds / 1e6;
            writeln!(output, "{nodes} nodes in {seconds:.3} s, {millions:.1} million a second")?;
        }
        Ok(())
    }
}
