//! What a panic does to the game in the window. One on the event thread ends it, with everything saved.
//! One on another thread costs only that thread's work, so the game goes on.

use std::fs;
use std::io::{self, Write};
use std::panic::{self, AssertUnwindSafe};
use std::path::PathBuf;
use std::time::{Instant, SystemTime};

use anyhow::Result;
use winit::event::WindowEvent;
use winit::keyboard::KeyCode;

use crate::app::App;
use crate::crash;
use crate::store::{self, Folders, replays};

/// Runs the window, and tells the player if it ends badly. There may be no terminal to read that in.
pub fn watch(folders: &Folders, window: impl FnOnce() -> Result<()>) -> Result<()> {
    let opened = SystemTime::now();
    let outcome = panic::catch_unwind(AssertUnwindSafe(window)).unwrap_or_else(|panic| {
        let replay = match newest_replay(folders, opened) {
            Some(path) => format!("Your game's replay is {}", path.display()),
            None => format!("Replays are in {}", folders.replays().display()),
        };
        _ = writeln!(io::stderr(), "bullion: {replay}");
        announce(folders, &format!("{}\n\n{replay}", crash::take_news().unwrap_or_default()));
        panic::resume_unwind(panic)
    });
    #[cfg(windows)]
    if let Err(error) = &outcome
        && super::console::is_absent()
    {
        message_box(&format!("Bullion stopped: {error:#}"));
    }
    outcome
}

/// Saves what can be saved, after a panic on the event thread.
pub fn save(app: &mut App) {
    // The fault may strike again. The game's last save, of seconds ago, then stands.
    if crash::catch(|| app.close(Instant::now())).is_err() {
        app.shared.disk.finish();
    }
}

pub fn tell_of_last_run(app: &mut App) {
    let note = note(&app.shared.folders);
    if let Ok(places) = fs::read_to_string(&note) {
        app.shared.notices.warn(format!("Bullion crashed last time. {places}"));
        _ = fs::remove_file(note);
    }
}

pub fn tell_of_other_threads(app: &mut App) {
    if let Some(news) = crash::take_news() {
        app.shared.notices.warn(format!("Part of Bullion has crashed, so restart it soon. {news}"));
    }
}

/// Lets the tests crash a thread with F10, in a debug build.
pub fn panic_on_demand(app: &App, event: &WindowEvent) {
    if cfg!(debug_assertions)
        && let WindowEvent::KeyboardInput { event, .. } = event
        && event.physical_key == KeyCode::F10
        && event.state.is_pressed()
    {
        match std::env::var("BULLION_TEST_PANIC").as_deref() {
            Ok("event") => panic!("the test asked for it"),
            Ok("disk") => app.shared.disk.run(|| panic!("the test asked for it")),
            _ => {}
        }
    }
}

fn newest_replay(folders: &Folders, since: SystemTime) -> Option<PathBuf> {
    let files = store::files_in(&folders.replays(), replays::EXTENSION).into_iter();
    let dated = files.filter_map(|path| Some((path.metadata().ok()?.modified().ok()?, path)));
    dated.filter(|(saved, _)| *saved >= since).max().map(|(_, path)| path)
}

/// What the next run has to tell the player.
fn note(folders: &Folders) -> PathBuf {
    folders.crashes().join("unread.txt")
}

#[cfg(not(windows))]
fn announce(folders: &Folders, places: &str) {
    _ = store::write_atomically(&note(folders), places.as_bytes());
}

#[cfg(windows)]
fn announce(_: &Folders, places: &str) {
    message_box(&format!("Sorry, Bullion has crashed.\n\n{places}"));
}

#[cfg(windows)]
fn message_box(text: &str) {
    use winsafe::prelude::Handle;
    use winsafe::{HWND, co::MB};

    _ = HWND::NULL.MessageBox(text, "Bullion has stopped", MB::ICONERROR | MB::TOPMOST);
}
