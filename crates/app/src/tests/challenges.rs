use super::*;

const CORNERSTONE: [&str; 4] = ["ArrowRight", "ArrowRight", "ArrowRight", "Enter"];

impl Rig {
    fn medals(&mut self, challenge: &str) -> u8 {
        self.app().profile.records.medals(challenge)
    }

    fn solve_cornerstone(&mut self) {
        self.tap(&CORNERSTONE);
        self.wait(1000);
        assert!(self.shows("Solved with 1 piece"));
    }
}

#[test]
fn a_puzzle_forgives_a_miss_and_leads_to_the_next_at_its_wonder() {
    let mut rig = Rig::new(&Home::default(), Start::Title);
    rig.click(&["Play", "Campaign", "Play"]);
    rig.tap(&["Enter"]);
    rig.wait(1000);
    assert!(rig.shows("Not this time"));
    rig.click(&["Undo"]);
    rig.solve_cornerstone();
    assert_eq!((rig.medals("cornerstone"), rig.scene().0), (3, "pyramid"));
    rig.tap(&["Enter"]);
    assert!(rig.shows("Make 1 gold 0 / 1") && rig.shows("number 2"));
    rig.click(&["Back"]);
    assert_eq!(rig.value("Challenge"), "Stacked Beams");
    assert_eq!(rig.close().len(), 1);
}

#[test]
fn a_hint_leaves_bronze_and_each_medal_pays_once() {
    let home = Home::default();
    let mut rig = Rig::new(&home, challenge("cornerstone"));
    rig.click(&["Hint"]);
    rig.wait(100);
    assert!(rig.shows("white outline"));
    for (medals, ounces) in [(1, 30), (3, 90), (3, 90)] {
        rig.solve_cornerstone();
        assert_eq!((rig.medals("cornerstone"), rig.balance().ounces), (medals, ounces));
        rig.click(&["Restart"]);
    }
    rig.close();
    let mut rig = Rig::new(&home, Start::Title);
    assert_eq!((rig.medals("cornerstone"), rig.balance().ounces), (3, 90));
}

#[test]
fn a_hint_says_when_it_can_no_longer_be_done() {
    let mut rig = Rig::new(&Home::default(), challenge("stacked-beams"));
    rig.tap(&["Enter"]);
    rig.click(&["Hint"]);
    rig.wait(100);
    assert!(rig.shows("can no longer be done"));
}

#[test]
fn the_workshop_lists_files_names_faults_and_takes_a_code() {
    let home = Home::with("challenges/mine.TOML", "title = 'Mine'\nqueue = 'I'\n[goal]\nlines = 1");
    home.put("challenges/bad.toml", "qeue = 'I'");
    let mut rig = Rig::new(&home, Start::Title);
    rig.click(&["Play", "Workshop"]);
    assert!(rig.shows("Mine") && rig.shows("write `queue"));
    rig.click(&["Copy its code"]);

    let other = Home::default();
    let mut friend = Rig::new(&other, Start::Title);
    friend.click(&["Play", "Workshop"]);
    for _ in 0..2 {
        friend.harness.event(egui::Event::Paste(format!("have a go: {}", rig.copied)));
        friend.wait(100);
    }
    assert!(friend.shows("Mine"));
    assert_eq!(other.paths_in("challenges").len(), 1);
    friend.click(&["Delete this challenge", "Delete it"]);
    friend.wait(100);
    assert!(other.paths_in("challenges").is_empty());
}

#[test]
fn the_editor_makes_a_challenge_that_the_solver_checks() {
    let home = Home::default();
    let mut rig = Rig::new(&home, Start::Title);
    rig.click(&["Play", "Workshop", "Make a challenge", "Queue"]);
    rig.step_up("Hold");
    rig.click(&["Set a goal"]);
    rig.wait(100);
    assert!(rig.shows("It can be done"));
    rig.click(&["Save"]);
    rig.wait(100);
    assert_eq!(home.paths_in("challenges").len(), 1);
    rig.click(&["Back", "Cancel"]);
    assert!(rig.shows("Paste a code") && rig.shows("My challenge"));
}

#[test]
fn the_dailies_are_those_of_the_date_and_give_a_line_to_share() {
    let mut rig = Rig::new(&Home::default(), Start::Title);
    rig.click(&["Play", "Daily", "Copy my result"]);
    assert_eq!(rig.copied, "Bullion 2027-01-02: puzzle ☆☆☆, run ☆☆☆ 0, streak 0");
}

#[test]
fn a_game_is_graded_and_a_chosen_length_is_ranked_apart() {
    let mut rig = Rig::new(&Home::with("settings.toml", "[game]\nlines = 20\nlevel = 5"), Start::Title);
    rig.click(&["Play"]);
    assert!(rig.shows("20 Lines"));
    rig.click(&["Marathon from 5"]);
    rig.wait(2000);
    rig.tap(&["Enter"; 30]);
    rig.wait(2000);
    assert!(rig.shows("Grade E") && rig.shows("Grade D takes"));
    assert_eq!(rig.app().profile.records.all()[0].category.mode, "marathon:5");
}
