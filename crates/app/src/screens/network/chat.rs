//! A room's chat and news.

use bullion_net::{Line, Lobby, MAX_LINE};
use bullion_text::t;
use egui::text::{LayoutJob, TextFormat};
use egui::{Color32, Rect, vec2};

use crate::session::party;
use crate::ui::{DIM, GOLD, IVORY, Page, Pen};

/// For those with only a gamepad.
const PHRASES: [&str; 3] = ["say-hello", "say-good-game", "say-one-moment"];

/// Returns what the player wants to say.
pub fn show(page: &mut Page<'_>, lobby: &Lobby, typed: &mut String, height: f32) -> Option<String> {
    page.space(8.0);
    let log = page.strip(height);
    page.ui.painter().rect_filled(log, 5.0, Color32::from_black_alpha(110));
    show_lines(page, log.shrink2(vec2(12.0, 8.0)), &lobby.lines);
    page.space(4.0);
    let mut said = page.text_field(&t!("say"), typed, MAX_LINE, &t!("say.example")).then(|| typed.clone());
    page.row(|page| {
        for phrase in PHRASES.map(|id| t!(id)) {
            if page.button(&phrase) {
                said = Some(phrase);
            }
        }
    });
    said
}

/// The newest at the bottom, and as many above it as fit.
fn show_lines(page: &mut Page<'_>, area: Rect, lines: &[Line]) {
    let mut bottom = area.bottom();
    for line in lines.iter().rev() {
        let mut job = LayoutJob::default();
        job.wrap.max_width = area.width();
        job.wrap.max_rows = 4;
        let (pen, mut indent) = (Pen::body(14.0, if line.from.is_some() { IVORY } else { DIM }), 0.0);
        if let Some(from) = &line.from {
            let name = format!("{}  ", page.as_seen(from, pen, f32::INFINITY, 0.0));
            job.append(&name, 0.0, TextFormat::simple(pen.font(), GOLD));
            indent = page.text_width(from, pen) + page.text_width("  ", pen);
        }
        let text = page.as_seen(&line.text, pen, area.width(), indent);
        job.append(&text, 0.0, TextFormat::simple(pen.font(), pen.colour));
        let galley = page.ui.painter().layout_job(job);
        let rect = Rect::from_x_y_ranges(area.x_range(), bottom - galley.size().y..=bottom);
        if rect.top() < area.top() {
            return;
        }
        page.ui.painter().galley(rect.min, galley, IVORY);
        page.announce(rect, &party::line(line));
        bottom = rect.top() - 3.0;
    }
}
