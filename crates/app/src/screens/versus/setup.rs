//! Setting up a match.

use bullion_bot::Guest;
use bullion_engine::MatchSetup;
use bullion_text::t;

use super::couch;
use super::options::OptionsMenu;
use super::players::PlayersMenu;
use crate::input::{Control, Device, Devices};
use crate::names;
use crate::profile::settings::Settings;
use crate::profile::{Occupant, Players, Profile};
use crate::screens::common::{
    choose_first_to, choose_garbage, choose_mode, choose_rules, choose_scene, team_colour,
};
use crate::screens::screen::{Context, Go, Screen};
use crate::screens::settings::BindingList;
use crate::ui::{Page, Sheet};

const MOST_AT_THE_KEYBOARD: usize = 2;

pub struct VersusSetup;

impl Screen for VersusSetup {
    fn show(&mut self, page: &mut Page<'_>, cx: &mut Context<'_>) -> Go {
        page.sheet(Sheet::new(t!("versus-here"), 620.0).steady(), |page| {
            let mut go = Go::Stay;
            choose_rules(page, cx.profile);
            choose_mode(page, &mut cx.profile.settings.game.mode);
            choose_scene(page, cx.profile);
            let versus = &mut cx.profile.settings.versus;
            choose_garbage(page, &mut versus.garbage);
            choose_first_to(page, &mut versus.rounds.0);
            let count =
                versus.seats.0.len() as i32 + page.stepper(&t!("seats"), &versus.seats.0.len().to_string());
            versus.seats.0.resize(count.clamp(2, MatchSetup::MAX_PLAYERS as i32) as usize, Occupant::Bot(2));
            page.subheading(&t!("players"));
            for seat in 0..versus.seats.0.len() {
                choose_occupant(page, seat, &mut cx.profile.settings, cx.devices);
            }
            page.space(4.0);
            page.row(|page| {
                for (label, device) in
                    [(&t!("left-keys"), Device::LeftKeys), (&t!("right-keys"), Device::RightKeys)]
                {
                    if page.button(label) {
                        go = Go::push(BindingList::new(device));
                    }
                    page.hint(&t!("left-keys.hint"));
                }
            });

            let obstacle = obstacle(cx.profile, cx.devices);
            if let Some(obstacle) = &obstacle {
                page.warning(obstacle);
            } else if is_one_team(&cx.profile.settings) {
                page.note(&t!("one-team"));
            }
            page.foot(|page| {
                if page.primary(&t!("start")) && obstacle.is_none() {
                    go = couch::start(cx);
                }
                page.hint(obstacle.as_deref().unwrap_or_default());
                if page.button(&t!("seat-details")) {
                    go = Go::push(PlayersMenu::default());
                }
                page.hint(&t!("seat-details.hint"));
                if page.button(&t!("match-options")) {
                    go = Go::push(OptionsMenu);
                }
                page.hint(&t!("match-options.hint"));
            });
            go
        })
    }
}

fn obstacle(profile: &Profile, devices: &Devices) -> Option<String> {
    let versus = &profile.settings.versus;
    let (wanted, pads) =
        (versus.seats.0.iter().filter(|seat| **seat == Occupant::Gamepad).count(), devices.pads().count());
    if pads < wanted {
        return Some(t!("gamepad-missing", number = pads + 1));
    }
    versus.seats.0.iter().find_map(|occupant| match occupant {
        Occupant::Guest(number) if usize::from(*number) > versus.guests.len() => Some(t!("guest-unknown")),
        Occupant::Guest(_) if !Guest::can_play(&profile.chosen_rules()) => Some(t!("guest-needs-modern")),
        _ => None,
    })
}

fn is_one_team(settings: &Settings) -> bool {
    let team = |seat| settings.players.options(seat).team;
    team(0).is_some() && (1..settings.versus.seats.0.len()).all(|seat| team(seat) == team(0))
}

/// A seat's name, or else its number, with its team and handicap.
fn seat_label(seat: usize, players: &Players) -> String {
    let name = Some(players.name(seat).trim().to_owned()).filter(|name| !name.is_empty());
    let name = name.unwrap_or_else(|| t!("seat", number = seat + 1));
    Vec::from_iter([name].into_iter().chain(names::seat_options(players.options(seat)))).join(" · ")
}

fn choose_occupant(page: &mut Page<'_>, seat: usize, settings: &mut Settings, devices: &Devices) {
    let Settings { versus, players, controls: bindings, .. } = settings;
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
    let corner = page.ui.cursor().min;
    if let Some(team) = players.options(seat).team {
        let stripe = egui::Rect::from_min_size(corner + egui::vec2(2.0, 7.0), egui::vec2(4.0, 20.0));
        page.ui.painter().rect_filled(stripe, 2.0, team_colour(team));
    }
    if page.cycle(&seat_label(seat, players), &name, &mut index, options.len()) {
        versus.seats.0[seat] = options[index];
    }
    page.hint(&hint);
}
