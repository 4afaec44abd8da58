//! What is in a scene's air: birds, leaves, snow and rain. They are sprites, so they move at every quality.

use std::f32::consts::{PI, TAU};

use glam::{Vec2, Vec3, Vec4, vec2, vec3, vec4};

use crate::canvas::Layer;
use crate::motion::{Dice, fade, smoothstep};
use crate::{Canvas, Quality, Rect};

#[derive(Clone, Copy, Debug)]
pub(crate) enum Mote {
    Dust,
    Firefly,
    Leaf,
    Snow,
    Crow,
    Gull,
    Macaw,
    Rain,
    Sand,
    Blizzard,
    /// What an alarm shakes from a ceiling.
    Grit,
}

/// As the constants in `air.wgsl`.
#[derive(Clone, Copy)]
enum Shape {
    Glow,
    Streak,
    Leaf,
    Bird,
}

/// How a kind of mote looks and moves. Lengths are in heights of the picture, and are those of the nearest.
struct Habit {
    shape: Shape,
    count: usize,
    colour: Vec4,
    radius: f32,
    /// Each second.
    drift: Vec2,
    wander: f32,
}

impl Mote {
    /// The colour that this weather gives to the light, as the screen shows it.
    pub fn tint(self) -> Vec3 {
        match self {
            Self::Grit => vec3(1.25, 0.42, 0.36),
            Self::Sand => vec3(0.92, 0.62, 0.38),
            Self::Blizzard => vec3(0.74, 0.86, 1.0),
            _ => vec3(0.52, 0.58, 0.66),
        }
    }

    /// The brightness of this weather's lightning, from 0 to 1. It strikes once in six seconds at most.
    pub fn lightning(self, time: f32) -> f32 {
        let (strike, since) = ((time / 9.0) as usize, time % 9.0);
        let since = since - Dice::new(5, strike).between(0.0, 3.0);
        if matches!(self, Self::Rain) { smoothstep(0.0, 0.06, since) * fade(since / 0.9) } else { 0.0 }
    }

    fn habit(self) -> Habit {
        let habit = |shape, count, colour, radius, drift, wander| Habit {
            shape,
            count,
            colour,
            radius,
            drift,
            wander,
        };
        match self {
            Self::Dust => habit(Shape::Glow, 46, vec4(1.0, 0.72, 0.38, 0.30), 0.008, vec2(0.0, -0.012), 0.03),
            Self::Firefly => {
                habit(Shape::Glow, 30, vec4(1.6, 1.5, 0.45, 0.55), 0.006, vec2(0.008, -0.004), 0.06)
            }
            Self::Leaf => {
                habit(Shape::Leaf, 22, vec4(0.50, 0.07, 0.015, 1.0), 0.013, vec2(0.05, 0.055), 0.04)
            }
            Self::Snow => {
                habit(Shape::Glow, 150, vec4(0.55, 0.68, 0.80, 0.55), 0.005, vec2(-0.03, 0.085), 0.02)
            }
            Self::Crow => {
                habit(Shape::Bird, 9, vec4(0.035, 0.028, 0.03, 0.85), 0.011, vec2(0.022, 0.0), 0.012)
            }
            Self::Gull => habit(Shape::Bird, 7, vec4(0.62, 0.56, 0.50, 0.95), 0.015, vec2(-0.026, 0.0), 0.03),
            Self::Macaw => {
                habit(Shape::Bird, 5, vec4(0.42, 0.03, 0.02, 0.95), 0.014, vec2(0.034, 0.0), 0.015)
            }
            Self::Rain => {
                habit(Shape::Streak, 260, vec4(0.42, 0.48, 0.55, 0.30), 0.045, vec2(-0.45, 2.0), 0.0)
            }
            Self::Sand => {
                habit(Shape::Streak, 200, vec4(0.55, 0.33, 0.15, 0.35), 0.05, vec2(1.7, 0.14), 0.02)
            }
            Self::Blizzard => {
                habit(Shape::Streak, 320, vec4(0.55, 0.65, 0.75, 0.55), 0.014, vec2(-0.9, 0.45), 0.03)
            }
            Self::Grit => habit(Shape::Streak, 70, vec4(0.7, 0.30, 0.20, 0.45), 0.008, vec2(0.0, 0.5), 0.002),
        }
    }
}

/// Fills the air of the canvas's scene, and adds its weather.
pub(crate) fn draw(canvas: &mut Canvas) {
    let (entry, storm) = (canvas.frame.scene.entry(), canvas.frame.storm);
    for mote in entry.life {
        draw_motes(canvas, *mote, 1.0 - 0.8 * storm);
    }
    if storm > 0.01 {
        draw_motes(canvas, entry.weather, storm);
    }
}

fn draw_motes(canvas: &mut Canvas, mote: Mote, strength: f32) {
    let (habit, size, time) = (mote.habit(), canvas.area().size(), canvas.frame.time);
    let is_thinned = canvas.style().quality == Quality::Low && habit.count > 50;
    for index in 0..canvas.style().share_of(if is_thinned { habit.count / 2 } else { habit.count }) {
        let mut dice = Dice::new(7 + mote as u32, index);
        let phase = dice.between(0.0, TAU);
        let wander = vec2((time * 0.5 + phase).sin(), (time * 0.37 + 2.0 * phase).cos()) * habit.wander;
        let (near, place) = match habit.shape {
            Shape::Bird => {
                in_flock(&mut dice, &habit, time, canvas.frame.scene.number() * 16 + mote as usize)
            }
            _ => adrift(&mut dice, &habit, time, size),
        };
        let centre = place * size + wander * near * size.y;
        let radius = (habit.radius * near * size.y).max(1.5);
        let (opacity, tint, turn) = match habit.shape {
            Shape::Glow => {
                let twinkle = 0.65 + 0.35 * (time * 0.9 + phase).sin();
                (twinkle * (place.y.clamp(0.0, 1.0) * PI).sin().max(0.0).sqrt(), Vec3::ONE, Vec2::ZERO)
            }
            Shape::Streak => (near, Vec3::ONE, habit.drift.normalize() * vec2(1.0, -1.0)),
            Shape::Leaf => (1.0, vec3(1.0, dice.between(0.5, 3.5), 1.0), vec2(0.8, 1.7) * time + phase),
            Shape::Bird => {
                let beating = smoothstep(-0.3, 0.3, (time * 0.6 + phase).sin());
                (
                    1.0,
                    Vec3::ONE,
                    vec2(wander.y * 9.0, 0.25 + 0.7 * beating * (time * 7.5 + 3.0 * phase).sin()),
                )
            }
        };
        let half = match habit.shape {
            Shape::Streak => turn.abs() * radius + 2.0 + size.y * 0.001,
            _ => Vec2::splat(radius),
        };
        let light = habit.colour.truncate() * tint * (1.0 - canvas.frame.dim);
        canvas.push(
            Layer::Air,
            Rect::around(centre, half),
            light.extend(habit.colour.w * opacity * strength),
            [vec4(habit.shape as u8 as f32, turn.x, turn.y, radius)],
        );
    }
}

/// How near a mote is, from 0 to 1, and where it is as a share of the picture, which it leaves to come round again.
fn adrift(dice: &mut Dice, habit: &Habit, time: f32, size: Vec2) -> (f32, Vec2) {
    let near = 0.3 + 0.7 * dice.between(0.0, 1.0).powi(3);
    let start = vec2(dice.between(0.0, 1.0), dice.between(0.0, 1.0));
    let travelled = habit.drift * (0.4 + 0.6 * near) * time * size.y / size;
    (near, (start + travelled).rem_euclid(Vec2::ONE) * 1.16 - 0.08)
}

/// As [`adrift`], for a bird that crosses the upper sky with its kind.
fn in_flock(dice: &mut Dice, habit: &Habit, time: f32, flock: usize) -> (f32, Vec2) {
    let mut flock = Dice::new(3, flock);
    let middle = vec2(flock.between(0.35, 0.6), flock.between(0.2, 0.3));
    let place =
        middle + vec2(dice.between(-0.07, 0.07) + habit.drift.x * time * 0.5, dice.between(-0.06, 0.06));
    (dice.between(0.5, 1.0), vec2(place.x.rem_euclid(1.3) - 0.15, place.y))
}
