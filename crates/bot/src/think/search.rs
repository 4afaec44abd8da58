//! A beam search over the pieces in sight: one layer a piece, each expanded best first until its share
//! of the budget is spent.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashSet};
use std::time::{Duration, Instant};

use bullion_engine::bot_support::kind_index;
use bullion_engine::{Piece, Rules, Spin};

use super::bits::{WordHash, below, stir};
use super::judge::{Judge, Node};
use super::stack::spawn_columns;
use super::view::{Hand, View};
use super::weights::{Goal, Weights};
use crate::movegen::{Mover, Placement};

/// Bounds the memory that a long time allowance can take.
const WIDEST_LAYER: usize = 20_000;

/// A child is judged in full only if it could be among the best of its layer: this many, and two more
/// for each position expanded.
const FEWEST_LEADERS: usize = 24;
/// A position's promise already counts on its best moves, so one move seldom adds more than this.
const MOST_PROMISE_GAINED: f32 = 0.3;

/// The steps in a unit of worth.
const ORDINALS: f32 = 1024.0;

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
    /// The best worths in this layer, with the least on top.
    leaders: BinaryHeap<Reverse<i32>>,
    judged: usize,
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
            leaders: BinaryHeap::new(),
            judged: 0,
            seen: HashSet::default(),
            scratch: Node::default(),
            rows: Vec::new(),
            placements: Vec::new(),
        }
    }

    /// Every first move that does not end the game, best first. `noise` is added to the worth of each.
    pub fn rank(&mut self, view: &View, budget: Budget, noise: impl Fn(u32) -> f32) -> Vec<Opening> {
        self.open(view, &noise);
        self.go_deeper(view, budget, &noise, true);
        self.openings.sort_by_key(|opening| Reverse(opening.rank));
        std::mem::take(&mut self.openings)
    }

    /// The best of the first moves that are `wanted`, and its worth once every piece in sight has been played. Worths
    /// from one view can be compared. None if no such move avoids the end of the game.
    pub fn appraise(
        &mut self,
        view: &View,
        budget: Budget,
        wanted: impl Fn(&Opening) -> bool,
    ) -> Option<(Opening, f32)> {
        let no_noise = |_| 0.0;
        self.open(view, &no_noise);
        self.worths.retain(|(_, Reverse(index))| wanted(&self.openings[*index as usize]));
        self.go_deeper(view, budget, &no_noise, false);
        let (worth, Reverse(index)) = self.worths.iter().max()?;
        Some((self.openings[self.children[*index as usize].opening as usize], *worth as f32 / ORDINALS))
    }

    /// Judges every first move.
    fn open(&mut self, view: &View, noise: &impl Fn(u32) -> f32) {
        self.judge.look_at(&view.pieces);
        self.children.clear();
        self.worths.clear();
        self.judged = 0;
        self.layer.resize_with(self.layer.len().max(1), Node::default);
        self.layer[0] = Node::root(view);
        self.expand(view, 0, None, noise);
        let opening = |&Child { piece, spin, hand, .. }| Opening { piece, spin, hand, rank: (0, i32::MIN) };
        self.openings = self.children.iter().map(opening).collect();
    }

    fn go_deeper(
        &mut self,
        view: &View,
        budget: Budget,
        noise: &impl Fn(u32) -> f32,
        stops_once_decided: bool,
    ) {
        // A browser has no `Instant`.
        let started = matches!(budget, Budget::Time(_)).then(Instant::now);
        // The last piece in sight stays in hand, as its rival is unknown.
        let layers = view.pieces.len().saturating_sub(2);
        self.note_ranks(0);
        for depth in 1..=layers {
            let is_spent = |judged: usize| match budget {
                Budget::Nodes(nodes) => judged * layers >= nodes as usize * depth,
                Budget::Time(time) => {
                    started.is_some_and(|at| at.elapsed() >= time / layers as u32 * depth as u32)
                }
            };
            let is_contested = self.deepen(view, is_spent, noise);
            self.note_ranks(depth);
            if stops_once_decided && !is_contested && !self.children.is_empty() {
                break;
            }
        }
    }

    fn note_ranks(&mut self, depth: usize) {
        for (worth, Reverse(index)) in &self.worths {
            let rank = &mut self.openings[self.children[*index as usize].opening as usize].rank;
            *rank = (depth, *worth).max(*rank);
        }
    }

    /// Makes the next layer. Returns whether it comes from more than one opening.
    fn deepen(&mut self, view: &View, is_spent: impl Fn(usize) -> bool, noise: &impl Fn(u32) -> f32) -> bool {
        std::mem::swap(&mut self.parents, &mut self.layer);
        let capacity = self.children.len();
        let candidates = std::mem::replace(&mut self.children, Vec::with_capacity(capacity));
        let mut queue = BinaryHeap::from(std::mem::replace(&mut self.worths, Vec::with_capacity(capacity)));
        let fuses = !self.judge.rules.fuse_rules().is_empty();
        let (mut count, mut first_opening, mut is_contested) = (0, None, false);
        self.seen.clear();
        self.leaders.clear();
        while let Some((_, Reverse(index))) = queue.pop() {
            let Child { parent, opening, piece, spin, hand } = candidates[index as usize];
            self.layer.resize_with(self.layer.len().max(count + 1), Node::default);
            let (node, parent) = (&mut self.layer[count], &self.parents[parent as usize]);
            node.stack.copy(&parent.stack);
            node.tally = parent.tally;
            self.judge.play(node, piece, spin, hand);
            let spare = kind_index(view.pieces[hand.spare()]) as u64;
            let state = spare << 1 | u64::from(node.tally.streaks.is_chained());
            if !self.seen.insert(stir(node.stack.fingerprint(fuses), state)) {
                continue;
            }
            self.expand(view, count, Some(opening), noise);
            is_contested |= *first_opening.get_or_insert(opening) != opening;
            count += 1;
            if count == WIDEST_LAYER || !self.children.is_empty() && is_spent(self.judged) {
                break;
            }
        }
        is_contested
    }

    /// Judges every move from one position of the layer. The root has no `opening`.
    fn expand(&mut self, view: &View, index: usize, opening: Option<u32>, noise: &impl Fn(u32) -> f32) {
        let node = &self.layer[index];
        node.stack.write_rows(&mut self.rows);
        let is_root = opening.is_none();
        // Every first move is kept, in case the better ones are out of reach.
        let room = if is_root { usize::MAX } else { FEWEST_LEADERS + 2 * index };
        let promise = self.judge.promise(node);
        let hope = if promise > 0.0 { promise + MOST_PROMISE_GAINED } else { 0.0 };
        let mut previous = None;
        for (place, hand) in node.tally.hand.options(view.pieces.len()) {
            let kind = view.pieces[place];
            if previous.replace(kind) == Some(kind) || is_root && place > 0 && !view.can_hold {
                continue;
            }
            let falling = view.falling.filter(|_| is_root && place == 0);
            let Some(start) = falling.or_else(|| self.mover.spawn(&self.rows, kind)) else { continue };
            self.mover.placements(&self.rows, start, &mut self.placements);
            for &Placement { piece, spin } in &self.placements {
                if !is_root && !self.judge.can_plan(&node.stack, piece, spin) {
                    continue;
                }
                self.scratch.stack.copy(&node.stack);
                self.scratch.tally = node.tally;
                if self.judge.play(&mut self.scratch, piece, spin, hand).is_none() {
                    continue;
                }
                self.judged += 1;
                let number = self.children.len() as u32;
                let opening = opening.unwrap_or(number);
                let standing = self.judge.standing(&self.scratch) + noise(opening)
                    - blockage(&self.judge.rules, &self.scratch);
                let bar = self.leaders.peek().filter(|_| self.leaders.len() >= room);
                if bar.is_some_and(|Reverse(bar)| ordinal(standing + hope) < *bar) {
                    continue;
                }
                let worth = ordinal(standing + self.judge.promise(&self.scratch));
                self.leaders.push(Reverse(worth));
                if self.leaders.len() > room {
                    self.leaders.pop();
                }
                self.worths.push((worth, Reverse(number)));
                self.children.push(Child { parent: index as u32, opening, piece, spin, hand });
            }
        }
    }
}

/// A worth as a whole number, for the heaps.
fn ordinal(worth: f32) -> i32 {
    (worth * ORDINALS) as i32
}

/// A cost above any gain, for a stack that reaches where pieces appear.
fn blockage(rules: &Rules, node: &Node) -> f32 {
    let middle = spawn_columns(&node.stack.columns).iter().fold(0, |any, column| any | column.filled);
    if middle & !below(rules.height() - node.tally.raised as i32) == 0 { 0.0 } else { 1000.0 }
}
