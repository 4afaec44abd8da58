//! Fumen. A position that is written with nothing said to be lost must be read back the same.

use bullion_app::fumen::{Fumen, Written, write};
use bullion_app::platform::lenient_utf8;
use bullion_app::profile::replays::Script;
use bullion_engine::{Mode, Recorder, Rules, Setup};

use crate::games;
use crate::sim::first_scenario;

pub fn run(input: &[u8]) {
    let text = lenient_utf8(input.to_vec());
    let Ok(fumen) = Fumen::read(&text) else { return };
    // The one fuses, and the other does not.
    for (name, page) in [("squares", 0), ("modern", fumen.pages.len() - 1)] {
        let rules = Rules::built_in(name).unwrap();
        let position = fumen.position_from(page, &rules).expect("a page fits a standard field");
        let Written { text, losses } = write(&position).expect("what came from a fumen fits in one");
        let again = Fumen::read(&text).expect("a written fumen reads").position_from(0, &rules).unwrap();
        assert!(again == position || !losses.is_empty());

        let position = fumen.pages[page].position_with_piece(&rules).unwrap();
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
    let example = write(&setup.position).unwrap().text;
    let url = format!("https://example.org/?d={}&x=1", example.replace('@', "%40"));
    vec![example.into(), url.into(), "v115@9gF8DeF8DeF8DeF8NeAgHvhAAgH".into(), "v110@7eAA4G".into()]
}
