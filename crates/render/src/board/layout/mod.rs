//! Where the field and its panels go, for any shape of window and of field.

mod fit;
mod seat;
mod solo;
#[cfg(test)]
mod tests;

use bullion_engine::Game;
use glam::{Vec2, vec2};

use crate::Rect;
use crate::tiles::Grid;
use fit::Fit;
pub(crate) use fit::Shape;
pub(crate) use solo::Extras;

/// Rows shown above the field, where pieces appear.
const HEADROOM: i32 = 3;
/// The height of the field and its headroom, in the units that panels are measured in.
const FIELD_UNITS: f32 = 23.0;
const FRAME: f32 = 0.30;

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

/// The room for a list, down a panel or along a strip.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Listing {
    Panel(Rect),
    Strip(Rect),
}

/// Where the keys are listed.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Keys {
    Listed(Listing),
    /// In a match, before it starts.
    InField(Rect),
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
    pub keys: Keys,
    pub figures: Listing,
    /// For the board that the player races.
    pub rival: Rect,
    /// Whether the panels are above and below the field, and not beside it.
    in_rows: bool,
}

impl Layout {
    /// The field alone, as large as fits.
    pub fn bare(game: &Game, area: Rect, jolt: f32) -> Self {
        let shape = Shape::of(game.rules());
        let cell = (area.size() / (shape.count + vec2(1.0, 1.2))).min_element().max(1.0);
        let unit = cell / shape.cell_units;
        let middle = area.centre() - vec2(0.0, 0.4 * cell);
        let layout = Self::without_panels(game, middle, shape.count.y * cell, Fit { unit, cell }, jolt);
        Self { frame: layout.frame.min(0.45 * cell), ..layout }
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

    /// The place of one of `count` previews, and the most that its cells may measure.
    pub fn preview(&self, index: usize, count: usize) -> (Rect, f32) {
        let area = Rect { top: self.next.top + self.unit, ..self.next }.grown(-0.25 * self.unit);
        let (index, count) = (index as f32, count as f32);
        // However long the queue, the piece that comes first is large.
        let is_crowded = count > 6.0;
        let slot = if !self.in_rows {
            let first = if is_crowded { 2.2 * self.unit } else { 0.0 }.max(area.height() / count);
            let pitch = (area.height() - first) / (count - 1.0).max(1.0);
            let (top, height) =
                if index == 0.0 { (0.0, first) } else { (first + (index - 1.0) * pitch, pitch) };
            Rect::new(area.left, area.top + top + 0.08 * height, area.width(), 0.84 * height)
        } else {
            let first = if is_crowded { 3.4 * self.unit } else { 0.0 }.max(area.width() / count);
            let is_doubled = is_crowded && area.width() - first < 2.2 * self.unit * (count - 1.0);
            let rows = if is_doubled { 2.0 } else { 1.0 };
            let columns = ((count - 1.0) / rows).ceil().max(1.0);
            let pitch = vec2((area.width() - first) / columns, area.height() / rows);
            let place = vec2((index - 1.0) % columns, ((index - 1.0) / columns).floor()) * pitch;
            let slot = if index == 0.0 {
                Rect { right: area.left + first, ..area }
            } else {
                Rect::new(area.left + first + place.x, area.top + place.y, pitch.x, pitch.y)
            };
            Rect::around(slot.centre(), slot.size() * vec2(0.43, 0.44))
        };
        let cell = self.unit.min(slot.width() / 4.0).min(slot.height() / 2.0);
        (slot, if index == 0.0 || is_crowded { cell } else { cell * 0.84 })
    }

    /// Whether small print could not be read, and so is left out.
    pub fn is_small(&self) -> bool {
        self.unit < 15.0
    }

    /// The largest radius that something at `place` can have and cover no panel.
    pub fn room_at(&self, place: Vec2) -> f32 {
        let panels = [self.hold, self.next, self.score, self.lines, self.clock, self.level];
        let gaps = panels.into_iter().filter(|panel| panel.height() > 0.0);
        gaps.map(|panel| (panel.nearest(place) - place).abs().max_element()).fold(f32::MAX, f32::min)
    }

    /// The field in the middle of a room of this height. It shrinks to show whatever is above its headroom.
    fn without_panels(game: &Game, middle: Vec2, height: f32, fit: Fit, jolt: f32) -> Self {
        let rules = game.rules();
        let piece_top = game.piece().and_then(|piece| rules.cells(piece).map(|cell| cell.1 + 1).max());
        let rows = (rules.height() + HEADROOM).max(piece_top.unwrap_or(0)).max(game.board().top()) as f32;
        // Whole pixels a cell keep the grid's lines even.
        let cell = (fit.cell.min(height / rows) + 1e-3).floor().max(1.0);
        let size = vec2(rules.width() as f32, rules.height() as f32) * cell;
        let origin = (middle + vec2(-size.x, rows * cell) / 2.0).round() + vec2(0.0, jolt * cell);
        let cells = Rect::new(origin.x, origin.y - size.y, size.x, size.y);
        // Coins still need somewhere to go.
        let none = Rect::new(cells.left, cells.centre().y, 0.0, 0.0);
        Self {
            unit: fit.unit,
            field: Field { grid: Grid { origin, cell }, cells },
            frame: FRAME * fit.unit,
            hold: none,
            next: none,
            score: none,
            lines: none,
            clock: none,
            level: none,
            callouts: none,
            heading: none,
            keys: Keys::Listed(Listing::Strip(none)),
            figures: Listing::Strip(none),
            rival: none,
            in_rows: false,
        }
    }

    /// The field under its heading, hold and previews, with `panels` units in all above and below it.
    /// Also gives the rows below it, by their distance from its floor and their height.
    fn in_rows(
        game: &Game,
        area: Rect,
        fit: Fit,
        panels: f32,
        jolt: f32,
    ) -> (Self, impl Fn(f32, f32) -> Rect) {
        let (unit, centre) = (fit.unit, area.centre());
        let height = Shape::of(game.rules()).count.y * fit.cell;
        let top = centre.y - (height + panels * unit) / 2.0;
        let floor = top + 6.4 * unit + height;
        let bare = Self::without_panels(game, vec2(centre.x, floor - height / 2.0), height, fit, jolt);
        let room = area.width() - 1.4 * unit;
        let centred = move |width: f32, top: f32, height: f32| {
            Rect::new(centre.x - width.min(room) / 2.0, top, width.min(room), height * unit)
        };
        let previews = game.rules().previews() as f32;
        let queue = if previews > 0.0 { 0.9 + (4.0 * previews).min(36.0) } else { 0.0 };
        let pieces = centred((4.4 + queue) * unit, top + 2.6 * unit, 3.4);
        let hold = Rect { right: pieces.left + 4.4 * unit, ..pieces };
        let next = Rect { left: (hold.right + 0.4 * unit).min(pieces.right), ..pieces };
        let layout =
            Self { hold, next, heading: centred(20.0 * unit, top + 0.2 * unit, 2.2), in_rows: true, ..bare };
        (layout, move |from: f32, height: f32| centred(25.3 * unit, floor + from * unit, height))
    }
}
