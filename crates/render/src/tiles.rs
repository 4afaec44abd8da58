//! From linked cells to the sprites that draw them as whole pieces and blocks.

use bullion_engine::{Board, Cell, Facing, Kind, Links, Look, Material, Piece, Rules};
use glam::{IVec2, Vec2, Vec3, ivec2, vec2, vec4};

use crate::atlas::atlas;
use crate::canvas::Layer;
use crate::style::{GOLD, SILVER, STONE};
use crate::{Canvas, Rect};

/// In the order of the first four neighbour bits of `cell.wgsl`; the diagonals follow.
const SIDES: [IVec2; 4] = [ivec2(-1, 0), ivec2(1, 0), ivec2(0, -1), ivec2(0, 1)];
/// Later than any stage of a block's cooling.
pub(crate) const COLD: f32 = 9.0;

/// One cell of a piece, or the whole of a block.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Tile {
    /// Its lower left cell.
    pub place: IVec2,
    pub size: IVec2,
    pub material: Material,
    neighbours: u8,
    from_middle: Vec2,
}

impl Tile {
    /// The same, but for rounding, for every cell of a piece.
    pub fn middle_column(&self) -> f32 {
        self.place.x as f32 - self.from_middle.x + 0.01
    }
}

/// How a tile looks at this moment.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Finish {
    pub opacity: f32,
    pub flash: f32,
    pub grey: f32,
    /// The strength of a ghost, of which 1 is the usual.
    pub ghost: Option<f32>,
    pub cooled: f32,
    pub grain: f32,
}

impl Default for Finish {
    fn default() -> Self {
        Self { opacity: 1.0, flash: 0.0, grey: 0.0, ghost: None, cooled: COLD, grain: 0.0 }
    }
}

/// Where a grid of cells lies on the screen.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Grid {
    /// The lower left corner of cell (0, 0).
    pub origin: Vec2,
    pub cell: f32,
}

impl Grid {
    /// Puts the middle of the cells from `low` to `high` at `centre`.
    fn centring(low: Vec2, high: Vec2, centre: Vec2, cell: f32) -> Self {
        Self { origin: centre - (low + high) * 0.5 * vec2(cell, -cell), cell }
    }

    pub fn point(&self, place: Vec2) -> Vec2 {
        self.origin + place * vec2(self.cell, -self.cell)
    }

    pub fn area(&self, corner: Vec2, size: Vec2) -> Rect {
        Rect::around(self.point(corner + size / 2.0), size * self.cell / 2.0)
    }
}

/// The tiles of a `size` grid. Links that leave the grid are ignored.
pub(crate) fn tiles(size: IVec2, cell_at: impl Fn(IVec2) -> Cell) -> Vec<Tile> {
    let inside = |place: IVec2| place.cmpge(IVec2::ZERO).all() && place.cmplt(size).all();
    let joined =
        |place: IVec2, step: IVec2| inside(place + step) && cell_at(place).links.joins(step.x, step.y);
    let mut seen = vec![false; size.element_product() as usize];
    let (mut tiles, mut object) = (Vec::new(), Vec::new());
    for start in (0..size.y).flat_map(|y| (0..size.x).map(move |x| ivec2(x, y))) {
        let material = cell_at(start).material;
        let mut is_new = |place: IVec2| {
            let seen = &mut seen[(place.y * size.x + place.x) as usize];
            let is_new = !*seen;
            *seen = true;
            is_new
        };
        if material == Material::Empty || !is_new(start) {
            continue;
        }
        object.clear();
        object.push(start);
        let mut visited = 0;
        while let Some(&place) = object.get(visited) {
            object.extend(
                SIDES
                    .into_iter()
                    .filter(|step| joined(place, *step) && is_new(place + *step))
                    .map(|step| place + step),
            );
            visited += 1;
        }
        let (low, high) = bounds(object.iter().copied());
        if matches!(material, Material::Block(..)) && (high - low).element_product() == object.len() as i32 {
            tiles.push(Tile {
                place: low,
                size: high - low,
                material,
                neighbours: 0,
                from_middle: Vec2::ZERO,
            });
        } else {
            tiles.extend(object_tiles(&object, material, joined));
        }
    }
    tiles
}

pub(crate) fn board_tiles(board: &Board, rules: &Rules) -> Vec<Tile> {
    tiles(ivec2(rules.width(), board.top()), |place| board.cell(place.x, place.y))
}

pub(crate) fn piece_tiles(rules: &Rules, piece: Piece) -> Vec<Tile> {
    let cells: Vec<(IVec2, Links)> = rules.cells(piece).map(|(x, y, links)| (ivec2(x, y), links)).collect();
    let places: Vec<IVec2> = cells.iter().map(|cell| cell.0).collect();
    let joined =
        |place, step: IVec2| cells.iter().any(|cell| cell.0 == place && cell.1.joins(step.x, step.y));
    object_tiles(&places, Material::Piece(piece.kind), joined).collect()
}

fn object_tiles(
    places: &[IVec2],
    material: Material,
    joined: impl Fn(IVec2, IVec2) -> bool,
) -> impl Iterator<Item = Tile> {
    let middle = places.iter().sum::<IVec2>().as_vec2() / places.len() as f32;
    places.iter().map(move |&place| {
        let sides = SIDES.map(|step| joined(place, step));
        let diagonals =
            [(0, 2), (1, 2), (0, 3), (1, 3)].map(|(x, y)| sides[x] && joined(place + SIDES[x], SIDES[y]));
        let neighbours =
            sides.iter().chain(&diagonals).rev().fold(0, |bits, joined| bits << 1 | u8::from(*joined));
        Tile { place, size: IVec2::ONE, material, neighbours, from_middle: place.as_vec2() - middle }
    })
}

/// The lower left corner of some cells, and the upper right.
pub(crate) fn bounds(places: impl Iterator<Item = IVec2>) -> (IVec2, IVec2) {
    places.fold((IVec2::MAX, IVec2::MIN), |(low, high), place| (low.min(place), high.max(place + 1)))
}

impl Canvas {
    /// A piece as it spawns, centred in `area`, with cells of at most `cell` pixels.
    pub fn piece(&mut self, rules: &Rules, kind: Kind, area: Rect, cell: f32, greyed: bool) {
        let tiles = piece_tiles(rules, Piece { kind, facing: Facing::Up, x: 0, y: 0 });
        self.tiles_within(
            rules,
            &tiles,
            area,
            cell,
            Finish { grey: if greyed { 0.92 } else { 0.0 }, ..Finish::default() },
        );
    }

    /// Some pieces at their places, centred in `area` and as large as fits.
    pub fn pieces(&mut self, rules: &Rules, pieces: &[Piece], area: Rect) {
        let tiles: Vec<Tile> = pieces.iter().flat_map(|piece| piece_tiles(rules, *piece)).collect();
        self.tiles_within(rules, &tiles, area, f32::MAX, Finish::default());
    }

    /// The block that a fuse rule makes of pieces like `kind`, centred in `area` and as large as fits.
    pub fn block(&mut self, rules: &Rules, rule: usize, kind: Kind, area: Rect) {
        if let Some(fused) = rules.fuse_rules().get(rule) {
            let (size, material) = (ivec2(fused.width, fused.height), Material::Block(rule as u8, kind));
            let tile = Tile { place: IVec2::ZERO, size, material, neighbours: 0, from_middle: Vec2::ZERO };
            self.tiles_within(
                rules,
                &[tile],
                area,
                f32::MAX,
                Finish { grain: rule as f32, ..Finish::default() },
            );
        }
    }

    fn tiles_within(&mut self, rules: &Rules, tiles: &[Tile], area: Rect, cell: f32, finish: Finish) {
        let (low, high) = bounds(tiles.iter().flat_map(|tile| [tile.place, tile.place + tile.size - 1]));
        let (low, high) = (low.as_vec2(), high.as_vec2());
        let grid =
            Grid::centring(low, high, area.centre(), cell.min((area.size() / (high - low)).min_element()));
        for tile in tiles {
            self.tile(rules, tile, grid.area(tile.place.as_vec2(), tile.size.as_vec2()), finish);
        }
    }

    /// The colour of whatever comes off a material.
    pub(crate) fn colour_of(&self, rules: &Rules, material: Material) -> Vec3 {
        match material {
            Material::Block(rule, kind) => match rules.fuse_rules()[usize::from(rule)].look {
                Look::Glaze => self.colour_of(rules, Material::Piece(kind)),
                Look::Silver => SILVER,
                _ => GOLD,
            },
            Material::Piece(kind) | Material::Remnant(kind) => {
                self.style().palette.colour(rules.colour(kind))
            }
            _ => STONE,
        }
    }

    pub(crate) fn tile(&mut self, rules: &Rules, tile: &Tile, area: Rect, finish: Finish) {
        let colour = self.colour_of(rules, tile.material).extend(finish.opacity);
        let flash = if finish.ghost.is_some() { finish.flash } else { self.flash(finish.flash) };
        // Cracks say that a piece can no longer fuse, which is no news where nothing does.
        let material = match tile.material {
            Material::Remnant(kind) if rules.fuse_rules().is_empty() => Material::Piece(kind),
            material => material,
        };
        // The numbers of the surfaces in `cell.wgsl`.
        let (surface, pattern) = match material {
            Material::Block(rule, _) => {
                let rule = &rules.fuse_rules()[usize::from(rule)];
                let is_metal = matches!(rule.look, Look::Gold | Look::Silver);
                let hallmark = if is_metal { atlas().hallmark(&rule.name).uv } else { [0.0; 4] };
                let shading =
                    vec4(rule.look as u8 as f32, area.width() / tile.size.x as f32, finish.cooled, flash);
                return self.push(
                    if is_metal { Layer::Ingot } else { Layer::Pastry },
                    area,
                    colour,
                    [shading, hallmark.into(), vec4(finish.grain, finish.grey, 0.0, 0.0)],
                );
            }
            Material::Piece(kind) => {
                (if finish.ghost.is_some() { 3.0 } else { 0.0 }, rules.colour(kind) as u8)
            }
            Material::Remnant(kind) => (1.0, rules.colour(kind) as u8),
            _ => (2.0, 0),
        };
        let shape = vec4(surface, tile.neighbours.into(), flash, pattern.into());
        self.push(
            if matches!(material, Material::Piece(_)) { Layer::Enamel } else { Layer::Stone },
            area,
            colour,
            [
                shape,
                vec4(
                    tile.from_middle.x,
                    tile.from_middle.y,
                    finish.ghost.unwrap_or(finish.grain),
                    finish.grey,
                ),
            ],
        );
    }
}
