//! The rows that say what a room plays.

use bullion_bot::Level;
use bullion_engine::{Garbage, MatchSetup};
use bullion_net::{Lobby, Terms};

use crate::app::Shared;
use crate::screens::parts::{choose_garbage, choose_mode};
use crate::store::settings::GarbageChoice;
use crate::ui::Page;

/// Returns the terms, if the player has changed them.
pub fn choose(page: &mut Page<'_>, lobby: &Lobby, shared: &Shared) -> Option<Terms> {
    let (mut terms, sets) = (lobby.terms.clone(), &shared.library.sets);
    let place = sets.iter().position(|entry| entry.rules.name() == terms.rules.name());
    let mut index = place.unwrap_or(0);
    // Another's rules may go by any name, so those that differ from this player's own are marked.
    let is_known = place.is_some_and(|place| sets[place].rules == terms.rules);
    let title = format!("{}{}", terms.rules.title(), if is_known { "" } else { " (custom)" });
    if page.cycle("Rule set", &title, &mut index, sets.len()) {
        terms.rules = sets[index].rules.clone();
    }
    page.hint("The leader sets these terms. Rule files travel with the room, and everyone keeps their own handling.");
    choose_mode(page, &mut terms.mode);
    let mut garbage =
        if terms.garbage == Garbage::Potato { GarbageChoice::Potato } else { GarbageChoice::Directed };
    choose_garbage(page, &mut garbage);
    terms.garbage = garbage.into();
    let seats = terms.seats as i32 + page.stepper("Seats", &terms.seats.to_string());
    terms.seats = seats.clamp(2, MatchSetup::MAX_PLAYERS as i32) as usize;
    page.hint("Whoever comes after they are taken watches.");
    let mut level = terms.bots.map_or(0, usize::from);
    let bots = terms.bots.map_or("Empty".to_owned(), |level| format!("Bots, level {level}"));
    page.cycle("Spare seats", &bots, &mut level, usize::from(Level::BEST.number()) + 1);
    terms.bots = Some(level as u8).filter(|level| *level > 0);
    Some(terms).filter(|terms| *terms != lobby.terms)
}
