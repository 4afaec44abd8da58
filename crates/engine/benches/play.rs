//! Scripted play on one core: inputs in, events out, with fusing, clearing and scoring.

use std::hint::black_box;

use bullion_engine::{Action, EventKind, Game, Input, Mode, Rules, Setup};
use divan::Bencher;
use divan::counter::ItemsCount;

const ROUNDS: usize = 1000;

/// A piece, its clockwise turns, and its columns right of the spawn. The ten build a gold and a silver
/// square and clear both, so every fifth piece fuses.
const ROUND: [(char, usize, i32); 10] = [
    ('O', 0, -4),
    ('O', 0, -2),
    ('O', 0, -4),
    ('O', 0, -2),
    ('O', 0, 0),
    ('O', 0, 2),
    ('I', 0, 1),
    ('I', 0, 1),
    ('I', 1, 3),
    ('I', 1, 4),
];

fn main() {
    divan::main();
}

#[divan::bench(sample_count = 200)]
fn pieces(bencher: Bencher<'_, '_>) {
    let script = || ROUND.iter().cycle().take(ROUNDS * ROUND.len());
    let mut setup = Setup::new(Rules::built_in("squares").expect("built in"), Mode::Marathon, 0);
    setup.position.set_queue(&script().map(|step| step.0).collect::<String>()).expect("known pieces");
    let actions = script().flat_map(|&(_, turns, columns)| {
        let shift = if columns < 0 { Action::Left } else { Action::Right };
        [vec![Action::Cw; turns], vec![shift; columns.unsigned_abs() as usize], vec![Action::HardDrop]]
            .concat()
    });
    let tap = |(action, step): (Action, u32)| {
        [Input::press(step * 20, action), Input::release(step * 20 + 10, action)]
    };
    let inputs: Vec<Input> = actions.zip(0..).flat_map(tap).collect();

    bencher.counter(ItemsCount::new(ROUNDS * ROUND.len())).bench(|| {
        let mut fusions = 0;
        let mut sink =
            |event: bullion_engine::Event| fusions += usize::from(matches!(event.kind, EventKind::Fuse(_)));
        let mut game = Game::new(&setup, &mut sink);
        black_box(&inputs).iter().for_each(|input| game.apply(*input, &mut sink));
        assert_eq!((fusions, game.score()), (2 * ROUNDS, 65 * ROUNDS as u64));
    });
}
