//! The one in-game screen. An [`Activity`] gives it words and menus.

mod earnings;
mod restarting;
mod standings;

use std::time::Duration;

use bullion_engine::{Action, Millis};
use bullion_render::{Field, KeyHint, Scene};
use bullion_sound::{Cue, Music};
use bullion_text::t;
use egui::Rect;
use web_time::Instant;

use super::common::pointer_button;
use super::screen::{Context, Go, Listens, Pace, Screen};
use crate::input::{Control, Device};
use crate::practice::figures;
use crate::profile::Profile;
use crate::profile::games::Progress;
use crate::profile::records::Record;
use crate::profile::wonders::{Backdrop, Balance};
use crate::session::{Decor, Session, Stage};
use crate::ui::Page;
pub use earnings::Earnings;
use restarting::HeldRestart;
pub use standings::Standings;

/// Long enough to see the ending.
pub const RESULT_DELAY: Millis = 1800;
/// Keys that are still playing after the end must rest this long before they work the result's buttons.
const KEYS_REST: Duration = Duration::from_secs(1);
const NOTICE_BAND: f32 = 24.0;
const NARROWEST_NOTICE: f32 = 170.0;

/// How an activity uses the screen.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Framing {
    /// The boards fill it, and the pause and the result come over them.
    Full,
    /// Its own panel is always beside the boards.
    Panel(Listens),
    /// The boards decorate a menu. They are silent, and move only in frames that can be spared.
    Demo,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Phase {
    Playing,
    Paused,
    /// The result is up.
    Over,
}

/// What follows a result.
#[derive(Clone, Copy, PartialEq)]
pub enum Choice {
    Again,
    SamePieces,
    /// The campaign's next challenge.
    Next,
    Undo,
    Review,
    Watch,
    /// The wonder that the game added to.
    Look(Scene),
    Leave,
}

/// What is particular to one kind of game in progress.
pub trait Activity: Sized + 'static {
    type Session: Session;

    fn framing(&self, _stage: &Stage<Self::Session>) -> Framing {
        Framing::Full
    }

    /// Where the boards go, if there is room for them.
    fn area(&self, screen: Rect) -> Option<Rect> {
        Some(screen)
    }

    /// Whether the result has a picture of its own, in place of the boards.
    const PICTURES_RESULT: bool = false;

    /// Where it is set, if that is not for the player to choose.
    fn scene(&self) -> Option<Scene> {
        None
    }

    fn decor(&mut self, stage: &Stage<Self::Session>, cx: &Context<'_>) -> Decor;

    /// Draws whatever goes with the boards. Only [`Framing::Full`] has any phase but the first.
    fn show(&mut self, view: View<'_, Self::Session>, page: &mut Page<'_>, cx: &mut Context<'_>) -> Go;

    /// The session has moved on.
    fn update(&mut self, _stage: &mut Stage<Self::Session>, _cx: &mut Context<'_>) {}

    /// The session has ended. Returns its record, if it earns one.
    fn ended(&mut self, _stage: &Stage<Self::Session>, _cx: &mut Context<'_>) -> Option<Record> {
        None
    }

    /// False if its end can be undone, so that its replay is kept open.
    fn ends_for_good(&self) -> bool {
        true
    }

    /// A person here has made a finesse fault.
    fn fault(&mut self, _stage: &mut Stage<Self::Session>, _cx: &mut Context<'_>) {}

    /// A control that does not move a piece was pressed. Under [`Framing::Full`] the pause is seen to.
    fn control(
        &mut self,
        _control: Control,
        _phase: Phase,
        _stage: &mut Stage<Self::Session>,
        _cx: &mut Context<'_>,
    ) -> Go {
        Go::Stay
    }

    /// As [`Screen::more_controls`].
    fn more_controls(&self) -> &[Control] {
        &[]
    }

    fn allows(&self, _action: Action) -> bool {
        true
    }

    /// The screen has come to the top, for the first time or again.
    fn enter(&mut self, _stage: &mut Stage<Self::Session>, _cx: &mut Context<'_>) {}

    /// The screen is about to be dropped.
    fn close(&mut self, _stage: &Stage<Self::Session>, _cx: &mut Context<'_>) {}

    fn music(&self, stage: &Stage<Self::Session>) -> Music {
        stage.music()
    }
}

/// The game as it has just been drawn.
pub struct View<'a, S> {
    pub stage: &'a mut Stage<S>,
    pub phase: Phase,
    /// Whether this is the phase's first frame.
    pub is_new_phase: bool,
    /// Only a solo game has one.
    pub field: Option<Field>,
    /// What it added to the bank, if it has ended and counts.
    pub earnings: Option<&'a mut Earnings>,
}

pub struct GameScreen<A: Activity> {
    activity: A,
    stage: Stage<A::Session>,
    /// Those of the last frame.
    shown_phase: Phase,
    shown_listens: Listens,
    keys_rest_until: Option<Instant>,
    restart: Option<HeldRestart>,
    /// The bank as the game began, which decides its scene through any restart.
    began_with: Option<Balance>,
    has_ended: bool,
    earnings: Option<Earnings>,
}

impl<A: Activity> GameScreen<A> {
    pub fn open(activity: A, stage: Stage<A::Session>) -> Go {
        Go::push(Self {
            activity,
            stage,
            shown_phase: Phase::Playing,
            shown_listens: Listens::ForControls,
            keys_rest_until: None,
            restart: None,
            began_with: None,
            has_ended: false,
            earnings: None,
        })
    }

    fn framing(&self) -> Framing {
        self.activity.framing(&self.stage)
    }

    fn phase(&self) -> Phase {
        match self.stage.since_end() {
            _ if self.framing() != Framing::Full => Phase::Playing,
            Some(elapsed) if elapsed >= RESULT_DELAY => Phase::Over,
            None if self.stage.clock.is_paused() => Phase::Paused,
            _ => Phase::Playing,
        }
    }

    fn play_on(&mut self, cx: &mut Context<'_>) {
        let (is_full, stage) = (self.framing() == Framing::Full, &mut self.stage);
        stage.charges_in_countdown = cx.profile.settings.game.charge_in_countdown;
        stage.advance(cx.now, cx.host);
        for person in 0..stage.people.len() {
            let held = cx.devices.held_actions(stage.people[person].device, &cx.profile.settings.controls);
            stage.hold(person, held, |action| self.activity.allows(action), cx.now, cx.host);
        }
        self.activity.update(stage, cx);
        if stage.take_fault() {
            if cx.profile.settings.figures.fault_sound {
                cx.host.play(Cue::Fault);
            }
            self.activity.fault(stage, cx);
        }
        if stage.take_ending() {
            let record = self.activity.ended(stage, cx);
            if self.activity.ends_for_good() {
                stage.close(Progress::Over(record), &mut cx.profile.store);
            }
            if stage.has_a_person_won() {
                // The fanfare is kept for winning the match.
                cx.host.play(Cue::LessonDone);
            }
        }
        if is_full && stage.since_end().is_some() {
            // The result comes by the clock.
            stage.resume(cx.now);
        }
        if let Some(autosave) = &mut stage.autosave {
            autosave.keep(&stage.session, cx.now, &mut cx.profile.store);
        }
        if is_full {
            self.follow_bank(cx);
        }
    }

    fn follow_bank(&mut self, cx: &mut Context<'_>) {
        let has_ended = self.stage.since_end().is_some();
        if self.began_with.is_none() || (self.has_ended && !has_ended) {
            self.began_with = Some(cx.profile.bank.balance());
        }
        self.has_ended = has_ended;
        if !has_ended {
            self.dismiss_earnings(cx);
        } else if self.earnings.is_none() {
            self.earnings = cx.profile.bank.news.take().map(Earnings::new);
        }
    }

    fn dismiss_earnings(&mut self, cx: &mut Context<'_>) {
        for earnings in
            [self.earnings.take(), cx.profile.bank.news.take().map(Earnings::new)].into_iter().flatten()
        {
            earnings.dismiss(cx.notices);
        }
    }
}

/// Stops the game if it can be stopped, and saves it.
pub fn pause<S: Session>(stage: &mut Stage<S>, cx: &mut Context<'_>) {
    if stage.clock.is_paused() {
        return;
    }
    stage.pause();
    if let Some(autosave) = &mut stage.autosave {
        autosave.save(&stage.session, Progress::Playing, &mut cx.profile.store);
    }
}

/// The list of keys for some controls, unless the player has turned it off.
pub fn key_hints(
    wanted: impl Fn(Control) -> bool,
    label: impl Fn(Control) -> String,
    device: Device,
    cx: &Context<'_>,
) -> Vec<KeyHint> {
    let settings = &cx.profile.settings;
    let controls = Control::all().filter(|control| settings.game.show_keys && wanted(*control));
    controls
        .filter_map(|control| cx.devices.hint(control, label(control), device, &settings.controls))
        .collect()
}

/// A match shows its score and each person's figures, and before the start their keys.
pub fn match_decor<S: Session>(stage: &Stage<S>, wins: &[u32], cx: &Context<'_>) -> Decor {
    let mut keys = vec![Vec::new(); wins.len()];
    for person in stage.people.iter().filter(|_| stage.now() == 0) {
        keys[person.seat] =
            key_hints(|control| control.action().is_some(), Control::label, person.device, cx);
    }
    let mut figures = vec![Vec::new(); wins.len()];
    for person in &stage.people {
        figures[person.seat] =
            figures::chosen(stage.session.boards().game(person.seat), cx.profile.settings.figures);
    }
    Decor { keys, figures, wins: wins.to_vec(), ..Decor::default() }
}

/// Beside a solo field, or else over the boards' heads.
fn room_for_notices(page: &Page<'_>, field: Option<Field>) -> Rect {
    let margin = field.map_or(0.0, |field| field.area().left / page.ui.pixels_per_point() - 12.0);
    if margin >= NARROWEST_NOTICE {
        page.screen().with_max_x(margin)
    } else {
        page.screen().with_max_y(NOTICE_BAND)
    }
}

impl<A: Activity> Screen for GameScreen<A> {
    fn update(&mut self, cx: &mut Context<'_>) {
        self.keys_rest_until.take_if(|until| *until <= cx.now);
        if self.framing() != Framing::Demo {
            self.play_on(cx);
        }
        self.restart.take_if(|_| !cx.devices.is_held(Control::Restart, &cx.profile.settings.controls));
        if self.restart.take_if(|restart| restart.is_due(cx.now)).is_some() {
            self.activity.control(Control::Restart, self.phase(), &mut self.stage, cx);
        }
    }

    fn show(&mut self, page: &mut Page<'_>, cx: &mut Context<'_>) -> Go {
        let (framing, phase, area) = (self.framing(), self.phase(), self.activity.area(page.screen()));
        if framing == Framing::Demo && area.is_some() && !cx.profile.settings.access.reduced_motion {
            self.stage.resume(cx.now);
            self.play_on(cx);
        }
        self.shown_listens = self.listens();
        let is_new_phase = phase != self.shown_phase;
        if is_new_phase {
            self.shown_phase = phase;
            page.start_afresh();
        }
        let is_unveiling = phase == Phase::Over && self.earnings.as_ref().is_some_and(Earnings::is_unveiling);
        let has_boards = phase != Phase::Over || !(A::PICTURES_RESULT || is_unveiling);
        let field = area.filter(|_| has_boards).and_then(|area| {
            let covered = phase == Phase::Paused && self.stage.can_stop();
            let decor =
                Decor { covered, has_result: phase == Phase::Over, ..self.activity.decor(&self.stage, cx) };
            let area = page.pixels(area);
            self.stage.draw(&mut page.menu.canvas, area, decor)
        });
        if phase != Phase::Playing {
            page.menu.canvas.start_overlay(if has_boards { 0.45 } else { 0.0 });
        } else if framing == Framing::Full {
            page.menu.notice_room = Some(room_for_notices(page, field));
            let label = if self.stage.can_stop() { t!("game-pause") } else { t!("game-menu") };
            if !cx.devices.using_touch && pointer_button(page, &label) {
                pause(&mut self.stage, cx);
            }
        }
        if let Some((restart, field)) = self.restart.as_ref().zip(field) {
            restart.show(page, &field, cx.now);
        }
        let earnings = self.earnings.as_mut();
        self.activity.show(View { stage: &mut self.stage, phase, is_new_phase, field, earnings }, page, cx)
    }

    fn listens(&self) -> Listens {
        match self.framing() {
            Framing::Panel(listens) => listens,
            Framing::Full if self.phase() == Phase::Playing || self.keys_rest_until.is_some() => {
                Listens::ForControls
            }
            _ => Listens::AsMenu,
        }
    }

    fn control(&mut self, control: Control, cx: &mut Context<'_>) -> Go {
        let phase = self.phase();
        let is_full = self.framing() == Framing::Full;
        let has_ended = is_full && self.stage.since_end().is_some();
        if has_ended && control.action().is_some() && self.listens() == Listens::ForControls {
            self.keys_rest_until = Some(cx.now + KEYS_REST);
        }
        let is_in_play = self.listens() == Listens::ForControls && self.stage.since_end().is_none();
        if control == Control::Restart && is_in_play && cx.profile.settings.game.hold_to_restart {
            self.restart = Some(HeldRestart::new(cx.now));
            return Go::Stay;
        }
        if !is_full || !matches!(control, Control::Pause | Control::Back) {
            return self.activity.control(control, phase, &mut self.stage, cx);
        }
        if phase == Phase::Paused {
            self.stage.resume(cx.now);
        } else if !has_ended {
            cx.host.play(Cue::Pause);
            pause(&mut self.stage, cx);
        }
        Go::Stay
    }

    fn more_controls(&self) -> &[Control] {
        match self.stage.session.boards().games().len() {
            3.. => &[Control::TargetPrev, Control::TargetNext],
            _ => self.activity.more_controls(),
        }
    }

    fn enter(&mut self, cx: &mut Context<'_>) {
        self.activity.enter(&mut self.stage, cx);
    }

    fn shown(&mut self, now: Instant) {
        self.stage.begin(now);
    }

    fn interrupt(&mut self, cx: &mut Context<'_>) {
        if self.stage.can_stop() {
            pause(&mut self.stage, cx);
        }
    }

    fn close(&mut self, cx: &mut Context<'_>) {
        self.activity.close(&self.stage, cx);
        self.stage.close(Progress::Left, &mut cx.profile.store);
        self.dismiss_earnings(cx);
    }

    fn pace(&self) -> Pace {
        let is_settled = self.stage.since_end().is_none_or(|elapsed| elapsed >= 3 * RESULT_DELAY)
            && !self.earnings.as_ref().is_some_and(Earnings::is_moving);
        let is_still = match (self.framing(), self.phase()) {
            (Framing::Demo, _) => return Pace::Demo,
            (Framing::Panel(_), _) => self.stage.clock.is_paused(),
            // A menu that has only just become due still needs its first frame.
            (_, phase) if phase != self.shown_phase => false,
            (_, Phase::Playing) => false,
            (_, Phase::Paused) => self.stage.can_stop(),
            (_, Phase::Over) => is_settled && self.shown_listens == Listens::AsMenu,
        };
        if is_still { Pace::Still } else { Pace::Moving }
    }

    fn has_bots(&self) -> bool {
        self.framing() != Framing::Demo && !self.stage.clock.is_paused() && self.stage.session.has_bots()
    }

    fn backdrop(&self, profile: &Profile) -> Option<Backdrop> {
        let grown =
            self.earnings.as_ref().filter(|_| self.phase() == Phase::Over).and_then(Earnings::backdrop);
        let set_at = || {
            let balance = self.began_with.unwrap_or(profile.bank.balance());
            self.activity.scene().map(|scene| balance.backdrop(scene, profile.settings.wonders))
        };
        grown.or_else(set_at).or_else(|| Some(self.began_with?.next_backdrop(profile.settings.wonders)))
    }

    fn music(&self) -> Music {
        match (self.framing(), self.phase()) {
            (Framing::Demo, _) | (_, Phase::Over) => Music::Menu,
            (Framing::Full, _) if self.stage.since_end().is_some() => Music::Off,
            _ => self.activity.music(&self.stage),
        }
    }
}
