//! Depth first, with one more piece allowed each time, so that the first solution is a shortest. The engine itself
//! locks each piece, and [`Bounds`] rules out only what cannot be done. Where that takes too long, a beam search
//! looks for any solution.

use std::collections::{HashMap, HashSet};
use std::hash::BuildHasher;

use bullion_engine::bot_support::{self, kind_index};
use bullion_engine::challenge::Aim;
use bullion_engine::{Action, End, Game, Input, Material, Millis, puzzle_support};

use super::bounds::Bounds;
use super::{Budget, Solution, Verdict};
use crate::movegen::{Mover, Placement};
use crate::think::bits::{WordHash, stir};
use crate::{Choice, steer};

/// The share of the budget, in quarters, for proving that no way is shorter. The rest looks for any way at all.
const QUARTERS_FOR_PAR: u64 = 3;

/// This bounds the memory of the beam search.
const WIDEST_BEAM: usize = 2000;

/// Looking for places where blocks could be makes a position this much dearer.
const BLOCK_POSITION_COST: u64 = 4;

/// Why a branch was left before all of it was ruled out.
enum Stop {
    Solved(Vec<Input>),
    /// Gravity or a limit keeps the piece from the placement at this depth.
    Unreachable(usize),
    Spent,
}

pub struct Search {
    root: Game,
    pace: Millis,
    mover: Mover,
    bounds: Bounds,
    /// For each position, the most pieces with which it is known to fail.
    failures: HashMap<u64, u8, WordHash>,
    path: Vec<Choice>,
    positions: u64,
    most_positions: u64,
    /// Whether real keys ever earned fewer points than the search counted on.
    has_doubts: bool,
}

impl Search {
    pub fn new(game: &Game, pace: Millis) -> Self {
        Self {
            root: game.clone(),
            pace,
            mover: Mover::new(game.rules()),
            bounds: Bounds::new(game),
            failures: HashMap::default(),
            path: Vec::new(),
            positions: 0,
            most_positions: 0,
            has_doubts: false,
        }
    }

    pub fn run(mut self, most_pieces: u32, budget: Budget) -> Verdict {
        let mut start = self.root.clone();
        for action in Action::ALL {
            start.apply(Input::release(start.time(), *action), &mut drop);
        }
        self.most_positions = budget.0 / 4 * QUARTERS_FOR_PAR;
        let mut fewest = 0;
        let mut stop = (1..=most_pieces).try_for_each(|pieces| {
            fewest = pieces;
            self.explore_root(&start, pieces)
        });
        for (pieces, share) in [(fewest, 2), (most_pieces, 1)] {
            if matches!(stop, Err(Stop::Spent)) {
                stop = Err(self.skim(&start, pieces, budget.0.saturating_sub(self.positions) / share));
            }
        }
        let is_shortest = self.path.len() <= fewest as usize;
        match stop {
            Err(Stop::Solved(inputs)) => Verdict::Solved(Solution {
                choices: self.path,
                inputs,
                is_shortest: is_shortest && !self.has_doubts,
                positions: self.positions,
            }),
            Ok(()) if !self.has_doubts => Verdict::Impossible,
            _ => Verdict::Unknown,
        }
    }

    fn explore_root(&mut self, game: &Game, pieces: u32) -> Result<(), Stop> {
        self.path.clear();
        if game.end().is_some() || self.bounds.distance(game, pieces).is_none() {
            return Ok(());
        }
        self.explore(game, pieces)
    }

    /// `Ok` if the goal cannot be reached with this many more pieces.
    fn explore(&mut self, game: &Game, pieces: u32) -> Result<(), Stop> {
        let depth = self.path.len();
        for (_, choice, child) in self.children(game, pieces) {
            let key = self.key(&child);
            if child.end().is_none() && self.is_known_to_fail(key, pieces - 1) {
                continue;
            }
            if self.positions > self.most_positions {
                return Err(Stop::Spent);
            }
            self.path.push(choice);
            let outcome =
                if child.end().is_some() { self.play_out() } else { self.explore(&child, pieces - 1) };
            match outcome {
                Ok(()) if child.end().is_none() => _ = self.failures.insert(key, (pieces - 1) as u8),
                Ok(()) => {}
                Err(Stop::Unreachable(at)) if at == depth => {}
                Err(stop) => return Err(stop),
            }
            self.path.truncate(depth);
        }
        Ok(())
    }

    /// Keeps only the likeliest games after each piece, so that one early mistake cannot use up the budget.
    fn skim(&mut self, start: &Game, pieces: u32, positions: u64) -> Stop {
        let most_positions = self.positions + positions;
        let mut games = vec![(0, Vec::new(), start.clone())];
        for left in (1..=pieces).rev() {
            let until = self.positions + most_positions.saturating_sub(self.positions) / u64::from(left);
            let (mut next, mut seen) = (Vec::new(), HashSet::new());
            for (_, path, game) in &games {
                if self.positions >= until {
                    break;
                }
                for (distance, choice, child) in self.children(game, left) {
                    let path = [&path[..], &[choice]].concat();
                    if child.end().is_some() {
                        self.path = path;
                        if let Err(solved @ Stop::Solved(_)) = self.play_out() {
                            return solved;
                        }
                    } else if seen.insert(self.key(&child)) {
                        next.push((distance, path, child));
                    }
                }
                if next.len() > 2 * WIDEST_BEAM {
                    next.sort_by_key(|game| game.0);
                    next.truncate(WIDEST_BEAM);
                }
            }
            next.sort_by_key(|game| game.0);
            games = next;
        }
        Stop::Spent
    }

    fn is_known_to_fail(&self, key: u64, pieces: u32) -> bool {
        self.failures.get(&key).is_some_and(|failed_with| u32::from(*failed_with) >= pieces)
    }

    /// The moves that may lead to the goal, likeliest first, each with the game that it leaves.
    fn children(&mut self, game: &Game, pieces: u32) -> Vec<(u32, Choice, Game)> {
        let (mut children, mut placements) = (Vec::new(), Vec::new());
        for hold in [false, true].into_iter().filter(|hold| !hold || game.can_hold()) {
            let mut ready = game.clone();
            if hold {
                puzzle_support::hold(&mut ready);
            }
            let Some(start) = ready.piece().filter(|start| !hold || Some(*start) != game.piece()) else {
                continue;
            };
            self.mover.placements(bot_support::rows(ready.board()), start, &mut placements);
            if bot_support::avalanches(game.rules()) {
                // A spin is then not always the better way to lock.
                let spun: Vec<Placement> =
                    placements.iter().copied().filter(|place| place.spin.is_some()).collect();
                placements.extend(spun.into_iter().map(|place| Placement { spin: None, ..place }));
            }
            placements.sort_by_key(|place| game.rules().cells(place.piece).map(|(x, y, _)| (y, x)).min());
            let screen = self.bounds.screen(&ready, pieces);
            for &Placement { piece, spin } in &placements {
                if !screen.passes(game.rules(), piece) {
                    continue;
                }
                self.positions += if self.bounds.cares_for_blocks() { BLOCK_POSITION_COST } else { 1 };
                let mut child = ready.clone();
                puzzle_support::place(&mut child, piece, spin);
                let distance = match child.end() {
                    Some(End::Goal) => Some(0),
                    None if pieces > 1 => {
                        self.bounds.distance(&child, pieces - 1).map(|distance| distance + 1)
                    }
                    _ => None,
                };
                children.extend(
                    distance.map(|distance| (distance, Choice { hold, piece, spin, building: None }, child)),
                );
            }
        }
        self.positions += 1;
        children.sort_by_key(|child| child.0);
        children
    }

    /// Plays the path with real keys. `Ok` if that falls short of the goal.
    fn play_out(&mut self) -> Result<(), Stop> {
        /// What finding the keys for a piece costs, in positions.
        const COST: u64 = 1000;
        let (mut game, mut inputs) = (self.root.clone(), Vec::new());
        for (depth, choice) in self.path.iter().enumerate() {
            self.positions += COST;
            let keys = steer(&game, choice, self.pace).ok_or(Stop::Unreachable(depth))?;
            for input in &keys {
                game.apply(*input, &mut drop);
            }
            inputs.extend(keys);
        }
        if game.end() == Some(End::Goal) {
            return Err(Stop::Solved(inputs));
        }
        self.has_doubts = true;
        Ok(())
    }

    /// Equal for games whose futures are the same.
    fn key(&self, game: &Game) -> u64 {
        let (board, mut hand) =
            (game.board(), puzzle_support::hand(game).map(|kind| kind_index(kind) as u64 + 1));
        let [first, second] = [hand.next().unwrap_or(0), hand.next().unwrap_or(0)];
        // With hold, it does not matter which of the first two is falling.
        let pair = if puzzle_support::allows_hold(game) {
            first.min(second) << 8 | first.max(second)
        } else {
            first
        };
        let mut key = bot_support::rows(board)
            .iter()
            .fold(stir(pair, game.pieces().into()), |key, row| stir(key, *row));
        key = stir(key, puzzle_support::garbage_rows(game));
        for part in game.goal_parts() {
            key = stir(key, part.left());
            if matches!(part.aim, Aim::Score | Aim::BestClear) {
                key = stir(
                    key,
                    WordHash::default().hash_one((bot_support::streaks(game), game.level(), game.lines())),
                );
            }
        }
        if self.bounds.cares_for_blocks() {
            for (x, y) in (0..board.top()).flat_map(|y| (0..game.rules().width()).map(move |x| (x, y))) {
                let cell = board.cell(x, y);
                let material = match cell.material {
                    Material::Piece(kind) => 1 + kind_index(kind),
                    Material::Block(rule, _) => 256 + usize::from(rule),
                    _ => continue,
                };
                let links = u64::from(cell.links.joins(1, 0)) << 1 | u64::from(cell.links.joins(0, 1));
                key = stir(key, ((y as u64) << 8 | x as u64) << 16 | (material as u64) << 2 | links);
            }
        }
        key
    }
}
