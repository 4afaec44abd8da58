//! The real binary in a real window, on a private X server, with real key events.
//! These need Xvfb, xdotool and Mesa, which `scripts/test` installs.

#![cfg(target_os = "linux")]

mod crashes;
mod desktop;
mod identity;
mod machines;
mod menus;
mod network;

use serde_json::json;

use desktop::{Desktop, eventually};

const SEEDED: [&str; 5] = ["play", "--seed", "3", "--no-countdown", "--backend"];

fn is_yellow([red, green, blue]: [u8; 3]) -> bool {
    red > 140 && green > 110 && blue < 90
}

fn plays_and_saves(backend: &str) {
    let desktop = Desktop::start();
    let rules = desktop.home().join("squares-of-o.toml");
    std::fs::write(&rules, "extends = 'squares'\npieces = 'O'\ngravity = 0\ndas = 5000\nlock_delay = 60000")
        .unwrap();
    let mut game =
        desktop.launch(&[&SEEDED[..], &[backend, "--rules", rules.to_str().unwrap()]].concat(), &[]);
    // Four O pieces make gold at the left; a fifth is held, and a sixth turned and dropped at the right.
    for _ in 0..2 {
        desktop.keys("Left Left Left Left Return Left Left Return");
    }
    desktop.keys("h Up z x a Down Right Right Right Right space Return");
    let (gold, piece, empty) = ((530, 660), (755, 670), (660, 660));
    eventually("the pieces are drawn", || is_yellow(game.pixel(piece)) && is_yellow(game.pixel(gold)));
    assert!(game.pixel(empty).iter().all(|channel| *channel < 70));

    eventually("a screenshot shows them", || {
        desktop.keys("F12");
        desktop.files("screenshots").iter().any(|path| {
            let mut reader =
                png::Decoder::new(std::io::Cursor::new(std::fs::read(path).unwrap())).read_info().unwrap();
            let mut rgb = vec![0; reader.output_buffer_size().unwrap()];
            assert_eq!(reader.next_frame(&mut rgb).unwrap().width, 1280);
            is_yellow(rgb[(piece.1 as usize * 1280 + piece.0 as usize) * 3..][..3].try_into().unwrap())
        })
    });

    desktop.keys("p");
    eventually("the pause covers the field", || !is_yellow(game.pixel(piece)));
    assert!(game.close().contains(&format!("on {backend}")));
    let result = desktop.only_replay();
    assert_eq!(result["board"], json!(["gggg......", "gggg......", "gggg....OO", "gggg....OO"]));
    assert_eq!(result["hold"], "O");
}

#[test]
#[ignore = "needs Xvfb"]
fn it_plays_on_vulkan() {
    plays_and_saves("vulkan");
}

#[test]
#[ignore = "needs Xvfb"]
fn it_plays_on_opengl() {
    plays_and_saves("gl");
}

#[test]
#[ignore = "needs Xvfb"]
fn it_falls_back_when_there_is_no_vulkan_driver_or_its_device_is_lost() {
    let desktop = Desktop::start();
    let no_driver = [("VK_ICD_FILENAMES", "/nonexistent"), ("VK_DRIVER_FILES", "/nonexistent")];
    // Only a debug build has the switch that loses the device.
    let lost = [("BULLION_TEST_LOSE_DEVICE", "1")];
    for environment in [&no_driver[..], &lost].into_iter().take(1 + usize::from(cfg!(debug_assertions))) {
        assert!(desktop.open(&[], environment).close().contains("on gl"));
    }
}

#[test]
#[ignore = "needs Xvfb"]
fn a_killed_game_is_continued_from_the_title_screen() {
    let desktop = Desktop::start();
    let game = desktop.launch(&[&SEEDED[..], &["vulkan"]].concat(), &[]);
    desktop.keys("Return Return");
    let locks = || {
        desktop.only_replay()["events"]
            .as_array()
            .unwrap()
            .iter()
            .filter(|event| event["type"] == "lock")
            .count()
    };
    eventually("the game saves itself", || !desktop.files("replays").is_empty() && locks() == 2);
    drop(game);

    std::fs::write(desktop.home().join("settings.toml"), "[game]\nask_controls = false").unwrap();
    let mut game = desktop.launch(&[], &[]);
    eventually("the continued game takes a piece", || {
        desktop.keys("Return");
        locks() > 2
    });
    game.close();
}

#[test]
#[ignore = "needs Xvfb"]
fn a_signal_to_end_saves_the_last_move_and_ends_well() {
    for signal in ["TERM", "HUP"] {
        let desktop = Desktop::start();
        let mut game = desktop.launch(&[&SEEDED[..], &["vulkan"]].concat(), &[]);
        desktop.keys("Return h");
        eventually("the keys are drawn", || desktop.log().contains("input_to_submit_us="));
        desktop.keys("F11");
        let settings = || std::fs::read_to_string(desktop.home().join("settings.toml")).unwrap();
        eventually("the setting is saved", || settings().contains("full_screen = true"));
        game.signal(signal);
        assert_eq!(game.exit_code(), Some(0), "{}", desktop.log());
        assert!(desktop.only_replay()["hold"].is_string());
    }
}

#[test]
#[ignore = "needs Xvfb"]
fn default_keys_keep_their_places_on_other_layouts() {
    for layout in ["de", "fr", "us -variant dvorak"] {
        let desktop = Desktop::start();
        desktop.set_layout(layout);
        let mut game = desktop.launch(&[&SEEDED[..], &["vulkan"]].concat(), &[]);
        // By X's numbers for their places: the keys of Z (turn left), and of P.
        desktop.keys("52 33");
        eventually("the pause saves the game", || !desktop.files("replays").is_empty());
        game.close();
        assert_eq!(desktop.only_replay()["piece"]["facing"], "L", "{layout}");
    }
}
