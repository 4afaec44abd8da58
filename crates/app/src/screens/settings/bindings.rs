//! Rebinding keys and gamepad buttons.

use std::time::Duration;

use bullion_text::t;
use egui::vec2;
use web_time::Instant;

use crate::input::{Bindings, Button, Control, Controls, Device, Devices, Keycaps};
use crate::profile::settings::Settings;
use crate::screens::common::back_button;
use crate::screens::screen::{Context, Go, Listens, Screen};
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

    /// For the catalogue, which words keys and buttons apart.
    fn kind(&self) -> &'static str {
        if self.is_pad() { "button" } else { "key" }
    }

    /// Says which button of this control does something else too, and what.
    fn conflict(&self, control: Control, controls: &Controls, keycaps: &Keycaps) -> Option<String> {
        let also =
            |button: String, other: Control| t!("binding-conflict", button = button, control = other.label());
        if self.is_pad() {
            return controls.buttons.conflict(control).map(|(button, other)| also(button.label(), other));
        }
        let keys = controls.keys_of(self.device);
        if let Some((key, other)) = keys.conflict(control) {
            return Some(also(keycaps.label(key), other));
        }
        let other_half =
            if self.device == Device::LeftKeys { &controls.right_keys } else { &controls.left_keys };
        let taken = keys
            .of(control)
            .iter()
            .find(|key| self.is_half() && other_half.controls(**key).next().is_some())?;
        Some(t!("binding-taken", button = keycaps.label(*taken)))
    }

    fn show_control(
        &mut self,
        page: &mut Page<'_>,
        control: Control,
        controls: &Controls,
        devices: &Devices,
        now: Instant,
    ) {
        let labels = devices.labels(control, self.device, controls).join(",  ");
        let (value, colour) = match (self.listening, self.conflict(control, controls, &devices.keycaps)) {
            (Some((waiting, until)), _) if waiting == control => {
                let seconds = until.saturating_duration_since(now).as_secs() + 1;
                (t!("binding-press", kind = self.kind(), seconds = seconds), GOLD)
            }
            (_, Some(conflict)) => (format!("{labels}  ({conflict})"), ALARM),
            _ if labels.is_empty() => (t!("none"), DIM),
            _ => (labels, IVORY),
        };
        if page.field(&control.label(), &value, colour) {
            self.listening = Some((control, now + LISTEN_FOR));
        }
        page.hint(&t!(
            if self.adds { "binding-adds.hint" } else { "binding-replaces.hint" },
            kind = self.kind()
        ));
    }

    fn show_presets(&self, page: &mut Page<'_>, controls: &mut Controls) {
        let defaults = || Settings::default().controls;
        if page.button(&t!("preset-default")) {
            if self.is_pad() {
                controls.buttons = defaults().buttons;
            } else {
                *controls.keys_of_mut(self.device) = defaults().keys_of(self.device).clone();
            }
        }
        if self.device == Device::Keyboard {
            page.hint(&t!("preset-default.hint"));
            if page.button(&t!("preset-modern")) {
                controls.keys = defaults().keys.made_modern();
            }
            page.hint(&t!("preset-modern.hint"));
        }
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
    fn show(&mut self, page: &mut Page<'_>, cx: &mut Context<'_>) -> Go {
        self.listening
            .take_if(|(_, until)| *until <= cx.now || page.ui.input(|input| input.pointer.any_pressed()));
        if self.listening.is_some() {
            page.ui.ctx().request_repaint_after_secs(0.2);
        }
        page.sheet(&self.device.title(), vec2(600.0, if self.is_half() { 530.0 } else { 700.0 }), |page| {
            let mut go = Go::Stay;
            let adds = [(false, t!("binding-replaces")), (true, t!("binding-adds"))];
            page.choice(&t!("binding-new", kind = self.kind()), &mut self.adds, &adds);
            page.space(8.0);
            let (is_half, controls) = (self.is_half(), &mut cx.profile.settings.controls);
            for control in Control::all().filter(|control| !is_half || control.action().is_some()) {
                self.show_control(page, control, controls, cx.devices, cx.now);
            }
            page.space(12.0);
            page.row(if self.device == Device::Keyboard { 3 } else { 2 }, |page| {
                self.show_presets(page, controls);
                back_button(page, &mut go);
            });
            go
        })
    }

    fn listens(&self) -> Listens {
        if self.listening.is_some() { Listens::ForAnyButton } else { Listens::AsMenu }
    }

    fn any_button(&mut self, button: Button, cx: &mut Context<'_>) {
        match (self.listening.take(), button) {
            (Some((control, _)), Button::Key(key)) if !self.is_pad() => {
                self.bind(cx.profile.settings.controls.keys_of_mut(self.device), control, key)
            }
            (Some((control, _)), Button::Pad(_, button)) if self.is_pad() => {
                self.bind(&mut cx.profile.settings.controls.buttons, control, button)
            }
            _ => {}
        }
    }
}
