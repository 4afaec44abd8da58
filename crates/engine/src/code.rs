//! Bytes as a short code, to paste in a chat: a prefix with a version, and then in Base64 for links the bytes under
//! DEFLATE, followed by their CRC-32.

use bullion_text::t;
use data_encoding::BASE64URL_NOPAD;
use miniz_oxide::deflate::core::{
    CompressorOxide, TDEFLFlush, compress_to_output, create_comp_flags_from_zip_params,
};

const VERSION: &str = "1";
/// The most lines that a chat may have broken a code into.
const MOST_LINES: usize = 256;
/// The most that a code holds, unpacked.
pub(crate) const MOST_BYTES: usize = 256 * 1024;

/// One kind of code.
pub(crate) struct Code {
    pub prefix: &'static str,
    /// What DEFLATE may refer back to, as if it came before the bytes. Stored codes depend on every byte of it.
    pub dictionary: &'static [u8],
}

impl Code {
    pub fn write(&self, bytes: &[u8]) -> String {
        let mut compressor = CompressorOxide::new(create_comp_flags_from_zip_params(9, 0, 0));
        let mut packed = Vec::new();
        if !self.dictionary.is_empty() {
            compress_to_output(&mut compressor, self.dictionary, TDEFLFlush::Sync, |_| true);
        }
        compress_to_output(&mut compressor, bytes, TDEFLFlush::Finish, |part| {
            packed.extend_from_slice(part);
            true
        });
        packed.extend(crc32fast::hash(bytes).to_le_bytes());
        format!("{}{VERSION}:{}", self.prefix, BASE64URL_NOPAD.encode(&packed))
    }

    pub fn is_in(&self, text: &str) -> bool {
        text.contains(self.prefix)
    }

    /// What the first code in some text holds. The code may have been broken over lines, and words may follow it.
    pub fn read(&self, text: &str) -> Result<Vec<u8>, String> {
        let after_prefix = text.split_once(self.prefix).and_then(|(_, rest)| rest.split_once(':'));
        let (version, rest) = after_prefix.ok_or_else(|| t!("code-damaged"))?;
        if version != VERSION {
            return Err(t!("code-newer"));
        }
        let is_of_code = |symbol: char| symbol.is_ascii_alphanumeric() || "-_".contains(symbol);
        let mut code = String::new();
        for part in rest.split(|symbol| !is_of_code(symbol)).filter(|part| !part.is_empty()).take(MOST_LINES)
        {
            code += part;
            if code.len() > 2 * MOST_BYTES {
                break;
            }
            if let Some(bytes) = self.unpacked(&code) {
                return Ok(bytes);
            }
        }
        Err(t!("code-damaged"))
    }

    fn unpacked(&self, code: &str) -> Option<Vec<u8>> {
        let decoded = BASE64URL_NOPAD.decode(code.as_bytes()).ok()?;
        let (packed, checksum) = decoded.split_last_chunk()?;
        // The dictionary goes first, as a block that is stored as it is.
        let length = self.dictionary.len() as u16;
        let stream =
            [&[0][..], &length.to_le_bytes(), &(!length).to_le_bytes(), self.dictionary, packed].concat();
        let limit = self.dictionary.len() + MOST_BYTES;
        let mut whole = miniz_oxide::inflate::decompress_to_vec_with_limit(&stream, limit).ok()?;
        Some(whole.split_off(self.dictionary.len()))
            .filter(|bytes| crc32fast::hash(bytes).to_le_bytes() == *checksum)
    }
}
