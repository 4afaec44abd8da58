//! Fields to type in. egui does the editing, so selection, the clipboard and input methods work as elsewhere.

use std::ops::RangeInclusive;

use bullion_sound::Cue;
use egui::text::{CCursor, CCursorRange};
use egui::text_edit::TextEditState;
use egui::{Align2, Color32, Rect, RichText, Sense, StrokeKind, TextEdit, UiBuilder, WidgetInfo, pos2, vec2};

use super::focus::Kind;
use super::page::Slot;
use super::rows::ink;
use super::theme::{DIM, GOLD, IVORY, Pen, TRACK};
use super::{Nav, Page};

const BOX_WIDTH: f32 = 84.0;

/// How a number can be set.
pub struct Number {
    pub slider: RangeInclusive<u32>,
    pub step: u32,
    /// The most that can be typed, which may be beyond the slider's end.
    pub most: u32,
    /// What a typed 1 is worth.
    pub unit: u32,
}

impl Number {
    pub fn within(slider: RangeInclusive<u32>, step: u32) -> Self {
        Self { most: *slider.end(), slider, step, unit: 1 }
    }

    /// Takes a decimal comma, and a unit after the number.
    fn read(&self, typed: &str) -> Option<u32> {
        let digits = typed.trim().trim_end_matches(|c: char| !c.is_ascii_digit()).replace(',', ".");
        let number = (digits.parse::<f64>().ok()? * f64::from(self.unit)).round();
        Some((number as u32).clamp(*self.slider.start(), self.most))
    }
}

impl Page<'_> {
    /// It takes the keys for as long as it is the chosen control. `example` shows while it is empty.
    /// Returns whether it was confirmed.
    pub fn text_field(
        &mut self,
        label: &str,
        text: &mut String,
        most_characters: usize,
        example: &str,
    ) -> bool {
        let (slot, part) = self.labelled_row(label, Kind::Text, Sense::hover());
        self.edit(&slot, part, label, text, most_characters, example);
        let confirmed = slot.chosen && self.takes(Nav::Confirm);
        self.menu.cue = self.menu.cue.or(confirmed.then_some(Cue::MenuConfirm));
        confirmed
    }

    /// A slider beside a box. A digit, Enter or a click in the box starts typing. Returns a value that was
    /// slid to, and one that was typed.
    pub fn number(
        &mut self,
        label: &str,
        value: u32,
        shown: &str,
        number: &Number,
    ) -> (Option<u32>, Option<u32>) {
        let (slot, part) = self.labelled_row(label, Kind::Number, Sense::click_and_drag());
        slot.response.widget_info(|| WidgetInfo {
            current_text_value: Some(shown.to_owned()),
            ..WidgetInfo::slider(true, value.into(), label)
        });
        let (track, typed_in) = part.split_left_right_at_x(part.right() - BOX_WIDTH);
        let slid = self.slider(
            &slot,
            track.shrink2(vec2(8.0, 12.0)).with_max_x(track.right() - 16.0),
            value,
            number,
        );

        let has_digit =
            self.ui.input(|input| input.events.iter().any(|event| matches!(event, egui::Event::Text(_))));
        let is_clicked = slot.response.clicked()
            && slot.response.interact_pointer_pos().is_some_and(|at| typed_in.contains(at));
        let mut draft = self.menu.focus.draft.take_if(|draft| draft.0 == slot.place).map(|draft| draft.1);
        if draft.is_none()
            && slot.chosen
            && self.menu.focus.draft.is_none()
            && (has_digit || is_clicked || self.takes(Nav::Confirm))
        {
            draft = Some(String::new());
        }
        let Some(mut draft) = draft.filter(|_| slid.is_none() && !self.takes(Nav::Back)) else {
            self.field_box(typed_in, false);
            self.write_line(
                typed_in.shrink2(vec2(5.0, 0.0)),
                Align2::CENTER_CENTER,
                shown,
                Pen::body(14.5, ink(&slot)),
            );
            return (slid, None);
        };
        self.edit(&slot, typed_in, label, &mut draft, 9, "");
        if slot.chosen && !self.takes(Nav::Confirm) {
            self.menu.focus.draft = Some((slot.place, draft));
            return (None, None);
        }
        self.menu.cue = Some(Cue::MenuAdjust);
        self.ui.ctx().request_repaint();
        (None, number.read(&draft))
    }

    /// As [`Self::number`], for one that is typed and slid over the same range.
    pub fn plain_number(&mut self, label: &str, value: &mut u32, shown: &str, number: &Number) {
        let (slid, typed) = self.number(label, *value, shown, number);
        *value = slid.or(typed).unwrap_or(*value);
    }

    fn slider(&mut self, slot: &Slot, track: Rect, value: u32, number: &Number) -> Option<u32> {
        let (range, step) = (*number.slider.start() as f32..=*number.slider.end() as f32, number.step as f32);
        // A quick click has no press left to ask about.
        let origin = self
            .ui
            .input(|input| input.pointer.press_origin())
            .or(slot.response.interact_pointer_pos().filter(|_| slot.response.clicked()));
        let is_on_track = origin.is_some_and(|at| track.expand2(vec2(10.0, 14.0)).contains(at));
        let dragged = slot.response.interact_pointer_pos().filter(|_| is_on_track);
        let stepped = Some(self.steps(slot))
            .filter(|steps| *steps != 0)
            .map(|steps| value as f32 + steps as f32 * step);
        let wanted = dragged.map(|at| egui::remap(at.x, track.x_range(), range.clone())).or(stepped);
        let wanted =
            wanted.map(|wanted| ((wanted / step).round() * step).clamp(*range.start(), *range.end()) as u32);
        let knob = egui::remap_clamp(wanted.unwrap_or(value) as f32, range, track.x_range());
        self.ui.painter().rect_filled(track, 2.0, TRACK);
        self.ui.painter().rect_filled(track.with_max_x(knob), 2.0, GOLD.gamma_multiply(0.7));
        self.ui.painter().circle_filled(pos2(knob, track.center().y), 7.0, ink(slot));
        wanted
    }

    fn field_box(&self, rect: Rect, is_typing: bool) {
        let edge = if is_typing { (1.5, GOLD) } else { (1.0, Color32::from_rgb(78, 80, 92)) };
        self.ui.painter().rect(rect, 5.0, Color32::from_black_alpha(140), edge, StrokeKind::Inside);
    }

    fn edit(
        &mut self,
        slot: &Slot,
        rect: Rect,
        label: &str,
        text: &mut String,
        most_characters: usize,
        example: &str,
    ) {
        self.field_box(rect, slot.chosen);
        let id = slot.response.id.with("text");
        if slot.chosen && !self.ui.memory(|memory| memory.has_focus(id)) {
            tracing::debug!("typing in {label}");
            self.ui.memory_mut(|memory| memory.request_focus(id));
            let mut state = TextEditState::default();
            // Coming by keys selects it all, so that typing replaces a name that was made up.
            let (end, is_clicked) =
                (text.chars().count(), self.ui.input(|input| input.pointer.any_pressed()));
            let start = if is_clicked { end } else { 0 };
            state.cursor.set_char_range(Some(CCursorRange::two(CCursor::new(start), CCursor::new(end))));
            state.store(self.ui.ctx(), id);
        }
        let usual = Pen::body(13.5, DIM);
        let size = (usual.size * (rect.width() - 20.0) / self.text_width(example, usual).max(1.0))
            .floor()
            .clamp(9.0, usual.size);
        let edit = TextEdit::singleline(text)
            .id(id)
            .font(Pen::body(15.0, IVORY).font())
            .frame(egui::Frame::NONE.inner_margin(vec2(8.0, 0.0)))
            .char_limit(most_characters)
            .align(Align2::LEFT_CENTER)
            .hint_text(
                RichText::new(example).font(Pen { size, ..usual }.font()).color(DIM.gamma_multiply(0.7)),
            );
        self.ui.new_child(UiBuilder::new().max_rect(rect)).add_sized(rect.size(), edit);
        self.ui.ctx().accesskit_node_builder(id, |node| node.set_label(label));
    }
}
