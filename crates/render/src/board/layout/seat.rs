//! One board of a match, whose panels are small.

use bullion_engine::Game;
use glam::vec2;

use super::fit::Fit;
use super::{FIELD_UNITS, FRAME, Field, Keys, Layout, Listing, Shape};
use crate::Rect;

/// The height of the rows of panels above and below a broad field.
const SEAT_ROWS_HEIGHT: f32 = 11.4;
/// The room at each side of a field in a match, and above and below it.
const SEAT_SIDE: f32 = 4.0;
const SEAT_ABOVE: f32 = 2.0;
const SEAT_BELOW: f32 = 2.4;

impl Shape {
    /// Grows with the size at which a seat would be drawn in `area`.
    pub fn seat_size(self, area: Rect) -> f32 {
        let beside = self.seat_beside(area);
        self.seat_in_rows(area).map_or(beside.cell, |rows| beside.merit().max(rows.merit()).cbrt())
    }

    fn seat_beside(self, area: Rect) -> Fit {
        self.beside(area, SEAT_SIDE, FIELD_UNITS + SEAT_ABOVE + SEAT_BELOW)
    }

    fn seat_in_rows(self, area: Rect) -> Option<Fit> {
        self.in_rows(area, vec2(22.0, SEAT_ROWS_HEIGHT))
    }
}

impl Layout {
    /// One board of a match. `lines` is the line of figures under the field, and `level` the meter beside it.
    pub fn seat(game: &Game, area: Rect, jolt: f32) -> Self {
        let shape = Shape::of(game.rules());
        let beside = shape.seat_beside(area);
        let layout = match shape.seat_in_rows(area).filter(|rows| rows.merit() > beside.merit()) {
            Some(fit) => Self::seat_in_rows(game, area, fit, jolt),
            None => Self::seat_beside(game, area, beside, jolt),
        };
        let Self { lines, unit, field: Field { cells, .. }, .. } = layout;
        Self {
            level: Rect { left: cells.left - 0.9 * unit, right: cells.left - 0.5 * unit, ..cells },
            score: Rect { right: lines.left + lines.width() * 0.4, ..lines },
            ..layout
        }
    }

    /// In a match, the room for whoever aims at this seat, or for the potato.
    pub fn threats(&self) -> Rect {
        let Self { unit, hold, lines, .. } = *self;
        if self.in_rows {
            Rect { left: lines.left - 4.6 * unit, right: lines.left - 0.3 * unit, ..lines }
        } else {
            Rect { top: hold.top + 9.8 * unit, bottom: hold.top + 20.3 * unit, ..hold }
        }
    }

    fn seat_beside(game: &Game, area: Rect, fit: Fit, jolt: f32) -> Self {
        let unit = fit.unit;
        let middle = area.centre() + vec2(0.0, (SEAT_ABOVE - SEAT_BELOW) / 2.0 * unit);
        let bare = Self::without_panels(game, middle, FIELD_UNITS * unit, fit, jolt);
        let cells = bare.field.cells;
        let top = middle.y - FIELD_UNITS / 2.0 * unit;
        let column = |left: f32, from: f32, height: f32| {
            Rect::new(left, top + (FIELD_UNITS - 20.3 + from) * unit, 2.8 * unit, height * unit)
        };
        let (left, right) = (cells.left - 3.9 * unit, cells.right + 0.6 * unit);
        // Under a narrow field, the figures reach out beneath the panels.
        let is_narrow = cells.width() < 8.0 * unit;
        let floor =
            if is_narrow { top + FIELD_UNITS * unit } else { cells.bottom - jolt * bare.field.grid.cell };
        let half = if is_narrow {
            (cells.width() / 2.0 + 3.4 * unit).min(5.3 * unit)
        } else {
            cells.width() / 2.0 + FRAME * unit
        };
        let hold = column(left, 0.0, 3.2);
        let keys = if is_narrow || cells.height() < 14.0 * unit {
            let beside = column(left, 10.0, 10.3);
            Keys::Listed(Listing::Panel(Rect {
                left: (area.left + 0.1 * unit).max(beside.right - 7.0 * unit).min(left),
                ..beside
            }))
        } else {
            let (top, bottom) = (cells.top + cells.height() * 0.46, cells.bottom - cells.height() * 0.09);
            Keys::InField(Rect { top, bottom, ..cells })
        };
        let queue = (1.3 + 1.9 * game.rules().previews() as f32).min(20.6);
        Self {
            hold,
            next: column(right, 0.0, queue),
            figures: Listing::Panel(column(right, queue + 0.4, (20.2 - queue).max(0.0))),
            callouts: column(left, 3.6, 6.0),
            lines: Rect::around(vec2(cells.centre().x, floor + 1.4 * unit), vec2(half, 0.8 * unit)),
            heading: Rect {
                top: top - (SEAT_ABOVE - 0.2) * unit,
                bottom: top + 0.4 * unit,
                left,
                right: right + 2.8 * unit,
            },
            keys,
            ..bare
        }
    }

    fn seat_in_rows(game: &Game, area: Rect, fit: Fit, jolt: f32) -> Self {
        let (layout, row) = Self::in_rows(game, area, fit, SEAT_ROWS_HEIGHT, jolt);
        let (callouts, middle) = (row(2.4, 2.4), area.centre().x);
        let lines = Rect { left: middle - 6.0 * fit.unit, right: middle + 6.0 * fit.unit, ..row(0.6, 1.6) };
        // The keys are gone before there is anything to call out.
        Self { lines, callouts, keys: Keys::Listed(Listing::Strip(callouts)), ..layout }
    }
}
