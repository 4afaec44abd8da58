//! What buttons do in a menu.

use crate::input::{Button, PadButton};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Nav {
    Up,
    Down,
    Left,
    Right,
    /// To the control after this one.
    Next,
    Confirm,
    Back,
    Remove,
    PreviousTab,
    NextTab,
}

impl Nav {
    /// These cannot be rebound, so no binding can lock a player out of the menus.
    pub fn of(button: Button) -> Option<Self> {
        Some(match button {
            Button::Key(key) => match key.code() {
                "ArrowUp" => Self::Up,
                "ArrowDown" => Self::Down,
                "ArrowLeft" => Self::Left,
                "ArrowRight" => Self::Right,
                "Tab" => Self::Next,
                "Enter" | "NumpadEnter" | "Space" => Self::Confirm,
                "Escape" => Self::Back,
                "Delete" | "Backspace" => Self::Remove,
                "PageUp" => Self::PreviousTab,
                "PageDown" => Self::NextTab,
                _ => return None,
            },
            Button::Pad(_, button) => match button {
                PadButton::DpadUp | PadButton::StickUp => Self::Up,
                PadButton::DpadDown | PadButton::StickDown => Self::Down,
                PadButton::DpadLeft | PadButton::StickLeft => Self::Left,
                PadButton::DpadRight | PadButton::StickRight => Self::Right,
                PadButton::South => Self::Confirm,
                PadButton::East => Self::Back,
                PadButton::West => Self::Remove,
                PadButton::LeftBumper => Self::PreviousTab,
                PadButton::RightBumper => Self::NextTab,
                _ => return None,
            },
            Button::Touch(_) => return None,
        })
    }

    pub fn repeats(self) -> bool {
        matches!(self, Self::Up | Self::Down | Self::Left | Self::Right | Self::Next)
    }
}
