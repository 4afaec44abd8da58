//! Versus rounds. Each has a record of its own in `rounds/`, apart from the games that are ranked.

use std::path::Path;

use anyhow::Result;
use bullion_engine::{MatchReplay, Millis};
use jiff::Timestamp;
use jiff::tz::TimeZone;

use super::ledger::{COUCH, Deposit, NETWORK};
use crate::platform::{date_in_name, stem};
use crate::profile::haul::{Fused, Haul};
use crate::profile::replays::{self, Recording};
use crate::profile::{Files, versioned};

const VERSION: u32 = 1;
/// How stored replays name the seats of bots and of other people's bots, before a number.
const BOT: &str = "· level ";
const GUEST: &str = "Guest ";

impl Deposit {
    /// What the people in these seats have earned. None unless one of them has played to the end.
    pub fn of_round(
        name: &str,
        source: &str,
        replay: &MatchReplay,
        people: &[usize],
        finished: Timestamp,
    ) -> Option<Self> {
        let first_seat = people.first()?;
        let mut fused = vec![Fused::default(); replay.setup().players().len()];
        let state = replay.verify(&mut |seat, event| fused[seat].observe(&event)).ok()?;
        let (mut haul, mut time) = (Haul::default(), None::<Millis>);
        for seat in people {
            let game = state.games().get(*seat)?;
            if game.end().is_some() || state.outcome().is_some() {
                haul = haul.and(Haul::of(game, fused[*seat].clone()));
                time = time.max(Some(game.time()));
            }
        }
        let seed = replay.setup().players()[0].seed;
        let round = (source == NETWORK).then(|| format!("{seed:x}-{first_seat}"));
        Some(Self { name: name.to_owned(), source: source.to_owned(), round, finished, time: time?, haul })
    }
}

pub fn save(files: &Files, round: &Deposit) -> Result<()> {
    let path = files.folders.rounds.join(format!("{}.json", round.name));
    versioned::save_once(&*files.storage, &path, VERSION, round)
}

pub fn read(files: &Files, path: &Path) -> Result<Deposit> {
    versioned::read(&*files.storage, path, VERSION)
}

/// A finished round with no record, from a replay that still has the name that the game gave it. Only the seats'
/// names tell who played: on the couch all but the bots, and over the network whoever is called `own_name`.
pub fn of_replay(files: &Files, path: &Path, own_name: &str, zone: &TimeZone) -> Option<Deposit> {
    let name = stem(path);
    let (rest, _) = name.rsplit_once('_').filter(|(_, random)| random.len() == 4)?;
    let source = [COUCH, NETWORK].into_iter().find(|source| rest.ends_with(&format!("_{source}")))?;
    let started = zone.to_timestamp(date_in_name(&name)?).ok()?;
    let Recording::Match(replay) = replays::read(&*files.storage, path).ok()? else { return None };
    let is_person = |seat_name: &str| {
        let unnumbered = seat_name.trim_end_matches(|letter: char| letter.is_ascii_digit());
        let is_bot = unnumbered.ends_with(BOT) || unnumbered == GUEST;
        if source == NETWORK { seat_name == own_name.trim() } else { !is_bot }
    };
    let people: Vec<usize> =
        (0..replay.names().len()).filter(|seat| is_person(&replay.names()[*seat])).collect();
    // One that has not ended may be in play in another copy of the game.
    let has_ended = || replay.verify(&mut |_, _| {}).is_ok_and(|state| state.outcome().is_some());
    Deposit::of_round(&name, source, &replay, &people, started).filter(|_| has_ended())
}
