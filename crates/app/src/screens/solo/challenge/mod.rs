//! Challenges: the campaign, the dailies and the player's own, and playing each kind.

mod campaign;
mod duel;
mod maker;
mod puzzle;
mod today;
mod workshop;

use bullion_engine::Rules;
use bullion_engine::challenge::{Challenge, MOST_MEDALS};
use bullion_render::Scene;
use bullion_text::t;

use super::play::play;
use super::recipe::Recipe;
use crate::challenges::Place;
use crate::names;
use crate::profile::own_challenges::rules_named;
use crate::screens::screen::{Context, Go};
pub use campaign::Campaign;
pub use maker::Maker;
pub use today::Today;
pub use workshop::Workshop;

/// Plays it under its own rules, or if it names none under `otherwise`.
pub fn open_challenge(challenge: &Challenge, otherwise: &Rules, cx: &mut Context<'_>) -> Go {
    let rules = rules_named(&challenge.rules, &cx.profile.library, otherwise)
        .map(|rules| cx.profile.with_handling(rules));
    let opened = rules.and_then(|rules| {
        let setup = challenge.setup(&rules, cx.host.random()).map_err(|error| error.to_string())?;
        Ok(if challenge.goal.bot > 0 {
            duel::open(challenge.duel(&rules, setup.seed).map_err(|error| error.to_string())?, cx)
        } else if challenge.is_puzzle() {
            puzzle::open(setup, cx)
        } else {
            play(Recipe { challenge: setup.challenge, ..Recipe::new(rules, setup.mode) }, cx)
        })
    });
    opened.unwrap_or_else(|error| {
        cx.notices.warn(names::sentence(&error));
        Go::Stay
    })
}

/// One that names no rules is played under the first rule set, which is what it was checked against.
pub fn open(challenge: &Challenge, cx: &mut Context<'_>) -> Go {
    open_challenge(challenge, &Rules::all_built_in()[0], cx)
}

fn next_after(challenge: &Challenge) -> Option<&'static Challenge> {
    Some(Place::of(&challenge.name)?.next()?.challenge())
}

pub fn has_next(challenge: &Challenge) -> bool {
    next_after(challenge).is_some()
}

/// In place of the screen that shows the one that is `done`. A game against the clock is first shown on the map.
pub fn open_next(done: &Challenge, cx: &mut Context<'_>) -> Go {
    match next_after(done) {
        Some(next) if next.is_puzzle() => open(next, cx).instead(),
        _ => Go::Back,
    }
}

pub fn scene_of(challenge: &Challenge) -> Option<Scene> {
    Place::of(&challenge.name).map(Place::scene)
}

/// What bronze, silver and gold take.
pub fn medal_terms(challenge: &Challenge) -> [String; MOST_MEDALS as usize] {
    let (measure, steps) = challenge.medals.steps().unwrap_or((challenge.measure(), &[]));
    std::array::from_fn(|rank| match (rank + steps.len()).checked_sub(MOST_MEDALS.into()) {
        Some(index) => names::step(measure, steps[index]),
        None if rank > 0 && challenge.is_puzzle() => t!("medal-no-hint"),
        None => t!("medal-finish"),
    })
}
