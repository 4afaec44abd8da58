//! Plays a placement on the model, and says what it earned and what the position is worth.

use bullion_engine::bot_support::{self, DIFFICULT_ROWS, Lock, Spinning, Streaks};
use bullion_engine::{Kind, Piece, Rules, Spin};
use fearless_simd::{Level, dispatch};

use super::intuition::Intuition;
use super::prospects::{Prospects, Site};
use super::silhouettes::Silhouettes;
use super::stack::{Locked, Stack};
use super::terrain::Terrain;
use super::tolls;
use super::view::{Hand, View};
use super::weights::{Goal, Weights};
use crate::Outline;

/// The most garbage that comes in after one lock.
const MOST_ROWS_AT_ONCE: u32 = bullion_engine::Game::MOST_ROWS_AT_ONCE;
/// A longer combo is worth no more.
const LONG_COMBO: u32 = 8;

/// A position's promise already counts on its best moves, so one move seldom adds more than this.
const MOST_PROMISE_GAINED: f32 = 0.3;
const MOST_GAINED_WITH_INTUITION: f32 = 1.2;

/// A position in the search.
#[derive(Clone, Default)]
pub struct Node {
    pub stack: Stack,
    pub tally: Tally,
}

/// All of a position but its stack.
#[derive(Clone, Copy, Default)]
pub struct Tally {
    pub hand: Hand,
    pub streaks: Streaks,
    pub incoming: u32,
    /// Garbage that has come in. Its holes are unknown, so it counts only as height.
    pub raised: u32,
    /// What the locks so far have earned.
    pub earned: f32,
}

impl Node {
    pub fn root(view: &View) -> Self {
        let tally = Tally { streaks: view.streaks, incoming: view.incoming, ..Tally::default() };
        Self { stack: view.stack.clone(), tally }
    }
}

/// What a lock gave.
pub struct Yield {
    pub points: u64,
    pub attack: u32,
    pub fused_cells: i32,
    /// 0 unless the goal is timed.
    pub frames: u32,
}

pub struct Judge {
    pub rules: Rules,
    pub goal: Goal,
    silhouettes: Silhouettes,
    pub weights: Weights,
    pub intuition: Option<Intuition>,
    terrain: Terrain,
    prospects: Prospects,
    /// The worth of a point, or in a match of a block's point, and of the attack that a row gains by holding a block.
    per_point: f32,
    per_block_row: f32,
    /// By piece: whether its spins pay.
    spinners: Vec<bool>,
    /// By piece: where it appears, if time is charged for.
    starts: Vec<Option<Piece>>,
    /// Whether back-to-back pays.
    has_chains: bool,
    /// The instructions that this processor has. What is inlined under `dispatch!` is compiled for each level.
    level: Level,
}

impl Judge {
    pub fn new(rules: &Rules, goal: Goal, weights: Weights) -> Self {
        let pay = |chained, lock| {
            let (points, attack) =
                bot_support::reward_under(rules, goal.options(), &mut Streaks::of(0, chained), lock);
            if goal.is_attack() { attack as f32 } else { points as f32 }
        };
        let rows = |rows| Lock { rows, ..Lock::default() };
        let four = pay(false, rows(DIFFICULT_ROWS));
        let best_block = rules.fuse_rules().iter().map(|rule| rule.value).max().unwrap_or(0);
        let (per_point, per_block_row) = match goal {
            Goal::Score => (1.0 / (four / DIFFICULT_ROWS as f32 + best_block as f32).max(1.0), 0.0),
            Goal::Attack | Goal::TimedAttack => {
                (0.0, pay(false, Lock { block_rows: 1, ..rows(1) }) - pay(false, rows(1)))
            }
            Goal::BlockAttack => {
                let best = Lock { block_rows: 1, block_points: best_block.into(), ..rows(1) };
                ((pay(false, best) - pay(false, rows(1))) / best_block.max(1) as f32, 0.0)
            }
            Goal::Race => (0.0, 0.0),
        };
        let worths = rules.fuse_rules().iter().map(|rule| {
            let row = rule.value as f32 * per_point + per_block_row;
            (row * weights.play.gain + rule.width as f32 * weights.building.fused_cell) * rule.height as f32
        });
        let spins_pay = pay(false, Lock { spin: Some(Spin::Full), ..rows(2) }) > pay(false, rows(2));
        let spins = |kind: &Kind| {
            spins_pay && !weights.drops_only && bot_support::spinning(rules, *kind) == Spinning::Corners
        };
        let silhouettes = Silhouettes::new(rules);
        let is_t = |kind: &Kind| {
            silhouettes
                .facings(*kind)
                .iter()
                .any(|silhouette| silhouette.columns.iter().map(|slice| slice.cells).eq([2, 3, 2]))
        };
        let prospects = Prospects::new(rules, &silhouettes, weights.building, &worths.collect::<Vec<_>>());
        // Timed attack has no weights that do well alone.
        let intuition = (!weights.are_altered || goal == Goal::TimedAttack)
            .then(|| Intuition::built_in(rules, goal, prospects.blueprints().next()));
        Self {
            rules: rules.clone(),
            goal,
            intuition: intuition.flatten(),
            terrain: Terrain::new(
                weights.ground,
                rules.height(),
                rules.dealt().iter().filter(|kind| is_t(kind)).any(spins),
            ),
            prospects,
            silhouettes,
            weights,
            per_point,
            per_block_row,
            spinners: rules.kinds().map(|kind| spins(&kind)).collect(),
            starts: rules
                .kinds()
                .map(|kind| {
                    bot_support::spawn_places(rules, kind).next().filter(|_| goal == Goal::TimedAttack)
                })
                .collect(),
            has_chains: pay(true, rows(DIFFICULT_ROWS)) > four,
            level: Level::new(),
        }
    }

    /// Starts a turn.
    pub fn look_at(&mut self, pieces: &[Kind]) {
        self.prospects.look_at(pieces);
    }

    /// Whether a later piece can be counted on to get to this place.
    pub fn can_plan(&self, stack: &Stack, piece: Piece, spin: Option<Spin>) -> bool {
        !self.weights.drops_only || self.is_straight_drop(stack, piece, spin)
    }

    pub fn is_straight_drop(&self, stack: &Stack, piece: Piece, spin: Option<Spin>) -> bool {
        spin.is_none() && !stack.covers(self.silhouettes.of(piece), piece)
    }

    /// Locks a piece, which leaves `hand`. Returns nothing if that ends the game.
    pub fn play(&self, node: &mut Node, piece: Piece, spin: Option<Spin>, hand: Hand) -> Option<Yield> {
        let (silhouette, tally, play) = (self.silhouettes.of(piece), &mut node.tally, &self.weights.play);
        if piece.y + silhouette.bottom + tally.raised as i32 >= self.rules.height() {
            return None;
        }
        let start = self.starts[bot_support::kind_index(piece.kind)];
        let is_tucked = start.is_some() && node.stack.covers(silhouette, piece);
        let Locked { lock, fused_cells } = node.stack.lock(&self.rules, silhouette, piece, spin);
        let (points, attack) =
            bot_support::reward_under(&self.rules, self.goal.options(), &mut tally.streaks, lock);
        let entering = if lock.rows == 0 { tally.incoming.min(MOST_ROWS_AT_ONCE) } else { 0 };
        tally.incoming = tally.incoming.saturating_sub(attack + entering);
        tally.raised += entering;

        let gain = if self.goal.is_attack() { attack as f32 } else { points as f32 * self.per_point };
        let patience = 1.0 - play.delay * tally.hand.placed() as f32;
        tally.earned += gain * play.gain * patience + fused_cells as f32 * self.weights.building.fused_cell;
        let spinner = self.spinners[bot_support::kind_index(piece.kind)];
        if (1..DIFFICULT_ROWS).contains(&lock.rows) && !(spinner && spin.is_some()) {
            tally.earned -= play.burn + play.burnt_row * lock.rows as f32;
        }
        if spinner && (spin != Some(Spin::Full) || lock.rows == 0) {
            tally.earned -= play.wasted_spinner;
        }
        let frames = start.map_or(0, |start| tolls::frames(start, piece, is_tucked, &lock));
        tally.earned -= play.frame * frames as f32;
        if play.exposure > 0.0 {
            tally.earned -= play.exposure * (node.stack.top() - self.rules.height() / 2).max(0).pow(2) as f32;
        }
        tally.hand = hand;
        Some(Yield { points, attack, fused_cells, frames })
    }

    /// Makes `node` the position after a move from `parent`. Returns whether the game goes on.
    pub fn play_from(
        &self,
        parent: &Node,
        node: &mut Node,
        piece: Piece,
        spin: Option<Spin>,
        hand: Hand,
    ) -> bool {
        node.stack.copy(&parent.stack);
        node.tally = parent.tally;
        self.play(node, piece, spin, hand).is_some()
    }

    /// The worth of a position's half-built blocks, which is the slow part to find.
    pub fn promise(&mut self, node: &Node) -> f32 {
        dispatch!(self.level, _ => self.find_promise(node))
    }

    #[inline(always)]
    fn find_promise(&mut self, node: &Node) -> f32 {
        let (Node { stack, tally }, potential) = (node, self.weights.building.potential);
        let Some(intuition) = &mut self.intuition else {
            return potential * self.prospects.worth(stack, tally.hand, drop);
        };
        let glance = intuition.start_glance(node, self.prospects.spare(tally.hand));
        potential * self.prospects.worth(stack, tally.hand, |site| glance.sites.push(site))
            + intuition.worth()
    }

    /// The most promise that one move from a position is likely to leave.
    pub fn hope(&mut self, node: &Node) -> f32 {
        match self.promise(node) {
            promise if self.intuition.is_some() => promise + MOST_GAINED_WITH_INTUITION,
            promise if promise > 0.0 => promise + MOST_PROMISE_GAINED,
            _ => 0.0,
        }
    }

    /// All of a position's worth but its [`promise`](Self::promise).
    pub fn standing(&self, Node { stack, tally }: &Node) -> f32 {
        let Weights { building, play, .. } = &self.weights;
        let stock = match self.goal {
            Goal::Attack => stack.block_rows() as f32 * self.per_block_row,
            _ => stack.block_points() as f32 * self.per_point,
        };
        let threat = tally.raised + tally.incoming.min(2 * MOST_ROWS_AT_ONCE);
        tally.earned
            + dispatch!(self.level, _ => self.terrain.worth(stack, threat as i32))
            + building.stock * play.gain * stock
            + play.chain * f32::from(self.has_chains && tally.streaks.is_chained())
            + play.combo * tally.streaks.combo_rows().min(LONG_COMBO) as f32
    }

    /// The block that a piece finishes or adds to, or else the most promising one that it leaves alone.
    pub fn building(&mut self, stack: &Stack, piece: Piece, hand: Hand) -> Option<Outline> {
        let (mut stack, silhouette) = (stack.clone(), self.silhouettes.of(piece));
        if let Some(finished) = stack.put(&self.rules, silhouette, piece) {
            return Some(finished);
        }
        let mut sites = Vec::new();
        self.prospects.survey(&stack, hand, |site, _| sites.extend(site.is_started.then_some(site)));
        let holds_piece = |Site { outline, .. }: &Site| {
            let rule = &self.rules.fuse_rules()[outline.rule];
            self.rules.cells(piece).all(|(x, y, _)| {
                (0..rule.width).contains(&(x - outline.x)) && (0..rule.height).contains(&(y - outline.y))
            })
        };
        let best =
            sites.iter().max_by(|a, b| holds_piece(a).cmp(&holds_piece(b)).then(a.worth.total_cmp(&b.worth)));
        best.map(|site| site.outline)
    }
}
