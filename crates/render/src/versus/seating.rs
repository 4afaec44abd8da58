//! Sharing the screen between the boards of a match.

use bullion_engine::Millis;

use super::scene::MatchScene;
use crate::Rect;
use crate::board::Shape;
use crate::motion::{age, smoothstep};

/// How many times larger than the others a favoured board is wanted.
const FAVOUR: f32 = 2.2;
/// A board that is out keeps its room for this long, so that its end is seen.
const LINGER: Millis = 2000;
const MOVE_MS: f32 = 600.0;
/// Boards are moved only if the living grow by this much, or one that is out is this much larger.
const WORTH_MOVING: f32 = 1.12;

/// The area of each seat at this instant. Local players are favoured, and then those who are still in.
pub(super) fn areas(area: Rect, scene: &MatchScene<'_>, is_animated: bool) -> Vec<Rect> {
    let shape = Shape::of(scene.state.games()[0].rules());
    let unit = |area| shape.seat_size(area);
    let local: Vec<bool> = scene.seats().map(|seat| scene.is_local(seat)).collect();
    let leaving = |seat: usize| {
        let game = scene.seat(seat).0;
        (!game.is_standing()).then(|| (game.time().saturating_add(LINGER), seat))
    };
    let mut leavings: Vec<_> =
        scene.seats().filter_map(leaving).filter(|(at, _)| *at <= scene.clock()).collect();
    leavings.sort_unstable();

    let (mut settled, mut is_in) = (arrange(area, &local, unit), vec![true; local.len()]);
    let mut shown = settled.clone();
    for (at, seat) in leavings {
        is_in[seat] = false;
        reseat(area, &mut settled, &local, &is_in, unit);
        let moved = if is_animated { smoothstep(0.0, 1.0, age(scene.now, at, MOVE_MS)) } else { 1.0 };
        for (shown, settled) in shown.iter_mut().zip(&settled) {
            *shown = shown.lerp(*settled, moved);
        }
    }
    shown
}

/// Gives those who are still in the room of those who are out. A local player who is in is never moved.
fn reseat(area: Rect, areas: &mut [Rect], local: &[bool], is_in: &[bool], unit: impl Fn(Rect) -> f32) {
    let seats = 0..areas.len();
    let fixed = seats.clone().filter(|seat| local[*seat] && is_in[*seat]).map(|seat| areas[seat]);
    let sides = fixed.fold([area; 4], |[left, right, above, below], fixed| {
        [
            Rect { right: left.right.min(fixed.left), ..left },
            Rect { left: right.left.max(fixed.right), ..right },
            Rect { bottom: above.bottom.min(fixed.top), ..above },
            Rect { top: below.top.max(fixed.bottom), ..below },
        ]
    });
    let by_size = |a: &Rect, b: &Rect| a.size().element_product().total_cmp(&b.size().element_product());
    let room = sides.into_iter().max_by(by_size).unwrap_or(area);
    let movers: Vec<usize> = seats.filter(|seat| areas[*seat].overlaps(room)).collect();
    let favoured: Vec<bool> = movers.iter().map(|seat| is_in[*seat]).collect();
    let Some(first) = favoured.iter().position(|is_in| *is_in) else { return };
    let moved = arrange(room, &favoured, &unit);
    let largest = |are_in: bool| {
        movers
            .iter()
            .filter(|seat| is_in[**seat] == are_in)
            .map(|seat| unit(areas[*seat]))
            .fold(0.0, f32::max)
    };
    let (before, after) = (largest(true), unit(moved[first]));
    if after >= before && after.max(largest(false)) > WORTH_MOVING * before {
        for (seat, area) in movers.into_iter().zip(moved) {
            areas[seat] = area;
        }
    }
}

/// The area of each seat. `unit` says how large a board would be drawn in an area.
fn arrange(area: Rect, favoured: &[bool], unit: impl Fn(Rect) -> f32) -> Vec<Rect> {
    let chosen = favoured.iter().filter(|is_favoured| **is_favoured).count();
    let others = favoured.len() - chosen;
    let even = grid(area, favoured.len(), &unit);
    if chosen == 0 || others == 0 {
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
        .map(|(large, small)| (grid(large, chosen, &unit), grid(small, others, &unit)))
        .max_by(|a, b| merit(a).total_cmp(&merit(b)));
    match best.filter(|(large, small)| unit(large[0]) > (1.05 * unit(even[0])).max(unit(small[0]))) {
        Some((large, small)) => {
            let mut areas = [small.into_iter(), large.into_iter()];
            favoured.iter().filter_map(|is_favoured| areas[usize::from(*is_favoured)].next()).collect()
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
    fn reseating_never_moves_a_local_player_who_is_in_nor_shrinks_anyone_who_is() {
        let unit = |area: Rect| (area.width() / 18.0).min(area.height() / 27.0);
        for window in [Rect::new(0.0, 0.0, 1280.0, 720.0), Rect::new(0.0, 0.0, 1080.0, 1920.0)] {
            for locals in [0, 0b1, 0b100, 0b11, 0b1001_0010, 0xff] {
                let local: Vec<bool> = (0..8).map(|seat| locals >> seat & 1 == 1).collect();
                let (mut areas, mut is_in) = (arrange(window, &local, unit), [true; 8]);
                for out in [3, 7, 0, 5, 2, 6] {
                    let before = areas.clone();
                    is_in[out] = false;
                    reseat(window, &mut areas, &local, &is_in, unit);
                    for seat in 0..8 {
                        assert!(areas[..seat].iter().all(|other| !other.overlaps(areas[seat])));
                        assert!(!is_in[seat] || unit(areas[seat]) >= unit(before[seat]));
                        assert!(!(is_in[seat] && local[seat]) || areas[seat] == before[seat]);
                    }
                }
                assert!(local[1] || unit(areas[1]) > 1.5 * unit(areas[0]), "{locals:b} in {window:?}");
            }
        }
    }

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
