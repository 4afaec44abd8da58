//! The command line.

use std::fs::File;
use std::io::{self, BufWriter, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::{Context, Result};
use bullion_app::profile::replays;
use bullion_app::{Start, challenges};
use bullion_engine::challenge::Challenge;
use clap::{CommandFactory, Parser, Subcommand};

use crate::graphics::Backend;
use crate::platform::{self, Disk};
use crate::{commands, rule_files, sim, window};

/// A falling-block game in which four pieces fuse into gold. With no command, opens the title screen.
#[derive(Parser)]
#[command(name = "bullion", version)]
pub struct Cli {
    /// Draw with this graphics back end only [default: the setting's, or else the best that works]
    #[arg(long, global = true, ignore_case = true)]
    backend: Option<Backend>,
    /// Keep network play to this computer: bind to loopback, with no discovery, port mapping or relay
    #[arg(long, global = true)]
    local_only: bool,
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Subcommand)]
enum Command {
    /// Go straight into a game
    Play {
        /// A rule set's name, or the path of a rule file
        #[arg(long, default_value = "squares")]
        rules: PathBuf,
        /// marathon, ultra, sprint, death, 40-lines, dig, gold-rush, score-attack or zen
        #[arg(long, default_value = "marathon", value_parser = parse_mode)]
        mode: Box<Challenge>,
        /// A challenge's name or code, the path of its file, `daily` or `daily-run`
        #[arg(long, conflicts_with_all = ["mode", "seed", "no_countdown"])]
        challenge: Option<String>,
        /// Deal the pieces of this seed [default: a random one]
        #[arg(long)]
        seed: Option<u64>,
        /// Start at once
        #[arg(long)]
        no_countdown: bool,
    },
    /// Open a room for network play
    Host(commands::network::HostCommand),
    /// Join a room
    Join(commands::network::JoinCommand),
    /// Play scenarios with no window: JSON Lines in, a result a line out
    Sim {
        /// The scenarios [default: standard input]
        file: Option<PathBuf>,
    },
    /// Check or watch a replay
    #[command(subcommand)]
    Replay(ReplayCommand),
    /// Draw a scenario, a replay or a scene at the highest quality, with no display
    Render(commands::render::RenderCommand),
    /// Play a series of `modern` matches between two bots, with no window
    Duel(commands::duel::DuelCommand),
    /// Serve the bot over the Tetris Bot Protocol, on standard input and output
    Tbp(commands::tbp::TbpCommand),
    /// Count the ways to place a queue of pieces, to check and time the bot's move generator
    Perft(commands::perft::PerftCommand),
    /// List, print or check rule sets
    #[command(subcommand)]
    Rules(commands::rules::RulesCommand),
    /// List, check or solve challenges
    #[command(subcommand)]
    Challenge(commands::challenge::ChallengeCommand),
    /// Move your data to or from another copy of the game
    #[command(subcommand)]
    Data(commands::data::DataCommand),
    /// Let the bot play a game with no window
    Bot(commands::bot::BotCommand),
    /// Report on graphics, sound, gamepads and folders
    Doctor {
        /// Also play a fixed game for a few seconds at each quality, with no display, and print frame times
        #[arg(long)]
        benchmark: bool,
        /// The size to draw it at
        #[arg(long, value_name = "WxH", value_parser = commands::render::parse_size)]
        #[arg(default_value = "1920x1080", requires = "benchmark")]
        size: [u32; 2],
        /// The scene to play it in, by name or number
        #[arg(long, value_parser = commands::render::parse_scene)]
        #[arg(default_value = "vault", requires = "benchmark")]
        scene: bullion_render::Scene,
    },
    /// Print a script that makes a shell complete these commands
    Completions {
        /// The shell
        #[arg(ignore_case = true)]
        shell: clap_complete::Shell,
    },
}

#[derive(Subcommand)]
enum ReplayCommand {
    /// Play a replay with no window, check its checksums, and print the result as `sim` does
    Verify {
        /// The replay
        file: PathBuf,
    },
    /// Open a replay in the viewer
    Watch {
        /// The replay
        file: PathBuf,
    },
}

fn parse_mode(name: &str) -> Result<Box<Challenge>, String> {
    let names = challenges::modes().iter().map(|mode| mode.name.as_str());
    challenges::mode_named(name)
        .map(Box::new)
        .ok_or_else(|| bullion_engine::unknown_name("mode", name, names))
}

impl Cli {
    pub fn run(self) -> Result<ExitCode> {
        let mut output = BufWriter::new(io::stdout());
        let open_window = |start| window::run(platform::folders()?, self.backend, self.local_only, start);
        match self.command {
            None => open_window(Start::Title)?,
            Some(Command::Play { rules, challenge: Some(name), .. }) => {
                open_window(Start::Challenge(
                    commands::challenge::resolve(&name)?.into(),
                    rule_files::resolve(&rules)?,
                ))?;
            }
            Some(Command::Play { rules, mode, seed, no_countdown, .. }) => {
                let rules = rule_files::resolve(&rules)?;
                open_window(Start::Play { rules, mode, seed, countdown: !no_countdown })?;
            }
            Some(Command::Host(command)) => {
                command.run(self.local_only, &mut output)?.map_or(Ok(()), open_window)?
            }
            Some(Command::Join(command)) => {
                command.run(self.local_only, &mut output)?.map_or(Ok(()), open_window)?
            }
            Some(Command::Sim { file }) => {
                let all_good = match file.filter(|path| path.as_os_str() != "-") {
                    Some(path) => File::open(&path)
                        .and_then(|file| sim::run(file, output))
                        .with_context(|| path.display().to_string())?,
                    None => sim::run(io::stdin(), output)?,
                };
                return Ok(if all_good { ExitCode::SUCCESS } else { ExitCode::FAILURE });
            }
            Some(Command::Replay(ReplayCommand::Verify { file })) => {
                let report = sim::Report::of_replay(&replays::read(&Disk, &file)?)
                    .with_context(|| file.display().to_string())?;
                writeln!(output, "{}", serde_json::to_string(&report)?)?;
            }
            Some(Command::Replay(ReplayCommand::Watch { file })) => {
                open_window(Start::Watch(replays::read_verified(&Disk, &file)?))?
            }
            Some(Command::Render(command)) => command.run(self.backend)?,
            Some(Command::Duel(command)) => command.run(&mut output)?,
            Some(Command::Tbp(command)) => command.run()?,
            Some(Command::Perft(command)) => command.run(&mut output)?,
            Some(Command::Rules(command)) => command.run(&mut output)?,
            Some(Command::Challenge(command)) => command.run(&mut output)?,
            Some(Command::Data(command)) => command.run(&mut output)?,
            Some(Command::Bot(command)) => command.run(&mut output)?,
            Some(Command::Doctor { benchmark, size, scene }) => {
                commands::doctor::run(self.backend, benchmark.then_some((size, scene)), &mut output)?
            }
            Some(Command::Completions { shell }) => {
                // The generator panics if it cannot write, as to a closed pipe.
                let mut script = Vec::new();
                clap_complete::generate(shell, &mut Self::command(), "bullion", &mut script);
                output.write_all(&script)?;
            }
        }
        output.flush()?;
        Ok(ExitCode::SUCCESS)
    }
}
