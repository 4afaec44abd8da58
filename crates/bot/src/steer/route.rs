//! The fewest steps to a choice. The search plays the real game, so it obeys every limit of the rules.

use std::collections::{HashMap, VecDeque};

use bullion_engine::{Action, Piece};

use super::trial::Trial;
use crate::Choice;

/// Among routes of one length, the search prefers the earlier of these first.
const ACTIONS: [Action; 7] =
    [Action::Cw, Action::Ccw, Action::Flip, Action::Left, Action::Right, Action::Drop, Action::SoftDrop];
/// The least gravity that is worth waiting for: a row a second.
const USEFUL_GRAVITY: u32 = 1000;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum RouteStep {
    Tap(Action),
    /// A tap of soft drop, to bring the box down to this row.
    SoftDropTo(i32),
    /// A wait for gravity to do the same, where soft drop is instant and would overshoot.
    FallTo(i32),
}

impl RouteStep {
    pub fn descends(self) -> bool {
        !matches!(self, Self::Tap(action) if action != Action::Drop)
    }
}

struct Node {
    trial: Trial,
    route: Vec<RouteStep>,
    floor_kicks: u32,
}

/// The steps after which a hard drop, if the piece has not locked already, makes the choice.
pub(super) fn find(start: &Trial, choice: &Choice) -> Option<Vec<RouteStep>> {
    if arrives(start, choice) {
        return Some(Vec::new());
    }
    // Few places need a stop on the way down, and a search without them is ten times smaller.
    search(start, choice, false).or_else(|| search(start, choice, true))
}

fn arrives(trial: &Trial, choice: &Choice) -> bool {
    if trial.lock.is_some() || !trial.is_above(choice) {
        return trial.has_locked_as(choice);
    }
    let mut dropped = trial.clone();
    dropped.hard_drop(&mut drop);
    dropped.has_locked_as(choice)
}

fn search(start: &Trial, choice: &Choice, stops_in_the_air: bool) -> Option<Vec<RouteStep>> {
    let game = &start.game;
    let waits = game.rules().handling().soft_drop_factor.is_none() && game.gravity() >= USEFUL_GRAVITY;
    // Floor kicks may run out, so a place is worth another visit with fewer of them spent.
    let mut fewest_floor_kicks: HashMap<Piece, u32> = HashMap::from([(start.piece()?, 0)]);
    let mut frontier = VecDeque::from([Node { trial: start.clone(), route: Vec::new(), floor_kicks: 0 }]);
    while let Some(node) = frontier.pop_front() {
        let (from, airborne) = (node.trial.piece()?, node.trial.is_airborne());
        for action in ACTIONS {
            let stops = action == Action::SoftDrop && airborne;
            if stops && !stops_in_the_air {
                continue;
            }
            let mut trial = node.trial.clone();
            if stops && waits {
                trial.fall();
            } else {
                trial.tap(action, &mut drop);
            }
            let row = trial.piece().map_or(i32::MIN, |piece| piece.y);
            let step = match action {
                Action::SoftDrop if stops && waits => RouteStep::FallTo(row),
                Action::SoftDrop => RouteStep::SoftDropTo(row),
                _ => RouteStep::Tap(action),
            };
            let route = || [&node.route[..], &[step]].concat();
            if arrives(&trial, choice) {
                return Some(route());
            }
            let Some(to) = trial.piece() else { continue };
            let floor_kicks = node.floor_kicks + u32::from(to.y > from.y);
            let fewest = fewest_floor_kicks.entry(to).or_insert(u32::MAX);
            if floor_kicks < *fewest {
                *fewest = floor_kicks;
                frontier.push_back(Node { trial, route: route(), floor_kicks });
            }
        }
    }
    None
}
