//! Best results and history.

use std::collections::BTreeSet;

use bullion_engine::Mode;
use bullion_render::{clock_text, grouped};
use egui::vec2;

use super::parts::{back_button, pager};
use super::results::category;
use super::{Go, Screen};
use crate::app::Shared;
use crate::play::names;
use crate::store::records::{Category, Record};
use crate::store::replays;
use crate::ui::Page;

const PER_PAGE: usize = 7;

#[derive(Default)]
pub struct RecordList {
    category: Option<Category>,
    tab: usize,
    page: usize,
}

impl Screen for RecordList {
    fn enter(&mut self, shared: &mut Shared) {
        shared.reload_records();
    }

    fn show(&mut self, page: &mut Page<'_>, shared: &mut Shared) -> Go {
        page.sheet("Records", vec2(640.0, 640.0), |page| {
            let mut go = Go::Stay;
            let category = self.choose_category(page, shared);
            page.tabs("Order", &mut self.tab, &["Best", "History"]);
            let shelf = shared.records.shelves().get(&category);
            let records =
                shelf.map_or(&[][..], |shelf| if self.tab == 0 { &shelf.ranking } else { &shelf.history });
            let (top, mut chosen) = (page.ui.cursor().top(), None);
            for index in pager(page, &mut self.page, records.len(), PER_PAGE) {
                let record = &shared.records.all()
                    [records[if self.tab == 0 { index } else { records.len() - 1 - index }]];
                let place = if self.tab == 0 { format!("{}.  ", index + 1) } else { String::new() };
                if page.entry(
                    &format!("{place}{}", names::date(record.finished)),
                    &details(record),
                    &names::result(record),
                ) {
                    chosen = Some(replays::path(&shared.folders, &record.game));
                }
                page.hint("Choose a result to watch its replay.");
            }
            if records.is_empty() {
                page.space(120.0);
                page.note("No results yet. Finish a game and it will be here.");
            }
            chosen.into_iter().for_each(|path| shared.open_replay(path));
            page.space((top + 395.0 - page.ui.cursor().top()).max(6.0));
            back_button(page, &mut go);
            go
        })
    }
}

impl RecordList {
    fn choose_category(&mut self, page: &mut Page<'_>, shared: &Shared) -> Category {
        let latest = shared.records.all().last().map(|record| record.category.clone());
        let current = self
            .category
            .clone()
            .or(latest)
            .unwrap_or_else(|| category(&shared.chosen_rules(), shared.settings.game.mode, false));
        let played: BTreeSet<&Category> = shared.records.shelves().keys().chain([&current]).collect();
        let played = Vec::from_iter(played);
        let mut index = played.iter().position(|category| **category == current).unwrap_or(0);
        if page.cycle("Game", &title(&current, shared), &mut index, played.len()) {
            (self.category, self.page) = (Some(played[index].clone()), 0);
        }
        page.hint("Games with changed rules, a chosen seed or undo are kept apart.");
        played[index].clone()
    }
}

fn title(category: &Category, shared: &Shared) -> String {
    let rules = shared.library.named(&category.rules);
    let changed = rules.is_some_and(|rules| rules.fingerprint() != category.fingerprint);
    format!(
        "{}{} · {}{}",
        rules.map_or(category.rules.as_str(), |rules| rules.title()),
        if changed { format!(" #{:04X}", category.fingerprint >> 16) } else { String::new() },
        category.mode.parse::<Mode>().map_or(category.mode.as_str(), |mode| names::mode_title(mode)),
        if category.assisted { " · help" } else { "" },
    )
}

fn details(record: &Record) -> String {
    let other = if record.is_race() {
        format!("{} points", grouped(record.score))
    } else {
        clock_text(record.time, 0)
    };
    let blocks =
        record.fused.iter().filter(|(_, count)| **count > 0).map(|(name, count)| format!("{count} {name}"));
    [other, format!("{} lines", record.lines)].into_iter().chain(blocks).collect::<Vec<_>>().join(" · ")
}
