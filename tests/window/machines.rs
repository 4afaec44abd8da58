//! What other screens, drivers and desktops do to the window.

use std::fs;

use serde_json::{Value, json};

use crate::desktop::{BINARY, Desktop, eventually};

const GAME: [&str; 4] = ["play", "--seed", "3", "--no-countdown"];

fn set_backend(desktop: &Desktop, backend: &str) {
    fs::write(desktop.home().join("settings.toml"), format!("[video]\nbackend = \"{backend}\"\n")).unwrap();
}

#[test]
#[ignore = "needs Xvfb"]
fn the_back_end_is_the_flags_or_else_the_settings_or_else_one_that_works() {
    let desktop = Desktop::start();
    set_backend(&desktop, "gl");
    let log = desktop.open(&[], &[]).close();
    assert!(log.contains("on gl") && !log.contains("does not work here"), "{log}");
    let log = desktop.open(&["--backend", "vulkan"], &[]).close();
    assert!(log.contains("on vulkan") && !log.contains("does not work here"), "{log}");
    set_backend(&desktop, "dx12");
    let log = desktop.open(&[], &[]).close();
    assert!(log.contains("on vulkan") && log.contains("Direct3D 12 does not work here"), "{log}");
}

#[test]
#[cfg(debug_assertions)]
#[ignore = "needs Xvfb"]
fn a_driver_that_crashed_is_avoided_until_it_is_seen_to_work() {
    for moment in ["loading", "opening"] {
        let (desktop, crash) = (Desktop::start(), [("BULLION_TEST_DRIVER_CRASH", moment)]);
        set_backend(&desktop, "vulkan");
        assert_eq!(desktop.command(BINARY).envs(crash).status().unwrap().code(), Some(139));
        for is_told in [true, false] {
            let log = desktop.open(&[], &crash).close();
            assert!(log.contains("on gl") && log.contains("stopped while starting") == is_told, "{log}");
        }
        let report = desktop.command(BINARY).arg("doctor").envs(crash).output().unwrap().stdout;
        assert!(String::from_utf8(report).unwrap().contains(": avoided"));

        desktop.open(&["--backend", "vulkan"], &[]).close();
        assert_eq!(desktop.files("drivers").len(), 0);
        assert!(desktop.open(&[], &[]).close().contains("on vulkan"));
    }
}

#[test]
#[cfg(debug_assertions)]
#[ignore = "needs Xvfb"]
fn the_picture_and_the_saving_go_on_while_the_event_loop_never_comes_to_wait() {
    let desktop = Desktop::start();
    let _game = desktop.launch(&GAME, &[("BULLION_TEST_DRAG", "1")]);
    desktop.keys("Return");
    let frames = || desktop.log().matches("presented").count();
    let before = frames();
    eventually("more frames are drawn", || frames() > before + 20);
    eventually("the game saves itself", || !desktop.files("replays").is_empty());
}

#[test]
#[ignore = "needs Xvfb"]
fn the_window_fits_a_small_screen_and_comes_back_as_it_was_left() {
    let desktop = Desktop::with_screen("960x540");
    let mut game = desktop.open(&[], &[]);
    assert_eq!(game.geometry(), [0, 0, 789, 444]);
    game.place([100, 50, 640, 400]);
    let saved = || serde_json::from_slice::<Value>(&fs::read(desktop.home().join("window.json")).ok()?).ok();
    let expected = json!({"version": 1, "size": [640, 400], "position": [100, 50], "maximized": false});
    eventually("the place is saved", || saved().as_ref() == Some(&expected));
    game.close();
    assert_eq!(desktop.open(&[], &[]).geometry(), [100, 50, 640, 400]);
}

#[test]
#[ignore = "needs Xvfb"]
fn the_end_of_the_x_server_is_no_crash_and_blames_no_driver() {
    for backend in ["vulkan", "gl"] {
        let desktop = Desktop::start();
        let mut game = desktop.launch(&[&GAME[..], &["--backend", backend]].concat(), &[]);
        desktop.keys("Return");
        let has_a_piece = || desktop.only_replay()["board"].as_array().is_some_and(|rows| !rows.is_empty());
        eventually("the game saves its piece", || !desktop.files("replays").is_empty() && has_a_piece());
        desktop.end_server();
        assert_eq!(game.exit_code(), Some(1), "{}", desktop.log());
        assert!(!desktop.log().contains("crash log"), "{}", desktop.log());
        assert_eq!([desktop.files("crashes").len(), desktop.files("drivers").len()], [0, 0]);
        assert!(has_a_piece());
    }
}
