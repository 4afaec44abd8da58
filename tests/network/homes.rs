//! Friends in different homes, with no relay. These need `nft` and `miniupnpd` too.

use std::thread::sleep;
use std::time::Duration;

use crate::internet::{Home, Internet, Mapping, Nat};
use crate::lab::{in_lab, join};
use crate::player::{Player, assert_all_agree, rules_lasting};

pub fn open(home: &Home, arguments: &str, seconds: u32, settings: &str) -> Player {
    let files =
        [("rules.toml", &*rules_lasting(seconds)), ("settings.toml", &format!("[network]\n{settings}"))];
    home.computer.start(format!("host --rules rules.toml --level 3 {arguments}").trim(), &files)
}

pub fn visit(home: &Home, invite: &str, settings: &str) -> Player {
    join(
        &home.computer,
        &format!("join {invite} --level 3"),
        &[("settings.toml", &format!("[network]\n{settings}"))],
    )
}

/// Its router forwards the room's port, as if set up by hand.
fn open_to_all(home: &Home, arguments: &str, seconds: u32) -> Player {
    home.nft("add rule inet filter prerouting iifname wan udp dport 47790 dnat ip to 192.168.1.101");
    open(home, arguments, seconds, &format!("public_address = '{}'\nport_mapping = false", home.address))
}

/// Returns the opener's log.
fn play_through_a_mapping(mapping: Mapping, name: &str) -> String {
    let mut internet = Internet::new();
    let homes = [Nat::Symmetric; 2].map(|nat| internet.home(nat));
    let _daemon = homes[0].offer(mapping);
    let opener = open(&homes[0], "", 6, "");
    let invite = opener.invite();
    assert!(homes[0].has_mapping(), "{}", opener.log());
    let mut players = [opener, visit(&homes[1], &invite, "")];
    assert_all_agree(&mut players);
    let log = players[0].log();
    assert!(
        log.contains(&format!("forwards 11.0.0.11:47790 by {name}")) && log.contains("Friends anywhere"),
        "{log}"
    );
    assert!(!homes[0].has_mapping(), "it outlives the room");
    log
}

#[test]
#[ignore = "needs network namespaces"]
fn a_router_with_only_upnp_lets_a_friend_in() {
    in_lab(|| _ = play_through_a_mapping(Mapping::Upnp, "UPnP"));
}

#[test]
#[ignore = "needs network namespaces"]
fn a_router_with_only_nat_pmp_lets_a_friend_in() {
    in_lab(|| _ = play_through_a_mapping(Mapping::NatPmp, "NAT-PMP"));
}

#[test]
#[ignore = "needs network namespaces"]
fn a_router_with_only_pcp_lets_a_friend_in_and_its_lease_is_renewed() {
    in_lab(|| assert!(play_through_a_mapping(Mapping::Pcp, "PCP").contains("has renewed")));
}

#[test]
#[ignore = "needs network namespaces"]
fn friends_meet_over_ipv6() {
    in_lab(|| {
        let mut internet = Internet::new();
        let homes = [(); 2].map(|()| internet.home_with_ipv6());
        let opener = open(&homes[0], "", 6, "port_mapping = false");
        let guest = visit(&homes[1], &opener.invite(), "");
        assert!(opener.log().contains("Friends with IPv6"));
        assert_all_agree(&mut [opener, guest]);
    });
}

/// Kills the opener in play, and returns its guests.
fn outlive_the_opener(nat: Nat, internet: &mut Internet) -> ([Player; 2], [Home; 3]) {
    let homes = [(); 3].map(|()| internet.home(nat));
    let opener = open_to_all(&homes[0], "--players 3", 12);
    let guests = [1, 2].map(|home| visit(&homes[home], &opener.invite(), ""));
    opener.wait_for_start();
    sleep(Duration::from_secs(2));
    (guests, homes)
}

#[test]
#[ignore = "needs network namespaces"]
fn guests_behind_routers_link_to_each_other_and_outlive_the_opener() {
    in_lab(|| {
        let (mut guests, _homes) = outlive_the_opener(Nat::KeepsPorts, &mut Internet::new());
        assert_ne!(assert_all_agree(&mut guests)["winner"], 0);
        assert!(guests.iter().all(|guest| guest.log().contains("has lost touch, and forfeits")));
    });
}

#[test]
#[ignore = "needs network namespaces"]
fn slow_guests_who_cannot_link_say_that_their_results_are_disputed() {
    in_lab(|| {
        let (guests, _homes) = outlive_the_opener(Nat::Symmetric, &mut Internet::new());
        assert_eq!(guests.map(|mut guest| guest.result()["disputed"].clone()), [true; 2]);
    });
}

#[test]
#[ignore = "needs network namespaces"]
fn slow_a_router_that_answers_late_is_asked_again() {
    in_lab(|| {
        let home = Internet::new().home(Nat::KeepsPorts);
        let opener = open(&home, "", 6, "public_address = '192.168.1.1'");
        opener.wait_for_log("cannot be reached from outside");
        let _daemon = home.offer(Mapping::Upnp);
        crate::player::eventually("the port is mapped", || home.has_mapping());
    });
}

#[test]
#[ignore = "needs network namespaces"]
fn slow_a_room_comes_together_again_after_an_outage() {
    in_lab(|| {
        let mut internet = Internet::new();
        let homes = [(); 3].map(|()| internet.home(Nat::KeepsPorts));
        let opener = open_to_all(&homes[0], "--players 4", 6);
        let invite = opener.invite();
        let guests = [1, 2].map(|home| visit(&homes[home], &invite, ""));
        sleep(Duration::from_secs(3));
        homes[0]
            .nft("table inet outage { chain cut { type filter hook forward priority -1; policy drop; }; }");
        sleep(Duration::from_secs(40));
        homes[0].nft("delete table inet outage");
        guests.iter().for_each(|guest| guest.wait_for_log("is back"));
        let [first, second] = guests;
        let last = visit(&homes[1], &invite, "");
        assert_all_agree(&mut [opener, first, second, last]);
    });
}
