//! Making the plan. The leader only keeps the lobby: once a match has started, it has no more say in it than anyone.

use bullion_engine::SeatOptions;

use super::member::{MOST_PARTED, PLAN};
use super::plan::HANDING_OVER;
use super::{Peer, SILENT};
use crate::limits::MAX_MEMBERS;
use crate::tally::Player;
use crate::wire::{Body, Card, Id, LineUp, Plan, Seat, tag};
use crate::{Error, ErrorKind, News, Terms, Time};

/// A newcomer takes the place of a namesake who is not heard of for this long after.
const NAMESAKE_WAIT: Time = 5000;

/// What the plan should become, while this peer leads.
pub struct Draft {
    pub plan: Plan,
    pub terms: Terms,
    starts_anyway: bool,
    heir: Option<Id>,
}

impl Peer {
    pub fn set_terms(&mut self, terms: &Terms, now: Time) -> Result<(), Error> {
        let packed = terms.to_wire()?;
        if self.is_playing() {
            return Err(Error(ErrorKind::TermsInUse));
        }
        let draft = self.edit_plan(now)?;
        if draft.plan.terms != packed {
            if draft.plan.terms.first_to != packed.first_to {
                draft.plan.tally.start_match();
            }
            draft.plan.terms = packed;
            draft.plan.round = draft.plan.round.wrapping_add(1);
            draft.terms = terms.clone();
        }
        Ok(())
    }

    /// Also changes the pass, so that the invite that they hold stops working.
    pub fn remove(&mut self, id: Id, now: Time) -> Result<(), Error> {
        if id == self.me || self.is_in_match(&id) {
            return Err(Error(ErrorKind::NotRemovable));
        }
        let pass = self.secret("pass", self.members[&self.me].serials()[PLAN]);
        let plan = &mut self.edit_plan(now)?.plan;
        plan.removed.insert(0, tag(&id));
        plan.removed.truncate(MOST_PARTED);
        plan.pass = pass;
        self.part(id, News::Removed);
        Ok(())
    }

    pub fn hand_over(&mut self, to: Id, now: Time) -> Result<(), Error> {
        let can_lead = self.is_there(&to, now) && self.is_person(&to);
        let draft = self.edit_plan(now)?;
        if !can_lead || !draft.plan.roster.contains(&to) {
            return Err(Error(ErrorKind::CannotLead));
        }
        draft.heir = Some(to);
        Ok(())
    }

    /// Starts the next round with this peer and whoever else is ready.
    pub fn start_anyway(&mut self, now: Time) -> Result<(), Error> {
        let plan = self.edit_plan(now)?.plan.clone();
        if self.is_playing() {
            return Err(Error(ErrorKind::TermsInUse));
        }
        let was_ready = self.card.ready.replace(plan.round);
        if self.line_up(&plan, true, now).is_none() {
            self.card.ready = was_ready;
            return Err(Error(ErrorKind::TooFewReady));
        }
        self.edit_plan(now)?.starts_anyway = true;
        Ok(())
    }

    pub(super) fn lead(&mut self, now: Time) {
        if self.leader(now) != Some(self.me) || self.card.has_left {
            self.draft = None;
            return;
        }
        if !self.members[&self.me].may_post(PLAN, now) || self.edit_plan(now).is_err() {
            return;
        }
        let Some(Draft { mut plan, starts_anyway, heir, .. }) = self.draft.take() else { return };
        if plan.leader != self.me {
            plan.leader = self.me;
            plan.takeovers = plan.takeovers.saturating_add(1);
        }
        self.take_in_tallies(&mut plan, now);
        self.keep_roster(&mut plan, now);
        if !self.is_playing() {
            self.count_round(&mut plan);
            match self.stronger_leader(&plan, now).or_else(|| self.person_to_lead(&plan)) {
                Some(other) => plan.leader = other,
                None => self.start_round(&mut plan, starts_anyway, now),
            }
        }
        plan.leader = heir.unwrap_or(plan.leader);
        if self.plan.as_ref().is_none_or(|current| current.plan != plan || current.author != self.me) {
            self.post(Body::Plan(plan), now);
            self.follow_plan(now);
        }
    }

    fn edit_plan(&mut self, now: Time) -> Result<&mut Draft, Error> {
        let current = self.plan.as_ref().filter(|_| self.leader(now) == Some(self.me));
        let current = current.ok_or(Error(ErrorKind::NotLeader))?;
        Ok(self.draft.get_or_insert_with(|| Draft {
            plan: current.plan.clone(),
            terms: current.terms.clone(),
            starts_anyway: false,
            heir: None,
        }))
    }

    /// When the halves of a split room meet, whoever took the lead over gives it back.
    fn stronger_leader(&self, plan: &Plan, now: Time) -> Option<Id> {
        let strongest = self.strongest_claim(now)?;
        (plan.takeovers > 0 && strongest < (plan.takeovers, self.me)).then_some(strongest.1)
    }

    /// From the plans that have just come, and from the last that this peer made if it has not led since.
    fn take_in_tallies(&self, plan: &mut Plan, now: Time) {
        let has_just_taken_lead = self.plan.as_ref().is_some_and(|current| current.author != self.me);
        for (id, member) in self.members.iter().filter(|(id, _)| !self.is_gone(id)) {
            let counts = if *id == self.me {
                has_just_taken_lead
            } else {
                member.posted_within(PLAN, HANDING_OVER, now)
            };
            if let Some(theirs) = member.plan().filter(|_| counts) {
                plan.tally.merge(&theirs.tally);
            }
        }
    }

    /// A bot leads only a room with no people in it.
    fn person_to_lead(&self, plan: &Plan) -> Option<Id> {
        plan.roster.iter().copied().find(|id| self.card.is_bot && self.is_person(id))
    }

    fn keep_roster(&self, plan: &mut Plan, now: Time) {
        plan.roster.retain(|id| self.is_there(id, now));
        let is_heard = |id: &Id| *id == self.me || (!self.is_gone(id) && !self.members[id].is_silent(now));
        let mut newcomers: Vec<Id> =
            self.members.keys().copied().filter(|id| !plan.roster.contains(id) && is_heard(id)).collect();
        newcomers.sort_by_key(|id| self.members[id].met_at);
        for id in newcomers {
            let Some(card) = self.card_of(&id) else { continue };
            // Those behind wait too, and so keep their order.
            if plan.roster.len() >= MAX_MEMBERS || !self.enter_in_tally(plan, id, &card.name, now) {
                break;
            }
            plan.roster.push(id);
        }
        plan.roster.sort_by_key(|id| plan.tally.place_of(id));
    }

    /// Gives a newcomer the entry of a namesake who has gone, or a new one. Returns false if it is too soon to tell.
    fn enter_in_tally(&self, plan: &mut Plan, id: Id, name: &str, now: Time) -> bool {
        let (namesakes, met_at) = (plan.tally.holders_of(name), self.members[&id].met_at);
        let away = namesakes.iter().find(|other| !plan.roster.contains(other));
        let is_quiet = |other: &&Id| {
            **other != self.me
                && self.members.get(*other).is_none_or(|member| !member.was_heard_after(met_at))
        };
        match away.or(namesakes.iter().find(is_quiet)) {
            _ if plan.tally.place_of(&id).is_some() => {}
            None => plan.tally.add_person(id, name, &plan.roster),
            Some(_) if away.is_none() && now - met_at < NAMESAKE_WAIT => return false,
            Some(earlier) => {
                plan.roster.retain(|other| other != earlier);
                plan.tally.pass_on(earlier, id);
            }
        }
        true
    }

    /// A round whose result others may not share counts for nobody.
    fn count_round(&self, plan: &mut Plan) {
        if let (Some(line_up), Some(net_match)) = (plan.line_up.take(), &self.net_match)
            && net_match.line_up == line_up
            && !net_match.is_disputed()
        {
            plan.tally.count(&line_up, net_match.lockstep.state(), line_up.first_to, &plan.roster);
        }
        for (id, card) in plan.roster.iter().filter_map(|id| Some((id, self.card_of(id)?))) {
            plan.tally.believe(id, card.score);
        }
    }

    fn start_round(&self, plan: &mut Plan, anyway: bool, now: Time) {
        if self.line_up(plan, anyway, now).is_none() {
            return;
        }
        if plan.tally.has_winner(plan.terms.first_to) {
            plan.tally.start_match();
        }
        plan.line_up = self.line_up(plan, anyway, now);
        plan.round = plan.round.wrapping_add(1);
    }

    /// The next round, if everyone with a seat is ready, or `anyway` with those who are. Bots are shared out among the
    /// machines.
    fn line_up(&self, plan: &Plan, anyway: bool, now: Time) -> Option<LineUp> {
        let is_ready = |(id, card): &(Id, &Card)| {
            card.ready == Some(plan.round)
                && (*id == self.me || self.members[id].was_heard_after(now - SILENT))
        };
        let cards: Vec<(Id, &Card)> =
            plan.roster.iter().map(|id| Some((*id, self.card_of(id)?))).collect::<Option<_>>()?;
        let willing = cards.into_iter().filter(|member| !member.1.sits_out && (!anyway || is_ready(member)));
        let people: Vec<(Id, &Card)> = willing.take(plan.terms.seats.into()).collect();
        if people.is_empty() || !people.iter().all(is_ready) {
            return None;
        }
        let mut seats = Vec::new();
        for (peer, (id, card)) in people.iter().enumerate() {
            let entry = plan.tally.entry_of(id)?;
            seats.push(Seat {
                peer: peer as u8,
                player: entry.player.clone(),
                handling: card.handling.clone(),
                team: card.team,
                handicap: card.handicap,
                score: entry.score,
            });
        }
        while let Some(level) = plan.terms.bots.filter(|_| seats.len() < plan.terms.seats.into()) {
            let player = Player::Bot { seat: seats.len() as u8, level };
            seats.push(Seat {
                peer: (seats.len() % people.len()) as u8,
                score: plan.tally.score(&player),
                player,
                handling: Vec::new(),
                team: team_for_bot(&seats.iter().map(|seat| seat.team).collect::<Vec<_>>()),
                handicap: 0,
            });
        }
        // Small enough for JSON.
        let seed = u64::from_le_bytes(self.secret("seed", plan.round)) >> 11;
        let peers = people.iter().map(|person| person.0).collect();
        (seats.len() >= 2).then_some(LineUp { seed, peers, seats, first_to: plan.terms.first_to })
    }
}

/// The smallest of the teams in use, which are at least two. With none in use, a bot plays alone too.
pub fn team_for_bot(taken: &[u8]) -> u8 {
    let mut teams: Vec<u8> = (1..=SeatOptions::TEAMS).filter(|team| taken.contains(team)).collect();
    if let [only] = teams[..] {
        teams.push(if only == 1 { 2 } else { 1 });
    }
    teams.into_iter().min_by_key(|team| taken.iter().filter(|other| *other == team).count()).unwrap_or(0)
}
