//! The bot goes through a game, and finds the few moves that cost most.

use std::ops::ControlFlow;
use std::sync::Arc;

use bullion_bot::{Appraisal, Bot, Choice, Level};
use bullion_engine::{End, Game, Material, Piece, Spin, puzzle_support};

use serde::{Deserialize, Serialize};

use super::coach::lost_site;
use crate::platform::{Errand, Progress};
use crate::profile::replays::Recording;
use crate::session::summary::{Timeline, Turn};
use crate::session::{ReplaySession, Session};

/// Every move is judged at this level, and the worst again at the best.
const QUICK_LEVEL: u8 = 4;
const JUDGED_AGAIN: usize = 12;
const NAMED: usize = 5;
/// Costs are in new holes. A cheaper move than this is as good as the bot's.
const LEAST_COST: f32 = 0.5;
/// A bad move makes the next few look bad too.
const LEAST_APART: u32 = 3;
/// The bot plans for this many pieces, which the last moves before a goal or the bell need not.
const LAST_MOVES: usize = 6;

#[derive(Serialize, Deserialize)]
pub struct Reviewed {
    pub recording: Arc<Recording>,
    pub seat: usize,
}

impl Errand for Reviewed {
    const NAME: &str = "review";
    type Answer = Option<Review>;

    fn run(self, progress: Progress<'_>) -> Self::Answer {
        Review::of(&self.recording, self.seat, progress)
    }
}

#[derive(Serialize, Deserialize)]
pub struct Review {
    /// The costliest first.
    pub mistakes: Vec<Mistake>,
    pub judged: usize,
    pub sound: usize,
    pub finesse_faults: u32,
}

#[derive(Serialize, Deserialize)]
pub struct Mistake {
    pub turn: Turn,
    pub better: Choice,
    pub cost: f32,
    pub harm: Harm,
}

/// What can be seen to be wrong with a move, beside the bot's.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Harm {
    EndsGame,
    LosesBlock,
    CoversCells(usize),
    MissesRows(u32),
    /// It shows only in the pieces to come.
    Shape,
}

impl Review {
    /// `report` is told what share of the work is done, and may stop it.
    pub fn of(
        recording: &Recording,
        seat: usize,
        mut report: impl FnMut(f32) -> ControlFlow<()>,
    ) -> Option<Self> {
        let timeline = Timeline::of(recording, seat);
        let mut session = ReplaySession::new(recording);
        session.seek(recording.duration());
        let has_finished = matches!(session.boards().game(seat).end(), Some(End::Goal | End::Time));
        let finesse_faults = session.boards().game(seat).stats().finesse_faults;
        let count = timeline.locks.len().saturating_sub(if has_finished { LAST_MOVES } else { 0 });

        let (mut review, mut bot) = (
            Self { mistakes: Vec::new(), judged: 0, sound: 0, finesse_faults },
            Bot::new(Level::new(QUICK_LEVEL)?, 0),
        );
        for turn in timeline.turns(recording, seat).take(count) {
            report(turn.game.pieces() as f32 / (count + 4 * JUDGED_AGAIN) as f32).continue_value()?;
            let Some(mistake) = Mistake::judged(turn, &mut bot) else { continue };
            review.judged += 1;
            review.sound += usize::from(mistake.cost < LEAST_COST);
            review.mistakes.push(mistake);
            if review.mistakes.len() > 20 * JUDGED_AGAIN {
                review.keep_worst(2 * JUDGED_AGAIN);
            }
        }
        review.keep_worst(JUDGED_AGAIN);
        let mut bot = Bot::new(Level::BEST, 0);
        review.mistakes =
            review.mistakes.into_iter().filter_map(|first| Mistake::judged(first.turn, &mut bot)).collect();
        review.keep_worst(NAMED);
        Some(review)
    }

    fn keep_worst(&mut self, count: usize) {
        let mut all = std::mem::take(&mut self.mistakes);
        all.sort_by(|one, other| other.cost.total_cmp(&one.cost).then(one.number().cmp(&other.number())));
        for mistake in all.into_iter().filter(|mistake| mistake.cost >= LEAST_COST) {
            let is_apart =
                self.mistakes.iter().all(|kept| kept.number().abs_diff(mistake.number()) >= LEAST_APART);
            if is_apart && self.mistakes.len() < count {
                self.mistakes.push(mistake);
            }
        }
    }
}

impl Mistake {
    fn judged(turn: Turn, bot: &mut Bot) -> Option<Self> {
        let Appraisal { better, cost } = bot.appraise(&turn.game, turn.lock.piece, turn.lock.spin)?;
        let (played, instead) = (
            after(&turn.game, turn.lock.piece, turn.lock.spin),
            after(&turn.game, better.piece, better.spin),
        );
        let harm = if !played.is_standing() {
            Harm::EndsGame
        } else if covered_cells(&played) > covered_cells(&instead).max(covered_cells(&turn.game)) {
            Harm::CoversCells(covered_cells(&played) - covered_cells(&turn.game))
        } else if cost >= LEAST_COST && lost_site(&turn.game, &played, turn.lock.has_fused).is_some() {
            Harm::LosesBlock
        } else if instead.lines() > played.lines() {
            Harm::MissesRows(instead.lines() - turn.game.lines())
        } else {
            Harm::Shape
        };
        Some(Self { turn, better, cost, harm })
    }

    /// That of its piece, from 1.
    pub fn number(&self) -> u32 {
        self.turn.game.pieces() + 1
    }
}

fn after(game: &Game, piece: Piece, spin: Option<Spin>) -> Game {
    let mut game = game.clone();
    if game.piece().is_some_and(|falling| falling.kind != piece.kind) {
        puzzle_support::hold(&mut game);
    }
    puzzle_support::place(&mut game, piece, spin);
    game
}

/// The empty cells that have a filled one somewhere above them.
fn covered_cells(game: &Game) -> usize {
    let board = game.board();
    let in_column = |x| {
        let is_empty = move |y: &i32| board.cell(x, *y).material == Material::Empty;
        (0..board.top()).rev().skip_while(is_empty).filter(is_empty).count()
    };
    (0..game.rules().width()).map(in_column).sum()
}
