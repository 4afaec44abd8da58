//! `bullion challenge`, and all the challenges that come with the game.

use std::collections::BTreeSet;
use std::path::Path;

use bullion_app::challenges::grades::Ladder;
use bullion_app::challenges::{self, Place, campaign, daily};
use bullion_app::profile::records::Record;
use bullion_bot::solve::{self, Budget, Verdict};
use bullion_engine::challenge::{Challenge, MOST_MEDALS};
use bullion_engine::{Game, MatchReplay, Replay, Rules, puzzle_support};
use jiff::civil::{Date, date};

use super::*;

const OPENER: &str = "rules = 'modern'\nboard = \"\"\"\n....######\n....######\n\"\"\"\nqueue = 'TJJ'\n[goal]\nempty_board = true\n";

fn rules(name: &str) -> Rules {
    Rules::built_in(if name.is_empty() { "squares" } else { name }).unwrap()
}

fn start(challenge: &Challenge) -> Game {
    Game::new(&challenge.setup(&rules(&challenge.rules), 0).unwrap(), &mut drop)
}

fn check(home: &TempDir, challenge: &str) -> Value {
    let (status, output, error) = run(home, &["challenge", "check", challenge, "--json"], "");
    assert_eq!(status, 0, "{error}");
    output.parse().unwrap()
}

fn file(home: &TempDir, name: &str, text: &str) -> String {
    let path = home.path().join(name);
    fs::create_dir_all(path.parent().unwrap()).unwrap();
    fs::write(&path, text).unwrap();
    path.to_str().unwrap().to_owned()
}

#[test]
fn a_file_is_checked_solved_listed_and_shared() {
    let home = tempdir().unwrap();
    let path = file(&home, "challenges/opener.toml", OPENER);
    let code = run(&home, &["challenge", "show", "Opener", "--code"], "").1;
    for name in [&path, "opener", code.trim()] {
        let checked = check(&home, name);
        assert_eq!((&checked["solvable"], &checked["par"]), (&json!(true), &json!(2)), "{name}");
    }
    let replay = home.path().join("opener.bullion").to_str().unwrap().to_owned();
    assert_eq!(run(&home, &["challenge", "solve", &path, "--replay", &replay], "").0, 0);
    fs::rename(&path, path.replace("opener", "other")).unwrap();
    let verified: Value = run(&home, &["replay", "verify", &replay], "").1.parse().unwrap();
    assert_eq!((&verified["end"], &verified["board"]), (&json!("goal"), &json!([])));

    let listed = run(&home, &["challenge", "list", "--json"], "").1;
    let listed: Vec<Value> = listed.lines().map(|line| line.parse().unwrap()).collect();
    assert_eq!((&listed[0]["name"], &listed[0]["chapter"]), (&json!("cornerstone"), &json!(1)));
    assert_eq!((&listed[140]["name"], &listed[140]["chapter"]), (&json!("other"), &Value::Null));
}

#[test]
fn what_cannot_be_done_or_read_is_said() {
    let home = tempdir().unwrap();
    let path = file(&home, "hard.toml", &OPENER.replace("TJJ", "TSZS"));
    assert_eq!(check(&home, &path)["solvable"], json!(false));
    let replay = home.path().join("none.bullion");
    let (status, _, error) =
        run(&home, &["challenge", "solve", &path, "--replay", replay.to_str().unwrap()], "");
    assert!(status != 0 && error.contains("cannot be done") && !replay.exists(), "{error}");
    let (status, _, error) = run(&home, &["challenge", "check", "cornerstoen"], "");
    assert!(status != 0 && error.contains("`cornerstone`"), "{error}");
}

#[test]
fn the_bot_keeps_its_pace_until_the_clock_runs_out() {
    let home = tempdir().unwrap();
    let checked = check(&home, &file(&home, "short.toml", "[limits]\ntime = 3"));
    assert_eq!((&checked["solvable"], &checked["pieces"]), (&json!(true), &json!(9)));
}

#[test]
fn every_built_in_file_is_valid_and_has_a_name_of_its_own() {
    let lessons = ["squares", "boxes"].map(|name| (format!("{name}-tutorial"), challenges::lessons(name)));
    let chapters =
        campaign().iter().map(|chapter| (chapter.scene.name().to_owned(), chapter.challenges.clone()));
    let mut names = BTreeSet::new();
    for (folder, loaded) in
        chapters.chain(lessons).chain([("modes".to_owned(), challenges::modes().to_vec())])
    {
        let read = challenges::files_in(&folder).into_iter().map(|(name, text)| {
            assert!(names.insert(name.clone()), "{name} is used twice");
            Challenge { name, ..Challenge::read(text, |name| Ok(rules(name))).unwrap() }
        });
        assert_eq!(Vec::from_iter(read), loaded);
    }
    assert_eq!(campaign().len(), 7);
    for chapter in campaign() {
        assert!(chapter.challenges.len() >= 20 && chapter.challenges.last().unwrap().goal.bot > 0);
    }
}

/// `scripts/solve-challenges` writes the solutions.
#[test]
fn a_stored_solution_of_every_challenge_wins_its_best_medal() {
    for challenge in Place::all().map(Place::challenge) {
        let (name, now) = (&challenge.name, jiff::Timestamp::UNIX_EPOCH);
        let bytes =
            fs::read(Path::new("tests/samples/solutions").join(format!("{name}.bullion"))).expect(name);
        let record = if challenge.goal.bot > 0 {
            let replay = MatchReplay::from_bytes(&bytes).unwrap();
            assert_eq!(replay.setup().challenge.as_deref(), Some(challenge));
            Record::of_duel(name, &replay, now)
        } else {
            let replay = Replay::from_bytes(&bytes).unwrap();
            assert_eq!(replay.setup().challenge.as_deref(), Some(challenge));
            assert_eq!(replay.setup().rules().fingerprint(), start(challenge).rules().fingerprint());
            Record::of(name, &replay, now)
        };
        assert_eq!(record.expect(name).medals, MOST_MEDALS, "{name}");
    }
}

/// A point for each piece of the solver's answer and for each hold, and two for each spin or tuck. It is found within a
/// hint's budget.
fn difficulty(puzzle: &Challenge) -> usize {
    let mut game = start(puzzle);
    let Verdict::Solved(solution) = solve::solve(&game, Budget::HINT) else {
        panic!("{} has no hint", puzzle.name)
    };
    let points = solution.choices.iter().map(|choice| {
        if choice.hold {
            puzzle_support::hold(&mut game);
        }
        let is_roofed = |(x, y, _)| {
            (y..game.board().top())
                .any(|y| game.board().cell(x, y).material != bullion_engine::Material::Empty)
        };
        let is_tricky = choice.spin.is_some() || game.rules().cells(choice.piece).any(is_roofed);
        puzzle_support::place(&mut game, choice.piece, choice.spin);
        1 + usize::from(choice.hold) + 2 * usize::from(is_tricky)
    });
    points.sum()
}

#[test]
fn difficulty_rises_through_the_chapters() {
    let mean = |chapter: &challenges::Chapter| {
        let puzzles = || chapter.challenges.iter().filter(|challenge| challenge.is_puzzle());
        puzzles().map(difficulty).sum::<usize>() as f64 / puzzles().count() as f64
    };
    let means: Vec<f64> = campaign().iter().map(mean).collect();
    println!("{means:.1?}");
    assert!(means.is_sorted_by(|easier, harder| easier < harder), "{means:.1?}");
}

#[test]
fn every_mode_has_five_grades_under_every_built_in_rule_set() {
    for (mode, rules) in challenges::modes()
        .iter()
        .flat_map(|mode| Rules::all_built_in().iter().map(move |rules| (mode, rules)))
    {
        let (ladder, steps) =
            (Ladder::of(&mode.setup(rules, 0).unwrap()).unwrap(), &mode.grades[rules.name()]);
        let unit = if ladder.measure == bullion_engine::challenge::Measure::Time { 1000 } else { 1 };
        let grades = steps.iter().filter_map(|step| ladder.grade(Some(step * unit)).0);
        assert_eq!(String::from_iter(grades), "DCBAS", "{} under {}", mode.name, rules.name());
        assert_eq!(ladder.grade(None), (None, Some(('D', steps[0]))));
    }
}

#[test]
fn a_year_of_dailies_are_solvable_and_distinct_and_never_change() {
    let year = std::iter::successors(Some(date(2027, 1, 1)), |day: &Date| day.tomorrow().ok()).take(365);
    let (mut starts, mut checksum) = (BTreeSet::new(), 0_u32);
    for day in year {
        let puzzle = daily::puzzle(day);
        assert!(matches!(solve::solve(&start(&puzzle), Budget::HINT), Verdict::Solved(_)), "{day}");
        for challenge in [puzzle.clone(), daily::run(day)] {
            // Their words may be translated.
            let wordless = Challenge { title: String::new(), description: String::new(), ..challenge };
            checksum = checksum.rotate_left(1) ^ wordless.checksum();
        }
        assert!(starts.insert((puzzle.board, puzzle.queue)), "{day}");
    }
    assert_eq!(checksum, 417_664_504);
}

#[test]
fn a_streak_lasts_until_a_whole_day_is_missed() {
    let done = ["daily-2026-12-29", "daily-run-2026-12-31", "daily-2027-01-01"];
    let streaks = [1, 2, 3].map(|day| daily::streak(date(2027, 1, day), |name| done.contains(&name)));
    assert_eq!(streaks, [2, 2, 0]);
}
