//! Who aims at a board: their badges beside its gauge, and a sight round it if one of them is at this screen.

use glam::{Vec2, Vec3, vec2};

use super::label::{backing, badge};
use super::scene::MatchScene;
use crate::board::Layout;
use crate::{Canvas, Rect, Text};

/// A name that would be smaller than this, in pixels, is left to its badge.
const LEAST_NAME: f32 = 9.5;

pub(super) fn draw(canvas: &mut Canvas, scene: &MatchScene<'_>, layout: &Layout, seat: usize) {
    let attackers: Vec<usize> = scene.seats().filter(|other| scene.aim(*other) == Some(seat)).collect();
    if attackers.iter().any(|attacker| scene.is_local(*attacker)) {
        draw_sight(canvas, layout);
    }
    // A list of keys may be in the same place.
    if scene.keys.get(seat).is_some_and(|keys| !keys.is_empty()) {
        return;
    }
    let (room, count) = (layout.threats(), attackers.len() as f32);
    for (index, attacker) in attackers.into_iter().enumerate() {
        if room.height() > room.width() {
            let pitch = (room.height() / count).min(3.0 * layout.unit);
            let slot = Rect::new(room.left, room.bottom - (index + 1) as f32 * pitch, room.width(), pitch);
            draw_attacker(canvas, scene, attacker, slot, layout.unit);
        } else {
            let pitch = (room.width() / count).min(room.height());
            let centre = vec2(room.right - (index as f32 + 0.5) * pitch, room.centre().y);
            badge(canvas, attacker, scene.colour(attacker), centre, 0.48 * pitch);
        }
    }
}

/// A badge and an arrow that points at the field, with the name under them if there is room.
fn draw_attacker(canvas: &mut Canvas, scene: &MatchScene<'_>, attacker: usize, slot: Rect, unit: f32) {
    let (name, colour) = (scene.name(attacker), scene.colour(attacker));
    let name_size = (0.55 * unit).min(0.94 * slot.width() / Text::plain(&name, 1.0).width());
    let is_named = name_size >= LEAST_NAME && slot.height() >= 2.6 * unit;
    let radius = (0.72 * unit).min(0.42 * slot.height());
    let height = 2.3 * radius + if is_named { 1.4 * name_size } else { 0.0 };
    let chip = Rect { top: slot.bottom - height, ..slot };
    let y = chip.top + 1.15 * radius;
    backing(canvas, chip, 0.4 * unit, colour * 2.0);
    badge(canvas, attacker, colour, vec2(chip.left + 0.9 * unit, y), radius);
    let ink = colour.lerp(Vec3::ONE, 0.3).into();
    canvas.text(Text::plain("→", 1.15 * unit).coloured(ink), chip.right - 0.62 * unit, y);
    if is_named {
        canvas.text(
            Text::plain(&name, name_size).coloured(ink),
            chip.centre().x,
            chip.bottom - 0.8 * name_size,
        );
    }
}

/// Four white corners, which cannot be taken for the frame's own colour.
fn draw_sight(canvas: &mut Canvas, layout: &Layout) {
    let (frame, width) = (layout.field.area().grown(layout.frame * 0.6), (0.15 * layout.unit).max(1.5));
    for side in [vec2(-1.0, -1.0), vec2(1.0, -1.0), vec2(-1.0, 1.0), vec2(1.0, 1.0)] {
        let corner = frame.centre() + side * frame.size() / 2.0;
        for arm in [Vec2::X, Vec2::Y].map(|axis| axis * 0.9 * layout.unit) {
            canvas.bar(Rect::around(corner - side * arm, arm + width), width, Vec3::splat(1.3).extend(1.0));
        }
    }
}
