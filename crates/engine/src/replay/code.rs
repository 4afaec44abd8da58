//! A replay file of either kind as a [code](crate::code), which holds the last byte of its magic, its version and its
//! body. It is no part of this crate's public interface.

use bullion_text::t;

use super::file::{self, MATCH, SOLO};
use crate::code::{Code, MOST_BYTES};

/// The longest code that is made, in characters.
pub const LONGEST: usize = 16_000;

/// The dictionary is the built-in rule sets as they once were, since rules are half of a short game's body.
const CODE: Code = Code { prefix: "bullion-replay-", dictionary: include_bytes!("code-v1.dictionary") };

/// None if the game is too long, or the file is no replay.
pub fn of_file(bytes: &[u8]) -> Option<String> {
    let opened = |format| Some((format, file::open(format, bytes).ok()?));
    let (format, (version, body)) = [SOLO, MATCH].into_iter().find_map(opened)?;
    let contents = [&[format.mark()][..], &version.to_le_bytes(), &body].concat();
    (contents.len() <= MOST_BYTES).then(|| CODE.write(&contents)).filter(|code| code.len() <= LONGEST)
}

/// Whether there is a code anywhere in this text.
pub fn is_in(text: &str) -> bool {
    CODE.is_in(text)
}

/// The file in the first code of some text.
pub fn file_in(text: &str) -> Result<Vec<u8>, String> {
    let contents = CODE.read(text)?;
    let [mark, low, high, body @ ..] = &contents[..] else { return Err(t!("code-damaged")) };
    let format =
        [SOLO, MATCH].into_iter().find(|format| format.mark() == *mark).ok_or_else(|| t!("code-newer"))?;
    Ok(file::seal(format, u16::from_le_bytes([*low, *high]), body))
}
