use bullion_engine::{Action, End, MatchOptions, MatchReplay, Move, Outcome, Pressure};

use super::*;

/// The setup, with these lines in the settings' `[versus]`.
fn setup(home: &Home, settings: &str) -> Rig {
    home.put("settings.toml", format!("[versus]\n{settings}"));
    let mut rig = Rig::new(home, Start::Title);
    rig.click(&["Versus", "On this computer"]);
    rig
}

/// A match that has counted down.
pub fn start(home: &Home, settings: &str) -> Rig {
    let mut rig = setup(home, settings);
    if settings.contains("gamepad") {
        rig.tap_pad(&[PadButton::LeftThumb]);
    }
    rig.click(&["Start"]);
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
        assert!(rig.shows("2nd Player 1 You 0 of 2") && !rig.shows("Victory"));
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
fn a_gamepad_seat_waits_for_a_gamepad_and_takes_whichever_is_there() {
    let mut rig = setup(&Home::default(), "seats = ['keyboard', 'gamepad']");
    rig.click(&["Start"]);
    assert!(rig.shows("Gamepad 1 is not connected"));
    let pad = |rig: &mut Rig, number, event| {
        let now = rig.now();
        rig.app().pad(number, event, now, true);
        rig.wait(20);
    };
    for number in [0, 1] {
        pad(&mut rig, number, PadEvent::Button(PadButton::LeftThumb, true));
        pad(&mut rig, number, PadEvent::Unplugged);
        assert!(rig.shows("Gamepad 1 is not connected"));
    }
    for number in [0, 1] {
        pad(&mut rig, number, PadEvent::Button(PadButton::LeftThumb, true));
    }
    pad(&mut rig, 0, PadEvent::Unplugged);
    rig.click(&["Start"]);
    rig.wait(1800);
    pad(&mut rig, 1, PadEvent::Button(PadButton::East, true));
    let replay = matches(rig).remove(0);
    assert!(replay.moves().iter().any(|next| matches!(next, Move::Input(1, input) if input.pressed)));
}

#[test]
fn options_and_each_seats_own_are_remembered_and_reach_the_replay() {
    let home = Home::default();
    let mut rig = setup(&home, "seats = ['keyboard', 'keyboard', 'bot 1']\n[handling]\ndas = 100");
    assert_eq!(rig.app().profile.settings.versus.options(), MatchOptions::AS_PLAYED);
    rig.click(&["Match options", "A clear saves you"]);
    rig.step_up("Pressure");
    rig.click(&["Back", "Names and teams"]);
    rig.tap(&["PageDown", "ArrowDown"]);
    rig.type_in("Ada ");
    for row in ["Team", "Handicap", "Handicap", &bullion_text::t!("setting-das")] {
        rig.step_up(row);
    }
    rig.close();

    let mut rig = Rig::new(&home, Start::Title);
    rig.click(&["Versus", "On this computer"]);
    assert!(rig.shows("Ada · Team Sapphire · Handicap 30%"));
    rig.click(&["Start"]);
    rig.wait(1800);
    rig.tap(&["Enter"]);
    let replay = matches(rig).remove(0);
    let state = replay.verify(&mut |_, _| {}).unwrap();
    let (games, options) = (state.games(), replay.setup().options);
    assert_eq!(replay.names()[..2], ["Player 1", "Ada"]);
    assert!(options.pressure == Pressure::Fast && options.cancel_in_flight && !options.saving_clear);
    assert_eq!((games[1].seat_options().team, games[1].seat_options().handicap), (Some(1), 2));
    assert_eq!([0, 1, 2].map(|seat| games[seat].rules().handling().das), [100, 101, 100]);
}

#[test]
fn a_whole_team_wins_and_only_winning_the_match_is_a_victory() {
    let seats =
        "seats = ['keyboard', 'keyboard', 'bot 1']\n[players]\nteams = [0, 2, 2]\nnames = ['Ada', 'Bo']";
    let mut rig = start(&Home::default(), seats);
    for (round, verdict) in [(1, "round"), (2, "match")] {
        rig.tap(&["Space"; 25]);
        rig.wait(2000);
        assert!(rig.shows(&format!("Team Amber wins the {verdict}")));
        assert!(rig.shows(&format!("1st Bo Team Amber {round} of 2")) && rig.shows("2nd Ada  0 of 2"));
        assert!(rig.shows(&format!("level 1 Team Amber {round} of 2")));
        assert_eq!(rig.shows("Victory"), round == 2);
        rig.click(&[["Next round", "Rematch"][round - 1]]);
        rig.wait(1800);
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
