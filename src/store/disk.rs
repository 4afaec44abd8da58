//! A thread for file work, so that drawing never waits on the disk. Jobs run in the order given.

use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, Sender};

use anyhow::Result;

type Job = Box<dyn FnOnce() + Send>;

pub struct Disk {
    jobs: Sender<Job>,
    /// Asks for a frame, so that a result is seen.
    wake: Arc<dyn Fn() + Send + Sync>,
    reports: (Sender<Result<String>>, Receiver<Result<String>>),
}

/// A result that is on its way.
pub struct Pending<T>(Receiver<T>);

impl<T> Pending<T> {
    /// The result, once, when it has come.
    pub fn take(&self) -> Option<T> {
        self.0.try_recv().ok()
    }
}

impl Disk {
    pub fn start(wake: Arc<dyn Fn() + Send + Sync>) -> Self {
        let (jobs, queue) = mpsc::channel::<Job>();
        std::thread::spawn(move || queue.into_iter().for_each(|job| job()));
        Self { jobs, wake, reports: mpsc::channel() }
    }

    pub fn fetch<T: Send + 'static>(&self, job: impl FnOnce() -> T + Send + 'static) -> Pending<T> {
        let ((sender, receiver), wake) = (mpsc::channel(), self.wake.clone());
        _ = self.jobs.send(Box::new(move || {
            _ = sender.send(job());
            wake();
        }));
        Pending(receiver)
    }

    /// Runs a job whose failure, or whose message, the player should see.
    pub fn run(&self, job: impl FnOnce() -> Result<Option<String>> + Send + 'static) {
        let reports = self.reports.0.clone();
        self.fetch(move || job().transpose().map(|report| reports.send(report)));
    }

    pub fn reports(&self) -> impl Iterator<Item = Result<String>> + '_ {
        self.reports.1.try_iter()
    }

    /// Waits for every job given so far.
    pub fn finish(&self) {
        _ = self.fetch(|| ()).0.recv();
    }
}
