//! What a frame holds: the picture never misleads or hides, and follows the player's settings.

use bullion_engine::{
    Action, EventKind, Facing, Game, Input, Millis, Mode, Piece, Position, Rules, Setup, Value,
};

use crate::board::{Extras, Layout};
use crate::canvas::{Layer, Particle, Sprite};
use crate::{BoardScene, BoardView, Canvas, Frame, Rect, Scene, Style, Text};

const SIZE: [u32; 2] = [1280, 720];
const CELLS: [Layer; 4] = [Layer::Enamel, Layer::Stone, Layer::Ingot, Layer::Pastry];

struct Played {
    game: Game,
    view: BoardView,
    events: Vec<EventKind>,
}

impl Played {
    fn new(position: Position, rules: &Rules) -> Self {
        let mut setup = Setup::new(rules.clone(), Mode::Marathon, 3);
        setup.position = position;
        Self { game: Game::new(&setup, &mut drop), view: BoardView::default(), events: Vec::new() }
    }

    /// An upright I dropped down the right of four rows, with a ragged stack on them. Under rules that
    /// fuse, the rows hold a gold square.
    fn quad(rules: &Rules) -> Self {
        let mut position = Position::new(rules.clone());
        for (x, y) in [(0, 0), (2, 0), (0, 2), (2, 2)] {
            position.place(piece(rules, 'O', Facing::Up, x, y)).unwrap();
        }
        for (x, y) in (4..9).flat_map(|x| (0..5 + x % 3).map(move |y| (x, y))) {
            position.fill(x, y).unwrap();
        }
        position.set_queue("TOT").unwrap();
        position.set_falling(piece(rules, 'I', Facing::Right, 7, 9)).unwrap();
        let mut played = Self::new(position, rules);
        played.tap(0, Action::HardDrop);
        assert_eq!(played.game.lines(), 4);
        played
    }

    fn tap(&mut self, at: Millis, action: Action) {
        let rules = self.game.rules().clone();
        for input in [Input::press(at, action), Input::release(at, action)] {
            self.game.apply(input, &mut |event| {
                self.view.observe(&rules, &event);
                self.events.push(event.kind);
            });
        }
    }

    fn frame(&self, now: Millis, style: Style) -> Frame {
        self.frame_of(&BoardScene { now, ..BoardScene::new(&self.game) }, style)
    }

    fn frame_of(&self, scene: &BoardScene<'_>, style: Style) -> Frame {
        let mut canvas = Canvas::new(SIZE, 0.0, style);
        self.view.clone().draw(&mut canvas, window(), scene);
        canvas.dust();
        canvas.finish()
    }

    fn layout(&self) -> Layout {
        Layout::new(&self.game, window(), Extras::default(), 0.0)
    }

    fn assert_no_cells_overlap(&self, times: impl Iterator<Item = Millis>) {
        for now in times {
            let frame = self.frame(now, Style::default());
            // The piece may lie on its own ghost.
            let is_hidden = |sprite: &&Sprite| is_ghost(sprite) && self.game.piece() == self.game.ghost();
            let cells: Vec<Rect> =
                sprites(&frame, &CELLS).filter(|sprite| !is_hidden(sprite)).map(area).collect();
            for (index, cell) in cells.iter().enumerate() {
                assert!(cells[..index].iter().all(|other| !other.overlaps(*cell)), "{cell:?} at {now}");
            }
        }
    }
}

fn window() -> Rect {
    Rect::new(0.0, 0.0, SIZE[0] as f32, SIZE[1] as f32)
}

fn rules(name: &str) -> Rules {
    Rules::built_in(name).unwrap()
}

fn piece(rules: &Rules, letter: char, facing: Facing, x: i32, y: i32) -> Piece {
    Piece { kind: rules.kind(letter).unwrap(), facing, x, y }
}

fn sprites<'a>(frame: &'a Frame, layers: &'a [Layer]) -> impl Iterator<Item = &'a Sprite> {
    layers.iter().flat_map(|layer| &frame.tiers[0][*layer as usize])
}

fn area(sprite: &Sprite) -> Rect {
    let [left, top, right, bottom] = sprite.area;
    Rect { left, top, right, bottom }
}

fn is_ghost(sprite: &Sprite) -> bool {
    sprite.data[0][0] == 3.0
}

fn ghost(frame: &Frame) -> Vec<&Sprite> {
    sprites(frame, &[Layer::Enamel]).filter(|sprite| is_ghost(sprite)).collect()
}

fn particles(frame: &Frame, kind: Particle) -> impl Iterator<Item = &Sprite> {
    sprites(frame, &[Layer::BackLight, Layer::Debris, Layer::Light])
        .filter(move |sprite| sprite.data[0][0] == f32::from(kind as u8))
}

#[test]
fn the_ghost_rides_the_sliding_stack() {
    let played = Played::quad(&rules("squares"));
    played.assert_no_cells_overlap((0..200).step_by(10));
    let floor = |now| {
        ghost(&played.frame(now, Style::default())).iter().map(|sprite| sprite.area[3]).fold(0.0, f32::max)
    };
    assert!((floor(1000) - floor(0) - 4.0 * played.layout().field.cell_area(0, 0).height()).abs() < 0.01);
}

#[test]
fn the_sliding_stack_gives_way_to_a_piece_that_lands_or_locks() {
    let heavy = rules("modern").with([("gravity", Value::Number(100_000_000))]);
    let mut played = Played::quad(&heavy.unwrap());
    played.game.advance(1, &mut drop);
    assert_eq!(played.game.piece(), played.game.ghost());
    played.assert_no_cells_overlap((0..200).step_by(10));

    let mut played = Played::quad(&rules("modern"));
    played.tap(60, Action::HardDrop);
    assert_eq!(played.game.pieces(), 2);
    played.assert_no_cells_overlap((60..200).step_by(10));
}

#[test]
fn nothing_runs_into_anything_in_an_avalanche() {
    let rules = rules("squares").with([("avalanche", Value::Flag(true))]).unwrap();
    let mut position = Position::new(rules.clone());
    for (row, y) in
        ["#.#.#.####", "###.#####.", "###.######", "##...#####", "###....###", "##......##"].iter().zip(0..)
    {
        row.chars().zip(0..).filter(|cell| cell.0 == '#').for_each(|(_, x)| position.fill(x, y).unwrap());
    }
    position.set_falling(piece(&rules, 'T', Facing::Right, 2, 2)).unwrap();
    let mut played = Played::new(position, &rules);
    played.tap(0, Action::Cw);
    played.tap(0, Action::HardDrop);
    assert!(
        played.events.iter().any(|event| matches!(event, EventKind::Avalanche(_))),
        "{:?}",
        played.events
    );
    played.assert_no_cells_overlap((0..400).step_by(10));
}

#[test]
fn a_casting_rises_with_the_garbage() {
    let rules = rules("squares");
    let mut position = Position::new(rules.clone());
    for (x, y) in [(0, 0), (2, 0), (0, 2)] {
        position.place(piece(&rules, 'O', Facing::Up, x, y)).unwrap();
    }
    position.set_falling(piece(&rules, 'O', Facing::Up, 2, 9)).unwrap();
    let (mut played, mut last) = (Played::new(position, &rules), None);
    played.game.apply(Input::press(0, Action::HardDrop), &mut |event| {
        played.view.observe(&rules, &event);
        last = Some(event);
    });
    let mut garbage = last.unwrap();
    garbage.kind = EventKind::Garbage(3);
    played.view.observe(&rules, &garbage);
    let frame = played.frame(750, Style::default());
    let ring = area(particles(&frame, Particle::Ring).next().unwrap()).centre();
    let middle = played.layout().field.cell_area(2, 5);
    assert!(ring.distance(glam::vec2(middle.left, middle.bottom)) < 0.01);
}

#[test]
fn cut_pieces_crack_only_where_pieces_fuse() {
    for (name, cracked) in [("squares", 1), ("modern", 0)] {
        let rules = rules(name);
        let mut position = Position::new(rules.clone());
        position.fill_with(0, 0, rules.kind('T').unwrap()).unwrap();
        let frame = Played::new(position, &rules).frame(0, Style::default());
        assert_eq!(sprites(&frame, &[Layer::Stone]).count(), cracked, "{name}");
    }
}

#[test]
fn a_clear_throws_nothing_over_a_panel_or_a_cell() {
    let played = Played::quad(&rules("squares"));
    let Layout { hold, next, score, lines, clock, level, unit, field, .. } = played.layout();
    let mut coins = 0;
    for now in (0..1500).step_by(20) {
        let frame = played.frame(now, Style::default());
        coins += particles(&frame, Particle::Coin).count();
        for solid in sprites(&frame, &[Layer::Debris]).map(area) {
            assert!(
                [hold, next, score, lines, clock, level].iter().all(|panel| !panel.overlaps(solid)),
                "at {now}"
            );
        }
        assert!(
            particles(&frame, Particle::Star).all(|star| !area(star).overlaps(score.grown(-0.36 * unit)))
        );
        let mut light = sprites(&frame, &[Layer::Light]).filter(|sprite| sprite.data[0][0] != 0.0);
        assert!(light.all(|sprite| !area(sprite).overlaps(field.area())), "at {now}");
    }
    assert!(coins > 500);
    assert!(CELLS.iter().all(|cells| *cells as usize > Layer::Debris as usize));
}

#[test]
fn a_countdown_keeps_off_the_stack() {
    let rules = rules("squares");
    for height in 0..20 {
        let mut position = Position::new(rules.clone());
        (0..height).for_each(|y| [0, 9].into_iter().for_each(|x| position.fill(x, y).unwrap()));
        let played = Played::new(position, &rules);
        let scene = BoardScene { banner: Some(("3", 0.5)), ..BoardScene::new(&played.game) };
        let (frame, field) = (played.frame_of(&scene, Style::default()), played.layout().field);
        let letters: Vec<Rect> = sprites(&frame, &[Layer::BackText]).map(area).collect();
        let stack = Rect { top: field.cell_area(0, height).bottom, ..field.area() };
        assert!(letters.len() == 1 && !letters[0].overlaps(stack), "{height} rows");
    }
}

#[test]
fn gold_digits_come_from_the_body_face() {
    let glyphs = |text| {
        let mut canvas = Canvas::new(SIZE, 0.0, Style::default());
        canvas.text(text, 600.0, 300.0);
        sprites(&canvas.frame, &[Layer::Text]).map(|sprite| sprite.data[0]).collect::<Vec<_>>()
    };
    for size in [20.0, 90.0] {
        assert_eq!(glyphs(Text::gold("0123456789", size)), glyphs(Text::plain("0123456789", size)));
        assert_ne!(glyphs(Text::gold("I", size)), glyphs(Text::plain("I", size)));
    }
}

#[test]
fn a_still_board_is_its_stack_alone_in_its_own_colours() {
    let mut played = Played::quad(&rules("squares"));
    for is_over in [false, true] {
        while is_over && played.game.end().is_none() {
            played.tap(played.game.time() + 300, Action::HardDrop);
        }
        let now = played.game.time() + if is_over { 2000 } else { 50 };
        let scene = BoardScene { now, bare: true, still: true, ..BoardScene::new(&played.game) };
        let (mut canvas, card) =
            (Canvas::new(SIZE, 0.0, Style::default()), Rect::new(100.0, 100.0, 90.0, 90.0));
        canvas.set_clip(Some(card));
        played.view.draw(&mut canvas, card, &scene);
        let (frame, board) = (canvas.finish(), played.game.board());
        let cells: Vec<_> = sprites(&frame, &CELLS).collect();
        assert_eq!(cells.len(), crate::tiles::board_tiles(board, played.game.rules()).len());
        assert!(cells.iter().all(|cell| cell.data[1][3] == 0.0 && area(cell).within(card) == area(cell)));
        assert_eq!(sprites(&frame, &[Layer::BackLight, Layer::Debris, Layer::Light, Layer::Text]).count(), 0);
    }
}

#[test]
fn the_ghost_the_grid_and_the_hall_follow_their_settings() {
    let played = Played::quad(&rules("squares"));
    let usual = Style::default();
    for (percent, strength) in [(0, None), (100, Some(1.0)), (200, Some(2.0))] {
        let frame = played.frame(5000, Style { ghost: percent, grid: percent, ..usual });
        assert_eq!(ghost(&frame).first().map(|sprite| sprite.data[1][2]), strength);
        let well = sprites(&frame, &[Layer::PanelMiddle]).find(|sprite| sprite.data[0][0] == 1.0).unwrap();
        assert_eq!(well.data[1][3], strength.map_or(0.0, |strength| strength * strength));
    }
    for (dimming, dim) in [(0, 0.5), (50, 0.875), (100, 1.0)] {
        let mut canvas = Canvas::new(SIZE, 0.0, Style { dimming, ..usual });
        canvas.dim_hall(0.5);
        assert_eq!(canvas.finish().dim, dim);
    }
}

#[test]
fn particles_thin_out_to_none_and_the_score_still_counts_up() {
    let played = Played::quad(&rules("squares"));
    let style = |particles| Style { particles, ..Style::default() };
    let count = |percent, kind| particles(&played.frame(200, style(percent)), kind).count();
    assert_eq!(count(100, Particle::Coin), 32);
    assert!((4..=12).contains(&count(25, Particle::Coin)), "{}", count(25, Particle::Coin));
    for kind in [Particle::Coin, Particle::Shard, Particle::Spark] {
        assert!(count(100, kind) > 0 && count(0, kind) == 0, "{kind:?}");
    }
    let motes = |percent| sprites(&played.frame(200, style(percent)), &[Layer::Air]).count();
    assert!(motes(100) > 0 && motes(0) == 0);
    let canvas = Canvas::new(SIZE, 0.0, style(0));
    let score =
        |now| played.view.readings(&canvas, &BoardScene { now, ..BoardScene::new(&played.game) }).score;
    assert_eq!([0, 575, 1150, 9000].map(score), [5, 25, 45, 45]);
}

#[test]
fn cashed_gold_lights_the_scene_for_a_while_and_plain_rows_do_not() {
    let gleam = |name, now, style| Played::quad(&rules(name)).frame(now, style).gleam;
    let plain = Style::default();
    assert_eq!([0, 250, 3000].map(|now| gleam("squares", now, plain)), [0.0, 0.8, 0.0]);
    assert_eq!(gleam("modern", 250, plain), 0.0);
    assert!(gleam("squares", 250, Style { no_flashing: true, ..plain }) < 0.1);
}

#[test]
fn a_high_stack_brings_weather_which_reduced_motion_stills() {
    let played = Played::new(super::high_well(), &rules("squares"));
    let calm = Played::quad(&rules("squares")).frame(9000, Style::default());
    let stormy = played.frame(0, Style::default());
    assert!(calm.storm < 0.01 && stormy.storm > 0.4, "{} and {}", calm.storm, stormy.storm);
    for scene in Scene::all() {
        let air = |time, reduced_motion| {
            let mut canvas = Canvas::new(SIZE, time, Style { reduced_motion, ..Style::default() });
            canvas.set_scene(scene, 1.0);
            canvas.dust();
            played.view.clone().draw(&mut canvas, window(), &BoardScene::new(&played.game));
            Vec::from_iter(sprites(&canvas.finish(), &[Layer::Air]).map(|sprite| sprite.area))
        };
        assert!(air(0.0, false) != air(5.0, false) && air(0.0, true) == air(5.0, true), "{}", scene.name());
    }
}
