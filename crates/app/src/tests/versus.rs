use bullion_engine::{Action, End, MatchReplay, Move, Outcome};

use super::*;

/// A match that has counted down, with these lines in the settings' `[versus]`.
pub fn start(home: &Home, settings: &str) -> Rig {
    home.put("settings.toml", format!("[versus]\n{settings}"));
    let mut rig = Rig::new(home, Start::Title);
    rig.click(&["Versus", "On this computer", "Start"]);
    rig.wait(1800);
    rig
}

fn matches(rig: Rig) -> Vec<MatchReplay> {
    let home = rig.home.clone();
    rig.close();
    saved_matches(&home)
}

#[test]
fn two_at_a_keyboard_and_one_on_a_pad_each_move_their_own_board() {
    let home = Home::default();
    let mut rig = start(&home, "seats = ['keyboard', 'gamepad', 'keyboard']");
    rig.tap(&["KeyA", "ArrowRight", "Digit2"]);
    rig.tap_pad(&[PadButton::East]);
    let replay = matches(rig).remove(0);
    let pressed = replay.moves().iter().filter_map(|next| {
        if let Move::Input(seat, input) = next {
            input.pressed.then_some((*seat, input.action))
        } else {
            None
        }
    });
    assert_eq!(
        pressed.collect::<Vec<_>>(),
        [(0, Action::Left), (2, Action::Right), (0, Action::TargetNext), (1, Action::Cw)]
    );
    assert_eq!(replay.verify(&mut |_, _| {}).unwrap().target(0), Some(2));
}

#[test]
fn a_bot_wins_two_rounds_and_then_there_is_a_rematch() {
    let home = Home::default();
    let mut rig = start(&home, "seats = ['keyboard', 'bot 3']\nrounds = 2");
    for (verdict, button) in
        [("wins the round", "Next round"), ("wins the match", "Rematch"), ("wins the round", "Watch replay")]
    {
        rig.wait(1000);
        rig.tap(&["Enter"; 25]);
        rig.wait(2000);
        assert!(rig.shows(&format!("level 3 {verdict}")));
        rig.click(&[button]);
        rig.wait(1800);
    }
    assert!(rig.shows("Timeline") && !rig.shows("Take over"));
    let replays = matches(rig);
    assert_eq!(replays.len(), 3);
    for state in replays.iter().map(|replay| replay.verify(&mut |_, _| {}).unwrap()) {
        assert!(state.outcome() == Some(Outcome::Winner(1)) && state.games()[1].pieces() > 0);
    }
}

#[test]
fn a_guest_that_does_not_start_forfeits_with_a_message() {
    let home = Home::default();
    let mut rig =
        start(&home, "seats = ['keyboard', 'guest 1']\nguests = ['./no-such-bot']\n[game]\nrules = 'modern'");
    rig.wait(20);
    assert!(rig.shows("Guest 1 forfeits"));
    rig.wait(20);
    assert_eq!(matches(rig)[0].verify(&mut |_, _| {}).unwrap().games()[1].end(), Some(End::Forfeit));
}

#[test]
fn a_match_with_bots_is_the_same_at_any_frame_rate() {
    let play = |frame_ms: usize| {
        let home = Home::default();
        let mut rig = start(&home, "seats = ['keyboard', 'bot 3', 'bot 4']");
        for ms in 1..=2400 {
            rig.pass(1);
            if ms % frame_ms == 0 {
                rig.frame();
            }
            if ms % 200 == 0 {
                rig.key(["ArrowLeft", "Enter"][ms / 800 % 2], ms % 400 != 0);
            }
        }
        matches(rig).remove(0)
    };
    let expected = play(2000);
    assert!(expected.verify(&mut |_, _| {}).unwrap().games().iter().all(|game| game.pieces() > 0));
    assert!(play(33) == expected && play(20) == expected);
}
