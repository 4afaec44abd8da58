//! Which addresses a peer has, and from how far they can be reached.

use std::cmp::Reverse;
use std::collections::BTreeSet;
use std::net::{IpAddr, Ipv4Addr, SocketAddr};

use iroh::Endpoint;

use super::interfaces::Interface;
use super::port_mapping::PortMapper;
use crate::address::{is_public, reach_of};
use crate::room::LocalAddresses;
use crate::transport::relays::{ANSWERS_WITHIN, Relays};
use crate::{Options, Reach, Time};

/// Each address makes an invite longer.
const MOST_OF_A_KIND: usize = 2;

pub fn port(endpoint: &Endpoint) -> u16 {
    endpoint.bound_sockets().first().map_or(0, SocketAddr::port)
}

/// Those of the machine's own interfaces, the likeliest first.
pub fn own(endpoint: &Endpoint, interfaces: &[Interface]) -> Vec<SocketAddr> {
    let sockets = endpoint.bound_sockets();
    let ips = interfaces.iter().flat_map(|interface| &interface.addresses);
    let on_socket = |ip: &IpAddr| {
        let socket = sockets.iter().find(|socket| socket.is_ipv4() == ip.is_ipv4())?;
        Some(SocketAddr::new(*ip, socket.port()))
    };
    let own: Vec<SocketAddr> = ips.filter_map(on_socket).collect();
    if own.is_empty() { vec![(Ipv4Addr::LOCALHOST, port(endpoint)).into()] } else { own }
}

pub fn find(
    endpoint: &Endpoint,
    options: &Options,
    interfaces: &[Interface],
    mapper: &PortMapper,
    relays: &Relays,
    now: Time,
) -> LocalAddresses {
    let forwarded = options.public_address.filter(|ip| options.beyond_loopback && is_public(*ip));
    let mut addresses: Vec<SocketAddr> =
        forwarded.map(|ip| (ip, port(endpoint)).into()).into_iter().collect();
    addresses.extend(mapper.addresses());
    addresses.extend(own(endpoint, interfaces));
    let direct = addresses.iter().map(|address| reach_of(address.ip())).max().unwrap_or(Reach::Loopback);
    let reach = if relays.is_connected() { Reach::Relay } else { direct };
    // What a relay saw from outside is no open port, but is where to dial to open one.
    let seen = endpoint.addr();
    addresses.extend(seen.ip_addrs().filter(|address| relays.is_connected() && is_public(address.ip())));
    let awaits_router = now < ANSWERS_WITHIN && mapper.is_asking() && direct < Reach::Internet;
    LocalAddresses {
        is_provisional: awaits_router || relays.may_yet_answer(now),
        addresses: choose(addresses),
        port: port(endpoint),
        has_relay: relays.chosen_at().is_some(),
        reach,
    }
}

/// Whether an address that another peer gave is one that a player could be at.
pub fn may_dial(address: &SocketAddr, options: &Options) -> bool {
    let ip = address.ip().to_canonical();
    let is_no_host =
        ip.is_unspecified() || ip.is_multicast() || matches!(ip, IpAddr::V4(ip) if ip.is_broadcast());
    address.port() != 0 && (ip.is_loopback() || (options.beyond_loopback && !is_no_host))
}

fn choose(mut addresses: Vec<SocketAddr>) -> Vec<SocketAddr> {
    let mut seen = BTreeSet::new();
    addresses.retain(|address| seen.insert(*address));
    addresses.sort_by_key(|address| (Reverse(reach_of(address.ip())), address.is_ipv6()));
    let kinds = addresses.chunk_by(|a, b| reach_of(a.ip()) == reach_of(b.ip()));
    let is_local = |kind: &[SocketAddr]| reach_of(kind[0].ip()) == Reach::LocalNetwork;
    // Virtual machines and VPNs add local networks, and the real one is not always first.
    kinds
        .flat_map(|kind| kind.iter().take(MOST_OF_A_KIND + 2 * usize::from(is_local(kind))))
        .copied()
        .collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn addresses(text: &str) -> Vec<SocketAddr> {
        text.split(' ').map(|address| address.parse().unwrap()).collect()
    }

    #[test]
    fn the_furthest_reaching_addresses_come_first() {
        let all = "192.168.0.2:1 192.168.0.2:1 [2001:db8::1]:1 [2001:db8::2]:1 [2001:db8::3]:1 100.64.0.9:1 203.0.113.5:2";
        assert_eq!(
            choose(addresses(all)),
            addresses("203.0.113.5:2 [2001:db8::1]:1 [2001:db8::2]:1 192.168.0.2:1 100.64.0.9:1")
        );
    }

    #[test]
    fn a_peer_kept_to_loopback_dials_nothing_else() {
        let allowed = |options: &Options| {
            let all =
                addresses("127.0.0.1:1 192.168.0.2:1 224.0.0.1:1 255.255.255.255:1 0.0.0.0:1 127.0.0.1:0");
            all.into_iter().filter(|address| may_dial(address, options)).collect::<Vec<_>>()
        };
        assert_eq!(allowed(&Options::default()), addresses("127.0.0.1:1"));
        assert_eq!(
            allowed(&Options { beyond_loopback: true, ..Options::default() }),
            addresses("127.0.0.1:1 192.168.0.2:1")
        );
    }
}
