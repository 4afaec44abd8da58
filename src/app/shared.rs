//! What every screen can reach.

use std::path::PathBuf;
use std::sync::Arc;
use std::time::Instant;

use anyhow::Result;
use bullion_engine::Rules;
use bullion_render::{KeyHint, Quality};
use bullion_sound::Sound;

use super::notices::Notices;
use crate::input::{Button, Control, Device, Held, Keycaps};
use crate::rule_files::Library;
use crate::store::records::Records;
use crate::store::replays::Recording;
use crate::store::settings::{Handling, Settings};
use crate::store::{Disk, Folders, Pending, replays, settings_file};

#[derive(Default)]
pub struct Graphics {
    pub name: String,
    /// The quality that suits the adapter.
    pub quality: Quality,
    pub has_hdr: bool,
}

/// What the game may use beyond its window.
#[derive(Clone, Copy)]
pub struct Surroundings {
    pub has_sound: bool,
    pub local_only: bool,
}

pub struct Shared {
    /// The time of the input or frame in hand.
    pub now: Instant,
    pub folders: Folders,
    pub disk: Disk,
    pub sound: Sound,
    pub settings: Settings,
    pub records: Records,
    pub library: Library,
    pub graphics: Graphics,
    pub notices: Notices,
    pub held: Held,
    pub keycaps: Keycaps,
    /// Whether the last button came from a gamepad, so that hints should name its buttons.
    pub using_pad: bool,
    /// The numbers of the gamepads, in the order that they were first used.
    pub pads_used: Vec<usize>,
    /// Asks for a frame, from any thread.
    pub wake: Arc<dyn Fn() + Send + Sync>,
    /// Whether network play is kept to this computer.
    pub local_only: bool,
    pub wants_paste: bool,
    pub wants_screenshot: bool,
    pub(super) opening: Option<Pending<Result<Recording>>>,
    saved_settings: Settings,
    loading_records: Option<Pending<(Records, Vec<String>)>>,
    loading_library: Option<Pending<Library>>,
}

impl Shared {
    pub fn new(folders: Folders, surroundings: Surroundings, wake: Arc<dyn Fn() + Send + Sync>) -> Self {
        let settings_file::Loaded { settings, mistakes, unknown } = settings_file::load(&folders.settings());
        let mut shared = Self {
            now: Instant::now(),
            disk: Disk::start(wake.clone()),
            wake,
            pads_used: Vec::new(),
            sound: if surroundings.has_sound {
                Sound::start(settings.sound.buffer.0)
            } else {
                Sound::silent()
            },
            saved_settings: settings.clone(),
            settings,
            records: Records::default(),
            library: Library::scan(&folders.rules()),
            folders,
            graphics: Graphics::default(),
            notices: Notices::default(),
            held: Held::default(),
            keycaps: Keycaps::default(),
            using_pad: false,
            local_only: surroundings.local_only,
            wants_paste: false,
            wants_screenshot: false,
            opening: None,
            loading_records: None,
            loading_library: None,
        };
        let path = shared.folders.settings();
        let faults = mistakes.iter().map(|mistake| {
            format!("{}: {mistake}. The file is left as it is until this is mended.", path.display())
        });
        let faults = faults.chain(unknown.iter().map(|key| format!("{}: {key}", path.display())));
        faults.chain(shared.library.faults.iter().cloned()).for_each(|fault| shared.notices.warn(fault));
        if !path.exists() {
            shared.disk.run(move || {
                settings_file::save(&path, &Settings::default(), &Settings::default()).map(|()| None)
            });
        }
        shared.reload_records();
        shared
    }

    /// Picks up what another copy of the game has stored.
    pub fn reload_records(&mut self) {
        let folders = self.folders.clone();
        self.loading_records = Some(self.disk.fetch(move || Records::load(&folders)));
    }

    pub fn reload_rules(&mut self) {
        let folder = self.folders.rules();
        self.loading_library = Some(self.disk.fetch(move || Library::scan(&folder)));
    }

    /// Shows a replay in the viewer, once it has been read and checked.
    pub fn open_replay(&mut self, path: PathBuf) {
        self.opening = Some(self.disk.fetch(move || replays::read_verified(&path)));
    }

    pub fn save_settings(&mut self) {
        if self.settings != self.saved_settings {
            let (path, after) = (self.folders.settings(), self.settings.clone());
            let before = std::mem::replace(&mut self.saved_settings, after.clone());
            self.disk.run(move || settings_file::save(&path, &before, &after).map(|()| None));
        }
    }

    /// The rule set that the player last chose.
    pub fn chosen_rules(&self) -> Rules {
        self.library.named(&self.settings.game.rules).unwrap_or(&Rules::all_built_in()[0]).clone()
    }

    pub fn with_handling(&self, rules: &Rules) -> Rules {
        self.settings.handling.applied_to(rules)
    }

    /// As `with_handling`, for rules that already carry the player's older handling.
    pub fn with_new_handling(&self, rules: &Rules) -> Rules {
        let fresh = self.with_handling(self.library.named(rules.name()).unwrap_or(rules)).settings();
        let handling = fresh.into_iter().map(|(setting, value)| (setting.name(), value));
        rules
            .with(handling.filter(|(name, _)| Handling::NAMES.contains(name)))
            .unwrap_or_else(|_| rules.clone())
    }

    /// The names of a control's buttons on a device.
    pub fn labels_on(&self, device: Device, control: Control) -> Vec<String> {
        match device {
            Device::Pad(_) => {
                self.settings.buttons.of(control).iter().map(|button| button.label().to_owned()).collect()
            }
            keys => {
                self.settings.keys_of(keys).of(control).iter().map(|key| self.keycaps.label(*key)).collect()
            }
        }
    }

    /// The controls that a button works for whoever holds a device.
    pub fn controls_on(&self, device: Device, button: Button) -> Vec<Control> {
        match (device, button) {
            (Device::Pad(place), Button::Pad(pad, button)) if self.pads_used.get(place) == Some(&pad) => {
                self.settings.buttons.controls(button).collect()
            }
            (Device::Pad(_), _) | (_, Button::Pad(..)) => Vec::new(),
            (keys, Button::Key(key)) => self.settings.keys_of(keys).controls(key).collect(),
        }
    }

    /// Whether frames are cheap enough to spend on a menu that nobody is touching.
    pub fn draws_freely(&self) -> bool {
        self.graphics.quality != Quality::Low
    }

    /// The first two buttons of a control on the device in use; empty if it has none.
    pub fn buttons_for(&self, control: Control) -> String {
        self.buttons_on(if self.using_pad { Device::Pad(0) } else { Device::Keyboard }, control)
    }

    pub fn buttons_on(&self, device: Device, control: Control) -> String {
        self.labels_on(device, control)
            .into_iter()
            .filter(|label| !label.starts_with("Stick"))
            .take(2)
            .collect::<Vec<_>>()
            .join(" / ")
    }

    pub fn key_hints(&self, controls: impl Iterator<Item = Control>) -> Vec<KeyHint> {
        let hint = |control: Control| {
            KeyHint::new(
                self.buttons_for(control),
                control.label(),
                self.held.controls().any(|held| held == control),
            )
        };
        controls.map(hint).filter(|hint| !hint.keys.is_empty()).collect()
    }

    /// Takes in whatever the disk has finished.
    pub(super) fn collect(&mut self) {
        if let Some((records, faults)) = self.loading_records.as_ref().and_then(Pending::take) {
            self.records = records;
            faults.into_iter().for_each(|fault| self.notices.warn(fault));
        }
        if let Some(library) = self.loading_library.as_ref().and_then(Pending::take) {
            let before = std::mem::replace(&mut self.library, library).faults;
            self.library
                .faults
                .iter()
                .filter(|fault| !before.contains(fault))
                .for_each(|fault| self.notices.warn(fault.clone()));
        }
        for report in self.disk.reports() {
            match report {
                Ok(message) => self.notices.tell(message),
                Err(error) => self.notices.warn(format!("{error:#}")),
            }
        }
    }
}
