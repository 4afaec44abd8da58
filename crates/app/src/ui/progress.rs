//! Bars that fill with gold.

use bullion_sound::Cue;
use egui::{Color32, Rect, Role, Sense, StrokeKind, Vec2, vec2};

use super::focus::Kind;
use super::page::described;
use super::theme::{DIM, GOLD, IVORY, TRACK};
use super::{Icon, Nav, Page};

const OLD_GOLD: Color32 = Color32::from_rgb(168, 124, 52);
const LEAST_NEW: f32 = 4.0;
const ARROW_WIDTH: f32 = 30.0;

impl Page<'_> {
    /// Filled to a share. What lies past `earlier` is new, and shines.
    pub fn progress_bar(&self, rect: Rect, earlier: f32, share: f32) {
        let (painter, corner) = (self.ui.painter(), rect.height() / 2.0);
        painter.rect_filled(rect, corner, TRACK);
        if share > 0.0 {
            // The least that there is, and the least that is new, should still be seen.
            let filled = (rect.width() * share).max(rect.height());
            let old = if earlier < share { (rect.width() * earlier).min(filled - LEAST_NEW) } else { filled };
            for (width, colour) in [(filled, GOLD), (old, OLD_GOLD)] {
                painter.rect_filled(rect.with_max_x(rect.left() + width), corner, colour);
            }
        }
    }

    /// A bar for each page, between arrows. Page Up, Page Down and the bumpers work it from anywhere.
    pub fn pager(&mut self, label: &str, value: &str, current: &mut usize, shares: &[f32]) {
        let rect = self.strip(34.0);
        let slot = self.slot(rect, Kind::Value, Sense::click());
        self.highlight(&slot);
        slot.response.widget_info(|| described(Role::SpinButton, label, value));
        let bars = rect.shrink2(vec2(ARROW_WIDTH, 0.0));
        let pitch = bars.width() / shares.len() as f32;
        let mut step = self.steps(&slot).signum() + i32::from(self.takes(Nav::NextTab))
            - i32::from(self.takes(Nav::PreviousTab));
        match slot.response.interact_pointer_pos().filter(|_| slot.response.clicked()) {
            Some(at) if at.x < bars.left() => step = -1,
            Some(at) if at.x >= bars.right() => step = 1,
            Some(at) => step = ((at.x - bars.left()) / pitch) as i32 - *current as i32,
            None => {}
        }
        if step != 0 {
            *current = (*current as i32 + step).rem_euclid(shares.len() as i32) as usize;
            self.menu.cue = Some(Cue::MenuAdjust);
            self.ui.ctx().request_repaint();
        }

        let inset = vec2(ARROW_WIDTH / 2.0, 0.0);
        for (icon, at) in
            [(Icon::Back, rect.left_center() + inset), (Icon::Forward, rect.right_center() - inset)]
        {
            let ink = if slot.chosen { GOLD } else { DIM };
            icon.draw(self.ui.painter(), Rect::from_center_size(at, Vec2::splat(14.0)), ink);
        }
        for (index, share) in shares.iter().enumerate() {
            let centre = bars.left_center() + vec2(pitch * (index as f32 + 0.5), 0.0);
            let bar = Rect::from_center_size(centre, vec2(pitch - 12.0, 8.0));
            self.progress_bar(bar, if index == *current { 0.0 } else { 1.0 }, *share);
            if index == *current {
                self.ui.painter().rect_stroke(bar.expand(3.0), 7.0, (1.5, IVORY), StrokeKind::Outside);
            }
        }
    }
}
