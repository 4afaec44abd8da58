//! How network play reaches other computers.

use bullion_net::{DEFAULT_PORT, PUBLIC_RELAY, is_public};
use bullion_text::t;

use super::relay;
use crate::profile::settings::{Network, PublicAddress};
use crate::screens::screen::{Context, Go, Screen};
use crate::ui::{Page, Sheet};

/// The fields as typed. Each becomes a setting whenever it makes sense.
pub struct Connection {
    port: String,
    public_address: String,
    own_relay: String,
}

impl Connection {
    pub fn new(network: &Network) -> Self {
        let port = Some(network.port.0).filter(|port| *port != 0).map(|port| port.to_string());
        let own_relay = if relay::is_public(network) { String::new() } else { network.relay.clone() };
        Self { own_relay, port: port.unwrap_or_default(), public_address: network.public_address.into() }
    }

    fn show_direct_ways(&mut self, page: &mut Page<'_>, network: &mut Network) {
        page.toggle(&t!("discovery"), &mut network.discovery);
        page.hint(&t!("discovery.hint"));
        page.toggle(&t!("port-mapping"), &mut network.port_mapping);
        page.hint(&t!("port-mapping.hint"));
        page.text_field(&t!("port"), &mut self.port, 5, &t!("port.example", port = DEFAULT_PORT));
        page.hint(&t!("port.hint"));
        page.text_field(&t!("public-address"), &mut self.public_address, 45, &t!("none"));
        page.hint(&t!("public-address.hint"));
    }
}

impl Screen for Connection {
    fn show(&mut self, page: &mut Page<'_>, cx: &mut Context<'_>) -> Go {
        page.sheet(Sheet::new(t!("connection"), 620.0).steady(), |page| {
            let network = &mut cx.profile.settings.network;
            page.note(&t!("connection.note"));
            if !cx.host.is_browser() {
                self.show_direct_ways(page, network);
            }
            let mut uses_public = relay::is_public(network);
            page.toggle(&t!("public-relay"), &mut uses_public);
            page.hint(&t!("use-public-relay.sees"));
            if uses_public != relay::is_public(network) {
                network.relay = if uses_public { PUBLIC_RELAY } else { &self.own_relay }.to_owned();
            }
            let before = self.own_relay.clone();
            page.text_field(&t!("relay"), &mut self.own_relay, 200, &t!("none"));
            page.hint(&t!("relay.hint"));
            if self.own_relay != before {
                network.relay.clone_from(&self.own_relay);
            }

            match Some(self.port.trim()).filter(|port| !port.is_empty()).map_or(Ok(0), str::parse::<u16>) {
                Ok(port) => network.port.0 = port.into(),
                Err(_) => page.warning(&t!("port.mistake")),
            }
            match self.public_address.clone().try_into() {
                Ok(PublicAddress(Some(ip))) if !is_public(ip) => page.warning(&t!("public-address.private")),
                Ok(address) => network.public_address = address,
                Err(_) => page.warning(&t!("public-address.mistake")),
            }
            Go::Stay
        })
    }
}
