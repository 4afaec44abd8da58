//! Our bot in another's game.

use std::io::{self, BufRead, Write};

use bullion_engine::bot_support::{self, MAX_PREVIEWS, Streaks};
use bullion_engine::{Game, Match, MatchSetup, Mode, Position, Rules, Value};

use super::message::{self, FromBot, Line, Location, TbpMove, ToBot};
use super::modern;
use super::state::TbpPosition;
use crate::Brain;

/// Answers a frontend with a brain's moves, until `quit` or the end of the input. Lines that are no
/// valid message are skipped, and where the position is unknown or impossible no move is suggested.
pub fn serve(brain: &mut dyn Brain, mut input: impl BufRead, mut output: impl Write) -> io::Result<()> {
    let mut say =
        |message: FromBot| output.write_all(&message::encode(&message)).and_then(|()| output.flush());
    say(FromBot::Info {
        name: "Bullion".into(),
        version: env!("CARGO_PKG_VERSION").into(),
        author: "The Bullion contributors".into(),
        features: Vec::new(),
    })?;
    let mut server = Server { brain, rules: rules(None), state: None, usual_queue: 0, best: None };
    while let Some(line) = message::read_line(&mut input)? {
        let Line::Whole(line) = line else {
            input.skip_until(b'\n')?;
            continue;
        };
        match serde_json::from_slice(&line) {
            Ok(ToBot::Quit) => break,
            Ok(message) => server.handle(message).map_or(Ok(()), &mut say)?,
            // After a change that cannot be read, any move would be a guess.
            Err(_) if changes_position(&line) => server.set(None),
            Err(_) => {}
        }
    }
    Ok(())
}

struct Server<'a> {
    brain: &'a mut dyn Brain,
    rules: Rules,
    state: Option<TbpPosition>,
    /// The length of the queue at `start`.
    usual_queue: usize,
    best: Option<TbpMove>,
}

impl Server<'_> {
    fn handle(&mut self, message: ToBot) -> Option<FromBot> {
        match message {
            ToBot::Rules { bullion_rotation, .. } => {
                self.rules = rules(bullion_rotation.as_deref());
                return Some(FromBot::Ready);
            }
            ToBot::Suggest => return Some(FromBot::Suggestion { moves: self.think().into_iter().collect() }),
            ToBot::Start(state) => {
                self.usual_queue = state.queue.len();
                self.set(Some(state));
            }
            ToBot::Play { played } => {
                let after = self.state.take().and_then(|state| state.after(&self.rules, played));
                self.set(after);
            }
            ToBot::NewPiece { piece } => self.state.as_mut()?.reveal(piece),
            ToBot::Stop => self.set(None),
            ToBot::Quit | ToBot::Unknown => return None,
        }
        // No more pieces are on their way, so the answer can be ready before it is asked for.
        if self.state.as_ref()?.queue.len() >= self.usual_queue {
            self.think();
        }
        None
    }

    fn set(&mut self, state: Option<TbpPosition>) {
        self.state = state;
        self.best = None;
    }

    fn think(&mut self) -> Option<TbpMove> {
        if self.best.is_none() {
            let state = self.state.as_ref()?;
            let choice = self.brain.choose(&game(&self.rules, state)?).ok()?;
            let best =
                TbpMove { location: Location::of(&self.rules, choice.piece)?, spin: choice.spin.into() };
            self.best = state.clone().after(&self.rules, best).map(|_| best);
        }
        self.best
    }
}

fn changes_position(line: &[u8]) -> bool {
    let message: serde_json::Value = serde_json::from_slice(line).unwrap_or_default();
    matches!(message["type"].as_str(), Some("start" | "play" | "new_piece"))
}

/// The protocol has no gravity, and the standard rotation unless the frontend names another.
fn rules(rotation: Option<&str>) -> Rules {
    let with =
        |name: &str| modern().with([("gravity", Value::Number(0)), ("rotation", Value::Text(name.into()))]);
    rotation.and_then(|name| with(name).ok()).unwrap_or_else(|| with("srs").expect("both values are valid"))
}

/// A game in this state that shows only the pieces the frontend has, if it would be in play.
fn game(rules: &Rules, state: &TbpPosition) -> Option<Game> {
    let previews = state.queue.len().checked_sub(1)?.min(MAX_PREVIEWS);
    let rules = rules.with([("previews", Value::Number(previews as i64))]).ok()?;
    let mut position = Position::new(rules);
    let queue: String = state.queue[..=previews].iter().map(|letter| letter.symbol()).collect();
    position.set_queue(&queue).ok()?;
    position.set_hold(state.hold.map(|letter| letter.symbol())).ok()?;
    for (row, y) in state.board.iter().zip(0..) {
        for (_, x) in row.iter().zip(0..).filter(|(cell, _)| cell.is_some()) {
            position.fill(x, y).ok()?;
        }
    }
    // Frontends play versus, and it is a seat in a match that makes a brain attack.
    let setup = MatchSetup::new(vec![position; 2], Mode::Marathon, 0).ok()?;
    let mut game = Match::new(&setup, &mut |_, _| {}).games()[0].clone();
    bot_support::set_streaks(&mut game, Streaks::of(state.combo, state.back_to_back));
    game.end().is_none().then_some(game)
}
