//! `bullion tbp`.

use std::io;
use std::time::Duration;

use anyhow::Result;
use bullion_bot::{Bot, Level};

#[derive(clap::Args)]
pub struct TbpCommand {
    /// How well the bot plays
    #[arg(long, value_name = "1-5", default_value = "5", value_parser = super::bot::parse_level)]
    level: Level,
    /// Think this long about each piece [default: the level's fixed amount of search]
    #[arg(long, value_name = "MS", value_parser = clap::value_parser!(u64).range(1..=super::duel::LONGEST_THOUGHT))]
    think: Option<u64>,
    /// What the frontend's moves cost
    #[arg(long, value_enum, default_value_t)]
    profile: Profile,
}

#[derive(Clone, Copy, Default, clap::ValueEnum)]
enum Profile {
    /// Shifts, turns, soft drops and clears take time, so it plays for attack a second
    #[default]
    Timed,
    /// Every piece takes as long, so it plays for attack a piece
    Untimed,
}

impl TbpCommand {
    pub fn run(self) -> Result<()> {
        let mut bot = match self.profile {
            Profile::Timed => Bot::new(self.level, 0).weighing_time(),
            Profile::Untimed => Bot::new(self.level, 0),
        };
        if let Some(millis) = self.think {
            bot = bot.with_time(Duration::from_millis(millis));
        }
        Ok(bullion_bot::serve(&mut bot, io::stdin().lock(), io::stdout().lock())?)
    }
}
