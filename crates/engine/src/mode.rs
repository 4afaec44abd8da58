//! When a game ends.

use std::str::FromStr;

use bullion_text::t;

use crate::{Millis, unknown_name};

/// The goal of a game. Any rule set plays in any mode.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
#[cfg_attr(feature = "transfer", derive(serde::Serialize, serde::Deserialize))]
pub enum Mode {
    /// Until the stack tops out.
    #[default]
    Marathon,
    /// 150 lines, against the clock.
    Ultra,
    /// The best score in three minutes.
    Sprint,
    /// Marathon at three times the gravity, with no lock delay.
    Death,
    /// 40 lines, against the clock.
    FortyLines,
    /// 20 rows of garbage, against the clock.
    Dig,
}

impl Mode {
    /// Every mode, in menu order.
    pub const ALL: &[Self] =
        &[Self::Marathon, Self::Ultra, Self::Sprint, Self::Death, Self::FortyLines, Self::Dig];

    /// The name used on the command line and in files.
    pub fn name(self) -> &'static str {
        match self {
            Self::Marathon => "marathon",
            Self::Ultra => "ultra",
            Self::Sprint => "sprint",
            Self::Death => "death",
            Self::FortyLines => "40-lines",
            Self::Dig => "dig",
        }
    }

    /// The count of lines that wins.
    pub fn line_goal(self) -> Option<u32> {
        match self {
            Self::Ultra => Some(150),
            Self::FortyLines => Some(40),
            _ => None,
        }
    }

    /// The count of garbage rows whose clearing wins.
    pub fn garbage_goal(self) -> Option<u32> {
        (self == Self::Dig).then_some(20)
    }

    /// When the clock runs out.
    pub fn time_limit(self) -> Option<Millis> {
        (self == Self::Sprint).then_some(180_000)
    }

    /// Whether the result is the time taken to reach a goal, rather than the score.
    pub fn is_race(self) -> bool {
        self.line_goal().or(self.garbage_goal()).is_some()
    }

    pub(crate) fn gravity_factor(self) -> u32 {
        if self == Self::Death { 3 } else { 1 }
    }

    pub(crate) fn lock_delay(self, setting: Millis) -> Millis {
        if self == Self::Death { 0 } else { setting }
    }
}

impl FromStr for Mode {
    type Err = String;

    fn from_str(name: &str) -> Result<Self, String> {
        let modes = || Self::ALL.iter().copied();
        modes()
            .find(|mode| mode.name().eq_ignore_ascii_case(name))
            .ok_or_else(|| unknown_name(&t!("engine-what-mode"), name, modes().map(Self::name)))
    }
}
