//! Matches between two bots, with no window and no waiting: the clock stands while a bot thinks.

use std::collections::VecDeque;
use std::str::FromStr;
use std::time::{Duration, Instant};

use bullion_engine::{
    Event, EventKind, Game, Input, MatchOptions, MatchRecorder, MatchSetup, Millis, Mode, Move, Outcome,
    Position, Rules,
};
use bullion_text::t;

use crate::{Bot, Brain, Forfeit, Guest, Level, steer, tbp};

/// One side of a [`Duel`]: `builtin`, `builtin:LEVEL`, `builtin:LEVEL:no-building`, or the command of a [`Guest`].
#[derive(Clone, Debug)]
pub struct Side(Player);

#[derive(Clone, Debug)]
enum Player {
    Builtin { level: Level, builds: bool },
    Command(String),
}

impl FromStr for Side {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        Ok(Self(match text.strip_prefix("builtin:") {
            Some(rest) => {
                let plain = rest.strip_suffix(":no-building");
                let level = plain.unwrap_or(rest).parse().ok().and_then(Level::new);
                Player::Builtin { level: level.ok_or_else(|| t!("bot-bad-level"))?, builds: plain.is_none() }
            }
            None if text == "builtin" => Player::Builtin { level: Level::BEST, builds: true },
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
    /// The blocks that each fused, as places in the rule set's fuse rules.
    pub fused: [Vec<usize>; 2],
    /// Its length in game time.
    pub time: Millis,
}

/// A series of matches. Unless it is changed, they are `modern`, and both sides have the same thinking time and pace.
pub struct Duel {
    sides: [Side; 2],
    /// A guest stays from game to game, and is started afresh after a forfeit.
    brains: [Option<Box<dyn Brain>>; 2],
    thinking: Duration,
    pace: Millis,
    first_seat: usize,
    rules: Rules,
    is_as_played: bool,
}

/// The inputs still to come for one piece.
#[derive(Default)]
struct Plan {
    inputs: VecDeque<Input>,
    /// The plan is over when this many pieces have locked.
    until_pieces: u32,
}

impl Duel {
    /// A game is drawn once both sides have locked this many pieces, unless pressure will end it.
    const MOST_PIECES: u32 = 1000;

    /// Each piece gets `thinking` of real time, and locks `pace` of game time after the last.
    pub fn new(sides: [Side; 2], thinking: Duration, pace: Millis) -> Self {
        Self {
            sides,
            brains: [None, None],
            thinking,
            pace,
            first_seat: 0,
            rules: tbp::modern(),
            is_as_played: false,
        }
    }

    /// Plays another rule set. A guest forfeits unless it [can play](Guest::can_play) it.
    pub fn with_rules(self, rules: Rules) -> Self {
        Self { rules, ..self }
    }

    /// Plays as the menus do: with [`MatchOptions::AS_PLAYED`], and each built-in side at its level's pace and depth.
    pub fn as_played(self) -> Self {
        Self { is_as_played: true, ..self }
    }

    /// Plays one game, with the seats swapped from the last.
    pub fn play(&mut self, seed: u64) -> Bout {
        let setup = MatchSetup::new(vec![Position::new(self.rules.clone()); 2], Mode::Marathon, seed);
        let mut setup = setup.expect("two may play");
        if self.is_as_played {
            setup.options = MatchOptions::AS_PLAYED;
        }
        self.play_from(setup).0
    }

    /// As [`play`](Self::play), from a set-up of two seats. Also returns the game's record.
    #[doc(hidden)]
    pub fn play_from(&mut self, setup: MatchSetup) -> (Bout, MatchRecorder) {
        let sides = [self.first_seat, 1 - self.first_seat];
        self.first_seat = sides[1];
        for (side, brain) in self.sides.iter().zip(&mut self.brains) {
            // Its slips come from this game's seed.
            brain.take_if(|_| matches!(side.0, Player::Builtin { .. }));
        }
        let (seed, mut fused) = (setup.players()[0].seed, <[Vec<usize>; 2]>::default());
        let sink = &mut |seat: usize, event: Event| {
            if let EventKind::Fuse(fusion) = event.kind {
                fused[sides[seat]].push(fusion.rule);
            }
        };
        let mut recorder = MatchRecorder::new(setup, sink);
        let (mut bout, mut plans) = (Bout::default(), <[Plan; 2]>::default());

        while recorder.state().outcome().is_none()
            && (self.is_as_played
                || recorder.state().games().iter().any(|game| game.pieces() < Self::MOST_PIECES))
        {
            for (seat, plan) in plans.iter_mut().enumerate() {
                let (game, side) = (&recorder.state().games()[seat], sides[seat]);
                if game.end().is_none() && plan.inputs.is_empty() && game.pieces() >= plan.until_pieces {
                    match self.plan(side, self.pace(side, seat), game, seed, &mut bout.thought[side]) {
                        Ok(next) => *plan = next,
                        Err(forfeit) => {
                            bout.forfeits[side] = Some(forfeit);
                            self.brains[side] = None;
                            recorder.make(Move::Forfeit(seat, recorder.state().time()), sink);
                        }
                    }
                }
            }
            // A seat with no input left is out, or waits for its piece to lock by itself.
            let due = |seat: usize| {
                plans[seat].inputs.front().map_or(recorder.state().time() + 1, |input| input.at)
            };
            let seat = usize::from(due(1) < due(0));
            match plans[seat].inputs.pop_front() {
                Some(input) => recorder.make(Move::Input(seat, input), sink),
                None => recorder.advance(recorder.state().time() + 1, sink),
            }
        }
        recorder.advance(recorder.state().time(), sink);

        if let Some(Outcome::Winner(seat)) = recorder.state().outcome() {
            bout.winner = Some(sides[seat]);
        }
        sides
            .iter()
            .zip(recorder.state().games())
            .for_each(|(side, game)| bout.pieces[*side] = game.pieces());
        (Bout { fused, time: recorder.state().time(), ..bout }, recorder)
    }

    fn pace(&self, side: usize, seat: usize) -> Millis {
        match self.sides[side].0 {
            Player::Builtin { level, .. } if self.is_as_played => level.pace_in_seat(seat),
            _ => self.pace,
        }
    }

    fn plan(
        &mut self,
        side: usize,
        pace: Millis,
        game: &Game,
        seed: u64,
        thought: &mut Duration,
    ) -> Result<Plan, Forfeit> {
        let brain = match &mut self.brains[side] {
            Some(brain) => brain,
            none => none.insert(match &self.sides[side].0 {
                Player::Builtin { level, builds } => {
                    let bot = Bot::new(*level, seed ^ side as u64);
                    let bot = if *builds { bot } else { bot.without_building() };
                    Box::new(if self.is_as_played { bot } else { bot.with_time(self.thinking) })
                }
                Player::Command(command) => Box::new(Guest::start(command, self.thinking)?),
            }),
        };
        let start = Instant::now();
        let choice = brain.choose(game)?;
        *thought += start.elapsed();
        let inputs = steer(game, &choice, pace);
        let inputs = inputs.ok_or_else(|| Forfeit(t!("bot-unreachable")))?;
        Ok(Plan { inputs: inputs.into(), until_pieces: game.pieces() + 1 })
    }
}
