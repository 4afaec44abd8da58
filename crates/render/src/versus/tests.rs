//! What the picture of a match tells.

use bullion_engine::{
    Action, Facing, Input, Match, MatchOptions, MatchSetup, Mode, Piece, Position, SeatOptions,
};

use super::fates::Fate;
use super::*;

const WINDOW: Rect = Rect { left: 0.0, top: 0.0, right: 1280.0, bottom: 720.0 };

fn rules() -> Rules {
    Rules::built_in("squares").unwrap()
}

/// Each seat has an upright I over a well of four rows.
fn setup(seats: usize) -> MatchSetup {
    let mut position = Position::new(rules());
    for (x, y) in (0..9).flat_map(|x| (0..4).map(move |y| (x, y))) {
        position.fill(x, y).unwrap();
    }
    position.fill(0, 4).unwrap();
    let kind = rules().kind('I').unwrap();
    position.set_falling(Piece { kind, facing: Facing::Right, x: 7, y: 17 }).unwrap();
    let mut setup = MatchSetup::new(vec![position; seats], Mode::Marathon, 3).unwrap();
    setup.options = MatchOptions::AS_PLAYED;
    setup
}

fn hard_drop(state: &mut Match, seat: usize, at: Millis) {
    for input in [Input::press(at, Action::HardDrop), Input::release(at, Action::HardDrop)] {
        state.apply(seat, input, &mut |_, _| {});
    }
}

#[test]
fn an_intercept_takes_rows_from_its_flight_and_from_an_answer_that_was_announced_early() {
    let attack = |at, rows, to| Event { at, kind: EventKind::Attack { rows, to } };
    let intercept = |rows| Event { at: 300, kind: EventKind::Intercept { rows, from: 0, sent_at: 100 } };
    let left = |events: &[(usize, Event)]| {
        let mut flights = Flights::default();
        events.iter().for_each(|(seat, event)| flights.observe(*seat, event));
        flights.flying.iter().filter_map(|flight| flight.rows).collect::<Vec<_>>()
    };
    assert_eq!(left(&[(0, attack(100, 4, 1)), (1, intercept(3))]), [1]);
    assert_eq!(left(&[(0, attack(100, 4, 1)), (1, intercept(4)), (1, attack(300, 2, 0))]), [2]);
    assert_eq!(left(&[(0, attack(100, 4, 1)), (1, attack(300, 6, 0)), (1, intercept(4))]), [2]);
}

#[test]
fn each_way_of_going_out_is_told_apart_and_is_news_for_a_while() {
    let mut state = Match::new(&setup(6), &mut |_, _| {});
    hard_drop(&mut state, 0, 10);
    for seat in [2, 3] {
        state.forfeit(seat, 20, &mut |_, _| {});
    }
    state.apply(4, Input::press(30, Action::Left), &mut |_, _| {});
    state.apply(1, Input::press(30, Action::Left), &mut |_, _| {});
    for at in 600..640 {
        [1, 4].into_iter().for_each(|seat| hard_drop(&mut state, seat, at));
    }
    let scene = MatchScene { disconnected: &[3], ..MatchScene::new(&state, &[]) };
    let fates = [Fate::KnockedOut { by: 0 }, Fate::GaveUp, Fate::Disconnected, Fate::ToppedOut];
    assert_eq!(scene.seats().filter_map(|seat| Fate::of(&scene, seat)).collect::<Vec<_>>(), fates);
    assert_eq!(fates[0].news(&scene, 1), "Seat 1 knocked out Seat 2");
    assert_eq!([700, 9000].map(|now| band::news(&MatchScene { now, ..scene }).len()), [4, 0]);
}

#[test]
fn the_living_take_the_room_of_the_dead_smoothly_unless_motion_is_reduced() {
    let mut state = Match::new(&setup(8), &mut |_, _| {});
    for seat in 0..6 {
        state.forfeit(seat, 0, &mut |_, _| {});
    }
    let height = |now, is_animated| {
        let scene = MatchScene { now, local: &[true], ..MatchScene::new(&state, &[]) };
        seating::areas(WINDOW, &scene, is_animated)[7].height()
    };
    let [before, midway, after] = [1000, 2100, 5000].map(|now| height(now, true));
    assert!(before < midway && midway < after, "{before} {midway} {after}");
    assert_eq!(height(2100, false), after);
}

#[test]
fn a_team_shares_a_colour_that_nobody_else_has() {
    let mut setup = setup(8);
    setup.set_seats([0, 1, 1, 3, 0, 0, 0, 0].map(|team| SeatOptions::new(team, 0).unwrap()));
    let state = Match::new(&setup, &mut |_, _| {});
    for (seat, other) in (0..8).flat_map(|seat| (0..8).map(move |other| (seat, other))) {
        assert_eq!(seat_colour(&state, seat) == seat_colour(&state, other), state.are_allies(seat, other));
    }
    assert_eq!(seat_colour(&state, 3), team_colour(3));
}

#[test]
fn rising_rows_are_announced_shortly_before_they_come() {
    let state = Match::new(&setup(2), &mut |_, _| {});
    let rises_at = MatchOptions::AS_PLAYED.pressure.rises_at().unwrap();
    let until = |now| band::until_rising(&MatchScene { now, ..MatchScene::new(&state, &[]) });
    assert_eq!([0, rises_at - 3000, rises_at + 1].map(until), [None, Some(3000), Some(0)]);
}
