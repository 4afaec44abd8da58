//! Pieces of layout that several screens use.

mod banner;
mod match_rows;
mod rain;
mod scenery;
mod setting_rows;
mod vignette;

use bullion_engine::{Kind, Mode, Rules};
use bullion_render::{BoardScene, BoardView, Field};
use bullion_text::t;
use egui::{Rect, Vec2, vec2};

use super::screen::Context;
use crate::platform::Platform;
use crate::practice::fumen::Written;
use crate::profile::settings::GarbageChoice;
use crate::profile::{LanguageChoice, Profile};
use crate::ui::{CORNER_SHADE, Icon, Page};
use crate::{links, names};
pub use banner::Banner;
pub use match_rows::{choose_first_to, choose_match_options, choose_seat_options, menu_colour, team_colour};
pub use rain::rain_gold;
pub use scenery::{choose_scene, site_bar};
pub use setting_rows::setting_row;
pub use vignette::{Vignette, still_board};

/// Splits the screen into room for a menu and room for a field, whichever way makes the field larger.
pub fn beside_field(screen: Rect, menu: Vec2) -> (Rect, Rect) {
    const FIELD_SHAPE: f32 = 0.55;
    let stage = Rect::from_center_size(screen.center(), vec2(screen.width().min(1280.0), screen.height()));
    let splits = [
        stage.split_left_right_at_x(stage.left() + (menu.x + 40.0).min(stage.width() * 0.62)),
        stage.split_top_bottom_at_y(stage.top() + (menu.y + 20.0).min(stage.height() * 0.55)),
    ];
    let [beside, below] = splits.map(|(_, field)| field.height().min(field.width() / FIELD_SHAPE));
    splits[usize::from(below > beside)]
}

/// Each is named in itself.
pub fn language_choices(host: &dyn Platform) -> Vec<(LanguageChoice, String)> {
    let system = t!("language.auto", language = host.language().own_name());
    let name =
        |choice: LanguageChoice| choice.0.map_or(system.as_str(), |language| language.own_name()).to_owned();
    LanguageChoice::all().map(|choice| (choice, name(choice))).collect()
}

/// A board with no animations, which has its panels if there is room for them.
pub fn plain_board(page: &mut Page<'_>, room: Rect, mut scene: BoardScene<'_>) -> Field {
    scene.bare = room.aspect_ratio() < 0.8;
    let area = page.pixels(room);
    BoardView::default().draw(&mut page.menu.canvas, area, &scene)
}

/// The pieces that a rule set deals, in a line from the left.
pub fn piece_strip(page: &mut Page<'_>, rules: &Rules, height: f32) {
    let (strip, kinds) = (page.strip(height).shrink2(vec2(8.0, 3.0)), dealt_once(rules));
    let pitch = (strip.width() / kinds.len() as f32).min(height * 1.5);
    let cell = pitch / 4.6 * page.ui.pixels_per_point();
    for (index, kind) in kinds.iter().enumerate() {
        let slot = Rect::from_min_size(
            strip.min + vec2(pitch * index as f32, 0.0),
            vec2(pitch - 3.0, strip.height()),
        );
        page.picture(slot, |canvas, area| canvas.piece(rules, *kind, area, cell, false));
    }
}

pub const PIECE_BUTTON: egui::Vec2 = vec2(48.0, 44.0);

/// What a piece's button says of it.
pub enum PieceMark {
    None,
    /// Whether it is the one in use.
    Chosen(bool),
    /// One that is left out is dim.
    Included(bool),
}

/// A button for each piece, showing its picture. Returns the one pressed.
pub fn piece_buttons(
    page: &mut Page<'_>,
    rules: &Rules,
    kinds: &[Kind],
    mark: impl Fn(Kind) -> PieceMark,
) -> Option<Kind> {
    let mut pressed = None;
    let cell = 10.0 * page.ui.pixels_per_point();
    page.row(|page| {
        for &kind in kinds {
            let label = t!("piece", letter = rules.letter(kind).to_string());
            let (is_chosen, is_dim) = match mark(kind) {
                PieceMark::None => (None, false),
                PieceMark::Chosen(is_chosen) => (Some(is_chosen), false),
                PieceMark::Included(is_included) => (Some(is_included), !is_included),
            };
            let (clicked, rect) = page.picture_button(&label, PIECE_BUTTON, is_chosen);
            page.picture(rect, |canvas, area| canvas.piece(rules, kind, area, cell, is_dim));
            pressed = pressed.or(clicked.then_some(kind));
        }
    });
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

/// Puts a fumen on the clipboard, and says what it leaves out or why there is none.
pub fn copy_fumen(written: anyhow::Result<Written>, page: &Page<'_>, cx: &mut Context<'_>) {
    let notices = &mut *cx.notices;
    match written {
        Ok(Written { text, losses }) => {
            page.ui.ctx().copy_text(links::shared(text, cx.host));
            let losses =
                losses.into_iter().reduce(|first, second| t!("fumen-both", first = first, second = second));
            notices.tell(t!("fumen-copied", losses = losses.unwrap_or("none".to_owned())));
        }
        Err(error) => notices.warn(t!("fumen-not-copied", cause = format!("{error:#}"))),
    }
}

/// Lets a mouse get out of a game. Shown only while the pointer is in use.
pub fn pointer_button(page: &mut Page<'_>, label: &str) -> bool {
    let in_use =
        page.ui.input(|input| input.pointer.has_pointer() && input.pointer.time_since_last_movement() < 2.0);
    if !in_use {
        page.ui.ctx().set_cursor_icon(egui::CursorIcon::None);
        return false;
    }
    // It fits the band that a match leaves over its boards.
    let corner = Rect::from_min_size(page.screen().right_top() + vec2(-42.0, 3.0), vec2(36.0, 28.0));
    page.ui.painter().rect_filled(corner, 7.0, CORNER_SHADE);
    page.icon_button_at(corner, Icon::Pause, label)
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
