//! The built-in bot, playing the real engine by timed inputs.

use std::time::Duration;

use bullion_bot::{Bot, Brain, Choice, Duel, Level, steer};
use bullion_engine::{
    Action, End, Event, EventKind, Game, Input, Match, MatchSetup, Mode, Outcome, Position, Rules, Setup,
    Value,
};

fn level(number: u8) -> Level {
    Level::new(number).unwrap()
}

fn built_in(name: &str) -> Rules {
    Rules::built_in(name).unwrap()
}

fn start(rules: &Rules, mode: Mode, seed: u64) -> Game {
    Game::new(&Setup::new(rules.clone(), mode, seed), &mut drop)
}

/// Plays until this many pieces have locked, or the end. Returns each choice with the events that followed.
fn play(game: &mut Game, mut bot: Bot, pieces: u32) -> Vec<(Choice, Vec<EventKind>)> {
    let mut turns = Vec::new();
    while game.end().is_none() && game.pieces() < pieces {
        let (choice, mut events) = (bot.choose(game).unwrap(), Vec::new());
        for input in steer(game, &choice, 300).expect("the choice is within reach") {
            game.apply(input, &mut |event: Event| events.push(event.kind));
        }
        turns.push((choice, events));
    }
    turns
}

#[test]
fn every_built_in_rule_set_and_mode_is_survived() {
    for rules in Rules::all_built_in() {
        for &mode in Mode::ALL {
            let mut game = start(rules, mode, 1);
            play(&mut game, Bot::new(level(3), 1), 100);
            assert!(
                matches!(game.end(), None | Some(End::Goal)),
                "{} {mode:?}: {:?}",
                rules.name(),
                game.end()
            );
        }
    }
}

#[test]
fn races_are_finished_without_waste() {
    for (mode, most_pieces) in [(Mode::FortyLines, 110), (Mode::Dig, 110)] {
        let mut game = start(&built_in("squares"), mode, 2);
        play(&mut game, Bot::new(level(4), 2), most_pieces);
        assert_eq!(game.end(), Some(End::Goal), "{mode:?}");
    }
}

#[test]
fn players_own_rules_are_played() {
    for text in [
        include_str!("../../../examples/rules/pentominoes.toml"),
        include_str!("../../../examples/rules/pocket-change.toml"),
        "extends = 'squares'\nwidth = 4",
        "extends = 'squares'\npreviews = 0",
        "extends = 'modern'\nwidth = 40\nheight = 40\nhidden_rows = 24",
        "extends = 'boxes'\n[[fuse]]\nname = 'slab'\nwidth = 8\nheight = 8\nvalue = 9",
        "extends = 'squares'\n[[fuse]]\nname = 'wall'\nwidth = 39\nheight = 39\nvalue = 9",
        "extends = 'squares'\n[[fuse]]\nname = 'coin'\nwidth = 2\nheight = 2\nvalue = 0",
    ] {
        let mut game = start(&Rules::from_toml(text).unwrap(), Mode::Marathon, 1);
        play(&mut game, Bot::new(level(4), 1), 40);
        assert!(game.end().is_none() && game.lines() > 0, "{text}");
    }
}

#[test]
fn a_hopeless_game_is_played_to_its_end() {
    let rules = Rules::from_toml("extends = 'squares'\nwidth = 5\nheight = 4\npieces = 'O'").unwrap();
    let (mut game, mut bot) = (start(&rules, Mode::Marathon, 1), Bot::new(Level::BEST, 1));
    play(&mut game, Bot::new(Level::BEST, 1), 20);
    assert!(game.end().is_some());
    assert!(bot.choose(&game).is_err());
}

#[test]
fn it_builds_the_squares_that_it_outlines() {
    let mut game = start(&built_in("squares"), Mode::Marathon, 4);
    let turns = play(&mut game, Bot::new(level(4), 4), 300);
    assert!(game.score() > 6 * u64::from(game.lines()), "{} in {} lines", game.score(), game.lines());
    assert!(turns.iter().any(|(choice, _)| choice.hold));
    let mut foreseen = 0;
    for pair in turns.windows(2) {
        let [(before, _), (choice, events)] = pair else { unreachable!() };
        let first = events.iter().find(|event| matches!(event, EventKind::Fuse(_) | EventKind::Clear(_)));
        if let Some(EventKind::Fuse(fusion)) = first {
            let outline = choice.building.expect("an outline");
            assert_eq!((outline.rule, outline.x, outline.y), (fusion.rule, fusion.x, fusion.y));
            foreseen += u32::from(before.building == choice.building);
        }
    }
    assert!(foreseen >= 10, "only {foreseen} were outlined a move ahead");
}

#[test]
fn it_spins_where_spins_pay() {
    let turns = play(&mut start(&built_in("modern"), Mode::Marathon, 1), Bot::new(level(4), 1), 140);
    let events = turns.iter().flat_map(|(_, events)| events);
    let spins =
        events.filter(|event| matches!(event, EventKind::Clear(clear) if clear.spin.is_some())).count();
    assert!(spins >= 8, "{spins} spins with 20 T pieces");
}

#[test]
fn the_same_seed_plays_the_same_game() {
    let checksum = |seed| {
        let mut game = start(&built_in("boxes"), Mode::Marathon, 9);
        play(&mut game, Bot::new(level(2), seed), 40);
        game.checksum()
    };
    assert_eq!(checksum(1), checksum(1));
    assert_ne!(checksum(1), checksum(2));
}

#[test]
fn hidden_pieces_change_nothing() {
    let rules = built_in("squares").with([("previews", Value::Number(2))]).unwrap();
    let mut game = start(&rules, Mode::Marathon, 5);
    for pieces in 1..30 {
        play(&mut game, Bot::new(level(3), 5), pieces);
        let choose = |hidden: &str| {
            let mut setup = Setup::new(rules.clone(), Mode::Marathon, 0);
            setup.position = game.position();
            setup.position.set_queue(&format!("{}{hidden}", &setup.position.queue()[..3])).unwrap();
            let game = Game::new(&setup, &mut drop);
            Bot::new(Level::BEST, 5).choose(&game).unwrap()
        };
        assert_eq!(choose("IIOO"), choose("SZSZ"));
    }
}

#[test]
fn it_takes_over_a_piece_after_a_hold_and_a_drop() {
    for seed in 0..10 {
        let mut game = start(&built_in("squares"), Mode::Marathon, seed);
        play(&mut game, Bot::new(level(2), seed), 9);
        for action in [Action::Hold, Action::Left, Action::Drop] {
            game.apply(Input::press(game.time(), action), &mut drop);
        }
        let turns = play(&mut game, Bot::new(level(3), seed), 10);
        assert!(!turns[0].0.hold);
    }
}

#[test]
fn it_plays_with_no_time_to_think() {
    let mut game = start(&built_in("modern"), Mode::Marathon, 1);
    play(&mut game, Bot::new(Level::BEST, 1).with_time(Duration::ZERO), 30);
    assert_eq!(game.end(), None);
}

#[test]
fn a_higher_level_wins_at_the_same_pace() {
    for rules in Rules::all_built_in() {
        let setup = MatchSetup::new(vec![Position::new(rules.clone()); 2], Mode::Marathon, 1).unwrap();
        let mut versus = Match::new(&setup, &mut |_, _| {});
        let mut bots = [1, 4].map(|number| Bot::new(level(number), 1));
        while versus.outcome().is_none() && versus.time() < 200_000 {
            for (seat, bot) in bots.iter_mut().enumerate() {
                let game = &versus.games()[seat];
                let inputs = bot.choose(game).ok().and_then(|choice| steer(game, &choice, 0));
                inputs.into_iter().flatten().for_each(|input| _ = versus.apply(seat, input, &mut |_, _| {}));
            }
            versus.advance(versus.time() + 100, &mut |_, _| {});
        }
        assert_eq!(versus.outcome(), Some(Outcome::Winner(1)), "{}", rules.name());
    }
}

#[test]
fn the_first_level_misdrops_and_overlooks_the_hold_and_the_last_never_does() {
    // Four rows wait for the I that is falling, or that is one hold away.
    let misses = |number, queue: &str| {
        let mut setup = Setup::new(built_in("modern"), Mode::Marathon, 0);
        (0..4).for_each(|y| (0..9).for_each(|x| setup.position.fill(x, y).unwrap()));
        setup.position.set_queue(queue).unwrap();
        let game = Game::new(&setup, &mut drop);
        let choices: Vec<Choice> =
            (0..200).map(|seed| Bot::new(level(number), seed).choose(&game).unwrap()).collect();
        choices.iter().filter(|choice| game.rules().cells(choice.piece).any(|(x, _, _)| x != 9)).count()
    };
    assert!((1..25).contains(&misses(1, "IOOOOOOO")), "{}", misses(1, "IOOOOOOO"));
    assert!(misses(1, "OIOOOOOO") > 60);
    assert_eq!(misses(5, "IOOOOOOO"), 0);
}

#[test]
fn a_game_of_a_duel_does_not_depend_on_those_before_it() {
    let last_of = |seeds: &[u64]| {
        let mut duel =
            Duel::new(["builtin:1"; 2].map(|side| side.parse().unwrap()), Duration::ZERO, 400).as_played();
        seeds.iter().map(|seed| duel.play(*seed)).last().map(|bout| (bout.time, bout.pieces, bout.winner))
    };
    assert_eq!(last_of(&[1, 2, 3]), last_of(&[3]));
}
