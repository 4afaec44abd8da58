//! Matches: the choice of where, and those on one machine.

mod couch;
mod options;
mod players;
mod setup;

use bullion_text::t;

use super::screen::{Context, Go, Screen};
use crate::ui::{Card, GOLD, Icon, Page, Sheet};
use setup::VersusSetup;

type Open = fn() -> Go;

const PLACES: &[(&str, &str, Icon, Open)] = &[
    ("versus-here", "versus-here.detail", Icon::Gamepad, || Go::push(VersusSetup)),
    #[cfg(feature = "network")]
    ("network", "network.detail", Icon::Globe, || Go::push(super::network::Rooms::new(None))),
];

pub struct Versus;

impl Screen for Versus {
    fn show(&mut self, page: &mut Page<'_>, _: &mut Context<'_>) -> Go {
        page.sheet(Sheet::new(t!("versus"), 620.0), |page| {
            let cards: Vec<Card> = PLACES
                .iter()
                .map(|(title, detail, ..)| Card { title: t!(title), detail: t!(detail), ..Card::default() })
                .collect();
            let pressed = page.cards(&cards, 200.0, 110.0, |page, index, rect| {
                PLACES[index].2.draw(
                    page.ui.painter(),
                    egui::Rect::from_center_size(rect.center(), egui::Vec2::splat(84.0)),
                    GOLD,
                );
            });
            pressed.map_or(Go::Stay, |index| PLACES[index].3())
        })
    }
}
