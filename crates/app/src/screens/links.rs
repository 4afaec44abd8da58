//! Opening a link, or a code of any kind.

use super::screen::{Context, Go};
use super::solo::open_pasted;
use crate::links;

pub fn follow_link(fragment: &str, cx: &mut Context<'_>) -> Go {
    match links::read(fragment) {
        Ok(text) => open_link(text, cx),
        Err(error) => {
            cx.notices.warn(error.to_string());
            Go::Stay
        }
    }
}

pub fn open_link(text: String, cx: &mut Context<'_>) -> Go {
    #[cfg(feature = "network")]
    match text.parse::<bullion_net::Destination>() {
        // Any other text might be looked up as a host's name.
        Ok(room) if room.is_invite() => {
            return Go::push(super::Rooms::new(Some(crate::party::Entry::Join(room))));
        }
        Err(error)
            if matches!(
                error.kind(),
                bullion_net::ErrorKind::InviteDamaged | bullion_net::ErrorKind::InviteVersion
            ) && !super::solo::has_code(&text) =>
        {
            cx.notices.refuse(crate::names::sentence(&error));
            return Go::Stay;
        }
        _ => {}
    }
    open_pasted(text, cx)
}
