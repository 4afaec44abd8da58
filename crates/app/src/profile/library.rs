//! Finding a rule set by its name or path.

use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use bullion_engine::written::folded;
use bullion_engine::{Rules, unknown_name};
use bullion_text::t;

use crate::platform::{Storage, has_extension, stem};

/// More files than this in the rules folder are not read.
const MAX_FILES: usize = 200;

/// Reads a rule file. One that gives no name takes its file's.
pub fn load(storage: &dyn Storage, path: &Path) -> Result<Rules> {
    let read = || -> Result<Rules> {
        let (stem, text) = read_toml(storage, path)?;
        Ok(Rules::from_written(&text)?.or_named(&stem))
    };
    read().with_context(|| path.display().to_string())
}

/// A file's name without its extensions, and its text.
pub(super) fn read_toml(storage: &dyn Storage, path: &Path) -> Result<(String, String)> {
    let text = match storage.read_text(path, Rules::MAX_FILE_BYTES) {
        Err(error) if error.kind() == ErrorKind::NotFound && has_extension(path, "toml") => {
            storage.read_text(&path.with_added_extension("txt"), Rules::MAX_FILE_BYTES).map_err(|_| error)
        }
        read => read,
    };
    Ok((stem(&without_txt(path)), text?))
}

pub fn is_path(name: &str) -> bool {
    name.contains(['/', '\\']) || has_extension(&without_txt(Path::new(name)), "toml")
}

/// Notepad saves `mine.toml` as `mine.toml.txt`, and Windows hides the difference.
fn without_txt(path: &Path) -> PathBuf {
    let shorter = path.with_extension("");
    if has_extension(path, "txt") && has_extension(&shorter, "toml") { shorter } else { path.to_owned() }
}

pub(super) fn toml_files(storage: &dyn Storage, folder: &Path) -> Vec<PathBuf> {
    let mut files = [storage.files_in(folder, "toml"), storage.files_in(folder, "txt")].concat();
    // macOS leaves a `._NAME` beside each file that it copies to another system.
    files.retain(|path| has_extension(&without_txt(path), "toml") && !stem(path).starts_with("._"));
    files
}

/// The built-in rule sets, and those in the player's folder.
#[derive(Clone)]
pub struct Library {
    pub sets: Vec<Entry>,
    /// A message for each file that could not be used.
    pub faults: Vec<String>,
}

#[derive(Clone)]
pub struct Entry {
    pub rules: Rules,
    pub file: Option<PathBuf>,
}

impl Library {
    pub fn scan(storage: &dyn Storage, folder: &Path) -> Self {
        let sets =
            Rules::all_built_in().iter().map(|rules| Entry { rules: rules.clone(), file: None }).collect();
        let mut library = Self { sets, faults: Vec::new() };
        let files = toml_files(storage, folder);
        if files.len() > MAX_FILES {
            library.faults.push(t!(
                "too-many-rule-files",
                path = folder.display().to_string(),
                count = MAX_FILES
            ));
        }
        for path in files.into_iter().take(MAX_FILES) {
            match load(storage, &path) {
                Ok(rules) if library.named(rules.name()).is_some() => library.faults.push(t!(
                    "rules-name-taken",
                    path = path.display().to_string(),
                    name = rules.name()
                )),
                Ok(rules) => library.sets.push(Entry { rules, file: Some(path) }),
                Err(error) => library.faults.push(format!("{error:#}")),
            }
        }
        library
    }

    pub fn named(&self, name: &str) -> Option<&Rules> {
        self.sets.iter().map(|entry| &entry.rules).find(|rules| rules.name().eq_ignore_ascii_case(name))
    }

    /// The only rule set that has this as its title or its file's name.
    pub(super) fn known_as(&self, name: &str) -> Option<&Rules> {
        let as_stem = |path: &Path| folded(&stem(&without_txt(path)));
        let name = if is_path(name) { as_stem(Path::new(name)) } else { folded(name) };
        let mut found = self.sets.iter().filter(|entry| {
            folded(entry.rules.title()) == name
                || entry.file.as_deref().is_some_and(|file| as_stem(file) == name)
        });
        found.next().filter(|_| found.next().is_none()).map(|entry| &entry.rules)
    }

    /// The rule set that a command line names.
    pub fn resolve(&self, storage: &dyn Storage, name: &str) -> Result<Rules> {
        if is_path(name) {
            return load(storage, Path::new(name));
        }
        self.find(name).cloned()
    }

    /// By its name, its title or its file's name.
    pub fn find(&self, name: &str) -> Result<&Rules> {
        if let Some(rules) = self.named(name).or_else(|| self.known_as(name)) {
            return Ok(rules);
        }
        let unknown =
            unknown_name(&t!("engine-what-rule-set"), name, self.sets.iter().map(|entry| entry.rules.name()));
        let faults = self.faults.iter().map(|fault| t!("rules-not-loaded", fault = fault));
        bail!([unknown].into_iter().chain(faults).collect::<Vec<_>>().join("\n"))
    }
}
