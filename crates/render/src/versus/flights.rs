//! Attacks and the potato on their way, and attacks that meet.

use bullion_engine::{Event, EventKind, Match, Millis};
use glam::{Vec2, Vec3, vec2, vec3};

use super::potato;
use super::scene::MatchScene;
use crate::board::Layout;
use crate::canvas::Particle;
use crate::motion::{Dice, age, ease_out, fade};
use crate::style::{AMBER, SILVER};
use crate::{Canvas, Rect, Text};

/// How long the burst lasts once something has arrived, and once two attacks have met.
const IMPACT_MS: f32 = 350.0;
const CLASH_MS: f32 = 700.0;
/// The most of each kind that are kept.
const MOST: usize = 32;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Flight {
    at: Millis,
    from: usize,
    to: usize,
    /// None for the potato.
    pub rows: Option<u32>,
}

/// Rows of a flight that its victim cancelled.
#[derive(Clone, Copy, Debug)]
struct Clash {
    at: Millis,
    flight: Flight,
    rows: u32,
}

#[derive(Clone, Debug, Default)]
pub(super) struct Flights {
    pub flying: Vec<Flight>,
    clashes: Vec<Clash>,
}

impl Flights {
    pub fn observe(&mut self, seat: usize, &Event { at, ref kind }: &Event) {
        match *kind {
            EventKind::Attack { rows, to } => {
                self.flying.push(Flight { at, from: seat, to, rows: Some(rows) })
            }
            EventKind::PotatoPassed { to } => self.flying.push(Flight { at, from: seat, to, rows: None }),
            EventKind::Intercept { rows, from, sent_at } => {
                self.take(rows, from, sent_at);
                // Over a network, a player's own attack has been announced already, and at its full size.
                self.take(rows, seat, at);
                let flight = Flight { at: sent_at, from, to: seat, rows: Some(rows) };
                self.clashes.push(Clash { at, flight, rows });
            }
            _ => return,
        }
        self.flying.drain(..self.flying.len().saturating_sub(MOST));
        self.clashes.drain(..self.clashes.len().saturating_sub(MOST));
    }

    /// Whether the potato is in the air.
    pub fn has_potato(&self, scene: &MatchScene<'_>) -> bool {
        self.flying.iter().any(|flight| flight.rows.is_none() && scene.now < flight.times(scene).1)
    }

    pub fn draw(&self, canvas: &mut Canvas, scene: &MatchScene<'_>, layouts: &[Layout]) {
        for flight in &self.flying {
            flight.draw(canvas, scene, layouts);
        }
        for clash in &self.clashes {
            clash.draw(canvas, scene, layouts);
        }
    }

    fn take(&mut self, rows: u32, from: usize, sent_at: Millis) {
        let mut sent = self.flying.iter_mut().filter(|flight| (flight.from, flight.at) == (from, sent_at));
        if let Some(left) = sent.find_map(|flight| flight.rows.as_mut()) {
            *left = left.saturating_sub(rows);
        }
        self.flying.retain(|flight| flight.rows != Some(0));
    }
}

impl Flight {
    /// When it is seen to leave, by the sender's clock, and to land, by the victim's.
    fn times(&self, scene: &MatchScene<'_>) -> (Millis, Millis) {
        let lag = |seat| if self.rows.is_none() { scene.lag } else { scene.seat(seat).2 };
        (self.at + lag(self.from), self.at + Match::TRAVEL + lag(self.to))
    }

    fn progress(&self, scene: &MatchScene<'_>, now: Millis) -> f32 {
        let (leaves, lands) = self.times(scene);
        age(now, leaves, lands.saturating_sub(leaves).max(1) as f32)
    }

    fn unit(&self, layouts: &[Layout]) -> f32 {
        layouts[self.from].unit.max(layouts[self.to].unit)
    }

    fn place(&self, layouts: &[Layout], progress: f32) -> Vec2 {
        let (sender, victim, t) = (&layouts[self.from], &layouts[self.to], progress.clamp(0.0, 1.0));
        let (from, to) = match self.rows {
            Some(_) => {
                (sender.lines.centre(), vec2(victim.level.centre().x, victim.level.bottom - victim.unit))
            }
            None => (potato::resting_place(sender), potato::resting_place(victim)),
        };
        let lift = from.distance(to) * 0.12 + 2.0 * self.unit(layouts);
        from.lerp(to, t) - Vec2::Y * lift * 4.0 * t * (1.0 - t)
    }

    fn draw(&self, canvas: &mut Canvas, scene: &MatchScene<'_>, layouts: &[Layout]) {
        let (unit, t) = (self.unit(layouts), self.progress(scene, scene.now));
        let (colour, size) = match self.rows {
            Some(rows) => (scene.colour(self.from) * 1.7, unit * (0.45 + 0.07 * rows.min(10) as f32)),
            None => (AMBER * 3.0, unit * 0.9),
        };
        let head = self.place(layouts, t);
        if t >= 1.0 {
            let burst = age(scene.now, self.times(scene).1, IMPACT_MS).min(1.0);
            let light = colour.extend(canvas.flash(fade(burst)));
            return canvas.dot(Particle::Ring, head, size * (1.0 + 3.0 * burst), light, vec3(0.2, 0.0, 0.0));
        }
        for segment in 0..canvas.style().share_of(8) {
            let (back, strength) = (segment as f32 * 0.03, 1.0 - segment as f32 / 8.0);
            let [tail, head] = [t - back - 0.04, t - back].map(|t| self.place(layouts, t));
            canvas.spark(tail, head, size * 0.6 * strength, colour.extend(strength));
        }
        let Some(rows) = self.rows else { return potato::draw(canvas, head, 1.3 * unit, scene) };
        canvas.dot(Particle::Glow, head, size * 1.7, (colour + 0.15).extend(1.0), Vec3::ZERO);
        canvas.text(
            Text::gold(&rows.to_string(), unit * 1.1).in_figures(),
            head.x,
            head.y - size - 0.5 * unit,
        );
    }
}

impl Clash {
    /// A bolt from the defender, sparks of both colours where it strikes, and the rows that were cancelled.
    fn draw(&self, canvas: &mut Canvas, scene: &MatchScene<'_>, layouts: &[Layout]) {
        // Only the match knows of a clash, so it is seen as late as the match is.
        let (flight, seen_at) = (self.flight, self.at + scene.lag);
        let t = age(scene.now, seen_at, CLASH_MS);
        if t >= 1.0 {
            return;
        }
        let (unit, place) = (flight.unit(layouts), flight.place(layouts, flight.progress(scene, seen_at)));
        let colours = [flight.to, flight.from].map(|seat| scene.colour(seat) * 3.0);
        let bolt = colours[0].extend(canvas.flash(fade(2.0 * t)));
        canvas.spark(layouts[flight.to].lines.centre(), place, 0.35 * unit, bolt);
        canvas.dot(
            Particle::Star,
            place,
            3.0 * unit,
            (SILVER * 3.0).extend(canvas.flash(fade(t))),
            Vec3::ZERO,
        );
        for index in 0..canvas.style().share_of(14) {
            let mut dice = Dice::new(self.at, index);
            let reach = dice.direction() * dice.between(1.5, 3.5) * unit * ease_out(t);
            canvas.spark(place + reach * 0.6, place + reach, 0.16 * unit, colours[index % 2].extend(fade(t)));
        }
        let (rows, above) = (format!("−{}", self.rows), place - Vec2::Y * 1.6 * unit);
        canvas.shade(Rect::around(above, vec2(1.8, 1.2) * unit), 1.0 - t * t);
        let text = Text::plain(&rows, 1.2 * unit).coloured(SILVER.into()).faded(1.0 - t * t);
        canvas.text(text, above.x, above.y);
    }
}
