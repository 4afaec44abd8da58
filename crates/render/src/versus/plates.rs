//! The plate over each board: whose it is, their side, their aim and their rounds won.

use bullion_text::t;
use glam::{Vec3, vec2};

use super::label::{Label, backing, badge};
use super::scene::MatchScene;
use crate::board::Layout;
use crate::canvas::Particle;
use crate::style::{GOLD, IVORY};
use crate::{Canvas, Rect, Text};

/// A plate's unit keeps nearer to this many pixels than its board's, to be legible and never to shout.
const USUAL_UNIT: f32 = 14.0;
/// More rounds than this are one coin and a number.
const MOST_COINS: u32 = 3;

pub(super) fn draw(canvas: &mut Canvas, scene: &MatchScene<'_>, layout: &Layout, seat: usize) {
    let unit = (layout.unit * 0.72 + USUAL_UNIT * 0.28).max(USUAL_UNIT.min(1.3 * layout.unit) * 0.95);
    let top = layout.heading.centre().y - (1.15 * unit).min(1.35 * layout.unit);
    let plate = Rect { top, bottom: top + 2.3 * unit, ..layout.heading };
    let is_out = !scene.seat(seat).0.is_standing() && !scene.state.has_won(seat);
    let (colour, y) = (scene.colour(seat) * if is_out { 0.35 } else { 1.0 }, plate.centre().y);
    let rim = if scene.is_local(seat) && !is_out { GOLD } else { colour * 0.25 };
    canvas.bar(plate.grown((0.06 * unit).max(1.0)), plate.height(), rim.extend(1.0));
    backing(canvas, plate, plate.height(), colour);
    badge(canvas, seat, colour, vec2(plate.left + 1.15 * unit, y), 0.92 * unit);

    let left = plate.left + 2.5 * unit;
    let wins = scene.wins.get(seat).copied().unwrap_or(0);
    let room = draw_wins(canvas, wins, plate.right - 0.6 * unit, y, unit) - left;
    let (mut name, details) = (Label::default(), details(scene, seat, layout.is_small()));
    name.words(scene.name(seat), if is_out { IVORY * 0.5 } else { colour.lerp(Vec3::ONE, 0.45) });
    // Where several play at one screen, it would not say which of them.
    if scene.is_local(seat) && scene.seats().filter(|seat| scene.is_local(*seat)).count() == 1 {
        name.tag(t!("board-you"), GOLD);
    }
    if details.ems() == 0.0 {
        name.draw(canvas, vec2(left, y), 1.15 * unit, room);
    } else {
        name.draw(canvas, vec2(left, y - 0.50 * unit), unit, room);
        details.draw(canvas, vec2(left, y + 0.56 * unit), (0.68 * unit).max(10.5).min(0.85 * unit), room);
    }
}

fn details(scene: &MatchScene<'_>, seat: usize, is_small: bool) -> Label {
    let (mut label, options) = (Label::default(), scene.seat(seat).0.seat_options());
    // A small plate has room for only one of the two, and its colour still shows the team.
    if let Some(team) = options.team.filter(|_| !is_small || options.handicap == 0) {
        label.words(t!("team-name", team = team), scene.colour(seat).lerp(IVORY, 0.2));
    }
    if options.handicap > 0 {
        if label.ems() > 0.0 {
            label.words("·".to_owned(), IVORY * 0.8);
        }
        label.words(t!("board-handicap", percent = options.handicap_percent()), IVORY * 0.8);
    }
    if let Some(target) = scene.aim(seat) {
        let has_room = label.ems() == 0.0 || (!is_small && options.handicap == 0);
        label.words("→".to_owned(), IVORY).badge(scene, target);
        if has_room {
            label.words(scene.name(target), IVORY);
        }
    }
    label
}

/// A coin for each, leftwards from `right`. Returns their left end.
fn draw_wins(canvas: &mut Canvas, wins: u32, mut right: f32, y: f32, unit: f32) -> f32 {
    if wins > MOST_COINS {
        let number = wins.to_string();
        let text = Text::plain(&number, unit).coloured(GOLD.into()).anchored(1.0);
        canvas.text(text, right, y);
        right -= text.width() + 0.15 * unit;
    }
    for _ in 0..if wins > MOST_COINS { 1 } else { wins } {
        canvas.dot(Particle::Coin, vec2(right - 0.55 * unit, y), 0.6 * unit, GOLD.extend(1.0), Vec3::ZERO);
        right -= 1.1 * unit;
    }
    right
}
