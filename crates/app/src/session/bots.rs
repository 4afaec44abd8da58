//! Bots, which think and find their keys on workers, so that nothing waits for them.

use std::cell::RefCell;
use std::ops::ControlFlow;
use std::sync::atomic::{AtomicU32, Ordering::Relaxed};
use std::sync::{Arc, LazyLock, Mutex};

use bullion_bot::{Bot, Brain, Choice, Forfeit, Level, steer};
use bullion_engine::{Action, Game, Input, Millis};
use serde::{Deserialize, Serialize};

use crate::platform::{AtExit, Errand, Pending, Platform, Progress, StartBrain, Worker};

/// How often a driver is asked for a plan, in game time.
pub const TICK: Millis = 10;
const GUEST_PACE: Millis = 500;

type SharedBrain = Arc<Mutex<LazyLock<Result<Box<dyn Brain>, Forfeit>, StartBrain>>>;

/// A question for the built-in bot, where that shares no memory with its [`Thinker`].
#[derive(Serialize, Deserialize)]
pub struct Choose {
    bot: (Level, u64),
    game: Game,
}

impl Errand for Choose {
    const NAME: &str = "choose";
    type Answer = Result<Choice, Forfeit>;

    fn run(self, _: Progress<'_>) -> Self::Answer {
        thread_local! {
            /// Its tables take a while to make.
            static LATEST: RefCell<Option<((Level, u64), Bot)>> = const { RefCell::new(None) };
        }
        LATEST.with_borrow_mut(|latest| {
            latest.take_if(|(which, _)| *which != self.bot);
            latest.get_or_insert_with(|| (self.bot, Bot::new(self.bot.0, self.bot.1))).1.choose(&self.game)
        })
    }
}

pub struct Thinker {
    worker: Worker,
    /// The level and seed of a bot that is asked by courier.
    afar: Option<(Level, u64)>,
    brain: Option<SharedBrain>,
}

impl Thinker {
    pub fn new(level: Level, seed: u64, host: &dyn Platform) -> Self {
        let mut thinker = Self::start(Box::new(move || Ok(Box::new(Bot::new(level, seed)))), host);
        thinker.afar = thinker.worker.courier.is_some().then_some((level, seed));
        thinker
    }

    fn start(start: StartBrain, host: &dyn Platform) -> Self {
        let thinker = Self {
            worker: host.worker(AtExit::Abandon),
            afar: None,
            brain: Some(Arc::new(Mutex::new(LazyLock::new(start)))),
        };
        // Another's bot takes a while to start, which the countdown hides.
        thinker.run(|_| Ok(()));
        thinker
    }

    /// Asks for a move, and gives it to `then` with the game. There is no result if the bot has ever panicked.
    pub fn choose<T: Send + 'static>(
        &self,
        game: Game,
        then: impl FnOnce(Game, Choice) -> T + Send + 'static,
    ) -> Pending<Option<Result<T, Forfeit>>> {
        let Some(bot) = self.afar else {
            return self.run(move |brain| brain.choose(&game).map(|choice| then(game, choice)));
        };
        let errand = Choose { bot, game: game.clone() };
        self.worker.send_then(
            errand,
            |_| ControlFlow::Continue(()),
            |answer| Some(answer.map(|choice| then(game, choice))),
        )
    }

    /// If not, a job that is [`run`](Self::run) holds up the event thread.
    #[cfg(feature = "network")]
    pub(super) fn has_thread(&self) -> bool {
        self.afar.is_none()
    }

    /// Runs `job` with the bot, on its worker.
    pub(super) fn run<T: Send + 'static>(
        &self,
        job: impl FnOnce(&mut dyn Brain) -> Result<T, Forfeit> + Send + 'static,
    ) -> Pending<Option<Result<T, Forfeit>>> {
        let brain = self.brain.clone();
        self.worker.run(move || {
            let mut brain = brain.as_ref()?.lock().ok()?;
            Some(
                LazyLock::force_mut(&mut brain)
                    .as_mut()
                    .map_err(|why| why.clone())
                    .and_then(|brain| job(&mut **brain)),
            )
        })
    }
}

impl Drop for Thinker {
    /// Ending another's bot takes a while too.
    fn drop(&mut self) {
        let brain = self.brain.take();
        self.worker.run(move || drop(brain));
    }
}

/// Plays one seat, wherever that is.
pub struct BotDriver {
    thinker: Thinker,
    pace: Millis,
    /// The game's time, which has moved on by the end of a thought.
    time: Arc<AtomicU32>,
    /// How many pieces had locked when the plan was asked for.
    pieces: u32,
    plan: Pending<Option<Result<Vec<Input>, Forfeit>>>,
}

impl BotDriver {
    pub fn built_in(level: Level, seat: usize, seed: u64, host: &dyn Platform) -> Self {
        let (thinker, pace) = built_in(level, seat, seed, host);
        Self::new(thinker, pace)
    }

    pub fn guest(command: String, seat: usize, host: &dyn Platform) -> Self {
        Self::new(Thinker::start(host.guest(command), host), GUEST_PACE + 5 * seat as Millis)
    }

    /// `pace` is the game time that it takes over a piece.
    pub fn new(thinker: Thinker, pace: Millis) -> Self {
        Self { thinker, pace, time: Arc::default(), pieces: 0, plan: Pending::default() }
    }

    /// Call every [`TICK`] while the seat has no inputs left to make. Gives the next piece's, once they are known.
    pub fn plan(&mut self, game: &Game) -> Result<Vec<Input>, Forfeit> {
        self.time.store(game.time(), Relaxed);
        if !self.plan.is_awaited() {
            let (time, pace) = (self.time.clone(), self.pace);
            self.pieces = game.pieces();
            self.plan = self.thinker.choose(game.clone(), move |asked, choice| {
                inputs_for(asked, &choice, time.load(Relaxed) + TICK + 1, pace)
            });
        }
        let inputs = self.plan.take().flatten().transpose()?.unwrap_or_default();
        Ok(if game.pieces() == self.pieces { inputs } else { Vec::new() })
    }
}

/// The bot for a seat, and its pace.
pub(super) fn built_in(level: Level, seat: usize, seed: u64, host: &dyn Platform) -> (Thinker, Millis) {
    (Thinker::new(level, seed.wrapping_add(seat as u64), host), level.pace_in_seat(seat))
}

/// The inputs for a choice from `start` on, or a hard drop if it can no longer be reached by then.
/// None if the piece will have locked by itself.
pub(super) fn inputs_for(mut game: Game, choice: &Choice, start: Millis, pace: Millis) -> Vec<Input> {
    let (pieces, asked_at) = (game.pieces(), game.time());
    game.advance(start, &mut drop);
    if game.pieces() != pieces || game.end().is_some() {
        return Vec::new();
    }
    steer(&game, choice, pace.saturating_sub(start - asked_at)).unwrap_or_else(|| {
        vec![Input::press(start, Action::HardDrop), Input::release(start, Action::HardDrop)]
    })
}
