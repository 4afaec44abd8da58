//! One of everything that makes a sound, for the tour and the tests.

use bullion_engine::{Action, Clear, End, Event, EventKind, Facing, Fusion, Game, Input, Look};
use bullion_engine::{Material, Mode, Piece, Rules, Setup, Spin};

use super::Cue::{self, *};

pub const CUES: [Cue; 14] = [
    MenuMove,
    MenuConfirm,
    MenuBack,
    MenuAdjust,
    Countdown,
    Go,
    Pause,
    Danger,
    ClockTick,
    Record,
    LessonDone,
    Refused,
    Screenshot,
    Fault,
];

pub struct Sample {
    pub name: &'static str,
    pub rules: Rules,
    pub event: Event,
}

pub fn events() -> Vec<Sample> {
    let [squares, boxes] = ["squares", "boxes"].map(|name| Rules::built_in(name).expect("built-in rules"));
    let piece = square_piece(&squares, 4, 0);
    let fusion = fuse_four_squares(&squares);
    let fuse = |rules: &Rules, look| {
        let mut fusion = fusion.clone();
        fusion.rule = rule_with(rules, look);
        EventKind::Fuse(fusion)
    };
    let clear = |rows: i32, change: &dyn Fn(&mut Clear)| {
        let mut clear = Clear::default();
        (clear.rows, clear.run) = ((0..rows).collect(), 1);
        change(&mut clear);
        EventKind::Clear(Box::new(clear))
    };
    let cash = |look| {
        let mut cell = fusion.cells[0];
        cell.material = Material::Block(rule_with(&squares, look) as u8, piece.kind);
        clear(4, &|clear| (clear.cells, clear.block_points) = (vec![cell; 16], 40))
    };
    [
        ("spawn", &squares, EventKind::Spawn(piece)),
        ("shift", &squares, EventKind::Shift),
        ("turn", &squares, EventKind::Turn),
        ("soft drop", &squares, EventKind::SoftDrop),
        ("drop", &squares, EventKind::Drop(piece, piece)),
        ("squish", &squares, EventKind::Squish(piece, piece)),
        ("land", &squares, EventKind::Land),
        ("hold", &squares, EventKind::Hold),
        ("lock", &squares, EventKind::Lock(piece, None)),
        ("mini spin", &squares, EventKind::Lock(piece, Some(Spin::Mini))),
        ("full spin", &squares, EventKind::Lock(piece, Some(Spin::Full))),
        ("glaze", &boxes, fuse(&boxes, Look::Glaze)),
        ("layers", &boxes, fuse(&boxes, Look::Layers)),
        ("silver", &squares, fuse(&squares, Look::Silver)),
        ("gold", &squares, fuse(&squares, Look::Gold)),
        ("avalanche", &squares, EventKind::Avalanche(Vec::new())),
        ("one row", &squares, clear(1, &|_| {})),
        ("two rows", &squares, clear(2, &|_| {})),
        ("three rows", &squares, clear(3, &|_| {})),
        ("four rows", &squares, clear(4, &|_| {})),
        ("run", &squares, clear(1, &|clear| clear.run = 5)),
        ("spin clear", &squares, clear(2, &|clear| clear.spin = Some(Spin::Full))),
        ("silver coins", &squares, cash(Look::Silver)),
        ("gold coins", &squares, cash(Look::Gold)),
        ("empty board", &squares, clear(2, &|clear| clear.empty_board = true)),
        ("garbage", &squares, EventKind::Garbage(3)),
        ("level up", &squares, EventKind::LevelUp(2)),
        ("goal", &squares, EventKind::End(End::Goal)),
        ("time", &squares, EventKind::End(End::Time)),
        ("loss", &squares, EventKind::End(End::BlockOut)),
    ]
    .map(|(name, rules, kind)| Sample { name, rules: rules.clone(), event: Event { at: 0, kind } })
    .into()
}

pub fn event(name: &str) -> Sample {
    events().into_iter().find(|sample| sample.name == name).expect("a name in the catalogue")
}

fn rule_with(rules: &Rules, look: Look) -> usize {
    rules.fuse_rules().iter().position(|rule| rule.look == look).expect("a rule with this look")
}

fn square_piece(rules: &Rules, x: i32, y: i32) -> Piece {
    let cells = [(x, y), (x + 1, y), (x, y + 1), (x + 1, y + 1)];
    rules.kind('O').and_then(|kind| rules.piece_covering(kind, Facing::Up, &cells)).expect("an O piece")
}

/// Only the engine can make a `Fusion`.
fn fuse_four_squares(rules: &Rules) -> Box<Fusion> {
    let mut setup = Setup::new(rules.clone(), Mode::Marathon, 1);
    for (x, y) in [(3, 0), (5, 0), (3, 2)] {
        setup.position.place(square_piece(rules, x, y)).expect("room");
    }
    setup.position.set_falling(square_piece(rules, 5, 8)).expect("room");
    let mut fused = None;
    Game::new(&setup, &mut drop).apply(Input::press(100, Action::HardDrop), &mut |event| {
        if let EventKind::Fuse(fusion) = event.kind {
            fused = Some(fusion);
        }
    });
    fused.expect("four O pieces fuse")
}
