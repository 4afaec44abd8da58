//! The rows that say what a room plays.

use bullion_bot::Level;
use bullion_engine::{Garbage, MatchSetup};
use bullion_net::{Lobby, Terms};
use bullion_text::t;

use crate::names;
use crate::profile::Library;
use crate::profile::settings::GarbageChoice;
use crate::screens::common::{choose_garbage, choose_mode};
use crate::ui::Page;

/// Returns the terms, if the player has changed them.
pub fn choose(page: &mut Page<'_>, lobby: &Lobby, library: &Library) -> Option<Terms> {
    let (mut terms, sets) = (lobby.terms.clone(), &library.sets);
    let place = sets.iter().position(|entry| entry.rules.name() == terms.rules.name());
    let mut index = place.unwrap_or(0);
    // Another's rules may go by any name, so those that differ from this player's own are marked.
    let is_known = place.is_some_and(|place| sets[place].rules == terms.rules);
    let title = names::rules_title(&terms.rules);
    let title = if is_known { title } else { t!("rule-set.custom", rules = title) };
    if page.cycle(&t!("rule-set"), &title, &mut index, sets.len()) {
        terms.rules = sets[index].rules.clone();
    }
    page.hint(&t!("terms-hint"));
    choose_mode(page, &mut terms.mode);
    let mut garbage =
        if terms.garbage == Garbage::Potato { GarbageChoice::Potato } else { GarbageChoice::Directed };
    choose_garbage(page, &mut garbage);
    terms.garbage = garbage.into();
    let seats = terms.seats as i32 + page.stepper(&t!("seats"), &terms.seats.to_string());
    terms.seats = seats.clamp(2, MatchSetup::MAX_PLAYERS as i32) as usize;
    page.hint(&t!("seats.hint"));
    let mut level = terms.bots.map_or(0, usize::from);
    let bots = terms.bots.map_or(t!("spare-seats.empty"), |level| t!("spare-seats.bots", level = level));
    page.cycle(&t!("spare-seats"), &bots, &mut level, usize::from(Level::BEST.number()) + 1);
    terms.bots = Some(level as u8).filter(|level| *level > 0);
    Some(terms).filter(|terms| *terms != lobby.terms)
}
