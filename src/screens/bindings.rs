//! Rebinding keys and gamepad buttons.

use std::time::{Duration, Instant};

use egui::vec2;

use super::parts::back_button;
use super::{Go, Listens, Screen};
use crate::app::Shared;
use crate::input::{Bindings, Button, Control, Preset};
use crate::ui::{ALARM, DIM, GOLD, IVORY, Page};

/// Every button can be bound, Esc included, so waiting is the way out.
const LISTEN_FOR: Duration = Duration::from_secs(4);
const MOST_BUTTONS: usize = 6;

pub struct BindingList {
    pad: bool,
    adds: bool,
    listening: Option<(Control, Instant)>,
}

impl BindingList {
    pub fn new(pad: bool) -> Self {
        Self { pad, adds: false, listening: None }
    }

    fn show_control(&mut self, page: &mut Page<'_>, control: Control, shared: &Shared) {
        let settings = &shared.settings;
        let (labels, conflict) = if self.pad {
            (
                shared.pad_labels(control),
                settings.buttons.conflict(control).map(|(button, other)| (button.label().to_owned(), other)),
            )
        } else {
            (
                shared.key_labels(control),
                settings.keys.conflict(control).map(|(key, other)| (shared.keycaps.label(key), other)),
            )
        };
        let device = if self.pad { "button" } else { "key" };
        let (value, colour) = match (self.listening, conflict) {
            (Some((waiting, until)), _) if waiting == control => (
                format!("Press a {device}… {}", until.saturating_duration_since(shared.now).as_secs() + 1),
                GOLD,
            ),
            (_, Some((button, other))) => {
                (format!("{}  ({button} is also {})", labels.join(",  "), other.label()), ALARM)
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
        page.sheet(if self.pad { "Gamepad" } else { "Keyboard" }, vec2(600.0, 690.0), |page| {
            let mut go = Go::Stay;
            let adds = [(false, "Replaces the others"), (true, "Is added or removed")];
            page.choice(if self.pad { "A new button" } else { "A new key" }, &mut self.adds, &adds);
            page.space(8.0);
            Control::all().for_each(|control| self.show_control(page, control, shared));
            page.space(12.0);
            page.row(if self.pad { 2 } else { 3 }, |page| {
                if self.pad {
                    if page.button("Default preset") {
                        shared.settings.buttons = Bindings::default();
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

    fn any_button(&mut self, button: Button, shared: &mut Shared) {
        match (self.listening.take(), button) {
            (Some((control, _)), Button::Key(key)) if !self.pad => {
                self.bind(&mut shared.settings.keys, control, key)
            }
            (Some((control, _)), Button::Pad(_, button)) if self.pad => {
                self.bind(&mut shared.settings.buttons, control, button)
            }
            _ => {}
        }
    }
}
