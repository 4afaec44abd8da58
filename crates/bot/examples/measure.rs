//! Plays Marathon on the real engine, by timed inputs, and prints the figures in `docs/performance.md`.

use std::error::Error;
use std::time::Instant;

use bullion_bot::{Bot, Brain, Level, steer};
use bullion_engine::{
    Cell, Event, EventKind, Facing, Game, Match, MatchSetup, Material, Mode, Piece, Position, Rules, Setup,
};
use clap::Parser;

/// Measures the bot on seeds that tuning never plays.
#[derive(Parser)]
struct Options {
    /// A built-in rule set
    rules: String,
    #[arg(long, default_value = "marathon")]
    mode: Mode,
    #[arg(long, default_value_t = 5)]
    level: u8,
    /// Plays the seeds from 1 to this
    #[arg(long, default_value_t = 20)]
    seeds: u32,
    /// The pieces in each game
    #[arg(long, default_value_t = 2000)]
    pieces: u32,
    /// Plays for attack, as in a match in which no garbage comes
    #[arg(long)]
    versus: bool,
}

fn main() -> Result<(), Box<dyn Error>> {
    let options = Options::parse();
    let rules = Rules::built_in(&options.rules)?;
    let level = Level::new(options.level).ok_or("a level is from 1 to 5")?;
    let (mut pieces, mut lines, mut score, mut fused, mut ended) = (0, 0, 0, 0, 0);
    let (mut attack, mut minutes) = (0, 0.0);
    let started = Instant::now();
    for seed in 1..=options.seeds.into() {
        let mut cells_of_fused_pieces = Vec::new();
        let mut sink = |event: Event| {
            if let EventKind::Fuse(fusion) = event.kind {
                cells_of_fused_pieces.extend(fusion.cells);
            }
        };
        let mut game = if options.versus {
            let mut setup = MatchSetup::new(vec![Position::new(rules.clone()); 2], options.mode, seed)?;
            setup.options.blocks_by_value = !rules.fuse_rules().is_empty();
            Match::new(&setup, &mut |_, _| {}).games()[0].clone()
        } else {
            Game::new(&Setup::new(rules.clone(), options.mode, seed), &mut sink)
        };
        let mut bot = Bot::new(level, seed);
        while game.end().is_none() && game.pieces() < options.pieces {
            let Some(inputs) = steer(&game, &bot.choose(&game)?, level.pace()) else { break };
            inputs.into_iter().for_each(|input| game.apply(input, &mut sink));
        }
        let in_blocks = count_pieces(&rules, &cells_of_fused_pieces);
        println!(
            "seed {seed}: {} pieces, {in_blocks} in blocks, {} lines, {} points, end {:?}",
            game.pieces(),
            game.lines(),
            game.score(),
            game.end()
        );
        pieces += u64::from(game.pieces());
        lines += u64::from(game.lines());
        score += game.score();
        fused += in_blocks;
        attack += game.stats().attack;
        minutes += f64::from(game.time()) / 60_000.0;
        ended += u32::from(game.pieces() < options.pieces);
    }
    println!(
        "{pieces} pieces, {ended} games ended early, {:.2} points a line, {:.1}% of pieces in blocks, {:.0} pieces a second",
        score as f64 / lines as f64,
        100.0 * fused as f64 / pieces as f64,
        pieces as f64 / started.elapsed().as_secs_f64()
    );
    if options.versus {
        println!("{:.1} attack a minute", f64::from(attack) / minutes);
    }
    Ok(())
}

/// The whole pieces that these cells belong to.
fn count_pieces(rules: &Rules, cells: &[Cell]) -> usize {
    let count = |kind| {
        let size = rules.cells(Piece { kind, facing: Facing::Up, x: 0, y: 0 }).count();
        cells.iter().filter(|cell| cell.material == Material::Piece(kind)).count() / size
    };
    rules.kinds().map(count).sum()
}
