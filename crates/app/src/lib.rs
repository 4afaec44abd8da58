//! The whole game. It has no file, thread, socket or process of its own, and asks a [`platform`] for them.
//!
//! It serves Bullion's own program, and is no part of the public interface.

#![doc(hidden)]
#![allow(missing_docs)]

mod app;
pub mod challenges;
mod errands;
pub mod input;
mod links;
mod names;
pub mod painter;
pub mod platform;
mod practice;
pub mod profile;
mod screens;
mod session;
#[cfg(test)]
mod tests;
mod ui;

pub use app::{App, Start};
pub use errands::answer_errand;
pub use practice::fumen;
pub use session::draw_script;
#[cfg(feature = "network")]
pub use session::party;
pub use ui::{Touch, install_theme, pixels_per_point};
