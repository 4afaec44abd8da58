//! The engine through its public interface.

mod avalanche;
mod challenges;
mod finesse;
mod handling;
mod match_options;
mod modes;
mod properties;
mod replays;
mod rule_files;
mod support;
mod versus;
mod written;
