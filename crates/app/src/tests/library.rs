//! The library of games.

use std::sync::atomic::Ordering::Relaxed;

use bullion_text::{Language, t};

use super::practice::sample;
use super::*;

const NAME: &str = "2026-03-04_05-06-07_squares_sprint_0001";
const ROW: &str = "Sprint · Squares";

fn home_with_a_game() -> Home {
    Home::with(&format!("replays/{NAME}.bullion"), sample().to_bytes())
}

fn library(home: &Home) -> Rig {
    let mut rig = Rig::new(home, Start::Title);
    rig.click(&["Play", "Library"]);
    rig
}

#[test]
fn a_game_keeps_its_star_and_its_name_and_is_found_by_them() {
    let home = home_with_a_game();
    home.put("replays/other.bullion", sample().to_bytes());
    let mut rig = library(&home);
    rig.click(&["Star", "This game"]);
    rig.type_into("Name", "../Ünï <i>{x}");
    rig.click(&["Show in folder", "Back"]);
    assert_eq!(Path::new(&home.text("shown")), home.paths_in("replays")[0]);
    rig.close();

    let mut rig = library(&home);
    assert!(rig.shows("2 games") && rig.shows("../Ünï <i>{x}"));
    rig.click(&["Show: Games", "Starred"]);
    assert!(rig.shows("1 game"));
    rig.click(&["Show: Starred", "Games"]);
    rig.type_into("Search", "ünï 4 Mar");
    assert!(rig.shows("1 game"));
}

#[test]
fn a_game_is_found_by_its_winner_and_by_its_title_in_the_players_language() {
    let (home, bytes) =
        (home_with_a_game(), include_bytes!("../../../engine/tests/samples/match-v3.bullion"));
    home.put("replays/match.bullion", bytes);
    let Ok(replays::Recording::Match(replay)) = replays::Recording::from_bytes(bytes) else { panic!() };
    let mut rig = library(&home);
    rig.type_into("Search", &replay.names()[0]);
    assert!(rig.shows("1 game") && rig.shows("The Mason · Squares"));
    rig.close();

    Language::Japanese.for_now(|| {
        let mut rig = Rig::new(&home, Start::Title);
        rig.click(&[&t!("play"), &t!("library")]);
        rig.type_into(&t!("sieve-search"), "スプリント");
        assert!(rig.shows("スプリント · ") && rig.harness.query_all_by_label(&t!("star")).count() == 1);
    });
}

#[test]
fn a_version_1_label_still_opens() {
    let home = home_with_a_game();
    home.put(&format!("labels/{NAME}.json"), include_str!("../../../../tests/samples/label-v1.json"));
    let rig = library(&home);
    assert!(rig.shows("First gold") && rig.shows("Remove the star"));
}

#[test]
fn a_deleted_game_comes_back_whole_until_it_is_deleted_for_good() {
    let home = home_with_a_game();
    let mut rig = library(&home);
    rig.click(&["This game", "Delete"]);
    assert!(rig.shows("0 games") && home.paths_in("replays").is_empty());
    rig.click(&["Undo delete"]);
    assert!(saved_games(&home) == [sample()] && home.paths_in("deleted").is_empty());
    rig.click(&["This game", "Delete"]);
    rig.close();

    let mut rig = library(&home);
    rig.click(&["Show: Games", "Deleted", "Delete all for good", "Keep them"]);
    assert!(rig.shows(ROW) && home.paths_in("deleted").len() == 1);
    rig.click(&["Delete all for good", "Delete for good"]);
    assert!(home.paths_in("deleted").is_empty());
}

#[test]
fn a_stored_false_start_is_held_back_and_a_damaged_replay_says_so_and_neither_is_deleted() {
    let home = Home::default();
    let mut rig = Rig::new(&home, play(1, false));
    rig.tap(&["Enter"]);
    rig.close();
    home.put("replays/bad.bullion", &sample().to_bytes()[..40]);
    let mut rig = library(&home);
    assert!(rig.shows("bad") && rig.shows("1 game, and one false start"));
    rig.click(&["Show: Games", "False starts too"]);
    assert!(rig.shows("2 games") && home.paths_in("replays").len() == 2);
}

#[test]
fn a_game_copied_as_text_opens_from_a_message_and_from_a_file() {
    let mut rig = library(&home_with_a_game());
    rig.click(&["This game", "Review, race, copy", "Copy as text"]);
    let message = format!("Beat this:\r\n{}\r\nGood luck", rig.copied);
    let mut friend = library(&Home::default());
    friend.harness.event(egui::Event::Paste(message.clone()));
    friend.wait(100);
    assert!(friend.shows("Take over"));
    for _ in 0..2 {
        friend.tap(&["Escape"]);
        assert!(friend.shows("1 game") && friend.shows(ROW) && saved_games(&friend.home) == [sample()]);
        friend.harness.event(egui::Event::Paste(message.clone()));
        friend.wait(100);
    }
    let files = Home::with("game.txt", format!("\u{feff}{message}")).files();
    assert!(replays::read(&*files.storage, Path::new("game.txt")).unwrap().solo() == Some(&sample()));
}

#[test]
fn of_ten_thousand_games_only_a_screenful_is_drawn_and_none_is_read_twice() {
    let (home, bytes) = (Home::default(), sample().to_bytes());
    (0..10_000).for_each(|number| home.put(&format!("replays/{number}.bullion"), &bytes));
    let mut rig = library(&home);
    (0..100).for_each(|_| rig.frame());
    assert!(rig.shows("10,000 games") && rig.harness.query_all_by_label(ROW).count() < 20);
    rig.close();

    let mut rig = Rig::new(&home, Start::Title);
    let before = rig.host.mount.steps.load(Relaxed);
    rig.click(&["Play", "Library"]);
    assert!(rig.shows("10,000 games") && rig.host.mount.steps.load(Relaxed) - before < 20);
}
