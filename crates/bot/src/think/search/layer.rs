//! One layer of the search: the positions with a given count of pieces placed, and their moves.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashSet};

use bullion_engine::bot_support::kind_index;
use bullion_engine::{Kind, Piece, Spin};

use crate::think::bits::{WordHash, stir};
use crate::think::judge::{Judge, Node};
use crate::think::view::Hand;

/// A judged position, kept as the move that makes it: few are ever expanded.
#[derive(Clone, Copy)]
pub struct Child {
    pub parent: u32,
    pub opening: u32,
    pub piece: Piece,
    pub spin: Option<Spin>,
    pub hand: Hand,
    pub worth: i32,
}

/// What has become of each position of a layer that was pruned: its new place and, but for the root, its opening.
pub type Places = Vec<Option<(u32, Option<u32>)>>;

#[derive(Default)]
pub struct Layer {
    /// Only as many as have a `sources` entry are in use.
    nodes: Vec<Node>,
    /// The move that made each, and its key in `seen`. The root has neither.
    sources: Vec<Option<(Child, u64)>>,
    seen: HashSet<u64, WordHash>,
    brood: Brood,
}

/// A layer's children.
#[derive(Default)]
pub struct Brood {
    children: Vec<Child>,
    /// The worth and place of each that has not been expanded.
    waiting: BinaryHeap<(i32, Reverse<u32>)>,
    /// The best worths, with the least on top.
    leaders: BinaryHeap<Reverse<i32>>,
}

/// Equal for positions of one layer that play alike.
pub fn key(Node { stack, tally }: &Node, judge: &Judge, pieces: &[Kind]) -> u64 {
    let state = (kind_index(pieces[tally.hand.spare()]) as u64) << 1 | u64::from(tally.streaks.is_chained());
    stir(stack.fingerprint(!judge.rules.fuse_rules().is_empty()), state)
}

impl Brood {
    /// The worth that it takes to be among the best `room`, once there are so many.
    pub fn bar(&self, room: usize) -> Option<i32> {
        self.leaders.peek().filter(|_| self.leaders.len() >= room).map(|Reverse(bar)| *bar)
    }

    pub fn add(&mut self, child: Child, room: usize) {
        self.leaders.push(Reverse(child.worth));
        if self.leaders.len() > room {
            self.leaders.pop();
        }
        self.waiting.push((child.worth, Reverse(self.children.len() as u32)));
        self.children.push(child);
    }

    fn clear(&mut self) {
        self.children.clear();
        self.waiting.clear();
        self.leaders.clear();
    }
}

impl Layer {
    pub fn clear(&mut self) {
        self.sources.clear();
        self.seen.clear();
        self.brood.clear();
    }

    pub fn nodes(&self) -> &[Node] {
        &self.nodes[..self.sources.len()]
    }

    pub fn children(&self) -> &[Child] {
        &self.brood.children
    }

    /// Makes `node` the position that one of its children stands for.
    pub fn play(&self, child: Child, judge: &Judge, node: &mut Node) {
        judge.play_from(&self.nodes[child.parent as usize], node, child.piece, child.spin, child.hand);
    }

    /// Of the children that have not been expanded.
    pub fn best(&self) -> Option<Child> {
        self.brood.waiting.peek().map(|(_, Reverse(index))| self.brood.children[*index as usize])
    }

    pub fn keep_waiting(&mut self, wanted: impl Fn(&Child) -> bool) {
        self.brood.waiting.retain(|(_, Reverse(index))| wanted(&self.brood.children[*index as usize]));
    }

    /// The position that was added last, its place, and where its children go.
    pub fn newest(&mut self) -> (&Node, u32, &mut Brood) {
        let place = self.sources.len() - 1;
        (&self.nodes[place], place as u32, &mut self.brood)
    }

    pub fn add_root(&mut self, root: Node) {
        *self.free_slot() = root;
        self.sources.push(None);
    }

    /// Adds the best child of the layer above that is not here yet. Returns its opening.
    pub fn add_best_of(&mut self, above: &mut Self, judge: &Judge, pieces: &[Kind]) -> Option<u32> {
        loop {
            let child = above.best()?;
            above.brood.waiting.pop();
            let node = self.free_slot();
            above.play(child, judge, node);
            let key = key(node, judge, pieces);
            if self.seen.insert(key) {
                self.sources.push(Some((child, key)));
                return Some(child.opening);
            }
        }
    }

    /// Keeps what descends from the positions `above` that were kept, now that a move which `earned` so much, and
    /// was of this `worth`, has been played. Every child waits again, as `seen` knows those that were expanded.
    pub fn prune(
        &mut self,
        above: &Places,
        opening_of: impl Fn(&Child) -> Option<u32>,
        new_hand: impl Fn(Hand) -> Hand,
        earned: f32,
        worth: i32,
    ) -> Places {
        let moved = |child: Child, places: &Places| {
            let (parent, opening) = places[child.parent as usize]?;
            let opening = opening.or_else(|| opening_of(&child))?;
            Some(Child { parent, opening, hand: new_hand(child.hand), worth: child.worth - worth, ..child })
        };
        let (sources, children) =
            (std::mem::take(&mut self.sources), std::mem::take(&mut self.brood.children));
        self.clear();
        let mut places = vec![None; sources.len()];
        for (old, source) in sources.into_iter().enumerate() {
            let Some((child, key)) = source.and_then(|(child, key)| Some((moved(child, above)?, key))) else {
                continue;
            };
            let new = self.sources.len();
            self.nodes.swap(new, old);
            self.nodes[new].tally.hand = child.hand;
            self.nodes[new].tally.earned -= earned;
            self.sources.push(Some((child, key)));
            self.seen.insert(key);
            places[old] = Some((new as u32, Some(child.opening)));
        }
        for child in children.into_iter().filter_map(|child| moved(child, &places)) {
            self.brood.add(child, 2 * self.sources.len());
        }
        places
    }

    fn free_slot(&mut self) -> &mut Node {
        self.nodes.resize_with(self.nodes.len().max(self.sources.len() + 1), Node::default);
        &mut self.nodes[self.sources.len()]
    }
}
