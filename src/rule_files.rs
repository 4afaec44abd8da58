//! Finding a rule set by its name or path.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use bullion_engine::{Rules, unknown_name};

use crate::store::{files_in, has_extension, stem};
use crate::text;

/// More files than this in the rules folder are not read.
const MAX_FILES: usize = 200;

/// Reads a rule file. One that gives no name takes its file's.
pub fn load(path: &Path) -> Result<Rules> {
    let read = || -> Result<Rules> {
        let rules = Rules::from_toml(&text::read_text(path, Rules::MAX_FILE_BYTES)?)?;
        Ok(rules.or_named(&stem(path)))
    };
    read().with_context(|| path.display().to_string())
}

pub fn built_in_or_file(name: &str) -> Result<Rules> {
    if is_path(name) { load(Path::new(name)) } else { Ok(Rules::built_in(name)?) }
}

fn is_path(name: &str) -> bool {
    name.contains(['/', '\\']) || has_extension(Path::new(name), "toml")
}

/// The built-in rule sets, and those in the player's folder.
pub struct Library {
    pub sets: Vec<Entry>,
    /// A message for each file that could not be used.
    pub faults: Vec<String>,
}

pub struct Entry {
    pub rules: Rules,
    pub file: Option<PathBuf>,
}

impl Library {
    pub fn scan(folder: &Path) -> Self {
        let sets =
            Rules::all_built_in().iter().map(|rules| Entry { rules: rules.clone(), file: None }).collect();
        let mut library = Self { sets, faults: Vec::new() };
        let files = files_in(folder, "toml");
        if files.len() > MAX_FILES {
            library
                .faults
                .push(format!("{}: only the first {MAX_FILES} rule files are read", folder.display()));
        }
        for path in files.into_iter().take(MAX_FILES) {
            match load(&path) {
                Ok(rules) if library.named(rules.name()).is_some() => library.faults.push(format!(
                    "{}: the name `{}` is taken; give it another with name = \"…\"",
                    path.display(),
                    rules.name()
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

    /// The rule set that a command line names.
    pub fn resolve(&self, name: &str) -> Result<Rules> {
        if is_path(name) {
            return load(Path::new(name));
        }
        if let Some(rules) = self.named(name) {
            return Ok(rules.clone());
        }
        let unknown = unknown_name("rule set", name, self.sets.iter().map(|entry| entry.rules.name()));
        bail!(
            "{unknown}{}",
            self.faults.iter().map(|fault| format!("\nnot loaded: {fault}")).collect::<String>()
        )
    }
}
