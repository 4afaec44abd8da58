//! Each seat's name, team, handicap and handling.

use bullion_text::t;

use super::couch;
use crate::profile::settings::Handling;
use crate::profile::{Players, Profile};
use crate::screens::common::{choose_seat_options, setting_row};
use crate::screens::screen::{Context, Go, Screen};
use crate::ui::{Page, Sheet};

#[derive(Default)]
pub struct PlayersMenu {
    seat: usize,
}

impl Screen for PlayersMenu {
    fn show(&mut self, page: &mut Page<'_>, cx: &mut Context<'_>) -> Go {
        page.sheet(Sheet::new(t!("players"), 620.0).steady(), |page| {
            let settings = &mut cx.profile.settings;
            let tabs: Vec<_> = (1..=settings.versus.seats.0.len()).map(|number| number.to_string()).collect();
            page.head(|page| page.tabs(&t!("seats"), &mut self.seat, &tabs));
            let (seat, players) = (self.seat, &mut settings.players);
            let occupant = settings.versus.seats.0[seat];

            let (mut name, usual) = (players.name(seat), couch::usual_name(seat, occupant));
            page.text_field(&t!("seat-name"), &mut name, Players::LONGEST_NAME, &usual);
            page.hint(&t!("seat-name.hint"));
            if name != players.name(seat) {
                players.set_name(seat, name);
            }
            let mut options = players.options(seat);
            choose_seat_options(page, &mut options);
            players.set_options(seat, options);
            if occupant.is_person() {
                choose_handling(page, seat, cx.profile);
            }
        });
        Go::Stay
    }
}

fn choose_handling(page: &mut Page<'_>, seat: usize, profile: &mut Profile) {
    let (rules, players) = (couch::rules_of(seat, profile), &mut profile.settings.players);
    page.subheading(&t!("handling"));
    for (setting, value) in
        rules.settings().iter().filter(|(setting, _)| Handling::NAMES.contains(&setting.name()))
    {
        if let Some(value) = setting_row(page, &rules, setting, value) {
            players.set_handling(seat, setting.name(), &value);
        }
    }
    page.foot(|page| {
        let resets = page.button(&t!("usual-handling"));
        page.hint(&t!("usual-handling.hint"));
        if page.confirm(resets, players.handling(seat).values().next().is_some(), "ask-usual-handling") {
            players.reset_handling(seat);
        }
    });
}
