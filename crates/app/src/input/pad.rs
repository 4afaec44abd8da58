//! Gamepads as buttons: sticks become directions, and a pad that goes lets go of everything.

use std::collections::BTreeMap;

use bullion_text::t;
use serde::{Deserialize, Serialize};

use super::Button;

/// A stick that is already pushed stays so until it is this far back inside the dead zone.
const HYSTERESIS: f32 = 0.8;
/// What up counts for against the other ways. A D-pad that reports as a stick has exact diagonals, which must not drop.
const UP_WEIGHT: f32 = 0.9;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum PadButton {
    South,
    East,
    West,
    North,
    LeftBumper,
    RightBumper,
    LeftTrigger,
    RightTrigger,
    Select,
    Start,
    LeftThumb,
    RightThumb,
    DpadLeft,
    DpadRight,
    DpadDown,
    DpadUp,
    StickLeft,
    StickRight,
    StickDown,
    StickUp,
}

impl PadButton {
    pub fn label(self) -> String {
        t!(&format!("pad-{self:?}"))
    }

    pub fn is_stick(self) -> bool {
        matches!(self, Self::StickLeft | Self::StickRight | Self::StickDown | Self::StickUp)
    }
}

#[derive(Clone, Copy, Debug)]
pub enum PadEvent {
    Button(PadButton, bool),
    /// The left stick's place, from -1 to 1, with y up.
    Stick(f32, f32),
    Unplugged,
}

#[derive(Default)]
struct Pad {
    down: Vec<PadButton>,
    stick: Option<PadButton>,
}

#[derive(Default)]
pub struct Pads(BTreeMap<usize, Pad>);

impl Pads {
    /// The presses and releases that an event amounts to. `dead_zone` is from 0 to 1.
    pub fn handle(&mut self, number: usize, event: PadEvent, dead_zone: f32) -> Vec<(Button, bool)> {
        let pad = self.0.entry(number).or_default();
        let buttons = |pad: &Pad| pad.down.iter().copied().chain(pad.stick).collect::<Vec<_>>();
        let before = buttons(pad);
        match event {
            // A thumb rolling from side to side brushes up, which would hard-drop.
            PadEvent::Button(PadButton::DpadUp, true)
                if before.iter().any(|held| matches!(held, PadButton::DpadLeft | PadButton::DpadRight)) => {}
            PadEvent::Button(button, pressed) => {
                pad.down.retain(|held| *held != button);
                pad.down.extend(pressed.then_some(button));
            }
            PadEvent::Stick(x, y) => {
                let pushes = [
                    (PadButton::StickLeft, -x),
                    (PadButton::StickRight, x),
                    (PadButton::StickDown, -y),
                    (PadButton::StickUp, y),
                ];
                let pushes = pushes
                    .map(|(way, push)| (way, if pad.stick == Some(way) { push / HYSTERESIS } else { push }));
                let weight = |(way, push): (PadButton, f32)| {
                    if way == PadButton::StickUp { push * UP_WEIGHT } else { push }
                };
                let strongest = pushes.into_iter().max_by(|a, b| weight(*a).total_cmp(&weight(*b)));
                pad.stick = strongest.filter(|(_, push)| *push > dead_zone).map(|(way, _)| way);
            }
            PadEvent::Unplugged => *pad = Pad::default(),
        }
        let after = buttons(pad);
        let released = before.iter().filter(|button| !after.contains(button)).map(|button| (*button, false));
        let pressed = after.iter().filter(|button| !before.contains(button)).map(|button| (*button, true));
        released.chain(pressed).map(|(button, pressed)| (Button::Pad(number, button), pressed)).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::PadButton::*;
    use super::*;

    fn feed(pads: &mut Pads, number: usize, events: &[PadEvent]) -> Vec<(PadButton, bool)> {
        let changes = events.iter().flat_map(|event| pads.handle(number, *event, 0.5));
        changes
            .filter_map(
                |(button, pressed)| {
                    if let Button::Pad(_, button) = button { Some((button, pressed)) } else { None }
                },
            )
            .collect()
    }

    #[test]
    fn replugging_ten_times_doubles_nothing_and_leaves_nothing_held() {
        let mut pads = Pads::default();
        for _ in 0..10 {
            let events = [
                PadEvent::Button(South, true),
                PadEvent::Button(South, true),
                PadEvent::Stick(-1.0, 0.0),
                PadEvent::Unplugged,
            ];
            assert_eq!(
                feed(&mut pads, 0, &events),
                [(South, true), (StickLeft, true), (South, false), (StickLeft, false)]
            );
        }
    }

    #[test]
    fn an_idle_first_pad_does_not_shut_out_a_second() {
        let mut pads = Pads::default();
        assert_eq!(feed(&mut pads, 0, &[PadEvent::Stick(0.1, 0.0)]), []);
        assert_eq!(feed(&mut pads, 1, &[PadEvent::Button(East, true)]), [(East, true)]);
    }

    #[test]
    fn a_roll_through_the_diagonals_never_presses_up() {
        let roll = [
            (DpadLeft, true),
            (DpadUp, true),
            (DpadLeft, false),
            (DpadRight, true),
            (DpadUp, false),
            (DpadRight, false),
        ];
        let mut pads = Pads::default();
        let changes = feed(&mut pads, 0, &roll.map(|(button, pressed)| PadEvent::Button(button, pressed)));
        assert_eq!(changes, [(DpadLeft, true), (DpadLeft, false), (DpadRight, true), (DpadRight, false)]);
        assert_eq!(feed(&mut pads, 0, &[PadEvent::Button(DpadUp, true)]), [(DpadUp, true)]);
    }

    #[test]
    fn a_stick_at_the_edge_of_the_dead_zone_does_not_chatter() {
        let wobble = [0.45, 0.52, 0.48, 0.53, 0.44, 0.3].map(|x| PadEvent::Stick(x, 0.0));
        assert_eq!(feed(&mut Pads::default(), 0, &wobble), [(StickRight, true), (StickRight, false)]);
    }
}
