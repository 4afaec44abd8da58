//! What a screen is, and what it is given.

use bullion_render::Scene;
use bullion_sound::Music;
use web_time::Instant;

use crate::input::{Button, Control, Device, Devices};
use crate::platform::Platform;
use crate::profile::Profile;
use crate::profile::wonders::Backdrop;
use crate::ui::{Notices, Page};

/// Lent to a screen for one call. It passes on only the parts that are needed.
pub struct Context<'a> {
    /// The time of the input or frame in hand.
    pub now: Instant,
    pub profile: &'a mut Profile,
    pub devices: &'a Devices,
    pub notices: &'a mut Notices,
    pub host: &'a dyn Platform,
    pub shown_scene: Option<Scene>,
}

impl Context<'_> {
    /// Whether another scene is still on the display, as this one is being traced.
    pub fn is_waiting_for(&self, scene: Scene) -> bool {
        self.shown_scene.is_some_and(|shown| shown != scene)
    }

    /// What to press for a control, on the device in use.
    pub fn buttons_for(&self, control: Control) -> String {
        self.devices.short_label(control, Device::Any, &self.profile.settings.controls)
    }
}

/// Where to go next.
#[derive(Default)]
pub enum Go {
    #[default]
    Stay,
    Push(Box<dyn Screen>),
    Replace(Box<dyn Screen>),
    /// The library opens games, so their screens cannot name it.
    Library {
        at_totals: bool,
    },
    Back,
}

impl Go {
    pub fn push(screen: impl Screen + 'static) -> Self {
        Self::Push(Box::new(screen))
    }

    /// The new screen takes this one's place.
    pub fn instead(self) -> Self {
        if let Self::Push(screen) = self { Self::Replace(screen) } else { self }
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

/// How many frames a screen needs while nobody touches it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Pace {
    Still,
    /// Those that can be spared.
    Demo,
    /// All that the display can show.
    Moving,
}

pub trait Screen {
    /// Draws a frame, and acts on whatever was chosen in it.
    fn show(&mut self, page: &mut Page<'_>, cx: &mut Context<'_>) -> Go;

    /// Time has passed, or a button has changed. This goes on under other screens, and with no frames.
    fn update(&mut self, _cx: &mut Context<'_>) {}

    fn listens(&self) -> Listens {
        Listens::AsMenu
    }

    /// Those that it has besides the moves and the pause, which need buttons of their own on a touch screen.
    fn more_controls(&self) -> &[Control] {
        &[]
    }

    /// A control was pressed.
    fn control(&mut self, _control: Control, _cx: &mut Context<'_>) -> Go {
        Go::Stay
    }

    /// For [`Listens::ForAnyButton`].
    fn any_button(&mut self, _button: Button, _cx: &mut Context<'_>) {}

    /// It has come to the top, for the first time or again.
    fn enter(&mut self, _cx: &mut Context<'_>) {}

    /// A frame of it has reached the display.
    fn shown(&mut self, _now: Instant) {}

    /// The player is looking elsewhere.
    fn interrupt(&mut self, _cx: &mut Context<'_>) {}

    /// It is about to be dropped.
    fn close(&mut self, _cx: &mut Context<'_>) {}

    #[cfg(test)]
    fn name(&self) -> &'static str {
        std::any::type_name::<Self>()
    }

    fn pace(&self) -> Pace {
        Pace::Still
    }

    /// Whether it has bots to keep moving, which need frequent updates.
    fn has_bots(&self) -> bool {
        false
    }

    /// None leaves it to the screens under this one, and in the end to the next game.
    fn backdrop(&self, _profile: &Profile) -> Option<Backdrop> {
        None
    }

    /// Whether the scene is there to be looked at, so that the player's dimming does not apply.
    fn shows_off_scene(&self) -> bool {
        false
    }

    fn music(&self) -> Music {
        Music::Menu
    }
}
