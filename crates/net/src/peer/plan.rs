//! Who leads, and following their plan.

use super::Peer;
use super::member::{Member, PLAN};
use crate::net_match::NetMatch;
use crate::reason::{Farewell, Offence};
use crate::wire::{Id, Plan, tag};
use crate::{Error, ErrorKind, News, Terms, Time};

/// How long someone who is given the lead has to take it.
pub const HANDING_OVER: Time = 5000;

pub struct CurrentPlan {
    pub author: Id,
    pub plan: Plan,
    pub terms: Terms,
    serial: u32,
    since: Time,
}

impl Peer {
    /// Whom the plan names, or else its author, or else the first person on the roster: whoever is still there. If the
    /// one named has not taken the lead, it may have passed it on again.
    pub(super) fn leader(&self, now: Time) -> Option<Id> {
        let CurrentPlan { author, plan, since, .. } = self.plan.as_ref()?;
        let counts = plan.leader == self.me || self.claims_lead(&plan.leader) || now - since < HANDING_OVER;
        let named = if counts { Some(plan.leader) } else { self.strongest_claim(now).map(|claim| claim.1) };
        let people = plan.roster.iter().filter(|id| self.is_person(id));
        let mut in_line = named.iter().chain([author]).chain(people).chain(&plan.roster);
        Some(in_line.find(|id| self.is_there(id, now)).copied().unwrap_or(self.me))
    }

    /// With this peer's own changes, even if they have not gone out yet.
    pub(super) fn latest_plan(&self) -> Option<&Plan> {
        self.draft.as_ref().map(|draft| &draft.plan).or(self.plan.as_ref().map(|current| &current.plan))
    }

    pub(super) fn follow_plan(&mut self, now: Time) {
        // The last plan of a leader who has since left may have started a match.
        if let Some(author) = self.plan.as_ref().map(|current| current.author).or(self.planner) {
            self.adopt(author, now);
        }
        if let Some(leader) = self.leader(now).filter(|leader| self.claims_lead(leader)) {
            self.adopt(leader, now);
        }
        self.take_up_match(now);
    }

    /// Of the others who say that they lead, the one with the fewest takeovers.
    pub(super) fn strongest_claim(&self, now: Time) -> Option<(u32, Id)> {
        let others = self
            .members
            .iter()
            .filter(|(id, _)| **id != self.me && self.claims_lead(id) && self.is_there(id, now));
        others.filter_map(|(id, member)| Some((member.plan()?.takeovers, *id))).min()
    }

    /// The last plan of someone who led earlier names another.
    fn claims_lead(&self, id: &Id) -> bool {
        self.members.get(id).and_then(Member::plan).is_some_and(|plan| plan.leader == *id)
    }

    fn adopt(&mut self, author: Id, now: Time) {
        let Some(member) = self.members.get(&author) else { return };
        let (serial, earlier) = (member.serials()[PLAN], self.plan.as_ref());
        let is_new = earlier.is_none_or(|earlier| (earlier.author, earlier.serial) != (author, serial));
        let counts = !self.is_gone(&author) || member.card().is_some_and(|card| card.has_left);
        let Some(plan) = member.plan().filter(|_| is_new && counts).cloned() else { return };

        if plan.removed.contains(&tag(&self.me)) && !self.is_in_match(&self.me) {
            return self.close(Error(ErrorKind::Refused(Farewell::Removed)));
        }
        let unchanged =
            earlier.filter(|earlier| earlier.plan.terms == plan.terms).map(|earlier| earlier.terms.clone());
        // Reading rules takes a while, which a leader must not be able to cost a player in mid-match.
        if unchanged.is_none() && self.is_in_match(&self.me) {
            return;
        }
        let Some(terms) = unchanged.or_else(|| Terms::from_wire(&plan.terms)) else {
            return self.refuse_plan(author);
        };
        // Someone on the roster who is never heard of must still be missed in time.
        for id in &plan.roster {
            self.members.entry(*id).or_insert_with(|| Member::new(now));
        }
        let removed: Vec<Id> =
            self.members.keys().copied().filter(|id| plan.removed.contains(&tag(id))).collect();
        removed.into_iter().for_each(|id| self.part(id, News::Removed));
        let news = self.plan.as_ref().map_or(Vec::new(), |earlier| self.changes(earlier, author, &plan, now));
        let is_newly_entered =
            self.plan.as_ref().is_none_or(|earlier| earlier.plan.tally.place_of(&self.me).is_none());
        if let Some(entry) =
            plan.tally.entry_of(&self.me).filter(|entry| is_newly_entered && entry.seat != (0, 0))
        {
            (self.card.team, self.card.handicap) = entry.seat;
        }
        self.plan = Some(CurrentPlan { author, serial, plan, terms, since: now });
        news.into_iter().for_each(|(id, news)| self.tell_of(&id, news));
    }

    fn changes(&self, earlier: &CurrentPlan, author: Id, plan: &Plan, now: Time) -> Vec<(Id, News)> {
        let (before, mut news) = (&earlier.plan, Vec::new());
        for id in before.roster.iter().filter(|id| !plan.roster.contains(id) && **id != self.me) {
            let is_silent = self.members.get(id).is_none_or(|member| member.is_silent(now));
            // Whoever is gone for good has been told of already.
            news.extend((is_silent && !self.is_gone(id)).then_some((*id, News::LostTouch)));
        }
        for id in plan.roster.iter().filter(|id| !before.roster.contains(id)) {
            let was_here = |player| before.tally.0.iter().any(|entry| entry.player == player);
            let is_back = plan.tally.entry_of(id).is_some_and(|entry| was_here(entry.player.clone()));
            news.push((*id, if is_back { News::CameBack } else { News::CameIn }));
        }
        if earlier.author != author {
            news.push((author, News::Leads));
        }
        let was_ready = |id: &Id| self.card_of(id).is_some_and(|card| card.ready == Some(before.round));
        let was_just_told = self.lines.back().is_some_and(|line| line.news == Some(News::ChangedTerms));
        let is_news = before.roster.iter().any(was_ready) || (author != self.me && !was_just_told);
        if before.terms != plan.terms && is_news {
            news.push((author, News::ChangedTerms));
        }
        news
    }

    fn take_up_match(&mut self, now: Time) {
        let Some(CurrentPlan { author, plan, terms, .. }) = &self.plan else { return };
        let Some(line_up) = &plan.line_up else { return };
        let is_busy = |net_match: &NetMatch| {
            net_match.line_up == *line_up || (net_match.own_seat().is_some() && !net_match.has_ended())
        };
        if self.net_match.as_ref().is_some_and(is_busy) {
            return;
        }
        let id = NetMatch::id_of(&plan.terms, line_up);
        if self.past_matches.contains(&id) {
            return;
        }
        let Some(setup) = terms.setup(line_up) else { return self.refuse_plan(*author) };
        // The other half of a split room may still be at that round.
        self.card.ready.take_if(|round| *round != plan.round);
        self.net_match = Some(NetMatch::new(id, setup, line_up.clone(), &self.me, *author == self.me, now));
    }

    fn refuse_plan(&mut self, author: Id) {
        self.bar(author, Offence::Malformed);
        self.part(author, News::Dropped(Offence::Malformed));
        self.members.entry(author).and_modify(|member| member.posts[PLAN] = None);
        if let Some(current) = self.plan.as_mut().filter(|current| current.author == author) {
            current.plan.line_up = None;
        }
    }
}
