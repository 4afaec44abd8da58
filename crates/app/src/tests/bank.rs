//! What is banked, and the progress file.

use bullion_engine::{Action, Input, Recorder, Setup};

use super::records::{VERSION_1 as RECORD, first_release};
use super::*;
use crate::profile::bank::{COUCH, Deposit, Ledger, NETWORK, SOLO};
use crate::profile::haul::Haul;
use crate::profile::records::Record;

const FILE: &str = "progress.jsonl";
const VERSION_1: &str = include_str!("../../../../tests/samples/progress-v1.jsonl");
/// That of `RECORD`: 16 rows, 4 silver squares and 4 gold.
const WORTH: u64 = 160 + 4 * 16 + 4 * 48;

/// Each bar fills a row. The rest of a game is lost by turning them upright.
const BARS: &str = "version = 1\nextends = 'squares'\npieces = 'I'\nwidth = 4\ngravity = 0\nfuse = []";

pub fn home_with_bars(ounces: u32) -> Home {
    let home = Home::with("rules/bars.toml", BARS);
    home.put("settings.toml", "[game]\nrules = 'bars'\ncountdown = false");
    let deposit =
        format!(r#"{{"name":"old","source":"solo","finished":"2026-01-01T00:00:00Z","ounces":{ounces}}}"#);
    if ounces > 0 {
        home.put(FILE, format!("{{\"version\":1,\"ounces\":{ounces},\"turn\":0}}\n{deposit}"));
    }
    home
}

impl Rig {
    /// Under the rules of `BARS`, each is worth 4 ounces.
    pub fn clear_rows(&mut self, rows: usize) {
        for _ in 0..rows {
            self.wait(700);
            self.tap(&["Enter"]);
        }
    }

    /// The last piece locks by itself.
    pub fn top_out(&mut self) {
        self.tap(&["KeyX", "Enter"].repeat(8));
        self.wait(500);
    }

    pub fn finish_a_game(&mut self, rows: usize) {
        self.clear_rows(rows);
        self.top_out();
        self.wait(2000);
    }
}

fn reopened(home: &Home) -> u64 {
    Rig::new(home, Start::Title).balance().ounces
}

fn deposits(home: &Home) -> Vec<Deposit> {
    let mut rig = Rig::new(home, Start::Title);
    rig.app().profile.bank.ledger().deposits().iter().map(|deposit| (**deposit).clone()).collect()
}

fn rebuilt(home: &Home) -> Vec<Deposit> {
    let home = home.copy();
    home.take(Path::new(FILE));
    deposits(&home)
}

#[test]
fn a_finished_game_is_banked_once_and_a_restart_practice_or_a_chosen_seed_never() {
    let home = home_with_bars(0);
    let mut rig = Rig::new(&home, Start::Title);
    rig.click(&["Play", "Marathon"]);
    rig.clear_rows(1);
    rig.tap(&["KeyR"]);
    rig.clear_rows(2);
    rig.close();

    let mut rig = Rig::new(&home, Start::Title);
    rig.click(&["Continue"]);
    rig.finish_a_game(1);
    assert!(rig.shows("+12 oz 12 oz for 3 lines"));
    rig.click(&["Leave", "Play", "Practice"]);
    rig.finish_a_game(2);
    assert!(rig.shows("Game over") && !rig.shows(" oz"));
    let seeded = Start::Play {
        rules: rig.app().profile.chosen_rules(),
        mode: mode(Mode::Marathon),
        seed: Some(1),
        countdown: false,
    };
    Rig::new(&home, seeded).finish_a_game(2);
    assert_eq!((home.paths_in("records").len(), reopened(&home)), (2, 12));
    assert_eq!(deposits(&home), rebuilt(&home));
}

#[test]
fn two_copies_each_add_to_the_file_and_it_outlives_the_records() {
    let home = home_with_bars(100);
    let mut rigs = [Rig::new(&home, Start::Title), Rig::new(&home, Start::Title)];
    for (rig, rows) in rigs.iter_mut().zip([1, 2]) {
        rig.click(&["Play", "Marathon"]);
        rig.finish_a_game(rows);
    }
    rigs[0].click(&["Wonders"]);
    assert_eq!(rigs[0].balance().ounces, 112);
    home.paths_in("records").iter().for_each(|path| _ = home.take(path));
    assert_eq!(reopened(&home), 112);
}

#[test]
fn a_full_disk_or_a_kill_at_game_over_loses_no_gold() {
    let home = home_with_bars(100);
    let mut rig = Rig::new(&home, Start::Title);
    rig.click(&["Play", "Marathon"]);
    rig.host.set_fault(Some(Fault::Fills));
    rig.finish_a_game(1);
    assert!(rig.shows("+4 oz") && reopened(&home.copy()) == 100);
    rig.host.set_fault(None);
    rig.wait(2500);
    let before = home.text(FILE);
    assert!(before.contains("\"ounces\":104"));

    rig.tap(&["KeyR"]);
    rig.finish_a_game(1);
    home.put(FILE, before);
    assert_eq!(reopened(&home), 108);
}

#[test]
fn a_version_1_file_reads_however_it_was_saved_and_is_written_back_whole() {
    let utf16: Vec<u8> =
        "\u{feff}".encode_utf16().chain(VERSION_1.encode_utf16()).flat_map(u16::to_le_bytes).collect();
    let windows = format!("\u{feff}{}\r\n", VERSION_1.replace('\n', "\r\n"));
    for bytes in [VERSION_1.as_bytes(), windows.as_bytes(), &utf16] {
        let home = Home::with(FILE, bytes);
        let host = Host::new(&home);
        host.hold_jobs();
        let first_frame = crate::profile::Profile::open(&*host, Instant::now()).bank.balance();
        assert_eq!(first_frame, Balance { ounces: 2260, turn: 1 });
        assert_eq!((reopened(&home), home.writes_to(FILE)), (2260, 0));
        home.put("records/a.json", RECORD);
        assert_eq!(reopened(&home), 2260 + WORTH);
        assert!(home.text(FILE).contains(VERSION_1.split_once('\n').unwrap().1));
    }
}

#[test]
fn a_version_1_round_counts_and_a_cut_one_is_named() {
    let round = include_str!("../../../../tests/samples/round-v1.json");
    let home = Home::with("rounds/a.json", round);
    home.put("rounds/cut.json", &round[..40]);
    let mut rig = Rig::new(&home, Start::Title);
    rig.read_a_notice();
    assert!(rig.balance().ounces == 720 && rig.shows("cut.json was skipped"));
}

#[test]
fn a_damaged_file_is_named_kept_and_rebuilt_with_all_that_can_be_read() {
    let without_last_line = VERSION_1.trim_end().rsplit_once('\n').unwrap().0;
    for (damaged, cause, readable) in [
        (&VERSION_1[..VERSION_1.len() - 9], "line 5 cannot be read", 2160),
        (without_last_line, "do not add up", 2160),
        (&VERSION_1[5..], "line 1 cannot be read", 2260),
        ("", "do not add up", 0),
        ("\0\0\0", "line 1 cannot be read", 0),
    ] {
        let home = Home::with(FILE, damaged);
        home.put("records/a.json", RECORD);
        let mut rig = Rig::new(&home, Start::Title);
        assert!(rig.shows("damaged progress file is kept as"));
        rig.read_a_notice();
        assert!(rig.shows(cause), "{cause}");
        let kept = home.paths_in("").into_iter().find(|path| path.to_str().unwrap().contains("damaged"));
        assert_eq!(home.take(&kept.unwrap()), damaged.as_bytes());
        assert_eq!((reopened(&home), home.writes_to(FILE)), (readable + WORTH, 1));
    }
}

#[test]
fn a_damaged_file_stays_where_it_is_unless_its_copy_is_safe() {
    for step in 0..12 {
        let home = Home::with(FILE, "damaged");
        let (host, now) = (Host::new(&home), Instant::now());
        home.put("settings.toml", "");
        let mut profile = crate::profile::Profile::open(&*host, now);
        let start = host.mount.steps.load(std::sync::atomic::Ordering::Relaxed);
        *host.mount.fault.lock().unwrap() = Some((Fault::FailsOnce, start + step));
        profile.update(now, &*host);
        assert!(
            home.paths_in("").iter().any(|path| home.text(path.to_str().unwrap()) == "damaged"),
            "{step}"
        );
    }
}

#[test]
fn a_newer_or_huge_file_is_left_as_it_is_and_play_still_counts() {
    let huge = " ".repeat(64 * 1024 * 1024 + 1);
    for (text, cause) in
        [("{\n  \"version\": 2,\n  \"ounces\": 9\n}", "update Bullion"), (&huge, "over the limit")]
    {
        let home = home_with_bars(0);
        home.put(FILE, text);
        let mut rig = Rig::new(&home, Start::Title);
        assert!(rig.shows(cause));
        rig.click(&["Play", "Marathon"]);
        rig.finish_a_game(1);
        rig.close();
        assert_eq!((reopened(&home), home.writes_to(FILE)), (4, 0));
    }
}

#[test]
fn the_first_releases_games_and_rounds_count_once() {
    let home = first_release();
    let round = Path::new("replays/2026-12-25_11-50-13_squares_versus_1f78.bullion");
    home.put("replays/2026-12-25_11-50-13_squares_versus_1f78 - Copy.bullion", home.copy().take(round));
    let record = Path::new("records/2026-12-25_11-50-27_squares_marathon_7aae.json");
    home.put("records/copy.json", home.copy().take(record));
    let found = deposits(&home);
    let summary: Vec<_> =
        found.iter().map(|deposit| (&deposit.name[deposit.name.len() - 4..], deposit.haul.ounces)).collect();
    // Only bots cleared rows in the rounds, and two of the ten records had help.
    let earned =
        [("7aae", 190 + 6 * 16 + 4 * 48), ("c284", 400), ("6e92", 400), ("a591", 310), ("cc1a", 198)];
    assert_eq!(Vec::from_iter(summary.into_iter().filter(|deposit| deposit.1 > 0)), earned);
    let count = |source| found.iter().filter(|deposit| deposit.source == source).count();
    assert_eq!([SOLO, COUCH, NETWORK].map(count), [8, 5, 0]);
    let named = first_release();
    named.put("settings.toml", "[network]\nname = 'Player 31'");
    assert_eq!(deposits(&named).iter().filter(|deposit| deposit.source == NETWORK).count(), 4);
    assert_eq!((deposits(&home), home.writes_to(FILE)), (found, 1));
}

#[test]
fn an_earlier_record_is_measured_by_its_replay_where_it_does_not_say_enough() {
    let wide = Rules::from_toml(&BARS.replace("fuse = []", "name = 'bars'")).unwrap();
    let mut game = Recorder::new(Setup::new(wide, Mode::Marathon, 1), &mut drop);
    let actions = [Action::HardDrop; 3].into_iter().chain([Action::Cw, Action::HardDrop].repeat(12));
    for (at, action) in (1..).map(|second| second * 1000).zip(actions) {
        [Input::press(at, action), Input::release(at, action)]
            .into_iter()
            .for_each(|input| game.apply(input, &mut drop));
    }
    let record = Record::of("game", &game.replay(), jiff::Timestamp::UNIX_EPOCH).unwrap();
    let home = Home::default();
    Record { banked: None, ..record }.save(&home.files()).unwrap();
    assert_eq!(reopened(&home.copy()), 30, "as if it were ten wide");
    home.put("replays/game.bullion", game.replay().to_bytes());
    assert_eq!(reopened(&home), 12);
}

#[test]
fn absurd_figures_in_a_record_overflow_nothing() {
    let home = Home::default();
    for name in ["a", "b"] {
        let absurd =
            RECORD.replace(": 16", ": 4294967295").replace(": 4,", ": 4294967295,").replace("1a2b", name);
        home.put(&format!("records/{name}.json"), absurd);
    }
    let mut rig = Rig::new(&home, Start::Title);
    rig.click(&["Wonders", "Totals and records"]);
    assert!(rig.shows("8,589,934,590 oz"));
}

fn couch(home: &Home, seats: &str) -> Rig {
    home.put(
        "settings.toml",
        format!(
            "[game]\nrules = 'bars'\n[versus]\nsaving_clear = false\nseats = {seats}\n[players]\nnames = ['Ada', 'Max', 'Zoe']"
        ),
    );
    let mut rig = Rig::new(home, Start::Title);
    rig.click(&["Versus", "On this computer", "Start"]);
    rig.wait(1800);
    rig
}

#[test]
fn a_couch_round_banks_its_people_and_no_bot_and_is_not_listed_among_the_records() {
    let home = home_with_bars(0);
    let mut rig = couch(&home, "['keyboard', 'bot 3']");
    rig.finish_a_game(2);
    assert!(rig.shows("Standings"));
    assert!(rig.shows("+8 oz") && rig.scene().0 == "pyramid");
    rig.click(&["Next round"]);
    rig.wait(1800);
    rig.clear_rows(1);
    rig.close();
    assert_eq!((reopened(&home), home.paths_in("rounds").len(), home.paths_in("records").len()), (8, 1, 0));
    assert_eq!(deposits(&home), rebuilt(&home));

    let mut rig = couch(&home, "['keyboard', 'bot 1', 'bot 1']");
    rig.finish_a_game(1);
    rig.tap(&["Escape"]);
    rig.click(&["Leave", "Leave the match"]);
    assert_eq!(reopened(&home), 12, "someone who is out need not watch the bots finish");
}

#[test]
fn bots_with_peoples_names_bank_nothing() {
    let home = Home::with(
        "settings.toml",
        "[game]\nmode = '40-lines'\nrules = 'bars'\n[versus]\nseats = ['bot 1', 'bot 2']\n[players]\nnames = ['Ada', 'Max']",
    );
    home.put("rules/bars.toml", BARS);
    let mut rig = Rig::new(&home, Start::Title);
    rig.click(&["Versus", "On this computer", "Start"]);
    rig.wait(90_000);
    assert!(rig.shows("wins the round") && !rig.shows(" oz"));
    assert_eq!(deposits(&home), []);
}

#[test]
fn a_network_round_is_one_deposit_under_any_name() {
    let bytes = include_bytes!(
        "../../../../tests/samples/v1/replays/2026-12-25_11-56-36_squares_network_d52a.bullion"
    );
    let (replay, mut ledger) = (MatchReplay::from_bytes(bytes).unwrap(), Ledger::default());
    let taken = [("first", 0), ("after-rejoining", 0), ("another-copy", 1)].map(|(name, seat)| {
        ledger.add(
            Deposit::of_round(name, NETWORK, &replay, &[seat], jiff::Timestamp::UNIX_EPOCH).unwrap().into(),
        )
    });
    assert_eq!(taken, [true, false, true]);
}

#[test]
fn with_ten_thousand_records_a_game_takes_as_few_steps_of_storage_as_with_none() {
    let steps_for_a_game = |records: u32| {
        let home = home_with_bars(1);
        (0..records)
            .for_each(|n| home.put(&format!("records/{n}.json"), RECORD.replace("1a2b", &n.to_string())));
        let mut rig = Rig::new(&home, Start::Title);
        assert_eq!(rig.balance().ounces, 1 + u64::from(records) * WORTH);
        rig.click(&["Play", "Marathon"]);
        let steps = |rig: &Rig| rig.host.mount.steps.load(std::sync::atomic::Ordering::Relaxed);
        let before = steps(&rig);
        rig.finish_a_game(1);
        steps(&rig) - before
    };
    assert_eq!(steps_for_a_game(10_000), steps_for_a_game(0));
}

#[test]
fn changed_rules_are_held_to_the_pace_of_good_play_and_the_result_says_so() {
    let mut rig = Rig::new(&home_with_bars(0), Start::Title);
    rig.click(&["Play", "Marathon"]);
    rig.tap(&["Enter"; 20]);
    rig.finish_a_game(0);
    let Haul { ounces, rows, .. } = rig.app().profile.records.all()[0].banked.unwrap();
    assert!(rows == 20 && ounces < 20 && rig.shows("Changed rules earn no faster"), "{ounces}");
}
