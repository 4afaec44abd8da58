//! `bullion challenge`.

use std::io::Write;
use std::path::PathBuf;
use std::time::Duration;

use anyhow::{Result, anyhow, bail};
use bullion_app::challenges::{self, Place, daily};
use bullion_app::platform::Storage;
use bullion_app::profile::own_challenges::{self, OwnChallenges, plain_name, rules_named};
use bullion_app::profile::replays::Recording;
use bullion_bot::solve::{self, Budget, Verdict};
use bullion_bot::{Duel, Level};
use bullion_engine::Rules;
use bullion_engine::challenge::Challenge;
use serde::Serialize;

use crate::platform::{self, Disk};
use crate::rule_files;

/// For a challenge that has no seed, so that every check of it agrees.
const SEED: u64 = 1;

#[derive(clap::Subcommand)]
pub enum ChallengeCommand {
    /// List the campaign, and the challenges in the challenges folder
    List {
        /// Also list the modes and the lessons
        #[arg(long)]
        all: bool,
        /// Print a line of JSON for each
        #[arg(long)]
        json: bool,
    },
    /// Say whether a challenge is valid, whether it can be done, and its par
    Check {
        /// A challenge's name or code, or the path of its file
        challenge: String,
        /// Print the result as JSON
        #[arg(long)]
        json: bool,
    },
    /// Solve a challenge, and save the game
    Solve {
        /// A challenge's name or code, or the path of its file
        challenge: String,
        /// The replay to write
        #[arg(long, value_name = "FILE")]
        replay: PathBuf,
    },
    /// Print a challenge as a file
    Show {
        /// A challenge's name or code, or the path of its file
        challenge: String,
        /// Print its short code instead
        #[arg(long)]
        code: bool,
    },
}

#[derive(Serialize)]
struct Listed<'a> {
    name: &'a str,
    chapter: Option<usize>,
    title: &'a str,
}

#[derive(Serialize)]
struct Checked<'a> {
    name: &'a str,
    solvable: Option<bool>,
    /// The fewest pieces, where that is proved.
    par: Option<u32>,
    /// Those of the game that was found.
    pieces: Option<u32>,
    medals: Option<u8>,
}

pub fn resolve(name: &str) -> Result<Challenge> {
    let today = daily::date_at(jiff::Timestamp::now());
    own_challenges::resolve(name, &Disk, &platform::folders()?.challenges, &rule_files::library()?, today)
}

impl ChallengeCommand {
    pub fn run(self, output: &mut impl Write) -> Result<()> {
        match self {
            Self::List { all, json } => list(all, json, output)?,
            Self::Check { challenge, json } => {
                let challenge = resolve(&challenge)?;
                let (checked, _) = attempt(&challenge)?;
                writeln!(
                    output,
                    "{}",
                    if json { serde_json::to_string(&checked)? } else { checked.in_words() }
                )?;
            }
            Self::Solve { challenge, replay } => {
                let challenge = resolve(&challenge)?;
                let (checked, recording) = attempt(&challenge)?;
                if checked.solvable != Some(true) {
                    bail!(checked.in_words());
                }
                Disk.save(&replay, &recording.to_bytes())?;
                writeln!(output, "{}", checked.in_words())?;
            }
            Self::Show { challenge, code: true } => writeln!(output, "{}", resolve(&challenge)?.to_code())?,
            Self::Show { challenge, .. } => write!(output, "{}", resolve(&challenge)?.to_toml())?,
        }
        Ok(())
    }
}

fn list(all: bool, json: bool, output: &mut impl Write) -> Result<()> {
    let mut own = OwnChallenges::scan(&Disk, &platform::folders()?.challenges, &rule_files::library()?);
    if all {
        own.challenges.extend_from_slice(challenges::modes());
        own.challenges
            .extend(Rules::all_built_in().iter().flat_map(|rules| challenges::lessons(rules.name())));
    }
    let campaign = Place::all().map(|place| (place.challenge(), Some(place.chapter + 1)));
    for (challenge, chapter) in campaign.chain(own.challenges.iter().map(|challenge| (challenge, None))) {
        let listed = Listed { name: plain_name(&challenge.name), chapter, title: &challenge.title };
        if json {
            writeln!(output, "{}", serde_json::to_string(&listed)?)?;
        } else {
            let chapter = chapter.map_or("-".to_owned(), |chapter| chapter.to_string());
            writeln!(output, "{chapter} {:<24} {}", listed.name, listed.title)?;
        }
    }
    for fault in &own.faults {
        say!("not loaded: {fault}");
    }
    Ok(())
}

fn attempt(challenge: &Challenge) -> Result<(Checked<'_>, Recording)> {
    let library = rule_files::library()?;
    let rules =
        rules_named(&challenge.rules, &library, &Rules::all_built_in()[0]).map_err(|why| anyhow!(why))?;
    let (solvable, is_shortest, game, recording) = if challenge.goal.bot > 0 {
        let side = |level: u8| format!("builtin:{level}").parse().map_err(|why: String| anyhow!(why));
        let mut duel = Duel::new([side(Level::BEST.number())?, side(challenge.goal.bot)?], Duration::ZERO, 0)
            .as_played();
        let (bout, recorder) = duel.play_from(challenge.duel(rules, SEED)?);
        let replay = recorder.replay(&["Bullion".to_owned(), challenge.title.clone()]);
        (
            (bout.winner == Some(0)).then_some(true),
            false,
            recorder.state().games()[0].clone(),
            Recording::Match(replay),
        )
    } else {
        let (verdict, recorder) =
            solve::attempt(challenge, challenge.setup(rules, SEED)?, Budget::WHOLE, Level::BEST);
        let (solvable, is_shortest) = match verdict {
            Verdict::Solved(solution) => (Some(true), solution.is_shortest),
            Verdict::Impossible => (Some(false), false),
            Verdict::Unknown => (None, false),
        };
        (solvable, is_shortest, recorder.game().clone(), recorder.replay().into())
    };
    let won = Some(&game).filter(|_| solvable == Some(true));
    let checked = Checked {
        name: plain_name(&challenge.name),
        solvable,
        par: is_shortest.then_some(game.pieces()),
        pieces: won.map(|game| game.pieces()),
        medals: won.map(|game| challenge.medals_for(game)),
    };
    Ok((checked, recording))
}

impl Checked<'_> {
    fn in_words(&self) -> String {
        let name = self.name;
        match (self.solvable, self.par, self.pieces) {
            (_, Some(par), _) => format!("{name} can be done, and its par is {par}"),
            (_, _, Some(pieces)) => format!("{name} can be done: one way takes {pieces} pieces"),
            (Some(false), ..) => format!("{name} is valid, but cannot be done"),
            _ => format!("{name} is valid, but no way to do it was found within the budget"),
        }
    }
}
