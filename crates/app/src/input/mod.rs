//! From keys and gamepads to the game's controls.

mod bindings;
mod devices;
mod key;
mod keycaps;
mod pad;

use bullion_text::t;

pub use bindings::{Bindings, Control, Controls};
pub use devices::Devices;
pub use key::Key;
pub use keycaps::Keycaps;
pub use pad::{PadButton, PadEvent, Pads};

/// Anything that goes down and comes up.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Button {
    Key(Key),
    /// A button of the gamepad with this number.
    Pad(usize, PadButton),
    /// A button on the screen.
    Touch(Control),
}

/// What one player holds, which says which bindings apply.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Device {
    /// The keyboard and every gamepad, for someone who plays alone.
    Any,
    Keyboard,
    /// Half of a keyboard that two share.
    LeftKeys,
    RightKeys,
    /// Counted from 0, in the order that the pads were first used.
    Pad(usize),
}

impl Device {
    pub fn title(self) -> String {
        match self {
            Self::Any | Self::Keyboard => t!("device-keyboard"),
            Self::LeftKeys => t!("device-left-keys"),
            Self::RightKeys => t!("device-right-keys"),
            Self::Pad(_) => t!("device-gamepad"),
        }
    }
}
