//! Icons, drawn as lines and shapes on a grid from -10 to 10.

use std::f32::consts::TAU;

use egui::{Color32, Painter, Pos2, Rect, Shape, Stroke, Vec2, vec2};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Icon {
    Back,
    Forward,
    Play,
    Pause,
    Previous,
    Next,
    Slower,
    Faster,
    Restart,
    Plus,
    Cross,
    Power,
    Blocks,
    Swords,
    Book,
    Trophy,
    Sliders,
    Bulb,
    Gamepad,
    Globe,
    Letters,
    Pyramid,
    Clock,
    Copy,
    Star,
    Starred,
    More,
    Folder,
    Bin,
    Target,
    Down,
    Drop,
    HardDrop,
    TurnLeft,
    TurnRight,
}

impl Icon {
    pub fn draw(self, painter: &Painter, rect: Rect, colour: Color32) {
        let unit = rect.size().min_elem() / 20.0;
        let stroke = Stroke::new((1.7 * unit).min(3.5), colour);
        let at = |point: Vec2| rect.center() + point * unit;
        let points =
            |points: &[(f32, f32)]| -> Vec<Pos2> { points.iter().map(|&(x, y)| at(vec2(x, y))).collect() };
        let line = |corners: &[(f32, f32)]| _ = painter.line(points(corners), stroke);
        let shape = |corners: &[(f32, f32)]| {
            _ = painter.add(Shape::convex_polygon(points(corners), colour, Stroke::NONE))
        };
        let block = |left: f32, top: f32, right: f32, bottom: f32| {
            painter.rect_filled(
                Rect::from_min_max(at(vec2(left, top)), at(vec2(right, bottom))),
                unit,
                colour,
            );
        };
        // In turns, clockwise from the right.
        let arc = |centre: Vec2, radii: Vec2, from: f32, to: f32| {
            let angles = (0..=32).map(|step| egui::lerp(from..=to, step as f32 / 32.0) * TAU);
            painter.line(angles.map(|angle| at(centre + Vec2::angled(angle) * radii)).collect(), stroke);
        };
        let side = if matches!(self, Self::Back | Self::Previous | Self::Slower | Self::TurnLeft) {
            -1.0
        } else {
            1.0
        };
        match self {
            Self::Back | Self::Forward => line(&[(-3.0 * side, -7.0), (4.0 * side, 0.0), (-3.0 * side, 7.0)]),
            Self::Play => shape(&[(-5.0, -8.0), (8.0, 0.0), (-5.0, 8.0)]),
            Self::Pause => [-6.0, 2.0].into_iter().for_each(|x| block(x, -7.5, x + 4.0, 7.5)),
            Self::Previous | Self::Next => {
                shape(&[(-7.0 * side, -7.0), (4.0 * side, 0.0), (-7.0 * side, 7.0)]);
                block(6.0 * side - 1.3, -7.0, 6.0 * side + 1.3, 7.0);
            }
            Self::Slower | Self::Faster => {
                for x in [-8.0, 0.5] {
                    shape(&[(x * side, -6.5), ((x + 8.5) * side, 0.0), (x * side, 6.5)]);
                }
            }
            Self::Restart => {
                arc(Vec2::ZERO, Vec2::splat(7.0), 0.6, 1.45);
                shape(&[(-8.5, -8.5), (-2.0, -2.5), (-8.5, -1.5)]);
            }
            Self::Plus => [(7.0, 0.0), (0.0, 7.0)].into_iter().for_each(|(x, y)| line(&[(-x, -y), (x, y)])),
            Self::Cross => [-5.5, 5.5].into_iter().for_each(|x| line(&[(-x, -5.5), (x, 5.5)])),
            Self::Power => {
                arc(vec2(0.0, 1.0), Vec2::splat(7.5), 0.86, 1.64);
                line(&[(0.0, -9.0), (0.0, 0.0)]);
            }
            Self::Blocks => {
                for (x, y) in [(-9.5, 0.5), (-2.9, 0.5), (3.7, 0.5), (-2.9, -6.1)] {
                    block(x, y, x + 5.8, y + 5.8);
                }
            }
            Self::Swords => {
                for side in [-1.0, 1.0] {
                    line(&[(-8.5 * side, -8.5), (8.0 * side, 8.0)]);
                    line(&[(1.5 * side, 7.5), (7.5 * side, 1.5)]);
                }
            }
            Self::Book => {
                for side in [-1.0, 1.0] {
                    line(&[
                        (0.0, -5.0),
                        (4.0 * side, -7.0),
                        (9.0 * side, -7.0),
                        (9.0 * side, 6.0),
                        (4.0 * side, 6.0),
                        (0.0, 8.0),
                        (0.0, -5.0),
                    ]);
                }
            }
            Self::Trophy => {
                shape(&[(-5.5, -8.5), (5.5, -8.5), (5.0, -1.0), (1.5, 3.0), (-1.5, 3.0), (-5.0, -1.0)]);
                arc(vec2(0.0, -6.5), vec2(8.5, 6.5), 0.0, 0.5);
                block(-1.0, 2.0, 1.0, 7.0);
                block(-5.0, 6.5, 5.0, 8.8);
            }
            Self::Sliders => {
                for (knob, y) in [(3.0, -6.0), (-4.0, 0.0), (1.0, 6.0)] {
                    line(&[(-9.0, y), (9.0, y)]);
                    painter.circle_filled(at(vec2(knob, y)), 2.6 * unit, colour);
                }
            }
            Self::Bulb => {
                arc(vec2(0.0, -3.0), Vec2::splat(6.0), 0.32, 1.18);
                line(&[(-2.6, 2.4), (-2.6, 5.5), (2.6, 5.5), (2.6, 2.4)]);
                line(&[(-2.0, 8.5), (2.0, 8.5)]);
            }
            Self::Gamepad => {
                arc(vec2(-4.0, 0.0), Vec2::splat(5.5), 0.25, 0.75);
                arc(vec2(4.0, 0.0), Vec2::splat(5.5), 0.75, 1.25);
                [-5.5, 5.5].into_iter().for_each(|y| line(&[(-4.0, y), (4.0, y)]));
                block(-6.6, -0.6, -1.8, 0.6);
                block(-4.8, -2.4, -3.6, 2.4);
                for (x, y) in [(3.0, 1.3), (5.6, -1.3)] {
                    painter.circle_filled(at(vec2(x, y)), 1.2 * unit, colour);
                }
            }
            Self::Pyramid => {
                shape(&[(0.0, -9.0), (3.4, -3.4), (-3.4, -3.4)]);
                shape(&[(-4.4, -1.8), (4.4, -1.8), (6.7, 2.2), (-6.7, 2.2)]);
                shape(&[(-7.7, 3.8), (7.7, 3.8), (10.0, 7.8), (-10.0, 7.8)]);
            }
            Self::Clock => {
                arc(Vec2::ZERO, Vec2::splat(8.5), 0.0, 1.0);
                line(&[(0.0, -5.0), (0.0, 0.0), (4.0, 2.5)]);
            }
            Self::Copy => {
                line(&[(-3.0, -3.0), (8.0, -3.0), (8.0, 8.0), (-3.0, 8.0), (-3.0, -3.0)]);
                line(&[(-8.0, 3.0), (-8.0, -8.0), (3.0, -8.0)]);
            }
            Self::Star | Self::Starred => {
                let corner = |step: u8| {
                    let reach = if step.is_multiple_of(2) { 9.5 } else { 4.2 };
                    at(vec2(0.0, 0.8) + Vec2::angled((f32::from(step) / 10.0 - 0.25) * TAU) * reach)
                };
                for step in (0..10).step_by(2).filter(|_| self == Self::Starred) {
                    let arm = vec![at(vec2(0.0, 0.8)), corner(step + 9), corner(step), corner(step + 1)];
                    painter.add(Shape::convex_polygon(arm, colour, (0.5, colour)));
                }
                painter.add(Shape::closed_line((0..10).map(corner).collect(), (stroke.width * 0.7, colour)));
            }
            Self::More => {
                for x in [-7.0, 0.0, 7.0] {
                    painter.circle_filled(at(vec2(x, 0.0)), 2.0 * unit, colour);
                }
            }
            Self::Folder => line(&[
                (-9.0, 7.0),
                (-9.0, -7.0),
                (-3.0, -7.0),
                (-1.0, -4.0),
                (9.0, -4.0),
                (9.0, 7.0),
                (-9.0, 7.0),
            ]),
            Self::Bin => {
                line(&[(-6.0, -5.0), (-5.0, 8.5), (5.0, 8.5), (6.0, -5.0)]);
                line(&[(-8.5, -5.0), (8.5, -5.0)]);
                line(&[(-2.5, -5.0), (-2.5, -8.5), (2.5, -8.5), (2.5, -5.0)]);
            }
            Self::Down => line(&[(-7.0, -3.0), (0.0, 4.0), (7.0, -3.0)]),
            Self::Drop => {
                for y in [-7.0, 0.0] {
                    line(&[(-7.0, y), (0.0, y + 7.0), (7.0, y)]);
                }
            }
            Self::HardDrop => {
                block(-1.8, -9.0, 1.8, -2.0);
                shape(&[(-7.0, -3.0), (7.0, -3.0), (0.0, 5.0)]);
                block(-8.0, 6.5, 8.0, 9.0);
            }
            Self::TurnLeft | Self::TurnRight => {
                arc(Vec2::ZERO, vec2(7.5 * side, 7.5), 0.15, 0.9);
                shape(&[(9.5 * side, -8.5), (9.0 * side, -0.5), (1.8 * side, -2.5)]);
            }
            Self::Target => {
                [8.5, 4.5].into_iter().for_each(|radius| arc(Vec2::ZERO, Vec2::splat(radius), 0.0, 1.0));
                painter.circle_filled(at(Vec2::ZERO), 1.6 * unit, colour);
            }
            Self::Globe => {
                [9.0, 4.0].into_iter().for_each(|width| arc(Vec2::ZERO, vec2(width, 9.0), 0.0, 1.0));
                [-3.2, 3.2].into_iter().for_each(|y| line(&[(-8.4, y), (8.4, y)]));
            }
            // 文 and A, the usual sign for languages.
            Self::Letters => {
                line(&[(-4.5, -11.0), (-4.5, -8.0)]);
                line(&[(-11.0, -7.5), (2.0, -7.5)]);
                line(&[(-1.0, -7.5), (-4.0, -1.5), (-10.0, 3.0)]);
                line(&[(-8.0, -5.0), (-5.0, -1.0), (-1.5, 1.5)]);
                line(&[(0.5, 11.0), (5.7, -2.0), (11.0, 11.0)]);
                line(&[(2.3, 6.8), (9.2, 6.8)]);
            }
        }
    }
}
