//! Finds every place that a piece can reach.
//!
//! One pass down the stack works out where each facing fits, and pours the piece in by shifts and steps
//! down. Whatever that leaves dry is worked backwards: does a turn or a squish lead there from a place
//! already reached?

use bullion_engine::Piece;

use super::band::{Band, Plane, ROWS, bands_down_from};
use super::table::Table;

/// The flood's memory, kept between calls. Rows that a call has no need of are left stale.
#[derive(Clone, Default)]
pub(super) struct Planes<const N: usize> {
    /// The board's empty cells.
    pub free: Plane<N>,
    /// By facing.
    pub fits: [Plane<N>; 4],
    reached: [Plane<N>; 4],
}

/// One piece on one board.
pub(super) struct Flood<'a, const N: usize> {
    pub table: &'a Table<N>,
    pub planes: &'a mut Planes<N>,
    /// The highest row that the piece can rest on.
    pub top: i32,
}

/// A bit for each facing of each band.
type Parts = u32;

/// The first facing of every band.
const EVERY_BAND: Parts = 0x1111_1111;

fn part(facing: usize, y: i32) -> Parts {
    1 << (y as usize / ROWS as usize * 4 + facing)
}

impl<const N: usize> Flood<'_, N> {
    #[inline(always)]
    pub fn run(&mut self, start: Piece) {
        let table = self.table;
        let sky = (self.top & -ROWS) + ROWS;
        let is_in_the_open = table.is_in_the_open(start, self.top) && sky <= table.headroom;
        let dry = if is_in_the_open { self.pour_from_the_sky(sky) } else { self.pour_from(start) };
        if dry != 0 {
            self.seep(dry);
        }
    }

    #[inline(always)]
    pub fn resting(&self, facing: usize, y: i32) -> Band<N> {
        self.planes.reached[facing].band(y) & !self.planes.fits[facing].band(y - 1)
    }

    #[inline(always)]
    pub fn resting_by_facing(&self, y: i32) -> [Band<N>; 4] {
        [self.resting(0, y), self.resting(1, y), self.resting(2, y), self.resting(3, y)]
    }

    /// `sky` is the first band above the stack. Returns the parts left dry.
    #[inline(always)]
    fn pour_from_the_sky(&mut self, sky: i32) -> Parts {
        let table = self.table;
        let mut y = sky;
        while y <= sky + table.dive + table.rise {
            for (facing, form) in table.forms.iter().enumerate() {
                self.store(facing, y, form.room.band(y), form.room.band(y));
            }
            y += ROWS;
        }
        let mut dry = 0;
        for y in bands_down_from(self.top) {
            for facing in 0..table.distinct {
                let fits = self.find_fits(facing, y);
                let mut reached = drop_from(self.planes.reached[facing].band(y + ROWS), fits);
                if reached != fits {
                    reached = pour(reached, fits);
                }
                // Until it turns, a facing fares as any other of its shape.
                let mut twin = facing;
                while twin < 4 {
                    dry |= self.store(twin, y, fits, reached);
                    twin += table.distinct;
                }
            }
        }
        dry
    }

    /// Returns the parts left dry.
    #[inline(always)]
    fn pour_from(&mut self, start: Piece) -> Parts {
        let table = self.table;
        let mut dry = 0;
        for y in bands_down_from(table.ceiling - 1) {
            for facing in 0..4 {
                dry |= self.store(facing, y, self.find_fits(facing, y), Band::EMPTY);
            }
        }
        let (facing, form) = (start.facing as usize, &table.forms[start.facing as usize]);
        let (x, y) = (start.x + form.left, start.y + form.bottom);
        if (0..table.width).contains(&x) && (0..table.ceiling).contains(&y) {
            self.planes.reached[facing].set_row(y, 1 << x);
            self.pour_down(facing, y & -ROWS, Band::EMPTY, &mut dry);
        }
        dry
    }

    #[inline(always)]
    fn find_fits(&self, facing: usize, y: i32) -> Band<N> {
        let (cells, free) = (&self.table.forms[facing % 4].cells, &self.planes.free);
        let mut fits = !Band::EMPTY;
        for four in cells {
            fits = four.iter().fold(fits, |fits, cell| fits & free.probe(y, cell));
        }
        fits.without_margin()
    }

    /// Returns the part if it is dry anywhere.
    #[inline(always)]
    fn store(&mut self, facing: usize, y: i32, fits: Band<N>, reached: Band<N>) -> Parts {
        self.planes.fits[facing].set(y, fits);
        self.planes.reached[facing].set(y, reached);
        if reached == fits { 0 } else { part(facing, y) }
    }

    /// Adds `entered` to the band at `high`, and follows shifts and steps down from there.
    #[inline(always)]
    fn pour_down(&mut self, facing: usize, high: i32, mut entered: Band<N>, dry: &mut Parts) {
        for y in bands_down_from(high) {
            let fits = self.planes.fits[facing].band(y);
            let reached = pour(self.planes.reached[facing].band(y) | entered & fits, fits);
            *dry = *dry & !part(facing, y) | self.store(facing, y, fits, reached);
            entered = Band::EMPTY.lowered(1, reached);
        }
    }

    /// Follows turns and squishes into the dry parts, until they find nothing more.
    #[inline(always)]
    fn seep(&mut self, mut dry: Parts) {
        let mut due = dry;
        while let Some(bit) = due.checked_ilog2() {
            due ^= 1 << bit;
            let (facing, y) = (bit as usize % 4, bit as i32 / 4 * ROWS);
            let places = self.planes.fits[facing].band(y) & !self.planes.reached[facing].band(y);
            let squished =
                if self.table.squishes { self.squished_into(facing, y, places) } else { Band::EMPTY };
            let found = squished | self.turned_into(facing, y, places).0;
            if !found.is_empty() {
                self.pour_down(facing, y, found, &mut dry);
                due = dry & (due | (self.table.leads_to[facing] * EVERY_BAND));
            }
        }
    }

    /// Those of `places`, which must all fit, that a turn from a reached place ends on; and those that it
    /// ends on by a kick that makes a full spin.
    #[inline(always)]
    pub fn turned_into(&self, facing: usize, y: i32, places: Band<N>) -> (Band<N>, Band<N>) {
        let (mut any, mut full, places) = (Band::EMPTY, Band::EMPTY, places.with_margin());
        for word in 0..N {
            // The places are few and close together, so most words can be skipped.
            if places.0[word] != 0 {
                (any.0[word], full.0[word]) =
                    self.turned_into_word(facing, y + (word * ROWS as usize / N) as i32, places.0[word]);
            }
        }
        (any.without_margin(), full.without_margin())
    }

    #[inline(always)]
    fn turned_into_word(&self, facing: usize, y: i32, places: u64) -> (u64, u64) {
        let (fits, reached) = (&self.planes.fits[facing], &self.planes.reached);
        let (mut any, mut full) = (0, 0);
        for kick in &self.table.forms[facing].kicks {
            let mut turned = places & reached[kick.from as usize].probe_word(y, &kick.source);
            if turned != 0 {
                turned &= !fits.probe_word(y, &kick.first_rival);
            }
            if turned == 0 {
                continue;
            }
            turned = kick.rivals.iter().fold(turned, |turned, rival| turned & !fits.probe_word(y, rival));
            any |= turned;
            full |= if kick.makes_full_spin { turned } else { 0 };
        }
        (any, full)
    }

    /// Those of `places` whose next fit above is reached, where a cell has a clear way between the two.
    #[inline(always)]
    fn squished_into(&self, facing: usize, y: i32, places: Band<N>) -> Band<N> {
        let (fits, reached) = (&self.planes.fits[facing], &self.planes.reached[facing]);
        let mut squished = Band::EMPTY;
        for cell in self.table.forms[facing].cells.as_flattened() {
            let mut rising = places;
            for level in y + 1..=self.top {
                squished = squished | rising & reached.band(level);
                rising = rising & !fits.band(level) & self.planes.free.probe(level, cell).without_margin();
                if rising.is_empty() {
                    break;
                }
            }
        }
        squished
    }
}

/// The places of a band that the lowest row of `above` falls straight to.
#[inline(always)]
fn drop_from<const N: usize>(above: Band<N>, fits: Band<N>) -> Band<N> {
    let sky = above.lowest_throughout();
    let mut shade = sky & !fits;
    for rows in [1, 2, 4] {
        shade = shade | shade.lowered(rows, Band::EMPTY);
    }
    sky & !shade
}

/// Follows shifts and steps down within a band.
#[inline(always)]
fn pour<const N: usize>(mut reached: Band<N>, fits: Band<N>) -> Band<N> {
    let step = |places: Band<N>| (places | places.beside() | places.lowered(1, Band::EMPTY)) & fits;
    loop {
        // Steps are cheaper than mispredicted branches, so they go two to a test.
        let before = step(reached);
        reached = step(before);
        if reached == before {
            return reached;
        }
    }
}
