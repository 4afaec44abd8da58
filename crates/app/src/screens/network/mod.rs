//! Finding a room, its lobby, and its matches.

mod chat;
mod connection;
mod online;
mod room;
mod rooms;
mod roster;
mod terms;

pub use rooms::Rooms;
