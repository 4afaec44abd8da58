//! Announcing and finding open rooms on the local network, by multicast DNS.

use std::collections::{BTreeMap, BTreeSet};
use std::net::SocketAddr;
use std::sync::{Arc, Mutex, PoisonError};

use iroh::SecretKey;
use iroh::address_lookup::{AddressLookup, EndpointData, EndpointInfo};
use iroh_mdns_address_lookup::{DiscoveryEvent, MdnsAddressLookup};
use n0_future::StreamExt;
use tokio::sync::oneshot;

use crate::invite::{Invite, JoinBy};
use crate::limits::{MAX_ADDRESSES, plain, plain_name};
use crate::wire::{Id, PROTOCOL};
use crate::{Destination, Error, ErrorKind, Lobby};

const SERVICE: &str = "bullion";
const MOST_LISTED: usize = 32;

fn start(id: Id, announces: bool) -> Result<MdnsAddressLookup, Error> {
    let built = MdnsAddressLookup::builder().service_name(SERVICE).advertise(announces).build(id);
    built.map_err(|error| Error(ErrorKind::DiscoveryFailed(format!("{error:#}"))))
}

/// Announces a room for as long as this peer leads it and it is open.
#[derive(Default)]
pub struct Announcer {
    service: Option<MdnsAddressLookup>,
    announced: Option<EndpointData>,
}

impl Announcer {
    pub fn announce(&mut self, id: Id, lobby: &Lobby, addresses: &[SocketAddr]) {
        let Some(me) = lobby.me().filter(|me| me.leads && !lobby.is_private) else {
            *self = Self::default();
            return;
        };
        let (people, seats, playing) = (lobby.members.len(), lobby.terms.seats, u8::from(lobby.is_playing));
        // A name has no line breaks.
        let rules = plain(lobby.terms.rules.title(), 24);
        let text = format!("{PROTOCOL}\n{people}\n{seats}\n{playing}\n{}\n{rules}", me.name);
        let mut data = EndpointData::from(addresses.iter().copied().collect::<BTreeSet<_>>());
        data.set_user_data(text.try_into().ok());
        if self.announced.as_ref() != Some(&data) {
            if self.service.is_none() {
                self.service = start(id, true).inspect_err(|error| tracing::info!("{error}")).ok();
            }
            if let Some(service) = &self.service {
                service.publish(&data);
            }
            self.announced = Some(data);
        }
    }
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

impl Listing {
    fn read(info: &EndpointInfo) -> Option<Self> {
        let text = info.user_data()?.to_string();
        let [protocol, people, seats, playing, leader, rules, ..] = text.split('\n').collect::<Vec<_>>()[..]
        else {
            return None;
        };
        let addresses = info.ip_addrs().copied().take(MAX_ADDRESSES).collect();
        let invite = Invite { id: info.endpoint_id, pass: None, addresses, relay: None };
        Some(Self {
            leader: plain_name(leader),
            rules: plain(rules, 24),
            people: people.parse().ok()?,
            seats: seats.parse().ok()?,
            is_playing: playing == "1",
            is_compatible: protocol.parse() == Ok(PROTOCOL),
            destination: Destination(JoinBy::Invite(invite)),
        })
    }
}

/// Looks for rooms until it is dropped.
pub struct Browser {
    found: Arc<Mutex<Result<BTreeMap<Id, Listing>, Error>>>,
    _stop: oneshot::Sender<()>,
}

impl Browser {
    /// `wake` is called, from another thread, when the list has changed.
    pub fn start(wake: impl Fn() + Send + 'static) -> Self {
        let found = Arc::new(Mutex::new(Ok(BTreeMap::new())));
        let (stop, mut stopped) = oneshot::channel();
        let browser = Self { found: found.clone(), _stop: stop };
        std::thread::spawn(move || {
            let lock = || found.lock().unwrap_or_else(PoisonError::into_inner);
            let listen = async {
                let service = start(SecretKey::generate().public(), false)?;
                let mut events = service.subscribe().await;
                while let Some(event) =
                    tokio::select! { event = events.next() => event, _ = &mut stopped => None }
                {
                    if let Ok(rooms) = &mut *lock() {
                        update(rooms, &event);
                    }
                    wake();
                }
                Ok(())
            };
            if let Err(error) = super::block_on(listen) {
                *lock() = Err(error);
                wake();
            }
        });
        browser
    }

    /// The rooms found so far.
    pub fn rooms(&self) -> Result<Vec<Listing>, Error> {
        let found = self.found.lock().unwrap_or_else(PoisonError::into_inner).clone();
        found.map(|rooms| rooms.into_values().collect())
    }
}

fn update(rooms: &mut BTreeMap<Id, Listing>, event: &DiscoveryEvent) {
    match event {
        DiscoveryEvent::Discovered { endpoint_info: info, .. } => {
            rooms.remove(&info.endpoint_id);
            if rooms.len() < MOST_LISTED
                && let Some(room) = Listing::read(info)
            {
                rooms.insert(info.endpoint_id, room);
            }
        }
        DiscoveryEvent::Expired { endpoint_id } => _ = rooms.remove(endpoint_id),
        _ => {}
    }
}
