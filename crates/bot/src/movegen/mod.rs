//! The move generator: every place that a piece can lock, under any rule set.
//!
//! It works on bit masks that hold a whole row of places for all four facings, never on single places.

mod flood;
mod quad;
mod spins;
mod table;

use bullion_engine::{Kind, Piece, Rules, Spin, insight};

use flood::{Flood, Planes};
use quad::{Quad, Wide, ones};
use table::Table;

/// The largest box of the usual pieces, and of any.
const USUAL_BOX: usize = 4;
const ANY_BOX: usize = 8;

/// A place to lock, with the best spin that can be had on its cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Placement {
    pub piece: Piece,
    pub spin: Option<Spin>,
}

/// Generates moves for one rule set. It is costly to make and cheap to ask.
///
/// A board is its rows from the floor up, each a mask of the filled cells with bit 0 at the left.
#[derive(Clone)]
pub(crate) struct Mover {
    rules: Rules,
    sized: BySize,
}

#[derive(Clone)]
enum BySize {
    Usual(Box<Generator<u64, USUAL_BOX>>),
    Any(Box<Generator<Wide, ANY_BOX>>),
}

impl Mover {
    pub fn new(rules: &Rules) -> Self {
        Self::with_flips(rules, true)
    }

    pub fn with_flips(rules: &Rules, flips: bool) -> Self {
        let usual = rules.width() as usize <= <u64 as Quad>::WIDTH
            && rules.kinds().all(|kind| insight::box_size(rules, kind) as usize <= USUAL_BOX);
        let sized = if usual {
            BySize::Usual(Generator::new(rules, flips))
        } else {
            BySize::Any(Generator::new(rules, flips))
        };
        Self { rules: rules.clone(), sized }
    }

    /// Where a piece appears with no direction held, or `None` if it is blocked out.
    pub fn spawn(&self, rows: &[u64], kind: Kind) -> Option<Piece> {
        let (width, ceiling) = (self.rules.width(), self.rules.height() + self.rules.hidden_rows());
        let is_free = |x: i32, y: i32| {
            (0..width).contains(&x)
                && (0..ceiling).contains(&y)
                && rows.get(y as usize).is_none_or(|row| row >> x & 1 == 0)
        };
        insight::spawn_places(&self.rules, kind)
            .find(|piece| self.rules.cells(*piece).all(|(x, y, _)| is_free(x, y)))
    }

    /// Replaces `out` with every resting place that shifts, turns, steps down and squishes lead to from
    /// `start`, which must fit. Gravity and limits are ignored, and the same cells come once.
    pub fn placements(&mut self, rows: &[u64], start: Piece, out: &mut Vec<Placement>) {
        out.clear();
        match &mut self.sized {
            BySize::Usual(generator) => generator.list(rows, start, out),
            BySize::Any(generator) => generator.list(rows, start, out),
        }
    }

    /// How many [`placements`](Self::placements) there are.
    pub fn count(&mut self, rows: &[u64], start: Piece) -> u32 {
        match &mut self.sized {
            BySize::Usual(generator) => generator.flood(rows, start).count(),
            BySize::Any(generator) => generator.flood(rows, start).count(),
        }
    }
}

#[derive(Clone)]
struct Generator<Q, const SPAN: usize> {
    /// In the order of their kinds.
    tables: Vec<Table<Q, SPAN>>,
    planes: Planes<Q>,
}

impl<Q: Quad, const SPAN: usize> Generator<Q, SPAN> {
    fn new(rules: &Rules, flips: bool) -> Box<Self> {
        let tables = rules.kinds().map(|kind| Table::new(rules, kind, flips)).collect();
        Box::new(Self { tables, planes: Planes::default() })
    }

    #[inline(always)]
    fn flood<'a>(&'a mut self, rows: &'a [u64], start: Piece) -> Flood<'a, Q, SPAN> {
        let table = &self.tables[self.tables.partition_point(|table| table.kind < start.kind)];
        let height = rows.iter().take(table.ceiling as usize).rposition(|row| *row != 0).map_or(0, |y| y + 1);
        Flood::run(table, &mut self.planes, &rows[..height], start)
    }

    fn list(&mut self, rows: &[u64], start: Piece, out: &mut Vec<Placement>) {
        let flood = self.flood(rows, start);
        let table = flood.table;
        for y in 0..=flood.top() {
            let resting = flood.resting(y);
            if resting.is_empty() {
                continue;
            }
            let mut listed = [0; 4];
            let mut list = |places: Q, spin| {
                for facing in 0..4 {
                    let listed = &mut listed[facing & (table.distinct - 1)];
                    for x in ones(places.lane(facing) & !*listed) {
                        out.push(Placement { piece: table.piece(facing, x, y), spin });
                    }
                    *listed |= places.lane(facing);
                }
            };
            let (full, any) = flood.spins(resting, y);
            if !any.is_empty() {
                list(full, Some(Spin::Full));
                list(any, Some(Spin::Mini));
            }
            list(resting, None);
        }
    }
}
