//! Direct links: who gets in, and what each may send.

use std::collections::BTreeMap;
use std::net::SocketAddr;

use bullion_engine::Millis;

use super::member::Member;
use super::{Output, Peer};
use crate::limits::{Allowance, MAX_MEMBERS};
use crate::reason::{Farewell, Offence};
use crate::wire::{self, Hello, Id, MAX_DATAGRAM, MAX_MESSAGE, Message, PROTOCOL, RELEASE, Sighting, Tag};
use crate::{Error, ErrorKind, News, Time};

const HELLO_WITHIN: Time = 8000;

/// How a link's packets go.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Path {
    Direct(SocketAddr),
    Relay,
}

pub struct Link {
    pub ping: Option<Millis>,
    pub path: Option<Path>,
    pub is_admitted: bool,
    /// What the other end last said that it knows, and when. Serials also count what has been sent since.
    pub digest: Option<(BTreeMap<Tag, Sighting>, Time)>,
    pub digest_sent_at: Option<Time>,
    /// Well within what the other end allows, so that nobody can get this peer dropped by flooding through it.
    pub passing_on: Allowance,
    opened_at: Time,
    messages: Allowance,
    bytes: Allowance,
}

impl Link {
    pub fn address(&self) -> Option<SocketAddr> {
        if let Some(Path::Direct(address)) = self.path { Some(address) } else { None }
    }
}

impl Peer {
    /// A new link takes the place of any older one to the same peer.
    pub fn link_up(&mut self, id: Id, dialled: bool, now: Time) {
        if self.closed.is_some() {
            return self.outputs.push(Output::Close(id, Farewell::Parted));
        }
        let link = Link {
            ping: None,
            path: None,
            is_admitted: dialled,
            digest: None,
            digest_sent_at: None,
            passing_on: Allowance::new(256 << 10, 64 << 10),
            opened_at: now,
            messages: Allowance::new(2000, 400),
            bytes: Allowance::new(2 << 20, 256 << 10),
        };
        self.links.insert(id, link);
        if dialled {
            self.members.entry(id).or_insert_with(|| Member::new(now)).heard_at = Some(now);
            self.outputs
                .push(Output::Send(id, wire::encode(&Hello { protocol: PROTOCOL, pass: self.pass() })));
        }
    }

    pub fn link_down(&mut self, id: Id, farewell: Option<Farewell>, now: Time) {
        let was_admitted = self.links.remove(&id).is_some_and(|link| link.is_admitted);
        if let Some(net_match) = &mut self.net_match {
            net_match.forget_link(&id);
        }
        if !was_admitted {
            return;
        }
        let is_alone = self.links.values().all(|link| !link.is_admitted);
        match farewell {
            _ if self.plan.is_none() && is_alone => {
                self.close(Error(farewell.map_or(ErrorKind::LinkBroke, ErrorKind::Refused)));
            }
            Some(farewell @ (Farewell::Removed | Farewell::Dropped(_)))
                if is_alone
                    || (farewell == Farewell::Removed
                        && self.leader(now) == Some(id)
                        && !self.is_in_match(&self.me)) =>
            {
                self.close(Error(ErrorKind::Refused(farewell)));
            }
            Some(Farewell::Parted) => self.part(id, News::Gone),
            _ => {}
        }
    }

    pub fn set_path(&mut self, id: Id, path: Path, ping: Millis) {
        if let Some(link) = self.links.get_mut(&id) {
            link.path = Some(path);
            link.ping = Some(ping.min(9999));
        }
    }

    pub fn receive(&mut self, from: Id, bytes: &[u8], is_datagram: bool, now: Time) {
        let Some(link) = self.links.get_mut(&from) else { return };
        let (is_admitted, ping) = (link.is_admitted, link.ping.unwrap_or(0).into());
        let taken = match (is_datagram, is_admitted) {
            _ if !link.messages.take(1, now) || !link.bytes.take(bytes.len(), now) => Err(Offence::Flooding),
            // It has overtaken the hello.
            (true, false) => return,
            (false, false) => return self.admit(from, bytes, now),
            (false, true) => {
                wire::decode(bytes, MAX_MESSAGE).and_then(|message| self.take(from, message, now))
            }
            (true, true) => wire::decode(bytes, MAX_DATAGRAM).and_then(|sync| {
                self.net_match.as_mut().map_or(Ok(()), |net_match| net_match.receive(from, sync, ping, now))
            }),
        };
        match taken {
            Ok(()) => _ = self.members.entry(from).and_modify(|member| member.heard_at = Some(now)),
            Err(offence) => self.bar(from, offence),
        }
    }

    /// Closes a link for an offence, and takes no other from that peer.
    pub fn bar(&mut self, id: Id, offence: Offence) {
        if self.links.get(&id).is_some_and(|link| link.is_admitted) {
            self.members.entry(id).and_modify(|member| member.is_barred = true);
            if let Some(net_match) = &mut self.net_match {
                net_match.give_up_on(&id, Some(offence));
            }
            self.part(id, News::Dropped(offence));
            if self.plan.is_none() {
                self.close(Error(ErrorKind::RoomOffended(offence)));
            }
        }
        self.hang_up(id, Farewell::Dropped(offence));
    }

    /// The others hang up on a peer once they know that it has left.
    pub fn has_links(&self) -> bool {
        !self.links.is_empty()
    }

    pub(super) fn send(&mut self, to: Id, message: &Message) {
        self.outputs.push(Output::Send(to, wire::encode(message)));
    }

    pub(super) fn tend_links(&mut self, now: Time) {
        for id in self.links.keys().copied().collect::<Vec<_>>() {
            match (self.refusal(&id), &self.links[&id]) {
                (Some(farewell), _) => self.hang_up(id, farewell),
                // Dialling afresh finds a way again sooner than a dead link times out.
                (None, link) if link.is_admitted && !self.is_there(&id, now) && !self.is_in_match(&id) => {
                    self.hang_up(id, Farewell::Busy)
                }
                (None, link) if link.is_admitted => {
                    self.share_posts(id, now);
                    let datagrams =
                        self.net_match.iter_mut().flat_map(|net_match| net_match.datagrams(id, now));
                    self.outputs.extend(datagrams.map(|datagram| Output::Datagram(id, datagram)));
                }
                (None, link) if now - link.opened_at > HELLO_WITHIN => self.hang_up(id, Farewell::Busy),
                _ => {}
            }
        }
        if self.plan.is_some() && !self.card.has_left {
            self.dial(now);
        }
    }

    /// Why a peer may have no link.
    pub(super) fn refusal(&self, id: &Id) -> Option<Farewell> {
        let (_, farewell) = self.gone.iter().find(|gone| gone.0 == *id)?;
        let is_barred = self.members.get(id).is_some_and(|member| member.is_barred);
        (is_barred || !self.is_in_match(id)).then(|| farewell.clone())
    }

    fn admit(&mut self, id: Id, hello: &[u8], now: Time) {
        let protocol = postcard::from_bytes::<u32>(hello);
        let pass = wire::decode::<Hello>(hello, 100).map(|hello| hello.pass);
        let present = self.members.keys().filter(|id| self.is_there(id, now)).count();
        let refusal = match (&self.plan, pass) {
            _ if protocol.is_ok_and(|theirs| theirs != PROTOCOL) => {
                Some(Farewell::Version(RELEASE.to_owned()))
            }
            (_, Err(offence)) => Some(Farewell::Dropped(offence)),
            _ if self.members.contains_key(&id) || self.is_gone(&id) => self.refusal(&id),
            (None, _) => Some(Farewell::Busy),
            // Hashes compare in constant time.
            (Some(current), Ok(pass))
                if current.plan.is_private
                    && pass.is_none_or(|pass| blake3::hash(&pass) != blake3::hash(&current.plan.pass)) =>
            {
                Some(Farewell::NotInvited)
            }
            _ if present >= MAX_MEMBERS => Some(Farewell::Full),
            _ => None,
        };
        if let Some(farewell) = refusal {
            return self.hang_up(id, farewell);
        }
        self.members.entry(id).or_insert_with(|| Member::new(now)).heard_at = Some(now);
        self.links.entry(id).and_modify(|link| link.is_admitted = true);
        if let Some(author) = self.plan.as_ref().map(|current| current.author) {
            self.send(id, &Message::Welcome(author));
        }
    }

    fn hang_up(&mut self, id: Id, farewell: Farewell) {
        self.links.remove(&id);
        if let Some(net_match) = &mut self.net_match {
            net_match.forget_link(&id);
        }
        self.outputs.push(Output::Close(id, farewell));
    }
}
