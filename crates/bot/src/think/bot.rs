//! The built-in bot.

use std::time::Duration;

use bullion_engine::Game;

use super::bits::chance;
use super::level::Level;
use super::search::{Budget, Search};
use super::view::View;
use super::weights::{Goal, Weights};
use crate::{Brain, Choice, Forfeit, steer};

/// The built-in bot. It plays any rule set, and its choice depends only on its level, its seed and what
/// the game shows.
pub struct Bot {
    level: Level,
    seed: u64,
    budget: Budget,
    /// Kept while the rules and the goal stay the same, since its tables take a while to make.
    search: Option<Box<Search>>,
}

impl Bot {
    /// The seed decides the slips of the lower levels.
    pub fn new(level: Level, seed: u64) -> Self {
        Self { level, seed, budget: Budget::Nodes(level.skill().nodes), search: None }
    }

    /// Thinks for up to this long over each piece, and so is no longer deterministic.
    pub fn with_time(self, time: Duration) -> Self {
        Self { budget: Budget::Time(time), ..self }
    }
}

impl Brain for Bot {
    fn choose(&mut self, game: &Game) -> Result<Choice, Forfeit> {
        let (falling, ghost) =
            game.piece().zip(game.ghost()).ok_or_else(|| Forfeit("the game has ended".to_owned()))?;
        let (rules, goal, skill) = (game.rules(), Goal::of(game), self.level.skill());
        self.search.take_if(|search| search.judge.goal != goal || search.judge.rules != *rules);
        let search = self
            .search
            .get_or_insert_with(|| Box::new(Search::new(rules, goal, Weights::built_in(rules, goal))));
        let view = View::of(game, falling, skill.previews);
        let whim = |opening: u32| skill.whim * chance([self.seed, game.pieces().into(), opening.into()]);
        for opening in search.rank(&view, self.budget, whim) {
            let choice =
                Choice { hold: opening.holds(), piece: opening.piece, spin: opening.spin, building: None };
            if steer(game, &choice, self.level.pace()).is_some() {
                let building = search.judge.building(&view.stack, opening.piece, opening.hand);
                return Ok(Choice { building, ..choice });
            }
        }
        Ok(Choice { hold: false, piece: ghost, spin: None, building: None })
    }
}
