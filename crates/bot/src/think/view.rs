//! What a player sees, which is all that the search is given.

use bullion_engine::bot_support::{self, Streaks};
use bullion_engine::{Game, Kind, Piece};

use super::stack::Stack;

/// The falling piece, the held one and the previews, and one more for the hand that has played them all.
pub const MOST_IN_SIGHT: usize = 9;

pub struct View {
    pub stack: Stack,
    /// The falling piece, the held one if any, and the previews.
    pub pieces: Vec<Kind>,
    /// Where the falling piece is, if it may have moved since it appeared.
    pub falling: Option<Piece>,
    pub can_hold: bool,
    pub streaks: Streaks,
    pub incoming: u32,
}

impl View {
    /// Takes in at most `previews` of the coming pieces.
    pub fn of(game: &Game, falling: Piece, previews: usize) -> Self {
        let pieces = [falling.kind].into_iter().chain(game.hold()).chain(game.next().take(previews));
        Self {
            stack: Stack::new(game.rules(), game.board()),
            pieces: pieces.take(MOST_IN_SIGHT - 1).collect(),
            falling: Some(falling),
            can_hold: game.can_hold(),
            streaks: bot_support::streaks(game),
            incoming: game.incoming(),
        }
    }
}

/// How far play has got through [`View::pieces`]. Hold makes every turn a choice between two: the piece
/// that was passed over, and the next in line.
#[derive(Clone, Copy, Debug, Default)]
pub struct Hand {
    placed: u8,
    spare: u8,
}

impl Hand {
    pub fn placed(self) -> usize {
        self.placed.into()
    }

    /// The place in line of the piece that was passed over.
    pub fn spare(self) -> usize {
        self.spare.into()
    }

    /// The place in line of each piece that can be played, the spare first, with the hand that it leaves.
    pub fn options(self, in_sight: usize) -> impl Iterator<Item = (usize, Self)> {
        let placed = self.placed + 1;
        [(self.spare(), Self { placed, spare: placed }), (placed.into(), Self { placed, ..self })]
            .into_iter()
            .filter(move |(index, _)| *index < in_sight)
    }
}
