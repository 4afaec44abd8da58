//! The machine's network interfaces, as they come and go.

use std::net::{IpAddr, Ipv4Addr};
use std::time::Duration;

use tokio::sync::watch;

const LOOK_EVERY: Duration = Duration::from_secs(3);

#[derive(Clone, Debug, PartialEq)]
pub struct Interface {
    pub addresses: Vec<IpAddr>,
    pub router: Option<Router>,
}

/// A gateway, and this machine's address beside it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Router {
    pub gateway: Ipv4Addr,
    pub own: Ipv4Addr,
}

/// Those that are up, the likeliest to be the home's network first, for as long as the receiver is kept.
pub async fn watch() -> watch::Receiver<Vec<Interface>> {
    // Asking Windows can take a tenth of a second, which a match must not wait for.
    let look = async || tokio::task::spawn_blocking(list).await.unwrap_or_default();
    let (sender, receiver) = watch::channel(look().await);
    tokio::spawn(async move {
        loop {
            tokio::time::sleep(LOOK_EVERY).await;
            if sender.send(look().await).is_err() {
                return;
            }
        }
    });
    receiver
}

fn list() -> Vec<Interface> {
    let mut found = netdev::get_interfaces();
    found.retain(|interface| interface.is_up() && !interface.is_loopback());
    found
        .sort_by_key(|interface| (interface.is_tun(), !interface.is_physical(), interface.gateway.is_none()));
    found.iter().map(read).filter(|interface| !interface.addresses.is_empty()).collect()
}

fn read(interface: &netdev::Interface) -> Interface {
    let mut addresses = interface.ip_addrs();
    addresses.retain(|ip| !matches!(ip, IpAddr::V6(ip) if ip.is_unicast_link_local()));
    let router = interface.gateway.iter().flat_map(|gateway| &gateway.ipv4).find_map(|gateway| {
        let network = interface.ipv4.iter().find(|network| network.contains(gateway))?;
        Some(Router { gateway: *gateway, own: network.addr() })
    });
    Interface { addresses, router }
}
