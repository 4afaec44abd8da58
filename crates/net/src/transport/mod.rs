//! Carries a [`Peer`](crate::peer::Peer)'s messages over iroh, on one thread.

#[cfg_attr(not(target_family = "wasm"), path = "desktop/mod.rs")]
#[cfg_attr(target_family = "wasm", path = "web.rs")]
mod platform;

mod endpoint;
mod link;
mod relays;

use std::collections::BTreeMap;
use std::time::Duration;

use iroh::endpoint::Connection;
use iroh::{Endpoint, EndpointAddr, SecretKey, TransportAddr};
use n0_future::task::{AbortHandle, spawn};
use n0_future::time::{MissedTickBehavior, interval, sleep, timeout};
use tokio::sync::mpsc;

use crate::invite::{Invite, JoinBy};
use crate::peer::Output;
use crate::reason::Offence;
use crate::room::{Options, SharedRoom};
use crate::view::Status;
use crate::wire::{self, Contact, Id};
use crate::{Destination, Error, ErrorKind, Time};
use endpoint::ALPN;
use link::{Arrival, Link};
pub use platform::Browser;
pub(crate) use platform::Runner;
use platform::Surroundings;
use relays::Relays;

const TICK: Duration = Duration::from_millis(10);
const SURVEY_EVERY: Time = 250;
const CONNECTING: Duration = Duration::from_secs(10);
const GOODBYE: Duration = Duration::from_millis(500);
/// Links and handshakes together. Beyond this, callers are ignored.
const MOST_CONNECTIONS: usize = 48;

/// What the transport's tasks report.
enum TaskEvent {
    Accepted(Option<Connection>),
    Dialled(Id, Result<Connection, Error>),
    /// With the link's number, as a newer link may have taken its place.
    Arrived(Id, usize, Arrival),
}

/// An open room on the local network.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Listing {
    /// Its leader's name.
    pub leader: String,
    /// Its rule set's title.
    pub rules: String,
    /// How many are in it.
    pub people: u8,
    /// How many can play.
    pub seats: u8,
    /// Whether a match is going on.
    pub is_playing: bool,
    /// Whether this version can join it.
    pub is_compatible: bool,
    /// The way in.
    pub destination: Destination,
}

/// Runs until the room is left or closed.
pub(crate) async fn run(
    shared: &SharedRoom,
    key: SecretKey,
    options: Options,
    join_by: Option<JoinBy>,
) -> Result<(), Error> {
    let starting = Transport::start(shared, key, options, join_by);
    let left = async {
        while !shared.lock().0.is_leaving {
            sleep(TICK).await;
        }
    };
    tokio::select! {
        started = starting => started?.serve().await,
        () = left => {}
    }
    Ok(())
}

struct Transport<'a> {
    shared: &'a SharedRoom,
    options: Options,
    endpoint: Endpoint,
    surroundings: Surroundings,
    links: BTreeMap<Id, Link>,
    dialling: BTreeMap<Id, (Contact, AbortHandle)>,
    /// Whether the invite names a relay that may not be contacted.
    lacks_relay: bool,
    handshakes: usize,
    events: (mpsc::Sender<TaskEvent>, mpsc::Receiver<TaskEvent>),
}

impl<'a> Transport<'a> {
    async fn start(
        shared: &'a SharedRoom,
        key: SecretKey,
        options: Options,
        join_by: Option<JoinBy>,
    ) -> Result<Self, Error> {
        let invite = match join_by {
            Some(JoinBy::Address(host, port)) => Some(platform::ask_for_key(&host, port, &options).await?),
            Some(JoinBy::Invite(invite)) => Some(invite),
            None => None,
        };
        let relays = Relays::choose(&options, invite.as_ref())?;
        let lacks_relay = invite.iter().flat_map(Invite::relays).any(|name| relays.allowed(name).is_none());
        let endpoint = platform::bind(key, &options, invite.is_none()).await?;
        let mut transport = Self {
            shared,
            surroundings: Surroundings::start(&options, relays).await,
            lacks_relay: lacks_relay && options.beyond_loopback,
            options,
            endpoint,
            links: BTreeMap::new(),
            dialling: BTreeMap::new(),
            handshakes: 0,
            events: mpsc::channel(256),
        };
        transport.survey();
        for (id, contact) in invite.into_iter().flat_map(|invite| invite.members) {
            transport.dial(id, contact);
        }
        Ok(transport)
    }

    async fn serve(mut self) {
        let (mut ticks, mut surveyed_at, mut left_at) = (interval(TICK), 0, None);
        ticks.set_missed_tick_behavior(MissedTickBehavior::Skip);
        let mut last_seen = String::new();
        loop {
            tokio::select! {
                Some(event) = self.events.1.recv() => self.take(event),
                Some(incoming) = self.endpoint.accept() => self.accept(incoming),
                _ = ticks.tick() => {
                    let (mut state, now) = self.shared.lock();
                    if state.is_leaving && left_at.is_none() {
                        left_at = Some(now);
                        state.peer.leave(now);
                    }
                    state.peer.tick(now);
                    let is_over = state.peer.is_closed()
                        || left_at.is_some_and(|at| !state.peer.has_links() || now - at > GOODBYE.as_millis() as Time);
                    drop(state);
                    self.flush();
                    if is_over {
                        break;
                    }
                    if now - surveyed_at >= SURVEY_EVERY {
                        surveyed_at = now;
                        let seen = self.survey();
                        if seen != last_seen {
                            last_seen = seen;
                            self.shared.wake();
                        }
                    }
                }
            }
        }
        _ = tokio::join!(
            timeout(GOODBYE, self.endpoint.close()),
            timeout(GOODBYE, self.surroundings.close())
        );
    }

    /// Updates paths, addresses and the announcement. Returns text that differs whenever the lobby does.
    fn survey(&mut self) -> String {
        let (mut state, now) = self.shared.lock();
        for (id, link) in &self.links {
            if let Some((path, ping)) = link.path() {
                state.peer.set_path(*id, path, ping);
            }
        }
        if std::mem::take(&mut state.wants_public_relay) && self.options.beyond_loopback {
            self.surroundings.relays.add_public(now);
        }
        let local = self.surroundings.survey(&self.endpoint, &self.options, now);
        let contact = Contact { addresses: local.addresses.clone(), relay: self.surroundings.relays.home() };
        state.peer.set_contact(contact, local.reach);
        state.local_addresses = Some(local.clone());
        let (status, round) =
            (state.peer.status(now), state.peer.net_match.as_ref().map(|net_match| net_match.id));
        drop(state);
        let Status::Inside(lobby) = status else { return String::new() };
        if self.options.beyond_loopback && self.options.discovery {
            self.surroundings.announce(&self.endpoint, &lobby);
        }
        let terms = &lobby.terms;
        let terms = (
            terms.rules.title(),
            terms.mode,
            terms.garbage,
            terms.seats,
            terms.bots,
            terms.options,
            terms.first_to,
        );
        format!(
            "{:?}",
            (&lobby.members, &lobby.tally, lobby.lines.last(), lobby.is_playing, terms, round, local)
        )
    }

    /// A dial that is under way goes on, unless there are new addresses to try.
    fn dial(&mut self, id: Id, contact: Contact) {
        if self.dialling.get(&id).is_some_and(|(tried, _)| *tried == contact) {
            return;
        }
        self.stop_dialling(&id);
        let (connecting, events) = (self.connect(id, &contact), self.events.0.clone());
        let task = spawn(async move { _ = events.send(TaskEvent::Dialled(id, connecting.await)).await });
        self.dialling.insert(id, (contact, task.abort_handle()));
    }

    fn stop_dialling(&mut self, id: &Id) {
        if let Some((_, task)) = self.dialling.remove(id) {
            task.abort();
        }
    }

    fn connect(&self, id: Id, contact: &Contact) -> impl Future<Output = Result<Connection, Error>> + use<> {
        let usable = contact.addresses.iter().filter(|address| platform::may_dial(address, &self.options));
        // Another member cannot send this peer to a third party.
        let relay = contact.relay.as_ref().and_then(|name| self.surroundings.relays.allowed(name));
        let ways = usable.copied().map(TransportAddr::Ip).chain(relay.map(TransportAddr::Relay));
        let target = id.key().map(|key| EndpointAddr::from_parts(key, ways));
        let endpoint = self.endpoint.clone();
        async move {
            let target =
                target.filter(|target| !target.is_empty()).ok_or(Error(ErrorKind::RoomOutOfReach))?;
            match timeout(CONNECTING, endpoint.connect(target, ALPN)).await {
                Ok(Ok(connection)) => Ok(connection),
                Ok(Err(error)) => Err(Error(ErrorKind::DialFailed(format!("{error:#}")))),
                Err(_) => Err(Error(ErrorKind::NoAnswer)),
            }
        }
    }

    fn accept(&mut self, incoming: iroh::endpoint::Incoming) {
        if self.links.len() + self.handshakes >= MOST_CONNECTIONS {
            return incoming.ignore();
        }
        self.handshakes += 1;
        let events = self.events.0.clone();
        spawn(async move {
            let connection = timeout(CONNECTING, incoming).await.ok().and_then(Result::ok);
            _ = events.send(TaskEvent::Accepted(connection)).await;
        });
    }

    fn take(&mut self, event: TaskEvent) {
        let (mut state, now) = self.shared.lock();
        let (connection, dialled) = match event {
            TaskEvent::Accepted(connection) => {
                self.handshakes -= 1;
                (connection, false)
            }
            TaskEvent::Dialled(id, Err(error)) => {
                self.dialling.remove(&id);
                if !state.peer.has_joined() && self.dialling.is_empty() && self.links.is_empty() {
                    state.peer.close(if self.lacks_relay { Error(ErrorKind::NeedsRelay) } else { error });
                }
                (None, true)
            }
            TaskEvent::Dialled(id, Ok(connection)) => {
                self.dialling.remove(&id);
                // The other end may have dialled first.
                (
                    Some(connection)
                        .filter(|_| !self.links.contains_key(&id) || Id::from(self.endpoint.id()) < id),
                    true,
                )
            }
            TaskEvent::Arrived(id, number, arrival) => {
                if self.links.get(&id).is_some_and(|link| link.number() == number) {
                    match arrival {
                        Arrival::Message(bytes) => state.peer.receive(id, &bytes, false, now),
                        Arrival::Datagram(bytes) => state.peer.receive(id, &bytes, true, now),
                        Arrival::Oversized => state.peer.bar(id, Offence::Oversized),
                        Arrival::Closed(farewell) => {
                            self.links.remove(&id);
                            state.peer.link_down(id, farewell, now);
                        }
                    }
                }
                (None, false)
            }
        };
        if let Some(connection) = connection {
            let id = Id::from(connection.remote_id());
            // Of two links made at once, both ends keep the one that the lower key dialled.
            let loses = !dialled
                && Id::from(self.endpoint.id()) < id
                && self.links.get(&id).is_some_and(Link::is_newly_dialled);
            if !loses {
                self.stop_dialling(&id);
                self.links.insert(id, Link::start(connection, dialled, self.events.0.clone()));
                state.peer.link_up(id, dialled, now);
            }
        }
        drop(state);
        self.flush();
    }

    fn flush(&mut self) {
        let outputs = std::mem::take(&mut self.shared.lock().0.peer.outputs);
        for output in outputs {
            match output {
                Output::Send(id, bytes) if let Some(link) = self.links.get(&id) => link.send(bytes),
                Output::Datagram(id, bytes) if let Some(link) = self.links.get(&id) => {
                    link.send_datagram(bytes)
                }
                Output::Close(id, farewell) if let Some(link) = self.links.remove(&id) => {
                    link.close(&wire::encode(&farewell))
                }
                Output::Dial(id, contact) => self.dial(id, contact),
                // The link is gone.
                _ => {}
            }
        }
    }
}
