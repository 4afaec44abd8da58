//! Setting up a match.

use bullion_bot::Guest;
use bullion_engine::MatchSetup;
use bullion_text::t;

use super::couch;
use crate::input::{Control, Controls, Device, Devices};
use crate::profile::settings::{Settings, VersusSettings};
use crate::profile::{Occupant, Profile};
use crate::screens::common::{choose_garbage, choose_mode, choose_rules};
use crate::screens::screen::{Context, Go, Screen};
use crate::screens::settings::BindingList;
use crate::ui::{Number, Page, Sheet};

const MOST_AT_THE_KEYBOARD: usize = 2;

pub struct VersusSetup;

impl Screen for VersusSetup {
    fn show(&mut self, page: &mut Page<'_>, cx: &mut Context<'_>) -> Go {
        page.sheet(Sheet::new(t!("versus-here"), 620.0).steady(), |page| {
            let mut go = Go::Stay;
            choose_rules(page, cx.profile);
            choose_mode(page, &mut cx.profile.settings.game.mode);
            let versus = &mut cx.profile.settings.versus;
            choose_garbage(page, &mut versus.garbage);
            let shown = versus.rounds.0.to_string();
            page.plain_number(&t!("rounds-to-win"), &mut versus.rounds.0, &shown, &Number::within(1..=9, 1));
            let count =
                versus.seats.0.len() as i32 + page.stepper(&t!("seats"), &versus.seats.0.len().to_string());
            versus.seats.0.resize(count.clamp(2, MatchSetup::MAX_PLAYERS as i32) as usize, Occupant::Bot(2));
            page.subheading(&t!("players"));
            let Settings { versus, controls, .. } = &mut cx.profile.settings;
            for seat in 0..versus.seats.0.len() {
                choose_occupant(page, seat, versus, controls, cx.devices);
            }

            let obstacle = obstacle(cx.profile);
            if let Some(obstacle) = &obstacle {
                page.warning(obstacle);
            }
            page.foot(|page| {
                if page.primary(&t!("start")) && obstacle.is_none() {
                    go = couch::start(cx);
                }
                page.hint(obstacle.as_deref().unwrap_or_default());
                for (label, device) in
                    [(&t!("left-keys"), Device::LeftKeys), (&t!("right-keys"), Device::RightKeys)]
                {
                    if page.button(label) {
                        go = Go::push(BindingList::new(device));
                    }
                    page.hint(&t!("left-keys.hint"));
                }
            });
            go
        })
    }
}

fn obstacle(profile: &Profile) -> Option<String> {
    let versus = &profile.settings.versus;
    versus.seats.0.iter().find_map(|occupant| match occupant {
        Occupant::Guest(number) if usize::from(*number) > versus.guests.len() => Some(t!("guest-unknown")),
        Occupant::Guest(_) if !Guest::can_play(&profile.chosen_rules()) => Some(t!("guest-needs-modern")),
        _ => None,
    })
}

fn choose_occupant(
    page: &mut Page<'_>,
    seat: usize,
    versus: &mut VersusSettings,
    bindings: &Controls,
    devices: &Devices,
) {
    let (current, device) = (versus.seats.0[seat], couch::devices(&versus.seats.0)[seat]);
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
            .map(|control| {
                format!("{} {}", control.label(), devices.labels(control, device, bindings).join("/"))
            })
            .join(" · ")
    };
    let (name, hint) = match (current, device) {
        (_, Some(Device::Pad(number))) => (t!("seat-gamepad", number = number + 1), t!("seat-gamepad.hint")),
        (_, Some(device)) => (device.title(), keys(device)),
        (Occupant::Bot(level), _) => (t!("seat-bot", level = level), t!("seat-bot.hint")),
        (Occupant::Guest(number), _) => (
            t!("guest-name", number = number),
            versus.guests.get(usize::from(number) - 1).cloned().unwrap_or_default(),
        ),
        _ => Default::default(),
    };
    let mut index = options.iter().position(|option| *option == current).unwrap_or(0);
    if page.cycle(&t!("seat", number = seat + 1), &name, &mut index, options.len()) {
        versus.seats.0[seat] = options[index];
    }
    page.hint(&hint);
}
