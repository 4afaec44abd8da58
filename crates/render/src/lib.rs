//! Bullion's picture. A [`Canvas`] collects a frame on the CPU, and a [`Renderer`] draws it to any wgpu
//! target. Everything is computed in shaders from distances and normals, so it is sharp at any size.
//!
//! Places are in pixels from the top left. Colours are linear RGB, and may be brighter than 1.

mod air;
mod atlas;
mod board;
mod canvas;
#[doc(hidden)]
#[allow(missing_docs)]
pub mod fonts;
mod format;
mod gpu;
mod lettering;
mod motion;
mod rect;
mod scene;
mod style;
#[cfg(test)]
mod tests;
mod text;
mod tiles;
mod versus;

pub use atlas::{Face, warm_up};
#[doc(hidden)]
pub use board::Figure;
pub use board::{BoardScene, BoardView, Field, KeyHint};
pub use canvas::{Canvas, Frame};
pub use format::{clock_text, grouped};
pub use gpu::Renderer;
pub use rect::Rect;
pub use scene::Scene;
pub use style::{Palette, Quality, Rgb, Style};
pub use text::Text;
pub use versus::{MatchScene, MatchView, seat_colour, team_colour};
