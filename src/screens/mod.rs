//! The screens, one to a file.

mod bindings;
mod connection;
mod custom;
mod editor;
mod handling;
mod help;
mod lobby;
mod modes;
mod online;
mod parts;
mod play;
mod records;
mod replays;
mod results;
mod room;
mod rooms;
mod setting_rows;
mod settings;
mod standings;
mod title;
mod tutorial;
mod versus;
mod watch;

use bullion_sound::Music;

use crate::app::Shared;
use crate::input::{Button, Control};
use crate::ui::{Focus, Page};
pub use play::Play;
pub use rooms::Rooms;
pub use title::Title;
pub use watch::Watch;

/// Where to go next.
pub enum Go {
    Stay,
    Push(Box<dyn Screen>),
    Replace(Box<dyn Screen>),
    Back,
}

impl Go {
    pub fn push(screen: impl Screen + 'static) -> Self {
        Self::Push(Box::new(screen))
    }

    pub fn replace(screen: impl Screen + 'static) -> Self {
        Self::Replace(Box::new(screen))
    }
}

/// What a screen makes of buttons.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Listens {
    /// Arrows, Enter and Esc steer it; other buttons are still controls.
    AsMenu,
    /// Every button is the control that it is bound to.
    ForControls,
    /// The next button is wanted for itself.
    ForAnyButton,
}

pub trait Screen {
    /// Draws a frame, and acts on whatever was chosen in it.
    fn show(&mut self, page: &mut Page<'_>, shared: &mut Shared) -> Go;

    fn listens(&self) -> Listens {
        Listens::AsMenu
    }

    /// A control went down or came up, at `shared.now`.
    fn control(&mut self, _control: Control, _pressed: bool, _shared: &mut Shared) -> Go {
        Go::Stay
    }

    /// Any button went down or came up, for a screen that tells devices apart.
    fn button(&mut self, _button: Button, _pressed: bool, _shared: &mut Shared) {}

    /// It has come to the top, for the first time or again.
    fn enter(&mut self, _shared: &mut Shared) {}

    /// A frame of it has reached the display.
    fn shown(&mut self, _shared: &mut Shared) {}

    /// The player is going elsewhere, and may not come back: stop any clock and save.
    fn interrupt(&mut self, _shared: &mut Shared) {}

    fn first_focus(&self, _shared: &Shared) -> Focus {
        Focus::default()
    }

    /// Whether it needs every frame that the display can show.
    fn is_moving(&self) -> bool {
        false
    }

    /// Whether it has something to show while nobody touches it.
    fn has_demo(&self) -> bool {
        false
    }

    fn music(&self) -> Music {
        Music::Menu
    }
}
