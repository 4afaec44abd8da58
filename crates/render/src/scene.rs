//! The list of scenes.

/// A place to play in: the vault, or one of the seven wonders.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Scene(u8);

const NAMES: [&str; 8] = ["vault", "pyramid", "lighthouse", "pavilion", "temple", "hall", "city", "orrery"];

impl Scene {
    /// The first scene, which holds the player's hoard.
    pub const VAULT: Self = Self(0);

    /// The vault, then the wonders in the order that they are built.
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        (0..NAMES.len() as u8).map(Self)
    }

    /// The scene of this name, in any letter case.
    pub fn named(name: &str) -> Option<Self> {
        Self::all().find(|scene| scene.name().eq_ignore_ascii_case(name))
    }

    /// Its name in files and on the command line.
    pub fn name(self) -> &'static str {
        NAMES[self.number()]
    }

    /// Its place in [`all`](Self::all).
    pub fn number(self) -> usize {
        self.0.into()
    }
}
