//! One piece's rules, rearranged for the flood. A place is named by the piece's lowest row and leftmost
//! column rather than by its box, so facings with the same shape name the same cells alike.

use bullion_engine::insight::{self, Spinning};
use bullion_engine::{Facing, Kind, Piece, Rules};

use super::quad::{Plane, Quad};

/// How many columns of a board row are looked up at once.
const CHUNK: usize = 6;
/// The offset that makes any three-corner spin a full one.
const FIFTH_OFFSET: usize = 4;

/// One facing.
#[derive(Clone)]
pub(super) struct Form {
    /// From the leftmost column and the lowest row, sorted.
    pub cells: Vec<(i32, i32)>,
    /// The gap between the box's edge and the cells.
    pub left: i32,
    pub bottom: i32,
}

impl Form {
    fn new(rules: &Rules, kind: Kind, facing: Facing) -> Self {
        let cells = || rules.cells(Piece { kind, facing, x: 0, y: 0 });
        let left = cells().map(|cell| cell.0).min().unwrap_or(0);
        let bottom = cells().map(|cell| cell.1).min().unwrap_or(0);
        Self { cells: cells().map(|(x, y, _)| (x - left, y - bottom)).collect(), left, bottom }
    }
}

/// One offset of a turn.
#[derive(Clone, Copy)]
pub(super) struct Kick {
    /// The facing before the turn.
    pub from: usize,
    pub dx: i32,
    pub dy: i32,
    /// How many offsets the turn tries first. They come just before this one in the list.
    pub earlier: usize,
    pub makes_full_spin: bool,
}

/// `SPAN` is the side of the largest box.
#[derive(Clone)]
pub(super) struct Table<Q, const SPAN: usize> {
    pub kind: Kind,
    pub forms: [Form; 4],
    /// How many facings differ in shape: 1, 2 or 4.
    pub distinct: usize,
    pub box_size: i32,
    pub width: i32,
    pub ceiling: i32,
    /// The kicks that lead to each facing.
    pub kicks: [Vec<Kick>; 4],
    /// The most rows that a kick goes down.
    pub dive: i32,
    /// The most rows that a kick goes up.
    pub rise: i32,
    /// Whether the piece can take every facing without its box moving, given the room.
    pub turns_freely: bool,
    pub spinning: Spinning,
    pub squishes: bool,
    /// Where the piece fits on an empty board.
    pub room: Plane<Q>,
    /// For each chunk of a board row and each way to fill it, the places that it blocks 0, 1, 2… rows down.
    shadows: Vec<[[Q; SPAN]; 1 << CHUNK]>,
}

impl<Q: Quad, const SPAN: usize> Table<Q, SPAN> {
    const CHUNKS: usize = Q::WIDTH.div_ceil(CHUNK);

    pub fn new(rules: &Rules, kind: Kind, flips: bool) -> Self {
        let forms = Facing::ALL.map(|facing| Form::new(rules, kind, facing));
        let kicks = std::array::from_fn(|to| kicks_into(rules, kind, &forms, to, flips));
        let climbs = || kicks.iter().flatten().map(|kick| kick.dy);
        let box_size = insight::box_size(rules, kind);
        let turns_in_place = |from: usize| {
            insight::kicks(rules, kind, Facing::ALL[from], Facing::ALL[(from + 1) % 4]).first()
                == Some(&[0, 0])
        };
        let ceiling = rules.height() + rules.hidden_rows();
        Self {
            kind,
            distinct: [1, 2].into_iter().find(|&turns| forms[turns].cells == forms[0].cells).unwrap_or(4),
            box_size,
            width: rules.width(),
            ceiling,
            dive: -climbs().fold(0, i32::min),
            rise: climbs().fold(0, i32::max),
            turns_freely: box_size <= rules.width() && (0..4).all(turns_in_place),
            spinning: insight::spinning(rules, kind),
            squishes: insight::squishes(rules),
            room: room(&forms, rules.width(), ceiling),
            shadows: (0..Self::CHUNKS).map(|chunk| shadows(&forms, chunk * CHUNK)).collect(),
            forms,
            kicks,
        }
    }

    /// The places that a board row blocks, on its own level and then on each below.
    #[inline]
    pub fn shadow(&self, row: u64) -> [Q; SPAN] {
        let mut blocked = [Q::default(); SPAN];
        for (chunk, shadows) in self.shadows[..Self::CHUNKS].iter().enumerate() {
            let shadow = &shadows[(row >> (chunk * CHUNK)) as usize % shadows.len()];
            blocked = std::array::from_fn(|depth| blocked[depth] | shadow[depth]);
        }
        blocked
    }

    /// The piece at a place.
    pub fn piece(&self, facing: usize, x: i32, y: i32) -> Piece {
        let form = &self.forms[facing];
        Piece { kind: self.kind, facing: Facing::ALL[facing], x: x - form.left, y: y - form.bottom }
    }
}

fn kicks_into(rules: &Rules, kind: Kind, forms: &[Form; 4], to: usize, flips: bool) -> Vec<Kick> {
    let mut kicks = Vec::new();
    for quarters in [1, 3].into_iter().chain(flips.then_some(2)) {
        let from = (to + quarters) % 4;
        let first = kicks.len();
        for (index, [dx, dy]) in
            insight::kicks(rules, kind, Facing::ALL[from], Facing::ALL[to]).iter().enumerate()
        {
            let (dx, dy) =
                (dx + forms[to].left - forms[from].left, dy + forms[to].bottom - forms[from].bottom);
            // A longer kick never fits, and is more than `Quad::slide` takes.
            if dx.abs() < rules.width() {
                let makes_full_spin = index == FIFTH_OFFSET && quarters != 2;
                kicks.push(Kick { from, dx, dy, earlier: kicks.len() - first, makes_full_spin });
            }
        }
    }
    kicks
}

fn room<Q: Quad>(forms: &[Form; 4], width: i32, ceiling: i32) -> Plane<Q> {
    let mut room = Plane::default();
    for (facing, form) in forms.iter().enumerate() {
        let (right, top) =
            form.cells.iter().fold((0, 0), |most, cell| (cell.0.max(most.0), cell.1.max(most.1)));
        let columns = Q::in_lane(facing, (1 << (width - right).max(0)) - 1);
        (0..ceiling - top).for_each(|y| room[y] = room[y] | columns);
    }
    room
}

fn shadows<Q: Quad, const SPAN: usize>(forms: &[Form; 4], first_column: usize) -> [[Q; SPAN]; 1 << CHUNK] {
    let mut shadows = [[Q::default(); SPAN]; 1 << CHUNK];
    for (filled, shadow) in (0u64..).zip(&mut shadows) {
        for (facing, form) in forms.iter().enumerate() {
            for &(x, y) in &form.cells {
                let blocked = &mut shadow[y as usize];
                *blocked = *blocked | Q::in_lane(facing, filled << first_column >> x);
            }
        }
    }
    shadows
}
