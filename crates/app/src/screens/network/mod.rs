//! Finding a room, its lobby, and its matches.

mod chat;
mod connection;
mod leading;
mod online;
mod relay;
mod room;
mod rooms;
mod roster;
mod tabs;

pub use rooms::Rooms;
