//! The replay viewer.

use std::time::Instant;

use bullion_engine::{Millis, Playback, Replay};
use bullion_render::{BoardScene, BoardView, KeyHint, clock_text};
use bullion_sound::Music;
use egui::{Align2, Rect, pos2, vec2};

use super::parts::back_button;
use super::{Go, Play, Screen};
use crate::app::Shared;
use crate::input::Control;
use crate::play::names;
use crate::play::summary::{Mark, Summary};
use crate::ui::{DIM, GOLD, IVORY, Page, SILVER, body};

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
    replay: Replay,
    summary: Summary,
    playback: Playback,
    view: BoardView,
    /// In milliseconds of the game.
    position: f64,
    speed: usize,
    /// When `position` was last moved on, while playing.
    playing: Option<Instant>,
}

impl Watch {
    pub fn new(replay: Replay) -> Self {
        let (summary, playback) = (Summary::of(&replay), replay.play(&mut drop));
        Self {
            replay,
            summary,
            playback,
            view: BoardView::default(),
            position: 0.0,
            speed: NORMAL_SPEED,
            playing: None,
        }
    }

    fn time(&self) -> Millis {
        (self.position as Millis).min(self.replay.duration())
    }

    /// Goes to an instant without its animations. Playing from the start is quick enough to need no snapshots.
    fn seek(&mut self, to: Millis) {
        if to < self.time() {
            self.playback = self.replay.play(&mut drop);
        }
        _ = self.playback.advance(to, &mut drop);
        (self.view, self.position) = (BoardView::default(), to.into());
    }

    fn step_pieces(&mut self, steps: i32) {
        let (starts, now) = (&self.summary.piece_starts, self.time());
        let index = if steps < 0 {
            starts.partition_point(|start| *start < now)
        } else {
            starts.partition_point(|start| *start <= now) - 1
        };
        self.seek(
            starts
                .get(index.saturating_add_signed(steps as isize))
                .copied()
                .unwrap_or(self.replay.duration()),
        );
        self.playing = None;
    }

    fn toggle(&mut self, now: Instant) {
        if self.playing.is_none() && self.time() == self.replay.duration() {
            self.seek(0);
        }
        self.playing = self.playing.xor(Some(now));
    }

    fn catch_up(&mut self, shared: &Shared) {
        let Some(last) = self.playing else { return };
        let speed = SPEEDS[self.speed];
        self.position += shared.now.saturating_duration_since(last).as_secs_f64() * 1000.0 * speed;
        self.playing =
            (self.position < f64::from(self.replay.duration()) + f64::from(EPILOGUE)).then_some(shared.now);
        let rules = self.replay.setup().rules();
        _ = self.playback.advance(self.time(), &mut |event| {
            self.view.observe(rules, &event);
            if speed <= LOUDEST_SPEED {
                shared.sound.play_event(rules, &event);
            }
        });
    }

    fn keys(&self, shared: &Shared) -> Vec<KeyHint> {
        let (inputs, now) = (self.replay.inputs(), self.time());
        let recent = &inputs[inputs.partition_point(|input| input.at.saturating_add(KEY_GLOW) < now)
            ..inputs.partition_point(|input| input.at <= now)];
        let hint = |control: Control| {
            let action = control.action()?;
            let lit = self.playback.game().is_down(action)
                || recent.iter().any(|input| input.action == action && input.pressed);
            Some(KeyHint::new(shared.buttons_for(control), control.label(), lit))
        };
        Control::all().filter_map(hint).collect()
    }

    fn show_timeline(&mut self, page: &mut Page<'_>, shared: &Shared) {
        let (now, duration) = (self.time(), self.replay.duration());
        let (whole, pointed, steps, confirmed) = page.scrubber("Timeline", f64::from(now) / 1000.0);
        let bar = whole.with_min_y(whole.top() + 6.0);
        let x = |time: Millis| egui::lerp(bar.x_range(), time as f32 / duration.max(1) as f32);
        let (painter, line) = (page.ui.painter().clone(), bar.bottom() - 12.0);
        painter.hline(bar.x_range(), line, (3.0, DIM.gamma_multiply(0.4)));
        painter.hline(bar.left()..=x(now), line, (3.0, GOLD));
        let marks = &self.summary.marks;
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
        page.row(7, |page| {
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
            if page.sized_button("Take over", 14.0) {
                // An ended game is taken over at its last piece.
                let last_piece = self
                    .summary
                    .piece_starts
                    .iter()
                    .rfind(|start| **start < self.time())
                    .copied()
                    .unwrap_or(0);
                go = Go::push(Play::take_over(
                    &self.replay,
                    if self.playback.game().end().is_some() { last_piece } else { self.time() },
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
        let (game, keys, area) = (self.playback.game(), self.keys(shared), page.pixels(stage));
        let mut scene = BoardScene::new(game);
        (scene.now, scene.keys) = (self.position as Millis, &keys);
        (scene.title, scene.subtitle) = (names::mode_title(game.mode()), game.rules().title());
        self.view.draw(&mut page.menu.canvas, area, &scene);

        let bar = Rect::from_center_size(
            strip.center() - vec2(0.0, 4.0),
            vec2((strip.width() - 20.0).min(1000.0), BAR_HEIGHT),
        );
        page.panel(bar);
        let (timeline, figures) = bar.shrink(8.0).split_left_right_at_x(bar.right() - 150.0);
        let text = format!(
            "{} / {}   {}×",
            clock_text(self.time(), 0),
            clock_text(self.replay.duration(), 0),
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
            Control::Restart if pressed => self.seek(0),
            _ => {}
        }
        Go::Stay
    }

    fn enter(&mut self, shared: &mut Shared) {
        self.playing = (self.position == 0.0).then_some(shared.now);
    }

    fn is_moving(&self) -> bool {
        self.playing.is_some()
    }

    fn music(&self) -> Music {
        let game = self.playback.game();
        if self.playing.is_some() {
            Music::Game { level: game.level(), danger: BoardView::danger(game) }
        } else {
            Music::Paused
        }
    }
}
