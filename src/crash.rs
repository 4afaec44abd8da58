//! Panics: each leaves a log, and the player is told where it is.

use std::backtrace::Backtrace;
use std::cell::Cell;
use std::panic::{self, AssertUnwindSafe, PanicHookInfo};
use std::path::PathBuf;
use std::sync::atomic::{AtomicU32, Ordering::Relaxed};
use std::sync::{Mutex, OnceLock, PoisonError};

use anyhow::{Result, anyhow};
use bullion_app::platform::{Storage, dated_name};
use bullion_text::t;

use crate::platform::{self, Disk};
use crate::system;

/// A task that panics over and over must not fill the disk.
const MOST_LOGS: u32 = 5;

/// The last thing said on standard error, until the window passes it on.
static NEWS: Mutex<Option<String>> = Mutex::new(None);

static EXCUSE: OnceLock<fn() -> bool> = OnceLock::new();

thread_local! {
    static IS_EXPECTED: Cell<bool> = const { Cell::new(false) };
}

pub fn log_panics() {
    static PANICS: AtomicU32 = AtomicU32::new(0);
    panic::set_hook(Box::new(|panic| {
        if IS_EXPECTED.get() || EXCUSE.get().is_some_and(|holds| holds()) {
            return tracing::info!("caught: {panic}");
        }
        say!("bullion: {panic}");
        if PANICS.fetch_add(1, Relaxed) < MOST_LOGS {
            report(panic);
        }
    }));
}

/// A panic is no crash of ours while this holds.
pub fn excuse_when(holds: fn() -> bool) {
    _ = EXCUSE.set(holds);
}

/// Runs work whose panic is a failure that the caller deals with, and so no crash.
pub fn catch<T>(work: impl FnOnce() -> T) -> Result<T> {
    let was_expected = IS_EXPECTED.replace(true);
    let outcome = panic::catch_unwind(AssertUnwindSafe(work));
    IS_EXPECTED.set(was_expected);
    outcome.map_err(|payload| {
        let message = payload.downcast_ref::<String>().map(String::as_str);
        anyhow!("{}", message.or(payload.downcast_ref().copied()).unwrap_or("it panicked"))
    })
}

/// A sentence on where the latest panic's log is, once.
pub fn take_news() -> Option<String> {
    NEWS.lock().unwrap_or_else(PoisonError::into_inner).take()
}

fn report(panic: &PanicHookInfo<'_>) {
    let log = format!(
        "{}\nthread: {}\n\n{panic}\n\n{}",
        system::describe(),
        std::thread::current().name().unwrap_or("unnamed"),
        Backtrace::force_capture()
    );
    let news = match save(&log) {
        Ok(path) => t!("crash-log", path = path.display().to_string()),
        Err(error) => {
            say!("{log}");
            t!("crash-no-log", cause = format!("{error:#}"))
        }
    };
    say!("bullion: {news}");
    *NEWS.lock().unwrap_or_else(PoisonError::into_inner) = Some(news);
}

fn save(log: &str) -> Result<PathBuf> {
    let name = dated_name(&jiff::ZonedDateTime::now(), "crash", platform::random_seed());
    let path = platform::folders()?.crashes.join(format!("{name}.log"));
    Disk.save(&path, log.as_bytes())?;
    Ok(path)
}
