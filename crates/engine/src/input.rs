//! What a player can do, and when.

use crate::Millis;

/// A button of the game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
#[cfg_attr(feature = "transfer", derive(serde::Serialize, serde::Deserialize))]
pub enum Action {
    /// Shift left.
    Left,
    /// Shift right.
    Right,
    /// Turn clockwise.
    Cw,
    /// Turn anticlockwise.
    Ccw,
    /// Turn by half a circle.
    Flip,
    /// One row down, and faster while held.
    SoftDrop,
    /// Straight to the ghost, without locking.
    Drop,
    /// Straight to the ghost, and lock.
    HardDrop,
    /// Swap with the held piece.
    Hold,
    /// Aim at the next opponent. Does nothing to the board.
    TargetNext,
    /// Aim at the previous opponent. Does nothing to the board.
    TargetPrev,
    /// Counts the held direction as held for `das` already, as when it was held through a countdown. It is no key.
    Charge,
}

impl Action {
    /// Every action. Replays store an action as its place in this list.
    pub const ALL: &[Self] = &[
        Self::Left,
        Self::Right,
        Self::Cw,
        Self::Ccw,
        Self::Flip,
        Self::SoftDrop,
        Self::Drop,
        Self::HardDrop,
        Self::Hold,
        Self::TargetNext,
        Self::TargetPrev,
        Self::Charge,
    ];

    /// The name used in scenarios.
    pub fn name(self) -> &'static str {
        match self {
            Self::Left => "left",
            Self::Right => "right",
            Self::Cw => "cw",
            Self::Ccw => "ccw",
            Self::Flip => "flip",
            Self::SoftDrop => "soft_drop",
            Self::Drop => "drop",
            Self::HardDrop => "hard_drop",
            Self::Hold => "hold",
            Self::TargetNext => "target_next",
            Self::TargetPrev => "target_prev",
            Self::Charge => "charge",
        }
    }
}

/// An action going down or coming up.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "transfer", derive(serde::Serialize, serde::Deserialize))]
pub struct Input {
    /// When it happened.
    pub at: Millis,
    /// Which button.
    pub action: Action,
    /// True for a press, false for a release.
    pub pressed: bool,
}

impl Input {
    /// `action` going down.
    pub fn press(at: Millis, action: Action) -> Self {
        Self { at, action, pressed: true }
    }

    /// `action` coming up.
    pub fn release(at: Millis, action: Action) -> Self {
        Self { at, action, pressed: false }
    }
}
