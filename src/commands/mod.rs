//! The commands that open no window, other than `sim`.

pub mod render;
pub mod rules;
