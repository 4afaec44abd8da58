//! The solver: whether a challenge can be done, in how few pieces, and how.

mod bounds;
mod search;
mod sites;
#[cfg(test)]
mod tests;

use bullion_engine::challenge::{Challenge, Measure};
use bullion_engine::{Game, Input, Millis, Recorder, Setup, puzzle_support};

use crate::{Bot, Choice, Level};
use search::Search;

/// The time that a solution takes over a piece, where the challenge leaves so long.
const PACE: Millis = 700;
/// Where the bot gives up on a game that has no end.
const MOST_BOT_PIECES: u32 = 1000;

/// How many positions a search may look at. Each that it keeps takes under 40 bytes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Budget(pub u64);

impl Budget {
    /// A second or two.
    pub const HINT: Self = Self(1_000_000);
    /// A few seconds, and under 200 MB.
    pub const WHOLE: Self = Self(4_000_000);
}

/// What the solver found.
#[derive(Clone, Debug)]
#[cfg_attr(feature = "transfer", derive(serde::Serialize, serde::Deserialize))]
pub enum Verdict {
    /// It can be done so.
    Solved(Solution),
    /// Every way has been ruled out.
    Impossible,
    /// The budget ran out, or the bot failed.
    Unknown,
}

/// A way to the goal, which has been played on the real engine.
#[derive(Clone, Debug)]
#[cfg_attr(feature = "transfer", derive(serde::Serialize, serde::Deserialize))]
pub struct Solution {
    /// One for each piece.
    pub choices: Vec<Choice>,
    /// From the time of the game that was solved.
    pub inputs: Vec<Input>,
    /// Whether no way takes fewer pieces.
    pub is_shortest: bool,
    /// How many positions were looked at.
    pub positions: u64,
}

/// Searches all placements of a game whose every piece is given, from where it stands.
pub fn solve(game: &Game, budget: Budget) -> Verdict {
    solve_within(game, budget, game.time_limit())
}

/// Tries a solo challenge for its best medal: by search if its pieces are given, and otherwise by letting the bot play.
/// Also returns the game, as far as it was played.
pub fn attempt(challenge: &Challenge, setup: Setup, budget: Budget, level: Level) -> (Verdict, Recorder) {
    let mut recorder = Recorder::new(setup, &mut drop);
    let goal = challenge.whole_goal();
    if !puzzle_support::has_fixed_queue(recorder.game()) || goal.survive > 0 || goal.is_empty() {
        return (let_the_bot_play(challenge, &mut recorder, level), recorder);
    }
    let best_time =
        challenge.medals.steps().filter(|steps| steps.0 == Measure::Time).and_then(|steps| steps.1.last());
    let deadline =
        best_time.map(|seconds| (seconds * 1000) as Millis).into_iter().chain(recorder.game().time_limit());
    let verdict = solve_within(recorder.game(), budget, deadline.min());
    if let Verdict::Solved(solution) = &verdict {
        for input in &solution.inputs {
            recorder.apply(*input, &mut drop);
        }
    }
    (verdict, recorder)
}

fn solve_within(game: &Game, budget: Budget, deadline: Option<Millis>) -> Verdict {
    let is_searchable = puzzle_support::has_fixed_queue(game) && game.goal_parts().next().is_some();
    let Some(pieces) = game.pieces_left().filter(|_| is_searchable) else { return Verdict::Unknown };
    let pace =
        deadline.map_or(PACE, |deadline| (deadline.saturating_sub(game.time()) / (pieces + 1)).min(PACE));
    Search::new(game, pace).run(pieces, budget)
}

fn let_the_bot_play(challenge: &Challenge, recorder: &mut Recorder, level: Level) -> Verdict {
    let mut bot = Bot::new(level, recorder.setup().seed);
    // It lasts longest by taking its time.
    let survive = challenge.goal.survive.saturating_mul(1000);
    let pace =
        level.pace().max(survive / recorder.game().pieces_left().unwrap_or(MOST_BOT_PIECES).max(1) + 1);
    while recorder.game().pieces() < MOST_BOT_PIECES {
        let Ok((inputs, until)) = bot.next_move(recorder.game(), pace) else { break };
        for input in inputs {
            recorder.apply(input, &mut drop);
        }
        recorder.advance(until, &mut drop);
    }
    if !challenge.is_won(recorder.game()) {
        return Verdict::Unknown;
    }
    let inputs = recorder.replay().inputs().to_vec();
    Verdict::Solved(Solution { choices: Vec::new(), inputs, is_shortest: false, positions: 0 })
}
