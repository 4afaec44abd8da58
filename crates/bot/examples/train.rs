//! Trains one of the bot's intuitions by self-play. See `docs/bot.md`.

use std::error::Error;
use std::path::PathBuf;

use bullion_bot::tuning::{Pupil, Schooling, Subject};
use clap::Parser;

/// Training plays only seeds from here up, which leaves the lower ones for measuring.
const FIRST_SEED: u64 = 1 << 48;

/// Trains the network, and rewrites its file after every round.
#[derive(Parser)]
struct Options {
    /// squares or timed-attack
    #[arg(value_parser = parse_subject)]
    subject: Subject,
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
    /// The rows of garbage that come in for each piece, on average
    #[arg(long, default_value_t = 0.0)]
    pressure: f32,
    /// The lessons that are kept
    #[arg(long, default_value_t = 300_000, value_parser = clap::value_parser!(u32).range(1..))]
    memory: u32,
    /// The kept lessons that are gone over for each new one
    #[arg(long, default_value_t = 12)]
    revisions: usize,
    /// The size of a step
    #[arg(long, default_value_t = 0.00005)]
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

fn parse_subject(name: &str) -> Result<Subject, &'static str> {
    Subject::ALL.into_iter().find(|subject| subject.file().0 == name).ok_or("choose squares or timed-attack")
}

fn main() -> Result<(), Box<dyn Error>> {
    let Options {
        subject,
        rounds,
        lessons,
        pieces,
        nodes,
        pressure,
        memory,
        revisions,
        rate,
        seed,
        afresh,
        file,
    } = Options::parse();
    let own = format!("{}/weights/{}.network", env!("CARGO_MANIFEST_DIR"), subject.file().0);
    let file = file.unwrap_or(own.into());
    let known = if afresh { None } else { Some(std::fs::read(&file)?) };
    let mut pupil = Pupil::new(subject, known.as_deref(), FIRST_SEED * (1 + u64::from(seed)))
        .ok_or("the file is for other features: start --afresh")?;
    let (lessons, pieces, memory) = (lessons as usize, pieces.into(), memory as usize);
    let schooling = Schooling { lessons, pieces, nodes, pressure, memory, revisions, rate };
    for round in 1..=rounds {
        let (earned, error) = pupil.round(schooling);
        std::fs::write(&file, pupil.to_bytes())?;
        println!("round {round}: a piece earns {earned:.4}, and the error is {error:.3}");
    }
    Ok(())
}
