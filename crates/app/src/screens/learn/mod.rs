//! The help and the tutorial.

mod help;
mod tutorial;

pub use help::Help;
pub use tutorial::squares_tutorial;
