//! The replay viewer.

use std::time::Instant;

use bullion_engine::Millis;
use bullion_render::{KeyHint, clock_text};
use bullion_sound::Music;
use egui::{Align2, Rect, pos2, vec2};

use super::parts::back_button;
use super::{Go, Play, Screen};
use crate::app::Shared;
use crate::input::Control;
use crate::play::coach::{Coach, losing_moves};
use crate::play::music_for;
use crate::play::round::is_heard;
use crate::play::summary::{Mark, Timeline};
use crate::play::tape::Tape;
use crate::store::replays::Recording;
use crate::ui::{ALARM, DIM, GOLD, IVORY, Page, SILVER, body};

const SPEEDS: [f64; 7] = [0.25, 0.5, 1.0, 2.0, 4.0, 6.0, 10.0];
const NORMAL_SPEED: usize = 2;
/// Sounds would be a blur at any more.
const LOUDEST_SPEED: f64 = 2.0;
/// The ending's animation plays out after the last instant.
const EPILOGUE: Millis = 2500;
/// A tap is shorter than a frame at high speed, so its key stays lit this long.
const KEY_GLOW: Millis = 70;
const BAR_HEIGHT: f32 = 92.0;

pub struct Watch {
    recording: Recording,
    timeline: Timeline,
    tape: Tape,
    /// In milliseconds of the game.
    position: f64,
    speed: usize,
    /// When `position` was last moved on, while playing.
    playing: Option<Instant>,
    was_shown: bool,
    /// With the times of the moves that lost a block.
    coach: Option<(Coach, Vec<Millis>)>,
}

impl Watch {
    pub fn new(recording: Recording) -> Self {
        let (script, names) = recording.script();
        let (timeline, tape) = (Timeline::of(&recording), Tape::new(script, names));
        Self {
            recording,
            timeline,
            tape,
            position: 0.0,
            speed: NORMAL_SPEED,
            playing: None,
            was_shown: false,
            coach: None,
        }
    }

    fn time(&self) -> Millis {
        (self.position as Millis).min(self.recording.duration())
    }

    fn seek(&mut self, to: Millis) {
        self.tape.seek(to);
        self.position = to.into();
    }

    fn toggle_coach(&mut self, shared: &Shared) {
        let replay = self.recording.solo().filter(|_| self.coach.is_none());
        self.coach =
            replay.map(|replay| (Coach::new(shared), losing_moves(replay, &self.timeline.piece_starts)));
    }

    fn step_pieces(&mut self, steps: i32) {
        let (starts, now) = (&self.timeline.piece_starts, self.time());
        let index = if steps < 0 {
            starts.partition_point(|start| *start < now)
        } else {
            starts.partition_point(|start| *start <= now) - 1
        };
        self.seek(
            starts
                .get(index.saturating_add_signed(steps as isize))
                .copied()
                .unwrap_or(self.recording.duration()),
        );
        self.playing = None;
    }

    fn toggle(&mut self, now: Instant) {
        if self.playing.is_none() && self.time() == self.recording.duration() {
            self.seek(0);
        }
        self.playing = self.playing.xor(Some(now));
    }

    fn catch_up(&mut self, shared: &Shared) {
        let Some(last) = self.playing else { return };
        let speed = SPEEDS[self.speed];
        self.position += shared.now.saturating_duration_since(last).as_secs_f64() * 1000.0 * speed;
        self.playing = (self.position < f64::from(self.recording.duration()) + f64::from(EPILOGUE))
            .then_some(shared.now);
        _ = self.tape.advance(self.time(), |seat, rules, event| {
            if speed <= LOUDEST_SPEED && is_heard(&[], seat, &event.kind) {
                shared.sound.play_event(rules, event);
            }
        });
    }

    fn show_boards(&mut self, page: &mut Page<'_>, stage: Rect, shared: &Shared) {
        let lit = |control: Control| {
            control
                .action()
                .filter(|_| !control.is_for_versus())
                .map(|action| self.tape.is_lit(action, KEY_GLOW))
        };
        let hint = |control| Some(KeyHint::new(shared.buttons_for(control), control.label(), lit(control)?));
        let (keys, now): (Vec<KeyHint>, _) = (Control::all().filter_map(hint).collect(), self.time());
        if let Some((coach, _)) = &mut self.coach {
            let fusions = self
                .timeline
                .marks
                .iter()
                .filter(|(at, mark)| *at <= now && matches!(mark, Mark::Block { .. }));
            coach.look(self.tape.game(), fusions.count() as u32);
        }
        let (area, coach) = (page.pixels(stage), self.coach.as_ref().map(|(coach, _)| coach));
        let field = self.tape.draw(&mut page.menu.canvas, area, self.position as Millis, |scene| {
            (scene.keys, scene.target) = (&keys, coach.and_then(Coach::target));
            scene.subtitle = coach.map_or(scene.subtitle, |coach| coach.remark());
        });
        coach.zip(field).into_iter().for_each(|(coach, field)| coach.draw(&mut page.menu.canvas, &field));
    }

    fn show_timeline(&mut self, page: &mut Page<'_>, shared: &Shared) {
        let (now, duration) = (self.time(), self.recording.duration());
        let (whole, pointed, steps, confirmed) = page.scrubber("Timeline", f64::from(now) / 1000.0);
        let bar = whole.with_min_y(whole.top() + 6.0);
        let x = |time: Millis| egui::lerp(bar.x_range(), time as f32 / duration.max(1) as f32);
        let (painter, line) = (page.ui.painter().clone(), bar.bottom() - 12.0);
        painter.hline(bar.x_range(), line, (3.0, DIM.gamma_multiply(0.4)));
        painter.hline(bar.left()..=x(now), line, (3.0, GOLD));
        let marks = &self.timeline.marks;
        for (time, mark) in marks.iter().step_by(marks.len().div_ceil(600).max(1)) {
            match *mark {
                Mark::Block { silver } => painter.rect_filled(
                    Rect::from_center_size(pos2(x(*time), line - 10.0), vec2(8.0, 8.0)),
                    1.0,
                    if silver { SILVER } else { GOLD },
                ),
                Mark::Clear { rows } => {
                    painter.vline(x(*time), line + 3.0..=line + 4.0 + 2.0 * rows.min(4) as f32, (1.5, IVORY))
                }
            };
        }
        for time in self.coach.iter().flat_map(|(_, losses)| losses).take(600) {
            painter.circle_filled(pos2(x(*time), line), 3.5, ALARM);
        }
        painter.circle_filled(pos2(x(now), line), 6.0, IVORY);
        if let Some(share) = pointed {
            self.seek((f64::from(share) * f64::from(duration)) as Millis);
        } else if steps != 0 {
            self.step_pieces(steps);
        } else if confirmed {
            self.toggle(shared.now);
        }
    }

    fn show_buttons(&mut self, page: &mut Page<'_>, shared: &Shared) -> Go {
        let mut go = Go::Stay;
        let is_solo = self.recording.solo().is_some();
        page.row(if is_solo { 8 } else { 6 }, |page| {
            if page.sized_button(if self.playing.is_some() { "Pause" } else { "Play" }, 14.0) {
                self.toggle(shared.now);
            }
            for (label, steps) in [("Last piece", -1), ("Next piece", 1)] {
                if page.sized_button(label, 14.0) {
                    self.step_pieces(steps);
                }
            }
            for (label, step) in [("Slower", -1), ("Faster", 1)] {
                if page.sized_button(label, 14.0) {
                    self.speed = self.speed.saturating_add_signed(step).min(SPEEDS.len() - 1);
                }
            }
            if is_solo && page.sized_button("Coach", 14.0) {
                self.toggle_coach(shared);
            }
            if let Some(replay) = self.recording.solo().filter(|_| page.sized_button("Take over", 14.0)) {
                // An ended game is taken over at its last piece.
                let last_piece = self
                    .timeline
                    .piece_starts
                    .iter()
                    .rfind(|start| **start < self.time())
                    .copied()
                    .unwrap_or(0);
                go = Go::push(Play::take_over(
                    replay,
                    if self.tape.game().end().is_some() { last_piece } else { self.time() },
                    shared,
                ));
            }
            back_button(page, &mut go);
        });
        go
    }
}

impl Screen for Watch {
    fn show(&mut self, page: &mut Page<'_>, shared: &mut Shared) -> Go {
        self.catch_up(shared);
        let screen = page.screen();
        let (stage, strip) = screen.split_top_bottom_at_y(screen.bottom() - BAR_HEIGHT - 8.0);
        self.show_boards(page, stage, shared);

        let bar = Rect::from_center_size(
            strip.center() - vec2(0.0, 4.0),
            vec2((strip.width() - 20.0).min(1000.0), BAR_HEIGHT),
        );
        page.panel(bar);
        let (timeline, figures) = bar.shrink(8.0).split_left_right_at_x(bar.right() - 150.0);
        let text = format!(
            "{} / {}   {}×",
            clock_text(self.time(), 0),
            clock_text(self.recording.duration(), 0),
            SPEEDS[self.speed]
        );
        page.write(
            figures.right_top() + vec2(-8.0, 21.0),
            Align2::RIGHT_CENTER,
            &text,
            body(14.0),
            IVORY,
            figures.width(),
        );
        page.announce(figures.with_max_y(figures.top() + 38.0), &text);
        page.within(timeline, |page| self.show_timeline(page, shared));
        page.within(bar.shrink(8.0).with_min_y(bar.top() + 48.0), |page| self.show_buttons(page, shared))
    }

    fn control(&mut self, control: Control, pressed: bool, shared: &mut Shared) -> Go {
        match control {
            Control::Pause if pressed => self.toggle(shared.now),
            Control::Coach if pressed => self.toggle_coach(shared),
            Control::Restart if pressed => self.seek(0),
            _ => {}
        }
        Go::Stay
    }

    fn shown(&mut self, shared: &mut Shared) {
        if !std::mem::replace(&mut self.was_shown, true) {
            self.playing = Some(shared.now);
        }
    }

    fn interrupt(&mut self, _: &mut Shared) {
        self.playing = None;
    }

    fn is_moving(&self) -> bool {
        self.playing.is_some() || !self.was_shown
    }

    fn music(&self) -> Music {
        if self.playing.is_some() { music_for(self.tape.game()) } else { Music::Paused }
    }
}
