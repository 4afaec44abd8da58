//! Announcing and finding open rooms on the local network, by multicast DNS.

use std::collections::{BTreeMap, BTreeSet};
use std::net::{IpAddr, Ipv4Addr, SocketAddr};
use std::sync::{Arc, Mutex, PoisonError};

use data_encoding::BASE32_NOPAD;
use iroh::{PublicKey, SecretKey};
use swarm_discovery::{Discoverer, DropGuard, IpClass, Peer};
use tokio::sync::{mpsc, oneshot};

use super::interfaces::{self, Interface};
use crate::invite::{Invite, JoinBy};
use crate::limits::{MAX_ADDRESSES, plain, plain_name};
use crate::transport::Listing;
use crate::wire::{Contact, Id, PROTOCOL};
use crate::{Destination, Error, ErrorKind, Lobby};

/// These two are the same in every release, so that each lists the others' rooms.
const SERVICE: &str = "bullion";
const ATTRIBUTE: &str = "user-data";
const MOST_LISTED: usize = 32;

/// Multicast DNS on every interface, and not only on the one that has the default route.
struct Multicast {
    service: DropGuard,
    joined: BTreeSet<Ipv4Addr>,
}

impl Multicast {
    fn start(id: Id, found: impl FnMut(&str, &Peer) + Send + 'static) -> Result<Self, Error> {
        let name = BASE32_NOPAD.encode(id.as_bytes()).to_ascii_lowercase();
        let service = Discoverer::new_interactive(SERVICE.to_owned(), name)
            .with_ip_class(IpClass::Auto)
            .with_callback(found)
            .spawn(&tokio::runtime::Handle::current())
            .map_err(|error| Error(ErrorKind::DiscoveryFailed(format!("{error:#}"))))?;
        Ok(Self { service, joined: BTreeSet::new() })
    }

    fn follow(&mut self, interfaces: &[Interface]) {
        let first_ipv4 = |interface: &Interface| {
            interface.addresses.iter().find_map(|ip| if let IpAddr::V4(ip) = ip { Some(*ip) } else { None })
        };
        let wanted: BTreeSet<Ipv4Addr> = interfaces.iter().filter_map(first_ipv4).collect();
        self.joined.difference(&wanted).for_each(|ip| self.service.remove_interface_v4(*ip));
        wanted.difference(&self.joined).for_each(|ip| self.service.add_interface_v4(*ip));
        self.joined = wanted;
    }
}

/// Announces a room for as long as this peer leads it and it is open.
#[derive(Default)]
pub struct Announcer {
    multicast: Option<Multicast>,
    announced: Option<(String, Vec<SocketAddr>)>,
}

impl Announcer {
    pub fn announce(
        &mut self,
        id: Id,
        lobby: &Lobby,
        interfaces: &[Interface],
        mut addresses: Vec<SocketAddr>,
    ) {
        let Some(me) = lobby.me().filter(|me| me.leads && !lobby.is_private) else {
            *self = Self::default();
            return;
        };
        let (people, seats, playing) = (lobby.members.len(), lobby.terms.seats, u8::from(lobby.is_playing));
        // A name has no line breaks.
        let rules = plain(lobby.terms.rules.title(), 24);
        let text = format!("{PROTOCOL}\n{people}\n{seats}\n{playing}\n{}\n{rules}", me.name);
        addresses.sort_by_key(SocketAddr::is_ipv6);
        addresses.truncate(MAX_ADDRESSES);
        let news = Some((text, addresses));
        if self.announced != news {
            self.announced = news;
            self.publish(id);
        }
        if let Some(multicast) = &mut self.multicast {
            multicast.follow(interfaces);
        }
    }

    fn publish(&mut self, id: Id) {
        if self.multicast.is_none() {
            self.multicast =
                Multicast::start(id, |_, _| {}).inspect_err(|error| tracing::info!("{error}")).ok();
        }
        let (Some(Multicast { service, .. }), Some((text, addresses))) = (&self.multicast, &self.announced)
        else {
            return;
        };
        service.remove_all();
        addresses.iter().for_each(|address| service.add(address.port(), vec![address.ip()]));
        if let Err(error) = service.set_txt_attribute(ATTRIBUTE.to_owned(), Some(text.clone())) {
            tracing::info!("the room is not announced: {error}");
        }
    }
}

impl Listing {
    fn read(id: Id, peer: &Peer) -> Option<Self> {
        let text = peer.txt_attribute(ATTRIBUTE).flatten().filter(|_| !peer.is_expiry())?;
        let [protocol, people, seats, playing, leader, rules, ..] = text.split('\n').collect::<Vec<_>>()[..]
        else {
            return None;
        };
        let addresses = peer.addrs().iter().map(|address| SocketAddr::from(*address)).collect();
        let invite = Invite::new(None, vec![(id, Contact { addresses, relay: None })]);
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
                let (heard, mut news) = mpsc::channel(2 * MOST_LISTED);
                let mut multicast =
                    Multicast::start(SecretKey::generate().public().into(), move |name, peer| {
                        _ = heard.try_send((name.to_owned(), peer.clone()));
                    })?;
                let mut interfaces = interfaces::watch().await;
                loop {
                    multicast.follow(&interfaces.borrow_and_update());
                    tokio::select! {
                        Some((name, peer)) = news.recv() => {
                            if let Ok(rooms) = &mut *lock() {
                                update(rooms, &name, &peer);
                            }
                            wake();
                        }
                        Ok(()) = interfaces.changed() => {}
                        _ = &mut stopped => break,
                    }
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

fn update(rooms: &mut BTreeMap<Id, Listing>, name: &str, peer: &Peer) {
    let Ok(id) = name.parse::<PublicKey>().map(Id::from) else { return };
    rooms.remove(&id);
    if rooms.len() < MOST_LISTED
        && let Some(room) = Listing::read(id, peer)
    {
        rooms.insert(id, room);
    }
}
