//! From how far an address can be reached.

use std::net::IpAddr;

use serde::{Deserialize, Serialize};

/// From how far a peer can be reached.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Reach {
    /// Only from this machine.
    Loopback,
    /// Only from the local network.
    LocalNetwork,
    /// From outside too, but only by IPv6, and only if the router lets it in.
    Ipv6,
    /// Through the player's relay.
    Relay,
    /// At a public IPv4 address, its own or its router's.
    Internet,
}

/// Whether an address can be a home's on the Internet.
pub fn is_public(ip: IpAddr) -> bool {
    reach_of(ip) > Reach::LocalNetwork
}

pub(crate) fn reach_of(ip: IpAddr) -> Reach {
    match ip.to_canonical() {
        ip if ip.is_loopback() => Reach::Loopback,
        IpAddr::V4(ip) if ip.is_private() || ip.is_link_local() => Reach::LocalNetwork,
        IpAddr::V4(ip) => match ip.octets() {
            // No host, multicast and reserved; a provider's shared addresses; benchmarks, which proxies use; IPv4
            // carried over IPv6; and the virtual networks of Hamachi and Radmin.
            [0 | 224.., ..] | [100, 64..128, ..] | [198, 18 | 19, ..] | [192, 0, 0, _] | [25 | 26, ..] => {
                Reach::LocalNetwork
            }
            _ => Reach::Internet,
        },
        IpAddr::V6(ip) if ip.segments()[0] & 0xe000 == 0x2000 => Reach::Ipv6,
        IpAddr::V6(_) => Reach::LocalNetwork,
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn only_addresses_that_the_internet_routes_are_public() {
        let is_public = |text: &str| super::is_public(text.parse().unwrap());
        let private = "192.168.1.1 10.1.2.3 100.64.0.1 25.1.2.3 26.1.2.3 198.19.0.1 192.0.0.4 0.1.2.3 240.0.0.1 \
            169.254.1.1 127.0.0.1 fd00::1 fe80::1 ::ffff:10.0.0.1";
        assert_eq!(private.split_whitespace().find(|text| is_public(text)), None);
        assert!(["203.0.113.5", "100.128.0.1", "27.0.0.1", "2001:db8::1"].into_iter().all(is_public));
    }
}
