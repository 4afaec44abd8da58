//! All that makes a peer reachable: its interfaces, their routers, relays, and the local network's list.

use std::collections::BTreeSet;
use std::net::SocketAddr;
use std::num::NonZeroU16;

use iroh::Endpoint;
use tokio::sync::watch;

use super::discovery::Announcer;
use super::interfaces::{self, Interface, Router};
use super::local_addresses;
use super::port_mapping::PortMapper;
use crate::room::LocalAddresses;
use crate::transport::relays::Relays;
use crate::{Lobby, Options, Time};

pub struct Surroundings {
    pub relays: Relays,
    interfaces: watch::Receiver<Vec<Interface>>,
    mapper: PortMapper,
    /// The mapped addresses that the endpoint knows of, and so offers to links that run through a relay.
    offered: BTreeSet<SocketAddr>,
    announcer: Announcer,
}

impl Surroundings {
    pub async fn start(options: &Options, relays: Relays) -> Self {
        let interfaces =
            if options.beyond_loopback { interfaces::watch().await } else { watch::channel(Vec::new()).1 };
        Self {
            relays,
            interfaces,
            mapper: PortMapper::default(),
            offered: BTreeSet::new(),
            announcer: Announcer::default(),
        }
    }

    pub fn survey(&mut self, endpoint: &Endpoint, options: &Options, now: Time) -> LocalAddresses {
        let interfaces = self.interfaces.borrow().clone();
        if let Some(port) = NonZeroU16::new(local_addresses::port(endpoint)).filter(|_| options.port_mapping)
        {
            let routers: Vec<Router> = interfaces.iter().filter_map(|interface| interface.router).collect();
            self.mapper.follow(&routers, port);
        }
        self.offer_mapped(endpoint);
        self.relays.update(endpoint);
        local_addresses::find(endpoint, options, &interfaces, &self.mapper, &self.relays, now)
    }

    pub fn announce(&mut self, endpoint: &Endpoint, lobby: &Lobby) {
        let interfaces = self.interfaces.borrow();
        self.announcer.announce(
            endpoint.id().into(),
            lobby,
            &interfaces,
            local_addresses::own(endpoint, &interfaces),
        );
    }

    pub async fn close(self) {
        self.mapper.release().await;
    }

    fn offer_mapped(&mut self, endpoint: &Endpoint) {
        let mapped: BTreeSet<SocketAddr> = self.mapper.addresses().collect();
        for &address in mapped.symmetric_difference(&self.offered) {
            let (endpoint, is_new) = (endpoint.clone(), mapped.contains(&address));
            tokio::spawn(async move {
                if is_new {
                    endpoint.add_external_addr(address).await;
                } else {
                    endpoint.remove_external_addr(&address).await;
                }
            });
        }
        self.offered = mapped;
    }
}
