//! Every page, by each device alone, at every scale and shape. Pages are found by pressing whatever there is
//! to press, so a new screen joins by itself.

pub mod hands;
pub mod text;

use std::collections::{BTreeSet, VecDeque};

use bullion_text::{Language, t};

use super::*;
use crate::screens::Listens;
use crate::ui::{Focus, Kind, Place};
use hands::Hand;

/// 800×600, half of a display, portrait and ultrawide.
const SHAPES: [[u32; 2]; 4] = [[800, 600], [960, 1080], [1080, 1920], [3440, 1440]];
const SCALES: [f32; 3] = [0.7, 1.0, 1.6];
/// The other languages are seen where there is least room, as on a phone, and in the first window.
const TIGHT_FITS: [([u32; 2], f32); 3] = [([800, 600], 1.6), ([1080, 1920], 1.6), ([1280, 720], 1.0)];

#[derive(Clone, Copy, Debug)]
enum Step {
    Press(Place),
    NextTab,
    Pause,
    Lose,
}

/// The screen, the sheet's title and tab, and whether the keys steer it.
type PageName = (&'static str, (String, usize), bool);

impl Rig {
    fn focus(&self) -> &Focus {
        &self.harness.state().0.screens.last().unwrap().1
    }

    fn listens(&self) -> Listens {
        self.harness.state().0.screens.last().unwrap().0.listens()
    }

    fn page(&self) -> Option<PageName> {
        let (screen, focus) = self.harness.state().0.screens.last()?;
        Some((screen.name(), focus.heading.clone(), focus.is_steered && self.listens() == Listens::AsMenu))
    }

    fn take(&mut self, step: Step, hand: Hand) {
        match step {
            Step::Press(place) => hand.press(self, place),
            Step::NextTab => hand.next_tab(self),
            Step::Pause => hand.pause(self),
            Step::Lose => {
                self.wait(2000);
                self.tap(&["Enter"; 30]);
                self.wait(2000);
            }
        }
        self.settle();
        #[cfg(feature = "network")]
        if self.page().is_some() {
            self.wait_until(&t!("joining.text"), false);
            if self.page().is_some_and(|page| page.0.ends_with("::Room")) && self.shows(&t!("copy-invite")) {
                self.wait_for_reach();
            }
        }
    }

    fn steps(&self) -> Vec<Step> {
        let targets = &self.focus().targets;
        // Back comes last, when there is most for it to ask about.
        let buttons = targets.iter().rev().filter(|target| target.kind == Kind::Button);
        let tabs = targets.iter().filter(|target| target.kind == Kind::Tabs).map(|_| Step::NextTab);
        match self.listens() {
            Listens::ForAnyButton => Vec::new(),
            Listens::ForControls if self.focus().heading.0.is_empty() => vec![Step::Pause, Step::Lose],
            _ => tabs.chain(buttons.map(|target| Step::Press(target.place))).collect(),
        }
    }

    /// Returns what is wrong with the page on show.
    fn faults(&mut self, shapes: &[[u32; 2]]) -> BTreeSet<String> {
        let (page, mut faults) = (self.page().unwrap(), BTreeSet::new());
        for (shape, scale) in shapes.iter().flat_map(|shape| SCALES.map(|scale| (*shape, scale))) {
            self.resize(shape, scale);
            // A pad takes the steps that the keys do, so the tightest scale is enough for it.
            for hand in Hand::ALL.into_iter().filter(|hand| *hand != Hand::Pad || scale > 1.0) {
                let found = hand.tour(self);
                faults.extend(
                    found
                        .into_iter()
                        .map(|fault| format!("{:?}, {hand:?}, {shape:?} at {scale}: {fault}", page.1)),
                );
                assert_eq!(self.page().unwrap(), page, "{hand:?} left the page");
            }
        }
        faults
    }
}

/// What is wrong with the page that `open` leads to, in each of these languages.
fn faults_in(languages: &[Language], open: impl Fn() -> Rig) -> Vec<String> {
    let check = |language: Language| {
        let (mut rig, mut faults) = (open(), Vec::new());
        for (shape, scale) in TIGHT_FITS {
            rig.resize(shape, scale);
            let (found, page) = (Hand::Mouse.tour(&mut rig), rig.page().unwrap().1);
            faults.extend(
                found.iter().map(|fault| format!("{page:?}, {language:?}, {shape:?} at {scale}: {fault}")),
            );
        }
        faults
    };
    languages.iter().flat_map(|language| language.for_now(|| check(*language))).collect()
}

/// A player with a record, two games waiting and a rule set of their own.
fn lived_in() -> Home {
    let home = Home::with("rules/mine.toml", "title = 'A very long name for some rules'");
    let mut rig = Rig::new(&home, Start::Title);
    rig.click(&["Play", "Marathon"]);
    rig.take(Step::Lose, Hand::Keys);
    rig.tap(&["KeyR"]);
    for then in [&["Leave", "Practice"][..], &["Leave"]] {
        rig.wait(2000);
        rig.tap(&["Enter", "Escape"]);
        rig.click(then);
    }
    rig.close();
    home
}

fn walk(
    open: impl Fn() -> Rig,
    (shapes, languages): (&[[u32; 2]], &[Language]),
    found: &mut BTreeSet<PageName>,
    faults: &mut BTreeSet<String>,
) {
    let follow = |path: &[Step], hand| {
        let mut rig = open();
        path.iter().for_each(|step| rig.take(*step, hand));
        rig
    };
    let (mut paths, mut ways_into_games) = (VecDeque::from([Vec::new()]), BTreeSet::new());
    while let Some(mut path) = paths.pop_front() {
        let [keys, pad, mut mouse] = Hand::ALL.map(|hand| follow(&path, hand));
        let page = mouse.page();
        assert!(keys.page() == page && pad.page() == page, "{page:?} is not reached by every device");
        faults.extend(mouse.faults(shapes));
        faults.extend(faults_in(languages, || follow(&path, Hand::Mouse)));
        let mut rig = follow(&path, Hand::Mouse);
        for step in rig.steps() {
            if matches!(step, Step::Press(place) if rig.focus().targets.iter().all(|target| target.place != place))
            {
                continue;
            }
            rig.take(step, Hand::Mouse);
            path.push(step);
            if rig.page() != page {
                // Games in play look alike, but their menus differ by where they were started.
                let is_new_game = rig.page().is_some_and(|next| next.1.0.is_empty() && !next.2)
                    && ways_into_games.insert(format!("{page:?} {step:?}"));
                if rig.page().is_some_and(|next| found.insert(next)) || is_new_game {
                    paths.push_back(path.clone());
                }
                path.pop();
                // Going back is quicker than starting again.
                rig.tap(&["Escape"]);
                if rig.page() != page {
                    rig = follow(&path, Hand::Mouse);
                }
            }
        }
    }
}

/// From a room, to the menu over its match.
#[cfg(feature = "network")]
fn into_the_match(mut rig: Rig) -> Rig {
    rig.resize([1280, 720], 1.0);
    // The bots would think on this thread, between its frames.
    rig.host.hold_jobs();
    rig.click(&[&t!("ready")]);
    rig.wait_until(&t!("copy-invite"), false);
    rig.tap(&["Escape"]);
    rig
}

fn screens_in(folder: &Path) -> Vec<String> {
    let mut names = Vec::new();
    for path in std::fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
        if !path.is_dir() {
            let code = std::fs::read_to_string(path).unwrap();
            let name = |line: &str| {
                line.strip_prefix("impl Screen for ")
                    .or(line.strip_prefix("impl Activity for "))
                    .map(|name| name.replace(" {", ""))
            };
            names.extend(code.lines().filter_map(name));
        } else if cfg!(feature = "network") || !path.ends_with("network") {
            names.extend(screens_in(&path));
        }
    }
    names
}

/// The walk's games clear no row, and it changes no value, so it sees none of these.
#[test]
fn an_unveiling_a_gain_and_every_wonders_strip_are_whole() {
    let (mut rig, mut faults) = (Rig::new(&bank::home_with_bars(449_996), Start::Title), Vec::new());
    rig.click(&["Play", "Marathon"]);
    rig.finish_a_game(2);
    let browse = std::iter::repeat_n("PageDown", Scene::all().count());
    for key in ["Escape", "ArrowLeft", "ArrowLeft", "Enter"].into_iter().chain(browse) {
        for (shape, scale) in [(SHAPES[0], 1.6), (SHAPES[1], 1.6), (SHAPES[3], 1.0)] {
            rig.resize(shape, scale);
            faults.extend(text::faults(&rig));
        }
        rig.tap(&[key]);
    }
    assert!(rig.shows("Time of day at") && faults.is_empty(), "{faults:?}");
}

/// The shapes and the languages are shared between two tests, which run at the same time.
#[test]
fn every_page_is_whole_and_within_reach_in_small_windows() {
    check_every_page(&SHAPES[..2], &Language::ALL[1..4]);
}

#[test]
fn every_page_is_whole_and_within_reach_in_large_windows() {
    check_every_page(&SHAPES[2..], &Language::ALL[4..]);
}

fn check_every_page(shapes: &[[u32; 2]], languages: &[Language]) {
    let (home, mut found, mut faults) = (lived_in(), BTreeSet::new(), BTreeSet::new());
    let smallest = |mut rig: Rig| {
        rig.resize(SHAPES[0], 1.6);
        rig
    };
    found.extend(Rig::new(&home.copy(), Start::Title).page());
    walk(|| smallest(Rig::new(&home.copy(), Start::Title)), (shapes, languages), &mut found, &mut faults);
    let first_start = || smallest(Rig::first_start(&Home::default(), Start::Title));
    found.extend(first_start().page());
    walk(first_start, (shapes, languages), &mut found, &mut faults);
    // The trail is a value, and the walk changes none.
    let duel = || smallest(Rig::new(&home.copy(), challenge("the-mason")));
    walk(duel, (shapes, languages), &mut found, &mut faults);
    #[cfg(feature = "network")]
    {
        // A match runs in real time, so its pages are not found by pressing.
        let room = || super::network::room_with_bots(&Home::default(), 8);
        for open in [&room as &dyn Fn() -> Rig, &|| into_the_match(room())] {
            let mut rig = open();
            found.extend(rig.page());
            faults.extend(rig.faults(shapes));
            faults.extend(faults_in(languages, open));
        }
    }

    let is_found =
        |name: &String| found.iter().any(|page| page.0.trim_end_matches('>').ends_with(&format!("::{name}")));
    let screens = screens_in(Path::new("src/screens"));
    faults.extend(
        screens.iter().filter(|name| !is_found(name)).map(|name| format!("{name} was never reached")),
    );
    println!("{} screens, {} pages", screens.len(), found.len());
    assert!(screens.len() > 10 && faults.is_empty(), "{}", Vec::from_iter(faults).join("\n"));
}
