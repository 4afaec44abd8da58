//! The protocol on a simulated network.

mod chaos;
mod evening;
mod lobby;
mod matches;
mod network;
mod offences;
mod returning;
mod wording;
