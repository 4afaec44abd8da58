//! The score over time.

use bullion_render::{clock_text, grouped};
use bullion_text::t;
use egui::{Align2, Pos2, Rect, pos2, vec2};

use super::Page;
use super::theme::{DIM, GOLD, Pen, SILVER, TRACK};
use crate::session::summary::{Mark, Summary};

const LABEL: Pen = Pen::body(12.0, DIM);

pub fn score_chart(page: &mut Page<'_>, rect: Rect, summary: &Summary) {
    let (duration, score) = (summary.game.time().max(1), summary.game.score());
    let (best, margin) = (score.max(1), page.text_width(&grouped(score), LABEL) + 10.0);
    let plot = Rect { min: rect.min + vec2(margin, 9.0), max: rect.max - vec2(2.0, 26.0) };
    let point = |time: u32, score: u64| {
        plot.lerp_inside(vec2(time as f32 / duration as f32, 1.0 - score as f32 / best as f32))
    };
    // Only the ends are labelled, as those are exact.
    for value in [0, score] {
        let y = point(0, value).y;
        page.ui.painter().hline(plot.x_range(), y, (1.0, TRACK));
        page.write(
            Rect::from_x_y_ranges(rect.left()..=plot.left() - 7.0, y..=y),
            Align2::RIGHT_CENTER,
            &grouped(value),
            LABEL,
        );
    }
    for (time, align) in [(0, Align2::LEFT_BOTTOM), (summary.game.time(), Align2::RIGHT_BOTTOM)] {
        page.write(plot.with_max_y(rect.bottom()), align, &clock_text(time, 0), LABEL);
    }
    let line: Vec<Pos2> = summary.scores.iter().map(|(time, score)| point(*time, *score)).collect();
    let mut fill = egui::Mesh::default();
    for top in &line {
        fill.colored_vertex(*top, GOLD.gamma_multiply(0.30 * (plot.bottom() - top.y) / plot.height()));
        fill.colored_vertex(pos2(top.x, plot.bottom()), egui::Color32::TRANSPARENT);
    }
    (2..2 * line.len() as u32).for_each(|last| fill.add_triangle(last - 2, last - 1, last));
    page.ui.painter().add(fill);
    page.ui.painter().line(line, (2.0, GOLD));
    for (time, mark) in summary.timeline.marks.iter().take(400) {
        if let Mark::Block { silver } = mark {
            let block = Rect::from_center_size(point(*time, 0) - vec2(0.0, 4.0), vec2(6.0, 6.0));
            page.ui.painter().rect_filled(block, 1.0, if *silver { SILVER } else { GOLD });
        }
    }
    page.announce(rect, &t!("score-chart"));
}
