//! What is printed on each key, under the player's layout.

use std::collections::HashMap;

use winit::keyboard::KeyCode;

use super::Key;

#[derive(Default)]
pub struct Keycaps(HashMap<Key, String>);

impl Keycaps {
    /// Asks the system, where it can say. Elsewhere labels are learnt as keys are pressed.
    pub fn read_layout(&mut self) {
        for (key, text) in system_layout().unwrap_or_default() {
            self.learn(key, &text);
        }
    }

    /// Notes what a key types with no modifier held.
    pub fn learn(&mut self, key: Key, text: &str) {
        if Key::writing_keys().any(|writing| writing == key)
            && !text.trim().is_empty()
            && !text.contains(char::is_control)
        {
            // The capital of ß is two letters, which no keycap shows.
            let capital =
                Some(text.to_uppercase()).filter(|capital| capital.chars().count() == text.chars().count());
            self.0.insert(key, capital.unwrap_or_else(|| text.to_owned()));
        }
    }

    pub fn label(&self, key: Key) -> String {
        let fixed = match key.0 {
            KeyCode::ArrowLeft => "←",
            KeyCode::ArrowRight => "→",
            KeyCode::ArrowUp => "↑",
            KeyCode::ArrowDown => "↓",
            KeyCode::Escape => "Esc",
            KeyCode::ShiftLeft => "L Shift",
            KeyCode::ShiftRight => "R Shift",
            KeyCode::ControlLeft => "L Ctrl",
            KeyCode::ControlRight => "R Ctrl",
            KeyCode::AltLeft => "L Alt",
            KeyCode::AltRight => "R Alt",
            _ => return self.0.get(&key).cloned().unwrap_or_else(|| key.name().replace("Numpad", "Num ")),
        };
        fixed.to_owned()
    }
}

#[cfg(target_os = "linux")]
fn system_layout() -> Option<Vec<(Key, String)>> {
    use winit::platform::scancode::PhysicalKeyExtScancode;
    use x11rb::protocol::xkb::{self, ConnectionExt as _};
    use x11rb::protocol::xproto::ConnectionExt as _;

    /// X numbers keys from here, and the kernel from 0.
    const FIRST_KEYCODE: u8 = 8;
    let (connection, _) = x11rb::connect(None).ok()?;
    connection.xkb_use_extension(1, 0).ok()?.reply().ok()?;
    let group = connection.xkb_get_state(xkb::ID::USE_CORE_KBD.into()).ok()?.reply().ok()?.group;
    let mapping = connection.get_keyboard_mapping(FIRST_KEYCODE, 128).ok()?.reply().ok()?;
    let column = if group == xkb::Group::M2 { 2 } else { 0 };
    let typed = |key: Key| {
        let symbol = mapping
            .keysyms
            .get(key.0.to_scancode()? as usize * usize::from(mapping.keysyms_per_keycode) + column)?;
        Some((key, xkeysym::Keysym::new(*symbol).key_char()?.to_string()))
    };
    Some(Key::writing_keys().filter_map(typed).collect())
}

#[cfg(windows)]
fn system_layout() -> Option<Vec<(Key, String)>> {
    use winit::platform::scancode::PhysicalKeyExtScancode;

    let named = |key: Key| {
        Some((key, winsafe::GetKeyNameText(key.0.to_scancode()?.try_into().ok()?, false, false).ok()?))
    };
    Some(Key::writing_keys().filter_map(named).collect())
}

#[cfg(not(any(target_os = "linux", windows)))]
fn system_layout() -> Option<Vec<(Key, String)>> {
    None
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_label_follows_the_layout() {
        let mut keycaps = Keycaps::default();
        assert_eq!(keycaps.label(Key(KeyCode::KeyZ)), "Z");
        keycaps.learn(Key(KeyCode::KeyZ), "y");
        keycaps.learn(Key(KeyCode::Minus), "ß");
        keycaps.learn(Key(KeyCode::Numpad1), "1");
        let labels = [KeyCode::KeyZ, KeyCode::Minus, KeyCode::Numpad1].map(|code| keycaps.label(Key(code)));
        assert_eq!(labels, ["Y", "ß", "Num 1"]);
    }
}
