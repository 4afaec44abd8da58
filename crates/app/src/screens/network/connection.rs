//! How network play reaches other computers.

use bullion_net::DEFAULT_PORT;
use bullion_text::t;

use crate::profile::settings::Network;
use crate::screens::screen::{Context, Go, Screen};
use crate::ui::{Page, Sheet};

/// The fields as typed. Each becomes a setting whenever it makes sense.
pub struct Connection {
    port: String,
    public_address: String,
}

impl Connection {
    pub fn new(network: &Network) -> Self {
        let port = Some(network.port.0).filter(|port| *port != 0).map(|port| port.to_string());
        Self { port: port.unwrap_or_default(), public_address: network.public_address.into() }
    }
}

impl Screen for Connection {
    fn show(&mut self, page: &mut Page<'_>, cx: &mut Context<'_>) -> Go {
        page.sheet(Sheet::new(t!("connection"), 620.0).steady(), |page| {
            let network = &mut cx.profile.settings.network;
            page.note(&t!("connection.note"));
            page.toggle(&t!("discovery"), &mut network.discovery);
            page.hint(&t!("discovery.hint"));
            page.toggle(&t!("port-mapping"), &mut network.port_mapping);
            page.hint(&t!("port-mapping.hint"));
            page.text_field(&t!("port"), &mut self.port, 5, &t!("port.example", port = DEFAULT_PORT));
            page.hint(&t!("port.hint"));
            page.text_field(&t!("public-address"), &mut self.public_address, 45, &t!("none"));
            page.hint(&t!("public-address.hint"));
            page.text_field(&t!("relay"), &mut network.relay, 200, &t!("none"));
            page.hint(&t!("relay.hint"));

            match Some(self.port.trim()).filter(|port| !port.is_empty()).map_or(Ok(0), str::parse::<u16>) {
                Ok(port) => network.port.0 = port.into(),
                Err(_) => page.warning(&t!("port.mistake")),
            }
            match self.public_address.clone().try_into() {
                Ok(address) => network.public_address = address,
                Err(_) => page.warning(&t!("public-address.mistake")),
            }
            Go::Stay
        })
    }
}
