//! Setting up a match.

use bullion_bot::Guest;
use bullion_engine::MatchSetup;
use egui::vec2;

use super::bindings::BindingList;
use super::parts::{back_button, choose_garbage, choose_mode, choose_rules};
use super::versus::Versus;
use super::{Go, Screen};
use crate::app::Shared;
use crate::input::{Control, Device};
use crate::play::seats;
use crate::store::Occupant;
use crate::ui::{ALARM, Focus, Page};

const ROWS_BEFORE_SEATS: usize = 5;
const MOST_AT_THE_KEYBOARD: usize = 2;

pub struct Lobby;

impl Screen for Lobby {
    fn first_focus(&self, shared: &Shared) -> Focus {
        Focus::at_row(ROWS_BEFORE_SEATS + shared.settings.versus.seats.0.len())
    }

    fn show(&mut self, page: &mut Page<'_>, shared: &mut Shared) -> Go {
        page.sheet("Versus", vec2(640.0, 650.0), |page| {
            let (mut go, top) = (Go::Stay, page.ui.cursor().top());
            choose_rules(page, shared);
            choose_mode(page, &mut shared.settings.game.mode);
            let versus = &mut shared.settings.versus;
            choose_garbage(page, &mut versus.garbage);
            let shown = versus.rounds.0.to_string();
            page.slider("Rounds to win", &mut versus.rounds.0, 1..=9, 1, &shown);
            let count =
                versus.seats.0.len() as i32 + page.stepper("Seats", &versus.seats.0.len().to_string());
            versus.seats.0.resize(count.clamp(2, MatchSetup::MAX_PLAYERS as i32) as usize, Occupant::Bot(2));
            let line = page.strip(14.0);
            page.rule(line.center(), line.width());
            (0..shared.settings.versus.seats.0.len()).for_each(|seat| choose_occupant(page, seat, shared));

            let obstacle = obstacle(shared);
            obstacle.iter().for_each(|obstacle| page.wrapped(obstacle, 13.5, ALARM));
            page.space((top + 480.0 - page.ui.cursor().top()).max(6.0));
            page.row(4, |page| {
                if page.button("Start") && obstacle.is_none() {
                    go = Go::push(Versus::new(shared));
                }
                for (label, device) in [("Left keys", Device::LeftKeys), ("Right keys", Device::RightKeys)] {
                    if page.button(label) {
                        go = Go::push(BindingList::new(device));
                    }
                    page.hint("See or change the keys for two at one keyboard.");
                }
                back_button(page, &mut go);
            });
            go
        })
    }
}

fn obstacle(shared: &Shared) -> Option<&'static str> {
    let versus = &shared.settings.versus;
    versus.seats.0.iter().find_map(|occupant| match occupant {
        Occupant::Guest(number) if usize::from(*number) > versus.guests.len() => {
            Some("That guest is not in the settings file's list.")
        }
        Occupant::Guest(_) if !Guest::can_play(&shared.chosen_rules()) => {
            Some("A guest bot plays only the Modern rules.")
        }
        _ => None,
    })
}

fn choose_occupant(page: &mut Page<'_>, seat: usize, shared: &mut Shared) {
    let versus = &shared.settings.versus;
    let (current, device) = (versus.seats.0[seat], seats::devices(&versus.seats.0)[seat]);
    let has_room = current == Occupant::Keyboard
        || versus.seats.0.iter().filter(|other| **other == Occupant::Keyboard).count() < MOST_AT_THE_KEYBOARD;
    let people = has_room.then_some(Occupant::Keyboard).into_iter().chain([Occupant::Gamepad]);
    let options: Vec<Occupant> = people
        .chain((1..=5).map(Occupant::Bot))
        .chain((1..=versus.guests.len().min(99) as u8).map(Occupant::Guest))
        .collect();
    let keys = |device| {
        let controls = [
            Control::Left,
            Control::Right,
            Control::Cw,
            Control::HardDrop,
            Control::Hold,
            Control::TargetNext,
        ];
        controls
            .map(|control| format!("{} {}", control.label(), shared.labels_on(device, control).join("/")))
            .join(" · ")
    };
    let (name, hint) = match (current, device) {
        (_, Some(Device::Pad(number))) => (
            format!("Gamepad {}", number + 1),
            "Gamepads are numbered in the order that they were first used.".to_owned(),
        ),
        (_, Some(device)) => (device.title().to_owned(), keys(device)),
        (Occupant::Bot(level), _) => {
            (format!("Bot, level {level}"), "Level 1 is slow and careless; level 5 is neither.".to_owned())
        }
        (Occupant::Guest(number), _) => (
            format!("Guest {number}"),
            versus.guests.get(usize::from(number) - 1).cloned().unwrap_or_default(),
        ),
        _ => Default::default(),
    };
    let mut index = options.iter().position(|option| *option == current).unwrap_or(0);
    if page.cycle(&format!("Seat {}", seat + 1), &name, &mut index, options.len()) {
        shared.settings.versus.seats.0[seat] = options[index];
    }
    page.hint(&hint);
}
