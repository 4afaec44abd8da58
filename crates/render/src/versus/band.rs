//! The band over the boards: the clock, the pressure that comes with it, and who has just gone out.

use bullion_engine::Millis;
use bullion_engine::timing::LAST_SECONDS;
use bullion_text::t;
use glam::{Vec3, vec2};

use super::fates::Fate;
use super::label::{Label, backing};
use super::scene::MatchScene;
use crate::board::Layout;
use crate::canvas::Particle;
use crate::style::{AMBER, IVORY, RISING};
use crate::{Canvas, Rect, clock_text};

/// How long a knockout is news.
const NEWS_MS: Millis = 6000;
/// The right end is left for the host's pause button, in heights of the band.
const CORNER: f32 = 1.8;

pub(super) fn draw(canvas: &mut Canvas, band: Rect, scene: &MatchScene<'_>) {
    let (height, y) = (band.height(), band.centre().y);
    let left = band.left + 0.4 * height;
    let taken = clock(scene).draw(canvas, vec2(left, y), 0.62 * height, band.width() / 2.0);
    let (left, mut right, size) = (left + taken + height, band.right - CORNER * height, 0.46 * height);
    for (index, news) in news(scene).iter().enumerate() {
        let width = (news.ems() * size).min(right - left);
        // Only the latest shrinks to fit.
        if index > 0 && width < news.ems() * size {
            break;
        }
        let plate = Rect::new(right - width, y - 0.5 * size, width, size).grown(0.4 * size);
        backing(canvas, plate, size, Vec3::splat(0.4));
        news.draw(canvas, vec2(right - width, y), size, width);
        right -= width + 1.3 * size;
    }
}

/// A light under a board in the seconds before rows start to rise, where its player is looking.
pub(super) fn draw_swell(canvas: &mut Canvas, scene: &MatchScene<'_>, layout: &Layout, seat: usize) {
    if let Some(left @ 1..) = until_rising(scene).filter(|_| scene.is_playing(seat)) {
        let (cells, nearness) = (layout.field.area(), 1.0 - left as f32 / LAST_SECONDS as f32);
        let beat = 1.0 - canvas.flash(0.6) * (1.0 - (left % 1000) as f32 / 1000.0);
        let glow = Rect { top: cells.bottom - cells.height() * (0.15 + 0.25 * nearness), ..cells };
        canvas.particle(Particle::Trail, glow, (RISING * RISING).extend(0.2 * beat), Vec3::ZERO);
        let floor = Rect { top: cells.bottom, ..cells.grown(layout.frame) };
        canvas.bar(floor, layout.frame, (RISING * 1.6 * beat).extend(1.0));
    }
}

/// The time until rows rise, once that is near. It stays at 0.
pub(super) fn until_rising(scene: &MatchScene<'_>) -> Option<Millis> {
    let rises_at = scene.state.games()[0].match_options().pressure.rises_at()?;
    Some(rises_at.saturating_sub(scene.clock())).filter(|left| *left <= LAST_SECONDS)
}

fn clock(scene: &MatchScene<'_>) -> Label {
    let (game, time, mut label) = (&scene.state.games()[0], scene.clock(), Label::default());
    label.words(
        clock_text(game.mode().time_limit().map_or(time, |limit| limit.saturating_sub(time)), 0),
        IVORY,
    );
    let tenths = game.match_options().pressure.attack_percent(time) / 10;
    if tenths > 10 {
        label.tag(t!("board-attack-factor", factor = format!("{}.{}", tenths / 10, tenths % 10)), AMBER);
    }
    match until_rising(scene) {
        Some(0) => label.tag(t!("board-rows-rising"), RISING),
        Some(left) => label.tag(t!("board-rows-rise-in", seconds = left.div_ceil(1000)), RISING),
        None => &mut label,
    };
    label
}

/// The latest first.
pub(super) fn news(scene: &MatchScene<'_>) -> Vec<Label> {
    let ago = |seat: &usize| scene.now.saturating_sub(scene.lag + scene.state.games()[*seat].time());
    let mut seats: Vec<usize> = scene.seats().filter(|seat| ago(seat) < NEWS_MS).collect();
    seats.sort_by_key(ago);
    let label = |seat: usize| {
        let (fate, mut label) = (Fate::of(scene, seat)?, Label::default());
        let words = fate.news(scene, seat);
        match fate {
            Fate::KnockedOut { by } => label.badge(scene, by).words(words, IVORY).badge(scene, seat),
            _ => label.badge(scene, seat).words(words, IVORY),
        };
        Some(label)
    };
    seats.into_iter().filter_map(label).collect()
}
