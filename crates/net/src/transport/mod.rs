//! Carries a [`Peer`](crate::peer::Peer)'s messages over iroh, on one thread.

mod discovery;
mod endpoint;
mod knock;
mod link;
mod whereabouts;

use std::collections::{BTreeMap, BTreeSet};
use std::net::SocketAddr;
use std::time::Duration;

use iroh::endpoint::Connection;
use iroh::{Endpoint, EndpointAddr, RelayUrl, SecretKey};
use tokio::sync::mpsc;
use tokio::time::{MissedTickBehavior, timeout};

use crate::invite::{Invite, Way};
use crate::peer::Output;
use crate::reason::Offence;
use crate::room::{Hub, Options};
use crate::view::Status;
use crate::wire::{self, Id};
use crate::{Error, Time};
use discovery::Herald;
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
enum Event {
    Accepted(Option<Connection>),
    Dialled(Id, Result<Connection, Error>),
    /// With the link's number, as a newer link may have taken its place.
    Arrived(Id, usize, Arrival),
}

/// Runs until the room is left or closed.
pub(crate) fn run(hub: &Hub, key: SecretKey, options: Options, way: Option<Way>, wake: &dyn Fn()) {
    let serve = async {
        let starting = Transport::start(hub, key, options, way);
        let left = async {
            while !hub.lock().0.is_leaving {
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
        hub.lock().0.peer.close(error);
    }
    wake();
}

fn block_on(work: impl Future<Output = Result<(), Error>>) -> Result<(), Error> {
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build().map_err(Error::new)?;
    let outcome = runtime.block_on(work);
    // A name lookup cannot be cancelled, and must not hold the player up.
    runtime.shutdown_background();
    outcome
}

struct Transport<'a> {
    hub: &'a Hub,
    options: Options,
    endpoint: Endpoint,
    relay: Option<RelayUrl>,
    links: BTreeMap<Id, Link>,
    dialling: BTreeSet<Id>,
    handshakes: usize,
    events: (mpsc::Sender<Event>, mpsc::Receiver<Event>),
    herald: Herald,
}

impl<'a> Transport<'a> {
    async fn start(hub: &'a Hub, key: SecretKey, options: Options, way: Option<Way>) -> Result<Self, Error> {
        let invite = match way {
            Some(Way::Address(host, port)) => Some(knock::ask_for_key(&host, port, &options).await?),
            Some(Way::Invite(invite)) => Some(invite),
            None => None,
        };
        let relay = invite.as_ref().and_then(|invite| invite.relay.as_ref()).or(options.relay.as_ref());
        let relay =
            relay.filter(|_| options.beyond_loopback).map(|url| endpoint::read_relay(url)).transpose()?;
        let endpoint = endpoint::bind(key, &options, relay.clone(), invite.is_none()).await?;
        let mut transport = Self {
            hub,
            herald: Herald::default(),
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
            transport.take(Event::Dialled(id, Ok(connection)));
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
                    let (mut state, now) = self.hub.lock();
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
                        if std::mem::replace(&mut last_seen, seen) != last_seen {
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
        let (mut state, now) = self.hub.lock();
        for (id, link) in &self.links {
            link.ping().into_iter().for_each(|ping| state.peer.set_ping(*id, ping));
        }
        let whereabouts = whereabouts::find(&self.endpoint, &self.options, self.relay.as_ref(), now);
        state.peer.set_addresses(&whereabouts.addresses);
        state.whereabouts = Some(whereabouts.clone());
        let (status, round) = (state.peer.status(now), state.peer.contest.as_ref().map(|contest| contest.id));
        drop(state);
        let Status::Inside(lobby) = status else { return String::new() };
        if self.options.beyond_loopback && self.options.discovery {
            self.herald.announce(self.endpoint.id(), &lobby, &whereabouts.addresses);
        }
        let terms = &lobby.terms;
        let terms = (terms.rules.title(), terms.mode, terms.garbage, terms.seats, terms.bots);
        format!("{:?}", (&lobby.members, lobby.lines.last(), lobby.is_playing, terms, round, whereabouts))
    }

    fn connect(
        &self,
        id: Id,
        addresses: &[SocketAddr],
    ) -> impl Future<Output = Result<Connection, Error>> + use<> {
        let usable = addresses.iter().filter(|address| whereabouts::may_dial(address, &self.options));
        let mut target = usable.fold(EndpointAddr::new(id), |target, address| target.with_ip_addr(*address));
        // Only ever this peer's own relay: another member cannot send it to a third party.
        target = self.relay.iter().cloned().fold(target, EndpointAddr::with_relay_url);
        let endpoint = self.endpoint.clone();
        async move {
            if target.is_empty() {
                return Err(Error::new("the room has no address that can be reached from here"));
            }
            match timeout(CONNECTING, endpoint.connect(target, ALPN)).await {
                Ok(Ok(connection)) => Ok(connection),
                Ok(Err(error)) => Err(Error::new(format!("cannot reach the room: {error:#}"))),
                Err(_) => Err(knock::no_answer()),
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
            _ = events.send(Event::Accepted(connection)).await;
        });
    }

    fn take(&mut self, event: Event) {
        let (mut state, now) = self.hub.lock();
        let (connection, dialled) = match event {
            Event::Accepted(connection) => {
                self.handshakes -= 1;
                (connection, false)
            }
            Event::Dialled(id, connection) => {
                self.dialling.remove(&id);
                // The other end may have dialled first.
                (connection.ok().filter(|_| !self.links.contains_key(&id) || self.endpoint.id() < id), true)
            }
            Event::Arrived(id, number, arrival) => {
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
        let outputs = std::mem::take(&mut self.hub.lock().0.peer.outputs);
        for output in outputs {
            match output {
                Output::Send(id, bytes) => _ = self.links.get(&id).map(|link| link.send(bytes)),
                Output::Datagram(id, bytes) => _ = self.links.get(&id).map(|link| link.send_datagram(bytes)),
                Output::Close(id, farewell) => {
                    _ = self.links.remove(&id).map(|link| link.close(&wire::encode(&farewell)))
                }
                Output::Dial(id, addresses) if self.dialling.insert(id) => {
                    let (connecting, events) = (self.connect(id, &addresses), self.events.0.clone());
                    tokio::spawn(async move { _ = events.send(Event::Dialled(id, connecting.await)).await });
                }
                Output::Dial(..) => {}
            }
        }
    }
}
