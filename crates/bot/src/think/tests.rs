//! The model against the engine, and the blueprints against counts that are known.

use bullion_engine::{Event, EventKind, Game, Mode, Rules, Setup, bot_support};

use super::blueprint::Blueprint;
use super::silhouettes::Silhouettes;
use super::stack::Stack;
use crate::{Bot, Brain, Level, steer};

/// All that the model knows of a stack.
fn facts(stack: &Stack) -> impl PartialEq + std::fmt::Debug + use<> {
    let kinds = |column: &super::stack::Column| {
        super::bits::ones(column.intact).map(|y| column.kinds[y as usize]).collect::<Vec<_>>()
    };
    let columns: Vec<_> =
        stack.columns.iter().map(|column| (column.filled, column.intact, kinds(column))).collect();
    (columns, stack.fingerprint(true), stack.block_points(), stack.block_rows())
}

#[test]
fn the_model_locks_fuses_and_clears_as_the_engine_does() {
    let small = "extends = 'squares'\nwidth = 5\npieces = 'OOIJL'\n[[fuse]]\nname = 'bar'\nwidth = 2\nheight = 4\nvalue = 3";
    for rules in [Rules::built_in("squares"), Rules::built_in("boxes"), Rules::from_toml(small)] {
        let (rules, mut fusions) = (rules.unwrap(), 0);
        let silhouettes = Silhouettes::new(&rules);
        let mut game = Game::new(&Setup::new(rules.clone(), Mode::Marathon, 3), &mut drop);
        let mut stack = Stack::new(&rules, game.board());
        let mut bot = Bot::new(Level::new(3).unwrap(), 3);
        while game.pieces() < 400 && game.end().is_none() {
            let (choice, score) = (bot.choose(&game).unwrap(), game.score());
            let (mut streaks, mut fused_cells) = (bot_support::streaks(&game), 0);
            for input in steer(&game, &choice, 0).unwrap() {
                game.apply(input, &mut |event: Event| {
                    if let EventKind::Fuse(fusion) = event.kind {
                        fused_cells += fusion.cells.len() as i32;
                    }
                });
            }
            let locked = stack.lock(&rules, silhouettes.of(choice.piece), choice.piece);
            assert_eq!(facts(&stack), facts(&Stack::new(&rules, game.board())));
            assert_eq!(locked.fused_cells, fused_cells);
            assert_eq!(bot_support::reward(&rules, &mut streaks, locked.lock).0, game.score() - score);
            fusions += u32::from(fused_cells > 0);
        }
        assert!(fusions > 10, "only {fusions} fusions were compared");
    }
}

#[test]
fn a_square_is_finished_as_silver_or_as_gold_of_five_kinds() {
    let rules = Rules::built_in("squares").unwrap();
    let [square] = &Blueprint::all(&rules, &Silhouettes::new(&rules))[..] else { panic!("one size") };
    let finished = square.stages.iter().filter_map(|stage| {
        Some((rules.fuse_rules()[stage.rule?].name.as_str(), stage.family.map(|kind| rules.letter(kind))))
    });
    let mut finished: Vec<_> = finished.collect();
    finished.sort_unstable();
    let gold = "IJLOT".chars().map(|letter| ("gold", Some(letter)));
    assert_eq!(finished, gold.chain([("silver", None)]).collect::<Vec<_>>());
}
