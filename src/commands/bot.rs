//! `bullion bot`.

use std::collections::BTreeMap;
use std::io::Write;
use std::path::PathBuf;

use anyhow::{Context, Result};
use bullion_app::platform::Storage;
use bullion_bot::{Bot, Level};
use bullion_engine::{End, Event, EventKind, Game, Mode, Playback, Recorder, Replay, Setup};
use indicatif::{ProgressBar, ProgressStyle};
use serde::Serialize;

use crate::platform::{self, Disk};
use crate::rule_files;

#[derive(clap::Args)]
pub struct BotCommand {
    /// A rule set's name, or the path of a rule file
    #[arg(long, default_value = "squares")]
    rules: PathBuf,
    /// marathon, ultra, sprint, death, 40-lines or dig
    #[arg(long, default_value = "marathon")]
    mode: Mode,
    /// Deal the pieces of this seed [default: a random one]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Stop after this many pieces, if the game has not ended
    #[arg(long, value_name = "N", default_value_t = 1000)]
    #[arg(value_parser = clap::value_parser!(u32).range(..=i64::from(Playback::MAX_PIECES)))]
    pieces: u32,
    /// How well to play
    #[arg(long, value_name = "1-5", default_value = "5", value_parser = parse_level)]
    level: Level,
    /// Save the game as a replay
    #[arg(long, value_name = "FILE")]
    replay: Option<PathBuf>,
    /// Print the result as JSON
    #[arg(long)]
    json: bool,
}

pub fn parse_level(text: &str) -> Result<Level, String> {
    let level = text.parse().ok().and_then(Level::new);
    level.ok_or_else(|| format!("a level is a whole number from 1 to {}", Level::BEST.number()))
}

#[derive(Serialize)]
struct Summary<'a> {
    seed: u64,
    pieces: u32,
    lines: u32,
    score: u64,
    end: Option<&'static str>,
    fused: BTreeMap<&'a str, u32>,
}

impl BotCommand {
    pub fn run(self, output: &mut impl Write) -> Result<()> {
        let rules = rule_files::resolve(&self.rules)?;
        let seed = self.seed.unwrap_or_else(platform::random_seed);
        let names = || rules.fuse_rules().iter().map(|rule| rule.name.as_str());
        let mut fused: BTreeMap<&str, u32> = names().map(|name| (name, 0)).collect();
        let (game, recorder) = self.play(Setup::new(rules.clone(), self.mode, seed), &mut |event| {
            if let EventKind::Fuse(fusion) = event.kind {
                *fused.entry(&rules.fuse_rules()[fusion.rule].name).or_default() += 1;
            }
        })?;
        if let Some((path, recorder)) = self.replay.as_ref().zip(recorder) {
            let bytes = recorder.replay().to_bytes();
            Replay::from_bytes(&bytes).context("the game is too long to save; ask for fewer --pieces")?;
            Disk.save(path, &bytes)?;
        }

        let (pieces, lines, score, end) =
            (game.pieces(), game.lines(), game.score(), game.end().map(End::name));
        if self.json {
            let summary = Summary { seed, pieces, lines, score, end, fused };
            return Ok(writeln!(output, "{}", serde_json::to_string(&summary)?)?);
        }
        let totals = [("seed", seed), ("pieces", pieces.into()), ("lines", lines.into()), ("score", score)];
        for (name, count) in
            totals.into_iter().chain(fused.into_iter().map(|(name, count)| (name, count.into())))
        {
            writeln!(output, "{name:<8} {count}")?;
        }
        Ok(writeln!(output, "{:<8} {}", "end", end.unwrap_or("still playing"))?)
    }

    /// A record grows with the game, so there is one only if it is to be saved.
    fn play(&self, setup: Setup, sink: &mut dyn FnMut(Event)) -> Result<(Game, Option<Recorder>)> {
        let (mut bot, pace) = (Bot::new(self.level, setup.seed), self.level.pace());
        let mut game = Game::new(&setup, sink);
        let mut recorder = self.replay.is_some().then(|| Recorder::new(setup, &mut drop));
        // The bar draws only on a terminal.
        let style = ProgressStyle::with_template("{wide_bar} {pos}/{len} pieces, {eta} left")?;
        let bar = ProgressBar::new(self.pieces.into()).with_style(style);
        while game.end().is_none() && game.pieces() < self.pieces {
            let (inputs, until) = bot.next_move(&game, pace)?;
            inputs.iter().for_each(|input| game.apply(*input, sink));
            game.advance(until, sink);
            if let Some(recorder) = &mut recorder {
                inputs.into_iter().for_each(|input| recorder.apply(input, &mut drop));
                recorder.advance(game.time(), &mut drop);
            }
            bar.set_position(game.pieces().into());
        }
        bar.finish_and_clear();
        Ok((game, recorder))
    }
}
