//! The game's storage, over `files.js`.

use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use bullion_app::platform::{Lock, Storage};
use wasm_bindgen::prelude::*;

/// The most bytes of a file that the page brings in.
#[wasm_bindgen(js_name = mostBytesOpened)]
pub fn most_bytes_opened() -> usize {
    256 * 1024 * 1024
}

#[wasm_bindgen(raw_module = "./files.js")]
extern "C" {
    fn read(path: &str, most: usize) -> Option<Vec<u8>>;
    fn write(path: &str, bytes: &[u8]);
    fn remove(path: &str);
    fn list(folder: &str) -> Vec<String>;
    fn lock(path: &str) -> bool;
    fn unlock(path: &str);
}

pub struct PageFiles;

struct HeldLock(String);

impl Drop for HeldLock {
    fn drop(&mut self) {
        unlock(&self.0);
    }
}

impl Storage for PageFiles {
    fn read(&self, path: &Path, most: usize) -> io::Result<Vec<u8>> {
        read(&path.to_string_lossy(), most).ok_or(ErrorKind::NotFound.into())
    }

    /// The script tries again by itself, and says so, if the browser refuses.
    fn write(&self, path: &Path, bytes: &[u8]) -> io::Result<()> {
        write(&path.to_string_lossy(), bytes);
        Ok(())
    }

    fn remove(&self, path: &Path) -> io::Result<()> {
        remove(&path.to_string_lossy());
        Ok(())
    }

    fn list(&self, folder: &Path) -> io::Result<Vec<PathBuf>> {
        Ok(list(&folder.to_string_lossy()).into_iter().map(PathBuf::from).collect())
    }

    fn lock(&self, path: &Path, create: bool) -> io::Result<Lock> {
        match self.has(path)? {
            true => {}
            false if create => self.write(path, &[])?,
            false => return Err(ErrorKind::NotFound.into()),
        }
        let path = path.to_string_lossy().into_owned();
        if lock(&path) { Ok(Box::new(HeldLock(path))) } else { Err(ErrorKind::WouldBlock.into()) }
    }
}
