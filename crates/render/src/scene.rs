//! The list of scenes.

use glam::Vec3;

use crate::air::Mote;
use crate::style::{from_srgb, vault_light};

/// A place to play in: the vault, or one of the seven wonders.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Scene(u8);

pub(crate) struct Entry {
    name: &'static str,
    pub shader: &'static str,
    /// What tints the well and the level's bar, in sRGB. Without it, the tint changes with the level.
    accent: Option<u32>,
    /// What is in the air at all times.
    pub life: &'static [Mote],
    /// What danger brings.
    pub weather: Mote,
}

macro_rules! entry {
    ($name:literal, $accent:expr, $life:expr, $weather:expr) => {
        Entry {
            name: $name,
            shader: include_str!(concat!("shaders/scenes/", $name, ".wgsl")),
            accent: $accent,
            life: &$life,
            weather: $weather,
        }
    };
}

const ENTRIES: &[Entry] = &[
    entry!("vault", None, [Mote::Dust], Mote::Grit),
    entry!("pyramid", Some(0xe0a078), [Mote::Crow], Mote::Sand),
    entry!("lighthouse", Some(0x50b4d2), [Mote::Gull], Mote::Rain),
    entry!("pavilion", Some(0xe6785a), [Mote::Crow, Mote::Leaf], Mote::Rain),
    entry!("temple", Some(0x50be8c), [Mote::Macaw, Mote::Firefly], Mote::Rain),
    entry!("hall", Some(0x50d2b4), [Mote::Snow], Mote::Blizzard),
    entry!("city", Some(0xc882c8), [Mote::Crow, Mote::Gull], Mote::Rain),
    entry!("orrery", Some(0x8c96ff), [Mote::Gull], Mote::Rain),
];

impl Scene {
    /// The first scene, which holds the player's hoard.
    pub const VAULT: Self = Self(0);

    /// The vault, then the wonders in the order that they are built.
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        (0..ENTRIES.len() as u8).map(Self)
    }

    /// The scene of this name, in any letter case.
    pub fn named(name: &str) -> Option<Self> {
        Self::all().find(|scene| scene.name().eq_ignore_ascii_case(name))
    }

    /// Its name in files and on the command line.
    pub fn name(self) -> &'static str {
        self.entry().name
    }

    /// Its place in [`all`](Self::all).
    pub fn number(self) -> usize {
        self.0.into()
    }

    pub(crate) fn entry(self) -> &'static Entry {
        &ENTRIES[self.number()]
    }

    pub(crate) fn accent(self, level: u32) -> Vec3 {
        self.entry().accent.map_or(vault_light(level), from_srgb)
    }
}
