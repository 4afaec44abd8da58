//! Opening what has been pasted on a menu.

use bullion_engine::replay_code;
use bullion_text::t;

use super::editor::Destination;
use super::pages::Pages;
use crate::practice::fumen::Fumen;
use crate::screens::screen::{Context, Go};

/// A fumen or a replay's code.
pub fn open_pasted(text: String, cx: &mut Context<'_>) -> Go {
    if replay_code::is_in(&text) {
        cx.profile.open_replay_code(text, cx.host.date());
        return Go::Stay;
    }
    match Fumen::read(&text) {
        Ok(fumen) => return Go::push(Pages::new(fumen, None, Destination::Practice, cx.profile)),
        Err(error) => cx.notices.refuse(t!("fumen-not-pasted", cause = format!("{error:#}"))),
    }
    Go::Stay
}
