//! The boards of a match, and what passes between them.

mod seating;

use bullion_engine::{Event, EventKind, Game, Match, Millis, Outcome, Rules};
use bullion_text::t;
use glam::{Vec2, Vec3, vec2, vec3};

use crate::board::{Layout, Shape};
use crate::canvas::Particle;
use crate::motion::{age, fade, smoothstep};
use crate::style::{ALARM, GOLD, IVORY};
use crate::{BoardScene, BoardView, Canvas, KeyHint, Rect, Text, clock_text};

const SEAT_COLOURS: [Vec3; 8] = [
    vec3(0.20, 0.65, 1.0),
    vec3(1.0, 0.62, 0.10),
    vec3(0.25, 0.90, 0.35),
    vec3(0.75, 0.40, 1.0),
    vec3(1.0, 0.40, 0.65),
    vec3(0.15, 0.90, 0.85),
    vec3(0.90, 0.90, 0.25),
    vec3(0.80, 0.82, 0.90),
];
/// How long the burst lasts once something has arrived.
const IMPACT_MS: Millis = 350;
const MAX_FLIGHTS: usize = 32;
/// A player is told when this little time is left for a piece.
const HURRY_MS: Millis = 5000;

/// What to draw.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct MatchScene<'a> {
    /// The match.
    pub state: &'a Match,
    /// Its time, which here runs on after it has ended.
    pub now: Millis,
    /// Over a network: the boards that are at `now` already, each with its seat and whom it aims at.
    pub ahead: &'a [(usize, &'a Game, Option<usize>)],
    /// How long before `now` the other boards are shown.
    pub lag: Millis,
    /// Each seat's name.
    pub names: &'a [String],
    /// Which seats are played at this screen, and so are drawn large.
    pub local: &'a [bool],
    /// Each seat's rounds won.
    pub wins: &'a [u32],
    /// Each seat's keys, to list over its field.
    pub keys: &'a [Vec<KeyHint>],
    /// As in [`BoardScene`].
    pub covered: bool,
    /// As in [`BoardScene`].
    pub banner: Option<(&'a str, f32)>,
}

impl<'a> MatchScene<'a> {
    /// The match as it is now.
    pub fn new(state: &'a Match, names: &'a [String]) -> Self {
        Self {
            state,
            now: state.time(),
            ahead: &[],
            lag: 0,
            names,
            local: &[],
            wins: &[],
            keys: &[],
            covered: false,
            banner: None,
        }
    }

    /// A seat's board and aim, and how long before `now` they are.
    fn seat(&self, seat: usize) -> (&Game, Option<usize>, Millis) {
        match self.ahead.iter().find(|ahead| ahead.0 == seat) {
            Some(&(_, game, target)) => (game, target, 0),
            None => (&self.state.games()[seat], self.state.target(seat), self.lag),
        }
    }

    fn name(&self, seat: usize) -> String {
        self.names.get(seat).cloned().unwrap_or_else(|| t!("board-seat", number = seat + 1))
    }
}

/// An attack, or with no rows the potato.
#[derive(Clone, Copy, Debug)]
struct Flight {
    at: Millis,
    from: usize,
    to: usize,
    rows: u32,
}

/// The animations of one match. Give it that match's events, in order.
#[derive(Clone, Debug, Default)]
pub struct MatchView {
    boards: Vec<BoardView>,
    flights: Vec<Flight>,
}

impl MatchView {
    /// Starts whatever animation a seat's event has.
    pub fn observe(&mut self, seat: usize, rules: &Rules, event: &Event) {
        self.board(seat).observe(rules, event);
        let (to, rows) = match event.kind {
            EventKind::Attack { rows, to } => (to, rows),
            EventKind::PotatoPassed { to } => (to, 0),
            _ => return,
        };
        self.flights.drain(..self.flights.len().saturating_sub(MAX_FLIGHTS));
        self.flights.push(Flight { at: event.at, from: seat, to, rows });
    }

    /// Draws every board to fill `area`.
    pub fn draw(&mut self, canvas: &mut Canvas, area: Rect, scene: &MatchScene<'_>) {
        let (state, games) = (scene.state, scene.state.games());
        let local: Vec<bool> = (0..games.len()).map(|seat| scene.local.get(seat) == Some(&true)).collect();
        canvas.frame.level = games.iter().map(|game| game.level()).max().unwrap_or(1);
        canvas.dim_hall(0.3);

        let band = area.size().min_element() * 0.035;
        let time = if state.outcome().is_some() { state.time() } else { scene.now };
        let clock =
            clock_text(games[0].mode().time_limit().map_or(time, |limit| limit.saturating_sub(time)), 0);
        canvas.text(
            Text::plain(&clock, band * 0.8).anchored(0.0),
            area.left + band * 0.5,
            area.top + band * 0.7,
        );
        let shape = Shape::of(games[0].rules());
        let areas = seating::arrange(Rect { top: area.top + band * 0.6, ..area }, &local, |area| {
            shape.seat_size(area)
        });
        let mut layouts = Vec::new();
        for (seat, area) in areas.into_iter().enumerate() {
            let (game, _, lag) = scene.seat(seat);
            let left = game
                .piece_deadline()
                .filter(|_| game.end().is_none())
                .map(|deadline| deadline.saturating_sub(game.time()));
            let hurry = left.filter(|left| *left < HURRY_MS).map(|left| left.div_ceil(1000));
            let mut board = BoardScene::new(game);
            board.now = scene.now.saturating_sub(lag);
            board.covered = scene.covered;
            board.keys = scene.keys.get(seat).map_or(&[], Vec::as_slice);
            let result = match state.outcome() {
                Some(Outcome::Winner(winner)) if winner == seat => Some(t!("board-winner")),
                Some(Outcome::Draw) => Some(t!("board-draw")),
                _ => (!game.is_standing()).then(|| t!("board-out")),
            };
            board.banner = result.as_deref().map(|word| (word, 0.5)).or(scene.banner);
            layouts.push(self.board(seat).draw_seat(canvas, area, &board, hurry));
        }
        canvas.behind_cells(|canvas| {
            for (seat, is_local) in local.into_iter().enumerate() {
                draw_name_and_aim(canvas, scene, &layouts, seat, is_local);
            }
            self.draw_potato(canvas, scene, &layouts);
            for flight in &self.flights {
                if scene.now.saturating_sub(flight.at) < scene.lag + Match::TRAVEL + IMPACT_MS {
                    draw_flight(canvas, flight, &layouts, scene);
                }
            }
        });
    }

    fn board(&mut self, seat: usize) -> &mut BoardView {
        self.boards.resize_with(self.boards.len().max(seat + 1), BoardView::default);
        &mut self.boards[seat]
    }

    fn draw_potato(&self, canvas: &mut Canvas, scene: &MatchScene<'_>, layouts: &[Layout]) {
        let Some(holder) = scene.state.potato() else { return };
        let passed = self.flights.iter().rfind(|flight| flight.rows == 0);
        let arrived = passed.map_or(1.0, |flight| {
            0.3 + 0.7
                * smoothstep(
                    0.5,
                    1.0,
                    age(scene.now.saturating_sub(scene.lag), flight.at, Match::TRAVEL as f32),
                )
        });
        let (layout, pulse) = (&layouts[holder], 1.0 + canvas.flash(0.25) * (scene.now as f32 / 160.0).sin());
        canvas.outline(
            layout.field.area().grown(layout.frame),
            (layout.unit * 0.2).max(3.0),
            (vec3(1.1, 0.004, 0.004) * arrived * pulse).into(),
        );
    }
}

fn draw_name_and_aim(
    canvas: &mut Canvas,
    scene: &MatchScene<'_>,
    layouts: &[Layout],
    seat: usize,
    is_local: bool,
) {
    let (Layout { heading, unit, .. }, colour) = (layouts[seat], SEAT_COLOURS[seat]);
    let (centre, size) = (heading.centre(), (0.95 * unit).max(heading.width() * 0.02 + 0.55 * unit));
    canvas.shade(heading.grown(0.6 * unit), 0.8);
    let wins = scene.wins.get(seat).copied().unwrap_or(0);
    canvas.text(
        Text::plain(&scene.name(seat), size * 1.15).coloured(colour.into()).within(heading.width() * 0.62),
        centre.x,
        heading.top + 0.55 * unit,
    );
    for win in 0..wins.min(9) {
        let place = vec2(
            heading.right - (0.6 + 0.85 * (win % 3) as f32) * unit,
            heading.top + (0.6 + 0.85 * (win / 3) as f32) * unit,
        );
        canvas.dot(Particle::Coin, place, 0.42 * unit, GOLD.extend(1.0), Vec3::ZERO);
    }
    let (game, target, _) = scene.seat(seat);
    let is_playing = game.end().is_none() && scene.state.outcome().is_none();
    let Some(target) = target.filter(|_| is_playing && layouts.len() > 2) else { return };
    let aim = t!("board-aim", name = scene.name(target));
    canvas.text(
        Text::plain(&aim, size * 0.9)
            .coloured(SEAT_COLOURS[target].lerp(IVORY, 0.2).into())
            .within(heading.width() * 0.62),
        centre.x,
        heading.top + 1.7 * unit,
    );

    // A lamp in the attacker's colour beside the target, and for a local player a frame round it too.
    let victim = &layouts[target];
    let lamp = victim.lamp(seat);
    canvas.dot(Particle::Ring, lamp, 0.6 * victim.unit, (colour * 1.5).extend(1.0), vec3(0.25, 0.0, 0.0));
    canvas.dot(Particle::Glow, lamp, 0.4 * victim.unit, (colour * 2.0).extend(1.0), Vec3::ZERO);
    if is_local {
        canvas.outline(
            victim.field.area().grown(victim.frame * 1.2),
            (victim.unit * 0.12).max(2.0),
            colour.into(),
        );
    }
}

fn draw_flight(canvas: &mut Canvas, flight: &Flight, layouts: &[Layout], scene: &MatchScene<'_>) {
    let (sender, victim) = (&layouts[flight.from], &layouts[flight.to]);
    let is_potato = flight.rows == 0;
    let from = if is_potato { sender.heading.centre() } else { sender.lines.centre() };
    let to = if is_potato {
        victim.heading.centre()
    } else {
        vec2(victim.level.centre().x, victim.level.bottom - victim.unit)
    };
    // It leaves by the sender's clock and lands by the victim's.
    let lag = |seat| if is_potato { scene.lag } else { scene.seat(seat).2 };
    let (leaves, lands) = (flight.at + lag(flight.from), flight.at + Match::TRAVEL + lag(flight.to));
    let (unit, t) =
        (sender.unit.max(victim.unit), age(scene.now, leaves, lands.saturating_sub(leaves).max(1) as f32));
    let colour = if is_potato { ALARM } else { SEAT_COLOURS[flight.from] } * 3.0;
    let size = unit * if is_potato { 0.9 } else { 0.45 + 0.07 * flight.rows.min(10) as f32 };
    if t >= 1.0 {
        let burst = age(scene.now, lands, IMPACT_MS as f32).min(1.0);
        return canvas.dot(
            Particle::Ring,
            to,
            size * (1.0 + 3.0 * burst),
            colour.extend(canvas.flash(fade(burst))),
            vec3(0.2, 0.0, 0.0),
        );
    }
    let lift = Vec2::Y * (from.distance(to) * 0.12 + 2.0 * unit) * if is_potato { 1.0 } else { -1.0 };
    let at = |t: f32| from.lerp(to, t.max(0.0)) + lift * 4.0 * t.max(0.0) * (1.0 - t);
    for segment in 0..canvas.style().share_of(8) {
        let (back, strength) = (segment as f32 * 0.03, 1.0 - segment as f32 / 8.0);
        canvas.spark(at(t - back - 0.04), at(t - back), size * 0.6 * strength, colour.extend(strength));
    }
    canvas.dot(Particle::Glow, at(t), size * 1.7, (colour + 0.8).extend(1.0), Vec3::ZERO);
    if !is_potato {
        canvas.text(
            Text::gold(&flight.rows.to_string(), unit * 1.1).in_figures(),
            at(t).x,
            at(t).y - size - 0.5 * unit,
        );
    }
}
