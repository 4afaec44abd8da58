//! From one poll of gilrs's unfiltered events to what the player did.

use bullion_app::input::{PadButton, PadEvent};
use gilrs::Button::{DPadDown, DPadLeft, DPadRight, DPadUp};
use gilrs::{Axis, Button, EventType};
use gilrs_core::native_ev_codes::AXIS_DPADX;

/// The ends of the D-pad's x and y, the low one first.
const ENDS: [[Button; 2]; 2] = [[DPadLeft, DPadRight], [DPadUp, DPadDown]];
/// How far out an axis presses a direction, and how far back it lets go.
const PRESS: f32 = 0.5;
const RELEASE: f32 = 0.3;
/// A stick at rest trembles by up to this much, which is no input.
const TREMBLE: f32 = 0.1;

/// What gilrs can say of how a pad is mapped.
pub trait Mapping {
    fn has(&self, button: Button) -> bool;
    fn is_on_axis(&self, button: Button) -> bool;
    /// What this side of the hat is mapped to, as some hats are fitted turned or mirrored.
    fn hat_side(&self, side: Button) -> Option<Button>;
    /// Whether the left stick's x and y run backwards.
    fn inverted(&self) -> [bool; 2];
}

#[derive(Default)]
pub struct Reader {
    stick: [f32; 2],
    /// The direction that each of the D-pad's axes holds.
    held: [Option<Button>; 2],
}

/// The events of a poll, of which some wait for the rest.
#[derive(Default)]
struct Poll {
    events: Vec<PadEvent>,
    /// Up comes last, so that a diagonal is already known to be one.
    up_waits: bool,
    /// The stick's axes go together, as half of a move points somewhere that the stick never did.
    moved: [bool; 2],
}

impl Reader {
    pub fn read(&mut self, pad: &impl Mapping, events: impl IntoIterator<Item = EventType>) -> Vec<PadEvent> {
        let mut poll = Poll::default();
        for event in events {
            match event {
                EventType::ButtonPressed(button, _) | EventType::ButtonReleased(button, _)
                    if shared_axis(pad, button).is_none() =>
                {
                    poll.button(button, matches!(event, EventType::ButtonPressed(..)));
                }
                EventType::ButtonChanged(button, value, _) => {
                    if let Some(axis) = shared_axis(pad, button) {
                        self.tilt(axis, ENDS[axis], value * 2.0 - 1.0, &mut poll);
                    }
                }
                EventType::AxisChanged(name @ (Axis::DPadX | Axis::DPadY), value, code) => {
                    let axis = usize::from(code.into_u32() != AXIS_DPADX.into_u32());
                    let ends = ENDS[axis].map(|side| pad.hat_side(side).unwrap_or(side));
                    // gilrs turns over whichever axis it calls y.
                    self.tilt(axis, ends, if name == Axis::DPadY { -value } else { value }, &mut poll);
                }
                EventType::AxisChanged(name @ (Axis::LeftStickX | Axis::LeftStickY), value, _) => {
                    let axis = usize::from(name == Axis::LeftStickY);
                    self.push(axis, if pad.inverted()[axis] { -value } else { value }, &mut poll);
                }
                EventType::Disconnected => {
                    poll.flush(self.stick);
                    poll.events.push(PadEvent::Unplugged);
                    *self = Self::default();
                }
                _ => {}
            }
        }
        poll.flush(self.stick);
        poll.events
    }

    fn tilt(&mut self, axis: usize, ends: [Button; 2], value: f32, poll: &mut Poll) {
        let (before, end) = (self.held[axis], ends[usize::from(value > 0.0)]);
        let after = (value.abs() > if before == Some(end) { RELEASE } else { PRESS }).then_some(end);
        if after != before {
            self.held[axis] = after;
            before.into_iter().for_each(|button| poll.button(button, false));
            after.into_iter().for_each(|button| poll.button(button, true));
        }
    }

    fn push(&mut self, axis: usize, value: f32, poll: &mut Poll) {
        let value = if value.abs() < TREMBLE { 0.0 } else { value };
        if value != self.stick[axis] {
            // An axis changes once in a poll, so this is the next one.
            if poll.moved[axis] {
                poll.flush(self.stick);
            }
            self.stick[axis] = value;
            poll.moved[axis] = true;
        }
    }
}

impl Poll {
    fn button(&mut self, button: Button, pressed: bool) {
        match translate(button) {
            Some(PadButton::DpadUp) if pressed => self.up_waits = true,
            Some(button) => {
                if button == PadButton::DpadUp {
                    self.flush_up();
                }
                self.events.push(PadEvent::Button(button, pressed));
            }
            None => {}
        }
    }

    fn flush(&mut self, [x, y]: [f32; 2]) {
        if std::mem::take(&mut self.moved).contains(&true) {
            self.events.push(PadEvent::Stick(x, y));
        }
        self.flush_up();
    }

    fn flush_up(&mut self) {
        if std::mem::take(&mut self.up_waits) {
            self.events.push(PadEvent::Button(PadButton::DpadUp, true));
        }
    }
}

/// Where two directions are the halves of one axis, gilrs keeps only one of them, as a button that rests at 0.5.
fn shared_axis(pad: &impl Mapping, button: Button) -> Option<usize> {
    let axis = ENDS.iter().position(|ends| ends.contains(&button))?;
    (pad.is_on_axis(button) && !ENDS[axis].iter().all(|end| pad.has(*end))).then_some(axis)
}

fn translate(button: Button) -> Option<PadButton> {
    Some(match button {
        Button::South => PadButton::South,
        Button::East => PadButton::East,
        Button::West => PadButton::West,
        Button::North => PadButton::North,
        Button::LeftTrigger => PadButton::LeftBumper,
        Button::RightTrigger => PadButton::RightBumper,
        Button::LeftTrigger2 => PadButton::LeftTrigger,
        Button::RightTrigger2 => PadButton::RightTrigger,
        Button::Select => PadButton::Select,
        Button::Start => PadButton::Start,
        Button::LeftThumb => PadButton::LeftThumb,
        Button::RightThumb => PadButton::RightThumb,
        Button::DPadLeft => PadButton::DpadLeft,
        Button::DPadRight => PadButton::DpadRight,
        Button::DPadDown => PadButton::DpadDown,
        Button::DPadUp => PadButton::DpadUp,
        _ => return None,
    })
}
