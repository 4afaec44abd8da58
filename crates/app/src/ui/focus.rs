//! Steering through a menu's rows by keys or gamepad.

use crate::input::{Button, PadButton};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Nav {
    Up,
    Down,
    Left,
    Right,
    Confirm,
    Back,
}

impl Nav {
    /// These cannot be rebound, so no binding can lock a player out of the menus.
    pub fn of(button: Button) -> Option<Self> {
        Some(match button {
            Button::Key(key) => match key.code() {
                "ArrowUp" => Self::Up,
                "ArrowDown" | "Tab" => Self::Down,
                "ArrowLeft" => Self::Left,
                "ArrowRight" => Self::Right,
                "Enter" | "NumpadEnter" | "Space" => Self::Confirm,
                "Escape" => Self::Back,
                _ => return None,
            },
            Button::Pad(_, button) => match button {
                PadButton::DpadUp | PadButton::StickUp => Self::Up,
                PadButton::DpadDown | PadButton::StickDown => Self::Down,
                PadButton::DpadLeft | PadButton::StickLeft => Self::Left,
                PadButton::DpadRight | PadButton::StickRight => Self::Right,
                PadButton::South => Self::Confirm,
                PadButton::East => Self::Back,
                _ => return None,
            },
        })
    }

    /// Whether a text field takes a button. It leaves those that submit, move on or work the window.
    pub fn edits_text(button: Button) -> bool {
        let Button::Key(key) = button else { return false };
        !matches!(
            key.code(),
            "F11" | "F12" | "ArrowUp" | "ArrowDown" | "Tab" | "Enter" | "NumpadEnter" | "Escape"
        )
    }

    pub fn repeats(self) -> bool {
        !matches!(self, Self::Confirm | Self::Back)
    }
}

/// Which control of a menu is chosen.
#[derive(Clone, Debug, Default)]
pub struct Focus {
    pub(super) row: usize,
    pub(super) column: usize,
    /// How many controls each row had when the menu was last drawn.
    pub(super) rows: Vec<usize>,
    /// Whether the chosen control was then a text field.
    pub is_typing: bool,
}

impl Focus {
    pub fn at_row(row: usize) -> Self {
        Self { row, ..Self::default() }
    }

    /// Returns false if the step is for the chosen control to use.
    pub(super) fn step(&mut self, nav: Nav) -> bool {
        let (rows, columns) = (self.rows.len().max(1), self.rows.get(self.row).copied().unwrap_or(1));
        match nav {
            Nav::Up => self.row = (self.row + rows - 1) % rows,
            Nav::Down => self.row = (self.row + 1) % rows,
            Nav::Left if columns > 1 => self.column = (self.column + columns - 1) % columns,
            Nav::Right if columns > 1 => self.column = (self.column + 1) % columns,
            _ => return false,
        }
        self.keep_inside();
        true
    }

    pub(super) fn keep_inside(&mut self) {
        if let Some(last) = self.rows.len().checked_sub(1) {
            self.row = self.row.min(last);
            self.column = self.column.min(self.rows[self.row].saturating_sub(1));
        }
    }
}
