//! Single lines of text, drawn by our own shader so that they can be metal and can glow.

use glam::{Vec3, Vec4, vec4};

use crate::atlas::{FIGURES, Face, Glyph, atlas};
use crate::canvas::Layer;
use crate::style::{CAPTION, GOLD, IVORY};
use crate::{Canvas, Rect, Rgb};

/// The height of a capital, in ems, in both faces.
const CAP_HEIGHT: f32 = 0.70;

/// The size in pixels past which small glyphs would show their grain.
const LARGE_FROM: f32 = 64.0;

/// A line of text and its look. It is centred unless told otherwise.
#[derive(Clone, Copy, Debug)]
pub struct Text<'a> {
    text: &'a str,
    face: Face,
    size: f32,
    colour: Vec4,
    metal: bool,
    large: bool,
    tracking: f32,
    anchor: f32,
    max_width: f32,
}

impl<'a> Text<'a> {
    /// Ivory figures or words, `size` pixels to the em.
    pub fn plain(text: &'a str, size: f32) -> Self {
        let (face, colour) = (Face::Body, IVORY.extend(1.0));
        Self {
            text,
            face,
            size,
            colour,
            metal: false,
            large: false,
            tracking: 0.0,
            anchor: 0.5,
            max_width: f32::MAX,
        }
    }

    /// Cast gold letters in the display face.
    pub fn gold(text: &'a str, size: f32) -> Self {
        Self {
            face: Face::Display,
            colour: GOLD.extend(1.0),
            metal: true,
            tracking: 0.05,
            ..Self::plain(text, size)
        }
    }

    /// The game's name.
    pub fn logo(size: f32) -> Self {
        Self { large: true, tracking: 0.07, ..Self::gold("BULLION", size) }
    }

    /// Shrinks to fit a width.
    pub fn within(self, max_width: f32) -> Self {
        Self { max_width, ..self }
    }

    /// In another colour, or another metal.
    pub(crate) fn coloured(self, colour: Rgb) -> Self {
        Self { colour: Vec3::from(colour).extend(self.colour.w), ..self }
    }

    /// Partly transparent.
    pub(crate) fn faded(self, opacity: f32) -> Self {
        Self { colour: self.colour.with_w(opacity), ..self }
    }

    pub(crate) fn caption(text: &'a str, size: f32) -> Self {
        Self { face: Face::Display, colour: CAPTION.extend(1.0), tracking: 0.16, ..Self::plain(text, size) }
    }

    pub(crate) fn in_figures(self) -> Self {
        Self { face: Face::Body, tracking: 0.0, ..self }
    }

    /// 0 puts its left end at the given place, and 1 its right end.
    #[doc(hidden)]
    pub fn anchored(self, anchor: f32) -> Self {
        Self { anchor, ..self }
    }

    pub(crate) fn width(&self) -> f32 {
        (self.ems(&self.glyphs(false)) * self.size).min(self.max_width)
    }

    fn glyphs(&self, has_large_figures: bool) -> Vec<Glyph> {
        atlas().line(self.text, self.face, |letter| {
            self.large || (has_large_figures && FIGURES.contains(letter))
        })
    }

    fn ems(&self, glyphs: &[Glyph]) -> f32 {
        (glyphs.iter().map(|glyph| glyph.advance + self.tracking).sum::<f32>() - self.tracking).max(1e-3)
    }
}

impl Canvas {
    /// Draws a line with the middle of its capitals at height `y`.
    pub fn text(&mut self, text: Text<'_>, x: f32, y: f32) {
        let glyphs = text.glyphs(false);
        let ems = text.ems(&glyphs);
        let size = text.size.min(text.max_width / ems);
        let (mut pen, baseline) = (x - ems * size * text.anchor, y + size * CAP_HEIGHT / 2.0);
        let baseline = if text.metal { baseline } else { baseline.round() };
        let layer = if self.is_behind { Layer::BackText } else { Layer::Text };
        for glyph in if size > LARGE_FROM { text.glyphs(true) } else { glyphs } {
            let bounds = glyph.bounds;
            let area = Rect::new(
                pen + bounds.left * size,
                baseline + bounds.top * size,
                bounds.width() * size,
                bounds.height() * size,
            );
            let shading = vec4(1.0 / (glyph.range * size), f32::from(text.metal), area.centre().y - y, size);
            let bevel = if text.large { 0.024 } else { 0.020 } / glyph.range;
            self.push(layer, area, text.colour, [glyph.uv.into(), shading, vec4(bevel, 0.0, 0.0, 0.0)]);
            pen += (glyph.advance + text.tracking) * size;
        }
    }
}
