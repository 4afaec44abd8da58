//! A line to type in. It takes the keys for as long as it is the chosen control.

use bullion_sound::Cue;
use egui::text::{CCursor, CCursorRange};
use egui::{Align2, RichText, Sense, TextEdit, UiBuilder, vec2};

use super::theme::{DIM, TRACK, body};
use super::widgets::{INSET, ROW_HEIGHT, ink};
use super::{Nav, Page};

impl Page<'_> {
    /// `example` shows while it is empty. Returns whether it was confirmed.
    pub fn text_field(
        &mut self,
        label: &str,
        text: &mut String,
        most_characters: usize,
        example: &str,
    ) -> bool {
        let slot = self.slot_without_focus(ROW_HEIGHT, Sense::hover());
        self.highlight(&slot, 0.08);
        let row = slot.rect.shrink2(vec2(INSET, 3.0));
        let taken = self.write(
            row.left_center(),
            Align2::LEFT_CENTER,
            label,
            body(15.0),
            ink(&slot),
            row.width() * 0.4,
        );
        let line = row.with_min_x(if row.width() > 500.0 {
            row.left() + row.width() * 0.3
        } else {
            taken.right() + INSET
        });
        self.ui.painter().rect_filled(line, 4.0, TRACK.gamma_multiply(if slot.chosen { 0.9 } else { 0.55 }));

        let (id, inner) = (slot.response.id.with("text"), line.shrink2(vec2(8.0, 0.0)));
        if slot.chosen && !self.ui.memory(|memory| memory.has_focus(id)) {
            tracing::debug!("typing in {label}");
            self.ui.memory_mut(|memory| memory.request_focus(id));
            let mut state = TextEdit::load_state(self.ui.ctx(), id).unwrap_or_default();
            state.cursor.set_char_range(Some(CCursorRange::one(CCursor::new(text.chars().count()))));
            state.store(self.ui.ctx(), id);
        }
        let edit = TextEdit::singleline(text)
            .id(id)
            .font(body(15.0))
            .frame(egui::Frame::NONE)
            .char_limit(most_characters)
            .align(Align2::LEFT_CENTER)
            .hint_text(RichText::new(example).font(body(14.0)).color(DIM.gamma_multiply(0.7)));
        self.ui.new_child(UiBuilder::new().max_rect(inner)).add_sized(inner.size(), edit);
        self.ui.ctx().accesskit_node_builder(id, |node| node.set_label(label));

        self.menu.focus.is_typing |= slot.chosen;
        let confirmed = slot.chosen && self.menu.nav.take_if(|nav| *nav == Nav::Confirm).is_some();
        self.menu.cue = self.menu.cue.or(confirmed.then_some(Cue::MenuConfirm));
        confirmed
    }
}
