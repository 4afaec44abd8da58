//! The progress file: a line with the version and the balance, and then a line for each deposit.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::io::ErrorKind;
use std::sync::Arc;

use anyhow::{Context, Result, ensure};
use bullion_text::t;

use super::ledger::{Deposit, Ledger};
use crate::platform::text_of;
use crate::profile::Files;
use crate::profile::versioned::Versioned;
use crate::profile::wonders::Balance;

const VERSION: u32 = 1;
/// Over 250,000 games.
const MAX_FILE_BYTES: usize = 64 * 1024 * 1024;
const HEAD_BYTES: usize = 1024;

pub enum Stored {
    /// A file that is not there is an empty one.
    Whole(Ledger),
    /// With the deposits that can still be read.
    Damaged { bytes: Vec<u8>, readable: Ledger, cause: String },
    /// It is too new or too large to be rewritten, for this reason.
    Untouchable(String),
}

/// From the first line alone, so it is quick enough for the first frame.
pub fn balance(files: &Files) -> Balance {
    let bytes = files.storage.read(&files.folders.progress, HEAD_BYTES).unwrap_or_default();
    let head = head(&text_of(&bytes)).filter(|head| head.version <= VERSION);
    head.and_then(|head| serde_json::from_value(head.body).ok()).unwrap_or_default()
}

pub fn read(files: &Files) -> std::io::Result<Stored> {
    match files.storage.read(&files.folders.progress, MAX_FILE_BYTES + 1) {
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(Stored::Whole(Ledger::default())),
        read => read.map(parse),
    }
}

/// Adds what the file lacks, and so keeps whatever another copy of the game has put there. A damaged file is
/// first copied aside, and the message says where.
pub fn save(files: &Files, deposits: &[Arc<Deposit>]) -> Result<Option<String>> {
    let Files { storage, folders } = files;
    let failed = || t!("file-not-saved", path = folders.progress.display().to_string());
    let _lock =
        storage.lock(&folders.progress.with_file_name(".progress.lock"), true).with_context(failed)?;
    let (ledger, message) = match read(files).with_context(failed)? {
        Stored::Untouchable(_) => return Ok(None),
        Stored::Whole(mut ledger) => {
            if ledger.merge(deposits) == 0 {
                return Ok(None);
            }
            (ledger, None)
        }
        Stored::Damaged { bytes, readable, .. } => {
            // Named by its contents, so that trying again makes no second copy and replaces no other.
            let mut hasher = DefaultHasher::new();
            bytes.hash(&mut hasher);
            let aside = folders
                .progress
                .with_file_name(format!("progress-damaged-{:08x}.jsonl", hasher.finish() as u32));
            storage.save(&aside, &bytes)?;
            let mut ledger = Ledger::default();
            ledger.merge(deposits);
            ledger.merge(readable.deposits());
            (ledger, Some(t!("progress-set-aside", path = aside.display().to_string())))
        }
    };
    storage.save(&folders.progress, &to_bytes(&ledger).with_context(failed)?)?;
    Ok(message)
}

fn to_bytes(ledger: &Ledger) -> Result<Vec<u8>> {
    let mut bytes = serde_json::to_vec(&Versioned { version: VERSION, body: ledger.balance() })?;
    for deposit in ledger.deposits() {
        bytes.push(b'\n');
        serde_json::to_writer(&mut bytes, &**deposit)?;
    }
    bytes.push(b'\n');
    ensure!(bytes.len() <= MAX_FILE_BYTES, too_large());
    Ok(bytes)
}

fn too_large() -> String {
    t!("file-too-large", kb = MAX_FILE_BYTES / 1024)
}

/// The first value, on however many lines a newer version may put it.
fn head(text: &str) -> Option<Versioned<serde_json::Value>> {
    serde_json::Deserializer::from_str(text).into_iter().next()?.ok()
}

pub fn parse(bytes: Vec<u8>) -> Stored {
    if bytes.len() > MAX_FILE_BYTES {
        return Stored::Untouchable(too_large());
    }
    let text = text_of(&bytes);
    if let Some(newer) = head(&text).filter(|head| head.version > VERSION) {
        return Stored::Untouchable(t!("record-newer", version = newer.version));
    }
    let (mut ledger, mut stated, mut first_bad) = (Ledger::default(), None, None);
    let lines = text.lines().flat_map(|line| line.split('\r'));
    for (number, line) in (1u32..).zip(lines).filter(|(_, line)| !line.trim().is_empty()) {
        if let Ok(deposit) = serde_json::from_str(line) {
            ledger.add(Arc::new(deposit));
        } else if let (None, Ok(head)) = (stated, serde_json::from_str::<Versioned<Balance>>(line)) {
            stated = Some(head.body.ounces);
        } else {
            first_bad = first_bad.or(Some(number));
        }
    }
    let cause = match first_bad {
        Some(line) => t!("progress-bad-line", line = line),
        // So a file that is cut between two lines is noticed too.
        None if stated != Some(ledger.balance().ounces) => t!("progress-bad-sum"),
        None => return Stored::Whole(ledger),
    };
    Stored::Damaged { bytes, readable: ledger, cause }
}
