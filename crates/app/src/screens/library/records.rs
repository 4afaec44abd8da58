//! Best results and history.

use std::collections::BTreeSet;

use bullion_render::{clock_text, grouped};
use bullion_text::{block_name, t};

use super::LINE_HEIGHT;
use crate::profile::own_challenges::plain_name;
use crate::profile::records::{Category, Record};
use crate::profile::{Library, Profile};
use crate::screens::screen::Context;
use crate::ui::Page;
use crate::{challenges, names};

#[derive(Default)]
pub struct RecordList {
    category: Option<Category>,
    is_by_date: bool,
}

impl RecordList {
    pub fn show(&mut self, page: &mut Page<'_>, cx: &mut Context<'_>) {
        let category = self.choose_category(page, cx.profile);
        page.choice(
            &t!("records-order"),
            &mut self.is_by_date,
            &[(false, t!("records-best")), (true, t!("records-history"))],
        );
        page.space(4.0);
        let shelf = cx.profile.records.shelves().get(&category);
        let records =
            shelf.map_or(&[][..], |shelf| if self.is_by_date { &shelf.history } else { &shelf.ranking });
        let (zone, mut chosen) = (cx.host.date().time_zone().clone(), None);
        page.list(records.len(), LINE_HEIGHT, 1, |page, index, line| {
            let record = &cx.profile.records.all()
                [records[if self.is_by_date { records.len() - 1 - index } else { index }]];
            let date = names::date(record.finished.to_zoned_datetime(zone.clone()).datetime());
            let label = if self.is_by_date { date } else { format!("{}.  {date}", index + 1) };
            if page.entry(line, &label, &details(record), &record.result()) {
                chosen = Some(record.clone());
            }
            page.hint(&t!("records.hint"));
        });
        if records.is_empty() {
            page.note(&t!("records.none"));
        }
        if let Some(record) = chosen {
            cx.profile.open_replay_of(record);
        }
    }

    fn choose_category(&mut self, page: &mut Page<'_>, profile: &Profile) -> Category {
        let latest = profile
            .records
            .all()
            .iter()
            .map(|record| &record.category)
            .rfind(|category| category.is_listed())
            .cloned();
        let current = self
            .category
            .clone()
            .or(latest)
            .unwrap_or_else(|| Category::new(&profile.chosen_rules(), profile.settings.game.mode, false));
        let played: BTreeSet<&Category> = profile
            .records
            .shelves()
            .keys()
            .filter(|category| category.is_listed())
            .chain([&current])
            .collect();
        let played = Vec::from_iter(played);
        let mut index = played.iter().position(|category| **category == current).unwrap_or(0);
        if page.cycle(&t!("records-game"), &title(&current, &profile.library), &mut index, played.len()) {
            self.category = Some(played[index].clone());
        }
        page.hint(&t!("records-game.hint"));
        played[index].clone()
    }
}

pub fn title(category: &Category, library: &Library) -> String {
    let rules = library.named(&category.rules);
    let mut facts = vec![rules.map_or(category.rules.clone(), names::rules_title)];
    let mode = challenges::mode_named(&category.mode);
    let as_played = |rules| Some(mode.as_ref()?.setup(rules, 0).ok()?.rules().fingerprint());
    if rules.and_then(as_played).is_some_and(|fingerprint| fingerprint != category.fingerprint) {
        facts[0] += &format!(" #{:04X}", category.fingerprint >> 16);
    }
    facts.push(mode.as_ref().map_or(plain_name(&category.mode).to_owned(), names::challenge_title));
    facts.extend(category.assisted.then(|| t!("records-assisted")));
    facts.join(" · ")
}

fn details(record: &Record) -> String {
    let points = t!("count-points", score = grouped(record.score));
    let other = if record.is_race() { points } else { clock_text(record.time, 0) };
    let blocks = record.fused.iter().filter(|(_, count)| **count > 0).take(3);
    let blocks = blocks.map(|(name, count)| t!("count-blocks", count = count, block = block_name(name)));
    [other, t!("count-lines", count = record.lines)].into_iter().chain(blocks).collect::<Vec<_>>().join(" · ")
}
