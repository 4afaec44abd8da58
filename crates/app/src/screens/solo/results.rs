//! How a game went.

use bullion_engine::{End, Replay};
use bullion_render::{clock_text, grouped};
use bullion_text::t;
use egui::vec2;

use crate::input::Control;
use crate::names;
use crate::profile::records::{Record, Records};
use crate::screens::common::figures;
use crate::screens::game::Choice;
use crate::session::summary::Summary;
use crate::ui::{DIM, GOLD, Page, score_chart};

pub struct Results {
    summary: Summary,
    record: Record,
    /// The best before this game.
    best: Option<Record>,
}

impl Results {
    pub fn new(replay: &Replay, record: Record, earlier: &Records) -> Self {
        Self { summary: Summary::of(replay), best: earlier.best(&record.category).cloned(), record }
    }

    pub fn is_new_best(&self) -> bool {
        let counts = self.record.has_result() && (self.record.score > 0 || self.record.is_race());
        counts && self.best.as_ref().is_none_or(|best| self.record.rank(best).is_lt())
    }

    pub fn show(&self, page: &mut Page<'_>, restart_key: &str, can_undo: bool) -> Option<Choice> {
        let title = match self.summary.game.end() {
            Some(End::Goal) => t!("ended-goal"),
            Some(End::Time) => t!("ended-time"),
            _ => t!("ended-lost"),
        };
        page.sheet(&title, vec2(660.0, 620.0), |page| {
            self.show_headline(page);
            self.show_figures(page);
            let chart = page.strip(196.0);
            score_chart(page, chart, &self.summary);
            page.space(10.0);
            let mut choices = vec![
                (t!("play-again"), Choice::Again),
                (Control::Undo.label(), Choice::Undo),
                (t!("watch-replay"), Choice::Watch),
                (t!("leave"), Choice::Leave),
            ];
            choices.retain(|choice| can_undo || choice.1 != Choice::Undo);
            let mut chosen = page.back().then_some(Choice::Leave);
            page.row(choices.len(), |page| {
                for (label, choice) in choices {
                    if page.button(&label) {
                        chosen = Some(choice);
                    }
                    page.hint(&t!("play-again.hint", key = restart_key));
                }
            });
            chosen
        })
    }

    fn show_headline(&self, page: &mut Page<'_>) {
        let game = &self.summary.game;
        let mut facts = vec![names::mode_title(game.mode()), names::rules_title(game.rules())];
        facts.extend(self.record.category.assisted.then(|| t!("with-help")));
        page.note(&facts.join(" · "));
        let headline = page.strip(62.0);
        page.gold_text(headline, &self.record.result(), if self.record.has_result() { 62.0 } else { 40.0 });
        let comparison = match (self.is_new_best(), self.best.as_ref().map(Record::result)) {
            (true, Some(best)) => t!("new-best", best = best),
            (true, None) => t!("first-result"),
            (false, Some(best)) => t!("your-best", best = best),
            (false, None) => String::new(),
        };
        page.wrapped(&comparison, 15.0, if self.is_new_best() { GOLD } else { DIM });
    }

    fn show_figures(&self, page: &mut Page<'_>) {
        let (summary, game) = (&self.summary, &self.summary.game);
        let other = if self.record.is_race() {
            (t!("figure-score"), grouped(game.score()))
        } else {
            (t!("figure-time"), clock_text(game.time(), 1))
        };
        let lines = (t!("figure-lines"), game.lines().to_string());
        let pace = (t!("figure-pace"), format!("{:.2}", summary.pieces_a_second()));
        let worth = (t!("figure-worth"), format!("{:.2}", summary.points_a_line()));
        figures(page, &[other, lines, pace, worth]);
        let blocks = self
            .record
            .fused
            .iter()
            .take(4)
            .map(|(name, count)| (names::block_title(name), count.to_string()));
        let spins = (t!("figure-spins"), summary.timeline.spins.to_string());
        let level = (t!("figure-level"), game.level().to_string());
        figures(page, &blocks.chain([spins, level]).collect::<Vec<_>>());
    }
}
