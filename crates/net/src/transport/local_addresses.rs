//! Which addresses a peer has, and from how far they can be reached.

use std::cmp::Reverse;
use std::net::{IpAddr, SocketAddr};

use iroh::{Endpoint, RelayUrl};

use crate::room::LocalAddresses;
use crate::{Options, Reach, Time};

/// How long the router and the relay get to answer.
const ANSWERS_WITHIN: Time = 3000;
/// Each address makes an invite longer.
const MOST_OF_A_KIND: usize = 2;

pub fn find(endpoint: &Endpoint, options: &Options, relay: Option<&RelayUrl>, now: Time) -> LocalAddresses {
    let (own, port) = (endpoint.addr(), endpoint.bound_sockets().first().map_or(0, SocketAddr::port));
    let forwarded =
        options.public_address.filter(|_| options.beyond_loopback).map(|ip| SocketAddr::new(ip, port));
    let addresses = choose(forwarded.into_iter().chain(own.ip_addrs().copied()).collect());
    let direct = addresses.first().map_or(Reach::Loopback, |best| reach_of(best.ip()));
    // What a relay saw from outside is no open port.
    let reach = if own.relay_urls().next().is_some() { Reach::Relay } else { direct };
    let is_asking = options.beyond_loopback && (options.port_mapping || relay.is_some());
    LocalAddresses {
        is_provisional: now < ANSWERS_WITHIN && (addresses.is_empty() || (is_asking && reach < Reach::Relay)),
        addresses,
        port,
        relay: relay.map(RelayUrl::to_string),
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
    addresses.retain(|address| !matches!(address.ip(), IpAddr::V6(ip) if ip.is_unicast_link_local()));
    addresses.sort_by_key(|address| (Reverse(reach_of(address.ip())), address.is_ipv6()));
    addresses.dedup();
    let kinds = addresses.chunk_by(|a, b| reach_of(a.ip()) == reach_of(b.ip()));
    let is_local = |kind: &[SocketAddr]| reach_of(kind[0].ip()) == Reach::LocalNetwork;
    // Virtual machines and VPNs add local networks, and nothing says which is the real one.
    kinds.flat_map(|kind| kind.iter().take(MOST_OF_A_KIND + usize::from(is_local(kind)))).copied().collect()
}

fn reach_of(ip: IpAddr) -> Reach {
    match ip {
        _ if ip.is_loopback() => Reach::Loopback,
        IpAddr::V4(ip) => {
            // A provider that shares one address among its customers uses 100.64.0.0/10.
            let is_shared = ip.octets()[0] == 100 && ip.octets()[1] & 0xc0 == 64;
            if ip.is_private() || ip.is_link_local() || is_shared {
                Reach::LocalNetwork
            } else {
                Reach::Internet
            }
        }
        IpAddr::V6(ip) if ip.segments()[0] & 0xe000 == 0x2000 => Reach::Ipv6,
        IpAddr::V6(_) => Reach::LocalNetwork,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn addresses(text: &str) -> Vec<SocketAddr> {
        text.split(' ').map(|address| address.parse().unwrap()).collect()
    }

    #[test]
    fn the_furthest_reaching_addresses_come_first() {
        let all = "192.168.0.2:1 [fe80::1]:1 [2001:db8::1]:1 [2001:db8::2]:1 [2001:db8::3]:1 100.64.0.9:1 203.0.113.5:2";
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
