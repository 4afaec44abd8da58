//! The fewest shifts and turns that bring a piece over its place, found by trying them on the board itself.
//! It is no part of this crate's public interface.

use super::Game;
use super::keys::direction_of;
use crate::board::MAX_ROWS;
use crate::{Action, Piece};

/// Kicks that wander over a tall stack could lead to thousands of places. No usual piece has 200.
const MOST_PLACES: usize = 512;

/// One press.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Press {
    /// A turn, or a shift by one cell.
    Tap(Action),
    /// A direction held for as far as the piece goes.
    ToWall(Action),
}

/// Among routes of one length, the search prefers the earlier of these first.
const PRESSES: [Press; 7] = [
    Press::Tap(Action::Left),
    Press::Tap(Action::Right),
    Press::ToWall(Action::Left),
    Press::ToWall(Action::Right),
    Press::Tap(Action::Cw),
    Press::Tap(Action::Ccw),
    Press::Tap(Action::Flip),
];
const WITHOUT_FLIP: &[Press] = PRESSES.split_at(PRESSES.len() - 1).0;

/// The presses of shifts and turns that a piece has had.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "transfer", derive(serde::Serialize, serde::Deserialize))]
pub(super) struct Effort {
    presses: u32,
    has_flipped: bool,
}

impl Effort {
    pub fn with(self, action: Action) -> Self {
        let counts = PRESSES.contains(&Press::Tap(action));
        Self {
            presses: self.presses.saturating_add(counts.into()),
            has_flipped: self.has_flipped || action == Action::Flip,
        }
    }
}

/// The shortest way, with no flip, from where the falling piece appeared to a straight drop onto `target`.
pub fn route(game: &Game, target: Piece) -> Option<Vec<Press>> {
    game.find_route(target, WITHOUT_FLIP, u32::MAX)
}

/// A place that the search has reached, and how.
#[derive(Clone, Copy)]
struct Visit {
    piece: Piece,
    presses: u32,
    from: Option<(usize, Press)>,
}

impl Game {
    /// Whether the falling piece, locked where it is, took more presses than it needed. No straight drop reaches a
    /// tuck, so that is never a fault.
    pub(super) fn is_finesse_fault(&self) -> bool {
        let (Effort { presses, has_flipped }, target) = (self.falling.effort, self.falling.piece);
        // A flip saves a press only for those who use it, so they alone are held to a route that has one.
        let allowed = if has_flipped { &PRESSES } else { WITHOUT_FLIP };
        presses > 0 && self.find_route(target, allowed, presses - 1).is_some()
    }

    fn find_route(&self, target: Piece, allowed: &[Press], most_presses: u32) -> Option<Vec<Press>> {
        let (rules, start) = (&self.rules, self.falling.start);
        let column = |piece: Piece| piece.x + rules.form(piece).left;
        let arrives = |piece: Piece| {
            column(piece) == column(target)
                && rules.is_same_placement(self.board.landing(rules, piece), target)
        };
        if arrives(start) {
            return Some(Vec::new());
        }
        if most_presses == 0 {
            return None;
        }
        // By facing and bottom row, a bit for each left column.
        let mut seen = [[0u64; MAX_ROWS]; 4];
        let mut is_new = |piece: Piece| {
            let row = &mut seen[piece.facing as usize][(piece.y + rules.form(piece).bottom) as usize];
            let is_new = *row >> column(piece) & 1 == 0;
            *row |= 1 << column(piece);
            is_new
        };
        is_new(start);
        let mut visits = Vec::with_capacity(64);
        visits.push(Visit { piece: start, presses: 0, from: None });
        for index in 0..MOST_PLACES {
            let visit = *visits.get(index).filter(|visit| visit.presses < most_presses)?;
            for &press in allowed {
                let Some(piece) = self.after(visit.piece, press).filter(|piece| is_new(*piece)) else {
                    continue;
                };
                visits.push(Visit { piece, presses: visit.presses + 1, from: Some((index, press)) });
                if arrives(piece) {
                    return Some(way_to_last(&visits));
                }
            }
        }
        None
    }

    /// None if the press does not move the piece.
    fn after(&self, piece: Piece, press: Press) -> Option<Piece> {
        let shifted =
            |piece: &Piece, action| Some(piece.moved(direction_of(action), 0)).filter(|to| self.fits(*to));
        let may_rise = self.rules.spec().floor_kicks != Some(0);
        let turned = |quarters| self.board.turned(&self.rules, piece, quarters, may_rise).map(|(_, to)| to);
        match press {
            Press::Tap(Action::Cw) => turned(1),
            Press::Tap(Action::Flip) => turned(2),
            Press::Tap(Action::Ccw) => turned(3),
            Press::Tap(action) => shifted(&piece, action),
            Press::ToWall(action) => {
                std::iter::successors(shifted(&piece, action), |at| shifted(at, action)).last()
            }
        }
    }
}

fn way_to_last(visits: &[Visit]) -> Vec<Press> {
    let steps = std::iter::successors(visits[visits.len() - 1].from, |(index, _)| visits[*index].from);
    let mut route: Vec<Press> = steps.map(|(_, press)| press).collect();
    route.reverse();
    route
}
