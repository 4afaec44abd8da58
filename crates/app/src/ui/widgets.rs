//! The controls. Each works by pointer, by [`Nav`] and by screen reader.

use std::ops::RangeInclusive;

use bullion_sound::Cue;
use bullion_text::t;
use egui::accesskit::Action;
use egui::{Align2, Color32, Pos2, Rect, Role, Sense, Shape, Stroke, WidgetInfo, pos2, vec2};

use super::page::Slot;
use super::theme::{DIM, GOLD, IVORY, TRACK, body, display};
use super::{Nav, Page};

pub(super) const ROW_HEIGHT: f32 = 31.0;
pub(super) const INSET: f32 = 14.0;

pub(super) fn ink(slot: &Slot) -> Color32 {
    if slot.chosen { GOLD } else { IVORY }
}

/// The right-hand part of a row, where its value goes.
fn value_part(row: Rect) -> Rect {
    row.with_min_x(row.left() + row.width() * 0.47).with_max_x(row.right() - INSET)
}

impl Page<'_> {
    pub fn button(&mut self, label: &str) -> bool {
        self.sized_button(label, 16.0)
    }

    pub fn sized_button(&mut self, label: &str, size: f32) -> bool {
        let slot = self.slot(size * 1.3 + 14.0, Sense::click());
        self.highlight(&slot, 0.35);
        let text = self.write(
            slot.rect.center(),
            Align2::CENTER_CENTER,
            label,
            display(size),
            ink(&slot),
            slot.rect.width(),
        );
        if slot.chosen && slot.rect.width() > text.width() + 50.0 {
            for x in [text.left() - 15.0, text.right() + 15.0] {
                let corners = [(4.0, 0.0), (0.0, 4.0), (-4.0, 0.0), (0.0, -4.0)]
                    .map(|(dx, dy)| pos2(x + dx, slot.rect.center().y + dy));
                self.ui.painter().add(Shape::convex_polygon(corners.into(), GOLD, Stroke::NONE));
            }
        }
        self.pressed(&slot, WidgetInfo::labeled(Role::Button, true, label))
    }

    /// A button with a line under its name, and a figure at its right.
    pub fn entry(&mut self, label: &str, detail: &str, figure: &str) -> bool {
        let slot = self.slot(48.0, Sense::click());
        self.highlight(&slot, 0.08);
        let rect = slot.rect.shrink2(vec2(INSET, 0.0));
        let taken = self.write(
            rect.right_center(),
            Align2::RIGHT_CENTER,
            figure,
            body(17.0),
            ink(&slot),
            rect.width() * 0.4,
        );
        let width = rect.width() - taken.width() - INSET;
        self.write(
            rect.left_center() - vec2(0.0, 9.0),
            Align2::LEFT_CENTER,
            label,
            display(17.0),
            ink(&slot),
            width,
        );
        self.write(rect.left_center() + vec2(0.0, 11.0), Align2::LEFT_CENTER, detail, body(13.0), DIM, width);
        self.pressed(&slot, described(Role::Button, label, &format!("{detail} {figure}")))
    }

    /// A button that shows a label and a value.
    pub fn field(&mut self, label: &str, value: &str, colour: Color32) -> bool {
        let slot = self.slot(ROW_HEIGHT - 7.0, Sense::click());
        self.highlight(&slot, 0.08);
        let rect = slot.rect.shrink2(vec2(INSET, 0.0));
        let taken = self.write(
            rect.left_center(),
            Align2::LEFT_CENTER,
            label,
            body(15.0),
            ink(&slot),
            rect.width() * 0.5,
        );
        self.write(
            rect.right_center(),
            Align2::RIGHT_CENTER,
            value,
            body(15.0),
            colour,
            rect.width() - taken.width() - INSET,
        );
        self.pressed(&slot, described(Role::Button, label, value))
    }

    /// A button whose face the caller draws, in the rectangle returned.
    pub fn picture_button(&mut self, label: &str, height: f32, selected: Option<bool>) -> (bool, Rect) {
        let slot = self.slot(height, Sense::click());
        if slot.chosen {
            self.ui.painter().rect_stroke(slot.rect, 5.0, (1.5, GOLD), egui::StrokeKind::Inside);
        }
        if selected == Some(true) {
            self.rule(slot.rect.center_bottom() - vec2(0.0, 3.0), slot.rect.width() * 0.9);
        }
        let info = selected.map_or(WidgetInfo::labeled(Role::Button, true, label), |on| {
            WidgetInfo::selected(Role::CheckBox, true, on, label)
        });
        (self.pressed(&slot, info), slot.rect.shrink(7.0))
    }

    /// A value between two arrows. Returns -1 or 1 when it is stepped, and 0 otherwise.
    pub fn stepper(&mut self, label: &str, value: &str) -> i32 {
        let slot = self.labelled_row(label, Sense::click());
        let part = value_part(slot.rect);
        self.write(part.center(), Align2::CENTER_CENTER, value, body(15.0), ink(&slot), part.width() - 30.0);
        self.arrow(part.left_center() + vec2(5.0, 0.0), -1.0, slot.chosen);
        self.arrow(part.right_center() - vec2(5.0, 0.0), 1.0, slot.chosen);
        let clicked_left = slot
            .response
            .interact_pointer_pos()
            .is_some_and(|at| (at.x - part.left()).abs() < part.width() * 0.3);
        match self.pressed(&slot, described(Role::SpinButton, label, value)) {
            true if clicked_left => -1,
            true => 1,
            false => self.steps(&slot).signum(),
        }
    }

    /// Steps `index` round a list of `count`. Returns whether it changed.
    pub fn cycle(&mut self, label: &str, value: &str, index: &mut usize, count: usize) -> bool {
        let step = self.stepper(label, value);
        *index = (*index as i32 + step).rem_euclid(count.max(1) as i32) as usize;
        step != 0
    }

    pub fn choice<T: Copy + PartialEq>(&mut self, label: &str, value: &mut T, options: &[(T, String)]) {
        let mut index = options.iter().position(|option| option.0 == *value).unwrap_or(0);
        if self.cycle(label, &options[index].1, &mut index, options.len()) {
            *value = options[index].0;
        }
    }

    pub fn toggle(&mut self, label: &str, on: &mut bool) {
        let slot = self.labelled_row(label, Sense::click());
        if self.pressed(&slot, WidgetInfo::selected(Role::Switch, true, *on, label)) || self.steps(&slot) != 0
        {
            *on = !*on;
        }
        let switch =
            Rect::from_center_size(value_part(slot.rect).center() - vec2(16.0, 0.0), vec2(34.0, 16.0));
        self.ui.painter().rect_filled(switch, 8.0, if *on { GOLD.gamma_multiply(0.55) } else { TRACK });
        self.ui.painter().circle_filled(
            switch.center() + vec2(if *on { 9.0 } else { -9.0 }, 0.0),
            6.0,
            if *on { GOLD } else { DIM },
        );
        self.write(
            switch.right_center() + vec2(10.0, 0.0),
            Align2::LEFT_CENTER,
            &if *on { t!("switch-on") } else { t!("switch-off") },
            body(15.0),
            ink(&slot),
            40.0,
        );
    }

    /// A value outside `range` is left alone until the slider is moved.
    pub fn slider(
        &mut self,
        label: &str,
        value: &mut u32,
        range: RangeInclusive<u32>,
        step: u32,
        shown: &str,
    ) {
        let slot = self.labelled_row(label, Sense::click_and_drag());
        let part = value_part(slot.rect);
        let track = Rect::from_x_y_ranges(
            part.left()..=part.right() - 80.0,
            part.center().y - 2.0..=part.center().y + 2.0,
        );
        let (min, max) = (*range.start() as f32, *range.end() as f32);
        let on_track = self
            .ui
            .input(|input| input.pointer.press_origin())
            .is_some_and(|at| track.x_range().expand(10.0).contains(at.x));
        let dragged = slot
            .response
            .interact_pointer_pos()
            .filter(|_| on_track)
            .map(|at| egui::remap(at.x, track.x_range(), min..=max));
        let steps = self.steps(&slot);
        if let Some(wanted) = dragged.or((steps != 0).then(|| *value as f32 + (steps * step as i32) as f32)) {
            *value = ((wanted / step as f32).round() * step as f32).clamp(min, max) as u32;
        }
        let knob = egui::remap_clamp(*value as f32, min..=max, track.x_range());
        self.ui.painter().rect_filled(track, 2.0, TRACK);
        self.ui.painter().rect_filled(track.with_max_x(knob), 2.0, GOLD.gamma_multiply(0.7));
        self.ui.painter().circle_filled(pos2(knob, track.center().y), 6.0, ink(&slot));
        self.write(part.right_center(), Align2::RIGHT_CENTER, shown, body(15.0), ink(&slot), 72.0);
        slot.response.widget_info(|| WidgetInfo::slider(true, (*value).into(), label));
    }

    /// A row of names, one of them current.
    pub fn tabs(&mut self, label: &str, current: &mut usize, names: &[String]) {
        let slot = self.slot(36.0, Sense::click());
        self.highlight(&slot, 0.08);
        *current = (*current as i32 + self.steps(&slot).signum()).rem_euclid(names.len() as i32) as usize;
        slot.response.widget_info(|| described(Role::TabList, label, &names[*current]));
        let width = slot.rect.width() / names.len() as f32;
        for (index, name) in names.iter().enumerate() {
            let tab = Rect::from_min_size(
                slot.rect.min + vec2(width * index as f32, 0.0),
                vec2(width, slot.rect.height()),
            );
            let response = self
                .ui
                .interact(tab, slot.response.id.with(index), Sense::CLICK)
                .on_hover_cursor(egui::CursorIcon::PointingHand);
            response.widget_info(|| WidgetInfo::selected(Role::Tab, true, index == *current, name));
            if response.clicked() {
                *current = index;
                self.menu.cue = Some(Cue::MenuAdjust);
            }
            let text = self.write(
                tab.center(),
                Align2::CENTER_CENTER,
                name,
                display(15.0),
                if index == *current { GOLD } else { DIM },
                width,
            );
            if index == *current {
                self.ui.painter().hline(text.x_range(), text.bottom() + 1.0, (1.5, GOLD));
            }
        }
        self.space(6.0);
    }

    /// A bar that the caller draws on, in the rectangle returned, with the share of it that is being
    /// pointed at, the steps asked for, and whether it was confirmed.
    pub fn scrubber(&mut self, label: &str, value: f64) -> (Rect, Option<f32>, i32, bool) {
        let slot = self.slot(38.0, Sense::click_and_drag());
        self.highlight(&slot, 0.03);
        slot.response.widget_info(|| WidgetInfo::slider(true, value, label));
        let bar = slot.rect.shrink2(vec2(INSET, 4.0));
        let pointed =
            slot.response.interact_pointer_pos().map(|at| egui::remap_clamp(at.x, bar.x_range(), 0.0..=1.0));
        let confirmed = slot.chosen && self.menu.nav.take_if(|nav| *nav == Nav::Confirm).is_some();
        (bar, pointed, self.steps(&slot), confirmed)
    }

    fn labelled_row(&mut self, label: &str, sense: Sense) -> Slot {
        let slot = self.slot(ROW_HEIGHT, sense);
        self.highlight(&slot, 0.08);
        let at = slot.rect.left_center() + vec2(INSET, 0.0);
        self.write(
            at,
            Align2::LEFT_CENTER,
            label,
            body(15.0),
            ink(&slot),
            value_part(slot.rect).left() - at.x - 6.0,
        );
        slot
    }

    pub(super) fn highlight(&self, slot: &Slot, fade: f32) {
        if slot.chosen {
            self.glow(slot.rect, GOLD.gamma_multiply(0.15), fade);
            for y in [slot.rect.top(), slot.rect.bottom() - 1.0] {
                self.glow(
                    slot.rect.with_min_y(y).with_max_y(y + 1.0),
                    GOLD.gamma_multiply(0.5),
                    fade.max(0.3),
                );
            }
        }
    }

    fn arrow(&self, at: Pos2, direction: f32, lit: bool) {
        let corners = [(4.0, 0.0), (-3.0, 5.0), (-3.0, -5.0)].map(|(dx, dy)| at + vec2(dx, dy) * direction);
        self.ui.painter().add(Shape::convex_polygon(
            corners.into(),
            if lit { GOLD } else { TRACK.gamma_multiply(1.9) },
            Stroke::NONE,
        ));
    }

    fn pressed(&mut self, slot: &Slot, info: WidgetInfo) -> bool {
        slot.response.widget_info(|| info.clone());
        let pressed = slot.response.clicked()
            || (slot.chosen && self.menu.nav.take_if(|nav| *nav == Nav::Confirm).is_some());
        if pressed {
            self.menu.cue = Some(Cue::MenuConfirm);
            self.ui.ctx().request_repaint();
        }
        pressed
    }

    /// How far Left and Right, or a screen reader, have moved a value.
    fn steps(&mut self, slot: &Slot) -> i32 {
        let asked = |action| {
            self.ui.input(|input| input.num_accesskit_action_requests(slot.response.id, action)) as i32
        };
        let asked = asked(Action::Increment) - asked(Action::Decrement);
        self.ui.ctx().accesskit_node_builder(slot.response.id, |node| {
            [Action::Increment, Action::Decrement].map(|action| node.add_action(action))
        });
        let steps = match self.menu.nav.take_if(|nav| slot.chosen && matches!(nav, Nav::Left | Nav::Right)) {
            Some(Nav::Left) => -self.menu.stride,
            Some(_) => self.menu.stride,
            None => asked,
        };
        if steps != 0 {
            self.menu.cue = Some(Cue::MenuAdjust);
            self.ui.ctx().request_repaint();
        }
        steps
    }
}

fn described(role: Role, label: &str, value: &str) -> WidgetInfo {
    WidgetInfo { current_text_value: Some(value.to_owned()), ..WidgetInfo::labeled(role, true, label) }
}
