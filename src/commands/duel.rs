//! `bullion duel`.

use std::collections::BTreeMap;
use std::io::Write;
use std::path::PathBuf;
use std::time::Duration;

use anyhow::{Result, anyhow};
use bullion_bot::{Bout, Duel};
use bullion_engine::{Millis, Rules};
use clap::value_parser;
use indicatif::{ProgressBar, ProgressStyle};
use serde::Serialize;

use crate::platform::random_seed;
use crate::rule_files;

/// In milliseconds. Some bots take a gigabyte of memory for each second of thought.
pub const LONGEST_THOUGHT: u64 = 2000;
/// The standard normal quantile for a two-sided 95% interval.
const Z: f64 = 1.959_964;

#[derive(clap::Args)]
pub struct DuelCommand {
    /// `builtin`, `builtin:LEVEL`, `builtin:LEVEL:no-building`, or the command of a bot that speaks the Tetris Bot Protocol
    a: String,
    /// Its opponent, named in the same way
    b: String,
    /// How many games to play
    #[arg(long, value_name = "N", default_value_t = 10, value_parser = value_parser!(u32).range(1..))]
    games: u32,
    /// Each side's real time to think about a piece
    #[arg(long, value_name = "MS", default_value_t = 10, value_parser = value_parser!(u64).range(1..=LONGEST_THOUGHT))]
    think: u64,
    /// The game time that each piece takes
    #[arg(long, value_name = "MS", default_value_t = 400, value_parser = value_parser!(Millis).range(1..=5000))]
    pace: Millis,
    /// A rule set's name, or the path of a rule file [default: modern]
    #[arg(long)]
    rules: Option<PathBuf>,
    /// Play with the menus' match options, and each built-in bot at its level's own pace and depth
    #[arg(long)]
    as_played: bool,
    /// The first game's seed; each later game takes the next [default: a random one]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Print the result as JSON
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct Report {
    games: u32,
    seed: u64,
    think: u64,
    pace: Millis,
    a: Tally,
    b: Tally,
    draws: usize,
    /// The share of all the games that A won.
    win_rate: f64,
    interval: [f64; 2],
    /// Each game's length.
    seconds: Vec<f64>,
    #[serde(skip)]
    is_as_played: bool,
}

#[derive(Serialize)]
struct Tally {
    side: String,
    wins: usize,
    pieces: u64,
    /// The real time that it took for a piece, on average.
    ms_per_piece: f64,
    forfeits: Vec<Forfeited>,
    /// A count for each block's name.
    fused: BTreeMap<String, usize>,
}

#[derive(Serialize)]
struct Forfeited {
    game: u32,
    message: String,
}

impl DuelCommand {
    pub fn run(self, output: &mut impl Write) -> Result<()> {
        let Self { a, b, games, think, pace, rules, as_played, seed, json } = self;
        let side = |text: &str| text.parse().map_err(|fault| anyhow!("{text}: {fault}"));
        let mut duel = Duel::new([side(&a)?, side(&b)?], Duration::from_millis(think), pace);
        let rules = rules.as_deref().map(rule_files::resolve).transpose()?;
        if let Some(rules) = &rules {
            duel = duel.with_rules(rules.clone());
        }
        if as_played {
            duel = duel.as_played();
        }
        let seed = seed.unwrap_or_else(random_seed);

        // It draws on standard error, and only if that is a terminal.
        let style = ProgressStyle::with_template("{wide_bar} {pos}/{len} games, {msg}, {eta} left")?;
        let bar = ProgressBar::new(games.into()).with_style(style);
        let mut bouts = Vec::new();
        for game in 0..games {
            bar.set_message(format!("{} to {}", won(&bouts, Some(0)), won(&bouts, Some(1))));
            bouts.push(duel.play(seed.wrapping_add(game.into())));
            bar.inc(1);
        }
        bar.finish_and_clear();

        let (a, b, draws) = (
            Tally::new(a, 0, &bouts, rules.as_ref()),
            Tally::new(b, 1, &bouts, rules.as_ref()),
            won(&bouts, None),
        );
        let win_rate = a.wins as f64 / f64::from(games);
        let seconds = bouts.iter().map(|bout| f64::from(bout.time) / 1000.0).collect();
        let report = Report {
            games,
            seed,
            think,
            pace,
            a,
            b,
            draws,
            win_rate,
            interval: wilson(win_rate, games),
            seconds,
            is_as_played: as_played,
        };
        if json { Ok(writeln!(output, "{}", serde_json::to_string(&report)?)?) } else { report.write(output) }
    }
}

impl Tally {
    fn new(name: String, side: usize, bouts: &[Bout], rules: Option<&Rules>) -> Self {
        let pieces: u64 = bouts.iter().map(|bout| u64::from(bout.pieces[side])).sum();
        let thought: Duration = bouts.iter().map(|bout| bout.thought[side]).sum();
        let forfeited = |(game, bout): (u32, &Bout)| {
            bout.forfeits[side].as_ref().map(|forfeit| Forfeited { game, message: forfeit.to_string() })
        };
        let mut fused = BTreeMap::new();
        for (place, rule) in rules.map_or(&[][..], Rules::fuse_rules).iter().enumerate() {
            let count =
                bouts.iter().flat_map(|bout| &bout.fused[side]).filter(|rule| **rule == place).count();
            *fused.entry(rule.name.clone()).or_default() += count;
        }
        Self {
            fused,
            side: name,
            wins: won(bouts, Some(side)),
            pieces,
            ms_per_piece: thought.as_secs_f64() * 1000.0 / pieces.max(1) as f64,
            forfeits: (1..).zip(bouts).filter_map(forfeited).collect(),
        }
    }
}

impl Report {
    fn write(&self, output: &mut impl Write) -> Result<()> {
        let Self { games, seed, think, pace, draws, .. } = self;
        for (label, Tally { side, wins, pieces, ms_per_piece, forfeits, fused }) in
            [('A', &self.a), ('B', &self.b)]
        {
            writeln!(
                output,
                "{label}: {side}\n  wins {wins}, pieces {pieces}, {ms_per_piece:.1} ms a piece"
            )?;
            if !fused.is_empty() {
                let counts: Vec<String> =
                    fused.iter().map(|(name, count)| format!("{name} {count}")).collect();
                writeln!(output, "  fused {}", counts.join(", "))?;
            }
            for Forfeited { game, message } in forfeits {
                writeln!(output, "  forfeited game {game}: {message}")?;
            }
        }
        let timing = if self.is_as_played {
            "as played".to_owned()
        } else {
            format!("think {think} ms, pace {pace} ms")
        };
        writeln!(output, "games {games}, draws {draws}, first seed {seed}, {timing}")?;
        let mut seconds = self.seconds.clone();
        seconds.sort_by(f64::total_cmp);
        let (median, longest) = (seconds[seconds.len() / 2], seconds[seconds.len() - 1]);
        writeln!(output, "the median game took {median:.0} s, and the longest {longest:.0} s")?;
        let [rate, low, high] =
            [self.win_rate, self.interval[0], self.interval[1]].map(|share| share * 100.0);
        Ok(writeln!(output, "A's win rate is {rate:.1}% (95% interval {low:.1}% to {high:.1}%)")?)
    }
}

fn won(bouts: &[Bout], winner: Option<usize>) -> usize {
    bouts.iter().filter(|bout| bout.winner == winner).count()
}

/// Wilson's score interval, which holds up at rates near 0 and 1.
fn wilson(rate: f64, games: u32) -> [f64; 2] {
    let weight = Z * Z / f64::from(games);
    let reach = (weight * (rate * (1.0 - rate) + weight / 4.0)).sqrt();
    [-reach, reach].map(|reach| ((rate + weight / 2.0 + reach) / (1.0 + weight)).clamp(0.0, 1.0))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn intervals_match_known_values() {
        for (wins, games, expected) in [(81, 263, [2553, 3662]), (0, 20, [0, 1611]), (1, 29, [61, 1718])] {
            let interval = wilson(f64::from(wins) / f64::from(games), games);
            assert_eq!(interval.map(|share| (share * 10_000.0).round() as i32), expected);
        }
    }
}
