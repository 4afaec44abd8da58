use bullion_engine::{Action, Input, Mode, Recorder, Replay, ReplayError, Rules, Setup, replay_code};

use crate::support::tap;

const VERSION_1: &[u8] = include_bytes!("../samples/replay-v1.bullion");

#[test]
fn a_version_1_file_still_plays() {
    let replay = Replay::from_bytes(VERSION_1).unwrap();
    let game = replay.verify(&mut drop).unwrap();
    assert_eq!((game.rules().name(), game.mode()), ("squares", Mode::Sprint));
    assert_eq!((game.time(), game.pieces(), game.lines(), game.score()), (31238, 52, 16, 260));
}

#[test]
fn every_cut_is_named() {
    for length in 0..VERSION_1.len() {
        assert_eq!(Replay::from_bytes(&VERSION_1[..length]), Err(ReplayError::Cut));
    }
}

#[test]
fn every_flipped_byte_is_caught() {
    for index in 0..VERSION_1.len() {
        let mut bytes = VERSION_1.to_vec();
        bytes[index] ^= 0x10;
        assert!(Replay::from_bytes(&bytes).is_err(), "byte {index}");
    }
}

#[test]
fn a_newer_version_is_named() {
    let mut bytes = VERSION_1.to_vec();
    bytes[8] = 9;
    assert_eq!(Replay::from_bytes(&bytes), Err(ReplayError::Newer(9)));
}

#[test]
fn a_replay_holds_rules_that_the_game_does_not() {
    let own = Rules::from_toml("pieces = 'T'\narr = 7\n[shapes.T]\ncolour = 'red'\nshape = '## ..'").unwrap();
    let mut recorder = Recorder::new(Setup::new(own, Mode::Marathon, 1), &mut drop);
    tap(9, Action::HardDrop).into_iter().for_each(|input| recorder.apply(input, &mut drop));
    let game = Replay::from_bytes(&recorder.replay().to_bytes()).unwrap().verify(&mut drop).unwrap();
    assert_eq!(
        (game.board().to_text(game.rules()), game.rules().handling().arr),
        (vec!["....TT....".to_owned()], 7)
    );
}

#[test]
fn a_late_input_is_recorded_at_the_time_it_took_effect() {
    let mut recorder =
        Recorder::new(Setup::new(Rules::built_in("squares").unwrap(), Mode::Marathon, 1), &mut drop);
    recorder.advance(100, &mut drop);
    recorder.apply(Input::press(98, Action::Left), &mut drop);
    assert_eq!(recorder.replay().inputs(), [Input::press(100, Action::Left)]);
}

#[test]
fn continuing_a_replay_gives_the_game_as_it_was() {
    let replay = Replay::from_bytes(VERSION_1).unwrap();
    for at in [0, replay.duration() / 3, replay.duration()] {
        let mut playback = replay.play(&mut drop);
        playback.advance(at, &mut drop).unwrap();
        assert!(Recorder::continue_from(&replay, at, &mut drop).game() == playback.game());
    }
}

#[test]
fn a_version_1_code_is_found_in_a_message_and_holds_the_whole_replay() {
    let (start, end) = include_str!("../samples/replay-code-v1.txt").split_at(70);
    let file = replay_code::file_in(&format!("My best: <{start}\r\n> {end}> Beat it")).unwrap();
    assert_eq!(Replay::from_bytes(&file), Replay::from_bytes(VERSION_1));
}

#[test]
fn a_code_of_a_game_or_a_match_reads_back_and_a_cut_one_is_refused() {
    let of_match = include_bytes!("../samples/match-v3.bullion");
    let read_back = |file| replay_code::file_in(&replay_code::of_file(file).unwrap()).unwrap();
    assert_eq!(Replay::from_bytes(&read_back(VERSION_1)), Replay::from_bytes(VERSION_1));
    let [copy, original] = [&read_back(of_match)[..], of_match].map(bullion_engine::MatchReplay::from_bytes);
    assert_eq!(copy.unwrap(), original.unwrap());

    let code = replay_code::of_file(VERSION_1).unwrap();
    assert!(code.len() < 2000, "a chat's message holds 2,000 characters, and this has {}", code.len());
    for length in (20..code.len()).step_by(7) {
        assert!(replay_code::file_in(&code[..length]).unwrap_err().contains("cut short"));
    }
}
