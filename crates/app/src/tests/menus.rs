use super::*;
use crate::input::Control;

#[test]
fn every_screen_opens_and_goes_back_by_mouse() {
    let home = Home::default();
    let mut rig = Rig::new(&home, Start::Title);
    let paths: [(&[&str], usize, &str); 9] = [
        (&["Play"], 1, "Marathon"),
        (&["Play", "Custom game"], 2, "Hidden rows"),
        (&["Records"], 1, "No results yet"),
        (&["Replays"], 1, "No replays yet"),
        (&["Settings", "Handling"], 2, "Edge spawn"),
        (&["Settings", "Gamepad"], 2, "Hard drop"),
        (&["Settings", "Accessibility"], 1, "Reduced motion"),
        (&["Help", "Gallery"], 1, "All 117 ways"),
        (&["Help", "Modern"], 1, "T-spin"),
    ];
    for (path, depth, sign) in paths {
        rig.click(path);
        assert!(rig.shows(sign), "{path:?}");
        rig.click(&vec!["Back"; depth]);
    }
    rig.click(&["Quit"]);
    assert!(rig.app().has_quit());
}

#[test]
fn a_gamepad_alone_goes_from_the_title_through_a_game_and_back() {
    use PadButton::{DpadDown, DpadLeft, DpadUp, East, South};
    let home = Home::default();
    let mut rig = Rig::new(&home, Start::Title);
    rig.tap_pad(&[South, DpadDown, DpadDown, South]);
    rig.wait(2000);
    rig.tap_pad(&[DpadLeft, East, DpadUp, PadButton::Start]);
    assert!(rig.shows("Paused"));
    rig.tap_pad(&[DpadUp, South, East]);
    assert!(rig.shows("Continue"));
    let replay = &rig.close()[0];
    assert_eq!((replay.setup().mode, replay.verify(&mut drop).unwrap().pieces()), (Mode::Sprint, 1));
}

#[test]
fn the_help_lists_every_control_and_follows_a_rebinding() {
    let home = Home::default();
    let mut rig = Rig::new(&home, Start::Title);
    rig.click(&["Settings", "Keyboard", "Hold"]);
    rig.tap(&["ShiftRight"]);
    rig.click(&["A new key", "Hold"]);
    rig.tap(&["KeyZ"]);
    assert_eq!(rig.value("Hold"), "R Shift,  Z  (Z is also Turn left)");
    rig.click(&["Back", "Back", "Help", "Controls"]);
    assert!(
        rig.shows("Hold: R Shift,  Z")
            && Control::all().all(|control| rig.shows(&format!("{}: ", control.label())))
    );
    rig.close();
    assert!(home.text("settings.toml").contains("hold = [\"ShiftRight\", \"Z\"]"));
}

#[test]
fn changed_handling_reaches_the_next_restart() {
    let home = Home::default();
    let mut rig = Rig::new(&home, play(1, false));
    rig.tap(&["KeyP"]);
    rig.click(&["Settings", "Handling"]);
    rig.step_up("Auto-shift delay (DAS)");
    rig.click(&["Back", "Back", "Restart"]);
    rig.wait(500);
    assert_eq!(
        rig.close().iter().map(|replay| replay.setup().rules().handling().das).collect::<Vec<_>>(),
        [170, 171]
    );
}

#[test]
fn a_broken_settings_file_is_named_on_screen_and_kept() {
    let home = Home::default();
    let broken = "[sound]\nmusic = 10\neffects = 'loud'\n";
    home.put("settings.toml", broken);
    let mut rig = Rig::new(&home, Start::Title);
    assert!(rig.shows("line 3: effects") && rig.app().profile.settings.sound.music.0 == 10);
    rig.click(&["Settings", "Countdown", "Back"]);
    rig.wait(500);
    assert!(rig.shows("settings were not saved"));
    rig.close();
    assert_eq!(home.text("settings.toml"), broken);
}

#[test]
fn still_menus_and_the_pause_ask_for_no_frames_on_a_software_adapter() {
    let home = Home::default();
    let mut rig = Rig::new(&home, play(1, false));
    rig.host.graphics.borrow_mut().quality = bullion_render::Quality::Low;
    assert_eq!(rig.app().next_frame_in(true), Some(Duration::ZERO));
    rig.tap(&["KeyP"]);
    assert_eq!(rig.app().next_frame_in(true), None);
    rig.click(&["Leave"]);
    assert_eq!(
        (rig.app().next_frame_in(true), rig.app().next_frame_in(false)),
        (Some(Duration::from_secs(1)), None)
    );
    rig.click(&["Help"]);
    assert_eq!(rig.app().next_frame_in(true), None);
}

#[test]
fn a_custom_game_is_played_saved_and_ranked_apart() {
    let home = Home::default();
    let mut rig = Rig::new(&home, Start::Title);
    rig.click(&["Play", "Custom game", "Piece U", "Piece I"]);
    rig.step_up("Width");
    rig.click(&["Save", "Play"]);
    rig.wait(2000);
    rig.tap(&["Enter"; 30]);
    let saved = rig.app().profile.library.named("my-rules-1").unwrap().clone();
    assert_eq!(
        (saved.width(), saved.dealt().iter().map(|kind| saved.letter(*kind)).collect::<String>()),
        (11, "OTSZJLU".into())
    );
    let category = rig.app().profile.records.all()[0].category.clone();
    assert!(
        category.fingerprint == saved.fingerprint()
            && category.fingerprint != Rules::all_built_in()[0].fingerprint()
    );
}

#[test]
fn the_tutorial_forgives_a_miss_and_ends_in_45_points() {
    let (left, right, cw, ccw) = ("ArrowLeft", "ArrowRight", "ArrowUp", "KeyZ");
    let home = Home::default();
    let mut rig = Rig::new(&home, Start::Title);
    rig.click(&["Tutorial"]);
    rig.tap(&["Enter"]);
    assert!(rig.shows("Not quite"));
    rig.wait(500);
    let lessons: [&[&str]; 4] = [
        &[left, left, "Enter"],
        &[cw, "Enter", ccw, right, "Enter"],
        &[
            left, left, "Enter", cw, left, left, left, left, "Enter", ccw, left, "Enter", "KeyA", left, left,
            left, "Enter",
        ],
        &[cw, right, right, right, right, "Enter"],
    ];
    for (index, keys) in lessons.iter().enumerate() {
        rig.tap(keys);
        rig.wait(1000);
        assert_eq!(rig.shows("= 45 points"), index == 3);
        rig.tap(&["Enter"]);
    }
    assert!(rig.shows("Quit"));
}

#[test]
fn the_boxes_tutorial_can_be_finished() {
    let (left, right) = ("ArrowLeft", "ArrowRight");
    let home = Home::default();
    let mut rig = Rig::new(&home, Start::Title);
    rig.click(&["Help", "Boxes", "Try the tutorial"]);
    let lessons: [&[&str]; 3] = [
        &[left, left, left, "Enter"],
        &["Space", "ArrowDown", "Enter"],
        &[left, left, "Enter", "KeyZ", right, right, right, right, "Enter"],
    ];
    for (keys, button) in lessons.iter().zip(["Next", "Next", "Finish"]) {
        rig.tap(keys);
        rig.click(&[button]);
    }
    assert!(rig.shows("Try the tutorial"));
}

#[test]
fn keys_typed_faster_than_frames_all_count_across_a_change_of_screen() {
    let home = Home::default();
    let mut rig = Rig::new(&home, Start::Title);
    for code in ["ArrowDown", "ArrowDown", "Enter", "ArrowUp", "ArrowUp", "Enter"] {
        [true, false].into_iter().for_each(|pressed| rig.key(code, pressed));
    }
    (0..4).for_each(|_| rig.settle());
    assert!(rig.shows("Port mapping"));
}
