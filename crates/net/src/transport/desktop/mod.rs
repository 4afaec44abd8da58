//! The network as a program of its own has it: a thread, a UDP port, the local network and its router.

mod discovery;
mod interfaces;
mod key_probe;
mod local_addresses;
mod port_mapping;
mod socket;
mod surroundings;

use std::sync::Arc;
use std::thread::JoinHandle;

use crate::room::SharedRoom;
use crate::{Error, ErrorKind};
pub use discovery::Browser;
pub use key_probe::ask_for_key;
pub use local_addresses::may_dial;
pub use socket::bind;
pub use surroundings::Surroundings;

/// Dropping it waits for the work to end.
pub struct Runner(Option<JoinHandle<()>>);

impl Runner {
    pub fn start(
        shared: Arc<SharedRoom>,
        work: impl AsyncFnOnce(&SharedRoom) -> Result<(), Error> + Send + 'static,
    ) -> Self {
        Self(Some(std::thread::spawn(move || shared.end(block_on(work(&shared))))))
    }
}

impl Drop for Runner {
    fn drop(&mut self) {
        if let Some(thread) = self.0.take() {
            _ = thread.join();
        }
    }
}

fn block_on(work: impl Future<Output = Result<(), Error>>) -> Result<(), Error> {
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build();
    let runtime = runtime.map_err(|error| Error(ErrorKind::System(error.to_string())))?;
    let outcome = runtime.block_on(work);
    // A name lookup cannot be cancelled, and must not hold the player up.
    runtime.shutdown_background();
    outcome
}
