//! The player's settings. `settings.toml`, beside this file, describes each and gives its default.

use std::collections::BTreeMap;
use std::net::IpAddr;
use std::sync::LazyLock;

use bullion_engine::{Garbage, MatchOptions, MatchSetup, Mode, Pressure, Rules, RulesError, Value};
use bullion_render::{Palette, Quality, Style};
use bullion_text::t;
use serde::{Deserialize, Serialize};

use super::wonders::WonderSettings;
use super::{LanguageChoice, Occupant, Players};
use crate::input::Controls;

pub const NEW_FILE: &str = include_str!("settings.toml");
pub(super) const AUTO: &str = "auto";

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Settings {
    pub game: GameSettings,
    pub handling: Handling,
    pub figures: FigureSettings,
    pub video: Video,
    pub wonders: WonderSettings,
    pub sound: SoundSettings,
    pub access: Access,
    pub gamepad: Gamepad,
    pub versus: VersusSettings,
    pub players: Players,
    pub network: Network,
    #[serde(flatten)]
    pub controls: Controls,
}

impl Default for Settings {
    fn default() -> Self {
        static DEFAULTS: LazyLock<Settings> =
            LazyLock::new(|| toml::from_str(NEW_FILE).expect("a new file is valid"));
        DEFAULTS.clone()
    }
}

impl Settings {
    /// Those from elsewhere, but for what suits only this machine. A guest is a command, and never comes from a file
    /// that someone may have sent.
    pub fn taking(&self, mut other: Self) -> Self {
        let Video { quality, vsync, full_screen, backend, .. } = self.video;
        other.video = Video { quality, vsync, full_screen, backend, ..other.video };
        other.sound.buffer = self.sound.buffer;
        other.access.scale = self.access.scale;
        other.network = Network { name: other.network.name, ..self.network.clone() };
        other.versus.guests.clone_from(&self.versus.guests);
        if other.versus.seats.0.iter().any(|seat| matches!(seat, Occupant::Guest(_))) {
            other.versus.seats = self.versus.seats.clone();
        }
        other
    }

    /// `automatic` is the quality that suits the adapter.
    pub fn style(&self, automatic: Quality) -> Style {
        let mut style = Style::default();
        style.quality = match self.video.quality {
            QualityChoice::Auto => automatic,
            QualityChoice::Low => Quality::Low,
            QualityChoice::Medium => Quality::Medium,
            QualityChoice::High => Quality::High,
        };
        style.palette = self.access.palette;
        style.patterns = self.access.patterns;
        style.reduced_motion = self.access.reduced_motion;
        style.no_flashing = self.access.no_flashing;
        style.ghost = self.video.ghost.0 as u8;
        style.grid = self.video.grid.0 as u8;
        style.dimming = self.video.dimming.0 as u8;
        style.particles = self.video.particles.0 as u8;
        style
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct GameSettings {
    pub language: LanguageChoice,
    pub rules: String,
    #[serde(with = "by_name")]
    pub mode: Mode,
    pub level: Within<1, 20>,
    pub lines: Within<1, 1000>,
    pub depth: Within<1, 1000>,
    pub countdown: bool,
    pub charge_in_countdown: bool,
    pub hold_to_restart: bool,
    pub show_keys: bool,
    pub offer_tutorial: bool,
    pub ask_controls: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct FigureSettings {
    pub pace: bool,
    pub pieces_a_second: bool,
    pub keys_a_piece: bool,
    pub finesse_faults: bool,
    pub attack_a_minute: bool,
    pub points_a_line: bool,
    pub fault_sound: bool,
    pub restart_on_fault: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Video {
    pub quality: QualityChoice,
    pub vsync: bool,
    pub full_screen: bool,
    pub backend: BackendChoice,
    pub ghost: Within<0, 200>,
    pub grid: Within<0, 200>,
    pub dimming: Within<0, 100>,
    pub particles: Within<0, 100>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum BackendChoice {
    Auto,
    Vulkan,
    Dx12,
    Metal,
    #[serde(alias = "opengl")]
    Gl,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum QualityChoice {
    Auto,
    Low,
    Medium,
    High,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct SoundSettings {
    pub music: Within<0, 100>,
    pub effects: Within<0, 100>,
    pub buffer: Within<128, 4096>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Access {
    pub palette: Palette,
    pub patterns: bool,
    pub reduced_motion: bool,
    pub no_flashing: bool,
    pub scale: Within<70, 160>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Gamepad {
    pub dead_zone: Within<5, 95>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct VersusSettings {
    pub seats: Seats,
    pub garbage: GarbageChoice,
    pub rounds: Within<1, 9>,
    pub guests: Vec<String>,
    #[serde(with = "by_name")]
    pressure: Pressure,
    blocks_by_value: bool,
    cancel_in_flight: bool,
    saving_clear: bool,
}

impl VersusSettings {
    pub fn options(&self) -> MatchOptions {
        let mut options = MatchOptions::default();
        options.pressure = self.pressure;
        options.blocks_by_value = self.blocks_by_value;
        options.cancel_in_flight = self.cancel_in_flight;
        options.saving_clear = self.saving_clear;
        options
    }

    pub fn set_options(&mut self, options: MatchOptions) {
        self.pressure = options.pressure;
        self.blocks_by_value = options.blocks_by_value;
        self.cancel_in_flight = options.cancel_in_flight;
        self.saving_clear = options.saving_clear;
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum GarbageChoice {
    Directed,
    Potato,
}

impl From<GarbageChoice> for Garbage {
    fn from(choice: GarbageChoice) -> Self {
        if choice == GarbageChoice::Potato { Self::Potato } else { Self::Directed }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Network {
    pub name: String,
    pub discovery: bool,
    pub port_mapping: bool,
    pub port: Within<0, 65535>,
    pub public_address: PublicAddress,
    pub relay: String,
    pub last_room: String,
}

/// Stored as text, which is empty for none.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct PublicAddress(pub Option<IpAddr>);

impl From<PublicAddress> for String {
    fn from(address: PublicAddress) -> Self {
        address.0.map(|ip| ip.to_string()).unwrap_or_default()
    }
}

impl TryFrom<String> for PublicAddress {
    type Error = String;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        let address = Some(text.trim()).filter(|text| !text.is_empty()).map(str::parse).transpose();
        address.map(Self).map_err(|_| t!("expected-address"))
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "Vec<Occupant>")]
pub struct Seats(pub Vec<Occupant>);

impl TryFrom<Vec<Occupant>> for Seats {
    type Error = String;

    fn try_from(seats: Vec<Occupant>) -> Result<Self, Self::Error> {
        let fits = (2..=MatchSetup::MAX_PLAYERS).contains(&seats.len())
            && seats.iter().filter(|seat| **seat == Occupant::Keyboard).count() <= 2;
        if fits { Ok(Self(seats)) } else { Err(t!("expected-seats")) }
    }
}

/// A whole number from `MIN` to `MAX`.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "i64")]
pub struct Within<const MIN: u32, const MAX: u32>(pub u32);

impl<const MIN: u32, const MAX: u32> Within<MIN, MAX> {
    /// The value, taken as a percentage.
    pub fn share(self) -> f32 {
        self.0 as f32 / 100.0
    }
}

impl<const MIN: u32, const MAX: u32> TryFrom<i64> for Within<MIN, MAX> {
    type Error = String;

    fn try_from(number: i64) -> Result<Self, String> {
        let within = u32::try_from(number).ok().filter(|number| (MIN..=MAX).contains(number));
        within
            .map(Self)
            .ok_or_else(|| t!("expected-number", min = MIN, max = MAX, found = number.to_string()))
    }
}

type Overrides = BTreeMap<String, toml::Value>;

/// The player's own values for a rule set's handling settings, which the engine checks.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "Overrides")]
pub struct Handling(pub(super) Overrides);

impl Handling {
    pub const NAMES: &[&str] = bullion_engine::Handling::SETTINGS;

    /// Those that the player has set.
    pub fn values(&self) -> impl Iterator<Item = (&'static str, Value)> {
        Self::NAMES.iter().filter_map(|name| Some((*name, self.get(name)?)))
    }

    /// None for the rule set's own value.
    pub fn get(&self, name: &str) -> Option<Value> {
        match self.0.get(name)? {
            toml::Value::Integer(number) => Some(Value::Number(*number)),
            toml::Value::String(text) => (text != AUTO).then(|| Value::Text(text.clone())),
            other => Some(Value::Text(other.to_string())),
        }
    }

    pub fn set(&mut self, name: &str, value: &Value) {
        self.0.insert(name.to_owned(), Self::stored(value));
    }

    pub(super) fn stored(value: &Value) -> toml::Value {
        match value {
            Value::Number(number) => (*number).into(),
            Value::Text(text) => text.as_str().into(),
            Value::Flag(flag) => if *flag { "on" } else { "off" }.into(),
            _ => "instant".into(),
        }
    }

    pub fn applied_to(&self, rules: &Rules) -> Rules {
        self.try_on(rules).unwrap_or_else(|_| rules.clone())
    }

    fn try_on(&self, rules: &Rules) -> Result<Rules, RulesError> {
        rules.with(self.values())
    }
}

impl TryFrom<Overrides> for Handling {
    type Error = String;

    fn try_from(overrides: Overrides) -> Result<Self, String> {
        let handling = Self(overrides);
        let without_the_name = |error: RulesError| {
            error.to_string().split_once(": ").map(|parts| parts.1.to_owned()).unwrap_or_default()
        };
        handling.try_on(&Rules::all_built_in()[0]).map_err(without_the_name)?;
        Ok(handling)
    }
}

/// For the engine's choices, which are stored by their names.
mod by_name {
    use std::fmt::Display;
    use std::str::FromStr;

    use bullion_engine::{Mode, Pressure};
    use serde::{Deserialize, Deserializer, Serializer};

    pub trait Named: Copy + FromStr<Err: Display> {
        const NAME: fn(Self) -> &'static str;
    }

    impl Named for Mode {
        const NAME: fn(Self) -> &'static str = Self::name;
    }

    impl Named for Pressure {
        const NAME: fn(Self) -> &'static str = Self::name;
    }

    pub fn serialize<T: Named, S: Serializer>(choice: &T, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(T::NAME(*choice))
    }

    pub fn deserialize<'de, T: Named, D: Deserializer<'de>>(deserializer: D) -> Result<T, D::Error> {
        String::deserialize(deserializer)?.parse().map_err(serde::de::Error::custom)
    }
}
