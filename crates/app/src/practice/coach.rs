//! Advice on request: the bot's placement, the block that it is building, and moves that lost one.

use std::sync::Arc;

use bullion_bot::{Choice, Forfeit, Level};
use bullion_engine::sketch::{Cells, tilings};
use bullion_engine::{Game, Material, Millis, Piece, Replay};
use bullion_render::{Canvas, Field, Rect};
use bullion_text::t;
use serde::{Deserialize, Serialize};

use crate::platform::{Errand, Pending, Platform, Progress};
use crate::profile::replays::Recording;
use crate::session::Thinker;

const GOLD: [f32; 3] = [0.95, 0.48, 0.02];
const RED: [f32; 3] = [1.1, 0.01, 0.01];

/// A rectangle of cells: its lower left corner, width and height.
pub type Site = (i32, i32, i32, i32);

pub struct Coach {
    thinker: Thinker,
    /// The game that was last asked about, and how many blocks had fused by then.
    asked: Option<(Game, u32)>,
    thinking: Pending<Option<Result<Advice, Forfeit>>>,
    advice: Option<Advice>,
}

struct Advice {
    choice: Choice,
    building: Option<Site>,
    /// What the move before spoilt.
    lost: Option<Site>,
}

pub fn is_same_turn(a: &Game, b: &Game) -> bool {
    let turn = |game: &Game| (game.pieces(), game.can_hold(), game.piece().map(|piece| piece.kind));
    turn(a) == turn(b) && a.board() == b.board()
}

impl Coach {
    pub fn new(host: &dyn Platform) -> Self {
        Self {
            thinker: Thinker::new(Level::BEST, 0, host),
            asked: None,
            thinking: Pending::default(),
            advice: None,
        }
    }

    /// Keeps up with a game. `fusions` counts its blocks from any fixed moment.
    pub fn look(&mut self, game: &Game, fusions: u32) {
        if let Some(answer) = self.thinking.take() {
            self.advice = answer.and_then(Result::ok);
        }
        if self.asked.as_ref().is_some_and(|(asked, _)| is_same_turn(asked, game)) {
            return;
        }
        self.advice = None;
        if self.thinking.is_awaited() {
            return;
        }
        let before = self.asked.replace((game.clone(), fusions));
        self.thinking = self.thinker.choose(game.clone(), move |game, choice| {
            let building = choice.building.map(|outline| {
                let rule = &game.rules().fuse_rules()[outline.rule];
                (outline.x, outline.y, rule.width, rule.height)
            });
            let lost = before
                .filter(|(before, _)| before.pieces() + 1 == game.pieces())
                .and_then(|(before, fusions_before)| lost_site(&before, &game, fusions > fusions_before));
            Advice { choice, building, lost }
        });
    }

    pub fn target(&self) -> Option<Piece> {
        self.advice.as_ref().map(|advice| advice.choice.piece)
    }

    /// A few words to go under the mode's name.
    pub fn remark(&self) -> String {
        match &self.advice {
            Some(advice) if advice.lost.is_some() => t!("coach-lost"),
            Some(advice) if advice.choice.hold => t!("coach-hold"),
            Some(_) => t!("coach-outline"),
            None => t!("coach"),
        }
    }

    pub fn draw(&self, canvas: &mut Canvas, field: &Field) {
        let Some(Advice { building, lost, .. }) = self.advice else { return };
        for ((x, y, width, height), colour) in
            [building.zip(Some(GOLD)), lost.zip(Some(RED))].into_iter().flatten()
        {
            let (low, high) = (field.cell_area(x, y), field.cell_area(x + width - 1, y + height - 1));
            canvas.outline(
                Rect { top: high.top, right: high.right, ..low },
                (low.width() * 0.08).max(2.0),
                colour,
            );
        }
    }
}

/// When each move of a solo replay lost a block.
#[derive(Serialize, Deserialize)]
pub struct FindLosses {
    pub recording: Arc<Recording>,
    /// The times that pieces came into play.
    pub starts: Vec<Millis>,
}

impl Errand for FindLosses {
    const NAME: &str = "losses";
    type Answer = Vec<Millis>;

    fn run(self, progress: Progress<'_>) -> Vec<Millis> {
        let Some(replay) = self.recording.solo() else { return Vec::new() };
        losing_moves(replay, &self.starts, |at| {
            progress(at as f32 / replay.duration().max(1) as f32).is_continue()
        })
    }
}

/// It can take long, so it stops at the first time that is no longer wanted.
fn losing_moves(
    replay: &Replay,
    starts: &[Millis],
    mut is_wanted: impl FnMut(Millis) -> bool,
) -> Vec<Millis> {
    let mut playback = replay.play(&mut drop);
    let loses = |at: &Millis| {
        let (before, mut fused) = (playback.game().clone(), false);
        _ = playback
            .advance(*at, &mut |event| fused |= matches!(event.kind, bullion_engine::EventKind::Fuse(_)));
        lost_site(&before, playback.game(), fused).is_some()
    };
    starts.iter().copied().take_while(|at| is_wanted(*at)).filter(loses).collect()
}

/// A move loses a block if one was a piece from done, and afterwards none is done or as near.
pub(super) fn lost_site(before: &Game, after: &Game, fused: bool) -> Option<Site> {
    nearly_built(before).filter(|_| !fused && nearly_built(after).is_none())
}

/// A rectangle that one more piece would fuse, with its gap open to the sky.
fn nearly_built(game: &Game) -> Option<Site> {
    let (rules, board) = (game.rules(), game.board());
    let gap_of = |(left, bottom, width, height): Site| {
        let inside = |x, y| (left..left + width).contains(&x) && (bottom..bottom + height).contains(&y);
        let mut gap = Vec::new();
        for (x, y) in (bottom..bottom + height).flat_map(|y| (left..left + width).map(move |x| (x, y))) {
            let cell = board.cell(x, y);
            let sticks_out = [(1, 0), (-1, 0), (0, 1), (0, -1)]
                .iter()
                .any(|&(dx, dy)| cell.links.joins(dx, dy) && !inside(x + dx, y + dy));
            match cell.material {
                Material::Empty if (gap.len() as i32) < (width * height + 1) / 2 => gap.push((x, y)),
                Material::Piece(_) if !sticks_out => {}
                _ => return None,
            }
        }
        Some(Cells::from_iter(gap))
    };
    let is_open =
        |&(x, y): &(i32, i32)| (y..board.top()).all(|y| board.cell(x, y).material == Material::Empty);
    let sites = rules.fuse_rules().iter().flat_map(|rule| {
        (0..board.top())
            .flat_map(move |y| (0..=rules.width() - rule.width).map(move |x| (x, y, rule.width, rule.height)))
    });
    let takes_one_piece = |gap: Cells| {
        gap.iter().any(is_open)
            && tilings(rules, rules.dealt(), &gap, 8).0.iter().any(|pieces| pieces.len() == 1)
    };
    sites.into_iter().find(|site| gap_of(*site).is_some_and(takes_one_piece))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::challenges;
    use bullion_engine::{Action, Input, Recorder, Rules};

    /// The first lesson's silver square lacks an O two columns left of the spawn.
    fn losses_after(shifts: &[Action]) -> Vec<Millis> {
        let mut recorder = Recorder::new(
            challenges::lessons("squares")[0].setup(&Rules::all_built_in()[0], 1).unwrap(),
            &mut drop,
        );
        for action in shifts.iter().chain(&[Action::HardDrop]) {
            [Input::press(9, *action), Input::release(9, *action)]
                .into_iter()
                .for_each(|input| recorder.apply(input, &mut drop));
        }
        losing_moves(&recorder.replay(), &[0, 9], |_| true)
    }

    #[test]
    fn only_a_move_that_spoils_a_square_is_marked() {
        assert_eq!(losses_after(&[Action::Left]), [9]);
        assert!(losses_after(&[Action::Left, Action::Left]).is_empty());
        assert!(losses_after(&[Action::Right]).is_empty());
    }
}
