//! A challenge's file as a [code](crate::code).

use bullion_text::t;

use super::Challenge;
use crate::code::Code;

const CODE: Code = Code { prefix: "bullion-challenge-", dictionary: &[] };

impl Challenge {
    /// The code of its file.
    pub fn to_code(&self) -> String {
        CODE.write(self.to_toml().as_bytes())
    }

    /// Whether there is a code anywhere in this text.
    pub fn has_code(text: &str) -> bool {
        CODE.is_in(text)
    }

    /// The file in the first code of some text.
    pub fn file_in_code(text: &str) -> Result<String, String> {
        if !CODE.is_in(text) {
            return Err(t!("challenge-no-code"));
        }
        String::from_utf8(CODE.read(text)?).map_err(|_| t!("code-damaged"))
    }

    /// The same for files that say the same.
    pub fn checksum(&self) -> u32 {
        crc32fast::hash(self.to_toml().as_bytes())
    }
}
