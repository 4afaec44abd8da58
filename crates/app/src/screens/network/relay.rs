//! Asking before a relay is contacted.

use bullion_net::{Destination, PUBLIC_RELAY, Relay};
use bullion_text::t;

use crate::profile::settings::Network;
use crate::ui::Page;

pub fn is_public(network: &Network) -> bool {
    network.relay.trim().eq_ignore_ascii_case(PUBLIC_RELAY)
}

/// Those that an invite names and the player has not chosen.
pub fn unchosen(destination: &Destination, network: &Network) -> Vec<Relay> {
    let is_chosen = |relay: &Relay| match relay {
        Relay::Url(url) => {
            url.trim_end_matches('/').eq_ignore_ascii_case(network.relay.trim().trim_end_matches('/'))
        }
        _ => is_public(network),
    };
    destination.relays().into_iter().filter(|relay| !is_chosen(relay)).collect()
}

/// Says who would see what, over a button. Returns whether it was pressed. The public relays are remembered, unless
/// the player has one of their own.
pub fn offer(page: &mut Page<'_>, relays: &[Relay], network: &mut Network) -> bool {
    for relay in relays {
        page.note(&match relay {
            Relay::Url(url) => t!("use-relay.sees", url = url),
            _ => t!("use-public-relay.sees"),
        });
    }
    let is_public = relays == [Relay::Public];
    let is_pressed =
        page.row(|page| page.button(&if is_public { t!("use-public-relay") } else { t!("use-relay") }));
    page.hint(&if is_public { t!("use-public-relay.hint") } else { t!("use-relay.hint") });
    if is_pressed && is_public && network.relay.trim().is_empty() {
        network.relay = PUBLIC_RELAY.to_owned();
    }
    is_pressed
}
