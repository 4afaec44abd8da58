//! The keys of a rule file and what each takes, for reading one as people write it.

use std::sync::LazyLock;

use bullion_text::t;
use toml::{Table, Value};

use super::limits::{self, MAX_NAME, MAX_OFFSET, MAX_POINTS, MAX_SIDE};
use super::spec::{OTHER_PIECES, SpinRule};
use super::{FORMAT_VERSION, Look, Rules, Same, Setting, drawing, name};
use crate::written::{Expect, Key, Number, Refusal, Unit};
use crate::{Colour, Facing};

pub(super) static KEYS: LazyLock<Vec<Key>> = LazyLock::new(|| {
    // Its values serve as examples, and its sections list their own keys.
    let modern: Table = Rules::built_in("modern")
        .map(|rules| rules.to_toml())
        .ok()
        .and_then(|text| text.parse().ok())
        .expect("printed rules read");
    let key = |name: &str, expect| Key::new(name, expect, modern.get(name).cloned());
    let built_in = Rules::all_built_in().iter().map(|rules| rules.name().to_owned());
    let mut keys = vec![
        key("version", Expect::Number(Number::new(0, FORMAT_VERSION, Unit::Named(&[])))),
        key("extends", Expect::Choice(built_in.collect())),
        Key::new("name", Expect::Word(plain_name), Some("my-rules".into())),
        key("title", Expect::Text),
        key("description", Expect::Text),
    ];
    keys.extend(Setting::ALL.iter().map(|setting| key(setting.name(), setting.expected())));
    let spins =
        vec![Key::new("rule", Expect::one_of::<SpinRule>(), None), Key::new("pieces", Expect::Letters, None)];
    keys.push(Key::new("spins", Expect::Section(spins), None));
    let spec = super::spec::Spec::default();
    let sections = [
        ("scoring", Table::try_from(spec.scoring)),
        ("attack", Table::try_from(spec.attack)),
        ("speed", Table::try_from(spec.speed)),
    ];
    for (name, defaults) in sections {
        let defaults = defaults.expect("a section is a table");
        let inner = defaults.iter().map(|(key, default)| figures(name, key, default, modern[name].get(key)));
        keys.push(Key::new(name, Expect::Section(inner.collect()), None));
    }
    keys.extend(
        [("fuse", fuse()), ("shapes", shapes()), ("spawns", spawns()), ("kicks", kicks())]
            .map(|(name, expect)| Key::new(name, expect, None)),
    );
    keys
});

fn figures(section: &str, key: &str, default: &Value, example: Option<&Value>) -> Key {
    let unit = match (section, key) {
        (_, "back_to_back_percent") => Unit::Percent,
        (_, "lines_per_level") | ("attack", _) => Unit::Named(&["row", "line"]),
        (_, "combo_grace") => Unit::Named(&["piece"]),
        (_, "scale") | ("scoring", _) => POINTS,
        _ => Unit::Gravity,
    };
    let (min, max) = limits::range(section, key);
    let number = Expect::Number(Number::new(min, max, unit));
    let expect = match default {
        Value::Boolean(_) => Expect::Flag,
        Value::Array(_) => number.list(),
        _ => number,
    };
    let is_short = |example: &&Value| example.as_array().is_none_or(|list| (1..=5).contains(&list.len()));
    Key::new(key, expect, example.filter(is_short).cloned())
}

const POINTS: Unit = Unit::Named(&["point", "pt"]);

fn fuse() -> Expect {
    let side = || Expect::Number(Number::new(1, MAX_SIDE, Unit::Named(&["cell", "column", "row"])));
    Expect::Sections(vec![
        Key::required("name", Expect::Word(plain_name), "gold"),
        Key::required("width", side(), 4),
        Key::required("height", side(), 4),
        Key::new("same", Expect::one_of::<Same>(), None),
        Key::required("value", Expect::Number(Number::new(0, MAX_POINTS, POINTS)), 10),
        Key::new("look", Expect::one_of::<Look>(), None),
    ])
}

fn shapes() -> Expect {
    let keys = vec![
        Key::required("colour", Expect::one_of::<Colour>(), "cyan").or("color"),
        Key::required("shape", Expect::Rows(drawing::read), ".#. ###"),
    ];
    Expect::Named(letter, Box::new(Expect::Section(keys)))
}

fn offsets() -> Expect {
    Expect::Pair(Number::new(-MAX_OFFSET, MAX_OFFSET, Unit::Named(&[]))).list()
}

fn spawns() -> Expect {
    let side = |name| Key::required(name, offsets(), vec![vec![0, 0]]);
    let keys = vec![side("left"), side("center").or("centre"), side("right")];
    Expect::Named(plain_name, Box::new(Expect::Section(keys)))
}

fn kicks() -> Expect {
    let turns = Expect::Named(turn, Box::new(offsets()));
    Expect::Named(plain_name, Box::new(Expect::Named(letters, Box::new(turns))))
}

fn plain_name(text: &str) -> Result<String, Refusal> {
    let lower = text.trim().to_ascii_lowercase();
    let words = Some(name::ascii_words(text)).filter(|words| limits::is_name(words));
    if limits::is_name(&lower) {
        Ok(lower)
    } else {
        Err(Refusal::new(t!("engine-bad-name", max = MAX_NAME)).meaning(words))
    }
}

fn letter(text: &str) -> Result<String, Refusal> {
    if text.len() == 1 && text.starts_with(|c: char| c.is_ascii_alphanumeric()) {
        return Ok(text.to_ascii_lowercase());
    }
    let first = text.chars().find(char::is_ascii_alphanumeric).unwrap_or('X').to_ascii_uppercase();
    Err(Refusal::new(t!("engine-bad-piece-name")).meaning(Some(first.to_string())))
}

fn letters(text: &str) -> Result<String, Refusal> {
    let letters = text.replace([' ', ','], "").to_ascii_lowercase();
    let are_pieces = letters.chars().all(|c| c.is_ascii_alphanumeric() || c == OTHER_PIECES);
    if are_pieces {
        Ok(letters)
    } else {
        Err(Refusal::new(t!("engine-bad-piece-name")).or_example(Some("TSZ".into())))
    }
}

/// With any arrow between its facings, or none.
fn turn(text: &str) -> Result<String, Refusal> {
    let facings = text.to_ascii_lowercase().replace("to", "").replace([' ', '-', '–', '>', '→', '_'], "");
    let facings: Vec<_> = facings.chars().map(|c| Facing::from_name(&c.to_string())).collect();
    match facings[..] {
        [Some(from), Some(to)] if from != to => Ok(format!("{}>{}", from.name(), to.name())),
        _ => Err(Refusal::new(t!("engine-bad-turn")).or_example(Some("0>R".into()))),
    }
}
