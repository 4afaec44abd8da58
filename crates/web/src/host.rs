//! What the game asks of its host, over `host.js` and `errands.js`.

use std::cell::RefCell;
use std::collections::{HashMap, VecDeque};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;

use bullion_app::platform::{
    AtExit, Folders, Graphics, Job, Listener, Pending, Platform, ShowFile, Speaker, Storage, Worker,
};
use bullion_engine::{Event, Rules};
use bullion_render::fonts::{self, LanguageFonts};
use bullion_sound::{Cue, Music, Sound, Tune};
use bullion_text::Language;
use jiff::tz::{Offset, TimeZone};
use jiff::{Timestamp, ZonedDateTime};
use wasm_bindgen::prelude::*;
use web_time::Instant;

use crate::files::PageFiles;

#[wasm_bindgen(raw_module = "./host.js")]
extern "C" {
    /// Asks for a frame.
    fn wake();
    /// Asks for [`run_jobs`] to be called.
    #[wasm_bindgen(js_name = planJobs)]
    fn plan_jobs();
    fn download(path: &str);
    #[wasm_bindgen(js_name = chooseFile)]
    fn choose_file(then: JsValue);
    /// None until it has been fetched.
    fn font(name: &str) -> Option<Vec<u8>>;
    #[wasm_bindgen(js_name = randomSeed)]
    fn random_seed() -> f64;
}

#[wasm_bindgen(raw_module = "./errands.js")]
extern "C" {
    type Errands;
    #[wasm_bindgen(constructor)]
    fn new() -> Errands;
    /// The listener is given each reply, and then nothing.
    #[wasm_bindgen(method)]
    fn send(this: &Errands, request: &str, listener: JsValue);
    #[wasm_bindgen(method)]
    fn close(this: &Errands);
}

thread_local! {
    /// Those of every worker, which share the page's one thread.
    static JOBS: RefCell<VecDeque<(Job, AtExit)>> = const { RefCell::new(VecDeque::new()) };
}

/// Runs jobs for about this long, and has the rest wait for input and frames.
pub fn run_jobs(time: Duration) {
    let started = Instant::now();
    while let Some((job, _)) = JOBS.with_borrow_mut(VecDeque::pop_front) {
        job();
        if started.elapsed() >= time {
            plan_jobs();
            break;
        }
    }
    wake();
}

/// Runs those that must not be lost if the page is closed.
pub fn finish_jobs() {
    let (urgent, rest): (VecDeque<_>, _) =
        JOBS.take().into_iter().partition(|(_, at_exit)| *at_exit == AtExit::Finish);
    JOBS.set(rest);
    urgent.into_iter().for_each(|(job, _)| job());
}

struct OpenErrands(Errands);

impl OpenErrands {
    fn send(&self, request: &str, listener: Listener) {
        let mut listener = Some(listener);
        let hear = move |reply: Option<String>| {
            match (reply, &mut listener) {
                (Some(reply), Some(listener)) => listener(&reply),
                _ => listener = None,
            }
            wake();
        };
        self.0.send(request, Closure::<dyn FnMut(_)>::new(hear).into_js_value());
    }
}

impl Drop for OpenErrands {
    fn drop(&mut self) {
        self.0.close();
    }
}

pub struct Browser {
    pub graphics: RefCell<Graphics>,
    pub sound: RefCell<Sound>,
    language: Language,
    is_handheld: bool,
    fonts: RefCell<HashMap<Language, LanguageFonts>>,
}

impl Browser {
    pub fn new(language: Language, is_handheld: bool) -> Self {
        Self {
            graphics: RefCell::default(),
            sound: RefCell::new(Sound::silent()),
            language,
            is_handheld,
            fonts: RefCell::default(),
        }
    }
}

impl Speaker for Browser {
    fn play(&self, cue: Cue) {
        self.sound.borrow().play(cue);
    }

    fn play_event(&self, rules: &Rules, event: &Event) {
        self.sound.borrow().play_event(rules, event);
    }

    fn set_tune(&self, tune: Tune) {
        self.sound.borrow_mut().set_tune(tune);
    }
}

impl Platform for Browser {
    fn folders(&self) -> Folders {
        Folders::new(Path::new(""), Path::new(""))
    }

    fn storage(&self) -> Arc<dyn Storage> {
        Arc::new(PageFiles)
    }

    fn worker(&self, at_exit: AtExit) -> Worker {
        let errands = OpenErrands(Errands::new());
        Worker {
            queue: Box::new(move |job| {
                JOBS.with_borrow_mut(|jobs| jobs.push_back((job, at_exit)));
                plan_jobs();
            }),
            courier: Some(Box::new(move |request, listener| errands.send(&request, listener))),
        }
    }

    fn waker(&self) -> Box<dyn Fn() + Send> {
        Box::new(wake)
    }

    fn date(&self) -> ZonedDateTime {
        let now = js_sys::Date::new_0();
        let offset = Offset::from_seconds(now.get_timezone_offset() as i32 * -60).unwrap_or(Offset::UTC);
        Timestamp::from_millisecond(now.get_time() as i64)
            .unwrap_or_default()
            .to_zoned_datetime(TimeZone::fixed(offset))
    }

    fn random(&self) -> u64 {
        random_seed() as u64
    }

    fn graphics(&self) -> Graphics {
        self.graphics.borrow().clone()
    }

    /// The script finds its own buffer.
    fn set_sound(&self, music: Music, music_volume: f32, effects_volume: f32, _buffer: u32) {
        let mut sound = self.sound.borrow_mut();
        sound.set_volumes(music_volume, effects_volume);
        sound.set_music(music);
    }

    fn file_shower(&self) -> ShowFile {
        Box::new(|path| {
            download(&path.to_string_lossy());
            Ok(())
        })
    }

    fn choose_export(&self) -> Pending<Option<PathBuf>> {
        let (sender, pending) = Pending::channel();
        choose_file(Closure::once_into_js(move |path: Option<String>| {
            _ = sender.send(path.map(PathBuf::from));
            wake();
        }));
        pending
    }

    fn language(&self) -> Language {
        self.language
    }

    fn fonts(&self, language: Language) -> Option<LanguageFonts> {
        let mut fetched = self.fonts.borrow_mut();
        if fonts::are_needed(language) && !fetched.contains_key(&language) {
            let [display, body] =
                ["display", "body"].map(|face| font(&format!("{}-{face}.otf", language.tag())));
            fetched.insert(language, [display?, body?].map(|bytes| &*bytes.leak()));
        }
        fetched.get(&language).copied()
    }

    fn is_browser(&self) -> bool {
        true
    }

    fn is_handheld(&self) -> bool {
        self.is_handheld
    }

    fn is_local_only(&self) -> bool {
        false
    }
}
