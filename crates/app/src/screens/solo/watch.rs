//! The replay viewer.

use std::sync::Arc;

use bullion_engine::{Action, Millis};
use bullion_render::{KeyHint, clock_text};
use bullion_text::t;
use egui::{Align2, Rect, pos2, vec2};

use super::play::take_over;
use crate::input::Control;
use crate::platform::{AtExit, Pending, Platform};
use crate::practice::coach::{Coach, losing_moves};
use crate::profile::replays::Recording;
use crate::screens::common::back_button;
use crate::screens::game::{Activity, Framing, GameScreen, Phase, View};
use crate::screens::screen::{Context, Go, Listens};
use crate::session::summary::{Mark, Timeline};
use crate::session::{Decor, ReplaySession, Stage, Start};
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

type Player = Stage<ReplaySession>;

struct Watch {
    recording: Recording,
    timeline: Timeline,
    speed: usize,
    review: Option<Review>,
}

struct Review {
    coach: Coach,
    /// The times of the moves that lost a block.
    losses: Vec<Millis>,
    search: Pending<Vec<Millis>>,
    /// The search stops when this is dropped.
    _is_wanted: Arc<()>,
}

pub fn watch(recording: Recording) -> Go {
    let player = Stage::new(ReplaySession::new(&recording), &[], Start::AtOnce);
    let watch = Watch { timeline: Timeline::of(&recording), recording, speed: NORMAL_SPEED, review: None };
    GameScreen::open(watch, player)
}

impl Watch {
    fn time(&self, player: &Player) -> Millis {
        player.now().min(self.recording.duration())
    }

    fn seek(&self, player: &mut Player, to: Millis) {
        player.session.seek(to);
        player.clock.set(to, SPEEDS[self.speed]);
        player.clear_picture();
    }

    fn toggle_coach(&mut self, host: &dyn Platform) {
        self.review = self.recording.solo().filter(|_| self.review.is_none()).cloned().map(|replay| {
            let (starts, is_wanted) = (self.timeline.piece_starts.clone(), Arc::new(()));
            let wish = Arc::downgrade(&is_wanted);
            let search = host
                .worker(AtExit::Abandon)
                .run(move || losing_moves(&replay, &starts, || wish.strong_count() > 0));
            Review { coach: Coach::new(host), losses: Vec::new(), search, _is_wanted: is_wanted }
        });
    }

    fn step_pieces(&self, player: &mut Player, steps: i32) {
        let (starts, now) = (&self.timeline.piece_starts, self.time(player));
        let index = if steps < 0 {
            starts.partition_point(|start| *start < now)
        } else {
            starts.partition_point(|start| *start <= now) - 1
        };
        let start = starts.get(index.saturating_add_signed(steps as isize));
        self.seek(player, start.copied().unwrap_or(self.recording.duration()));
        player.pause();
    }

    fn toggle(&self, player: &mut Player, now: web_time::Instant) {
        if !player.clock.is_paused() {
            return player.pause();
        }
        if player.now() >= self.recording.duration() {
            self.seek(player, 0);
        }
        player.resume(now);
    }

    fn is_lit(&self, action: Action, player: &Player) -> bool {
        let (inputs, now) =
            (self.recording.solo().map_or(&[][..], |replay| replay.inputs()), self.time(player));
        let past = inputs[..inputs.partition_point(|input| input.at <= now)].iter().rev();
        let mut recent = past.take_while(|input| now - input.at <= KEY_GLOW);
        player.game().is_down(action) || recent.any(|input| input.action == action && input.pressed)
    }

    fn show_timeline(&self, page: &mut Page<'_>, player: &mut Player, cx: &Context<'_>) {
        let (now, duration) = (self.time(player), self.recording.duration());
        let (whole, pointed, steps, confirmed) = page.scrubber(&t!("timeline"), f64::from(now) / 1000.0);
        let bar = whole.with_min_y(whole.top() + 6.0);
        let x = |time: Millis| egui::lerp(bar.x_range(), time as f32 / duration.max(1) as f32);
        let (painter, line) = (page.ui.painter().clone(), bar.bottom() - 12.0);
        painter.hline(bar.x_range(), line, (3.0, DIM.gamma_multiply(0.4)));
        painter.hline(bar.left()..=x(now), line, (3.0, GOLD));
        let marks = &self.timeline.marks;
        for (time, mark) in marks.iter().step_by(marks.len().div_ceil(600).max(1)) {
            let square = Rect::from_center_size(pos2(x(*time), line - 10.0), vec2(8.0, 8.0));
            match *mark {
                Mark::Block { silver } => {
                    painter.rect_filled(square, 1.0, if silver { SILVER } else { GOLD })
                }
                Mark::Clear { rows } => {
                    painter.vline(x(*time), line + 3.0..=line + 4.0 + 2.0 * rows.min(4) as f32, (1.5, IVORY))
                }
            };
        }
        for time in self.review.iter().flat_map(|review| &review.losses).take(600) {
            painter.circle_filled(pos2(x(*time), line), 3.5, ALARM);
        }
        painter.circle_filled(pos2(x(now), line), 6.0, IVORY);
        if let Some(share) = pointed {
            self.seek(player, (f64::from(share) * f64::from(duration)) as Millis);
        } else if steps != 0 {
            self.step_pieces(player, steps);
        } else if confirmed {
            self.toggle(player, cx.now);
        }
    }

    fn show_buttons(&mut self, page: &mut Page<'_>, player: &mut Player, cx: &Context<'_>) -> Go {
        let (mut go, is_solo) = (Go::Stay, self.recording.solo().is_some());
        page.row(if is_solo { 8 } else { 6 }, |page| {
            let label = if player.clock.is_paused() { t!("replay-play") } else { t!("game-pause") };
            if page.sized_button(&label, 14.0) {
                self.toggle(player, cx.now);
            }
            for (label, steps) in [(t!("last-piece"), -1), (t!("next-piece"), 1)] {
                if page.sized_button(&label, 14.0) {
                    self.step_pieces(player, steps);
                }
            }
            for (label, step) in [(t!("slower"), -1), (t!("faster"), 1)] {
                if page.sized_button(&label, 14.0) {
                    self.speed = self.speed.saturating_add_signed(step).min(SPEEDS.len() - 1);
                    player.clock.set(player.now(), SPEEDS[self.speed]);
                    player.is_muted = SPEEDS[self.speed] > LOUDEST_SPEED;
                }
            }
            if is_solo && page.sized_button(&t!("coach"), 14.0) {
                self.toggle_coach(cx.host);
            }
            if let Some(replay) = self.recording.solo()
                && page.sized_button(&t!("take-over"), 14.0)
            {
                // An ended game is taken over at its last piece.
                let now = self.time(player);
                let last_piece = self.timeline.piece_starts.iter().copied().rfind(|start| *start < now);
                go = take_over(
                    replay,
                    if player.game().end().is_some() { last_piece.unwrap_or(0) } else { now },
                    cx,
                );
            }
            back_button(page, &mut go);
        });
        go
    }
}

impl Activity for Watch {
    type Session = ReplaySession;

    fn framing(&self, _: &Player) -> Framing {
        Framing::Panel(Listens::AsMenu)
    }

    fn area(&self, screen: Rect) -> Option<Rect> {
        Some(screen.with_max_y(screen.bottom() - BAR_HEIGHT - 8.0))
    }

    fn decor(&mut self, player: &Player, cx: &Context<'_>) -> Decor {
        let hint = |control: Control| {
            let action =
                control.action().filter(|_| !control.is_for_versus() && self.recording.solo().is_some())?;
            Some(KeyHint::new(cx.buttons_for(control), control.label(), self.is_lit(action, player)))
        };
        let mut decor = Decor::of_replay(player.game());
        decor.keys.push(Control::all().filter_map(hint).collect());
        if let Some(review) = &mut self.review {
            let marks = self.timeline.marks.iter();
            let fusions =
                marks.filter(|(at, mark)| *at <= player.now() && matches!(mark, Mark::Block { .. }));
            review.coach.look(player.game(), fusions.count() as u32);
            review.losses.extend(review.search.take().unwrap_or_default());
            decor.subtitle = review.coach.remark();
            decor.target = review.coach.target();
        }
        decor
    }

    fn update(&mut self, player: &mut Player, _: &mut Context<'_>) {
        if player.now() >= self.recording.duration().saturating_add(EPILOGUE) {
            player.pause();
        }
    }

    fn show(&mut self, view: View<'_, ReplaySession>, page: &mut Page<'_>, cx: &mut Context<'_>) -> Go {
        if let (Some(review), Some(field)) = (&self.review, &view.field) {
            review.coach.draw(&mut page.menu.canvas, field);
        }
        let size = vec2((page.screen().width() - 20.0).min(1000.0), BAR_HEIGHT);
        let bar = Align2::CENTER_BOTTOM.anchor_size(page.screen().center_bottom() - vec2(0.0, 8.0), size);
        page.panel(bar);
        let (timeline, figures) = bar.shrink(8.0).split_left_right_at_x(bar.right() - 150.0);
        let (now, duration) =
            (clock_text(self.time(view.stage), 0), clock_text(self.recording.duration(), 0));
        let (text, at) =
            (format!("{now} / {duration}   {}×", SPEEDS[self.speed]), figures.right_top() + vec2(-8.0, 21.0));
        page.write(at, Align2::RIGHT_CENTER, &text, body(14.0), IVORY, figures.width());
        page.announce(figures.with_max_y(figures.top() + 38.0), &text);
        page.within(timeline, |page| self.show_timeline(page, view.stage, cx));
        page.within(bar.shrink(8.0).with_min_y(bar.top() + 48.0), |page| {
            self.show_buttons(page, view.stage, cx)
        })
    }

    fn control(&mut self, control: Control, _: Phase, player: &mut Player, cx: &mut Context<'_>) -> Go {
        match control {
            Control::Pause => self.toggle(player, cx.now),
            Control::Coach => self.toggle_coach(cx.host),
            Control::Restart => self.seek(player, 0),
            _ => {}
        }
        Go::Stay
    }
}
