//! What a player sees, which is all that the search is given.

use bullion_engine::bot_support::{self, Streaks};
use bullion_engine::{Game, Kind, Piece, Position, Rules};

use super::stack::Stack;

/// The falling piece, the held one and the previews.
const MOST_SEEN: usize = 8;
/// Those, one that is supposed, and one more for the hand that has played them all.
pub const MOST_IN_SIGHT: usize = MOST_SEEN + 2;

pub struct View {
    pub stack: Stack,
    /// The falling piece, the held one if any, and the previews.
    pub pieces: Vec<Kind>,
    /// What may come after those, all as likely, in order.
    pub chances: Vec<Kind>,
    /// Where the falling piece is, if it may have moved since it appeared.
    pub falling: Option<Piece>,
    pub can_hold: bool,
    pub streaks: Streaks,
    pub incoming: u32,
}

impl View {
    /// Takes in at most `previews` of the coming pieces.
    pub fn of(game: &Game, falling: Piece, previews: usize) -> Self {
        let mut pieces: Vec<Kind> = [falling.kind].into_iter().chain(game.hold()).collect();
        let in_hand = pieces.len();
        pieces.extend(game.next().take(previews.min(MOST_SEEN - in_hand)));
        Self {
            stack: Stack::new(game.rules(), game.board()),
            chances: bot_support::chances(game, pieces.len() - in_hand),
            pieces,
            falling: Some(falling),
            can_hold: game.can_hold(),
            streaks: bot_support::streaks(game),
            incoming: game.incoming(),
        }
    }

    /// An empty board, in a game with no clock.
    pub fn at_start(rules: &Rules, pieces: Vec<Kind>) -> Self {
        Self {
            stack: Stack::new(rules, Position::new(rules.clone()).board()),
            pieces,
            chances: Vec::new(),
            falling: None,
            can_hold: true,
            streaks: Streaks::default(),
            incoming: 0,
        }
    }

    /// The last piece in sight stays in hand, as its rival is unknown.
    pub fn last_layer(&self) -> usize {
        self.pieces.len().saturating_sub(2)
    }

    pub fn is_same(&self, other: &Self) -> bool {
        let facts = |view: &Self| {
            (view.stack.fingerprint(true), view.falling, view.can_hold, view.streaks, view.incoming)
        };
        self.pieces == other.pieces && facts(self) == facts(other)
    }

    /// How its pieces stand in a later view, if that has those which one move left in `hand`.
    pub fn step_to(&self, later: &Self, hand: Hand) -> Option<Step> {
        let (left, found) = ([self.pieces[hand.spare()], *self.pieces.get(2)?], later.pieces.first_chunk()?);
        let is_swapped = left != *found;
        let same =
            self.pieces[3..].iter().zip(&later.pieces[2..]).take_while(|(old, new)| old == new).count();
        (later.can_hold && (!is_swapped || left == [found[1], found[0]]))
            .then_some(Step { is_swapped, layers_kept: same })
    }
}

/// What one move has done to the line of pieces.
#[derive(Clone, Copy)]
pub struct Step {
    /// Whether the piece that was passed over is now in the hold, and so second in line.
    is_swapped: bool,
    /// The layers after the first whose pieces are still the same.
    pub layers_kept: usize,
}

impl Step {
    /// What a hand from at least two moves on has become.
    pub fn hand(self, Hand { placed, spare }: Hand) -> Hand {
        let spare = match spare {
            0 | 1 => u8::from(self.is_swapped),
            2 => u8::from(!self.is_swapped),
            later => later - 1,
        };
        Hand { placed: placed - 1, spare }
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
