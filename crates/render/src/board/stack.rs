//! The locked cells, and what each remembers of recent events.

use bullion_engine::timing::COOLING;
use bullion_engine::{Cell, Event, EventKind, Fusion, Game, Material, Millis, Rules};
use glam::{IVec2, ivec2, vec2};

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
    fall: Fall,
    /// Keeps a stone's grain the same as it moves.
    grain: Option<f32>,
}

#[derive(Clone, Copy, Debug, Default)]
struct Fall {
    rows: f32,
    at: Millis,
    duration: f32,
}

impl Fall {
    fn rows_left(self, now: Millis) -> f32 {
        if self.rows == 0.0 {
            0.0
        } else {
            self.rows * (1.0 - age(now, self.at, self.duration).min(1.0).powi(2))
        }
    }

    fn add(&mut self, rows: f32, at: Millis, duration: f32) {
        let duration = if self.at == at { duration.max(self.duration) } else { duration };
        *self = Self { rows: self.rows_left(at) + rows, at, duration };
    }
}

/// A mark for each cell, moved along with the cells.
#[derive(Clone, Debug, Default)]
pub(super) struct Stack {
    rows: Vec<Vec<Mark>>,
    rows_made: u32,
}

impl Stack {
    pub fn observe(&mut self, rules: &Rules, event: &Event) {
        let at = event.at;
        self.refill(rules);
        match &event.kind {
            EventKind::Lock(piece, _) => {
                for (x, y, _) in rules.cells(*piece) {
                    let mark = self.mark(ivec2(x, y));
                    *mark = Mark { locked_at: Some(at), grain: mark.grain, ..Mark::default() };
                }
            }
            EventKind::Fuse(fusion) => self.melt(rules, fusion, at),
            EventKind::Avalanche(cells) => self.avalanche(rules, cells, at),
            EventKind::Clear(clear) => {
                for &y in clear.rows.iter().rev() {
                    self.rows.remove(y as usize);
                    self.rows[y as usize..]
                        .iter_mut()
                        .flatten()
                        .for_each(|mark| mark.fall.add(1.0, at, SETTLE_MS));
                }
            }
            EventKind::Garbage(rows) => {
                for _ in 0..*rows {
                    let row = self.new_row(rules);
                    self.rows.insert(0, row);
                    self.rows.pop();
                }
            }
            _ => {}
        }
    }

    pub fn draw(&self, canvas: &mut Canvas, game: &Game, grid: &Grid, now: Millis, is_lost: bool) {
        let rules = game.rules();
        let grey_rows =
            if is_lost { age(now, game.time(), GREYING_MS) * (rules.height() + 6) as f32 } else { 0.0 };
        let still = canvas.style().reduced_motion;
        let corner = |place: IVec2| {
            place.as_vec2() + vec2(0.0, if still { 0.0 } else { self.read(place).fall.rows_left(now) })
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
            canvas.tile(rules, &tile, grid.area(corner(tile.place), tile.size.as_vec2()), finish);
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
        for x in 0..rules.width() {
            let column = cells.iter().skip(x as usize).step_by(rules.width() as usize).zip(0..);
            for ((_, from), to) in column.filter(|(cell, _)| cell.material != Material::Empty).zip(0..) {
                let mut mark = Mark { fused_at: None, melting: None, ..self.read(ivec2(x, from)) };
                mark.fall.add((from - to) as f32, at, AVALANCHE_MS);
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
