//! The one way to the player's files. Its jobs run in order on a worker, and a save is tried until it holds.

use std::sync::{Arc, Mutex};
use std::time::Duration;

use anyhow::Result;
use web_time::Instant;

use crate::platform::{AtExit, Folders, Pending, Platform, Storage, Worker};

const RETRY_EVERY: Duration = Duration::from_secs(2);

/// What a job works on.
#[derive(Clone)]
pub struct Files {
    pub storage: Arc<dyn Storage>,
    pub folders: Folders,
}

/// Anything to tell the player.
type Saved = Result<Option<String>>;

type SaveJob = Box<dyn FnMut(&Files) -> Saved + Send>;

struct Save {
    subject: String,
    /// Emptied once it has succeeded or panicked, so that an attempt that was already queued does nothing.
    job: Arc<Mutex<Option<SaveJob>>>,
    attempt: Pending<Saved>,
    retry_at: Option<Instant>,
    has_failed: bool,
}

pub enum Report {
    Saved(String),
    Failed(String),
    /// What had failed is now saved.
    Recovered,
}

pub struct Store {
    pub files: Files,
    worker: Worker,
    saves: Vec<Save>,
}

impl Store {
    pub fn new(host: &dyn Platform) -> Self {
        let files = Files { storage: host.storage(), folders: host.folders() };
        Self { files, worker: host.worker(AtExit::Finish), saves: Vec::new() }
    }

    /// Runs a job once, after all that were given before it.
    pub fn fetch<T: Send + 'static>(&self, job: impl FnOnce(&Files) -> T + Send + 'static) -> Pending<T> {
        let files = self.files.clone();
        self.worker.run(move || job(&files))
    }

    /// Runs a job until it succeeds, or until a later one with the same `subject` takes its place.
    pub fn save(&mut self, subject: &str, job: impl FnMut(&Files) -> Saved + Send + 'static) {
        let earlier = self.saves.extract_if(.., |save| save.subject == subject).next();
        self.attempt(Save {
            subject: subject.to_owned(),
            job: Arc::new(Mutex::new(Some(Box::new(job)))),
            attempt: Pending::default(),
            retry_at: None,
            has_failed: earlier.is_some_and(|save| save.has_failed),
        });
    }

    /// Takes in what has happened, and tries again whatever is due. Only a save's first failure is reported.
    pub fn update(&mut self, now: Instant) -> Vec<Report> {
        let mut reports = Vec::new();
        for mut save in std::mem::take(&mut self.saves) {
            match save.attempt.take() {
                Some(Ok(message)) => {
                    reports.extend(save.has_failed.then_some(Report::Recovered));
                    reports.extend(message.map(Report::Saved));
                }
                Some(Err(error)) => {
                    reports.extend((!save.has_failed).then(|| Report::Failed(format!("{error:#}"))));
                    save.has_failed = true;
                    save.retry_at = Some(now + RETRY_EVERY);
                }
                None => {}
            }
            match save.retry_at {
                Some(due) if due <= now => self.attempt(save),
                // A job that has panicked is dropped, as it would only do so again.
                None if !save.attempt.is_awaited() => {}
                _ => self.saves.push(save),
            }
        }
        reports
    }

    /// Gives all that is not known to be saved one more try, whose failure is reported afresh.
    pub fn close(&mut self) {
        for save in std::mem::take(&mut self.saves) {
            self.attempt(Save { has_failed: false, ..save });
        }
    }

    fn attempt(&mut self, save: Save) {
        let slot = save.job.clone();
        let attempt = self.fetch(move |files| {
            let Ok(mut slot) = slot.lock() else { return Ok(None) };
            let Some(mut job) = slot.take() else { return Ok(None) };
            job(files).inspect_err(|_| *slot = Some(job))
        });
        self.saves.push(Save { attempt, retry_at: None, ..save });
    }
}
