//! The features for attacking with the usual pieces: the surface with its nooks, and what lies buried.

use super::glance::{Glance, Numbering, SORTS, WIDTH};
use crate::think::bits::{below, height, ones};

/// The rows with holes that are looked at, from the top. Deeper ones are only counted.
const HOLED_ROWS: usize = 3;
/// The cells of a column that are looked at beside a nook, from the row under its floor.
const NOOK_ROWS: i32 = 5;

/// `spare_sort` is that of the spare piece.
#[inline(always)]
pub fn features(glance: &Glance, spare_sort: i32, features: &mut Numbering<impl FnMut(usize)>) {
    let Glance { columns, heights, streaks, .. } = glance;
    let (spare, chained) = ((spare_sort, 0, SORTS.len() as i32 - 1), (streaks.is_chained().into(), 0, 1));
    let gaps = gaps_by_row(columns);
    let gaps_in = |y: i32| gaps[y as usize % gaps.len()] as i32;
    let (lowest, highest) = glance.extremes();
    let middle = heights[3..WIDTH - 3].iter().fold(0, |most, top| most.max(*top));
    let cells = columns.iter().map(|column| column.count_ones() as i32).sum::<i32>();
    features.group([spare, chained]);
    features.group([(lowest, 0, 20)]);
    features.group([(highest, 0, 22)]);
    features.group([(middle, 0, 20)]);
    features.group([(cells / 4, 0, 45)]);
    features.group([(streaks.run() as i32, 0, 6), (gaps_in(lowest).min(gaps_in(highest.max(1) - 1)), 1, 5)]);
    glance.outline(features);

    let well = heights.iter().position(|top| *top == lowest).unwrap_or(0);
    let others = columns.iter().enumerate().filter(|(x, _)| *x != well);
    let ready = others.fold(u64::MAX, |all, (_, column)| all & column).unbounded_shr(lowest as u32);
    let ready = (ready.trailing_ones() as i32, 0, 6);
    features.group([ready, (well as i32, 0, WIDTH as i32 - 1)]);
    features.group([ready, spare, chained]);
    features.group([(streaks.run() as i32, 0, 4), ready, (gaps_in(lowest + ready.0), 1, 5)]);

    // A T turns into a nook by what stands on both sides of it, and clears the rows that have no other gap.
    let of_nooks = features.first;
    for (x, y) in heights.iter().copied().enumerate() {
        let side =
            |x: usize| columns.get(x).map_or(u64::MAX, |column| (column << 1 | 1).unbounded_shr(y as u32));
        let [left, right] = [x.wrapping_sub(1), x + 1].map(|x| (side(x) & below(NOOK_ROWS)) as i32);
        let most = (1 << NOOK_ROWS) - 1;
        features.first = of_nooks;
        features.group([(left.min(right), 0, most), (left.max(right), 0, most), (gaps_in(y), 1, 3)]);
        let [left, right] = [left, right].map(|side| side >> 1 & 7);
        features.group([
            (left.min(right), 0, 7),
            (left.max(right), 0, 7),
            (gaps_in(y), 1, 3),
            (gaps_in(y + 1), 1, 5),
        ]);
    }

    let holes: [u64; WIDTH] = std::array::from_fn(|x| !columns[x] & below(heights[x]));
    let mut holed = holes.iter().fold(0, |any, holes| any | holes);
    let roofs = holes.iter().zip(columns).map(|(holes, column)| (holes << 1 & column).count_ones() as i32);
    features.group([(holed.count_ones() as i32, 0, 15)]);
    features.group([(roofs.sum(), 0, 12)]);
    for _ in 0..HOLED_ROWS {
        let y = height(holed) - 1;
        let is_holed = |x: &usize| y >= 0 && holes[*x] >> y & 1 == 1;
        // With no such row, the cover and the depth are 0.
        let (x, cover, depth) = (0..WIDTH).find(is_holed).map_or((0, 0, 0), |x| {
            let depth = y + 1 - height(columns[x] & below(y));
            holed &= below(y + 1 - depth);
            (x, heights[x] - y - 1, depth)
        });
        let over = ones(columns[x] & !below(y + 1)).take(cover.min(4) as usize);
        features.group([(cover, 0, 8), (depth, 0, 4), (gaps_in(y), 1, 3)]);
        features.group([(over.map(gaps_in).sum::<i32>(), 0, 16), (depth, 0, 2)]);
        features.group([(y + 1 - lowest, -4, 4), (x.abs_diff(well) as i32, 0, 3), (depth, 0, 1)]);
    }
}

/// The empty cells in each of the lowest rows, which are all that a game goes on with.
#[inline(always)]
fn gaps_by_row(columns: &[u64; WIDTH]) -> [u32; 32] {
    let mut gaps = [0; 32];
    for column in columns {
        for (y, gaps) in gaps.iter_mut().enumerate() {
            *gaps += !*column as u32 >> y & 1;
        }
    }
    gaps
}
