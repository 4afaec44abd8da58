//! The page's events. Places are in the canvas's pixels, and a stamp is an event's own `timeStamp`.

use bullion_app::Touch;
use bullion_app::input::{Button, Key, PadButton, PadEvent};
use egui::{Event, ImeEvent, Modifiers, PointerButton, Pos2, TouchPhase, pos2, vec2};
use wasm_bindgen::prelude::*;

use crate::Game;

/// By their numbers in the Gamepad API's standard mapping.
const PAD_BUTTONS: [PadButton; 16] = {
    use PadButton::*;
    [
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
        DpadUp,
        DpadDown,
        DpadLeft,
        DpadRight,
    ]
};

/// What a key is for.
#[wasm_bindgen]
#[derive(Clone, Copy)]
pub enum KeyUse {
    Browser,
    Game,
    Typing,
}

#[wasm_bindgen]
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Phase {
    Down,
    Move,
    Up,
    Cancel,
}

fn button_of(code: &str) -> Option<Button> {
    Key::new(&code.replace("Meta", "Super")).map(Button::Key)
}

#[wasm_bindgen]
impl Game {
    #[wasm_bindgen(js_name = useOf)]
    pub fn use_of(&self, code: &str) -> KeyUse {
        // Control makes no shortcuts while it turns a piece.
        let is_control_played = self.app.is_in_play()
            && ["ControlLeft", "ControlRight"].into_iter().filter_map(button_of).any(|it| self.app.uses(it));
        let is_shortcut = self.modifiers.mac_cmd || (self.modifiers.ctrl && !is_control_played);
        match button_of(code) {
            Some(button) if self.app.is_typed(button) => KeyUse::Typing,
            Some(_)
                if self.modifiers.ctrl
                    && matches!(code, "ControlLeft" | "ControlRight" | "KeyZ" | "KeyY") =>
            {
                KeyUse::Game
            }
            Some(button) if !is_shortcut && self.app.uses(button) => KeyUse::Game,
            _ => KeyUse::Browser,
        }
    }

    pub fn key(&mut self, code: &str, is_down: bool, stamp: f64) {
        if let Some(button) = button_of(code) {
            let at = self.time_of(stamp);
            self.app.button(button, is_down, at);
        }
    }

    /// What a key types under the player's layout.
    pub fn keycap(&mut self, code: &str, text: &str) {
        if let Some(key) = Key::new(code) {
            self.app.keycaps().learn(key, text);
        }
    }

    pub fn modifiers(&mut self, shift: bool, ctrl: bool, alt: bool, meta: bool) {
        let modifiers = Modifiers { shift, ctrl, alt, mac_cmd: meta, command: ctrl || meta };
        if modifiers != self.modifiers {
            self.modifiers = modifiers;
            self.events.push(Event::ModifiersChanged(modifiers));
        }
    }

    /// A key that edits a field, by its `key`.
    pub fn edit(&mut self, name: &str) {
        let Some(key) = egui::Key::from_name(name) else { return };
        for pressed in [true, false] {
            self.events.push(Event::Key {
                key,
                physical_key: None,
                pressed,
                repeat: false,
                modifiers: self.modifiers,
            });
        }
    }

    pub fn write(&mut self, text: String) {
        self.events.push(Event::Text(text));
    }

    pub fn compose(&mut self, text: String, is_done: bool) {
        let event = if is_done {
            ImeEvent::Commit(text)
        } else {
            ImeEvent::Preedit { text, active_range_chars: None }
        };
        self.events.push(Event::Ime(event));
    }

    pub fn paste(&mut self, text: String) {
        self.events.push(Event::Paste(text));
    }

    pub fn copy(&mut self, cuts: bool) {
        self.events.push(if cuts { Event::Cut } else { Event::Copy });
    }

    pub fn mouse(&mut self, phase: Phase, x: f32, y: f32, is_secondary: bool) {
        let button = if is_secondary { PointerButton::Secondary } else { PointerButton::Primary };
        let pos = self.point(x, y);
        self.events.push(if phase == Phase::Cancel { Event::PointerGone } else { Event::PointerMoved(pos) });
        if matches!(phase, Phase::Down | Phase::Up) {
            self.events.push(Event::PointerButton {
                pos,
                button,
                pressed: phase == Phase::Down,
                modifiers: self.modifiers,
            });
        }
    }

    pub fn wheel(&mut self, x: f32, y: f32) {
        self.events.push(Event::MouseWheel {
            unit: egui::MouseWheelUnit::Point,
            delta: -vec2(x, y) / self.pixels_per_point,
            phase: TouchPhase::Move,
            source: egui::MouseWheelSource::Unknown,
            modifiers: self.modifiers,
        });
    }

    pub fn touch(&mut self, finger: u32, phase: Phase, x: f32, y: f32, stamp: f64) {
        let (touch, menu_phase) = match phase {
            Phase::Down => (Touch::Down(pos2(x, y)), TouchPhase::Start),
            Phase::Move => (Touch::Move(pos2(x, y)), TouchPhase::Move),
            Phase::Up => (Touch::Up, TouchPhase::End),
            Phase::Cancel => (Touch::Up, TouchPhase::Cancel),
        };
        let at = self.time_of(stamp);
        if self.app.touch(finger.into(), touch, at) {
            return;
        }
        // One finger at a time is the menus' pointer.
        if phase == Phase::Down {
            self.pointing_finger.get_or_insert(finger);
        }
        if self.pointing_finger != Some(finger) {
            return;
        }
        let (device_id, id) = (egui::TouchDeviceId(0), finger.into());
        self.events.push(Event::Touch {
            device_id,
            id,
            phase: menu_phase,
            pos: self.point(x, y),
            force: None,
        });
        self.mouse(phase, x, y, false);
        if matches!(touch, Touch::Up) {
            self.pointing_finger = None;
            self.events.push(Event::PointerGone);
        }
    }

    #[wasm_bindgen(js_name = padButton)]
    pub fn pad_button(&mut self, pad: usize, number: usize, is_down: bool, stamp: f64) {
        if let Some(button) = PAD_BUTTONS.get(number) {
            self.pad(pad, PadEvent::Button(*button, is_down), stamp);
        }
    }

    #[wasm_bindgen(js_name = padStick)]
    pub fn pad_stick(&mut self, pad: usize, right: f32, down: f32, stamp: f64) {
        self.pad(pad, PadEvent::Stick(right, -down), stamp);
    }

    #[wasm_bindgen(js_name = padUnplugged)]
    pub fn pad_unplugged(&mut self, pad: usize, stamp: f64) {
        self.pad(pad, PadEvent::Unplugged, stamp);
    }

    pub fn focus(&mut self, has_focus: bool, stamp: f64) {
        self.has_focus = has_focus;
        if !has_focus {
            let at = self.time_of(stamp);
            self.app.lose_focus(at);
        }
    }
}

impl Game {
    fn pad(&mut self, pad: usize, event: PadEvent, stamp: f64) {
        let at = self.time_of(stamp);
        self.app.pad(pad, event, at, self.has_focus);
    }

    fn point(&self, x: f32, y: f32) -> Pos2 {
        pos2(x, y) / self.pixels_per_point
    }
}
