//! Seeking in a replay, which plays it again from the start.

use bullion_engine::{Action, Input, Mode, Recorder, Replay, Rules, Setup, Value};
use divan::Bencher;

const HOUR: u32 = 3_600_000;

fn main() {
    println!("three minutes at three pieces a second: {} bytes", record(180_000).to_bytes().len());
    divan::main();
}

/// O pieces laid side by side, three a second, with uneven timing as from a hand.
fn record(duration: u32) -> Replay {
    let rules = Rules::built_in("squares")
        .and_then(|rules| rules.with([("pieces", Value::Text("O".into()))]))
        .expect("valid");
    let mut recorder = Recorder::new(Setup::new(rules, Mode::Marathon, 0), &mut drop);
    let mut noise = 1u32;
    for (piece, columns) in (0..duration / 333).zip([-4i32, -2, 0, 2, 4].into_iter().cycle()) {
        let shifts =
            vec![if columns < 0 { Action::Left } else { Action::Right }; columns.unsigned_abs() as usize];
        let actions = [Action::Cw].into_iter().chain(shifts).chain([Action::HardDrop]);
        let mut at = piece * 333;
        for (action, pressed) in actions.flat_map(|action| [(action, true), (action, false)]) {
            noise = noise.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
            at += 1 + (noise >> 16) % 40;
            recorder.apply(Input { at, action, pressed }, &mut drop);
        }
    }
    assert!(recorder.game().end().is_none());
    recorder.replay()
}

#[divan::bench]
fn to_the_end_of_an_hour(bencher: Bencher<'_, '_>) {
    let replay = record(HOUR);
    bencher.bench(|| replay.play(&mut drop).advance(HOUR, &mut drop));
}
