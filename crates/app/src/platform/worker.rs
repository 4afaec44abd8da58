//! Work that is done away from the event thread.

use std::ops::ControlFlow;
use std::sync::mpsc::{self, Receiver, Sender, TryRecvError};

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

pub type Job = Box<dyn FnOnce() + Send>;

/// What the host does about jobs that are left when the game closes.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum AtExit {
    Finish,
    Abandon,
}

/// Takes a request to where [`answer_errand`](crate::answer_errand) runs, and gives each reply to a listener. It drops the
/// listener after the last.
pub type Courier = Box<dyn Fn(String, Listener)>;
pub type Listener = Box<dyn FnMut(&str)>;

/// Is told what share of the work is done, and may stop it.
pub type Progress<'a> = &'a mut dyn FnMut(f32) -> ControlFlow<()>;

/// Long work that is plain data, so that it can go to a worker with no memory in common, as a browser's is.
pub trait Errand: Serialize + DeserializeOwned + Send + 'static {
    const NAME: &str;
    type Answer: Serialize + DeserializeOwned;

    fn run(self, progress: Progress<'_>) -> Self::Answer;

    /// The far end of [`Worker::send_then`].
    fn serve(request: &str, reply: &mut dyn FnMut(String)) -> serde_json::Result<()> {
        let answer = serde_json::from_str::<Self>(request)?.run(&mut |share| {
            reply(to_json(&Reply::<()>::Progress(share)));
            ControlFlow::Continue(())
        });
        reply(to_json(&Reply::Done(answer)));
        Ok(())
    }
}

#[derive(Serialize, Deserialize)]
enum Reply<T> {
    Progress(f32),
    Done(T),
}

fn to_json(message: &impl Serialize) -> String {
    serde_json::to_string(message).expect("errands and their answers are plain data")
}

/// Runs jobs in the order given. One that panics does not stop those after it.
pub struct Worker {
    pub queue: Box<dyn Fn(Job)>,
    /// Where the queue has no thread of its own, errands go by this. Dropping it stops them.
    pub courier: Option<Courier>,
}

impl Worker {
    pub fn run<T: Send + 'static>(&self, job: impl FnOnce() -> T + Send + 'static) -> Pending<T> {
        let (sender, pending) = Pending::channel();
        (self.queue)(Box::new(move || _ = sender.send(job())));
        pending
    }

    pub fn send<E: Errand<Answer: Send>>(&self, errand: E) -> Pending<E::Answer> {
        self.send_then(errand, |_| ControlFlow::Continue(()), |answer| answer)
    }

    /// `then` makes the result from the answer.
    pub fn send_then<E: Errand, T: Send + 'static>(
        &self,
        errand: E,
        mut progress: impl FnMut(f32) -> ControlFlow<()> + Send + 'static,
        then: impl FnOnce(E::Answer) -> T + Send + 'static,
    ) -> Pending<T> {
        let Some(courier) = &self.courier else { return self.run(move || then(errand.run(&mut progress))) };
        let ((sender, pending), mut then) = (Pending::channel(), Some(then));
        let listener = move |reply: &str| match serde_json::from_str(reply) {
            Ok(Reply::Progress(share)) => _ = progress(share),
            Ok(Reply::Done(answer)) => _ = then.take().map(|then| sender.send(then(answer))),
            Err(error) => tracing::warn!("{}: {error}", E::NAME),
        };
        courier(format!("{} {}", E::NAME, to_json(&errand)), Box::new(listener));
        pending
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
    pub fn channel() -> (Sender<T>, Self) {
        let (sender, receiver) = mpsc::channel();
        (sender, Self(Some(receiver)))
    }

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
