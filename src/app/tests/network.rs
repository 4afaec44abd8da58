//! A room runs on its own thread and in real time, so these wait for it. It is kept to loopback.

use tempfile::tempdir;
use winit::keyboard::KeyCode::*;

use super::*;
use crate::store::settings_file;

impl Rig {
    fn wait_until(&mut self, text: &str, is_shown: bool) {
        let deadline = Instant::now() + Duration::from_secs(60);
        while self.shows(text) != is_shown {
            assert!(Instant::now() < deadline, "gave up waiting for {text}");
            std::thread::sleep(Duration::from_millis(20));
            self.wait(20);
        }
        self.settle();
    }

    fn type_in(&mut self, text: &str) {
        self.harness.event(egui::Event::Text(text.to_owned()));
        self.settle();
    }
}

#[test]
fn a_name_is_typed_and_kept_and_its_keys_work_nothing_else() {
    let home = tempdir().unwrap();
    std::fs::write(home.path().join("settings.toml"), "[network]\nname = 'Zoë'\n[keys]\nback = ['B']")
        .unwrap();
    let mut rig = Rig::new(home.path(), Start::Network(None));
    rig.tap(&[ArrowUp]);
    rig.tap(&[KeyB, Space]);
    rig.type_in(" \"B\"");
    assert!(rig.shows("Open a private room"));
    rig.tap(&[Escape]);
    rig.close();
    assert_eq!(settings_file::load(&home.path().join("settings.toml")).settings.network.name, "Zoë \"B\"");
}

#[test]
fn a_bad_invite_is_explained() {
    let home = tempdir().unwrap();
    let mut rig = Rig::new(home.path(), Start::Network(None));
    rig.click(&["Paste and join"]);
    rig.harness.event(egui::Event::Paste("bullion1aaaaaaaaaaaaaaaaaaaaaaaa".into()));
    rig.settle();
    assert!(rig.shows("cut short or mistyped"));
}

#[test]
fn a_gamepad_alone_opens_a_room_chats_and_plays_a_bot() {
    use PadButton::{DpadDown, DpadRight, DpadUp, East, South};
    let home = tempdir().unwrap();
    let mut rig = Rig::new(home.path(), Start::Network(None));
    rig.tap_pad(&[South]);
    rig.wait_until("Copy invite", true);
    rig.tap_pad(&[DpadUp, South, DpadUp, DpadUp, DpadRight]);
    assert!(rig.shows(": Hello") && rig.value("Spare seats") == "Bots, level 1");
    rig.tap_pad(&[DpadDown, DpadDown, DpadDown, South]);
    rig.wait_until("Copy invite", false);
    rig.tap_pad(&[PadButton::Start, DpadDown, South]);
    rig.wait_until("Standings", true);
    assert!(rig.shows("level 1 wins"));
    rig.tap_pad(&[East]);
    assert!(rig.shows("Copy invite"));
}
