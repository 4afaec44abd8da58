//! Glyphs and stamps as distance fields, made when first needed and shared by every renderer.

use std::collections::HashMap;
use std::sync::{LazyLock, Mutex, MutexGuard, PoisonError};

use ab_glyph::{Font, FontRef, OutlinedGlyph, PxScale, ScaleFont, point};
use glam::{Vec2, vec2};
use sdf_glyph_renderer::BitmapGlyph;

use crate::Rect;

pub(crate) const SIDE: usize = 2048;
/// Outlines are filled at this many times the stored size.
const OVERSAMPLE: usize = 2;
/// These are shown big enough to want large glyphs.
pub(crate) const FIGURES: &str = "0123456789+,.:";
const HALLMARK_SIDE: f32 = 300.0;

/// A typeface.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Face {
    /// Cinzel, for names and headings.
    Display,
    /// IBM Plex Sans, for sentences and figures. Its digits have one width.
    Body,
}

impl Face {
    /// The font file.
    pub fn bytes(self) -> &'static [u8] {
        match self {
            Self::Display => include_bytes!("../fonts/Cinzel-Bold.ttf"),
            Self::Body => include_bytes!("../fonts/IBMPlexSans-Medium.ttf"),
        }
    }

    fn font(self) -> &'static FontRef<'static> {
        static FONTS: LazyLock<[FontRef<'static>; 2]> = LazyLock::new(|| {
            [Face::Display, Face::Body]
                .map(|face| FontRef::try_from_slice(face.bytes()).expect("a valid font"))
        });
        &FONTS[self as usize]
    }

    /// ab_glyph sizes by line height; this is the size at which an em is `em` pixels.
    fn scale(self, em: f32) -> PxScale {
        PxScale::from(em * self.font().height_unscaled() / self.font().units_per_em().unwrap_or(1000.0))
    }

    /// The outline of a character with its origin at `at`, and its advance.
    fn outline(self, character: char, em: f32, at: Vec2) -> (Option<OutlinedGlyph>, f32) {
        let face = if self.font().glyph_id(character).0 == 0 { Self::Body } else { self };
        let (font, scale) = (face.font(), face.scale(em * OVERSAMPLE as f32));
        let (id, at) = (font.glyph_id(character), at * OVERSAMPLE as f32);
        let outline = font.outline_glyph(id.with_scale_and_position(scale, point(at.x, at.y)));
        (outline, font.as_scaled(scale).h_advance(id) / OVERSAMPLE as f32)
    }
}

/// A picture in the atlas. Lengths are in ems.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Glyph {
    /// Empty for a blank, or if the atlas is full.
    pub uv: [f32; 4],
    /// From the origin, on the baseline.
    pub bounds: Rect,
    pub advance: f32,
    /// The length over which the stored distance changes by 1.
    pub range: f32,
}

pub(crate) struct Patch {
    pub origin: [usize; 2],
    pub size: [usize; 2],
    pub distances: Vec<u8>,
}

#[derive(Default)]
pub(crate) struct Atlas {
    /// Only ever added to, so a renderer uploads those that it has not seen.
    pub patches: Vec<Patch>,
    glyphs: HashMap<(Face, bool, char), Glyph>,
    hallmarks: HashMap<String, Glyph>,
    /// The top, height and used width of each row of patches.
    shelves: Vec<[usize; 3]>,
}

pub(crate) fn atlas() -> MutexGuard<'static, Atlas> {
    static ATLAS: LazyLock<Mutex<Atlas>> = LazyLock::new(Mutex::default);
    ATLAS.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Prepares the usual letters and hallmarks, so that no frame has to. Meant for a thread at start-up.
pub fn warm_up() {
    "BULION".chars().for_each(|letter| _ = atlas().glyph(Face::Display, true, letter));
    ["gold", "silver"].into_iter().for_each(|name| _ = atlas().hallmark(name));
    (' '..='Z').for_each(|character| _ = atlas().glyph(Face::Display, false, character));
    (' '..='~').for_each(|character| _ = atlas().glyph(Face::Body, false, character));
    for face in [Face::Body, Face::Display] {
        FIGURES.chars().for_each(|character| _ = atlas().glyph(face, true, character));
    }
}

impl Atlas {
    /// A `large` glyph has the detail for letters that fill the screen.
    pub fn glyph(&mut self, face: Face, large: bool, character: char) -> Glyph {
        // Cinzel's 1 reads as an I, and its 0 as an O.
        let face = if character.is_ascii_digit() { Face::Body } else { face };
        if let Some(glyph) = self.glyphs.get(&(face, large, character)) {
            return *glyph;
        }
        let em = if large { 220.0 } else { 72.0 };
        let (outline, advance) = face.outline(character, em, Vec2::ZERO);
        let glyph = outline.map_or_else(Glyph::default, |outline| {
            let (bounds, spread) = (outline.px_bounds(), (em / 9.0).round());
            let low = (vec2(bounds.min.x, bounds.min.y) / OVERSAMPLE as f32).floor() - spread;
            let size = (vec2(bounds.max.x, bounds.max.y) / OVERSAMPLE as f32).ceil() + spread - low;
            let uv = self.add(&[outline], low, size, spread);
            Glyph {
                uv,
                bounds: Rect::new(low.x / em, low.y / em, size.x / em, size.y / em),
                advance: 0.0,
                range: 2.0 * spread / em,
            }
        });
        *self.glyphs.entry((face, large, character)).or_insert(Glyph { advance: advance / em, ..glyph })
    }

    /// The square stamp on a block with this name.
    pub fn hallmark(&mut self, name: &str) -> Glyph {
        if let Some(glyph) = self.hallmarks.get(name) {
            return *glyph;
        }
        let capitals = bullion_text::block_name(name).to_uppercase();
        let fineness = if name == "gold" { "999.9" } else { "925" };
        let lines = [
            ("BULLION", 0.125, 0.22, 0.20),
            (capitals.as_str(), 0.30, 0.03, 0.605),
            (fineness, 0.17, 0.14, 0.89),
        ];
        let mut outlines = Vec::new();
        for (text, size, tracking, baseline) in lines {
            let width_at = |em: f32| {
                let advances = text
                    .chars()
                    .map(|letter| Face::Display.outline(letter, em, Vec2::ZERO).1 + tracking * em);
                advances.sum::<f32>() - tracking * em
            };
            let em = HALLMARK_SIDE * size * (0.84 * HALLMARK_SIDE / width_at(HALLMARK_SIDE * size)).min(1.0);
            let mut at = vec2(
                (HALLMARK_SIDE - width_at(em)) / 2.0,
                baseline * HALLMARK_SIDE - (size * HALLMARK_SIDE - em) * 0.35,
            );
            for letter in text.chars() {
                let (outline, advance) = Face::Display.outline(letter, em, at);
                outlines.extend(outline);
                at.x += advance + tracking * em;
            }
        }
        let uv = self.add(&outlines, Vec2::ZERO, Vec2::splat(HALLMARK_SIDE), 10.0);
        *self.hallmarks.entry(name.to_owned()).or_insert(Glyph { uv, ..Glyph::default() })
    }

    /// Stores the part of some outlines that starts at `low`, and returns its texture coordinates.
    fn add(&mut self, outlines: &[OutlinedGlyph], low: Vec2, size: Vec2, spread: f32) -> [f32; 4] {
        let [width, height] = [size.x as usize, size.y as usize];
        let Some(origin) = self.allocate(width, height) else { return [0.0; 4] };
        let [fine_width, fine_height] = [width * OVERSAMPLE, height * OVERSAMPLE];
        let mut coverage = vec![0u8; fine_width * fine_height];
        for outline in outlines {
            let corner = vec2(outline.px_bounds().min.x, outline.px_bounds().min.y) - low * OVERSAMPLE as f32;
            outline.draw(|x, y, amount| {
                let (x, y) = (corner.x as usize + x as usize, corner.y as usize + y as usize);
                if x < fine_width && y < fine_height {
                    let covered = &mut coverage[y * fine_width + x];
                    *covered = covered.saturating_add((amount * 255.0).round() as u8);
                }
            });
        }
        let bitmap = BitmapGlyph::new(coverage, fine_width, fine_height, 0).expect("sized to match");
        let fine = bitmap.render_sdf(spread as usize * OVERSAMPLE);
        let distance = |index: usize| {
            let start = (index / width * fine_width + index % width) * OVERSAMPLE;
            let rows = (0..OVERSAMPLE).flat_map(|row| &fine[start + row * fine_width..][..OVERSAMPLE]);
            (127.5 - 127.5 * rows.sum::<f64>() / OVERSAMPLE.pow(2) as f64).round() as u8
        };
        self.patches.push(Patch {
            origin,
            size: [width, height],
            distances: (0..width * height).map(distance).collect(),
        });
        [origin[0], origin[1], origin[0] + width, origin[1] + height].map(|texel| texel as f32 / SIDE as f32)
    }

    fn allocate(&mut self, width: usize, height: usize) -> Option<[usize; 2]> {
        let (width, height) = (width + 1, (height + 1).next_multiple_of(16));
        let index =
            self.shelves.iter().position(|shelf| shelf[1] == height && shelf[2] + width <= SIDE).or_else(
                || {
                    let top = self.shelves.last().map_or(1, |shelf| shelf[0] + shelf[1]);
                    (top + height <= SIDE).then(|| self.shelves.push([top, height, 1]))?;
                    Some(self.shelves.len() - 1)
                },
            )?;
        let [top, _, used] = &mut self.shelves[index];
        *used += width;
        Some([*used - width, *top])
    }
}
