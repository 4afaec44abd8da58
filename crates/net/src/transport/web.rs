//! The network as a web page has it: no thread and no port, so that everything goes through a relay.

use std::net::SocketAddr;
use std::sync::Arc;

use iroh::{Endpoint, SecretKey};

use super::relays::Relays;
use super::{Listing, endpoint};
use crate::invite::Invite;
use crate::room::{LocalAddresses, SharedRoom};
use crate::{Error, ErrorKind, Lobby, Options, Reach, Time};

/// The work ends by itself once the room has been left.
pub struct Runner;

impl Runner {
    pub fn start(
        shared: Arc<SharedRoom>,
        work: impl AsyncFnOnce(&SharedRoom) -> Result<(), Error> + 'static,
    ) -> Self {
        n0_future::task::spawn(async move { shared.end(work(&shared).await) });
        Self
    }
}

pub async fn bind(key: SecretKey, options: &Options, _opens: bool) -> Result<Endpoint, Error> {
    endpoint::builder(key, options)
        .bind()
        .await
        .map_err(|error| Error(ErrorKind::System(format!("{error:#}"))))
}

pub async fn ask_for_key(host: &str, _port: u16, _: &Options) -> Result<Invite, Error> {
    Err(Error(ErrorKind::HostOutOfReach(host.to_owned())))
}

pub fn may_dial(_: &SocketAddr, _: &Options) -> bool {
    false
}

pub struct Surroundings {
    pub relays: Relays,
}

impl Surroundings {
    pub async fn start(_: &Options, relays: Relays) -> Self {
        Self { relays }
    }

    pub fn survey(&mut self, endpoint: &Endpoint, _: &Options, now: Time) -> LocalAddresses {
        self.relays.update(endpoint);
        LocalAddresses {
            addresses: Vec::new(),
            port: 0,
            has_relay: self.relays.chosen_at().is_some(),
            reach: if self.relays.is_connected() { Reach::Relay } else { Reach::Loopback },
            is_provisional: self.relays.may_yet_answer(now),
        }
    }

    /// A page cannot speak to the local network.
    pub fn announce(&mut self, _: &Endpoint, _: &Lobby) {}

    pub async fn close(self) {}
}

/// A page cannot hear the local network, so this finds no rooms.
pub struct Browser;

impl Browser {
    /// `wake` is never called.
    pub fn start(_wake: impl Fn() + Send + 'static) -> Self {
        Self
    }

    /// None.
    pub fn rooms(&self) -> Result<Vec<Listing>, Error> {
        Ok(Vec::new())
    }
}
