//! A game being played now. It turns the wall clock into game time, and passes events on to the picture
//! and the sound.

use std::time::{Duration, Instant};

use bullion_engine::{Action, Game, Input, Millis, Recorder, Setup, Sink};
use bullion_render::{BoardScene, BoardView, Canvas, Field, Rect};
use bullion_sound::{Cue, Music};

use crate::app::Shared;
use crate::input::Control;

const COUNT: Duration = Duration::from_millis(600);
const COUNTS: [&str; 3] = ["1", "2", "3"];
const GO_SHOWN: Duration = Duration::from_millis(350);
/// The actions that go on working while held, so that holding them through a countdown or pause counts.
const CARRIED: [Action; 3] = [Action::Left, Action::Right, Action::SoftDrop];
const DANGER_ALARM: f32 = 0.5;
const TICKING_SECONDS: u32 = 10;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Start {
    AtOnce,
    AfterCountdown,
}

#[derive(Clone, Copy, Debug)]
enum Clock {
    /// Until the board has been seen.
    Waiting(Start),
    /// Until this instant.
    Countdown(Instant),
    /// The game's time was `base` at `since`.
    Running {
        since: Instant,
        base: Millis,
        counted: bool,
    },
    Paused(Start),
}

pub struct Session {
    pub recorder: Recorder,
    view: BoardView,
    clock: Clock,
    /// The game's time, running on after its end.
    now: Millis,
    /// The carried actions whose buttons are down, oldest first.
    carried: Vec<Action>,
    /// What was last sounded: the countdown's number, the seconds left, and danger.
    count: usize,
    seconds_left: u32,
    in_danger: bool,
}

impl Session {
    pub fn new(setup: Setup, start: Start, shared: &Shared) -> Self {
        Self::continuing(Recorder::new(setup, &mut drop), start, shared)
    }

    pub fn continuing(recorder: Recorder, start: Start, shared: &Shared) -> Self {
        let (now, view) = (recorder.game().time(), BoardView::default());
        Self {
            recorder,
            view,
            clock: Clock::Waiting(start),
            now,
            carried: carried(shared),
            count: 0,
            seconds_left: 0,
            in_danger: false,
        }
    }

    pub fn game(&self) -> &Game {
        self.recorder.game()
    }

    /// How long ago the game ended, if it has.
    pub fn since_end(&self) -> Option<Millis> {
        self.game().end().map(|_| self.now.saturating_sub(self.game().time()))
    }

    pub fn is_paused(&self) -> bool {
        matches!(self.clock, Clock::Paused(_))
    }

    /// Starts the clock, if it is waiting for the board to be seen.
    pub fn begin(&mut self, shared: &Shared) {
        match self.clock {
            Clock::Waiting(Start::AtOnce) => self.run(shared.now, false, shared),
            Clock::Waiting(Start::AfterCountdown) => {
                (self.clock, self.count) = (Clock::Countdown(shared.now + COUNT * COUNTS.len() as u32), 0)
            }
            _ => {}
        }
    }

    pub fn pause(&mut self, shared: &Shared) {
        self.catch_up(shared);
        self.clock = match self.clock {
            Clock::Waiting(start) | Clock::Paused(start) => Clock::Paused(start),
            Clock::Countdown(_) => Clock::Paused(Start::AfterCountdown),
            Clock::Running { .. } => Clock::Paused(Start::AtOnce),
        };
    }

    pub fn resume(&mut self, shared: &Shared) {
        if let Clock::Paused(start) = self.clock {
            (self.clock, self.carried) = (Clock::Waiting(start), carried(shared));
            self.begin(shared);
        }
    }

    /// Applies a control that moves the piece, at the time that it arrived.
    pub fn control(&mut self, control: Control, pressed: bool, shared: &Shared) {
        let Some(action) = control.action() else { return };
        self.begin(shared);
        self.catch_up(shared);
        self.carried.retain(|held| *held != action);
        self.carried.extend((pressed && CARRIED.contains(&action)).then_some(action));
        if matches!(self.clock, Clock::Running { .. }) {
            let input = Input { at: self.now, action, pressed };
            self.play(shared, |recorder, sink| recorder.apply(input, sink));
        }
    }

    /// Plays on to the present.
    pub fn catch_up(&mut self, shared: &Shared) {
        if let Clock::Countdown(go) = self.clock {
            let count = go.saturating_duration_since(shared.now).div_duration_f32(COUNT).ceil() as usize;
            if std::mem::replace(&mut self.count, count) != count {
                shared.sound.play(if count == 0 { Cue::Go } else { Cue::Countdown });
            }
            if shared.now >= go {
                self.run(go, true, shared);
            }
        }
        if let Clock::Running { since, base, .. } = self.clock {
            let elapsed = Millis::try_from(shared.now.saturating_duration_since(since).as_millis())
                .unwrap_or(Millis::MAX);
            let now = self.now.max(base.saturating_add(elapsed));
            self.now = now;
            self.play(shared, |recorder, sink| recorder.advance(now, sink));
            self.sound_warnings(shared);
        }
    }

    pub fn music(&self) -> Music {
        match self.game().end() {
            Some(_) => Music::Off,
            None if self.is_paused() => Music::Paused,
            None => Music::Game { level: self.game().level(), danger: BoardView::danger(self.game()) },
        }
    }

    /// `dress` adds the words and keys to the scene.
    pub fn draw<'a>(
        &'a mut self,
        canvas: &mut Canvas,
        area: Rect,
        now: Instant,
        dress: impl FnOnce(&mut BoardScene<'a>),
    ) -> Field {
        let mut scene = BoardScene::new(self.recorder.game());
        scene.now = self.now;
        scene.banner = match self.clock {
            Clock::Countdown(go) => {
                let counts = go.saturating_duration_since(now).div_duration_f32(COUNT);
                COUNTS
                    .get((counts.ceil() as usize).wrapping_sub(1))
                    .map(|number| (*number, counts.ceil() - counts))
            }
            Clock::Running { since, counted: true, .. } => {
                Some(("GO", now.saturating_duration_since(since).div_duration_f32(GO_SHOWN)))
                    .filter(|banner| banner.1 < 1.0)
            }
            _ => None,
        };
        dress(&mut scene);
        self.view.draw(canvas, area, &scene)
    }

    /// Runs the clock from `since`, and tells the game which buttons are now down.
    fn run(&mut self, since: Instant, counted: bool, shared: &Shared) {
        self.clock = Clock::Running { since, base: self.now, counted };
        let (at, carried) = (self.now, self.carried.clone());
        self.play(shared, |recorder, sink| {
            let let_go = Action::ALL.iter().filter(|action| !carried.contains(action));
            let_go.for_each(|action| recorder.apply(Input::release(at, *action), sink));
            carried.iter().for_each(|action| recorder.apply(Input::press(at, *action), sink));
        });
    }

    fn play(&mut self, shared: &Shared, step: impl FnOnce(&mut Recorder, Sink<'_>)) {
        let rules = self.game().rules().clone();
        step(&mut self.recorder, &mut |event| {
            self.view.observe(&rules, &event);
            shared.sound.play_event(&rules, &event);
        });
    }

    fn sound_warnings(&mut self, shared: &Shared) {
        let game = self.recorder.game();
        let in_danger = BoardView::danger(game) > DANGER_ALARM;
        if in_danger && !self.in_danger {
            shared.sound.play(Cue::Danger);
        }
        let seconds_left =
            game.mode().time_limit().map_or(0, |limit| limit.saturating_sub(game.time()).div_ceil(1000));
        if seconds_left != self.seconds_left && (1..=TICKING_SECONDS).contains(&seconds_left) {
            shared.sound.play(Cue::ClockTick);
        }
        (self.in_danger, self.seconds_left) = (in_danger, seconds_left);
    }
}

fn carried(shared: &Shared) -> Vec<Action> {
    shared.held.controls().filter_map(Control::action).filter(|action| CARRIED.contains(action)).collect()
}
