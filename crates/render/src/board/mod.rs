//! One player's board with its panels and animations. It only reads the game and its events.

mod banner;
mod callouts;
mod danger;
mod effects;
mod figures;
mod hud;
mod layout;
mod seat;
mod stack;
mod streaks;

use std::collections::VecDeque;

use bullion_engine::timing::COINS_ARRIVE;
use bullion_engine::{Event, EventKind, Fusion, Game, Look, Millis, Piece, Rules};
use glam::{Vec2, Vec3, vec2};

use crate::motion::{age, fade, smoothstep};
use crate::style::ALARM;
use crate::tiles::{Finish, Grid, piece_tiles};
use crate::{Canvas, Rect};
use banner::Place;
use callouts::Callouts;
use danger::Danger;
use effects::Effect;
pub(crate) use effects::STRUCK;
pub use figures::Figure;
pub use layout::Field;
pub(crate) use layout::{Extras, Layout, Shape};
pub(crate) use seat::Hurry;
use stack::Stack;

/// Keeps a frame's cost bounded however fast the game is played.
const MAX_EFFECTS: usize = 16;

/// A line of the list of keys.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct KeyHint {
    /// What is on the keycap.
    pub keys: String,
    /// What it does.
    pub label: String,
    /// Whether it is lit.
    pub pressed: bool,
}

impl KeyHint {
    /// A line of the list.
    pub fn new(keys: impl Into<String>, label: impl Into<String>, pressed: bool) -> Self {
        Self { keys: keys.into(), label: label.into(), pressed }
    }
}

/// What to draw.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct BoardScene<'a> {
    /// The game.
    pub game: &'a Game,
    /// The game's time, which here runs on after it has ended.
    pub now: Millis,
    /// The mode's name.
    pub title: &'a str,
    /// The line under it.
    pub subtitle: &'a str,
    /// The keys to list.
    pub keys: &'a [KeyHint],
    /// Hides the stack and the pieces, for a pause.
    pub covered: bool,
    /// Leaves out the panels, so that the field fills the area, and leaves the backdrop as it is.
    pub bare: bool,
    /// Draws the stack at rest in its own colours, with no falling piece, ghost or effects.
    /// With `bare`, no room is kept above the field for a piece.
    pub still: bool,
    /// Where a lesson wants the piece.
    pub target: Option<Piece>,
    /// Where a piece should not have gone.
    #[doc(hidden)]
    pub mistake: Option<Piece>,
    /// Leaves out the falling piece's ghost.
    #[doc(hidden)]
    pub hides_ghost: bool,
    /// More figures than the usual.
    #[doc(hidden)]
    pub figures: &'a [Figure],
    /// A game that this one races, drawn small.
    #[doc(hidden)]
    pub rival: Option<&'a Game>,
    /// Large letters over the field, and how far through their showing they are, from 0 to 1.
    pub banner: Option<(&'a str, f32)>,
}

impl<'a> BoardScene<'a> {
    /// The game as it is now, with no words.
    pub fn new(game: &'a Game) -> Self {
        Self {
            game,
            now: game.time(),
            title: "",
            subtitle: "",
            keys: &[],
            covered: false,
            bare: false,
            still: false,
            target: None,
            mistake: None,
            hides_ghost: false,
            figures: &[],
            rival: None,
            banner: None,
        }
    }
}

/// The animations of one game. Give it that game's events, in order.
#[derive(Clone, Debug, Default)]
pub struct BoardView {
    stack: Stack,
    callouts: Callouts,
    effects: VecDeque<Event>,
    danger: Danger,
}

impl BoardView {
    /// How near the stack is to the top, from 0 (safe) to 1.
    pub fn danger(game: &Game) -> f32 {
        if game.end().is_some() { 0.0 } else { danger::at_height(game.rules(), game.board().top()) }
    }

    /// Starts whatever animation an event has.
    pub fn observe(&mut self, rules: &Rules, event: &Event) {
        if event.kind == EventKind::Sweep {
            *self = Self::default();
        }
        self.stack.observe(rules, event);
        self.callouts.observe(rules, event);
        self.danger.observe(event);
        // A block that has moved or gone would leave its sparks behind.
        let mut keep_castings = |stays: &dyn Fn(&Fusion) -> bool| {
            self.effects
                .retain(|earlier| !matches!(&earlier.kind, EventKind::Fuse(fusion) if !stays(fusion)));
        };
        match &event.kind {
            EventKind::Clear(clear) => keep_castings(&|fusion| {
                clear.rows.iter().all(|y| *y >= fusion.y + rules.fuse_rules()[fusion.rule].height)
            }),
            EventKind::Avalanche(cells) => {
                keep_castings(&|fusion| fusion.y >= cells.len() as i32 / rules.width())
            }
            EventKind::Garbage(rows) => {
                self.effects.iter_mut().for_each(|earlier| effects::raise(&mut earlier.kind, *rows as i32));
            }
            _ => {}
        }
        if effects::lifetime(&event.kind).is_some() {
            self.effects.retain(|earlier| is_showing(earlier, event.at));
            if self.effects.len() == MAX_EFFECTS {
                self.effects.pop_front();
            }
            self.effects.push_back(event.clone());
        }
    }

    /// Draws the board to fill `area`, and lets the scene answer it.
    pub fn draw(&mut self, canvas: &mut Canvas, area: Rect, scene: &BoardScene<'_>) -> Field {
        let view = if scene.still { &Self::default() } else { &*self };
        view.draw_solo(canvas, area, scene)
    }

    fn draw_solo(&self, canvas: &mut Canvas, area: Rect, scene: &BoardScene<'_>) -> Field {
        let (game, jolt) = (scene.game, self.jolt(canvas, scene.now));
        let readings = self.readings(canvas, scene);
        let layout = match (scene.bare, scene.still) {
            (true, true) => Layout::still(game, area),
            (true, false) => Layout::bare(game, area, jolt),
            (false, _) => {
                let extras = Extras {
                    keys: !scene.keys.is_empty(),
                    figures: !scene.figures.is_empty(),
                    rival: scene.rival.is_some(),
                };
                Layout::new(game, area, extras, jolt)
            }
        };
        if !scene.bare {
            canvas.frame.level = game.level();
            canvas.frame.field = Some(layout.field.cells);
            self.stir_scene(canvas, scene);
            hud::draw(canvas, scene, &layout, &readings);
        }
        self.draw_field(canvas, &layout, scene, &readings);
        layout.field
    }

    /// Draws the board as one seat of a match, with the small panels that leave room for the others.
    pub(crate) fn draw_seat(
        &self,
        canvas: &mut Canvas,
        area: Rect,
        scene: &BoardScene<'_>,
        hurry: Option<Hurry>,
    ) -> Layout {
        let layout = Layout::seat(scene.game, area, self.jolt(canvas, scene.now));
        let readings = self.readings(canvas, scene);
        seat::draw(canvas, scene, &layout, &readings);
        self.draw_field(canvas, &layout, scene, &readings);
        match hurry.filter(|_| !scene.covered && scene.banner.is_none()) {
            Some(hurry) => hurry.draw(canvas, &layout),
            None => seat::draw_figures(canvas, scene.game, &layout, &readings),
        }
        layout
    }

    fn draw_field(
        &self,
        canvas: &mut Canvas,
        layout: &Layout,
        scene: &BoardScene<'_>,
        readings: &hud::Readings,
    ) {
        let BoardScene { game, now, .. } = *scene;
        let (rules, Field { grid, cells }) = (game.rules(), layout.field);
        canvas.well(cells, grid.cell, layout.frame, readings.level_glow, readings.danger);
        let has_callouts =
            scene.banner.is_none_or(|banner| banner::draw(canvas, scene, layout, banner) != Place::Beside);
        if scene.covered {
            return;
        }
        if let Some(target) = scene.target {
            let finish = Finish {
                ghost: Some(1.0),
                flash: 1.0,
                opacity: 0.8 + canvas.flash(0.2) * (now as f32 / 200.0).sin(),
                ..Finish::default()
            };
            draw_piece(canvas, rules, target, &grid, finish);
            draw_outline(canvas, rules, target, &grid, 0.0, Vec3::splat(0.9));
        }
        if let Some(mistake) = scene.mistake {
            draw_outline(canvas, rules, mistake, &grid, 0.11, ALARM);
        }
        let lift = self.stack.draw(canvas, game, &grid, now, !scene.still && !game.is_standing());
        if let Some((piece, ghost)) = game.piece().zip(game.ghost()).filter(|_| !scene.still) {
            let strength = f32::from(canvas.style().ghost.min(200)) / 100.0;
            if strength > 0.0 && !scene.hides_ghost {
                let lifted = Grid { origin: grid.point(Vec2::Y * lift), ..grid };
                draw_piece(
                    canvas,
                    rules,
                    ghost,
                    &lifted,
                    Finish { ghost: Some(strength), ..Finish::default() },
                );
            }
            let settling = game.lock_progress() as f32 / 1000.0;
            let finish = Finish { flash: 0.02, grey: 0.35 * settling, ..Finish::default() };
            draw_piece(canvas, rules, piece, &grid, finish);
        }
        for event in self.effects.iter().filter(|event| is_showing(event, now)) {
            let draw = |canvas: &mut Canvas| Effect { canvas, rules, layout, event, now }.draw();
            // The light of a casting or a spin is faint or thin, and belongs on the cells that it marks.
            if matches!(event.kind, EventKind::Fuse(_) | EventKind::Lock(..)) {
                draw(canvas);
            } else {
                canvas.behind_cells(draw);
            }
        }
        if has_callouts && !scene.bare {
            let room = streaks::draw(canvas, game, layout, now);
            self.callouts.draw(canvas, room, layout, now);
        }
    }

    /// Brings weather as the stack rises, and lights the scene when a block is cast or cashed.
    pub(crate) fn stir_scene(&self, canvas: &mut Canvas, scene: &BoardScene<'_>) {
        let (rise_ms, strength) = if canvas.style().no_flashing { (900.0, 0.5) } else { (220.0, 1.0) };
        let gleam = |event: &Event| {
            let worth = match &event.kind {
                EventKind::Fuse(fusion)
                    if scene.game.rules().fuse_rules()[fusion.rule].look == Look::Gold =>
                {
                    1.0
                }
                EventKind::Fuse(_) => 0.45,
                EventKind::Clear(clear) if clear.block_points > 0 => 0.8,
                _ => 0.0,
            };
            let ms = age(scene.now, event.at, 1.0);
            worth * strength * smoothstep(0.0, rise_ms, ms) * (1.0 - smoothstep(300.0, 2400.0, ms))
        };
        let frame = &mut canvas.frame;
        frame.gleam = self.effects.iter().map(gleam).fold(frame.gleam, f32::max);
        frame.storm = frame.storm.max(self.danger.eased(scene.game, scene.now, danger::WEATHER_MS));
    }

    fn shown_danger(&self, canvas: &Canvas, scene: &BoardScene<'_>) -> f32 {
        let pulse = 1.0 - canvas.flash(0.2) * (1.0 + (scene.now as f32 / 190.0).sin());
        if scene.covered || scene.still {
            0.0
        } else {
            self.danger.eased(scene.game, scene.now, danger::WARNING_MS) * pulse
        }
    }

    /// How far the field has been knocked down, in cells.
    fn jolt(&self, canvas: &Canvas, now: Millis) -> f32 {
        let knock = |event: &Event| {
            let (depth, duration) = match &event.kind {
                EventKind::Drop(..) => (0.09, 170.0),
                EventKind::Clear(clear) => (0.05 * clear.rows.len().min(4) as f32, 300.0),
                EventKind::Avalanche(_) => (0.3, 450.0),
                EventKind::Garbage(rows) => (-0.06 * *rows as f32, 300.0),
                _ => (0.0, 1.0),
            };
            let t = age(now, event.at, duration);
            depth * fade(t) * (t * 5.5).sin() * 1.7
        };
        if canvas.style().reduced_motion {
            0.0
        } else {
            self.effects.iter().map(knock).sum::<f32>().clamp(-0.35, 0.35)
        }
    }

    /// The score counts up as a clear's coins arrive, or from the clear itself if there are none to wait for.
    pub(crate) fn readings(&self, canvas: &Canvas, scene: &BoardScene<'_>) -> hud::Readings {
        let (now, danger) = (scene.now, self.shown_danger(canvas, scene));
        let mut readings =
            hud::Readings { score: scene.game.score(), score_glow: 0.0, level_glow: 0.0, danger };
        let first_coin = if canvas.style().particles == 0 { 0 } else { COINS_ARRIVE[0] };
        for event in &self.effects {
            let ms = age(now, event.at, 1.0);
            match &event.kind {
                EventKind::Clear(clear) if clear.block_points > 0 && !canvas.style().reduced_motion => {
                    let arrived = smoothstep(first_coin as f32, COINS_ARRIVE[1] as f32, ms);
                    readings.score =
                        readings.score.saturating_sub((clear.block_points as f32 * (1.0 - arrived)) as u64);
                    readings.score_glow = readings.score_glow.max(4.0 * arrived * (1.0 - arrived));
                }
                EventKind::LevelUp(_) => readings.level_glow = smoothstep(0.0, 200.0, ms) * fade(ms / 1800.0),
                _ => {}
            }
        }
        readings
    }
}

fn is_showing(event: &Event, now: Millis) -> bool {
    effects::lifetime(&event.kind).is_some_and(|life| now.saturating_sub(event.at) < life)
}

fn draw_piece(canvas: &mut Canvas, rules: &Rules, piece: Piece, grid: &Grid, finish: Finish) {
    for tile in piece_tiles(rules, piece) {
        canvas.tile(rules, &tile, grid.area(tile.place.as_vec2(), tile.size.as_vec2()), finish);
    }
}

/// A line round a piece, this many cells inside its edge, so that two that overlap can both be seen.
fn draw_outline(canvas: &mut Canvas, rules: &Rules, piece: Piece, grid: &Grid, inset: f32, colour: Vec3) {
    let half_width = (0.04 * grid.cell).max(0.8);
    for (x, y, links) in rules.cells(piece) {
        let is_part = |dx, dy| rules.cells(piece).any(|cell| (cell.0, cell.1) == (x + dx, y + dy));
        for (dx, dy) in
            [(1, 0), (0, 1), (-1, 0), (0, -1)].into_iter().filter(|(dx, dy)| !links.joins(*dx, *dy))
        {
            let end = |along: i32| {
                let (ax, ay) = (-dy * along, dx * along);
                let reach = if !is_part(ax, ay) {
                    -inset
                } else if is_part(ax + dx, ay + dy) {
                    inset
                } else {
                    0.0
                };
                let corner =
                    vec2(dx as f32, dy as f32) * (0.5 - inset) + vec2(ax as f32, ay as f32) * (0.5 + reach);
                grid.point(vec2(x as f32, y as f32) + 0.5 + corner)
            };
            let line = Rect::around(end(1).midpoint(end(-1)), (end(1) - end(-1)).abs() / 2.0 + half_width);
            canvas.bar(line, half_width, colour.extend(1.0));
        }
    }
}
