//! Menus in the game's own look. egui lays them out, draws their text and reports them to screen
//! readers; their panels and pictures go on the game's canvas, underneath.

mod chart;
mod focus;
mod notices;
mod page;
mod steering;
mod text_field;
mod theme;
mod widgets;

pub use chart::score_chart;
pub use focus::{Focus, Nav};
pub use notices::Notices;
pub use page::{Menu, Page};
pub use steering::Steering;
pub use theme::{ALARM, DIM, GOLD, IVORY, SILVER, body, display, install_theme, pixels_per_point};
