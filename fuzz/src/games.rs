//! Playing what has been read, and checking that its replay gives the same game.

use bullion_app::profile::replays::Script;
use bullion_engine::{MatchRecorder, MatchReplay, Millis, Recorder, Replay};

/// A longer game only slows the search down.
const MOST_PIECES: u32 = 300;
const MOST_TIME: Millis = 600_000;
const STEP: Millis = 250;

/// Plays a script and checks its replay. Returns false if it was stopped for being long.
pub fn play(script: &Script, until: Millis) -> bool {
    let instants = (0..until.min(MOST_TIME)).step_by(STEP as usize).chain([until.min(MOST_TIME)]);
    match script {
        Script::Solo(setup, inputs) => {
            let mut recorder = Recorder::new((**setup).clone(), &mut drop);
            let mut inputs = inputs.iter().peekable();
            for now in instants {
                while let Some(input) = inputs.next_if(|input| input.at <= now) {
                    recorder.apply(*input, &mut drop);
                }
                recorder.advance(now, &mut drop);
                if recorder.game().end().is_some() || recorder.game().pieces() > MOST_PIECES {
                    break;
                }
            }
            check_replay(&recorder);
            recorder.game().end().is_some() || recorder.game().time() == until
        }
        Script::Match(setup, moves) => {
            let ignore = &mut |_, _| {};
            let mut recorder = MatchRecorder::new(setup.clone(), ignore);
            let mut moves = moves.iter().peekable();
            for now in instants {
                while let Some(next) = moves.next_if(|next| next.at() <= now) {
                    recorder.make(*next, ignore);
                }
                recorder.advance(now, ignore);
                let pieces: u32 = recorder.state().games().iter().map(|game| game.pieces()).sum();
                if recorder.state().outcome().is_some() || pieces > MOST_PIECES {
                    break;
                }
            }
            let file = recorder.replay(&[]).to_bytes();
            let replay = MatchReplay::from_bytes(&file).expect("a saved match reads");
            replay.verify(ignore).expect("a saved match verifies");
            assert!(replay.to_bytes() == file);
            recorder.state().outcome().is_some() || recorder.state().time() == until
        }
    }
}

/// A replay leaves out the tables that are not in use, so it is compared as a file.
pub fn check_replay(recorder: &Recorder) {
    let file = recorder.replay().to_bytes();
    let replay = Replay::from_bytes(&file).expect("a saved game reads");
    let game = replay.verify(&mut drop).expect("a saved game verifies");
    assert!(replay.to_bytes() == file && game.board() == recorder.game().board());
}
