//! The fonts for what the two typefaces lack: a language's own, and the system's, for names and chat.

use std::sync::{Mutex, OnceLock, PoisonError};

use ab_glyph::{Font, FontRef};
use bullion_text::Language;

use crate::Face;

/// The languages' names, each in its own script, which show before any of their fonts has been fetched.
pub const LANGUAGE_NAMES: &[u8] = include_bytes!("../fonts/language-names.otf");

/// A language's font for each [`Face`], in that enum's order.
pub type LanguageFonts = [&'static [u8]; 2];

static OF_LANGUAGES: [OnceLock<[FontRef<'static>; 2]>; Language::ALL.len()] = [const { OnceLock::new() }; _];
static SYSTEM: OnceLock<Box<dyn SystemFonts>> = OnceLock::new();
static FOUND: Mutex<Vec<FontFile>> = Mutex::new(Vec::new());

#[derive(Clone, Copy)]
pub struct FontFile {
    pub bytes: &'static [u8],
    /// Of the font, in a file that has several.
    pub index: u32,
}

/// Some text as the system has drawn it. Lengths are in pixels.
pub struct Drawing {
    /// From the origin, on the baseline, to the top left.
    pub offset: [f32; 2],
    pub size: [usize; 2],
    pub advance: f32,
    /// Four bytes a pixel, not premultiplied. Plain letters are white.
    pub rgba: Vec<u8>,
}

/// A desktop can hand over a font's file, and a browser can only draw.
pub trait SystemFonts: Send + Sync {
    /// Starts a search, which does not hold the caller up, and which calls [`add`] if it finds a font.
    fn look_for(&self, _character: char) {}

    fn only_draws(&self) -> bool {
        false
    }

    fn draw(&self, _text: &str, _em: f32) -> Option<Drawing> {
        None
    }
}

pub fn set_system(fonts: impl SystemFonts + 'static) {
    _ = SYSTEM.set(Box::new(fonts));
}

pub fn system() -> Option<&'static dyn SystemFonts> {
    SYSTEM.get().map(|fonts| &**fonts)
}

pub fn add(file: FontFile) {
    FOUND.lock().unwrap_or_else(PoisonError::into_inner).push(file);
}

/// The system's fonts so far. The list only grows.
pub fn found() -> Vec<FontFile> {
    FOUND.lock().unwrap_or_else(PoisonError::into_inner).clone()
}

pub fn has_glyph(bytes: &[u8], index: u32, character: char) -> bool {
    FontRef::try_from_slice_and_index(bytes, index).is_ok_and(|font| font.glyph_id(character).0 != 0)
}

pub fn are_needed(language: Language) -> bool {
    matches!(language, Language::Japanese | Language::Korean | Language::Chinese)
}

/// A browser fetches these files instead.
pub fn bundled(language: Language) -> Option<LanguageFonts> {
    macro_rules! of {
        ($tag:literal) => {
            [
                include_bytes!(concat!("../fonts/", $tag, "-display.otf")),
                include_bytes!(concat!("../fonts/", $tag, "-body.otf")),
            ]
        };
    }
    match language {
        Language::Japanese => Some(of!("ja")),
        Language::Korean => Some(of!("ko")),
        Language::Chinese => Some(of!("zh")),
        _ => None,
    }
}

/// Returns false if they are no fonts.
pub fn install(language: Language, files: LanguageFonts) -> bool {
    let [Ok(display), Ok(body)] = files.map(FontRef::try_from_slice) else { return false };
    _ = OF_LANGUAGES[language as usize].set([display, body]);
    true
}

/// The first of the game's own fonts that has a character.
pub(crate) fn own(face: Face, character: char) -> Option<&'static FontRef<'static>> {
    let of_language = OF_LANGUAGES[Language::spoken() as usize].get().map(|fonts| &fonts[face as usize]);
    [face.font(), Face::Body.font()]
        .into_iter()
        .chain(of_language)
        .find(|font| font.glyph_id(character).0 != 0)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_fonts_have_every_character_of_their_language() {
        for language in Language::real() {
            assert_eq!(bundled(language).is_some_and(|files| install(language, files)), are_needed(language));
            let text = bullion_text::source(language);
            let lines = text.lines().filter(|line| !line.starts_with('#'));
            // These are only ever copied to the clipboard.
            let mut missing: Vec<char> = lines.flat_map(str::chars).filter(|c| !"★☆".contains(*c)).collect();
            missing.retain(|c| {
                [Face::Display, Face::Body].iter().any(|face| language.for_now(|| own(*face, *c)).is_none())
            });
            assert_eq!(missing, [], "{language:?}: run scripts/cut-fonts");
            assert!(language.own_name().chars().all(|c| c < 'Ā' || has_glyph(LANGUAGE_NAMES, 0, c)));
        }
    }
}
