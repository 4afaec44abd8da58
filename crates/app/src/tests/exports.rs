//! Moving a player's data as one file.

use std::io::{Cursor, Write};

use super::stored::leave_a_game;
use super::*;
use crate::profile::export;

fn exported(home: &Home) -> Vec<u8> {
    export::write(&home.files(), Path::new("out.zip")).unwrap();
    home.take(Path::new("out.zip"))
}

fn import(home: &Home, bytes: &[u8]) -> Result<usize, String> {
    home.put("in.zip", bytes);
    export::import(&home.files(), Path::new("in.zip"), false)
        .map(|imported| imported.added)
        .map_err(|error| format!("{error:#}"))
}

fn zipped(files: &[(&str, &[u8])]) -> Vec<u8> {
    let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in files {
        zip.start_file(*name, zip::write::SimpleFileOptions::default()).unwrap();
        zip.write_all(bytes).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

fn with_a_game(home: &Home, rows: usize) -> u64 {
    let mut rig = Rig::new(home, Start::Title);
    rig.click(&["Play", "Marathon"]);
    rig.finish_a_game(rows);
    let ounces = rig.balance().ounces;
    rig.close();
    ounces
}

#[test]
fn games_and_gold_are_added_once_and_the_settings_of_this_machine_stay() {
    let (theirs, ours) = (bank::home_with_bars(0), bank::home_with_bars(0));
    let their_ounces = with_a_game(&theirs, 2);
    theirs.put("settings.toml", "[handling]\ndas = 77\n[video]\nquality = 'high'\n[versus]\nguests = ['x']\n[network]\nrelay = 'public'");
    let mut rig = Rig::new(&theirs, Start::Title);
    rig.click(&["Language", "Export"]);
    ours.put("chosen.zip", theirs.take(Path::new(&theirs.text("shown"))));

    // Its game then has another name.
    Rig::new(&ours, Start::Title).close();
    let our_ounces = with_a_game(&ours, 1);
    let mut rig = Rig::new(&ours, Start::Title);
    rig.click(&["Language"]);
    for (question, answer, message, das) in [
        (format!("one game and {their_ounces} oz"), "Keep my settings", "2 new files", 170),
        ("0 games and 0 oz".into(), "Take its settings", "no new files. Its settings now apply.", 77),
    ] {
        rig.click(&["Import"]);
        rig.wait(40);
        assert!(rig.shows(&format!("chosen.zip will add {question}")));
        rig.click(&[answer]);
        rig.wait(600);
        assert!(rig.shows(message));
        let profile = &rig.app().profile;
        assert_eq!(profile.with_handling(&profile.chosen_rules()).handling().das, das);
        assert_eq!(
            (rig.balance().ounces, rig.app().profile.records.all().len()),
            (their_ounces + our_ounces, 2)
        );
    }
    let (settings, mut expected) =
        (rig.app().settings().clone(), crate::profile::settings::Settings::default());
    expected.handling.set("das", &bullion_engine::Value::Number(77));
    assert!(our_ounces > 0 && settings == expected, "{settings:?}");
}

#[test]
fn a_game_that_was_played_on_elsewhere_continues_from_there_and_never_goes_back() {
    let here = Home::default();
    let mut rig = Rig::new(&here, Start::Title);
    leave_a_game(&mut rig, "Marathon", 2);
    rig.close();
    let (earlier, there) = (exported(&here), Home::default());
    import(&there, &earlier).unwrap();
    let mut rig = Rig::new(&there, Start::Title);
    rig.click(&["Continue"]);
    rig.wait(2000);
    rig.tap(&["Enter"; 3]);
    rig.close();

    assert_eq!([import(&here, &exported(&there)), import(&here, &earlier)], [Ok(1), Ok(0)]);
    assert_eq!(Vec::from_iter(saved_games(&here).iter().map(pieces)), [5]);
    assert!(Rig::new(&here, Start::Title).shows("Continue"));
}

#[test]
fn no_name_leads_out_of_its_folder_or_over_another_file() {
    let home = Home::with("rules/mine.toml", "ours");
    let names = [
        "rules/mine.toml",
        "rules/../settings.toml",
        "../rules/up.toml",
        "rules/run.exe",
        "rules/CON.toml",
        "rules\\a:b.TOML",
        "crashes/x.json",
    ];
    let mut files = vec![("Bullion/bullion.json".to_owned(), &b"\xef\xbb\xbf{\"version\": 1}\r\n"[..])];
    files.extend(names.map(|name| (format!("Bullion/{name}"), &b"theirs"[..])));
    let zip = zipped(&Vec::from_iter(files.iter().map(|(name, bytes)| (name.as_str(), *bytes))));
    assert_eq!([import(&home, &zip), import(&home, &zip)], [Ok(3), Ok(0)]);
    let expected =
        ["_CON.toml", "a-b.TOML", "mine-2.toml", "mine.toml"].map(|name| Path::new("rules").join(name));
    assert_eq!(
        (home.paths_in("rules"), home.text("rules/mine.toml")),
        (expected.to_vec(), "ours".to_owned())
    );
    assert_eq!(home.writes_to(""), 3);
}

#[test]
fn a_file_that_is_cut_damaged_newer_or_huge_is_named_as_such_and_changes_nothing() {
    let (manifest, rules) =
        (("bullion.json", &b"{\"version\":1}"[..]), ("rules/a.toml", &b"title = 'The quick brown fox'"[..]));
    let whole = zipped(&[manifest, rules, ("rules/b.toml", &[b'#'; 100])]);
    let mut damaged = whole.clone();
    damaged[whole.windows(12).position(|name| name == b"rules/b.toml").unwrap() + 13] ^= 0x55;
    let cases = [
        (whole[..whole.len() / 2].to_vec(), "not a whole file"),
        (zipped(&[rules]), "not a whole file"),
        (damaged, "is damaged"),
        (zipped(&[("bullion.json", b"{\"version\":2}"), rules]), "newer"),
        (zipped(&[manifest, rules, ("rules/c.toml", &vec![0; 129 << 20])]), "at most 128 MB"),
    ];
    for (bytes, cause) in cases {
        let home = Home::default();
        let error = import(&home, &bytes).unwrap_err();
        assert!(error.starts_with("in.zip: ") && error.contains(cause) && home.writes_to("") == 0, "{error}");
    }
}

#[test]
fn settings_that_cannot_be_read_are_named() {
    let large = vec![b'#'; 300_000];
    for (settings, cause) in [(&b"[sound]\nmusic = 'loud'"[..], "line 2"), (&large, "256 kB")] {
        let home = Home::default();
        home.put("in.zip", zipped(&[("bullion.json", b"{\"version\":1}"), ("settings.toml", settings)]));
        let [with, without] = [true, false]
            .map(|takes| export::import(&home.files(), Path::new("in.zip"), takes).unwrap().message());
        assert!(with.contains(cause) && !without.contains(cause), "{with}");
    }
}

#[test]
fn a_version_1_export_still_opens() {
    let home = Home::default();
    let added = import(&home, include_bytes!("../../../../tests/samples/export-v1.zip")).unwrap();
    assert_eq!(added, 2 * saved(&home).len());
    let mut rig = Rig::new(&home, Start::Title);
    assert!(added > 0 && rig.app().profile.records.all().len() == added / 2);
}

#[test]
fn the_question_counts_a_game_that_only_its_record_knows_of() {
    let home = Home::with("chosen.zip", include_bytes!("../../../../tests/samples/export-v1.zip"));
    let mut rig = Rig::new(&home, Start::Title);
    rig.click(&["Language", "Import"]);
    rig.wait(40);
    assert!(rig.shows("4 games and 2,738 oz"));
    rig.click(&["Keep my settings"]);
    rig.wait(600);
    assert_eq!(rig.balance().ounces, 2738);
}

#[test]
fn a_broken_file_is_refused_before_any_question() {
    let mut rig = Rig::new(&Home::with("chosen.zip", "PK"), Start::Title);
    rig.click(&["Language", "Import"]);
    rig.wait(40);
    assert!(rig.shows("chosen.zip: this is not a whole file") && !rig.shows("Keep my settings"));
}

#[test]
fn with_no_file_chosen_the_other_ways_to_import_are_named() {
    let mut rig = Rig::new(&Home::default(), Start::Title);
    rig.click(&["Language", "Import"]);
    rig.wait(20);
    assert!(rig.shows("bullion data import") && !rig.shows("Keep my settings"));
}
