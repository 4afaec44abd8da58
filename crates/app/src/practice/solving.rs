//! Questions for the solver.

use bullion_bot::Level;
use bullion_bot::solve::{self, Budget, Verdict};
use bullion_engine::challenge::Challenge;
use bullion_engine::{Game, Rules};
use serde::{Deserialize, Serialize};

use crate::platform::{Errand, Progress};

/// Of the bot that plays a challenge whose pieces are not given.
const BOT_LEVEL: u8 = 3;

#[derive(Serialize, Deserialize)]
pub struct Hint(pub Game);

impl Errand for Hint {
    const NAME: &str = "hint";
    type Answer = Verdict;

    fn run(self, _: Progress<'_>) -> Verdict {
        solve::solve(&self.0, Budget::HINT)
    }
}

#[derive(Serialize, Deserialize)]
pub struct Attempt(pub Challenge, pub Rules);

impl Errand for Attempt {
    const NAME: &str = "attempt";
    /// With the count of pieces that were played.
    type Answer = (Verdict, u32);

    fn run(self, _: Progress<'_>) -> Self::Answer {
        let Ok(setup) = self.0.setup(&self.1, 0) else { return (Verdict::Unknown, 0) };
        let (verdict, played) =
            solve::attempt(&self.0, setup, Budget::HINT, Level::new(BOT_LEVEL).unwrap_or(Level::BEST));
        (verdict, played.game().pieces())
    }
}
