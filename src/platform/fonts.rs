//! Finding a font among the system's, for a character that the game's own lack.

use std::collections::HashSet;
use std::sync::mpsc::{self, Sender};

use bullion_render::fonts::{self, FontFile, SystemFonts};
use fontdb::{Database, FaceInfo, Style};

/// A font that has been found stays in memory.
const MOST_BYTES: usize = 200 * 1024 * 1024;
/// A chat could go on for ever with characters that no font has, and each takes a search of them all.
const MOST_SEARCHES: usize = 500;

pub struct FontFinder(Sender<char>);

impl FontFinder {
    /// `wake` is called when a font has been found.
    pub fn start(wake: impl Fn() + Send + 'static) -> Self {
        let (sender, wanted) = mpsc::channel();
        std::thread::spawn(move || {
            // Most players never need it, so nothing is read until then.
            let (mut database, mut searched, mut room) = (None, HashSet::new(), MOST_BYTES);
            for character in wanted {
                let is_known =
                    fonts::found().iter().any(|file| fonts::has_glyph(file.bytes, file.index, character));
                if is_known || searched.len() == MOST_SEARCHES || !searched.insert(character) {
                    continue;
                }
                let found = find(database.get_or_insert_with(system_database), character);
                if let Some((bytes, index)) = found.filter(|(bytes, _)| bytes.len() <= room) {
                    room -= bytes.len();
                    fonts::add(FontFile { bytes: bytes.leak(), index });
                    wake();
                }
            }
        });
        Self(sender)
    }
}

impl SystemFonts for FontFinder {
    fn look_for(&self, character: char) {
        _ = self.0.send(character);
    }
}

fn system_database() -> Database {
    let mut database = Database::new();
    database.load_system_fonts();
    database
}

/// The file and index of the font that has a character and is most like the game's body face.
fn find(database: &Database, character: char) -> Option<(Vec<u8>, u32)> {
    let unlikeness = |face: &&FaceInfo| {
        let is_named = |words: &[&str]| words.iter().any(|word| face.post_script_name.contains(word));
        // The first has a box for every character.
        let is_odd = is_named(&["LastResort", "Unifont"]) || face.style != Style::Normal || face.monospaced;
        (is_odd, !is_named(&["Sans", "UI", "Gothic", "Hei"]), face.weight.0.abs_diff(450))
    };
    let mut faces: Vec<&FaceInfo> = database.faces().collect();
    faces.sort_by_cached_key(unlikeness);
    faces.into_iter().find_map(|face| {
        let read =
            |bytes: &[u8], index| fonts::has_glyph(bytes, index, character).then(|| (bytes.to_vec(), index));
        database.with_face_data(face.id, read)?
    })
}

#[cfg(test)]
mod tests {
    use bullion_render::Face;

    use super::*;

    #[test]
    fn the_font_that_has_the_character_is_found() {
        let mut database = Database::new();
        for bytes in [Face::Display.bytes(), fonts::LANGUAGE_NAMES, Face::Body.bytes()] {
            database.load_font_data(bytes.to_vec());
        }
        let found = |character| find(&database, character).map(|(bytes, _)| bytes.len());
        assert_eq!(
            ['한', 'A', 'ก'].map(found),
            [Some(fonts::LANGUAGE_NAMES.len()), Some(Face::Body.bytes().len()), None]
        );
    }
}
