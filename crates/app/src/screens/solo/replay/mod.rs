//! What can be done with a replay: watching it, having it reviewed, racing it and sharing it.

mod review;
mod tools;
mod watch;

pub use review::review;
pub use tools::ReplayTools;
pub use watch::watch;
