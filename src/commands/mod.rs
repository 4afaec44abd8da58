//! The commands that open no window, other than `sim`.

mod benchmark;
pub mod bot;
pub mod challenge;
pub mod data;
pub mod doctor;
pub mod duel;
pub mod network;
pub mod perft;
pub mod render;
pub mod rules;
pub mod tbp;
