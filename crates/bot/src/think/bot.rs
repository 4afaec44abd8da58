//! The built-in bot.

use std::cell::Cell;
use std::time::Duration;

use bullion_engine::{Action, End, Game, Input, Millis, Piece, Spin, bot_support};
use bullion_text::t;

use super::bits::chance;
use super::level::Level;
use super::search::{Budget, Opening, Search};
use super::view::View;
use super::weights::{Goal, Weights};
use crate::{Brain, Choice, Forfeit, steer};

/// The previews that the weights were tuned with.
const TUNED_PREVIEWS: usize = 5;
/// Where attacks cancel in flight, two bots that made the same moves would never land one.
const LEAST_NOISE: f32 = 0.05;

/// The built-in bot. It plays any rule set, and its choice depends only on its level, its seed and what
/// the game shows.
pub struct Bot {
    level: Level,
    seed: u64,
    budget: Budget,
    builds: bool,
    mind: Option<Box<Mind>>,
}

/// What the bot makes of another's move.
#[derive(Clone, Copy, Debug)]
pub struct Appraisal {
    /// Its own move.
    pub better: Choice,
    /// How much worse the other is, where a new hole costs 1.
    pub cost: f32,
}

impl Appraisal {
    /// The cost of a move after which it sees no way to stay in the game. None costs more.
    pub const FATAL: f32 = 20.0;
}

/// What is kept from move to move while the kind of game stays the same, as its tables take a while to make.
struct Mind {
    search: Search,
    risk: f32,
    drops_only: bool,
    flaw: f32,
}

impl Bot {
    /// The seed decides the slips of the lower levels.
    pub fn new(level: Level, seed: u64) -> Self {
        Self { level, seed, budget: Budget::Nodes(level.skill().nodes), builds: true, mind: None }
    }

    /// Thinks for up to this long over each piece, and so is no longer deterministic.
    pub fn with_time(self, time: Duration) -> Self {
        Self { budget: Budget::Time(time), ..self }
    }

    /// The inputs for the falling piece at this pace, and the time to play on to after them.
    #[doc(hidden)]
    pub fn next_move(&mut self, game: &Game, pace: Millis) -> Result<(Vec<Input>, Millis), Forfeit> {
        let now = game.time();
        let later = now.checked_add(pace).ok_or_else(|| Forfeit(t!("bot-game-ended")))?;
        // Steering would hurry in any number of pieces before the clock ends the game.
        let mut waited = game.clone();
        waited.advance(later, &mut drop);
        if game.end().is_none() && matches!(waited.end(), Some(End::Time | End::Goal)) {
            return Ok((Vec::new(), later));
        }
        Ok(match steer(game, &self.choose(game)?, pace) {
            Some(inputs) => (inputs, now),
            // A guard may swallow this drop, so time must pass.
            None => (vec![Input::press(now, Action::HardDrop), Input::release(now, Action::HardDrop)], later),
        })
    }

    /// Never sets out to build a block.
    pub(crate) fn without_building(self) -> Self {
        Self { builds: false, ..self }
    }

    /// How a placement of the falling or the held piece compares with its own. None if it sees no way to go on,
    /// or no way to that placement.
    #[doc(hidden)]
    pub fn appraise(&mut self, game: &Game, played: Piece, spin: Option<Spin>) -> Option<Appraisal> {
        let (view, budget) = (View::of(game, game.piece()?, self.level.skill().previews), self.budget);
        let Mind { search, flaw, .. } = self.mind_for(game);
        let (rules, is_known) = (game.rules(), Cell::new(false));
        let is_played = |opening: &Opening| {
            let is_it = rules.is_same_placement(opening.piece, played) && opening.spin == spin;
            is_known.set(is_known.get() || is_it);
            is_it
        };
        let (best, best_worth) = search.appraise(&view, budget, |_| true)?;
        let better = Choice { hold: best.holds(), piece: best.piece, spin: best.spin, building: None };
        // The move that was played gets a whole budget of its own, so that no doubt counts against it.
        let worth = if is_played(&best) {
            Some(best_worth)
        } else {
            search.appraise(&view, budget, is_played).map(|found| found.1)
        };
        let locks_out = rules.cells(played).all(|(_, y, _)| y >= rules.height());
        if !is_known.get() && !locks_out {
            return None;
        }
        let cost = worth
            .map_or(Appraisal::FATAL, |worth| ((best_worth - worth) / *flaw).clamp(0.0, Appraisal::FATAL));
        Some(Appraisal { better, cost })
    }

    fn mind_for(&mut self, game: &Game) -> &mut Mind {
        let (rules, goal, skill) = (game.rules(), Goal::of(game), self.level.skill());
        let (risk, drops_only) =
            (risk(skill.previews.min(rules.previews())), bot_support::lock_delay(game) == 0);
        self.mind.take_if(|mind| {
            (mind.risk, mind.drops_only) != (risk, drops_only)
                || mind.search.judge.goal != goal
                || mind.search.judge.rules != *rules
        });
        self.mind.get_or_insert_with(|| {
            let weights = match goal {
                _ if self.builds => Weights::built_in(rules, goal),
                // Those that were tuned for play with no blocks.
                Goal::BlockAttack => Weights::built_in(rules, Goal::Attack).without_building(),
                _ => Weights::built_in(rules, goal).without_building(),
            };
            let weights = weights.with_risk(risk);
            let weights = if drops_only { weights.for_drops_only() } else { weights };
            Box::new(Mind {
                search: Search::new(rules, goal, weights),
                risk,
                drops_only,
                flaw: weights.flaw(),
            })
        })
    }
}

impl Brain for Bot {
    fn choose(&mut self, game: &Game) -> Result<Choice, Forfeit> {
        let (falling, ghost) = game.piece().zip(game.ghost()).ok_or_else(|| Forfeit(t!("bot-game-ended")))?;
        let (skill, level, budget, seed) = (self.level.skill(), self.level, self.budget, self.seed);
        let Mind { search, flaw, .. } = self.mind_for(game);
        let least_noise = if game.match_options().cancel_in_flight { LEAST_NOISE } else { 0.0 };
        let slip = skill.noise.max(least_noise) * *flaw;
        let view = View::of(game, falling, skill.previews);
        let noise = |opening: u32| slip * chance([seed, game.pieces().into(), opening.into()]);
        for opening in search.rank(&view, budget, noise) {
            let choice =
                Choice { hold: opening.holds(), piece: opening.piece, spin: opening.spin, building: None };
            if steer(game, &choice, level.pace()).is_some() {
                let building = search.judge.building(&view.stack, opening.piece, opening.hand);
                return Ok(Choice { building, ..choice });
            }
        }
        Ok(Choice { hold: false, piece: ghost, spin: None, building: None })
    }
}

/// From 0 to 1. It takes fewer risks when it sees less.
pub(super) fn risk(previews: usize) -> f32 {
    (previews.min(TUNED_PREVIEWS) + 2) as f32 / (TUNED_PREVIEWS + 2) as f32
}
