//! What a board has in a match in place of its large panels: a line of figures, a gauge and a warning.

use bullion_engine::{Game, Millis};
use bullion_text::t;
use glam::{Vec3, vec2, vec3};

use super::hud::{self, Readings};
use super::{BoardScene, Layout, figures};
use crate::style::{AMBER, RISING};
use crate::{Canvas, Rect, Text, grouped};

/// The longest that a player is warned for.
const HURRY_MS: Millis = 5000;

/// The warning that a slow player's piece is about to be dropped.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Hurry {
    left: Millis,
    span: Millis,
}

impl Hurry {
    /// Under pressure a piece has only seconds, so nobody is warned in the first half of them.
    pub fn of(game: &Game, last_lock: Millis) -> Option<Self> {
        let deadline = game.piece_deadline().filter(|_| game.end().is_none())?;
        let (left, span) = (deadline.saturating_sub(game.time()), deadline.saturating_sub(last_lock) / 2);
        Some(Self { left, span: span.min(HURRY_MS) }).filter(|hurry| hurry.left < hurry.span)
    }

    /// A bar that drains on the field's top edge, and another with words in place of the figures.
    pub(super) fn draw(self, canvas: &mut Canvas, layout: &Layout) {
        let (unit, cells, share) = (layout.unit, layout.field.area(), self.left as f32 / self.span as f32);
        let edge = vec2(cells.centre().x, cells.top - layout.frame / 2.0);
        let fuse = Rect::around(edge, vec2(cells.width() / 2.0 * share, layout.frame * 0.7));
        canvas.bar(fuse, unit, (AMBER * AMBER).extend(1.0));
        let strip = layout.lines.grown(-0.15 * unit);
        let bar = Rect { right: strip.left + strip.width() * share, ..strip };
        canvas.bar(bar, 0.2 * unit, (AMBER * 0.3).extend(1.0));
        let words = t!("board-auto-drop", seconds = self.left.div_ceil(1000));
        let text = Text::plain(&words, (0.9 * unit).max(11.0)).coloured(Vec3::ONE.into());
        canvas.text(text.within(strip.width()), strip.centre().x, strip.centre().y);
    }
}

pub(super) fn draw(canvas: &mut Canvas, scene: &BoardScene<'_>, layout: &Layout, readings: &Readings) {
    hud::draw_hold_and_next(canvas, scene, layout);
    canvas.lit_panel(layout.lines, layout.unit, readings.score_glow);
    hud::draw_keys(canvas, scene.keys, layout);
    figures::draw(canvas, scene.figures, layout);
    draw_gauge(canvas, scene.game, layout);
}

pub(super) fn draw_figures(canvas: &mut Canvas, game: &Game, layout: &Layout, readings: &Readings) {
    let (unit, strip) = (layout.unit, layout.lines);
    let (score, y) = (grouped(readings.score), strip.centre().y);
    canvas.text(
        Text::gold(&score, (1.1 * unit).max(11.0)).in_figures().within(layout.score.width() - 0.4 * unit),
        layout.score.centre().x,
        y,
    );
    let figures = match (game.goal_left(), layout.is_small()) {
        (Some(left), false) => t!("board-seat-to-go", lines = left, level = game.level()),
        (Some(left), true) => t!("board-seat-to-go-short", lines = left),
        (None, false) => t!("board-seat-cleared", lines = game.lines(), level = game.level()),
        (None, true) => t!("board-seat-cleared-short", lines = game.lines()),
    };
    let text = Text::plain(&figures, (0.72 * unit).max(11.0)).anchored(1.0).within(strip.width() * 0.58);
    canvas.text(text, strip.right - 0.4 * unit, y);
}

/// The rows that are waiting. Those that rise by themselves are lowest, pale and round, as nothing cancels them.
fn draw_gauge(canvas: &mut Canvas, game: &Game, layout: &Layout) {
    let (meter, unit, rising) = (layout.level, layout.unit, game.rising());
    canvas.bar(meter, unit, vec3(0.012, 0.012, 0.016).extend(0.9));
    let cell = meter.height() / game.rules().height() as f32;
    for row in 0..game.incoming().min(game.rules().height() as u32) {
        let segment = Rect::new(meter.left, meter.bottom - (row + 1) as f32 * cell, meter.width(), cell)
            .grown(-0.03 * unit);
        if row < rising {
            let half = vec2(0.36 * unit, (0.36 * unit).min(cell / 2.0));
            canvas.bar(Rect::around(segment.centre(), half), unit, (RISING * 1.3).extend(1.0));
        } else {
            // Those that the next piece can let in are the hotter.
            let colour = if row < rising + Game::MOST_ROWS_AT_ONCE { vec3(1.0, 0.01, 0.01) } else { AMBER };
            canvas.bar(segment, 0.1 * unit, colour.extend(1.0));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use bullion_engine::{Match, MatchSetup, Mode, Position, Rules, Value};

    #[test]
    fn a_player_is_hurried_only_in_the_last_seconds_and_the_last_half_of_their_time() {
        let rules = Rules::built_in("squares").unwrap().with([("gravity", Value::Number(0))]).unwrap();
        let setup = MatchSetup::new(vec![Position::new(rules); 2], Mode::Marathon, 3).unwrap();
        let mut state = Match::new(&setup, &mut |_, _| {});
        let deadline = state.games()[0].piece_deadline().unwrap();
        assert_eq!(Hurry::of(&state.games()[0], 0), None);
        state.advance(deadline - 3000, &mut |_, _| {});
        assert_eq!(Hurry::of(&state.games()[0], 0), Some(Hurry { left: 3000, span: HURRY_MS }));
        assert_eq!(Hurry::of(&state.games()[0], deadline - 4000), None);
    }
}
