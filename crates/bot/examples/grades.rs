//! Prints the `[grades]` of modes' files: what each level of the bot does under each built-in rule set.
//!
//! `cargo run --release -p bullion-bot --example grades -- crates/app/challenges/modes/*`

use std::error::Error;

use bullion_bot::Level;
use bullion_bot::solve::{Budget, attempt};
use bullion_engine::Rules;
use bullion_engine::challenge::{Challenge, Limits, Measure};

/// For each level. Those that err need more games.
const GAMES: [u64; 5] = [5, 5, 3, 3, 1];
/// How long the bot plays a mode that has no end, in seconds.
const ENDLESS: u32 = 240;

fn main() -> Result<(), Box<dyn Error>> {
    for path in std::env::args().skip(1) {
        let mut mode =
            Challenge::read(&std::fs::read_to_string(&path)?, |_| Ok(Rules::all_built_in()[0].clone()))?;
        if mode.whole_goal().is_empty() && mode.whole_limits() == Limits::default() {
            mode.limits.time = Some(ENDLESS);
        }
        println!("# {path}\n[grades]");
        for rules in Rules::all_built_in() {
            println!("{} = {:?}", rules.name(), steps(&mode, rules));
        }
    }
    Ok(())
}

/// Each step is at least a tenth harder than the one before, since a level may do worse than the one below it.
fn steps(mode: &Challenge, rules: &Rules) -> Vec<u64> {
    let mut steps: Vec<Option<u64>> =
        (1..).zip(GAMES).map(|(level, games)| median(mode, rules, level, games)).collect();
    // The best level is trusted, and the others give way to it.
    for place in (0..steps.len() - 1).rev() {
        let harder = steps[place + 1].expect("the best level finishes every mode");
        steps[place] = Some(match mode.measure() {
            Measure::Score => steps[place].unwrap_or(0).min(harder * 9 / 10),
            _ => steps[place].unwrap_or(harder * 3 / 2).max(harder * 11 / 10),
        });
    }
    steps
        .into_iter()
        .flatten()
        .map(|step| if mode.measure() == Measure::Score { to_two_figures(step) } else { step })
        .collect()
}

/// A time is in seconds, and is none unless the race was finished.
fn median(mode: &Challenge, rules: &Rules, level: u8, games: u64) -> Option<u64> {
    let result = |seed| {
        let (_, played) = attempt(mode, mode.setup(rules, seed).ok()?, Budget::WHOLE, Level::new(level)?);
        match mode.measure() {
            Measure::Score => Some(played.game().score()),
            measure => mode.is_won(played.game()).then(|| measure.of(played.game()).div_ceil(1000)),
        }
    };
    let mut results: Vec<u64> = (1..=games).filter_map(result).collect();
    results.sort_unstable();
    results.get(results.len() / 2).copied()
}

fn to_two_figures(score: u64) -> u64 {
    let unit = 10_u64.pow(score.max(1).ilog10().saturating_sub(1));
    score / unit * unit
}
