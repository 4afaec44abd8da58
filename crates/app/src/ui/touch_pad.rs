//! The game's controls as buttons on a touch screen.

use std::collections::BTreeMap;

use egui::{Align2, Color32, Pos2, Rect, StrokeKind, Vec2, vec2};

use super::theme::{GOLD, INK, IVORY, Pen};
use super::{Icon, Page};
use crate::input::{Button, Control};

/// The first three columns are the left thumb's.
const GRID: [[Control; 5]; 2] = [
    [Control::Hold, Control::Drop, Control::Pause, Control::Flip, Control::HardDrop],
    [Control::Left, Control::SoftDrop, Control::Right, Control::Ccw, Control::Cw],
];
const LEFT_COLUMNS: usize = 3;
/// A thumb can slide from one of these to another without lifting.
const SLIDES: [Control; 3] = [Control::Left, Control::SoftDrop, Control::Right];
const ROW_HEIGHTS: [f32; 2] = [62.0, 84.0];
const EXTRA_HEIGHT: f32 = 42.0;
const WIDEST_BUTTON: f32 = 110.0;
/// Beside the boards, in a window that is wider than it is high.
const SIDE_BUTTON: f32 = 76.0;
const MARGIN: f32 = 6.0;
const CAPTION: Pen = Pen::body(11.0, IVORY);

/// What a finger does. Places are in pixels.
#[derive(Clone, Copy, Debug)]
pub enum Touch {
    Down(Pos2),
    Move(Pos2),
    Up,
}

#[derive(Default)]
pub struct TouchPad {
    /// As last drawn, in pixels.
    buttons: Vec<(Control, Rect)>,
    /// What each finger that came down on a button now holds.
    fingers: BTreeMap<u64, Control>,
}

impl TouchPad {
    /// The presses and releases that it amounts to. None if the finger is not the pad's.
    pub fn touch(&mut self, finger: u64, touch: Touch) -> Option<Vec<(Button, bool)>> {
        let under =
            |place: Pos2| self.buttons.iter().find(|button| button.1.contains(place)).map(|button| button.0);
        let before = self.fingers.get(&finger).copied();
        let after = match touch {
            Touch::Down(place) => Some(under(place)?),
            Touch::Move(place) => {
                let held = before?;
                under(place).filter(|next| SLIDES.contains(next) && SLIDES.contains(&held)).or(before)
            }
            Touch::Up => before.map(|_| None)?,
        };
        self.fingers.remove(&finger);
        self.fingers.extend(after.map(|control| (finger, control)));
        let changes = [before.zip(Some(false)), after.zip(Some(true))].into_iter().flatten();
        Some(
            changes
                .filter(|_| before != after)
                .map(|(control, pressed)| (Button::Touch(control), pressed))
                .collect(),
        )
    }

    pub fn hide(&mut self) {
        self.buttons.clear();
    }

    /// Takes its room from the page's screen.
    pub fn show(&mut self, page: &mut Page<'_>, extras: &[Control]) {
        let (buttons, room) = lay_out(page.screen(), extras);
        for (control, place) in &buttons {
            draw(page, *control, place.shrink(3.0), self.fingers.values().any(|held| held == control));
        }
        let scale = page.ui.pixels_per_point();
        self.buttons = buttons.into_iter().map(|(control, place)| (control, place * scale)).collect();
        page.menu.room = Some(room);
    }
}

/// Whether the buttons go beside the boards, and not under them.
pub fn is_wide(screen: Rect) -> bool {
    screen.width() > screen.height() * 1.3
}

/// The buttons, and the room that is left.
fn lay_out(screen: Rect, extras: &[Control]) -> (Vec<(Control, Rect)>, Rect) {
    let (inner, is_wide) = (screen.shrink(MARGIN), is_wide(screen));
    let width = if is_wide { SIDE_BUTTON } else { (inner.width() / 5.1).min(WIDEST_BUTTON) };
    let left_of = |column: usize| match column {
        ..LEFT_COLUMNS => inner.left() + width * column as f32,
        _ => inner.right() - width * (GRID[0].len() - column) as f32,
    };
    let (mut buttons, mut top) = (Vec::new(), inner.bottom());
    for (row, height) in GRID.iter().zip(ROW_HEIGHTS).rev() {
        top -= height;
        let place = |column| Rect::from_min_size(Pos2::new(left_of(column), top), vec2(width, height));
        buttons.extend(row.iter().enumerate().map(|(column, control)| (*control, place(column))));
    }
    if !extras.is_empty() {
        top -= EXTRA_HEIGHT;
        let pitch = if is_wide { width * LEFT_COLUMNS as f32 } else { inner.width() } / extras.len() as f32;
        let place = |column| {
            Rect::from_min_size(
                Pos2::new(inner.left() + pitch * column as f32, top),
                vec2(pitch, EXTRA_HEIGHT),
            )
        };
        buttons.extend(extras.iter().enumerate().map(|(column, control)| (*control, place(column))));
    }
    let between = screen.with_min_x(left_of(LEFT_COLUMNS - 1) + width).with_max_x(left_of(LEFT_COLUMNS));
    (buttons, if is_wide { between } else { screen.with_max_y(top) })
}

fn draw(page: &mut Page<'_>, control: Control, rect: Rect, is_held: bool) {
    let (fill, ink) =
        if is_held { (GOLD, INK) } else { (Color32::from_rgba_unmultiplied(20, 20, 27, 225), IVORY) };
    page.ui.painter().rect(rect, 12.0, fill, (1.0, GOLD.gamma_multiply(0.45)), StrokeKind::Inside);
    let icon = match control {
        Control::Left => Some(Icon::Back),
        Control::Right => Some(Icon::Forward),
        Control::SoftDrop => Some(Icon::Down),
        Control::Drop => Some(Icon::Drop),
        Control::HardDrop => Some(Icon::HardDrop),
        Control::Cw => Some(Icon::TurnRight),
        Control::Ccw => Some(Icon::TurnLeft),
        Control::Pause => Some(Icon::Pause),
        Control::Coach => Some(Icon::Bulb),
        _ => None,
    };
    let label = control.label();
    match icon {
        Some(icon) => {
            // The lessons name these, and three of them point down.
            let has_caption = control.action().is_some();
            let (face, caption) =
                rect.shrink(2.0).split_top_bottom_at_y(rect.bottom() - if has_caption { 20.0 } else { 2.0 });
            let side = (face.height() * 0.6).min(30.0);
            icon.draw(page.ui.painter(), Rect::from_center_size(face.center(), Vec2::splat(side)), ink);
            if has_caption && page.text_width(&label, CAPTION) <= caption.width() {
                page.write(caption, Align2::CENTER_CENTER, &label, Pen { colour: ink, ..CAPTION });
            }
        }
        None => _ = page.write_line(rect.shrink(3.0), Align2::CENTER_CENTER, &label, Pen::body(16.0, ink)),
    }
    page.announce(rect, &label);
}
