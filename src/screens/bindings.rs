//! Rebinding keys and gamepad buttons.

use std::time::{Duration, Instant};

use egui::vec2;

use super::parts::back_button;
use super::{Go, Listens, Screen};
use crate::app::Shared;
use crate::input::{Bindings, Button, Control, Device, Preset};
use crate::store::settings::Settings;
use crate::ui::{ALARM, DIM, GOLD, IVORY, Page};

/// Every button can be bound, Esc included, so waiting is the way out.
const LISTEN_FOR: Duration = Duration::from_secs(4);
const MOST_BUTTONS: usize = 6;

pub struct BindingList {
    device: Device,
    adds: bool,
    listening: Option<(Control, Instant)>,
}

impl BindingList {
    pub fn new(device: Device) -> Self {
        Self { device, adds: false, listening: None }
    }

    fn is_pad(&self) -> bool {
        matches!(self.device, Device::Pad(_))
    }

    fn is_half(&self) -> bool {
        matches!(self.device, Device::LeftKeys | Device::RightKeys)
    }

    /// A button of this control that does something else too, and what.
    fn conflict(&self, control: Control, shared: &Shared) -> Option<(String, String)> {
        let settings = &shared.settings;
        if self.is_pad() {
            return settings
                .buttons
                .conflict(control)
                .map(|(button, other)| (button.label().to_owned(), other.label().to_owned()));
        }
        let keys = settings.keys_of(self.device);
        let other_half = settings.keys_of(if self.device == Device::LeftKeys {
            Device::RightKeys
        } else {
            Device::LeftKeys
        });
        let taken =
            keys.of(control).iter().find(|key| self.is_half() && other_half.controls(**key).next().is_some());
        let conflict = keys
            .conflict(control)
            .map(|(key, other)| (key, other.label()))
            .or(taken.map(|key| (*key, "the other player's")));
        conflict.map(|(key, other)| (shared.keycaps.label(key), other.to_owned()))
    }

    fn show_control(&mut self, page: &mut Page<'_>, control: Control, shared: &Shared) {
        let (labels, conflict) = (shared.labels_on(self.device, control), self.conflict(control, shared));
        let device = if self.is_pad() { "button" } else { "key" };
        let (value, colour) = match (self.listening, conflict) {
            (Some((waiting, until)), _) if waiting == control => (
                format!("Press a {device}… {}", until.saturating_duration_since(shared.now).as_secs() + 1),
                GOLD,
            ),
            (_, Some((button, other))) => {
                (format!("{}  ({button} is also {other})", labels.join(",  ")), ALARM)
            }
            _ if labels.is_empty() => ("None".to_owned(), DIM),
            _ => (labels.join(",  "), IVORY),
        };
        if page.field(control.label(), &value, colour) {
            self.listening = Some((control, shared.now + LISTEN_FOR));
        }
        page.hint(&if self.adds {
            format!("Choose, then press a {device} to add it, or one that is listed to remove it.")
        } else {
            format!("Choose, then press the new {device}. Wait to leave it as it is.")
        });
    }

    fn bind<B: Copy + PartialEq>(&self, bindings: &mut Bindings<B>, control: Control, button: B) {
        if !self.adds {
            bindings.clear(control);
        }
        if bindings.of(control).len() < MOST_BUTTONS || bindings.of(control).contains(&button) {
            bindings.toggle(control, button);
        }
    }
}

impl Screen for BindingList {
    fn show(&mut self, page: &mut Page<'_>, shared: &mut Shared) -> Go {
        self.listening
            .take_if(|(_, until)| *until <= shared.now || page.ui.input(|input| input.pointer.any_pressed()));
        if self.listening.is_some() {
            page.ui.ctx().request_repaint_after_secs(0.2);
        }
        page.sheet(self.device.title(), vec2(600.0, if self.is_half() { 530.0 } else { 700.0 }), |page| {
            let mut go = Go::Stay;
            let adds = [(false, "Replaces the others"), (true, "Is added or removed")];
            page.choice(if self.is_pad() { "A new button" } else { "A new key" }, &mut self.adds, &adds);
            page.space(8.0);
            let is_half = self.is_half();
            Control::all()
                .filter(|control| !is_half || control.action().is_some())
                .for_each(|control| self.show_control(page, control, shared));
            page.space(12.0);
            page.row(if self.device == Device::Keyboard { 3 } else { 2 }, |page| {
                if self.device != Device::Keyboard {
                    match page.button("Default preset") {
                        true if self.is_pad() => shared.settings.buttons = Bindings::default(),
                        true => {
                            *shared.settings.keys_of_mut(self.device) =
                                Settings::default().keys_of(self.device).clone()
                        }
                        false => {}
                    }
                } else {
                    let presets = [
                        ("Default preset", Preset::Default, "Space drops without locking, and H holds."),
                        ("Modern preset", Preset::Modern, "Space hard-drops, and C holds."),
                    ];
                    for (label, preset, hint) in presets {
                        if page.button(label) {
                            shared.settings.keys = Bindings::preset(preset);
                        }
                        page.hint(hint);
                    }
                }
                back_button(page, &mut go);
            });
            go
        })
    }

    fn listens(&self) -> Listens {
        if self.listening.is_some() { Listens::ForAnyButton } else { Listens::AsMenu }
    }

    fn button(&mut self, button: Button, pressed: bool, shared: &mut Shared) {
        match (self.listening.take_if(|_| pressed), button) {
            (Some((control, _)), Button::Key(key)) if !self.is_pad() => {
                self.bind(shared.settings.keys_of_mut(self.device), control, key)
            }
            (Some((control, _)), Button::Pad(_, button)) if self.is_pad() => {
                self.bind(&mut shared.settings.buttons, control, button)
            }
            _ => {}
        }
    }
}
