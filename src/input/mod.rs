//! From keys and gamepads to the game's controls.

mod bindings;
mod held;
mod key;
mod keycaps;
mod pad;

pub use bindings::{Bindings, Control, Preset};
pub use held::Held;
pub use key::Key;
pub use keycaps::Keycaps;
pub use pad::{PadButton, PadEvent, Pads};

/// Anything that goes down and comes up.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Button {
    Key(Key),
    /// A button of the gamepad with this number.
    Pad(usize, PadButton),
}

/// What one player holds, which says which bindings apply.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Device {
    Keyboard,
    /// Half of a keyboard that two share.
    LeftKeys,
    RightKeys,
    /// Counted from 0, in the order that the pads were first used.
    Pad(usize),
}

impl Device {
    pub fn title(self) -> &'static str {
        match self {
            Self::Keyboard => "Keyboard",
            Self::LeftKeys => "Keyboard, left",
            Self::RightKeys => "Keyboard, right",
            Self::Pad(_) => "Gamepad",
        }
    }
}
