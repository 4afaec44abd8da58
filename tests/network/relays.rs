//! Friends who need a relay. `scripts/test-lab` installs one, and copies of it here answer to the public relays' names.

use std::fs;
use std::path::Path;
use std::process::{Command, Stdio};

use crate::homes::{open, visit};
use crate::internet::{Home, Internet, Nat};
use crate::lab::{Daemon, in_lab, ip, run};
use crate::player::{assert_all_agree, eventually};

const PUBLIC: &str = "relay = 'public'\nport_mapping = false";
const NAMES: [&str; 5] = [
    "aps1-1.relay.n0.iroh.link",
    "euc1-1.relay.n0.iroh.link",
    "use1-1.relay.n0.iroh.link",
    "usw1-1.relay.n0.iroh.link",
    "own.relay.test",
];

struct Servers {
    relays: Vec<Daemon>,
    _names: Daemon,
    _files: tempfile::TempDir,
}

/// The relays, a name server that knows only them, and an authority that vouches for them.
fn serve() -> Servers {
    let files = tempfile::tempdir().unwrap();
    let (folder, server) = (files.path(), Internet::SERVER);
    let command = |line: &str| {
        let mut words = line.split_whitespace();
        let mut command = Command::new(words.next().unwrap());
        command.args(words).current_dir(folder).stdout(Stdio::null());
        command
    };
    let certificate = "openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -days 1";
    run(&mut command(&format!("{certificate} -subj /CN=Lab -keyout authority.key -out authority.pem")));
    run(&mut command(&format!(
        "{certificate} -subj /CN=Relay -keyout relay.key -out relay.pem -CA authority.pem -CAkey authority.key \
        -addext basicConstraints=critical,CA:FALSE -addext subjectAltName=DNS:*.relay.n0.iroh.link,DNS:own.relay.test"
    )));
    fs::write(folder.join("resolv.conf"), format!("nameserver {server}\n")).unwrap();
    run(&mut command("mount --bind resolv.conf /etc/resolv.conf"));
    fs::copy(folder.join("authority.pem"), std::env::var_os("SSL_CERT_FILE").unwrap()).unwrap();
    let program = Path::new(env!("CARGO_MANIFEST_DIR")).join("target/lab/bin/iroh-relay");
    let (mut relays, mut names) = (
        Vec::new(),
        "dnsmasq --no-daemon --conf-file=/dev/null --no-resolv --no-hosts --local=/#/".to_owned(),
    );
    for (name, number) in NAMES.into_iter().zip(2..) {
        ip(&format!("address add 11.0.0.{number}/24 dev backbone"));
        names += &format!(" --host-record={name},11.0.0.{number}");
        let settings = format!(
            "enable_metrics = false\nenable_quic_addr_discovery = true\nhttp_bind_addr = '11.0.0.{number}:80'\n\
            [tls]\ncert_mode = 'Manual'\nmanual_cert_path = 'relay.pem'\nmanual_key_path = 'relay.key'\n"
        );
        fs::write(folder.join(name), settings).unwrap();
        relays.push(Daemon::start(Command::new(&program).args(["--config-path", name]).current_dir(folder)));
    }
    let names = Daemon::start(command(&names).stderr(Stdio::null()));
    eventually("the servers listen", || {
        let sockets = run(Command::new("ss").arg("-tuln"));
        sockets.contains(":53 ")
            && [":443 ", ":7842 "].iter().all(|port| sockets.matches(port).count() == NAMES.len())
    });
    Servers { relays, _names: names, _files: files }
}

fn two_homes(nats: [Nat; 2]) -> ([Home; 2], Servers) {
    let mut internet = Internet::new();
    (nats.map(|nat| internet.home(nat)), serve())
}

fn play(nats: [Nat; 2], settings: [&str; 2], route: &str) {
    let (homes, _servers) = two_homes(nats);
    let opener = open(&homes[0], "", 6, settings[0]);
    let guest = visit(&homes[1], &opener.invite(), settings[1]);
    let mut players = [opener, guest];
    assert_all_agree(&mut players);
    assert!(players.iter().any(|player| player.log().contains(route)), "{}", players[0].log());
}

#[test]
#[ignore = "needs network namespaces"]
fn slow_homes_that_keep_ports_play_on_after_the_relay_is_killed() {
    in_lab(|| {
        let (homes, mut servers) = two_homes([Nat::KeepsPorts; 2]);
        let opener = open(&homes[0], "", 25, PUBLIC);
        let guest = visit(&homes[1], &opener.invite(), PUBLIC);
        opener.wait_for_start();
        servers.relays.clear();
        let mut players = [opener, guest];
        assert_all_agree(&mut players);
        assert!(players.iter().all(|player| !player.log().contains("forfeits")));
    });
}

#[test]
#[ignore = "needs network namespaces"]
fn slow_one_symmetric_router_means_playing_through_the_relay() {
    in_lab(|| play([Nat::Symmetric, Nat::KeepsPorts], [PUBLIC; 2], "routes=[Relay]"));
}

#[test]
#[ignore = "needs network namespaces"]
fn slow_two_symmetric_routers_play_through_the_relay() {
    in_lab(|| play([Nat::Symmetric; 2], [PUBLIC; 2], "routes=[Relay]"));
}

#[test]
#[ignore = "needs network namespaces"]
fn slow_a_relays_url_travels_in_the_invite() {
    in_lab(|| play([Nat::KeepsPorts; 2], ["relay = 'https://own.relay.test'", ""], "routes=[Direct]"));
}

#[test]
#[ignore = "needs network namespaces"]
fn slow_no_third_party_is_contacted_until_the_player_chooses_it() {
    in_lab(|| {
        let (homes, _servers) = two_homes([Nat::KeepsPorts; 2]);
        let to_others = format!("iifname lan ip daddr != {{ {}, 192.168.0.0/16 }} counter", homes[0].address);
        homes[1].nft(&format!("insert rule inet filter forward {to_others}"));
        let has_contacted = || !homes[1].nft("list chain inet filter forward").contains("counter packets 0 ");
        let opener = open(&homes[0], "--relay public", 6, "");
        let joining = format!("join {}", opener.invite());
        assert!(homes[1].computer.start(&joining, &[]).failure().contains("add --relay public"));
        assert!(!has_contacted());
        assert_all_agree(&mut [opener, homes[1].computer.start(&format!("{joining} --relay public"), &[])]);
        assert!(has_contacted());
    });
}
