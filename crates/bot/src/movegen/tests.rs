//! The generator against a plain search that plays the real game.

use std::collections::{BTreeMap, HashSet};
use std::fmt::Write;

use bullion_engine::{Action, EventKind, Facing, Game, Input, Piece, Rules, Spin, Value, bot_support};

use super::Mover;
use super::cases::{self, Dice, ROTATIONS};

/// The best spin for each set of cells: 0 for none, 1 for mini and 2 for full.
type Locks = BTreeMap<Vec<(i32, i32)>, usize>;

fn add(locks: &mut Locks, rules: &Rules, piece: Piece, spin: Option<Spin>) {
    let best = locks.entry(rules.cells(piece).map(|(x, y, _)| (x, y)).collect()).or_default();
    *best = spin.map_or(0, |spin| spin as usize + 1).max(*best);
}

fn plain_search(start: &Game) -> Locks {
    let mut locks = Locks::new();
    let mut seen = HashSet::new();
    let mut pending = vec![start.clone()];
    while let Some(game) = pending.pop() {
        if game.ghost() == game.piece() {
            game.clone().apply(Input::press(0, Action::HardDrop), &mut |event| {
                if let EventKind::Lock(piece, spin) = event.kind {
                    add(&mut locks, start.rules(), piece, spin);
                }
            });
        }
        if seen.insert(game.piece()) {
            for action in
                [Action::Left, Action::Right, Action::Cw, Action::Ccw, Action::Flip, Action::SoftDrop]
            {
                let mut next = game.clone();
                next.apply(Input::press(0, action), &mut drop);
                next.apply(Input::release(0, action), &mut drop);
                pending.push(next);
            }
        }
    }
    locks
}

/// Compares every piece on some boards each, and returns how many locks had each spin.
fn compare(rules: &Rules, letters: &str, boards: usize, dice: &mut Dice) -> [usize; 3] {
    let rules = rules.with([("gravity", Value::Number(0)), ("floor_kicks", Value::None)]).unwrap();
    let mut mover = Mover::new(&rules);
    let mut general = Mover { lanes: vec![None; mover.lanes.len()], ..mover.clone() };
    let mut spins = [0; 3];
    for kind in letters.repeat(boards).chars().map(|letter| rules.kind(letter).unwrap()) {
        let mut setup = cases::setup(&rules, kind, dice);
        let spawned = Game::new(&setup, &mut drop);
        let rows = bot_support::rows(spawned.board());
        assert_eq!(mover.spawn(rows, kind), spawned.piece());
        // Some pieces start in mid-fall, where there is room for that.
        let (facing, x, y) = (Facing::ALL[dice.roll(0, 3) as usize], dice.roll(-1, 4), dice.roll(-1, 20));
        let _ = setup.position.set_falling(Piece { kind, facing, x, y });
        let game = if dice.roll(0, 2) == 0 { Game::new(&setup, &mut drop) } else { spawned.clone() };
        let Some(start) = game.piece() else { continue };

        let placements = cases::placements(&mut mover, &game);
        let mut locks = Locks::new();
        placements.iter().for_each(|placement| add(&mut locks, &rules, placement.piece, placement.spin));
        assert_eq!(locks, plain_search(&game), "{}\n{}", cases::describe(&game), rules.to_toml());
        assert_eq!(placements.len(), locks.len(), "the same cells came twice");
        assert_eq!(placements, cases::placements(&mut general, &game), "the floods differ in order");
        assert_eq!([mover.count(rows, start), general.count(rows, start)], [locks.len() as u32; 2]);
        locks.values().for_each(|spin| spins[*spin] += 1);
    }
    spins
}

#[test]
fn every_piece_and_rotation_system_agrees_with_the_game() {
    let mut dice = Dice(1);
    for base in ["squares", "boxes", "modern"] {
        for rotation in ROTATIONS {
            let changes = [("rotation", Value::Text(rotation.into())), ("height", Value::Number(12))];
            let [plain, _, full] = compare(&cases::rules(base, &changes), "IOTSZJLCKPQUV", 8, &mut dice);
            assert!(plain > 0 && (full > 0 || base == "modern"), "the boards are too tame");
        }
    }
}

#[test]
fn corner_spins_agree_with_the_game() {
    let mut dice = Dice(2);
    for rotation in ROTATIONS {
        let rules = cases::rules("modern", &[("rotation", Value::Text(rotation.into()))]);
        assert!(!compare(&rules, "T", 80, &mut dice).contains(&0), "the boards are too tame");
    }
}

#[test]
fn the_smallest_and_largest_fields_agree_with_the_game() {
    let mut dice = Dice(3);
    for (width, height, hidden_rows) in
        [(4, 4, 4), (4, 40, 24), (12, 9, 4), (13, 9, 4), (40, 6, 4), (40, 40, 24)]
    {
        let size = [("width", width), ("height", height), ("hidden_rows", hidden_rows)];
        let size = size.map(|(name, number)| (name, Value::Number(number)));
        for base in ["boxes", "modern"] {
            compare(&cases::rules(base, &size), "ITSU", if width * height > 200 { 1 } else { 5 }, &mut dice);
        }
    }
}

/// A piece drawn by a random walk in its box.
fn invent_shape(side: i32, dice: &mut Dice) -> String {
    let mut rows = vec![vec!['.'; side as usize]; side as usize];
    let mut place = [dice.roll(0, side - 1), dice.roll(0, side - 1)];
    for _ in 0..dice.roll(1, 4 * side) {
        rows[place[1] as usize][place[0] as usize] = '#';
        let along = &mut place[dice.roll(0, 1) as usize];
        *along = (*along + dice.roll(-1, 1)).clamp(0, side - 1);
    }
    rows.iter().map(String::from_iter).collect::<Vec<_>>().join(" ")
}

/// Rules for one piece, X, with kicks that no designer would choose.
fn invent_rules(dice: &mut Dice) -> Rules {
    let side = [1, 2, 3, 3, 4, 4, 5, 8][dice.roll(0, 7) as usize];
    let (width, height) = (dice.roll(side.max(4), 14), dice.roll(4, 14));
    let (squish, spins) = (dice.roll(0, 1) == 0, ["immobile", "corners"][dice.roll(0, 1) as usize]);
    let mut file = format!(
        "version = 1\npieces = 'X'\nrotation = 'wild'\nwidth = {width}\nheight = {height}\nhidden_rows = {}\n\
         squish = {squish}\n[spins]\nrule = '{spins}'\n[shapes.X]\ncolour = 'red'\nshape = '{}'\n[kicks.wild.X]\n",
        side.max(4),
        invent_shape(side, dice),
    );
    let first = ["", "[0, 0], "][dice.roll(0, 1) as usize];
    for from in Facing::ALL {
        for to in Facing::ALL.into_iter().filter(|to| *to != from) {
            write!(file, "'{}>{}' = [{first}", from.name(), to.name()).unwrap();
            for _ in 0..dice.roll(1, 6) {
                let reach = if dice.roll(0, 40) == 0 { 40 } else { 2 };
                write!(file, "[{}, {}], ", dice.roll(-reach, reach), dice.roll(-reach, reach)).unwrap();
            }
            file.push_str("]\n");
        }
    }
    Rules::from_toml(&file).unwrap()
}

#[test]
fn invented_pieces_and_kicks_agree_with_the_game() {
    let mut dice = Dice(4);
    for _ in 0..150 {
        compare(&invent_rules(&mut dice), "X", 5, &mut dice);
    }
}

/// The plain search is too slow for so many boards.
#[test]
fn both_floods_agree_on_many_boards() {
    let (mut dice, mut by_lanes) = (Dice(5), 0);
    let roomy = [("height", Value::Number(24)), ("squish", Value::Flag(false))];
    let built_in = ["squares", "boxes", "modern"]
        .map(|base| ROTATIONS.map(|name| cases::rules(base, &[("rotation", Value::Text(name.into()))])));
    let invented: Vec<Rules> = (0..300).map(|_| invent_rules(&mut dice)).collect();
    for (index, rules) in built_in.as_flattened().iter().chain(&invented).enumerate() {
        let rules = rules.with(roomy.clone()).unwrap();
        let mut mover = Mover::with_flips(&rules, index % 2 == 0);
        let mut general = Mover { lanes: vec![None; mover.lanes.len()], ..mover.clone() };
        for kind in rules.dealt().repeat(60) {
            let game = Game::new(&cases::setup(&rules, kind, &mut dice), &mut drop);
            let (rows, Some(start)) = (bot_support::rows(game.board()), game.piece()) else { continue };
            let [quick, expected] = [&mut mover, &mut general]
                .map(|mover| (cases::placements(mover, &game), mover.count(rows, start)));
            assert_eq!(quick, expected, "{}\n{}", cases::describe(&game), rules.to_toml());
            by_lanes += usize::from(mover.ask_lanes(rows, start, super::Count).is_some());
        }
    }
    // A processor without the instructions has only the one flood.
    assert!(by_lanes == 0 || by_lanes > 4000, "only {by_lanes} boards were compared");
}
