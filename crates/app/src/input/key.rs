//! Keys by their place on the keyboard, named as on a US layout.

use std::sync::LazyLock;

use bullion_engine::written::{Refusal, folded};
use bullion_text::t;
use serde::{Deserialize, Serialize};

/// It holds the W3C's code for the key, which browsers and winit both use.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[serde(into = "String")]
pub struct Key(&'static str);

/// Those that type a character, which depends on the layout.
const WRITING_CODES: &str = "KeyA KeyB KeyC KeyD KeyE KeyF KeyG KeyH KeyI KeyJ KeyK KeyL KeyM KeyN KeyO KeyP KeyQ
    KeyR KeyS KeyT KeyU KeyV KeyW KeyX KeyY KeyZ Digit0 Digit1 Digit2 Digit3 Digit4 Digit5 Digit6 Digit7 Digit8
    Digit9 Backquote Backslash BracketLeft BracketRight Comma Equal Minus Period Quote Semicolon Slash
    IntlBackslash IntlRo IntlYen";
const OTHER_CODES: &str = "ArrowLeft ArrowRight ArrowUp ArrowDown Space Enter Escape Tab Backspace CapsLock
    ShiftLeft ShiftRight ControlLeft ControlRight AltLeft AltRight SuperLeft SuperRight ContextMenu Insert Delete
    Home End PageUp PageDown PrintScreen ScrollLock Pause NumLock Convert NonConvert KanaMode Numpad0 Numpad1
    Numpad2 Numpad3 Numpad4 Numpad5 Numpad6 Numpad7 Numpad8 Numpad9 NumpadAdd NumpadSubtract NumpadMultiply
    NumpadDivide NumpadDecimal NumpadComma NumpadEqual NumpadEnter F1 F2 F3 F4 F5 F6 F7 F8 F9 F10 F11 F12 F13 F14
    F15 F16 F17 F18 F19 F20 F21 F22 F23 F24";

/// What is printed on a key, or what people call it, with its code.
const OTHER_NAMES: &str = "esc:Escape return:Enter spacebar:Space del:Delete ins:Insert pgup:PageUp pgdn:PageDown
    caps:CapsLock prtsc:PrintScreen menu:ContextMenu altgr:AltRight dot:Period fullstop:Period equals:Equal
    apostrophe:Quote backtick:Backquote ←:ArrowLeft →:ArrowRight ↑:ArrowUp ↓:ArrowDown ,:Comma .:Period /:Slash
    ;:Semicolon ':Quote `:Backquote [:BracketLeft ]:BracketRight -:Minus =:Equal \\:Backslash";

static KEYS: LazyLock<Vec<Key>> = LazyLock::new(|| {
    WRITING_CODES.split_whitespace().chain(OTHER_CODES.split_whitespace()).map(Key).collect()
});

impl Key {
    /// None for keys that have no name in the settings file, such as media keys.
    pub fn new(code: &str) -> Option<Self> {
        KEYS.iter().copied().find(|key| key.0 == code)
    }

    pub fn code(self) -> &'static str {
        self.0
    }

    pub fn writes(self) -> bool {
        WRITING_CODES.split_whitespace().any(|code| code == self.0)
    }

    /// Its name in the settings file.
    pub fn name(self) -> &'static str {
        ["Key", "Digit", "Arrow"].iter().find_map(|prefix| self.0.strip_prefix(prefix)).unwrap_or(self.0)
    }

    /// The name in the settings file of a key that was typed as people call it.
    pub(crate) fn spelling(text: &str) -> Result<String, Refusal> {
        if let Some(key) = Self::called(text) {
            return Ok(key.into());
        }
        Err(match Self::called(&format!("{text}Left")).filter(|key| key.name() != "Left") {
            Some(left) => Refusal::new(t!("settings-which-side")).or_example(Some(left.name().into())),
            None => Refusal::new(t!("settings-unknown-key"))
                .meaning(bullion_engine::nearest_name(text, KEYS.iter().map(|key| key.name()))),
        })
    }

    fn named(name: &str) -> Option<Self> {
        KEYS.iter()
            .copied()
            .find(|key| key.name().eq_ignore_ascii_case(name) || key.0.eq_ignore_ascii_case(name))
    }

    fn called(text: &str) -> Option<Self> {
        if text == " " {
            return Self::new("Space");
        }
        let name = folded(text).replace("ctrl", "control").replace("keypad", "numpad");
        let name = name.strip_suffix("key").unwrap_or(&name);
        let mut others = OTHER_NAMES.split_whitespace().filter_map(|pair| pair.split_once(':'));
        let other = others.find(|(other, _)| *other == name || *other == text.trim());
        // "left shift", "lshift", "up arrow" and "num 4".
        let sides = [
            ("left", "left"),
            ("right", "right"),
            ("up", "up"),
            ("down", "down"),
            ("l", "left"),
            ("r", "right"),
        ];
        let turned = |(start, side): &(&str, &str)| {
            Self::named(&format!("{}{side}", name.strip_prefix(start).filter(|rest| !rest.is_empty())?))
        };
        let on_numpad =
            || Self::named(&format!("numpad{}", name.strip_prefix("num").or(name.strip_prefix("kp"))?));
        Self::named(name)
            .or_else(|| Self::new(other?.1))
            .or_else(|| sides.iter().find_map(turned))
            .or_else(on_numpad)
    }
}

impl From<Key> for String {
    fn from(key: Key) -> Self {
        key.name().to_owned()
    }
}

impl<'de> Deserialize<'de> for Key {
    fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let name = String::deserialize(deserializer)?;
        Self::named(&name).ok_or_else(|| serde::de::Error::custom(t!("settings-unknown-key")))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_key_reads_back_from_its_name_in_any_case() {
        for key in KEYS.iter() {
            assert_eq!(toml::Value::from(key.name().to_lowercase()).try_into(), Ok(*key));
        }
    }
}
