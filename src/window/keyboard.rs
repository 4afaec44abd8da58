//! Which of the system's key events are a key really going down or up.

use winit::event::KeyEvent;
use winit::keyboard::{Key, KeyCode, NamedKey, PhysicalKey};

/// What matters of winit's event, which a test cannot make.
#[derive(Clone, Copy)]
pub struct Stroke {
    pub key: PhysicalKey,
    pub pressed: bool,
    repeat: bool,
    is_synthetic: bool,
    taken_by_ime: bool,
}

impl Stroke {
    pub fn of(event: &KeyEvent, is_synthetic: bool) -> Self {
        Self {
            key: event.physical_key,
            pressed: event.state.is_pressed(),
            repeat: event.repeat,
            is_synthetic,
            taken_by_ime: event.logical_key == Key::Named(NamedKey::Process),
        }
    }
}

/// Windows tells a window of two Shifts as of one: the second is a repeat, and only the last to come up is released.
/// It also lifts Shift around each key of the number pad. Its raw events have neither fault.
#[derive(Default)]
pub struct Keyboard {
    has_raw_shifts: bool,
    shifts_down: Vec<PhysicalKey>,
}

impl Keyboard {
    /// Whether the game should have this event of the window's.
    pub fn takes(&self, stroke: Stroke) -> bool {
        // The system makes up presses for keys that are already down when the window gains focus.
        let is_no_press = stroke.pressed && (stroke.repeat || stroke.is_synthetic || stroke.taken_by_ime);
        !(is_no_press || (self.has_raw_shifts && is_shift(stroke.key)))
    }

    /// Whether the game should have this raw event of Windows'. It comes before the window's, and repeats too.
    pub fn takes_raw(&mut self, key: PhysicalKey, pressed: bool) -> bool {
        if !is_shift(key) {
            return false;
        }
        self.has_raw_shifts = true;
        let was_down = self.shifts_down.contains(&key);
        self.shifts_down.retain(|down| *down != key);
        self.shifts_down.extend(pressed.then_some(key));
        !(pressed && was_down)
    }

    /// Releases that are made elsewhere never arrive.
    pub fn lose_focus(&mut self) {
        self.shifts_down.clear();
    }
}

fn is_shift(key: PhysicalKey) -> bool {
    key == KeyCode::ShiftLeft || key == KeyCode::ShiftRight
}

#[cfg(test)]
mod tests {
    use KeyCode::{Enter, Numpad4, ShiftLeft, ShiftRight};

    use super::*;

    #[derive(Clone, Copy, PartialEq)]
    enum Way {
        Raw,
        Window,
        Repeat,
        Synthetic,
        Ime,
    }
    use Way::*;

    fn feed(keyboard: &mut Keyboard, events: &[(Way, KeyCode, bool)]) -> Vec<(KeyCode, bool)> {
        let taken = events.iter().copied().filter(|&(way, code, pressed)| {
            let (key, repeat, is_synthetic, taken_by_ime) =
                (code.into(), way == Repeat, way == Synthetic, way == Ime);
            match way {
                Raw => keyboard.takes_raw(key, pressed),
                _ => keyboard.takes(Stroke { key, pressed, repeat, is_synthetic, taken_by_ime }),
            }
        });
        taken.map(|(_, code, pressed)| (code, pressed)).collect()
    }

    #[test]
    fn on_windows_one_shift_is_tapped_twice_while_the_other_is_held() {
        let hold = [(Raw, ShiftLeft, true), (Window, ShiftLeft, true), (Raw, ShiftLeft, true)];
        let tap = [(Raw, ShiftRight, true), (Repeat, ShiftRight, true), (Raw, ShiftRight, false)];
        let release = [(Raw, ShiftLeft, false), (Window, ShiftLeft, false)];
        let got = feed(&mut Keyboard::default(), &[&hold[..], &tap, &tap, &release].concat());
        let tapped = [(ShiftRight, true), (ShiftRight, false)];
        assert_eq!(got, [&[(ShiftLeft, true)][..], &tapped, &tapped, &[(ShiftLeft, false)]].concat());
    }

    #[test]
    fn on_windows_the_number_pad_does_not_press_a_held_shift_again() {
        let events = [
            (Raw, ShiftLeft, true),
            (Window, ShiftLeft, true),
            (Window, ShiftLeft, false),
            (Raw, Numpad4, true),
            (Window, Numpad4, true),
            (Raw, Numpad4, false),
            (Window, Numpad4, false),
            (Window, ShiftLeft, true),
        ];
        let got = feed(&mut Keyboard::default(), &events);
        assert_eq!(got, [(ShiftLeft, true), (Numpad4, true), (Numpad4, false)]);
    }

    #[test]
    fn a_shift_that_was_released_in_another_window_works_again() {
        let mut keyboard = Keyboard::default();
        feed(&mut keyboard, &[(Raw, ShiftLeft, true)]);
        keyboard.lose_focus();
        assert_eq!(feed(&mut keyboard, &[(Raw, ShiftLeft, true)]), [(ShiftLeft, true)]);
    }

    #[test]
    fn with_no_raw_events_shift_is_a_key_like_any_other() {
        let events = [(Window, ShiftLeft, true), (Repeat, ShiftLeft, true), (Window, ShiftLeft, false)];
        assert_eq!(feed(&mut Keyboard::default(), &events), [(ShiftLeft, true), (ShiftLeft, false)]);
    }

    #[test]
    fn a_key_that_an_ime_took_or_that_was_down_before_the_focus_came_is_not_pressed() {
        let events = [(Ime, Enter, true), (Window, Enter, false), (Synthetic, Enter, true)];
        assert_eq!(feed(&mut Keyboard::default(), &events), [(Enter, false)]);
    }
}
