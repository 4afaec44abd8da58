//! A room's terms, options, the player's own seat, and the tally.

use std::cmp::Reverse;

use bullion_bot::Level;
use bullion_engine::{Garbage, MatchSetup};
use bullion_net::{Lobby, Room, Score, Terms};
use bullion_text::t;

use crate::names::{self, sentence};
use crate::profile::Library;
use crate::profile::settings::GarbageChoice;
use crate::screens::common::{
    choose_first_to, choose_garbage, choose_match_options, choose_mode, choose_seat_options,
};
use crate::ui::{DIM, GOLD, IVORY, Notices, Page};

#[derive(Default)]
pub struct Tabs {
    current: usize,
    /// That of the first tab. The others are given as much, so that the chat stays where it is.
    height: f32,
}

impl Tabs {
    pub fn show(
        &mut self,
        page: &mut Page<'_>,
        room: &Room,
        lobby: &Lobby,
        library: &Library,
        notices: &mut Notices,
    ) {
        let titles = [t!("room-terms"), t!("room-options"), t!("room-seat"), t!("room-tally")];
        page.tabs(&t!("room-tabs"), &mut self.current, &titles);
        let (top, mut terms) = (page.ui.cursor().top(), lobby.terms.clone());
        let (opacity, is_for_leader) = (page.ui.opacity(), self.current < 2);
        if is_for_leader && lobby.me().is_none_or(|me| !me.leads) {
            page.ui.multiply_opacity(0.6);
        }
        match self.current {
            0 => choose_terms(page, &mut terms, library),
            1 => choose_match_options(page, &mut terms.options),
            2 => choose_own_seat(page, room, lobby),
            _ => show_tally(page, lobby),
        }
        page.ui.set_opacity(opacity);
        let height = page.ui.cursor().top() - top;
        if self.current == 0 {
            self.height = height;
        }
        page.space((self.height - height).max(0.0));
        if terms != lobby.terms
            && let Err(error) = room.set_terms(&terms)
        {
            notices.tell(sentence(&error));
        }
    }
}

fn choose_terms(page: &mut Page<'_>, terms: &mut Terms, Library { sets, .. }: &Library) {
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
    let mut rounds = terms.first_to.into();
    choose_first_to(page, &mut rounds);
    terms.first_to = rounds as u8;
    let seats = terms.seats as i32 + page.stepper(&t!("seats"), &terms.seats.to_string());
    terms.seats = seats.clamp(2, MatchSetup::MAX_PLAYERS as i32) as usize;
    page.hint(&t!("seats.hint"));
    let mut level = terms.bots.map_or(0, usize::from);
    let bots = terms.bots.map_or(t!("spare-seats.empty"), |level| t!("spare-seats.bots", level = level));
    page.cycle(&t!("spare-seats"), &bots, &mut level, usize::from(Level::BEST.number()) + 1);
    terms.bots = Some(level as u8).filter(|level| *level > 0);
}

fn choose_own_seat(page: &mut Page<'_>, room: &Room, lobby: &Lobby) {
    let Some(me) = lobby.me() else { return };
    let (mut sits_out, mut options) = (me.sits_out, me.options);
    choose_seat_options(page, &mut options);
    page.toggle(&t!("sit-out"), &mut sits_out);
    page.hint(&t!("sit-out.hint"));
    page.note(&t!("room-seat.note"));
    room.set_sitting_out(sits_out);
    room.set_seat_options(options);
}

fn show_tally(page: &mut Page<'_>, lobby: &Lobby) {
    let is_here = |name: &str| lobby.members.iter().any(|member| member.name == name);
    let mut entries: Vec<_> =
        lobby.tally.iter().filter(|(name, score)| *score != Score::default() || is_here(name)).collect();
    entries.sort_by_key(|(_, score)| Reverse(*score));
    page.table_row("", &[t!("tally-matches"), t!("tally-rounds"), t!("figure-knockouts")], DIM, DIM);
    for (name, score) in entries {
        let colour = if lobby.me().is_some_and(|me| me.name == *name) { GOLD } else { IVORY };
        page.table_row(
            name,
            &[score.matches, score.rounds, score.knockouts].map(|count| count.to_string()),
            colour,
            colour,
        );
    }
}
