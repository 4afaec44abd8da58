use bullion_engine::{Action, Input, Value};

use crate::support::{corner, play, rules, setup, tap};

#[test]
fn instant_soft_drop_reaches_the_floor_without_locking_even_with_no_gravity() {
    let rules = rules("squares", &[("soft_drop_factor", Value::None), ("gravity", Value::Number(0))]);
    let (game, _) = play(&setup(&rules, &[], "T"), &[Input::press(5, Action::SoftDrop)], 5);
    assert_eq!((corner(&game), game.pieces()), ((3, 0), 0));
}

#[test]
fn instant_soft_drop_follows_a_piece_off_a_ledge() {
    let rules = rules("squares", &[("soft_drop_factor", Value::None)]);
    let inputs = [Input::press(0, Action::SoftDrop), Input::press(10, Action::Right)];
    let (game, _) = play(&setup(&rules, &["....#....."; 6], "O"), &inputs, 11);
    assert_eq!(corner(&game), (5, 0));
}

#[test]
fn the_overhold_guard_keeps_a_new_piece_still_for_its_time() {
    let rules = rules("squares", &[("arr", Value::Number(0)), ("overhold_guard", Value::Number(80))]);
    let setup = setup(&rules, &[], "OT");
    let held = [Input::press(0, Action::Left), Input::press(0, Action::SoftDrop)];
    let inputs = [held, tap(300, Action::HardDrop)].concat();
    assert_eq!(corner(&play(&setup, &inputs, 379).0), (3, 20));
    assert_eq!(corner(&play(&setup, &inputs, 380).0), (0, 20));
    // 80 ms at 1 G, then 460 ms at 2 G, make one row.
    assert_eq!(corner(&play(&setup, &inputs, 839).0).1, 20);
    assert_eq!(corner(&play(&setup, &inputs, 840).0).1, 19);
}

#[test]
fn the_overhold_guard_lets_a_fresh_press_through() {
    let rules = rules("squares", &[("overhold_guard", Value::Number(500))]);
    let inputs = [&tap(0, Action::HardDrop)[..], &[Input::press(10, Action::Right)]].concat();
    assert_eq!(corner(&play(&setup(&rules, &[], "OT"), &inputs, 180).0).0, 5);
}

#[test]
fn the_drop_guard_ignores_a_hard_drop_just_after_a_piece_locks_by_itself() {
    let pieces_after = |guard, at| {
        let setup = setup(&rules("squares", &[("drop_guard", Value::Number(guard))]), &[], "OT");
        play(&setup, &[tap(0, Action::Drop), tap(at, Action::HardDrop)].concat(), at).0.pieces()
    };
    assert_eq!([pieces_after(0, 500), pieces_after(100, 599), pieces_after(100, 600)], [2, 1, 2]);
}

#[test]
fn the_drop_guard_allows_quick_hard_drops() {
    let setup = setup(&rules("squares", &[("drop_guard", Value::Number(100))]), &[], "OT");
    assert_eq!(play(&setup, &[tap(0, Action::HardDrop), tap(1, Action::HardDrop)].concat(), 1).0.pieces(), 2);
}

#[test]
fn soft_drop_first_lets_a_piece_fall_into_the_gap_that_it_passes() {
    for factor in [Value::None, Value::Number(20)] {
        let rests_at = |is_first| {
            let changes = [
                ("arr", Value::Number(0)),
                ("soft_drop_factor", factor.clone()),
                ("soft_drop_first", Value::Flag(is_first)),
            ];
            let held =
                [tap(0, Action::Drop), [Input::press(0, Action::SoftDrop), Input::press(0, Action::Right)]];
            let setup = setup(&rules("modern", &changes), &["######..##"; 2], "O");
            corner(&play(&setup, &held.concat(), 400).0)
        };
        assert_eq!([rests_at(false), rests_at(true)], [(8, 2), (6, 0)], "{factor:?}");
    }
}

#[test]
fn a_charged_direction_repeats_without_waiting_for_das() {
    let setup = setup(&rules("modern", &[("das", Value::Number(200)), ("arr", Value::Number(20))]), &[], "O");
    let inputs = [&[Input::press(0, Action::Left)][..], &tap(0, Action::Charge)].concat();
    let column = |inputs: &[Input], at| corner(&play(&setup, inputs, at).0).0;
    assert_eq!([column(&inputs, 19), column(&inputs, 20), column(&inputs[..1], 199)], [3, 2, 3]);
}

#[test]
fn soft_drop_with_no_gravity_moves_only_under_rules_that_ask_for_it() {
    let weightless = rules("modern", &[("gravity", Value::Number(0))]);
    let row = |rules| corner(&play(&setup(&rules, &[], "O"), &[Input::press(0, Action::SoftDrop)], 500).0).1;
    assert_eq!(row(weightless.with_weightless_soft_drop()), row(weightless) - 5);
}
