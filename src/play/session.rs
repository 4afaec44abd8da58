//! A solo game being played now. It passes events on to the picture and the sound.

use std::time::Instant;

use bullion_engine::{Action, EventKind, Game, Input, Millis, Recorder, Setup, Sink};
use bullion_render::{BoardScene, BoardView, Canvas, Field, Rect};
use bullion_sound::{Cue, Music};

use super::clock::{Clock, Start};
use crate::app::Shared;
use crate::input::Control;

/// The actions that go on working while held, so that holding them through a countdown or pause counts.
const CARRIED: [Action; 3] = [Action::Left, Action::Right, Action::SoftDrop];
const DANGER_ALARM: f32 = 0.5;
const TICKING_SECONDS: u32 = 10;

/// The inputs that tell a game which buttons are down as its clock starts. `held` is oldest first.
pub(super) fn carried_inputs(held: &[Control], at: Millis) -> Vec<Input> {
    let carried: Vec<Action> = held
        .iter()
        .filter_map(|control| control.action())
        .filter(|action| CARRIED.contains(action))
        .collect();
    let let_go = Action::ALL
        .iter()
        .filter(|action| !carried.contains(action))
        .map(|action| Input::release(at, *action));
    let_go.chain(carried.iter().map(|action| Input::press(at, *action))).collect()
}

pub struct Session {
    pub recorder: Recorder,
    /// How many blocks have fused in this session.
    pub fusions: u32,
    view: BoardView,
    /// It runs on after the game's end, for the animations.
    clock: Clock,
    /// As of the last control handled, which may be behind `Shared::held`.
    held: Vec<Control>,
    /// What was last sounded.
    seconds_left: u32,
    in_danger: bool,
}

impl Session {
    pub fn new(setup: Setup, start: Start, shared: &Shared) -> Self {
        Self::continuing(Recorder::new(setup, &mut drop), start, shared)
    }

    pub fn continuing(recorder: Recorder, start: Start, shared: &Shared) -> Self {
        let (clock, held) = (Clock::new(recorder.game().time(), start), shared.held.controls().collect());
        Self {
            recorder,
            fusions: 0,
            view: BoardView::default(),
            clock,
            held,
            seconds_left: 0,
            in_danger: false,
        }
    }

    pub fn game(&self) -> &Game {
        self.recorder.game()
    }

    /// How long ago the game ended, if it has.
    pub fn since_end(&self) -> Option<Millis> {
        self.game().end().map(|_| self.clock.now().saturating_sub(self.game().time()))
    }

    pub fn is_paused(&self) -> bool {
        self.clock.is_paused()
    }

    /// Starts the clock, if it is waiting for the board to be seen.
    pub fn begin(&mut self, shared: &Shared) {
        self.clock.begin(shared.now);
    }

    pub fn pause(&mut self, shared: &Shared) {
        self.catch_up(shared);
        self.clock.pause();
    }

    pub fn resume(&mut self, shared: &Shared) {
        self.held = shared.held.controls().collect();
        self.clock.resume(shared.now);
    }

    /// Applies a control that moves the piece, at the time that it arrived.
    pub fn control(&mut self, control: Control, pressed: bool, shared: &Shared) {
        let Some(action) = control.action() else { return };
        self.begin(shared);
        self.catch_up(shared);
        self.held.retain(|held| *held != control);
        self.held.extend(pressed.then_some(control));
        if self.clock.is_running() {
            let input = Input { at: self.clock.now(), action, pressed };
            self.play(shared, |recorder, sink| recorder.apply(input, sink));
        }
    }

    /// Plays on to the present.
    pub fn catch_up(&mut self, shared: &Shared) {
        let carried = self.clock.tick(shared).map(|started| carried_inputs(&self.held, started));
        let now = self.clock.now();
        self.play(shared, |recorder, sink| {
            carried.into_iter().flatten().for_each(|input| recorder.apply(input, sink));
            recorder.advance(now, sink);
        });
        if self.clock.is_running() {
            self.sound_warnings(shared);
        }
    }

    pub fn music(&self) -> Music {
        match self.game().end() {
            Some(_) => Music::Off,
            None if self.is_paused() => Music::Paused,
            None => music_for(self.game()),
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
        (scene.now, scene.banner) = (self.clock.now(), self.clock.banner(now));
        dress(&mut scene);
        self.view.draw(canvas, area, &scene)
    }

    fn play(&mut self, shared: &Shared, step: impl FnOnce(&mut Recorder, Sink<'_>)) {
        let rules = self.game().rules().clone();
        step(&mut self.recorder, &mut |event| {
            self.fusions += u32::from(matches!(event.kind, EventKind::Fuse(_)));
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

pub fn music_for(game: &Game) -> Music {
    Music::Game { level: game.level(), danger: BoardView::danger(game) }
}
