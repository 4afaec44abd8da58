//! Gamepads, through gilrs.

mod inverted;
mod reader;
#[cfg(test)]
mod tests;

use std::collections::HashMap;
use std::time::{Duration, Instant};

use anyhow::{Result, anyhow};
use bullion_app::input::PadEvent;
use gilrs::ev::AxisOrBtn;
use gilrs::{Button, EventType, Gamepad, Gilrs, GilrsBuilder, MappingSource};

use reader::{Mapping, Reader};

/// gilrs hands over the changes of one poll singly, from another thread. All have come by then.
const REST_OF_POLL: Duration = Duration::from_millis(1);
/// Windows and macOS announce the pads that are already plugged in only after a moment.
const ANNOUNCING: Duration = Duration::from_millis(if cfg!(target_os = "linux") { 0 } else { 1000 });

/// Waits on the pads in a thread, so that events are stamped as they arrive. Reports each with its pad's number,
/// until `report` returns false.
pub fn watch(report: impl Fn(usize, PadEvent, Instant) -> bool + Send + 'static) {
    std::thread::spawn(move || {
        let mut gilrs = match open() {
            Ok(gilrs) => gilrs,
            Err(error) => return tracing::warn!("gamepads will not work: {error}"),
        };
        gilrs.gamepads().for_each(|(_, pad)| tracing::info!("gamepad: {}", describe(&pad)));
        let mut readers = HashMap::<_, Reader>::new();
        loop {
            let Some(first) = gilrs.next_event_blocking(None) else { continue };
            let at = Instant::now();
            std::thread::sleep(REST_OF_POLL);
            let poll: Vec<_> = [first].into_iter().chain(std::iter::from_fn(|| gilrs.next_event())).collect();
            for events in poll.chunk_by(|a, b| a.id == b.id) {
                let (id, pad) = (events[0].id, gilrs.gamepad(events[0].id));
                if events.iter().any(|event| event.event == EventType::Connected) {
                    tracing::info!("gamepad: {}", describe(&pad));
                }
                let read = readers.entry(id).or_default().read(&pad, events.iter().map(|event| event.event));
                if !read.into_iter().all(|event| report(id.into(), event, at)) {
                    return;
                }
            }
        }
    });
}

/// A line for each pad that is plugged in.
pub fn list() -> Result<Vec<String>> {
    let (mut gilrs, deadline) = (open()?, Instant::now() + ANNOUNCING);
    while let Some(left) = deadline.checked_duration_since(Instant::now()).filter(|left| !left.is_zero()) {
        gilrs.next_event_blocking(Some(left));
    }
    Ok(gilrs.gamepads().map(|(_, pad)| describe(&pad)).collect())
}

/// gilrs's filters would ignore how a hat is mapped, and move the centre of an axis that is mapped to buttons.
fn open() -> Result<Gilrs> {
    let builder = GilrsBuilder::new().with_default_filters(false).with_force_feedback(false);
    // It panics on a Windows that has no Windows.Gaming.Input.
    crate::crash::catch(|| builder.build().map_err(|error| anyhow!("{error}"))).flatten()
}

fn describe(pad: &Gamepad<'_>) -> String {
    // A pad with no id is one whose layout Windows itself knows.
    let is_known = pad.mapping_source() == MappingSource::SdlMappings || pad.uuid() == [0; 16];
    format!("{}{}", pad.name(), if is_known { "" } else { " (its layout is guessed)" })
}

impl Mapping for Gamepad<'_> {
    fn has(&self, button: Button) -> bool {
        self.button_code(button).is_some()
    }

    fn is_on_axis(&self, button: Button) -> bool {
        self.button_code(button).and_then(|code| self.deadzone(code)).is_some()
    }

    fn hat_side(&self, side: Button) -> Option<Button> {
        match self.axis_or_btn_name(side.to_nec()?)? {
            AxisOrBtn::Btn(button) => Some(button),
            AxisOrBtn::Axis(_) => None,
        }
    }

    fn inverted(&self) -> [bool; 2] {
        inverted::axes(std::env::consts::OS, u128::from_be_bytes(self.uuid()))
    }
}
