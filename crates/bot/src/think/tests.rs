//! The model against the engine, the blueprints against counts that are known, and the search against itself.

use bullion_engine::bot_support::{self, Lock};
use bullion_engine::{Event, EventKind, Facing, Game, Mode, Piece, Rules, Setup, Spin};

use super::blueprint::Blueprint;
use super::intuition::{Pupil, Schooling, Subject};
use super::rehearsal::Rehearsal;
use super::search::{Budget, Search};
use super::silhouettes::Silhouettes;
use super::stack::Stack;
use super::tolls;
use super::view::View;
use super::weights::{Goal, Weights};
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
            let locked = stack.lock(&rules, silhouettes.of(choice.piece), choice.piece, choice.spin);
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

#[test]
fn avalanches_are_planned_and_fall_as_the_engines_do() {
    let rules = Rules::from_toml("extends = 'modern'\navalanche = true").unwrap();
    let (silhouettes, mut avalanches) = (Silhouettes::new(&rules), 0);
    for seed in 0..8 {
        // Six rows full of holes, which an avalanche mends.
        let mut setup = Setup::new(rules.clone(), Mode::Marathon, seed);
        for (x, y) in (0..10).flat_map(|x| (0..6).map(move |y| (x, y))).filter(|(x, y)| (x + 2 * y) % 5 != 0)
        {
            setup.position.fill(x, y).unwrap();
        }
        let mut game = Game::new(&setup, &mut drop);
        let mut stack = Stack::new(&rules, game.board());
        let mut bot = Bot::new(Level::BEST, seed);
        while game.pieces() < 15 {
            let (choice, lines) = (bot.choose(&game).unwrap(), game.lines());
            steer(&game, &choice, 0).unwrap().into_iter().for_each(|input| game.apply(input, &mut drop));
            let mut unshaken = stack.clone();
            unshaken.lock(&rules, silhouettes.of(choice.piece), choice.piece, None);
            let locked = stack.lock(&rules, silhouettes.of(choice.piece), choice.piece, choice.spin);
            assert_eq!(facts(&stack), facts(&Stack::new(&rules, game.board())));
            assert_eq!(locked.lock.rows as u32, game.lines() - lines);
            avalanches += u32::from(facts(&unshaken) != facts(&stack));
        }
    }
    assert!(avalanches >= 6, "only {avalanches} avalanches moved a cell");
}

#[test]
fn a_search_that_follows_its_own_move_keeps_what_it_knew_and_plays_only_what_is_to_hand() {
    let rules = Rules::built_in("modern").unwrap();
    let mut game = Game::new(&Setup::new(rules.clone(), Mode::Marathon, 8), &mut drop);
    let mut search = Search::new(&rules, Goal::Attack, Weights::built_in(&rules, Goal::Attack), true);
    let view_of = |game: &Game| View::of(game, game.piece().unwrap(), 5);
    let (mut view, no_noise) = (view_of(&game), |_| 0.0);
    search.start(&view, &no_noise);
    for _ in 0..60 {
        search.widen(&view, &no_noise, |judged| judged >= 2000);
        let inputs = steer(&game, &search.ranking()[0].choice(), 0).expect("its move can be made");
        inputs.into_iter().for_each(|input| game.apply(input, &mut drop));
        let before = std::mem::replace(&mut view, view_of(&game));
        assert!(search.follow(&before, &view, &no_noise) > 20, "at piece {}", game.pieces());
    }
    assert!(game.lines() >= 16 && game.board().top() < 12);

    // Garbage spoils all that it knew.
    let mut raised = view_of(&game);
    raised.stack.raise(0);
    assert_eq!(search.follow(&view, &raised, &no_noise), 0);
}

#[test]
fn what_is_left_in_the_bag_changes_close_choices() {
    let rules = Rules::built_in("modern").unwrap();
    let mut search = Search::new(&rules, Goal::Attack, Weights::built_in(&rules, Goal::Attack), true);
    let mut game = Game::new(&Setup::new(rules.clone(), Mode::Marathon, 2), &mut drop);
    let (mut bot, mut changed) = (Bot::new(Level::new(3).unwrap(), 2), 0);
    while game.pieces() < 60 {
        let [first, second] = ['T', 'S'].map(|letter| {
            let chances = rules.kinds().filter(|kind| rules.letter(*kind) == letter).collect();
            let view = View { chances, ..View::of(&game, game.piece().unwrap(), 2) };
            search.rank(&view, Budget::Nodes(600), |_| 0.0)[0].choice()
        });
        changed += u32::from(first != second);
        let inputs = steer(&game, &bot.choose(&game).unwrap(), 0).unwrap();
        inputs.into_iter().for_each(|input| game.apply(input, &mut drop));
    }
    assert!((1..30).contains(&changed), "{changed} of 60");
}

#[test]
fn a_frontend_charges_for_shifts_turns_soft_drops_and_clears() {
    let start =
        Piece { kind: Rules::built_in("modern").unwrap().dealt()[0], facing: Facing::Up, x: 3, y: 19 };
    let (dropped, plain) = (Piece { y: 0, ..start }, Lock::default());
    assert_eq!(tolls::frames(start, dropped, false, &plain), 8);
    assert_eq!(tolls::frames(start, Piece { x: 0, facing: Facing::Down, ..dropped }, false, &plain), 18);
    assert_eq!(tolls::frames(start, dropped, true, &plain), 48);
    assert_eq!(tolls::frames(start, dropped, false, &Lock { rows: 2, spin: Some(Spin::Full), ..plain }), 89);
    assert_eq!(tolls::frames(start, dropped, false, &Lock { rows: 4, empty_board: true, ..plain }), 8);
}

#[test]
fn the_intuition_for_squares_serves_only_the_rules_that_it_learnt_and_outscores_reckoning_alone() {
    let squares = Rules::built_in("squares").unwrap();
    let has_one = |rules: &Rules| {
        Search::new(rules, Goal::Score, Weights::built_in(rules, Goal::Score), true).judge.intuition.is_some()
    };
    assert!(has_one(&squares) && has_one(&Rules::from_toml("extends = 'squares'\ndas = 50").unwrap()));
    for change in
        ["width = 11", "pieces = 'IOT'", "[[fuse]]\nname = 'gold'\nwidth = 4\nheight = 4\nvalue = 1"]
    {
        assert!(!has_one(&Rules::from_toml(&format!("extends = 'squares'\n{change}")).unwrap()), "{change}");
    }

    let rehearsal = Rehearsal { goal: Goal::Score, nodes: 1000, previews: 5, pieces: 1200, pressure: 0.0 };
    let weights = Weights::built_in(&squares, Goal::Score);
    let [with, without] = [false, true]
        .map(|are_altered| rehearsal.run(&squares, Weights { are_altered, ..weights }, 1).points);
    assert!(with > without + without / 20, "{with} against {without}");
}

#[test]
fn each_intuition_fits_its_features_and_a_pupil_that_starts_from_nothing_can_go_on_from_its_file() {
    for subject in Subject::ALL {
        assert!(Pupil::new(subject, Some(subject.file().1), 0).is_some());
        let mut pupil = Pupil::new(subject, None, 1).unwrap();
        let before = pupil.to_bytes();
        pupil.round(Schooling {
            lessons: 200,
            pieces: 3,
            nodes: 200,
            pressure: 0.3,
            memory: 100,
            revisions: 4,
            rate: 0.0001,
        });
        let after = pupil.to_bytes();
        assert_ne!(before, after);
        assert_eq!(Pupil::new(subject, Some(&after), 1).unwrap().to_bytes(), after);
        assert!(Pupil::new(subject, Some(&after[64..]), 1).is_none());
    }
}

#[test]
fn timed_attack_sends_over_a_row_and_a_half_a_second_under_fire() {
    let (rules, goal) = (Rules::built_in("modern").unwrap(), Goal::TimedAttack);
    let rehearsal = Rehearsal { goal, nodes: 1000, previews: 4, pieces: 1500, pressure: 0.3 };
    let totals = rehearsal.run(&rules, Weights::built_in(&rules, goal), 1);
    assert!(totals.attack * 40 > totals.frames && totals.top_outs <= 3, "{totals:?}");
}
