//! Glyphs and stamps as distance fields, made when first needed and shared by every renderer.

use std::collections::HashMap;
use std::sync::{LazyLock, Mutex, MutexGuard, PoisonError};

use ab_glyph::FontRef;
use bullion_text::Language;
use glam::{Vec2, vec2};
use sdf_glyph_renderer::BitmapGlyph;

use crate::lettering::{self, Ink};
use crate::{Rect, fonts};

pub(crate) const SIDE: usize = 2048;
/// Outlines are filled at this many times the stored size.
const OVERSAMPLE: usize = 2;
const FINE: f32 = OVERSAMPLE as f32;
/// These are shown big enough to want large glyphs.
pub(crate) const FIGURES: &str = "0123456789+,.:";
const HALLMARK_SIDE: f32 = 300.0;
/// Once the shelves reach so far down, the next frame starts with an empty atlas. The rest is for the frame in hand.
const NEARLY_FULL: usize = SIDE * 13 / 16;
/// The most characters of a foreign script in one picture, which must be no wider than the atlas.
const LONGEST_RUN: usize = 24;
const RUN_EM: f32 = 44.0;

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

    pub(crate) fn font(self) -> &'static FontRef<'static> {
        static FONTS: LazyLock<[FontRef<'static>; 2]> = LazyLock::new(|| {
            [Face::Display, Face::Body]
                .map(|face| FontRef::try_from_slice(face.bytes()).expect("a valid font"))
        });
        &FONTS[self as usize]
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
    /// How many times it has been emptied.
    pub generation: u64,
    /// Within a generation it is only added to, so a renderer uploads those that it has not seen.
    pub patches: Vec<Patch>,
    /// The languages that share a character each draw it their own way. None if no font of the game's has it.
    glyphs: HashMap<(Face, bool, char, Language), Option<Glyph>>,
    /// With the count of the system's fonts that each was drawn with.
    runs: HashMap<(String, usize), Glyph>,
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
    /// Call between frames, as glyphs that were given out before may be lost.
    pub fn make_room(&mut self) {
        if self.shelves.last().is_some_and(|shelf| shelf[0] + shelf[1] > NEARLY_FULL) {
            *self = Self { generation: self.generation + 1, ..Self::default() };
        }
    }

    /// The pictures of a line, from the left.
    pub fn line(&mut self, text: &str, face: Face, is_large: impl Fn(char) -> bool) -> Vec<Glyph> {
        let (mut glyphs, mut rest) = (Vec::with_capacity(text.len()), text);
        while let Some(first) = rest.chars().next() {
            let (glyph, length) = match self.glyph(face, is_large(first), first) {
                Some(glyph) => (glyph, first.len_utf8()),
                None => {
                    let is_foreign = |c: &char| *c == ' ' || fonts::own(face, *c).is_none();
                    let run: String = rest.chars().take(LONGEST_RUN).take_while(is_foreign).collect();
                    (self.run(run.trim_end_matches(' ')), run.trim_end_matches(' ').len())
                }
            };
            glyphs.push(glyph);
            rest = &rest[length..];
        }
        glyphs
    }

    /// A `large` glyph has the detail for letters that fill the screen.
    fn glyph(&mut self, face: Face, large: bool, character: char) -> Option<Glyph> {
        // Cinzel's 1 reads as an I, and its 0 as an O.
        let face = if character.is_ascii_digit() { Face::Body } else { face };
        let key = (
            face,
            large,
            character,
            if character.is_ascii() { Language::English } else { Language::spoken() },
        );
        if let Some(glyph) = self.glyphs.get(&key) {
            return *glyph;
        }
        let glyph = fonts::own(face, character).map(|_| {
            let em = if large { 220.0 } else { 72.0 };
            let (ink, advance) = lettering::letter(face, character, em * FINE, Vec2::ZERO);
            self.picture(ink.as_slice(), advance, em)
        });
        *self.glyphs.entry(key).or_insert(glyph)
    }

    fn run(&mut self, text: &str) -> Glyph {
        let files = fonts::found();
        let key = (text.to_owned(), files.len());
        if let Some(glyph) = self.runs.get(&key) {
            return *glyph;
        }
        let (inks, advance) = lettering::foreign(text, RUN_EM * FINE, &files);
        let glyph = self.picture(&inks, advance, RUN_EM);
        *self.runs.entry(key).or_insert(glyph)
    }

    /// The ink and its advance are oversampled.
    fn picture(&mut self, inks: &[Ink], advance: f32, em: f32) -> Glyph {
        let blank = Glyph { advance: advance / FINE / em, ..Glyph::default() };
        let corners =
            inks.iter().map(Ink::bounds).map(|it| (vec2(it.left, it.top), vec2(it.right, it.bottom)));
        let Some((low, high)) = corners.reduce(|all, one| (all.0.min(one.0), all.1.max(one.1))) else {
            return blank;
        };
        let spread = (em / 9.0).round();
        let low = (low / FINE).floor() - spread;
        let size = (high / FINE).ceil() + spread - low;
        Glyph {
            uv: self.add(inks, low, size, spread),
            bounds: Rect::new(low.x / em, low.y / em, size.x / em, size.y / em),
            range: 2.0 * spread / em,
            ..blank
        }
    }

    /// The square stamp on a block with this name.
    pub fn hallmark(&mut self, name: &str) -> Glyph {
        if let Some(glyph) = self.hallmarks.get(name) {
            return *glyph;
        }
        // It is part of the ingot, which is the same in every land.
        let capitals = name.to_uppercase();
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
                    .map(|letter| lettering::letter(Face::Display, letter, em, Vec2::ZERO).1 + tracking * em);
                advances.sum::<f32>() - tracking * em
            };
            let em = HALLMARK_SIDE * size * (0.84 * HALLMARK_SIDE / width_at(HALLMARK_SIDE * size)).min(1.0);
            let mut at = vec2(
                (HALLMARK_SIDE - width_at(em)) / 2.0,
                baseline * HALLMARK_SIDE - (size * HALLMARK_SIDE - em) * 0.35,
            );
            for letter in text.chars() {
                let (outline, advance) = lettering::letter(Face::Display, letter, em * FINE, at * FINE);
                outlines.extend(outline);
                at.x += advance / FINE + tracking * em;
            }
        }
        let uv = self.add(&outlines, Vec2::ZERO, Vec2::splat(HALLMARK_SIDE), 10.0);
        *self.hallmarks.entry(name.to_owned()).or_insert(Glyph { uv, ..Glyph::default() })
    }

    /// Stores the part of some ink that starts at `low`, and returns its texture coordinates.
    fn add(&mut self, inks: &[Ink], low: Vec2, size: Vec2, spread: f32) -> [f32; 4] {
        let [width, height] = [size.x as usize, size.y as usize];
        let Some(origin) = self.allocate(width, height) else { return [0.0; 4] };
        let [fine_width, fine_height] = [width * OVERSAMPLE, height * OVERSAMPLE];
        let mut coverage = vec![0u8; fine_width * fine_height];
        for ink in inks {
            let corner = vec2(ink.bounds().left, ink.bounds().top) - low * FINE;
            ink.paint(|x, y, amount| {
                let (x, y) = (corner.x as usize + x, corner.y as usize + y);
                if x < fine_width && y < fine_height {
                    let covered = &mut coverage[y * fine_width + x];
                    *covered = covered.saturating_add(amount);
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
                    (top + height <= SIDE && width < SIDE).then(|| self.shelves.push([top, height, 1]))?;
                    Some(self.shelves.len() - 1)
                },
            )?;
        let [top, _, used] = &mut self.shelves[index];
        *used += width;
        Some([*used - width, *top])
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn any_number_of_names_finds_room() {
        let mut atlas = Atlas::default();
        for first in (0x4e00..0x7000).step_by(32) {
            atlas.make_room();
            let name: String = (first..first + 16).filter_map(char::from_u32).collect();
            let glyphs = atlas.line(&format!("A{name}Я"), Face::Display, |_| false);
            assert!(glyphs.len() == 3 && glyphs.iter().all(|glyph| glyph.uv[2] > glyph.uv[0]), "{name}");
        }
        assert!(atlas.generation > 0);
    }
}
