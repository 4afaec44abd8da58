//! The combo and the back-to-back chain, for as long as they run.

use bullion_engine::{Game, Millis};
use bullion_text::t;
use glam::Vec3;

use super::layout::Layout;
use crate::style::{ALARM, GOLD, SILVER};
use crate::{Canvas, Rect, Text};

/// The height of a line, in units.
const LINE: f32 = 0.95;

fn lines(game: &Game) -> Vec<(String, Vec3)> {
    let mut lines = Vec::from_iter(game.chain().map(|count| (t!("board-back-to-back", count = count), GOLD)));
    match game.combo() {
        Some(combo) if combo.is_at_risk => {
            lines.push((t!("board-combo-at-risk", count = combo.count), ALARM + 0.1))
        }
        Some(combo) => lines.push((t!("board-combo", count = combo.count), SILVER)),
        None => {}
    }
    lines
}

/// At the foot of the callouts' room. Returns what is left of that.
pub(super) fn draw(canvas: &mut Canvas, game: &Game, layout: &Layout, now: Millis) -> Rect {
    let (room, lines) = (layout.callouts, lines(game));
    if lines.is_empty() || game.end().is_some() || layout.is_small() {
        return room;
    }
    // Where the room is low, they stand side by side.
    let rows = if room.height() < 4.0 * layout.unit { 1 } else { lines.len() };
    let (height, width) =
        (LINE * layout.unit, room.width().min(7.0 * layout.unit * lines.len() as f32 / rows as f32));
    let (top, pitch) = (room.bottom - height * rows as f32, width * rows as f32 / lines.len() as f32);
    let is_at_risk = game.combo().is_some_and(|combo| combo.is_at_risk);
    for (index, (words, colour)) in lines.iter().enumerate() {
        let left = room.centre().x - width / 2.0 + pitch * (index / rows) as f32;
        let plate =
            Rect::new(left, top + height * (index % rows) as f32, pitch, height).grown(-0.05 * layout.unit);
        canvas.bar(plate, 0.25 * layout.unit, Vec3::ZERO.extend(0.78));
        let pulse = if is_at_risk && index + 1 == lines.len() {
            canvas.flash(0.25) * (now as f32 / 110.0).sin()
        } else {
            0.0
        };
        let text = Text::plain(words, 0.66 * layout.unit).coloured((*colour * (1.0 + pulse)).into());
        canvas.text(text.within(plate.width() - 0.3 * layout.unit), plate.centre().x, plate.centre().y);
    }
    Rect { bottom: top, ..room }
}
