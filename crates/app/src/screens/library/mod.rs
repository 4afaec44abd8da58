//! Past games: all of them, the records, and their totals.

mod games;
mod records;
mod rows;
mod sieve;
mod totals;

use bullion_text::t;

use super::screen::{Context, Go, Screen};
use crate::input::Control;
use crate::ui::{Page, Sheet};
use games::GameList;
use records::RecordList;
use totals::Totals;

const LINE_HEIGHT: f32 = 58.0;

#[derive(Default)]
pub struct PastGames {
    tab: usize,
    games: GameList,
    records: RecordList,
    totals: Totals,
    has_been_shown: bool,
}

impl PastGames {
    pub fn new(at_totals: bool) -> Self {
        Self { tab: if at_totals { 2 } else { 0 }, ..Self::default() }
    }
}

impl Screen for PastGames {
    fn enter(&mut self, cx: &mut Context<'_>) {
        cx.profile.archive.reload(&cx.profile.store);
        if !self.has_been_shown {
            cx.profile.reload_records();
        }
    }

    fn control(&mut self, control: Control, cx: &mut Context<'_>) -> Go {
        if control == Control::Undo {
            games::undo(cx);
        }
        Go::Stay
    }

    fn show(&mut self, page: &mut Page<'_>, cx: &mut Context<'_>) -> Go {
        self.has_been_shown = true;
        page.sheet(Sheet::new(t!("library"), 780.0).steady(), |page| {
            page.head(|page| {
                page.tabs(&t!("section"), &mut self.tab, &[t!("games"), t!("records"), t!("totals")])
            });
            match self.tab {
                0 => return self.games.show(page, cx),
                1 => self.records.show(page, cx),
                _ => self.totals.show(page, cx),
            }
            Go::Stay
        })
    }
}
