//! What a player finds kept, whatever has happened.

use super::*;

const TOP_OUT: [&str; 25] = ["Enter"; 25];

/// A real game, left after this many pieces.
pub fn leave_a_game(rig: &mut Rig, mode: &str, pieces: usize) {
    rig.click(&["Play", mode]);
    rig.wait(1900);
    rig.tap(&vec!["Enter"; pieces]);
    rig.tap(&["Escape"]);
    rig.click(&["Leave", "Back"]);
}

#[test]
fn a_stale_continue_never_writes_over_the_game_that_another_copy_finished() {
    let home = Home::default();
    let mut first = Rig::new(&home, Start::Title);
    leave_a_game(&mut first, "Marathon", 2);
    let mut second = Rig::new(&home, Start::Title);
    first.click(&["Continue"]);
    first.wait(1800);
    first.tap(&TOP_OUT);
    let finished = (saved_games(&home), home.writes_to(""));

    second.click(&["Continue"]);
    assert!(second.shows("continued in another window") && !second.shows("Continue"));
    second.close();
    assert!((saved_games(&home), home.writes_to("")) == finished && home.paths_in("records").len() == 1);
}

#[test]
fn a_stale_continue_goes_on_from_where_the_other_copy_left_off() {
    let home = Home::default();
    let mut first = Rig::new(&home, Start::Title);
    leave_a_game(&mut first, "Marathon", 2);
    for mut rig in [Rig::new(&home, Start::Title), first] {
        rig.click(&["Continue"]);
        rig.wait(1800);
        rig.tap(&["Enter"]);
        rig.close();
    }
    assert_eq!(saved_games(&home).iter().map(pieces).collect::<Vec<_>>(), [4]);
}

#[test]
fn a_real_game_waits_through_practice_a_take_over_a_false_start_and_a_whole_other_game() {
    let home = Home::default();
    let mut rig = Rig::new(&home, Start::Title);
    leave_a_game(&mut rig, "Ultra", 3);
    leave_a_game(&mut rig, "Practice", 2);
    leave_a_game(&mut rig, "Dig", 0);
    rig.click(&["Play", "Marathon"]);
    rig.wait(1800);
    rig.tap(&TOP_OUT);
    rig.wait(2000);
    rig.click(&["Watch replay", "Take over"]);
    rig.wait(4000);
    rig.close();

    let mut rig = Rig::new(&home, Start::Title);
    let waiting = &rig.app().profile.waiting;
    let offered: Vec<_> =
        waiting.iter().map(|game| (game.replay.setup().mode, pieces(&game.replay))).collect();
    assert_eq!(offered, [(Mode::Ultra, 3), (Mode::Marathon, 2)]);
    assert_eq!(home.paths_in("unfinished").len(), 2);
    rig.click(&["Play", "Continue practice"]);
    rig.tap(&["KeyP"]);
    assert!(rig.shows("Edit board"));
}

#[test]
fn a_disk_that_is_full_at_game_over_gets_the_record_once_it_has_room() {
    let home = Home::default();
    let mut rig = Rig::new(&home, play(1, false));
    rig.host.set_fault(Some(Fault::Fills));
    rig.tap(&TOP_OUT);
    rig.tap(&["F11"]);
    rig.wait(9000);
    // The result leaves room for one notice at a time.
    assert!(rig.shows("settings were not saved"));
    rig.wait(13_000);
    assert!(rig.shows("could not save"));
    assert!(rig.shows("Game over") && home.paths_in("records").is_empty());
    rig.app().profile.reload_records();
    rig.settle();
    assert_eq!(rig.app().profile.records.all().len(), 1);

    rig.host.set_fault(None);
    rig.wait(2500);
    assert!(rig.shows("is saved now") && home.text("settings.toml").contains("full_screen = true"));
    assert_eq!(
        (home.paths_in("records").len(), saved(&home).len(), home.paths_in("unfinished").len()),
        (1, 1, 0)
    );
}

#[test]
fn what_failed_is_tried_once_more_at_exit() {
    let home = Home::default();
    let mut rig = Rig::new(&home, play(1, false));
    rig.host.set_fault(Some(Fault::Fills));
    rig.tap(&[&["F11"], &TOP_OUT[..]].concat());
    rig.host.set_fault(None);
    assert_eq!((rig.close().len(), home.paths_in("records").len()), (1, 1));
    assert!(home.text("settings.toml").contains("full_screen = true"));
}

#[test]
fn a_changed_setting_is_saved_within_half_a_second_with_no_frames() {
    let home = Home::default();
    let mut rig = Rig::new(&home, Start::Title);
    rig.click(&["Settings", "Countdown"]);
    rig.pass(500);
    assert!(home.text("settings.toml").contains("countdown = false"));
}

#[test]
fn a_game_is_saved_every_two_seconds_with_no_frames_and_not_while_nothing_moves() {
    let home = Home::default();
    let mut rig = Rig::new(&home, play(1, false));
    rig.pass(6000);
    assert_eq!((home.writes_to("replays"), saved_games(&home)[0].duration()), (3, 6000));

    let home = Home::default();
    let mut rig = Rig::new(&home, Start::Title);
    rig.click(&["Play", "Practice"]);
    rig.tap(&["Enter"]);
    rig.pass(60_000);
    assert_eq!((home.writes_to("replays"), pieces(&saved_games(&home)[0])), (1, 1));
}

#[test]
fn a_killed_couch_round_is_kept() {
    let home = Home::default();
    let mut rig = versus::start(&home, "seats = ['keyboard', 'bot 3']");
    rig.tap(&["Enter"]);
    rig.pass(2300);
    drop(rig);
    assert_eq!(saved_matches(&home)[0].verify(&mut |_, _| {}).unwrap().games()[0].pieces(), 1);
}

#[test]
fn a_record_finds_its_renamed_replay_or_says_that_it_is_gone() {
    let home = Home::default();
    for seed in [1, 2] {
        let mut rig = Rig::new(&home, play(seed, false));
        rig.wait(seed * 900);
        rig.tap(&TOP_OUT);
    }
    let [other, newest] = &home.paths_in("replays")[..] else { panic!("expected two replays") };
    home.put("replays/zzz.bullion", home.take(other));
    home.put("replays/my best.bullion", home.take(newest));
    let open_newest = || {
        let mut rig = Rig::new(&home, Start::Title);
        rig.click(&["Play", "Library", "Records"]);
        rig.tap(&["ArrowDown", "ArrowDown", "ArrowRight", "ArrowDown", "Enter"]);
        rig
    };
    let mut rig = open_newest();
    rig.wait(100);
    rig.click(&["Take over"]);
    assert_eq!(rig.close()[0].setup().seed, 2);

    home.take(Path::new("replays/my best.bullion"));
    assert!(open_newest().shows("replay is no longer in"));
}

#[test]
fn a_seeded_game_continues_as_itself() {
    let home = Home::default();
    let mut rig = Rig::new(&home, play(77, false));
    rig.tap(&["Enter"]);
    rig.close();
    let mut rig = Rig::new(&home, Start::Title);
    rig.click(&["Continue"]);
    rig.wait(1800);
    rig.tap(&["KeyU", "KeyP"]);
    assert!(rig.shows("Paused") && !rig.shows("Edit board") && pieces(&saved_games(&home)[0]) == 1);
    rig.click(&["Restart", "Restart"]);
    rig.wait(2500);
    assert!(rig.close().iter().map(|replay| (replay.setup().seed, replay.assisted())).eq([(77, true); 2]));
}

#[test]
fn a_restart_after_continue_or_take_over_has_todays_handling() {
    for way_in in [
        &["Continue"][..],
        &["Play", "Library", "Show: Games", "False starts too", "Marathon · Squares", "Take over"],
    ] {
        let home = Home::default();
        leave_a_game(&mut Rig::new(&home, Start::Title), "Marathon", 1);
        home.put("settings.toml", "[handling]\ndas = 99");
        let mut rig = Rig::new(&home, Start::Title);
        rig.click(way_in);
        rig.tap(&["KeyR", "ArrowLeft"]);
        rig.wait(9000);
        assert_eq!(rig.close().pop().unwrap().setup().rules().handling().das, 99, "{way_in:?}");
    }
}
