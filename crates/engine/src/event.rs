//! What a game reports as it plays.

use crate::{Cell, Millis, Piece};

/// Receives events in order. Pass `&mut drop` to ignore them.
pub type Sink<'a> = &'a mut dyn FnMut(Event);

/// Something that happened, and when.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Event {
    /// The game's time.
    pub at: Millis,
    /// What happened.
    pub kind: EventKind,
}

/// What happened.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum EventKind {
    /// A piece appeared.
    Spawn(Piece),
    /// The piece moved sideways, by one cell or in one slide.
    Shift,
    /// The piece turned.
    Turn,
    /// The piece went down a row under soft drop.
    SoftDrop,
    /// The piece dropped from the first place to the second.
    Drop(Piece, Piece),
    /// The piece slid through the stack from the first place to the second.
    Squish(Piece, Piece),
    /// The piece fell onto something.
    Land,
    /// The piece went into the hold.
    Hold,
    /// The piece became part of the board.
    Lock(Piece, Option<Spin>),
    /// Pieces became a block.
    Fuse(Box<Fusion>),
    /// These rows, counted from the floor, broke into loose cells that fell. Holds their cells as
    /// they were, row by row.
    Avalanche(Vec<Cell>),
    /// Full rows left the board.
    Clear(Box<Clear>),
    /// This many rows of garbage came in from below.
    Garbage(u32),
    /// In a match, garbage set off for another seat.
    Attack {
        /// How many rows.
        rows: u32,
        /// Whose board.
        to: usize,
    },
    /// In a match, this seat's attack cancelled rows that were on their way to it.
    Intercept {
        /// How many.
        rows: u32,
        /// Who had sent them.
        from: usize,
        /// When.
        sent_at: Millis,
    },
    /// In a match, this seat passed the potato on, perhaps to itself.
    PotatoPassed {
        /// The new holder.
        to: usize,
    },
    /// The stack was taken away, in a game that cannot be topped out.
    Sweep,
    /// The level rose to this.
    LevelUp(u32),
    /// The game is over.
    End(End),
}

/// How well a piece was turned into place.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "transfer", derive(serde::Serialize, serde::Deserialize))]
pub enum Spin {
    /// A spin with an open front corner.
    Mini,
    /// A whole spin.
    Full,
}

/// A rectangle of pieces that became one block.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Fusion {
    /// Its place in [`Rules::fuse_rules`](crate::Rules::fuse_rules), which gives its name and size.
    pub rule: usize,
    /// Its left column.
    pub x: i32,
    /// Its bottom row.
    pub y: i32,
    /// The cells as they were, row by row from the bottom.
    pub cells: Vec<Cell>,
}

/// Rows that cleared together, and where their points came from.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Clear {
    /// The rows, lowest first.
    pub rows: Vec<i32>,
    /// Their cells, in the same order.
    pub cells: Vec<Cell>,
    /// The spin that cleared them.
    pub spin: Option<Spin>,
    /// Whether this earned the back-to-back bonus.
    pub back_to_back: bool,
    /// Whether the board is now empty.
    pub empty_board: bool,
    /// How many pieces in a row have cleared, this one included.
    pub run: u32,
    /// Points for each row.
    pub row_points: u64,
    /// Points for this many rows at once, or for the spin.
    pub bonus_points: u64,
    /// Points for rows of fused blocks.
    pub block_points: u64,
    /// Points for the combo and the run.
    pub combo_points: u64,
    /// Points for emptying the board.
    pub empty_board_points: u64,
}

impl Clear {
    /// The clear's whole score.
    pub fn points(&self) -> u64 {
        self.row_points + self.bonus_points + self.block_points + self.combo_points + self.empty_board_points
    }
}

/// Why a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[cfg_attr(feature = "transfer", derive(serde::Serialize, serde::Deserialize))]
pub enum End {
    /// A new piece had no room.
    BlockOut,
    /// A piece locked wholly above the field.
    LockOut,
    /// Garbage pushed cells past the hidden rows.
    TopOut,
    /// The player gave up a match or left an endless game, or could not go on.
    Forfeit,
    /// The mode's goal was reached.
    Goal,
    /// The mode's clock ran out.
    Time,
    /// A challenge's pieces were used up.
    OutOfPieces,
}

impl End {
    /// The name used in results.
    pub fn name(self) -> &'static str {
        match self {
            Self::BlockOut => "block_out",
            Self::LockOut => "lock_out",
            Self::TopOut => "top_out",
            Self::Forfeit => "forfeit",
            Self::Goal => "goal",
            Self::Time => "time",
            Self::OutOfPieces => "out_of_pieces",
        }
    }
}
