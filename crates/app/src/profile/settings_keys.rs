//! What each key of the settings file takes. One that is not named here takes the kind of value that its default is.

use std::net::{IpAddr, SocketAddr};
use std::sync::LazyLock;

use bullion_engine::written::{self, Expect, Number, Refusal, Unit, folded};
use bullion_engine::{Mode, Pressure, SeatOptions, Setting};
use bullion_render::Palette;
use bullion_text::t;
use toml::{Table, Value};

use super::settings::{BackendChoice, GarbageChoice, QualityChoice, Settings, Within};
use super::wonders::SceneChoice;
use super::{LanguageChoice, Occupant};
use crate::input::{Key, PadButton};

pub const VERSION: i64 = 1;

pub static DEFAULTS: LazyLock<Table> =
    LazyLock::new(|| Table::try_from(Settings::default()).expect("settings are a table"));

pub static KEYS: LazyLock<Vec<written::Key>> = LazyLock::new(|| {
    let settings = Settings::default();
    let section = |(name, defaults): (&String, &Value)| {
        let keys = defaults.as_table().into_iter().flatten().map(|(key, default)| {
            written::Key::new(key, expected(&settings, name, key, default), Some(default.clone()))
        });
        written::Key::new(name, Expect::Section(keys.collect()), None)
    };
    let version = Expect::Number(Number::new(1, VERSION, Unit::Named(&[])));
    DEFAULTS.iter().map(section).chain([written::Key::new("version", version, None)]).collect()
});

fn expected(settings: &Settings, section: &str, key: &str, default: &Value) -> Expect {
    let Settings { game, video, sound, access, gamepad, versus, network, .. } = settings;
    match (section, key) {
        ("handling", _) if let Ok(setting) = Setting::named(key) => or_auto(setting.expected()),
        ("keys" | "left_keys" | "right_keys", _) => Expect::Word(Key::spelling).list(),
        ("buttons", _) => Expect::one_of::<PadButton>().list(),
        ("game", "mode") => Expect::Choice(Mode::ALL.iter().map(|mode| mode.name().to_owned()).collect()),
        ("game", "language") => Expect::Word(LanguageChoice::spelling),
        ("game", "level") => within(game.level, Unit::Named(&[])),
        ("game", "lines") => within(game.lines, Unit::Named(&["line", "row"])),
        ("game", "depth") => within(game.depth, Unit::Named(&["line", "row"])),
        ("video", "quality") => Expect::one_of::<QualityChoice>(),
        ("video", "backend") => Expect::one_of::<BackendChoice>(),
        ("video", "ghost") => within(video.ghost, Unit::Percent),
        ("video", "grid") => within(video.grid, Unit::Percent),
        ("video", "dimming") => within(video.dimming, Unit::Percent),
        ("video", "particles") => within(video.particles, Unit::Percent),
        ("wonders", "scene") => Expect::Choice(SceneChoice::all().map(String::from).collect()),
        ("sound", "music") => within(sound.music, Unit::Percent),
        ("sound", "effects") => within(sound.effects, Unit::Percent),
        ("sound", "buffer") => within(sound.buffer, Unit::Named(&["frame", "sample"])),
        ("access", "palette") => Expect::one_of::<Palette>(),
        ("access", "scale") => within(access.scale, Unit::Percent),
        ("gamepad", "dead_zone") => within(gamepad.dead_zone, Unit::Percent),
        ("versus", "seats") => Expect::Word(Occupant::spelling).list(),
        ("versus", "garbage") => Expect::one_of::<GarbageChoice>(),
        ("versus", "rounds") => within(versus.rounds, Unit::Named(&["round", "win"])),
        ("versus", "guests") => Expect::Command.list(),
        ("versus", "pressure") => {
            Expect::Choice(Pressure::ALL.iter().map(|pressure| pressure.name().to_owned()).collect())
        }
        ("players", "names") => Expect::Word(|name| Ok(name.trim().to_owned())).list(),
        ("players", "teams") => Expect::Number(Number::new(0, SeatOptions::TEAMS, Unit::Named(&[]))).list(),
        ("players", "handicaps") => {
            Expect::Number(Number::new(0, SeatOptions::MOST_HANDICAP, Unit::Named(&[]))).list()
        }
        ("players", _) if let Ok(setting) = Setting::named(key) => or_auto(setting.expected()).list(),
        ("network", "name" | "relay" | "last_room") => Expect::Text,
        ("network", "port") => within(network.port, Unit::Named(&[])),
        ("network", "public_address") => Expect::Word(address),
        _ => like(default),
    }
}

/// `Settings` checks the value further as it is read.
fn like(default: &Value) -> Expect {
    match default {
        Value::Boolean(_) => Expect::Flag,
        Value::Integer(_) => Expect::Number(Number::new(i32::MIN, i32::MAX, Unit::Named(&[]))),
        Value::Array(items) => items.first().map_or(Expect::Text, like).list(),
        _ => Expect::Word(|word| Ok(word.trim().to_lowercase())),
    }
}

fn within<const MIN: u32, const MAX: u32>(_: Within<MIN, MAX>, unit: Unit) -> Expect {
    Expect::Number(Number::new(MIN, MAX, unit))
}

fn or_auto(expect: Expect) -> Expect {
    match expect {
        Expect::Number(number) => Expect::Number(number.or("auto")),
        Expect::Choice(names) => Expect::Choice(names.into_iter().chain(["auto".to_owned()]).collect()),
        Expect::Flag => or_auto(Expect::Choice(vec!["on".to_owned(), "off".to_owned()])),
        other => other,
    }
}

fn address(text: &str) -> Result<String, Refusal> {
    let text = if folded(text) == "none" { "" } else { text.trim() };
    if text.is_empty() || text.parse::<IpAddr>().is_ok() {
        return Ok(text.to_owned());
    }
    let without_port = text.parse::<SocketAddr>().ok().map(|address| address.ip().to_string());
    Err(Refusal::new(t!("expected-address")).meaning(without_port))
}
