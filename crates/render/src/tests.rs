mod picture;

use bullion_engine::{
    Action, Facing, Game, Input, Match, MatchSetup, Millis, Mode, Piece, Position, Rules, Setup,
};

use crate::{BoardScene, BoardView, Canvas, MatchScene, MatchView, Style};

/// An upright I over a well in a stack that is high enough to be in danger.
fn high_well() -> Position {
    let rules = Rules::built_in("squares").unwrap();
    let mut position = Position::new(rules.clone());
    for (x, y) in (0..9).flat_map(|x| (0..16).map(move |y| (x, y))) {
        position.fill(x, y).unwrap();
    }
    let kind = rules.kind('I').unwrap();
    position.set_falling(Piece { kind, facing: Facing::Right, x: 7, y: 17 }).unwrap();
    position
}

fn canvas(now: Millis) -> Canvas {
    Canvas::new([640, 360], now as f32 / 1000.0, Style { no_flashing: true, ..Style::default() })
}

/// The frame at `end`, of a solo game and of a match, with other frames drawn on the way to it.
fn frames_at(end: Millis, is_drawn: fn(Millis) -> bool) -> [String; 2] {
    let rules = Rules::built_in("squares").unwrap();
    let mut setup = Setup::new(rules.clone(), Mode::Marathon, 3);
    setup.position = high_well();
    let (mut game, mut board) = (Game::new(&setup, &mut drop), BoardView::default());
    let setup = MatchSetup::new(vec![high_well(); 2], Mode::Marathon, 3).unwrap();
    let (mut state, mut boards) = (Match::new(&setup, &mut |_, _| {}), MatchView::default());
    let mut frames = None;
    for now in 0..=end {
        if now % 410 == 110 {
            for input in [Input::press(now, Action::HardDrop), Input::release(now, Action::HardDrop)] {
                game.apply(input, &mut |event| board.observe(&rules, &event));
                state.apply(0, input, &mut |seat, event| boards.observe(seat, &rules, &event));
            }
        }
        if is_drawn(now) || now == end {
            game.advance(now, &mut |event| board.observe(&rules, &event));
            state.advance(now, &mut |seat, event| boards.observe(seat, &rules, &event));
            let (mut solo, mut versus) = (canvas(now), canvas(now));
            let area = solo.area();
            board.draw(&mut solo, area, &BoardScene { now, ..BoardScene::new(&game) });
            boards.draw(&mut versus, area, &MatchScene { now, ..MatchScene::new(&state, &[]) });
            frames = Some([solo, versus]);
        }
    }
    frames.unwrap().map(|canvas| format!("{:?}", canvas.finish()))
}

#[test]
fn neither_frame_rate_nor_a_stall_changes_a_frame() {
    for end in [300, 800, 1500, 2700] {
        let at_240 = frames_at(end, |now| now * 240 % 1000 < 240);
        assert!(frames_at(end, |now| now * 30 % 1000 < 30) == at_240, "30 a second, at {end}");
        assert!(frames_at(end, |now| now < 50) == at_240, "stalled, at {end}");
    }
}

#[test]
fn danger_eases_from_the_instant_of_a_clear() {
    let rules = Rules::built_in("squares").unwrap();
    let mut setup = Setup::new(rules.clone(), Mode::Marathon, 3);
    setup.position = high_well();
    let (mut game, mut view) = (Game::new(&setup, &mut drop), BoardView::default());
    game.apply(Input::press(100, Action::HardDrop), &mut |event| view.observe(&rules, &event));
    for (now, expected) in [(100, 0.5), (450, 0.5 / std::f32::consts::E), (9000, 0.0)] {
        let danger = view.readings(&canvas(now), &BoardScene { now, ..BoardScene::new(&game) }).danger;
        assert!((danger - expected).abs() < 1e-4, "{danger} at {now}");
    }
}

#[test]
fn every_built_in_block_has_a_name_in_the_catalogue() {
    for rule in Rules::all_built_in().iter().flat_map(Rules::fuse_rules) {
        assert_eq!(bullion_text::find(&format!("block-{}", rule.name), &[]).as_ref(), Some(&rule.name));
    }
}
