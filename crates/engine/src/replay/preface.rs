//! What a replay of a challenge has before the body of the version before it: version 2 of a solo game, and 3 of a
//! match. Stored files depend on every detail.

use std::sync::Arc;

use bullion_text::t;
use serde::{Deserialize, Serialize};

use super::ReplayError;
use crate::challenge::Challenge;

const LONGEST_NAME: usize = 400;

#[derive(Serialize, Deserialize)]
struct Preface {
    name: String,
    /// The whole challenge, as exact TOML.
    file: String,
    /// Whether the player ended the game by choice.
    is_retired: bool,
}

pub(super) fn encode(challenge: &Challenge, is_retired: bool, body: Vec<u8>) -> Vec<u8> {
    let preface = Preface { name: challenge.name.clone(), file: challenge.to_toml(), is_retired };
    [postcard::to_allocvec(&preface).expect("it has only sequences of known length"), body].concat()
}

/// The challenge, whether the game was retired from, and the body.
pub(super) fn decode(bytes: &[u8]) -> Result<(Arc<Challenge>, bool, &[u8]), ReplayError> {
    let read = postcard::take_from_bytes::<Preface>(bytes)
        .ok()
        .filter(|(preface, _)| preface.name.len() <= LONGEST_NAME);
    let (Preface { name, file, is_retired }, body) =
        read.ok_or_else(|| damaged!(t!("engine-damaged-fields")))?;
    let challenge = Challenge::from_frozen(name, &file).ok_or(ReplayError::NewerContent)?;
    Ok((challenge.into(), is_retired, body))
}
