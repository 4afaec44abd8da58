//! Keys by their place on the keyboard, named as on a US layout.

use std::sync::LazyLock;

use serde::{Deserialize, Serialize};
use winit::keyboard::KeyCode;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct Key(pub KeyCode);

#[rustfmt::skip]
const CODES: &[KeyCode] = {
    use KeyCode::*;
    &[
        KeyA, KeyB, KeyC, KeyD, KeyE, KeyF, KeyG, KeyH, KeyI, KeyJ, KeyK, KeyL, KeyM, KeyN, KeyO, KeyP, KeyQ, KeyR,
        KeyS, KeyT, KeyU, KeyV, KeyW, KeyX, KeyY, KeyZ, Digit0, Digit1, Digit2, Digit3, Digit4, Digit5, Digit6,
        Digit7, Digit8, Digit9, Backquote, Backslash, BracketLeft, BracketRight, Comma, Equal, Minus, Period, Quote,
        Semicolon, Slash, IntlBackslash, IntlRo, IntlYen,
        ArrowLeft, ArrowRight, ArrowUp, ArrowDown, Space, Enter, Escape, Tab, Backspace, CapsLock, ShiftLeft,
        ShiftRight, ControlLeft, ControlRight, AltLeft, AltRight, SuperLeft, SuperRight, ContextMenu, Insert, Delete,
        Home, End, PageUp, PageDown, PrintScreen, ScrollLock, Pause, NumLock, Convert, NonConvert, KanaMode, Numpad0,
        Numpad1, Numpad2, Numpad3, Numpad4, Numpad5, Numpad6, Numpad7, Numpad8, Numpad9, NumpadAdd, NumpadSubtract,
        NumpadMultiply, NumpadDivide, NumpadDecimal, NumpadComma, NumpadEqual, NumpadEnter, F1, F2, F3, F4, F5, F6,
        F7, F8, F9, F10, F11, F12, F13, F14, F15, F16, F17, F18, F19, F20, F21, F22, F23, F24,
    ]
};

/// How many of `CODES`, from the first, type a character that depends on the layout.
const WRITING_KEYS: usize = 50;

impl Key {
    /// None for keys that have no name in the settings file, such as media keys.
    pub fn new(code: KeyCode) -> Option<Self> {
        CODES.contains(&code).then_some(Self(code))
    }

    pub fn writing_keys() -> impl Iterator<Item = Self> {
        CODES[..WRITING_KEYS].iter().copied().map(Self)
    }

    /// Its name in the settings file.
    pub fn name(self) -> String {
        let name = format!("{:?}", self.0);
        ["Key", "Digit", "Arrow"]
            .iter()
            .find_map(|prefix| name.strip_prefix(prefix))
            .unwrap_or(&name)
            .to_owned()
    }
}

impl From<Key> for String {
    fn from(key: Key) -> Self {
        key.name()
    }
}

impl TryFrom<String> for Key {
    type Error = String;

    fn try_from(name: String) -> Result<Self, String> {
        static SPELLINGS: LazyLock<Vec<(Key, [String; 2])>> = LazyLock::new(|| {
            CODES.iter().map(|&code| (Key(code), [Key(code).name(), format!("{code:?}")])).collect()
        });
        let found =
            SPELLINGS.iter().find(|(_, names)| names.iter().any(|known| known.eq_ignore_ascii_case(&name)));
        found.map(|(key, _)| *key).ok_or_else(|| {
            let names = SPELLINGS.iter().map(|(_, names)| names[0].as_str());
            let message = bullion_engine::unknown_name("key", &name, names);
            match message.split_once("choose from") {
                Some((start, _)) => format!("{start}use names such as A, 1, Left, Space, ShiftLeft or F5"),
                None => message,
            }
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_key_reads_back_from_its_name_in_any_case() {
        for key in CODES.iter().copied().map(Key) {
            assert_eq!(Key::try_from(key.name().to_lowercase()), Ok(key));
        }
        assert_eq!(Key::writing_keys().last(), Some(Key(KeyCode::IntlYen)));
    }
}
