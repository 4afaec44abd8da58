//! Taking up a game that waits.

use anyhow::Result;

use super::play::resume;
use crate::platform::Pending;
use crate::profile::Store;
use crate::profile::games::{GameFile, Waiting};
use crate::screens::screen::{Context, Go};

#[derive(Default)]
pub struct Continuing(Pending<Result<(GameFile, Waiting)>>);

impl Continuing {
    pub fn claim(&mut self, game: Waiting, store: &mut Store) {
        if !self.0.is_awaited() {
            self.0 = store.fetch(move |files| game.claim(files));
        }
    }

    /// Goes to the game once it is claimed, unless the player has `chosen` to go elsewhere.
    pub fn or(&mut self, chosen: Go, cx: &mut Context<'_>) -> Go {
        if !matches!(chosen, Go::Stay) {
            *self = Self::default();
        }
        match self.0.take() {
            Some(Ok((file, game))) => return resume(file, &game, cx),
            Some(Err(error)) => {
                cx.notices.warn(format!("{error:#}"));
                cx.profile.reload_waiting(cx.host.date().timestamp());
            }
            None => {}
        }
        chosen
    }
}
