//! Pieces of layout that several screens use.

mod setting_rows;

use std::ops::Range;

use bullion_engine::{Kind, Mode, Rules};
use bullion_text::t;
use egui::{Align2, Rect, vec2};

use super::screen::Go;
use crate::names;
use crate::profile::Profile;
use crate::profile::settings::GarbageChoice;
use crate::ui::{DIM, IVORY, Page, body, display};
pub use setting_rows::setting_row;

/// The Back button that ends most menus. Esc does the same.
pub fn back_button(page: &mut Page<'_>, go: &mut Go) {
    if page.button(&t!("back")) | page.back() {
        *go = Go::Back;
    }
}

/// A stepper through the pages of a long list. Returns the items of the current page.
pub fn pager(page: &mut Page<'_>, current: &mut usize, items: usize, per_page: usize) -> Range<usize> {
    let pages = items.div_ceil(per_page).max(1);
    *current = (*current).min(pages - 1);
    if pages > 1 {
        page.cycle(&t!("page"), &t!("page.number", number = *current + 1, count = pages), current, pages);
    }
    *current * per_page..items.min((*current + 1) * per_page)
}

/// Splits the screen into room for a menu and room for a field: side by side, or stacked if it is tall.
pub fn beside_field(screen: Rect, menu: egui::Vec2) -> (Rect, Rect) {
    if screen.aspect_ratio() > 1.0 {
        let stage =
            Rect::from_center_size(screen.center(), vec2(screen.width().min(1280.0), screen.height()));
        stage.split_left_right_at_x(stage.left() + (menu.x + 70.0).min(stage.width() * 0.58))
    } else {
        screen.split_top_bottom_at_y(screen.top() + (menu.y + 30.0).min(screen.height() * 0.5))
    }
}

/// A row of figures with captions.
pub fn figures(page: &mut Page<'_>, figures: &[(String, String)]) {
    let strip = page.strip(52.0);
    let width = strip.width() / figures.len().max(1) as f32;
    for (index, (caption, figure)) in figures.iter().enumerate() {
        let cell =
            Rect::from_min_size(strip.min + vec2(width * index as f32, 0.0), vec2(width, strip.height()));
        page.write(
            cell.center() - vec2(0.0, 14.0),
            Align2::CENTER_CENTER,
            caption,
            display(12.0),
            DIM,
            width - 4.0,
        );
        page.write(
            cell.center() + vec2(0.0, 8.0),
            Align2::CENTER_CENTER,
            figure,
            body(21.0),
            IVORY,
            width - 4.0,
        );
        page.announce(cell, &format!("{caption} {figure}"));
    }
}

/// A button for each piece, showing its picture. Returns the one pressed.
pub fn piece_buttons(
    page: &mut Page<'_>,
    rules: &Rules,
    kinds: &[Kind],
    per_row: usize,
    chosen: impl Fn(Kind) -> Option<bool>,
) -> Option<Kind> {
    let mut pressed = None;
    let cell = 12.0 * page.ui.pixels_per_point();
    for row in kinds.chunks(per_row) {
        page.row(per_row, |page| {
            for &kind in row {
                let (clicked, rect) = page.picture_button(
                    &t!("piece", letter = rules.letter(kind).to_string()),
                    52.0,
                    chosen(kind),
                );
                page.picture(rect, |canvas, area| {
                    canvas.piece(rules, kind, area, cell, chosen(kind) == Some(false))
                });
                pressed = pressed.or(clicked.then_some(kind));
            }
        });
    }
    pressed
}

/// The pieces that a rule set deals, each once.
pub fn dealt_once(rules: &Rules) -> Vec<Kind> {
    let dealt = rules.dealt();
    dealt
        .iter()
        .enumerate()
        .filter(|(index, kind)| !dealt[..*index].contains(kind))
        .map(|(_, kind)| *kind)
        .collect()
}

/// Lets a mouse get out of a game. Shown only while the pointer is in use.
pub fn pointer_button(page: &mut Page<'_>, label: &str) -> bool {
    let in_use =
        page.ui.input(|input| input.pointer.has_pointer() && input.pointer.time_since_last_movement() < 2.0);
    if !in_use {
        page.ui.ctx().set_cursor_icon(egui::CursorIcon::None);
        return false;
    }
    let corner = Rect::from_min_size(page.screen().right_top() + vec2(-140.0, 8.0), vec2(130.0, 40.0));
    page.within(corner, |page| page.button(label))
}

/// A stepper through the rule sets, which remembers its choice.
pub fn choose_rules(page: &mut Page<'_>, profile: &mut Profile) -> Rules {
    let (current, sets) = (profile.chosen_rules(), &profile.library.sets);
    let mut index = sets.iter().position(|entry| entry.rules.name() == current.name()).unwrap_or(0);
    if page.cycle(&t!("rule-set"), &names::rules_title(&current), &mut index, sets.len()) {
        profile.settings.game.rules = sets[index].rules.name().to_owned();
    }
    page.hint(&t!("rule-set.hint"));
    profile.chosen_rules()
}

pub fn choose_mode(page: &mut Page<'_>, mode: &mut Mode) {
    let modes: Vec<_> = Mode::ALL.iter().map(|mode| (*mode, names::mode_title(*mode))).collect();
    page.choice(&t!("mode"), mode, &modes);
    page.hint(&names::mode_goal(*mode));
}

pub fn choose_garbage(page: &mut Page<'_>, garbage: &mut GarbageChoice) {
    page.choice(
        &t!("garbage"),
        garbage,
        &[(GarbageChoice::Directed, t!("garbage-directed")), (GarbageChoice::Potato, t!("garbage-potato"))],
    );
    page.hint(&match garbage {
        GarbageChoice::Directed => {
            t!("garbage-directed.hint")
        }
        GarbageChoice::Potato => t!("garbage-potato.hint"),
    });
}
