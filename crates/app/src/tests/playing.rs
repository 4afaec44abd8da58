use bullion_engine::{Action, Input};

use super::*;

#[test]
fn one_script_gives_one_game_at_any_frame_rate_and_through_a_stall() {
    let keys = ["ArrowLeft", "ArrowUp", "ArrowDown", "ArrowRight", "KeyH", "Space", "Enter"];
    let game = |frame_micros: u64, stall: std::ops::Range<u64>| {
        let home = Home::default();
        let mut rig = Rig::new(&home, play(7, false));
        let start = rig.now();
        let mut script: Vec<_> =
            (0..20).flat_map(|n| [(n * 131, n, true), (n * 131 + 45 + n * 97 % 300, n, false)]).collect();
        script.sort_unstable();
        let mut script = script.into_iter().peekable();
        for micros in (0..3_000_000)
            .step_by(frame_micros as usize)
            .filter(|micros| !stall.contains(micros))
            .chain([3_000_000])
        {
            while let Some((ms, n, pressed)) = script.next_if(|input| input.0 * 1000 <= micros) {
                rig.app().button(
                    Button::Key(Key::new(keys[n as usize % keys.len()]).unwrap()),
                    pressed,
                    start + Duration::from_millis(ms),
                );
            }
            rig.harness.state_mut().1 = start + Duration::from_micros(micros);
            rig.frame();
        }
        rig.close().remove(0)
    };
    let expected = game(33_333, 0..0);
    assert_eq!(expected.inputs().len(), 40);
    for (frame_micros, stall) in [(16_667, 0..0), (6944, 0..0), (4167, 0..0), (16_667, 400_000..2_400_000)] {
        assert!(game(frame_micros, stall) == expected, "{frame_micros} µs a frame");
    }
}

#[test]
fn leaving_the_window_pauses_and_leaves_no_key_stuck() {
    let home = Home::default();
    let mut rig = Rig::new(&home, play(1, false));
    rig.key("ArrowLeft", true);
    rig.pass(50);
    let now = rig.now();
    rig.app().lose_focus(now);
    rig.wait(60_000);
    assert!(rig.shows("Paused"));
    rig.click(&["Resume"]);
    rig.wait(700);
    let replay = &rig.close()[0];
    assert_eq!(
        (replay.inputs(), replay.duration()),
        (&[Input::press(0, Action::Left), Input::release(50, Action::Left)][..], 750)
    );
}

#[test]
fn a_direction_held_through_the_countdown_starts_uncharged() {
    for (pressed_at, counts_from) in [(100, 0), (1799, 0), (1800, 0), (1801, 1)] {
        let home = Home::default();
        let mut rig = Rig::new(&home, play(1, true));
        rig.pass(pressed_at);
        rig.key("ArrowRight", true);
        rig.key("Enter", pressed_at < 1800);
        rig.wait(1900 - pressed_at);
        assert_eq!(rig.close()[0].inputs(), [Input::press(counts_from, Action::Right)]);
    }
}

#[test]
fn key_repeat_never_drops_a_second_piece() {
    let home = Home::default();
    let mut rig = Rig::new(&home, play(1, false));
    for _ in 0..5 {
        rig.key("Enter", true);
        rig.wait(30);
    }
    assert_eq!(rig.close()[0].verify(&mut drop).unwrap().pieces(), 1);
}

#[test]
fn a_finished_game_is_recorded_linked_to_its_replay_and_played_again_by_one_key() {
    let home = Home::default();
    let mut rig = Rig::new(&home, play(1, false));
    rig.tap(&["Enter"; 25]);
    assert!(!rig.shows("Game over"), "the last hard drops must not dismiss the result");
    rig.wait(2000);
    assert!(["Game over", "Pieces a second", "Points a line", "Gold 0"].iter().all(|text| rig.shows(text)));
    rig.tap(&["KeyR", "Enter"]);
    assert_eq!(rig.close().len(), 2);

    let mut rig = Rig::new(&home, Start::Title);
    rig.click(&["Play", "Library", "Records"]);
    assert_eq!(rig.value("Game"), "Squares · Marathon · with help");
    rig.tap(&["ArrowDown", "ArrowDown", "ArrowDown", "Enter"]);
    assert!(rig.shows("Take over"));
}

#[test]
fn a_game_is_resumed_only_once_no_copy_is_playing_it() {
    let home = Home::default();
    let mut killed = Rig::new(&home, Start::Title);
    killed.click(&["Play", "Ultra"]);
    killed.wait(1800);
    killed.tap(&["Enter", "Enter"]);
    killed.wait(2100);
    assert!(!Rig::new(&home, Start::Title).shows("Continue"));
    drop(killed);

    let mut rig = Rig::new(&home, Start::Title);
    rig.click(&["Continue"]);
    rig.wait(1800);
    rig.tap(&["Enter"]);
    let replays = rig.close();
    assert_eq!(
        (replays.len(), replays[0].verify(&mut drop).unwrap().pieces(), replays[0].assisted()),
        (1, 3, false)
    );
}
