//! Work that is done away from the event thread.

use std::sync::mpsc::{self, Receiver, TryRecvError};

pub type Job = Box<dyn FnOnce() + Send>;

/// What the host does about jobs that are left when the game closes.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum AtExit {
    Finish,
    Abandon,
}

/// Runs jobs in the order given. One that panics does not stop those after it.
pub struct Worker(pub Box<dyn Fn(Job)>);

impl Worker {
    pub fn run<T: Send + 'static>(&self, job: impl FnOnce() -> T + Send + 'static) -> Pending<T> {
        let (sender, receiver) = mpsc::channel();
        self.0(Box::new(move || _ = sender.send(job())));
        Pending(Some(receiver))
    }
}

/// A result that is on its way, or by default none.
pub struct Pending<T>(Option<Receiver<T>>);

impl<T> Default for Pending<T> {
    fn default() -> Self {
        Self(None)
    }
}

impl<T> Pending<T> {
    /// The result, once, when it has come.
    pub fn take(&mut self) -> Option<T> {
        let result = self.0.as_ref()?.try_recv();
        if !matches!(result, Err(TryRecvError::Empty)) {
            self.0 = None;
        }
        result.ok()
    }

    /// False once [`Self::take`] has given the result, or has found that the job panicked.
    pub fn is_awaited(&self) -> bool {
        self.0.is_some()
    }
}
