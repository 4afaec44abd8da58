//! A rule set as plain data. `Spec::default` is part of the stored formats: whatever a file or
//! replay leaves out keeps these values, so a new field's default must change nothing. A new
//! field of a fuse rule, shape or spawn table also needs `skip_serializing_if`, for older releases' sake.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::attack::Attack;
use super::scoring::Scoring;
use super::speed::Speed;
use crate::{Colour, Facing, Millis};

pub(crate) type Offset = [i32; 2];
/// The offsets to try, by the facings before and after a turn.
pub(crate) type KickTable = BTreeMap<(Facing, Facing), Vec<Offset>>;
/// Stands for every piece that a rotation system does not name.
pub(crate) const OTHER_PIECES: char = '*';

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Spec {
    pub name: String,
    pub title: String,
    pub description: String,
    pub width: u32,
    pub height: u32,
    pub hidden_rows: u32,
    pub pieces: String,
    pub randomizer: Randomizer,
    pub previews: u32,
    pub rotation: String,
    pub spawn: String,
    pub lock_delay: Millis,
    pub lock_resets: Option<u32>,
    pub floor_kicks: Option<u32>,
    pub squish: bool,
    pub avalanche: bool,
    pub gravity: Option<u32>,
    pub min_soft_drop: u32,
    pub handling: Handling,
    pub spins: Spins,
    pub scoring: Scoring,
    pub attack: Attack,
    pub speed: Speed,
    pub fuse: Vec<FuseRule>,
    pub shapes: BTreeMap<char, ShapeSpec>,
    pub spawns: BTreeMap<String, SpawnLists>,
    pub kicks: BTreeMap<String, BTreeMap<char, KickTable>>,
}

impl Default for Spec {
    fn default() -> Self {
        Self {
            name: "custom".to_owned(),
            title: String::new(),
            description: String::new(),
            width: 10,
            height: 20,
            hidden_rows: 20,
            pieces: "IOTSZJL".to_owned(),
            randomizer: Randomizer::Uniform,
            previews: 5,
            rotation: "turbo".to_owned(),
            spawn: "turbo".to_owned(),
            lock_delay: 500,
            lock_resets: None,
            floor_kicks: None,
            squish: false,
            avalanche: false,
            gravity: None,
            min_soft_drop: 0,
            handling: Handling {
                das: 170,
                arr: 100,
                soft_drop_factor: Some(2),
                edge_spawn: EdgeSpawn::Charged,
                overhold_guard: 0,
                drop_guard: 0,
                soft_drop_first: false,
            },
            spins: Spins::default(),
            scoring: Scoring::default(),
            attack: Attack::default(),
            speed: Speed::default(),
            fuse: Vec::new(),
            shapes: BTreeMap::new(),
            spawns: BTreeMap::new(),
            kicks: BTreeMap::new(),
        }
    }
}

/// How held keys behave. A player may change these without playing another game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Handling {
    /// The wait before a held direction repeats.
    pub das: Millis,
    /// The time between repeats; 0 slides as far as the piece can go.
    pub arr: Millis,
    /// What soft drop multiplies gravity by; `None` goes straight down.
    pub soft_drop_factor: Option<u32>,
    /// When a held direction makes a piece spawn at that edge.
    pub edge_spawn: EdgeSpawn,
    /// How long a new piece ignores a direction or soft drop held over from the last one.
    pub overhold_guard: Millis,
    /// How long hard drop is ignored after a piece has locked by itself.
    pub drop_guard: Millis,
    /// Whether a held soft drop comes before a shift, so that a piece falls into a gap that it passes.
    pub soft_drop_first: bool,
}

impl Handling {
    /// The names of the settings that make it up.
    pub const SETTINGS: &[&str] =
        &["das", "arr", "soft_drop_factor", "edge_spawn", "overhold_guard", "drop_guard", "soft_drop_first"];
}

/// When a held direction makes a piece spawn at that edge.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum EdgeSpawn {
    /// Once the direction has been held for `das`.
    Charged,
    /// Whenever it is held.
    Held,
    /// Never.
    Off,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Randomizer {
    Uniform,
    Bag,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Spins {
    pub rule: SpinRule,
    /// The pieces that can spin; empty for all.
    pub pieces: String,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum SpinRule {
    #[default]
    Immobile,
    Corners,
    Off,
}

/// A size of rectangle that fuses, and what it becomes.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct FuseRule {
    /// The block's name, in lower case.
    pub name: String,
    /// Its width in cells.
    pub width: i32,
    /// Its height in cells.
    pub height: i32,
    #[serde(default)]
    pub(crate) same: Same,
    /// The points for each of its rows.
    pub value: u32,
    /// How it is drawn.
    #[serde(default)]
    pub look: Look,
}

impl FuseRule {
    /// A rule that `Rules::with_fuse_rules` has yet to check.
    #[doc(hidden)]
    pub fn new(name: &str, width: i32, height: i32, same: Same, value: u32, look: Look) -> Self {
        Self { name: name.to_ascii_lowercase(), width, height, same, value, look }
    }

    /// What its pieces must have in common.
    #[doc(hidden)]
    pub fn same(&self) -> Same {
        self.same
    }
}

/// What the pieces of a block must have in common.
#[doc(hidden)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Same {
    Kind,
    #[serde(alias = "color")]
    Colour,
    #[default]
    Any,
}

/// How a fused block is drawn.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Look {
    /// A gold ingot.
    Gold,
    /// A silver ingot.
    #[default]
    Silver,
    /// A glazed bar in the colour of its pieces.
    Glaze,
    /// A layer cake.
    Layers,
}

#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct ShapeSpec {
    #[serde(alias = "color")]
    pub colour: Colour,
    pub shape: String,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct SpawnLists {
    pub left: Vec<Offset>,
    #[serde(alias = "centre")]
    pub center: Vec<Offset>,
    pub right: Vec<Offset>,
}
