//! A thread that waits on the gamepads, so that their events are stamped as they arrive.

use std::time::Instant;

use bullion_app::input::{PadButton, PadEvent};
use gilrs::{Axis, Button, EventType, Gilrs};

/// Reports each event with its pad's number, until `report` returns false.
pub fn watch(report: impl Fn(usize, PadEvent, Instant) -> bool + Send + 'static) {
    std::thread::spawn(move || {
        let mut gilrs = match Gilrs::new() {
            Ok(gilrs) => gilrs,
            Err(error) => return tracing::warn!("gamepads will not work: {error}"),
        };
        loop {
            let Some(gilrs::Event { id, event, .. }) = gilrs.next_event_blocking(None) else { continue };
            let pad = gilrs.gamepad(id);
            let event = match event {
                EventType::ButtonPressed(button, _) => {
                    translate(button).map(|button| PadEvent::Button(button, true))
                }
                EventType::ButtonReleased(button, _) => {
                    translate(button).map(|button| PadEvent::Button(button, false))
                }
                EventType::AxisChanged(Axis::LeftStickX | Axis::LeftStickY, ..) => {
                    Some(PadEvent::Stick(pad.value(Axis::LeftStickX), pad.value(Axis::LeftStickY)))
                }
                EventType::Disconnected => Some(PadEvent::Unplugged),
                _ => None,
            };
            if event.is_some_and(|event| !report(id.into(), event, Instant::now())) {
                return;
            }
        }
    });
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
