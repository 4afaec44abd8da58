use super::*;
use crate::input::Control;

#[test]
fn a_gamepad_alone_goes_from_the_title_through_a_game_and_back() {
    use PadButton::{DpadLeft, DpadRight, DpadUp, East, South};
    let home = Home::default();
    let mut rig = Rig::new(&home, Start::Title);
    rig.tap_pad(&[South, DpadRight, DpadRight, South]);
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
    rig.click(&["Add another for Hold"]);
    rig.tap(&["KeyZ"]);
    rig.click(&["Use it for both"]);
    assert!(rig.shows("Z is also Turn left"));
    rig.tap(&["Escape", "Escape"]);
    rig.click(&["Learn", "How to play", "Controls"]);
    assert!(
        rig.shows("Hold: R Shift, Z")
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
    rig.click(&["Back", "Back", "Restart with the new handling"]);
    rig.wait(500);
    assert_eq!(
        rig.close().iter().map(|replay| replay.setup().rules().handling().das).collect::<Vec<_>>(),
        [171]
    );
}

#[test]
fn a_broken_settings_file_is_named_on_screen_and_kept() {
    let home = Home::default();
    let broken = "[sound]\nmusic = 10\neffects = 'loud'\n";
    home.put("settings.toml", broken);
    let mut rig = Rig::new(&home, Start::Title);
    assert!(rig.shows("line 3: `effects") && rig.app().profile.settings.sound.music.0 == 10);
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
    rig.click(&["Learn"]);
    assert_eq!(rig.app().next_frame_in(true), None);
}

#[test]
fn a_custom_game_is_played_saved_and_ranked_apart() {
    let home = Home::default();
    let mut rig = Rig::new(&home, Start::Title);
    rig.click(&["Play", "Custom game", "Piece U", "Piece I"]);
    rig.step_up("Width");
    rig.click(&["Save", "Save as a rule set", "Play"]);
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
fn keys_typed_faster_than_frames_all_count_across_a_change_of_screen() {
    let home = Home::default();
    let mut rig = Rig::new(&home, Start::Title);
    for code in ["ArrowDown", "Enter", "ArrowDown", "ArrowDown", "Enter"] {
        [true, false].into_iter().for_each(|pressed| rig.key(code, pressed));
    }
    (0..4).for_each(|_| rig.settle());
    assert!(rig.shows("Rounds to win"));
}

fn keys_of(rig: &mut Rig, control: Control) -> Vec<&'static str> {
    rig.app().profile.settings.controls.keys.of(control).iter().map(|key| key.code()).collect()
}

#[test]
fn a_binding_is_cancelled_swapped_and_removed() {
    let mut rig = Rig::new(&Home::default(), Start::Title);
    rig.click(&["Settings", "Keyboard", "Hold"]);
    rig.tap(&["Escape"]);
    assert_eq!(keys_of(&mut rig, Control::Hold), ["KeyH"]);
    rig.harness.get_by_label("Hold").focus();
    rig.settle();
    rig.tap(&["Enter", "Space"]);
    assert!(rig.shows("Space is already Drop"));
    rig.tap(&["Enter"]);
    assert_eq!(
        [Control::Hold, Control::Drop].map(|control| keys_of(&mut rig, control)),
        [["Space"], ["KeyH"]]
    );
    rig.tap(&["Enter", "Delete"]);
    assert!(keys_of(&mut rig, Control::Hold).is_empty());
}

#[test]
fn a_number_is_typed_and_a_held_arrow_covers_the_slider_in_seconds() {
    let mut rig = Rig::new(&Home::default(), Start::Title);
    rig.click(&["Settings", "Handling"]);
    rig.harness.get_by_label("Auto-shift delay (DAS)").focus();
    rig.settle();
    rig.type_in("100");
    rig.tap(&["Enter"]);
    assert_eq!(rig.value("Auto-shift delay (DAS)"), "100 ms");
    rig.key("ArrowLeft", true);
    (0..35).for_each(|_| rig.wait(70));
    assert_eq!(rig.value("Auto-shift delay (DAS)"), "0 ms");
}

#[test]
fn a_click_on_a_tab_takes_the_focus_with_it() {
    let mut rig = Rig::new(&Home::default(), Start::Title);
    rig.click(&["Settings"]);
    rig.tap(&["ArrowDown"]);
    rig.click(&["Picture"]);
    rig.tap(&["ArrowRight"]);
    assert_eq!(rig.value("Section"), "Sound");
}

#[test]
fn custom_rules_are_named_given_a_block_and_deleted_and_never_lost_to_one_key() {
    let home = Home::default();
    let mut rig = Rig::new(&home, Start::Title);
    rig.click(&["Play", "Custom game", "Fusing", "Add a block"]);
    rig.step_up("Points a row");
    rig.tap(&["Escape"]);
    assert!(rig.shows("Discard these rules?"));
    rig.tap(&["Escape"]);
    rig.click(&["Save"]);
    for text in ["Café", "Bars pay"] {
        rig.tap(&["ArrowDown"]);
        rig.type_in(text);
    }
    rig.click(&["Save as a rule set"]);
    let saved = rig.app().profile.chosen_rules();
    let block = &saved.fuse_rules()[2];
    assert_eq!((saved.title(), saved.description(), block.height, block.value), ("Café", "Bars pay", 2, 3));
    rig.click(&["Save as a rule set", "Replace it"]);
    assert_eq!(home.paths_in("rules").len(), 1);
    rig.click(&["Delete", "Delete it"]);
    assert!(home.paths_in("rules").is_empty());
}

#[test]
fn escape_pauses_resuming_counts_down_and_a_restart_asks() {
    let mut rig = Rig::new(&Home::default(), play(1, true));
    rig.wait(2000);
    rig.tap(&["Enter", "Escape"]);
    rig.click(&["Restart"]);
    rig.tap(&["Escape", "Escape"]);
    rig.wait(1000);
    rig.tap(&["Enter"]);
    rig.wait(1000);
    rig.tap(&["Enter"]);
    assert_eq!(rig.close().iter().map(pieces).collect::<Vec<_>>(), [2]);
}

#[test]
fn steady_hard_dropping_does_not_skip_the_standings_nor_does_escape_end_a_match() {
    let mut rig = super::versus::start(&Home::default(), "seats = ['keyboard', 'bot 1']\nrounds = 2");
    for _ in 0..40 {
        rig.tap(&["Enter"]);
        rig.wait(400);
    }
    rig.wait(1000);
    assert!(rig.shows("wins the round"));
    rig.tap(&["Escape"]);
    assert!(rig.shows("Leave the match?"));
    rig.tap(&["Escape", "Enter"]);
    assert!(!rig.shows("Standings") && !rig.shows("Rounds to win"));
}

#[test]
fn an_edited_board_is_not_discarded_unasked() {
    let mut rig = Rig::new(&Home::default(), Start::Title);
    rig.click(&["Play", "Practice"]);
    rig.tap(&["Escape"]);
    rig.click(&["Edit board", "Queue", "Piece T"]);
    rig.tap(&["Escape"]);
    rig.click(&["Keep editing"]);
    rig.click(&["Piece O", "Undo"]);
    assert!(rig.shows("T, then random") && !rig.shows("TO, then"));
    rig.click(&["Play"]);
    rig.tap(&["Enter", "KeyR", "ArrowLeft"]);
    rig.wait(5000);
    let replay = rig.close().pop().unwrap();
    assert_eq!(
        (replay.setup().position.queue().pop(), pieces(&replay)),
        (Some('T'), 0),
        "a restart keeps the board"
    );
}

#[test]
fn keys_do_not_reach_a_game_under_another_screen() {
    let home = Home::with("a.bullion", include_bytes!("../../../engine/tests/samples/replay-v1.bullion"));
    let mut rig = Rig::new(&home, Start::Title);
    rig.click(&["Learn", "Squares tutorial"]);
    rig.app().open_file("a.bullion".into());
    rig.settle();
    rig.tap(&["ArrowLeft", "ArrowLeft", "Enter", "Escape"]);
    assert!(rig.shows("Slide the piece"));
}
