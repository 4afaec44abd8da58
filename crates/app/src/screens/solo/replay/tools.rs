//! What the viewer's bar has no room for.

use std::sync::Arc;

use anyhow::Result;
use bullion_engine::Millis;
use bullion_text::t;

use super::review::review;
use crate::platform::{AtExit, Pending};
use crate::practice::fumen::{Written, write_pages};
use crate::practice::pace::Ghost;
use crate::profile::replays::Recording;
use crate::screens::common::copy_fumen;
use crate::screens::screen::{Context, Go, Screen};
use crate::screens::solo::{Recipe, play};
use crate::session::summary::Timeline;
use crate::session::{ReplaySession, Session};
use crate::ui::{Icon, Number, Page, Sheet};

/// The most pieces that are copied as a fumen, which then still reads back.
const MOST_PAGES: u32 = 3000;

pub struct ReplayTools {
    recording: Arc<Recording>,
    seat: usize,
    /// Where the viewer stands.
    at: Millis,
    /// When each of the seat's pieces locked.
    locks: Vec<Millis>,
    /// The first and the last piece of the stretch to copy, from 1.
    stretch: [u32; 2],
    writing: Pending<Result<Written>>,
}

/// A page for each piece of a stretch, and one for the board that it leaves.
fn pages_of(recording: &Recording, seat: usize, [first, last]: [u32; 2]) -> Result<Written> {
    let timeline = Timeline::of(recording, seat);
    let turns = timeline.turns(recording, seat).skip_while(|turn| turn.game.pieces() + 1 < first);
    let pages = turns
        .take_while(|turn| turn.game.pieces() < last)
        .map(|turn| (turn.game.board().clone(), Some(turn.lock.piece)));
    let mut session = ReplaySession::new(recording);
    session.seek(timeline.locks.get(last as usize - 1).map_or(0, |lock| lock.at));
    let end = (session.boards().game(seat).board().clone(), None);
    write_pages(pages.chain([end]), recording.setup(seat).rules())
}

impl ReplayTools {
    pub fn new(recording: Arc<Recording>, at: Millis) -> Self {
        let mut tools =
            Self { recording, seat: 0, at, locks: Vec::new(), stretch: [1, 1], writing: Pending::default() };
        tools.take_seat();
        tools
    }

    fn take_seat(&mut self) {
        self.locks = Timeline::of(&self.recording, self.seat).locks.iter().map(|lock| lock.at).collect();
        self.stretch = [1, (self.locks.len() as u32).clamp(1, MOST_PAGES)];
    }

    fn show_games(&mut self, page: &mut Page<'_>, cx: &Context<'_>) -> Go {
        if let Recording::Match(replay) = &*self.recording {
            let name = replay.names().get(self.seat).cloned().unwrap_or_default();
            if page.cycle(&t!("replay-tools.seat"), &name, &mut self.seat, self.recording.setups().len()) {
                self.take_seat();
            }
        }
        let (mut go, setup) = (Go::Stay, self.recording.setup(self.seat));
        let mut tile = |icon, label: String, detail: String| {
            let rect = page.strip(56.0);
            page.tile(rect, icon, &label, &detail)
        };
        if tile(Icon::Target, t!("review"), t!("review.hint")) {
            go = review(self.recording.clone(), self.seat, cx);
        }
        if tile(Icon::Faster, t!("race-ghost"), t!("race-ghost.detail")) {
            let ghost = Some(Ghost { recording: self.recording.clone(), seat: self.seat });
            go = play(Recipe { ghost, ..Recipe::repeating(setup, cx.profile) }, cx);
        }
        if tile(Icon::Restart, t!("same-pieces"), t!("seed.used", seed = setup.seed.to_string())) {
            go = play(Recipe::repeating(setup, cx.profile), cx);
        }
        go
    }

    fn choose_stretch(&mut self, page: &mut Page<'_>) {
        let ([first, last], pieces) = (&mut self.stretch, Number::within(1..=self.locks.len() as u32, 1));
        let here = self.locks.partition_point(|at| *at <= self.at).min(self.locks.len() - 1) + 1;
        page.plain_number(&t!("stretch-first"), first, &first.to_string(), &pieces);
        page.hint(&t!("stretch-first.hint", number = here));
        *last = (*last).clamp(*first, *first + MOST_PAGES - 1);
        page.plain_number(&t!("stretch-last"), last, &last.to_string(), &pieces);
        page.hint(&t!("stretch-first.hint", number = here));
        *first = (*first).clamp((*last + 1).saturating_sub(MOST_PAGES), *last);
    }

    fn show_copying(&mut self, page: &mut Page<'_>, cx: &mut Context<'_>) {
        let (label, hint) = match cx.host.site() {
            Some(_) => (t!("copy-link"), t!("copy-link.hint")),
            None => (t!("copy-replay"), t!("copy-replay.hint")),
        };
        if page.button_with(Icon::Copy, &label) {
            match self.recording.to_code() {
                Some(code) => {
                    let link = crate::links::to(&code, cx.host);
                    cx.notices.reply(match link {
                        Some(_) => t!("fumen-copied", losses = "none"),
                        None => t!("copy-replay.done", count = code.len()),
                    });
                    page.ui.ctx().copy_text(link.unwrap_or(code));
                }
                None => cx.notices.refuse(t!("copy-replay.too-long")),
            }
        }
        page.hint(&hint);
        if page.button_with(Icon::Copy, &t!("copy-pages")) {
            let (recording, seat, stretch) = (self.recording.clone(), self.seat, self.stretch);
            self.writing = cx.host.worker(AtExit::Abandon).run(move || pages_of(&recording, seat, stretch));
        }
        page.hint(&t!("copy-pages.hint"));
        if page.button_with(Icon::Copy, &t!("seed.copy")) {
            page.ui.ctx().copy_text(self.recording.setup(self.seat).seed.to_string());
            cx.notices.reply(t!("fumen-copied", losses = "none"));
        }
    }
}

impl Screen for ReplayTools {
    fn show(&mut self, page: &mut Page<'_>, cx: &mut Context<'_>) -> Go {
        if let Some(written) = self.writing.take() {
            copy_fumen(written, page, cx);
        }
        page.sheet(Sheet::new(t!("replay-tools.title"), 620.0), |page| {
            let go = self.show_games(page, cx);
            page.subheading(&t!("replay-tools.share"));
            if self.locks.len() > 1 {
                self.choose_stretch(page);
            }
            page.foot(|page| self.show_copying(page, cx));
            go
        })
    }
}
