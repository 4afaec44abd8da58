//! The first start and the tutorials.

mod tutorial;
mod welcome;

use bullion_engine::Rules;
use bullion_text::t;
use egui::{Rect, Vec2};

use super::help::Help;
use super::screen::{Context, Go, Screen};
use crate::ui::{Card, GOLD, Icon, Page, Sheet};
use tutorial::{boxes_tutorial, squares_tutorial};
pub use welcome::welcome;

/// The Boxes fuse rule that pictures them.
const CAKE: usize = 4;

pub struct Learn;

impl Screen for Learn {
    fn show(&mut self, page: &mut Page<'_>, cx: &mut Context<'_>) -> Go {
        page.sheet(Sheet::new(t!("learn"), 720.0), |page| {
            let cards = [
                (t!("learn-squares"), t!("learn-squares.detail")),
                (t!("learn-boxes"), t!("learn-boxes.detail")),
                (t!("help"), t!("help.detail")),
            ];
            let cards = cards.map(|(title, detail)| Card { title, detail, ..Card::default() });
            let pressed = page.cards(&cards, 135.0, 104.0, |page, index, rect| {
                let square = Rect::from_center_size(rect.center(), Vec2::splat(88.0));
                match [0, CAKE].get(index).zip(Rules::all_built_in().get(index)) {
                    Some((block, rules)) => page
                        .picture(square, |canvas, area| canvas.block(rules, *block, rules.dealt()[0], area)),
                    None => Icon::Book.draw(page.ui.painter(), square, GOLD),
                }
            });
            match pressed {
                Some(0) => squares_tutorial(cx.profile),
                Some(1) => boxes_tutorial(cx.profile),
                Some(_) => Go::push(Help::about(&cx.profile.chosen_rules())),
                None => Go::Stay,
            }
        })
    }
}
