use super::*;
use bullion_engine::{Mode, Rules, Setup, Value};

const WINDOWS: [(u32, u32); 9] = [
    (800, 600),
    (700, 700),
    (960, 1080),
    (1080, 1920),
    (1280, 720),
    (3440, 1440),
    (3840, 2160),
    (5120, 1440),
    (7680, 4320),
];

/// Calls `check` with every odd field and queue in every window, and words that say which.
fn at_every_shape(check: impl Fn(&Game, Rect, &str)) {
    for (width, height) in
        [(10, 20), (9, 17), (4, 4), (10, 4), (20, 10), (20, 20), (40, 4), (4, 40), (40, 40)]
    {
        for previews in [0, 1, 5, 7, 16] {
            let changes = [("width", width), ("height", height), ("previews", previews)];
            let changes = changes.map(|(name, number)| (name, Value::Number(number)));
            let rules = Rules::built_in("squares").unwrap().with(changes).unwrap();
            let game = Game::new(&Setup::new(rules, Mode::Marathon, 0), &mut drop);
            for window in WINDOWS {
                let context = format!("{width}×{height} with {previews} previews in {window:?}");
                check(&game, Rect::new(30.0, 50.0, window.0 as f32, window.1 as f32), &context);
            }
        }
    }
}

fn assert_whole(game: &Game, layout: &Layout, panels: &[Rect], area: Rect, context: &str) {
    let Field { grid, cells } = layout.field;
    // The name of a seat stands a little way into the headroom, behind the piece.
    let field = Rect { top: cells.top - HEADROOM as f32 * grid.cell + 0.5 * layout.unit, ..cells };
    let parts = [&[field, layout.hold, layout.next, layout.callouts, layout.heading], panels].concat();
    for (index, part) in parts.iter().enumerate() {
        assert!(part.within(area.grown(0.01)) == *part, "{context}: part {index} is outside");
        let other = parts[..index].iter().position(|other| other.overlaps(*part));
        assert_eq!(other, None, "{context}: part {index} overlaps");
    }
    let count = game.rules().previews();
    let slots: Vec<_> = (0..count).map(|index| layout.preview(index, count)).collect();
    for (index, (slot, cell)) in slots.iter().enumerate() {
        assert!(slot.within(layout.next) == *slot, "{context}: preview {index} is outside");
        assert!(slots[..index].iter().all(|other| !other.0.overlaps(*slot)), "{context}: preview {index}");
        let least = if index == 0 { 0.5 } else { 0.3 } * layout.unit;
        assert!(*cell >= least, "{context}: preview {index} has cells of {cell}");
    }
}

#[test]
fn a_solo_board_is_whole_and_readable_at_any_shape() {
    at_every_shape(|game, window, context| {
        for chosen in 0..8 {
            let extras = Extras { keys: chosen & 1 > 0, figures: chosen & 2 > 0, rival: chosen & 4 > 0 };
            let (layout, context) =
                (Layout::new(game, window, extras, 0.0), &format!("{context}, {extras:?}"));
            let Layout { score, lines, clock, level, unit, field, rival, .. } = layout;
            let Keys::Listed(keys) = layout.keys else { panic!("{context}") };
            let [keys, figures] =
                [keys, layout.figures].map(|(Listing::Panel(room) | Listing::Strip(room))| room);
            let mut panels = vec![score, lines, clock, level];
            for (has, room) in [(extras.keys, keys), (extras.figures, figures), (extras.rival, rival)] {
                panels.extend(has.then_some(room));
                assert!(!has || room.size().min_element() >= 2.0 * unit, "{context}: {room:?}");
            }
            assert_whole(game, &layout, &panels, window, context);
            // Captions are half a unit high: 8 pixels or more in the smallest window.
            let side = window.size().min_element();
            assert!(unit >= side / if chosen < 2 { 34.01 } else { 42.0 }, "{context}: a unit is {unit}");
            assert!(
                field.grid.cell >= side / if chosen < 2 { 64.0 } else { 76.0 },
                "{context}: a cell is {}",
                field.grid.cell
            );
            assert!(panels[..4].iter().all(|panel| panel.width() >= 2.5 * unit), "{context}");
        }
    });
}

#[test]
fn a_seat_is_whole_and_readable_at_any_shape() {
    at_every_shape(|game, window, context| {
        let halves = [vec2(0.5, 1.0), vec2(1.0, 0.5), vec2(0.25, 0.5)];
        for area in halves.map(|share| Rect::around(window.centre(), window.size() * share / 2.0)) {
            let layout = Layout::seat(game, area, 0.0);
            let Layout { lines, level, unit, .. } = layout;
            let keys = if let Keys::Listed(Listing::Panel(keys)) = layout.keys {
                keys
            } else {
                Rect { right: lines.left, ..lines }
            };
            assert_whole(game, &layout, &[lines, level, keys], area, context);
            assert_whole(game, &layout, &[level, layout.threats()], area, context);
            let least = (area.width() / 23.0).min(area.height() / 35.0);
            assert!(unit >= least && lines.width() >= 8.0 * unit, "{context}: a unit is {unit} in {area:?}");
        }
    });
}

#[test]
fn a_flat_field_has_large_panels_above_and_below_it() {
    let size = [("width", Value::Number(40)), ("height", Value::Number(4))];
    let rules = Rules::built_in("squares").unwrap().with(size).unwrap();
    let game = Game::new(&Setup::new(rules, Mode::Marathon, 0), &mut drop);
    let solo = Layout::new(
        &game,
        Rect::new(0.0, 0.0, 800.0, 600.0),
        Extras { keys: true, ..Extras::default() },
        0.0,
    );
    let seat = Layout::seat(&game, Rect::new(0.0, 0.0, 800.0, 294.0), 0.0);
    assert_eq!(
        [solo, seat].map(|layout| (layout.unit as u32, layout.field.grid.cell)),
        [(24, 18.0), (15, 17.0)]
    );
}

#[test]
fn a_bare_field_fills_its_area() {
    at_every_shape(|game, window, context| {
        for layout in [Layout::bare(game, window, 0.0), Layout::still(game, window)] {
            let Field { grid, cells } = layout.field;
            let framed = cells.grown(layout.frame);
            assert!(framed.within(window.grown(0.51)) == framed, "{context}");
            let larger = (Shape::of(game.rules()).count + 1.2) * (grid.cell + 1.0);
            assert!(larger.cmpgt(window.size()).any(), "{context}");
        }
    });
}
