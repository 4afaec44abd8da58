use bullion_engine::{Action, End, Game, Input, Material, Mode, Playback, Rules, Setup, Value};

use crate::support::{corner, play, rules, setup, tap};

#[test]
fn forty_lines_ends_on_the_fortieth() {
    let mut setup = setup(&rules("modern", &[("width", Value::Number(4))]), &[], &"I".repeat(50));
    setup.mode = Mode::FortyLines;
    let inputs: Vec<Input> = (1..=50).flat_map(|step| tap(step * 10, Action::HardDrop)).collect();
    let (game, _) = play(&setup, &inputs, 1000);
    assert_eq!((game.end(), game.time(), game.lines()), (Some(End::Goal), 400, 40));
}

#[test]
fn dig_refills_to_half_the_field_and_ends_with_its_last_row() {
    let dot = Rules::from_toml("pieces = '1'\ngravity = 0\n[shapes.1]\ncolour = 'red'\nshape = '#'").unwrap();
    let mut game = Game::new(&Setup::new(dot, Mode::Dig, 3), &mut drop);
    let mut last_hole = None;
    for left in (1..=20).rev() {
        assert_eq!((game.goal_left(), game.board().top()), (Some(left), left.min(10) as i32));
        let top_row = game.board().top() - 1;
        let holes: Vec<i32> =
            (0..10).filter(|x| game.board().cell(*x, top_row).material == Material::Empty).collect();
        assert!(holes.len() == 1 && last_hole.replace(holes[0]) != Some(holes[0]));
        let distance = holes[0] - corner(&game).0;
        let shifts =
            vec![if distance < 0 { Action::Left } else { Action::Right }; distance.unsigned_abs() as usize];
        for input in shifts.into_iter().chain([Action::HardDrop]).flat_map(|action| tap(0, action)) {
            game.apply(input, &mut drop);
        }
    }
    assert_eq!((game.end(), game.goal_left()), (Some(End::Goal), Some(0)));
}

#[test]
fn every_rule_set_plays_to_an_end_in_every_mode() {
    for (rules, mode) in
        Rules::all_built_in().iter().flat_map(|rules| Mode::ALL.iter().map(move |mode| (rules, *mode)))
    {
        let (game, _) = play(&Setup::new(rules.clone(), mode, 1), &[], 3_600_000);
        assert!(game.end().is_some() && game.pieces() > 2, "{} {mode:?}", rules.name());
    }
}

#[test]
fn rules_that_play_for_ever_stop_at_the_piece_limit() {
    let endless = "width = 4\nheight = 4\npieces = 'I'\nlock_delay = 0\ngravity = 100000000";
    let setup = Setup::new(Rules::from_toml(endless).unwrap(), Mode::Marathon, 0);
    assert!(Playback::new(&setup, [].into(), &mut drop).advance(86_400_000, &mut drop).is_err());
}

#[test]
fn pieces_that_appear_at_rest_and_clear_themselves_do_not_stop_the_clock() {
    let on_the_floor = "width = 4\nheight = 4\npieces = 'I'\nspawn = 'low'\n\
        [spawns.low]\nleft = [[0, -4]]\ncenter = [[0, -4]]\nright = [[0, -4]]";
    let mut game = Game::new(&Setup::new(Rules::from_toml(on_the_floor).unwrap(), Mode::Death, 0), &mut drop);
    assert_eq!((game.pieces(), game.lines()), (16, 16));
    game.advance(9, &mut drop);
    assert_eq!((game.time(), game.pieces(), game.end()), (9, 160, None));
}
