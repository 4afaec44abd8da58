//! The handle to a room.

use std::net::{IpAddr, SocketAddr};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use bullion_engine::{Action, Event, Game, Input, MatchReplay, SeatOptions};
use iroh::SecretKey;
use web_time::Instant;

use crate::invite::{Invite, JoinBy};
use crate::net_match::NetMatch;
use crate::peer::Peer;
use crate::view::{MemberId, Round, Status};
use crate::{Destination, Error, Profile, Reach, Terms, Time, transport};

/// As [`Options::relay`], chooses the public relays that iroh's makers run.
pub const PUBLIC_RELAY: &str = "public";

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
    /// [`PUBLIC_RELAY`], or the URL of an iroh relay.
    pub relay: Option<String>,
    /// Which other relays may be contacted because an invite names them.
    pub invite_relay: InviteRelay,
    /// The router's address, where the player has forwarded the port by hand. One that is not [public](crate::is_public) is ignored.
    pub public_address: Option<IpAddr>,
}

/// Which of the relays that an invite names may be contacted.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum InviteRelay {
    /// None.
    None,
    /// Any but the public ones.
    #[default]
    Private,
    /// Any.
    Any,
}

/// How others can come in through this peer.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Door {
    /// The text to share. It names this member and up to two others, and works while any of them is there.
    pub invite: String,
    /// An invite that names only others, for coming back after a crash.
    pub way_back: Option<String>,
    /// Whether a relay has been chosen. It is in use if `reach` says so.
    pub has_relay: bool,
    /// The furthest reaching first.
    pub addresses: Vec<SocketAddr>,
    /// The local UDP port.
    pub port: u16,
    /// From how far.
    pub reach: Reach,
    /// Whether the router or the relay may still answer, and so change all this.
    pub is_provisional: bool,
}

/// What the transport has found out about where this peer can be reached.
#[derive(Clone, Debug)]
pub(crate) struct LocalAddresses {
    pub addresses: Vec<SocketAddr>,
    pub port: u16,
    pub has_relay: bool,
    pub reach: Reach,
    pub is_provisional: bool,
}

pub(crate) struct RoomState {
    pub peer: Peer,
    pub local_addresses: Option<LocalAddresses>,
    /// Until the transport has seen to it.
    pub wants_public_relay: bool,
    pub is_leaving: bool,
}

pub(crate) struct SharedRoom {
    state: Mutex<RoomState>,
    epoch: Instant,
    wake: Mutex<Box<dyn Fn() + Send>>,
}

impl SharedRoom {
    /// The state, and the time as of getting it.
    pub fn lock(&self) -> (MutexGuard<'_, RoomState>, Time) {
        (self.state.lock().unwrap_or_else(PoisonError::into_inner), self.epoch.elapsed().as_millis() as Time)
    }

    /// Tells the owner that the lobby may have changed.
    pub fn wake(&self) {
        self.wake.lock().unwrap_or_else(PoisonError::into_inner)();
    }

    /// The transport has stopped.
    pub fn end(&self, outcome: Result<(), Error>) {
        if let Err(error) = outcome {
            self.lock().0.peer.close(error);
        }
        self.wake();
    }
}

/// This machine's place in a room. Dropping it leaves the room, which takes up to a second.
pub struct Room {
    shared: Arc<SharedRoom>,
    _runner: transport::Runner,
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
        Destination(join_by): Destination,
        wake: impl Fn() + Send + 'static,
    ) -> Self {
        let key = SecretKey::generate();
        let pass = if let JoinBy::Invite(invite) = &join_by { invite.pass } else { None };
        Self::start(Peer::join(key.clone(), profile, pass, 0), key, options, Some(join_by), wake)
    }

    fn start(
        peer: Peer,
        key: SecretKey,
        options: Options,
        join_by: Option<JoinBy>,
        wake: impl Fn() + Send + 'static,
    ) -> Self {
        let state = Mutex::new(RoomState {
            peer,
            local_addresses: None,
            wants_public_relay: false,
            is_leaving: false,
        });
        let shared = Arc::new(SharedRoom { state, epoch: Instant::now(), wake: Mutex::new(Box::new(wake)) });
        let work = async move |shared: &SharedRoom| transport::run(shared, key, options, join_by).await;
        Self { _runner: transport::Runner::start(shared.clone(), work), shared }
    }

    /// How things stand.
    pub fn status(&self) -> Status {
        let (state, now) = self.shared.lock();
        state.peer.status(now)
    }

    /// How others can come in, once the port is open.
    pub fn door(&self) -> Option<Door> {
        let (state, now) = self.shared.lock();
        let LocalAddresses { addresses, port, has_relay, reach, is_provisional } =
            state.local_addresses.clone()?;
        let (invite, way_back) = state.peer.invites(now);
        let (invite, way_back) = (invite.to_string(), way_back.as_ref().map(Invite::to_string));
        Some(Door { invite, way_back, has_relay, addresses, port, reach, is_provisional })
    }

    /// From now on, lets the public relays introduce this member. That changes its invite.
    pub fn use_public_relay(&self) {
        self.shared.lock().0.wants_public_relay = true;
    }

    /// Gives up the member's seat in the rounds to come, or takes it again.
    pub fn set_sitting_out(&self, sits_out: bool) {
        self.shared.lock().0.peer.set_sitting_out(sits_out);
    }

    /// Sets the member's own team and handicap, for the rounds to come.
    pub fn set_seat_options(&self, options: SeatOptions) {
        self.shared.lock().0.peer.set_seat_options(options);
    }

    /// Starts a round with this member and whoever else is ready. For the leader.
    pub fn start_anyway(&self) -> Result<(), Error> {
        let (mut state, now) = self.shared.lock();
        state.peer.start_anyway(now)
    }

    /// Makes another person the leader. For the leader.
    pub fn hand_over(&self, member: MemberId) -> Result<(), Error> {
        let (mut state, now) = self.shared.lock();
        state.peer.hand_over(member.0, now)
    }

    /// A match starts when everyone with a seat is ready. That, or a change of terms, clears the marks.
    pub fn set_ready(&self, is_ready: bool) {
        self.shared.lock().0.peer.set_ready(is_ready);
    }

    /// Adds a line to the chat. Returns false if it came too soon after the last few.
    pub fn say(&self, text: &str) -> bool {
        let (mut state, now) = self.shared.lock();
        state.peer.say(text, now)
    }

    /// Changes what is played. For the leader, between matches.
    pub fn set_terms(&self, terms: &Terms) -> Result<(), Error> {
        let (mut state, now) = self.shared.lock();
        state.peer.set_terms(terms, now)
    }

    /// Puts a member out, and makes earlier invites stop working. For the leader.
    pub fn remove(&self, member: MemberId) -> Result<(), Error> {
        let (mut state, now) = self.shared.lock();
        state.peer.remove(member.0, now)
    }

    /// The latest match, played up to this moment.
    pub fn round(&self) -> Option<Round> {
        self.with_match(|net_match, now| net_match.view(now))
    }

    /// The latest match's events since this was last called, each with its seat. Only the newest are kept.
    pub fn take_events(&self) -> Vec<(usize, Event)> {
        self.with_match(|net_match, _| net_match.lockstep.events.drain(..).collect()).unwrap_or_default()
    }

    /// The latest match so far.
    pub fn replay(&self) -> Option<MatchReplay> {
        self.with_match(|net_match, _| net_match.lockstep.recorder.replay(&net_match.names()))
    }

    /// Applies an input to the member's own seat, at once.
    pub fn input(&self, action: Action, pressed: bool) {
        self.with_match(|net_match, now| {
            if let Some(seat) = net_match.own_seat() {
                net_match.lockstep.input(seat, action, pressed, now);
            }
        });
    }

    /// Gives up the member's own seat, and stays to watch.
    pub fn forfeit(&self) {
        self.with_match(|net_match, _| {
            if let Some(seat) = net_match.own_seat() {
                net_match.lockstep.forfeit(seat);
            }
        });
    }

    /// The board of one of this machine's seats, if its clock has started and it has no script left to play.
    pub fn idle_board(&self, round: u64, seat: usize) -> Option<Game> {
        self.with_match(|net_match, _| {
            net_match.idle_seat(round, seat).map(|local| local.board.game().clone())
        })?
    }

    /// Gives an [idle board](Room::idle_board) inputs to make when their times come. No time passes meanwhile.
    pub fn script(&self, round: u64, seat: usize, write: impl FnOnce(&Game) -> Vec<Input>) {
        self.with_match(|net_match, _| {
            if let Some(local) = net_match.idle_seat(round, seat) {
                local.script = write(local.board.game()).into();
            }
        });
    }

    fn with_match<T>(&self, act: impl FnOnce(&mut NetMatch, Time) -> T) -> Option<T> {
        let (mut state, now) = self.shared.lock();
        let net_match = state.peer.net_match.as_mut()?;
        net_match.lockstep.run(now);
        Some(act(net_match, now))
    }
}

impl Drop for Room {
    fn drop(&mut self) {
        self.shared.lock().0.is_leaving = true;
    }
}
