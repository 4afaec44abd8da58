//! The state of the keyboard and the pads: what is held, and what its buttons are called.

use bullion_engine::Action;
use bullion_render::KeyHint;

use super::{Button, Control, Controls, Device, Keycaps};

#[derive(Default)]
pub struct Devices {
    pub keycaps: Keycaps,
    /// In the order that they went down.
    pub held: Vec<Button>,
    /// Whether the last button came from a gamepad, so that hints should name its buttons.
    pub using_pad: bool,
    /// Whether the last input was a finger's, so that the controls go on the screen.
    pub using_touch: bool,
    /// Goes up whenever a list of keys may look different, so that one can be kept from frame to frame.
    pub revision: u64,
    /// The numbers of the gamepads, in the order that they were first used.
    pads_used: Vec<usize>,
    /// Those of them that have gone. Each keeps its place until another takes it, so that no player's pad changes.
    unplugged: Vec<usize>,
}

impl Devices {
    pub fn note_use(&mut self, button: Button) {
        self.using_pad = matches!(button, Button::Pad(..));
        self.using_touch = matches!(button, Button::Touch(_));
        let Button::Pad(pad, _) = button else { return };
        self.unplugged.retain(|gone| *gone != pad);
        if !self.pads_used.contains(&pad) {
            match self.pads_used.iter_mut().find(|used| self.unplugged.contains(used)) {
                Some(vacant) => *vacant = pad,
                None => self.pads_used.push(pad),
            }
        }
    }

    pub fn note_unplugged(&mut self, pad: usize) {
        self.unplugged.push(pad);
    }

    /// The gamepads that have been used and are still there.
    pub fn pads(&self) -> impl Iterator<Item = Device> {
        let places = 0..self.pads_used.len();
        places.filter(|place| !self.unplugged.contains(&self.pads_used[*place])).map(Device::Pad)
    }

    /// The controls that a button works for whoever holds a device.
    pub fn controls_of(&self, button: Button, device: Device, controls: &Controls) -> Vec<Control> {
        match (button, device) {
            (Button::Key(_), Device::Pad(_)) => Vec::new(),
            (Button::Touch(control), Device::Any | Device::Keyboard | Device::LeftKeys) => vec![control],
            (Button::Key(key), _) => controls.keys_of(device).controls(key).collect(),
            (Button::Pad(pad, button), _) if self.is_pad_of(pad, device) => {
                controls.buttons.controls(button).collect()
            }
            (Button::Pad(..) | Button::Touch(_), _) => Vec::new(),
        }
    }

    /// Oldest first. One with two buttons is held until both are up.
    pub fn held_actions(&self, device: Device, controls: &Controls) -> Vec<Action> {
        self.held_controls(device, controls).filter_map(Control::action).collect()
    }

    pub fn is_held(&self, control: Control, controls: &Controls) -> bool {
        self.held_controls(Device::Any, controls).any(|held| held == control)
    }

    /// The names of all of a control's buttons.
    pub fn labels(&self, control: Control, device: Device, controls: &Controls) -> Vec<String> {
        if self.names_pad(device) {
            controls.buttons.of(control).iter().map(|button| button.label()).collect()
        } else {
            controls.keys_of(device).of(control).iter().map(|key| self.keycaps.label(*key)).collect()
        }
    }

    /// The first two, without the stick; empty if there are none.
    pub fn short_label(&self, control: Control, device: Device, controls: &Controls) -> String {
        let mut labels = if self.using_touch {
            vec![control.label()]
        } else if self.names_pad(device) {
            let buttons = controls.buttons.of(control).iter().filter(|button| !button.is_stick());
            buttons.map(|button| button.label()).collect()
        } else {
            self.labels(control, device, controls)
        };
        labels.truncate(2);
        labels.join(" / ")
    }

    /// A line for the list of keys, unless the control has no button.
    pub fn hint(
        &self,
        control: Control,
        label: String,
        device: Device,
        controls: &Controls,
    ) -> Option<KeyHint> {
        let keys = Some(self.short_label(control, device, controls))
            .filter(|keys| !keys.is_empty() && !self.using_touch)?;
        Some(KeyHint::new(keys, label, self.held_controls(device, controls).any(|held| held == control)))
    }

    /// The control that ends a trial or a lesson. A pad has no Back by default.
    pub fn way_out(&self) -> Control {
        if self.using_pad || self.using_touch { Control::Pause } else { Control::Back }
    }

    fn held_controls(&self, device: Device, controls: &Controls) -> impl Iterator<Item = Control> {
        self.held.iter().flat_map(move |button| self.controls_of(*button, device, controls))
    }

    fn is_pad_of(&self, pad: usize, device: Device) -> bool {
        device == Device::Any
            || self.pads_used.iter().position(|used| *used == pad).map(Device::Pad) == Some(device)
    }

    fn names_pad(&self, device: Device) -> bool {
        matches!(device, Device::Pad(_)) || (device == Device::Any && self.using_pad)
    }
}
