//! Lifetime totals, and results over time.

use bullion_engine::challenge::Measure;
use bullion_render::{clock_text, grouped};
use bullion_text::t;
use jiff::Timestamp;

use super::records::title;
use crate::names;
use crate::profile::Profile;
use crate::profile::bank::Ledger;
use crate::profile::haul::Haul;
use crate::profile::records::{Category, Record};
use crate::profile::wonders::wonders;
use crate::screens::screen::Context;
use crate::ui::{Page, history_chart};

/// A longer history is drawn by the best of each run of games.
const MOST_POINTS: usize = 120;

#[derive(Default)]
pub struct Totals {
    /// None for the bank.
    charted: Option<Category>,
}

/// A figure after each game, oldest first.
type History = Vec<(Timestamp, u64)>;

impl Totals {
    pub fn show(&mut self, page: &mut Page<'_>, cx: &mut Context<'_>) {
        page.space(4.0);
        page.figures(&figures(cx.profile));
        page.subheading(&t!("over-time"));
        self.choose_chart(page, cx.profile);
        let records = &cx.profile.records;
        let shelf = self.charted.as_ref().and_then(|category| records.shelves().get(category));
        let results: Vec<&Record> = shelf
            .iter()
            .flat_map(|shelf| &shelf.history)
            .map(|place| &records.all()[*place])
            .filter(|record| record.has_result())
            .collect();
        let is_race = results.first().is_some_and(|record| record.is_race());
        let is_timed = results.first().is_some_and(|record| record.measure() == Measure::Time);
        let result = |record: &&Record| (record.finished, record.figure().unwrap_or(0));
        let history = if shelf.is_some() {
            results.iter().map(result).collect()
        } else {
            banked(cx.profile.bank.ledger())
        };
        let [first, .., last] = history[..] else { return page.note(&t!("over-time.none")) };

        let runs =
            history.chunks(history.len().div_ceil(MOST_POINTS)).map(|run| run.iter().map(|game| game.1));
        let values: Vec<u64> = runs.filter_map(|run| if is_race { run.min() } else { run.max() }).collect();
        let zone = cx.host.date().time_zone().clone();
        let ends = [first.0, last.0].map(|at| names::date(at.to_zoned_datetime(zone.clone()).datetime()));
        let rect = page.strip(170.0);
        history_chart(page, rect, &values, ends, |value| {
            if is_timed { clock_text(value as u32, 1) } else { grouped(value) }
        });
    }

    fn choose_chart(&mut self, page: &mut Page<'_>, profile: &Profile) {
        let played = profile
            .records
            .shelves()
            .iter()
            .filter(|(category, shelf)| category.is_listed() && !shelf.ranking.is_empty());
        let charts: Vec<Option<&Category>> =
            [None].into_iter().chain(played.map(|shelf| Some(shelf.0))).collect();
        let mut index = charts.iter().position(|chart| *chart == self.charted.as_ref()).unwrap_or(0);
        let name = charts[index].map_or(t!("over-time.bank"), |category| title(category, profile));
        page.cycle(&t!("over-time.chart"), &name, &mut index, charts.len());
        page.hint(&t!("over-time.hint"));
        self.charted = charts[index].cloned();
    }
}

fn banked(ledger: &Ledger) -> History {
    // An import brings older games after newer ones.
    let mut deposits = Vec::from_iter(ledger.deposits());
    deposits.sort_by_key(|deposit| deposit.finished);
    let mut ounces = 0;
    let sums = deposits.iter().map(|deposit| {
        ounces += u64::from(deposit.haul.ounces);
        (deposit.finished, ounces)
    });
    // It starts from nothing.
    deposits.first().map(|first| (first.finished, 0)).into_iter().chain(sums).collect()
}

fn figures(profile: &Profile) -> [(String, String); 8] {
    let (balance, deposits) = (profile.bank.balance(), profile.bank.ledger().deposits());
    let haul = deposits.iter().fold(Haul::default(), |sum, deposit| sum.and(deposit.haul));
    let minutes = deposits.iter().map(|deposit| u64::from(deposit.time)).sum::<u64>() / 60_000;
    let games = deposits.iter().filter(|deposit| deposit.is_game());
    [
        (t!("totals.bank"), t!("totals.ounces", ounces = grouped(balance.ounces))),
        (t!("wonders"), t!("totals.built", count = balance.finished(), all = wonders().count())),
        (t!("totals.time"), t!("totals.hours", hours = minutes / 60, minutes = minutes % 60)),
        (t!("totals.games"), grouped(games.count() as u64)),
        (t!("totals.pieces"), grouped(haul.pieces.into())),
        (t!("figure-lines"), grouped(haul.rows.into())),
        (t!("totals.gold"), grouped(haul.gold.into())),
        (t!("totals.silver"), grouped(haul.silver.into())),
    ]
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::profile::bank::{Deposit, SOLO};

    #[test]
    fn the_bank_is_charted_by_date_whatever_order_the_gold_came_in() {
        let (mut ledger, at) = (Ledger::default(), |second| Timestamp::from_second(second).unwrap());
        for (second, ounces) in [(30, 5), (10, 100), (20, 20)] {
            let (name, haul) = (second.to_string(), Haul { ounces, ..Haul::default() });
            let deposit =
                Deposit { name, source: SOLO.into(), round: None, finished: at(second), time: 0, haul };
            ledger.add(deposit.into());
        }
        assert_eq!(banked(&ledger), [(at(10), 0), (at(10), 100), (at(20), 120), (at(30), 125)]);
    }
}
