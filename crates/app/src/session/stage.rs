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
    /// The direction that was pressed last of those held, and when.
    direction: Option<(Action, Instant)>,
    /// When that is to count as charged, for having been held through the countdown.
    charge_at: Option<Millis>,
}

impl Person {
    fn new(seat: usize, device: Device) -> Self {
        Self { seat, device, held: None, direction: None, charge_at: None }
    }

    fn note_held(&mut self, held: Vec<Action>, now: Instant) {
        let direction = held.iter().copied().rfind(|action| matches!(action, Action::Left | Action::Right));
        if direction != self.direction.map(|(action, _)| action) {
            self.direction = direction.map(|action| (action, now));
            self.charge_at = None;
        }
        self.held = Some(held);
    }
}

pub struct Stage<S> {
    pub session: S,
    /// It runs on after the game's end, for the animations.
    pub clock: Clock,
    pub people: Vec<Person>,
    pub presentation: Presentation,
    pub autosave: Option<Autosave>,
    pub is_muted: bool,
    pub charges_in_countdown: bool,
    /// The people's finesse faults that have been taken.
    faults: u32,
    is_ending_taken: bool,
}

impl<S: Session> Stage<S> {
    /// `devices` has one for each seat that a person here plays.
    pub fn new(session: S, devices: &[Option<Device>], start: Start) -> Self {
        let person = |(seat, device): (usize, &Option<Device>)| Some(Person::new(seat, (*device)?));
        let mut stage = Self {
            clock: Clock::new(session.boards().game(0).time(), start),
            people: devices.iter().enumerate().filter_map(person).collect(),
            presentation: Presentation::new(&session.boards(), devices.iter().map(Option::is_some).collect()),
            autosave: None,
            is_muted: false,
            charges_in_countdown: false,
            faults: 0,
            is_ending_taken: false,
            session,
        };
        stage.take_fault();
        stage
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

    /// True once for each time that a person here has made a finesse fault.
    pub fn take_fault(&mut self) -> bool {
        let boards = self.session.boards();
        let faults = self.people.iter().map(|person| boards.game(person.seat).stats().finesse_faults).sum();
        let is_new = faults > self.faults;
        self.faults = faults;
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
                self.plan_charge(index, before, now);
            }
        }
        for index in 0..self.people.len() {
            let due =
                self.people[index].charge_at.take_if(|at| self.clock.is_running() && *at <= self.clock.now());
            if let Some(at) = due {
                self.session.advance(at, &mut |seat, event| self.presentation.observe(seat, &event, speaker));
                for input in [Input::press(at, Action::Charge), Input::release(at, Action::Charge)] {
                    self.input(self.people[index].seat, input, speaker);
                }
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
            if pressed && self.clock.is_waiting_for_press() {
                self.clock.begin_in(Duration::ZERO, now);
            }
            self.advance(now, speaker);
            if self.clock.is_running() {
                self.input(
                    self.people[person].seat,
                    Input { at: self.clock.now(), action, pressed },
                    Some(speaker),
                );
            }
        }
        self.people[person].note_held(held, now);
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

    /// The clock has started from `start`. The first repeat is to come `das` after the direction went down.
    fn plan_charge(&mut self, person: usize, start: Millis, now: Instant) {
        let person = &mut self.people[person];
        let Some((_, since)) = person.direction.filter(|_| self.charges_in_countdown) else { return };
        let handling = self.session.boards().game(person.seat).rules().handling();
        let held_for =
            Millis::try_from(now.saturating_duration_since(since).as_millis()).unwrap_or(Millis::MAX);
        let before_start = held_for.saturating_sub(self.clock.now() - start);
        // A charged direction repeats one `arr` later.
        let wait = handling.das.saturating_sub(before_start).saturating_sub(handling.arr);
        person.charge_at = Some(start.saturating_add(wait));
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
