//! From characters to ink, which the atlas turns into distance fields.

use ab_glyph::{Font, FontRef, GlyphId, OutlinedGlyph, PxScale, ScaleFont, point};
use glam::{Vec2, vec2};

use crate::fonts::{self, Drawing, FontFile};
use crate::{Face, Rect};

/// Pixels, with the origin on the baseline.
pub(crate) enum Ink {
    Outline(OutlinedGlyph),
    Drawn(Drawing),
}

impl Ink {
    pub fn bounds(&self) -> Rect {
        match self {
            Self::Outline(outline) => {
                let bounds = outline.px_bounds();
                Rect::new(bounds.min.x, bounds.min.y, bounds.width(), bounds.height())
            }
            Self::Drawn(Drawing { offset, size, .. }) => {
                Rect::new(offset[0], offset[1], size[0] as f32, size[1] as f32)
            }
        }
    }

    /// Gives each pixel's place within the bounds, and how far it is covered.
    pub fn paint(&self, mut pixel: impl FnMut(usize, usize, u8)) {
        match self {
            Self::Outline(outline) => {
                outline.draw(|x, y, amount| pixel(x as usize, y as usize, (amount * 255.0).round() as u8))
            }
            Self::Drawn(Drawing { size: [width, _], rgba, .. }) => {
                for (index, [.., alpha]) in rgba.as_chunks::<4>().0.iter().enumerate() {
                    pixel(index % width, index / width, *alpha);
                }
            }
        }
    }
}

/// ab_glyph sizes by line height; this is the size at which an em is `em` pixels.
fn scale(font: &FontRef<'_>, em: f32) -> PxScale {
    PxScale::from(em * font.height_unscaled() / font.units_per_em().unwrap_or(1000.0))
}

fn outline(font: &FontRef<'_>, id: GlyphId, em: f32, at: Vec2) -> Option<Ink> {
    font.outline_glyph(id.with_scale_and_position(scale(font, em), point(at.x, at.y))).map(Ink::Outline)
}

/// A character of the game's own fonts with its origin at `at`, or else a box, and its advance.
pub(crate) fn letter(face: Face, character: char, em: f32, at: Vec2) -> (Option<Ink>, f32) {
    let font = fonts::own(face, character).unwrap_or(Face::Body.font());
    let id = font.glyph_id(character);
    (outline(font, id, em, at), font.as_scaled(scale(font, em)).h_advance(id))
}

/// Characters that only the system may have, and their advance. They are shaped together, as many scripts join
/// their letters or run from the right.
pub(crate) fn foreign(text: &str, em: f32, files: &[FontFile]) -> (Vec<Ink>, f32) {
    if let Some(drawing) = fonts::system().and_then(|system| system.draw(text, em)) {
        let advance = drawing.advance;
        return (vec![Ink::Drawn(drawing)], advance);
    }
    let (mut inks, mut pen, mut rest) = (Vec::new(), 0.0, text);
    while let Some(first) = rest.chars().next() {
        let has = |file: &FontFile, character| fonts::has_glyph(file.bytes, file.index, character);
        let file = files.iter().find(|file| has(file, first));
        let length = file.map_or(first.len_utf8(), |file| rest.find(|c| !has(file, c)).unwrap_or(rest.len()));
        let (part, later) = rest.split_at(length);
        match file.and_then(|file| shaped(part, *file, em, pen, &mut inks)) {
            Some(end) => pen = end,
            None => {
                if let Some(system) = fonts::system() {
                    system.look_for(first);
                }
                let (ink, advance) = letter(Face::Body, first, em, vec2(pen, 0.0));
                inks.extend(ink);
                pen += advance;
            }
        }
        rest = later;
    }
    (inks, pen)
}

/// Returns where the pen ends.
fn shaped(text: &str, file: FontFile, em: f32, mut pen: f32, inks: &mut Vec<Ink>) -> Option<f32> {
    let font = FontRef::try_from_slice_and_index(file.bytes, file.index).ok()?;
    let shaper = harfrust::Font::new(harfrust::font::Blob::from(file.bytes), file.index)?;
    let mut buffer = harfrust::Buffer::new();
    buffer.push_str(text);
    buffer.guess_segment_properties();
    harfrust::shape(&harfrust::ShaperFont::new(&shaper), &mut buffer, harfrust::ShapeOptions::new()).ok()?;
    let unit = em / font.units_per_em()?;
    for (glyph, place) in buffer.glyph_infos().iter().zip(buffer.glyph_positions()) {
        let at = vec2(pen + place.x_offset as f32 * unit, -place.y_offset as f32 * unit);
        inks.extend(outline(&font, GlyphId(glyph.glyph_id as u16), em, at));
        pen += place.x_advance as f32 * unit;
    }
    Some(pen)
}
