//! Links to the browser's game. All that one carries is in its fragment, which a browser never sends to a host.

use anyhow::{Result, ensure};
use bullion_text::t;

use crate::platform::Platform;

const MOST_BYTES: usize = 16 * 1024;
pub const DAILY: &str = "daily";
/// Before the name of a challenge that comes with the game.
pub const CHALLENGE: &str = "challenge=";

/// None if there is no site, or the code is too long for a link.
pub fn to(code: &str, host: &dyn Platform) -> Option<String> {
    host.site().filter(|_| code.len() <= MOST_BYTES).map(|site| format!("{site}#{code}"))
}

/// A link where there can be one, and otherwise the plain code.
pub fn shared(code: String, host: &dyn Platform) -> String {
    to(&code, host).unwrap_or(code)
}

/// What a fragment says, as mail and chat programs may have escaped some of it.
pub fn read(fragment: &str) -> Result<String> {
    let text = percent_encoding::percent_decode_str(fragment).decode_utf8_lossy();
    ensure!(text.len() <= MOST_BYTES, t!("link-too-long", kb = MOST_BYTES / 1024));
    Ok(text.into_owned())
}
