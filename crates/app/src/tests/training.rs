//! Pace, ghosts, handling options, restarts, reviews and drills.

use bullion_engine::finesse::{Press, route};
use bullion_engine::{Action, Game, Piece};
use bullion_sound::Cue;

use super::bank::home_with_bars;
use super::*;
use crate::fumen::Fumen;
use crate::practice::opener::{BUILT_IN, steps};
use crate::practice::review::{Harm, Review};

fn with_settings(text: &str) -> Home {
    Home::with("settings.toml", text)
}

fn column(game: &Game) -> i32 {
    game.rules().cells(game.piece().unwrap()).map(|cell| cell.0).min().unwrap()
}

impl Rig {
    /// Under the rules of the bars, a row every `ms` and a tap's 40.
    fn race(&mut self, ms: u64) {
        for _ in 0..40 {
            self.pass(ms);
            self.tap(&["Enter"]);
        }
        self.wait(2000);
    }

    fn steer(&mut self, presses: &[Press]) {
        for press in presses {
            let (Press::Tap(action) | Press::ToWall(action)) = *press;
            let keys = [
                (Action::Left, "ArrowLeft"),
                (Action::Right, "ArrowRight"),
                (Action::Cw, "KeyX"),
                (Action::Ccw, "KeyZ"),
            ];
            let key = keys.iter().find(|key| key.0 == action).unwrap().1;
            self.key(key, true);
            self.pass(if *press == Press::Tap(action) { 20 } else { 1200 });
            self.key(key, false);
            self.pass(20);
        }
        self.tap(&["Enter"]);
    }
}

fn route_from(position: &bullion_engine::Position, target: Piece) -> Option<Vec<Press>> {
    let mut setup = bullion_engine::Setup::new(position.rules().clone(), Mode::Marathon, 0);
    setup.position = position.clone();
    let game = Game::new(&setup, &mut drop);
    route(&game, target).filter(|_| game.piece().unwrap().kind == target.kind)
}

#[test]
fn a_second_race_has_splits_against_the_best_and_a_ghost_against_itself() {
    let mut rig = Rig::new(&home_with_bars(0), Start::Title);
    rig.click(&["Play", "40 Lines"]);
    rig.race(160);
    assert!(rig.shows("Singles") && !rig.shows("against"));
    rig.click(&["Play again"]);
    rig.race(60);
    assert!(["against your best", "−1.00", "−4.00"].iter().all(|text| rig.shows(text)));
    rig.click(&["Watch replay", "More", "Race the ghost"]);
    rig.race(110);
    assert!(["against the ghost", "+0.50", "+2.00"].iter().all(|text| rig.shows(text)));
    let [best, ghost_race, _] = &rig.close()[..] else { panic!("expected three games") };
    assert_eq!((ghost_race.setup().seed, ghost_race.assisted()), (best.setup().seed, true));
}

#[test]
fn a_typed_seed_and_same_pieces_are_dealt_again() {
    let mut rig = Rig::new(&home_with_bars(0), Start::Title);
    rig.click(&["Play", "40 Lines"]);
    rig.race(60);
    rig.click(&["Same pieces"]);
    rig.race(70);
    rig.click(&["Leave", "Options"]);
    rig.type_into("Seed", "20 27");
    rig.tap(&["Enter"]);
    rig.click(&["40 Lines"]);
    rig.race(80);
    let seeds: Vec<u64> = rig.close().iter().map(|replay| replay.setup().seed).collect();
    assert_eq!(seeds[1..], [seeds[0], 2027]);
}

#[test]
fn a_direction_held_through_the_countdown_is_charged_if_asked_and_replays_so() {
    let shifted = |charges: bool| {
        let home = with_settings(&format!("[game]\ncharge_in_countdown = {charges}\n[handling]\narr = 0"));
        let mut rig = Rig::new(&home, play(1, true));
        rig.key("ArrowLeft", true);
        rig.wait(1810);
        let game = rig.close()[0].verify(&mut drop).unwrap();
        (column(&game), game.stats().keys)
    };
    assert_eq!([shifted(true), shifted(false)], [(0, 1), (2, 1)]);
}

#[test]
fn restart_must_be_held_if_asked() {
    for (held_for, pieces_left) in [(400, 1), (600, 0)] {
        let mut rig = Rig::new(&with_settings("[game]\nhold_to_restart = true"), play(1, false));
        rig.tap(&["Enter"]);
        rig.key("KeyR", true);
        rig.wait(held_for);
        rig.key("KeyR", false);
        rig.wait(1000);
        assert_eq!(rig.close().iter().map(pieces).collect::<Vec<_>>(), [pieces_left]);
    }
}

#[test]
fn a_fault_sounds_and_restarts_only_if_asked() {
    for is_asked in [false, true] {
        let home =
            with_settings(&format!("[figures]\nfault_sound = {is_asked}\nrestart_on_fault = {is_asked}"));
        let mut rig = Rig::new(&home, play(1, false));
        rig.tap(&["Enter", "ArrowLeft", "ArrowRight", "Enter"]);
        rig.wait(100);
        assert_eq!(rig.host.cues.borrow().contains(&Cue::Fault), is_asked);
        assert_eq!(pieces(&rig.close()[0]), if is_asked { 0 } else { 2 });
    }
}

#[test]
fn false_starts_leave_nothing_and_a_long_game_that_is_restarted_is_kept() {
    let home = home_with_bars(0);
    let mut rig = Rig::new(&home, Start::Title);
    rig.click(&["Play", "Marathon"]);
    for _ in 0..20 {
        rig.clear_rows(4);
        rig.tap(&["KeyR"]);
    }
    assert!(home.paths_in("replays").is_empty() && home.paths_in("unfinished").is_empty());
    rig.clear_rows(45);
    rig.tap(&["KeyR"]);
    assert_eq!(saved_games(&home).iter().map(pieces).collect::<Vec<_>>(), [45]);
}

#[test]
fn restart_returns_to_the_moment_that_was_taken_over_and_waits_there() {
    let home = Home::default();
    let mut rig = Rig::new(&home, Start::Watch(super::practice::sample().into()));
    rig.tap(&["ArrowRight"; 12]);
    rig.click(&["Take over"]);
    rig.tap(&["Enter", "Enter", "KeyR"]);
    rig.wait(60_000);
    let game = rig.close().remove(0).verify(&mut drop).unwrap();
    assert_eq!((game.pieces(), game.score()), (12, 65));
}

#[test]
fn practice_has_soft_drop_and_leaves_no_record_and_its_undo_waits() {
    let home = Home::default();
    let mut rig = Rig::new(&home, Start::Title);
    rig.click(&["Play", "Practice"]);
    rig.key("ArrowDown", true);
    rig.wait(3000);
    rig.key("ArrowDown", false);
    rig.wait(2100);
    assert_eq!(pieces(&saved_games(&home)[0]), 1);
    rig.tap(&["Enter"; 30]);
    rig.wait(2000);
    rig.click(&["Undo"]);
    rig.wait(10_000);
    assert!(!rig.shows("Game over"));
    rig.close();
    Rig::new(&home, Start::Title);
    assert!(home.paths_in("records").is_empty());
}

#[test]
fn a_saved_board_is_played_and_restarted_in_a_later_run() {
    let home = Home::default();
    let mut rig = Rig::new(&home, Start::Title);
    rig.click(&["Play", "Practice"]);
    rig.tap(&["Enter", "KeyP"]);
    rig.click(&["Edit board", "Save, share", "Save or load a board"]);
    rig.type_into("Name", "<b>Mine</b>");
    rig.click(&["Save this board"]);
    let saved = rig.close().remove(0).verify(&mut drop).unwrap();
    home.take(&home.paths_in("replays")[0]);

    let mut rig = Rig::new(&home, Start::Title);
    rig.click(&["Play", "Drills", "Saved boards", "<b>Mine</b>"]);
    rig.tap(&["Enter", "Enter", "KeyR", "ArrowLeft"]);
    let game = rig.close().remove(0).verify(&mut drop).unwrap();
    assert!(game.board() == saved.board() && game.next().take(3).eq(saved.next().take(3)));
}

#[test]
fn a_version_1_board_still_opens() {
    let home = Home::with("boards/board-well.json", include_str!("../../../../tests/samples/board-v1.json"));
    let (boards, faults) = crate::profile::boards::load(&home.files());
    let position = &boards[0].setup.position;
    assert!(faults.is_empty() && boards[0].name == "Well");
    assert_eq!(position.board().to_text(position.rules()), ["######...."; 4]);
}

#[test]
fn a_pasted_opener_is_drilled_run_after_run_and_a_miss_is_tried_again() {
    let mut rig = Rig::new(&Home::default(), Start::Title);
    let (text, rules) = ("v115@vhCRQJUmBJnB", Rules::built_in("modern").unwrap());
    rig.click(&["Play"]);
    rig.harness.event(egui::Event::Paste(format!("Try https://example.org/?{text}")));
    rig.settle();
    rig.click(&["Drill it"]);
    rig.tap(&["KeyH"]);
    assert!(rig.shows("Not there"), "the piece that is asked for cannot come out of the hold");
    rig.tap(&["KeyX", "Enter"]);
    for _ in 0..5 {
        for step in steps(&Fumen::read(text).unwrap(), 0, &rules).unwrap() {
            rig.steer(&route_from(&step.position, step.target).unwrap());
        }
        rig.wait(1000);
    }
    assert!(rig.shows("4 / 5") && rig.close().is_empty());
}

#[test]
fn every_piece_of_a_built_in_opener_can_be_steered_into_place() {
    for (name, rules, text) in BUILT_IN {
        let (fumen, rules) = (Fumen::read(text).unwrap(), Rules::built_in(rules).unwrap());
        let steps = steps(&fumen, 0, &rules).unwrap();
        assert_eq!(steps.len(), fumen.pages.len(), "{name}");
        for step in steps {
            let mut setup = bullion_engine::Setup::new(rules.clone(), Mode::Marathon, 0);
            setup.position = step.position;
            let game = Game::new(&setup, &mut drop);
            let mut bot = bullion_bot::Bot::new(bullion_bot::Level::new(1).unwrap(), 0);
            let spins = [None, Some(bullion_engine::Spin::Full)];
            assert!(spins.into_iter().any(|spin| bot.appraise(&game, step.target, spin).is_some()), "{name}");
        }
    }
}

#[test]
fn the_review_names_the_piece_that_roofed_a_well_and_it_can_be_tried_again() {
    let rules = Rules::built_in("modern").unwrap();
    let mut setup = bullion_engine::Setup::new(rules, Mode::Marathon, 3);
    bullion_engine::sketch::draw(&mut setup.position, &["####.#####"; 4]).unwrap();
    setup.position.set_queue("I").unwrap();
    let mut recorder = bullion_engine::Recorder::new(setup, &mut drop);
    recorder.apply(bullion_engine::Input::press(500, Action::HardDrop), &mut drop);
    let recording = Recording::from(recorder.replay());
    let review = Review::of(&recording, 0, |_| std::ops::ControlFlow::Continue(())).unwrap();
    let worst = &review.mistakes[0];
    assert_eq!((worst.number(), worst.harm), (1, Harm::CoversCells(4)));

    let mut rig = Rig::new(&Home::default(), Start::Watch(recording));
    rig.click(&["Review"]);
    assert!(rig.shows("Piece 1"));
    rig.click(&["Try again from here"]);
    rig.tap(&["KeyZ", "Enter"]);
    assert_eq!(rig.close()[0].verify(&mut drop).unwrap().lines(), 4);
}

#[test]
fn a_stretch_of_a_replay_is_copied_as_pages() {
    let mut rig = Rig::new(&Home::default(), Start::Watch(super::practice::sample().into()));
    rig.click(&["More", "Copy as fumen"]);
    assert_eq!(Fumen::read(&rig.copied).unwrap().pages.len(), 53);
    rig.step_up("Fumen from piece");
    rig.click(&["Copy as fumen"]);
    let (pages, rules) = (Fumen::read(&rig.copied).unwrap().pages, Rules::built_in("squares").unwrap());
    let filled = pages[0].position(&rules).unwrap().board().to_text(&rules).concat().replace('.', "").len();
    assert_eq!((pages.len(), filled), (52, 4));
}

#[test]
fn a_restart_in_practice_can_be_undone_and_a_fault_causes_none() {
    let mut rig = Rig::new(&with_settings("[figures]\nrestart_on_fault = true"), Start::Title);
    rig.click(&["Play", "Practice"]);
    rig.tap(&["Enter", "ArrowLeft", "ArrowRight", "Enter", "KeyR", "KeyU", "Enter"]);
    assert_eq!(pieces(&rig.close().pop().unwrap()), 3);
}

#[test]
fn soft_drop_in_practice_is_as_quick_as_at_the_first_level() {
    let modern = Rules::built_in("modern").unwrap();
    let row = |rules: Rules| {
        let mut game = Game::new(&bullion_engine::Setup::new(rules, Mode::Marathon, 1), &mut drop);
        game.apply(bullion_engine::Input::press(0, Action::SoftDrop), &mut drop);
        game.advance(500, &mut drop);
        game.piece().unwrap().y
    };
    assert_eq!(row(crate::practice::finesse_drill::without_haste(&modern)), row(modern));
}
