//! One piece's rules, rearranged for the flood. A place is named by the piece's lowest row and leftmost
//! column rather than by its box, so facings with the same shape name the same cells alike.

use std::array::from_fn;

use bullion_engine::bot_support::{self, FIFTH_OFFSET, Spinning};
use bullion_engine::{Facing, Kind, Piece, Rules};

use super::band::{Band, Plane, Probe};

/// A facing's cells.
pub(super) struct Outline {
    /// From the leftmost column and the lowest row, sorted.
    pub cells: Vec<(i32, i32)>,
    pub left: i32,
    pub bottom: i32,
}

impl Outline {
    pub fn new(rules: &Rules, kind: Kind, facing: Facing) -> Self {
        let cells = || rules.cells(Piece { kind, facing, x: 0, y: 0 });
        let left = cells().map(|cell| cell.0).min().unwrap_or(0);
        let bottom = cells().map(|cell| cell.1).min().unwrap_or(0);
        Self { cells: cells().map(|(x, y, _)| (x - left, y - bottom)).collect(), left, bottom }
    }
}

/// One offset of a turn, seen from where it ends.
#[derive(Clone)]
pub(super) struct Kick<const N: usize> {
    pub from: Facing,
    pub source: Probe<N>,
    /// Where the turn's first offset would have ended. That usually fits, so it is looked at early.
    pub first_rival: Probe<N>,
    /// The same for the other offsets that come before this one.
    pub rivals: Vec<Probe<N>>,
    pub makes_full_spin: bool,
    /// The rows that it goes up.
    climb: i32,
}

fn add_turn<const N: usize>(
    kicks: &mut Vec<Kick<N>>,
    rules: &Rules,
    kind: Kind,
    from: Facing,
    to: Facing,
) -> Option<()> {
    let (before, after) = (Outline::new(rules, kind, from), Outline::new(rules, kind, to));
    let offsets = bot_support::kicks(rules, kind, from, to);
    for (index, [dx, dy]) in offsets.iter().enumerate() {
        let climb = dy + after.bottom - before.bottom;
        let mut rivals = offsets[..index].iter().map(|[x, y]| Probe::new(x - dx, y - dy));
        kicks.push(Kick {
            from,
            source: Probe::new(before.left - after.left - dx, -climb)?,
            first_rival: rivals.next().unwrap_or(Some(Probe::BLIND))?,
            rivals: rivals.collect::<Option<_>>()?,
            makes_full_spin: index == FIFTH_OFFSET && (from as usize).abs_diff(to as usize) != 2,
            climb,
        });
    }
    Some(())
}

/// One facing.
#[derive(Clone)]
pub(super) struct FacingProbes<const N: usize> {
    /// In fours, which suits the usual pieces best; the last cell repeats to make up the number.
    pub cells: Vec<[Probe<N>; 4]>,
    /// The corners of the box, clockwise from the top left.
    pub corners: [Probe<N>; 4],
    /// The gap between the box's edge and the cells.
    pub left: i32,
    pub bottom: i32,
    /// The kicks that end in this facing.
    pub kicks: Vec<Kick<N>>,
    /// Where it fits on an empty board.
    pub room: Plane<N>,
}

impl<const N: usize> FacingProbes<N> {
    fn new(rules: &Rules, kind: Kind, facing: usize, flips: bool) -> Option<Self> {
        let Outline { cells, left, bottom } = Outline::new(rules, kind, Facing::ALL[facing]);
        let far = bot_support::box_size(rules, kind) - 1;
        let corner = |x, y| Probe::new(x - left, y - bottom);
        let mut kicks = Vec::new();
        for quarters in [1, 3].into_iter().chain(flips.then_some(2)) {
            add_turn(&mut kicks, rules, kind, Facing::ALL[(facing + quarters) % 4], Facing::ALL[facing])?;
        }
        let probes: Vec<_> = cells.iter().map(|&(x, y)| Probe::new(x, y)).collect::<Option<_>>()?;
        let (right, top) = cells.iter().fold((0, 0), |most, cell| (cell.0.max(most.0), cell.1.max(most.1)));
        Some(Self {
            cells: probes.chunks(4).map(|four| from_fn(|cell| four[cell.min(four.len() - 1)])).collect(),
            corners: [corner(0, far)?, corner(far, far)?, corner(far, 0)?, corner(0, 0)?],
            left,
            bottom,
            kicks,
            room: Plane::rectangle(rules.width() - right, rules.height() + rules.hidden_rows() - top),
        })
    }
}

#[derive(Clone)]
pub(super) struct Table<const N: usize> {
    pub kind: Kind,
    pub forms: [FacingProbes<N>; 4],
    /// How many facings differ in shape: 1, 2 or 4.
    pub distinct: usize,
    pub width: i32,
    pub ceiling: i32,
    /// The highest row on which the whole box is under the ceiling.
    pub headroom: i32,
    /// The most rows that any kick goes down, and up.
    pub dive: i32,
    pub rise: i32,
    /// Whether the piece can take every facing without its box moving, given the room.
    pub turns_freely: bool,
    /// For each facing, a mask of those that a turn or a squish leads to.
    pub leads_to: [u32; 4],
    pub spinning: Spinning,
    pub squishes: bool,
}

impl<const N: usize> Table<N> {
    /// `None` if the board, the piece or a kick is too wide for `N`.
    pub fn new(rules: &Rules, kind: Kind, flips: bool) -> Option<Self> {
        if rules.width() > Band::<N>::WIDTH {
            return None;
        }
        let form = |facing| FacingProbes::new(rules, kind, facing, flips);
        let forms = [form(0)?, form(1)?, form(2)?, form(3)?];
        let climbs = || forms.iter().flat_map(|form| &form.kicks).map(|kick| kick.climb);
        let shape = |facing: usize| Outline::new(rules, kind, Facing::ALL[facing]).cells;
        let turns_in_place = |from: usize| {
            bot_support::kicks(rules, kind, Facing::ALL[from], Facing::ALL[(from + 1) % 4]).first()
                == Some(&[0, 0])
        };
        let leads = |from: usize, to: usize| {
            forms[to].kicks.iter().any(|kick| kick.from as usize == from)
                || (from == to && bot_support::squishes(rules))
        };
        let (box_size, ceiling) = (bot_support::box_size(rules, kind), rules.height() + rules.hidden_rows());
        Some(Self {
            kind,
            distinct: [1, 2].into_iter().find(|&quarters| shape(quarters) == shape(0)).unwrap_or(4),
            width: rules.width(),
            ceiling,
            headroom: ceiling - box_size,
            dive: -climbs().fold(0, i32::min),
            rise: climbs().fold(0, i32::max),
            turns_freely: box_size <= rules.width() && (0..4).all(turns_in_place),
            leads_to: from_fn(|from| (0..4).filter(|&to| leads(from, to)).map(|to| 1 << to).sum()),
            spinning: bot_support::spinning(rules, kind),
            squishes: bot_support::squishes(rules),
            forms,
        })
    }

    /// Whether the piece takes every facing and column before it is a kick from a stack this high.
    #[inline(always)]
    pub fn is_in_the_open(&self, start: Piece, top: i32) -> bool {
        self.turns_freely && start.y.min(self.headroom) >= top + self.dive
    }

    /// The piece at a place.
    pub fn piece(&self, facing: usize, x: i32, y: i32) -> Piece {
        let form = &self.forms[facing];
        Piece { kind: self.kind, facing: Facing::ALL[facing], x: x - form.left, y: y - form.bottom }
    }
}
