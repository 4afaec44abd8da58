//! How fast the bank fills, by the bot at each level's own pace.

use bullion_bot::{Bot, Brain, Level, steer};
use bullion_engine::{Game, Millis, Setup};

use super::*;
use crate::profile::haul::{Fused, Haul};

const MINUTE: Millis = 60_000;

/// Until the game ends, or `longest` has passed.
fn played(rules: &Rules, mode: Mode, level: u8, seed: u64, longest: Millis) -> (Haul, Millis) {
    let (level, mut fused) = (Level::new(level).unwrap(), Fused::default());
    let (mut game, mut bot) =
        (Game::new(&Setup::new(rules.clone(), mode, seed), &mut drop), Bot::new(level, seed));
    while game.end().is_none() && game.time() < longest {
        let Some(inputs) = steer(&game, &bot.choose(&game).unwrap(), level.pace()) else { break };
        inputs.into_iter().for_each(|input| game.apply(input, &mut |event| fused.observe(&event)));
    }
    (Haul::of(&game, fused), game.time())
}

/// Ounces a minute, and a piece.
fn rate(rules: &Rules, mode: Mode, level: u8, seeds: u64, longest: Millis) -> (f64, f64) {
    let games = (1..=seeds).map(|seed| played(rules, mode, level, seed, longest));
    let (haul, time) = games.fold((Haul::default(), 0), |sum, game| (sum.0.and(game.0), sum.1 + game.1));
    (
        f64::from(haul.ounces) * f64::from(MINUTE) / f64::from(time),
        f64::from(haul.ounces) / f64::from(haul.pieces),
    )
}

fn squares(level: u8) -> (f64, f64) {
    rate(&Rules::all_built_in()[0], Mode::Marathon, level, 3, 5 * MINUTE)
}

#[test]
fn a_beginner_builds_the_first_within_half_an_hour_and_a_good_player_all_in_about_thirty() {
    let cost = |scene| Balance::default().site(Scene::named(scene).unwrap()).cost as f64;
    for rules in Rules::all_built_in() {
        let minutes = cost("pyramid") / rate(rules, Mode::Marathon, 1, 2, 5 * MINUTE).0;
        assert!((5.0..30.0).contains(&minutes), "{}: {minutes}", rules.name());
    }
    let hours = cost("vault") / squares(3).0 / 60.0;
    assert!((24.0..36.0).contains(&hours), "{hours}");
}

#[test]
fn rigged_rules_earn_no_more_than_good_play_at_any_pace() {
    let (a_minute, a_piece) = squares(3);
    for rigging in [
        "pieces = 'O'\nwidth = 8",
        "pieces = 'I'\nwidth = 4\n[scoring]\nper_row = 1000000",
        "pieces = 'O'\nwidth = 4\n[[fuse]]\nname = 'gold'\nwidth = 2\nheight = 2\nvalue = 1000000",
    ] {
        let rules =
            Rules::from_toml(&format!("version = 1\nextends = 'squares'\ngravity = 0\n{rigging}")).unwrap();
        for level in [1, 4] {
            let rigged = rate(&rules, Mode::Marathon, level, 1, MINUTE);
            assert!(
                rigged.0 > 100.0 && rigged.0 < 1.1 * a_minute && rigged.1 < 1.1 * a_piece,
                "{rigging}: {rigged:?}"
            );
        }
    }
}

/// Prints the table in `docs/playing.md`.
#[test]
#[ignore = "takes a minute"]
fn slow_each_level_earns_faster_than_the_one_below() {
    use Mode::{Dig, FortyLines, Marathon, Ultra};
    let games = [
        ("squares", Marathon),
        ("squares", Ultra),
        ("squares", Dig),
        ("boxes", Marathon),
        ("modern", Marathon),
        ("modern", FortyLines),
    ];
    for (name, mode) in games {
        let rules = Rules::built_in(name).unwrap();
        let rates = [1, 2, 3, 4, 5].map(|level| rate(&rules, mode, level, 3, 5 * MINUTE));
        println!("{name} {mode:?}, a minute and a piece: {rates:.1?}");
        assert!(rates.is_sorted_by_key(|rate| rate.0));
    }
}
