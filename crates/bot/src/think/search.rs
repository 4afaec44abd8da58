//! A beam search over the pieces in sight: one layer a piece, each expanded best first until its share
//! of the budget is spent.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashSet};
use std::time::{Duration, Instant};

use bullion_engine::{Piece, Rules, Spin};

use super::bits::{WordHash, below, stir};
use super::judge::{Judge, Node};
use super::view::{Hand, View};
use super::weights::{Goal, Weights};
use crate::movegen::{Mover, Placement};

/// Bounds the memory that a long time allowance can take.
const WIDEST_LAYER: usize = 20_000;

/// How much thinking a move gets.
#[derive(Clone, Copy, Debug)]
pub enum Budget {
    /// Positions judged.
    Nodes(u32),
    Time(Duration),
}

/// A way to play the first piece.
#[derive(Clone, Copy, Debug)]
pub struct Opening {
    pub piece: Piece,
    pub spin: Option<Spin>,
    pub hand: Hand,
    /// The deepest layer that it reached, and its best worth there.
    rank: (usize, i32),
}

impl Opening {
    pub fn holds(&self) -> bool {
        self.hand.spare() == 0
    }
}

/// A judged position, kept as the move that makes it: few are ever expanded.
#[derive(Clone, Copy)]
struct Child {
    parent: u32,
    opening: u32,
    piece: Piece,
    spin: Option<Spin>,
    hand: Hand,
}

pub struct Search {
    pub judge: Judge,
    mover: Mover,
    openings: Vec<Opening>,
    /// The positions that `children` come from, and those that are being expanded. Slots are reused.
    parents: Vec<Node>,
    layer: Vec<Node>,
    /// This layer's children, with the worth and place of each.
    children: Vec<Child>,
    worths: Vec<(i32, Reverse<u32>)>,
    seen: HashSet<u64, WordHash>,
    scratch: Node,
    rows: Vec<u64>,
    placements: Vec<Placement>,
}

impl Search {
    pub fn new(rules: &Rules, goal: Goal, weights: Weights) -> Self {
        Self {
            judge: Judge::new(rules, goal, weights),
            mover: Mover::new(rules),
            openings: Vec::new(),
            parents: Vec::new(),
            layer: Vec::new(),
            children: Vec::new(),
            worths: Vec::new(),
            seen: HashSet::default(),
            scratch: Node::default(),
            rows: Vec::new(),
            placements: Vec::new(),
        }
    }

    /// Every first move that does not end the game, best first. `whim` is added to the worth of each.
    pub fn rank(&mut self, view: &View, budget: Budget, whim: impl Fn(u32) -> f32) -> Vec<Opening> {
        let started = Instant::now();
        self.judge.look_at(&view.pieces);
        self.children.clear();
        self.worths.clear();
        self.layer.resize_with(self.layer.len().max(1), Node::default);
        self.layer[0] = Node::root(view);
        self.expand(view, 0, None, &whim);
        let opening = |&Child { piece, spin, hand, .. }| Opening { piece, spin, hand, rank: (0, i32::MIN) };
        self.openings = self.children.iter().map(opening).collect();

        // The last piece in sight stays in hand, as its rival is unknown.
        let layers = view.pieces.len().saturating_sub(2);
        let mut judged = 0;
        self.note_ranks(0);
        for depth in 1..=layers {
            judged += self.children.len();
            let is_spent = |children: usize| match budget {
                Budget::Nodes(nodes) => (judged + children) * layers >= nodes as usize * depth,
                Budget::Time(time) => started.elapsed() >= time / layers as u32 * depth as u32,
            };
            let is_contested = self.deepen(view, is_spent, &whim);
            self.note_ranks(depth);
            if !is_contested && !self.children.is_empty() {
                break;
            }
        }
        self.openings.sort_by_key(|opening| Reverse(opening.rank));
        std::mem::take(&mut self.openings)
    }

    fn note_ranks(&mut self, depth: usize) {
        for (child, (worth, _)) in self.children.iter().zip(&self.worths) {
            let rank = &mut self.openings[child.opening as usize].rank;
            *rank = (depth, *worth).max(*rank);
        }
    }

    /// Makes the next layer. Returns whether it comes from more than one opening.
    fn deepen(&mut self, view: &View, is_spent: impl Fn(usize) -> bool, whim: &impl Fn(u32) -> f32) -> bool {
        std::mem::swap(&mut self.parents, &mut self.layer);
        let capacity = self.children.len();
        let candidates = std::mem::replace(&mut self.children, Vec::with_capacity(capacity));
        let mut queue = BinaryHeap::from(std::mem::replace(&mut self.worths, Vec::with_capacity(capacity)));
        let fuses = !self.judge.rules.fuse_rules().is_empty();
        let (mut count, mut first_opening, mut is_contested) = (0, None, false);
        self.seen.clear();
        while let Some((_, Reverse(index))) = queue.pop() {
            let Child { parent, opening, piece, spin, hand } = candidates[index as usize];
            self.layer.resize_with(self.layer.len().max(count + 1), Node::default);
            let (node, parent) = (&mut self.layer[count], &self.parents[parent as usize]);
            node.stack.copy(&parent.stack);
            node.tally = parent.tally;
            self.judge.play(node, piece, spin, hand);
            let spare = bullion_engine::insight::kind_index(view.pieces[hand.spare()]) as u64;
            let state = spare << 1 | u64::from(node.tally.streaks.is_chained());
            if !self.seen.insert(stir(node.stack.fingerprint(fuses), state)) {
                continue;
            }
            self.expand(view, count, Some(opening), whim);
            is_contested |= *first_opening.get_or_insert(opening) != opening;
            count += 1;
            if count == WIDEST_LAYER || !self.children.is_empty() && is_spent(self.children.len()) {
                break;
            }
        }
        is_contested
    }

    /// Judges every move from one position of the layer. The root has no `opening`.
    fn expand(&mut self, view: &View, index: usize, opening: Option<u32>, whim: &impl Fn(u32) -> f32) {
        let node = &self.layer[index];
        node.stack.write_rows(&mut self.rows);
        let is_root = opening.is_none();
        let mut previous = None;
        for (place, hand) in node.tally.hand.options(view.pieces.len()) {
            let kind = view.pieces[place];
            if previous.replace(kind) == Some(kind) || is_root && place > 0 && !view.can_hold {
                continue;
            }
            let falling = view.falling.filter(|_| is_root && place == 0);
            let Some(start) = falling.or_else(|| self.mover.spawn(&self.rows, kind)) else { continue };
            self.placements.clear();
            self.mover.placements(&self.rows, start, &mut self.placements);
            for &Placement { piece, spin } in &self.placements {
                self.scratch.stack.copy(&node.stack);
                self.scratch.tally = node.tally;
                if self.judge.play(&mut self.scratch, piece, spin, hand).is_none() {
                    continue;
                }
                let number = self.children.len() as u32;
                let opening = opening.unwrap_or(number);
                let worth = self.judge.worth(&self.scratch) + whim(opening)
                    - blockage(&self.judge.rules, &self.scratch);
                self.worths.push(((worth * 1024.0) as i32, Reverse(number)));
                self.children.push(Child { parent: index as u32, opening, piece, spin, hand });
            }
        }
    }
}

/// A cost above any gain, for a stack that reaches where pieces appear.
fn blockage(rules: &Rules, node: &Node) -> f32 {
    let columns = &node.stack.columns;
    let edge = (columns.len() - 4) / 2;
    let middle = columns[edge..columns.len() - edge].iter().fold(0, |any, column| any | column.filled);
    if middle & !below(rules.height() - node.tally.raised as i32) == 0 { 0.0 } else { 1000.0 }
}
