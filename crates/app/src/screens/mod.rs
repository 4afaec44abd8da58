//! The screens, with a folder for each area. Every game in progress is shown by the one in `game`.

mod common;
mod game;
mod help;
mod learn;
mod library;
mod links;
#[cfg(feature = "network")]
mod network;
mod screen;
mod settings;
mod solo;
mod title;
mod versus;
mod wonders;

pub use learn::welcome;
pub use library::PastGames;
pub use links::follow_link;
#[cfg(feature = "network")]
pub use network::Rooms;
pub use screen::{Context, Go, Listens, Pace, Screen};
pub use solo::{Recipe, open_challenge, play, watch};
pub use title::title;
