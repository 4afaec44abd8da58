//! Sharing the screen between the boards of a match.

use crate::Rect;

/// How many times larger than the others a local player's board is wanted.
const FAVOUR: f32 = 2.2;

/// The area of each seat. `unit` says how large a board would be drawn in an area.
pub(super) fn arrange(area: Rect, local: &[bool], unit: impl Fn(Rect) -> f32) -> Vec<Rect> {
    let locals = local.iter().filter(|local| **local).count();
    let others = local.len() - locals;
    let even = grid(area, local.len(), &unit);
    if locals == 0 || others == 0 {
        return even;
    }
    let splits = (25..=80).step_by(5).flat_map(|percent| {
        let (x, y) = (
            area.left + area.width() * percent as f32 / 100.0,
            area.bottom - area.height() * percent as f32 / 100.0,
        );
        [
            (Rect { right: x, ..area }, Rect { left: x, ..area }),
            (Rect { top: y, ..area }, Rect { bottom: y, ..area }),
        ]
    });
    let merit = |(large, small): &(Vec<Rect>, Vec<Rect>)| {
        unit(large[0]).min(FAVOUR * unit(small[0])) + 0.05 * unit(small[0])
    };
    let best = splits
        .map(|(large, small)| (grid(large, locals, &unit), grid(small, others, &unit)))
        .max_by(|a, b| merit(a).total_cmp(&merit(b)));
    match best.filter(|(large, small)| unit(large[0]) > (1.05 * unit(even[0])).max(unit(small[0]))) {
        Some((large, small)) => {
            let mut areas = [small.into_iter(), large.into_iter()];
            local.iter().filter_map(|local| areas[usize::from(*local)].next()).collect()
        }
        None => even,
    }
}

/// Equal areas in the count of columns that makes the boards largest, with a short last row centred.
fn grid(area: Rect, count: usize, unit: &impl Fn(Rect) -> f32) -> Vec<Rect> {
    let slot = |columns: usize| {
        Rect::new(0.0, 0.0, area.width() / columns as f32, area.height() / count.div_ceil(columns) as f32)
    };
    let columns = (1..=count).rev().max_by(|a, b| unit(slot(*a)).total_cmp(&unit(slot(*b)))).unwrap_or(1);
    let (width, height) = (slot(columns).width(), slot(columns).height());
    let place = |index: usize| {
        let (row, column) = (index / columns, index % columns);
        let spare = columns - columns.min(count - row * columns);
        Rect::new(
            area.left + (column as f32 + spare as f32 / 2.0) * width,
            area.top + row as f32 * height,
            width,
            height,
        )
    };
    (0..count).map(place).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn seats_never_overlap_and_local_ones_are_never_the_smaller() {
        let unit = |area: Rect| (area.width() / 18.0).min(area.height() / 27.0);
        for window in [
            Rect::new(0.0, 0.0, 1280.0, 720.0),
            Rect::new(0.0, 0.0, 1080.0, 1920.0),
            Rect::new(0.0, 0.0, 3440.0, 1440.0),
        ] {
            for (count, locals) in (2..=8).flat_map(|count| (0..=count).map(move |locals| (count, locals))) {
                let local: Vec<bool> = (0..count).map(|seat| seat < locals).collect();
                let areas = arrange(window, &local, unit);
                assert_eq!(areas.len(), count);
                assert!(unit(areas[0]) >= unit(areas[count - 1]) - 0.01, "{locals} of {count} in {window:?}");
                for (index, area) in areas.iter().enumerate() {
                    assert!(
                        areas[..index].iter().all(|other| area.within(*other).size().min_element() < 0.01)
                    );
                    assert!((area.within(window).size() - area.size()).length() < 0.01);
                }
            }
        }
        let areas = arrange(
            Rect::new(0.0, 0.0, 1280.0, 720.0),
            &[true, false, false, false, false, false, false, false],
            unit,
        );
        assert!(unit(areas[0]) > 2.0 * unit(areas[1]));
    }
}
