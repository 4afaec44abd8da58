//! Trains the bot's intuition for Squares by self-play. See `docs/bot.md`.

use std::error::Error;
use std::path::PathBuf;

use bullion_bot::tuning::{Pupil, Schooling};
use clap::Parser;

/// Training plays only seeds from here up, which leaves the lower ones for measuring.
const FIRST_SEED: u64 = 1 << 48;

/// Trains the network, and rewrites its file after every round.
#[derive(Parser)]
struct Options {
    #[arg(long, default_value_t = 100)]
    rounds: u32,
    /// The lessons in a round
    #[arg(long, default_value_t = 4000, value_parser = clap::value_parser!(u32).range(1..))]
    lessons: u32,
    /// The pieces in a lesson
    #[arg(long, default_value_t = 6, value_parser = clap::value_parser!(u8).range(1..=7))]
    pieces: u8,
    /// The positions judged in a lesson
    #[arg(long, default_value_t = 1000)]
    nodes: u32,
    /// The kept lessons that are gone over for each new one
    #[arg(long, default_value_t = 12)]
    revisions: usize,
    /// The size of a step
    #[arg(long, default_value_t = 0.0002)]
    rate: f32,
    /// Gives other games
    #[arg(long, default_value_t = 0)]
    seed: u8,
    /// Starts from nothing, and not from the file
    #[arg(long)]
    afresh: bool,
    /// The network to read and rewrite [default: the bot's own]
    #[arg(long)]
    file: Option<PathBuf>,
}

fn main() -> Result<(), Box<dyn Error>> {
    let Options { rounds, lessons, pieces, nodes, revisions, rate, seed, afresh, file } = Options::parse();
    let file = file.unwrap_or(concat!(env!("CARGO_MANIFEST_DIR"), "/weights/squares.network").into());
    let known = if afresh { None } else { Some(std::fs::read(&file)?) };
    let mut pupil = Pupil::new(known.as_deref(), FIRST_SEED * (1 + u64::from(seed)))
        .ok_or("the file is for other features: start --afresh")?;
    let schooling = Schooling { lessons: lessons as usize, pieces: pieces.into(), nodes, revisions, rate };
    for round in 1..=rounds {
        let (earned, error) = pupil.round(schooling);
        std::fs::write(&file, pupil.to_bytes())?;
        println!("round {round}: a piece earns {earned:.4}, and the error is {error:.3}");
    }
    Ok(())
}
