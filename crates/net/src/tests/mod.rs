//! The protocol on a simulated network.

mod chaos;
mod lobby;
mod matches;
mod network;
mod offences;
mod wording;
