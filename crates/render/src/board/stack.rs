//! The locked cells, and what each remembers of recent events.

use bullion_engine::timing::COOLING;
use bullion_engine::{Cell, Clear, Event, EventKind, Fusion, Game, Material, Millis, Piece, Rules};
use glam::{IVec2, Vec2, ivec2, vec2};

use crate::Canvas;
use crate::motion::{age, fade, smoothstep};
use crate::tiles::{COLD, Finish, Grid, Tile, board_tiles, tiles};

/// How far into cooling a block has wholly covered its pieces.
const MELTED: f32 = 0.3;
const LOCK_FLASH_MS: f32 = 220.0;
const SETTLE_MS: f32 = 150.0;
const AVALANCHE_MS: f32 = 340.0;
const GREYING_MS: f32 = 1100.0;

#[derive(Clone, Copy, Debug, Default)]
struct Mark {
    locked_at: Option<Millis>,
    fused_at: Option<Millis>,
    /// The cell as it was before it fused.
    melting: Option<Tile>,
    /// How many rows above its place the cell starts the slide.
    fall: f32,
    /// Keeps a stone's grain the same as it moves.
    grain: Option<f32>,
}

/// Part of a cleared row. It is squeezed flat on its way to `tile.place`.
#[derive(Clone, Copy, Debug)]
struct Leaving {
    tile: Tile,
    fall: f32,
    grain: f32,
}

/// The stack's way down after a clear. All of it moves by one clock, so no part can run into another.
#[derive(Clone, Debug)]
struct Slide {
    at: Millis,
    duration: f32,
    leaving: Vec<Leaving>,
}

/// A mark for each cell, moved along with the cells.
#[derive(Clone, Debug, Default)]
pub(super) struct Stack {
    rows: Vec<Vec<Mark>>,
    rows_made: u32,
    slide: Option<Slide>,
}

impl Stack {
    pub fn observe(&mut self, rules: &Rules, event: &Event) {
        let at = event.at;
        self.refill(rules);
        match &event.kind {
            EventKind::Lock(piece, _) => {
                // The piece is at its true place, so the stack must be too.
                if self.slide.take().is_some() {
                    self.rows.iter_mut().flatten().for_each(|mark| mark.fall = 0.0);
                }
                for (x, y, _) in rules.cells(*piece) {
                    let mark = self.mark(ivec2(x, y));
                    *mark = Mark { locked_at: Some(at), grain: mark.grain, ..Mark::default() };
                }
            }
            EventKind::Fuse(fusion) => self.melt(rules, fusion, at),
            EventKind::Avalanche(cells) => self.avalanche(rules, cells, at),
            EventKind::Clear(clear) => self.clear(rules, clear, at),
            EventKind::Garbage(rows) => {
                for _ in 0..*rows {
                    let row = self.new_row(rules);
                    self.rows.insert(0, row);
                    self.rows.pop();
                }
                for part in self.slide.iter_mut().flat_map(|slide| &mut slide.leaving) {
                    part.tile.place.y += *rows as i32;
                }
            }
            _ => {}
        }
    }

    /// Returns how many rows above its place the ghost must be drawn, to rest on the stack as it is shown.
    pub fn draw(&self, canvas: &mut Canvas, game: &Game, grid: &Grid, now: Millis, is_lost: bool) -> f32 {
        let rules = game.rules();
        let grey_rows =
            if is_lost { age(now, game.time(), GREYING_MS) * (rules.height() + 6) as f32 } else { 0.0 };
        let left = if canvas.style().reduced_motion { 0.0 } else { self.slide_left(game, now) };
        let mut lift = 0.0;
        if left > 0.0 {
            let supports = game.ghost().into_iter().flat_map(|ghost| self.supports(game, ghost));
            lift = supports.map(|(gap, fall)| fall * left - gap).fold(0.0, f32::max);
            self.draw_leaving(canvas, game, grid, left, lift);
        }
        let corner = |place: IVec2| place.as_vec2() + vec2(0.0, self.read(place).fall * left);
        // A block that has lost a middle row closes up.
        let area = |tile: &Tile| {
            let low = corner(tile.place);
            grid.area(low, corner(tile.place + tile.size - 1) + 1.0 - low)
        };
        for tile in board_tiles(game.board(), rules) {
            let mark = self.read(tile.place);
            let cooled = mark.fused_at.map_or(COLD, |at| age(now, at, COOLING as f32));
            let is_block = matches!(tile.material, Material::Block(..));
            if is_block && cooled < MELTED {
                for place in (0..tile.size.element_product())
                    .map(|index| tile.place + ivec2(index % tile.size.x, index / tile.size.x))
                {
                    if let Some(old) = self.read(place).melting {
                        let finish = Finish { flash: cooled * 0.35, ..Finish::default() };
                        canvas.tile(rules, &old, grid.area(corner(place), old.size.as_vec2()), finish);
                    }
                }
            }
            let finish = Finish {
                flash: mark
                    .locked_at
                    .filter(|_| !is_block)
                    .map_or(0.0, |at| 0.5 * fade(age(now, at, LOCK_FLASH_MS))),
                grey: 0.85 * smoothstep(0.0, 3.0, grey_rows - tile.place.y as f32),
                cooled,
                grain: grain(&tile, mark),
                ..Finish::default()
            };
            canvas.tile(rules, &tile, area(&tile), finish);
        }
        lift
    }

    /// The share of the slide that is still to come. The stack hurries rather than be in the piece's way.
    fn slide_left(&self, game: &Game, now: Millis) -> f32 {
        let left = self.slide.as_ref().map_or(0.0, |slide| 1.0 - age(now, slide.at, slide.duration).powi(2));
        if left <= 0.0 {
            return 0.0;
        }
        let supports = game.piece().into_iter().flat_map(|piece| self.supports(game, piece));
        supports.filter(|(_, fall)| *fall > 0.0).map(|(gap, fall)| gap / fall).fold(left, f32::min)
    }

    /// For each thing under a piece: the rows between the two at the slide's end, and how far its top falls.
    fn supports(&self, game: &Game, piece: Piece) -> impl Iterator<Item = (f32, f32)> {
        game.rules().cells(piece).flat_map(move |(x, y, _)| {
            let filled = (0..y.min(game.board().top()))
                .rfind(|y| game.board().cell(x, *y).material != Material::Empty);
            let cell = filled.map(|below| ((y - below - 1) as f32, self.read(ivec2(x, below)).fall));
            let leaving = self.leaving().filter(move |Leaving { tile, .. }| {
                tile.place.y <= y && (0..tile.size.x).contains(&(x - tile.place.x))
            });
            leaving.map(move |part| ((y - part.tile.place.y) as f32, part.fall + 1.0)).chain(cell)
        })
    }

    fn leaving(&self) -> impl Iterator<Item = &Leaving> {
        self.slide.iter().flat_map(|slide| &slide.leaving)
    }

    fn draw_leaving(&self, canvas: &mut Canvas, game: &Game, grid: &Grid, left: f32, lift: f32) {
        let rules = game.rules();
        let ghost = game.ghost().into_iter().flat_map(|ghost| rules.cells(ghost));
        let ghost: Vec<_> =
            ghost.map(|(x, y, _)| grid.area(vec2(x as f32, y as f32 + lift), Vec2::ONE)).collect();
        for &Leaving { tile, fall, grain } in self.leaving() {
            let area =
                grid.area(tile.place.as_vec2() + vec2(0.0, fall * left), vec2(tile.size.x as f32, left));
            // The ghost may be in a hole that this row covered.
            if !ghost.iter().any(|cell| cell.overlaps(area)) {
                let flash = 0.08 + 0.5 * (1.0 - left).sqrt();
                canvas.tile(rules, &tile, area, Finish { flash, opacity: left, grain, ..Finish::default() });
            }
        }
    }

    fn clear(&mut self, rules: &Rules, clear: &Clear, at: Millis) {
        let mut slide = self.slide.take().unwrap_or(Slide { at, duration: SETTLE_MS, leaving: Vec::new() });
        for ((cells, &y), below) in clear.cells.chunks(rules.width() as usize).zip(&clear.rows).zip(0..) {
            for mut tile in tiles(ivec2(rules.width(), 1), |place| cells[place.x as usize]) {
                let mark = self.read(ivec2(tile.place.x, y));
                tile.place.y = y - below;
                slide.leaving.push(Leaving {
                    tile,
                    fall: mark.fall + below as f32,
                    grain: grain(&tile, mark),
                });
            }
        }
        self.slide = Some(slide);
        for &y in clear.rows.iter().rev() {
            self.rows.remove(y as usize);
            self.rows[y as usize..].iter_mut().flatten().for_each(|mark| mark.fall += 1.0);
        }
    }

    fn melt(&mut self, rules: &Rules, fusion: &Fusion, at: Millis) {
        let rule = &rules.fuse_rules()[fusion.rule];
        for tile in tiles(ivec2(rule.width, rule.height), |place| {
            fusion.cells[(place.y * rule.width + place.x) as usize]
        }) {
            let mark = self.mark(ivec2(fusion.x, fusion.y) + tile.place);
            mark.fused_at = Some(at);
            mark.melting = Some(tile);
        }
    }

    fn avalanche(&mut self, rules: &Rules, cells: &[Cell], at: Millis) {
        self.slide = Some(Slide { at, duration: AVALANCHE_MS, leaving: Vec::new() });
        for x in 0..rules.width() {
            let column = cells.iter().skip(x as usize).step_by(rules.width() as usize).zip(0..);
            for ((_, from), to) in column.filter(|(cell, _)| cell.material != Material::Empty).zip(0..) {
                let mut mark = Mark { fused_at: None, melting: None, ..self.read(ivec2(x, from)) };
                mark.fall = (from - to) as f32;
                *self.mark(ivec2(x, to)) = mark;
            }
        }
    }

    fn refill(&mut self, rules: &Rules) {
        while self.rows.len() < (rules.height() + rules.hidden_rows()) as usize {
            let row = self.new_row(rules);
            self.rows.push(row);
        }
    }

    fn new_row(&mut self, rules: &Rules) -> Vec<Mark> {
        self.rows_made += 1;
        (0..rules.width())
            .map(|x| Mark { grain: Some(cell_grain(x, self.rows_made as i32 - 1)), ..Mark::default() })
            .collect()
    }

    fn mark(&mut self, place: IVec2) -> &mut Mark {
        &mut self.rows[place.y as usize][place.x as usize]
    }

    fn read(&self, place: IVec2) -> Mark {
        self.rows.get(place.y as usize).and_then(|row| row.get(place.x as usize)).copied().unwrap_or_default()
    }
}

fn cell_grain(x: i32, row: i32) -> f32 {
    ((x * 7 + row % 97 * 13) % 97) as f32
}

/// Cracks run on from cell to cell of a remnant, so all of its cells need one seed.
fn grain(tile: &Tile, mark: Mark) -> f32 {
    match tile.material {
        Material::Garbage => mark.grain.unwrap_or(cell_grain(tile.place.x, tile.place.y)),
        Material::Block(..) => tile.place.x as f32,
        _ => tile.middle_column().round(),
    }
}
