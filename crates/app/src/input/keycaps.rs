//! What is printed on each key, under the player's layout.

use std::collections::HashMap;

use bullion_text::t;

use super::Key;

#[derive(Default)]
pub struct Keycaps(HashMap<Key, String>);

impl Keycaps {
    /// Notes what a key types with no modifier held.
    pub fn learn(&mut self, key: Key, text: &str) {
        if key.writes() && !text.trim().is_empty() && !text.contains(char::is_control) {
            // The capital of ß is two letters, which no keycap shows.
            let capital =
                Some(text.to_uppercase()).filter(|capital| capital.chars().count() == text.chars().count());
            self.0.insert(key, capital.unwrap_or_else(|| text.to_owned()));
        }
    }

    pub fn label(&self, key: Key) -> String {
        if let Some(keycap) = self.0.get(&key) {
            return keycap.clone();
        }
        let name = bullion_text::find(&format!("key-{}", key.name().trim_start_matches("Numpad")), &[]);
        let name = name.unwrap_or_else(|| key.name().trim_start_matches("Numpad").to_owned());
        if key.code().starts_with("Numpad") { t!("numpad-key", key = name) } else { name }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_label_follows_the_layout() {
        let mut keycaps = Keycaps::default();
        assert_eq!(keycaps.label(Key::new("KeyZ").unwrap()), "Z");
        keycaps.learn(Key::new("KeyZ").unwrap(), "y");
        keycaps.learn(Key::new("Minus").unwrap(), "ß");
        keycaps.learn(Key::new("Numpad1").unwrap(), "1");
        let labels = ["KeyZ", "Minus", "Numpad1"].map(|code| keycaps.label(Key::new(code).unwrap()));
        assert_eq!(labels, ["Y", "ß", "Num 1"]);
    }
}
