//! How strong the bot is.

use bullion_engine::Millis;

/// A strength, from 1 to 5.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "transfer", derive(serde::Serialize, serde::Deserialize))]
pub struct Level(u8);

pub(super) struct Skill {
    pace: Millis,
    /// The previews that it looks at.
    pub previews: usize,
    /// The positions that it judges for each piece.
    pub nodes: u32,
    /// The most by which it misjudges a move, as a share of what a hole costs.
    pub noise: f32,
    /// The share of pieces for which it sees only straight drops, and for which it does not think of the hold.
    pub oversight: f32,
    /// The share of pieces that it drops a column or a turn out.
    pub misdrops: f32,
}

const SKILLS: [Skill; 5] = [
    Skill { pace: 1650, previews: 1, nodes: 100, noise: 0.4, oversight: 0.5, misdrops: 0.03 },
    Skill { pace: 1200, previews: 2, nodes: 250, noise: 0.35, oversight: 0.3, misdrops: 0.02 },
    Skill { pace: 850, previews: 3, nodes: 700, noise: 0.2, oversight: 0.15, misdrops: 0.01 },
    Skill { pace: 500, previews: 4, nodes: 2500, noise: 0.0, oversight: 0.05, misdrops: 0.003 },
    Skill { pace: 300, previews: 6, nodes: 12_000, noise: 0.0, oversight: 0.0, misdrops: 0.0 },
];

impl Level {
    /// The strongest.
    pub const BEST: Self = Self(SKILLS.len() as u8);

    /// The level with this number, if it is from 1 to 5.
    pub fn new(number: u8) -> Option<Self> {
        (1..=Self::BEST.0).contains(&number).then_some(Self(number))
    }

    /// From 1 to 5.
    pub fn number(self) -> u8 {
        self.0
    }

    /// The time that it takes over a piece when it plays people.
    pub fn pace(self) -> Millis {
        self.skill().pace
    }

    /// The same in one seat of a match. Everyone gets the same pieces, so two bots at exactly one pace would
    /// mirror each other.
    pub fn pace_in_seat(self, seat: usize) -> Millis {
        self.pace() + self.pace() * seat as Millis / 100
    }

    pub(super) fn skill(self) -> &'static Skill {
        &SKILLS[usize::from(self.0 - 1)]
    }
}
