//! The game as a browser hosts it: errands go as text, and sharing gives links.

use bullion_engine::{Game, Match, MatchSetup, Position};

use super::*;
use crate::challenges::Place;
use crate::platform::{AtExit, Platform};
use crate::practice::recipes::FindRecipes;
use crate::practice::solving::Attempt;

fn in_a_browser(home: &Home, start: Start) -> Rig {
    let host = Host::new(home);
    host.is_browser.set(true);
    let mut rig = Rig::on(host, home, start);
    if rig.shows("Classic") {
        rig.click(&["Classic"]);
    }
    rig.app().screens.pop_if(|(screen, _)| screen.name().ends_with("TutorialOffer"));
    rig.wait(100);
    rig
}

fn follow(link: &str) -> Rig {
    let fragment = link.split_once("https://bullion.invalid/play/#").expect(link).1;
    in_a_browser(&Home::default(), Start::Link(fragment.to_owned()))
}

#[test]
fn a_game_reaches_a_worker_whole() {
    let sent = |game: &Game| serde_json::from_str::<Game>(&serde_json::to_string(game).unwrap()).unwrap();
    let puzzle = Place::of("cornerstone").unwrap().challenge().setup(&Rules::all_built_in()[0], 1).unwrap();
    let mut games = vec![practice::sample().verify(&mut drop).unwrap(), Game::new(&puzzle, &mut drop)];
    for rules in Rules::all_built_in() {
        let setup = MatchSetup::new(vec![Position::new(rules.clone()); 2], Mode::Dig, 7).unwrap();
        games.push(Match::new(&setup, &mut |_, _| {}).games()[1].clone());
    }
    for game in games {
        assert_eq!(sent(&game), game);
    }
}

#[test]
fn a_bot_plays_the_same_moves_by_courier() {
    let played = |is_browser: bool| {
        let home = Home::with(
            "settings.toml",
            "[game]\nask_controls = false\n[versus]\nseats = ['keyboard', 'bot 3']",
        );
        let host = Host::new(&home);
        host.is_browser.set(is_browser);
        let mut rig = Rig::on(host, &home, Start::Title);
        rig.click(&["Versus", "On this computer", "Start"]);
        rig.wait(7000);
        rig.close();
        saved_matches(&home)[0].moves().to_vec()
    };
    assert!(played(true).len() > 10);
    assert_eq!(played(true), played(false));
}

#[test]
fn the_solver_the_review_and_the_gallery_answer_by_courier() {
    let mut rig = in_a_browser(&Home::default(), challenge("cornerstone"));
    rig.click(&["Hint"]);
    assert!(rig.shows("white outline"));

    let mut rig = in_a_browser(&Home::default(), Start::Watch(practice::sample().into()));
    rig.click(&["Coach", "Review"]);
    assert!(rig.shows("Try again from here"));

    let attempt =
        Attempt(Place::of("cornerstone").unwrap().challenge().clone(), Rules::all_built_in()[0].clone());
    let worker = rig.host.worker(AtExit::Abandon);
    assert_eq!(worker.send(attempt).take().unwrap().1, 1);
    let found = worker.send(FindRecipes(Rules::all_built_in()[0].clone())).take();
    assert_eq!(found.unwrap().0.len(), 117);
}

#[test]
fn what_is_shared_is_a_link_that_opens_it_here_and_when_pasted_on_a_desktop() {
    let mut rig = in_a_browser(&Home::default(), Start::Watch(practice::sample().into()));
    let mut links = Vec::new();
    rig.click(&["More", "Copy link"]);
    links.push((rig.copied.clone(), "Timeline"));
    rig.click(&["Copy as fumen"]);
    links.push((rig.copied.clone(), "Fumen"));

    let home = Home::with("challenges/mine.toml", "title = 'Mine'\nqueue = 'I'\n[goal]\nlines = 1");
    let mut rig = in_a_browser(&home, Start::Title);
    rig.click(&["Play", "Workshop", "Copy its code"]);
    links.push((rig.copied.clone(), "Mine"));
    rig.click(&["Back", "Daily", &bullion_text::t!("daily.copy")]);
    links.push((rig.copied.clone(), "Streak"));

    for (link, shown) in links {
        assert!(follow(&link).shows(shown), "{link}");
        let mut desktop = Rig::new(&Home::default(), Start::Title);
        desktop.harness.event(egui::Event::Paste(link));
        desktop.wait(100);
        assert!(desktop.shows(shown), "{shown}");
    }
}

#[test]
fn a_first_visit_by_link_asks_for_the_keys_once_and_plays_with_them() {
    let (home, link) = (Home::default(), || Start::Link("challenge=stacked-beams".to_owned()));
    let mut rig = Rig::first_start(&home, link());
    rig.click(&["Modern"]);
    rig.wait(500);
    rig.tap(&["Space"]);
    rig.click(&["Hint"]);
    assert!(rig.shows("can no longer be done"));
    rig.close();
    assert!(Rig::first_start(&home, link()).shows("Stacked"));
}

#[test]
fn a_link_may_be_escaped_and_one_that_is_too_long_cut_or_unknown_says_so() {
    let code = Place::of("cornerstone").unwrap().challenge().to_code();
    let cases = [
        (code.replace(':', "%3A"), "Cornerstone"),
        ("Challenge=Cornerstone".to_owned(), "Cornerstone"),
        (code[..code.len() - 9].to_owned(), "cut short"),
        (format!("{code} {}", "x".repeat(16 * 1024)), "too long"),
        ("challenge=../settings.toml".to_owned(), "There is no challenge"),
        ("example.org".to_owned(), "There is no challenge"),
    ];
    for (fragment, shown) in cases {
        assert!(in_a_browser(&Home::default(), Start::Link(fragment)).shows(shown), "{shown}");
    }
}
