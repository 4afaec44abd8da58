//! A script of either kind, solo or match, being played back and drawn.

use std::sync::Arc;

use bullion_engine::{
    Action, Event, Game, Input, MatchPlayback, MatchSetup, Millis, Move, Playback, Rules, Setup,
    TooManyPieces,
};
use bullion_render::{BoardScene, BoardView, Canvas, Field, MatchScene, MatchView, Rect};

use super::names;
use crate::sim::Script;

pub enum Tape {
    Solo(Box<Solo>),
    Match(Box<Versus>),
}

pub struct Solo {
    setup: Setup,
    inputs: Arc<[Input]>,
    playback: Playback,
    view: BoardView,
}

pub struct Versus {
    setup: MatchSetup,
    moves: Arc<[Move]>,
    names: Vec<String>,
    playback: MatchPlayback,
    view: MatchView,
}

impl Tape {
    pub fn new(script: Script, names: &[String]) -> Self {
        match script {
            Script::Solo(setup, inputs) => {
                let inputs: Arc<[Input]> = inputs.into();
                let playback = Playback::new(&setup, inputs.clone(), &mut drop);
                Self::Solo(Solo { setup: *setup, inputs, playback, view: BoardView::default() }.into())
            }
            Script::Match(setup, moves) => {
                let moves: Arc<[Move]> = moves.into();
                let playback = MatchPlayback::new(&setup, moves.clone(), &mut |_, _| {});
                Self::Match(
                    Versus { setup, moves, names: names.to_vec(), playback, view: MatchView::default() }
                        .into(),
                )
            }
        }
    }

    /// The only game, or that of the first seat.
    pub fn game(&self) -> &Game {
        match self {
            Self::Solo(solo) => solo.playback.game(),
            Self::Match(versus) => &versus.playback.state().games()[0],
        }
    }

    /// Plays on, with animations. `listen` gets each event with its seat and that seat's rules.
    pub fn advance(
        &mut self,
        to: Millis,
        mut listen: impl FnMut(usize, &Rules, &Event),
    ) -> Result<(), TooManyPieces> {
        match self {
            Self::Solo(solo) => solo.playback.advance(to, &mut |event| {
                solo.view.observe(solo.setup.rules(), &event);
                listen(0, solo.setup.rules(), &event);
            }),
            Self::Match(versus) => versus.playback.advance(to, &mut |seat, event| {
                let rules = versus.setup.players()[seat].rules();
                versus.view.observe(seat, rules, &event);
                listen(seat, rules, &event);
            }),
        }
    }

    /// Goes to an instant without its animations. Playing from the start is quick enough to need no snapshots.
    pub fn seek(&mut self, to: Millis) {
        match self {
            Self::Solo(solo) => {
                (solo.playback, solo.view) =
                    (Playback::new(&solo.setup, solo.inputs.clone(), &mut drop), BoardView::default());
                _ = solo.playback.advance(to, &mut drop);
            }
            Self::Match(versus) => {
                (versus.playback, versus.view) = (
                    MatchPlayback::new(&versus.setup, versus.moves.clone(), &mut |_, _| {}),
                    MatchView::default(),
                );
                _ = versus.playback.advance(to, &mut |_, _| {});
            }
        }
    }

    /// Whether a solo game's action is down, or was pressed within the last `span`.
    pub fn is_lit(&self, action: Action, span: Millis) -> bool {
        let Self::Solo(solo) = self else { return false };
        let now = self.game().time();
        let recent = solo.inputs[..solo.inputs.partition_point(|input| input.at <= now)]
            .iter()
            .rev()
            .take_while(|input| now - input.at <= span);
        self.game().is_down(action) || recent.into_iter().any(|input| input.action == action && input.pressed)
    }

    /// `dress` adds to a solo game's scene, and only a solo game returns its field.
    pub fn draw<'a>(
        &'a mut self,
        canvas: &mut Canvas,
        area: Rect,
        now: Millis,
        dress: impl FnOnce(&mut BoardScene<'a>),
    ) -> Option<Field> {
        match self {
            Self::Solo(solo) => {
                let mut scene = BoardScene::new(solo.playback.game());
                (scene.now, scene.title, scene.subtitle) =
                    (now, names::mode_title(solo.setup.mode), solo.setup.rules().title());
                dress(&mut scene);
                Some(solo.view.draw(canvas, area, &scene))
            }
            Self::Match(versus) => {
                let mut scene = MatchScene::new(versus.playback.state(), &versus.names);
                scene.now = now;
                versus.view.draw(canvas, area, &scene);
                None
            }
        }
    }
}
