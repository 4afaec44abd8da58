//! Small JSON files that carry a version, and are written once.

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
    let file: Versioned<serde_json::Value> = serde_json::from_str(&storage.read_text(path, MAX_FILE_BYTES)?)?;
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

/// What the player is told about a record that cannot be read.
pub fn skipped(path: &Path, error: &anyhow::Error) -> String {
    t!("record-skipped", path = path.display().to_string(), cause = format!("{error:#}"))
}
