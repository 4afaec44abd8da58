//! Self-play on the bot's own model, with no clock and no keys, for `examples/tune.rs`.

use bullion_engine::{Rules, bot_support};

use super::barrage::{self, MESSINESS};
use super::bits::chance;
use super::judge::{Node, Tally};
use super::search::{Budget, Search};
use super::tolls::USUAL_FRAMES;
use super::view::View;
use super::weights::{Goal, Weights};

/// How to rehearse.
#[derive(Clone, Copy, Debug)]
pub struct Rehearsal {
    /// What to play for.
    pub goal: Goal,
    /// The positions judged for each piece.
    pub nodes: u32,
    /// The most previews to look at.
    pub previews: usize,
    /// How many pieces to play. After a top-out, play goes on from an empty board.
    pub pieces: u32,
    /// The rows of garbage that arrive, on average, with each piece, or in its usual time if the goal is timed.
    pub pressure: f32,
}

/// What a rehearsal came to.
#[derive(Clone, Copy, Debug, Default)]
#[allow(missing_docs)]
pub struct Totals {
    pub points: u64,
    pub attack: u32,
    pub fused_cells: i32,
    pub top_outs: u32,
    pub frames: u32,
    /// The height of the stack, summed over the pieces.
    pub height: i32,
}

impl Rehearsal {
    /// Plays the pieces and the garbage of one seed.
    pub fn run(&self, rules: &Rules, weights: Weights, seed: u64) -> Totals {
        let is_timed = self.goal == Goal::TimedAttack;
        let previews = rules.previews().min(self.previews);
        let mut search =
            Search::new(rules, self.goal, weights.with_risk(self.goal.risk(previews)), !is_timed);
        let mut dealer = bot_support::deal(rules, seed);
        let mut view = View::at_start(rules, Vec::new());
        let empty = view.stack.clone();
        let (mut totals, mut frames_rolled) = (Totals::default(), 0);
        for turn in 0..self.pieces {
            for (kind, chances) in dealer.by_ref().take(previews.min(6) + 2 - view.pieces.len()) {
                view.pieces.push(kind);
                view.chances = chances;
            }
            let roll = |purpose| chance([seed, turn.into(), purpose]);
            // Timed attacks go by the clock, so a quicker player meets fewer with each piece.
            let frames = std::mem::replace(&mut frames_rolled, totals.frames)..totals.frames;
            let in_frame = |frame: u32| {
                barrage::attack(self.pressure / USUAL_FRAMES, |purpose| {
                    chance([!seed, frame.into(), purpose])
                })
            };
            let unseen: u32 = frames.map(in_frame).sum();
            view.incoming += if is_timed { 0 } else { barrage::attack(self.pressure, roll) };
            let mut node = Node::root(&view);
            let best = search.rank(&view, Budget::Nodes(self.nodes), |_| 0.0).into_iter().next();
            let played = best.and_then(|best| search.judge.play(&mut node, best.piece, best.spin, best.hand));
            if let Some(played) = played {
                totals.points += played.points;
                totals.attack += played.attack;
                totals.fused_cells += played.fused_cells;
                totals.frames += played.frames;
                node.tally.raised += unseen.saturating_sub(played.attack);
            } else {
                totals.top_outs += 1;
                node = Node { stack: empty.clone(), tally: Tally::default() };
            }
            barrage::raise(&mut node.stack, node.tally.raised, if is_timed { MESSINESS } else { 0.0 }, roll);
            totals.height += node.stack.top();
            view.pieces.remove(best.is_some_and(|best| best.holds()).into());
            view.stack = node.stack;
            view.streaks = node.tally.streaks;
            view.incoming = node.tally.incoming;
        }
        totals
    }
}
