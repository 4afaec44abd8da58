//! How a game went.

use bullion_engine::{End, Replay};
use bullion_render::{clock_text, grouped};
use bullion_text::t;

use super::challenge::{has_next, medal_terms};
use super::recipe::Recipe;
use crate::challenges::grades::Ladder;
use crate::challenges::mode_named;
use crate::input::Control;
use crate::names;
use crate::practice::figures::Statistic;
use crate::practice::pace::{Course, Pacer, Split};
use crate::profile::records::{Record, Records};
use crate::screens::common::still_board;
use crate::screens::game::{Choice, Earnings};
use crate::screens::screen::Context;
use crate::session::summary::{ClearKind, Summary};
use crate::ui::{AHEAD, ALARM, DIM, GOLD, IVORY, Page, Pen, Sheet, score_chart};

pub const WIDTH: f32 = 1060.0;
const TABLES_WIDTH: f32 = 240.0;

pub struct Results {
    summary: Summary,
    record: Record,
    /// The best before this game.
    best: Option<Record>,
    title: String,
    ladder: Option<Ladder>,
    splits: Vec<Split>,
    /// What the splits are compared with.
    splits_title: String,
    seed: u64,
    is_practice: bool,
    /// Whether playing again deals other pieces.
    has_new_pieces: bool,
}

impl Results {
    pub fn new(
        replay: &Replay,
        record: Record,
        recipe: &Recipe,
        pacer: Option<&Pacer>,
        earlier: &Records,
    ) -> Self {
        let (summary, other) = (Summary::of(replay), pacer.and_then(Pacer::course));
        Self {
            best: earlier.best(&record.category).filter(|_| !recipe.practice).cloned(),
            title: if recipe.practice { t!("practice") } else { names::game_title(replay.setup()) },
            ladder: Ladder::of(replay.setup()).filter(|_| !replay.assisted()),
            splits: Course::of(&replay.clone().into(), 0).splits(&summary.game, other),
            splits_title: match (other, &recipe.ghost) {
                (None, _) => t!("splits"),
                (Some(_), None) => t!("splits.best"),
                (Some(_), Some(_)) => t!("splits.ghost"),
            },
            seed: replay.setup().seed,
            is_practice: recipe.practice,
            has_new_pieces: !recipe.is_assisted()
                && recipe.challenge.as_ref().is_none_or(|challenge| challenge.seed.is_none()),
            summary,
            record,
        }
    }

    pub fn is_new_best(&self) -> bool {
        let counts = self.record.has_result() && (self.record.score > 0 || self.record.is_race());
        counts && !self.is_practice && self.best.as_ref().is_none_or(|best| self.record.rank(best).is_lt())
    }

    pub fn show(
        &self,
        page: &mut Page<'_>,
        mut earnings: Option<&mut Earnings>,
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
            let width = (height * rules.width() as f32 / rules.height() as f32).min(page.width() * 0.24);
            page.columns(Some(width), |page, column| {
                if column == 0 {
                    let picture =
                        page.strip(height.min(width * (rules.height() + 1) as f32 / rules.width() as f32));
                    still_board(page, picture, &self.summary.game);
                    return;
                }
                let is_wide = page.width() > TABLES_WIDTH + 420.0;
                page.columns(
                    is_wide.then(|| page.width() - TABLES_WIDTH - 24.0),
                    |page, column| match column {
                        0 => self.show_summary(page, earnings.as_deref_mut(), cx),
                        _ => self.show_tables(page),
                    },
                );
            });
            page.foot(|page| {
                let has_next = self.summary.game.challenge().is_some_and(has_next);
                let goes_on = has_next && self.record.medals > 0;
                let next = (goes_on && page.primary(&t!("next-challenge"))).then_some(Choice::Next);
                let is_pressed =
                    if goes_on { page.button(&t!("play-again")) } else { page.primary(&t!("play-again")) };
                let again = is_pressed.then_some(Choice::Again).or(next);
                if !cx.devices.using_touch {
                    page.hint(&t!("play-again.hint", key = cx.buttons_for(Control::Restart)));
                }
                let undo = (self.is_practice && page.button(&Control::Undo.label())).then_some(Choice::Undo);
                let same = self.has_new_pieces && {
                    let is_pressed = page.button(&t!("same-pieces"));
                    page.hint(&t!("same-pieces.hint"));
                    is_pressed
                };
                let review = page.button(&t!("review")).then_some(Choice::Review);
                page.hint(&t!("review.hint"));
                let watch = page.button(&t!("watch-replay")).then_some(Choice::Watch);
                let look = earnings.and_then(|earnings| earnings.look_button(page)).map(Choice::Look);
                let leave = (page.button(&t!("leave")) | page.back()).then_some(Choice::Leave);
                again.or(undo).or(same.then_some(Choice::SamePieces)).or(review).or(watch).or(look).or(leave)
            })
        })
    }

    fn show_summary(&self, page: &mut Page<'_>, earnings: Option<&mut Earnings>, cx: &Context<'_>) {
        self.show_headline(page);
        let chart_height = if earnings.is_some() { 100.0 } else { 150.0 };
        if let Some(earnings) = earnings {
            earnings.show(page, cx);
        }
        self.show_figures(page);
        if self.summary.game.score() > 0 && !self.record.is_race() {
            let chart = page.strip(chart_height);
            score_chart(page, chart, &self.summary);
        }
    }

    fn show_tables(&self, page: &mut Page<'_>) {
        if !self.splits.is_empty() {
            page.subheading(&self.splits_title);
        }
        let has_gaps = self.splits.iter().any(|split| split.gap.is_some());
        for Split { name, value, gap } in &self.splits {
            let gap =
                gap.as_ref().map_or(("", DIM), |gap| (&gap.text, if gap.is_ahead { AHEAD } else { ALARM }));
            page.short_row(name, &[(value.as_str(), IVORY), gap][..1 + usize::from(has_gaps)], 76.0);
        }
        page.subheading(&t!("clears"));
        for (kind, count) in &self.summary.timeline.clears {
            page.short_row(&clear_name(*kind), &[(&count.to_string(), IVORY)], 50.0);
        }
        if self.summary.timeline.clears.is_empty() {
            page.note(&t!("none"));
        }
        let fused = self.record.fused.iter().filter(|(_, count)| **count > 0 || self.record.fused.len() <= 2);
        for (index, (name, count)) in fused.take(6).enumerate() {
            if index == 0 {
                page.subheading(&t!("clears.blocks"));
            }
            page.short_row(&names::block_title(name), &[(&count.to_string(), IVORY)], 50.0);
        }
        page.subheading(&t!("seed"));
        page.note(&self.seed.to_string());
    }

    fn show_headline(&self, page: &mut Page<'_>) {
        let game = &self.summary.game;
        let mut facts = vec![self.title.clone(), names::rules_title(game.rules())];
        facts.extend((self.record.category.assisted && !self.is_practice).then(|| t!("with-help")));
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
        let counts = [
            (t!("figure-lines"), game.lines().to_string()),
            (t!("totals.pieces"), grouped(game.pieces().into())),
        ];
        let spins = Some(summary.timeline.spins()).filter(|spins| *spins > 0);
        let spins = spins.map(|spins| (t!("figure-spins"), spins.to_string()));
        let statistics = Statistic::ALL.map(|statistic| (statistic.name(), statistic.value(game)));
        let level = (!self.record.is_race()).then(|| (t!("figure-level"), game.level().to_string()));
        page.figures(
            &[other]
                .into_iter()
                .chain(statistics)
                .chain(counts)
                .chain(level)
                .chain(spins)
                .collect::<Vec<_>>(),
        );
    }
}

fn clear_name(kind: ClearKind) -> String {
    match kind {
        ClearKind::Plain(rows) => t!("clears.plain", rows = rows),
        ClearKind::MiniSpin(rows) => t!("clears.mini", rows = rows),
        ClearKind::Spin(rows) => t!("clears.spin", rows = rows),
        ClearKind::ThroughBlock => t!("clears.through-block"),
        ClearKind::Perfect => t!("clears.perfect"),
    }
}
