use bullion_engine::challenge::Challenge;
use bullion_engine::{
    Action, End, Game, MatchReplay, Mode, Position, Recorder, Replay, Rules, Setup, sketch,
};

use crate::support::tap;
use Action::{HardDrop, Hold, Left, Right};

const SAMPLE: &str = include_str!("../samples/challenge-v1.toml");

fn rules(name: &str) -> Result<Rules, String> {
    Rules::built_in(if name.is_empty() { "squares" } else { name }).map_err(|error| error.to_string())
}

fn read(text: &str) -> Challenge {
    Challenge::read(text, rules).unwrap()
}

/// A key every 100 ms.
fn played(text: &str, keys: &[Action]) -> Recorder {
    let challenge = read(text);
    let mut recorder =
        Recorder::new(challenge.setup(&rules(&challenge.rules).unwrap(), 1).unwrap(), &mut drop);
    for (key, at) in keys.iter().zip(1..) {
        tap(at * 100, *key).into_iter().for_each(|input| recorder.apply(input, &mut drop));
    }
    recorder
}

fn falling(game: &Game) -> Option<char> {
    game.piece().map(|piece| game.rules().letter(piece.kind))
}

#[test]
fn version_1_opens_whole() {
    let challenge = read(SAMPLE);
    let table = |text: &str| text.parse::<toml::Table>().unwrap();
    assert_eq!(table(&challenge.to_toml()), table(SAMPLE));
    assert_eq!(challenge.goal.aims().count(), 10);
    let code = include_str!("../samples/challenge-code-v1.txt");
    assert_eq!(read(&Challenge::file_in_code(code).unwrap()), challenge);
}

#[test]
fn replays_of_a_puzzle_and_of_a_duel_still_play() {
    let replay = Replay::from_bytes(include_bytes!("../samples/replay-v2.bullion")).unwrap();
    let game = replay.verify(&mut drop).unwrap();
    assert_eq!(replay.setup().challenge.as_ref().unwrap().title, "Pay Day");
    assert_eq!((game.end(), game.pieces(), game.score()), (Some(End::Goal), 2, 45));
    let duel = MatchReplay::from_bytes(include_bytes!("../samples/match-v3.bullion")).unwrap();
    assert_eq!(duel.setup().challenge.as_ref().unwrap().goal.bot, 1);
    let ended = duel.verify(&mut |_, _| {}).unwrap();
    assert!(ended.outcome().is_some() && ended.games()[0].lines() > 0);
}

#[test]
fn a_queue_ends_the_game_and_a_held_piece_is_played_last() {
    let text = "queue = 'TO'\n[goal]\nlines = 1";
    assert_eq!(played(text, &[HardDrop, HardDrop]).game().end(), Some(End::OutOfPieces));
    assert_eq!(falling(played(text, &[Hold, HardDrop]).game()), Some('T'));
    let all = played(text, &[Hold, HardDrop, HardDrop]);
    assert_eq!((all.game().end(), all.game().pieces()), (Some(End::OutOfPieces), 2));
    assert_eq!(falling(played(text, &[HardDrop, Hold]).game()), Some('O'));
    assert_eq!(falling(played(&format!("hold = false\n{text}"), &[Hold]).game()), Some('T'));
}

#[test]
fn each_goal_ends_the_game_when_it_is_met_and_not_before() {
    // The O makes gold, and clears its two upper rows.
    let start = "board = '####..OO## ####..OO## ###.OOoo## ###.OOoo##'\nqueue = 'OT'\n[goal]\n";
    let gap = "board = '####..#### ####..####'\nqueue = 'OT'\n[goal]\n";
    for (start, met, unmet) in [
        (start, "fuse = { gold = 1 }", "fuse = { silver = 1 }"),
        (start, "score = 22", "score = 23"),
        (start, "best_clear = 22", "best_clear = 23"),
        (start, "lines = 2", "empty_board = true"),
        (gap, "empty_board = true", "lines = 2\nspins = 1"),
        (gap, "garbage = 2", "spin_lines = 2"),
    ] {
        let end = |goal| played(&format!("{start}{goal}"), &[HardDrop]).game().end();
        assert_eq!((end(met), end(unmet)), (Some(End::Goal), None), "{met}");
    }
}

#[test]
fn the_clock_ends_a_game_well_or_badly() {
    for (text, end, is_won) in [
        ("[goal]\nsurvive = 2", End::Goal, true),
        ("[limits]\ntime = 2", End::Time, true),
        ("[limits]\ntime = 2\n[goal]\nlines = 1", End::Time, false),
    ] {
        let mut recorder = played(text, &[]);
        recorder.advance(5000, &mut drop);
        let game = recorder.game();
        assert_eq!((game.end(), game.time(), read(text).is_won(game)), (Some(end), 2000, is_won));
    }
}

#[test]
fn without_a_top_out_the_game_goes_on_and_its_replay_knows_how_it_ended() {
    assert!(played("title = 'Usual'", &[HardDrop; 40]).game().end().is_some());
    let mut zen = played("top_out = false", &[HardDrop; 40]);
    assert_eq!((zen.game().end(), zen.game().pieces()), (None, 40));
    zen.retire(&mut drop);
    let replay = Replay::from_bytes(&zen.replay().to_bytes()).unwrap();
    assert_eq!(replay.verify(&mut drop).unwrap().end(), Some(End::Forfeit));
}

#[test]
fn a_starting_level_is_faster_and_is_named_apart() {
    let marathon = Challenge { name: "marathon".into(), ..read("mode = 'marathon'\noffer = 'level'") };
    let squares = rules("").unwrap();
    assert_eq!(
        marathon.varied(1).setup(&squares, 4).unwrap(),
        Setup::new(squares.clone(), Mode::Marathon, 4)
    );
    let height = |level| {
        let mut game = Game::new(&marathon.varied(level).setup(&squares, 4).unwrap(), &mut drop);
        game.advance(400, &mut drop);
        game.piece().unwrap().y
    };
    assert!(height(10) < height(1));
    assert_eq!(marathon.varied(10).name, "marathon:10");
}

#[test]
fn medals_that_have_no_step_come_with_winning() {
    let start = "board = '####..#### ####..####'\nqueue = 'OO'\n[goal]\nlines = 2\n[medals]\n";
    let quick: &[Action] = &[HardDrop];
    let slow: &[Action] = &[Left, Left, Left, Left, HardDrop, Right, Left, HardDrop];
    for (medals, keys, won) in [
        ("", slow, 3),
        ("pieces = [1]", quick, 3),
        ("pieces = [1]", slow, 2),
        ("score = [1, 5, 9]", quick, 1),
    ] {
        let text = format!("{start}{medals}");
        let recorder = played(&text, keys);
        assert_eq!((recorder.game().end(), read(&text).medals_for(recorder.game())), (Some(End::Goal), won));
    }
}

#[test]
fn whole_pieces_survive_the_notation() {
    let rows = ["OOoo......", "OOoo..T...", "IIII#TTT.."];
    let mut position = Position::new(rules("").unwrap());
    sketch::draw(&mut position, &rows).unwrap();
    let mut again = Position::new(rules("").unwrap());
    sketch::draw(&mut again, &sketch::rows_of(&position)).unwrap();
    assert_eq!(again, position);
    assert_eq!(sketch::rows_of(&position).concat().to_uppercase(), rows.concat().to_uppercase());
}

#[test]
fn a_code_is_found_in_a_message_and_a_damaged_one_is_refused() {
    let (challenge, code) = (read(SAMPLE), read(SAMPLE).to_code());
    let (start, end) = code.split_at(70);
    let file = Challenge::file_in_code(&format!("Try this: <{start}\r\n> {end}>, it is hard")).unwrap();
    assert_eq!(read(&file), challenge);
    for length in 20..code.len() {
        assert!(Challenge::file_in_code(&code[..length]).unwrap_err().contains("cut short"));
    }
    assert!(Challenge::file_in_code(&code.replacen("-1:", "-2:", 1)).unwrap_err().contains("newer"));
}

#[test]
fn files_as_people_save_them_mean_the_same() {
    let exact = read("title = 'A'\nboard = \"\"\"\n###.######\n\"\"\"\nqueue = 'TI'\n[limits]\ntime = 60");
    let typed = "\u{feff}Title: “A”\r\nBoard = \"\"\"\r\n  # # # . # # # # # #\r\n\"\"\"\r\nQueue = t, i\r\n[Limits]\r\ntime = 60 s";
    assert_eq!(read(typed), exact);
}

#[test]
fn a_mistake_is_named() {
    for (text, named) in [
        ("version = 2", "newer"),
        ("qeue = 'T'", "write `queue = 'T'`"),
        ("rules = 'modren'", "modern"),
        ("board = '###'", "board"),
        ("board = '##########'", "already full"),
        ("board = '....X.....'", "'X'"),
        ("queue = 'TX'", "queue"),
        (&format!("queue = '{}'", "T".repeat(201)), "at most 200"),
        ("held = 'T'\nhold = false", "only if `hold`"),
        ("[set]\ngravty = 0", "gravity = 0"),
        ("[goal]\nfuse = { gould = 1 }", "`gold`"),
        ("rules = 'modern'\n[goal]\nfuse = { gold = 1 }", "nothing fuses"),
        ("[goal]\nbot = 2\nlines = 4", "no other goal"),
        ("[goal]\nsurvive = 9\n[limits]\ntime = 8", "run out before"),
        ("[medals]\ntime = [10, 20]", "easiest to the hardest"),
        ("[medals]\ntime = [10]\nscore = [1]", "only one of"),
    ] {
        let error = Challenge::read(text, rules).unwrap_err().to_string();
        assert!(error.contains(named), "{text}: {error}");
    }
}
