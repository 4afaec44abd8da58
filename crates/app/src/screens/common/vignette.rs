//! Small pictures of a board.

use bullion_engine::{Game, Rules, Value};
use bullion_render::{BoardScene, BoardView};
use egui::Rect;

use crate::practice::sketch;
use crate::ui::Page;

pub struct Vignette(Game);

impl Vignette {
    /// The rows are as for [`sketch::drawn`]. Pieces that fill a square fuse.
    pub fn new(rows: &[&str]) -> Self {
        let size = [("width", rows[0].len()), ("height", rows.len())]
            .map(|(name, cells)| (name, Value::Number(cells as i64)));
        let rules = Rules::all_built_in()[0].with(size).expect("a valid size");
        Self(Game::new(&sketch::drawn(&rules, rows), &mut drop))
    }

    pub fn show(&self, page: &mut Page<'_>, rect: Rect) {
        still_board(page, rect, &self.0);
    }

    /// With the falling piece and its ghost.
    pub fn show_in_play(&self, page: &mut Page<'_>, rect: Rect) {
        bare_board(page, rect, BoardScene::new(&self.0));
    }
}

/// The stack at rest.
pub fn still_board(page: &mut Page<'_>, rect: Rect, game: &Game) {
    let mut scene = BoardScene::new(game);
    scene.still = true;
    bare_board(page, rect, scene);
}

fn bare_board(page: &mut Page<'_>, rect: Rect, mut scene: BoardScene<'_>) {
    scene.bare = true;
    page.picture(rect, |canvas, area| _ = BoardView::default().draw(canvas, area, &scene));
}
