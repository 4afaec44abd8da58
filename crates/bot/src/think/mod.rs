//! How the built-in bot decides: a [`search`] over a model of the [`stack`], scored by a [`judge`].

mod barrage;
pub(crate) mod bits;
mod blueprint;
mod bot;
mod intuition;
mod judge;
mod level;
mod prospects;
mod rehearsal;
mod search;
mod silhouettes;
mod slips;
mod stack;
mod terrain;
#[cfg(test)]
mod tests;
mod tolls;
mod view;
mod weights;

pub use bot::{Appraisal, Bot};
pub use level::Level;

/// What `examples/tune.rs` and `examples/train.rs` need. It is no part of this crate's public interface.
pub mod tuning {
    pub use super::intuition::{Pupil, Schooling, Subject};
    pub use super::rehearsal::{Rehearsal, Totals};
    pub use super::tolls::USUAL_FRAMES;
    pub use super::weights::{Goal, Weights};
}
