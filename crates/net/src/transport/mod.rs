//! Carries a [`Peer`](crate::peer::Peer)'s messages over iroh, on one thread.

mod discovery;
mod endpoint;
mod key_probe;
mod link;
mod local_addresses;

use std::collections::{BTreeMap, BTreeSet};
use std::net::SocketAddr;
use std::time::Duration;

use iroh::endpoint::Connection;
use iroh::{Endpoint, EndpointAddr, RelayUrl, SecretKey};
use tokio::sync::mpsc;
use tokio::time::{MissedTickBehavior, timeout};

use crate::invite::{Invite, JoinBy};
use crate::peer::Output;
use crate::reason::Offence;
use crate::room::{Options, SharedRoom};
use crate::view::Status;
use crate::wire::{self, Id};
use crate::{Error, ErrorKind, Time};
use discovery::Announcer;
pub use discovery::{Browser, Listing};
use endpoint::ALPN;
use link::{Arrival, Link};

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

/// Runs until the room is left or closed.
pub(crate) fn run(
    shared: &SharedRoom,
    key: SecretKey,
    options: Options,
    join_by: Option<JoinBy>,
    wake: &dyn Fn(),
) {
    let serve = async {
        let starting = Transport::start(shared, key, options, join_by);
        let left = async {
            while !shared.lock().0.is_leaving {
                tokio::time::sleep(TICK).await;
            }
        };
        tokio::select! {
            started = starting => started?.serve(wake).await,
            () = left => {}
        }
        Ok(())
    };
    if let Err(error) = block_on(serve) {
        shared.lock().0.peer.close(error);
    }
    wake();
}

fn block_on(work: impl Future<Output = Result<(), Error>>) -> Result<(), Error> {
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build();
    let runtime = runtime.map_err(|error| Error(ErrorKind::System(error.to_string())))?;
    let outcome = runtime.block_on(work);
    // A name lookup cannot be cancelled, and must not hold the player up.
    runtime.shutdown_background();
    outcome
}

struct Transport<'a> {
    shared: &'a SharedRoom,
    options: Options,
    endpoint: Endpoint,
    relay: Option<RelayUrl>,
    links: BTreeMap<Id, Link>,
    dialling: BTreeSet<Id>,
    handshakes: usize,
    events: (mpsc::Sender<TaskEvent>, mpsc::Receiver<TaskEvent>),
    announcer: Announcer,
}

impl<'a> Transport<'a> {
    async fn start(
        shared: &'a SharedRoom,
        key: SecretKey,
        options: Options,
        join_by: Option<JoinBy>,
    ) -> Result<Self, Error> {
        let invite = match join_by {
            Some(JoinBy::Address(host, port)) => Some(key_probe::ask_for_key(&host, port, &options).await?),
            Some(JoinBy::Invite(invite)) => Some(invite),
            None => None,
        };
        let relay = invite.as_ref().and_then(|invite| invite.relay.as_ref()).or(options.relay.as_ref());
        let relay =
            relay.filter(|_| options.beyond_loopback).map(|url| endpoint::read_relay(url)).transpose()?;
        let endpoint = endpoint::bind(key, &options, relay.clone(), invite.is_none()).await?;
        let mut transport = Self {
            shared,
            announcer: Announcer::default(),
            options,
            endpoint,
            relay,
            links: BTreeMap::new(),
            dialling: BTreeSet::new(),
            handshakes: 0,
            events: mpsc::channel(256),
        };
        transport.survey();
        if let Some(Invite { id, addresses, .. }) = invite {
            let connection = transport.connect(id, &addresses).await?;
            transport.take(TaskEvent::Dialled(id, Ok(connection)));
        }
        Ok(transport)
    }

    async fn serve(mut self, wake: &dyn Fn()) {
        let (mut ticks, mut surveyed_at, mut left_at) = (tokio::time::interval(TICK), 0, None);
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
                            wake();
                        }
                    }
                }
            }
        }
        _ = timeout(GOODBYE, self.endpoint.close()).await;
    }

    /// Updates pings, addresses and the announcement. Returns text that differs whenever the lobby does.
    fn survey(&mut self) -> String {
        let (mut state, now) = self.shared.lock();
        for (id, link) in &self.links {
            if let Some(ping) = link.ping() {
                state.peer.set_ping(*id, ping);
            }
        }
        let local = local_addresses::find(&self.endpoint, &self.options, self.relay.as_ref(), now);
        state.peer.set_addresses(&local.addresses);
        state.local_addresses = Some(local.clone());
        let (status, round) =
            (state.peer.status(now), state.peer.net_match.as_ref().map(|net_match| net_match.id));
        drop(state);
        let Status::Inside(lobby) = status else { return String::new() };
        if self.options.beyond_loopback && self.options.discovery {
            self.announcer.announce(self.endpoint.id(), &lobby, &local.addresses);
        }
        let terms = &lobby.terms;
        let terms = (terms.rules.title(), terms.mode, terms.garbage, terms.seats, terms.bots);
        format!("{:?}", (&lobby.members, lobby.lines.last(), lobby.is_playing, terms, round, local))
    }

    fn connect(
        &self,
        id: Id,
        addresses: &[SocketAddr],
    ) -> impl Future<Output = Result<Connection, Error>> + use<> {
        let usable = addresses.iter().filter(|address| local_addresses::may_dial(address, &self.options));
        let mut target = usable.fold(EndpointAddr::new(id), |target, address| target.with_ip_addr(*address));
        // Only ever this peer's own relay: another member cannot send it to a third party.
        if let Some(relay) = &self.relay {
            target = target.with_relay_url(relay.clone());
        }
        let endpoint = self.endpoint.clone();
        async move {
            if target.is_empty() {
                return Err(Error(ErrorKind::RoomOutOfReach));
            }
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
        tokio::spawn(async move {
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
            TaskEvent::Dialled(id, connection) => {
                self.dialling.remove(&id);
                // The other end may have dialled first.
                (connection.ok().filter(|_| !self.links.contains_key(&id) || self.endpoint.id() < id), true)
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
            let id = connection.remote_id();
            // Of two links made at once, both ends keep the one that the lower key dialled.
            let loses = !dialled
                && self.endpoint.id() < id
                && self.links.get(&id).is_some_and(Link::is_newly_dialled);
            if !loses {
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
                Output::Dial(id, addresses) if self.dialling.insert(id) => {
                    let (connecting, events) = (self.connect(id, &addresses), self.events.0.clone());
                    tokio::spawn(
                        async move { _ = events.send(TaskEvent::Dialled(id, connecting.await)).await },
                    );
                }
                // The link is gone, or is being dialled already.
                _ => {}
            }
        }
    }
}
