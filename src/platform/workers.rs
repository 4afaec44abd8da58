//! A thread for each of the game's queues of work.

use std::panic::{self, AssertUnwindSafe};
use std::sync::{Arc, mpsc};
use std::thread;
use std::time::{Duration, Instant};

use bullion_app::platform::{AtExit, Job, Worker};

/// A disk that does not answer must not keep the process for ever.
const LONGEST_EXIT: Duration = Duration::from_secs(30);

pub struct Workers {
    pub(super) wake: Arc<dyn Fn() + Send + Sync>,
    /// Each job that must be finished holds a clone.
    unfinished: Arc<()>,
}

impl Workers {
    pub(super) fn new(wake: Arc<dyn Fn() + Send + Sync>) -> Self {
        Self { wake, unfinished: Arc::default() }
    }

    pub(super) fn start(&self, at_exit: AtExit) -> Worker {
        let ((jobs, queue), wake) = (mpsc::channel::<(Job, Option<Arc<()>>)>(), self.wake.clone());
        thread::spawn(move || {
            for (job, _unfinished) in queue {
                // The panic hook has logged it.
                _ = panic::catch_unwind(AssertUnwindSafe(job));
                wake();
            }
        });
        let unfinished = Arc::downgrade(&self.unfinished);
        let queue =
            move |job| _ = jobs.send((job, unfinished.upgrade().filter(|_| at_exit == AtExit::Finish)));
        Worker { queue: Box::new(queue), courier: None }
    }

    /// Waits for every job that must be finished.
    pub fn finish(&self) {
        let started = Instant::now();
        while Arc::strong_count(&self.unfinished) > 1 && started.elapsed() < LONGEST_EXIT {
            thread::sleep(Duration::from_millis(2));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_job_after_one_that_panics_is_run_and_waited_for() {
        let workers = Workers::new(Arc::new(|| ()));
        let worker = workers.start(AtExit::Finish);
        let mut lost = worker.run(|| panic!("the test asked for it"));
        let mut later = worker.run(|| thread::sleep(Duration::from_millis(50)));
        workers.finish();
        assert!(later.take().is_some() && lost.take().is_none() && !lost.is_awaited());
    }
}
