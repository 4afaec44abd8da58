//! Matches on one machine.

mod couch;
mod setup;

pub use setup::VersusSetup;
