//! The controls on a phone's screen.

use bullion_text::{Language, t};
use egui::Pos2;

use super::*;
use crate::Touch;
use crate::input::Control;

const PHONE: [u32; 2] = [1170, 1992];

impl Rig {
    fn on_a_phone(start: Start, size: [u32; 2]) -> Self {
        let mut rig = Self::new(&Home::default(), start);
        rig.resize(size, 1.6);
        assert!(!rig.touch(0, Touch::Down(Pos2::ZERO)));
        rig.settle();
        rig
    }

    fn in_the_tutorial() -> Self {
        let mut rig = Self::on_a_phone(Start::Title, PHONE);
        rig.click(&[&t!("learn"), &t!("learn-squares")]);
        rig
    }

    fn touch(&mut self, finger: u64, touch: Touch) -> bool {
        let now = self.now();
        self.app().touch(finger, touch, now)
    }

    fn place_of(&self, control: Control) -> Pos2 {
        self.harness.get_by_label(&control.label()).rect().center() * self.harness.ctx.pixels_per_point()
    }

    fn tap_screen(&mut self, control: Control) {
        assert!(self.touch(0, Touch::Down(self.place_of(control))) && self.touch(0, Touch::Up));
        self.wait(40);
    }
}

#[test]
fn a_thumb_slides_between_directions_while_another_turns() {
    let mut rig = Rig::on_a_phone(play(1, false), PHONE);
    rig.touch(1, Touch::Down(rig.place_of(Control::Left)));
    rig.tap_screen(Control::Cw);
    rig.touch(1, Touch::Move(rig.place_of(Control::Right)));
    // It does not drop a piece by slipping.
    rig.touch(1, Touch::Move(rig.place_of(Control::HardDrop)));
    rig.touch(1, Touch::Up);
    rig.tap_screen(Control::Pause);
    assert!(rig.shows("Resume") && !rig.shows("Hard drop"));
    let inputs = Vec::from_iter(
        rig.close()[0]
            .inputs()
            .iter()
            .map(|input| format!("{}{}", input.action.name(), u8::from(input.pressed))),
    );
    assert_eq!(inputs, ["left1", "cw1", "cw0", "left0", "right1", "right0"]);
}

#[test]
fn a_puzzle_has_its_hint_and_its_undo_to_hand_and_a_key_puts_the_buttons_away() {
    let mut rig = Rig::on_a_phone(challenge("stacked-beams"), PHONE);
    rig.wait(500);
    rig.tap_screen(Control::HardDrop);
    rig.tap_screen(Control::Coach);
    assert!(rig.shows("only bronze"));
    rig.tap_screen(Control::Coach);
    assert!(rig.shows("can no longer be done"));
    rig.tap_screen(Control::Undo);
    rig.tap_screen(Control::Coach);
    rig.tap_screen(Control::Coach);
    assert!(rig.shows("white outline"));
    rig.tap(&["ArrowLeft"]);
    assert!(!rig.shows("Hard drop"));
}

#[test]
fn a_slip_onto_pause_does_not_lose_the_lesson() {
    let mut rig = Rig::in_the_tutorial();
    rig.click(&["Skip this lesson"]);
    for (answer, shown) in [("Stay", "Hard drop"), ("Leave", "Boxes tutorial")] {
        rig.touch(0, Touch::Down(Pos2::ZERO));
        rig.settle();
        rig.tap_screen(Control::Pause);
        rig.click(&[answer]);
        assert!(rig.shows(shown), "{answer}");
    }
}

#[test]
fn the_buttons_and_the_banner_are_whole_in_every_language_upright_and_on_its_side() {
    for (language, size) in
        Language::ALL.into_iter().flat_map(|language| [(language, PHONE), (language, [2532, 1020])])
    {
        let faults =
            language.for_now(|| walk::text::faults(&Rig::on_a_phone(challenge("stacked-beams"), size)));
        assert_eq!(faults, [""; 0], "{language:?} {size:?}");
    }
}

#[test]
fn every_lesson_is_whole_in_its_banner_in_every_language_and_can_be_skipped() {
    for language in Language::ALL {
        language.for_now(|| {
            let mut rig = Rig::in_the_tutorial();
            for number in 1..=7 {
                rig.wait(20);
                assert!(rig.shows(&Control::HardDrop.label()));
                assert_eq!(walk::text::faults(&rig), [""; 0], "{language:?}, lesson {number}");
                rig.click(&[&t!("skip-lesson")]);
            }
            assert!(!rig.shows(&t!("skip-lesson")));
        });
    }
}

#[test]
fn a_drill_gives_its_keys_in_a_banner_and_its_panel_in_a_pause() {
    for language in Language::ALL {
        language.for_now(|| {
            let mut rig = Rig::on_a_phone(Start::Title, PHONE);
            rig.click(&[&t!("play"), &t!("drills"), &t!("finesse")]);
            rig.wait(20);
            assert!(rig.shows(&t!("finesse.task")) && !rig.shows(&t!("finesse.help")));
            assert_eq!(walk::text::faults(&rig), [""; 0], "{language:?}");
            rig.tap_screen(Control::Left);
            rig.tap_screen(Control::Pause);
            assert!(rig.shows(&t!("finesse.help")) && rig.shows(&t!("resume")));
        });
    }
}

#[test]
fn a_solved_lesson_leaves_the_board_and_the_buttons_where_they_were() {
    for language in Language::ALL {
        language.for_now(|| {
            let mut rig = Rig::in_the_tutorial();
            rig.wait(20);
            let place = rig.place_of(Control::Left);
            [Control::Left, Control::Left, Control::HardDrop].into_iter().for_each(|it| rig.tap_screen(it));
            assert!(rig.shows(&t!("lesson-move.moral")) && rig.place_of(Control::Left) == place);
            assert_eq!(walk::text::faults(&rig), [""; 0], "{language:?}");
            rig.click(&[&t!("tutorial-next")]);
            assert!(rig.shows(&t!("lesson-turn")));
        });
    }
}
