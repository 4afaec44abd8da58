//! One round of a match being played now.

use bullion_engine::{EventKind, Input, Match, MatchRecorder, MatchSetup, MatchSink, Millis, Move};
use bullion_render::{Canvas, MatchScene, MatchView};

use super::clock::{Clock, Start};
use super::seats::{self, Seat};
use super::session::carried_inputs;
use crate::app::Shared;
use crate::input::Button;
use crate::store::Occupant;

pub struct Round {
    pub recorder: MatchRecorder,
    pub names: Vec<String>,
    /// The rows that each seat has sent.
    pub sent: Vec<u32>,
    /// Which seats are people.
    pub local: Vec<bool>,
    pub clock: Clock,
    seats: Vec<Seat>,
    view: MatchView,
}

impl Round {
    pub fn new(setup: MatchSetup, occupants: &[Occupant], shared: &Shared) -> Self {
        let (devices, seed) = (seats::devices(occupants), setup.players()[0].seed);
        let seats = occupants
            .iter()
            .zip(&devices)
            .zip(seed..)
            .map(|((occupant, device), seed)| Seat::new(*occupant, *device, seed, shared));
        Self {
            seats: seats.collect(),
            recorder: MatchRecorder::new(setup, &mut |_, _| {}),
            names: seats::names(occupants),
            sent: vec![0; occupants.len()],
            local: devices.iter().map(Option::is_some).collect(),
            clock: Clock::new(0, Start::AfterCountdown),
            view: MatchView::default(),
        }
    }

    pub fn state(&self) -> &Match {
        self.recorder.state()
    }

    /// How long ago the round ended, if it has.
    pub fn since_end(&self) -> Option<Millis> {
        self.state().outcome().map(|_| self.clock.now().saturating_sub(self.state().time()))
    }

    pub fn resume(&mut self, shared: &Shared) {
        for seat in &mut self.seats {
            if let Seat::Person(person) = seat {
                person.look_at_buttons(shared);
            }
        }
        self.clock.resume(shared.now);
    }

    pub fn button(&mut self, button: Button, pressed: bool, shared: &Shared) {
        self.make_due_moves(shared);
        let (mut moves, at) = (Vec::new(), self.clock.now());
        for (index, seat) in self.seats.iter_mut().enumerate() {
            if let Seat::Person(person) = seat {
                let actions =
                    person.button(button, pressed, shared).into_iter().filter_map(|control| control.action());
                moves.extend(actions.map(|action| Move::Input(index, Input { at, action, pressed })));
            }
        }
        if self.clock.is_running() {
            self.make(moves, shared);
        }
    }

    /// Plays on to the present, and lets the bots plan.
    pub fn catch_up(&mut self, shared: &mut Shared) {
        self.make_due_moves(shared);
        if !self.clock.is_running() || self.state().outcome().is_some() {
            return;
        }
        let (now, mut forfeits) = (self.clock.now(), Vec::new());
        self.play(shared, |recorder, sink| recorder.advance(now, sink));
        for (index, (seat, game)) in self.seats.iter_mut().zip(self.recorder.state().games()).enumerate() {
            if let Seat::Bot(pilot) = seat
                && game.end().is_none()
                && let Err(forfeit) = pilot.steer(game)
            {
                shared.notices.warn(format!("{} forfeits: {forfeit}", self.names[index]));
                forfeits.push(Move::Forfeit(index, now));
            }
        }
        self.make(forfeits, shared);
    }

    pub fn draw(&mut self, canvas: &mut Canvas, area: bullion_render::Rect, wins: &[u32], shared: &Shared) {
        let keys_of =
            |seat: &Seat| if let Seat::Person(person) = seat { person.key_hints(shared) } else { Vec::new() };
        let before_the_start = self.clock.now() == 0 && shared.settings.game.show_keys;
        let keys: Vec<_> = self.seats.iter().filter(|_| before_the_start).map(keys_of).collect();
        let mut scene = MatchScene::new(self.recorder.state(), &self.names);
        (scene.now, scene.local, scene.wins) = (self.clock.now(), &self.local, wins);
        (scene.covered, scene.banner) =
            (self.clock.is_paused() && scene.state.outcome().is_none(), self.clock.banner(shared.now));
        scene.keys = &keys;
        self.view.draw(canvas, area, &scene);
    }

    fn make_due_moves(&mut self, shared: &Shared) {
        let (started, now, mut moves) = (self.clock.tick(shared), self.clock.now(), Vec::new());
        for (index, seat) in self.seats.iter_mut().enumerate() {
            let inputs = match seat {
                Seat::Person(person) => started
                    .map(|at| carried_inputs(&person.held.controls().collect::<Vec<_>>(), at))
                    .unwrap_or_default(),
                Seat::Bot(pilot) => {
                    std::iter::from_fn(|| pilot.script.pop_front_if(|input| input.at <= now)).collect()
                }
            };
            moves.extend(inputs.into_iter().map(|input| Move::Input(index, input)));
        }
        moves.sort_by_key(|next| next.at());
        self.make(moves, shared);
    }

    fn make(&mut self, moves: Vec<Move>, shared: &Shared) {
        self.play(shared, |recorder, sink| moves.into_iter().for_each(|next| recorder.make(next, sink)));
    }

    fn play(&mut self, shared: &Shared, step: impl FnOnce(&mut MatchRecorder, MatchSink<'_>)) {
        let rules = self.state().games()[0].rules().clone();
        step(&mut self.recorder, &mut |seat, event| {
            self.view.observe(seat, &rules, &event);
            if let EventKind::Attack { rows, .. } = event.kind {
                self.sent[seat] += rows;
            }
            if is_heard(&self.local, seat, &event.kind) {
                shared.sound.play_event(&rules, &event);
            }
        });
    }
}

/// People hear their own boards, and of the others only what concerns them. With no people, seat 0 is heard.
pub fn is_heard(local: &[bool], seat: usize, kind: &EventKind) -> bool {
    let is_own = |seat: usize| if local.contains(&true) { local[seat] } else { seat == 0 };
    match kind {
        EventKind::Attack { to, .. } => is_own(seat) || is_own(*to),
        EventKind::PotatoPassed { .. } => true,
        _ => is_own(seat),
    }
}
