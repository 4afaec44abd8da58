//! The day's puzzle and run, the streak, and a line to share.

use bullion_engine::Rules;
use bullion_engine::challenge::{Challenge, MOST_MEDALS};
use bullion_render::grouped;
use bullion_text::t;
use jiff::civil::Date;

use super::open;
use crate::challenges::{daily, mode_named};
use crate::profile::records::Records;
use crate::screens::common::Vignette;
use crate::screens::screen::{Context, Go, Screen};
use crate::ui::{Card, Page, Sheet};
use crate::{links, names};

pub struct Today {
    date: Date,
    challenges: [(Challenge, Option<Vignette>); 2],
}

impl Today {
    pub fn new(date: Date) -> Self {
        let (puzzle, rules) = (daily::puzzle(date), &Rules::all_built_in()[0]);
        let pictures = [Some(puzzle.clone()), mode_named("sprint")].map(|shown| Vignette::of(&shown?, rules));
        let [of_puzzle, of_run] = pictures;
        Self { date, challenges: [(puzzle, of_puzzle), (daily::run(date), of_run)] }
    }

    fn streak(&self, records: &Records) -> usize {
        daily::streak(self.date, |name| records.medals(name) > 0)
    }

    fn line_to_share(&self, records: &Records) -> String {
        let [puzzle, run] = daily::names(self.date);
        let stars = |name: &str| {
            String::from_iter(
                (0..MOST_MEDALS).map(|rank| if rank < records.medals(name) { '★' } else { '☆' }),
            )
        };
        let score = grouped(records.proudest(&run).map_or(0, |record| record.score));
        t!(
            "daily.line",
            date = self.date.to_string(),
            puzzle = stars(&puzzle),
            run = stars(&run),
            score = score,
            streak = self.streak(records)
        )
    }
}

impl Screen for Today {
    fn show(&mut self, page: &mut Page<'_>, cx: &mut Context<'_>) -> Go {
        let today = daily::date_at(cx.host.date().timestamp());
        if today != self.date {
            *self = Self::new(today);
        }
        let records = &cx.profile.records;
        let pressed = page.sheet(Sheet::new(t!("daily"), 640.0), |page| {
            page.figures(&[
                (t!("daily.date"), self.date.to_string()),
                (t!("daily.streak"), t!("daily.days", count = self.streak(records))),
            ]);
            let card = |(challenge, _): &(Challenge, _)| Card {
                title: names::challenge_title(challenge),
                detail: names::whole_goal(challenge),
                figure: records.proudest(&challenge.name).map_or(t!("daily.unplayed"), |best| {
                    format!("{} · {}", t!("count-medals", count = best.medals), best.result())
                }),
                hint: names::challenge_description(challenge),
                is_first: false,
            };
            let pressed =
                page.cards(&self.challenges.each_ref().map(card), 220.0, 130.0, |page, index, rect| {
                    if let Some(picture) = &self.challenges[index].1 {
                        picture.show(page, rect);
                    }
                });
            page.note(&t!("daily.note"));
            if page.foot(|page| page.button(&t!("daily.copy"))) {
                let line = [self.line_to_share(records)].into_iter().chain(links::to(links::DAILY, cx.host));
                page.ui.ctx().copy_text(Vec::from_iter(line).join(" "));
                cx.notices.tell(t!("daily.copied"));
            }
            pressed
        });
        pressed.map_or(Go::Stay, |index| open(&self.challenges[index].0, cx))
    }
}
