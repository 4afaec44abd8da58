//! The panels around the field: hold, previews, figures and keys.

use bullion_engine::Game;
use bullion_engine::challenge::{Aim, Measure, Part};
use bullion_engine::timing::LAST_SECONDS;
use bullion_text::t;
use glam::{Vec3, vec3};

use super::layout::{Keys, Layout, Listing};
use super::{BoardScene, KeyHint, figures};
use crate::style::{ALARM, GOLD, IVORY};
use crate::{Canvas, Rect, Text, clock_text, grouped};

/// What the panels show that is not simply in the game's state.
pub(crate) struct Readings {
    pub score: u64,
    pub score_glow: f32,
    pub level_glow: f32,
    pub danger: f32,
}

pub(super) fn draw(canvas: &mut Canvas, scene: &BoardScene<'_>, layout: &Layout, readings: &Readings) {
    let (game, unit) = (scene.game, layout.unit);
    draw_hold_and_next(canvas, scene, layout);
    let score = captioned(canvas, layout.score, &t!("board-score"), unit, readings.score_glow);
    if game.measure() == Measure::Score {
        measure(canvas, score, &grouped(readings.score), 1.0 + 0.10 * readings.score_glow, unit);
    } else {
        figure(canvas, score, &grouped(readings.score), IVORY + readings.score_glow, unit);
    }
    draw_goal_and_clock(canvas, game, layout);

    let level = captioned(canvas, layout.level, &t!("board-level"), unit, readings.level_glow);
    let bar =
        Rect::new(level.left + 0.5 * unit, level.bottom - 0.72 * unit, level.width() - unit, 0.24 * unit);
    figure(
        canvas,
        Rect { bottom: bar.top, ..level },
        &game.level().to_string(),
        IVORY + readings.level_glow * 1.5,
        unit,
    );
    progress(canvas, bar, game.level_progress() as f32 / 1000.0, canvas.accent() * 1.1 + 0.05);

    let (heading, centre) = (layout.heading, layout.heading.centre());
    if !scene.title.is_empty() {
        canvas.behind_cells(|canvas| canvas.shade(heading.grown(1.1 * unit), 0.8));
    }
    canvas.text(
        Text::gold(&scene.title.to_uppercase(), 0.80 * unit).within(heading.width()),
        centre.x,
        centre.y - 0.42 * unit,
    );
    canvas.text(
        Text::plain(scene.subtitle, 0.50 * unit).within(heading.width()),
        centre.x,
        centre.y + 0.52 * unit,
    );
    draw_keys(canvas, scene.keys, layout);
    figures::draw(canvas, scene.figures, layout);
    if let Some(rival) = scene.rival {
        figures::draw_rival(canvas, rival, scene.covered, layout);
    }
}

pub(super) fn draw_keys(canvas: &mut Canvas, hints: &[KeyHint], layout: &Layout) {
    match layout.keys {
        _ if hints.is_empty() => {}
        Keys::Listed(Listing::Panel(room)) => key_list(canvas, hints, room, layout.unit, true),
        Keys::InField(room) => key_list(canvas, hints, room, layout.unit * 1.3, false),
        Keys::Listed(Listing::Strip(room)) => key_strip(canvas, hints, room, layout.unit),
    }
}

pub(super) fn draw_hold_and_next(canvas: &mut Canvas, scene: &BoardScene<'_>, layout: &Layout) {
    let (game, unit) = (scene.game, layout.unit);
    let rules = game.rules();
    let caption = |words: String| if layout.is_small() { String::new() } else { words };
    let hold = captioned(canvas, layout.hold, &caption(t!("board-hold")), unit, 0.0);
    if let Some(kind) = game.hold().filter(|_| !scene.covered) {
        canvas.piece(rules, kind, hold.grown(-0.25 * unit), unit, !game.can_hold());
    }
    if rules.previews() > 0 {
        captioned(canvas, layout.next, &caption(t!("board-next")), unit, 0.0);
        for (index, kind) in game.next().enumerate().filter(|_| !scene.covered) {
            let (slot, cell) = layout.preview(index, rules.previews());
            canvas.piece(rules, kind, slot, cell, false);
        }
    }
}

fn draw_goal_and_clock(canvas: &mut Canvas, game: &Game, layout: &Layout) {
    let unit = layout.unit;
    // The clock shows a time to last.
    let goal = game.goal_parts().find(|part| !matches!(part.aim, Aim::Survive | Aim::EmptyBoard));
    let caption = match goal.map(|part| part.aim) {
        Some(Aim::Garbage) => t!("board-dug"),
        Some(Aim::Fuse(name, _)) => bullion_text::block_name(name).to_uppercase(),
        Some(Aim::Score | Aim::BestClear) => t!("board-goal"),
        Some(Aim::Spins | Aim::SpinLines) => t!("board-spun"),
        _ => t!("board-lines"),
    };
    let area = captioned(canvas, layout.lines, &caption, unit, 0.0);
    let so_far = |part: Part<'_>| format!("{} / {}", part.wanted - part.left(), part.wanted);
    figure(canvas, area, &goal.map_or(grouped(game.lines().into()), so_far), IVORY, unit);

    let to_last = game
        .goal_parts()
        .find(|part| part.aim == Aim::Survive)
        .map(|part| (part.wanted as u32).saturating_mul(1000));
    let time_limit = to_last.or(game.time_limit());
    let left = time_limit.map(|limit| limit.saturating_sub(game.time()));
    let caption = match left {
        _ if game.measure() == Measure::Pieces => t!("board-pieces"),
        Some(_) => t!("board-time-left"),
        None => t!("board-time"),
    };
    let area = captioned(canvas, layout.clock, &caption, unit, 0.0);
    let time = clock_text(left.unwrap_or(game.time()), if goal.is_some() { 2 } else { 1 });
    match game.measure() {
        Measure::Pieces => measure(canvas, area, &game.pieces().to_string(), 1.0, unit),
        Measure::Time => measure(canvas, area, &time, 1.0, unit),
        Measure::Score if left.is_some_and(|left| left < LAST_SECONDS) => {
            figure(canvas, area, &time, ALARM + 0.08, unit)
        }
        Measure::Score => figure(canvas, area, &time, IVORY, unit),
    }

    let done = goal.map(|part| (layout.lines, 1.0 - part.left() as f32 / part.wanted as f32));
    if let Some((panel, share)) =
        done.or(left.zip(time_limit).map(|(left, limit)| (layout.clock, left as f32 / limit as f32)))
    {
        progress(
            canvas,
            Rect::new(panel.left + 0.5 * unit, panel.bottom - 0.30 * unit, panel.width() - unit, 0.09 * unit),
            share,
            GOLD * 0.8,
        );
    }
}

/// Draws a panel with its caption, and returns the room under that.
pub(super) fn captioned(canvas: &mut Canvas, area: Rect, caption: &str, unit: f32, lit: f32) -> Rect {
    canvas.lit_panel(area, unit, lit);
    canvas.text(
        Text::caption(caption, 0.50 * unit).within(area.width() - 0.5 * unit),
        area.centre().x,
        area.top + 0.62 * unit,
    );
    Rect { top: area.top + unit, ..area }
}

/// What the game is measured by, in gold. A time's fraction is smaller, which leaves more room for its seconds.
fn measure(canvas: &mut Canvas, area: Rect, text: &str, swell: f32, unit: f32) {
    const FRACTION: f32 = 0.52;
    let (whole, fraction) = text.split_at(text.find('.').unwrap_or(text.len()));
    let gold = |text, size| Text::gold(text, size).in_figures().anchored(0.0);
    let [whole_ems, fraction_ems] = [gold(whole, 1.0), gold(fraction, FRACTION)].map(|text| text.width());
    let size = (area.height() * 0.78 * swell).min((area.width() - 0.6 * unit) / (whole_ems + fraction_ems));
    let (left, y) =
        (area.centre().x - size * (whole_ems + fraction_ems) / 2.0, area.centre().y - 0.08 * unit);
    canvas.text(gold(whole, size), left, y);
    canvas.text(gold(fraction, size * FRACTION), left + size * whole_ems, y + 0.35 * size * (1.0 - FRACTION));
}

fn figure(canvas: &mut Canvas, area: Rect, text: &str, colour: Vec3, unit: f32) {
    let text = Text::plain(text, (area.height() * 0.66).min(1.1 * unit)).coloured(colour.into());
    canvas.text(text.within(area.width() - 0.7 * unit), area.centre().x, area.centre().y - 0.10 * unit);
}

fn progress(canvas: &mut Canvas, area: Rect, share: f32, colour: Vec3) {
    canvas.bar(area, area.height(), vec3(0.026, 0.028, 0.036).extend(1.0));
    if share > 0.0 {
        canvas.bar(
            Rect { right: area.left + area.width() * share, ..area },
            area.height(),
            colour.extend(1.0),
        );
    }
}

fn keycap_width(keys: &str, size: f32) -> f32 {
    (Text::plain(keys, size).width() + 0.9 * size).max(1.6 * size)
}

fn keycap(canvas: &mut Canvas, hint: &KeyHint, left: f32, y: f32, size: f32, width: f32) {
    let cap = Rect::new(left, y - 0.78 * size, width, 1.56 * size);
    let (face, ink) =
        if hint.pressed { (GOLD * 0.8, Vec3::splat(0.004)) } else { (vec3(0.040, 0.042, 0.055), IVORY) };
    canvas.bar(cap, 0.32 * size, face.extend(1.0));
    canvas.text(
        Text::plain(&hint.keys, size).coloured(ink.into()).within(width - 0.5 * size),
        cap.centre().x,
        y,
    );
}

fn label(hint: &KeyHint, size: f32) -> Text<'_> {
    Text::plain(&hint.label, size).coloured((IVORY * 0.66).into()).anchored(0.0)
}

/// In a panel at the right of `room`, or else bare in its middle.
fn key_list(canvas: &mut Canvas, hints: &[KeyHint], room: Rect, unit: f32, in_panel: bool) {
    let size = (0.46 * unit).min(room.height() / (hints.len() as f32 * 2.0 + 1.6)).min(room.width() / 11.0);
    let caps =
        hints.iter().map(|hint| keycap_width(&hint.keys, size)).fold(0.0, f32::max).min(room.width() * 0.42);
    let labels = hints
        .iter()
        .map(|hint| label(hint, size).width())
        .fold(0.0, f32::max)
        .min(room.width() - caps - 2.4 * size);
    let height = (hints.len() as f32 * 2.0 + 1.2) * size;
    let width = caps + labels + 2.4 * size;
    let panel = Rect::new(
        if in_panel { room.right - width } else { room.centre().x - width / 2.0 },
        room.top,
        width,
        height,
    );
    if in_panel {
        canvas.panel(panel, unit);
    }
    for (row, hint) in hints.iter().enumerate() {
        let y = panel.top + (1.6 + 2.0 * row as f32) * size;
        keycap(canvas, hint, panel.left + 0.8 * size, y, size, caps);
        canvas.text(label(hint, size).within(labels), panel.left + caps + 1.5 * size, y);
    }
}

fn key_strip(canvas: &mut Canvas, hints: &[KeyHint], room: Rect, unit: f32) {
    let width_of =
        |hint: &KeyHint, size: f32| keycap_width(&hint.keys, size) + label(hint, size).width() + 1.5 * size;
    let rows = ((room.height() / unit) as usize).max(1);
    let lines = || hints.chunks(hints.len().div_ceil(rows));
    let line_width = |line: &[KeyHint], size: f32| line.iter().map(|hint| width_of(hint, size)).sum::<f32>();
    let size = lines().map(|line| room.width() / line_width(line, 1.0)).fold(0.46 * unit, f32::min);
    canvas.bar(room.grown(0.05 * unit), 0.3 * unit, Vec3::ZERO.extend(0.7));
    for (row, line) in lines().enumerate() {
        let (mut x, y) = (
            room.centre().x - (line_width(line, size) - size) / 2.0,
            room.top + room.height() * (row as f32 + 0.5) / rows as f32,
        );
        for hint in line {
            let cap = keycap_width(&hint.keys, size);
            keycap(canvas, hint, x, y, size, cap);
            canvas.text(label(hint, size), x + cap + 0.45 * size, y);
            x += width_of(hint, size);
        }
    }
}
