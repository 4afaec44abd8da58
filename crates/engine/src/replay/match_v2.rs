//! The body of a version 2 match replay: the options, and then a body of version 1. Stored files depend on every
//! detail.

use bullion_text::t;
use serde::{Deserialize, Serialize};

use super::{MatchReplay, ReplayError, match_v1};
use crate::{MatchOptions, MatchSetup, SeatOptions};

#[derive(Serialize, Deserialize)]
struct Options {
    pressure: String,
    blocks_by_value: bool,
    cancel_in_flight: bool,
    saving_clear: bool,
    /// Each seat's team, with 0 for none, and handicap.
    seats: [(u8, u8); MatchSetup::MAX_PLAYERS],
}

/// A match with no options is written as version 1, which older releases read.
pub(super) fn is_needed(setup: &MatchSetup) -> bool {
    setup.options != MatchOptions::default() || setup.seats.iter().any(|seat| *seat != SeatOptions::default())
}

pub(super) fn encode(replay: &MatchReplay) -> Vec<u8> {
    let MatchOptions { pressure, blocks_by_value, cancel_in_flight, saving_clear } = replay.setup.options;
    let options = Options {
        pressure: pressure.name().to_owned(),
        blocks_by_value,
        cancel_in_flight,
        saving_clear,
        seats: replay.setup.seats.map(|seat| (seat.team.unwrap_or(0), seat.handicap)),
    };
    let options = postcard::to_allocvec(&options).expect("the options have only sequences of known length");
    [options, match_v1::encode(replay)].concat()
}

pub(super) fn decode(bytes: &[u8]) -> Result<MatchReplay, ReplayError> {
    let (Options { pressure, blocks_by_value, cancel_in_flight, saving_clear, seats }, rest) =
        postcard::take_from_bytes(bytes).map_err(|_| damaged!(t!("engine-damaged-fields")))?;
    let mut replay = match_v1::decode(rest)?;
    let pressure = pressure.parse().map_err(|_| ReplayError::NewerContent)?;
    replay.setup.options = MatchOptions { pressure, blocks_by_value, cancel_in_flight, saving_clear };
    for (seat, (team, handicap)) in replay.setup.seats.iter_mut().zip(seats) {
        *seat = SeatOptions::new(team, handicap).ok_or(ReplayError::NewerContent)?;
    }
    Ok(replay)
}
