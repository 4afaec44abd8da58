//! The boards of a match, and what passes between them.

mod aims;
mod band;
mod colours;
mod fates;
mod flights;
mod label;
mod plates;
mod potato;
mod scene;
mod seating;
#[cfg(test)]
mod tests;

use bullion_engine::{Event, EventKind, Millis, Rules};

use crate::board::{Hurry, Layout};
use crate::{BoardScene, BoardView, Canvas, Rect};
pub use colours::{seat_colour, team_colour};
use flights::Flights;
pub use scene::MatchScene;

/// The height of the band over the boards, as a share of the picture's shorter side.
const BAND: f32 = 0.046;

#[derive(Clone, Debug, Default)]
struct SeatView {
    board: BoardView,
    last_lock: Millis,
}

/// The animations of one match. Give it that match's events, in order.
#[derive(Clone, Debug, Default)]
pub struct MatchView {
    seats: Vec<SeatView>,
    flights: Flights,
}

impl MatchView {
    /// Starts whatever animation a seat's event has.
    pub fn observe(&mut self, seat: usize, rules: &Rules, event: &Event) {
        let view = self.seat(seat);
        view.board.observe(rules, event);
        if matches!(event.kind, EventKind::Lock(..)) {
            view.last_lock = event.at;
        }
        self.flights.observe(seat, event);
    }

    /// Draws every board to fill `area`.
    pub fn draw(&mut self, canvas: &mut Canvas, area: Rect, scene: &MatchScene<'_>) {
        canvas.frame.level = scene.state.games().iter().map(|game| game.level()).max().unwrap_or(1);
        canvas.frame.field = Some(area);
        let band = Rect { bottom: area.top + area.size().min_element() * BAND, ..area };
        let areas = seating::areas(Rect { top: band.bottom, ..area }, scene, !canvas.style().reduced_motion);
        let layouts: Vec<Layout> =
            scene.seats().map(|seat| self.draw_board(canvas, areas[seat], scene, seat)).collect();
        band::draw(canvas, band, scene);
        for (seat, layout) in layouts.iter().enumerate() {
            fates::draw(canvas, scene, layout, seat);
        }
        canvas.behind_cells(|canvas| {
            for (seat, layout) in layouts.iter().enumerate() {
                plates::draw(canvas, scene, layout, seat);
                aims::draw(canvas, scene, layout, seat);
                band::draw_swell(canvas, scene, layout, seat);
            }
            if let Some(holder) = scene.state.potato().filter(|holder| scene.is_playing(*holder)) {
                potato::draw_held(canvas, scene, &layouts[holder], self.flights.has_potato(scene));
            }
            self.flights.draw(canvas, scene, &layouts);
        });
    }

    fn draw_board(&mut self, canvas: &mut Canvas, area: Rect, scene: &MatchScene<'_>, seat: usize) -> Layout {
        let ((game, _, lag), view) = (scene.seat(seat), self.seat(seat));
        let mut board = BoardScene::new(game);
        board.now = scene.now.saturating_sub(lag);
        board.covered = scene.covered;
        board.keys = scene.keys.get(seat).map_or(&[], Vec::as_slice);
        board.figures = scene.figures.get(seat).map_or(&[], Vec::as_slice);
        board.banner = scene.banner.filter(|_| scene.is_playing(seat));
        let hurry = Hurry::of(game, view.last_lock).filter(|_| scene.is_playing(seat));
        if scene.is_local(seat) {
            view.board.stir_scene(canvas, &board);
        }
        view.board.draw_seat(canvas, area, &board, hurry)
    }

    fn seat(&mut self, seat: usize) -> &mut SeatView {
        self.seats.resize_with(self.seats.len().max(seat + 1), SeatView::default);
        &mut self.seats[seat]
    }
}
