//! Where the field and its panels go, for any shape of window and of field.

use bullion_engine::Game;
use glam::{Vec2, vec2};

use crate::Rect;
use crate::tiles::Grid;

/// Rows shown above the field, where pieces appear.
const HEADROOM: i32 = 3;
/// The height of the field and its headroom, in the units that panels are measured in.
const FIELD_UNITS: f32 = 23.0;
const FRAME: f32 = 0.30;
const GAP: f32 = 0.85;
const WIDE_SIDE: f32 = 5.7;
const TALL_SIDE: f32 = 3.0;
/// The room at each side that the mode's name and the list of keys need.
const MARGIN: f32 = 7.4;
/// The room at each side of a field in a match, and above and below it.
const SEAT_SIDE: f32 = 4.0;
const SEAT_ABOVE: f32 = 2.0;
const SEAT_BELOW: f32 = 2.4;
const KEY_STRIP: f32 = 2.1;

/// Where a field was drawn.
#[derive(Clone, Copy, Debug)]
pub struct Field {
    pub(super) grid: Grid,
    pub(super) cells: Rect,
}

impl Field {
    /// The visible rows.
    pub fn area(&self) -> Rect {
        self.cells
    }

    /// The rectangle of one cell.
    pub fn cell_area(&self, x: i32, y: i32) -> Rect {
        self.grid.area(vec2(x as f32, y as f32), Vec2::ONE)
    }

    /// The visible cell under a pixel.
    pub fn cell_at(&self, x: f32, y: f32) -> Option<(i32, i32)> {
        let inside =
            (self.cells.left..self.cells.right).contains(&x) && y > self.cells.top && y <= self.cells.bottom;
        inside.then(|| {
            (
                ((x - self.cells.left) / self.grid.cell) as i32,
                ((self.cells.bottom - y) / self.grid.cell) as i32,
            )
        })
    }
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Layout {
    /// About one cell of a standard field.
    pub unit: f32,
    pub field: Field,
    pub frame: f32,
    pub hold: Rect,
    pub next: Rect,
    pub score: Rect,
    pub lines: Rect,
    pub clock: Rect,
    pub level: Rect,
    pub callouts: Rect,
    pub heading: Rect,
    /// Beside the panels, if there is room.
    pub key_list: Option<Rect>,
    /// Under the field, when there is no room beside it.
    pub key_strip: Rect,
}

impl Layout {
    /// The field alone, as large as fits.
    pub fn bare(game: &Game, area: Rect, jolt: f32) -> Self {
        let rules = game.rules();
        let cells = vec2(rules.width() as f32 + 1.0, (rules.height() + HEADROOM) as f32 + 1.2);
        let height = area.height().min(area.width() * cells.y / cells.x);
        // Far wider than the panels need, so that the height alone sets the size.
        Self::new(game, Rect::around(area.centre(), vec2(height * 6.0, height / 2.0)), false, jolt)
    }

    /// The field and whatever is stacked above it, as large as fits.
    pub fn still(game: &Game, area: Rect) -> Self {
        let rules = game.rules();
        let count = vec2(rules.width() as f32, rules.height().max(game.board().top()) as f32);
        let frame = (FRAME * (area.size() / (count + 2.0 * FRAME)).min_element()).max(1.5);
        let cell = ((area.size() - 2.0 * frame) / count).min_element().floor().max(1.0);
        let origin = (area.centre() + count * vec2(-cell, cell) / 2.0).round();
        let grid = Grid { origin, cell };
        let cells = grid.area(Vec2::ZERO, vec2(count.x, rules.height() as f32));
        Self { field: Field { grid, cells }, frame, ..Self::bare(game, area, 0.0) }
    }

    /// The size of a unit for a seat that fills `area`.
    pub fn seat_unit(game: &Game, area: Rect) -> f32 {
        let rules = game.rules();
        let field_units = rules.width() as f32 * (FIELD_UNITS / (rules.height() + HEADROOM) as f32).min(1.8);
        (area.width() / (field_units + 2.0 * SEAT_SIDE))
            .min(area.height() / (FIELD_UNITS + SEAT_ABOVE + SEAT_BELOW))
    }

    /// One board of a match. `lines` is the line of figures under the field, and `level` the meter beside it.
    pub fn seat(game: &Game, area: Rect, jolt: f32) -> Self {
        let unit = Self::seat_unit(game, area).max(1.0);
        let centre = area.centre() + vec2(0.0, (SEAT_ABOVE - SEAT_BELOW + 0.8) / 2.0 * unit);
        let bare =
            Self::new(game, Rect::around(centre, vec2(400.0, (FIELD_UNITS + 1.2) / 2.0) * unit), false, jolt);
        let cells = bare.field.cells;
        let floor = cells.bottom - jolt * bare.field.grid.cell;
        // A short field does not fill its room, and stands in the middle of it.
        let top = centre.y - (FIELD_UNITS + 0.8) / 2.0 * unit;
        let column = |left: f32, from: f32, height: f32| {
            Rect::new(left, top + (FIELD_UNITS - 20.3 + from) * unit, 2.8 * unit, height * unit)
        };
        let (left, right) = (cells.left - 3.9 * unit, cells.right + 0.6 * unit);
        let under = Rect { top: floor + 0.6 * unit, bottom: floor + 2.2 * unit, ..cells.grown(FRAME * unit) };
        Self {
            hold: column(left, 0.0, 3.2),
            next: column(right, 0.0, (1.3 + 1.9 * game.rules().previews() as f32).min(20.6)),
            callouts: column(left, 3.6, 6.0).grown(0.1 * unit),
            level: Rect { left: cells.left - 0.9 * unit, right: cells.left - 0.5 * unit, ..cells },
            score: Rect { right: under.left + under.width() * 0.4, ..under },
            lines: under,
            heading: Rect {
                top: top - (SEAT_ABOVE - 0.2) * unit,
                bottom: top + 0.4 * unit,
                left,
                right: right + 2.8 * unit,
            },
            ..bare
        }
    }

    /// `jolt` moves the field down, in cells.
    pub fn new(game: &Game, area: Rect, has_keys: bool, jolt: f32) -> Self {
        let rules = game.rules();
        let piece_top =
            game.piece().and_then(|piece| rules.cells(piece).map(|cell| cell.1 + 1).max()).unwrap_or(0);
        let rows = (rules.height() + HEADROOM).max(piece_top) as f32;
        let cell_units = (FIELD_UNITS / rows).min(1.8);
        let field_units = rules.width() as f32 * cell_units;

        let fit = |side: f32, height: f32| {
            (area.width() / (field_units + 2.0 * (side + GAP + 0.45))).min(area.height() / height)
        };
        let has_margins = |unit: f32| area.width() / unit >= field_units + 2.0 * (WIDE_SIDE + GAP + MARGIN);
        let strip = if has_keys && !has_margins(fit(WIDE_SIDE, FIELD_UNITS + 1.2)) { KEY_STRIP } else { 0.0 };
        let (wide_height, tall_height) = (FIELD_UNITS + 1.2 + strip, FIELD_UNITS + 7.6 + 1.5 * strip);
        let is_wide = fit(WIDE_SIDE, wide_height) >= fit(TALL_SIDE, tall_height);
        let (side, height, above) =
            if is_wide { (WIDE_SIDE, wide_height, 0.2) } else { (TALL_SIDE, tall_height, 3.7) };
        let unit = fit(side, height).max(1.0);

        // Whole pixels a cell keep the grid's lines even.
        let cell = (unit * cell_units).floor().max(1.0);
        let size = vec2(rules.width() as f32, rules.height() as f32) * cell;
        let top = area.centre().y - height * unit / 2.0;
        let floor = top + (above + FIELD_UNITS) * unit;
        let origin = vec2(area.centre().x - size.x / 2.0, floor - (FIELD_UNITS * unit - rows * cell) / 2.0)
            .round()
            + vec2(0.0, jolt * cell);
        let cells = Rect::new(origin.x, origin.y - size.y, size.x, size.y);

        let (left, right) = (cells.left - (GAP + side) * unit, cells.right + GAP * unit);
        let (outer_right, panel_top) = (right + side * unit, floor - 20.3 * unit);
        let column = |x: f32, from: f32, to: f32| {
            Rect::new(x, panel_top + from * unit, side * unit, (to - from) * unit)
        };
        let across = |from: f32, height: f32| Rect::new(left, from, outer_right - left, height * unit);
        let margin = Rect {
            left: outer_right + 0.5 * unit,
            right: area.right - 0.4 * unit,
            top: panel_top,
            bottom: floor,
        };
        let key_list = (is_wide && strip == 0.0).then_some(margin);
        let field = Field { grid: Grid { origin, cell }, cells };
        let strip_top = top + (height - if is_wide { strip } else { 1.5 * strip }) * unit;
        let key_strip = Rect {
            left: area.left + 0.4 * unit,
            right: area.right - 0.4 * unit,
            top: strip_top,
            bottom: top + height * unit,
        };
        let wide = Self {
            unit,
            field,
            frame: FRAME * unit,
            hold: column(left, 0.0, 4.3),
            next: column(right, 0.0, (1.7 + 2.75 * rules.previews() as f32).min(16.4)),
            callouts: column(left, 4.6, 10.7),
            score: column(left, 11.0, 14.4),
            lines: column(left, 14.9, 17.5),
            clock: column(left, 18.0, 20.6),
            level: column(right, 16.9, 20.6),
            heading: column(left, -2.3, -0.3),
            key_list,
            key_strip,
        };
        if is_wide {
            return wide;
        }
        let strip = across(top + 0.6 * unit, 2.7);
        let third = (strip.width() - 0.8 * unit) / 3.0;
        let stat = |index: f32| {
            Rect::new(strip.left + index * (third + 0.4 * unit), strip.top, third, strip.height())
        };
        Self {
            hold: column(left, 0.0, 3.4),
            next: column(right, 0.0, (1.5 + 2.0 * rules.previews() as f32).min(20.6)),
            lines: stat(0.0),
            score: stat(1.0),
            clock: stat(2.0),
            level: column(left, 3.9, 7.2),
            callouts: across(floor + 0.6 * unit, 3.2),
            heading: column(left, -2.0, -0.3),
            ..wide
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use bullion_engine::{Mode, Rules, Setup, Value};

    #[test]
    fn nothing_overlaps_or_leaves_the_window_at_any_shape() {
        let windows =
            [(1280, 720), (3840, 2160), (5120, 1440), (1080, 1920), (800, 600), (700, 700), (7680, 4320)];
        for (width, height) in [(10, 20), (9, 17), (4, 4), (40, 4), (4, 40), (40, 40)] {
            let size = [("width", Value::Number(width)), ("height", Value::Number(height))];
            let rules = Rules::built_in("squares").unwrap().with(size).unwrap();
            let game = Game::new(&Setup::new(rules, Mode::Marathon, 0), &mut drop);
            for (window_width, window_height) in windows {
                let window = Rect::new(0.0, 0.0, window_width as f32, window_height as f32);
                let Layout { field, hold, next, score, lines, clock, level, callouts, key_strip, .. } =
                    Layout::new(&game, window, true, 0.0);
                let solo = vec![field.cells, hold, next, score, lines, clock, level, callouts, key_strip];
                let Layout { field, hold, next, lines, level, heading, .. } =
                    Layout::seat(&game, window, 0.0);
                let seat = vec![field.cells, hold, next, lines, level, heading];
                for (parts, (index, a)) in [&solo, &seat]
                    .into_iter()
                    .flat_map(|parts| parts.iter().enumerate().map(move |part| (parts, part)))
                {
                    let context = format!("{width}×{height} in {window:?}, part {index}");
                    assert!(
                        a.left >= 0.0
                            && a.top >= 0.0
                            && a.right <= window.right
                            && a.bottom <= window.bottom + 0.01,
                        "{context}"
                    );
                    let apart = |b: &Rect| {
                        a.right <= b.left || b.right <= a.left || a.bottom <= b.top || b.bottom <= a.top
                    };
                    assert!(parts[..index].iter().all(apart), "{context}");
                }
            }
        }
    }
}
