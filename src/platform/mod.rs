//! The desktop, as the game's host.

mod disk;
mod fonts;
mod workers;

use std::cell::RefCell;
use std::hash::{BuildHasher, RandomState};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::{Duration, SystemTime};

use anyhow::{Context, Result};
use bullion_app::platform::{
    AtExit, Folders, Graphics, Pending, Platform, ShowFile, Speaker, StartBrain, Storage, Worker,
};
use bullion_app::profile::export;
use bullion_bot::Guest;
use bullion_engine::{Event, Rules};
use bullion_sound::{Cue, Music, Sound, Tune};
use bullion_text::{Language, t};
use jiff::ZonedDateTime;

pub use disk::Disk;
pub use fonts::FontFinder;
pub use workers::Workers;

const GUEST_THINKING: Duration = Duration::from_millis(100);

pub struct Desktop {
    pub graphics: RefCell<Graphics>,
    pub workers: Workers,
    folders: Folders,
    local_only: bool,
    language: Language,
    /// With the size of its buffer, which is 0 until it is started.
    sound: RefCell<(Sound, u32)>,
}

impl Desktop {
    /// `wake` is called, from any thread, when there is something new to draw.
    pub fn new(folders: Folders, local_only: bool, wake: impl Fn() + Send + Sync + 'static) -> Self {
        let (workers, tidied) = (Workers::new(Arc::new(wake)), folders.clone());
        workers.start(AtExit::Finish).run(move || disk::remove_drafts(&tidied));
        Self {
            graphics: RefCell::default(),
            workers,
            folders,
            local_only,
            language: Language::preferred(sys_locale::get_locales()),
            sound: RefCell::new((Sound::silent(), 0)),
        }
    }
}

impl Speaker for Desktop {
    fn play(&self, cue: Cue) {
        self.sound.borrow().0.play(cue);
    }

    fn play_event(&self, rules: &Rules, event: &Event) {
        self.sound.borrow().0.play_event(rules, event);
    }

    fn set_tune(&self, tune: Tune) {
        self.sound.borrow_mut().0.set_tune(tune);
    }
}

impl Platform for Desktop {
    fn folders(&self) -> Folders {
        self.folders.clone()
    }

    fn storage(&self) -> Arc<dyn Storage> {
        Arc::new(Disk)
    }

    fn worker(&self, at_exit: AtExit) -> Worker {
        self.workers.start(at_exit)
    }

    fn waker(&self) -> Box<dyn Fn() + Send> {
        let wake = self.workers.wake.clone();
        Box::new(move || wake())
    }

    fn date(&self) -> ZonedDateTime {
        ZonedDateTime::now()
    }

    fn random(&self) -> u64 {
        random_seed()
    }

    fn graphics(&self) -> Graphics {
        self.graphics.borrow().clone()
    }

    fn set_sound(&self, music: Music, music_volume: f32, effects_volume: f32, buffer: u32) {
        let mut sound = self.sound.borrow_mut();
        if sound.1 != buffer {
            *sound = (Sound::start(buffer), buffer);
        }
        sound.0.set_volumes(music_volume, effects_volume);
        sound.0.set_music(music);
    }

    fn guest(&self, command: String) -> StartBrain {
        Box::new(move || Ok(Box::new(Guest::start(&command, GUEST_THINKING)?)))
    }

    fn file_shower(&self) -> ShowFile {
        Box::new(|path| Ok(opener::reveal(path)?))
    }

    fn choose_export(&self) -> Pending<Option<PathBuf>> {
        let dialog =
            rfd::FileDialog::new().set_title(t!("import")).add_filter("Bullion", &[export::EXTENSION]);
        self.worker(AtExit::Abandon).run(move || dialog.pick_file())
    }

    fn language(&self) -> Language {
        self.language
    }

    fn is_local_only(&self) -> bool {
        self.local_only
    }
}

pub fn folders() -> Result<Folders> {
    if let Some(home) = std::env::var_os("BULLION_HOME").filter(|home| !home.is_empty()) {
        return Ok(Folders::new(Path::new(&home), Path::new(&home)));
    }
    let folders = directories::ProjectDirs::from("", "", "Bullion");
    let folders = folders.with_context(|| t!("no-home"))?;
    Ok(Folders::new(folders.config_dir(), folders.data_dir()))
}

/// Small enough for JSON.
pub fn random_seed() -> u64 {
    RandomState::new().hash_one(SystemTime::now()) >> 11
}
