//! Restart, for a player who has asked to hold it rather than tap it.

use std::time::Duration;

use bullion_render::Field;
use bullion_text::t;
use egui::{Align2, Rect, vec2};
use web_time::Instant;

use crate::ui::{CORNER_SHADE, GOLD, IVORY, Page, Pen};

const HOLD: Duration = Duration::from_millis(500);

pub struct HeldRestart {
    since: Instant,
}

impl HeldRestart {
    pub fn new(since: Instant) -> Self {
        Self { since }
    }

    pub fn is_due(&self, now: Instant) -> bool {
        now >= self.since + HOLD
    }

    /// A bar that fills, across the top of the field.
    pub fn show(&self, page: &Page<'_>, field: &Field, now: Instant) {
        let cells = page.points(field.area());
        let plate = Rect::from_center_size(
            cells.center_top() + vec2(0.0, 30.0),
            vec2(cells.width().max(150.0) - 16.0, 36.0),
        );
        let share = now.saturating_duration_since(self.since).div_duration_f32(HOLD).min(1.0);
        let bar = plate.shrink(6.0).with_min_y(plate.bottom() - 9.0);
        page.ui.painter().rect_filled(plate, 7.0, CORNER_SHADE);
        page.ui.painter().rect_filled(bar.with_max_x(bar.left() + bar.width() * share), 1.5, GOLD);
        page.write_line(
            plate.with_max_y(bar.top()),
            Align2::CENTER_CENTER,
            &t!("restart.hold"),
            Pen::body(15.0, IVORY),
        );
    }
}
