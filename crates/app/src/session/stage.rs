//! A session with all that any game in progress has: a clock, people's keys, picture, sound and autosave.

use std::time::Duration;

use bullion_engine::{Action, Game, Input, Millis};
use bullion_render::{Canvas, Field, Rect};
use bullion_sound::Music;
use web_time::Instant;

use super::clock::{Clock, Start};
use super::presentation::{Decor, Presentation};
use super::{Autosave, Session};
use crate::input::Device;
use crate::platform::Speaker;
use crate::profile::Store;
use crate::profile::games::Progress;

/// The actions that go on working while held, so that holding them through a countdown or pause counts.
const CARRIED: [Action; 3] = [Action::Left, Action::Right, Action::SoftDrop];

pub struct Person {
    pub seat: usize,
    pub device: Device,
    /// Oldest first. None until it is first known, when none of it counts as a press.
    held: Option<Vec<Action>>,
}

pub struct Stage<S> {
    pub session: S,
    /// It runs on after the game's end, for the animations.
    pub clock: Clock,
    pub people: Vec<Person>,
    pub presentation: Presentation,
    pub autosave: Option<Autosave>,
    pub is_muted: bool,
    is_ending_taken: bool,
}

impl<S: Session> Stage<S> {
    /// `devices` has one for each seat that a person here plays.
    pub fn new(session: S, devices: &[Option<Device>], start: Start) -> Self {
        let person =
            |(seat, device): (usize, &Option<Device>)| Some(Person { seat, device: (*device)?, held: None });
        Self {
            clock: Clock::new(session.boards().game(0).time(), start),
            people: devices.iter().enumerate().filter_map(person).collect(),
            presentation: Presentation::new(&session.boards(), devices.iter().map(Option::is_some).collect()),
            autosave: None,
            is_muted: false,
            is_ending_taken: false,
            session,
        }
    }

    /// The only game, or that of the first seat.
    pub fn game(&self) -> &Game {
        self.session.boards().game(0)
    }

    pub fn now(&self) -> Millis {
        self.session.remote_time().map_or(self.clock.now(), |time| time.now)
    }

    /// How long ago it ended, if it has.
    pub fn since_end(&self) -> Option<Millis> {
        self.session.boards().ended_at().map(|end| self.now().saturating_sub(end))
    }

    /// True once, when it has ended.
    pub fn take_ending(&mut self) -> bool {
        let is_new = self.since_end().is_some() && !self.is_ending_taken;
        self.is_ending_taken |= is_new;
        is_new
    }

    pub fn has_a_person_won(&self) -> bool {
        self.people.iter().any(|person| self.session.boards().has_won(person.seat))
    }

    /// Whether a pause stops the game, rather than only the keys.
    pub fn can_stop(&self) -> bool {
        self.session.remote_time().is_none()
    }

    /// Starts the clock, if it is waiting for the board to be seen.
    pub fn begin(&mut self, now: Instant) {
        match self.session.remote_time() {
            Some(time) => self.clock.begin_in(Duration::from_millis(time.countdown.into()), now),
            None if self.since_end().is_some() => self.clock.begin_in(Duration::ZERO, now),
            None => self.clock.begin(now),
        }
    }

    pub fn pause(&mut self) {
        self.clock.pause();
        if !self.can_stop() {
            for seat in self.people.iter().map(|person| person.seat).collect::<Vec<_>>() {
                self.set_keys(seat, &[], self.now(), None);
            }
        }
    }

    pub fn resume(&mut self, now: Instant) {
        self.clock.unpause();
        self.begin(now);
    }

    /// Plays on to the present. After a stop of the whole process, it pauses where it was.
    pub fn advance(&mut self, now: Instant, speaker: &dyn Speaker) {
        if self.can_stop() && self.clock.was_stopped(now) {
            self.pause();
        }
        let speaker = Some(speaker).filter(|_| !self.is_muted);
        let (was_running, before) = (self.clock.is_running(), self.clock.now());
        if let (Some(cue), Some(speaker)) = (self.clock.tick(now), speaker) {
            speaker.play(cue);
        }
        if self.clock.is_running() && !was_running {
            for index in 0..self.people.len() {
                let Person { seat, held, .. } = &self.people[index];
                let carried: Vec<Action> =
                    held.iter().flatten().copied().filter(|held| CARRIED.contains(held)).collect();
                self.set_keys(*seat, &carried, before, speaker);
            }
        }
        self.session
            .advance(self.clock.now(), &mut |seat, event| self.presentation.observe(seat, &event, speaker));
        if let Some(speaker) = speaker.filter(|_| !self.clock.is_paused() && self.since_end().is_none()) {
            self.presentation.warn(&self.session.boards(), self.now(), speaker);
        }
    }

    /// Makes inputs of whatever has changed in a person's hands. A press that is not `allowed` is ignored.
    pub fn hold(
        &mut self,
        person: usize,
        held: Vec<Action>,
        allowed: impl Fn(Action) -> bool,
        now: Instant,
        speaker: &dyn Speaker,
    ) {
        let before = self.people[person].held.clone().unwrap_or_else(|| held.clone());
        let released = before.iter().filter(|action| !held.contains(action)).map(|action| (*action, false));
        let pressed = held.iter().filter(|action| !before.contains(action) && allowed(**action));
        for (action, pressed) in released.chain(pressed.map(|action| (*action, true))) {
            // A key that comes before the first frame counts.
            self.begin(now);
            self.advance(now, speaker);
            if self.clock.is_running() {
                self.input(
                    self.people[person].seat,
                    Input { at: self.clock.now(), action, pressed },
                    Some(speaker),
                );
            }
        }
        self.people[person].held = Some(held);
    }

    /// Saves for the last time.
    pub fn close(&mut self, progress: Progress, store: &mut Store) {
        if let Some(mut autosave) = self.autosave.take() {
            autosave.save(&self.session, progress, store);
        }
    }

    /// Drops the animations, as after a jump in time.
    pub fn clear_picture(&mut self) {
        self.presentation.clear(&self.session.boards());
    }

    pub fn music(&self) -> Music {
        if self.clock.is_paused() && self.can_stop() {
            Music::Paused
        } else {
            self.presentation.music(&self.session.boards())
        }
    }

    pub fn draw(&mut self, canvas: &mut Canvas, area: Rect, decor: Decor) -> Option<Field> {
        let time = (self.now(), self.session.remote_time().map_or(0, |time| time.lag));
        let decor = Decor { banner: self.clock.banner(), ..decor };
        self.presentation.draw(canvas, area, &self.session.boards(), time, &decor)
    }

    /// Tells the game that just these actions are down.
    fn set_keys(&mut self, seat: usize, down: &[Action], at: Millis, speaker: Option<&dyn Speaker>) {
        let up = Action::ALL
            .iter()
            .filter(|action| !down.contains(action))
            .map(|action| Input::release(at, *action));
        for input in up.chain(down.iter().map(|action| Input::press(at, *action))) {
            self.input(seat, input, speaker);
        }
    }

    fn input(&mut self, seat: usize, input: Input, speaker: Option<&dyn Speaker>) {
        self.session.input(seat, input, &mut |seat, event| self.presentation.observe(seat, &event, speaker));
    }
}
