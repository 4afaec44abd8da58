//! How network play reaches other computers.

use bullion_net::DEFAULT_PORT;
use bullion_text::t;
use egui::vec2;

use crate::profile::settings::Network;
use crate::screens::common::back_button;
use crate::screens::screen::{Context, Go, Screen};
use crate::ui::{ALARM, Page};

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
        page.sheet(&t!("connection"), vec2(640.0, 410.0), |page| {
            let (network, mut go) = (&mut cx.profile.settings.network, Go::Stay);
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

            page.space(8.0);
            match Some(self.port.trim()).filter(|port| !port.is_empty()).map_or(Ok(0), str::parse::<u16>) {
                Ok(port) => network.port.0 = port.into(),
                Err(_) => page.wrapped(&t!("port.mistake"), 13.5, ALARM),
            }
            match self.public_address.clone().try_into() {
                Ok(address) => network.public_address = address,
                Err(_) => page.wrapped(&t!("public-address.mistake"), 13.5, ALARM),
            }
            back_button(page, &mut go);
            go
        })
    }
}
