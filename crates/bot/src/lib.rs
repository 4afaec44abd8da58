//! Bullion's bot. A [`Brain`] chooses where a piece should go, and the inputs that take it there are
//! ordinary timed ones.

mod brain;
mod tbp;
mod movegen;
mod tbp;

pub use brain::{Brain, Choice, Forfeit, Outline};
pub use tbp::Guest;
pub use tbp::Guest;
