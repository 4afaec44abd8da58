//! The wonders, and the scene behind each screen.

use bullion_sound::{Cue, Tune};

use super::bank::home_with_bars;
use super::*;
use crate::names;

const PYRAMID: u32 = 1500;
const TWO_WONDERS: u32 = 10_000;

fn in_a_game(ounces: u32) -> Rig {
    let mut rig = Rig::new(&home_with_bars(ounces), Start::Title);
    rig.click(&["Play", "Marathon"]);
    rig
}

#[test]
fn every_scene_has_its_words_and_its_tune() {
    for scene in Scene::all() {
        assert!(
            names::scene_title(scene).to_lowercase().contains(scene.name())
                && names::scene_line(scene).ends_with('.')
        );
        assert_eq!(Tune::named(scene.name()).map(Tune::name), Some(scene.name()));
    }
}

#[test]
fn the_bank_builds_in_order_and_the_hoard_grows_quickly_at_first() {
    let built =
        |ounces| Vec::from_iter(Scene::all().map(|scene| Balance { ounces, turn: 0 }.site(scene).percent()));
    assert_eq!(built(0), [0; 8]);
    assert_eq!(built(1499), [8, 99, 0, 0, 0, 0, 0, 0]);
    assert_eq!(built(25_000), [25, 100, 100, 50, 0, 0, 0, 0]);
    assert_eq!(built(749_999), [99, 100, 100, 100, 100, 100, 100, 99]);
    assert_eq!([built(750_000), built(u64::MAX)], [[100; 8]; 2]);
}

#[test]
fn the_result_stands_before_the_wonder_that_grew_and_its_bar_fills() {
    let mut rig = in_a_game(520);
    rig.host.graphics.borrow_mut().quality = bullion_render::Quality::Low;
    rig.clear_rows(5);
    rig.top_out();
    assert_eq!(rig.scene(), ("vault", 5));
    rig.wait(2000);
    assert!(rig.shows("+20 oz") && rig.shows("The Pyramid · Scaffolding, 34% 980 oz to go"));
    assert_eq!((rig.scene(), rig.host.tune.get().name()), (("pyramid", 36), "pyramid"));
    rig.wait(4000);
    assert!(rig.shows("The Pyramid · Walls, 36% 960 oz to go") && rig.app().next_frame_in(true).is_none());
    rig.click(&["Play again"]);
    assert_eq!(rig.scene().0, "vault");
}

#[test]
fn a_finished_wonder_is_unveiled_before_the_result_and_has_the_next_game() {
    let mut rig = in_a_game(PYRAMID - 4);
    rig.finish_a_game(2);
    assert!(rig.shows("A wonder is finished") && rig.shows("Next to rise: The Lighthouse"));
    assert!(rig.scene() == ("pyramid", 100) && rig.host.cues.borrow().contains(&Cue::Record));
    rig.tap(&["Enter"]);
    assert!(rig.shows("Use this scene") && rig.value("Scene") == "The Pyramid");
    rig.tap(&["Escape"]);
    rig.wait(2000);
    assert!(rig.shows("Game over") && rig.shows("Finished Next: The Lighthouse"));
    rig.click(&["Play again"]);
    assert_eq!(rig.scene(), ("pyramid", 100));

    let mut rig = in_a_game(PYRAMID - 4);
    rig.clear_rows(1);
    rig.top_out();
    rig.tap(&["KeyR"]);
    assert!(rig.shows("The Pyramid is finished"), "it is announced to someone who restarts at once");
}

#[test]
fn scenes_take_turns_and_nothing_but_a_finished_game_changes_one() {
    let (mut rig, mut seen) = (Rig::new(&home_with_bars(TWO_WONDERS), Start::Title), Vec::new());
    rig.click(&["Play"]);
    for _ in 0..4 {
        let in_the_menu = rig.scene();
        rig.click(&["Marathon"]);
        rig.clear_rows(1);
        rig.tap(&["KeyR", "Escape"]);
        rig.click(&["Settings"]);
        assert_eq!(rig.scene(), in_the_menu);
        rig.click(&["Back", "Resume"]);
        rig.finish_a_game(0);
        assert!(rig.scene() == in_the_menu && rig.shows("Lines and blocks earn gold"));
        rig.click(&["Leave"]);
        seen.push(in_the_menu.0);
    }
    assert_eq!(seen, ["lighthouse", "vault", "pyramid", "lighthouse"]);
}

#[test]
fn the_page_browses_every_site_and_only_a_finished_one_can_be_chosen() {
    let home = home_with_bars(TWO_WONDERS + 3000);
    let mut rig = Rig::new(&home, Start::Title);
    rig.click(&["Wonders"]);
    assert!(rig.scene() == ("pavilion", 10) && rig.shows("Foundations, 10% 27,000 oz to go"));
    rig.tap(&["ArrowRight"]);
    assert!(rig.scene() == ("temple", 0) && rig.shows("Not begun") && !rig.shows("Use this scene"));
    assert_eq!(rig.host.tune.get().name(), "temple");
    rig.click(&["Hide"]);
    rig.tap_pad(&[PadButton::LeftBumper, PadButton::DpadLeft, PadButton::DpadLeft, PadButton::DpadUp]);
    assert!(rig.scene() == ("pyramid", 100) && !rig.shows("The Pyramid"));
    rig.tap_pad(&[PadButton::East]);
    assert_eq!(rig.value("Time of day at"), "Level 2");
    rig.click(&["Use this scene", "Marathon"]);
    rig.finish_a_game(0);
    rig.tap(&["KeyR"]);
    assert_eq!(rig.scene(), ("pyramid", 100));
    rig.close();
    assert!(home.text("settings.toml").contains("scene = \"pyramid\""));
}

#[test]
fn one_setting_opens_them_all_and_leaves_the_bank_alone() {
    let home = home_with_bars(30);
    home.put("settings.toml", "[wonders]\nscene = 'Orrery'");
    let mut rig = Rig::new(&home, Start::Title);
    assert_eq!(rig.scene(), ("vault", 1));
    rig.click(&["Settings", "Picture", "Open every wonder"]);
    assert_eq!((rig.scene(), rig.balance().ounces), (("orrery", 100), 30));
    rig.click(&["Back", "Wonders"]);
    assert!(rig.scene() == ("pyramid", 100) && rig.shows("Use this scene") && rig.shows("1,470 oz to go"));
}

#[test]
fn the_totals_chart_the_bank_and_each_kind_of_game() {
    let mut rig = in_a_game(0);
    for rows in [1, 3] {
        rig.tap(&["KeyR"]);
        rig.finish_a_game(rows);
    }
    rig.click(&["Wonders", "Totals and records"]);
    assert!(
        ["In the bank 16 oz", "Lines 4", "Wonders 0 of 7", "between 0 and 16"]
            .iter()
            .all(|text| rig.shows(text))
    );
    rig.step_up("Chart");
    assert!(rig.shows("between 1 and 3"));
}

#[test]
fn a_scene_that_is_still_being_traced_is_said_to_be() {
    let mut rig = Rig::new(&Home::default(), Start::Title);
    rig.app().shown_scene = Some(Scene::VAULT);
    rig.click(&["Wonders"]);
    assert!(rig.shows("being drawn"));
    rig.app().shown_scene = Scene::named("pyramid");
    rig.settle();
    assert!(!rig.shows("being drawn") && rig.shows("banks gold"));
}
