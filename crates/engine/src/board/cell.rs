//! What one square of the board holds.

use crate::{Kind, Rules};

/// What a cell is made of.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
#[cfg_attr(feature = "transfer", derive(serde::Serialize, serde::Deserialize))]
pub enum Material {
    /// Nothing.
    #[default]
    Empty,
    /// Stone that belongs to no piece.
    Garbage,
    /// Part of an intact piece, which may still fuse.
    Piece(Kind),
    /// What is left of a cut piece.
    Remnant(Kind),
    /// Part of a fused block: its place in [`Rules::fuse_rules`], and one of the pieces that made it.
    Block(u8, Kind),
}

/// The neighbours that belong to the same piece or block as a cell. Links are always mutual.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "transfer", derive(serde::Serialize, serde::Deserialize))]
pub struct Links(pub(crate) u8);

impl Links {
    pub(crate) const LEFT: u8 = 1;
    pub(crate) const RIGHT: u8 = 2;
    pub(crate) const DOWN: u8 = 4;
    pub(crate) const UP: u8 = 8;
    pub(crate) const STEPS: [(i32, i32, u8); 4] =
        [(-1, 0, Self::LEFT), (1, 0, Self::RIGHT), (0, -1, Self::DOWN), (0, 1, Self::UP)];

    pub(crate) fn towards(joined: impl Fn(i32, i32) -> bool) -> Self {
        Self(Self::STEPS.iter().filter(|step| joined(step.0, step.1)).map(|step| step.2).sum())
    }

    /// Whether the cell one step away, sideways or vertically, is joined to this one.
    pub fn joins(self, dx: i32, dy: i32) -> bool {
        Self::STEPS.iter().any(|step| (step.0, step.1) == (dx, dy) && self.has(step.2))
    }

    pub(crate) fn has(self, link: u8) -> bool {
        self.0 & link != 0
    }
}

/// One square of the board.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
#[cfg_attr(feature = "transfer", derive(serde::Serialize, serde::Deserialize))]
pub struct Cell {
    /// What is there.
    pub material: Material,
    /// Which neighbours it is one object with.
    pub links: Links,
}

impl Cell {
    pub(crate) fn loose(material: Material) -> Self {
        Self { material, links: Links::default() }
    }

    /// `.`, `#`, a piece's letter, or a block's initial in lower case.
    pub fn symbol(self, rules: &Rules) -> char {
        match self.material {
            Material::Empty => '.',
            Material::Garbage => '#',
            Material::Piece(kind) | Material::Remnant(kind) => rules.letter(kind),
            Material::Block(rule, _) => {
                rules.fuse_rules()[usize::from(rule)].name.chars().next().unwrap_or('#')
            }
        }
    }
}
