//! The numbers that the evaluation is made of. `examples/tune.rs` writes the files that they come from.
//! The unit is a row of attack, or the points of one good row.

use bullion_engine::{Facing, Game, MatchOptions, Piece, Rules};
use serde::Deserialize;

/// What the bot plays for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Goal {
    /// Points.
    Score,
    /// Garbage sent, and survival.
    Attack,
    /// The same, in a match where blocks attack by their value.
    BlockAttack,
    /// Garbage sent for each second, in a frontend that charges for time and shows no waiting garbage.
    TimedAttack,
    /// Rows cleared with the fewest pieces.
    Race,
}

impl Goal {
    pub(crate) fn of(game: &Game) -> Self {
        match game.piece_deadline() {
            Some(_) if game.match_options().blocks_by_value => Self::BlockAttack,
            Some(_) => Self::Attack,
            None if game.goal_left().is_some() && game.goal_parts().count() == 1 => Self::Race,
            None => Self::Score,
        }
    }

    pub(crate) fn is_attack(self) -> bool {
        matches!(self, Self::Attack | Self::BlockAttack | Self::TimedAttack)
    }

    /// From 0 to 1. The bot takes fewer risks when it has fewer previews than its weights were tuned with.
    pub(crate) fn risk(self, previews: usize) -> f32 {
        let tuned = if self == Self::TimedAttack { 4 } else { 5 };
        (previews.min(tuned) + 2) as f32 / (tuned + 2) as f32
    }

    /// Those that give the attacks that it plays for.
    pub(crate) fn options(self) -> MatchOptions {
        let mut options = MatchOptions::default();
        options.blocks_by_value = self == Self::BlockAttack;
        options
    }
}

/// A whole evaluation.
#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Weights {
    pub(super) ground: Ground,
    #[serde(default)]
    pub(super) building: Building,
    pub(super) play: Play,
    /// Whether pieces lock as they land, so that plans cannot count on tucks or spins.
    #[serde(skip)]
    pub(super) drops_only: bool,
    /// Whether they are no longer those of their file, which an intuition is learnt beside.
    #[serde(skip)]
    pub(super) are_altered: bool,
}

/// The shape of the stack. All are costs but the wells and slots.
#[derive(Clone, Copy, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Ground {
    pub mean_height: f32,
    pub top: f32,
    /// By the square of the top's height over half the field.
    pub past_half: f32,
    /// By the square of the middle columns' height over three quarters of it.
    pub near_spawn: f32,
    /// By the steps between columns, and by their squares.
    pub bump: f32,
    pub cliff: f32,
    /// By the depth of narrow pits other than the well.
    pub pit: f32,
    /// By the rows that wait only for the well, and more where the well is at a wall or far from one.
    pub well: f32,
    pub edge_well: f32,
    pub inner_well: f32,
    /// By the cells that stand above the bottom of the well.
    pub well_drop: f32,
    pub hole: f32,
    /// A hole that a piece can slide into.
    pub overhang: f32,
    /// A filled cell right on top of an empty one.
    pub roof: f32,
    /// By the cells over each column's highest hole, and over the highest of all.
    pub cover: f32,
    pub burial: f32,
    pub holed_row: f32,
    /// A T slot; more if it would clear a row; more again for two.
    pub slot: f32,
    pub slot_row: f32,
    pub slot_ready: f32,
}

/// Blocks. All but the first two are fractions that multiply a site's worth.
#[derive(Clone, Copy, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Building {
    /// Half-built blocks.
    pub potential: f32,
    /// Each cell that fuses, on top of the block's points.
    pub fused_cell: f32,
    /// Blocks that are not yet cleared.
    pub stock: f32,
    /// For each piece still to add, and again if it must be tucked in.
    pub step: f32,
    pub tuck: f32,
    /// For each piece that is of no use: in sight, and beyond.
    pub wait: f32,
    pub blind_wait: f32,
    /// For each cell missing from the ground underneath.
    pub missing_ground: f32,
    /// Away from the walls: by a whole count of blocks, or not.
    pub inner_place: f32,
    pub odd_place: f32,
}

/// Locks, and what they leave in hand.
#[derive(Clone, Copy, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Play {
    /// Points or attack.
    pub gain: f32,
    /// What a gain loses for each piece that it is put off.
    pub delay: f32,
    /// The cost of a clear that is not difficult, and of each of its rows.
    pub burn: f32,
    pub burnt_row: f32,
    /// The cost of playing a piece that could have spun, without clearing by a spin.
    pub wasted_spinner: f32,
    /// Being ready for a back-to-back.
    pub chain: f32,
    /// By the rows of the running combo.
    pub combo: f32,
    /// The cost of a frame, where the frontend charges for time.
    pub frame: f32,
    /// Where garbage comes unseen, what each lock costs by the square of the top's height over half the field.
    pub exposure: f32,
    /// How far a look past the previews is trusted over the judgement of where they end, from 0 to 1.
    pub outlook: f32,
}

impl Weights {
    /// The name and text of the built-in file that suits these rules and this goal.
    pub fn file(rules: &Rules, goal: Goal) -> (&'static str, &'static str) {
        let size = |kind| rules.cells(Piece { kind, facing: Facing::Up, x: 0, y: 0 }).count();
        let has_large_pieces = rules.dealt().iter().any(|kind| size(*kind) > 4);
        match (goal, !rules.fuse_rules().is_empty()) {
            (Goal::Race, _) => ("race", include_str!("../../weights/race.json")),
            (Goal::TimedAttack, _) => ("timed-attack", include_str!("../../weights/timed-attack.json")),
            _ if has_large_pieces && goal.is_attack() => {
                ("large-attack", include_str!("../../weights/large-attack.json"))
            }
            _ if has_large_pieces => ("large-pieces", include_str!("../../weights/large-pieces.json")),
            (Goal::Score, true) => ("blocks", include_str!("../../weights/blocks.json")),
            (Goal::BlockAttack, true) => ("block-attack", include_str!("../../weights/block-attack.json")),
            _ => ("attack", include_str!("../../weights/attack.json")),
        }
    }

    /// These weights, with gains counted at a share of their worth beside the dangers.
    pub(crate) fn with_risk(mut self, risk: f32) -> Self {
        self.are_altered |= risk < 1.0;
        self.play.gain *= risk;
        self.building.fused_cell *= risk;
        self
    }

    /// These weights, for a game with no lock delay.
    pub(crate) fn for_drops_only(mut self) -> Self {
        self.ground.overhang = self.ground.hole;
        self.building.tuck = 0.0;
        self.play.wasted_spinner = 0.0;
        self.drops_only = true;
        self.with_risk(0.5)
    }

    /// These weights, with no worth in a block until it happens to fuse.
    pub(crate) fn without_building(mut self) -> Self {
        self.are_altered = true;
        self.building.potential = 0.0;
        self.building.fused_cell = 0.0;
        self
    }

    /// What one new hole costs.
    pub(crate) fn flaw(&self) -> f32 {
        self.ground.hole + self.ground.roof + self.ground.holed_row
    }

    pub(crate) fn built_in(rules: &Rules, goal: Goal) -> Self {
        serde_json::from_str(Self::file(rules, goal).1).expect("the built-in weights are valid")
    }
}
