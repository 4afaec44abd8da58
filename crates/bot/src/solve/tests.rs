use bullion_engine::{End, Rules, bot_support};

use super::*;
use crate::movegen::Mover;

fn game_of(text: &str) -> Game {
    let find = |name: &str| Rules::built_in(name).map_err(|error| error.to_string());
    let challenge = Challenge::read(text, find).unwrap_or_else(|error| panic!("{error}\n{text}"));
    Game::new(&challenge.setup(&find(&challenge.rules).unwrap(), 1).unwrap(), &mut drop)
}

/// The par, after playing the solution.
fn par(game: &Game) -> Option<u32> {
    match solve(game, Budget::WHOLE) {
        Verdict::Solved(solution) => {
            let mut played = game.clone();
            solution.inputs.iter().for_each(|input| played.apply(*input, &mut drop));
            assert!(played.end() == Some(End::Goal) && solution.is_shortest);
            Some(played.pieces())
        }
        Verdict::Impossible => None,
        Verdict::Unknown => panic!("the budget ran out"),
    }
}

/// Every placement of every piece, with no bound and no memory.
fn can_be_done(game: &Game, pieces: u32, mover: &mut Mover) -> bool {
    if pieces == 0 || game.end().is_some() {
        return game.end() == Some(End::Goal);
    }
    let mut held = game.clone();
    puzzle_support::hold(&mut held);
    [game, &held].into_iter().take(1 + usize::from(game.can_hold())).any(|game| {
        let mut placements = Vec::new();
        mover.placements(bot_support::rows(game.board()), game.piece().unwrap(), &mut placements);
        placements.into_iter().any(|placement| {
            let mut next = game.clone();
            puzzle_support::place(&mut next, placement.piece, placement.spin);
            can_be_done(&next, pieces - 1, mover)
        })
    })
}

fn random_puzzle(random: &mut fastrand::Rng) -> String {
    let (rules, letters, starts, blocks): (_, _, &[&[&str]], _) = match random.u8(..4) {
        0 => (
            "boxes",
            "JLOPQTUV",
            &[&[], &["J..", "JJJ"], &["PP.", "PPP"], &["OO.", "OO."]],
            ["snack", "cake"],
        ),
        _ => (
            "squares",
            "IOOOTLLJJSZ",
            &[
                &[],
                &["OOoo", "OOoo"],
                &["IIII", "iiii"],
                &["L...", "L...", "LLOO", "..OO"],
                &["OO..", "OO..", "ooOO", "ooOO"],
                &["OOoo", "OOoo", "##..", "ooOO", "ooOO"],
            ],
            ["gold", "silver"],
        ),
    };
    let (start, mut board) = (random.choice(starts).unwrap(), String::new());
    for y in (0..start.len().max(random.usize(1..4))).rev() {
        let mut row: Vec<char> = start.iter().rev().nth(y).unwrap_or(&"").chars().collect();
        let drawn = row.len();
        row.extend((drawn..6).map(|_| if random.u8(..10) < 7 - y as u8 { '#' } else { '.' }));
        if !row.contains(&'.') {
            row[random.usize(drawn..6)] = '.';
        }
        board += &(String::from_iter(row) + " ");
    }
    let queue =
        String::from_iter((0..3).map(|_| random.choice(letters.chars().collect::<Vec<_>>()).unwrap()));
    let goals = [
        format!("lines = {}", random.u8(1..4)),
        format!("fuse.{} = 1", random.choice(blocks).unwrap()),
        format!("score = {}", random.choice([2, 6, 11, 22]).unwrap()),
        format!("best_clear = {}", random.choice([2, 6, 12]).unwrap()),
        "garbage = 1".to_owned(),
        "empty_board = true".to_owned(),
        "spins = 1".to_owned(),
        "spin_lines = 1".to_owned(),
    ];
    let goal: Vec<String> = random.choose_multiple(goals, 1 + usize::from(queue.starts_with('O')));
    let (hold, avalanche) = (random.bool(), random.u8(..5) == 0);
    format!(
        "rules = '{rules}'\nboard = '{board}'\nqueue = '{queue}'\nhold = {hold}\n\
        [set]\nwidth = 6\ngravity = 0\nfloor_kicks = 'unlimited'\navalanche = {avalanche}\n[goal]\n{}",
        goal.join("\n")
    )
}

#[test]
fn it_agrees_with_a_plain_search_on_random_puzzles() {
    let (mut random, mut solvable) = (fastrand::Rng::with_seed(14), 0);
    for _ in 0..400 {
        let text = random_puzzle(&mut random);
        let game = game_of(&text);
        let mover = &mut Mover::new(game.rules());
        let expected = (1..=3).find(|pieces| can_be_done(&game, *pieces, mover));
        assert_eq!(par(&game), expected, "{text}");
        solvable += usize::from(expected.is_some());
    }
    assert!((100..300).contains(&solvable), "{solvable} were solvable");
}

#[test]
fn it_finds_known_pars() {
    for (start, goal, expected) in [
        ("queue = 'TTTT'", "fuse.gold = 1", Some(4)),
        ("queue = 'SSSS'", "fuse.gold = 1", None),
        ("queue = 'TSTTT'", "fuse.gold = 1", Some(4)),
        ("queue = 'TSTTT'\nhold = false", "fuse.gold = 1", Some(5)),
        ("queue = 'TSZLTJOITT'", "fuse.gold = 1", Some(9)),
        ("queue = 'TJLOTSTZIT'", "fuse.gold = 1", Some(9)),
        ("queue = 'LOLOLOLO'", "fuse.gold = 2", Some(8)),
        ("queue = 'OOOOO'", "empty_board = true", Some(5)),
        ("queue = 'SZSZS'", "empty_board = true", None),
        ("queue = 'OOOOIIIIII'", "best_clear = 85", Some(10)),
        // A clear brings the halves of this square together.
        (
            "queue = 'I'\nboard = 'OOoo...... OOoo...... ######.... ooOO....## ooOO....##'",
            "fuse.gold = 1",
            Some(1),
        ),
    ] {
        assert_eq!(
            par(&game_of(&format!("rules = 'squares'\n{start}\n[goal]\n{goal}"))),
            expected,
            "{start}"
        );
    }
}

#[test]
fn a_small_budget_gives_no_verdict() {
    let game = game_of("rules = 'modern'\nqueue = 'SZOTLJISZO'\n[goal]\nempty_board = true");
    assert!(matches!(solve(&game, Budget(50)), Verdict::Unknown));
}
