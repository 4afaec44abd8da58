//! The body of a version 1 match replay, in postcard's encoding. Stored files depend on every detail.

use bullion_text::t;
use serde::{Deserialize, Serialize};

use super::lists::{at_most, waits};
use super::v1::{Start, action_code, input_of};
use super::{INPUTS_PER_CHECKSUM, MatchReplay, ReplayError};
use crate::{Garbage, MatchSetup, Millis, Move};

const FORFEIT: u8 = u8::MAX;
const LONGEST_NAME: usize = 32;

#[derive(Serialize, Deserialize)]
struct Body {
    #[serde(deserialize_with = "at_most::<_, _, { MatchSetup::MAX_PLAYERS }>")]
    players: Vec<Start>,
    #[serde(deserialize_with = "at_most::<_, _, { MatchSetup::MAX_PLAYERS }>")]
    names: Vec<String>,
    hot_potato: bool,
    first_holder: Option<u8>,
    /// For each move: the time since the one before, its seat, and its action as in a solo replay or `FORFEIT`.
    waits: Vec<Millis>,
    seats: Vec<u8>,
    actions: Vec<u8>,
    checksums: Vec<u32>,
    duration: Millis,
    final_checksum: u32,
}

/// One short line for each seat, whatever was given.
pub(super) fn plain_names(names: &[String], seats: usize) -> Vec<String> {
    let plain = |name: &String| name.chars().filter(|c| !c.is_control()).take(LONGEST_NAME).collect();
    (0..seats).map(|seat| names.get(seat).map(plain).unwrap_or_default()).collect()
}

pub(super) fn encode(replay: &MatchReplay) -> Vec<u8> {
    let wire = |next: &Move| match *next {
        Move::Input(seat, input) => (seat as u8, action_code(input)),
        Move::Forfeit(seat, _) => (seat as u8, FORFEIT),
    };
    let (seats, actions) = replay.moves.iter().map(wire).unzip();
    let body = Body {
        players: replay.setup.players.iter().map(|setup| Start::of(setup, false)).collect(),
        names: replay.names.clone(),
        hot_potato: replay.setup.garbage == Garbage::Potato,
        first_holder: replay.setup.potato.and_then(|seat| seat.try_into().ok()),
        waits: waits(replay.moves.iter().map(|next| next.at())),
        seats,
        actions,
        checksums: replay.checksums.clone(),
        duration: replay.duration,
        final_checksum: replay.final_checksum,
    };
    postcard::to_allocvec(&body).expect("the body has only sequences of known length")
}

pub(super) fn decode(bytes: &[u8]) -> Result<MatchReplay, ReplayError> {
    let body: Body = postcard::from_bytes(bytes).map_err(|_| damaged!(t!("engine-damaged-fields")))?;
    let players = body.players.iter().map(Start::to_setup).collect::<Result<Vec<_>, _>>()?;
    let (mode, seed) = players.first().map(|first| (first.mode, first.seed)).unwrap_or_default();
    let setup = MatchSetup::new(players.into_iter().map(|setup| setup.position).collect(), mode, seed);
    let mut setup = setup.map_err(|_| damaged!(t!("engine-damaged-players")))?;
    setup.garbage = if body.hot_potato { Garbage::Potato } else { Garbage::Directed };
    setup.potato = body.first_holder.map(usize::from);
    if body.actions.iter().any(|code| *code != FORFEIT && input_of(0, *code).is_none()) {
        return Err(ReplayError::NewerContent);
    }
    let moves = moves(&body).ok_or_else(|| damaged!(t!("engine-damaged-inputs")))?.into();
    let Body { names, checksums, duration, final_checksum, .. } = body;
    Ok(MatchReplay {
        names: plain_names(&names, setup.players.len()),
        setup,
        moves,
        checksums,
        duration,
        final_checksum,
    })
}

fn moves(body: &Body) -> Option<Vec<Move>> {
    let count = body.waits.len();
    ([body.seats.len(), body.actions.len()] == [count; 2]
        && body.checksums.len() == count / INPUTS_PER_CHECKSUM)
        .then_some(())?;
    let mut at: Millis = 0;
    let read = |index: usize| {
        at = at.checked_add(body.waits[index]).filter(|at| *at <= body.duration)?;
        let (seat, code) = (
            Some(usize::from(body.seats[index])).filter(|seat| *seat < body.players.len())?,
            body.actions[index],
        );
        Some(if code == FORFEIT { Move::Forfeit(seat, at) } else { Move::Input(seat, input_of(at, code)?) })
    };
    (0..count).map(read).collect()
}
