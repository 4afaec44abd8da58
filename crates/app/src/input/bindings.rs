//! The game's controls, and the buttons that work them.

use std::collections::BTreeMap;

use bullion_engine::Action;
use bullion_text::t;
use serde::{Deserialize, Serialize};

use super::{Device, Key, PadButton};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Control {
    Left,
    Right,
    Cw,
    Ccw,
    Flip,
    SoftDrop,
    Drop,
    HardDrop,
    Hold,
    TargetPrev,
    TargetNext,
    Pause,
    Restart,
    Back,
    Undo,
    Redo,
    Coach,
    FullScreen,
    Screenshot,
}

impl Control {
    /// Each control with its message and, if it moves the piece, its action.
    const TABLE: [(Self, &str, Option<Action>); 19] = [
        (Self::Left, "control-left", Some(Action::Left)),
        (Self::Right, "control-right", Some(Action::Right)),
        (Self::Cw, "control-cw", Some(Action::Cw)),
        (Self::Ccw, "control-ccw", Some(Action::Ccw)),
        (Self::Flip, "control-flip", Some(Action::Flip)),
        (Self::SoftDrop, "control-soft-drop", Some(Action::SoftDrop)),
        (Self::Drop, "control-drop", Some(Action::Drop)),
        (Self::HardDrop, "control-hard-drop", Some(Action::HardDrop)),
        (Self::Hold, "control-hold", Some(Action::Hold)),
        (Self::TargetPrev, "control-target-prev", Some(Action::TargetPrev)),
        (Self::TargetNext, "control-target-next", Some(Action::TargetNext)),
        (Self::Pause, "control-pause", None),
        (Self::Restart, "control-restart", None),
        (Self::Back, "control-back", None),
        (Self::Undo, "control-undo", None),
        (Self::Redo, "control-redo", None),
        (Self::Coach, "control-coach", None),
        (Self::FullScreen, "control-full-screen", None),
        (Self::Screenshot, "control-screenshot", None),
    ];

    pub fn all() -> impl Iterator<Item = Self> {
        Self::TABLE.iter().map(|row| row.0)
    }

    pub fn label(self) -> String {
        t!(Self::TABLE[self as usize].1)
    }

    pub fn action(self) -> Option<Action> {
        Self::TABLE[self as usize].2
    }

    pub fn is_for_practice(self) -> bool {
        matches!(self, Self::Undo | Self::Redo | Self::Coach)
    }

    pub fn is_for_versus(self) -> bool {
        matches!(self, Self::TargetPrev | Self::TargetNext)
    }

    /// Whether both can be wanted on one screen.
    fn meets(self, other: Self) -> bool {
        let apart = |a: Self, b: Self| a.is_for_practice() && b.is_for_versus();
        self != other && !apart(self, other) && !apart(other, self)
    }
}

/// The bindings of every device.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Controls {
    pub keys: Bindings<Key>,
    pub buttons: Bindings<PadButton>,
    pub left_keys: Bindings<Key>,
    pub right_keys: Bindings<Key>,
}

impl Controls {
    pub fn keys_of(&self, device: Device) -> &Bindings<Key> {
        match device {
            Device::LeftKeys => &self.left_keys,
            Device::RightKeys => &self.right_keys,
            _ => &self.keys,
        }
    }

    pub fn keys_of_mut(&mut self, device: Device) -> &mut Bindings<Key> {
        match device {
            Device::LeftKeys => &mut self.left_keys,
            Device::RightKeys => &mut self.right_keys,
            _ => &mut self.keys,
        }
    }
}

/// The buttons of one kind of device, for every control.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Bindings<B>(BTreeMap<Control, Vec<B>>);

impl<B: Copy + PartialEq> Bindings<B> {
    pub fn of(&self, control: Control) -> &[B] {
        self.0.get(&control).map_or(&[], Vec::as_slice)
    }

    pub fn controls(&self, button: B) -> impl Iterator<Item = Control> + '_ {
        Control::all().filter(move |control| self.of(*control).contains(&button))
    }

    /// A control with as many buttons as it can have loses its oldest.
    pub fn add(&mut self, control: Control, button: B) {
        const MOST_BUTTONS: usize = 6;
        self.remove(control, button);
        let buttons = self.0.entry(control).or_default();
        buttons.drain(..(buttons.len() + 1).saturating_sub(MOST_BUTTONS));
        buttons.push(button);
    }

    pub fn remove(&mut self, control: Control, button: B) {
        self.0.entry(control).or_default().retain(|bound| *bound != button);
    }

    /// Another control that a button works, and that would get in this one's way.
    pub fn rival(&self, control: Control, button: B) -> Option<Control> {
        self.controls(button).find(|other| control.meets(*other))
    }

    pub fn clear(&mut self, control: Control) {
        self.0.insert(control, Vec::new());
    }

    /// A button of this control that also works another, and that other.
    pub fn conflict(&self, control: Control) -> Option<(B, Control)> {
        self.of(control).iter().find_map(|button| Some((*button, self.rival(control, *button)?)))
    }
}

impl Bindings<Key> {
    /// With the drops and the hold where most other games have them.
    pub fn made_modern(mut self) -> Self {
        let changes = [
            (Control::HardDrop, &["Space"][..]),
            (Control::Drop, &["Enter"]),
            (Control::Hold, &["KeyC", "ShiftLeft"]),
        ];
        for (control, codes) in changes {
            self.0.insert(control, codes.iter().filter_map(|code| Key::new(code)).collect());
        }
        self
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_table_is_in_the_order_of_the_enum() {
        assert!(Control::all().enumerate().all(|(index, control)| control as usize == index));
    }
}
