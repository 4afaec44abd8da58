//! The score over time.

use bullion_render::{clock_text, grouped};
use bullion_text::t;
use egui::{Align2, Pos2, Rect, pos2, vec2};

use super::Page;
use super::theme::{DIM, GOLD, SILVER, TRACK, body};
use crate::session::summary::{Mark, Summary};

pub fn score_chart(page: &mut Page<'_>, rect: Rect, summary: &Summary) {
    let plot = Rect { min: rect.min + vec2(58.0, 8.0), max: rect.max - vec2(14.0, 22.0) };
    let (duration, best) = (summary.game.time().max(1), summary.game.score().max(2).next_multiple_of(2));
    let point = |time: u32, score: u64| {
        plot.lerp_inside(vec2(time as f32 / duration as f32, 1.0 - score as f32 / best as f32))
    };
    for half in 0..=2 {
        let (score, time) = (best / 2 * u64::from(half), duration / 2 * half);
        page.ui.painter().hline(plot.x_range(), point(0, score).y, (1.0, TRACK));
        page.write(
            point(0, score) - vec2(8.0, 0.0),
            Align2::RIGHT_CENTER,
            &grouped(score),
            body(12.0),
            DIM,
            56.0,
        );
        page.write(
            point(time, 0) + vec2(0.0, 5.0),
            Align2::CENTER_TOP,
            &clock_text(time, 0),
            body(12.0),
            DIM,
            60.0,
        );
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
