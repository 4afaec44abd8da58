//! What the game asks of its host. The time comes with each input and frame, and the clipboard through egui.

mod storage;
mod worker;

use bullion_bot::{Brain, Forfeit};
use bullion_engine::{Event, Rules};
use bullion_render::Quality;
use bullion_render::fonts::{self, LanguageFonts};
use bullion_sound::{Cue, Music, Tune};
use bullion_text::Language;
use jiff::ZonedDateTime;

pub use storage::{Folders, Lock, Storage, decoded, has_extension, lenient_utf8, stem, text_of};
pub use worker::{AtExit, Courier, Errand, Job, Listener, Pending, Progress, Worker};

/// Starts a bot, on a worker.
pub type StartBrain = Box<dyn FnOnce() -> Result<Box<dyn Brain>, Forfeit> + Send>;

pub type ShowFile = Box<dyn FnOnce(&std::path::Path) -> anyhow::Result<()> + Send>;

#[derive(Clone, Default)]
pub struct Graphics {
    pub name: String,
    /// The quality that suits the adapter.
    pub quality: Quality,
    pub has_hdr: bool,
    /// Whether the window hears of a file that is dropped on it.
    pub takes_dropped_files: bool,
}

pub trait Speaker {
    fn play(&self, cue: Cue);
    fn play_event(&self, rules: &Rules, event: &Event);
    /// Whose piece the music is.
    fn set_tune(&self, tune: Tune);
}

pub trait Platform: Speaker {
    fn folders(&self) -> Folders;
    fn storage(&self) -> std::sync::Arc<dyn Storage>;
    /// A new queue of work. The host draws a frame after each of its jobs.
    fn worker(&self, at_exit: AtExit) -> Worker;
    /// Asks for a frame, from any thread.
    fn waker(&self) -> Box<dyn Fn() + Send>;
    /// Now, in the player's own zone.
    fn date(&self) -> ZonedDateTime;
    /// Below 2^53, so that JSON can hold it.
    fn random(&self) -> u64;
    fn graphics(&self) -> Graphics;
    /// Volumes are from 0 to 1, and the buffer is in frames.
    fn set_sound(&self, music: Music, music_volume: f32, effects_volume: f32, buffer: u32);
    /// Another's bot, which a command starts.
    fn guest(&self, _command: String) -> StartBrain {
        Box::new(|| Err(Forfeit::new(bullion_text::t!("web-no-guests"))))
    }
    /// Shows a file in the system's own file manager. It may block, so it belongs on a worker.
    fn file_shower(&self) -> ShowFile {
        Box::new(|_| Err(std::io::Error::from(std::io::ErrorKind::Unsupported).into()))
    }
    /// Lets the player pick a file of exported data.
    fn choose_export(&self) -> Pending<Option<std::path::PathBuf>>;
    /// The one that the player's system prefers.
    fn language(&self) -> Language;
    fn speak(&self, language: Language) {
        language.speak();
    }
    /// None while they are on their way. The host draws a frame when they have come.
    fn fonts(&self, language: Language) -> Option<LanguageFonts> {
        fonts::bundled(language)
    }
    /// The address of the browser's game, which is set when the program is built.
    fn site(&self) -> Option<&str> {
        option_env!("BULLION_SITE").filter(|site| !site.is_empty())
    }
    /// A page cannot quit, has no folders to show, and reaches other players only through a relay.
    fn is_browser(&self) -> bool {
        false
    }
    /// Whether it is played by touch alone.
    fn is_handheld(&self) -> bool {
        false
    }
    /// Whether network play is kept to this computer.
    fn is_local_only(&self) -> bool;

    /// A file name that sorts by time, and that no other copy of the game will pick.
    fn dated_name(&self, what: &str) -> String {
        dated_name(&self.date(), what, self.random())
    }
}

const DATE_IN_NAMES: &str = "%Y-%m-%d_%H-%M-%S";

/// The local time that a [`dated_name`] begins with.
pub fn date_in_name(name: &str) -> Option<jiff::civil::DateTime> {
    jiff::civil::DateTime::strptime(DATE_IN_NAMES, name.get(..19)?).ok()
}

pub fn dated_name(date: &ZonedDateTime, what: &str, random: u64) -> String {
    format!("{}_{what}_{:04x}", date.strftime(DATE_IN_NAMES), random & 0xffff)
}
