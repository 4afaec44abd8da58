//! A board that has the window to itself.

use bullion_engine::Game;
use bullion_engine::challenge::Measure;
use glam::vec2;

use super::fit::Fit;
use super::{FIELD_UNITS, Keys, Layout, Listing, Shape};
use crate::Rect;

/// The height of the rows of panels above and below a broad field.
const ROWS_HEIGHT: f32 = 14.4;
const GAP: f32 = 0.85;
const WIDE_SIDE: f32 = 5.7;
const TALL_SIDE: f32 = 3.0;
/// The room at each side that the list of keys, the figures and a rival need.
const MARGIN: f32 = 7.4;
const KEY_STRIP: f32 = 2.1;
const FIGURE_STRIP: f32 = 2.3;

/// What a board may have besides its usual panels.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Extras {
    pub keys: bool,
    pub figures: bool,
    pub rival: bool,
}

impl Extras {
    /// The heights of the figures and of the keys, where they go under the field.
    fn strips(self) -> [f32; 2] {
        [(self.figures, FIGURE_STRIP), (self.keys, KEY_STRIP)]
            .map(|(has, height)| if has { height } else { 0.0 })
    }
}

impl Layout {
    /// `jolt` moves the field down, in cells.
    pub fn new(game: &Game, area: Rect, extras: Extras, jolt: f32) -> Self {
        let layout = Self::with_score_first(game, area, extras, jolt);
        if game.measure() == Measure::Score {
            layout
        } else {
            Self { score: layout.clock, clock: layout.score, ..layout }
        }
    }

    fn with_score_first(game: &Game, area: Rect, extras: Extras, jolt: f32) -> Self {
        let (shape, [figures, keys]) = (Shape::of(game.rules()), extras.strips());
        let fit = |side: f32, height: f32| shape.beside(area, side + GAP + 0.45, height);
        let roomy = fit(WIDE_SIDE + if extras.rival { MARGIN } else { 0.0 }, FIELD_UNITS + 1.2);
        let has_margins =
            area.width() >= shape.count.x * roomy.cell + 2.0 * (WIDE_SIDE + GAP + MARGIN) * roomy.unit;
        let (wide_height, tall_height) =
            (FIELD_UNITS + 1.2 + figures + keys, FIELD_UNITS + 7.6 + figures + 1.5 * keys);
        let wide = if has_margins { roomy } else { fit(WIDE_SIDE, wide_height) };
        let tall = fit(TALL_SIDE, tall_height);
        let rows = shape.in_rows(area, vec2(27.0, ROWS_HEIGHT + figures + keys));
        match rows.filter(|rows| rows.merit() > wide.merit().max(tall.merit())) {
            Some(fit) => Self::solo_in_rows(game, area, fit, extras, jolt),
            None if wide.merit() < tall.merit() => Self::tall(game, area, tall, tall_height, jolt)
                .with_strips(area, tall_height, [figures, 1.5 * keys]),
            None if has_margins => {
                Self::wide(game, area, wide, FIELD_UNITS + 1.2, jolt).with_margins(area, extras)
            }
            None => Self::wide(game, area, wide, wide_height, jolt).with_strips(
                area,
                wide_height,
                [figures, keys],
            ),
        }
    }

    /// The field `above` units down a layout of this `height`. Also gives the places in the columns at its sides: by
    /// -1 for the left or 1 for the right, and by how many units below their top each begins and ends.
    fn between_columns(
        game: &Game,
        area: Rect,
        fit: Fit,
        [side, above, height]: [f32; 3],
        jolt: f32,
    ) -> (Self, impl Fn(i32, f32, f32) -> Rect) {
        let unit = fit.unit;
        let floor = area.centre().y + (above + FIELD_UNITS - height / 2.0) * unit;
        let middle = vec2(area.centre().x, floor - FIELD_UNITS * unit / 2.0);
        let bare = Self::without_panels(game, middle, FIELD_UNITS * unit, fit, jolt);
        let cells = bare.field.cells;
        (bare, move |hand: i32, from: f32, to: f32| {
            let left = if hand < 0 { cells.left - (GAP + side) * unit } else { cells.right + GAP * unit };
            Rect::new(left, floor + (from - 20.3) * unit, side * unit, (to - from) * unit)
        })
    }

    fn wide(game: &Game, area: Rect, fit: Fit, height: f32, jolt: f32) -> Self {
        let (bare, column) = Self::between_columns(game, area, fit, [WIDE_SIDE, 0.2, height], jolt);
        Self {
            heading: column(-1, -2.3, -0.3),
            hold: column(-1, 0.0, 4.3),
            callouts: column(-1, 4.6, 10.7),
            score: column(-1, 11.0, 14.7),
            lines: column(-1, 15.1, 17.65),
            clock: column(-1, 18.05, 20.6),
            next: column(1, 0.0, (1.7 + 2.75 * game.rules().previews() as f32).min(16.4)),
            level: column(1, 16.9, 20.6),
            ..bare
        }
    }

    fn tall(game: &Game, area: Rect, fit: Fit, height: f32, jolt: f32) -> Self {
        let (bare, column) = Self::between_columns(game, area, fit, [TALL_SIDE, 3.7, height], jolt);
        let across = |from: f32, to: f32| Rect { right: column(1, from, to).right, ..column(-1, from, to) };
        let [lines, score, clock] = split(across(-6.1, -2.9), [1.0, 1.4, 1.0], 0.4 * fit.unit);
        Self {
            lines,
            score,
            clock,
            heading: column(-1, -2.0, -0.3),
            hold: column(-1, 0.0, 3.4),
            level: column(-1, 3.9, 7.2),
            rival: column(-1, 7.7, 15.4),
            next: column(1, 0.0, (1.5 + 2.0 * game.rules().previews() as f32).min(20.6)),
            callouts: across(20.9, 24.1),
            ..bare
        }
    }

    /// The keys go on the left, as a wonder stands on the right.
    fn with_margins(self, area: Rect, extras: Extras) -> Self {
        let Self { unit, hold, level, .. } = self;
        let keys = Rect {
            left: area.left + 0.4 * unit,
            right: hold.left - 0.5 * unit,
            top: hold.top,
            bottom: level.bottom,
        };
        let margin = Rect { left: level.right + 0.5 * unit, right: level.right + 5.5 * unit, ..keys };
        let rival = Rect { bottom: margin.top + if extras.rival { 10.6 * unit } else { 0.0 }, ..margin };
        let figures = Listing::Panel(Rect { top: rival.bottom + 0.4 * unit, ..margin });
        Self { keys: Keys::Listed(Listing::Panel(keys)), figures, rival, ..self }
    }

    /// The figures and then the keys, across the foot of a layout of this `height`.
    fn with_strips(self, area: Rect, height: f32, [figures, keys]: [f32; 2]) -> Self {
        let (unit, bottom) = (self.unit, area.centre().y + height * self.unit / 2.0);
        let keys = Rect {
            left: area.left + 0.4 * unit,
            right: area.right - 0.4 * unit,
            top: bottom - keys * unit,
            bottom,
        };
        let figures = Rect {
            left: self.hold.left,
            right: self.next.right,
            top: keys.top - figures * unit,
            bottom: keys.top,
        };
        Self { keys: Keys::Listed(Listing::Strip(keys)), figures: Listing::Strip(figures), ..self }
    }

    fn solo_in_rows(game: &Game, area: Rect, fit: Fit, extras: Extras, jolt: f32) -> Self {
        let [figures, keys] = extras.strips();
        let (layout, row) = Self::in_rows(game, area, fit, ROWS_HEIGHT + figures + keys, jolt);
        let [lines, score, clock, level] = split(row(1.0, 3.3), [1.0, 1.4, 1.0, 1.0], 0.4 * fit.unit);
        let [callouts, rival] =
            split(row(4.5, 3.1), [1.0, if extras.rival { 0.6 } else { 0.0 }], 0.1 * fit.unit);
        Self {
            lines,
            score,
            clock,
            level,
            callouts,
            rival,
            figures: Listing::Strip(row(7.7, figures)),
            keys: Keys::Listed(Listing::Strip(row(7.7 + figures, keys))),
            ..layout
        }
    }
}

/// Panels side by side, with widths in these proportions.
fn split<const N: usize>(row: Rect, shares: [f32; N], gap: f32) -> [Rect; N] {
    let (whole, mut left) = ((row.width() - gap * (N - 1) as f32) / shares.iter().sum::<f32>(), row.left);
    shares.map(|share| {
        let panel = Rect::new(left, row.top, whole * share, row.height());
        left = panel.right + gap;
        panel
    })
}
