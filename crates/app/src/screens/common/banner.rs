//! On a phone that is upright, a low banner takes a panel's place during play, so that the board can be large.

use egui::{Align2, Color32, Rect, vec2};

use crate::ui::{GOLD, Page, Pen, is_wide};

#[derive(Clone, Copy)]
pub struct Banner {
    pub height: f32,
    /// Whether the touch controls are on show.
    pub is_wanted: bool,
}

impl Banner {
    pub fn new(height: f32) -> Self {
        Self { height, is_wanted: false }
    }

    /// The room for the board, if the banner is on show.
    pub fn under(self, screen: Rect) -> Option<Rect> {
        (self.is_wanted && !is_wide(screen)).then(|| screen.with_min_y(screen.top() + self.height))
    }

    /// Returns the room beside the title.
    pub fn show(self, page: &mut Page<'_>, title: &str, text: &str, ink: Color32) -> Rect {
        let banner = page.screen().with_max_y(page.screen().top() + self.height).shrink(4.0);
        page.panel(banner);
        let (head, body) = banner.shrink2(vec2(10.0, 4.0)).split_top_bottom_at_y(banner.top() + 34.0);
        let (left, right) = head.split_left_right_at_fraction(0.45);
        page.write_line(left, Align2::LEFT_CENTER, title, Pen::display(16.0, GOLD));
        let fits = |pen: &Pen| page.layout(text, *pen, body.width()).size().y <= body.height();
        let pen = [15.0, 14.0, 13.0, 12.0].map(|size| Pen::body(size, ink)).into_iter().find(fits);
        page.write(body, Align2::LEFT_TOP, text, pen.unwrap_or(Pen::body(11.0, ink)));
        page.announce(body, &format!("{title} {text}"));
        right
    }
}
