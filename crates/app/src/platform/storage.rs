//! Stored files, and reading them as people save them. All of this may block, so it belongs on a worker.

use std::io::{self, ErrorKind, Read};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use bullion_text::t;

/// Held until it is dropped, or the process ends in any way.
pub type Lock = Box<dyn Send>;

pub trait Storage: Send + Sync {
    /// Up to `most` bytes from the start of a file.
    fn read(&self, path: &Path, most: usize) -> io::Result<Vec<u8>>;
    /// Afterwards the file holds all of `bytes`, or whatever it held before.
    fn write(&self, path: &Path, bytes: &[u8]) -> io::Result<()>;
    fn remove(&self, path: &Path) -> io::Result<()>;
    fn list(&self, folder: &Path) -> io::Result<Vec<PathBuf>>;
    /// Locks a file, which is made empty if it is missing and `create` is set. `WouldBlock` means that another has it.
    fn lock(&self, path: &Path, create: bool) -> io::Result<Lock>;

    fn has(&self, path: &Path) -> io::Result<bool> {
        match self.read(path, 0) {
            Err(error) if error.kind() == ErrorKind::NotFound => Ok(false),
            read => read.map(|_| true),
        }
    }

    fn read_bytes(&self, path: &Path, limit: usize) -> io::Result<Vec<u8>> {
        within(self.read(path, limit + 1)?, limit)
    }

    fn read_text(&self, path: &Path, limit: usize) -> io::Result<String> {
        // UTF-16 takes twice the room.
        let (stored, mut bytes) = (self.read(path, 2 * limit + 4)?, Vec::new());
        decoded(stored.as_slice()).read_to_end(&mut bytes)?;
        let text = lenient_utf8(within(bytes, limit)?);
        // TOML takes neither the old Mac line end nor the no-break spaces that web pages indent with.
        let text = if text.contains('\n') { text } else { text.replace('\r', "\n") };
        Ok(text.replace('\u{a0}', " "))
    }

    /// Writes, with an error that names the file.
    fn save(&self, path: &Path, bytes: &[u8]) -> Result<()> {
        self.write(path, bytes).with_context(|| t!("file-not-saved", path = path.display().to_string()))
    }

    /// The files of a folder that have an extension, by name. A folder that is not there has none.
    fn files_in(&self, folder: &Path, extension: &str) -> Vec<PathBuf> {
        let mut files = self.list(folder).unwrap_or_default();
        files.retain(|path| has_extension(path, extension));
        files.sort();
        files
    }
}

#[derive(Clone, Debug)]
pub struct Folders {
    pub settings: PathBuf,
    pub replays: PathBuf,
    pub deleted: PathBuf,
    pub labels: PathBuf,
    pub index: PathBuf,
    pub boards: PathBuf,
    pub records: PathBuf,
    pub rounds: PathBuf,
    pub progress: PathBuf,
    pub rules: PathBuf,
    pub challenges: PathBuf,
    pub screenshots: PathBuf,
    pub exports: PathBuf,
    pub crashes: PathBuf,
    pub unfinished: PathBuf,
}

impl Folders {
    pub fn new(config: &Path, data: &Path) -> Self {
        Self {
            settings: config.join("settings.toml"),
            replays: data.join("replays"),
            deleted: data.join("deleted"),
            labels: data.join("labels"),
            index: data.join("index.json"),
            boards: data.join("boards"),
            records: data.join("records"),
            rounds: data.join("rounds"),
            progress: data.join("progress.jsonl"),
            rules: data.join("rules"),
            challenges: data.join("challenges"),
            screenshots: data.join("screenshots"),
            exports: data.join("exports"),
            crashes: data.join("crashes"),
            unfinished: data.join("unfinished"),
        }
    }
}

pub fn has_extension(path: &Path, extension: &str) -> bool {
    path.extension().is_some_and(|found| found.eq_ignore_ascii_case(extension))
}

pub fn stem(path: &Path) -> String {
    path.file_stem().unwrap_or_default().to_string_lossy().into_owned()
}

/// UTF-8 from UTF-8 or UTF-16, without a byte order mark.
pub fn decoded(source: impl Read) -> impl Read {
    encoding_rs_io::DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(source)
}

/// Text in any of the encodings that people save it in.
pub fn text_of(bytes: &[u8]) -> String {
    let mut utf8 = Vec::new();
    // Reading from memory cannot fail.
    _ = decoded(bytes).read_to_end(&mut utf8);
    lenient_utf8(utf8)
}

/// Text that is not UTF-8 comes from an older Windows editor, and is nearly always in Windows-1252.
pub fn lenient_utf8(bytes: Vec<u8>) -> String {
    String::from_utf8(bytes).unwrap_or_else(|error| {
        encoding_rs::WINDOWS_1252.decode_without_bom_handling(error.as_bytes()).0.into()
    })
}

fn within(bytes: Vec<u8>, limit: usize) -> io::Result<Vec<u8>> {
    if bytes.len() > limit {
        return Err(io::Error::other(t!("file-too-large", kb = limit / 1024)));
    }
    Ok(bytes)
}
