//! The room as its owner sees it.

use bullion_engine::SeatOptions;

use super::Peer;
use super::lead::team_for_bot;
use super::link::Path;
use super::plan::CurrentPlan;
use crate::Time;
use crate::address::is_public;
use crate::tally::Player;
use crate::view::{Bot, Lobby, Member, MemberId, Route, Status};
use crate::wire::{Id, Plan};

impl Peer {
    pub fn status(&self, now: Time) -> Status {
        let (None, Some(CurrentPlan { plan, terms, .. })) = (&self.closed, &self.plan) else {
            return self.closed.clone().map_or(Status::Joining, Status::Closed);
        };
        let (terms, dependants) =
            (self.draft.as_ref().map_or(terms, |draft| &draft.terms), self.dependants(now));
        let mut members: Vec<Member> =
            plan.roster.iter().filter_map(|id| self.member(id, plan, &dependants, now)).collect();
        members.sort_by_key(|member| member.sits_out);
        let mut teams = Vec::new();
        for member in members.iter_mut().take(terms.seats).filter(|member| !member.sits_out) {
            member.is_seated = true;
            teams.push(member.options.team.unwrap_or(0));
        }
        let mut bots = Vec::new();
        while let Some(level) = terms.bots.filter(|_| teams.len() < terms.seats) {
            let (player, team) = (Player::Bot { seat: teams.len() as u8, level }, team_for_bot(&teams));
            let options = SeatOptions::new(team, 0).unwrap_or_default();
            bots.push(Bot { name: player.name(), options, score: plan.tally.score(&player) });
            teams.push(team);
        }
        Status::Inside(Box::new(Lobby {
            terms: terms.clone(),
            members,
            bots,
            tally: plan.tally.0.iter().map(|entry| (entry.player.name(), entry.score)).collect(),
            lines: self.lines.iter().cloned().collect(),
            is_private: plan.is_private,
            is_playing: self.is_playing(),
        }))
    }

    fn member(&self, id: &Id, plan: &Plan, dependants: &[Id], now: Time) -> Option<Member> {
        let (card, link) = (self.card_of(id).filter(|_| !self.is_gone(id))?, self.links.get(id));
        let score = plan.tally.entry_of(id).map(|entry| entry.score).unwrap_or_default();
        let route = match link.and_then(|link| link.path) {
            Some(Path::Direct(address)) if !is_public(address.ip()) => Route::LocalNetwork,
            Some(Path::Direct(_)) => Route::Direct,
            Some(Path::Relay) => Route::Relay,
            None => Route::ThroughMember,
        };
        Some(Member {
            id: MemberId(*id),
            name: self.name_of(id)?,
            ping: link.and_then(|link| link.ping),
            route: (*id != self.me).then_some(route),
            is_ready: card.ready == self.latest_plan().map(|plan| plan.round),
            wins: score.rounds,
            score,
            options: SeatOptions::new(card.team, card.handicap).unwrap_or_default(),
            sits_out: card.sits_out,
            is_seated: false,
            is_bot: card.is_bot,
            leads: Some(*id) == self.leader(now),
            is_me: *id == self.me,
            is_silent: *id != self.me && self.members[id].is_silent(now),
            depends_on_me: dependants.contains(id),
        })
    }
}
