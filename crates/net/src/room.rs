//! The handle to a room.

use std::net::{IpAddr, SocketAddr};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread::JoinHandle;
use std::time::Instant;

use bullion_engine::{Action, Event, Game, Input, MatchReplay};
use iroh::SecretKey;

use crate::contest::Contest;
use crate::invite::{Invite, Way};
use crate::peer::Peer;
use crate::view::{MemberId, Round, Status};
use crate::wire::Id;
use crate::{Destination, Error, Profile, Terms, Time, transport};

/// How a peer uses the network. The default binds to loopback and contacts nothing else.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Options {
    /// Whether to go beyond loopback. Without it, the fields after `port` count for nothing.
    pub beyond_loopback: bool,
    /// The UDP port. Without one, whoever opens a room tries [`DEFAULT_PORT`](crate::DEFAULT_PORT) and then any.
    pub port: Option<u16>,
    /// Whether an open room is announced on the local network.
    pub discovery: bool,
    /// Whether to ask the router to map the port.
    pub port_mapping: bool,
    /// The URL of an iroh relay.
    pub relay: Option<String>,
    /// The router's address, where the player has forwarded the port by hand.
    pub public_address: Option<IpAddr>,
}

/// From how far a peer can be reached.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
pub enum Reach {
    /// Only from this machine.
    Loopback,
    /// Only from the local network.
    LocalNetwork,
    /// From outside too, but only by IPv6, and only if the router lets it in.
    Ipv6,
    /// Through the player's relay.
    Relay,
    /// At a public IPv4 address, its own or its router's.
    Internet,
}

/// How others can come in through this peer.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Door {
    /// The text to share.
    pub invite: String,
    /// The furthest reaching first.
    pub addresses: Vec<SocketAddr>,
    /// The local UDP port.
    pub port: u16,
    /// From how far.
    pub reach: Reach,
    /// Whether the router or the relay may still answer, and so change all this.
    pub is_provisional: bool,
}

/// What the transport has found out about this peer's place.
#[derive(Clone, Debug)]
pub(crate) struct Whereabouts {
    pub addresses: Vec<SocketAddr>,
    pub port: u16,
    pub relay: Option<String>,
    pub reach: Reach,
    pub is_provisional: bool,
}

pub(crate) struct State {
    pub peer: Peer,
    pub whereabouts: Option<Whereabouts>,
    pub is_leaving: bool,
}

pub(crate) struct Hub {
    state: Mutex<State>,
    epoch: Instant,
}

impl Hub {
    /// The state, and the time as of getting it.
    pub fn lock(&self) -> (MutexGuard<'_, State>, Time) {
        (self.state.lock().unwrap_or_else(PoisonError::into_inner), self.epoch.elapsed().as_millis() as Time)
    }
}

/// This machine's place in a room. Dropping it leaves the room, which takes up to a second.
pub struct Room {
    hub: Arc<Hub>,
    id: Id,
    thread: Option<JoinHandle<()>>,
}

impl Room {
    /// Opens a room. `wake` is called, from another thread, when the lobby may have changed.
    pub fn open(
        options: Options,
        profile: Profile,
        terms: &Terms,
        is_private: bool,
        wake: impl Fn() + Send + 'static,
    ) -> Result<Self, Error> {
        let key = SecretKey::generate();
        Ok(Self::start(Peer::open(key.clone(), profile, terms, is_private, 0)?, key, options, None, wake))
    }

    /// Sets out to join a room. [`Room::status`] tells how that goes.
    pub fn join(
        options: Options,
        profile: Profile,
        Destination(way): Destination,
        wake: impl Fn() + Send + 'static,
    ) -> Self {
        let (key, pass) =
            (SecretKey::generate(), if let Way::Invite(invite) = &way { invite.pass } else { None });
        Self::start(Peer::join(key.clone(), profile, pass, 0), key, options, Some(way), wake)
    }

    fn start(
        peer: Peer,
        key: SecretKey,
        options: Options,
        way: Option<Way>,
        wake: impl Fn() + Send + 'static,
    ) -> Self {
        let state = Mutex::new(State { peer, whereabouts: None, is_leaving: false });
        let (hub, id) = (Arc::new(Hub { state, epoch: Instant::now() }), key.public());
        let theirs = hub.clone();
        Self {
            hub,
            id,
            thread: Some(std::thread::spawn(move || transport::run(&theirs, key, options, way, &wake))),
        }
    }

    /// How things stand.
    pub fn status(&self) -> Status {
        let (state, now) = self.hub.lock();
        state.peer.status(now)
    }

    /// How others can come in, once the port is open.
    pub fn door(&self) -> Option<Door> {
        let (state, _) = self.hub.lock();
        let Whereabouts { addresses, port, relay, reach, is_provisional } = state.whereabouts.clone()?;
        let invite = Invite { id: self.id, pass: state.peer.pass(), addresses, relay };
        Some(Door { invite: invite.to_string(), addresses: invite.addresses, port, reach, is_provisional })
    }

    /// A match starts when everyone with a seat is ready. That, or a change of terms, clears the marks.
    pub fn set_ready(&self, is_ready: bool) {
        self.hub.lock().0.peer.set_ready(is_ready);
    }

    /// Adds a line to the chat. Returns false if it came too soon after the last few.
    pub fn say(&self, text: &str) -> bool {
        let (mut state, now) = self.hub.lock();
        state.peer.say(text, now)
    }

    /// Changes what is played. For the leader, between matches.
    pub fn set_terms(&self, terms: &Terms) -> Result<(), Error> {
        let (mut state, now) = self.hub.lock();
        state.peer.set_terms(terms, now)
    }

    /// Puts a member out, and makes earlier invites stop working. For the leader.
    pub fn remove(&self, member: MemberId) -> Result<(), Error> {
        let (mut state, now) = self.hub.lock();
        state.peer.remove(member.0, now)
    }

    /// The latest match, played up to this moment.
    pub fn round(&self) -> Option<Round> {
        self.with_contest(|contest, now| contest.view(now))
    }

    /// The latest match's events since this was last called, each with its seat. Only the newest are kept.
    pub fn take_events(&self) -> Vec<(usize, Event)> {
        self.with_contest(|contest, _| contest.table.events.drain(..).collect()).unwrap_or_default()
    }

    /// The latest match so far.
    pub fn replay(&self) -> Option<MatchReplay> {
        self.with_contest(|contest, _| contest.table.recorder.replay(&contest.names()))
    }

    /// Applies an input to the member's own seat, at once.
    pub fn input(&self, action: Action, pressed: bool) {
        self.with_contest(|contest, now| {
            contest.own_seat().map(|seat| contest.table.input(seat, action, pressed, now))
        });
    }

    /// Gives up the member's own seat, and stays to watch.
    pub fn forfeit(&self) {
        self.with_contest(|contest, _| contest.own_seat().map(|seat| contest.table.forfeit(seat)));
    }

    /// The board of one of this machine's seats, if its clock has started and it has no script left to play.
    pub fn idle_board(&self, round: u64, seat: usize) -> Option<Game> {
        self.with_contest(|contest, _| contest.idle_hand(round, seat).map(|hand| hand.board.game().clone()))?
    }

    /// Gives an [idle board](Room::idle_board) inputs to make when their times come. No time passes meanwhile.
    pub fn script(&self, round: u64, seat: usize, write: impl FnOnce(&Game) -> Vec<Input>) {
        self.with_contest(|contest, _| {
            contest.idle_hand(round, seat).map(|hand| hand.script = write(hand.board.game()).into())
        });
    }

    fn with_contest<T>(&self, act: impl FnOnce(&mut Contest, Time) -> T) -> Option<T> {
        let (mut state, now) = self.hub.lock();
        let contest = state.peer.contest.as_mut()?;
        contest.table.run(now);
        Some(act(contest, now))
    }
}

impl Drop for Room {
    fn drop(&mut self) {
        self.hub.lock().0.is_leaving = true;
        _ = self.thread.take().map(JoinHandle::join);
    }
}
