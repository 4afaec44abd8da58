//! What the game can ask to hear.

use std::fmt;

use crate::music::{SCORES, Score};

/// Which music should be playing.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Music {
    /// None.
    Off,
    /// The calm piece for menus.
    Menu,
    /// The piece for play.
    Game {
        /// Higher levels are faster and have more parts.
        level: u32,
        /// How near the stack is to the top, from 0 to 1.
        danger: f32,
    },
    /// The piece for play, muffled and held back.
    Paused,
}

/// A sound that no event of the engine stands for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Cue {
    /// The focus moved.
    MenuMove,
    /// Something was chosen.
    MenuConfirm,
    /// A screen was left.
    MenuBack,
    /// A setting changed by a step.
    MenuAdjust,
    /// One count before play.
    Countdown,
    /// Play begins.
    Go,
    /// Play was paused.
    Pause,
    /// The stack has come near the top.
    Danger,
    /// One of the clock's last seconds passed.
    ClockTick,
    /// A record was beaten.
    Record,
    /// A lesson was completed.
    LessonDone,
    /// That cannot be done.
    Refused,
    /// A picture was saved.
    Screenshot,
    /// A piece took more presses than it needed.
    Fault,
}

/// Which scene's piece the music is, and so which key the effects are in. The default is the vault's.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Tune(usize);

impl Tune {
    /// The piece for the scene `vault`, `pyramid`, `lighthouse`, `pavilion`, `temple`, `hall`, `city` or
    /// `orrery`.
    pub fn named(name: &str) -> Option<Self> {
        SCORES.iter().position(|score| score.name == name).map(Self)
    }

    /// The name of its scene.
    pub fn name(self) -> &'static str {
        self.score().name
    }

    pub(crate) fn score(self) -> &'static Score {
        SCORES[self.0]
    }
}

impl fmt::Debug for Tune {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.debug_tuple("Tune").field(&self.name()).finish()
    }
}
