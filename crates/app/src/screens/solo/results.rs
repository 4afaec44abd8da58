//! How a game went.

use bullion_engine::{End, Replay};
use bullion_render::{clock_text, grouped};
use bullion_text::t;

use super::challenge::{has_next, medal_terms};
use crate::challenges::grades::Ladder;
use crate::challenges::mode_named;
use crate::input::Control;
use crate::names;
use crate::profile::records::{Record, Records};
use crate::screens::common::still_board;
use crate::screens::game::{Choice, Earnings};
use crate::screens::screen::Context;
use crate::session::summary::Summary;
use crate::ui::{DIM, GOLD, Page, Pen, Sheet, score_chart};

pub const WIDTH: f32 = 820.0;

pub struct Results {
    summary: Summary,
    record: Record,
    /// The best before this game.
    best: Option<Record>,
    title: String,
    ladder: Option<Ladder>,
}

impl Results {
    pub fn new(replay: &Replay, record: Record, earlier: &Records) -> Self {
        Self {
            summary: Summary::of(replay),
            best: earlier.best(&record.category).cloned(),
            title: names::game_title(replay.setup()),
            ladder: Ladder::of(replay.setup()).filter(|_| !replay.assisted()),
            record,
        }
    }

    pub fn is_new_best(&self) -> bool {
        let counts = self.record.has_result() && (self.record.score > 0 || self.record.is_race());
        counts && self.best.as_ref().is_none_or(|best| self.record.rank(best).is_lt())
    }

    pub fn show(
        &self,
        page: &mut Page<'_>,
        mut earnings: Option<&mut Earnings>,
        can_undo: bool,
        cx: &Context<'_>,
    ) -> Option<Choice> {
        let title = match self.summary.game.end() {
            _ if self.is_new_best() && self.best.is_some() => t!("new-best.title"),
            // A game that was left by choice has no end in its inputs.
            Some(End::Goal) | None => t!("ended-goal"),
            Some(End::OutOfPieces) => t!("ended-pieces"),
            Some(End::Time) => t!("ended-time"),
            _ => t!("ended-lost"),
        };
        page.sheet(Sheet::new(title, WIDTH).without_back(), |page| {
            let (rules, height) = (self.summary.game.rules(), page.tallest_body().min(440.0));
            let width = (height * rules.width() as f32 / rules.height() as f32).min(page.width() * 0.3);
            page.columns(Some(width), |page, column| {
                if column == 0 {
                    let picture =
                        page.strip(height.min(width * (rules.height() + 1) as f32 / rules.width() as f32));
                    still_board(page, picture, &self.summary.game);
                    return;
                }
                self.show_headline(page);
                if let Some(earnings) = &mut earnings {
                    earnings.show(page, cx);
                }
                self.show_figures(page);
                if self.summary.game.score() > 0 {
                    let chart = page.strip(if earnings.is_some() { 124.0 } else { 150.0 });
                    score_chart(page, chart, &self.summary);
                }
            });
            page.foot(|page| {
                let has_next = self.summary.game.challenge().is_some_and(has_next);
                let goes_on = has_next && self.record.medals > 0;
                let next = (goes_on && page.primary(&t!("next-challenge"))).then_some(Choice::Next);
                let is_pressed =
                    if goes_on { page.button(&t!("play-again")) } else { page.primary(&t!("play-again")) };
                let again = is_pressed.then_some(Choice::Again).or(next);
                page.hint(&t!("play-again.hint", key = cx.buttons_for(Control::Restart)));
                let undo = (can_undo && page.button(&Control::Undo.label())).then_some(Choice::Undo);
                let watch = page.button(&t!("watch-replay")).then_some(Choice::Watch);
                let look = earnings.and_then(|earnings| earnings.look_button(page)).map(Choice::Look);
                let leave = (page.button(&t!("leave")) | page.back()).then_some(Choice::Leave);
                again.or(undo).or(watch).or(look).or(leave)
            })
        })
    }

    fn show_headline(&self, page: &mut Page<'_>) {
        let game = &self.summary.game;
        let mut facts = vec![self.title.clone(), names::rules_title(game.rules())];
        facts.extend(self.record.category.assisted.then(|| t!("with-help")));
        page.note(&facts.join(" · "));
        let headline = page.strip(56.0);
        let (grade, next) =
            self.ladder.as_ref().map_or((None, None), |ladder| ladder.grade(self.record.figure()));
        let (headline, badge) =
            headline.split_left_right_at_x(headline.right() - if grade.is_some() { 64.0 } else { 0.0 });
        if let Some(grade) = grade {
            page.ui.painter().circle_stroke(badge.center(), 26.0, (2.0, GOLD));
            page.write_line(badge, egui::Align2::CENTER_CENTER, &grade.to_string(), Pen::display(34.0, GOLD));
            page.announce(badge, &t!("grade", grade = grade.to_string()));
        }
        page.gold_text(headline, &self.record.result(), if self.record.has_result() { 58.0 } else { 38.0 });
        let comparison = match (self.is_new_best(), self.best.as_ref().map(Record::result)) {
            (true, Some(best)) => t!("new-best", best = best),
            (true, None) => t!("first-result"),
            (false, Some(best)) => t!("your-best", best = best),
            (false, None) => String::new(),
        };
        page.wrapped(&comparison, Pen::body(15.0, if self.is_new_best() { GOLD } else { DIM }));
        if let Some(((grade, step), ladder)) = next.zip(self.ladder.as_ref()) {
            page.note(&t!("grade.next", grade = grade.to_string(), step = names::step(ladder.measure, step)));
        }
        if let Some(challenge) = game.challenge().filter(|challenge| mode_named(&challenge.name).is_none()) {
            page.medal_row(self.record.medals, &medal_terms(challenge));
        }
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
        let blocks = self
            .record
            .fused
            .iter()
            .filter(|(_, count)| **count > 0 || self.record.fused.len() <= 2)
            .take(6)
            .map(|(name, count)| (names::block_title(name), count.to_string()));
        let spins = (t!("figure-spins"), summary.timeline.spins.to_string());
        let level = (t!("figure-level"), game.level().to_string());
        page.figures(
            &[other, lines, pace, worth, spins, level].into_iter().chain(blocks).collect::<Vec<_>>(),
        );
    }
}
