//! These need `ip`, and a kernel that allows user namespaces.

use std::thread::sleep;
use std::time::{Duration, Instant};

use crate::lab::{Host, alone_in_lab, in_lab, ip, join};
use crate::player::{Player, assert_all_agree, rules_lasting};
use crate::switch::{Conditions, Switch};

const QUIET: (&str, &str) = ("settings.toml", "[network]\ndiscovery = false\nport_mapping = false");

/// Host 0 opens the room. Returns when the match has begun.
fn start_match(switch: &Switch, rules: &str, mode: &str, level: u8) -> Vec<Player> {
    let opening =
        format!("host --players {} --rules rules.toml --mode {mode} --level {level}", switch.hosts.len());
    let mut players = vec![switch.hosts[0].start(&opening, &[QUIET, ("rules.toml", rules)])];
    let joining = format!("join {} --level {level}", players[0].invite());
    players.extend(switch.hosts[1..].iter().map(|host| host.start(&joining, &[QUIET])));
    players.iter().for_each(Player::wait_for_start);
    players
}

fn figure(player: &Player, name: &str) -> u32 {
    let digits =
        player.log().split(name).nth(1).unwrap().trim_start_matches(|c: char| !c.is_ascii_digit()).to_owned();
    digits.split(|c: char| !c.is_ascii_digit()).next().unwrap().parse().unwrap()
}

fn on_a_switch() -> [Host; 2] {
    ip("link add name bridge0 up type bridge");
    [0, 1].map(|number| {
        ip(&format!("link add name port{number} up master bridge0 type veth peer name cable{number}"));
        Host::new(number, &format!("cable{number}"))
    })
}

fn find_and_play(hosts: &[Host; 2]) {
    let opener = hosts[0].start("host --rules rules.toml", &[("rules.toml", &rules_lasting(6))]);
    opener.invite();
    let mut players = [opener, join(&hosts[1], "join", &[])];
    assert_all_agree(&mut players);
    // There is no router to map a port.
    let log = players[0].log();
    assert!(log.contains("cannot be reached from outside") && log.contains("at 10.0.0.1:47790"), "{log}");
}

#[test]
#[ignore = "needs network namespaces"]
fn a_room_is_found_on_a_bare_switch() {
    in_lab(|| find_and_play(&on_a_switch()));
}

#[test]
#[ignore = "needs network namespaces"]
fn a_room_is_found_when_a_vpn_has_the_default_route() {
    in_lab(|| {
        let hosts = on_a_switch();
        for (host, number) in hosts.iter().zip(1..) {
            host.ip("tuntap add dev vpn0 mode tun");
            host.ip("link set vpn0 up");
            host.ip(&format!("address add 26.0.0.{number}/8 dev vpn0"));
            host.ip("route add default dev vpn0");
        }
        find_and_play(&hosts);
    });
}

#[test]
#[ignore = "needs network namespaces"]
fn eight_finish_and_agree_with_150_ms_round_trips_and_5_percent_loss() {
    alone_in_lab(|| {
        let switch = Switch::new(
            8,
            Conditions { one_way: Duration::from_millis(75), loss_percent: 5, ..Conditions::default() },
        );
        let (mut players, began) =
            (start_match(&switch, "extends = 'modern'", "40-lines", 4), Instant::now());
        switch.conditions().bytes_sent = [0; 8];
        assert_all_agree(&mut players);
        let most =
            switch.conditions().bytes_sent.into_iter().max().unwrap() as f32 / began.elapsed().as_secs_f32();
        let waits: Vec<u32> = players.iter().map(|player| figure(player, "waited_ms")).collect();
        // How long a clock stops depends on the machine's load too, so it is shown and not judged.
        println!(
            "played {} ms; at most {most:.0} bytes a second; ms stopped: {waits:?}",
            figure(&players[0], "played_ms")
        );
        assert!(most < 20_000.0);
    });
}

#[test]
#[ignore = "needs network namespaces"]
fn two_who_are_blocked_from_each_other_play_through_a_third() {
    in_lab(|| {
        let switch = Switch::new(
            3,
            Conditions { one_way: Duration::from_millis(40), blocked: vec![[1, 2]], ..Conditions::default() },
        );
        let mut players = start_match(&switch, &rules_lasting(15), "marathon", 3);
        assert_all_agree(&mut players);
        assert!(
            figure(&players[1], "played_ms") > 10_000
                && players.iter().all(|player| !player.log().contains("forfeits"))
        );
    });
}

#[test]
#[ignore = "needs network namespaces"]
fn a_seven_second_outage_is_bridged() {
    in_lab(|| {
        let switch =
            Switch::new(2, Conditions { one_way: Duration::from_millis(40), ..Conditions::default() });
        let mut players = start_match(&switch, &rules_lasting(8), "marathon", 3);
        switch.conditions().blocked.push([0, 1]);
        sleep(Duration::from_secs(7));
        switch.conditions().blocked.clear();
        assert_all_agree(&mut players);
        assert!(
            figure(&players[1], "waited_ms") > 5000
                && players.iter().all(|player| !player.log().contains("forfeits"))
        );
    });
}
