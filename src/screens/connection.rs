//! How network play reaches other computers.

use bullion_net::DEFAULT_PORT;
use egui::vec2;

use super::parts::back_button;
use super::{Go, Screen};
use crate::app::Shared;
use crate::ui::{ALARM, Page};

/// The fields as typed. Each becomes a setting whenever it makes sense.
pub struct Connection {
    port: String,
    public_address: String,
}

impl Connection {
    pub fn new(shared: &Shared) -> Self {
        let network = &shared.settings.network;
        let port = Some(network.port.0).filter(|port| *port != 0).map(|port| port.to_string());
        Self { port: port.unwrap_or_default(), public_address: network.public_address.into() }
    }
}

impl Screen for Connection {
    fn show(&mut self, page: &mut Page<'_>, shared: &mut Shared) -> Go {
        page.sheet("Connection", vec2(640.0, 410.0), |page| {
            let (network, mut go) = (&mut shared.settings.network, Go::Stay);
            page.note("Games go straight from player to player. Unless you name a relay, no third party is contacted.");
            page.toggle("Discovery", &mut network.discovery);
            page.hint("Lists the open rooms on your network, and announces yours there.");
            page.toggle("Port mapping", &mut network.port_mapping);
            page.hint("Asks your router to let friends in while you are in a room.");
            page.text_field("Port", &mut self.port, 5, &format!("{DEFAULT_PORT} if it is free"));
            page.hint("The UDP port of a room that you open.");
            page.text_field("Public address", &mut self.public_address, 45, "None");
            page.hint("If you have forwarded the port by hand, your router's address. It goes into your invites.");
            page.text_field("Relay", &mut network.relay, 200, "None");
            page.hint("The URL of an iroh relay, for when nobody can be reached. It sees who plays with whom, but not what.");

            page.space(8.0);
            match Some(self.port.trim()).filter(|port| !port.is_empty()).map_or(Ok(0), str::parse::<u16>) {
                Ok(port) => network.port.0 = port.into(),
                Err(_) => page.wrapped("A port is a number up to 65535.", 13.5, ALARM),
            }
            match self.public_address.clone().try_into() {
                Ok(address) => network.public_address = address,
                Err(_) => page.wrapped("An address looks like 203.0.113.5, with no port.", 13.5, ALARM),
            }
            back_button(page, &mut go);
            go
        })
    }
}
