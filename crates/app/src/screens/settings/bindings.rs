//! Rebinding keys and gamepad buttons.

use std::time::Duration;

use bullion_text::t;
use egui::{Align2, Rect, vec2};
use web_time::Instant;

use crate::input::{Bindings, Button, Control, Controls, Device, Devices, Keycaps};
use crate::profile::settings::Settings;
use crate::screens::screen::{Context, Go, Listens, Screen};
use crate::ui::{ALARM, DIM, GOLD, IVORY, Icon, Page, Pen, Question, Sheet};

/// Every button of a pad can be bound, so waiting is its way out.
const LISTEN_FOR: Duration = Duration::from_secs(5);
const TAKEN: &str = "binding-swap";
const ICON_WIDTH: f32 = 38.0;

/// What the next button is for.
#[derive(Clone, Copy)]
struct Wish {
    control: Control,
    /// Whether the control keeps the buttons that it has.
    adds: bool,
}

pub struct BindingList {
    device: Device,
    listening: Option<(Wish, Instant)>,
    /// Until it is bound, which may take a question.
    pressed: Option<(Wish, Button)>,
}

impl Wish {
    /// If it `swaps`, a rival loses the button and gets the one that this control gives up.
    fn grant<B: Copy + PartialEq>(self, bindings: &mut Bindings<B>, button: B, swaps: bool) {
        let given_up = bindings.of(self.control).iter().copied().find(|old| !self.adds && *old != button);
        if let Some(rival) = bindings.rival(self.control, button).filter(|_| swaps) {
            bindings.remove(rival, button);
            given_up.into_iter().for_each(|old| bindings.add(rival, old));
        }
        if !self.adds {
            bindings.clear(self.control);
        }
        bindings.add(self.control, button);
    }
}

impl BindingList {
    pub fn new(device: Device) -> Self {
        Self { device, listening: None, pressed: None }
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

    fn show_control(&mut self, page: &mut Page<'_>, control: Control, cx: &mut Context<'_>) {
        let (controls, name) = (&mut cx.profile.settings.controls, control.label());
        let (labels, conflict) = (
            cx.devices.labels(control, self.device, controls),
            self.conflict(control, controls, &cx.devices.keycaps),
        );
        let width = page.width() - 2.0 * (ICON_WIDTH + 4.0);
        let strip = page.strip(page.keycaps_height(&labels, width * 0.6 - 8.0) + 10.0);
        let main = strip.with_max_x(strip.left() + width);
        let (words, keys) = main.shrink2(vec2(8.0, 0.0)).split_left_right_at_x(main.left() + width * 0.4);

        let replaces = page.blank_button(main, &name, &labels.join(", "));
        page.hint(&t!("binding-replaces"));
        let mut unbinds = page.removes();
        page.write_line(words.shrink2(vec2(4.0, 0.0)), Align2::LEFT_CENTER, &name, Pen::body(15.0, IVORY));
        match self.listening.filter(|(wish, _)| wish.control == control) {
            Some((_, until)) => {
                let seconds = until.saturating_duration_since(cx.now).as_secs() + 1;
                let text = t!("binding-press", kind = self.kind(), seconds = seconds);
                page.write_line(keys, Align2::LEFT_CENTER, &text, Pen::body(15.0, GOLD));
                page.announce(keys, &text);
            }
            None if labels.is_empty() => {
                _ = page.write(keys, Align2::LEFT_CENTER, &t!("none"), Pen::body(14.0, DIM))
            }
            None => page.keycaps(keys, &labels, if conflict.is_some() { ALARM } else { IVORY }),
        }
        let beside = |rect: Rect| {
            Rect::from_min_size(rect.right_top() + vec2(4.0, 0.0), vec2(ICON_WIDTH, rect.height()))
        };
        let mut press = |rect, icon, label: String| {
            let pressed = page.icon_button_at(rect, icon, &label);
            page.hint(&label);
            pressed
        };
        let adds = press(beside(main), Icon::Plus, t!("binding-add", control = &name));
        unbinds |= press(beside(beside(main)), Icon::Cross, t!("binding-clear", control = &name));
        if let Some(conflict) = conflict {
            page.warning(&conflict);
        }
        if replaces || adds {
            self.listening = Some((Wish { control, adds }, cx.now + LISTEN_FOR));
        } else if unbinds {
            self.unbind(control, controls);
        }
    }

    fn unbind(&self, control: Control, controls: &mut Controls) {
        if self.is_pad() {
            controls.buttons.clear(control)
        } else {
            controls.keys_of_mut(self.device).clear(control)
        }
    }

    fn show_presets(&self, page: &mut Page<'_>, controls: &mut Controls) {
        let defaults = Settings::default().controls;
        let modern = defaults.keys.clone().made_modern();
        let keys = controls.keys_of(self.device);
        let is_own = if self.is_pad() {
            controls.buttons != defaults.buttons
        } else {
            keys != defaults.keys_of(self.device) && *keys != modern
        };
        let wanted = page.button(&if self.device == Device::Keyboard {
            t!("preset-classic")
        } else {
            t!("preset-default")
        });
        if page.confirm(wanted, is_own, "ask-preset-default") {
            if self.is_pad() {
                controls.buttons = defaults.buttons;
            } else {
                *controls.keys_of_mut(self.device) = defaults.keys_of(self.device).clone();
            }
        }
        if self.device == Device::Keyboard {
            page.hint(&t!("preset-classic.hint"));
            let wanted = page.button(&t!("preset-modern"));
            page.hint(&t!("preset-modern.hint"));
            if page.confirm(wanted, is_own, "ask-preset-modern") {
                controls.keys = modern;
            }
        }
    }

    /// Binds the button that was pressed, after asking about one that is taken.
    fn bind(&mut self, page: &mut Page<'_>, controls: &mut Controls, devices: &Devices) {
        let Some((wish, button)) = self.pressed else { return };
        let (label, rival) = match button {
            Button::Key(key) => {
                (devices.keycaps.label(key), controls.keys_of(self.device).rival(wish.control, key))
            }
            Button::Pad(_, button) => (button.label(), controls.buttons.rival(wish.control, button)),
            Button::Touch(control) => (control.label(), None),
        };
        let answer = page.answer(TAKEN);
        if let (Some(rival), None) = (rival, answer) {
            let swap = if wish.adds { t!("binding-swap.move") } else { t!("binding-swap.swap") };
            return page.ask(Question {
                id: TAKEN,
                title: t!("binding-swap", button = &label),
                text: t!(
                    "binding-swap.text",
                    button = &label,
                    rival = rival.label(),
                    control = wish.control.label()
                ),
                answers: vec![t!("cancel"), swap, t!("binding-swap.both")],
                likeliest: 1,
            });
        }
        self.pressed = None;
        match button {
            _ if answer == Some(0) => {}
            Button::Key(key) => wish.grant(controls.keys_of_mut(self.device), key, answer == Some(1)),
            Button::Pad(_, button) => wish.grant(&mut controls.buttons, button, answer == Some(1)),
            Button::Touch(_) => {}
        }
    }
}

impl Screen for BindingList {
    fn show(&mut self, page: &mut Page<'_>, cx: &mut Context<'_>) -> Go {
        let (has_timeout, is_clicked) = (self.is_pad(), page.ui.input(|input| input.pointer.any_pressed()));
        self.listening.take_if(|(_, until)| is_clicked || (has_timeout && *until <= cx.now));
        if self.listening.is_some() && has_timeout {
            page.ui.ctx().request_repaint_after_secs(0.2);
        }
        page.sheet(Sheet::new(self.device.title(), 620.0), |page| {
            self.bind(page, &mut cx.profile.settings.controls, cx.devices);
            let is_half = self.is_half();
            for control in Control::all().filter(|control| !is_half || control.action().is_some()) {
                self.show_control(page, control, cx);
            }
            page.foot(|page| self.show_presets(page, &mut cx.profile.settings.controls));
        });
        Go::Stay
    }

    fn listens(&self) -> Listens {
        if self.listening.is_some() { Listens::ForAnyButton } else { Listens::AsMenu }
    }

    /// Esc, or a button of the other kind of device, cancels.
    fn any_button(&mut self, button: Button, cx: &mut Context<'_>) {
        let is_delete = matches!(button, Button::Key(key) if key.code() == "Delete");
        if let Some((wish, _)) = self.listening.take_if(|_| is_delete) {
            return self.unbind(wish.control, &mut cx.profile.settings.controls);
        }
        let is_wanted = match button {
            Button::Key(key) => !self.is_pad() && key.code() != "Escape",
            Button::Pad(..) => self.is_pad(),
            Button::Touch(_) => false,
        };
        self.pressed = self.listening.take().filter(|_| is_wanted).map(|(wish, _)| (wish, button));
    }
}
