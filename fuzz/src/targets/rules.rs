//! Rule files. One that reads must print as itself, and be playable by keys and by the bot.

use bullion_app::platform::lenient_utf8;
use bullion_bot::{Bot, Brain, Level, steer};
use bullion_engine::{Action, Input, Mode, Recorder, Rules, Setup};
use fastrand::Rng;

use super::samples;
use crate::games;

const BOT_PIECES: usize = 4;
const KEYS: usize = 60;

/// Every setting in a short file, where a change is likely to hit one.
const SMALL: &str = "width = 4\nheight = 4\nhidden_rows = 4\npieces = 'X'\nrandomizer = 'bag'\npreviews = 1
rotation = 'own'\nspawn = 'own'\nlock_delay = 5\nlock_resets = 1\nfloor_kicks = 1\nsquish = true\navalanche = true
gravity = 1000\ndas = 1\narr = 0\nsoft_drop_factor = 'instant'\noverhold_guard = 0\ndrop_guard = 0
[shapes.X]\ncolour = 'red'\nshape = '.... #### ....'
[spawns.own]\nleft = [[0, 0]]\ncenter = [[0, -1], [0, 0]]\nright = [[1, 0]]
[kicks.own.X]\n'0>R' = [[0, 0], [1, 2]]
[[fuse]]\nname = 'bar'\nwidth = 4\nheight = 1\nvalue = 1\n";

const TYPED: &str = "Title: “Mine”;\ndas = 83.3 ms\npieces = X, I // two\n[scoring]\nclear = 0, 1\n[shapes.X]
color = red\nshape = '''\n # \n###\n'''\n[kicks.turbo.X]\n0->R = [(0, 0) (–1, 0)]\n";

pub fn run(input: &[u8]) {
    let text = lenient_utf8(input.to_vec());
    let rules = match Rules::from_written(&text) {
        Ok(rules) => rules,
        Err(error) => return assert!(!error.to_string().is_empty()),
    };
    let printed = Rules::from_toml(&rules.to_toml()).expect("printed rules read");
    assert!(printed == rules && printed.fingerprint() == rules.fingerprint());

    let random = &mut Rng::with_seed(crc32fast::hash(input).into());
    let setup = Setup::new(rules, *random.choice(Mode::ALL).unwrap(), random.u64(..));
    let mut recorder = Recorder::new(setup, &mut drop);
    let_the_bot_play(&mut recorder, random);
    for _ in 0..KEYS {
        let (at, action) = (recorder.game().time() + random.u32(..20), *random.choice(Action::ALL).unwrap());
        recorder.apply(Input { at, action, pressed: !recorder.game().is_down(action) }, &mut drop);
    }
    let_the_bot_play(&mut recorder, random);
    games::check_replay(&recorder);
}

pub fn let_the_bot_play(recorder: &mut Recorder, random: &mut Rng) {
    // The higher levels run the same code for longer.
    let mut bot = Bot::new(Level::new(random.u8(1..=3)).unwrap(), 0);
    for _ in 0..BOT_PIECES {
        let Ok(choice) = bot.choose(recorder.game()) else { return assert!(recorder.game().end().is_some()) };
        let inputs = steer(recorder.game(), &choice, 50).unwrap_or_default();
        inputs.into_iter().for_each(|input| recorder.apply(input, &mut drop));
    }
}

pub fn seeds() -> Vec<Vec<u8>> {
    let mut seeds = samples(&[
        "crates/engine/rules/squares.toml",
        "crates/engine/rules/boxes.toml",
        "crates/engine/rules/modern.toml",
        "examples/rules/pentominoes.toml",
        "examples/rules/pocket-change.toml",
    ]);
    let large = "width = 40\nheight = 40\nhidden_rows = 24\npieces = 'XI'\n[shapes.X]\ncolour = 'red'\n\
        shape = '######## #......# #......# #......# #......# #......# #......# ########'\n";
    seeds.extend([SMALL.into(), TYPED.into(), large.into(), format!("extends = 'squares'\n{large}").into()]);
    seeds
}
