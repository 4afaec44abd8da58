//! Figures over time: the score within a game, and results from game to game.

use bullion_render::{clock_text, grouped};
use bullion_text::t;
use egui::{Align2, Pos2, Rect, pos2, vec2};

use super::Page;
use super::theme::{DIM, GOLD, Pen, SILVER, TRACK};
use crate::session::summary::{Mark, Summary};

const LABEL: Pen = Pen::body(12.0, DIM);
const MOST_DOTS: usize = 40;

pub fn score_chart(page: &mut Page<'_>, rect: Rect, summary: &Summary) {
    let (duration, score) = (summary.game.time(), summary.game.score());
    let plot = axes(page, rect, &[0, score].map(grouped), &[0, duration].map(|time| clock_text(time, 0)));
    let point = |time: u32, value: u64| {
        plot.lerp_inside(vec2(time as f32 / duration.max(1) as f32, 1.0 - value as f32 / score.max(1) as f32))
    };
    curve(page, plot, summary.scores.iter().map(|(time, score)| point(*time, *score)).collect());
    for (time, mark) in summary.timeline.marks.iter().take(400) {
        if let Mark::Block { silver } = mark {
            let block = Rect::from_center_size(point(*time, 0) - vec2(0.0, 4.0), vec2(6.0, 6.0));
            page.ui.painter().rect_filled(block, 1.0, if *silver { SILVER } else { GOLD });
        }
    }
    page.announce(rect, &t!("score-chart"));
}

/// Evenly spaced `values`, from the first of `ends` to the second.
pub fn history_chart(
    page: &mut Page<'_>,
    rect: Rect,
    values: &[u64],
    ends: [String; 2],
    text: impl Fn(u64) -> String,
) {
    let [least, most] = [values.iter().min(), values.iter().max()].map(|end| end.copied().unwrap_or(0));
    let least = if least == most { 0 } else { least };
    let plot = axes(page, rect, &[least, most].map(&text), &ends);
    let point = |(index, value): (usize, &u64)| {
        let height = (value - least) as f32 / (most - least).max(1) as f32;
        plot.lerp_inside(vec2(index as f32 / (values.len().max(2) - 1) as f32, 1.0 - height))
    };
    let line: Vec<Pos2> = values.iter().enumerate().map(point).collect();
    for dot in line.iter().filter(|_| line.len() <= MOST_DOTS) {
        page.ui.painter().circle_filled(*dot, 3.0, GOLD);
    }
    curve(page, plot, line);
    let [first, last] = ends;
    page.announce(
        rect,
        &t!("history-chart", first = first, last = last, least = text(least), most = text(most)),
    );
}

/// Only the ends are labelled, as those are exact. Returns the room between them.
fn axes(page: &Page<'_>, rect: Rect, up: &[String; 2], across: &[String; 2]) -> Rect {
    let margin = page.text_width(&up[1], LABEL) + 10.0;
    let plot = Rect { min: rect.min + vec2(margin, 9.0), max: rect.max - vec2(4.0, 26.0) };
    for (label, y) in up.iter().zip([plot.bottom(), plot.top()]) {
        page.ui.painter().hline(plot.x_range(), y, (1.0, TRACK));
        page.write(
            Rect::from_x_y_ranges(rect.left()..=plot.left() - 7.0, y..=y),
            Align2::RIGHT_CENTER,
            label,
            LABEL,
        );
    }
    for (label, align) in across.iter().zip([Align2::LEFT_BOTTOM, Align2::RIGHT_BOTTOM]) {
        page.write(plot.with_max_y(rect.bottom()), align, label, LABEL);
    }
    plot
}

fn curve(page: &Page<'_>, plot: Rect, line: Vec<Pos2>) {
    let mut fill = egui::Mesh::default();
    for top in &line {
        fill.colored_vertex(*top, GOLD.gamma_multiply(0.30 * (plot.bottom() - top.y) / plot.height()));
        fill.colored_vertex(pos2(top.x, plot.bottom()), egui::Color32::TRANSPARENT);
    }
    (2..2 * line.len() as u32).for_each(|last| fill.add_triangle(last - 2, last - 1, last));
    page.ui.painter().add(fill);
    page.ui.painter().line(line, (2.0, GOLD));
}
