//! The bot playing by itself, for the title screen.

use std::collections::VecDeque;

use bullion_bot::{Bot, Level};
use bullion_engine::{Game, Input, Millis, Mode, Rules, Value};
use bullion_render::{BoardScene, BoardView, Canvas, Rect};

use super::Recipe;
use super::thinker::{Thinker, inputs_for};
use crate::app::Shared;

const PACE: Millis = 700;

pub struct Demo {
    game: Game,
    view: BoardView,
    thinker: Thinker,
    script: VecDeque<Input>,
    last_frame: std::time::Instant,
}

impl Demo {
    pub fn new(shared: &Shared) -> Self {
        let squares = &Rules::all_built_in()[0];
        let calm = squares.with([("gravity", Value::Number(3000))]).unwrap_or(squares.clone());
        let game = Game::new(&Recipe::new(calm, Mode::Marathon).setup(), &mut drop);
        let thinker = Thinker::start(shared, || Ok(Bot::new(Level::BEST, 0)));
        Self { game, view: BoardView::default(), thinker, script: VecDeque::new(), last_frame: shared.now }
    }

    /// Its clock stands still while the bot thinks, and between frames that are far apart.
    pub fn draw(&mut self, canvas: &mut Canvas, area: Rect, shared: &Shared) {
        let elapsed = shared
            .now
            .saturating_duration_since(std::mem::replace(&mut self.last_frame, shared.now))
            .as_millis();
        if let Some((_, Ok(choice))) = self.thinker.answer() {
            self.script = inputs_for(&self.game, &self.game, &choice, PACE).into();
        }
        if let Some(last) = self.script.back().filter(|_| !shared.settings.access.reduced_motion) {
            let (now, rules) = (
                last.at.min(self.game.time() + elapsed.min(PACE.into()) as Millis),
                self.game.rules().clone(),
            );
            let mut sink = |event| self.view.observe(&rules, &event);
            while let Some(input) = self.script.pop_front_if(|input| input.at <= now) {
                self.game.apply(input, &mut sink);
            }
            self.game.advance(now, &mut sink);
        }
        if self.game.end().is_some() {
            *self = Self::new(shared);
        } else if self.script.is_empty() {
            self.thinker.ask(&self.game);
        }
        let mut scene = BoardScene::new(&self.game);
        scene.bare = true;
        if !shared.draws_freely() {
            // With a frame for each piece, an animation would only be seen frozen.
            self.view = BoardView::default();
        }
        self.view.draw(canvas, area, &scene);
    }
}
