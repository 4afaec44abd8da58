//! A bot on a thread of its own, so that drawing never waits for it.

use std::sync::mpsc::{self, Receiver, Sender};

use bullion_bot::{Brain, Choice, Forfeit};
use bullion_engine::{Action, Game, Input, Millis};

use crate::app::Shared;

/// The game that was asked about, and the choice for it.
pub type Answer = (Game, Result<Choice, Forfeit>);

pub struct Thinker {
    questions: Sender<Game>,
    answers: Receiver<Answer>,
    is_busy: bool,
}

impl Thinker {
    /// `make` runs on the thread too, as starting another's bot takes a while.
    pub fn start<B: Brain>(
        shared: &Shared,
        make: impl FnOnce() -> Result<B, Forfeit> + Send + 'static,
    ) -> Self {
        let ((questions, asked), (answered, answers), wake) =
            (mpsc::channel::<Game>(), mpsc::channel(), shared.wake.clone());
        std::thread::spawn(move || {
            let mut brain = make();
            for game in asked {
                let choice =
                    brain.as_mut().map_err(|forfeit| forfeit.clone()).and_then(|brain| brain.choose(&game));
                _ = answered.send((game, choice));
                wake();
            }
        });
        Self { questions, answers, is_busy: false }
    }

    /// Does nothing while an answer is owed, or if the game has ended.
    pub fn ask(&mut self, game: &Game) {
        if !self.is_busy && game.end().is_none() {
            self.is_busy = self.questions.send(game.clone()).is_ok();
        }
    }

    pub fn answer(&mut self) -> Option<Answer> {
        // Tests make up their own time, so they must not depend on the thread's.
        let answer =
            if cfg!(test) && self.is_busy { self.answers.recv().ok() } else { self.answers.try_recv().ok() };
        self.is_busy &= answer.is_none();
        answer
    }
}

/// The inputs for a choice that was made for `asked`, or a hard drop if it can no longer be reached.
/// None if the piece has locked by itself meanwhile.
pub fn inputs_for(asked: &Game, game: &Game, choice: &Choice, pace: Millis) -> Vec<Input> {
    if game.pieces() != asked.pieces() || game.end().is_some() {
        return Vec::new();
    }
    bullion_bot::steer(game, choice, pace.saturating_sub(game.time() - asked.time())).unwrap_or_else(|| {
        vec![Input::press(game.time(), Action::HardDrop), Input::release(game.time(), Action::HardDrop)]
    })
}
