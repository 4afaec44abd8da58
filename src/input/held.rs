//! Which buttons are down, and so which controls.

use super::{Button, Control};

/// Each button keeps the controls that it had when it went down, so a rebinding leaves nothing stuck.
#[derive(Default)]
pub struct Held(Vec<(Button, Vec<Control>)>);

impl Held {
    /// Returns the controls that this starts.
    pub fn press(&mut self, button: Button, controls: Vec<Control>) -> Vec<Control> {
        let started = controls.iter().copied().filter(|control| !self.is_down(*control)).collect();
        self.0.push((button, controls));
        started
    }

    /// Returns the controls that this ends.
    pub fn release(&mut self, button: Button) -> Vec<Control> {
        let released: Vec<_> =
            self.0.extract_if(.., |held| held.0 == button).flat_map(|held| held.1).collect();
        released.into_iter().filter(|control| !self.is_down(*control)).collect()
    }

    pub fn buttons(&self) -> impl Iterator<Item = Button> + '_ {
        self.0.iter().map(|held| held.0)
    }

    /// In the order that they were pressed.
    pub fn controls(&self) -> impl Iterator<Item = Control> + '_ {
        self.0.iter().flat_map(|held| held.1.iter().copied())
    }

    fn is_down(&self, control: Control) -> bool {
        self.controls().any(|down| down == control)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::input::Key;
    use winit::keyboard::KeyCode;

    #[test]
    fn a_control_with_two_keys_is_held_until_both_are_up() {
        let [left, right] = [KeyCode::ShiftLeft, KeyCode::ShiftRight].map(|code| Button::Key(Key(code)));
        let mut held = Held::default();
        assert_eq!(held.press(left, vec![Control::SoftDrop]), [Control::SoftDrop]);
        assert_eq!(held.press(right, vec![Control::SoftDrop]), []);
        assert_eq!(held.release(left), []);
        assert_eq!(held.release(right), [Control::SoftDrop]);
    }
}
