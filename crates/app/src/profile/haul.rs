//! What play is worth, in ounces of gold. It goes by cells and never by score, which a rule file can inflate.

use bullion_engine::{Event, EventKind, FuseRule, Game, Look, Millis, Rules};
use serde::{Deserialize, Serialize};

/// For each cell of a cleared row, and of a block as it fuses.
const ROW_CELL: u64 = 1;
const SILVER_CELL: u64 = 1;
const GOLD_CELL: u64 = 3;
/// Changed rules can make rows and blocks free, so they earn no more than good play under Squares does.
const MOST_A_PIECE: u64 = 6;
const MOST_A_MINUTE: u64 = 400;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Haul {
    pub ounces: u32,
    /// The part of `ounces` that is for blocks.
    #[serde(default)]
    pub for_blocks: u32,
    #[serde(default, skip_serializing_if = "is_zero")]
    pub for_medals: u32,
    #[serde(default)]
    pub rows: u32,
    #[serde(default)]
    pub silver: u32,
    #[serde(default)]
    pub gold: u32,
    #[serde(default)]
    pub pieces: u32,
    /// Whether the limit on changed rules took some away.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub limited: bool,
}

pub(super) fn is_zero<T: Default + PartialEq>(count: &T) -> bool {
    *count == T::default()
}

/// What was done on one board.
pub struct Play {
    pub time: Millis,
    pub pieces: u32,
    pub rows: u32,
    pub fused: Fused,
}

/// How many blocks have fused, by each of a rule set's fuse rules.
#[derive(Clone, Default)]
pub struct Fused(pub Vec<u32>);

impl Fused {
    pub fn observe(&mut self, event: &Event) {
        if let EventKind::Fuse(fusion) = &event.kind {
            self.0.resize(self.0.len().max(fusion.rule + 1), 0);
            self.0[fusion.rule] += 1;
        }
    }
}

/// Whether a block is of the lesser kind, as silver and snacks are.
pub fn is_silver(block: &FuseRule) -> bool {
    matches!(block.look, Look::Silver | Look::Glaze)
}

/// The built-in rule set that plays the same, whatever the names and the handling.
pub fn built_in(fingerprint: u32) -> Option<&'static Rules> {
    Rules::all_built_in().iter().find(|rules| rules.fingerprint() == fingerprint)
}

impl Haul {
    pub fn of(game: &Game, fused: Fused) -> Self {
        let play = Play { time: game.time(), pieces: game.pieces(), rows: game.lines(), fused };
        Self::measure(game.rules(), built_in(game.rules().fingerprint()).is_none(), &play)
    }

    pub fn measure(rules: &Rules, are_changed: bool, play: &Play) -> Self {
        let mut haul = Self { rows: play.rows, pieces: play.pieces, ..Self::default() };
        let mut for_blocks = 0;
        for (block, count) in rules.fuse_rules().iter().zip(&play.fused.0) {
            let (kind, worth) =
                if is_silver(block) { (&mut haul.silver, SILVER_CELL) } else { (&mut haul.gold, GOLD_CELL) };
            *kind = kind.saturating_add(*count);
            for_blocks += u64::from(*count) * (block.width * block.height) as u64 * worth;
        }
        let earned = u64::from(play.rows) * rules.width() as u64 * ROW_CELL + for_blocks;
        let most = (u64::from(play.pieces) * MOST_A_PIECE).min(u64::from(play.time) * MOST_A_MINUTE / 60_000);
        haul.limited = are_changed && earned > most;
        haul.ounces = if haul.limited { most } else { earned }.try_into().unwrap_or(u32::MAX);
        haul.for_blocks =
            (u128::from(for_blocks) * u128::from(haul.ounces) / u128::from(earned.max(1))) as u32;
        haul
    }

    pub fn and(self, other: Self) -> Self {
        Self {
            ounces: self.ounces.saturating_add(other.ounces),
            for_blocks: self.for_blocks.saturating_add(other.for_blocks),
            for_medals: self.for_medals.saturating_add(other.for_medals),
            rows: self.rows.saturating_add(other.rows),
            silver: self.silver.saturating_add(other.silver),
            gold: self.gold.saturating_add(other.gold),
            pieces: self.pieces.saturating_add(other.pieces),
            limited: self.limited || other.limited,
        }
    }
}
