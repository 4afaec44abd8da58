//! The move generator: every place that a piece can lock, under any rule set.
//!
//! It works on bitboards of places, one for each facing, and visits no single place until it lists them.
//! [`lanes`] serves the usual boards, and [`flood`] any. The inner functions are forced inline, so that their operands stay in
//! registers.

mod band;
#[cfg(test)]
pub(crate) mod cases;
mod flood;
mod lanes;
mod spins;
mod table;
#[cfg(test)]
mod tests;

use bullion_engine::bot_support::{self, Spinning};
use bullion_engine::{Kind, Piece, Rules, Spin};
use fearless_simd::Level;

use band::{Band, NARROW, Plane, WIDE, bands_down_from};
use flood::{Flood, Planes};
use lanes::{Count, LaneTable, List, Question, Task};
use table::Table;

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
    /// Where each kind appears on an empty board.
    spawns: Vec<Option<Piece>>,
    sized: BySize,
    /// By kind, for those that the quicker flood serves.
    lanes: Vec<Option<LaneTable>>,
    level: Level,
}

#[derive(Clone)]
enum BySize {
    Usual(Box<Generator<NARROW>>),
    Any(Box<Generator<WIDE>>),
}

impl Mover {
    pub fn new(rules: &Rules) -> Self {
        Self::with_flips(rules, true)
    }

    pub fn with_flips(rules: &Rules, flips: bool) -> Self {
        let usual = Generator::new(rules, flips).map(BySize::Usual);
        let sized = usual.or_else(|| Generator::new(rules, flips).map(BySize::Any));
        let lanes = |kind| match &sized {
            Some(BySize::Usual(generator)) => {
                LaneTable::new(rules, kind, flips, &generator.tables[bot_support::kind_index(kind)])
            }
            _ => None,
        };
        Self {
            rules: rules.clone(),
            spawns: rules.kinds().map(|kind| first_spawn(rules, &[], kind)).collect(),
            lanes: rules.kinds().map(lanes).collect(),
            level: Level::new(),
            sized: sized.expect("64 bits serve any rule set"),
        }
    }

    /// Where a piece appears with no direction held, or `None` if it is blocked out.
    #[inline]
    pub fn spawn(&self, rows: &[u64], kind: Kind) -> Option<Piece> {
        match self.spawns[bot_support::kind_index(kind)]? {
            piece if piece.y >= rows.len() as i32 => Some(piece),
            _ => first_spawn(&self.rules, rows, kind),
        }
    }

    /// Replaces `out` with every resting place that shifts, turns, steps down and squishes lead to from
    /// `start`, which must fit. Gravity and limits are ignored, and the same cells come once.
    pub fn placements(&mut self, rows: &[u64], start: Piece, out: &mut Vec<Placement>) {
        out.clear();
        if self.ask_lanes(rows, start, List(out)).is_some() {
            return;
        }
        match &mut self.sized {
            BySize::Usual(generator) => generator.list(rows, start, out),
            BySize::Any(generator) => generator.list(rows, start, out),
        }
    }

    /// How many [`placements`](Self::placements) there are.
    #[inline]
    pub fn count(&mut self, rows: &[u64], start: Piece) -> u32 {
        self.ask_lanes(rows, start, Count).unwrap_or_else(|| match &mut self.sized {
            BySize::Usual(generator) => generator.count(rows, start),
            BySize::Any(generator) => generator.count(rows, start),
        })
    }

    #[inline(always)]
    fn ask_lanes<T: Task>(&self, rows: &[u64], start: Piece, task: T) -> Option<T::Output> {
        let (BySize::Usual(generator), index) = (&self.sized, bot_support::kind_index(start.kind)) else {
            return None;
        };
        let (general, table) = (&generator.tables[index], self.lanes[index].as_ref()?);
        if !general.is_in_the_open(start, rows.len() as i32) {
            return None;
        }
        Question { general, table, rows }.answer(self.level, task)
    }
}

#[inline(never)]
fn first_spawn(rules: &Rules, rows: &[u64], kind: Kind) -> Option<Piece> {
    let is_free = |x: i32, y: i32| {
        (0..rules.width()).contains(&x)
            && (0..rules.height() + rules.hidden_rows()).contains(&y)
            && rows.get(y as usize).is_none_or(|row| row >> x & 1 == 0)
    };
    bot_support::spawn_places(rules, kind).find(|piece| rules.cells(*piece).all(|(x, y, _)| is_free(x, y)))
}

#[derive(Clone)]
struct Generator<const N: usize> {
    tables: Vec<Table<N>>,
    /// Every cell of the board.
    field: Plane<N>,
    planes: Planes<N>,
}

impl<const N: usize> Generator<N> {
    /// `None` if the rules are too wide for `N`.
    fn new(rules: &Rules, flips: bool) -> Option<Box<Self>> {
        Some(Box::new(Self {
            tables: rules.kinds().map(|kind| Table::new(rules, kind, flips)).collect::<Option<_>>()?,
            field: Plane::rectangle(rules.width(), rules.height() + rules.hidden_rows()),
            planes: Planes::default(),
        }))
    }

    #[inline(always)]
    fn flood(&mut self, rows: &[u64], start: Piece) -> Flood<'_, N> {
        let table = &self.tables[bot_support::kind_index(start.kind)];
        let top = rows.len().min(table.ceiling as usize);
        self.planes.free.carve(&self.field, &rows[..top]);
        let mut flood = Flood { table, planes: &mut self.planes, top: top as i32 };
        flood.run(start);
        flood
    }

    fn count(&mut self, rows: &[u64], start: Piece) -> u32 {
        let flood = self.flood(rows, start);
        let mut count = 0;
        for y in bands_down_from(flood.top) {
            let [a, b, c, d] = flood.resting_by_facing(y);
            count += match flood.table.distinct {
                1 => (a | b | c | d).count(),
                2 => (a | c).count() + (b | d).count(),
                _ => a.count() + b.count() + c.count() + d.count(),
            };
        }
        count
    }

    fn list(&mut self, rows: &[u64], start: Piece, out: &mut Vec<Placement>) {
        let flood = self.flood(rows, start);
        let table = flood.table;
        for y in bands_down_from(flood.top) {
            let spins = (table.spinning != Spinning::Never).then(|| {
                let by_facing = [flood.spins(0, y), flood.spins(1, y), flood.spins(2, y), flood.spins(3, y)];
                [by_facing.map(|spins| spins.0), by_facing.map(|spins| spins.1)]
            });
            list_band(table, y, flood.resting_by_facing(y), spins, out);
        }
    }
}

/// `spins` has the places that can be full spins, and those that can be spins at all.
#[inline(always)]
fn list_band<const N: usize>(
    table: &Table<N>,
    y: i32,
    resting: [Band<N>; 4],
    spins: Option<[[Band<N>; 4]; 2]>,
    out: &mut Vec<Placement>,
) {
    let mut listed = [Band::EMPTY; 4];
    if let Some([full, any]) = spins.filter(|[_, any]| any.iter().any(|spins| !spins.is_empty())) {
        list_places(table, y, full, Some(Spin::Full), &mut listed, out);
        list_places(table, y, any, Some(Spin::Mini), &mut listed, out);
    }
    list_places(table, y, resting, None, &mut listed, out);
}

/// Lists the places of each facing, but for those whose cells are `listed` already.
#[inline(always)]
fn list_places<const N: usize>(
    table: &Table<N>,
    y: i32,
    places: [Band<N>; 4],
    spin: Option<Spin>,
    listed: &mut [Band<N>; 4],
    out: &mut Vec<Placement>,
) {
    for (facing, places) in places.into_iter().enumerate() {
        let listed = &mut listed[facing & (table.distinct - 1)];
        let corner = table.piece(facing, 0, y);
        (places & !*listed).for_each(|x, y| {
            out.push(Placement { piece: Piece { x: corner.x + x, y: corner.y + y, ..corner }, spin })
        });
        *listed = *listed | places;
    }
}
