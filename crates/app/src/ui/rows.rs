//! A label with a value that Left and Right change.

use bullion_sound::Cue;
use bullion_text::t;
use egui::accesskit::Action;
use egui::{Align2, Color32, Rect, Role, Sense, Vec2, WidgetInfo, vec2};

use super::focus::Kind;
use super::page::{Slot, described};
use super::theme::{DIM, GOLD, INK, IVORY, Pen, TRACK};
use super::{Icon, Nav, Page};

const HEIGHT: f32 = 34.0;
const INSET: f32 = 10.0;
/// The least room for an option's name, so that the options keep their places when one's name changes.
const OPTION: f32 = 130.0;
/// On a narrower page, the label goes over the value.
const SIDE_BY_SIDE: f32 = 390.0;

pub(super) fn ink(slot: &Slot) -> Color32 {
    if slot.chosen { GOLD } else { IVORY }
}

impl Page<'_> {
    /// A value between two arrows. Returns -1 or 1 when it is stepped, and 0 otherwise.
    pub fn stepper(&mut self, label: &str, value: &str) -> i32 {
        let (slot, part) = self.labelled_row(label, Kind::Value, Sense::click());
        self.ui.painter().rect_filled(part, 5.0, Color32::from_black_alpha(90));
        self.write_line(
            part.shrink2(vec2(28.0, 0.0)),
            Align2::CENTER_CENTER,
            value,
            Pen::body(15.0, ink(&slot)),
        );
        for (icon, at) in [
            (Icon::Back, part.left_center() + vec2(15.0, 0.0)),
            (Icon::Forward, part.right_center() - vec2(15.0, 0.0)),
        ] {
            icon.draw(
                self.ui.painter(),
                Rect::from_center_size(at, Vec2::splat(14.0)),
                if slot.chosen { GOLD } else { DIM },
            );
        }
        let back_arrow = part.with_max_x(part.left() + part.width() * 0.3);
        let is_on_back_arrow =
            slot.response.interact_pointer_pos().is_some_and(|at| back_arrow.expand(4.0).contains(at));
        match self.pressed(&slot, described(Role::SpinButton, label, value)) {
            true if is_on_back_arrow => -1,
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

    /// As [`Self::choice`], with every option in sight, for one who cannot read the label.
    pub fn open_choice<T: Copy + PartialEq>(&mut self, label: &str, value: &mut T, options: &[(T, String)]) {
        let pen = Pen::body(15.0, IVORY);
        let widest = options.iter().map(|option| self.text_width(&option.1, pen)).fold(OPTION, f32::max);
        let columns = (((self.width() - INSET) / (widest + 2.0 * INSET)) as usize).max(1);
        let rect = self.strip(HEIGHT * (1 + options.len().div_ceil(columns)) as f32 + INSET);
        let slot = self.slot(rect, Kind::Value, Sense::click());
        self.highlight(&slot);
        let (head, grid) = rect.shrink2(vec2(INSET / 2.0, 0.0)).split_top_bottom_at_y(rect.top() + HEIGHT);
        self.write_line(
            head.shrink2(vec2(INSET / 2.0, 0.0)),
            Align2::LEFT_CENTER,
            label,
            Pen::body(15.0, ink(&slot)),
        );
        let size = vec2(grid.width() / columns as f32, HEIGHT);
        let cell = |index: usize| {
            Rect::from_min_size(
                grid.min + size * vec2((index % columns) as f32, (index / columns) as f32),
                size,
            )
        };
        let mut current = options.iter().position(|option| option.0 == *value).unwrap_or(0);
        let is_pressed = self.pressed(&slot, described(Role::SpinButton, label, &options[current].1));
        let step = self.steps(&slot).signum();
        current = match slot.response.interact_pointer_pos().filter(|_| is_pressed) {
            Some(at) => (0..options.len()).find(|index| cell(*index).contains(at)).unwrap_or(current),
            None => (current as i32 + step + i32::from(is_pressed)).rem_euclid(options.len() as i32) as usize,
        };
        *value = options[current].0;
        for (index, (_, name)) in options.iter().enumerate() {
            let (fill, colour) =
                if index == current { (GOLD, INK) } else { (Color32::from_black_alpha(90), IVORY) };
            self.ui.painter().rect_filled(cell(index).shrink(2.0), 5.0, fill);
            self.write_line(cell(index).shrink(4.0), Align2::CENTER_CENTER, name, Pen { colour, ..pen });
        }
    }

    pub fn toggle(&mut self, label: &str, on: &mut bool) {
        let (slot, part) = self.labelled_row(label, Kind::Value, Sense::click());
        if self.pressed(&slot, WidgetInfo::selected(Role::Switch, true, *on, label)) || self.steps(&slot) != 0
        {
            *on = !*on;
        }
        let switch = Align2::LEFT_CENTER.anchor_size(part.left_center(), vec2(40.0, 20.0));
        let (track, knob, side) =
            if *on { (GOLD.gamma_multiply(0.5), GOLD, 10.0) } else { (TRACK, DIM, -10.0) };
        self.ui.painter().rect_filled(switch, 10.0, track);
        self.ui.painter().circle_filled(switch.center() + vec2(side, 0.0), 7.5, knob);
        let word = if *on { t!("switch-on") } else { t!("switch-off") };
        self.write(
            part.with_min_x(switch.right() + INSET),
            Align2::LEFT_CENTER,
            &word,
            Pen::body(15.0, ink(&slot)),
        );
    }

    /// A bar that the caller draws on, with the share of it that is being pointed at, the steps asked for, and
    /// whether it was confirmed.
    pub fn scrubber(&mut self, rect: Rect, label: &str, value: f64) -> (Option<f32>, i32, bool) {
        let slot = self.slot(rect.expand2(vec2(INSET, 0.0)), Kind::Value, Sense::click_and_drag());
        self.highlight(&slot);
        slot.response.widget_info(|| WidgetInfo::slider(true, value, label));
        let pointed =
            slot.response.interact_pointer_pos().map(|at| egui::remap_clamp(at.x, rect.x_range(), 0.0..=1.0));
        (pointed, self.steps(&slot), slot.chosen && self.takes(Nav::Confirm))
    }

    /// Also returns where its value goes.
    pub(super) fn labelled_row(&mut self, label: &str, kind: Kind, sense: Sense) -> (Slot, Rect) {
        let (inner_width, is_stacked) = (self.width() - 2.0 * INSET, self.width() < SIDE_BY_SIDE);
        let label_width = if is_stacked { inner_width } else { inner_width * 0.42 };
        let label_height = self.layout(label, Pen::body(15.0, IVORY), label_width).size().y + 6.0;
        let rect = self.strip(if is_stacked { label_height + HEIGHT } else { label_height.max(HEIGHT) });
        let slot = self.slot(rect, kind, sense);
        self.highlight(&slot);
        let inner = rect.shrink2(vec2(INSET, 0.0));
        let (name, part) = if is_stacked {
            inner.split_top_bottom_at_y(inner.top() + label_height)
        } else {
            (
                inner.with_max_x(inner.left() + label_width),
                inner.with_min_x(inner.left() + label_width + INSET),
            )
        };
        self.write(name, Align2::LEFT_CENTER, label, Pen::body(15.0, ink(&slot)));
        (slot, Rect::from_center_size(part.center(), vec2(part.width(), HEIGHT - 6.0)))
    }

    /// How far Left and Right, or a screen reader, have moved a value.
    pub(super) fn steps(&mut self, slot: &Slot) -> i32 {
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

    pub(super) fn highlight(&self, slot: &Slot) {
        if slot.chosen {
            let edge = (1.0, GOLD.gamma_multiply(0.6));
            self.ui.painter().rect(slot.rect, 7.0, GOLD.gamma_multiply(0.09), edge, egui::StrokeKind::Inside);
        }
    }
}
