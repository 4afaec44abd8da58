//! A beam search over the pieces in sight: one layer a piece, each expanded best first until its share
//! of the budget is spent. The layers are kept, so a search can be widened later, and can follow a move.

mod beyond;
mod layer;

use std::cmp::Reverse;
use std::time::{Duration, Instant};

use bullion_engine::{Piece, Rules, Spin};

use super::bits::below;
use super::judge::{Judge, Node};
use super::stack::spawn_columns;
use super::view::{Hand, MOST_IN_SIGHT, View};
use super::weights::{Goal, Weights};
use crate::Choice;
use crate::movegen::{Mover, Placement};
use layer::{Child, Layer};

/// Bounds the memory that a long time allowance can take.
const WIDEST_LAYER: usize = 20_000;

/// A child is judged in full only if it could be among the best of its layer: this many, and two more
/// for each position expanded.
const FEWEST_LEADERS: usize = 24;
/// A search that is widened starts this narrow, and keeps more children for later.
const FIRST_WIDTH: usize = 6;
const LEADERS_TO_WIDEN: usize = 400;

/// A cost above any gain.
const BLOCKAGE: f32 = 1000.0;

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
    /// What a look past the pieces in sight has added to that.
    outlook: i32,
}

impl Opening {
    pub fn holds(&self) -> bool {
        self.hand.spare() == 0
    }

    pub fn choice(&self) -> Choice {
        Choice { hold: self.holds(), piece: self.piece, spin: self.spin, building: None }
    }

    fn note(&mut self, depth: usize, worth: i32) {
        self.rank = self.rank.max((depth, worth));
    }
}

pub struct Search {
    pub judge: Judge,
    mover: Mover,
    openings: Vec<Opening>,
    /// By the count of pieces placed. Their memory is reused.
    layers: [Layer; MOST_IN_SIGHT],
    /// The positions that each layer is being widened to, or 0 if it is not.
    width: usize,
    judged: usize,
    scratch: Node,
    rows: Vec<u64>,
    placements: Vec<Placement>,
}

impl Search {
    pub fn new(rules: &Rules, goal: Goal, weights: Weights, flips: bool) -> Self {
        Self {
            judge: Judge::new(rules, goal, weights),
            mover: Mover::with_flips(rules, flips),
            openings: Vec::new(),
            layers: Default::default(),
            width: 0,
            judged: 0,
            scratch: Node::default(),
            rows: Vec::new(),
            placements: Vec::new(),
        }
    }

    /// Every first move that does not end the game, best first. `noise` is added to the worth of each.
    pub fn rank(&mut self, view: &View, budget: Budget, noise: impl Fn(u32) -> f32) -> Vec<Opening> {
        self.start(view, &noise);
        self.go_deeper(view, budget, &noise, true);
        self.look_beyond(view);
        self.ranking()
    }

    /// As [`Self::rank`], by what has been searched so far.
    pub fn ranking(&self) -> Vec<Opening> {
        let mut openings = self.openings.clone();
        openings.sort_by_key(|opening| Reverse((opening.rank.0, opening.rank.1 + opening.outlook)));
        openings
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
        self.start(view, &no_noise);
        self.layers[0].keep_waiting(|child| wanted(&self.openings[child.opening as usize]));
        self.go_deeper(view, budget, &no_noise, false);
        let best = self.layers[view.last_layer()].best()?;
        Some((self.openings[best.opening as usize], best.worth as f32 / ORDINALS))
    }

    /// The position that the best line ends in, and its worth.
    pub fn best_line(&mut self, view: &View, budget: Budget) -> Option<(Node, f32)> {
        let (_, worth) = self.appraise(view, budget, |_| true)?;
        let (last, mut node) = (&self.layers[view.last_layer()], Node::default());
        last.play(last.best()?, &self.judge, &mut node);
        Some((node, worth))
    }

    /// Forgets the last search, and judges every first move.
    pub fn start(&mut self, view: &View, noise: &impl Fn(u32) -> f32) {
        self.layers.iter_mut().for_each(Layer::clear);
        self.open(view, noise);
    }

    /// As [`Self::start`], but if one move leads from `before`, which was last searched, to `view`, it keeps what
    /// it knows from there on. Returns the count of positions kept.
    pub fn follow(&mut self, before: &View, view: &View, noise: &impl Fn(u32) -> f32) -> usize {
        let fingerprint = view.stack.fingerprint(true);
        let leads_there = |(index, node): (usize, &Node)| {
            let is_same = node.stack.fingerprint(true) == fingerprint
                && (node.tally.streaks, node.tally.incoming, node.tally.raised)
                    == (view.streaks, view.incoming, 0);
            let step = before.step_to(view, node.tally.hand).filter(|_| is_same)?;
            Some((index, node.tally.earned, step))
        };
        let Some((root, earned, step)) = self.layers[1].nodes().iter().enumerate().find_map(leads_there)
        else {
            self.start(view, noise);
            return 0;
        };
        let mut places = vec![None; self.layers[1].nodes().len()];
        self.layers.rotate_left(1);
        self.layers[0].clear();
        self.layers[step.layers_kept + 1..].iter_mut().for_each(Layer::clear);
        self.open(view, noise);
        places[root] = Some((0, None));
        for depth in 1..=step.layers_kept {
            let opening_of = |child: &Child| {
                let is_it = |opening: &Opening| (opening.piece, opening.spin) == (child.piece, child.spin);
                self.openings.iter().position(is_it).map(|opening| opening as u32)
            };
            places = self.layers[depth].prune(
                &places,
                opening_of,
                |hand| step.hand(hand),
                earned,
                ordinal(earned),
            );
            for child in self.layers[depth].children() {
                self.openings[child.opening as usize].note(depth, child.worth);
            }
        }
        self.layers[1..].iter().map(|layer| layer.children().len()).sum()
    }

    /// Widens every layer in turn, again and again, until it `should_stop` or can go no further. The first round,
    /// which is narrow, is always finished.
    pub fn widen(&mut self, view: &View, noise: &impl Fn(u32) -> f32, should_stop: impl Fn(usize) -> bool) {
        self.width = self.width.max(FIRST_WIDTH);
        while self.width <= WIDEST_LAYER {
            for depth in 1..=view.last_layer() {
                // Inherited positions fill a layer, and may yet not be its best.
                let target =
                    self.width.max(self.layers[depth].nodes().len() + usize::from(self.width == FIRST_WIDTH));
                while self.layers[depth].nodes().len() < target {
                    if self.width > FIRST_WIDTH && should_stop(self.judged) {
                        return;
                    }
                    if self.expand_best(view, depth, noise).is_none() {
                        break;
                    }
                }
            }
            self.look_beyond(view);
            self.width += self.width / 2;
        }
    }

    fn open(&mut self, view: &View, noise: &impl Fn(u32) -> f32) {
        self.judge.look_at(&view.pieces);
        self.openings.clear();
        self.width = 0;
        self.judged = 0;
        self.layers[0].add_root(Node::root(view));
        self.expand(view, 0, None, noise);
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
        let layers = view.last_layer();
        for depth in 1..=layers {
            let is_spent = |judged: usize| match budget {
                Budget::Nodes(nodes) => judged * layers >= nodes as usize * depth,
                Budget::Time(time) => {
                    started.is_some_and(|at| at.elapsed() >= time / layers as u32 * depth as u32)
                }
            };
            let (mut first_opening, mut is_contested) = (None, false);
            while let Some(opening) = self.expand_best(view, depth, noise) {
                is_contested |= *first_opening.get_or_insert(opening) != opening;
                let layer = &self.layers[depth];
                if layer.nodes().len() == WIDEST_LAYER
                    || !layer.children().is_empty() && is_spent(self.judged)
                {
                    break;
                }
            }
            if stops_once_decided && !is_contested && !self.layers[depth].children().is_empty() {
                break;
            }
        }
    }

    /// Adds the best position that waits to this layer, and judges its moves. Returns its opening.
    fn expand_best(&mut self, view: &View, depth: usize, noise: &impl Fn(u32) -> f32) -> Option<u32> {
        let [above, layer] =
            self.layers.get_disjoint_mut([depth - 1, depth]).expect("there is a layer a piece");
        let opening = layer.add_best_of(above, &self.judge, &view.pieces)?;
        self.expand(view, depth, Some(opening), noise);
        Some(opening)
    }

    /// Judges every move from the newest position of a layer. The root has no `opening`.
    fn expand(&mut self, view: &View, depth: usize, opening: Option<u32>, noise: &impl Fn(u32) -> f32) {
        let (node, parent, brood) = self.layers[depth].newest();
        node.stack.write_rows(&mut self.rows);
        let is_root = opening.is_none();
        let fewest_leaders = if self.width > 0 { LEADERS_TO_WIDEN } else { FEWEST_LEADERS };
        // Every first move is kept, in case the better ones are out of reach.
        let room = if is_root { usize::MAX } else { fewest_leaders + 2 * parent as usize };
        let hope = self.judge.hope(node);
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
                if !self.judge.play_from(node, &mut self.scratch, piece, spin, hand) {
                    continue;
                }
                self.judged += 1;
                let opening = opening.unwrap_or(self.openings.len() as u32);
                let standing = self.judge.standing(&self.scratch) + noise(opening)
                    - blockage(&self.judge.rules, &self.scratch);
                if brood.bar(room).is_some_and(|bar| ordinal(standing + hope) < bar) {
                    continue;
                }
                let worth = ordinal(standing + self.judge.promise(&self.scratch));
                brood.add(Child { parent, opening, piece, spin, hand, worth }, room);
                if is_root {
                    self.openings.push(Opening { piece, spin, hand, rank: (0, worth), outlook: 0 });
                }
                self.openings[opening as usize].note(depth, worth);
            }
        }
    }
}

/// A worth as a whole number, for the heaps.
fn ordinal(worth: f32) -> i32 {
    (worth * ORDINALS) as i32
}

/// The cost of a stack that reaches where pieces appear.
fn blockage(rules: &Rules, node: &Node) -> f32 {
    let middle = spawn_columns(&node.stack.columns).iter().fold(0, |any, column| any | column.filled);
    if middle & !below(rules.height() - node.tally.raised as i32) == 0 { 0.0 } else { BLOCKAGE }
}
