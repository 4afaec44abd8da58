//! Painting a board's cells, by pointer or by keys.

use bullion_engine::sketch::{self, Brush};
use bullion_engine::{Material, Position};
use bullion_render::Field;
use bullion_text::t;
use egui::{PointerButton, vec2};

use crate::screens::common::{PIECE_BUTTON, PieceMark, dealt_once, piece_buttons};
use crate::ui::{DIM, IVORY, Icon, Nav, Page};

pub struct Painter {
    brush: Brush,
    /// The cell under the keys, while they paint instead of steering the menu.
    pub cursor: Option<(i32, i32)>,
    /// Keeps a held pointer from painting its cell again, which would cut a piece just made.
    last_painted: Option<(i32, i32)>,
}

impl Default for Painter {
    fn default() -> Self {
        Self { brush: Brush::Garbage, cursor: None, last_painted: None }
    }
}

pub fn paint(position: &mut Position, cell: (i32, i32), brush: Brush) {
    // Only cells of the field are ever pointed at, and those can always be painted.
    _ = sketch::paint(position, &position.rules().clone(), cell, brush);
}

impl Painter {
    pub fn is_in_stroke(&self) -> bool {
        self.last_painted.is_some()
    }

    pub fn show_palette(&mut self, page: &mut Page<'_>, position: &Position) {
        let kinds = dealt_once(position.rules());
        if matches!(self.brush, Brush::Piece(kind) if !kinds.contains(&kind)) {
            self.brush = Brush::Garbage;
        }
        page.row(|page| {
            for (brush, label) in [(Brush::Garbage, t!("garbage")), (Brush::Erase, t!("brush-erase"))] {
                let (is_pressed, face) = page.picture_button(&label, PIECE_BUTTON, Some(self.brush == brush));
                page.hint(&t!("brush.hint", brush = label));
                let swatch = egui::Rect::from_center_size(face.center(), vec2(22.0, 22.0));
                if brush == Brush::Erase {
                    Icon::Cross.draw(page.ui.painter(), swatch, IVORY);
                } else {
                    page.ui.painter().rect_filled(swatch, 3.0, DIM.gamma_multiply(0.7));
                }
                self.brush = if is_pressed { brush } else { self.brush };
            }
            let is_chosen = |kind| PieceMark::Chosen(self.brush == Brush::Piece(kind));
            self.brush =
                piece_buttons(page, position.rules(), &kinds, is_chosen).map_or(self.brush, Brush::Piece);
        });
    }

    pub fn follow_pointer(&mut self, page: &Page<'_>, field: &Field, position: &mut Position) {
        let (pointer, scale) = (page.ui.input(|input| input.pointer.clone()), page.ui.pixels_per_point());
        let is_down = |button| pointer.button_down(button) || pointer.button_pressed(button);
        let brush = [(PointerButton::Primary, self.brush), (PointerButton::Secondary, Brush::Erase)]
            .into_iter()
            .find(|tool| is_down(tool.0));
        let cell_at = |at: egui::Pos2| field.cell_at(at.x * scale, at.y * scale);
        let cell = pointer.interact_pos().and_then(cell_at).filter(|_| brush.is_some());
        if let (Some(to), Some((_, brush))) = (cell, brush) {
            // A quick drag skips cells between frames.
            let mut at = self.last_painted.filter(|_| !pointer.any_pressed()).unwrap_or_else(|| {
                let pressed = pointer.press_origin().filter(|_| pointer.any_pressed()).and_then(cell_at);
                let from = pressed.unwrap_or(to);
                paint(position, from, brush);
                from
            });
            while at != to {
                at = if (to.0 - at.0).abs() > (to.1 - at.1).abs() {
                    (at.0 + (to.0 - at.0).signum(), at.1)
                } else {
                    (at.0, at.1 + (to.1 - at.1).signum())
                };
                paint(position, at, brush);
            }
            page.ui.ctx().request_repaint();
        }
        self.last_painted = cell;
    }

    pub fn follow_keys(&mut self, page: &mut Page<'_>, field: &Field, position: &mut Position) {
        let (Some((x, y)), rules) = (self.cursor, position.rules().clone()) else { return };
        let moved = |dx: i32, dy: i32| {
            Some(((x + dx).rem_euclid(rules.width()), (y + dy).rem_euclid(rules.height())))
        };
        match page.take_nav() {
            Some(Nav::Left) => self.cursor = moved(-1, 0),
            Some(Nav::Right) => self.cursor = moved(1, 0),
            Some(Nav::Up) => self.cursor = moved(0, 1),
            Some(Nav::Down) => self.cursor = moved(0, -1),
            Some(Nav::Back) => self.cursor = None,
            Some(Nav::Confirm) => {
                let is_empty = position.board().cell(x, y).material == Material::Empty;
                paint(position, (x, y), if is_empty { self.brush } else { Brush::Erase });
            }
            Some(Nav::Remove) => paint(position, (x, y), Brush::Erase),
            _ => {
                let outline = page.points(field.cell_area(x, y));
                page.ui.painter().rect_stroke(outline, 3.0, (2.5, IVORY), egui::StrokeKind::Middle);
                return;
            }
        }
        page.ui.ctx().request_repaint();
    }
}
