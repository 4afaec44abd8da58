//! Peers on a made-up network, with made-up time.

use std::collections::{BTreeMap, VecDeque};
use std::net::SocketAddr;
use std::ops::Range;

use bullion_engine::{Mode, Rules, Value};
use iroh::SecretKey;

use crate::peer::{Output, Path, Peer};
use crate::reason::Farewell;
use crate::wire::{Id, Pass};
use crate::{Error, ErrorKind, Lobby, News, Profile, Round, Status, Terms, Time};

pub const TICK: Time = 10;
const IDLE_TIMEOUT: Time = 15_000;

pub struct Node {
    pub peer: Peer,
    pub id: Id,
    pub is_alive: bool,
    /// Its share of each path's delay.
    pub delay: Time,
    pub bytes_sent: usize,
}

/// One end of a connection.
struct End {
    number: usize,
    inbox: VecDeque<(Time, Vec<u8>)>,
    heard_at: Time,
}

enum Packet {
    Datagram(usize, Vec<u8>),
    Close(usize, Farewell),
    Dial,
}

/// For a time, nothing passes between those in a set and the rest.
pub struct Partition {
    pub when: Range<Time>,
    pub side: u16,
}

pub struct Network {
    pub now: Time,
    pub nodes: Vec<Node>,
    pub random: fastrand::Rng,
    pub loss_percent: u32,
    pub jitter: Time,
    pub blocked: Vec<[usize; 2]>,
    pub partitions: Vec<Partition>,
    /// By owner, and the node at the other end.
    ends: BTreeMap<(usize, usize), End>,
    packets: BTreeMap<(Time, usize), (usize, usize, Packet)>,
    count: usize,
}

pub fn terms() -> Terms {
    Terms::new(Rules::all_built_in()[0].clone(), Mode::Marathon)
}

/// Where a node's packets seem to come from.
pub fn outside_address(index: usize) -> SocketAddr {
    ([203, 0, 113, index as u8], 47790).into()
}

impl Network {
    pub fn new(seed: u64, terms: &Terms, is_private: bool) -> Self {
        let mut network = Self {
            now: 0,
            nodes: Vec::new(),
            random: fastrand::Rng::with_seed(seed),
            loss_percent: 0,
            jitter: 0,
            blocked: Vec::new(),
            partitions: Vec::new(),
            ends: BTreeMap::new(),
            packets: BTreeMap::new(),
            count: 0,
        };
        let profile = network.next_profile();
        network.add(|key, now| Peer::open(key, profile, terms, is_private, now).unwrap());
        network
    }

    /// A room that everyone is in.
    pub fn room(people: usize, terms: &Terms) -> Self {
        let mut network = Self::new(1, terms, false);
        for _ in 1..people {
            network.join(0, None);
            network.run(1000);
        }
        network.run(2000);
        network
    }

    /// A match that has been going for a second.
    pub fn playing(people: usize) -> Self {
        let mut network = Self::room(people, &terms());
        network.start();
        network
    }

    pub fn start(&mut self) {
        self.nodes.iter_mut().for_each(|node| node.peer.set_ready(true));
        self.run(4500);
    }

    pub fn join(&mut self, through: usize, pass: Option<Pass>) -> usize {
        self.join_as(self.next_profile(), through, pass)
    }

    pub fn join_as(&mut self, profile: Profile, through: usize, pass: Option<Pass>) -> usize {
        let index = self.add(|key, now| Peer::join(key, profile, pass, now));
        self.post(index, through, Packet::Dial);
        index
    }

    pub fn peer(&mut self, index: usize) -> &mut Peer {
        &mut self.nodes[index].peer
    }

    pub fn lobby(&self, index: usize) -> Lobby {
        match self.nodes[index].peer.status(self.now) {
            Status::Inside(lobby) => *lobby,
            other => panic!("node {index} is not inside: {other:?}"),
        }
    }

    pub fn refusal(&self, index: usize) -> Farewell {
        match self.nodes[index].peer.status(self.now) {
            Status::Closed(Error(ErrorKind::Refused(farewell))) => farewell,
            other => panic!("node {index} was not refused: {other:?}"),
        }
    }

    pub fn names(&self, index: usize) -> String {
        self.lobby(index).members.iter().map(|member| member.name.as_str()).collect()
    }

    /// For a time, nothing passes between the nodes of a set and the rest.
    pub fn split(&mut self, side: u16, time: Time) {
        self.partitions.push(Partition { when: self.now..self.now + time, side });
    }

    pub fn leader(&self, index: usize) -> String {
        self.lobby(index)
            .members
            .into_iter()
            .filter(|member| member.leads)
            .map(|member| member.name)
            .collect()
    }

    pub fn was_told(&self, index: usize, name: &str, news: News) -> bool {
        self.lobby(index)
            .lines
            .iter()
            .any(|line| line.about.as_deref() == Some(name) && line.news == Some(news))
    }

    pub fn round(&self, index: usize) -> Round {
        self.nodes[index].peer.net_match.as_ref().expect("it knows of a match").view(self.now)
    }

    pub fn run(&mut self, time: Time) {
        (0..time / TICK).for_each(|_| self.step());
    }

    pub fn step(&mut self) {
        self.now += TICK;
        while let Some(entry) = self.packets.first_entry().filter(|entry| entry.key().0 <= self.now) {
            let (from, to, packet) = entry.remove();
            if self.passes(from, to) {
                self.deliver(from, to, packet);
            }
        }
        for (owner, other) in self.ends.keys().copied().collect::<Vec<_>>() {
            let (passes, id, now) = (self.passes(other, owner), self.nodes[other].id, self.now);
            let is_answered = passes && self.nodes[other].is_alive && self.ends.contains_key(&(other, owner));
            let end = self.ends.get_mut(&(owner, other)).unwrap();
            while let Some((_, bytes)) = end.inbox.pop_front_if(|message| passes && message.0 <= now) {
                self.nodes[owner].peer.receive(id, &bytes, false, now);
            }
            end.heard_at = if is_answered { now } else { end.heard_at };
            if now - end.heard_at > IDLE_TIMEOUT {
                self.ends.remove(&(owner, other));
                self.nodes[owner].peer.link_down(id, None, now);
            }
        }
        for index in 0..self.nodes.len() {
            if self.nodes[index].is_alive {
                self.nodes[index].peer.tick(self.now);
                for output in std::mem::take(&mut self.nodes[index].peer.outputs) {
                    self.carry(index, output);
                }
            }
        }
    }

    pub fn carry(&mut self, from: usize, output: Output) {
        let (Output::Send(id, _) | Output::Datagram(id, _) | Output::Dial(id, _) | Output::Close(id, _)) =
            &output;
        let to = self.nodes.iter().position(|node| node.id == *id).unwrap();
        match (output, self.ends.get(&(from, to)).map(|end| end.number)) {
            (Output::Dial(..), _) => self.post(from, to, Packet::Dial),
            (Output::Send(_, bytes), Some(number)) => {
                let resendings = std::iter::from_fn(|| self.is_lost().then_some(())).count() as Time;
                let due = self.now + self.delay(from, to) * (1 + 2 * resendings);
                self.nodes[from].bytes_sent += bytes.len();
                if let Some(end) = self.ends.get_mut(&(to, from)).filter(|end| end.number == number) {
                    end.inbox.push_back((due, bytes));
                }
            }
            (Output::Datagram(_, bytes), Some(number)) => {
                self.nodes[from].bytes_sent += bytes.len();
                if !self.is_lost() {
                    self.post(from, to, Packet::Datagram(number, bytes));
                }
            }
            (Output::Close(_, farewell), Some(number)) => {
                self.ends.remove(&(from, to));
                if !self.is_lost() {
                    self.post(from, to, Packet::Close(number, farewell));
                }
            }
            (_, None) => {}
        }
    }

    fn next_profile(&self) -> Profile {
        let index = self.nodes.len();
        Profile::new(
            &char::from(b'A' + index as u8).to_string(),
            [("das", Value::Number(100 + index as i64))],
        )
    }

    fn add(&mut self, make: impl FnOnce(SecretKey, Time) -> Peer) -> usize {
        let (key, index) =
            (SecretKey::from_bytes(&std::array::from_fn(|_| self.random.u8(..))), self.nodes.len());
        self.nodes.push(Node {
            id: key.public().into(),
            peer: make(key, self.now),
            is_alive: true,
            delay: 10,
            bytes_sent: 0,
        });
        index
    }

    fn deliver(&mut self, from: usize, to: usize, packet: Packet) {
        let (id, now, current) =
            (self.nodes[from].id, self.now, self.ends.get(&(to, from)).map(|end| end.number));
        match packet {
            Packet::Datagram(number, bytes) if current == Some(number) => {
                self.peer(to).receive(id, &bytes, true, now)
            }
            Packet::Close(number, farewell) if current == Some(number) => {
                self.ends.remove(&(to, from));
                self.peer(to).link_down(id, Some(farewell), now);
            }
            Packet::Dial if self.nodes[from].is_alive && !self.ends.contains_key(&(from, to)) => {
                self.count += 1;
                let ping = self.delay(from, to) + self.delay(to, from);
                for (owner, other) in [(from, to), (to, from)] {
                    self.ends.insert(
                        (owner, other),
                        End { number: self.count, inbox: VecDeque::new(), heard_at: now },
                    );
                    let id = self.nodes[other].id;
                    self.peer(owner).link_up(id, owner == from, now);
                    self.peer(owner).set_path(id, Path::Direct(outside_address(other)), ping as u32);
                }
            }
            _ => {}
        }
    }

    fn post(&mut self, from: usize, to: usize, packet: Packet) {
        let trips = if matches!(packet, Packet::Dial) { 3 } else { 1 };
        let due = self.now + trips * self.delay(from, to);
        self.count += 1;
        self.packets.insert((due, self.count), (from, to, packet));
    }

    fn delay(&mut self, from: usize, to: usize) -> Time {
        (self.nodes[from].delay + self.nodes[to].delay + self.random.i64(0..=self.jitter)).min(400)
    }

    fn is_lost(&mut self) -> bool {
        self.random.u32(0..100) < self.loss_percent
    }

    fn passes(&self, from: usize, to: usize) -> bool {
        let divides =
            |cut: &Partition| cut.when.contains(&self.now) && (cut.side >> from ^ cut.side >> to) & 1 == 1;
        self.nodes[to].is_alive
            && !self.blocked.iter().any(|pair| *pair == [from, to] || *pair == [to, from])
            && !self.partitions.iter().any(divides)
    }
}
