//! The end of a round: who has won it, or the match, and how everyone did.

use std::cmp::Reverse;

use bullion_engine::Match;
use bullion_render::{grouped, seat_colour};
use bullion_sound::Cue;
use bullion_text::t;
use egui::{Align2, Color32, Rect, Vec2, vec2};

use super::{Choice, RESULT_DELAY, View};
use crate::names;
use crate::screens::common::{menu_colour, rain_gold};
use crate::screens::screen::Context;
use crate::session::{Boards, Session};
use crate::ui::{DIM, GOLD, INK, IVORY, Icon, Page, Pen, Sheet};

const WIDTH: f32 = 700.0;
/// The room for a place and a badge, left of a name.
const LEAD: f32 = 74.0;
/// The share of a row that its figures take.
const FIGURES: f32 = 0.54;

pub struct Standings<'a> {
    /// Each seat's rounds won in this match, the last one included.
    pub wins: &'a [u32],
    /// The rounds that win the match.
    pub first_to: u32,
    /// Whether this round's winner has won the match with it.
    pub is_match_won: bool,
    /// Why the result may not stand.
    pub doubt: Option<String>,
    /// The label and the hint of the button that plays on.
    pub next: (String, String),
    pub leave: String,
}

/// One seat's line of the table.
struct Row {
    seat: usize,
    place: usize,
    name: String,
    /// What is written under the name.
    details: String,
    colour: Color32,
    has_won: bool,
    figures: Vec<String>,
}

impl Standings<'_> {
    pub fn show(
        &self,
        page: &mut Page<'_>,
        view: &mut View<'_, impl Session>,
        cx: &Context<'_>,
    ) -> Option<Choice> {
        if let Some(earnings) = view.earnings.as_mut().filter(|earnings| earnings.is_unveiling()) {
            return earnings.unveil(page, cx).map(Choice::Look);
        }
        let (boards, local) = (view.stage.session.boards(), &view.stage.presentation.local);
        let Boards::Match { state, names, .. } = boards else { return None };
        // Nobody wants to be shown the gold of someone who has just beaten them.
        let is_ours = !local.contains(&true) || view.stage.has_a_person_won();
        let is_victory = self.is_match_won && is_ours;
        if is_victory && view.is_new_phase {
            cx.host.play(Cue::Record);
        }
        if is_victory && !cx.profile.settings.access.reduced_motion {
            rain_gold(page, WIDTH, view.stage.since_end().unwrap_or(0).saturating_sub(RESULT_DELAY));
        }
        let title = if is_victory { t!("victory") } else { t!("standings") };
        page.sheet(Sheet::new(title, WIDTH).without_back(), |page| {
            if let Some(doubt) = &self.doubt {
                page.wrapped(&t!("round-void"), Pen::display(21.0, IVORY));
                page.warning(doubt);
            } else {
                self.show_verdict(page, names::winner(state, names), is_victory);
            }
            let strip = page.strip(28.0);
            write_figures(page, strip, &headings(state), Pen::body(12.5, DIM));
            for row in self.rows(state, names, local) {
                row.show(page);
            }
            if let Some(earnings) = &mut view.earnings {
                page.space(6.0);
                earnings.show(page, cx);
            }
            page.foot(|page| {
                let again = page.primary(&self.next.0).then_some(Choice::Again);
                page.hint(&self.next.1);
                let watch = page.button(&t!("watch-replay")).then_some(Choice::Watch);
                let look =
                    view.earnings.as_ref().and_then(|earnings| earnings.look_button(page)).map(Choice::Look);
                again.or(watch).or(look).or((page.button(&self.leave) | page.back()).then_some(Choice::Leave))
            })
        })
    }

    fn show_verdict(&self, page: &mut Page<'_>, winner: Option<String>, is_victory: bool) {
        let Some(name) = winner else { return page.wrapped(&t!("round-drawn"), Pen::display(21.0, IVORY)) };
        let verdict =
            if self.is_match_won { t!("wins-match", name = &name) } else { t!("wins-round", name = &name) };
        if !is_victory {
            return page.wrapped(&verdict, Pen::display(21.0, GOLD));
        }
        let strip = page.strip(104.0);
        let (cup, words) = strip.split_left_right_at_x(strip.left() + 100.0);
        let cup = Rect::from_center_size(cup.center() - vec2(8.0, 0.0), Vec2::splat(76.0));
        Icon::Trophy.draw(page.ui.painter(), cup, GOLD);
        let (above, below) = words.split_top_bottom_at_y(words.top() + 68.0);
        page.gold_text(above.with_min_y(above.top() + 8.0), &name, 56.0);
        let taken = page.write_line(below, Align2::LEFT_TOP, &verdict, Pen::body(17.0, IVORY));
        page.announce(taken, &verdict);
    }

    /// In the order of this round, or once the match is won, of rounds won.
    fn rows(&self, state: &Match, names: &[String], local: &[bool]) -> Vec<Row> {
        let seats = 0..state.games().len();
        let rank = |seat: usize| {
            let wins = if self.is_match_won { self.wins[seat] } else { 0 };
            (!state.has_won(seat), Reverse(wins), state.standing(seat).place)
        };
        let leads_its_side = |seat: &usize| (0..*seat).all(|other| !state.are_allies(*seat, other));
        let is_alone_here = local.iter().filter(|is_local| **is_local).count() == 1;
        let row = |seat: usize| {
            let (game, standing) = (&state.games()[seat], state.standing(seat));
            let (options, seconds) = (game.seat_options(), f64::from(game.time().max(1)) / 1000.0);
            let you = (is_alone_here && local.get(seat) == Some(&true)).then(|| t!("standings-you"));
            let figures = [
                t!("figure-wins.of", wins = self.wins[seat], rounds = self.first_to),
                standing.knockouts.to_string(),
                format!("{:.2}", f64::from(game.pieces()) / seconds),
                format!("{:.1}", f64::from(standing.attack) * 60.0 / seconds),
            ];
            Row {
                seat,
                place: 1 + seats
                    .clone()
                    .filter(leads_its_side)
                    .filter(|other| rank(*other) < rank(seat))
                    .count(),
                name: names[seat].clone(),
                details: Vec::from_iter(you.into_iter().chain(names::seat_options(options))).join(" · "),
                colour: menu_colour(seat_colour(state, seat)),
                has_won: state.has_won(seat),
                figures: figures
                    .into_iter()
                    .chain(goes_by_score(state).then(|| grouped(game.score())))
                    .collect(),
            }
        };
        let mut rows: Vec<Row> = seats.clone().map(row).collect();
        rows.sort_by_key(|row| (row.place, state.games()[row.seat].seat_options().team));
        rows
    }
}

impl Row {
    /// Only winners are in gold.
    fn show(&self, page: &mut Page<'_>) {
        let ink = if self.has_won { GOLD } else { IVORY };
        let (name_pen, details_pen) = (Pen::body(15.0, ink), Pen::body(12.0, DIM));
        let width = page.width() * (1.0 - FIGURES) - LEAD;
        let name_height = page.layout(&self.name, name_pen, width).size().y;
        let details_height = if self.details.is_empty() {
            0.0
        } else {
            page.layout(&self.details, details_pen, width).size().y
        };
        let strip = page.strip((name_height + details_height + 6.0).max(34.0));
        let (fill, edge) = if self.has_won {
            (GOLD.gamma_multiply(0.13), GOLD.gamma_multiply(0.7))
        } else {
            (Color32::from_white_alpha(5), Color32::TRANSPARENT)
        };
        page.ui.painter().rect(strip, 6.0, fill, (1.0, edge), egui::StrokeKind::Inside);

        let place = t!("place", place = self.place);
        let corner = strip.with_min_x(strip.left() + 8.0).with_max_x(strip.left() + LEAD - 30.0);
        page.write_line(corner, Align2::LEFT_CENTER, &place, name_pen);
        let badge = Rect::from_center_size(strip.left_center() + vec2(LEAD - 19.0, 0.0), Vec2::splat(22.0));
        page.ui.painter().circle_filled(badge.center(), 11.0, self.colour);
        page.write(badge, Align2::CENTER_CENTER, &(self.seat + 1).to_string(), Pen::body(14.0, INK));
        let words = Align2::LEFT_CENTER
            .anchor_size(strip.left_center() + vec2(LEAD, 0.0), vec2(width, name_height + details_height));
        page.write(words, Align2::LEFT_TOP, &self.name, name_pen);
        page.write(words, Align2::LEFT_BOTTOM, &self.details, details_pen);
        write_figures(page, strip, &self.figures, name_pen);
        page.announce(
            strip,
            &[place, self.name.clone(), self.details.clone(), self.figures.join(" ")].join(" "),
        );
    }
}

/// Whether the score can decide the round.
fn goes_by_score(state: &Match) -> bool {
    state.games()[0].mode().time_limit().is_some()
}

fn headings(state: &Match) -> Vec<String> {
    let always = [t!("figure-wins"), t!("figure-knockouts"), t!("figure-pace-short"), t!("figure-attack")];
    always.into_iter().chain(goes_by_score(state).then(|| t!("figure-score"))).collect()
}

fn write_figures(page: &Page<'_>, strip: Rect, figures: &[String], pen: Pen) {
    let room = strip.with_min_x(strip.right() - strip.width() * FIGURES).with_max_x(strip.right() - 10.0);
    let pitch = room.width() / figures.len() as f32;
    for (column, figure) in figures.iter().enumerate() {
        let left = room.left() + pitch * column as f32;
        let cell = Rect::from_x_y_ranges(left + 2.0..=left + pitch, room.y_range());
        page.write_line(cell, Align2::RIGHT_CENTER, figure, pen);
    }
}
