//! Self-play on the bot's own model, with no clock and no keys, for `examples/tune.rs`.

use bullion_engine::{Position, Rules, bot_support};

use super::bits::chance;
use super::bot::risk;
use super::judge::{Node, Tally};
use super::search::{Budget, Search};
use super::stack::Stack;
use super::view::View;
use super::weights::{Goal, Weights};

/// The sizes that an attack comes in.
const ATTACKS: [u32; 8] = [1, 1, 2, 2, 4, 4, 5, 5];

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
    /// The rows of garbage that arrive, on average, with each piece.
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
    /// The height of the stack, summed over the pieces.
    pub height: i32,
}

impl Rehearsal {
    /// Plays the pieces and the garbage of one seed.
    pub fn run(&self, rules: &Rules, weights: Weights, seed: u64) -> Totals {
        let previews = rules.previews().min(self.previews);
        let mut search = Search::new(rules, self.goal, weights.with_risk(risk(previews)));
        let mut dealer = bot_support::deal(rules, seed);
        let empty = Stack::new(rules, Position::new(rules.clone()).board());
        let mut view = View {
            stack: empty.clone(),
            pieces: dealer.by_ref().take(previews.min(6) + 2).collect(),
            falling: None,
            can_hold: true,
            streaks: Default::default(),
            incoming: 0,
        };
        let mean_attack = ATTACKS.iter().sum::<u32>() as f32 / ATTACKS.len() as f32;
        let mut totals = Totals::default();
        for turn in 0..self.pieces {
            let roll = |purpose| chance([seed, turn.into(), purpose]);
            if roll(0) * mean_attack < self.pressure {
                view.incoming += ATTACKS[(roll(1) * ATTACKS.len() as f32) as usize];
            }
            let mut node = Node::root(&view);
            let best = search.rank(&view, Budget::Nodes(self.nodes), |_| 0.0).into_iter().next();
            let played = best.and_then(|best| search.judge.play(&mut node, best.piece, best.spin, best.hand));
            if let Some(played) = played {
                totals.points += played.points;
                totals.attack += played.attack;
                totals.fused_cells += played.fused_cells;
            } else {
                totals.top_outs += 1;
                node = Node { stack: empty.clone(), tally: Tally::default() };
            }
            (0..node.tally.raised).for_each(|_| node.stack.raise((roll(2) * rules.width() as f32) as usize));
            totals.height += node.stack.top();
            view.pieces.remove(best.is_some_and(|best| best.holds()).into());
            view.pieces.extend(dealer.next());
            view.stack = node.stack;
            view.streaks = node.tally.streaks;
            view.incoming = node.tally.incoming;
        }
        totals
    }
}
