//! Following the leader's plan, or making it. The leader only keeps the lobby: once a match has started, it
//! has no more say in it than anyone.

use super::Peer;
use super::member::{MOST_PARTED, Member, PLAN};
use crate::limits::{MAX_MEMBERS, plain_name};
use crate::net_match::NetMatch;
use crate::reason::{Farewell, Offence};
use crate::wire::{Body, Id, LineUp, Plan, Seat, tag};
use crate::{Error, ErrorKind, News, Terms, Time, bot_name};

pub struct CurrentPlan {
    pub author: Id,
    pub plan: Plan,
    pub terms: Terms,
    serial: u32,
}

impl Peer {
    pub fn set_terms(&mut self, terms: &Terms, now: Time) -> Result<(), Error> {
        let packed = terms.to_wire()?;
        if self.is_playing() {
            return Err(Error(ErrorKind::TermsInUse));
        }
        let (plan, shown) = self.edit_plan(now)?;
        if plan.terms != packed {
            plan.terms = packed;
            plan.line_up = None;
            plan.round = plan.round.wrapping_add(1);
            *shown = terms.clone();
        }
        Ok(())
    }

    /// Also changes the pass, so that the invite that they hold stops working.
    pub fn remove(&mut self, id: Id, now: Time) -> Result<(), Error> {
        if id == self.me || self.is_in_match(&id) {
            return Err(Error(ErrorKind::NotRemovable));
        }
        let pass = self.secret("pass", self.members[&self.me].serials()[PLAN]);
        let (plan, _) = self.edit_plan(now)?;
        plan.removed.insert(0, tag(&id));
        plan.removed.truncate(MOST_PARTED);
        plan.pass = pass;
        self.part(id, News::Removed);
        Ok(())
    }

    /// The first on the roster who is still there.
    pub(super) fn leader(&self, now: Time) -> Option<Id> {
        let is_there = |id: &&Id| {
            **id == self.me
                || (!self.is_gone(id) && self.members.get(*id).is_some_and(|member| !member.is_absent(now)))
        };
        Some(self.plan.as_ref()?.plan.roster.iter().find(is_there).copied().unwrap_or(self.me))
    }

    /// With this peer's own changes, even if they have not gone out yet.
    pub(super) fn latest_plan(&self) -> Option<&Plan> {
        self.draft.as_ref().map(|draft| &draft.0).or(self.plan.as_ref().map(|current| &current.plan))
    }

    pub(super) fn follow_plan(&mut self, now: Time) {
        // The last plan of a leader who has since left may have started a match.
        if let Some(author) = self.plan.as_ref().map(|current| current.author).or(self.planner) {
            self.adopt(author, now);
        }
        if let Some(leader) = self.leader(now) {
            self.adopt(leader, now);
        }
        self.take_up_match(now);
    }

    pub(super) fn lead(&mut self, now: Time) {
        if self.leader(now) != Some(self.me) || self.card.has_left {
            self.draft = None;
            return;
        }
        let Some(current) = &self.plan else { return };
        if !self.members[&self.me].may_post(PLAN, now) {
            return;
        }
        let mut plan = self.draft.take().map_or_else(|| current.plan.clone(), |draft| draft.0);
        let has_card = |id: &Id| self.members[id].card().is_some();
        let mut newcomers: Vec<Id> =
            self.members.keys().copied().filter(|id| !plan.roster.contains(id) && has_card(id)).collect();
        newcomers.sort_by_key(|id| self.members[id].met_at);
        plan.roster.extend(newcomers);
        plan.roster.retain(|id| !self.is_gone(id));
        plan.roster.truncate(MAX_MEMBERS);
        if !self.is_playing() {
            plan.line_up = self.line_up(&plan);
            plan.round = plan.round.wrapping_add(plan.line_up.is_some().into());
        }
        if plan != current.plan || current.author != self.me {
            self.post(Body::Plan(plan), now);
            self.follow_plan(now);
        }
    }

    fn edit_plan(&mut self, now: Time) -> Result<&mut (Plan, Terms), Error> {
        let current = self.plan.as_ref().filter(|_| self.leader(now) == Some(self.me));
        let current = current.ok_or(Error(ErrorKind::NotLeader))?;
        Ok(self.draft.get_or_insert_with(|| (current.plan.clone(), current.terms.clone())))
    }

    /// The next match, if everyone with a seat is ready. Bots are shared out among the machines.
    fn line_up(&self, plan: &Plan) -> Option<LineUp> {
        let peers: Vec<Id> = plan.roster.iter().copied().take(plan.terms.seats.into()).collect();
        let person = |(peer, id): (usize, &Id)| {
            let card = if *id == self.me { &self.card } else { self.members.get(id)?.card()? };
            let seat = Seat {
                peer: peer as u8,
                name: plain_name(&card.name),
                handling: card.handling.clone(),
                bot: None,
                wins: card.wins,
            };
            (card.ready == Some(plan.round)).then_some(seat)
        };
        let mut seats: Vec<Seat> = peers.iter().enumerate().map(person).collect::<Option<_>>()?;
        for seat in 1..seats.len() {
            if seats[..seat].iter().any(|earlier| earlier.name == seats[seat].name) {
                seats[seat].name += &format!(" ({})", seat + 1);
            }
        }
        if let Some(level) = plan.terms.bots.filter(|_| !peers.is_empty()) {
            seats.extend((peers.len()..plan.terms.seats.into()).map(|seat| Seat {
                peer: (seat % peers.len()) as u8,
                // Only for releases that do not word it themselves.
                name: bot_name(seat, level),
                handling: Vec::new(),
                bot: Some(level),
                wins: 0,
            }));
        }
        // Small enough for JSON.
        let seed = u64::from_le_bytes(self.secret("seed", plan.round)) >> 11;
        (seats.len() >= 2).then_some(LineUp { seed, peers, seats })
    }

    fn adopt(&mut self, author: Id, now: Time) {
        let Some(member) = self.members.get(&author) else { return };
        let (serial, earlier) = (member.serials()[PLAN], self.plan.as_ref());
        let is_new = earlier.is_none_or(|earlier| (earlier.author, earlier.serial) != (author, serial));
        let counts = !self.is_gone(&author) || member.card().is_some_and(|card| card.has_left);
        let Some(plan) = member.plan().filter(|_| is_new && counts).cloned() else { return };

        let mut left_out = earlier.map_or(Vec::new(), |earlier| earlier.plan.roster.clone());
        left_out.retain(|id| !plan.roster.contains(id));
        if plan.removed.contains(&tag(&self.me)) && !self.is_in_match(&self.me) {
            return self.close(Error(ErrorKind::Refused(Farewell::Removed)));
        }
        if left_out.contains(&self.me) {
            return self.part(author, News::Gone);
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
        let mut newcomers = plan.roster.clone();
        newcomers.retain(|id| earlier.is_some_and(|earlier| !earlier.plan.roster.contains(id)));
        let is_new_leader = earlier.is_some_and(|earlier| earlier.author != author);

        for id in left_out {
            self.part(id, if plan.removed.contains(&tag(&id)) { News::Removed } else { News::Gone });
        }
        // Someone on the roster who is never heard of must still be missed in time.
        for id in &plan.roster {
            self.members.entry(*id).or_insert_with(|| Member::new(now));
        }
        self.plan = Some(CurrentPlan { author, serial, plan, terms });
        newcomers.iter().for_each(|id| self.tell_of(id, News::CameIn));
        if is_new_leader {
            self.tell_of(&author, News::Leads);
        }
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
