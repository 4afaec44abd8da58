//! What is written over a board that has won, or has gone out.

use bullion_engine::{End, Outcome};
use bullion_text::t;
use glam::{Vec3, vec2};

use super::scene::MatchScene;
use crate::board::Layout;
use crate::canvas::Particle;
use crate::motion::{Dice, age, smoothstep};
use crate::style::{GOLD, IVORY, SILVER};
use crate::{Canvas, Rect, Text};

/// Why a seat is out.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Fate {
    KnockedOut { by: usize },
    ToppedOut,
    GaveUp,
    Disconnected,
}

impl Fate {
    /// Only the match knows, and over a network it is a little behind a player's own board.
    pub fn of(scene: &MatchScene<'_>, seat: usize) -> Option<Self> {
        let game = &scene.state.games()[seat];
        (!game.is_standing()).then(|| match game.end() {
            Some(End::Forfeit) if scene.disconnected.contains(&seat) => Self::Disconnected,
            Some(End::Forfeit) => Self::GaveUp,
            _ => scene
                .state
                .standing(seat)
                .knocked_out_by
                .map_or(Self::ToppedOut, |by| Self::KnockedOut { by }),
        })
    }

    pub fn news(self, scene: &MatchScene<'_>, seat: usize) -> String {
        let name = scene.name(seat);
        match self {
            Self::KnockedOut { by } => t!("board-knocked-out.news", name = name, by = scene.name(by)),
            Self::ToppedOut => t!("board-topped-out.news", name = name),
            Self::GaveUp => t!("board-gave-up.news", name = name),
            Self::Disconnected => t!("board-disconnected.news", name = name),
        }
    }

    fn lines(self, scene: &MatchScene<'_>) -> Vec<(String, Vec3)> {
        let words = match self {
            Self::KnockedOut { by } => {
                let name = (scene.name(by), scene.colour(by).lerp(Vec3::ONE, 0.25));
                return vec![(t!("board-knocked-out"), IVORY), name];
            }
            Self::ToppedOut => t!("board-topped-out"),
            Self::GaveUp => t!("board-gave-up"),
            Self::Disconnected => t!("board-disconnected"),
        };
        vec![(words, IVORY)]
    }
}

pub(super) fn draw(canvas: &mut Canvas, scene: &MatchScene<'_>, layout: &Layout, seat: usize) {
    let (state, is_standing) = (scene.state, scene.seat(seat).0.is_standing());
    if is_standing && state.outcome().is_none() {
        return;
    }
    let has_won = state.has_won(seat);
    if !scene.hides_fates {
        draw_words(canvas, scene, layout, seat);
    }
    if has_won {
        draw_glory(canvas, layout, age(scene.now.saturating_sub(scene.lag), state.time(), 1800.0));
    }
}

fn draw_words(canvas: &mut Canvas, scene: &MatchScene<'_>, layout: &Layout, seat: usize) {
    let (state, has_won) = (scene.state, scene.state.has_won(seat));
    let headline = match state.standing(seat).place {
        _ if has_won => t!("board-winner"),
        Some(1) if state.outcome() == Some(Outcome::Draw) => t!("board-draw"),
        Some(place) => t!("place", place = place),
        None => t!("board-out"),
    };
    let lines = Fate::of(scene, seat).filter(|_| !has_won).map_or_else(Vec::new, |fate| fate.lines(scene));
    let (cells, unit) = (layout.field.area(), layout.unit);
    let (large, small) = (3.0 * unit, (1.05 * unit).max(11.0));
    // Nothing else on a board that is out needs to be read, so small ones lend their whole width.
    let width = (cells.width() * 0.9).max(9.0 * unit).max(layout.heading.width().min(100.0));
    let height = large + 1.35 * small * lines.len() as f32;
    let centre = vec2(cells.centre().x, cells.top + cells.height() * 0.42);
    for _ in 0..3 {
        canvas.shade(Rect::around(centre, vec2(width * 0.8, height * 0.5 + 3.0 * unit)), 0.9);
    }
    let (text, top) = (Text::gold(&headline, large).within(width), centre.y - height / 2.0);
    let text = if has_won { text } else { text.in_figures().coloured((SILVER * 0.7).into()) };
    canvas.text(text, centre.x, top + large / 2.0);
    for (index, (words, colour)) in lines.iter().enumerate() {
        let text = Text::plain(words, small).coloured((*colour).into()).within(width);
        canvas.text(text, centre.x, top + large + 1.35 * small * (index as f32 + 0.5));
    }
}

/// A frame of gold, and stars that open one after another.
fn draw_glory(canvas: &mut Canvas, layout: &Layout, t: f32) {
    let (frame, unit) = (layout.field.area().grown(layout.frame / 2.0), layout.unit);
    canvas.outline(frame, layout.frame, (GOLD * 0.6 * smoothstep(0.0, 0.15, t)).into());
    for index in 0..canvas.style().share_of(28) {
        let mut dice = Dice::new(11, index);
        let place = frame.centre() + frame.size() * vec2(dice.between(-0.6, 0.6), dice.between(-0.5, 0.5));
        let life = ((t - dice.between(0.0, 0.65)) / 0.35).clamp(0.0, 1.0);
        let light = (GOLD * 2.5).extend(4.0 * life * (1.0 - life));
        canvas.dot(Particle::Star, place, dice.between(0.8, 1.8) * unit, light, Vec3::ZERO);
    }
}
