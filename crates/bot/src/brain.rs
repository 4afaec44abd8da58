//! What every bot, ours or another's, has in common.

use bullion_engine::{Game, Piece, Spin};

/// A rectangle that is being built towards a block.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[cfg_attr(feature = "transfer", derive(serde::Serialize, serde::Deserialize))]
pub struct Outline {
    /// Its place in the rule set's fuse rules, which gives its name and size.
    pub rule: usize,
    /// Its left column.
    pub x: i32,
    /// Its bottom row.
    pub y: i32,
}

/// What to do with the falling piece.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[cfg_attr(feature = "transfer", derive(serde::Serialize, serde::Deserialize))]
pub struct Choice {
    /// Whether to hold first.
    pub hold: bool,
    /// Where the piece should lock.
    pub piece: Piece,
    /// The spin that it should lock as.
    pub spin: Option<Spin>,
    /// The block that this works towards, on the board as it is now.
    pub building: Option<Outline>,
}

/// Why a bot cannot go on.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
#[cfg_attr(feature = "transfer", derive(serde::Serialize, serde::Deserialize))]
pub struct Forfeit(pub(crate) String);

impl Forfeit {
    #[doc(hidden)]
    pub fn new(reason: String) -> Self {
        Self(reason)
    }
}

/// Something that plays.
pub trait Brain: Send {
    /// Chooses for a game that has not ended, using only what a player sees. It may take a while, so
    /// keep it off a thread that draws.
    fn choose(&mut self, game: &Game) -> Result<Choice, Forfeit>;

    /// Thinks until its moves `is_asked` for, or it has thought enough, and returns them, best first. It may be
    /// called again for the same game, and goes on from there. Without `flips` it makes only quarter turns.
    #[doc(hidden)]
    fn ponder(&mut self, game: &Game, _flips: bool, is_asked: &dyn Fn() -> bool) -> Vec<Choice> {
        // One that cannot be interrupted thinks only when it is asked.
        is_asked().then(|| self.choose(game).ok()).flatten().into_iter().collect()
    }
}
