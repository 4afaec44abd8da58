//! Tunes the bot's weights by self-play, with an evolution strategy. See `docs/bot.md`.

use std::error::Error;
use std::path::PathBuf;

use bullion_bot::tuning::{Goal, Rehearsal, Totals, USUAL_FRAMES, Weights};
use bullion_engine::Rules;
use clap::Parser;
use serde_json::Value;

/// Tuning plays only seeds from here up, which leaves the lower ones for measuring.
const FIRST_SEED: u64 = 1 << 32;
/// How far a round moves the weights, as a share of the spread. More than this follows the noise.
const RATE: f64 = 0.6;
/// The weights that must stay below 1. They move by their odds, and the others by their logarithms.
const FRACTIONS: [&str; 9] =
    ["outlook", "stock", "step", "tuck", "wait", "blind_wait", "missing_ground", "inner_place", "odd_place"];

/// Tunes the weights that a rule set uses for a goal, and rewrites their file after every round.
#[derive(Parser)]
struct Options {
    /// A built-in rule set
    rules: String,
    /// score, attack, block-attack, timed-attack or race
    #[arg(value_parser = parse_goal)]
    goal: Goal,
    /// With 0, plays the weights as they are, once
    #[arg(long, default_value_t = 20)]
    rounds: u64,
    /// The pairs of opposite changes tried in a round
    #[arg(long, default_value_t = 10, value_parser = clap::value_parser!(u64).range(1..))]
    pairs: u64,
    /// The pieces that each change plays
    #[arg(long, default_value_t = 600, value_parser = clap::value_parser!(u32).range(1..))]
    pieces: u32,
    /// The positions judged for each piece
    #[arg(long, default_value_t = 1000)]
    nodes: u32,
    /// The most previews to look at
    #[arg(long, default_value_t = 6)]
    previews: usize,
    /// The rows of garbage that arrive with each piece, on average
    #[arg(long, default_value_t = 0.0)]
    pressure: f32,
    /// The size of a change, as a natural logarithm
    #[arg(long, default_value_t = 0.4)]
    spread: f64,
    /// Tunes only this group: ground, building or play
    #[arg(long)]
    only: Option<String>,
    /// Gives other games and other changes
    #[arg(long, default_value_t = 0)]
    seed: u16,
    /// The weights to read and rewrite [default: the bot's own]
    #[arg(long)]
    file: Option<PathBuf>,
}

fn parse_goal(name: &str) -> Result<Goal, &'static str> {
    match name {
        "score" => Ok(Goal::Score),
        "attack" => Ok(Goal::Attack),
        "block-attack" => Ok(Goal::BlockAttack),
        "timed-attack" => Ok(Goal::TimedAttack),
        "race" => Ok(Goal::Race),
        _ => Err("choose from score, attack, block-attack, timed-attack and race"),
    }
}

fn main() -> Result<(), Box<dyn Error>> {
    let Options { rules, goal, rounds, pairs, pieces, nodes, previews, pressure, spread, only, seed, file } =
        Options::parse();
    let rules = Rules::built_in(&rules)?;
    let own = format!("{}/weights/{}.json", env!("CARGO_MANIFEST_DIR"), Weights::file(&rules, goal).0);
    let file = file.unwrap_or(own.into());
    let mut weights: Value = serde_json::from_slice(&std::fs::read(&file)?)?;
    let rehearsal = Rehearsal { goal, nodes, previews, pieces, pressure };
    let play = |weights: Value, seed| {
        serde_json::from_value(weights).map(|weights| rehearsal.run(&rules, weights, seed))
    };
    let first_seed = FIRST_SEED * (1 + u64::from(seed));
    if rounds == 0 {
        report(&[play(weights.clone(), first_seed)?], pieces);
    }
    let mut random = fastrand::Rng::with_seed(first_seed);
    // Weights that these rules never use would only drift.
    let unused = if rules.fuse_rules().is_empty() { weights["building"].clone() } else { Value::Null };
    let chosen = only.map(|group| weights[group].clone());
    let is_used: Vec<bool> = numbers(&mut weights)
        .map(|(name, _)| {
            unused.get(name).is_none() && chosen.as_ref().is_none_or(|group| group.get(name).is_some())
        })
        .collect();
    for round in 0..rounds {
        let (mut trials, mut games) = (Vec::new(), Vec::new());
        for pair in 0..pairs {
            let mut either_way = || if random.bool() { spread } else { -spread };
            let change: Vec<f64> =
                is_used.iter().map(|used| if *used { either_way() } else { 0.0 }).collect();
            // Both sides of a pair play the same pieces, so that luck cancels.
            let seed = first_seed + round * pairs + pair;
            let [up, down] = [1.0, -1.0].map(|sign| play(moved(&weights, &change, sign), seed));
            let (up, down) = (up?, down?);
            trials.push((fitness(goal, &up, pieces) - fitness(goal, &down, pieces), change));
            games.extend([up, down]);
        }
        let scale = trials.iter().map(|(lead, _)| lead * lead).sum::<f64>().sqrt().max(f64::EPSILON);
        for (lead, change) in &trials {
            weights = moved(&weights, change, RATE * lead / scale / (pairs as f64).sqrt());
        }
        numbers(&mut weights).for_each(|(_, weight)| {
            *weight = weight.as_f64().map(|weight| (weight * 1e5).round() / 1e5).into()
        });
        std::fs::write(&file, serde_json::to_string_pretty(&weights)? + "\n")?;
        report(&games, pieces);
    }
    Ok(())
}

/// Higher is better. A top-out costs as much as some dozens of good pieces earn.
fn fitness(goal: Goal, totals: &Totals, pieces: u32) -> f64 {
    let (top_outs, height) = (f64::from(totals.top_outs), f64::from(totals.height));
    match goal {
        Goal::Score => {
            // Height stands in for the top-outs that are too rare to show in a short game.
            let earned = (1.0 + totals.points as f64).ln() + 0.5 * f64::from(1 + totals.fused_cells).ln();
            earned * f64::from(pieces) - 80.0 * top_outs - 0.015 * height
        }
        Goal::Attack => f64::from(totals.attack) - 20.0 * top_outs - 0.015 * height,
        // Building tempts it to stack high, and one attack can be a dozen rows.
        Goal::BlockAttack => f64::from(totals.attack) - 60.0 * top_outs - 0.05 * height,
        Goal::TimedAttack => {
            let haste = f64::from(USUAL_FRAMES) * f64::from(pieces) / f64::from(totals.frames.max(1));
            (f64::from(totals.attack) - 25.0 * top_outs - 0.03 * height) * haste
        }
        Goal::Race => -100.0 * top_outs - height,
    }
}

fn numbers(weights: &mut Value) -> impl Iterator<Item = (&String, &mut Value)> {
    weights
        .as_object_mut()
        .into_iter()
        .flat_map(|groups| groups.values_mut())
        .filter_map(Value::as_object_mut)
        .flatten()
}

fn moved(weights: &Value, change: &[f64], by: f64) -> Value {
    let mut weights = weights.clone();
    for ((name, weight), change) in numbers(&mut weights).zip(change) {
        let (old, factor) = (weight.as_f64().unwrap_or(0.0), (change * by).exp());
        let rest = if FRACTIONS.contains(&name.as_str()) { 1.0 - old + old * factor } else { 1.0 };
        *weight = (old * factor / rest).into();
    }
    weights
}

fn report(games: &[Totals], pieces: u32) {
    let mean =
        |of: fn(&Totals) -> f64| games.iter().map(of).sum::<f64>() / games.len() as f64 / f64::from(pieces);
    println!(
        "a piece: {:.3} points, {:.3} attack, {:.2} cells fused, {:.4} top-outs, {:.1} frames; height {:.1}",
        mean(|game| game.points as f64),
        mean(|game| game.attack.into()),
        mean(|game| game.fused_cells.into()),
        mean(|game| game.top_outs.into()),
        mean(|game| game.frames.into()),
        mean(|game| game.height.into()),
    );
}
