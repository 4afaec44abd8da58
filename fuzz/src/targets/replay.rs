//! Replays, solo and match. A file's checksum and compression would stop every change at the door, so an
//! input is a body that is sealed here: a rule file, a zero, and the rest, with `RULES` where the rules go.

use bullion_app::profile::replays::{Recording, Script};
use bullion_engine::{MatchRecorder, MatchSetup, Mode, Move, Recorder, Replay, Setup};
use fastrand::Rng;

use super::samples;
use crate::sim::{Report, first_scenario};
use crate::{games, mutate};

const RULES: &[u8] = b"RULES";
/// What version 2 of a match puts first: every option, and three seats' teams and handicaps.
const OPTIONS: &[u8] = b"\x04fast\x01\x01\x01\x01\x00\x02\x05\x01\x02\0\0\0\0\0\0\0\0\0\0";
const HEADER_BYTES: usize = 18;

pub fn run_solo(input: &[u8]) {
    run(b"BULLION\x1a", input);
}

pub fn run_match(input: &[u8]) {
    run(b"BULLION\x1b", input);
}

fn run(magic: &[u8], input: &[u8]) {
    let (rules, rest) = parts(input);
    let body = replaced(rest, RULES, &with_length(rules));
    // The same bytes also stand for a damaged header, and for damaged DEFLATE under a good checksum.
    let files = [
        [magic, rest].concat(),
        sealed(magic, 1, rest),
        sealed(magic, 1, &stored(&body)),
        sealed(magic, 2, &stored(&body)),
        sealed(magic, 2, &stored(&[OPTIONS, &body].concat())),
    ];
    for recording in files.iter().filter_map(|file| Recording::from_bytes(file).ok()) {
        let file = recording.to_bytes();
        assert!(Recording::from_bytes(&file).expect("a written replay reads").to_bytes() == file);
        if let Some(code) = recording.to_code() {
            assert!(Recording::from_code(&code).expect("its own code opens").to_bytes() == file);
        }
        // Verifying stops at the first wrong checksum, and this does not.
        if games::play(&recording.script().0, recording.duration()) {
            _ = Report::of_replay(&recording).map(|report| serde_json::to_string(&report).unwrap());
        }
    }
}

pub fn mutate(input: &mut Vec<u8>, random: &mut Rng) {
    let (rules, rest) = parts(input);
    let (mut rules, mut rest) = (rules.to_vec(), rest.to_vec());
    match random.u8(..4) {
        0 => mutate::text(&mut rules, random),
        // A small number in place keeps the lists' lengths, and is often a valid cell, action or seat.
        1 if !rest.is_empty() => {
            let at = random.usize(..rest.len());
            rest[at] = random.u8(..22);
        }
        _ => mutate::bytes(&mut rest, random),
    }
    *input = [rules, rest].join(&0);
}

pub fn solo_seeds() -> Vec<Vec<u8>> {
    let mut files = samples(&["crates/engine/tests/samples/replay-v1.bullion"]);
    for (setup, inputs) in set_up_games() {
        let mut recorder = Recorder::new(setup, &mut drop);
        inputs.into_iter().for_each(|input| recorder.apply(input, &mut drop));
        files.push(recorder.replay().to_bytes());
    }
    files.iter().map(|file| opened(file)).collect()
}

pub fn match_seeds() -> Vec<Vec<u8>> {
    let mut files = samples(&["crates/engine/tests/samples/match-v1.bullion"]);
    for (setup, inputs) in set_up_games() {
        let setup = MatchSetup::new(vec![setup.position; 3], Mode::Dig, 1).unwrap();
        let mut recorder = MatchRecorder::new(setup, &mut |_, _| {});
        let moves = inputs.into_iter().map(|input| Move::Input(0, input)).chain([Move::Forfeit(1, 9000)]);
        moves.for_each(|next| recorder.make(next, &mut |_, _| {}));
        files.push(recorder.replay(&["Ada".to_owned()]).to_bytes());
    }
    files.iter().map(|file| opened(file)).collect()
}

/// The samples start on an empty board, and these do not.
fn set_up_games() -> impl Iterator<Item = (Setup, Vec<bullion_engine::Input>)> {
    super::scenario::seeds().into_iter().filter_map(|seed| match first_scenario(&seed).unwrap().script {
        Script::Solo(setup, inputs) => Some((*setup, inputs)),
        Script::Match(..) => None,
    })
}

fn parts(input: &[u8]) -> (&[u8], &[u8]) {
    input.iter().position(|byte| *byte == 0).map_or((&[], input), |at| (&input[..at], &input[at + 1..]))
}

fn opened(file: &[u8]) -> Vec<u8> {
    let body = miniz_oxide::inflate::decompress_to_vec(&file[HEADER_BYTES..]).unwrap();
    let count_of_seats = usize::from(Replay::from_bytes(file).is_err());
    let (rules, _): (&[u8], _) = postcard::take_from_bytes(&body[count_of_seats..]).unwrap();
    [rules, &replaced(&body, &with_length(rules), RULES)].join(&0)
}

fn sealed(magic: &[u8], version: u16, packed: &[u8]) -> Vec<u8> {
    let (length, crc) = (packed.len() as u32, crc32fast::hash(packed));
    [magic, &version.to_le_bytes(), &length.to_le_bytes(), &crc.to_le_bytes(), packed].concat()
}

fn stored(body: &[u8]) -> Vec<u8> {
    miniz_oxide::deflate::compress_to_vec(body, 0)
}

fn with_length(text: &[u8]) -> Vec<u8> {
    [&postcard::to_allocvec(&text.len()).unwrap(), text].concat()
}

fn replaced(mut bytes: &[u8], from: &[u8], to: &[u8]) -> Vec<u8> {
    let mut result = Vec::new();
    while let Some(at) = bytes.windows(from.len()).position(|window| window == from) {
        result.extend([&bytes[..at], to].concat());
        bytes = &bytes[at + from.len()..];
    }
    [&result, bytes].concat()
}
