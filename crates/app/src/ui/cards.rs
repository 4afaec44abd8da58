//! Choices that lead with a picture.

use egui::{Align2, Rect, vec2};

use super::Page;
use super::page::GAP;
use super::theme::{DIM, GOLD, IVORY, Pen};

const PADDING: f32 = 12.0;
const TITLE_HEIGHT: f32 = 26.0;
const DETAIL: Pen = Pen::body(13.0, DIM);

#[derive(Default)]
pub struct Card {
    pub title: String,
    pub detail: String,
    /// A last line, such as the player's best.
    pub figure: String,
    pub hint: String,
    /// Whether the page opens on it.
    pub is_first: bool,
}

impl Page<'_> {
    /// A grid of cards at least `width` wide. `picture` draws on each. Returns the one pressed.
    pub fn cards(
        &mut self,
        cards: &[Card],
        width: f32,
        picture_height: f32,
        mut picture: impl FnMut(&mut Page<'_>, usize, Rect),
    ) -> Option<usize> {
        let fitting = (((self.width() + GAP) / (width + GAP)) as usize).clamp(1, cards.len());
        // Even rows look better than a full one and a short one.
        let columns = cards.len().div_ceil(cards.len().div_ceil(fitting));
        let width = ((self.width() + GAP) / columns as f32 - GAP).floor();
        let details =
            cards.iter().map(|card| self.layout(&card.detail, DETAIL, width - 2.0 * PADDING).size().y);
        let figure_height = if cards.iter().all(|card| card.figure.is_empty()) { 0.0 } else { 22.0 };
        let height =
            picture_height + TITLE_HEIGHT + details.fold(0.0, f32::max) + figure_height + 2.0 * PADDING + 4.0;
        self.row(|page| {
            let mut pressed = None;
            for (index, card) in cards.iter().enumerate() {
                let rect = page.allot(vec2(width, height));
                if page.blank_button(rect, &card.title, &format!("{} {}", card.detail, card.figure)) {
                    pressed = Some(index);
                }
                if !card.hint.is_empty() {
                    page.hint(&card.hint);
                }
                if card.is_first {
                    page.start_here();
                }
                let (image, words) =
                    rect.shrink(PADDING).split_top_bottom_at_y(rect.top() + PADDING + picture_height);
                picture(page, index, image);
                let (title, rest) = words.split_top_bottom_at_y(words.top() + 4.0 + TITLE_HEIGHT);
                page.write_line(title, Align2::LEFT_BOTTOM, &card.title, Pen::display(18.0, IVORY));
                page.write(rest, Align2::LEFT_TOP, &card.detail, DETAIL);
                page.write_line(rest, Align2::LEFT_BOTTOM, &card.figure, Pen::body(14.0, GOLD));
            }
            pressed
        })
    }
}
