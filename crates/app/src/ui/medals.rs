//! Medals, and the trail that a chapter's challenges lie along.

use bullion_engine::challenge::MOST_MEDALS;
use bullion_sound::Cue;
use egui::{Align2, Color32, Pos2, Rect, Role, Sense, Shape, Vec2, pos2, vec2};

use super::focus::Kind;
use super::page::described;
use super::theme::{DIM, GOLD, INK, IVORY, Pen, SILVER, TRACK};
use super::{Icon, Nav, Page};

const METALS: [Color32; MOST_MEDALS as usize] = [Color32::from_rgb(205, 127, 70), SILVER, GOLD];
const STOPS_IN_A_ROW: usize = 7;
const ROW_HEIGHT: f32 = 62.0;

/// One place on a trail.
pub struct Stop {
    pub medals: u8,
    /// In place of its number.
    pub icon: Option<Icon>,
}

impl Page<'_> {
    /// `rank` is 0 for bronze. One that is not won is an empty setting.
    pub fn medal(&self, centre: Pos2, radius: f32, rank: usize, is_won: bool) {
        let (painter, metal) = (self.ui.painter(), METALS[rank]);
        if !is_won {
            painter.circle(centre, radius - 0.5, INK, (1.0, metal.gamma_multiply(0.45)));
            return;
        }
        let shade = metal.lerp_to_gamma(INK, 0.42);
        painter.circle_filled(centre, radius, shade);
        painter.circle_filled(centre - vec2(0.0, radius * 0.08), radius * 0.9, metal);
        if radius > 7.0 {
            painter.circle_stroke(centre - vec2(0.0, radius * 0.06), radius * 0.66, (radius * 0.07, shade));
            painter.rect_filled(
                Rect::from_center_size(centre - vec2(0.0, radius * 0.06), Vec2::splat(radius * 0.6)),
                1.0,
                shade,
            );
        }
    }

    /// Each medal beside what it takes.
    pub fn medal_row(&mut self, won: u8, terms: &[String; MOST_MEDALS as usize]) {
        let strip = self.strip(38.0);
        let pitch = strip.width() / terms.len() as f32;
        let mut first = 0;
        // Medals that take the same stand together.
        for same in terms.chunk_by(String::eq) {
            let left = strip.left() + pitch * first as f32;
            let mut rest = strip.with_min_x(left).with_max_x(left + pitch * same.len() as f32 - 4.0);
            for rank in first..first + same.len() {
                self.medal(rest.left_center() + vec2(13.0, 0.0), 13.0, rank, rank < won.into());
                rest.min.x += 31.0;
            }
            first += same.len();
            let pen = Pen::body(13.5, if first <= won.into() { IVORY } else { DIM });
            self.write_line(rest, Align2::LEFT_CENTER, &same[0], pen);
        }
        self.announce(
            strip,
            &format!("{} {}", bullion_text::t!("count-medals", count = won), terms.join(" · ")),
        );
    }

    /// A winding path, which Left and Right go along. Returns whether the current stop was confirmed or clicked again.
    pub fn trail(&mut self, label: &str, value: &str, current: &mut usize, stops: &[Stop]) -> bool {
        let rect = self.strip(stops.len().div_ceil(STOPS_IN_A_ROW) as f32 * ROW_HEIGHT + 4.0);
        let slot = self.slot(rect, Kind::Value, Sense::click());
        slot.response.widget_info(|| described(Role::SpinButton, label, value));
        let pitch = rect.width() / STOPS_IN_A_ROW as f32;
        // Every row runs to the right, so that Right always means the next.
        let place = |index: usize| {
            let (column, row) = ((index % STOPS_IN_A_ROW) as f32, (index / STOPS_IN_A_ROW) as f32);
            pos2(
                rect.left() + pitch * (column + 0.5),
                rect.top() + 25.0 + ROW_HEIGHT * row + 4.0 * (index as f32 * 1.3).sin(),
            )
        };
        let clicked_at = slot.response.interact_pointer_pos().filter(|_| slot.response.clicked());
        let clicked = clicked_at.and_then(|at| {
            (0..stops.len()).find(|index| place(*index).distance(at) < pitch.min(ROW_HEIGHT) / 2.0)
        });
        let is_confirmed = clicked == Some(*current) || (slot.chosen && self.takes(Nav::Confirm));
        let stepped = (*current as i32 + self.steps(&slot).signum()).rem_euclid(stops.len() as i32) as usize;
        let before = std::mem::replace(current, clicked.unwrap_or(stepped));
        if is_confirmed || before != *current {
            self.menu.cue = Some(if is_confirmed { Cue::MenuConfirm } else { Cue::MenuMove });
            self.ui.ctx().request_repaint();
        }

        for index in (1..stops.len()).filter(|index| index % STOPS_IN_A_ROW > 0) {
            let colour = if stops[index - 1].medals > 0 { GOLD.gamma_multiply(0.7) } else { TRACK };
            self.ui.painter().extend(Shape::dotted_line(&[place(index - 1), place(index)], colour, 7.0, 1.6));
        }
        for (index, stop) in stops.iter().enumerate() {
            let (centre, is_current) = (place(index), index == *current);
            let metal = usize::from(stop.medals).checked_sub(1).and_then(|rank| METALS.get(rank).copied());
            let (fill, ink) =
                if is_current && slot.chosen { (GOLD, INK) } else { (INK, metal.unwrap_or(IVORY)) };
            let rim = if is_current { (2.5, GOLD) } else { (1.5, metal.unwrap_or(DIM.gamma_multiply(0.6))) };
            let radius = (pitch * 0.42).min(if is_current { 19.0 } else { 16.0 });
            self.ui.painter().circle(centre, radius, fill, rim);
            let face = Rect::from_center_size(centre, Vec2::splat(radius * 1.7));
            match stop.icon {
                Some(icon) => icon.draw(self.ui.painter(), face.shrink(radius * 0.32), ink),
                None => {
                    _ = self.write_line(
                        face,
                        Align2::CENTER_CENTER,
                        &(index + 1).to_string(),
                        Pen::body(14.5, ink),
                    )
                }
            }
            for rank in 0..METALS.len() {
                self.medal(
                    centre + vec2(10.0 * (rank as f32 - 1.0), 26.0),
                    4.0,
                    rank,
                    rank < stop.medals.into(),
                );
            }
        }
        is_confirmed
    }
}
