//! Who plays a match: people at devices, and bots.

use std::collections::VecDeque;
use std::time::Duration;

use bullion_bot::{Bot, Forfeit, Guest, Level};
use bullion_engine::{Game, Input, Millis};
use bullion_render::KeyHint;

use super::thinker::{Thinker, inputs_for};
use crate::app::Shared;
use crate::input::{Button, Control, Device, Held};
use crate::store::Occupant;

const GUEST_THINKING: Duration = Duration::from_millis(100);
const GUEST_PACE: Millis = 500;

/// Each seat's device, if a person sits there. Two at the keyboard take a half each.
pub fn devices(occupants: &[Occupant]) -> Vec<Option<Device>> {
    let count = |seats: &[Occupant], wanted| seats.iter().filter(|occupant| **occupant == wanted).count();
    let device = |(seat, occupant): (usize, &Occupant)| match (occupant, count(&occupants[..seat], *occupant))
    {
        (Occupant::Keyboard, 0) if count(occupants, Occupant::Keyboard) == 1 => Some(Device::Keyboard),
        (Occupant::Keyboard, 0) => Some(Device::LeftKeys),
        (Occupant::Keyboard, _) => Some(Device::RightKeys),
        (Occupant::Gamepad, earlier) => Some(Device::Pad(earlier)),
        _ => None,
    };
    occupants.iter().enumerate().map(device).collect()
}

pub fn names(occupants: &[Occupant]) -> Vec<String> {
    let name = |(seat, occupant): (usize, &Occupant)| match occupant {
        Occupant::Keyboard | Occupant::Gamepad => format!("Player {}", seat + 1),
        Occupant::Bot(level) => bullion_net::bot_name(seat, *level),
        Occupant::Guest(number) => format!("Guest {number}"),
    };
    occupants.iter().enumerate().map(name).collect()
}

pub enum Seat {
    Person(Person),
    Bot(Pilot),
}

impl Seat {
    pub fn new(occupant: Occupant, device: Option<Device>, seed: u64, shared: &Shared) -> Self {
        let (thinker, pace) = match (occupant, device) {
            (_, Some(device)) => {
                let mut person = Person { device, held: Held::default() };
                person.look_at_buttons(shared);
                return Self::Person(person);
            }
            (Occupant::Guest(number), _) => {
                let command =
                    shared.settings.versus.guests.get(usize::from(number) - 1).cloned().unwrap_or_default();
                (Thinker::start(shared, move || Guest::start(&command, GUEST_THINKING)), GUEST_PACE)
            }
            (other, _) => {
                let level = if let Occupant::Bot(level) = other { Level::new(level) } else { None }
                    .unwrap_or(Level::BEST);
                (Thinker::start(shared, move || Ok(Bot::new(level, seed))), level.pace())
            }
        };
        Self::Bot(Pilot { thinker, pace: pace_in_seat(pace, seed as usize), script: VecDeque::new() })
    }
}

/// Everyone gets the same pieces, so two bots at exactly one pace would mirror each other.
pub fn pace_in_seat(pace: Millis, seat: usize) -> Millis {
    pace + pace * (seat % 8) as Millis / 100
}

pub struct Person {
    device: Device,
    pub held: Held,
}

impl Person {
    /// The controls of this player that a button starts or ends.
    pub fn button(&mut self, button: Button, pressed: bool, shared: &Shared) -> Vec<Control> {
        if pressed {
            self.held.press(button, shared.controls_on(self.device, button))
        } else {
            self.held.release(button)
        }
    }

    pub fn key_hints(&self, shared: &Shared) -> Vec<KeyHint> {
        let hint = |control: Control| {
            KeyHint::new(
                shared.buttons_on(self.device, control),
                control.label(),
                self.held.controls().any(|held| held == control),
            )
        };
        Control::all().filter(|control| control.action().is_some()).map(hint).collect()
    }

    /// Catches up with presses and releases that were made on another screen.
    pub fn look_at_buttons(&mut self, shared: &Shared) {
        self.held = Held::default();
        shared.held.buttons().for_each(|button| _ = self.button(button, true, shared));
    }
}

pub struct Pilot {
    thinker: Thinker,
    pace: Millis,
    /// The inputs still to be made for the current piece.
    pub script: VecDeque<Input>,
}

impl Pilot {
    /// Asks about a new piece, or turns an answer into inputs from the next instant on.
    pub fn steer(&mut self, game: &Game) -> Result<(), Forfeit> {
        if let Some((asked, choice)) = self.thinker.answer() {
            let (choice, mut next) = (choice?, game.clone());
            next.advance(game.time() + 1, &mut drop);
            self.script = inputs_for(&asked, &next, &choice, self.pace).into();
        }
        if self.script.is_empty() {
            self.thinker.ask(game);
        }
        Ok(())
    }
}
