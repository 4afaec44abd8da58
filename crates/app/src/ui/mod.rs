//! Menus in the game's own look. egui draws their text, scrolls them, edits their fields and reports them to
//! screen readers; their panels and pictures go on the game's canvas, underneath.

mod buttons;
mod cards;
mod chart;
mod direction;
mod fields;
mod focus;
mod fonts;
mod icons;
mod medals;
mod nav;
mod notices;
mod page;
mod progress;
mod rows;
mod sheet;
mod steering;
mod text;
mod theme;
mod touch_pad;

pub use cards::Card;
pub use chart::{history_chart, score_chart};
pub use fields::Number;
pub use focus::Focus;
#[cfg(test)]
pub use focus::{Kind, Place, Target, Zone};
pub use fonts::keep_fonts;
pub use icons::Icon;
pub use medals::Stop;
pub use nav::Nav;
pub use notices::Notices;
pub use page::{Menu, Page};
pub use sheet::{Question, Sheet};
pub use steering::Steering;
pub use theme::{
    AHEAD, ALARM, CORNER_SHADE, DIM, GOLD, INK, IVORY, Pen, SILVER, install_theme, pixels_per_point,
};
pub use touch_pad::{Touch, TouchPad, is_wide};
