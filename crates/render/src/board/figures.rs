//! The figures that a player has chosen to see, and the board that they race.

use bullion_engine::Game;
use bullion_text::t;
use glam::{Vec3, vec3};

use super::hud::captioned;
use super::layout::{Layout, Listing};
use super::{BoardScene, BoardView};
use crate::style::{ALARM, IVORY};
use crate::{Canvas, Rect, Text};

const AHEAD: Vec3 = vec3(0.12, 0.85, 0.36);
/// The height of a caption with its value, in units, where there is room.
const ROW: f32 = 1.95;

/// A caption over a value.
#[derive(Clone, Debug, PartialEq, Eq)]
#[allow(missing_docs)]
pub struct Figure {
    pub caption: String,
    pub value: String,
    /// For a comparison: whether it is in the player's favour.
    pub is_ahead: Option<bool>,
}

pub(super) fn draw(canvas: &mut Canvas, figures: &[Figure], layout: &Layout) {
    let (unit, count) = (layout.unit, figures.len() as f32);
    let (panel, step) = match layout.figures {
        _ if figures.is_empty() => return,
        Listing::Panel(room) => {
            let row = (ROW * unit).min((room.height() - 0.4 * unit) / count);
            (Rect { top: room.bottom - row * count - 0.4 * unit, ..room }, glam::vec2(0.0, row))
        }
        Listing::Strip(room) => {
            let column = (5.0 * unit).min(room.width() / count);
            (
                Rect::around(room.centre(), glam::vec2(column * count, room.height() - 0.2 * unit) / 2.0),
                glam::vec2(column, 0.0),
            )
        }
    };
    let (width, height) = if step.x > 0.0 { (step.x, panel.height()) } else { (panel.width(), step.y) };
    if height < 0.9 * unit {
        return;
    }
    canvas.panel(panel, unit);
    for (index, figure) in figures.iter().enumerate() {
        let centre = panel.centre() + step * (index as f32 - (count - 1.0) / 2.0);
        let colour = figure.is_ahead.map_or(IVORY, |is_ahead| if is_ahead { AHEAD } else { ALARM + 0.08 });
        let caption = Text::caption(&figure.caption, (0.24 * height).max(0.36 * unit));
        canvas.text(caption.within(width - 0.5 * unit), centre.x, centre.y - 0.25 * height);
        let value = Text::plain(&figure.value, 0.52 * height).coloured(colour.into());
        canvas.text(value.within(width - 0.5 * unit), centre.x, centre.y + 0.17 * height);
    }
}

pub(super) fn draw_rival(canvas: &mut Canvas, rival: &Game, covered: bool, layout: &Layout) {
    let room = captioned(canvas, layout.rival, &t!("board-ghost"), layout.unit, 0.0);
    let scene = BoardScene { bare: true, covered, ..BoardScene::new(rival) };
    BoardView::default().draw(canvas, room.grown(-0.1 * layout.unit), &scene);
}
