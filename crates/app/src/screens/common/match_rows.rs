//! The rows that say how a match is played, here or in a room.

use bullion_engine::{MatchOptions, Pressure, SeatOptions};
use bullion_render::{Rgb, clock_text};
use bullion_text::t;
use egui::{Color32, Rgba};

use crate::names;
use crate::ui::{Number, Page};

pub fn choose_first_to(page: &mut Page<'_>, rounds: &mut u32) {
    let shown = rounds.to_string();
    page.plain_number(&t!("rounds-to-win"), rounds, &shown, &Number::within(1..=9, 1));
    page.hint(&t!("rounds-to-win.hint"));
}

pub fn choose_match_options(page: &mut Page<'_>, options: &mut MatchOptions) {
    let titled = |pressure: &Pressure| (*pressure, t!("pressure.title", name = pressure.name()));
    page.choice(&t!("pressure"), &mut options.pressure, &Vec::from_iter(Pressure::ALL.iter().map(titled)));
    page.hint(&match options.pressure.grows_at().zip(options.pressure.rises_at()) {
        Some((grows, rises)) => {
            t!("pressure.hint", grows = clock_text(grows, 0), rises = clock_text(rises, 0))
        }
        None => t!("pressure.hint-off"),
    });
    page.toggle(&t!("blocks-by-value"), &mut options.blocks_by_value);
    page.hint(&t!("blocks-by-value.hint"));
    page.toggle(&t!("cancel-in-flight"), &mut options.cancel_in_flight);
    page.hint(&t!("cancel-in-flight.hint"));
    page.toggle(&t!("saving-clear"), &mut options.saving_clear);
    page.hint(&t!("saving-clear.hint"));
}

pub fn choose_seat_options(page: &mut Page<'_>, options: &mut SeatOptions) {
    let teams = (1..=SeatOptions::TEAMS).map(|team| (Some(team), names::team_name(team)));
    let teams: Vec<_> = [(None, t!("team.none"))].into_iter().chain(teams).collect();
    page.choice(&t!("team"), &mut options.team, &teams);
    page.hint(&t!("team.hint"));
    let handicap = |handicap| {
        let percent = SeatOptions::new(0, handicap)?.handicap_percent();
        Some((handicap, t!("handicap.amount", percent = percent)))
    };
    let handicaps: Vec<_> = (0..=SeatOptions::MOST_HANDICAP).filter_map(handicap).collect();
    page.choice(&t!("handicap"), &mut options.handicap, &handicaps);
    page.hint(&t!("handicap.hint"));
}

pub fn team_colour(team: u8) -> Color32 {
    menu_colour(bullion_render::team_colour(team))
}

/// A colour of the picture, for a page.
pub fn menu_colour([red, green, blue]: Rgb) -> Color32 {
    Rgba::from_rgb(red, green, blue).into()
}
