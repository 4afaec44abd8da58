//! Bullion's bot. A [`Brain`] chooses where a piece should go, and the inputs that take it there are
//! ordinary timed ones.

mod brain;
mod duel;
mod movegen;
mod perft;
#[doc(hidden)]
pub mod solve;
mod steer;
mod tbp;
mod think;

pub use brain::{Brain, Choice, Forfeit, Outline};
pub use duel::{Bout, Duel, Side};
pub use perft::{PerftError, perft};
pub use steer::steer;
pub use tbp::{Guest, serve};
#[doc(hidden)]
pub use think::{Appraisal, tuning};
pub use think::{Bot, Level};
