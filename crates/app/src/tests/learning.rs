use super::*;
use crate::input::Control;

const LEFT: &str = "ArrowLeft";
const RIGHT: &str = "ArrowRight";

#[test]
fn the_first_start_asks_once_and_escape_keeps_the_defaults() {
    for (keys, hard_drop, das) in [(&["Escape"][..], "Enter", 170), (&[RIGHT, "Enter"], "Space", 167)] {
        let home = Home::default();
        let mut rig = Rig::first_start(&home, Start::Title);
        rig.tap(keys);
        assert!(rig.shows("Start the tutorial"));
        rig.close();
        let mut rig = Rig::first_start(&home, Start::Title);
        assert!(rig.shows("Wonders"));
        let profile = &rig.app().profile;
        assert_eq!(profile.settings.controls.keys.of(Control::HardDrop)[0].code(), hard_drop);
        assert_eq!(profile.with_handling(&profile.chosen_rules()).handling().das, das);
    }
    let own_keys = Home::with("settings.toml", "[keys]\nhold = ['C']");
    assert!(Rig::first_start(&own_keys, Start::Title).shows("Wonders"));
}

#[test]
fn the_tutorial_forgives_a_miss_and_leads_into_a_game() {
    let (cw, ccw) = ("ArrowUp", "KeyZ");
    let mut rig = Rig::first_start(&Home::default(), Start::Title);
    rig.tap(&["Enter", "Enter"]);
    rig.tap(&["Enter"]);
    assert!(rig.shows("Not quite"));
    rig.wait(500);
    let lessons: [(&[&str], &str); 7] = [
        (&[LEFT, LEFT, "Enter"], "make silver"),
        (&[cw, "Enter", ccw, RIGHT, "Enter"], "make gold"),
        (&["ArrowDown", "Space", LEFT, LEFT, "Enter"], "waits a moment"),
        (&["KeyH", RIGHT, RIGHT, "Enter"], "comes back"),
        (
            &[
                LEFT, LEFT, "Enter", cw, LEFT, LEFT, LEFT, LEFT, "Enter", ccw, LEFT, "Enter", "KeyA", LEFT,
                LEFT, LEFT, "Enter",
            ],
            "scores nothing yet",
        ),
        (&[LEFT, LEFT, "Enter"], "is cracked"),
        (&[cw, RIGHT, RIGHT, RIGHT, RIGHT, "Enter"], "= 45 points"),
    ];
    for (keys, moral) in lessons {
        rig.tap(keys);
        rig.wait(1000);
        assert!(rig.shows(moral), "{moral}");
        rig.tap(&["Enter"]);
    }
    rig.wait(2000);
    rig.tap(&["Enter"]);
    let replay = rig.close().remove(0);
    assert_eq!(
        (pieces(&replay), replay.assisted(), replay.setup().rules().fingerprint()),
        (1, false, Rules::all_built_in()[0].fingerprint())
    );
}

#[test]
fn a_square_may_be_built_in_another_order_or_mirrored_but_not_into_a_dead_end() {
    let (cw, ccw, flip) = ("ArrowUp", "KeyZ", "KeyA");
    let mirrored = [
        LEFT, LEFT, LEFT, "Enter", ccw, LEFT, "Enter", cw, LEFT, LEFT, LEFT, LEFT, "Enter", flip, LEFT, LEFT,
        "Enter",
    ];
    let tucked = [
        cw, LEFT, LEFT, LEFT, LEFT, "Enter", "Space", LEFT, LEFT, "Enter", ccw, LEFT, "Enter", flip, LEFT,
        LEFT, LEFT, "Enter",
    ];
    for (keys, sign) in [
        (&mirrored[..], "scores nothing yet"),
        (&tucked, "scores nothing yet"),
        (&[flip, "Enter"], "Not quite"),
    ] {
        let mut rig = Rig::new(&Home::default(), Start::Title);
        rig.click(&["Learn", "Squares tutorial"]);
        rig.click(&["Skip this lesson"; 4]);
        rig.tap(keys);
        assert!(rig.shows(sign), "{keys:?}");
    }
}

#[test]
fn the_boxes_tutorial_leads_into_a_game_whose_help_is_about_boxes() {
    let mut rig = Rig::new(&Home::default(), Start::Title);
    rig.click(&["Learn", "Boxes tutorial"]);
    let lessons: [&[&str]; 3] = [
        &[LEFT, LEFT, LEFT, "Enter"],
        &["Space", "ArrowDown", "Enter"],
        &[LEFT, LEFT, "Enter", "KeyZ", RIGHT, RIGHT, RIGHT, RIGHT, "Enter"],
    ];
    for (keys, button) in lessons.iter().zip(["Next", "Next", "Play a real game"]) {
        rig.tap(keys);
        rig.click(&[button]);
    }
    rig.tap(&["Escape"]);
    rig.click(&["How to play"]);
    assert_eq!(rig.value("Topic"), "Boxes");
}
