//! One piece's rules, as slides of a window. Places are named as in the general [table](crate::movegen::table).

use std::array::from_fn;

use bullion_engine::bot_support::{self, Spinning};
use bullion_engine::{Facing, Kind, Rules};

use super::window::{COLUMNS, PerFacing, Slide, WORD_BITS, WORD_ROWS, places_where};
use crate::movegen::table::{Outline, Table};

#[derive(Clone)]
pub struct LaneTable {
    /// For each cell, how many bits it is from the piece's place, and what that leaves of a word.
    pub cells: Vec<[PerFacing; 2]>,
    /// Where it fits between the walls, and the cells between them.
    pub room: PerFacing,
    pub field: u64,
    /// The kicks of a turn by one, two and three quarters, each in the lane of the facing that it ends in.
    pub turns: [Vec<Slide>; 3],
    /// From the box's corners to the place, starting with the two that the piece points at.
    pub corners: Vec<Slide>,
    /// The rows over the stack that can bear on where it rests, and on its spins as well.
    pub margin: i32,
    pub spin_margin: i32,
}

impl LaneTable {
    /// `None` if the board, the piece or a kick is too large for a window, or the piece can squish.
    pub fn new<const N: usize>(rules: &Rules, kind: Kind, flips: bool, general: &Table<N>) -> Option<Self> {
        let (outlines, size) =
            (Facing::ALL.map(|facing| Outline::new(rules, kind, facing)), bot_support::box_size(rules, kind));
        if rules.width() > COLUMNS || size >= WORD_ROWS || general.squishes {
            return None;
        }
        let cell = |index: usize| {
            let bits = outlines
                .each_ref()
                .map(|outline| outline.cells[index])
                .map(|(x, y)| (x + COLUMNS * y) as u64);
            [bits, bits.map(|bits| WORD_BITS as u64 - bits)]
        };
        let offsets = |quarters: usize| -> [Vec<(i32, i32)>; 4] {
            from_fn(|to| {
                let from = (to + 4 - quarters) % 4;
                let (before, after) = (&outlines[from], &outlines[to]);
                let kicks = bot_support::kicks(rules, kind, Facing::ALL[from], Facing::ALL[to]);
                let moved =
                    |[dx, dy]: &[i32; 2]| (dx + after.left - before.left, dy + after.bottom - before.bottom);
                kicks.iter().filter(|_| flips || quarters != 2).map(moved).collect()
            })
        };
        let turns = [1, 2, 3].map(offsets);
        // An offset counts only if those before it fail, which may be higher up.
        let spread = |offsets: &Vec<(i32, i32)>| {
            let drops = (0..offsets.len())
                .flat_map(|later| offsets[..later].iter().map(move |(_, dy)| dy - offsets[later].1));
            drops.max().unwrap_or(0)
        };
        let margin = turns.iter().flatten().map(spread).fold(general.dive.max(1), i32::max);
        let corner = |after: usize| {
            let offsets = from_fn(|facing: usize| {
                let (x, y) =
                    [(0, size - 1), (size - 1, size - 1), (size - 1, 0), (0, 0)][(facing + after) % 4];
                Some((outlines[facing].left - x, outlines[facing].bottom - y))
            });
            Slide::new([(0, 0); 4], offsets)
        };
        let fits_between_walls = |outline: &Outline| {
            places_where(|x, _| outline.cells.iter().all(|cell| x + cell.0 < rules.width()))
        };
        Some(Self {
            cells: (0..outlines[0].cells.len()).map(cell).collect(),
            room: outlines.each_ref().map(fits_between_walls),
            field: places_where(|x, _| x < rules.width()),
            turns: [slides(&turns[0])?, slides(&turns[1])?, slides(&turns[2])?],
            corners: (0..4)
                .filter(|_| general.spinning == Spinning::Corners)
                .map(corner)
                .collect::<Option<_>>()?,
            margin,
            spin_margin: if general.spinning == Spinning::Never { margin } else { (margin + 1).max(size) },
        })
    }
}

/// Each goes on from where the last one ended.
fn slides(offsets: &[Vec<(i32, i32)>; 4]) -> Option<Vec<Slide>> {
    let slide = |index: usize| {
        let so_far =
            offsets.each_ref().map(|lane| lane.get(index.wrapping_sub(1)).copied().unwrap_or_default());
        Slide::new(so_far, offsets.each_ref().map(|lane| lane.get(index).copied()))
    };
    (0..offsets.iter().map(Vec::len).max()?).map(slide).collect()
}
