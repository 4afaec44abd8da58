//! What the bank has built, and which scene comes next.

use bullion_render::Scene;
use serde::{Deserialize, Serialize};

use super::haul::Haul;

/// In ounces, in the order of building. Any further wonder costs as much as the last.
const COSTS: [u64; 7] = [1_500, 8_500, 30_000, 70_000, 130_000, 210_000, 300_000];
/// The hoard is this power of the share of all that is built, so that it grows quickly at first.
const HOARD_POWER: f32 = 0.4;

/// A scene as it is drawn. The renderer traces again whenever any of this changes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Backdrop {
    pub scene: Scene,
    pub percent: u32,
    /// The hour, unless a board sets its own.
    pub level: u32,
}

/// `[wonders]` in the settings.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct WonderSettings {
    pub scene: SceneChoice,
    pub open_all: bool,
}

/// None to take turns.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(into = "String", from = "String")]
pub struct SceneChoice(pub Option<Scene>);

impl SceneChoice {
    pub fn all() -> impl Iterator<Item = Self> {
        [None].into_iter().chain(Scene::all().map(Some)).map(Self)
    }
}

impl From<SceneChoice> for String {
    fn from(choice: SceneChoice) -> Self {
        choice.0.map_or("turns", Scene::name).to_owned()
    }
}

/// The settings' reader has refused other names by now.
impl From<String> for SceneChoice {
    fn from(name: String) -> Self {
        Self(Scene::named(&name))
    }
}

/// How far one wonder has come. The vault's cost is that of them all.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Site {
    pub scene: Scene,
    pub paid: u64,
    pub cost: u64,
}

impl Site {
    pub fn is_finished(self) -> bool {
        self.paid == self.cost
    }

    /// From 0 to 1.
    pub fn share(self) -> f32 {
        let share = self.paid as f32 / self.cost as f32;
        if self.scene == Scene::VAULT { share.powf(HOARD_POWER) } else { share }
    }

    /// It is 100 only when finished.
    pub fn percent(self) -> u32 {
        if self.scene == Scene::VAULT {
            ((self.share() * 100.0) as u32).min(if self.is_finished() { 100 } else { 99 })
        } else {
            (self.paid * 100 / self.cost) as u32
        }
    }

    pub fn backdrop(self) -> Backdrop {
        Backdrop { scene: self.scene, percent: self.percent(), level: 1 }
    }
}

/// All that the scenes need to know of the bank.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Balance {
    pub ounces: u64,
    /// The deposits since a wonder was last finished, so that a new one has the first turn.
    pub turn: u64,
}

fn cost(wonder: Scene) -> u64 {
    COSTS[(wonder.number() - 1).min(COSTS.len() - 1)]
}

pub fn wonders() -> impl Iterator<Item = Scene> + Clone {
    Scene::all().filter(|scene| *scene != Scene::VAULT)
}

impl Balance {
    pub fn with(self, ounces: u32) -> Self {
        let richer = Self { ounces: self.ounces.saturating_add(ounces.into()), turn: 0 };
        if richer.finished() > self.finished() {
            richer
        } else {
            Self { turn: self.turn.wrapping_add(1), ..richer }
        }
    }

    pub fn site(self, scene: Scene) -> Site {
        let before: u64 = wonders().filter(|earlier| *earlier < scene).map(cost).sum();
        let cost = if scene == Scene::VAULT { wonders().map(cost).sum() } else { cost(scene) };
        Site { scene, paid: self.ounces.saturating_sub(before).min(cost), cost }
    }

    /// How many wonders stand.
    pub fn finished(self) -> usize {
        wonders().take_while(|scene| self.site(*scene).is_finished()).count()
    }

    /// Where the next ounce goes: to a wonder, or after the last to the hoard.
    pub fn building(self) -> Site {
        self.site(wonders().nth(self.finished()).unwrap_or(Scene::VAULT))
    }

    /// Whether a game can be played there.
    pub fn is_open(self, scene: Scene, settings: WonderSettings) -> bool {
        settings.open_all || scene.number() <= self.finished()
    }

    pub fn backdrop(self, scene: Scene, settings: WonderSettings) -> Backdrop {
        let built = self.site(scene).backdrop();
        if settings.open_all { Backdrop { percent: 100, ..built } } else { built }
    }

    /// That of the next game, and so of the menus.
    pub fn next_backdrop(self, settings: WonderSettings) -> Backdrop {
        let open: Vec<Scene> = Scene::all().filter(|scene| self.is_open(*scene, settings)).collect();
        let in_turn = open[(self.finished() + (self.turn % open.len() as u64) as usize) % open.len()];
        self.backdrop(settings.scene.0.filter(|chosen| open.contains(chosen)).unwrap_or(in_turn), settings)
    }
}

/// What one game did to the bank.
#[derive(Clone, Copy, Debug)]
pub struct Gain {
    pub haul: Haul,
    pub before: Balance,
    pub after: Balance,
}

impl Gain {
    /// The last wonder that it finished.
    pub fn finished(self) -> Option<Scene> {
        wonders().take(self.after.finished()).skip(self.before.finished()).last()
    }

    /// The one that it finished, or else added to.
    pub fn scene(self) -> Scene {
        self.finished().unwrap_or(self.after.building().scene)
    }
}
