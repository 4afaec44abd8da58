//! Polyominoes and their four facings.

use bullion_text::t;
use serde::{Deserialize, Serialize};

use crate::Links;

/// The side of the largest box that a piece may be drawn in.
pub(crate) const MAX_BOX: usize = 8;

/// One of a rule set's pieces. It means nothing under rules with other shapes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "transfer", derive(serde::Serialize, serde::Deserialize))]
pub struct Kind(pub(crate) u8);

/// A piece's colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
#[allow(missing_docs)]
pub enum Colour {
    Cyan,
    Yellow,
    Purple,
    Green,
    Red,
    Blue,
    Orange,
    Pink,
}

/// Which way a piece is turned.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "transfer", derive(serde::Serialize, serde::Deserialize))]
pub enum Facing {
    /// As it spawns.
    #[default]
    Up,
    /// A quarter turn clockwise.
    Right,
    /// Half a turn.
    Down,
    /// A quarter turn anticlockwise.
    Left,
}

impl Facing {
    /// The facings, clockwise.
    pub const ALL: [Self; 4] = [Self::Up, Self::Right, Self::Down, Self::Left];

    /// `0`, `R`, `2` or `L`.
    pub fn name(self) -> &'static str {
        ["0", "R", "2", "L"][self as usize]
    }

    /// The facing with this [`name`](Self::name), in either letter case.
    pub fn from_name(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|facing| facing.name().eq_ignore_ascii_case(name))
    }

    pub(crate) fn turned(self, clockwise_quarters: usize) -> Self {
        Self::ALL[(self as usize + clockwise_quarters) % 4]
    }
}

/// A piece at a place on the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "transfer", derive(serde::Serialize, serde::Deserialize))]
pub struct Piece {
    /// Which piece.
    pub kind: Kind,
    /// Which way it is turned.
    pub facing: Facing,
    /// The left column of its box.
    pub x: i32,
    /// The bottom row of its box.
    pub y: i32,
}

impl Piece {
    pub(crate) fn moved(self, dx: i32, dy: i32) -> Self {
        Self { x: self.x + dx, y: self.y + dy, ..self }
    }
}

/// One facing of a piece, within its box.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Footprint {
    /// Sorted by column, then row.
    pub cells: Vec<(i32, i32, Links)>,
    /// One mask for each row from `bottom` up, with bit 0 at column `left`.
    pub masks: [u8; MAX_BOX],
    pub left: i32,
    pub bottom: i32,
    pub width: i32,
    pub height: i32,
}

impl Footprint {
    fn new(mut places: Vec<(i32, i32)>) -> Self {
        places.sort_unstable();
        let (xs, ys) = (|| places.iter().map(|place| place.0), || places.iter().map(|place| place.1));
        let (left, bottom) = (xs().min().unwrap_or(0), ys().min().unwrap_or(0));
        let mut masks = [0; MAX_BOX];
        for (x, y) in &places {
            masks[(y - bottom) as usize] |= 1 << (x - left);
        }
        let links = |x, y| Links::towards(|dx, dy| places.contains(&(x + dx, y + dy)));
        Self {
            cells: places.iter().map(|&(x, y)| (x, y, links(x, y))).collect(),
            masks,
            left,
            bottom,
            width: xs().max().unwrap_or(0) - left + 1,
            height: ys().max().unwrap_or(0) - bottom + 1,
        }
    }
}

/// A polyomino in its square box.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Shape {
    pub box_size: i32,
    pub forms: [Footprint; 4],
}

impl Shape {
    /// Reads rows of `#` and `.`, top first. A drawing that is not square sits at its box's top left.
    pub fn from_drawing(drawing: &str) -> Result<Self, String> {
        let rows: Vec<&str> = drawing.split_whitespace().collect();
        let size = rows.iter().map(|row| row.chars().count()).max().unwrap_or(0).max(rows.len());
        if size > MAX_BOX {
            return Err(t!("engine-drawing-too-large", size = size, limit = MAX_BOX));
        }
        let box_size = size as i32;
        let mut places = Vec::new();
        for (row, y) in rows.iter().zip((0..box_size).rev()) {
            for (symbol, x) in row.chars().zip(0..) {
                match symbol {
                    '#' => places.push((x, y)),
                    '.' => {}
                    _ => return Err(t!("engine-drawing-symbol", symbol = format!("{symbol:?}"))),
                }
            }
        }
        if !is_one_polyomino(&places) {
            return Err(t!("engine-drawing-not-joined"));
        }
        let forms = std::array::from_fn(|_| {
            let form = Footprint::new(places.clone());
            places.iter_mut().for_each(|place| *place = (place.1, box_size - 1 - place.0));
            form
        });
        Ok(Self { box_size, forms })
    }
}

fn is_one_polyomino(places: &[(i32, i32)]) -> bool {
    let mut reached: Vec<(i32, i32)> = places.iter().copied().take(1).collect();
    let mut visited = 0;
    while let Some(&(x, y)) = reached.get(visited) {
        for place in places {
            if (place.0 - x).abs() + (place.1 - y).abs() == 1 && !reached.contains(place) {
                reached.push(*place);
            }
        }
        visited += 1;
    }
    !places.is_empty() && reached.len() == places.len()
}
