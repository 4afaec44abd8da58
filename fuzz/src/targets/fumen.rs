//! Fumen. A position that is written with nothing said to be lost must be read back the same.

use bullion_app::fumen::{read, write};
use bullion_app::platform::lenient_utf8;
use bullion_app::profile::replays::Script;
use bullion_engine::{Mode, Recorder, Rules, Setup};

use crate::games;
use crate::sim::first_scenario;

pub fn run(input: &[u8]) {
    let text = lenient_utf8(input.to_vec());
    // The one fuses, and the other does not.
    for rules in ["squares", "modern"].map(|name| Rules::built_in(name).unwrap()) {
        let Ok((position, _)) = read(&text, &rules) else { return };
        let (written, losses) = write(&position, &rules).expect("what came from a fumen fits in one");
        let (again, unused) = read(&written, &rules).expect("a written fumen reads");
        assert!(unused.is_empty() && (again == position || !losses.is_empty()));

        let mut setup = Setup::new(rules, Mode::Marathon, 0);
        setup.position = position;
        let mut recorder = Recorder::new(setup, &mut drop);
        recorder.advance(60_000, &mut drop);
        games::check_replay(&recorder);
    }
}

pub fn seeds() -> Vec<Vec<u8>> {
    let Script::Solo(mut setup, _) = first_scenario(&super::scenario::seeds()[0]).unwrap().script else {
        unreachable!("the example has one player")
    };
    setup.position.set_hold(Some('T')).unwrap();
    let example = write(&setup.position, setup.rules()).unwrap().0;
    let url = format!("https://example.org/?d={}&x=1", example.replace('@', "%40"));
    vec![example.into(), url.into(), "v115@9gF8DeF8DeF8DeF8NeAgHvhAAgH".into()]
}
