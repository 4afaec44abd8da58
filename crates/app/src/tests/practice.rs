use super::*;

pub fn sample() -> Replay {
    Replay::from_bytes(include_bytes!("../../../engine/tests/samples/replay-v1.bullion")).unwrap()
}

/// The game that taking over gives, after `steer` has moved the viewer.
fn taken_over(steer: impl FnOnce(&mut Rig)) -> bullion_engine::Game {
    let home = Home::default();
    let mut rig = Rig::new(&home, Start::Watch(sample().into()));
    steer(&mut rig);
    rig.click(&["Take over"]);
    let replay = rig.close().remove(0);
    assert!(replay.assisted());
    replay.verify(&mut drop).unwrap()
}

#[test]
fn the_viewer_reaches_the_same_game_at_ten_times_and_after_seeking() {
    let watched = taken_over(|rig| rig.wait(20_000));
    let hurried = taken_over(|rig| {
        rig.click(&["Faster"; 4]);
        (0..4).for_each(|_| rig.wait(500));
    });
    assert_eq!((watched.time(), watched.checksum()), (20_000, hurried.checksum()));

    let forwards = taken_over(|rig| rig.tap(&["ArrowRight"; 12]));
    let to_and_fro = taken_over(|rig| rig.tap(&[["ArrowRight"; 15].as_slice(), &["ArrowLeft"; 3]].concat()));
    assert_eq!((forwards.pieces(), forwards.score(), forwards.checksum()), (12, 65, to_and_fro.checksum()));
}

#[test]
fn a_dropped_replay_opens_and_another_file_is_refused() {
    let home = Home::default();
    let mut rig = Rig::new(&home, Start::Title);
    for (name, bytes, sign) in [
        ("note.txt", b"hello".to_vec(), "not a Bullion replay"),
        ("a.bullion", sample().to_bytes(), "Timeline"),
    ] {
        home.put(name, bytes);
        rig.app().open_file(name.into());
        rig.settle();
        assert!(rig.shows(sign));
    }
}

#[test]
fn a_pasted_and_painted_board_is_played_undone_and_redone() {
    let home = Home::default();
    let mut rig = Rig::new(&home, Start::Title);
    rig.click(&["Play", "Practice"]);
    rig.tap(&["KeyP"]);
    rig.click(&["Edit board", "Save, share", "Paste fumen"]);
    assert!(rig.has_asked_for_paste);
    rig.harness.event(egui::Event::Paste("v115@9gF8DeF8DeF8DeF8NeAgH".into()));
    rig.click(&["Queue", "Piece I", "Piece T", "Paint", "Paint by keys"]);
    rig.tap(&["ArrowUp", "ArrowUp", "ArrowUp", "Enter", "Escape"]);
    rig.click(&["Play"]);
    rig.tap(&["ArrowRight", "ArrowRight", "ArrowRight", "Enter", "Enter", "KeyU", "KeyU", "KeyI"]);
    rig.wait(5000);
    let game = rig.close().pop().unwrap().verify(&mut drop).unwrap();
    assert_eq!(game.board().to_text(game.rules()), [".#####....", "######....", "######...."]);
    assert_eq!((game.lines(), game.gravity(), game.rules().letter(game.piece().unwrap().kind)), (1, 0, 'T'));
}
