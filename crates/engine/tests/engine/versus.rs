use bullion_engine::{
    Action, End, Event, EventKind, Garbage, Input, LeadingBoard, Match, MatchOptions, MatchRecorder,
    MatchReplay, MatchSetup, Material, Mode, Move, Outcome, Rules, SeatOptions, Value,
};
use proptest::prelude::*;
use proptest::sample::select;

use crate::properties::config;
use crate::support::{rules, setup};

const VERSION_1: &[u8] = include_bytes!("../samples/match-v1.bullion");

fn any_options() -> impl Strategy<Value = (MatchOptions, Vec<SeatOptions>)> {
    let seat =
        (0..=2u8, 0..=SeatOptions::MOST_HANDICAP).prop_map(|(team, by)| SeatOptions::new(team, by).unwrap());
    let all = Just(MatchOptions::AS_PLAYED);
    prop_oneof![Just(Default::default()), (all, prop::collection::vec(seat, 0..=8))]
}

/// On a field four wide, random play clears and attacks all the time.
fn busy_match() -> impl Strategy<Value = (MatchSetup, Vec<Move>, u32)> {
    let action = prop_oneof![Just(Action::HardDrop), select(Action::ALL)];
    let steps = prop::collection::vec((prop_oneof![Just(0), 1..90u32], 0..8usize, action, 0..400u32), 0..500);
    (select(Rules::all_built_in()), select(Mode::ALL), 2..=8usize, any::<(bool, u64)>(), any_options(), steps)
        .prop_map(|(rules, mode, seats, (potato, seed), options, steps)| {
            let rules =
                rules.with([("width", Value::Number(4)), ("pieces", Value::Text("IO".into()))]).unwrap();
            let position = setup(&rules, &["#..#"; 6], "").position;
            let mut setup = MatchSetup::new(vec![position; seats], mode, seed).unwrap();
            setup.garbage = if potato { Garbage::Potato } else { Garbage::Directed };
            setup.options = options.0;
            setup.set_seats(options.1);
            let mut at = 0;
            let next = |(wait, seat, action, roll): (u32, usize, Action, u32)| {
                at += wait;
                if roll == 0 {
                    Move::Forfeit(seat % seats, at)
                } else {
                    Move::Input(seat % seats, Input { at, action, pressed: roll % 2 == 0 })
                }
            };
            let moves = steps.into_iter().map(next).collect();
            (setup, moves, at + 25_000)
        })
}

/// Plays as a window would, closing an instant every `slice` ms.
pub fn record(
    setup: &MatchSetup,
    moves: &[Move],
    until: u32,
    slice: u32,
) -> (MatchRecorder, Vec<Vec<Event>>) {
    let mut events = vec![Vec::new(); setup.players().len()];
    let mut sink = |seat: usize, event| events[seat].push(event);
    let mut recorder = MatchRecorder::new(setup.clone(), &mut sink);
    let mut waiting = moves.iter().peekable();
    for now in (0..until).step_by(slice as usize).chain([until]) {
        while let Some(next) = waiting.next_if(|next| next.at() <= now) {
            recorder.make(*next, &mut sink);
        }
        recorder.advance(now, &mut sink);
    }
    (recorder, events)
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 60, ..config() })]

    #[test]
    fn a_match_is_the_same_however_time_is_cut_up_and_when_replayed((setup, moves, until) in busy_match(), slice in 1..40u32) {
        let ((sliced, events), (whole, whole_events)) = (record(&setup, &moves, until, slice), record(&setup, &moves, until, until));
        prop_assert!(sliced.state() == whole.state() && events == whole_events);
        let replay = MatchReplay::from_bytes(&sliced.replay(&[]).to_bytes()).unwrap();
        prop_assert_eq!(replay.verify(&mut |_, _| {}).unwrap().checksum(), sliced.state().checksum());
    }

    #[test]
    fn a_board_played_ahead_of_its_match_is_the_same_board((setup, moves, until) in busy_match(), lead in 1..=500u32) {
        let moves: Vec<Move> = moves.into_iter().filter(|next| matches!(next, Move::Input(..))).collect();
        let mut behind = MatchRecorder::new(setup.clone(), &mut |_, _| {});
        let (mut ahead, mut seen, mut expected) = (LeadingBoard::new(behind.state(), 0), Vec::new(), Vec::new());
        let (mut own, mut all) = (moves.iter().peekable(), moves.iter().peekable());
        for now in 0..until.min(12_000) {
            if let Some(then) = now.checked_sub(lead) {
                let mut sink = |seat, event| expected.extend((seat == 0).then_some(event));
                while let Some(next) = all.next_if(|next| next.at() <= then) {
                    behind.make(*next, &mut sink);
                }
                behind.advance(then, &mut sink);
            }
            if behind.state().outcome().is_some() {
                break;
            }
            ahead.advance(behind.state(), now, &mut |event| seen.push(event));
            while let Some(next) = own.next_if(|next| next.at() <= now) {
                if let Move::Input(0, input) = next {
                    ahead.apply(input.action, input.pressed, &mut |event| seen.push(event));
                }
            }
        }
        for events in [&mut seen, &mut expected] {
            events.retain(|event| !matches!(event.kind, EventKind::Attack { .. } | EventKind::Intercept { .. } | EventKind::PotatoPassed { .. }));
        }
        prop_assert_eq!(&seen[..expected.len()], &expected[..]);
    }

    #[test]
    fn nobody_receives_rows_that_were_not_sent_half_a_second_before((mut setup, moves, until) in busy_match()) {
        prop_assume!(setup.players()[0].mode != Mode::Dig);
        setup.set_seats([SeatOptions::default(); 8]);
        let events = record(&setup, &moves, until, until).1;
        for (seat, own) in events.iter().enumerate() {
            let mut received = 0;
            for Event { at, kind } in own {
                let EventKind::Garbage(rows) = kind else { continue };
                let arrived = events.iter().flatten().filter(|event| event.at + Match::TRAVEL <= *at);
                received += rows;
                let sent = arrived.map(|event| if let EventKind::Attack { rows, to } = event.kind { rows * u32::from(to == seat) } else { 0 });
                prop_assert!(received <= sent.sum());
            }
        }
    }
}

/// Seat 0 clears four rows at once; seat 1 locks a piece when they have arrived.
fn attack_on(victim: &[&str]) -> Match {
    let rules = rules("squares", &[("gravity", Value::Number(0)), ("hidden_rows", Value::Number(4))]);
    let positions =
        vec![setup(&rules, &["#####.####"; 4], "I").position, setup(&rules, victim, "O").position];
    let presses = [(0, 0, Action::Cw), (0, 0, Action::HardDrop), (1, 500, Action::HardDrop)];
    let moves = presses.map(|(seat, at, action)| Move::Input(seat, Input::press(at, action)));
    record(&MatchSetup::new(positions, Mode::Marathon, 4).unwrap(), &moves, 600, 600).0.state().clone()
}

#[test]
fn the_rows_of_one_attack_share_a_hole_and_leave_pieces_intact() {
    let state = attack_on(&[]);
    let game = &state.games()[1];
    let rows = game.board().to_text(game.rules());
    assert!(
        rows.len() == 6 && rows[2].matches('.').count() == 1 && rows[2..].iter().all(|row| *row == rows[2])
    );
    assert!(matches!(game.board().cell(4, 4).material, Material::Piece(_)));
}

#[test]
fn cells_pushed_past_the_hidden_rows_top_out() {
    assert_eq!(attack_on(&["#........."; 20]).outcome(), None);
    let state = attack_on(&["#........."; 21]);
    assert_eq!((state.games()[1].end(), state.outcome()), (Some(End::TopOut), Some(Outcome::Winner(0))));
}

#[test]
fn rows_waiting_for_a_player_who_goes_out_vanish() {
    let state = attack_on(&["....##...."; 20]);
    assert_eq!((state.games()[1].end(), state.games()[1].incoming()), (Some(End::LockOut), 0));
}

#[test]
fn a_version_1_file_still_plays() {
    let replay = MatchReplay::from_bytes(VERSION_1).unwrap();
    let state = replay.verify(&mut |_, _| {}).unwrap();
    assert_eq!((replay.names().len(), state.time(), state.games()[1].score()), (8, 18515, 132));
    assert!((0..VERSION_1.len()).all(|length| MatchReplay::from_bytes(&VERSION_1[..length]).is_err()));
}
