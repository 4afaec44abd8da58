use bullion_engine::{
    Action, End, EventKind, Facing, Garbage, Input, LeadingBoard, Match, MatchOptions, MatchReplay,
    MatchSetup, Millis, Mode, Move, Outcome, Piece, Position, Pressure, Rules, SeatOptions, Value,
};

use crate::support::{rules, setup};
use crate::versus::record;

const VERSION_2: &[u8] = include_bytes!("../samples/match-v2.bullion");

fn still(name: &str) -> Rules {
    rules(name, &[("gravity", Value::Number(0))])
}

/// [`clear`] clears this many rows of it.
fn well(rows: usize) -> Position {
    let mut board = vec!["#........."];
    board.extend(vec!["#####.####"; rows]);
    setup(&still("squares"), &board, "IOOO").position
}

fn clear(seat: usize, at: Millis) -> [Move; 2] {
    [Action::Cw, Action::HardDrop].map(|action| Move::Input(seat, Input::press(at, action)))
}

fn with(positions: Vec<Position>, change: impl FnOnce(&mut MatchOptions)) -> MatchSetup {
    let mut setup = MatchSetup::new(positions, Mode::Marathon, 4).unwrap();
    change(&mut setup.options);
    setup
}

fn play(setup: &MatchSetup, moves: &[Move], until: Millis) -> Match {
    record(setup, moves, until, until).0.state().clone()
}

fn incoming(state: &Match) -> Vec<u32> {
    state.games().iter().map(|game| game.incoming()).collect()
}

fn in_teams(teams: &[u8]) -> MatchSetup {
    let mut setup = with(vec![well(4); teams.len()], |_| {});
    setup.set_seats(teams.iter().map(|team| SeatOptions::new(*team, 0).unwrap()));
    setup
}

#[test]
fn attacks_that_cross_cancel_only_if_asked() {
    for (cancels, second_at, expected) in [(false, 499, [2, 4]), (true, 499, [0, 2]), (true, 0, [0, 2])] {
        let setup = with(vec![well(4), well(3)], |options| options.cancel_in_flight = cancels);
        assert_eq!(incoming(&play(&setup, &[clear(0, 0), clear(1, second_at)].concat(), 2000)), expected);
    }
}

#[test]
fn a_board_played_ahead_cancels_an_attack_that_it_has_not_yet_heard_of() {
    let setup = with(vec![well(4), well(3)], |options| options.cancel_in_flight = true);
    let start = Match::new(&setup, &mut |_, _| {});
    let mut ahead = LeadingBoard::new(&start, 1);
    ahead.advance(&start, 400, &mut drop);
    ahead.apply(Action::Cw, true, &mut drop);
    ahead.apply(Action::HardDrop, true, &mut drop);
    ahead.advance(&start, 450, &mut drop);
    ahead.advance(&play(&setup, &clear(0, 100), 200), 700, &mut drop);
    assert_eq!(ahead.game().incoming(), 2);
}

#[test]
fn gold_sends_twice_what_silver_does() {
    let sent = |metal: &str, by_value: bool| {
        let rules = rules("squares", &[("gravity", Value::Number(0)), ("width", Value::Number(5))]);
        let mut position = setup(&rules, &[], "I").position;
        let mut place = |kind: char, facing, x, y| {
            position.place(Piece { kind: rules.kind(kind).unwrap(), facing, x, y }).unwrap()
        };
        let up = Facing::Up;
        [(0, 0), (2, 0)].into_iter().for_each(|(x, y)| place('O', up, x, y));
        match metal {
            "gold" => [(0, 2), (2, 2)].into_iter().for_each(|(x, y)| place('O', up, x, y)),
            _ => [0, 1].into_iter().for_each(|y| place('I', up, 0, y)),
        }
        let setup = with(vec![position; 2], |options| options.blocks_by_value = by_value);
        let keys = [(0, Action::Cw), (0, Action::Right), (900, Action::HardDrop)];
        incoming(&play(&setup, &keys.map(|(at, key)| Move::Input(0, Input::press(at, key))), 2000))[1]
    };
    assert_eq!([sent("silver", false), sent("gold", false)], [4 + 4, 4 + 4]);
    assert_eq!([sent("silver", true), sent("gold", true)], [2 + 4, 2 + 8]);
}

#[test]
fn a_handicap_sends_less_and_receives_more() {
    let mut setup = with(vec![well(4); 3], |_| {});
    setup.set_seats([5, 0, 5].map(|handicap| SeatOptions::new(0, handicap).unwrap()));
    assert_eq!(incoming(&play(&setup, &[clear(0, 0), clear(1, 0)].concat(), 600)), [0, 1, 7]);
}

#[test]
fn attacks_grow_with_time() {
    let percent = [0, 80_000, 120_000, 160_000].map(|time| Pressure::Normal.attack_percent(time));
    assert_eq!((percent, Pressure::Off.attack_percent(Millis::MAX)), ([100, 100, 150, 200], 100));
    // The first three pieces drop by themselves, off the well.
    let rules = rules("squares", &[("gravity", Value::Number(0)), ("width", Value::Number(12))]);
    let position = setup(&rules, &["###########."; 4], "OOOI").position;
    let setup = with(vec![position; 2], |options| options.pressure = Pressure::Fast);
    let keys = [(60_001, Action::Cw), (60_001, Action::Right), (70_000, Action::HardDrop)];
    let state = play(&setup, &keys.map(|(at, key)| Move::Input(0, Input::press(at, key))), 71_000);
    assert_eq!(incoming(&state), [0, 7]);
}

#[test]
fn the_same_rows_rise_for_everyone_and_stalling_does_not_put_them_off() {
    let rules = rules("squares", &[("gravity", Value::Number(0)), ("height", Value::Number(40))]);
    let setup = with(vec![setup(&rules, &[], "").position; 2], |options| options.pressure = Pressure::Fast);
    assert_eq!([79_999, 85_000, 87_100].map(|at| play(&setup, &[], at).games()[0].rising()), [0, 1, 2]);
    let (recorder, events) = record(&setup, &[], 400_000, 400_000);
    let risen = events[0].iter().filter_map(|event| match event.kind {
        EventKind::Garbage(rows) => Some((event.at, rows)),
        _ => None,
    });
    assert_eq!(risen.take(3).collect::<Vec<_>>(), [(80_000, 1), (92_247, 6), (97_320, 6)]);
    assert!(events[0] == events[1] && recorder.state().outcome() == Some(Outcome::Draw));
}

#[test]
fn a_clear_above_the_field_saves_only_if_asked() {
    let mut board = vec!["###....###"];
    board.extend([".#########"; 20]);
    let mut position = setup(&still("modern"), &board, "T").position;
    let bar = Piece { kind: still("modern").kind('I').unwrap(), facing: Facing::Up, x: 3, y: 22 };
    position.set_falling(bar).unwrap();
    for (saves, end, lines) in [(false, Some(End::LockOut), 0), (true, None, 1)] {
        let setup = with(vec![position.clone(); 2], |options| options.saving_clear = saves);
        let state = play(&setup, &[Move::Input(0, Input::press(0, Action::HardDrop))], 10);
        assert_eq!((state.games()[0].end(), state.games()[0].lines()), (end, lines));
    }
}

#[test]
fn after_a_saving_clear_the_next_piece_appears_higher_if_it_must() {
    let mut board = vec!["..########"; 2];
    board.splice(0..0, ["...######."; 3]);
    board.extend(["#########."; 20]);
    let mut position = setup(&still("modern"), &board, "T").position;
    let kind = still("modern").kind('O').unwrap();
    position.set_falling(Piece { kind, facing: Facing::Up, x: 0, y: 20 }).unwrap();
    let setup = with(vec![position; 2], |options| options.saving_clear = true);
    let state = play(&setup, &[Move::Input(0, Input::press(0, Action::HardDrop))], 10);
    let game = &state.games()[0];
    assert_eq!(game.rules().cells(game.piece().unwrap()).map(|(_, y, _)| y).min(), Some(23));
}

#[test]
fn a_team_never_attacks_its_own_and_wins_together() {
    let mut setup = in_teams(&[1, 1, 2, 0]);
    let aims =
        |moves: &[Move]| (0..4).filter_map(|seat| play(&setup, moves, 10).target(seat)).collect::<Vec<_>>();
    assert_eq!(aims(&[]), [2, 2, 3, 0]);
    assert_eq!(aims(&[Move::Input(1, Input::press(0, Action::TargetPrev))]), [2, 3, 3, 0]);

    let state = play(&setup, &[Move::Forfeit(0, 5), Move::Forfeit(3, 6), Move::Forfeit(2, 7)], 10);
    assert_eq!(
        (state.outcome(), state.has_won(0), state.has_won(2)),
        (Some(Outcome::Winner(1)), true, false)
    );
    assert_eq!((0..4).filter_map(|seat| state.standing(seat).place).collect::<Vec<_>>(), [1, 1, 2, 3]);

    setup.garbage = Garbage::Potato;
    setup.potato = Some(1);
    assert_eq!(incoming(&play(&setup, &clear(0, 0), 600)), [0; 4]);
    assert_eq!(incoming(&play(&setup, &clear(2, 0), 600)), [0, 4, 0, 0]);
}

#[test]
fn one_team_for_all_is_no_team() {
    let state = play(&in_teams(&[2, 2]), &[], 10);
    assert_eq!((state.outcome(), state.target(0)), (None, Some(1)));
}

#[test]
fn a_knockout_goes_to_the_last_attacker_and_giving_up_to_nobody() {
    let patient = rules("squares", &[("lock_delay", Value::Number(900))]);
    let tall = setup(&patient, &["....##...."; 20], "O").position;
    let setup = with(vec![well(4), tall, well(4)], |_| {});
    let buried = Move::Input(1, Input::press(600, Action::HardDrop));
    for (last, by) in [(buried, Some(0)), (Move::Forfeit(1, 600), None)] {
        let state = play(&setup, &[&clear(0, 0)[..], &[last]].concat(), 700);
        let [attacker, victim] = [0, 1].map(|seat| state.standing(seat));
        assert_eq!((victim.knocked_out_by, victim.place), (by, Some(3)));
        assert_eq!((attacker.knockouts, attacker.attack, attacker.place), (by.is_some().into(), 4, None));
    }
}

#[test]
fn only_a_match_with_options_is_written_as_version_2() {
    let version = |setup: &MatchSetup| {
        let replay = record(setup, &clear(0, 0), 600, 600).0.replay(&[]);
        let state = MatchReplay::from_bytes(&replay.to_bytes()).unwrap().verify(&mut |_, _| {}).unwrap();
        let options = |state: &Match| (state.games()[1].match_options(), state.games()[1].seat_options());
        assert_eq!(options(&state), options(&play(setup, &[], 1)));
        replay.to_bytes()[8]
    };
    let as_played = with(vec![well(4); 2], |options| *options = MatchOptions::AS_PLAYED);
    assert_eq!([in_teams(&[0, 0]), in_teams(&[1, 2]), as_played].each_ref().map(version), [1, 2, 2]);
}

/// Four bots in two teams, one with a handicap, who play on until rows rise.
#[test]
fn a_version_2_file_still_plays() {
    let state = MatchReplay::from_bytes(VERSION_2).unwrap().verify(&mut |_, _| {}).unwrap();
    assert_eq!(
        (state.time(), state.outcome(), state.standing(1).attack),
        (105479, Some(Outcome::Winner(0)), 26)
    );
}
