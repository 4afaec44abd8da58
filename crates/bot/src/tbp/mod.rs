//! The Tetris Bot Protocol, both ways: <https://github.com/tetris-bot-protocol/tbp-spec>.

mod guest;
mod message;
mod process;
mod server;
mod state;
mod words;

use bullion_engine::Rules;

pub use guest::Guest;
pub use server::serve;

/// The one rule set that the protocol describes.
pub(crate) fn modern() -> Rules {
    Rules::built_in("modern").expect("it is built in")
}
