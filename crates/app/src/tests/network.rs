//! A room runs on its own thread and in real time, so these wait for it. It is kept to loopback.

use super::*;
use crate::profile::settings_file;

impl Rig {
    pub fn wait_until(&mut self, text: &str, is_shown: bool) {
        let deadline = Instant::now() + Duration::from_secs(60);
        while self.shows(text) != is_shown {
            assert!(Instant::now() < deadline, "gave up waiting for {text}");
            std::thread::sleep(Duration::from_millis(20));
            self.wait(20);
        }
        self.settle();
    }

    /// A room's layout shifts when it learns who can reach it.
    pub fn wait_for_reach(&mut self) {
        let reach = bullion_text::t!("reach-loopback", room = "private", address = "");
        self.wait_until(&String::from_iter(reach.chars().take(7)), true);
    }
}

pub fn room_with_bots(home: &Home, seats: usize) -> Rig {
    let mut terms = bullion_net::Terms::new(Rules::all_built_in()[0].clone(), Mode::Marathon);
    terms.seats = seats;
    terms.bots = Some(4);
    let entry = crate::party::Entry::Open { terms, is_private: true, port: Some(0) };
    let mut rig = Rig::new(home, Start::Network(Some(entry)));
    rig.wait_for_reach();
    rig
}

#[test]
fn a_name_is_typed_and_kept_and_its_keys_work_nothing_else() {
    let home = Home::default();
    home.put("settings.toml", "[network]\nname = 'Player 12'\n[keys]\nback = ['B']");
    let mut rig = Rig::new(&home, Start::Network(None));
    rig.tap(&["ArrowUp"]);
    rig.tap(&["KeyB", "Space"]);
    rig.type_in("Zoë \"B\"");
    assert!(rig.shows("Open a private room"));
    rig.tap(&["Escape"]);
    assert!(rig.shows("Open a private room"), "Esc leaves only the box");
    rig.close();
    assert_eq!(
        settings_file::load(&*home.files().storage, Path::new("settings.toml")).settings.network.name,
        "Zoë \"B\""
    );
}

#[test]
fn a_bad_invite_is_explained() {
    let home = Home::default();
    let mut rig = Rig::new(&home, Start::Network(None));
    rig.click(&["Paste and join"]);
    rig.harness.event(egui::Event::Paste("bullion1aaaaaaaaaaaaaaaaaaaaaaaa".into()));
    rig.settle();
    assert!(rig.shows("cut short or mistyped"));
}

#[test]
fn a_gamepad_alone_opens_a_room_chats_and_plays_a_bot() {
    use PadButton::{DpadDown, DpadRight, DpadUp, East, South};
    let home = Home::default();
    let mut rig = Rig::new(&home, Start::Network(None));
    rig.tap_pad(&[South]);
    rig.wait_until("Copy invite", true);
    rig.tap_pad(&[DpadUp, South, DpadUp, DpadUp, DpadRight]);
    assert!(rig.shows(": Hello") && rig.value("Spare seats") == "Bots, level 1");
    rig.tap_pad(&[DpadDown, DpadDown, DpadDown, South]);
    rig.wait_until("Copy invite", false);
    rig.tap_pad(&[PadButton::Start, DpadDown, South, DpadRight, South]);
    rig.wait_until("Standings", true);
    assert!(rig.shows("level 1 wins") && rig.shows("+0 oz"));
    assert_eq!((home.paths_in("rounds").len(), rig.app().profile.bank.ledger().deposits().len()), (1, 1));
    rig.tap_pad(&[East]);
    assert!(rig.shows("Copy invite"));
}

#[test]
fn with_no_frames_a_rooms_bot_plays_and_its_match_is_saved() {
    let home = Home::default();
    let mut rig = room_with_bots(&home, 2);
    rig.click(&["Ready"]);
    let deadline = Instant::now() + Duration::from_secs(60);
    let has_played = |replay: &MatchReplay| replay.verify(&mut |_, _| {}).unwrap().games()[1].pieces() >= 2;
    while !saved_matches(&home).iter().any(has_played) {
        assert!(Instant::now() < deadline, "gave up waiting for a save");
        std::thread::sleep(Duration::from_millis(10));
        rig.pass(10);
    }
    assert_eq!(saved_matches(&home)[0].verify(&mut |_, _| {}).unwrap().outcome(), None);
}

/// A room with a friend in it, who has no window.
fn room_with_a_friend(home: &Home) -> (Rig, bullion_net::Room) {
    let terms = bullion_net::Terms::new(Rules::all_built_in()[0].clone(), Mode::Marathon);
    let (options, profile) = (bullion_net::Options::default(), bullion_net::Profile::new("Ada", []));
    let friend = bullion_net::Room::open(options, profile, &terms, true, || ()).unwrap();
    let mut rig = Rig::new(home, Start::Network(None));
    let invite = std::iter::repeat_with(|| friend.door()).flatten().next().unwrap().invite;
    rig.click(&["Paste and join"]);
    rig.harness.event(egui::Event::Paste(format!("Fancy a game?\r\n{invite} see you there")));
    rig.wait_until("same network", true);
    (rig, friend)
}

fn wait_for_lobby(
    friend: &bullion_net::Room,
    holds: impl Fn(&bullion_net::Lobby) -> bool,
) -> bullion_net::Lobby {
    let deadline = Instant::now() + Duration::from_secs(60);
    loop {
        match friend.status() {
            bullion_net::Status::Inside(lobby) if holds(&lobby) => return *lobby,
            other => assert!(Instant::now() < deadline, "gave up waiting: {other:?}"),
        }
        std::thread::sleep(Duration::from_millis(20));
    }
}

#[test]
fn a_guest_pastes_a_whole_message_sits_out_and_is_handed_the_lead() {
    let (mut rig, friend) = room_with_a_friend(&Home::default());
    rig.wait_until("you", true);
    rig.tap(&["PageDown", "PageDown"]);
    rig.click(&["Sit out"]);
    let lobby = wait_for_lobby(&friend, |lobby| lobby.members.iter().any(|member| member.sits_out));
    assert!(!rig.shows("Hand over…"));
    friend.hand_over(lobby.members[1].id).unwrap();
    rig.wait_until("Hand over…", true);
    rig.click(&["Hand over…", "Ada"]);
    rig.wait_until("Ada leads the room now", true);
}

#[test]
fn a_room_is_offered_again_after_the_game_closed_in_it_but_not_after_leaving() {
    let home = Home::default();
    let (mut rig, _friend) = room_with_a_friend(&home);
    rig.wait_until("has come in", true);
    rig.close();
    let mut rig = Rig::new(&home, Start::Network(None));
    rig.click(&["Rejoin"]);
    rig.wait_until("is back", true);
    rig.tap(&["Escape"]);
    rig.click(&["Leave"]);
    assert!(rig.shows("Open a room") && !rig.shows("Rejoin"));
}
