//! Following the leader's plan, or making it. The leader only keeps the lobby: once a match has started, it
//! has no more say in it than anyone.

use bullion_engine::MatchSetup;

use super::Peer;
use super::member::{MOST_PARTED, Member, PLAN};
use crate::contest::Contest;
use crate::limits::{MAX_MEMBERS, plain_name};
use crate::reason::{Farewell, Offence};
use crate::wire::{Body, Id, LineUp, Plan, Seat, tag};
use crate::{Error, Terms, Time};

const BOT_NAMES: [&str; MatchSetup::MAX_PLAYERS] =
    ["Aurum", "Ducat", "Florin", "Guinea", "Krona", "Obol", "Sterling", "Thaler"];

/// What the bot in a seat is called.
pub fn bot_name(seat: usize, level: u8) -> String {
    format!("{} · level {level}", BOT_NAMES[seat % BOT_NAMES.len()])
}

pub struct InForce {
    pub author: Id,
    pub plan: Plan,
    pub terms: Terms,
    serial: u32,
}

impl Peer {
    pub fn set_terms(&mut self, terms: &Terms, now: Time) -> Result<(), Error> {
        let packed = terms.to_wire()?;
        if self.is_playing() {
            return Err(Error::new("the terms cannot change during a match"));
        }
        let (plan, shown) = self.edit_plan(now)?;
        if plan.terms != packed {
            (plan.terms, plan.line_up, plan.round, *shown) =
                (packed, None, plan.round.wrapping_add(1), terms.clone());
        }
        Ok(())
    }

    /// Also changes the pass, so that the invite that they hold stops working.
    pub fn remove(&mut self, id: Id, now: Time) -> Result<(), Error> {
        if id == self.me || self.is_in_match(&id) {
            return Err(Error::new("a player cannot be removed during their match"));
        }
        let pass = self.secret("pass", self.members[&self.me].serials()[PLAN]);
        let (plan, _) = self.edit_plan(now)?;
        plan.removed.insert(0, tag(&id));
        plan.removed.truncate(MOST_PARTED);
        plan.pass = pass;
        self.part(id, Farewell::Removed, "was removed");
        Ok(())
    }

    /// The first on the roster who is still there.
    pub(super) fn leader(&self, now: Time) -> Option<Id> {
        let is_there = |id: &&Id| {
            **id == self.me
                || (!self.is_gone(id) && self.members.get(*id).is_some_and(|member| !member.is_absent(now)))
        };
        self.plan
            .as_ref()
            .map(|in_force| in_force.plan.roster.iter().find(is_there).copied().unwrap_or(self.me))
    }

    /// With this peer's own changes, even if they have not gone out yet.
    pub(super) fn latest_plan(&self) -> Option<&Plan> {
        self.draft.as_ref().map(|draft| &draft.0).or(self.plan.as_ref().map(|in_force| &in_force.plan))
    }

    pub(super) fn follow_plan(&mut self, now: Time) {
        // The last plan of a leader who has since left may have started a match.
        let author = self.plan.as_ref().map(|in_force| in_force.author).or(self.planner);
        author.into_iter().for_each(|author| self.adopt(author, now));
        self.leader(now).into_iter().for_each(|leader| self.adopt(leader, now));
        self.take_up_match(now);
    }

    pub(super) fn lead(&mut self, now: Time) {
        if self.leader(now) != Some(self.me) || self.card.has_left {
            self.draft = None;
            return;
        }
        let (Some(in_force), true) = (&self.plan, self.members[&self.me].may_post(PLAN, now)) else { return };
        let mut plan = self.draft.take().map_or_else(|| in_force.plan.clone(), |draft| draft.0);
        let has_card = |id: &Id| self.members[id].card().is_some();
        let mut newcomers: Vec<Id> =
            self.members.keys().copied().filter(|id| !plan.roster.contains(id) && has_card(id)).collect();
        newcomers.sort_by_key(|id| self.members[id].met_at);
        plan.roster = plan
            .roster
            .iter()
            .chain(&newcomers)
            .copied()
            .filter(|id| !self.is_gone(id))
            .take(MAX_MEMBERS)
            .collect();
        if !self.is_playing() {
            plan.line_up = self.line_up(&plan);
            plan.round = plan.round.wrapping_add(plan.line_up.is_some().into());
        }
        if plan != in_force.plan || in_force.author != self.me {
            self.post(Body::Plan(plan), now);
            self.follow_plan(now);
        }
    }

    fn edit_plan(&mut self, now: Time) -> Result<&mut (Plan, Terms), Error> {
        let in_force = self.plan.as_ref().filter(|_| self.leader(now) == Some(self.me));
        let in_force = in_force.ok_or_else(|| Error::new("only the room's leader can do that"))?;
        Ok(self.draft.get_or_insert_with(|| (in_force.plan.clone(), in_force.terms.clone())))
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

        let left_out: Vec<Id> = earlier
            .iter()
            .flat_map(|earlier| &earlier.plan.roster)
            .filter(|id| !plan.roster.contains(id))
            .copied()
            .collect();
        if plan.removed.contains(&tag(&self.me)) && !self.is_in_match(&self.me) {
            return self.close(Error::new(Farewell::Removed));
        }
        if left_out.contains(&self.me) {
            return self.part(author, Farewell::Parted, "is gone");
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
        let newcomers: Vec<Id> = plan
            .roster
            .iter()
            .filter(|id| earlier.is_some_and(|earlier| !earlier.plan.roster.contains(id)))
            .copied()
            .collect();
        let is_new_leader = earlier.is_some_and(|earlier| earlier.author != author);

        for id in left_out {
            match plan.removed.contains(&tag(&id)) {
                true => self.part(id, Farewell::Removed, "was removed"),
                false => self.part(id, Farewell::Parted, "is gone"),
            }
        }
        // Someone on the roster who is never heard of must still be missed in time.
        plan.roster.iter().for_each(|id| _ = self.members.entry(*id).or_insert_with(|| Member::new(now)));
        self.plan = Some(InForce { author, serial, plan, terms });
        newcomers.iter().for_each(|id| self.tell_of(id, "has come in"));
        if is_new_leader {
            self.tell_of(&author, "leads the room now");
        }
    }

    fn take_up_match(&mut self, now: Time) {
        let Some(InForce { author, plan, terms, .. }) = &self.plan else { return };
        let Some(line_up) = &plan.line_up else { return };
        let is_busy = |contest: &Contest| {
            contest.line_up == *line_up || (contest.own_seat().is_some() && !contest.has_ended())
        };
        if self.contest.as_ref().is_some_and(is_busy) {
            return;
        }
        let id = Contest::id_of(&plan.terms, line_up);
        match terms.setup(line_up) {
            _ if self.past_contests.contains(&id) => {}
            Some(setup) => {
                self.contest =
                    Some(Contest::new(id, setup, line_up.clone(), &self.me, *author == self.me, now))
            }
            None => self.refuse_plan(*author),
        }
    }

    fn refuse_plan(&mut self, author: Id) {
        self.bar(author, Offence::Malformed);
        self.part(
            author,
            Farewell::Dropped(Offence::Malformed),
            "is dropped, as their game sent a malformed message",
        );
        self.members.entry(author).and_modify(|member| member.posts[PLAN] = None);
        self.plan
            .iter_mut()
            .filter(|in_force| in_force.author == author)
            .for_each(|in_force| in_force.plan.line_up = None);
    }
}
