//! A line of words, seats' badges and tags, which shrinks as a whole to fit.

use glam::{Vec2, Vec3, vec2};

use super::scene::MatchScene;
use crate::{Canvas, Rect, Text};

/// What is written on a badge or a tag.
const INK: Vec3 = Vec3::splat(0.003);
/// In ems.
const GAP: f32 = 0.4;
const BADGE: f32 = 1.3;
const TAG_SIZE: f32 = 0.8;

enum Part {
    Words(String),
    Badge(usize),
    Tag(String),
}

impl Part {
    fn ems(&self) -> f32 {
        match self {
            Self::Words(words) => Text::plain(words, 1.0).width(),
            Self::Badge(_) => BADGE,
            Self::Tag(words) => Text::plain(words, TAG_SIZE).width() + 0.8,
        }
    }
}

#[derive(Default)]
pub(super) struct Label(Vec<(Part, Vec3)>);

impl Label {
    pub fn words(&mut self, words: String, colour: Vec3) -> &mut Self {
        self.add(Part::Words(words), colour)
    }

    pub fn badge(&mut self, scene: &MatchScene<'_>, seat: usize) -> &mut Self {
        self.add(Part::Badge(seat), scene.colour(seat))
    }

    /// Dark words on a colour.
    pub fn tag(&mut self, words: String, colour: Vec3) -> &mut Self {
        self.add(Part::Tag(words), colour)
    }

    pub fn ems(&self) -> f32 {
        (self.0.iter().map(|part| part.0.ems() + GAP).sum::<f32>() - GAP).max(0.0)
    }

    /// From `start`, the middle of its left end. Returns its width.
    pub fn draw(&self, canvas: &mut Canvas, start: Vec2, size: f32, max_width: f32) -> f32 {
        let (size, mut x) = (size.min(max_width / self.ems().max(1.0)), start.x);
        for (part, colour) in &self.0 {
            let half = vec2(part.ems(), 1.15) * size / 2.0;
            let centre = vec2(x + half.x, start.y);
            match part {
                Part::Words(words) => {
                    canvas.text(Text::plain(words, size).coloured((*colour).into()), centre.x, centre.y);
                }
                Part::Badge(seat) => badge(canvas, *seat, *colour, centre, half.x),
                Part::Tag(words) => {
                    canvas.bar(Rect::around(centre, half), 0.25 * size, colour.extend(1.0));
                    canvas.text(Text::plain(words, TAG_SIZE * size).coloured(INK.into()), centre.x, centre.y);
                }
            }
            x += 2.0 * half.x + GAP * size;
        }
        self.ems() * size
    }

    fn add(&mut self, part: Part, colour: Vec3) -> &mut Self {
        self.0.push((part, colour));
        self
    }
}

/// A seat's number on a disc. The number tells seats apart where colour cannot.
pub(super) fn badge(canvas: &mut Canvas, seat: usize, colour: Vec3, centre: Vec2, radius: f32) {
    canvas.bar(Rect::around(centre, Vec2::splat(radius)), radius, colour.extend(1.0));
    let number = (seat + 1).to_string();
    canvas.text(Text::plain(&number, 1.55 * radius).coloured(INK.into()), centre.x, centre.y);
}

/// Dark glass for a label to stand on, with a hint of a colour.
pub(super) fn backing(canvas: &mut Canvas, area: Rect, radius: f32, tint: Vec3) {
    canvas.bar(area, radius, (tint * 0.03 + 0.003).extend(0.97));
}
