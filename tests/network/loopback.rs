use std::net::UdpSocket;
use std::process::Command;

use crate::player::{BINARY, Player, assert_all_agree, rules_lasting};

fn start(arguments: &str) -> Player {
    Player::start(
        Command::new(BINARY),
        &format!("{arguments} --local-only"),
        &[("short.toml", &rules_lasting(6))],
    )
}

fn free_port() -> u16 {
    UdpSocket::bind("127.0.0.1:0").unwrap().local_addr().unwrap().port()
}

#[test]
fn three_join_by_invite_and_by_address_and_agree_with_their_replays() {
    let port = free_port();
    let host =
        start(&format!("host --port {port} --players 3 --rules short.toml --garbage Potato --level 4"));
    let invite = host.invite().to_uppercase();
    let mut players = [host, start(&format!("join {invite}")), start(&format!("join localhost:{port}"))];
    let result = assert_all_agree(&mut players);
    for player in &players {
        let replay =
            std::fs::read_dir(player.home.path().join("replays")).unwrap().next().unwrap().unwrap().path();
        let report = Command::new(BINARY).args(["replay", "verify"]).arg(replay).output().unwrap().stdout;
        let report: serde_json::Value = serde_json::from_slice(&report).unwrap();
        assert_eq!((&report["winner"], report["players"].as_array().unwrap().len()), (&result["winner"], 3));
    }
}

#[test]
fn a_private_room_turns_an_address_away_and_a_taken_port_is_named() {
    let port = free_port();
    let host = start(&format!("host --private --port {port}"));
    host.invite();
    assert!(start(&format!("join 127.0.0.1:{port}")).failure().contains("the room is private"));
    assert!(
        start(&format!("host --port {port}")).failure().contains(&format!("cannot open UDP port {port}"))
    );
}

#[test]
fn local_only_looks_for_no_room_and_looks_up_no_name() {
    assert!(start("join").failure().contains("discovery is off"));
    assert!(start("join room.invalid").failure().contains("not an address that can be reached"));
}

#[test]
fn a_mistyped_invite_is_a_mistake_in_the_arguments() {
    let output = Command::new(BINARY)
        .args(["join", "bullion1aaaaaaaaaaaaaaaaaaaaaaaa", "--local-only"])
        .output()
        .unwrap();
    assert_eq!(output.status.code(), Some(2));
    assert!(String::from_utf8(output.stderr).unwrap().contains("cut short or mistyped"));
}
