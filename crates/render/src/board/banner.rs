//! Large letters for a countdown or a result, kept off the cells of a game that is still going.

use super::{BoardScene, Layout};
use crate::motion::{fade, smoothstep};
use crate::{Canvas, Rect, Text};

/// The size of the letters, in units, and the least that is worth fitting above the stack.
const SIZE: f32 = 4.2;
const LEAST_SIZE: f32 = 2.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Place {
    /// In the empty part of the field, where the piece passes in front of it.
    AboveStack,
    /// In place of the callouts.
    Beside,
    /// Over the cells, which no longer matter or have no panels beside them.
    Over,
}

pub(super) fn draw(
    canvas: &mut Canvas,
    scene: &BoardScene<'_>,
    layout: &Layout,
    (words, t): (&str, f32),
) -> Place {
    let (game, cells, unit) = (scene.game, layout.field.cells, layout.unit);
    let stack = if scene.covered { 0 } else { game.board().top() };
    let free = Rect { bottom: layout.field.cell_area(0, stack).bottom, ..cells };
    // A narrow field would make a word too small to read.
    let fits = |room: Rect| {
        room.height() >= LEAST_SIZE * unit && Text::gold(words, unit).width() <= room.width() * 0.86
    };
    let (place, room) = match game.end() {
        _ if fits(free) => (Place::AboveStack, free),
        _ if scene.bare => (Place::Over, cells),
        Some(_) if fits(cells) => (Place::Over, cells),
        _ => (Place::Beside, layout.callouts),
    };
    let swell = if canvas.style().reduced_motion { 1.0 } else { 1.0 + 0.35 * fade(t * 4.0) };
    let (size, opacity) = ((SIZE * unit).min(room.height()), 1.0 - smoothstep(0.7, 1.0, t));
    let width = room.width() * if place == Place::Beside { 1.0 } else { 0.86 };
    let text = Text::gold(words, size * swell).within(width).faded(opacity);
    let wanted = if place == Place::Beside { room.centre().y } else { cells.top + cells.height() * 0.36 };
    let (x, y) = (room.centre().x, wanted.max(room.top + size / 2.0).min(room.bottom - size / 2.0));
    let draw = |canvas: &mut Canvas| {
        if place != Place::AboveStack {
            let pool = Rect::new(x - text.width() / 2.0, y - size * 0.3, text.width(), size * 0.6);
            (0..2).for_each(|_| canvas.shade(pool.grown(size * 0.4), 0.9 * opacity));
        }
        canvas.text(text, x, y);
    };
    if place == Place::Over {
        draw(canvas);
    } else {
        canvas.behind_cells(draw);
    }
    place
}
