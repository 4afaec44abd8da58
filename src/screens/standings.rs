//! The table at the end of a round.

use bullion_engine::Match;
use bullion_render::grouped;
use egui::{Align2, vec2};

use crate::ui::{DIM, GOLD, IVORY, Page, body};

/// Long enough to see who won, and for a last hard drop not to dismiss the standings.
pub const DELAY: bullion_engine::Millis = 2000;

/// Each list has an entry for each seat.
pub struct Standings<'a> {
    pub state: &'a Match,
    pub names: &'a [String],
    pub local: &'a [bool],
    pub wins: &'a [u32],
    pub sent: &'a [u32],
}

impl Standings<'_> {
    pub fn show(&self, page: &mut Page<'_>) {
        let games = self.state.games();
        let mut order: Vec<usize> = (0..games.len()).collect();
        order.sort_by_key(|seat| {
            std::cmp::Reverse((self.wins[*seat], games[*seat].end().is_none(), games[*seat].time()))
        });
        let row = |seat: &usize| {
            let figures = [
                self.wins[*seat].into(),
                games[*seat].score(),
                games[*seat].lines().into(),
                self.sent[*seat].into(),
            ];
            (self.names[*seat].clone(), figures.map(grouped), if self.local[*seat] { GOLD } else { IVORY })
        };
        let heading = (String::new(), ["Wins", "Score", "Lines", "Sent"].map(str::to_owned), DIM);
        for (name, figures, colour) in [heading].into_iter().chain(order.iter().map(row)) {
            let strip = page.strip(30.0).shrink2(vec2(14.0, 0.0));
            page.write(
                strip.left_center(),
                Align2::LEFT_CENTER,
                &name,
                body(16.0),
                colour,
                strip.width() * 0.38,
            );
            for (column, figure) in figures.iter().enumerate() {
                page.write(
                    strip.lerp_inside(vec2(0.52 + 0.16 * column as f32, 0.5)),
                    Align2::RIGHT_CENTER,
                    figure,
                    body(16.0),
                    colour,
                    strip.width() * 0.15,
                );
            }
            page.announce(strip, &format!("{name} {}", figures.join(" ")));
        }
    }
}
