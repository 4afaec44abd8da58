//! Homes behind routers, on a made-up Internet. It uses 11.0.0.0/8, as miniupnpd refuses the ranges that are kept
//! for examples; the lab has no route out.

use std::fs;
use std::process::Stdio;

use crate::lab::{Daemon, Host, ip, run};
use crate::player::eventually;

/// The lab's own namespace is the backbone.
pub struct Internet {
    homes: usize,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Nat {
    /// As in most homes.
    KeepsPorts,
    /// A new outside port for each destination.
    Symmetric,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Mapping {
    Upnp,
    NatPmp,
    Pcp,
}

pub struct Home {
    pub computer: Host,
    pub router: Host,
    /// The router's, on the Internet.
    pub address: String,
    files: tempfile::TempDir,
}

impl Internet {
    pub const SERVER: &str = "11.0.0.1";

    pub fn new() -> Self {
        ip("link set lo up");
        ip("link add name backbone up type bridge");
        ip(&format!("address add {}/24 dev backbone", Self::SERVER));
        Self { homes: 0 }
    }

    /// Every home uses 192.168.1.0/24, and its router drops whatever was not asked for.
    pub fn home(&mut self, nat: Nat) -> Home {
        self.homes += 1;
        let (computer, router, number) = (Host::unplugged(), Host::unplugged(), self.homes);
        let home = Home {
            computer,
            router,
            address: format!("11.0.0.{}", 10 + number),
            files: tempfile::tempdir().unwrap(),
        };
        let Home { computer, router, address, .. } = &home;
        ip(&format!(
            "link add name line{number} up master backbone type veth peer name wan netns {}",
            router.id()
        ));
        router.ip(&format!("link add name lan up type veth peer name eth0 netns {}", computer.id()));
        router.ip("link set wan up");
        router.ip(&format!("address add {address}/24 dev wan"));
        router.ip(&format!("route add default via {}", Self::SERVER));
        router.ip("address add 192.168.1.1/24 dev lan");
        computer.ip("link set eth0 up");
        computer.ip(&format!("address add 192.168.1.{}/24 dev eth0", 100 + number));
        computer.ip("route add default via 192.168.1.1");
        home.forward("ipv4/ip_forward");
        let ports = if nat == Nat::Symmetric { "fully-random" } else { "" };
        home.nft(&format!(
            "table inet filter {{
                chain miniupnpd {{ }}
                chain prerouting_miniupnpd {{ }}
                chain postrouting_miniupnpd {{ }}
                chain input {{ type filter hook input priority 0; iifname wan meta nfproto ipv4 drop; }}
                chain forward {{
                    type filter hook forward priority 0; policy drop;
                    iifname lan accept; ct state established,related accept; ct status dnat accept; jump miniupnpd;
                }}
                chain prerouting {{ type nat hook prerouting priority -100; jump prerouting_miniupnpd; }}
                chain postrouting {{
                    type nat hook postrouting priority 100;
                    jump postrouting_miniupnpd; oifname wan meta nfproto ipv4 masquerade {ports};
                }}
            }}"
        ));
        home
    }

    /// Also gives the home 2001:db8:`number`::/64, to which its router lets packets in.
    pub fn home_with_ipv6(&mut self) -> Home {
        let (home, number) = (self.home(Nat::Symmetric), self.homes);
        home.router.ip(&format!("address add 2001:db8::{number}/64 dev wan nodad"));
        home.router.ip(&format!("address add 2001:db8:{number}::1/64 dev lan nodad"));
        home.computer.ip(&format!("address add 2001:db8:{number}::2/64 dev eth0 nodad"));
        home.computer.ip(&format!("route add default via 2001:db8:{number}::1"));
        for other in (1..=2).filter(|other| *other != number) {
            home.router.ip(&format!("route add 2001:db8:{other}::/64 via 2001:db8::{other}"));
        }
        home.forward("ipv6/conf/all/forwarding");
        home.nft("add rule inet filter forward meta nfproto ipv6 accept");
        home
    }
}

impl Home {
    pub fn nft(&self, script: &str) -> String {
        let path = self.files.path().join("rules.nft");
        fs::write(&path, format!("{script}\n")).unwrap();
        run(self.router.command("nft").arg("--file").arg(path))
    }

    /// Starts miniupnpd, speaking only one protocol. PCP's leases last six seconds.
    pub fn offer(&self, mapping: Mapping) -> Daemon {
        // Its one switch turns on both of the others, whose packets start with their versions.
        match mapping {
            Mapping::NatPmp => self.nft("add rule inet filter input udp dport 5351 @th,64,8 2 drop"),
            Mapping::Pcp => self.nft("add rule inet filter input udp dport 5351 @th,64,8 0 drop"),
            Mapping::Upnp => String::new(),
        };
        let [upnp, others] = if mapping == Mapping::Upnp { ["yes", "no"] } else { ["no", "yes"] };
        let [settings, pid, log] = ["miniupnpd.conf", "pid", "log"].map(|name| self.files.path().join(name));
        let text = format!(
            "ext_ifname=wan\nlistening_ip=lan\nenable_upnp={upnp}\nenable_natpmp={others}\nmin_lifetime=2\nmax_lifetime=6\n\
            secure_mode=yes\nupnp_table_name=filter\nupnp_nat_table_name=filter\nipv6_disable=yes\n\
            uuid=00000000-0000-4000-8000-000000000001\nallow 1024-65535 192.168.1.0/24 1024-65535\n"
        );
        fs::write(&settings, text).unwrap();
        let mut miniupnpd = self.router.command("miniupnpd");
        miniupnpd.arg("-d").arg("-f").arg(settings).arg("-P").arg(pid);
        let daemon = Daemon::start(miniupnpd.stdout(Stdio::null()).stderr(fs::File::create(log).unwrap()));
        let port = if mapping == Mapping::Upnp { ":1900" } else { ":5351" };
        eventually("miniupnpd listens", || run(self.router.command("ss").arg("-uln")).contains(port));
        daemon
    }

    pub fn has_mapping(&self) -> bool {
        self.nft("list chain inet filter prerouting_miniupnpd").contains("dnat")
    }

    fn forward(&self, switch: &str) {
        run(self.router.command("sh").arg("-c").arg(format!("echo 1 > /proc/sys/net/{switch}")));
    }
}
