//! Finesse faults, and the other figures of how a game was played.

use bullion_engine::finesse::{Press, route};
use bullion_engine::{Action, Facing, Game, Input, Piece, Replay, Rules, Setup, Value};

use crate::support::{play, rules, setup, tap};

use Action::{Ccw, Cw, Drop, Flip, HardDrop, Hold, Left, Right};

/// The standard table: pieces, their facing, and the fewest presses for each leftmost column.
const STANDARD: [(&str, Facing, &[usize]); 9] = [
    ("O", Facing::Up, &[1, 2, 2, 1, 0, 1, 2, 2, 1]),
    ("I", Facing::Up, &[1, 2, 1, 0, 1, 2, 1]),
    ("I", Facing::Right, &[2, 2, 2, 2, 1, 1, 2, 2, 2, 2]),
    ("SZ", Facing::Up, &[1, 2, 1, 0, 1, 2, 2, 1]),
    ("SZ", Facing::Right, &[2, 2, 2, 1, 1, 2, 3, 2, 2]),
    ("TJL", Facing::Up, &[1, 2, 1, 0, 1, 2, 2, 1]),
    ("TJL", Facing::Right, &[2, 2, 3, 2, 1, 2, 3, 3, 2]),
    ("TJL", Facing::Down, &[3, 4, 3, 2, 3, 4, 4, 3]),
    ("TJL", Facing::Left, &[2, 3, 2, 1, 2, 3, 3, 2, 2]),
];

fn weightless(name: &str) -> Rules {
    rules(name, &[("gravity", Value::Number(0)), ("arr", Value::Number(0))])
}

fn on_floor(rules: &Rules, letter: char, facing: Facing, column: i32) -> Piece {
    let origin = Piece { kind: rules.kind(letter).unwrap(), facing, x: 0, y: 0 };
    let left = rules.cells(origin).map(|cell| cell.0).min().unwrap();
    let bottom = rules.cells(origin).map(|cell| cell.1).min().unwrap();
    Piece { x: column - left, y: -bottom, ..origin }
}

/// The game after these presses and a hard drop, and where the piece went.
fn placed(setup: &Setup, presses: &[Press]) -> (Game, Piece) {
    let mut game = Game::new(setup, &mut drop);
    for press in presses {
        let (action, held_for) = match *press {
            Press::Tap(action) => (action, 10),
            Press::ToWall(action) => (action, 300),
        };
        game.apply(Input::press(game.time(), action), &mut drop);
        game.apply(Input::release(game.time() + held_for, action), &mut drop);
    }
    let place = game.ghost().unwrap();
    game.apply(Input::press(game.time(), HardDrop), &mut drop);
    (game, place)
}

fn faults(setup: &Setup, taps: &[Action]) -> u32 {
    placed(setup, &Vec::from_iter(taps.iter().copied().map(Press::Tap))).0.stats().finesse_faults
}

/// Returns the length of the route, once playing it has shown it to be right, and any more to be a fault.
fn checked_route(rules: &Rules, letter: char, target: Piece) -> Option<usize> {
    let setup = setup(rules, &[], &letter.to_string());
    let presses = route(&Game::new(&setup, &mut drop), target)?;
    let (game, place) = placed(&setup, &presses);
    assert!(rules.is_same_placement(place, target) && game.stats().finesse_faults == 0, "{target:?}");
    let wasteful = [&[Press::Tap(Left), Press::Tap(Right)], &presses[..]].concat();
    assert_eq!(placed(&setup, &wasteful).0.stats().finesse_faults, 1, "{target:?}");
    Some(presses.len())
}

#[test]
fn all_162_placements_agree_with_the_standard_table() {
    let (rules, mut count) = (weightless("modern"), 0);
    for (letters, facing, fewest) in STANDARD {
        for letter in letters.chars() {
            let presses = |column| checked_route(&rules, letter, on_floor(&rules, letter, facing, column));
            let found: Vec<usize> = (0..rules.width()).filter_map(presses).collect();
            assert_eq!(found, fewest, "{letter} facing {facing:?}");
            count += found.len();
        }
    }
    assert_eq!(count, 162);
}

#[test]
fn every_placement_of_the_pentominoes_has_a_route_that_plays() {
    let rules = weightless("boxes");
    for (letter, facing) in "PQUV".chars().flat_map(|letter| Facing::ALL.map(|facing| (letter, facing))) {
        for target in (0..rules.width()).map(|column| on_floor(&rules, letter, facing, column)) {
            let is_inside = rules.cells(target).all(|cell| cell.0 < rules.width());
            assert_eq!(checked_route(&rules, letter, target).is_some(), is_inside, "{target:?}");
        }
    }
}

#[test]
fn a_flip_may_be_one_press_or_two_quarter_turns() {
    let t = setup(&weightless("modern"), &[], "T");
    let ways: [&[Action]; 6] = [&[Flip], &[Cw, Cw], &[Ccw, Ccw], &[Cw, Cw, Cw], &[Flip, Cw], &[Flip; 3]];
    assert_eq!(ways.map(|taps| faults(&t, taps)), [0, 0, 0, 1, 1, 1]);
}

#[test]
fn taps_to_the_wall_and_a_turn_that_changes_nothing_are_faults() {
    let rules = weightless("modern");
    assert_eq!(faults(&setup(&rules, &[], "T"), &[Left; 3]), 1);
    assert_eq!(faults(&setup(&rules, &[], "O"), &[Cw]), 1);
    assert_eq!(faults(&setup(&rules, &[], "S"), &[Cw, Cw]), 1);
}

#[test]
fn a_tuck_is_not_judged_and_a_hold_starts_afresh() {
    let (rules, dither) = (weightless("modern"), [Left, Right, Left, Right]);
    let roofed = setup(&rules, &["####......", "#.........", "#........."], "OT");
    assert_eq!(faults(&roofed, &[&dither[..], &[Drop, Left]].concat()), 0);
    assert_eq!(faults(&roofed, &[&dither[..], &[Drop, Right]].concat()), 1);
    assert_eq!(faults(&roofed, &[&dither[..], &[Hold, Right]].concat()), 0);
}

#[test]
fn every_press_is_a_key_and_a_charge_is_none() {
    let inputs = [Left, Cw, Hold, Action::Charge, Action::SoftDrop, HardDrop].map(|action| tap(5, action));
    assert_eq!(play(&setup(&weightless("modern"), &[], ""), &inputs.concat(), 5).0.stats().keys, 5);
}

#[test]
fn a_solo_game_counts_its_attack_its_combo_and_its_back_to_back() {
    let well = setup(&weightless("modern"), &["####.#####"; 9], "III");
    let inputs: Vec<Input> =
        [0, 10].iter().flat_map(|at| [tap(*at, Ccw), tap(*at, HardDrop)]).flatten().collect();
    let game = play(&well, &inputs, 10).0;
    assert_eq!((game.lines(), game.chain(), game.combo().map(|combo| combo.count)), (8, Some(1), Some(2)));
    assert_eq!(game.stats().attack, 4 + 4 + 1);
}

#[test]
fn a_version_1_replay_has_figures() {
    let replay = Replay::from_bytes(include_bytes!("../samples/replay-v1.bullion")).unwrap();
    let presses = replay.inputs().iter().filter(|input| input.pressed).count();
    assert_eq!(replay.verify(&mut drop).unwrap().stats().keys as usize, presses);
}
