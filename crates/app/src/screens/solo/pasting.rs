//! Opening what has been pasted on a menu.

use bullion_engine::challenge::Challenge;
use bullion_engine::replay_code;
use bullion_text::t;

use super::challenge::{self, Today};
use super::editor::Destination;
use super::pages::Pages;
use crate::challenges::{self, Place, daily};
use crate::practice::fumen::Fumen;
use crate::profile::own_challenges;
use crate::screens::screen::{Context, Go};
use crate::{links, names};

/// Whether it is a replay's or a challenge's.
#[cfg(feature = "network")]
pub fn has_code(text: &str) -> bool {
    replay_code::is_in(text) || Challenge::has_code(text)
}

/// A fumen, a replay's or a challenge's code, or a link to any of them or to the daily.
pub fn open_pasted(text: String, cx: &mut Context<'_>) -> Go {
    let fragment = text.trim().rsplit('#').next().unwrap_or_default().to_lowercase();
    if replay_code::is_in(&text) {
        cx.profile.open_replay_code(text, cx.host.date());
    } else if Challenge::has_code(&text) {
        match own_challenges::from_code(&text, &cx.profile.library) {
            Ok(found) => return challenge::open(&found, cx),
            Err(error) => cx.notices.refuse(names::sentence(&format!("{error:#}"))),
        }
    } else if fragment == links::DAILY {
        return Go::push(Today::new(daily::date_at(cx.host.date().timestamp())));
    } else if let Some(name) = fragment.strip_prefix(links::CHALLENGE) {
        let in_campaign = Place::of(name).map(|place| place.challenge().clone());
        match in_campaign.or_else(|| daily::named(name)).or_else(|| challenges::mode_named(name)) {
            Some(found) => return challenge::open(&found, cx),
            None => cx.notices.refuse(t!("link-unknown")),
        }
    } else {
        match Fumen::read(&text) {
            Ok(fumen) => return Go::push(Pages::new(fumen, None, Destination::Practice, cx.profile)),
            Err(_) if !text.contains('@') => cx.notices.refuse(t!("link-unknown")),
            Err(error) => cx.notices.refuse(t!("fumen-not-pasted", cause = format!("{error:#}"))),
        }
    }
    Go::Stay
}
