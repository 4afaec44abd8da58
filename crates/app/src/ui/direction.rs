//! Arabic and Hebrew in the menus. egui lays out every line from the left.

use std::borrow::Cow;

use bullion_render::fonts;
use unicode_bidi::{BidiClass, BidiInfo, Level, bidi_class};
use unicode_segmentation::UnicodeSegmentation;

use super::{Page, Pen};

impl Page<'_> {
    /// The text that egui must be given, for `text` to read properly in rows of this `width`. Other text has already
    /// taken `indent` of the first.
    pub fn as_seen<'a>(&self, text: &'a str, pen: Pen, width: f32, indent: f32) -> Cow<'a, str> {
        let measure =
            |row: &str| self.ui.painter().layout_no_wrap(row.into(), pen.font(), pen.colour).size().x;
        in_rows(text, |row, is_first| measure(row) + if is_first { indent } else { 0.0 } < width)
    }
}

/// Its digits and marks count too.
pub(super) fn is_of_a_script_from_the_right(letter: char) -> bool {
    ('\u{590}'..='\u{8ff}').contains(&letter) || matches!(bidi_class(letter), BidiClass::R | BidiClass::AL)
}

/// Rows are broken before they are turned, or a message would read from its last row up.
fn in_rows(text: &str, fits: impl Fn(&str, bool) -> bool) -> Cow<'_, str> {
    if !text.chars().any(|letter| matches!(bidi_class(letter), BidiClass::R | BidiClass::AL)) {
        return text.into();
    }
    // A name in one of the game's own sentences does not turn that sentence round.
    let is_mixed = text.chars().any(|letter| bidi_class(letter) == BidiClass::L);
    let direction = if is_mixed { Level::ltr() } else { Level::rtl() };
    let mut rows = Vec::new();
    for line in text.split('\n') {
        let mut row = String::new();
        for word in line.split_inclusive(' ') {
            let longer = turned(&format!("{row}{word}"), direction);
            if !row.is_empty() && !fits(&longer, rows.is_empty()) {
                rows.push(turned(&std::mem::take(&mut row), direction));
            }
            row.push_str(word);
        }
        rows.push(turned(&row, direction));
    }
    rows.join("\n").into()
}

fn turned(row: &str, direction: Level) -> String {
    let row = row.trim_end();
    // With a font's file, egui itself joins and turns each word. Without, it has letters drawn one by one.
    if fonts::system().is_some_and(|system| system.only_draws()) {
        from_the_left(&ar_reshaper::reshape_line(row), direction, |run| run.graphemes(true).collect())
    } else {
        from_the_left(row, direction, |run| run.split_word_bounds().collect())
    }
}

/// Turns round each run that reads from the right, and leaves its `parts` whole.
fn from_the_left(row: &str, direction: Level, parts: fn(&str) -> Vec<&str>) -> String {
    let (info, mut arranged) = (BidiInfo::new(row, Some(direction)), String::new());
    for paragraph in &info.paragraphs {
        let (levels, runs) = info.visual_runs(paragraph, paragraph.range.clone());
        for run in runs {
            if levels[run.start].is_rtl() {
                arranged.extend(parts(&row[run]).into_iter().rev().map(mirrored));
            } else {
                arranged.push_str(&row[run]);
            }
        }
    }
    arranged
}

fn mirrored(part: &str) -> &str {
    match part {
        "(" => ")",
        ")" => "(",
        "[" => "]",
        "]" => "[",
        _ => part,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn words_from_the_right_change_places_and_the_rest_stay() {
        let on_one_row = |text| in_rows(text, |_, _| true);
        assert_eq!(on_one_row("Ada: אב (גד) הו 12 wins"), "Ada: 12 הו (גד) אב wins");
        assert_eq!(on_one_row("אב גד!"), "!גד אב");
        assert!(matches!(on_one_row("Ada 金 wins"), Cow::Borrowed(_)));
    }

    #[test]
    fn a_message_that_wraps_starts_on_its_first_row() {
        let fits = |row: &str, is_first| row.chars().count() <= if is_first { 2 } else { 5 };
        assert_eq!(in_rows("אב גד הו זח\nטי", fits), "אב\nהו גד\nזח\nטי");
    }

    #[test]
    fn letters_that_are_drawn_one_by_one_come_joined_and_from_the_left() {
        let joined = ar_reshaper::reshape_line("a بيت b");
        let letters = from_the_left(&joined, Level::ltr(), |run| run.graphemes(true).collect());
        assert_eq!(letters, "a \u{fe96}\u{fef4}\u{fe91} b");
    }
}
