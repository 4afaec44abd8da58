//! Records, and all else that the first release stored.

use std::fs;

use bullion_engine::{Action, Input, Recorder, Setup};

use super::*;
use crate::profile::Library;
use crate::profile::records::{Category, Record, Records};

pub const VERSION_1: &str = include_str!("../../../../tests/samples/record-v1.json");

fn load(home: &Home) -> (Records, Vec<String>) {
    let files = home.files();
    Records::load(&files, &Library::scan(&*files.storage, &files.folders.rules))
}

#[test]
fn a_version_1_record_reads_and_saves_whole() {
    let home = Home::with("records/a.json", VERSION_1);
    let (records, faults) = load(&home);
    let record = &records.all()[0];
    assert_eq!((faults.len(), record.score, record.fused["gold"]), (0, 260, 4));
    record.save(&home.files()).unwrap();
    let json = |text: &str| text.parse::<serde_json::Value>().unwrap();
    assert_eq!(json(&home.text(&format!("records/{}.json", record.game))), json(VERSION_1));
}

#[test]
fn a_cut_or_newer_record_is_named_and_kept_and_the_rest_load() {
    let home = Home::with("records/good.json", VERSION_1);
    home.put("records/cut.json", &VERSION_1[..40]);
    home.put("records/newer.json", VERSION_1.replace("\"version\": 1", "\"version\": 2"));
    let (records, faults) = load(&home);
    assert!(faults[0].contains("cut.json") && faults[1].contains("update Bullion"), "{faults:?}");
    assert_eq!((records.all().len(), home.text("records/cut.json").len()), (1, 40));
}

#[test]
fn a_race_is_won_by_the_fastest_finish_and_help_is_kept_apart() {
    let sample = load(&Home::with("records/a.json", VERSION_1)).0.all()[0].clone();
    let mut records = Records::default();
    for (time, end, assisted) in
        [(900, "goal", false), (700, "goal", false), (5, "lock_out", false), (1, "goal", true)]
    {
        let category = Category { mode: "ultra".into(), assisted, ..sample.category.clone() };
        records.add(Record { category, time, end: end.into(), ..sample.clone() });
    }
    assert_eq!(records.best(&records.all()[0].category).unwrap().time, 700);
}

#[test]
fn records_that_shared_a_fingerprint_each_go_with_their_own_rules() {
    let [plain, scored] =
        ["clear = []", "clear = [0, 0, 1, 2, 4]"].map(|line| format!("name = 'mine'\n[scoring]\n{line}"));
    let home = Home::with("rules/mine.toml", &scored);
    let both = [plain, scored].map(|text| Rules::from_toml(&text).unwrap());
    assert!(both[0].first_fingerprint() == both[1].first_fingerprint());
    for (name, rules) in [("a", &both[0]), ("b", &both[1]), ("c-with-no-replay", &both[1])] {
        let mut game = Recorder::new(Setup::new(rules.clone(), Mode::Marathon, 1), &mut drop);
        (0..99).for_each(|at| {
            game.apply(Input { at, action: Action::HardDrop, pressed: at % 2 == 0 }, &mut drop)
        });
        let mut record = Record::of(name, &game.replay(), jiff::Timestamp::UNIX_EPOCH).unwrap();
        record.category.fingerprint = rules.first_fingerprint();
        record.save(&home.files()).unwrap();
        if name.len() == 1 {
            home.put(&format!("replays/{name}.bullion"), game.replay().to_bytes());
        }
    }
    let found: Vec<u32> = load(&home).0.all().iter().map(|record| record.category.fingerprint).collect();
    assert!(found[0] != found[1] && found == [0, 1, 1].map(|index| both[index].fingerprint()));
}

pub fn first_release() -> Home {
    let (home, samples) = (Home::default(), Path::new("../../tests/samples/v1"));
    home.put("settings.toml", fs::read(samples.join("settings.toml")).unwrap());
    for folder in ["records", "replays", "rules", "unfinished"] {
        for file in fs::read_dir(samples.join(folder)).unwrap().map(Result::unwrap) {
            home.put(&format!("{folder}/{}", file.file_name().display()), fs::read(file.path()).unwrap());
        }
    }
    home
}

#[test]
fn a_home_of_the_first_release_opens_whole_and_its_game_goes_on() {
    let home = first_release();
    let mut rig = Rig::new(&home, Start::Title);
    assert!(rig.shows("earlier games have put"));
    rig.read_a_notice();
    assert!(rig.app().notices.next_change().is_none(), "something was said to be wrong");
    let profile = &rig.app().profile;
    assert_eq!((profile.records.all().len(), profile.library.sets.len()), (10, 8));
    assert_eq!(profile.chosen_rules().name(), "my-rules-2");
    let sprint = Category::new(&Rules::all_built_in()[0], Mode::Sprint, false);
    assert!(profile.records.best(&sprint).is_some_and(|best| best.game.ends_with("sprint_cc1a")));

    let path = Path::new("replays/2026-12-25_12-07-57_my-rules-2_marathon_edcb.bullion");
    let read = || replays::read(&*home.files().storage, path).unwrap().duration();
    let before = read();
    rig.click(&["Play", "Continue practice"]);
    rig.wait(2800);
    rig.tap(&["Escape"]);
    rig.click(&["Leave", "Back"]);
    let expected_writes = home.writes_to(path.to_str().unwrap()) + home.writes_to("progress.jsonl");
    assert_eq!((read(), home.writes_to("")), (before + 1020, expected_writes));
}
