//! Where the field and its panels go, for any shape of window and of field.

use bullion_engine::{Game, Rules};
use glam::{Vec2, vec2};

use crate::Rect;
use crate::tiles::Grid;

/// Rows shown above the field, where pieces appear.
const HEADROOM: i32 = 3;
/// The height of the field and its headroom, in the units that panels are measured in.
const FIELD_UNITS: f32 = 23.0;
/// The width of a standard field, and the most that a cell may measure.
const STANDARD_UNITS: f32 = 10.0;
const LARGEST_CELL: f32 = 1.8;
/// The least share of their usual size that panels keep beside a broad field.
const LEAST_PANELS: f32 = 0.8;
/// The most units across the shorter side of a window at which captions can be read.
const MOST_UNITS: f32 = 34.0;
/// The height of the rows of panels above and below a broad field, alone and in a match.
const ROWS_HEIGHT: f32 = 14.4;
const SEAT_ROWS_HEIGHT: f32 = 11.4;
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

/// The proportions of a field with its headroom.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Shape {
    count: Vec2,
    cell_units: f32,
}

/// The sizes in pixels that an arrangement allows.
#[derive(Clone, Copy, Debug)]
struct Fit {
    unit: f32,
    cell: f32,
}

impl Fit {
    /// Weighs the size of the cells twice as much as that of the panels.
    fn merit(self) -> f32 {
        self.cell * self.cell * self.unit
    }
}

impl Shape {
    pub fn of(rules: &Rules) -> Self {
        let count = vec2(rules.width() as f32, (rules.height() + HEADROOM) as f32);
        Self { count, cell_units: (FIELD_UNITS / count.y).min(LARGEST_CELL) }
    }

    /// Grows with the size at which a seat would be drawn in `area`.
    pub fn seat_size(self, area: Rect) -> f32 {
        let beside = self.seat_beside(area);
        self.seat_in_rows(area).map_or(beside.cell, |rows| beside.merit().max(rows.merit()).cbrt())
    }

    fn units(self) -> f32 {
        self.count.x * self.cell_units
    }

    /// With `side` units taken at each side of the field, and `height` units in all.
    fn beside(self, area: Rect, side: f32, height: f32) -> Fit {
        let fit = |field: f32| (area.width() / (field + 2.0 * side)).min(area.height() / height);
        let (whole, usual) = (fit(self.units()), fit(STANDARD_UNITS));
        let least = (area.size().min_element() / MOST_UNITS).max(LEAST_PANELS * usual).min(usual);
        if whole >= least {
            Fit { unit: whole.max(1.0), cell: whole * self.cell_units }
        } else {
            Fit { unit: least.max(1.0), cell: (area.width() - 2.0 * side * least) / self.count.x }
        }
    }

    /// For a broad field only: with rows of panels that take `panels` units, above and below it.
    fn in_rows(self, area: Rect, panels: Vec2) -> Option<Fit> {
        (self.units() > 1.2 * STANDARD_UNITS).then(|| {
            let unit = (area.width() / panels.x).min(area.height() / (panels.y + 8.0)).max(1.0);
            let room = area.size() - vec2(2.0, panels.y) * unit;
            Fit { unit, cell: (room / self.count).min_element().min(LARGEST_CELL * unit) }
        })
    }

    fn seat_beside(self, area: Rect) -> Fit {
        self.beside(area, SEAT_SIDE, FIELD_UNITS + SEAT_ABOVE + SEAT_BELOW)
    }

    fn seat_in_rows(self, area: Rect) -> Option<Fit> {
        self.in_rows(area, vec2(22.0, SEAT_ROWS_HEIGHT))
    }
}

/// Where the keys are listed.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Keys {
    Panel(Rect),
    Strip(Rect),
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

    /// `jolt` moves the field down, in cells.
    pub fn new(game: &Game, area: Rect, has_keys: bool, jolt: f32) -> Self {
        let shape = Shape::of(game.rules());
        let fit = |side: f32, height: f32| shape.beside(area, side + GAP + 0.45, height);
        let has_margins = |Fit { unit, cell }| {
            area.width() >= shape.count.x * cell + 2.0 * (WIDE_SIDE + GAP + MARGIN) * unit
        };
        let strip = if has_keys && !has_margins(fit(WIDE_SIDE, FIELD_UNITS + 1.2)) { KEY_STRIP } else { 0.0 };
        let (wide_height, tall_height) = (FIELD_UNITS + 1.2 + strip, FIELD_UNITS + 7.6 + 1.5 * strip);
        let (wide, tall) = (fit(WIDE_SIDE, wide_height), fit(TALL_SIDE, tall_height));

        let rows_strip = if has_keys { KEY_STRIP } else { 0.0 };
        let rows = shape.in_rows(area, vec2(27.0, ROWS_HEIGHT + rows_strip));
        if let Some(fit) = rows.filter(|rows| rows.merit() > wide.merit().max(tall.merit())) {
            return Self::solo_in_rows(game, area, fit, rows_strip, jolt);
        }
        let is_wide = wide.merit() >= tall.merit();
        let (fit, side, height, above) =
            if is_wide { (wide, WIDE_SIDE, wide_height, 0.2) } else { (tall, TALL_SIDE, tall_height, 3.7) };
        let (unit, previews) = (fit.unit, game.rules().previews() as f32);
        let top = area.centre().y - height * unit / 2.0;
        let floor = top + (above + FIELD_UNITS) * unit;
        let middle = vec2(area.centre().x, floor - FIELD_UNITS * unit / 2.0);
        let bare = Self::without_panels(game, middle, FIELD_UNITS * unit, fit, jolt);
        let cells = bare.field.cells;

        let (left, right) = (cells.left - (GAP + side) * unit, cells.right + GAP * unit);
        let (outer_right, panel_top) = (right + side * unit, floor - 20.3 * unit);
        let column = |x: f32, from: f32, to: f32| {
            Rect::new(x, panel_top + from * unit, side * unit, (to - from) * unit)
        };
        let across = |from: f32, height: f32| Rect::new(left, from, outer_right - left, height * unit);
        let (edge, bottom) = (area.right - 0.4 * unit, top + height * unit);
        let keys = if is_wide && strip == 0.0 {
            // On the left, as a wonder stands on the right.
            Keys::Panel(Rect {
                left: area.left + 0.4 * unit,
                right: left - 0.5 * unit,
                top: panel_top,
                bottom: floor,
            })
        } else {
            let top = bottom - if is_wide { strip } else { 1.5 * strip } * unit;
            Keys::Strip(Rect { left: area.left + 0.4 * unit, right: edge, top, bottom })
        };
        if is_wide {
            return Self {
                hold: column(left, 0.0, 4.3),
                next: column(right, 0.0, (1.7 + 2.75 * previews).min(16.4)),
                callouts: column(left, 4.6, 10.7),
                score: column(left, 11.0, 14.4),
                lines: column(left, 14.9, 17.5),
                clock: column(left, 18.0, 20.6),
                level: column(right, 16.9, 20.6),
                heading: column(left, -2.3, -0.3),
                keys,
                ..bare
            };
        }
        let [lines, score, clock] = split(across(top + 0.6 * unit, 2.7), 0.4 * unit);
        Self {
            hold: column(left, 0.0, 3.4),
            next: column(right, 0.0, (1.5 + 2.0 * previews).min(20.6)),
            lines,
            score,
            clock,
            level: column(left, 3.9, 7.2),
            callouts: across(floor + 0.6 * unit, 3.2),
            heading: column(left, -2.0, -0.3),
            keys,
            ..bare
        }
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

    /// In a match, the room for whoever aims at this seat, or for the potato.
    pub fn threats(&self) -> Rect {
        let Self { unit, hold, lines, .. } = *self;
        if self.in_rows {
            Rect { left: lines.left - 4.6 * unit, right: lines.left - 0.3 * unit, ..lines }
        } else {
            Rect { top: hold.top + 9.8 * unit, bottom: hold.top + 20.3 * unit, ..hold }
        }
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
            keys: Keys::Strip(none),
            in_rows: false,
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
            Keys::Panel(Rect {
                left: (area.left + 0.1 * unit).max(beside.right - 7.0 * unit).min(left),
                ..beside
            })
        } else {
            let (top, bottom) = (cells.top + cells.height() * 0.46, cells.bottom - cells.height() * 0.09);
            Keys::InField(Rect { top, bottom, ..cells })
        };
        Self {
            hold,
            next: column(right, 0.0, (1.3 + 1.9 * game.rules().previews() as f32).min(20.6)),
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
        Self { lines, callouts, keys: Keys::Strip(callouts), ..layout }
    }

    fn solo_in_rows(game: &Game, area: Rect, fit: Fit, strip: f32, jolt: f32) -> Self {
        let (layout, row) = Self::in_rows(game, area, fit, ROWS_HEIGHT + strip, jolt);
        let [lines, score, clock, level] = split(row(1.0, 3.3), 0.4 * fit.unit);
        Self {
            lines,
            score,
            clock,
            level,
            callouts: row(4.5, 3.1),
            keys: Keys::Strip(row(7.7, strip)),
            ..layout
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

/// Equal panels side by side.
fn split<const N: usize>(row: Rect, gap: f32) -> [Rect; N] {
    let pitch = (row.width() + gap) / N as f32;
    std::array::from_fn(|index| {
        Rect::new(row.left + index as f32 * pitch, row.top, pitch - gap, row.height())
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use bullion_engine::{Mode, Setup, Value};

    const WINDOWS: [(u32, u32); 9] = [
        (800, 600),
        (700, 700),
        (960, 1080),
        (1080, 1920),
        (1280, 720),
        (3440, 1440),
        (3840, 2160),
        (5120, 1440),
        (7680, 4320),
    ];

    /// Calls `check` with every odd field and queue in every window, and words that say which.
    fn at_every_shape(check: impl Fn(&Game, Rect, &str)) {
        for (width, height) in
            [(10, 20), (9, 17), (4, 4), (10, 4), (20, 10), (20, 20), (40, 4), (4, 40), (40, 40)]
        {
            for previews in [0, 1, 5, 7, 16] {
                let changes = [("width", width), ("height", height), ("previews", previews)];
                let changes = changes.map(|(name, number)| (name, Value::Number(number)));
                let rules = Rules::built_in("squares").unwrap().with(changes).unwrap();
                let game = Game::new(&Setup::new(rules, Mode::Marathon, 0), &mut drop);
                for window in WINDOWS {
                    let context = format!("{width}×{height} with {previews} previews in {window:?}");
                    check(&game, Rect::new(30.0, 50.0, window.0 as f32, window.1 as f32), &context);
                }
            }
        }
    }

    fn assert_whole(game: &Game, layout: &Layout, panels: &[Rect], area: Rect, context: &str) {
        let Field { grid, cells } = layout.field;
        // The name of a seat stands a little way into the headroom, behind the piece.
        let field = Rect { top: cells.top - HEADROOM as f32 * grid.cell + 0.5 * layout.unit, ..cells };
        let parts = [&[field, layout.hold, layout.next, layout.callouts, layout.heading], panels].concat();
        for (index, part) in parts.iter().enumerate() {
            assert!(part.within(area.grown(0.01)) == *part, "{context}: part {index} is outside");
            let other = parts[..index].iter().position(|other| other.overlaps(*part));
            assert_eq!(other, None, "{context}: part {index} overlaps");
        }
        let count = game.rules().previews();
        let slots: Vec<_> = (0..count).map(|index| layout.preview(index, count)).collect();
        for (index, (slot, cell)) in slots.iter().enumerate() {
            assert!(slot.within(layout.next) == *slot, "{context}: preview {index} is outside");
            assert!(
                slots[..index].iter().all(|other| !other.0.overlaps(*slot)),
                "{context}: preview {index}"
            );
            let least = if index == 0 { 0.5 } else { 0.3 } * layout.unit;
            assert!(*cell >= least, "{context}: preview {index} has cells of {cell}");
        }
    }

    #[test]
    fn a_solo_board_is_whole_and_readable_at_any_shape() {
        at_every_shape(|game, window, context| {
            for has_keys in [false, true] {
                let layout = Layout::new(game, window, has_keys, 0.0);
                let Layout { score, lines, clock, level, unit, field, .. } = layout;
                let (Keys::Panel(keys) | Keys::Strip(keys) | Keys::InField(keys)) = layout.keys;
                let panels = [score, lines, clock, level, keys];
                assert_whole(game, &layout, &panels[..4 + usize::from(has_keys)], window, context);
                // Captions are half a unit high: 8 pixels or more in the smallest window.
                let side = window.size().min_element();
                assert!(unit >= side / 34.01, "{context}: a unit is {unit}");
                assert!(field.grid.cell >= side / 64.0, "{context}: a cell is {}", field.grid.cell);
                assert!(panels[..4].iter().all(|panel| panel.width() >= 2.9 * unit), "{context}");
            }
        });
    }

    #[test]
    fn a_seat_is_whole_and_readable_at_any_shape() {
        at_every_shape(|game, window, context| {
            let halves = [vec2(0.5, 1.0), vec2(1.0, 0.5), vec2(0.25, 0.5)];
            for area in halves.map(|share| Rect::around(window.centre(), window.size() * share / 2.0)) {
                let layout = Layout::seat(game, area, 0.0);
                let Layout { lines, level, unit, .. } = layout;
                let keys = if let Keys::Panel(keys) = layout.keys {
                    keys
                } else {
                    Rect { right: lines.left, ..lines }
                };
                assert_whole(game, &layout, &[lines, level, keys], area, context);
                assert_whole(game, &layout, &[level, layout.threats()], area, context);
                let least = (area.width() / 23.0).min(area.height() / 35.0);
                assert!(
                    unit >= least && lines.width() >= 8.0 * unit,
                    "{context}: a unit is {unit} in {area:?}"
                );
            }
        });
    }

    #[test]
    fn a_flat_field_has_large_panels_above_and_below_it() {
        let size = [("width", Value::Number(40)), ("height", Value::Number(4))];
        let rules = Rules::built_in("squares").unwrap().with(size).unwrap();
        let game = Game::new(&Setup::new(rules, Mode::Marathon, 0), &mut drop);
        let solo = Layout::new(&game, Rect::new(0.0, 0.0, 800.0, 600.0), true, 0.0);
        let seat = Layout::seat(&game, Rect::new(0.0, 0.0, 800.0, 294.0), 0.0);
        assert_eq!(
            [solo, seat].map(|layout| (layout.unit as u32, layout.field.grid.cell)),
            [(24, 18.0), (15, 17.0)]
        );
    }

    #[test]
    fn a_bare_field_fills_its_area() {
        at_every_shape(|game, window, context| {
            for layout in [Layout::bare(game, window, 0.0), Layout::still(game, window)] {
                let Field { grid, cells } = layout.field;
                let framed = cells.grown(layout.frame);
                assert!(framed.within(window.grown(0.51)) == framed, "{context}");
                let larger = (Shape::of(game.rules()).count + 1.2) * (grid.cell + 1.0);
                assert!(larger.cmpgt(window.size()).any(), "{context}");
            }
        });
    }
}
