//! The browser, as the game's host. The scripts in `page/game` deal with the page, and call [`Game`].
//!
//! It serves Bullion's own site, and is no part of the public interface.

#![cfg(target_family = "wasm")]
#![allow(missing_docs)]

mod files;
mod game;
mod glyphs;
mod host;
mod input;
mod labels;
mod screen;

use bullion_text::t;
pub use game::Game;
pub use screen::Screen;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = console, js_name = error)]
    fn log_error(message: &str);
}

#[wasm_bindgen(start)]
fn start() {
    std::panic::set_hook(Box::new(|panic| log_error(&panic.to_string())));
}

/// A worker calls this for each request.
#[wasm_bindgen(js_name = answerErrand)]
pub fn answer_errand(
    request: &str,
    #[wasm_bindgen(unchecked_param_type = "(reply: string) => void")] reply: &js_sys::Function,
) -> Result<(), String> {
    let mut reply = |text: String| _ = reply.call1(&JsValue::NULL, &text.into());
    bullion_app::answer_errand(request, &mut reply).map_err(|error| format!("{error:#}"))
}

/// The page's own words, as JSON, in the game's language.
#[wasm_bindgen]
pub fn words() -> String {
    let words = serde_json::json!({
        "language": bullion_text::Language::spoken().tag(),
        "crashed": t!("web-crashed"),
        "noClipboard": t!("web-no-clipboard"),
        "noFont": t!("web-no-font"),
        "noGraphics": t!("web-no-graphics"),
        "noSound": t!("web-no-sound"),
        "noStorage": t!("web-no-storage"),
        "notSaved": t!("web-not-saved"),
        "reload": t!("web-reload"),
        "tooLarge": t!("file-too-large", kb = files::most_bytes_opened() / 1024),
    });
    words.to_string()
}

/// Plays a replay's file and checks it, as `bullion replay verify` does. Gives its last checksum.
#[wasm_bindgen(js_name = verifyReplay)]
pub fn verify_replay(bytes: &[u8]) -> Result<u32, String> {
    use bullion_app::profile::replays::Recording;
    let checksum = match Recording::from_bytes(bytes).map_err(|error| error.to_string())? {
        Recording::Solo(replay) => replay.verify(&mut drop).map(|game| game.checksum()),
        Recording::Match(replay) => replay.verify(&mut |_, _| {}).map(|state| state.checksum()),
    };
    checksum.map_err(|error| error.to_string())
}
