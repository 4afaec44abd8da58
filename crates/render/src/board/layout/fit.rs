//! How large a field and its panels can be drawn.

use bullion_engine::Rules;
use glam::{Vec2, vec2};

use super::{FIELD_UNITS, HEADROOM};
use crate::Rect;

/// The width of a standard field, and the most that a cell may measure.
const STANDARD_UNITS: f32 = 10.0;
const LARGEST_CELL: f32 = 1.8;
/// The least share of their usual size that panels keep beside a broad field.
const LEAST_PANELS: f32 = 0.8;
/// The most units across the shorter side of a window at which captions can be read.
const MOST_UNITS: f32 = 34.0;

/// The proportions of a field with its headroom.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Shape {
    pub(super) count: Vec2,
    pub(super) cell_units: f32,
}

/// The sizes in pixels that an arrangement allows.
#[derive(Clone, Copy, Debug)]
pub(super) struct Fit {
    pub unit: f32,
    pub cell: f32,
}

impl Fit {
    /// Weighs the size of the cells twice as much as that of the panels.
    pub fn merit(self) -> f32 {
        self.cell * self.cell * self.unit
    }
}

impl Shape {
    pub fn of(rules: &Rules) -> Self {
        let count = vec2(rules.width() as f32, (rules.height() + HEADROOM) as f32);
        Self { count, cell_units: (FIELD_UNITS / count.y).min(LARGEST_CELL) }
    }

    fn units(self) -> f32 {
        self.count.x * self.cell_units
    }

    /// With `side` units taken at each side of the field, and `height` units in all.
    pub(super) fn beside(self, area: Rect, side: f32, height: f32) -> Fit {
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
    pub(super) fn in_rows(self, area: Rect, panels: Vec2) -> Option<Fit> {
        (self.units() > 1.2 * STANDARD_UNITS).then(|| {
            let unit = (area.width() / panels.x).min(area.height() / (panels.y + 8.0)).max(1.0);
            let room = area.size() - vec2(2.0, panels.y) * unit;
            Fit { unit, cell: (room / self.count).min_element().min(LARGEST_CELL * unit) }
        })
    }
}
