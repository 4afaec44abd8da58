//! What must hold for any rules and any inputs.

use std::fmt::Write;

use bullion_engine::{
    Action, Event, EventKind, Game, Input, Material, Mode, Recorder, Replay, Rules, Setup, Value,
};
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;

use crate::support::play;

pub fn config() -> ProptestConfig {
    ProptestConfig {
        cases: 200,
        rng_seed: RngSeed::Fixed(1999),
        failure_persistence: None,
        ..Default::default()
    }
}

/// A polyomino drawn by a walk, in a box of 1 to 8.
fn drawing() -> impl Strategy<Value = String> {
    (prop_oneof![4 => 1..=3i32, 1 => 4..=8i32], prop::collection::vec(0..4usize, 0..12)).prop_map(
        |(size, steps)| {
            let mut grid = vec![vec!['.'; size as usize]; size as usize];
            let (mut x, mut y) = (size / 2, size / 2);
            for (dx, dy) in
                [(0, 0)].into_iter().chain(steps.iter().map(|step| [(1, 0), (-1, 0), (0, 1), (0, -1)][*step]))
            {
                (x, y) = ((x + dx).clamp(0, size - 1), (y + dy).clamp(0, size - 1));
                grid[y as usize][x as usize] = '#';
            }
            grid.iter().map(String::from_iter).collect::<Vec<_>>().join(" ")
        },
    )
}

fn invented_rules() -> impl Strategy<Value = Rules> {
    let offsets = || prop::collection::vec([-3..=3i32, -3..=3i32], 1..5);
    let fuse = (1..=4u32, 1..=4u32, select(vec!["kind", "colour", "any"]));
    let parts = (
        prop::collection::vec(drawing(), 3),
        prop::collection::vec(offsets(), 5),
        prop::collection::vec(fuse, 0..3),
    );
    (select(vec!["squares", "boxes", "modern"]), 4..=12u32, parts).prop_filter_map(
        "too wide",
        |(base, width, parts)| {
            let (drawings, lists, fuses) = parts;
            let mut text = format!(
                "extends = '{base}'\nwidth = {width}\npieces = '123'\nrotation = 'own'\nspawn = 'own'\n"
            );
            for (drawing, letter) in drawings.iter().zip(1..) {
                writeln!(text, "[shapes.{letter}]\ncolour = 'red'\nshape = '{drawing}'").unwrap();
            }
            writeln!(
                text,
                "[kicks.own.'*']\n'0>R' = {:?}\n'R>2' = {:?}\n'0>2' = {:?}",
                lists[0], lists[1], lists[2]
            )
            .unwrap();
            writeln!(
                text,
                "[spawns.own]\nleft = {:?}\nright = {:?}\ncenter = [[0, 0], [0, 1]]",
                lists[3], lists[4]
            )
            .unwrap();
            for (width, height, same) in fuses {
                writeln!(
                    text,
                    "[[fuse]]\nname = 'bar'\nwidth = {width}\nheight = {height}\nsame = '{same}'\nvalue = 3"
                )
                .unwrap();
            }
            Rules::from_toml(&text).ok()
        },
    )
}

fn changed_rules() -> impl Strategy<Value = Rules> {
    let number = |name: &'static str, values: &[i64]| {
        select(values.to_vec()).prop_map(move |n| (name, Value::Number(n)))
    };
    let text = |name: &'static str, values: &[&'static str]| {
        select(values.to_vec()).prop_map(move |text| (name, Value::Text(text.to_owned())))
    };
    let change = prop_oneof![
        number("width", &[4, 5, 6, 40]),
        number("height", &[4, 9, 40]),
        number("hidden_rows", &[4, 24]),
        number("previews", &[0, 16]),
        number("lock_delay", &[0, 1, 90]),
        number("lock_resets", &[0, 2]),
        number("floor_kicks", &[0, 1]),
        number("gravity", &[0, 30_000, 100_000_000]),
        number("das", &[0, 1, 40]),
        number("arr", &[0, 1, 17]),
        number("overhold_guard", &[35]),
        number("drop_guard", &[60]),
        text("soft_drop_factor", &["instant"]),
        text("edge_spawn", &["held", "off"]),
        text("pieces", &["IOTSZJLCKPQUV", "O", "IO"]),
        number("min_soft_drop", &[7000]),
        text("soft_drop_first", &["on"]),
        text("squish", &["on"]),
        text("avalanche", &["on"]),
    ];
    let base = prop_oneof![select(Rules::all_built_in()), invented_rules()];
    (base, prop::collection::vec(change, 0..6))
        .prop_filter_map("too wide", |(rules, changes)| rules.with(changes).ok())
}

fn script() -> impl Strategy<Value = (Setup, Vec<Input>, u32)> {
    let rules = prop_oneof![1 => select(Rules::all_built_in()), 4 => changed_rules()];
    let wait = prop_oneof![3 => Just(0), 8 => 1..60u32, 1 => 60..900u32];
    let steps = prop::collection::vec((wait, select(Action::ALL), any::<bool>()), 0..700);
    (rules, select(Mode::ALL), any::<u64>(), steps).prop_map(|(rules, mode, seed, steps)| {
        let mut at = 0;
        let input = |(wait, action, pressed)| {
            at += wait;
            Input { at, action, pressed }
        };
        let inputs = steps.into_iter().map(input).collect();
        (Setup::new(rules, mode, seed), inputs, at + 700)
    })
}

fn board_places(game: &Game) -> impl Iterator<Item = (i32, i32)> + use<> {
    let (width, top) = (game.rules().width(), game.board().top());
    (0..top).flat_map(move |y| (0..width).map(move |x| (x, y)))
}

proptest! {
    #![proptest_config(config())]

    #[test]
    fn the_result_is_the_same_however_time_is_cut_up((setup, inputs, until) in script(), slice in prop_oneof![Just(1), 2..40u32]) {
        let mut events = Vec::new();
        let mut sink = |event| events.push(event);
        let mut game = Game::new(&setup, &mut sink);
        let mut waiting = inputs.iter().peekable();
        for now in (0..until).step_by(slice as usize).chain([until]) {
            while let Some(input) = waiting.next_if(|input| input.at <= now) {
                game.apply(*input, &mut sink);
            }
            game.advance(now, &mut sink);
        }
        prop_assert!((game, events) == play(&setup, &inputs, until));
    }

    #[test]
    fn cells_are_conserved((setup, inputs, until) in script()) {
        let (game, events) = play(&setup, &inputs, until);
        let width = setup.rules().width() as i64;
        let change = |event: &Event| match &event.kind {
            EventKind::Lock(piece, _) => setup.rules().cells(*piece).count() as i64,
            EventKind::Clear(clear) => -width * clear.rows.len() as i64,
            EventKind::Garbage(rows) => (width - 1) * i64::from(*rows),
            _ => 0,
        };
        let filled = board_places(&game).filter(|&(x, y)| game.board().cell(x, y).material != Material::Empty).count();
        prop_assert_eq!(filled as i64, events.iter().map(change).sum::<i64>());
    }

    #[test]
    fn a_piece_never_overlaps_and_links_stay_mutual((setup, inputs, _) in script()) {
        let rules = setup.rules();
        let mut game = Game::new(&setup, &mut drop);
        for input in inputs {
            game.apply(input, &mut drop);
            for (x, y, _) in game.piece().into_iter().chain(game.ghost()).flat_map(|piece| rules.cells(piece)) {
                prop_assert!((0..rules.width()).contains(&x) && (0..rules.height() + rules.hidden_rows()).contains(&y));
                prop_assert_eq!(game.board().cell(x, y).material, Material::Empty);
            }
        }
        for (x, y) in board_places(&game) {
            for (dx, dy) in [(1, 0), (-1, 0), (0, 1), (0, -1)] {
                let (cell, neighbour) = (game.board().cell(x, y), game.board().cell(x + dx, y + dy));
                prop_assert_eq!(cell.links.joins(dx, dy), neighbour.links.joins(-dx, -dy));
                prop_assert!(!cell.links.joins(dx, dy) || cell.material == neighbour.material);
            }
        }
    }

    #[test]
    fn a_replay_reproduces_its_game((setup, inputs, until) in script(), from_the_middle in any::<bool>()) {
        let mut setup = setup;
        if from_the_middle {
            setup.position = play(&setup, &inputs, until / 4).0.position();
        }
        let mut recorder = Recorder::new(setup, &mut drop);
        inputs.iter().for_each(|input| recorder.apply(*input, &mut drop));
        recorder.advance(until, &mut drop);
        let replayed = Replay::from_bytes(&recorder.replay().to_bytes()).unwrap().verify(&mut drop).unwrap();
        prop_assert_eq!(replayed.board(), recorder.game().board());
        prop_assert_eq!(replayed.checksum(), recorder.game().checksum());
    }

    #[test]
    fn printed_rules_read_back_the_same(rules in changed_rules()) {
        prop_assert!(Rules::from_toml(&rules.to_toml()).unwrap() == rules);
    }

    #[test]
    fn no_edit_of_a_rule_file_causes_a_panic(
        rules in select(Rules::all_built_in()),
        edits in prop::collection::vec((0..1500usize, select(vec!["-", "9", "99999999999", "0", "\"", "[", "é", "\n", "", "#"])), 1..3),
    ) {
        let mut text: Vec<String> = rules.to_toml().chars().map(String::from).collect();
        for (index, replacement) in edits {
            text[index] = replacement.to_owned();
        }
        match Rules::from_toml(&text.concat()) {
            Ok(rules) => prop_assert!(play(&Setup::new(rules, Mode::Death, 1), &[], 60_000).0.time() <= 60_000),
            Err(error) => prop_assert!(!error.to_string().is_empty()),
        }
    }

    #[test]
    fn arbitrary_bytes_are_no_replay(bytes in prop::collection::vec(any::<u8>(), 0..64), magic in any::<bool>()) {
        let start: &[u8] = if magic { b"BULLION\x1a\x01\x00" } else { b"" };
        prop_assert!(Replay::from_bytes(&[start, &bytes].concat()).is_err());
    }

    /// Each 100 ms a pattern of moves is tried, for far longer than 15 resets on each of 17 rows could last.
    #[test]
    fn limited_resets_let_no_pattern_stall(
        letter in select("IOTSZJLCKPQUV".chars().collect::<Vec<_>>()),
        pattern in prop::collection::vec(select(&Action::ALL[..7]), 1..8),
    ) {
        let setup = crate::support::setup(&Rules::built_in("boxes").unwrap(), &["#.......#", "#..#....#"], &letter.to_string());
        let mut game = Game::new(&setup, &mut drop);
        for (action, step) in pattern.iter().cycle().zip(0..2000) {
            crate::support::tap(step * 100, *action).into_iter().for_each(|input| game.apply(input, &mut drop));
        }
        prop_assert!(game.pieces() > 0);
    }
}
