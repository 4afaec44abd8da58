//! Things to press. Each works by pointer, by [`Nav`] and by screen reader.

use bullion_sound::Cue;
use egui::{Align2, Color32, Rect, Role, Sense, StrokeKind, Vec2, WidgetInfo, vec2};

use super::focus::Kind;
use super::page::{GAP, Slot, described};
use super::theme::{DIM, GOLD, INK, IVORY, Pen, TRACK};
use super::{Icon, Nav, Page};

const HEIGHT: f32 = 38.0;
const CORNER: f32 = 7.0;

impl Page<'_> {
    pub fn button(&mut self, label: &str) -> bool {
        self.labelled_button(None, label, false)
    }

    pub fn button_with(&mut self, icon: Icon, label: &str) -> bool {
        self.labelled_button(Some(icon), label, false)
    }

    /// The one clear thing to do next. The page opens on it.
    pub fn primary(&mut self, label: &str) -> bool {
        let pressed = self.labelled_button(None, label, true);
        self.start_here();
        pressed
    }

    pub fn primary_at(&mut self, rect: Rect, label: &str) -> bool {
        let slot = self.slot(rect, Kind::Button, Sense::click());
        let ink = self.button_face(&slot, true);
        self.write_line(rect.shrink2(vec2(6.0, 0.0)), Align2::CENTER_CENTER, label, Pen::body(15.0, ink));
        self.pressed(&slot, WidgetInfo::labeled(Role::Button, true, label))
    }

    /// Its label is only for screen readers, so it should also be its hint.
    pub fn icon_button(&mut self, icon: Icon, label: &str) -> bool {
        let rect = self.allot(vec2(HEIGHT + 4.0, HEIGHT));
        self.icon_button_at(rect, icon, label)
    }

    pub fn icon_button_at(&mut self, rect: Rect, icon: Icon, label: &str) -> bool {
        let slot = self.slot(rect, Kind::Button, Sense::click());
        let ink = self.button_face(&slot, false);
        icon.draw(
            self.ui.painter(),
            Rect::from_center_size(rect.center(), Vec2::splat(rect.height() * 0.48)),
            ink,
        );
        self.pressed(&slot, WidgetInfo::labeled(Role::Button, true, label))
    }

    /// A large button, with a line under its name if it is tall enough.
    pub fn tile(&mut self, rect: Rect, icon: Icon, label: &str, detail: &str) -> bool {
        let slot = self.slot(rect, Kind::Button, Sense::click());
        self.ui.painter().rect_filled(rect, CORNER, INK.gamma_multiply(0.94));
        let ink = self.button_face(&slot, false);
        let (badge, words) = rect.shrink2(vec2(12.0, 7.0)).split_left_right_at_x(rect.left() + 54.0);
        let badge = Rect::from_center_size(badge.center() - vec2(4.0, 0.0), Vec2::splat(24.0));
        icon.draw(self.ui.painter(), badge, if slot.chosen { ink } else { GOLD });
        if rect.height() >= 54.0 {
            self.write_line(words, Align2::LEFT_TOP, label, Pen::display(19.0, ink));
            self.write_line(
                words,
                Align2::LEFT_BOTTOM,
                detail,
                Pen::body(12.5, if slot.chosen { ink } else { DIM }),
            );
        } else {
            self.write_line(words, Align2::LEFT_CENTER, label, Pen::display(18.0, ink));
        }
        self.pressed(&slot, described(Role::Button, label, detail))
    }

    /// A line of a list: a name, details under it, and a figure at its right.
    pub fn entry(&mut self, rect: Rect, label: &str, detail: &str, figure: &str) -> bool {
        let slot = self.slot(rect, Kind::Button, Sense::click());
        self.plate(&slot);
        let (inner, ink) = (rect.shrink2(vec2(14.0, 6.0)), if slot.chosen { GOLD } else { IVORY });
        let (first, second) = inner.split_top_bottom_at_y(inner.top() + 22.0);
        let taken = self.write_line(
            first.with_min_x(first.center().x),
            Align2::RIGHT_CENTER,
            figure,
            Pen::body(17.0, ink),
        );
        self.write_line(
            first.with_max_x(taken.left() - GAP),
            Align2::LEFT_CENTER,
            label,
            Pen::body(15.5, ink),
        );
        self.write_line(second, Align2::LEFT_CENTER, detail, Pen::body(13.0, DIM));
        self.pressed(&slot, described(Role::Button, label, &format!("{detail} {figure}")))
    }

    /// A button whose face the caller draws. `value` is for screen readers.
    pub fn blank_button(&mut self, rect: Rect, label: &str, value: &str) -> bool {
        let slot = self.slot(rect, Kind::Button, Sense::click());
        self.plate(&slot);
        self.pressed(&slot, described(Role::Button, label, value))
    }

    /// A button in a row, whose picture the caller draws in the rectangle returned.
    pub fn picture_button(&mut self, label: &str, size: Vec2, selected: Option<bool>) -> (bool, Rect) {
        let rect = self.allot(size);
        let slot = self.slot(rect, Kind::Button, Sense::click());
        self.plate(&slot);
        if selected == Some(true) {
            self.ui.painter().rect_filled(rect, CORNER, GOLD.gamma_multiply(0.12));
            self.ui.painter().hline(rect.x_range().shrink(10.0), rect.bottom() - 4.0, (2.0, GOLD));
        }
        let info = match selected {
            Some(on) => WidgetInfo::selected(Role::CheckBox, true, on, label),
            None => WidgetInfo::labeled(Role::Button, true, label),
        };
        (self.pressed(&slot, info), rect.shrink(7.0))
    }

    /// A row of names, one of them current. Page Up, Page Down and the bumpers work it from anywhere.
    pub fn tabs(&mut self, label: &str, current: &mut usize, names: &[String]) {
        let (rect, before) = (self.strip(HEIGHT), *current);
        let slot = self.slot(rect, Kind::Tabs, Sense::click());
        let step = self.steps(&slot).signum() + i32::from(self.takes(Nav::NextTab))
            - i32::from(self.takes(Nav::PreviousTab));
        *current = (*current as i32 + step).rem_euclid(names.len() as i32) as usize;
        slot.response.widget_info(|| described(Role::TabList, label, &names[*current]));
        self.ui.painter().rect_filled(rect, CORNER, Color32::from_black_alpha(90));
        // They are alike in width, unless a name needs more than that.
        let mut widths =
            Vec::from_iter(names.iter().map(|name| self.text_width(name, Pen::body(15.0, DIM)) + 16.0));
        if widths.iter().all(|width| *width <= rect.width() / names.len() as f32) {
            widths.fill(1.0);
        }
        let (scale, mut left) = (rect.width() / widths.iter().sum::<f32>(), rect.left());
        for (index, name) in names.iter().enumerate() {
            let tab = Rect::from_x_y_ranges(left..=left + widths[index] * scale, rect.y_range());
            left = tab.right();
            let response = self.ui.interact(tab, slot.response.id.with(index), Sense::CLICK);
            response.widget_info(|| WidgetInfo::selected(Role::Tab, true, index == *current, name));
            let is_current = index == *current;
            if is_current {
                let edge = if slot.chosen { (1.5, GOLD) } else { (1.0, TRACK) };
                self.ui.painter().rect(tab, CORNER, GOLD.gamma_multiply(0.13), edge, StrokeKind::Inside);
            }
            let ink = if is_current {
                GOLD
            } else if response.hovered() {
                IVORY
            } else {
                DIM
            };
            self.write_line(tab.shrink(4.0), Align2::CENTER_CENTER, name, Pen::body(15.0, ink));
            if response.on_hover_cursor(egui::CursorIcon::PointingHand).clicked() {
                *current = index;
            }
        }
        self.menu.focus.heading.1 = *current;
        if *current != before {
            self.menu.cue = Some(Cue::MenuAdjust);
            self.menu.focus.chosen = Some(slot.place);
            self.menu.has_new_body = true;
        }
    }

    /// The quiet face of a card or a line, which leaves a picture under it clear.
    pub(super) fn plate(&self, slot: &Slot) {
        let (fill, edge) = if slot.chosen {
            (GOLD.gamma_multiply(0.09), (1.5, GOLD))
        } else {
            (Color32::from_white_alpha(5), (1.0, TRACK))
        };
        self.ui.painter().rect(slot.rect, CORNER, fill, edge, StrokeKind::Inside);
    }

    fn labelled_button(&mut self, icon: Option<Icon>, label: &str, is_primary: bool) -> bool {
        let icon_width = if icon.is_some() { 26.0 } else { 0.0 };
        let width = self.text_width(label, Pen::body(15.0, IVORY)) + icon_width + 32.0;
        let rect = self.allot(vec2(if is_primary { width.max(120.0) } else { width }, HEIGHT));
        let slot = self.slot(rect, Kind::Button, Sense::click());
        let (ink, inner) = (self.button_face(&slot, is_primary), rect.shrink2(vec2(14.0, 0.0)));
        if let Some(icon) = icon {
            icon.draw(
                self.ui.painter(),
                Align2::LEFT_CENTER.anchor_size(inner.left_center(), Vec2::splat(17.0)),
                ink,
            );
        }
        let align = if self.is_in_row() { Align2::CENTER_CENTER } else { Align2::LEFT_CENTER };
        self.write_line(inner.with_min_x(inner.left() + icon_width), align, label, Pen::body(15.0, ink));
        self.pressed(&slot, WidgetInfo::labeled(Role::Button, true, label))
    }

    /// The chosen button is a bar of gold. Returns the colour to write on it in.
    fn button_face(&self, slot: &Slot, is_primary: bool) -> Color32 {
        let (painter, rect) = (self.ui.painter(), slot.rect);
        if slot.chosen {
            painter.rect_filled(rect, CORNER, Color32::from_rgb(160, 112, 40));
            let face = rect.with_max_y(rect.bottom() - 2.5);
            let shine = if slot.response.is_pointer_button_down_on() {
                GOLD
            } else {
                Color32::from_rgb(255, 232, 170)
            };
            painter.rect(face, CORNER, GOLD, (1.0, shine), StrokeKind::Inside);
            return INK;
        }
        // Otherwise a moving pointer chooses it, and one at rest would show a second choice.
        let is_pointed_at = slot.response.hovered() && self.menu.was_typing;
        let edge = if is_primary || is_pointed_at { GOLD } else { Color32::from_rgb(78, 80, 92) };
        painter.rect(rect, CORNER, Color32::from_white_alpha(11), (1.0, edge), StrokeKind::Inside);
        if is_primary { GOLD } else { IVORY }
    }
}
