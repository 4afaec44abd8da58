use bullion_engine::{Action, Event, Facing, Game, Input, Millis, Mode, Playback, Rules, Setup, Value};

pub fn rules(name: &str, changes: &[(&str, Value)]) -> Rules {
    Rules::built_in(name).unwrap().with(changes.iter().cloned()).unwrap()
}

/// `board` is top first, with `#` for garbage.
pub fn setup(rules: &Rules, board: &[&str], queue: &str) -> Setup {
    let mut setup = Setup::new(rules.clone(), Mode::Marathon, 0);
    for (row, y) in board.iter().rev().zip(0..) {
        row.match_indices('#').for_each(|(x, _)| setup.position.fill(x as i32, y).unwrap());
    }
    setup.position.set_queue(queue).unwrap();
    setup
}

pub fn piece(rules: &Rules, letter: char, cells: &[(i32, i32)]) -> bullion_engine::Piece {
    let kind = rules.kind(letter).unwrap();
    Facing::ALL.into_iter().find_map(|facing| rules.piece_covering(kind, facing, cells)).unwrap()
}

pub fn tap(at: Millis, action: Action) -> [Input; 2] {
    [Input::press(at, action), Input::release(at, action)]
}

pub fn play(setup: &Setup, inputs: &[Input], until: Millis) -> (Game, Vec<Event>) {
    let mut events = Vec::new();
    let mut sink = |event| events.push(event);
    let mut playback = Playback::new(setup, inputs.into(), &mut sink);
    playback.advance(until, &mut sink).unwrap();
    (playback.game().clone(), events)
}

/// The lowest column and row of the falling piece.
pub fn corner(game: &Game) -> (i32, i32) {
    let cells = || game.rules().cells(game.piece().unwrap());
    (cells().map(|cell| cell.0).min().unwrap(), cells().map(|cell| cell.1).min().unwrap())
}
