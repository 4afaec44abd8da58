//! Words on a page. They wrap or shrink, and are never cut.

use std::sync::Arc;

use bullion_render::Text;
use egui::text::{LayoutJob, TextFormat};
use egui::{Align2, Color32, Galley, Rect, vec2};

use super::Page;
use super::page::GAP;
use super::theme::{ALARM, DIM, GOLD, IVORY, Pen, TRACK};

const KEYCAP: Pen = Pen::body(13.0, IVORY);
const KEYCAP_HEIGHT: f32 = 24.0;

impl Page<'_> {
    pub fn layout(&self, text: &str, pen: Pen, width: f32) -> Arc<Galley> {
        let (text, mut job) = (&*self.as_seen(text, pen, width, 0.0), LayoutJob::default());
        job.wrap.max_width = width.max(1.0);
        let format = |pen: Pen| TextFormat {
            line_height: Some(pen.size * 1.36),
            ..TextFormat::simple(pen.font(), pen.colour)
        };
        if pen.is_display {
            // The display face's 1 looks like an I.
            for (start, letter) in text.char_indices() {
                let pen = Pen { is_display: !letter.is_ascii_digit(), ..pen };
                job.append(&text[start..start + letter.len_utf8()], 0.0, format(pen));
            }
        } else {
            job.append(text, 0.0, format(pen));
        }
        self.ui.painter().layout_job(job)
    }

    /// Wraps to the width of `rect`, and returns the room that it took.
    pub fn write(&self, rect: Rect, align: Align2, text: &str, pen: Pen) -> Rect {
        let galley = self.layout(text, pen, rect.width());
        let taken = align.align_size_within_rect(galley.size(), rect);
        self.ui.painter().galley(taken.min, galley, pen.colour);
        taken
    }

    /// On one line, and smaller if it must be. What would be too small to read wraps after all.
    pub fn write_line(&self, rect: Rect, align: Align2, text: &str, pen: Pen) -> Rect {
        let fitting = pen.size * (rect.width() - 2.0) / self.text_width(text, pen).max(1.0);
        let size = if fitting >= pen.size { pen.size } else { (fitting - 0.3).floor().max(10.0) };
        self.write(rect, align, text, Pen { size, ..pen })
    }

    pub fn text_width(&self, text: &str, pen: Pen) -> f32 {
        self.layout(text, pen, f32::INFINITY).size().x
    }

    pub fn paragraph(&mut self, text: &str) {
        self.wrapped(text, Pen::body(15.0, IVORY));
    }

    pub fn note(&mut self, text: &str) {
        self.wrapped(text, Pen::body(13.5, DIM));
    }

    pub fn warning(&mut self, text: &str) {
        self.wrapped(text, Pen::body(13.5, ALARM));
    }

    pub fn wrapped(&mut self, text: &str, pen: Pen) {
        self.ui.label(self.layout(text, pen, self.width()));
        self.space(4.0);
    }

    /// Small capitals, with a line that runs on to the margin.
    pub fn subheading(&mut self, text: &str) {
        let rect = self.strip(30.0);
        let taken = self.write_line(rect, Align2::LEFT_CENTER, text, Pen::display(14.0, GOLD));
        self.ui.painter().hline(
            (taken.right() + 12.0).min(rect.right())..=rect.right(),
            rect.center().y,
            (1.0, TRACK),
        );
        self.announce(rect, text);
    }

    /// Cast gold capitals from the left of `rect`, which a screen reader also hears.
    pub fn gold_text(&mut self, rect: Rect, text: &str, size: f32) {
        let (capitals, size) = (text.to_uppercase(), size * self.ui.pixels_per_point());
        self.picture(rect, |canvas, area| {
            canvas.text(
                Text::gold(&capitals, size).within(area.width()).anchored(0.0),
                area.left,
                (area.top + area.bottom) / 2.0,
            );
        });
        self.announce(rect, text);
    }

    /// Captions over figures, on a grid.
    pub fn figures(&mut self, figures: &[(String, String)]) {
        let columns = ((self.width() / 104.0) as usize).clamp(1, 5);
        for row in figures.chunks(columns) {
            let strip = self.strip(48.0);
            for (column, (caption, figure)) in row.iter().enumerate() {
                let pitch = strip.width() / columns as f32;
                let cell = Rect::from_min_size(
                    strip.min + vec2(pitch * column as f32, 0.0),
                    vec2(pitch - GAP, 46.0),
                );
                self.write_line(cell, Align2::LEFT_TOP, caption, Pen::body(12.5, DIM));
                self.write_line(cell, Align2::LEFT_BOTTOM, figure, Pen::body(21.0, IVORY));
                self.announce(cell, &format!("{caption} {figure}"));
            }
        }
    }

    /// A name, and figures in right-aligned columns.
    pub fn table_row(&mut self, name: &str, figures: &[String], name_colour: Color32, colour: Color32) {
        let (name_width, pen) = (self.width() * 0.32, Pen::body(15.0, name_colour));
        let strip = self.strip(self.layout(name, pen, name_width).size().y + GAP);
        self.write(strip.with_max_x(strip.left() + name_width), Align2::LEFT_CENTER, name, pen);
        let pitch = (strip.width() - name_width) / figures.len() as f32;
        for (column, figure) in figures.iter().enumerate() {
            let left = strip.left() + name_width + pitch * column as f32;
            let cell = Rect::from_x_y_ranges(left + 4.0..=left + pitch, strip.y_range());
            self.write_line(cell, Align2::RIGHT_CENTER, figure, Pen::body(15.0, colour));
        }
        self.ui.painter().hline(strip.x_range(), strip.bottom() + 2.0, (1.0, TRACK.gamma_multiply(0.6)));
        self.announce(strip, &format!("{name} {}", figures.join(" ")));
    }

    /// A low line of a small table: a name, and then figures in right-aligned columns of this width.
    pub fn short_row(&mut self, name: &str, figures: &[(&str, Color32)], pitch: f32) {
        let strip = self.strip(21.0);
        let left = strip.right() - pitch * figures.len() as f32;
        self.write_line(strip.with_max_x(left), Align2::LEFT_CENTER, name, Pen::body(14.0, DIM));
        for (column, (figure, colour)) in figures.iter().enumerate() {
            let cell = strip
                .with_min_x(left + pitch * column as f32 + 4.0)
                .with_max_x(left + pitch * (column + 1) as f32);
            self.write_line(cell, Align2::RIGHT_CENTER, figure, Pen::body(14.5, *colour));
        }
        let words: Vec<&str> = [name].into_iter().chain(figures.iter().map(|figure| figure.0)).collect();
        self.announce(strip, words.join(" ").trim_end());
    }

    /// Where each keycap goes, from the top left of a room of this width.
    fn keycap_places(&self, labels: &[String], width: f32) -> Vec<Rect> {
        let mut next = egui::Pos2::ZERO;
        let place = |label: &String| {
            let size =
                vec2((self.text_width(label, KEYCAP) + 14.0).clamp(26.0, width.max(26.0)), KEYCAP_HEIGHT);
            if next.x > 0.0 && next.x + size.x > width {
                next = egui::pos2(0.0, next.y + KEYCAP_HEIGHT + 4.0);
            }
            let rect = Rect::from_min_size(next, size);
            next.x += size.x + 4.0;
            rect
        };
        labels.iter().map(place).collect()
    }

    pub fn keycaps_height(&self, labels: &[String], width: f32) -> f32 {
        self.keycap_places(labels, width).last().map_or(KEYCAP_HEIGHT, Rect::bottom)
    }

    /// Pictures of keys, from the left of `room`.
    pub fn keycaps(&self, room: Rect, labels: &[String], colour: Color32) {
        let origin = vec2(room.left(), room.center().y - self.keycaps_height(labels, room.width()) / 2.0);
        for (label, place) in labels.iter().zip(self.keycap_places(labels, room.width())) {
            let cap = place.translate(origin);
            let face = cap.with_max_y(cap.bottom() - 2.5);
            self.ui.painter().rect_filled(cap, 5.0, Color32::from_rgb(26, 27, 34));
            self.ui.painter().rect(
                face,
                5.0,
                TRACK,
                (1.0, colour.gamma_multiply(0.3)),
                egui::StrokeKind::Inside,
            );
            self.write_line(face, Align2::CENTER_CENTER, label, Pen { colour, ..KEYCAP });
        }
    }
}
