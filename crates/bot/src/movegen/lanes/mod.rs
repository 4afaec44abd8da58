//! The flood for the usual case: a board up to ten wide with open sky over it, on a processor that shifts each lane of
//! a vector by its own amount. All four facings are flooded at once, and a kick from a table costs no more than a
//! constant one would.

mod table;
mod window;

use bullion_engine::bot_support::{FIFTH_OFFSET, Spinning};
use fearless_simd::{Level, Simd};

use super::band::{Band, NARROW, ROWS, bands_down_from};
use super::spins::by_corners;
use super::table::Table;
use super::{Placement, list_band};
pub(super) use table::LaneTable;
use window::{COLUMNS, ROW, Slide, WORD_BITS, WORD_ROWS, Window};

const MOST_WORDS: usize = 4;

/// One piece on one board.
#[derive(Clone, Copy)]
pub(super) struct Question<'a> {
    pub general: &'a Table<NARROW>,
    pub table: &'a LaneTable,
    pub rows: &'a [u64],
}

/// What is wanted of a flood.
pub(super) trait Task {
    type Output;

    /// The rows over the stack that it needs.
    fn margin(&self, table: &LaneTable) -> i32;
    /// Whether it needs places in the air too, from which a spin may start.
    fn needs_every_place(&self, question: Question<'_>) -> bool;
    fn finish<S: Simd, const W: usize>(self, flood: &Flood<'_, S, W>) -> Self::Output;
}

pub(super) struct Count;
pub(super) struct List<'a>(pub &'a mut Vec<Placement>);

impl Question<'_> {
    /// `None` if the stack is too tall for a window, or the processor lacks the instructions.
    #[inline(always)]
    pub fn answer<T: Task>(self, level: Level, task: T) -> Option<T::Output> {
        #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
        return match level.as_avx512() {
            Some(simd) => self.answer_with(simd, task),
            None => self.answer_with(level.as_avx2()?, task),
        };
        #[cfg(target_arch = "aarch64")]
        return self.answer_with(level.as_neon()?, task);
        #[allow(unreachable_code, reason = "only other processors come here")]
        {
            _ = (level, task);
            None
        }
    }

    #[inline(always)]
    #[allow(dead_code, reason = "some processors have no use for it")]
    fn answer_with<S: Simd, T: Task>(self, simd: S, task: T) -> Option<T::Output> {
        let rows = self.rows.len() as i32 + task.margin(self.table);
        if rows > self.general.headroom.min(MOST_WORDS as i32 * WORD_ROWS) {
            None
        } else if rows <= 2 * WORD_ROWS {
            Some(self.flood::<S, T, 2>(simd, task))
        } else if rows <= 3 * WORD_ROWS {
            Some(self.flood::<S, T, 3>(simd, task))
        } else {
            Some(self.flood::<S, T, MOST_WORDS>(simd, task))
        }
    }

    #[inline(always)]
    fn flood<S: Simd, T: Task, const W: usize>(self, simd: S, task: T) -> T::Output {
        simd.vectorize(
            #[inline(always)]
            move || {
                let flood = Flood::<S, W>::run(simd, self, task.needs_every_place(self));
                task.finish(&flood)
            },
        )
    }
}

pub(super) struct Flood<'a, S: Simd, const W: usize> {
    question: Question<'a>,
    filled: Window<S, W>,
    fits: Window<S, W>,
    reached: Window<S, W>,
}

impl<'a, S: Simd, const W: usize> Flood<'a, S, W> {
    #[inline(always)]
    fn run(simd: S, question: Question<'a>, needs_every_place: bool) -> Self {
        let room = Window::<S, W>::repeating(simd, question.table.room);
        let mut filled = room;
        for index in 0..W {
            let mut word = 0;
            for row in 0..WORD_ROWS as usize {
                let cells = question.rows.get(index * WORD_ROWS as usize + row).unwrap_or(&0);
                word |= cells << (row * COLUMNS as usize);
            }
            filled.0[index] = room.lanes([word; 4]);
        }
        let mut fits = room;
        for [near, rest] in &question.table.cells {
            let (near, rest) = (room.lanes(*near), room.lanes(*rest));
            let blocked = filled.each(
                #[inline(always)]
                |index, word| match filled.0.get(index + 1) {
                    Some(above) => word >> near | *above << rest,
                    None => word >> near,
                },
            );
            fits = fits & !blocked;
        }
        let mut flood = Self { question, filled, fits, reached: fits & !(room ^ fits).shaded() };
        let wanted = if needs_every_place { fits } else { fits & !fits.raised() };
        while !flood.covers(wanted) {
            flood.pour();
            if flood.covers(wanted) {
                break;
            }
            let found = flood.turned().0 & !flood.reached;
            if found.is_empty() {
                break;
            }
            flood.reached = flood.reached | found;
        }
        flood
    }

    #[inline(always)]
    fn covers(&self, places: Window<S, W>) -> bool {
        (places & !self.reached).is_empty()
    }

    #[inline(always)]
    fn resting(&self) -> Window<S, W> {
        self.reached & !self.fits.raised()
    }

    #[inline(always)]
    fn step(&self, places: Window<S, W>) -> Window<S, W> {
        places | (places.beside() | places.lowered()) & self.fits
    }

    /// Follows shifts and steps down.
    #[inline(always)]
    fn pour(&mut self) {
        loop {
            // Steps are cheaper than mispredicted branches, so they go three to a test.
            let before = self.step(self.step(self.reached));
            self.reached = self.step(before);
            if (self.reached ^ before).is_empty() {
                return;
            }
        }
    }

    /// The places that a turn ends on, and those that it ends on by a kick that makes a full spin.
    #[inline(always)]
    fn turned(&self) -> (Window<S, W>, Window<S, W>) {
        let [right, half, left] = &self.question.table.turns;
        let right = self.kicked(self.reached.turned::<1>(), right);
        let left = self.kicked(self.reached.turned::<3>(), left);
        let half = self.kicked(self.reached.turned::<2>(), half);
        (right.0 | left.0 | half.0, right.1 | left.1)
    }

    #[inline(always)]
    fn kicked(&self, mut trying: Window<S, W>, kicks: &[Slide]) -> (Window<S, W>, Window<S, W>) {
        let none = Window::repeating(trying.0[0].simd, [0; 4]);
        let (mut any, mut by_fifth) = (none, none);
        for (index, kick) in kicks.iter().enumerate() {
            trying = trying.slid(kick);
            let ended = trying & self.fits.inside(kick);
            trying = trying ^ ended;
            any = any | ended;
            if index == FIFTH_OFFSET {
                by_fifth = ended;
            }
        }
        (any, by_fifth)
    }

    /// Of the resting places, those that can be full spins and those that can be spins at all. None if there are none.
    #[inline(always)]
    fn spins(&self) -> Option<[Window<S, W>; 2]> {
        let Question { general, table, .. } = self.question;
        let (wedged, firmly) = match (general.spinning, &table.corners[..]) {
            (Spinning::Immobile, _) => (!(self.fits.beside() | self.fits.lowered()), self.fits),
            (Spinning::Corners, [a, b, c, d]) => {
                let free = Window::repeating(self.filled.0[0].simd, [table.field; 4]) & !self.filled;
                by_corners([
                    !free.slid(a).inside(a),
                    !free.slid(b).inside(b),
                    !free.slid(c).inside(c),
                    !free.slid(d).inside(d),
                ])
            }
            _ => return None,
        };
        let candidates = self.resting() & wedged;
        if candidates.is_empty() {
            return None;
        }
        let (turned, by_fifth_offset) = self.turned();
        Some([candidates & (turned & firmly | by_fifth_offset), candidates & turned])
    }
}

impl Task for Count {
    type Output = u32;

    #[inline(always)]
    fn margin(&self, table: &LaneTable) -> i32 {
        table.margin
    }

    #[inline(always)]
    fn needs_every_place(&self, _: Question<'_>) -> bool {
        false
    }

    #[inline(always)]
    fn finish<S: Simd, const W: usize>(self, flood: &Flood<'_, S, W>) -> u32 {
        let resting = flood.resting();
        match flood.question.general.distinct {
            1 => {
                (resting | resting.turned::<1>() | resting.turned::<2>() | resting.turned::<3>()).count() / 4
            }
            2 => (resting | resting.turned::<2>()).count() / 2,
            _ => resting.count(),
        }
    }
}

impl Task for List<'_> {
    type Output = ();

    #[inline(always)]
    fn margin(&self, table: &LaneTable) -> i32 {
        table.spin_margin
    }

    #[inline(always)]
    fn needs_every_place(&self, question: Question<'_>) -> bool {
        question.general.spinning != Spinning::Never
    }

    /// In the order that the general flood gives, so that the bot plays alike on every processor.
    #[inline(always)]
    fn finish<S: Simd, const W: usize>(self, flood: &Flood<'_, S, W>) {
        let Question { general, rows, .. } = flood.question;
        let (resting, spins) = (flood.resting(), flood.spins());
        for y in bands_down_from(rows.len() as i32) {
            #[expect(
                clippy::manual_map,
                reason = "a closure may be compiled without the vector instructions"
            )]
            let spins = match spins {
                Some([full, any]) => Some([bands(full, y), bands(any, y)]),
                None => None,
            };
            list_band(general, y, bands(resting, y), spins, self.0);
        }
    }
}

/// Each facing's band whose lowest row is `y`.
#[inline(always)]
fn bands<S: Simd, const W: usize>(places: Window<S, W>, y: i32) -> [Band<NARROW>; 4] {
    const HALF: i32 = ROWS / NARROW as i32;
    let mut bands = [Band::EMPTY; 4];
    for half in 0..NARROW {
        let bit = (y + HALF * half as i32) * COLUMNS;
        let (index, skipped) = ((bit / WORD_BITS) as usize, (bit % WORD_BITS) as u32);
        let Some(word) = places.0.get(index) else { break };
        let mut packed = *word >> skipped;
        if let Some(above) = places.0.get(index + 1) {
            packed |= *above << (WORD_BITS as u32 - skipped);
        }
        let mut spread = packed & ROW;
        for row in 1..HALF as u32 {
            spread |= (packed >> (row * COLUMNS as u32) & ROW) << (row * 64 / HALF as u32);
        }
        for (facing, band) in bands.iter_mut().enumerate() {
            band.0[half] = spread[facing];
        }
    }
    bands
}
