//! Small JSON files that carry a version.

use std::path::Path;

use anyhow::{Context, Result, ensure};
use bullion_text::t;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::platform::Storage;

const MAX_FILE_BYTES: usize = 64 * 1024;

#[derive(Serialize, Deserialize)]
pub struct Versioned<T> {
    pub version: u32,
    #[serde(flatten)]
    pub body: T,
}

/// Refuses a file that is newer than `version`.
pub fn read<T: DeserializeOwned>(storage: &dyn Storage, path: &Path, version: u32) -> Result<T> {
    parse(&storage.read_text(path, MAX_FILE_BYTES)?, version)
}

pub fn parse<T: DeserializeOwned>(text: &str, version: u32) -> Result<T> {
    let file: Versioned<serde_json::Value> = serde_json::from_str(text)?;
    ensure!(file.version <= version, t!("record-newer", version = file.version));
    Ok(serde_json::from_value(file.body)?)
}

/// Leaves a file that is there already as it is.
pub fn save_once(storage: &dyn Storage, path: &Path, version: u32, body: &impl Serialize) -> Result<()> {
    if storage.has(path).with_context(|| path.display().to_string())? {
        return Ok(());
    }
    storage.save(path, &serde_json::to_vec_pretty(&Versioned { version, body })?)
}

/// Replaces any file but a newer release's, of which it returns a message.
pub fn save(
    storage: &dyn Storage,
    path: &Path,
    version: u32,
    body: &impl Serialize,
) -> Result<Option<String>> {
    let text = storage.read_text(path, MAX_FILE_BYTES).unwrap_or_default();
    if let Ok(Versioned { version: found, .. }) = serde_json::from_str::<Versioned<serde_json::Value>>(&text)
        && found > version
    {
        return Ok(Some(format!("{}: {}", path.display(), t!("record-newer", version = found))));
    }
    storage.save(path, &serde_json::to_vec_pretty(&Versioned { version, body })?).map(|()| None)
}

/// What the player is told about a record that cannot be read.
pub fn skipped(path: &Path, error: &anyhow::Error) -> String {
    t!("record-skipped", path = path.display().to_string(), cause = format!("{error:#}"))
}
