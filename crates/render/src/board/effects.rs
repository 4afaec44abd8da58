//! Light and debris. Each effect is drawn afresh from its event and its age.

use bullion_engine::timing::{COINS_ARRIVE, COOLING, STRIKE};
use bullion_engine::{Clear, End, Event, EventKind, Fusion, Material, Millis, Piece, Rules};
use glam::{IVec2, Vec2, Vec3, Vec4, ivec2, vec2, vec3};

use super::layout::Layout;
use crate::canvas::Particle;
use crate::motion::{Dice, age, ease_out, fade, smoothstep};
use crate::style::{GOLD, SILVER, STONE};
use crate::tiles::{Grid, bounds};
use crate::{Canvas, Quality, Rect};

const EMBER: Vec3 = vec3(4.0, 1.25, 0.14);
/// In cells a second, each second.
const GRAVITY: Vec2 = vec2(0.0, -26.0);
/// How far a block has cooled when its hallmark is struck.
pub(crate) const STRUCK: f32 = STRIKE as f32 / COOLING as f32;
/// The cells of one clear that throw debris; a very wide field shares them out.
const MAX_DEBRIS_CELLS: usize = 48;

/// How long an event's effect lasts, if it has one.
pub(super) fn lifetime(kind: &EventKind) -> Option<Millis> {
    match kind {
        EventKind::Drop(..) | EventKind::Squish(..) | EventKind::Lock(..) | EventKind::Garbage(_) => {
            Some(600)
        }
        EventKind::Fuse(_) | EventKind::Clear(_) | EventKind::LevelUp(_) | EventKind::Avalanche(_) => {
            Some(2400)
        }
        EventKind::End(End::Goal | End::Time) => Some(3500),
        _ => None,
    }
}

/// Moves an effect up with the stack.
pub(super) fn raise(kind: &mut EventKind, rows: i32) {
    match kind {
        EventKind::Drop(from, to) | EventKind::Squish(from, to) => {
            from.y += rows;
            to.y += rows;
        }
        EventKind::Lock(piece, _) => piece.y += rows,
        EventKind::Fuse(fusion) => fusion.y += rows,
        EventKind::Clear(clear) => clear.rows.iter_mut().for_each(|y| *y += rows),
        _ => {}
    }
}

pub(super) struct Effect<'a> {
    pub canvas: &'a mut Canvas,
    pub rules: &'a Rules,
    pub layout: &'a Layout,
    pub event: &'a Event,
    pub now: Millis,
}

impl Effect<'_> {
    pub fn draw(mut self) {
        if let EventKind::Clear(clear) = &self.event.kind {
            self.flare(clear);
        }
        if self.canvas.style().share_of(1) == 0 {
            return;
        }
        match &self.event.kind {
            EventKind::Drop(from, to) | EventKind::Squish(from, to) => self.trail(*from, *to),
            EventKind::Lock(piece, Some(_)) => self.spin(*piece),
            EventKind::Fuse(fusion) => self.casting(fusion),
            EventKind::Clear(clear) => self.debris(clear),
            EventKind::Avalanche(cells) => self.rubble(cells.len() as i32 / self.rules.width()),
            EventKind::Garbage(_) => self.rubble(1),
            EventKind::LevelUp(_) => self.level_up(),
            EventKind::End(_) => self.celebration(),
            _ => {}
        }
    }

    fn grid(&self) -> Grid {
        self.layout.field.grid
    }

    fn age(&self, duration: f32) -> f32 {
        age(self.now, self.event.at, duration)
    }

    /// Dice for each of `count` particles, or fewer at low quality or by the player's choice.
    fn particles(&self, salt: usize, count: usize) -> impl Iterator<Item = Dice> + use<> {
        let count = if self.canvas.style().quality == Quality::Low { count.div_ceil(2) } else { count };
        let (seed, share) = (self.event.at, f32::from(self.canvas.style().particles));
        // Most come in twos, so rounding by chance is what keeps the total in proportion.
        let count =
            count.min((count as f32 * share / 100.0 + Dice::new(!seed, salt).between(0.0, 0.99)) as usize);
        (0..count).map(move |index| Dice::new(seed, salt * 1000 + index))
    }

    /// A spark thrown from `start` at `velocity`, in cells, `delay` seconds after the event.
    fn thrown_spark(&mut self, start: Vec2, velocity: Vec2, delay: f32, life: f32, colour: Vec3) {
        let seconds = self.age(1000.0) - delay;
        if (0.0..life).contains(&seconds) {
            let grid = self.grid();
            let at =
                |t: f32| grid.point(start + velocity * t * (1.0 - 0.35 * t / life) + GRAVITY * 0.25 * t * t);
            self.canvas.spark(
                at((seconds - 0.04).max(0.0)),
                at(seconds),
                grid.cell * 0.075,
                colour.extend(1.0 - (seconds / life).powi(2)),
            );
        }
    }

    fn ring(&mut self, centre: Vec2, radii: (f32, f32), t: f32, colour: Vec3) {
        if (0.0..1.0).contains(&t) {
            let radius = radii.0 + (radii.1 - radii.0) * ease_out(t);
            let (grid, thickness) = (self.grid(), vec3(0.16 / radius, 0.0, 0.0));
            self.canvas.dot(
                Particle::Ring,
                grid.point(centre),
                radius * grid.cell,
                colour.extend(fade(t)),
                thickness,
            );
        }
    }

    fn places(&self, piece: Piece) -> impl Iterator<Item = IVec2> {
        self.rules.cells(piece).map(|(x, y, _)| ivec2(x, y))
    }

    fn trail(&mut self, from: Piece, to: Piece) {
        let colour = self.canvas.colour_of(self.rules, Material::Piece(to.kind));
        let (t, places) = (self.age(260.0), self.places(to).collect::<Vec<_>>());
        let length = ((from.y - to.y) as f32).min(11.0) * (1.0 - 0.6 * ease_out(t));
        for (index, place) in places.iter().enumerate() {
            if !places.iter().any(|other| other.x == place.x && other.y > place.y) {
                let area = self.grid().area(place.as_vec2() + Vec2::Y, vec2(1.0, length));
                self.canvas.particle(
                    Particle::Trail,
                    area,
                    (colour + 0.12).extend(0.42 * fade(t)),
                    Vec3::ZERO,
                );
            }
            if !places.contains(&(*place - IVec2::Y)) {
                for mut dice in self.particles(index, 4) {
                    let start = place.as_vec2() + vec2(dice.between(0.0, 1.0), 0.0);
                    let velocity = vec2(dice.between(-4.5, 4.5), dice.between(1.0, 5.0));
                    self.thrown_spark(start, velocity, 0.0, dice.between(0.2, 0.45), colour * 1.6 + 0.5);
                }
            }
        }
    }

    fn spin(&mut self, piece: Piece) {
        let (low, high) = bounds(self.places(piece));
        let (centre, t) = ((low + high).as_vec2() / 2.0, self.age(550.0));
        let colour = self.canvas.colour_of(self.rules, Material::Piece(piece.kind)) * 2.0 + 0.6;
        self.ring(centre, (1.0, 3.0), t, colour);
        let arms = self.canvas.style().share_of(10);
        for arm in 0..arms {
            let at = |t: f32| {
                self.grid().point(
                    centre
                        + Vec2::from_angle(
                            arm as f32 * std::f32::consts::TAU / arms as f32 - 4.0 * ease_out(t),
                        ) * (1.2 + 1.9 * t),
                )
            };
            self.canvas.spark(at(t - 0.06), at(t), self.grid().cell * 0.1, colour.extend(fade(t)));
        }
    }

    fn casting(&mut self, fusion: &Fusion) {
        let rule = &self.rules.fuse_rules()[fusion.rule];
        let half = vec2(rule.width as f32, rule.height as f32) / 2.0;
        let (centre, t, grid) =
            (vec2(fusion.x as f32, fusion.y as f32) + half, self.age(COOLING as f32), self.grid());
        let heat = self.canvas.flash(smoothstep(0.0, 0.15, t) * (1.0 - smoothstep(0.2, 0.85, t)));
        self.canvas.dot(
            Particle::Glow,
            grid.point(centre),
            half.length() * 2.3 * grid.cell,
            vec3(1.0, 0.30, 0.02).extend(0.22 * heat),
            Vec3::ZERO,
        );
        let on_rim = |direction: Vec2| centre + direction / (direction.abs() / half).max_element();
        for mut dice in self.particles(0, 90) {
            let direction = dice.direction();
            let velocity = direction * dice.between(1.5, 8.0) + vec2(0.0, dice.between(1.0, 6.0));
            self.thrown_spark(
                on_rim(direction),
                velocity,
                dice.between(0.05, 0.42),
                dice.between(0.35, 0.9),
                EMBER,
            );
        }
        // The hallmark is struck, and the new metal glints.
        self.ring(
            centre,
            (half.min_element(), half.length() * 1.7),
            (t - STRUCK) / 0.45,
            vec3(1.0, 0.7, 0.3),
        );
        for mut dice in self.particles(1, 7) {
            let (place, twinkle) =
                (on_rim(dice.direction()).lerp(centre, 0.12), (t - dice.between(0.7, 1.5)) / 0.45);
            let size = (twinkle.clamp(0.0, 1.0) * std::f32::consts::PI).sin();
            self.canvas.dot(
                Particle::Star,
                grid.point(place),
                size * grid.cell * 1.1,
                vec3(2.4, 2.1, 1.6).extend(size),
                Vec3::ZERO,
            );
        }
    }

    /// Light from the cleared rows, as the stack closes over them.
    fn flare(&mut self, clear: &Clear) {
        let (grid, width) = (self.grid(), self.rules.width());
        for (cells, &y) in clear.cells.chunks(width as usize).zip(&clear.rows) {
            let (flare, rich) =
                (self.age(420.0), cells.iter().any(|cell| matches!(cell.material, Material::Block(..))));
            let half =
                vec2(width as f32 * (0.55 + 0.65 * ease_out(flare)), 0.9 - 0.6 * ease_out(flare)) * grid.cell;
            let colour = if rich { vec3(1.7, 0.8, 0.1) } else { vec3(1.1, 1.25, 1.5) }
                .extend(self.canvas.flash(fade(flare)));
            self.canvas.particle(
                Particle::Beam,
                Rect::around(grid.point(vec2(width as f32 / 2.0, y as f32 + 0.5)), half),
                colour,
                Vec3::ZERO,
            );
        }
    }

    fn debris(&mut self, clear: &Clear) {
        let width = self.rules.width() as usize;
        for (index, cell) in
            clear.cells.iter().enumerate().step_by(clear.cells.len().div_ceil(MAX_DEBRIS_CELLS) | 1)
        {
            let start = vec2((index % width) as f32, clear.rows[index / width] as f32) + 0.5;
            let colour = self.canvas.colour_of(self.rules, cell.material);
            let outward = (start.x / width as f32 - 0.5) * 2.0;
            if matches!(cell.material, Material::Block(..)) {
                for dice in self.particles(index, 2) {
                    self.coin(start, if colour == SILVER { SILVER } else { GOLD }, dice);
                }
                for mut dice in self.particles(index + 500, 6) {
                    let velocity = dice.direction() * dice.between(4.0, 17.0) + vec2(0.0, 4.0);
                    self.thrown_spark(
                        start,
                        velocity,
                        dice.between(0.0, 0.08),
                        dice.between(0.35, 0.9),
                        colour * 3.2,
                    );
                }
            } else {
                for mut dice in self.particles(index, 2) {
                    let velocity = vec2(
                        outward * dice.between(4.0, 15.0) + dice.between(-2.0, 2.0),
                        dice.between(0.0, 7.0),
                    );
                    self.shard(start, velocity, colour, dice);
                }
            }
        }
    }

    fn shard(&mut self, start: Vec2, velocity: Vec2, colour: Vec3, mut dice: Dice) {
        let (seconds, life, grid) = (self.age(1000.0), dice.between(0.35, 0.7), self.grid());
        let place = grid.point(start + velocity * seconds + GRAVITY * 0.5 * seconds * seconds);
        let spin = vec3(
            dice.between(-9.0, 9.0) * seconds + dice.between(0.0, 6.0),
            dice.between(6.0, 16.0) * seconds,
            0.0,
        );
        let size = dice.between(0.14, 0.30) * (1.0 - (seconds / life).powi(3));
        self.solid(Particle::Shard, place, size * grid.cell, colour.extend(1.0), spin);
    }

    /// A coin or a shard. It shrinks away at the rim of a panel, so that it covers no figure.
    fn solid(&mut self, kind: Particle, place: Vec2, radius: f32, colour: Vec4, spin: Vec3) {
        if radius > 0.0 && colour.w > 0.0 {
            self.canvas.dot(kind, place, radius.min(self.layout.room_at(place)), colour, spin);
        }
    }

    /// Leaps up the field, then drops into the near side of the score's panel.
    fn coin(&mut self, start: Vec2, metal: Vec3, mut dice: Dice) {
        let (grid, Layout { score, unit, field, .. }) = (self.grid(), self.layout);
        let t = self.age(dice.between(COINS_ARRIVE[0] as f32, COINS_ARRIVE[1] as f32));
        let aim = score.centre() + vec2(dice.between(-0.3, 0.3), dice.between(-0.3, 0.3)) * score.size();
        let edge = field.cells.nearest(aim);
        let (from, to) = (grid.point(start), score.nearest(edge));
        let room = Rect { top: field.cells.top - 2.0 * grid.cell, ..field.cells };
        let leap = room.nearest(from + vec2(dice.between(-5.0, 7.0), -dice.between(7.0, 17.0)) * grid.cell);
        let inward = (edge - to).normalize_or_zero() * dice.between(2.0, 7.0);
        let swing = room.nearest(edge + (inward - vec2(0.0, dice.between(0.0, 6.0))) * *unit);
        if t < 1.0 {
            let place = from
                .lerp(leap, t)
                .lerp(leap.lerp(swing, t), t)
                .lerp(leap.lerp(swing, t).lerp(swing.lerp(to, t), t), t);
            let size = dice.between(0.30, 0.44)
                * smoothstep(-0.1, 0.15, t)
                * (1.0 - 0.55 * smoothstep(0.75, 1.0, t));
            let spin =
                vec3(dice.between(0.0, 6.0), dice.between(0.0, 6.0) + t * dice.between(6.0, 13.0), 0.0);
            self.solid(Particle::Coin, place, size * unit, metal.extend(1.0), spin);
        } else {
            let glint = self.canvas.flash(fade((t - 1.0) * 4.0));
            let place = to + (edge - to).normalize_or_zero() * 0.2 * unit;
            self.canvas.dot(Particle::Star, place, unit * 0.55, (metal * 2.0).extend(glint), Vec3::ZERO);
        }
    }

    fn rubble(&mut self, rows: i32) {
        for mut dice in self.particles(0, 50) {
            let start = vec2(dice.between(0.0, self.rules.width() as f32), dice.between(0.0, rows as f32));
            self.shard(start, dice.direction() * 4.0, STONE * 2.5, dice);
        }
    }

    /// Light runs up both sides of the frame.
    fn level_up(&mut self) {
        let (height, colour) = (self.rules.height() as f32, self.canvas.accent() * 2.5 + 0.6);
        for (side, x) in [-0.15, self.rules.width() as f32 + 0.15].into_iter().enumerate() {
            let (t, grid) = (self.age(800.0), self.grid());
            let at = |t: f32| grid.point(vec2(x, height * ease_out(t)));
            self.canvas.spark(
                at(t - 0.14),
                at(t),
                grid.cell * 0.42,
                colour.extend(1.0 - smoothstep(0.7, 1.0, t)),
            );
            for mut dice in self.particles(side, 26) {
                let (delay, outward) = (dice.between(0.0, 0.55), x.signum() * dice.between(0.5, 4.0));
                self.thrown_spark(
                    vec2(x, height * ease_out(delay / 0.8)),
                    vec2(outward, dice.between(1.0, 5.0)),
                    delay,
                    0.6,
                    colour,
                );
            }
        }
    }

    /// Fountains of coins for a game played to its goal.
    fn celebration(&mut self) {
        let (grid, width) = (self.grid(), self.rules.width() as f32);
        for mut dice in self.particles(0, 110) {
            let (side, seconds) =
                (dice.between(-1.0, 1.0).signum(), self.age(1000.0) - dice.between(0.0, 1.2));
            let velocity = vec2(-side * dice.between(-5.0, 8.0), dice.between(17.0, 30.0));
            let place = vec2(width * (0.5 + 0.5 * side), 0.0)
                + velocity * seconds
                + GRAVITY * 0.5 * seconds * seconds;
            let spin = vec3(dice.between(0.0, 6.0), seconds * dice.between(5.0, 12.0), 0.0);
            let opacity = smoothstep(0.0, 0.1, seconds) * (1.0 - smoothstep(1.8, 2.2, seconds));
            self.solid(
                Particle::Coin,
                grid.point(place),
                dice.between(0.3, 0.5) * self.layout.unit,
                GOLD.extend(opacity),
                spin,
            );
        }
    }
}
