//! The built-in bot.

use std::cell::Cell;
use std::time::{Duration, Instant};

use bullion_engine::{Action, End, Game, Input, Millis, Piece, Spin, bot_support};
use bullion_text::t;

use super::bits::chance;
use super::level::{Level, Skill};
use super::search::{Budget, Opening, Search};
use super::slips;
use super::view::View;
use super::weights::{Goal, Weights};
use crate::{Brain, Choice, Forfeit, steer};

/// Where attacks cancel in flight, two bots that made the same moves would never land one.
const LEAST_NOISE: f32 = 0.05;
/// A wider search pays only where an intuition judges it, and there the bot looks at this many times the positions.
const BREADTH_WITH_INTUITION: u32 = 2;

/// The built-in bot. It plays any rule set, and its choice depends only on its level, its seed and what
/// the game shows.
pub struct Bot {
    level: Level,
    seed: u64,
    budget: Budget,
    builds: bool,
    weighs_time: bool,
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
    flips: bool,
    flaw: f32,
    /// What `search` has been pondering, and for how long.
    pondered: Option<(View, Duration)>,
}

impl Bot {
    /// The seed decides the slips of the lower levels.
    pub fn new(level: Level, seed: u64) -> Self {
        Self {
            level,
            seed,
            budget: Budget::Nodes(level.skill().nodes),
            builds: true,
            weighs_time: false,
            mind: None,
        }
    }

    /// Thinks for up to this long over each piece, and so is no longer deterministic.
    pub fn with_time(self, time: Duration) -> Self {
        Self { budget: Budget::Time(time), ..self }
    }

    /// In a match, plays for a frontend that charges time for moves, soft drops and clears.
    pub fn weighing_time(self) -> Self {
        Self { weighs_time: true, ..self }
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
        let Mind { search, flaw, pondered, .. } = self.mind_for(game, true);
        *pondered = None;
        let (rules, is_known) = (game.rules(), Cell::new(false));
        let is_played = |opening: &Opening| {
            let is_it = rules.is_same_placement(opening.piece, played) && opening.spin == spin;
            is_known.set(is_known.get() || is_it);
            is_it
        };
        let (best, best_worth) = search.appraise(&view, budget, |_| true)?;
        let better = best.choice();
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

    fn mind_for(&mut self, game: &Game, flips: bool) -> &mut Mind {
        let (rules, skill) = (game.rules(), self.level.skill());
        let goal = match Goal::of(game) {
            Goal::Attack if self.weighs_time => Goal::TimedAttack,
            goal => goal,
        };
        let (risk, drops_only) =
            (goal.risk(skill.previews.min(rules.previews())), bot_support::lock_delay(game) == 0);
        self.mind.take_if(|mind| {
            (mind.risk, mind.drops_only, mind.flips) != (risk, drops_only, flips)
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
                search: Search::new(rules, goal, weights, flips),
                risk,
                drops_only,
                flips,
                flaw: weights.flaw(),
                pondered: None,
            })
        })
    }
}

impl Brain for Bot {
    fn choose(&mut self, game: &Game) -> Result<Choice, Forfeit> {
        let (falling, ghost) = game.piece().zip(game.ghost()).ok_or_else(|| Forfeit(t!("bot-game-ended")))?;
        let (skill, level, budget, seed) = (self.level.skill(), self.level, self.budget, self.seed);
        let Mind { search, flaw, pondered, .. } = self.mind_for(game, true);
        *pondered = None;
        let least_noise = if game.match_options().cancel_in_flight { LEAST_NOISE } else { 0.0 };
        let slip = skill.noise.max(least_noise) * *flaw;
        let view = View::of(game, falling, skill.previews);
        let noise = |opening: u32| slip * chance([seed, game.pieces().into(), opening.into()]);
        let budget = match budget {
            Budget::Nodes(nodes) if search.judge.intuition.is_some() => {
                Budget::Nodes(nodes * BREADTH_WITH_INTUITION)
            }
            budget => budget,
        };
        let ranking = search.rank(&view, budget, noise);
        for opening in with_slips(ranking, search, &view, skill, [!seed, game.pieces().into()]) {
            let choice = opening.choice();
            if steer(game, &choice, level.pace()).is_some() {
                let building = search.judge.building(&view.stack, opening.piece, opening.hand);
                return Ok(Choice { building, ..choice });
            }
        }
        Ok(Choice { hold: false, piece: ghost, spin: None, building: None })
    }

    fn ponder(&mut self, game: &Game, flips: bool, is_asked: &dyn Fn() -> bool) -> Vec<Choice> {
        let Some(falling) = game.piece() else { return Vec::new() };
        let (skill, budget, seed, started) = (self.level.skill(), self.budget, self.seed, Instant::now());
        let Mind { search, flaw, pondered, .. } = self.mind_for(game, flips);
        let view = View::of(game, falling, skill.previews);
        let (slip, stack) = (skill.noise * *flaw, view.stack.fingerprint(false));
        let noise = |opening: u32| slip * chance([seed, stack, opening.into()]);
        let mut spent = Duration::ZERO;
        match pondered.take() {
            Some((before, so_far)) if before.is_same(&view) => spent = so_far,
            // Slips belong to the moves that they were made for.
            Some((before, _)) if slip == 0.0 => _ = search.follow(&before, &view, &noise),
            _ => search.start(&view, &noise),
        }
        search.widen(&view, &noise, |judged| {
            is_asked()
                || match budget {
                    Budget::Nodes(nodes) => judged >= nodes as usize,
                    Budget::Time(time) => spent + started.elapsed() >= time,
                }
        });
        let ranking = with_slips(search.ranking(), search, &view, skill, [!seed, stack]);
        *pondered = Some((view, spent + started.elapsed()));
        ranking.iter().map(Opening::choice).collect()
    }
}

fn with_slips(
    mut ranking: Vec<Opening>,
    search: &Search,
    view: &View,
    skill: &Skill,
    [seed, turn]: [u64; 2],
) -> Vec<Opening> {
    let judge = &search.judge;
    let is_straight_drop =
        |opening: &Opening| judge.is_straight_drop(&view.stack, opening.piece, opening.spin);
    let is_careful =
        view.stack.top() + view.incoming.min(Game::MOST_ROWS_AT_ONCE) as i32 + slips::CAREFUL_ROWS
            > judge.rules.height();
    slips::slip(&mut ranking, skill, is_straight_drop, is_careful, |purpose| chance([seed, turn, purpose]));
    ranking
}
