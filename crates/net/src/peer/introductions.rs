//! Finding each other. Members say at which address they see each of their links, so two who are behind routers can
//! dial each other's outside address at once, which opens both.

use std::cmp::Reverse;
use std::net::SocketAddr;

use super::{Output, Peer};
use crate::Time;
use crate::address::{Reach, is_public};
use crate::invite::Invite;
use crate::limits::MAX_ADDRESSES;
use crate::wire::{Contact, Id, Sighting, tag};

/// The later of two to come dials at once, and the other this much later.
const SECOND_TURN: Time = 1000;
const REDIAL: Time = 4000;
/// The most addresses to try beyond those that a member names itself.
const MOST_SEEN: usize = 4;

impl Peer {
    pub fn set_contact(&mut self, mut contact: Contact, reach: Reach) {
        contact.addresses.truncate(MAX_ADDRESSES);
        self.card.contact = contact;
        self.card.reach = Some(reach);
    }

    /// An invite that names this peer, and one that names only others, for coming back by.
    pub fn invites(&self, now: Time) -> (Invite, Option<Invite>) {
        let roster = self.plan.iter().flat_map(|current| &current.plan.roster);
        let others = roster.filter(|id| **id != self.me && self.is_there(id, now));
        let mut others: Vec<(Id, Contact)> =
            others.filter_map(|id| Some((*id, self.card_of(id)?.contact.clone()))).collect();
        others.sort_by_key(|(id, _)| Reverse(self.card_of(id).map(|card| card.reach)));
        let way_back = (!others.is_empty()).then(|| Invite::new(self.pass(), others.clone()));
        others.insert(0, (self.me, self.card.contact.clone()));
        (Invite::new(self.pass(), others), way_back)
    }

    /// Dials everyone who has no link, those who have lost touch included.
    pub(super) fn dial(&mut self, now: Time) {
        let unlinked = self.members.keys().filter(|id| **id != self.me && !self.links.contains_key(*id));
        for id in unlinked.filter(|id| self.refusal(id).is_none()).copied().collect::<Vec<_>>() {
            let Some(contact) = self.contact_of(&id) else { continue };
            let place = |id: &Id| {
                let roster = self.plan.iter().flat_map(|current| &current.plan.roster);
                (roster.take_while(|earlier| *earlier != id).count(), *id)
            };
            let wait = if place(&self.me) > place(&id) { 0 } else { SECOND_TURN };
            let member = self.members.get_mut(&id).expect("it was just listed");
            let due = match &member.dialled {
                None => member.met_at + wait,
                Some((at, tried)) if *tried != contact => at + SECOND_TURN,
                Some((at, _)) => at + REDIAL + wait,
            };
            if now >= due {
                self.outputs.push(Output::Dial(id, contact.clone()));
                member.dialled = Some((now, contact));
            }
        }
    }

    /// Those who would lose half of the others or more, if this peer left.
    pub(super) fn dependants(&self, now: Time) -> Vec<Id> {
        let neighbours =
            self.links.iter().filter(|(id, link)| link.digest.is_some() && self.is_there(id, now));
        let neighbours: Vec<Id> = neighbours.map(|(id, _)| *id).collect();
        let sees = |from: &Id, to: &Id| self.sighting(from, to).is_some_and(|sighting| sighting.is_linked);
        let group_size = |first: &Id| {
            let mut group = vec![first];
            while let Some(next) = neighbours.iter().find(|next| {
                !group.contains(next) && group.iter().any(|member| sees(member, next) || sees(next, member))
            }) {
                group.push(next);
            }
            group.len()
        };
        neighbours.iter().copied().filter(|id| 2 * group_size(id) <= neighbours.len()).collect()
    }

    fn sighting(&self, by: &Id, of: &Id) -> Option<&Sighting> {
        self.links.get(by)?.digest.as_ref()?.0.get(&tag(of))
    }

    /// What a member says of itself, and where others see it.
    fn contact_of(&self, id: &Id) -> Option<Contact> {
        let mut contact = self.card_of(id).filter(|card| !card.has_left)?.contact.clone();
        let seen = self.links.iter().filter_map(|(neighbour, link)| {
            let seen = self.sighting(neighbour, id)?.seen_at?;
            // Someone in the neighbour's own home is behind the same router, which most likely keeps the port.
            let home = link.address().filter(|home| is_public(home.ip()) && !is_public(seen.ip()));
            Some(home.map_or(seen, |home| SocketAddr::new(home.ip(), seen.port())))
        });
        let most = contact.addresses.len() + MOST_SEEN;
        for address in seen {
            if contact.addresses.len() < most && !contact.addresses.contains(&address) {
                contact.addresses.push(address);
            }
        }
        Some(contact)
    }
}
