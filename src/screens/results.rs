//! How a game went.

use bullion_engine::{End, Mode, Replay, Rules};
use bullion_render::{clock_text, grouped};
use egui::vec2;

use super::parts::figures;
use crate::app::Shared;
use crate::input::Control;
use crate::play::names;
use crate::play::summary::Summary;
use crate::store::records::{Category, Record};
use crate::ui::{DIM, GOLD, Page, score_chart};

pub enum Choice {
    Again,
    Undo,
    Watch,
    Leave,
}

pub struct Results {
    summary: Summary,
    record: Record,
    /// The best before this game.
    best: Option<Record>,
}

pub fn category(rules: &Rules, mode: Mode, assisted: bool) -> Category {
    Category {
        rules: rules.name().to_owned(),
        fingerprint: rules.fingerprint(),
        mode: mode.name().to_owned(),
        assisted,
    }
}

impl Results {
    /// Adds a finished game, whose replay is saved under `name`, to the records.
    pub fn record(replay: Replay, name: &str, shared: &mut Shared) -> Self {
        let summary = Summary::of(&replay);
        let game = &summary.game;
        let record = Record {
            game: name.to_owned(),
            finished: jiff::Timestamp::now(),
            category: category(game.rules(), game.mode(), replay.assisted()),
            end: game.end().map_or("", End::name).to_owned(),
            time: game.time(),
            score: game.score(),
            lines: game.lines(),
            pieces: game.pieces(),
            fused: summary.timeline.fused.clone(),
        };
        let best = shared.records.best(&record.category).cloned();
        let (saved, folders) = (record.clone(), shared.folders.clone());
        shared.records.add(record.clone());
        shared.disk.run(move || saved.save(&folders).map(|()| None));
        Self { summary, record, best }
    }

    pub fn is_new_best(&self) -> bool {
        let counts = self.record.has_result() && (self.record.score > 0 || self.record.is_race());
        counts && self.best.as_ref().is_none_or(|best| self.record.rank(best).is_lt())
    }

    pub fn show(&self, page: &mut Page<'_>, shared: &Shared, can_undo: bool) -> Option<Choice> {
        let (summary, game) = (&self.summary, &self.summary.game);
        page.sheet(game.end().map_or("", names::ending), vec2(660.0, 620.0), |page| {
            let apart = if self.record.category.assisted { " · with help" } else { "" };
            page.note(&format!("{} · {}{apart}", names::mode_title(game.mode()), game.rules().title()));
            let headline = page.strip(62.0);
            page.gold_text(
                headline,
                &names::result(&self.record),
                if self.record.has_result() { 62.0 } else { 40.0 },
            );
            let best = self.best.as_ref().map(names::result);
            match (self.is_new_best(), best) {
                (true, Some(best)) => {
                    page.wrapped(&format!("A new best! The old one was {best}."), 15.0, GOLD)
                }
                (true, None) => page.wrapped("Your first result here.", 15.0, GOLD),
                (false, best) => page.wrapped(
                    &best.map(|best| format!("Your best is {best}.")).unwrap_or_default(),
                    15.0,
                    DIM,
                ),
            }
            let figure = |caption: &str, text: String| (caption.to_owned(), text);
            let other = if self.record.is_race() {
                figure("Score", grouped(game.score()))
            } else {
                figure("Time", clock_text(game.time(), 1))
            };
            let pace = figure("Pieces a second", format!("{:.2}", summary.pieces_a_second()));
            figures(
                page,
                &[
                    other,
                    figure("Lines", game.lines().to_string()),
                    pace,
                    figure("Points a line", format!("{:.2}", summary.points_a_line())),
                ],
            );
            let blocks = summary
                .timeline
                .fused
                .iter()
                .take(4)
                .map(|(name, count)| figure(&names::capitalised(name), count.to_string()));
            let rest = [
                figure("Spins", summary.timeline.spins.to_string()),
                figure("Level", game.level().to_string()),
            ];
            figures(page, &blocks.chain(rest).collect::<Vec<_>>());
            let chart = page.strip(196.0);
            score_chart(page, chart, summary);
            page.space(10.0);

            let choices = [
                ("Play again", Choice::Again),
                ("Undo", Choice::Undo),
                ("Watch replay", Choice::Watch),
                ("Leave", Choice::Leave),
            ];
            let mut chosen = page.back().then_some(Choice::Leave);
            page.row(3 + usize::from(can_undo), |page| {
                for (label, choice) in
                    choices.into_iter().filter(|choice| can_undo || !matches!(choice.1, Choice::Undo))
                {
                    if page.button(label) {
                        chosen = Some(choice);
                    }
                    page.hint(&format!("{} plays again at any time.", shared.buttons_for(Control::Restart)));
                }
            });
            chosen
        })
    }
}
