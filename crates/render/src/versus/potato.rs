//! The hot potato, and the board that holds it.

use bullion_text::t;
use glam::{Vec2, Vec3, vec2, vec3};

use super::label::backing;
use super::scene::MatchScene;
use crate::board::Layout;
use crate::canvas::Particle;
use crate::style::AMBER;
use crate::{Canvas, Rect, Text};

const SKIN: Vec3 = vec3(0.45, 0.21, 0.06);

/// Marks the holder with dashes, as danger has the solid frame. The potato may still be `in_the_air`.
pub(super) fn draw_held(canvas: &mut Canvas, scene: &MatchScene<'_>, layout: &Layout, in_the_air: bool) {
    draw_dashes(canvas, layout, scene);
    let (room, place) = (layout.threats(), resting_place(layout));
    if in_the_air {
        return;
    }
    if room.height() < room.width() {
        return draw(canvas, place, 0.65 * room.height(), scene);
    }
    let (radius, size) = (0.44 * room.width(), 0.27 * room.width());
    let caption = t!("board-potato");
    let lines = caption.split_whitespace().filter(|_| !layout.is_small());
    let foot = place.y + radius + 1.15 * size * lines.clone().count() as f32;
    backing(
        canvas,
        Rect { top: place.y - 2.0 * radius, bottom: foot, ..room },
        0.4 * layout.unit,
        AMBER * 0.5,
    );
    draw(canvas, place, radius, scene);
    for (line, word) in lines.enumerate() {
        let text = Text::plain(word, size).coloured((AMBER + 0.15).into()).within(0.9 * room.width());
        canvas.text(text, place.x, place.y + radius + (0.4 + 1.15 * line as f32) * size);
    }
}

pub(super) fn resting_place(layout: &Layout) -> Vec2 {
    layout.threats().centre()
}

/// A lumpy, steaming potato, `radius` to each side of `centre`.
pub(super) fn draw(canvas: &mut Canvas, centre: Vec2, radius: f32, scene: &MatchScene<'_>) {
    let mut lump = |offset: Vec2, half: Vec2, colour: Vec3| {
        canvas.bar(Rect::around(centre + offset * radius, half * radius), radius, colour.extend(1.0));
    };
    let lumps = [(vec2(0.30, -0.12), vec2(0.68, 0.56)), (vec2(-0.22, 0.10), vec2(0.76, 0.58))];
    for (grown, colour) in [(0.07, AMBER), (0.0, SKIN)] {
        for (offset, half) in lumps {
            lump(offset, half + grown, colour);
        }
    }
    for eye in [vec2(-0.55, 0.0), vec2(-0.12, 0.36), vec2(0.08, -0.2), vec2(0.6, -0.26), vec2(0.48, 0.16)] {
        lump(eye, vec2(0.085, 0.055), SKIN * 0.2);
    }
    canvas.dot(Particle::Glow, centre, 2.2 * radius, AMBER.extend(0.12), Vec3::ZERO);
    let time = seconds(canvas, scene);
    for wisp in [-1.0, 0.0, 1.0] {
        let point = |step: usize| {
            let sway = 0.11 * (step as f32 * 1.3 - time * 5.0 + wisp).sin();
            centre + vec2(0.48 * wisp + sway, -0.85 - 0.08 * wisp - 0.17 * step as f32) * radius
        };
        for step in 0..5 {
            let steam = vec3(1.0, 0.75, 0.5).extend(1.0 - 0.15 * step as f32);
            canvas.spark(point(step + 1), point(step), 0.13 * radius, steam);
        }
    }
}

fn draw_dashes(canvas: &mut Canvas, layout: &Layout, scene: &MatchScene<'_>) {
    let (frame, width) = (layout.field.area().grown(layout.frame / 2.0), layout.frame * 0.6);
    let corners = [
        vec2(frame.left, frame.top),
        vec2(frame.right, frame.top),
        vec2(frame.right, frame.bottom),
        vec2(frame.left, frame.bottom),
    ];
    let phase = seconds(canvas, scene).fract();
    for (index, from) in corners.into_iter().enumerate() {
        let to = corners[(index + 1) % 4];
        let count = (from.distance(to) / (1.6 * layout.unit)).ceil();
        let mut stretch = |start: f32, end: f32, colour: Vec3| {
            let [a, b] = [start, end].map(|along| from.lerp(to, (along / count).clamp(0.0, 1.0)));
            canvas.bar(Rect::around((a + b) / 2.0, (a - b).abs() / 2.0 + width), width, colour.extend(1.0));
        };
        stretch(0.0, count, Vec3::splat(0.004));
        for dash in 0..count as u32 {
            stretch(dash as f32 + phase, dash as f32 + phase + 0.3, AMBER * 1.1);
        }
    }
}

/// The time that moves the steam and the dashes.
fn seconds(canvas: &Canvas, scene: &MatchScene<'_>) -> f32 {
    if canvas.style().reduced_motion { 0.0 } else { scene.now as f32 / 1000.0 }
}
