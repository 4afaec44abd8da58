//! Reading files as people save them, within a size limit.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

/// UTF-8 from UTF-8 or UTF-16, without a byte order mark.
pub fn decoded(source: impl Read) -> impl Read {
    encoding_rs_io::DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(source)
}

pub fn read_text(path: &Path, limit: usize) -> io::Result<String> {
    let text = lenient_utf8(read_limited(decoded(File::open(path)?), limit)?);
    // TOML takes neither the old Mac line end nor the no-break spaces that web pages indent with.
    let text = if text.contains('\n') { text } else { text.replace('\r', "\n") };
    Ok(text.replace('\u{a0}', " "))
}

pub fn read_bytes(path: &Path, limit: usize) -> io::Result<Vec<u8>> {
    read_limited(File::open(path)?, limit)
}

/// Text that is not UTF-8 comes from an older Windows editor, and is nearly always Latin-1.
pub fn lenient_utf8(bytes: Vec<u8>) -> String {
    String::from_utf8(bytes).unwrap_or_else(|error| error.into_bytes().into_iter().map(char::from).collect())
}

fn read_limited(source: impl Read, limit: usize) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    source.take(limit as u64 + 1).read_to_end(&mut bytes)?;
    if bytes.len() > limit {
        return Err(io::Error::other(format!("the file is over the limit of {} kB", limit / 1024)));
    }
    Ok(bytes)
}
