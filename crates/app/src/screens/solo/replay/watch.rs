//! The replay viewer.

use std::ops::ControlFlow;
use std::sync::Arc;

use bullion_engine::{Action, Millis};
use bullion_render::{KeyHint, clock_text};
use bullion_text::t;
use egui::{Align2, Rect, pos2, vec2};

use super::review::review;
use super::tools::ReplayTools;
use crate::input::Control;
use crate::platform::{AtExit, Pending, Platform, Worker};
use crate::practice::coach::{Coach, FindLosses};
use crate::practice::figures;
use crate::profile::replays::Recording;
use crate::screens::game::{Activity, Framing, GameScreen, Phase, View};
use crate::screens::screen::{Context, Go, Listens};
use crate::screens::solo::{Recipe, play};
use crate::session::summary::{Mark, Timeline};
use crate::session::{Decor, ReplaySession, Session, Stage, Start};
use crate::ui::{ALARM, DIM, GOLD, IVORY, Icon, Page, Pen, SILVER};

const SPEEDS: [f64; 7] = [0.25, 0.5, 1.0, 2.0, 4.0, 6.0, 10.0];
const NORMAL_SPEED: usize = 2;
/// Sounds would be a blur at any more.
const LOUDEST_SPEED: f64 = 2.0;
/// The ending's animation plays out after the last instant.
const EPILOGUE: Millis = 2500;
/// A tap is shorter than a frame at high speed, so its key stays lit this long.
const KEY_GLOW: Millis = 70;
const BAR_HEIGHT: f32 = 100.0;

type Player = Stage<ReplaySession>;

struct Watch {
    recording: Arc<Recording>,
    timeline: Timeline,
    speed: usize,
    coaching: Option<Coaching>,
}

struct Coaching {
    coach: Coach,
    /// The times of the moves that lost a block.
    losses: Vec<Millis>,
    search: Pending<Vec<Millis>>,
    /// The search stops when this is dropped.
    _is_wanted: Arc<()>,
    _worker: Worker,
}

pub fn watch(recording: impl Into<Arc<Recording>>) -> Go {
    watch_from(recording.into(), 0)
}

pub fn watch_from(recording: Arc<Recording>, start: Millis) -> Go {
    let mut player = Stage::new(ReplaySession::new(&recording), &[], Start::AtOnce);
    let watch =
        Watch { timeline: Timeline::of(&recording, 0), recording, speed: NORMAL_SPEED, coaching: None };
    if start > 0 {
        watch.seek(&mut player, start);
    }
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
        self.coaching = (self.recording.solo().is_some() && self.coaching.is_none()).then(|| {
            let errand =
                FindLosses { recording: self.recording.clone(), starts: self.timeline.piece_starts.clone() };
            let (worker, is_wanted) = (host.worker(AtExit::Abandon), Arc::new(()));
            let wish = Arc::downgrade(&is_wanted);
            let progress = move |_| {
                if wish.strong_count() > 0 { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
            };
            let search = worker.send_then(errand, progress, |losses| losses);
            Coaching {
                coach: Coach::new(host),
                losses: Vec::new(),
                search,
                _is_wanted: is_wanted,
                _worker: worker,
            }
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

    fn show_timeline(&self, page: &mut Page<'_>, bar: Rect, player: &mut Player, cx: &Context<'_>) {
        let (now, duration) = (self.time(player), self.recording.duration());
        let (pointed, steps, confirmed) = page.scrubber(bar, &t!("timeline"), f64::from(now) / 1000.0);
        page.start_here();
        page.hint(&t!("timeline.hint"));
        let x = |time: Millis| egui::lerp(bar.x_range(), time as f32 / duration.max(1) as f32);
        let (painter, line) = (page.ui.painter().clone(), bar.bottom() - 15.0);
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
        for time in self.coaching.iter().flat_map(|coaching| &coaching.losses).take(600) {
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
        let is_solo = self.recording.solo().is_some();
        page.row(|page| {
            let mut press = |icon, label: String| {
                let pressed = page.icon_button(icon, &label);
                page.hint(&label);
                pressed
            };
            let mut go = Go::Stay;
            if press(Icon::Previous, t!("last-piece")) {
                self.step_pieces(player, -1);
            }
            let (icon, label) = if player.clock.is_paused() {
                (Icon::Play, t!("replay-play"))
            } else {
                (Icon::Pause, t!("game-pause"))
            };
            if press(icon, label) {
                self.toggle(player, cx.now);
            }
            if press(Icon::Next, t!("next-piece")) {
                self.step_pieces(player, 1);
            }
            for (icon, label, step) in [(Icon::Slower, t!("slower"), -1), (Icon::Faster, t!("faster"), 1)] {
                if press(icon, label) {
                    self.speed = self.speed.saturating_add_signed(step).min(SPEEDS.len() - 1);
                    player.clock.set(player.now(), SPEEDS[self.speed]);
                    player.is_muted = SPEEDS[self.speed] > LOUDEST_SPEED;
                }
            }
            let has_room_for_words = page.width() >= 780.0;
            let mut press = |icon, label: String| {
                if has_room_for_words {
                    page.button_with(icon, &label)
                } else {
                    page.icon_button(icon, &label)
                }
            };
            if is_solo && press(Icon::Bulb, t!("coach")) {
                self.toggle_coach(cx.host);
            }
            if is_solo && has_room_for_words && press(Icon::Target, t!("review")) {
                go = review(self.recording.clone(), 0, cx);
            }
            if is_solo && press(Icon::Gamepad, t!("take-over")) {
                // An ended game is taken over at its last piece.
                let now = self.time(player);
                let last_piece = self.timeline.piece_starts.iter().copied().rfind(|start| *start < now);
                let at = if player.game().end().is_some() { last_piece.unwrap_or(0) } else { now };
                go = play(Recipe::taking_over(&self.recording, 0, at, cx.profile), cx);
            }
            if press(Icon::More, t!("replay-tools")) {
                go = Go::push(ReplayTools::new(self.recording.clone(), self.time(player)));
            }
            page.hint(&t!("replay-tools.hint"));
            if page.icon_button(Icon::Cross, &t!("back")) | page.back() { Go::Back } else { go }
        })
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
            let keys =
                Some(cx.buttons_for(control)).filter(|keys| !keys.is_empty() && !cx.devices.using_touch)?;
            Some(KeyHint::new(keys, control.label(), self.is_lit(action, player)))
        };
        let mut decor = Decor::of_replay(player.game());
        decor.keys.push(Control::all().filter_map(hint).collect());
        let games = player.session.boards().games().iter();
        decor.figures = games.map(|game| figures::chosen(game, cx.profile.settings.figures)).collect();
        if let Some(coaching) = &mut self.coaching {
            let marks = self.timeline.marks.iter();
            let fusions =
                marks.filter(|(at, mark)| *at <= player.now() && matches!(mark, Mark::Block { .. }));
            coaching.coach.look(player.game(), fusions.count() as u32);
            coaching.losses.extend(coaching.search.take().unwrap_or_default());
            decor.subtitle = coaching.coach.remark();
            decor.target = coaching.coach.target();
        }
        decor
    }

    fn update(&mut self, player: &mut Player, _: &mut Context<'_>) {
        if player.now() >= self.recording.duration().saturating_add(EPILOGUE) {
            player.pause();
        }
    }

    fn show(&mut self, view: View<'_, ReplaySession>, page: &mut Page<'_>, cx: &mut Context<'_>) -> Go {
        if let (Some(coaching), Some(field)) = (&self.coaching, &view.field) {
            coaching.coach.draw(&mut page.menu.canvas, field);
        }
        let size = vec2((page.screen().width() - 20.0).min(1000.0), BAR_HEIGHT);
        let bar = Align2::CENTER_BOTTOM.anchor_size(page.screen().center_bottom() - vec2(0.0, 8.0), size);
        page.panel(bar);
        page.menu.notice_room = Some(page.screen().with_max_y(24.0));
        let (upper, lower) = bar.shrink2(vec2(8.0, 9.0)).split_top_bottom_at_y(bar.top() + 53.0);
        let (timeline, figures) =
            upper.with_max_y(upper.bottom() - 6.0).split_left_right_at_x(upper.right() - 140.0);
        let (now, duration) =
            (clock_text(self.time(view.stage), 0), clock_text(self.recording.duration(), 0));
        let text = format!("{now} / {duration}   {}×", SPEEDS[self.speed]);
        page.write_line(figures, Align2::RIGHT_CENTER, &text, Pen::body(14.0, IVORY));
        page.announce(figures, &text);
        self.show_timeline(page, timeline.shrink2(vec2(10.0, 0.0)), view.stage, cx);
        let ((go, taken), _) = page
            .within(lower, |page| (self.show_buttons(page, view.stage, cx), page.rightmost_control(lower)));
        if lower.right() - taken > 200.0 {
            let hint = page.take_hint();
            page.write_line(
                lower.with_min_x(taken + 10.0),
                Align2::RIGHT_CENTER,
                &hint,
                Pen::body(13.0, DIM),
            );
        }
        go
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
