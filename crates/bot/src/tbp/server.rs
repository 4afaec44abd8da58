//! Our bot in another's game.

use std::io::{self, BufRead, Write};
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::mpsc::{self, Receiver, Sender};

use bullion_engine::bot_support::{self, MAX_PREVIEWS, Streaks};
use bullion_engine::{Game, Kind, Match, MatchSetup, Mode, Position, Rules, Value};

use super::message::{self, FromBot, Letter, Line, Location, TbpMove, ToBot};
use super::modern;
use super::state::TbpPosition;
use crate::{Brain, Choice};

/// In many frontends a new piece steps down a row at once, so a move that needs the row above would be illegal.
const STANDARD: &str = r#"
extends = "modern"
gravity = 0
rotation = "srs"
spawn = "low"
spawns.low = { left = [[0, -1], [0, 0]], center = [[0, -1], [0, 0]], right = [[0, -1], [0, 0]] }
"#;

/// Answers a frontend with a brain's moves, until `quit` or the end of the input. The brain thinks on another thread.
/// Lines that are no valid message are skipped, and where the position is unknown or impossible no move is suggested.
pub fn serve(brain: &mut dyn Brain, mut input: impl BufRead, mut output: impl Write) -> io::Result<()> {
    let mut say =
        |message: FromBot| output.write_all(&message::encode(&message)).and_then(|()| output.flush());
    say(FromBot::Info {
        name: "Bullion".into(),
        version: env!("CARGO_PKG_VERSION").into(),
        author: "The Bullion contributors".into(),
        features: Vec::new(),
    })?;
    let (orders, inbox) = mpsc::channel();
    let (outbox, answers) = mpsc::channel();
    let unread = &AtomicUsize::new(0);
    let server = Server { brain, rules: rules(None), flips: false, state: None, usual_queue: 0, game: None };
    std::thread::scope(move |scope| {
        scope.spawn(move || server.run(&inbox, &outbox, unread));
        while let Some(line) = message::read_line(&mut input)? {
            let Line::Whole(line) = line else {
                input.skip_until(b'\n')?;
                continue;
            };
            let message = match serde_json::from_slice(&line) {
                Ok(ToBot::Quit) => break,
                Ok(ToBot::Unknown) => continue,
                Ok(message) => message,
                // After a change that cannot be read, any move would be a guess.
                Err(_) if changes_position(&line) => ToBot::Stop,
                Err(_) => continue,
            };
            let is_question = matches!(message, ToBot::Rules { .. } | ToBot::Suggest);
            unread.fetch_add(1, Relaxed);
            orders.send(message).map_err(io::Error::other)?;
            if is_question {
                say(answers.recv().map_err(io::Error::other)?)?;
            }
        }
        // This stops any thinking.
        unread.fetch_add(1, Relaxed);
        Ok(())
    })
}

struct Server<'a> {
    brain: &'a mut dyn Brain,
    rules: Rules,
    flips: bool,
    state: Option<TbpPosition>,
    /// The length of the queue at `start`.
    usual_queue: usize,
    /// That of `state`, once it has been made.
    game: Option<Game>,
}

impl Server<'_> {
    /// Thinks whenever no message is `unread`.
    fn run(mut self, inbox: &Receiver<ToBot>, outbox: &Sender<FromBot>, unread: &AtomicUsize) {
        for message in inbox {
            unread.fetch_sub(1, Relaxed);
            if let Some(answer) = self.handle(message) {
                _ = outbox.send(answer);
            }
            // A shorter queue has more pieces on their way.
            let is_whole = self.state.as_ref().is_some_and(|state| state.queue.len() >= self.usual_queue);
            let is_interrupted = || unread.load(Relaxed) > 0;
            if is_whole && !is_interrupted() {
                self.think(&is_interrupted);
            }
        }
    }

    fn handle(&mut self, message: ToBot) -> Option<FromBot> {
        match message {
            ToBot::Rules { bullion_rotation, bullion_half_turns, .. } => {
                self.rules = rules(bullion_rotation.as_deref());
                self.flips = bullion_half_turns.unwrap_or(bullion_rotation.is_some());
                self.game = None;
                return Some(FromBot::Ready);
            }
            ToBot::Suggest => return Some(FromBot::Suggestion { moves: self.suggest() }),
            ToBot::Start(state) => {
                self.usual_queue = state.queue.len();
                self.state = Some(state);
            }
            ToBot::Play { played } => self.state = self.state.take()?.after(&self.rules, played),
            ToBot::NewPiece { piece } => self.state.as_mut()?.reveal(piece),
            ToBot::Stop => self.state = None,
            ToBot::Quit | ToBot::Unknown => return None,
        }
        self.game = None;
        None
    }

    fn think(&mut self, is_asked: &dyn Fn() -> bool) -> Vec<Choice> {
        if self.game.is_none() {
            self.game = self.state.as_ref().and_then(|state| game(&mut self.rules, state));
        }
        self.game.as_ref().map_or(Vec::new(), |game| self.brain.ponder(game, self.flips, is_asked))
    }

    fn suggest(&mut self) -> Vec<TbpMove> {
        let (choices, state) = (self.think(&|| true), self.state.as_ref());
        let to_move = |choice: Choice| {
            let location = Location::of(&self.rules, choice.piece)?;
            state?.has_to_hand(location.letter).then_some(TbpMove { location, spin: choice.spin.into() })
        };
        choices.into_iter().filter_map(to_move).collect()
    }
}

fn changes_position(line: &[u8]) -> bool {
    let message: serde_json::Value = serde_json::from_slice(line).unwrap_or_default();
    matches!(message["type"].as_str(), Some("start" | "play" | "new_piece"))
}

/// The protocol has no gravity, and the standard rotation unless the frontend names another.
fn rules(rotation: Option<&str>) -> Rules {
    let named = |name: &str| {
        modern().with([("gravity", Value::Number(0)), ("rotation", Value::Text(name.into()))]).ok()
    };
    rotation.and_then(named).unwrap_or_else(|| Rules::from_toml(STANDARD).expect("it is valid"))
}

/// A game in this state that shows only the pieces the frontend has, if it would be in play. The rules keep
/// that count of previews, as they take a while to make.
fn game(rules: &mut Rules, state: &TbpPosition) -> Option<Game> {
    let previews = state.queue.len().checked_sub(1)?.min(MAX_PREVIEWS);
    if rules.previews() != previews {
        *rules = rules.with([("previews", Value::Number(previews as i64))]).ok()?;
    }
    let mut position = Position::new(rules.clone());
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
    if previews + 1 == state.queue.len() {
        let is_left =
            |kind: &Kind| Letter::of(rules, *kind).is_some_and(|letter| state.bag().contains(&letter));
        bot_support::set_bag(&mut game, &rules.kinds().filter(is_left).collect::<Vec<_>>());
    }
    game.end().is_none().then_some(game)
}
