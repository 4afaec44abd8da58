//! Panics, by the switch that only a debug build has.

#![cfg(debug_assertions)]

use std::fs;
use std::path::PathBuf;

use crate::desktop::{BINARY, Desktop, eventually};

const GAME: [&str; 4] = ["play", "--seed", "3", "--no-countdown"];

fn logs(desktop: &Desktop) -> Vec<PathBuf> {
    desktop.files("crashes").into_iter().filter(|path| path.extension().unwrap() == "log").collect()
}

#[test]
#[ignore = "needs Xvfb"]
fn a_crash_leaves_a_log_and_the_whole_replay_and_says_where() {
    let desktop = Desktop::start();
    let mut game = desktop.launch(&GAME, &[("BULLION_TEST_PANIC", "event")]);
    // The last piece falls too late for any but a save made after the panic.
    desktop.keys("Return Return Return F10");
    assert_eq!(game.exit_code(), Some(101));

    let replay = desktop.only_replay();
    assert_eq!(
        replay["events"].as_array().unwrap().iter().filter(|event| event["type"] == "lock").count(),
        3
    );
    let [log] = &logs(&desktop)[..] else { panic!("expected one log: {}", desktop.log()) };
    let text = fs::read_to_string(log).unwrap();
    for part in [env!("CARGO_PKG_VERSION"), std::env::consts::ARCH, "the test asked for it", "run_event_loop"]
    {
        assert!(text.contains(part), "no {part} in {text}");
    }
    let places = [log, &desktop.files("replays")[0]];
    let names_both = |told: &str| places.iter().all(|path| told.contains(path.to_str().unwrap()));
    assert!(names_both(&desktop.log()), "{}", desktop.log());

    let next_run = desktop.open(&[], &[]).close();
    assert!(next_run.contains("crashed last time") && names_both(&next_run), "{next_run}");
    assert!(!desktop.open(&[], &[]).close().contains("crashed"));
}

#[test]
#[ignore = "needs Xvfb"]
fn the_game_outlives_a_crash_on_another_thread_tells_of_it_and_goes_on_saving() {
    let desktop = Desktop::start();
    let mut game = desktop.launch(&GAME, &[("BULLION_TEST_PANIC", "disk")]);
    desktop.keys("F10");
    eventually("the player is told", || desktop.log().contains("Part of Bullion has crashed"));
    desktop.keys("Return");
    game.close();
    assert_eq!(desktop.only_replay()["board"].as_array().map(Vec::is_empty), Some(false));
    assert_eq!(logs(&desktop).len(), 1);
}

#[test]
#[ignore = "needs Xvfb"]
fn a_missing_library_is_explained_and_is_no_crash() {
    let desktop = Desktop::start();
    // An empty file is found first and does not load, at which winit panics.
    fs::write(desktop.home().join("libxkbcommon-x11.so.0"), "").unwrap();
    fs::write(desktop.home().join("libxkbcommon-x11.so"), "").unwrap();
    let mut command = desktop.command(BINARY);
    command.env("LD_LIBRARY_PATH", desktop.home()).env("BULLION_LOG", "bullion=info");
    let output = command.output().unwrap();
    let errors = String::from_utf8(output.stderr).unwrap();
    assert_eq!(output.status.code(), Some(1), "{errors}");
    assert!(errors.contains("caught: panicked") && errors.contains("apt install"), "{errors}");
    assert!(!desktop.home().join("crashes").exists());
}
