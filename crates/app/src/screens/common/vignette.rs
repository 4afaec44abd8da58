//! Small pictures of a board.

use bullion_engine::challenge::Challenge;
use bullion_engine::{Game, Mode, Rules, Setup, Value, sketch};
use bullion_render::{BoardScene, BoardView};
use egui::Rect;

use crate::ui::Page;

/// The fewest rows that a challenge's board is pictured with.
const LEAST_HEIGHT: usize = 6;

pub struct Vignette(Game);

impl Vignette {
    /// The rows are as for [`sketch::draw`]. Pieces that fill a square fuse.
    pub fn new(rows: &[&str]) -> Self {
        Self::under(&Rules::all_built_in()[0], rows, rows[0].len(), rows.len())
            .expect("the game's own picture")
    }

    /// Its picture if it has one, and otherwise its board.
    pub fn of(challenge: &Challenge, rules: &Rules) -> Option<Self> {
        let picture: Vec<&str> = challenge.picture.lines().collect();
        if let Some(row) = picture.first() {
            return Self::under(&Rules::all_built_in()[0], &picture, row.len(), picture.len());
        }
        let (setup, rows) = (challenge.setup(rules, 0).ok()?, Vec::from_iter(challenge.board.lines()));
        Self::under(setup.rules(), &rows, setup.rules().width() as usize, (rows.len() + 1).max(LEAST_HEIGHT))
    }

    fn under(rules: &Rules, rows: &[&str], width: usize, height: usize) -> Option<Self> {
        let size =
            [("width", width), ("height", height)].map(|(name, cells)| (name, Value::Number(cells as i64)));
        let mut setup = Setup::new(rules.with(size).ok()?, Mode::Marathon, 1);
        sketch::draw(&mut setup.position, rows).ok()?;
        Some(Self(Game::new(&setup, &mut drop)))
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
