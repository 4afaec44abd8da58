//! Past games: the lists of records and of replays, and their totals.

mod records;
mod replays;
mod totals;

use bullion_text::t;

use super::screen::{Context, Go, Screen};
use crate::ui::{Page, Sheet};
use records::RecordList;
use replays::ReplayList;
use totals::Totals;

const LINE_HEIGHT: f32 = 58.0;

#[derive(Default)]
pub struct PastGames {
    tab: usize,
    records: RecordList,
    replays: ReplayList,
    totals: Totals,
}

impl PastGames {
    pub fn at_totals() -> Self {
        Self { tab: 2, ..Self::default() }
    }
}

impl Screen for PastGames {
    fn enter(&mut self, cx: &mut Context<'_>) {
        cx.profile.reload_records();
        self.replays.reload(&mut cx.profile.store);
    }

    fn show(&mut self, page: &mut Page<'_>, cx: &mut Context<'_>) -> Go {
        page.sheet(Sheet::new(t!("library"), 660.0).steady(), |page| {
            page.head(|page| {
                page.tabs(&t!("section"), &mut self.tab, &[t!("records"), t!("replays"), t!("totals")])
            });
            match self.tab {
                0 => self.records.show(page, cx),
                1 => self.replays.show(page, cx),
                _ => self.totals.show(page, cx),
            }
        });
        Go::Stay
    }
}
