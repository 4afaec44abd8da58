//! Matches between two bots, with no window and no waiting: the clock stands while a bot thinks.

use std::collections::VecDeque;
use std::str::FromStr;
use std::time::{Duration, Instant};

use bullion_engine::{Game, Input, Match, MatchSetup, Millis, Mode, Outcome, Position};
use bullion_text::t;

use crate::{Bot, Brain, Forfeit, Guest, Level, steer, tbp};

/// One side of a [`Duel`]: `builtin`, `builtin:LEVEL`, or the command of a [`Guest`].
#[derive(Clone, Debug)]
pub struct Side(Player);

#[derive(Clone, Debug)]
enum Player {
    Builtin(Level),
    Command(String),
}

impl FromStr for Side {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        Ok(Self(match text.strip_prefix("builtin:") {
            Some(level) => {
                Player::Builtin(level.parse().ok().and_then(Level::new).ok_or_else(|| t!("bot-bad-level"))?)
            }
            None if text == "builtin" => Player::Builtin(Level::BEST),
            None => Player::Command(text.to_owned()),
        }))
    }
}

/// How one game of a [`Duel`] went. Everything is by side, whichever seats they had.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Bout {
    /// `None` is a draw.
    pub winner: Option<usize>,
    /// Why a side could not go on.
    pub forfeits: [Option<Forfeit>; 2],
    /// The pieces that each locked.
    pub pieces: [u32; 2],
    /// The real time that each took to choose them.
    pub thought: [Duration; 2],
}

/// A series of `modern` matches in which both sides have the same thinking time and pace.
pub struct Duel {
    sides: [Side; 2],
    /// A guest stays from game to game, and is started afresh after a forfeit.
    brains: [Option<Box<dyn Brain>>; 2],
    thinking: Duration,
    pace: Millis,
    first_seat: usize,
}

/// The inputs still to come for one piece.
#[derive(Default)]
struct Plan {
    inputs: VecDeque<Input>,
    /// The plan is over when this many pieces have locked.
    until_pieces: u32,
}

impl Duel {
    /// A game is drawn once both sides have locked this many pieces.
    const MOST_PIECES: u32 = 1000;

    /// Each piece gets `thinking` of real time, and locks `pace` of game time after the last.
    pub fn new(sides: [Side; 2], thinking: Duration, pace: Millis) -> Self {
        Self { sides, brains: [None, None], thinking, pace, first_seat: 0 }
    }

    /// Plays one game, with the seats swapped from the last.
    pub fn play(&mut self, seed: u64) -> Bout {
        let sides = [self.first_seat, 1 - self.first_seat];
        self.first_seat = sides[1];
        let setup = MatchSetup::new(vec![Position::new(tbp::modern()); 2], Mode::Marathon, seed);
        let quiet = &mut |_, _| {};
        let mut contest = Match::new(&setup.expect("two may play"), quiet);
        let (mut bout, mut plans) = (Bout::default(), <[Plan; 2]>::default());

        while contest.outcome().is_none()
            && contest.games().iter().any(|game| game.pieces() < Self::MOST_PIECES)
        {
            for (seat, plan) in plans.iter_mut().enumerate() {
                let (game, side) = (&contest.games()[seat], sides[seat]);
                if game.end().is_none() && plan.inputs.is_empty() && game.pieces() >= plan.until_pieces {
                    match self.plan(side, game, seed, &mut bout.thought[side]) {
                        Ok(next) => *plan = next,
                        Err(forfeit) => {
                            bout.forfeits[side] = Some(forfeit);
                            self.brains[side] = None;
                            contest.forfeit(seat, contest.time(), quiet);
                        }
                    }
                }
            }
            // A seat with no input left is out, or waits for its piece to lock by itself.
            let due = |seat: usize| plans[seat].inputs.front().map_or(contest.time() + 1, |input| input.at);
            let seat = usize::from(due(1) < due(0));
            match plans[seat].inputs.pop_front() {
                Some(input) => drop(contest.apply(seat, input, quiet)),
                None => contest.advance(contest.time() + 1, quiet),
            }
        }
        contest.advance(contest.time(), quiet);

        if let Some(Outcome::Winner(seat)) = contest.outcome() {
            bout.winner = Some(sides[seat]);
        }
        sides.iter().zip(contest.games()).for_each(|(side, game)| bout.pieces[*side] = game.pieces());
        bout
    }

    fn plan(&mut self, side: usize, game: &Game, seed: u64, thought: &mut Duration) -> Result<Plan, Forfeit> {
        let brain = match &mut self.brains[side] {
            Some(brain) => brain,
            none => none.insert(match &self.sides[side].0 {
                Player::Builtin(level) => {
                    Box::new(Bot::new(*level, seed ^ side as u64).with_time(self.thinking))
                }
                Player::Command(command) => Box::new(Guest::start(command, self.thinking)?),
            }),
        };
        let start = Instant::now();
        let choice = brain.choose(game)?;
        *thought += start.elapsed();
        let inputs = steer(game, &choice, self.pace);
        let inputs = inputs.ok_or_else(|| Forfeit(t!("bot-unreachable")))?;
        Ok(Plan { inputs: inputs.into(), until_pieces: game.pieces() + 1 })
    }
}
