//! The protocol's messages, each a line of JSON. Unknown types and attributes are ignored.

use std::io::{self, BufRead, Read};

use bullion_engine::{Facing, Kind, Piece, Rules, Spin, bot_support};
use serde::{Deserialize, Serialize};

use super::state::TbpPosition;

/// The most bytes in a line, either way.
pub const LONGEST_LINE: usize = 1 << 20;

#[derive(Debug, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum ToBot {
    Rules {
        #[serde(default)]
        randomizer: serde_json::Value,
        /// Our own addition: the name of the rotation system.
        #[serde(default)]
        bullion_rotation: Option<String>,
        /// Another: whether there are half turns. If it is not said, there are where a rotation system is named.
        #[serde(default, skip_serializing)]
        bullion_half_turns: Option<bool>,
    },
    Start(TbpPosition),
    Stop,
    Suggest,
    Play {
        #[serde(rename = "move")]
        played: TbpMove,
    },
    NewPiece {
        piece: Letter,
    },
    Quit,
    #[serde(other)]
    Unknown,
}

#[derive(Debug, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum FromBot {
    Info {
        name: String,
        #[serde(skip_deserializing)]
        version: String,
        #[serde(skip_deserializing)]
        author: String,
        #[serde(skip_deserializing)]
        features: Vec<String>,
    },
    Ready,
    Error {
        #[serde(default)]
        reason: String,
    },
    Suggestion {
        moves: Vec<TbpMove>,
    },
    #[serde(other)]
    Unknown,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Letter {
    I,
    O,
    T,
    S,
    Z,
    J,
    L,
}

impl Letter {
    pub const ALL: [Self; 7] = [Self::I, Self::O, Self::T, Self::S, Self::Z, Self::J, Self::L];

    pub fn of(rules: &Rules, kind: Kind) -> Option<Self> {
        Self::ALL.into_iter().find(|letter| letter.symbol() == rules.letter(kind))
    }

    pub fn symbol(self) -> char {
        b"IOTSZJL"[self as usize].into()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct TbpMove {
    pub location: Location,
    #[serde(default)]
    pub spin: SpinName,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum SpinName {
    #[default]
    None,
    Mini,
    Full,
}

impl From<Option<Spin>> for SpinName {
    fn from(spin: Option<Spin>) -> Self {
        match spin {
            None => Self::None,
            Some(Spin::Mini) => Self::Mini,
            Some(Spin::Full) => Self::Full,
        }
    }
}

/// In the order of [`Facing::ALL`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Orientation {
    North,
    East,
    South,
    West,
}

/// A piece placed by its centre cell, where the engine goes by the corner of its box.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Location {
    #[serde(rename = "type")]
    pub letter: Letter,
    pub orientation: Orientation,
    pub x: i16,
    pub y: i16,
}

impl Location {
    pub fn of(rules: &Rules, piece: Piece) -> Option<Self> {
        use Orientation::{East, North, South, West};
        let (dx, dy) = centre(rules, piece.kind, piece.facing);
        Some(Self {
            letter: Letter::of(rules, piece.kind)?,
            orientation: [North, East, South, West][piece.facing as usize],
            x: (piece.x + dx).try_into().ok()?,
            y: (piece.y + dy).try_into().ok()?,
        })
    }

    pub fn piece(self, rules: &Rules) -> Option<Piece> {
        let (kind, facing) = (rules.kind(self.letter.symbol())?, Facing::ALL[self.orientation as usize]);
        let (dx, dy) = centre(rules, kind, facing);
        Some(Piece { kind, facing, x: i32::from(self.x) - dx, y: i32::from(self.y) - dy })
    }
}

/// Where a piece's centre cell is in its box. Those of I and O go round as the box turns.
fn centre(rules: &Rules, kind: Kind, facing: Facing) -> (i32, i32) {
    let far = bot_support::box_size(rules, kind) - 1;
    (0..facing as usize).fold((far / 2, far - 1), |(x, y), _| (y, far - x))
}

/// A message with its line break.
pub fn encode(message: &impl Serialize) -> Vec<u8> {
    let mut line = serde_json::to_vec(message).expect("messages are plain data");
    line.push(b'\n');
    line
}

pub enum Line {
    Whole(Vec<u8>),
    /// The rest of it is still unread.
    TooLong,
}

/// The next line, or `None` at the end of the input.
pub fn read_line(input: &mut impl BufRead) -> io::Result<Option<Line>> {
    let mut line = Vec::new();
    input.take(LONGEST_LINE as u64 + 1).read_until(b'\n', &mut line)?;
    Ok(match line.last() {
        None => None,
        Some(last) if *last != b'\n' && line.len() > LONGEST_LINE => Some(Line::TooLong),
        Some(_) => Some(Line::Whole(line)),
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn centres_are_those_of_the_specification() {
        let rules = Rules::built_in("modern").unwrap();
        let cells = |letter, orientation| {
            let location = Location { letter, orientation, x: 0, y: 0 };
            let piece = location.piece(&rules).unwrap();
            assert_eq!(Location::of(&rules, piece), Some(location));
            rules.cells(piece).map(|(x, y, _)| (x, y)).collect::<Vec<_>>()
        };
        assert_eq!(cells(Letter::I, Orientation::North), [(-1, 0), (0, 0), (1, 0), (2, 0)]);
        assert_eq!(cells(Letter::I, Orientation::East), [(0, -2), (0, -1), (0, 0), (0, 1)]);
        assert_eq!(cells(Letter::I, Orientation::South), [(-2, 0), (-1, 0), (0, 0), (1, 0)]);
        assert_eq!(cells(Letter::I, Orientation::West), [(0, -1), (0, 0), (0, 1), (0, 2)]);
        assert_eq!(cells(Letter::O, Orientation::North), [(0, 0), (0, 1), (1, 0), (1, 1)]);
        assert_eq!(cells(Letter::O, Orientation::East), [(0, -1), (0, 0), (1, -1), (1, 0)]);
        assert_eq!(cells(Letter::O, Orientation::South), [(-1, -1), (-1, 0), (0, -1), (0, 0)]);
        assert_eq!(cells(Letter::O, Orientation::West), [(-1, 0), (-1, 1), (0, 0), (0, 1)]);
        assert_eq!(cells(Letter::T, Orientation::East), [(0, -1), (0, 0), (0, 1), (1, 0)]);
        assert_eq!(cells(Letter::L, Orientation::South), [(-1, -1), (-1, 0), (0, 0), (1, 0)]);
    }
}
