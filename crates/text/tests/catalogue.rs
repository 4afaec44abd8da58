//! The catalogue against the code that reads it.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

use bullion_text::Language;

/// The code makes up the rest of these ids, from the name of a mode, a key and so on.
const FAMILIES: [&str; 12] = [
    "ask-", "block-", "chapter-", "offer-", "key-", "lesson-", "mode-", "pad-", "rules-", "scene-",
    "setting-", "value-",
];

fn files(folder: &Path, found: &mut Vec<PathBuf>) {
    for path in fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
        if path.is_dir() {
            files(&path, found);
        } else {
            found.push(path);
        }
    }
}

/// Each file of these folders, without its tests and comments.
fn code(folders: &[&str]) -> Vec<(PathBuf, String)> {
    let mut paths = Vec::new();
    folders.iter().for_each(|folder| files(&Path::new("../..").join(folder), &mut paths));
    paths.retain(|path| path.extension().unwrap() == "rs" && !path.to_str().unwrap().contains("tests"));
    let read = |path: &PathBuf| {
        let text = fs::read_to_string(path).unwrap().replace("'\"'", "").replace("\\\"", "");
        let lines = text.split("#[cfg(test)]\nmod tests {").next().unwrap().lines();
        lines.filter(|line| !line.trim_start().starts_with("//")).collect::<Vec<_>>().join("\n")
    };
    paths.iter().map(|path| (path.clone(), read(path))).collect()
}

/// Each string literal, with the code before it.
fn literals(code: &str) -> Vec<(&str, &str)> {
    code.split('"').collect::<Vec<_>>().chunks_exact(2).map(|pair| (pair[0].trim_end(), pair[1])).collect()
}

fn ids() -> BTreeSet<String> {
    let (mut paths, mut ids, mut message) = (Vec::new(), BTreeSet::new(), String::new());
    files(Path::new("catalogue/en"), &mut paths);
    let text: String = paths.iter().map(|path| fs::read_to_string(path).unwrap()).collect();
    for (line, next) in text.lines().zip(text.lines().skip(1).chain([""])) {
        let Some((id, value)) = line.split_once(" =") else { continue };
        if id.starts_with(char::is_alphabetic) {
            id.clone_into(&mut message);
            ids.extend((!value.is_empty() || !next.starts_with("    .")).then(|| message.clone()));
        } else if id.starts_with("    .") {
            ids.insert(format!("{message}{}", id.trim()));
        }
    }
    ids
}

#[test]
fn every_message_that_is_asked_for_exists_and_every_one_that_exists_is_asked_for() {
    let folders = [
        "src",
        "crates/app/src",
        "crates/bot/src",
        "crates/engine/src",
        "crates/net/src",
        "crates/render/src",
        "crates/web/src",
    ];
    let (ids, code) = (ids(), code(&folders));
    let literals: Vec<_> = code.iter().flat_map(|(_, code)| literals(code)).collect();
    let is_call =
        |before: &str| before.strip_suffix("t!(").is_some_and(|rest| !rest.ends_with(char::is_alphabetic));
    let missing: Vec<_> = literals
        .iter()
        .filter(|(before, id)| is_call(before) && !ids.contains(*id))
        .map(|found| found.1)
        .collect();
    let is_used = |id: &str| {
        FAMILIES.iter().any(|family| id.starts_with(family)) || literals.iter().any(|found| found.1 == id)
    };
    let unused: Vec<_> = ids.iter().filter(|id| !is_used(id)).collect();
    assert!(
        ids.len() > 400 && missing.is_empty() && unused.is_empty(),
        "missing {missing:?}\nunused {unused:?}"
    );
}

#[test]
fn the_game_and_its_picture_have_no_words_of_their_own() {
    let is_for_programmers =
        |before: &str| ["expect(", "panic!(", "debug!(", "&str ="].iter().any(|end| before.ends_with(end));
    let is_prose = |text: &str| {
        let words: Vec<&str> =
            text.split(' ').filter(|word| word.len() > 2 && word.chars().all(char::is_alphabetic)).collect();
        !words.is_empty() && text.contains(' ')
    };
    let mut prose = Vec::new();
    for (path, code) in code(&["crates/app/src", "crates/render/src/board", "crates/render/src/versus"]) {
        // The words of the settings file are a stored format.
        if !path.ends_with("occupant.rs") {
            let found = literals(&code)
                .into_iter()
                .filter(|(before, text)| is_prose(text) && !is_for_programmers(before));
            prose.extend(found.map(|(_, text)| format!("{}: {text}", path.display())));
        }
    }
    assert_eq!(prose, [""; 0]);
}

/// Each message and attribute, with the variables that it names.
fn variables(language: Language) -> BTreeMap<String, BTreeSet<String>> {
    let (mut found, mut message, mut id) = (BTreeMap::<_, BTreeSet<_>>::new(), String::new(), String::new());
    for line in bullion_text::source(language).lines().filter(|line| !line.starts_with('#')) {
        match line.split_once(" =") {
            Some((name, _)) if name.starts_with(char::is_alphabetic) => {
                name.clone_into(&mut message);
                name.clone_into(&mut id);
            }
            Some((name, _)) if name.starts_with("    .") => id = format!("{message}{}", name.trim()),
            _ => {}
        }
        let name = |rest: &str| rest.chars().take_while(|c| c.is_ascii_alphanumeric() || *c == '_').collect();
        found.entry(id.clone()).or_default().extend(line.split('$').skip(1).map(name));
    }
    found
}

#[test]
fn a_translation_has_only_messages_and_variables_that_the_english_has() {
    let english = variables(Language::English);
    for language in Language::real() {
        assert!(language.for_now(|| bullion_text::find("play", &[])).is_some());
        let mut translated = variables(language);
        translated.retain(|id, _| !id.starts_with("built-in-"));
        let strays: Vec<_> = translated
            .iter()
            .filter(|(id, used)| english.get(*id).is_none_or(|given| !used.is_subset(given)))
            .collect();
        assert!(translated.len() > 900 && strays.is_empty(), "{language:?}: {strays:?}");
    }
}
