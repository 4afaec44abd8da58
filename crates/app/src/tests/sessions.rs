//! What every kind of game in progress has.

use std::sync::atomic::Ordering::Relaxed;

use bullion_sound::Cue;

use super::*;

impl Rig {
    fn count_of(&self, cue: Cue) -> usize {
        self.host.cues.borrow().iter().filter(|heard| **heard == cue).count()
    }
}

fn solo_and_couch() -> [Rig; 2] {
    let mut solo = Rig::new(&Home::default(), Start::Title);
    solo.click(&["Play", "Marathon"]);
    solo.wait(1800);
    [solo, versus::start(&Home::default(), "seats = ['keyboard', 'gamepad']")]
}

#[test]
fn a_process_that_was_stopped_wakes_paused_where_it_was() {
    for mut rig in solo_and_couch() {
        rig.wait(1000);
        rig.skip(30_000);
        rig.settle();
        assert!(rig.shows("Paused"));
        let home = rig.home.clone();
        rig.close();
        assert!((999..=1000).contains(&saved(&home)[0].duration()));
    }
}

#[test]
fn solo_couch_and_replay_all_sound_the_alarm() {
    for mut rig in solo_and_couch() {
        rig.tap(&["Enter"; 25]);
        rig.wait(2000);
        assert_eq!(rig.count_of(Cue::Danger), 1);
        rig.click(&["Watch replay"]);
        (0..60).for_each(|_| rig.wait(20));
        assert_eq!(rig.count_of(Cue::Danger), 2);
    }
}

#[test]
fn a_match_and_its_replay_tick_off_ten_seconds_before_rows_rise_and_before_time_is_up() {
    let home = Home::default();
    // Four wide, each piece clears a row and sends nothing.
    home.put("rules/bars.toml", "width = 4\npieces = 'I'\ngravity = 20000");
    let mut rig =
        versus::start(&home, "seats = ['keyboard', 'gamepad']\n[game]\nmode = 'sprint'\nrules = 'bars'");
    rig.wait(165_000);
    assert_eq!(rig.count_of(Cue::ClockTick), 10);
    rig.wait(18_000);
    assert_eq!(rig.count_of(Cue::ClockTick), 20);
    rig.click(&["Watch replay"]);
    rig.wait(183_000);
    assert_eq!(rig.count_of(Cue::ClockTick), 40);
}

#[test]
fn the_titles_demo_is_silent_and_leaves_nothing() {
    let home = Home::default();
    let mut rig = Rig::new(&home, Start::Title);
    (0..20).for_each(|_| rig.wait(200));
    assert_eq!((rig.host.events_heard.get(), rig.close().len()), (0, 0));
}

#[test]
fn an_action_with_two_keys_is_held_until_both_are_up() {
    let home = Home::default();
    let mut rig = Rig::new(&home, play(1, false));
    for (key, pressed) in [("ArrowUp", true), ("KeyX", true), ("ArrowUp", false), ("KeyX", false)] {
        rig.pass(10);
        rig.key(key, pressed);
    }
    assert!(
        rig.close()[0].inputs().iter().map(|input| (input.at, input.pressed)).eq([(10, true), (40, false)])
    );
}

#[test]
fn play_goes_on_and_touches_no_file_while_every_worker_is_held_up() {
    let home = Home::default();
    let mut rig = Rig::new(&home, Start::Title);
    rig.host.hold_jobs();
    let steps = rig.host.mount.steps.load(Relaxed);
    rig.click(&[
        "Play",
        "Library",
        "Records",
        "Back",
        "Back",
        "Learn",
        "How to play",
        "Gallery",
        "Back",
        "Back",
    ]);
    rig.click(&["Versus", "On this computer", "Start"]);
    rig.wait(4000);
    rig.tap(&["Enter", "KeyP"]);
    rig.click(&["Leave", "Leave the match", "Back", "Back", "Play", "Practice"]);
    rig.tap(&["KeyG", "Enter", "Enter", "F11"]);
    rig.wait(3000);
    assert_eq!(rig.host.mount.steps.load(Relaxed), steps);
    rig.host.run_held_jobs();
    assert_eq!((pieces(&saved_games(&home)[0]), saved_matches(&home).len()), (2, 1));
}
