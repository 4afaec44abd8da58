//! Spreading cards and plans. An author sends its own to everyone that it is linked to. Digests show who has
//! missed one, and who has been heard of.

use super::link::Link;
use super::member::{CARD, HeldPost, MOST_PARTED, Member, PLAN};
use super::{LINES_ON_A_CARD, Peer};
use crate::limits::{MAX_LINE, MAX_MEMBERS, MAX_NAME, plain};
use crate::reason::Offence;
use crate::terms::is_handling;
use crate::wire::{self, Body, Card, Id, MAX_MESSAGE, Message, Plan, Post, Sighting, tag};
use crate::{News, Time};

const DIGEST_EVERY: Time = 1000;
/// How long an author's own copy gets to arrive before another is sent.
const HEAD_START: Time = 1500;
/// Room for a full house, and for those who have just left it.
const MOST_KNOWN: usize = 3 * MAX_MEMBERS;
/// How long someone who has lost touch is still dialled, and let in with no invite.
const MISSED_FOR: Time = 600_000;

impl Peer {
    pub(super) fn post(&mut self, body: Body, now: Time) {
        let kind = kind_of(&body);
        let me = self.members.get_mut(&self.me).expect("a peer never forgets itself");
        let post = Post::new(&self.key, me.serials()[kind] + 1, &body);
        me.posts[kind] = Some(HeldPost { post, body, since: now });
    }

    pub(super) fn post_card(&mut self, now: Time) {
        let me = &self.members[&self.me];
        if me.card() != Some(&self.card) && me.may_post(CARD, now) {
            self.post(Body::Card(self.card.clone()), now);
        }
    }

    pub(super) fn take(&mut self, from: Id, message: Message, now: Time) -> Result<(), Offence> {
        match message {
            Message::Welcome(planner) => _ = self.planner.get_or_insert(planner),
            Message::Digest(sightings) if sightings.len() > MOST_KNOWN => {
                return Err(Offence::Oversized);
            }
            Message::Digest(sightings) => self.take_digest(from, sightings, now),
            Message::Post(post) => return self.take_post(*post, now),
        }
        Ok(())
    }

    pub(super) fn share_posts(&mut self, to: Id, now: Time) {
        if self.links[&to].digest_sent_at.is_none_or(|at| now - at >= DIGEST_EVERY) {
            let sighting = |(id, member): (&Id, &Member)| Sighting {
                who: tag(id),
                silent_seconds: match member.heard_at {
                    _ if *id == self.me => Some(0),
                    heard_at => heard_at.and_then(|at| ((now - at) / 1000).try_into().ok()),
                },
                is_linked: self.links.contains_key(id) && member.was_heard_after(now - 2 * DIGEST_EVERY),
                seen_at: self.links.get(id).and_then(Link::address),
                serials: member.serials(),
            };
            let digest = Message::Digest(self.members.iter().take(MOST_KNOWN).map(sighting).collect());
            self.links.entry(to).and_modify(|link| link.digest_sent_at = Some(now));
            self.send(to, &digest);
        }
        let planner = self.plan.as_ref().map(|current| current.author);
        let Some(Link { digest: Some((known, as_of)), passing_on, .. }) = self.links.get_mut(&to) else {
            return;
        };
        let mut due = Vec::new();
        let matters =
            |id: &Id, member: &Member| *id == self.me || Some(*id) == planner || !member.is_absent(now);
        for (id, member) in self.members.iter().filter(|(id, member)| **id != to && matters(id, member)) {
            let unknown = Sighting {
                who: tag(id),
                silent_seconds: None,
                is_linked: false,
                seen_at: None,
                serials: [0; 2],
            };
            let theirs = known.entry(unknown.who).or_insert(unknown);
            for (kind, held) in member.posts.iter().enumerate() {
                let Some(held) = held else { continue };
                let falls_to_me = *id == self.me || !theirs.is_linked || *as_of - held.since > HEAD_START;
                if falls_to_me
                    && theirs.serials[kind] < held.post.serial
                    && (*id == self.me || passing_on.take(1024 + held.post.body.len(), now))
                {
                    theirs.serials[kind] = held.post.serial;
                    due.push(Message::Post(Box::new(held.post.clone())));
                }
            }
        }
        due.iter().for_each(|message| self.send(to, message));
    }

    pub(super) fn note_departures(&mut self, now: Time) {
        let (mut departures, me) = (Vec::new(), tag(&self.me));
        let roster = self.plan.as_ref().map_or(&[][..], |current| &current.plan.roster);
        let leaders_card = self.leader(now).and_then(|leader| self.members.get(&leader)?.card());
        for (id, member) in self.members.iter().filter(|(id, _)| **id != self.me) {
            match member.card() {
                Some(card) if card.has_left => {
                    if let Some(net_match) = &mut self.net_match {
                        net_match.give_up_on(id, None);
                    }
                    departures.push((*id, News::Left));
                }
                Some(card) if card.parted.contains(&me) => departures.push((*id, News::Gone)),
                // Whether a listed member stays is for the leader to say.
                _ if !roster.contains(id)
                    && leaders_card.is_some_and(|card| card.parted.contains(&tag(id))) =>
                {
                    departures.push((*id, News::Gone))
                }
                _ => {}
            }
        }
        for (id, news) in departures {
            self.part(id, news);
        }
        self.forget_the_long_gone(now);
    }

    fn forget_the_long_gone(&mut self, now: Time) {
        let is_planned = |id: &Id| {
            self.plan
                .as_ref()
                .is_some_and(|current| current.author == *id || current.plan.roster.contains(id))
        };
        let is_needed = |id: &Id| *id == self.me || is_planned(id) || self.is_in_match(id);
        let absent = self.members.iter().filter(|(id, member)| member.is_absent(now) && !is_needed(id));
        let is_crowded = self.members.len() > MOST_KNOWN - MAX_MEMBERS;
        let is_missed = |id: &Id, member: &Member| {
            !is_crowded && !self.is_gone(id) && member.card().is_some() && member.silence(now) < MISSED_FOR
        };
        let forgotten = absent.filter(|(id, member)| !is_missed(id, member));
        if let Some((&id, _)) = forgotten.max_by_key(|(_, member)| member.silence(now)) {
            self.members.remove(&id);
        }
    }

    fn take_digest(&mut self, from: Id, mut sightings: Vec<Sighting>, now: Time) {
        let Some(link) = self.links.get_mut(&from) else { return };
        for sighting in &mut sightings {
            if let Some(earlier) = link.digest.as_ref().and_then(|(known, _)| known.get(&sighting.who)) {
                sighting.serials = [CARD, PLAN].map(|kind| sighting.serials[kind].max(earlier.serials[kind]));
            }
        }
        let (known, _) = link.digest.insert((sightings.into_iter().map(|one| (one.who, one)).collect(), now));
        for (id, member) in &mut self.members {
            if let Some(seconds) = known.get(&tag(id)).and_then(|sighting| sighting.silent_seconds) {
                // Hearsay ages faster than it travels, or it would go round for ever.
                member.heard_at = member.heard_at.max(Some(now - 1000 * (Time::from(seconds) + 2)));
            }
        }
    }

    fn take_post(&mut self, post: Post, now: Time) -> Result<(), Offence> {
        if !post.is_genuine() {
            return Err(Offence::Forged);
        }
        // Nobody passes on a post that it has not checked.
        let body: Body = wire::decode(&post.body, MAX_MESSAGE)?;
        let is_sound = match &body {
            Body::Card(card) => is_sound_card(card),
            Body::Plan(plan) => is_sound_plan(plan),
        };
        if !is_sound {
            return Err(Offence::Malformed);
        }
        let has_room =
            self.members.len() < MOST_KNOWN && (!self.is_gone(&post.author) || self.plan.is_none());
        if post.author == self.me || !(has_room || self.members.contains_key(&post.author)) {
            return Ok(());
        }
        let (kind, is_gone) = (kind_of(&body), self.is_gone(&post.author));
        let member = self.members.entry(post.author).or_insert_with(|| Member::new(now));
        if post.serial <= member.serials()[kind] {
            return Ok(());
        }
        let mut said = Vec::new();
        if !is_gone && let (Body::Card(card), Some(earlier)) = (&body, member.card()) {
            let count = card.lines.len().min(card.said.saturating_sub(earlier.said) as usize);
            let lines = card.lines[card.lines.len() - count..].iter().filter(|_| member.chat.take(1, now));
            said.extend(lines.map(|line| plain(line, MAX_LINE)));
        }
        let author = post.author;
        member.posts[kind] = Some(HeldPost { post, body, since: now });
        said.into_iter().for_each(|line| self.add_chat(&author, line));
        Ok(())
    }
}

fn kind_of(body: &Body) -> usize {
    if matches!(body, Body::Card(_)) { CARD } else { PLAN }
}

fn is_sound_card(card: &Card) -> bool {
    card.name.chars().count() <= MAX_NAME
        && card.contact.is_sound()
        && card.parted.len() <= MOST_PARTED
        && card.lines.len() <= LINES_ON_A_CARD
        && card.lines.iter().all(|line| line.chars().count() <= MAX_LINE)
        && is_handling(&card.handling)
}

/// Its rules are read only if it comes into force, as that takes a while.
fn is_sound_plan(plan: &Plan) -> bool {
    let is_new = |place: usize| !plan.roster[..place].contains(&plan.roster[place]);
    plan.roster.len() <= MAX_MEMBERS
        && (0..plan.roster.len()).all(is_new)
        && plan.tally.is_sound()
        && plan.removed.len() <= MOST_PARTED
}
