//! What a panic does to the game in the window. One on the event thread ends it, with everything saved.
//! One on another thread costs only that thread's work, so the game goes on.

use std::fs;
use std::panic::{self, AssertUnwindSafe};
use std::path::PathBuf;
use std::time::SystemTime;

use anyhow::{Result, bail};
use bullion_app::App;
use bullion_app::platform::{Folders, Storage};
use bullion_app::profile::replays;
use bullion_text::t;
use winit::event::WindowEvent;
use winit::keyboard::KeyCode;

use crate::crash;
use crate::platform::Disk;

/// Runs the window, and tells the player if it ends badly. There may be no terminal to read that in.
pub fn watch(folders: &Folders, window: impl FnOnce() -> Result<()>) -> Result<()> {
    let opened = SystemTime::now();
    crash::excuse_when(super::x11::is_gone);
    let outcome = panic::catch_unwind(AssertUnwindSafe(window));
    if !matches!(outcome, Ok(Ok(()))) && super::x11::is_gone() {
        bail!(t!("display-gone"));
    }
    let outcome = outcome.unwrap_or_else(|panic| {
        let replay = match newest_replay(folders, opened) {
            Some(path) => {
                t!("crash-replay", path = path.display().to_string())
            }
            None => {
                t!("crash-replays", path = folders.replays.display().to_string())
            }
        };
        say!("bullion: {replay}");
        announce(folders, &format!("{}\n\n{replay}", crash::take_news().unwrap_or_default()));
        panic::resume_unwind(panic)
    });
    #[cfg(windows)]
    if let Err(error) = &outcome
        && super::console::is_absent()
    {
        message_box(&t!("stopped", cause = format!("{error:#}")));
    }
    outcome
}

pub fn tell_of_last_run(app: &mut App, folders: &Folders) {
    let note = note(folders);
    if let Ok(places) = fs::read_to_string(&note) {
        app.notices.warn(t!("crashed.last-time", places = places));
        _ = fs::remove_file(note);
    }
}

pub fn tell_of_other_threads(app: &mut App) {
    if let Some(news) = crash::take_news() {
        app.notices.warn(t!("crashed.in-part", log = news));
    }
}

/// Lets the tests crash a thread with F10, in a debug build.
pub fn panic_on_demand(app: &mut App, event: &WindowEvent) {
    if cfg!(debug_assertions)
        && let WindowEvent::KeyboardInput { event, .. } = event
        && event.physical_key == KeyCode::F10
        && event.state.is_pressed()
    {
        match std::env::var("BULLION_TEST_PANIC").as_deref() {
            Ok("event") => panic!("the test asked for it"),
            Ok("disk") => app.save_screenshot(|| panic!("the test asked for it")),
            _ => {}
        }
    }
}

fn newest_replay(folders: &Folders, since: SystemTime) -> Option<PathBuf> {
    let files = Disk.files_in(&folders.replays, replays::EXTENSION).into_iter();
    let dated = files.filter_map(|path| Some((path.metadata().ok()?.modified().ok()?, path)));
    dated.filter(|(saved, _)| *saved >= since).max().map(|(_, path)| path)
}

/// What the next run has to tell the player.
fn note(folders: &Folders) -> PathBuf {
    folders.crashes.join("unread.txt")
}

#[cfg(not(windows))]
fn announce(folders: &Folders, places: &str) {
    _ = Disk.write(&note(folders), places.as_bytes());
}

#[cfg(windows)]
fn announce(_: &Folders, places: &str) {
    message_box(&format!("{}\n\n{places}", t!("crashed")));
}

#[cfg(windows)]
fn message_box(text: &str) {
    use winsafe::prelude::Handle;
    use winsafe::{HWND, co::MB};

    _ = HWND::NULL.MessageBox(text, &t!("stopped.title"), MB::ICONERROR | MB::TOPMOST);
}
