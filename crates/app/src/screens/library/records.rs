//! Best results and history.

use std::collections::BTreeSet;

use bullion_engine::Mode;
use bullion_render::{clock_text, grouped};
use bullion_text::{block_name, t};
use egui::vec2;

use crate::names;
use crate::profile::records::{Category, Record};
use crate::profile::{Library, Profile};
use crate::screens::common::{back_button, pager};
use crate::screens::screen::{Context, Go, Screen};
use crate::ui::Page;

const PER_PAGE: usize = 7;

#[derive(Default)]
pub struct RecordList {
    category: Option<Category>,
    tab: usize,
    page: usize,
}

impl Screen for RecordList {
    fn enter(&mut self, cx: &mut Context<'_>) {
        cx.profile.reload_records();
    }

    fn show(&mut self, page: &mut Page<'_>, cx: &mut Context<'_>) -> Go {
        page.sheet(&t!("records"), vec2(640.0, 640.0), |page| {
            let mut go = Go::Stay;
            let category = self.choose_category(page, cx.profile);
            page.tabs(&t!("records-order"), &mut self.tab, &[t!("records-best"), t!("records-history")]);
            let shelf = cx.profile.records.shelves().get(&category);
            let records =
                shelf.map_or(&[][..], |shelf| if self.tab == 0 { &shelf.ranking } else { &shelf.history });
            let zone = cx.host.date().time_zone().clone();
            let (top, mut chosen) = (page.ui.cursor().top(), None);
            for index in pager(page, &mut self.page, records.len(), PER_PAGE) {
                let record = &cx.profile.records.all()
                    [records[if self.tab == 0 { index } else { records.len() - 1 - index }]];
                let place = if self.tab == 0 { format!("{}.  ", index + 1) } else { String::new() };
                if page.entry(
                    &format!(
                        "{place}{}",
                        names::date(record.finished.to_zoned_datetime(zone.clone()).datetime())
                    ),
                    &details(record),
                    &record.result(),
                ) {
                    chosen = Some(record.clone());
                }
                page.hint(&t!("records.hint"));
            }
            if records.is_empty() {
                page.space(120.0);
                page.note(&t!("records.none"));
            }
            if let Some(record) = chosen {
                cx.profile.open_replay_of(record);
            }
            page.space((top + 395.0 - page.ui.cursor().top()).max(6.0));
            back_button(page, &mut go);
            go
        })
    }
}

impl RecordList {
    fn choose_category(&mut self, page: &mut Page<'_>, profile: &Profile) -> Category {
        let latest = profile.records.all().last().map(|record| record.category.clone());
        let current = self
            .category
            .clone()
            .or(latest)
            .unwrap_or_else(|| Category::new(&profile.chosen_rules(), profile.settings.game.mode, false));
        let played: BTreeSet<&Category> = profile.records.shelves().keys().chain([&current]).collect();
        let played = Vec::from_iter(played);
        let mut index = played.iter().position(|category| **category == current).unwrap_or(0);
        if page.cycle(&t!("records-game"), &title(&current, &profile.library), &mut index, played.len()) {
            self.category = Some(played[index].clone());
            self.page = 0;
        }
        page.hint(&t!("records-game.hint"));
        played[index].clone()
    }
}

fn title(category: &Category, library: &Library) -> String {
    let rules = library.named(&category.rules);
    let mut facts = vec![rules.map_or(category.rules.clone(), names::rules_title)];
    if rules.is_some_and(|rules| rules.fingerprint() != category.fingerprint) {
        facts[0] += &format!(" #{:04X}", category.fingerprint >> 16);
    }
    facts.push(category.mode.parse::<Mode>().map_or(category.mode.clone(), names::mode_title));
    facts.extend(category.assisted.then(|| t!("records-assisted")));
    facts.join(" · ")
}

fn details(record: &Record) -> String {
    let points = t!("count-points", score = grouped(record.score));
    let other = if record.is_race() { points } else { clock_text(record.time, 0) };
    let blocks = record.fused.iter().filter(|(_, count)| **count > 0);
    let blocks = blocks.map(|(name, count)| t!("count-blocks", count = count, block = block_name(name)));
    [other, t!("count-lines", count = record.lines)].into_iter().chain(blocks).collect::<Vec<_>>().join(" · ")
}
