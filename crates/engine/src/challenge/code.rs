//! A challenge as a short code, to paste in a chat: a prefix with a version, and then in Base64 for links its file
//! under DEFLATE, followed by the file's CRC-32.

use bullion_text::t;
use data_encoding::BASE64URL_NOPAD;

use super::Challenge;
use crate::Rules;

const PREFIX: &str = "bullion-challenge-";
const VERSION: &str = "1";

impl Challenge {
    /// The code of its file.
    pub fn to_code(&self) -> String {
        let file = self.to_toml();
        let packed = miniz_oxide::deflate::compress_to_vec(file.as_bytes(), 9);
        let checksum = crc32fast::hash(file.as_bytes()).to_le_bytes();
        format!("{PREFIX}{VERSION}:{}", BASE64URL_NOPAD.encode(&[&packed[..], &checksum].concat()))
    }

    /// Whether there is a code anywhere in this text.
    pub fn has_code(text: &str) -> bool {
        text.contains(PREFIX)
    }

    /// The file in the first code of some text. The code may have been broken over lines, and words may follow it.
    pub fn file_in_code(text: &str) -> Result<String, String> {
        const MOST_LINES: usize = 64;
        let (_, rest) = text.split_once(PREFIX).ok_or_else(|| t!("challenge-no-code"))?;
        let (version, rest) = rest.split_once(':').ok_or_else(|| t!("challenge-code-damaged"))?;
        if version != VERSION {
            return Err(t!("challenge-code-newer"));
        }
        let is_of_code = |symbol: char| symbol.is_ascii_alphanumeric() || "-_".contains(symbol);
        let mut code = String::new();
        for part in rest.split(|symbol| !is_of_code(symbol)).filter(|part| !part.is_empty()).take(MOST_LINES)
        {
            code += part;
            if let Some(file) = unpacked(&code) {
                return Ok(file);
            }
        }
        Err(t!("challenge-code-damaged"))
    }

    /// The same for files that say the same.
    pub fn checksum(&self) -> u32 {
        crc32fast::hash(self.to_toml().as_bytes())
    }
}

fn unpacked(code: &str) -> Option<String> {
    let bytes = BASE64URL_NOPAD.decode(code.as_bytes()).ok()?;
    let (packed, checksum) = bytes.split_last_chunk()?;
    let file = miniz_oxide::inflate::decompress_to_vec_with_limit(packed, Rules::MAX_FILE_BYTES).ok()?;
    String::from_utf8(file)
        .ok()
        .filter(|file| crc32fast::hash(file.as_bytes()) == u32::from_le_bytes(*checksum))
}
