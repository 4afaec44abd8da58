//! One member of a room, as a state machine with no I/O: it is told what arrives and what time it is, and
//! says what to send.

mod introductions;
mod lead;
mod link;
mod lobby;
mod member;
mod plan;
mod posts;

use std::collections::{BTreeMap, VecDeque};

use bullion_engine::SeatOptions;
use iroh::SecretKey;

use crate::limits::{MAX_LINE, plain, plain_name};
use crate::net_match::NetMatch;
use crate::reason::Farewell;
use crate::tally::Tally;
use crate::view::Line;
use crate::wire::{self, Card, Contact, Id, Pass, tag};
use crate::{Error, ErrorKind, News, Profile, Terms, Time, wording};
use lead::Draft;
use link::Link;
pub use link::Path;
use member::Member;
use plan::CurrentPlan;

const LINES_KEPT: usize = 50;
const LINES_ON_A_CARD: usize = 4;
const MOST_GONE: usize = 1024;
/// How long getting in may take.
const JOINING: Time = 15_000;
const SILENT: Time = 4000;

/// What the transport should do.
#[derive(Debug)]
pub enum Output {
    /// On the link's stream, which is reliable and keeps its order.
    Send(Id, Vec<u8>),
    Datagram(Id, Vec<u8>),
    Dial(Id, Contact),
    Close(Id, Farewell),
}

pub struct Peer {
    pub net_match: Option<NetMatch>,
    pub outputs: Vec<Output>,
    key: SecretKey,
    me: Id,
    /// As it should be. The one last posted is among the members.
    card: Card,
    plan: Option<CurrentPlan>,
    draft: Option<Draft>,
    /// Until there is a plan: the invite's pass, and whose plan to take.
    pass: Option<Pass>,
    planner: Option<Id>,
    members: BTreeMap<Id, Member>,
    /// Those who cannot come back under the same key.
    gone: VecDeque<(Id, Farewell)>,
    links: BTreeMap<Id, Link>,
    past_matches: VecDeque<blake3::Hash>,
    lines: VecDeque<Line>,
    born: Time,
    closed: Option<Error>,
}

impl Peer {
    pub fn open(
        key: SecretKey,
        profile: Profile,
        terms: &Terms,
        is_private: bool,
        now: Time,
    ) -> Result<Self, Error> {
        let mut peer = Self::join(key, profile, None, now);
        peer.planner = Some(peer.me);
        let mut tally = Tally::default();
        tally.add_person(peer.me, &peer.card.name, &[]);
        let plan = wire::Plan {
            pass: peer.secret("pass", 0),
            is_private,
            leader: peer.me,
            takeovers: 0,
            roster: vec![peer.me],
            tally,
            removed: Vec::new(),
            terms: terms.to_wire()?,
            round: 0,
            line_up: None,
        };
        peer.post(wire::Body::Plan(plan), now);
        peer.tick(now);
        Ok(peer)
    }

    /// The caller dials someone who is in the room.
    pub fn join(key: SecretKey, Profile(card): Profile, pass: Option<Pass>, now: Time) -> Self {
        let me = Id::of(&key);
        let mut peer = Self {
            net_match: None,
            outputs: Vec::new(),
            key,
            me,
            card,
            plan: None,
            draft: None,
            pass,
            planner: None,
            members: BTreeMap::from([(me, Member::new(now))]),
            gone: VecDeque::new(),
            links: BTreeMap::new(),
            past_matches: VecDeque::new(),
            lines: VecDeque::new(),
            born: now,
            closed: None,
        };
        peer.post(wire::Body::Card(peer.card.clone()), now);
        peer
    }

    pub fn tick(&mut self, now: Time) {
        if self.closed.is_some() {
            return;
        }
        if self.plan.is_none() && now - self.born > JOINING {
            return self.close(Error(ErrorKind::JoinTimedOut));
        }
        self.note_departures(now);
        self.follow_plan(now);
        self.lead(now);
        self.play(now);
        self.post_card(now);
        self.tend_links(now);
    }

    pub fn set_sitting_out(&mut self, sits_out: bool) {
        self.card.sits_out = sits_out;
    }

    pub fn set_seat_options(&mut self, options: SeatOptions) {
        self.card.team = options.team.unwrap_or(0);
        self.card.handicap = options.handicap;
    }

    pub fn set_ready(&mut self, is_ready: bool) {
        self.card.ready = self.latest_plan().map(|plan| plan.round).filter(|_| is_ready);
    }

    /// Returns false if the player must wait a moment first.
    pub fn say(&mut self, text: &str, now: Time) -> bool {
        let text = plain(text, MAX_LINE);
        let me = self.members.get_mut(&self.me).expect("a peer never forgets itself");
        // Half of what the others allow, as lines may reach them in a bunch.
        let may = text.is_empty() || me.chat.take(2, now);
        if may && !text.is_empty() {
            self.add_chat(&self.me.clone(), text.clone());
            self.card.said += 1;
            self.card.lines.push(text);
            self.card.lines.drain(..self.card.lines.len().saturating_sub(LINES_ON_A_CARD));
        }
        may
    }

    /// Says goodbye. Keep ticking a little longer, while it [`Peer::has_links`].
    pub fn leave(&mut self, now: Time) {
        self.card.has_left = true;
        self.post(wire::Body::Card(self.card.clone()), now);
        if let Some(net_match) = &mut self.net_match {
            net_match.leave(&self.key, now);
        }
    }

    pub fn close(&mut self, error: Error) {
        self.closed.get_or_insert(error);
        self.outputs.extend(self.links.keys().map(|id| Output::Close(*id, Farewell::Parted)));
        self.links.clear();
    }

    pub fn is_closed(&self) -> bool {
        self.closed.is_some()
    }

    /// What an invite should hold.
    pub fn pass(&self) -> Option<Pass> {
        self.plan.as_ref().map(|current| current.plan.pass).or(self.pass)
    }

    pub fn has_joined(&self) -> bool {
        self.plan.is_some()
    }

    fn card_of(&self, id: &Id) -> Option<&Card> {
        if *id == self.me { Some(&self.card) } else { self.members.get(id)?.card() }
    }

    /// As the tally has it, which tells namesakes apart.
    fn name_of(&self, id: &Id) -> Option<String> {
        let entry = self.plan.as_ref().and_then(|current| current.plan.tally.entry_of(id));
        entry.map(|entry| entry.player.name()).or_else(|| Some(plain_name(&self.card_of(id)?.name)))
    }

    fn is_person(&self, id: &Id) -> bool {
        self.card_of(id).is_some_and(|card| !card.is_bot)
    }

    fn is_there(&self, id: &Id, now: Time) -> bool {
        *id == self.me
            || (!self.is_gone(id) && self.members.get(id).is_some_and(|member| !member.is_absent(now)))
    }

    fn is_playing(&self) -> bool {
        self.net_match.as_ref().is_some_and(|net_match| !net_match.is_settled())
    }

    fn is_in_match(&self, id: &Id) -> bool {
        self.net_match.as_ref().is_some_and(|net_match| net_match.needs(id))
    }

    fn play(&mut self, now: Time) {
        let Some(net_match) = &mut self.net_match else { return };
        net_match.tick(&self.key, now);
        if net_match.has_ended() && !self.past_matches.contains(&net_match.id) {
            self.past_matches.push_front(net_match.id);
            self.past_matches.truncate(8);
        }
        if let Some(seat) = net_match.own_seat().filter(|_| net_match.is_settled()) {
            self.card.score = net_match.scores()[seat];
        }
        for (name, news) in std::mem::take(&mut net_match.news) {
            self.add_news(name, news);
        }
    }

    /// Gives up on a member for good. Its links stay for as long as a match needs them.
    fn part(&mut self, id: Id, news: News) {
        if id == self.me || self.is_gone(&id) {
            return;
        }
        if self.plan.as_ref().is_some_and(|current| current.plan.roster.contains(&id)) {
            self.tell_of(&id, news);
        }
        if self.gone.len() == MOST_GONE {
            self.gone.pop_front();
        }
        let farewell = match news {
            News::Removed => Farewell::Removed,
            News::Dropped(offence) => Farewell::Dropped(offence),
            _ => Farewell::Parted,
        };
        self.gone.push_back((id, farewell));
        self.card.parted.insert(0, tag(&id));
        self.card.parted.truncate(member::MOST_PARTED);
    }

    fn is_gone(&self, id: &Id) -> bool {
        self.gone.iter().any(|gone| gone.0 == *id)
    }

    fn tell_of(&mut self, id: &Id, news: News) {
        if let Some(name) = self.name_of(id) {
            self.add_news(name, news);
        }
    }

    fn add_chat(&mut self, from: &Id, text: String) {
        self.add_line(Line { number: 0, from: self.name_of(from), text, news: None, about: None });
    }

    fn add_news(&mut self, name: String, news: News) {
        let text = wording::news(&name, news);
        self.add_line(Line { number: 0, from: None, text, news: Some(news), about: Some(name) });
    }

    fn add_line(&mut self, mut line: Line) {
        line.number = self.lines.back().map_or(1, |last| last.number + 1);
        self.lines.push_back(line);
        if self.lines.len() > LINES_KEPT {
            self.lines.pop_front();
        }
    }

    /// Bytes that nobody else can foresee.
    fn secret<const N: usize>(&self, purpose: &str, number: u32) -> [u8; N] {
        let hash = blake3::keyed_hash(&self.key.to_bytes(), &wire::encode(&(purpose, number)));
        std::array::from_fn(|index| hash.as_bytes()[index])
    }

    #[cfg(test)]
    pub fn key(&self) -> SecretKey {
        self.key.clone()
    }
}
