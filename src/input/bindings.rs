//! The game's controls, and the buttons that work them.

use std::collections::BTreeMap;

use bullion_engine::Action;
use serde::{Deserialize, Serialize};
use winit::keyboard::KeyCode;

use super::{Key, PadButton};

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
    /// Each control with its label and, if it moves the piece, its action.
    const TABLE: [(Self, &str, Option<Action>); 19] = [
        (Self::Left, "Left", Some(Action::Left)),
        (Self::Right, "Right", Some(Action::Right)),
        (Self::Cw, "Turn right", Some(Action::Cw)),
        (Self::Ccw, "Turn left", Some(Action::Ccw)),
        (Self::Flip, "Flip", Some(Action::Flip)),
        (Self::SoftDrop, "Soft drop", Some(Action::SoftDrop)),
        (Self::Drop, "Drop", Some(Action::Drop)),
        (Self::HardDrop, "Hard drop", Some(Action::HardDrop)),
        (Self::Hold, "Hold", Some(Action::Hold)),
        (Self::TargetPrev, "Aim left", Some(Action::TargetPrev)),
        (Self::TargetNext, "Aim right", Some(Action::TargetNext)),
        (Self::Pause, "Pause", None),
        (Self::Restart, "Restart", None),
        (Self::Back, "Back", None),
        (Self::Undo, "Undo", None),
        (Self::Redo, "Redo", None),
        (Self::Coach, "Coach", None),
        (Self::FullScreen, "Full screen", None),
        (Self::Screenshot, "Screenshot", None),
    ];

    pub fn all() -> impl Iterator<Item = Self> {
        Self::TABLE.iter().map(|row| row.0)
    }

    pub fn label(self) -> &'static str {
        Self::TABLE[self as usize].1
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

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Preset {
    Default,
    Modern,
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

    /// Adds a button to a control, or takes it away if it is there.
    pub fn toggle(&mut self, control: Control, button: B) {
        let buttons = self.0.entry(control).or_default();
        match buttons.iter().position(|bound| *bound == button) {
            Some(index) => _ = buttons.remove(index),
            None => buttons.push(button),
        }
    }

    pub fn clear(&mut self, control: Control) {
        self.0.insert(control, Vec::new());
    }

    /// A button of this control that also works another, and that other.
    pub fn conflict(&self, control: Control) -> Option<(B, Control)> {
        self.of(control)
            .iter()
            .find_map(|button| Some((*button, self.controls(*button).find(|other| control.meets(*other))?)))
    }
}

impl Bindings<Key> {
    pub fn preset(preset: Preset) -> Self {
        use KeyCode::*;
        let codes = |control| -> &[KeyCode] {
            match (control, preset) {
                (Control::Left, _) => &[ArrowLeft],
                (Control::Right, _) => &[ArrowRight],
                (Control::Cw, _) => &[ArrowUp, KeyX],
                (Control::Ccw, _) => &[KeyZ],
                (Control::Flip, _) => &[KeyA],
                (Control::SoftDrop, _) => &[ArrowDown],
                (Control::Drop, Preset::Default) | (Control::HardDrop, Preset::Modern) => &[Space],
                (Control::HardDrop, Preset::Default) | (Control::Drop, Preset::Modern) => &[Enter],
                (Control::Hold, Preset::Default) => &[KeyH],
                (Control::Hold, Preset::Modern) => &[KeyC, ShiftLeft],
                (Control::TargetPrev, _) => &[KeyQ],
                (Control::TargetNext, _) => &[KeyE],
                (Control::Coach, _) => &[KeyG],
                (Control::Pause, _) => &[KeyP],
                (Control::Restart, _) => &[KeyR],
                (Control::Back, _) => &[Escape],
                (Control::Undo, _) => &[KeyU],
                (Control::Redo, _) => &[KeyI],
                (Control::FullScreen, _) => &[F11],
                (Control::Screenshot, _) => &[F12],
            }
        };
        Self(
            Control::all()
                .map(|control| (control, codes(control).iter().copied().map(Key).collect()))
                .collect(),
        )
    }
}

impl Default for Bindings<Key> {
    fn default() -> Self {
        Self::preset(Preset::Default)
    }
}

impl Default for Bindings<PadButton> {
    fn default() -> Self {
        use PadButton::*;
        let buttons = |control| match control {
            Control::Left => vec![DpadLeft, StickLeft],
            Control::Right => vec![DpadRight, StickRight],
            Control::Cw => vec![East],
            Control::Ccw => vec![South],
            Control::Flip => vec![North],
            Control::SoftDrop => vec![DpadDown, StickDown],
            Control::Drop => vec![West],
            Control::HardDrop => vec![DpadUp],
            Control::Hold => vec![LeftBumper, RightBumper],
            Control::Pause => vec![Start],
            Control::Restart => vec![Select],
            Control::Undo | Control::TargetPrev => vec![LeftTrigger],
            Control::Redo | Control::TargetNext => vec![RightTrigger],
            Control::Coach => vec![RightThumb],
            Control::Back | Control::FullScreen | Control::Screenshot => vec![],
        };
        Self(Control::all().map(|control| (control, buttons(control))).collect())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_table_is_in_the_order_of_the_enum() {
        assert!(Control::all().enumerate().all(|(index, control)| control as usize == index));
    }

    #[test]
    fn no_preset_has_a_conflict_until_one_is_made() {
        for preset in [Preset::Default, Preset::Modern] {
            assert!(Control::all().all(|control| Bindings::preset(preset).conflict(control).is_none()));
        }
        assert!(Control::all().all(|control| Bindings::<PadButton>::default().conflict(control).is_none()));
        let mut keys = Bindings::<Key>::default();
        keys.toggle(Control::Hold, Key(KeyCode::KeyZ));
        assert_eq!(keys.conflict(Control::Ccw), Some((Key(KeyCode::KeyZ), Control::Hold)));
    }
}
