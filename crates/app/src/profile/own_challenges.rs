//! The player's own challenges, and finding any challenge by its name, path or code.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow};
use bullion_engine::challenge::Challenge;
use bullion_engine::written::folded;
use bullion_engine::{Rules, nearest_name};
use bullion_text::t;
use jiff::civil::Date;

use super::library::{is_path, read_toml, toml_files};
use super::{Library, Store};
use crate::challenges::{self, Place, daily};
use crate::platform::Storage;

/// More files than this in the challenges folder are not read.
const MAX_FILES: usize = 500;
const LONGEST_STEM: usize = 64;

/// The challenges in the player's folder, and a message for each file that could not be used.
#[derive(Default)]
pub struct OwnChallenges {
    pub challenges: Vec<Challenge>,
    /// The file of each challenge.
    paths: Vec<PathBuf>,
    pub faults: Vec<String>,
}

impl OwnChallenges {
    pub fn scan(storage: &dyn Storage, folder: &Path, library: &Library) -> Self {
        let (files, mut own) = (toml_files(storage, folder), Self::default());
        if files.len() > MAX_FILES {
            own.faults.push(t!(
                "too-many-challenges",
                path = folder.display().to_string(),
                count = MAX_FILES
            ));
        }
        for path in files.into_iter().take(MAX_FILES) {
            match load(storage, &path, library) {
                Ok(challenge) => {
                    own.challenges.push(challenge);
                    own.paths.push(path);
                }
                Err(error) => own.faults.push(format!("{error:#}")),
            }
        }
        own
    }

    pub fn delete(&mut self, index: usize, store: &mut Store) {
        let (challenge, path) = (self.challenges.remove(index), self.paths.remove(index));
        let title = challenge.title;
        store.save(&challenge.name, move |files| {
            files.storage.remove(&path).with_context(|| path.display().to_string())?;
            Ok(Some(t!("challenge-deleted", title = title.as_str())))
        });
    }
}

/// The rule set that a challenge's `rules` names. With none, it is played under `otherwise`.
pub fn rules_named<'a>(name: &str, library: &'a Library, otherwise: &'a Rules) -> Result<&'a Rules, String> {
    if name.is_empty() { Ok(otherwise) } else { library.find(name).map_err(|error| error.to_string()) }
}

/// Its name ends with its checksum, so that it is never ranked with another or with an earlier draft.
pub fn own(stem: &str, challenge: Challenge) -> Challenge {
    let stem: String = stem.chars().filter(|letter| !letter.is_control()).take(LONGEST_STEM).collect();
    let title =
        if challenge.title.trim().is_empty() { stem.chars().take(48).collect() } else { challenge.title };
    let titled = Challenge { title, ..challenge };
    Challenge { name: format!("{}#{:08x}", stem.replace([':', '#'], "-"), titled.checksum()), ..titled }
}

/// As the player knows it.
pub fn plain_name(name: &str) -> &str {
    name.split('#').next().unwrap_or(name)
}

/// The stem of the file that [`save`] writes. Different challenges never share one.
pub fn stem_for(challenge: &Challenge) -> String {
    format!("{}-{:08x}", challenges::file_stem(&challenge.title), challenge.checksum())
        .trim_start_matches('-')
        .to_owned()
}

fn read(text: &str, library: &Library) -> Result<Challenge> {
    Ok(Challenge::read(text, |name| rules_named(name, library, &Rules::all_built_in()[0]).cloned())?)
}

pub fn load(storage: &dyn Storage, path: &Path, library: &Library) -> Result<Challenge> {
    let loaded = read_toml(storage, path).and_then(|(stem, text)| Ok(own(&stem, read(&text, library)?)));
    loaded.with_context(|| path.display().to_string())
}

/// From pasted text that has a code in it.
pub fn from_code(text: &str, library: &Library) -> Result<Challenge> {
    let challenge = read(&Challenge::file_in_code(text).map_err(|why| anyhow!(why))?, library)?;
    Ok(own(&stem_for(&challenge), challenge))
}

pub fn save(challenge: &Challenge, store: &mut Store) {
    let (file, text) = (PathBuf::from(format!("{}.toml", plain_name(&challenge.name))), challenge.to_toml());
    let title = challenge.title.clone();
    store.save(&challenge.name, move |files| {
        let path = files.folders.challenges.join(&file);
        // One of this name holds the same, unless the player has since changed it.
        if !files.storage.has(&path).with_context(|| path.display().to_string())? {
            files.storage.save(&path, text.as_bytes())?;
        }
        Ok(Some(t!("challenge-saved", title = title.as_str())))
    });
}

/// The challenge that a command line names.
pub fn resolve(
    name: &str,
    storage: &dyn Storage,
    folder: &Path,
    library: &Library,
    today: Date,
) -> Result<Challenge> {
    if Challenge::has_code(name) && !name.ends_with(".toml") {
        return from_code(name, library);
    }
    if is_path(name) {
        return load(storage, Path::new(name), library);
    }
    let dated = daily::named(name).or_else(|| daily::named(&format!("{name}-{today}")));
    if let Some(challenge) = dated.or_else(|| challenges::mode_named(name)) {
        return Ok(challenge);
    }
    let OwnChallenges { challenges: own, faults, .. } = OwnChallenges::scan(storage, folder, library);
    let lessons = Rules::all_built_in().iter().flat_map(|rules| challenges::lessons(rules.name()));
    let all: Vec<Challenge> =
        Place::all().map(|place| place.challenge().clone()).chain(lessons).chain(own).collect();
    let is_it = |challenge: &&Challenge| folded(plain_name(&challenge.name)) == folded(name);
    if let Some(challenge) = all.iter().find(is_it) {
        return Ok(challenge.clone());
    }
    let names = all.iter().chain(challenges::modes()).map(|challenge| plain_name(&challenge.name));
    let unknown = match nearest_name(name, names) {
        Some(nearest) => {
            t!("engine-unknown-near", what = t!("engine-what-challenge"), name = name, nearest = nearest)
        }
        None => t!("challenge-unknown", name = name),
    };
    let faults = faults.iter().map(|fault| t!("rules-not-loaded", fault = fault));
    Err(anyhow!([unknown].into_iter().chain(faults).collect::<Vec<_>>().join("\n")))
}
