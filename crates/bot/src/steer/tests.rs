use bullion_engine::{Action, EventKind, Game, Input, Millis, Mode, Rules, Setup, Value};

use super::steer;
use crate::Choice;
use crate::movegen::cases::{self, Dice};
use crate::movegen::{Mover, Placement};

const PACE: Millis = 600;

fn choice(Placement { piece, spin }: Placement, hold: bool) -> Choice {
    Choice { hold, piece, spin, building: None }
}

fn choices(game: &Game) -> Vec<Choice> {
    let placements = cases::placements(&mut Mover::new(game.rules()), game);
    placements.into_iter().map(|placement| choice(placement, false)).collect()
}

/// Steers, checks the inputs on the real game, and returns how long the lock took and how many presses.
fn play(start: &Game, choice: &Choice) -> Option<(Millis, usize)> {
    let inputs = steer(start, choice, PACE)?;
    assert!(inputs[0].at >= start.time() && inputs.is_sorted_by_key(|input| input.at));
    let (mut game, mut locks) = (start.clone(), Vec::new());
    for input in &inputs {
        game.apply(*input, &mut |event| {
            if let EventKind::Lock(piece, spin) = event.kind {
                locks.push((event.at, Vec::from_iter(start.rules().cells(piece)), spin));
            }
        });
    }
    let end = inputs.last().unwrap().at;
    assert_eq!(locks[0], (end, Vec::from_iter(start.rules().cells(choice.piece)), choice.spin));
    assert!(game.end().is_some() || Action::ALL.iter().all(|action| !game.is_down(*action)));
    Some((end - start.time(), inputs.iter().filter(|input| input.pressed).count()))
}

fn start(rules: Rules, mode: Mode, queue: &str, filled: &[(i32, i32)]) -> Game {
    let mut setup = Setup::new(rules, mode, 0);
    setup.position.set_queue(queue).unwrap();
    filled.iter().for_each(|&(x, y)| setup.position.fill(x, y).unwrap());
    Game::new(&setup, &mut drop)
}

#[test]
fn every_generated_placement_is_reached_at_any_gravity() {
    let mut dice = Dice(5);
    for base in ["squares", "boxes", "modern"] {
        for gravity in [0, 1000, 20_000, 5_000_000] {
            let changes = [("gravity", gravity), ("height", 12)].map(|(name, n)| (name, Value::Number(n)));
            let rules = cases::rules(base, &changes).with([("floor_kicks", Value::None)]).unwrap();
            for &kind in rules.dealt() {
                let game = Game::new(&cases::setup(&rules, kind, &mut dice), &mut drop);
                for choice in choices(&game) {
                    assert!(play(&game, &choice).is_some(), "{choice:?} for {}", cases::describe(&game));
                }
            }
        }
    }
}

#[test]
fn plain_drops_take_few_presses_and_keep_the_pace() {
    for mode in [Mode::Marathon, Mode::Death] {
        let mut game = start(cases::rules("squares", &[("gravity", Value::Number(20_000))]), mode, "T", &[]);
        game.apply(Input::press(30, Action::Left), &mut drop);
        game.advance(130, &mut drop);
        for choice in choices(&game) {
            let (took, presses) = play(&game, &choice).unwrap();
            assert!(took == PACE && presses <= 8, "{presses} presses in {took} ms");
        }
    }
}

#[test]
fn death_allows_a_tuck_in_the_air_but_none_along_the_floor() {
    for (roof, possible) in [(3, true), (2, false)] {
        let game = start(cases::rules("squares", &[]), Mode::Death, "O", &[(0, roof)]);
        let tuck = choices(&game).into_iter().find(|choice| (choice.piece.x, choice.piece.y) == (0, 0));
        assert_eq!(play(&game, &tuck.unwrap()).map(|(took, _)| took), possible.then_some(PACE));
    }
}

#[test]
fn gravity_stands_in_for_a_soft_drop_that_is_instant() {
    let rules =
        cases::rules("modern", &[("soft_drop_factor", Value::None), ("gravity", Value::Number(9000))]);
    let game = start(rules, Mode::Marathon, "O", &[(0, 5), (0, 8)]);
    let shelf = choices(&game).into_iter().find(|choice| (choice.piece.x, choice.piece.y) == (0, 6));
    assert!(play(&game, &shelf.unwrap()).is_some());
}

#[test]
fn a_guarded_hard_drop_is_waited_for() {
    let rules = cases::rules("modern", &[("drop_guard", Value::Number(900))]);
    let mut game = start(rules, Mode::Marathon, "OI", &[]);
    game.apply(Input::press(0, Action::Drop), &mut drop);
    game.advance(500, &mut drop);
    assert!(play(&game, &choices(&game)[0]).unwrap().0 >= 900);
}

#[test]
fn hold_comes_first_and_the_impossible_is_refused() {
    let game = start(cases::rules("modern", &[]), Mode::Marathon, "OI", &[]);
    let mut held = game.clone();
    held.apply(Input::press(0, Action::Hold), &mut drop);
    let flat = choices(&held)[0];
    assert!(play(&game, &Choice { hold: true, ..flat }).is_some());
    assert_eq!(play(&game, &flat), None);
    assert_eq!(play(&held, &Choice { hold: true, ..flat }), None);
    let mut floating = flat;
    floating.piece.y += 1;
    assert_eq!(play(&held, &floating), None);
}
