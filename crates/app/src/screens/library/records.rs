//! Best results and history.

use std::collections::BTreeSet;

use bullion_engine::{Setup, Value};
use bullion_render::{clock_text, grouped};
use bullion_text::{block_name, t};

use super::LINE_HEIGHT;
use crate::profile::Profile;
use crate::profile::own_challenges::plain_name;
use crate::profile::records::{Category, Record};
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
        if page.cycle(&t!("records-game"), &title(&current, profile), &mut index, played.len()) {
            self.category = Some(played[index].clone());
        }
        page.hint(&t!("records-game.hint"));
        played[index].clone()
    }
}

pub fn title(category: &Category, profile: &Profile) -> String {
    let (rules, mode) = (profile.library.named(&category.rules), challenges::mode_named(&category.mode));
    let title = rules.map_or(category.rules.clone(), names::rules_title);
    let usual = rules.zip(mode.as_ref()).and_then(|(rules, mode)| mode.setup(rules, 0).ok());
    let mode_title = mode.as_ref().map_or(plain_name(&category.mode).to_owned(), names::challenge_title);
    let mut facts = match usual.filter(|usual| usual.rules().fingerprint() != category.fingerprint) {
        None => vec![title, mode_title],
        // Earlier releases kept records of practice.
        Some(usual) if category.assisted && is_weightless_form(&usual, category) => {
            return format!("{title} · {}", t!("practice"));
        }
        Some(usual) => {
            let all = profile.records.all().iter().map(|record| &record.category);
            let mut customs = Vec::new();
            for other in all.filter(|other| (&other.rules, &other.mode) == (&category.rules, &category.mode))
            {
                if other.fingerprint != usual.rules().fingerprint() && !customs.contains(&other.fingerprint) {
                    customs.push(other.fingerprint);
                }
            }
            let number = customs.iter().position(|other| *other == category.fingerprint).unwrap_or(0) + 1;
            vec![t!("records-custom", rules = title, number = number), mode_title]
        }
    };
    facts.extend(category.assisted.then(|| t!("with-help")));
    facts.join(" · ")
}

fn is_weightless_form(usual: &Setup, category: &Category) -> bool {
    let weightless = usual.rules().with([("gravity", Value::Number(0))]);
    weightless.is_ok_and(|rules| rules.fingerprint() == category.fingerprint)
}

fn details(record: &Record) -> String {
    let points = t!("count-points", score = grouped(record.score));
    let other = if record.is_race() { points } else { clock_text(record.time, 0) };
    let blocks = record.fused.iter().filter(|(_, count)| **count > 0).take(3);
    let blocks = blocks.map(|(name, count)| t!("count-blocks", count = count, block = block_name(name)));
    [other, t!("count-lines", count = record.lines)].into_iter().chain(blocks).collect::<Vec<_>>().join(" · ")
}
