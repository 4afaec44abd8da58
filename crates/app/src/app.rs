//! A stack of screens, fed with buttons and asked for frames.

use std::path::PathBuf;
use std::rc::Rc;
use std::sync::LazyLock;
use std::time::Duration;

use bullion_engine::challenge::Challenge;
use bullion_engine::{Mode, Rules};
use bullion_render::fonts::{self, LanguageFonts};
use bullion_render::{Canvas, Frame, Quality, Scene};
use bullion_sound::{Cue, Tune};
use bullion_text::{Language, t};
use web_time::Instant;

use crate::input::{Button, Control, Device, Devices, Keycaps, PadEvent, Pads};
use crate::platform::{Platform, has_extension};
use crate::profile::replays::Recording;
use crate::profile::settings::Settings;
use crate::profile::wonders::Backdrop;
use crate::profile::{Profile, Report, export};
use crate::screens::{self, Context, Go, Listens, Pace, Recipe, Screen};
use crate::ui::{Focus, Menu, Nav, Notices, Page, Steering, Touch, TouchPad, keep_fonts};

/// The pace of the drifting light behind a still menu, on an adapter that can spare it.
const AMBIENT_FRAME: Duration = Duration::from_millis(33);
/// On one that cannot, the title screen's bot still gets a frame for each piece.
const DEMO_FRAME: Duration = Duration::from_millis(1000);
/// After this long with no input, even that stops.
const AMBIENT_FOR: Duration = Duration::from_secs(60);
const LONGEST_AMBIENT_STEP: f32 = 0.05;
const UPDATE_EVERY: Duration = Duration::from_millis(250);
const UPDATE_BOTS_EVERY: Duration = Duration::from_millis(10);

/// The first screen.
pub enum Start {
    Title,
    Play {
        rules: Rules,
        mode: Box<Challenge>,
        seed: Option<u64>,
        countdown: bool,
    },
    /// With the rules to play it under, if it names none.
    Challenge(Box<Challenge>, Rules),
    Watch(Recording),
    /// The fragment of a link.
    Link(String),
    /// The list of rooms, and from there straight into one.
    #[cfg(feature = "network")]
    Network(Option<crate::party::Entry>),
}

type OpenScreen = (Box<dyn Screen>, Focus);

pub struct App {
    pub notices: Notices,
    /// The scene on the display, if the host can tell.
    pub shown_scene: Option<Scene>,
    host: Rc<dyn Platform>,
    pub(crate) profile: Profile,
    devices: Devices,
    /// The last is on show. Empty once the player has quit.
    pub(crate) screens: Vec<OpenScreen>,
    pads: Pads,
    steering: Steering,
    touch_pad: TouchPad,
    /// The one whose fonts have come, if it needs any.
    language: Language,
    /// Its fonts, and then those of the languages before it, in which a notice or a room's news may still be.
    fonts: Vec<(Language, LanguageFonts)>,
    /// The time of the input or frame in hand.
    now: Instant,
    /// The backdrop's time, which stands still between frames that are far apart.
    ambient: f32,
    last_frame: Instant,
    last_input: Instant,
    screen_changed: bool,
    wants_screenshot: bool,
    wants_paste: bool,
}

impl App {
    pub fn new(host: Rc<dyn Platform>, start: Start, now: Instant) -> Self {
        let mut app = Self {
            notices: Notices::default(),
            shown_scene: None,
            profile: Profile::open(&*host, now),
            host,
            devices: Devices::default(),
            screens: Vec::new(),
            pads: Pads::default(),
            steering: Steering::default(),
            touch_pad: TouchPad::default(),
            language: Language::English,
            fonts: Vec::new(),
            now,
            ambient: 0.0,
            last_frame: now,
            last_input: now,
            screen_changed: false,
            wants_screenshot: false,
            wants_paste: false,
        };
        app.devices.using_touch = app.host.is_handheld();
        app.follow_language();
        app.go(screens::title(&*app.host));
        let (_, mut cx) = app.parts();
        let first = match start {
            Start::Title => screens::welcome(None, &mut cx),
            Start::Link(fragment) => screens::welcome(Some(fragment), &mut cx),
            Start::Play { rules, mode, seed, countdown } => {
                let recipe = Recipe::new(cx.profile.with_handling(&rules), Mode::default());
                screens::play(Recipe { challenge: Some(mode.into()), seed, countdown, ..recipe }, &cx)
            }
            Start::Challenge(challenge, rules) => screens::open_challenge(&challenge, &rules, &mut cx),
            Start::Watch(replay) => screens::watch(replay),
            #[cfg(feature = "network")]
            Start::Network(entry) => Go::push(screens::Rooms::new(entry)),
        };
        app.go(first);
        app.set_sound();
        app
    }

    pub fn settings(&self) -> &Settings {
        &self.profile.settings
    }

    /// The host has entered or left full screen by itself.
    pub fn set_full_screen(&mut self, is_on: bool) {
        self.profile.settings.video.full_screen = is_on;
    }

    pub fn keycaps(&mut self) -> &mut Keycaps {
        self.devices.revision += 1;
        &mut self.devices.keycaps
    }

    /// Plays on and saves. The host calls this by [`Self::next_update`], whether or not it draws.
    pub fn update(&mut self, now: Instant) {
        self.update_screens(now);
        for report in self.profile.update(now, &*self.host) {
            match report {
                Report::Saved(message) => self.notices.tell(message),
                Report::Failed(message) => self.notices.warn(message),
                Report::Recovered => {
                    self.notices.tell(t!("saving-recovered"));
                    self.profile.reload_waiting(self.host.date().timestamp());
                }
            }
        }
    }

    pub fn next_update(&self) -> Instant {
        let has_bots = self.screens.iter().any(|(screen, _)| screen.has_bots());
        self.now + if has_bots { UPDATE_BOTS_EVERY } else { UPDATE_EVERY }
    }

    /// A key or pad button going down or up, at the time that it arrived.
    pub fn button(&mut self, button: Button, pressed: bool, at: Instant) {
        self.last_input = at;
        self.devices.revision += 1;
        // Once to reach that time, and again to see the button.
        self.update_screens(at);
        if !pressed {
            self.steering.release(button);
            self.devices.held.retain(|held| *held != button);
        } else if !self.devices.held.contains(&button) {
            self.devices.note_use(button);
            if !self.is_typed(button) {
                self.devices.held.push(button);
                self.press(button);
            }
        }
        self.update_screens(at);
    }

    /// Whether a button is for the chosen text field, rather than for the game.
    pub fn is_typed(&self, button: Button) -> bool {
        self.screens.last().is_some_and(|(_, focus)| focus.types(button))
    }

    pub fn pad(&mut self, number: usize, event: PadEvent, at: Instant, focused: bool) {
        for (button, pressed) in self.pads.handle(number, event, self.settings().gamepad.dead_zone.share()) {
            self.button(button, pressed && focused, at);
        }
        if matches!(event, PadEvent::Unplugged) {
            self.devices.note_unplugged(number);
            if self.devices.using_pad {
                self.notices.tell(t!("gamepad-unplugged"));
                self.lose_focus(at);
            }
        }
    }

    /// Returns false if the finger is not on the game's controls, and so is a pointer for the menus.
    pub fn touch(&mut self, finger: u64, touch: Touch, at: Instant) -> bool {
        self.devices.using_touch = true;
        self.devices.revision += 1;
        let Some(changes) = self.touch_pad.touch(finger, touch) else { return false };
        for (button, pressed) in changes {
            self.button(button, pressed, at);
        }
        true
    }

    /// Whether a key does anything in the game, so that the host should do nothing else with it.
    pub fn uses(&self, button: Button) -> bool {
        let wants_any =
            self.screens.last().is_some_and(|(screen, _)| screen.listens() == Listens::ForAnyButton);
        let devices = [Device::Any, Device::LeftKeys, Device::RightKeys];
        let is_bound =
            |device| !self.devices.controls_of(button, device, &self.settings().controls).is_empty();
        wants_any || Nav::of(button).is_some() || devices.into_iter().any(is_bound)
    }

    /// Whether the keys play a game now, rather than steer a menu.
    pub fn is_in_play(&self) -> bool {
        self.screens.last().is_some_and(|(screen, _)| screen.listens() != Listens::AsMenu)
    }

    /// Releases made elsewhere will never arrive, so everything is let go now.
    pub fn lose_focus(&mut self, at: Instant) {
        self.update_screens(at);
        for button in self.devices.held.clone() {
            self.button(button, false, at);
        }
        self.with_screen(|screen, cx| screen.interrupt(cx));
    }

    pub fn open_file(&mut self, path: PathBuf) {
        if has_extension(&path, export::EXTENSION) {
            self.profile.import(path, false);
        } else {
            self.profile.open_replay(path);
        }
    }

    pub fn open_link(&mut self, fragment: &str) {
        let go = screens::follow_link(fragment, &mut self.parts().1);
        self.go(go);
    }

    pub fn frame(&mut self, ui: &mut egui::Ui, size: [u32; 2], now: Instant) -> Frame {
        self.follow_language();
        let has_fonts = keep_fonts(ui.ctx(), &self.fonts);
        self.update(now);
        self.ambient +=
            now.saturating_duration_since(self.last_frame).as_secs_f32().min(LONGEST_AMBIENT_STEP);
        self.last_frame = now;
        match self.profile.opening.take() {
            Some(Ok(replay)) => self.go(screens::watch(replay)),
            Some(Err(error)) => self.notices.warn(format!("{error:#}")),
            None => {}
        }
        if ui.input(|input| input.pointer.is_moving()) {
            self.last_input = now;
        }
        let graphics = self.host.graphics();
        let mut style = self.settings().style(graphics.quality);
        if !graphics.has_hdr {
            style.quality = Quality::Low;
        }
        if self.screens.last().is_some_and(|(screen, _)| screen.shows_off_scene()) {
            style.dimming = 0;
        }
        let mut canvas = Canvas::new(size, self.ambient, style);
        let backdrop = self.backdrop();
        canvas.set_scene(backdrop.scene, backdrop.percent as f32 / 100.0);
        canvas.set_level(backdrop.level);
        canvas.dust();
        canvas.let_hall_wait();
        if !has_fonts {
            return canvas.finish();
        }
        if std::mem::take(&mut self.wants_paste) {
            ui.ctx().send_viewport_cmd(egui::ViewportCommand::RequestPaste);
        }
        // A step needs the controls, which a new screen has yet to lay out.
        let is_laid_out = !self.screen_changed && ui.ctx().current_pass_index() == 0;
        let (nav, stride) = if is_laid_out { self.steering.take(now) } else { (None, 1) };
        self.screen_changed = false;

        let Self { screens, profile, devices, notices, host, touch_pad, .. } = self;
        let mut cx = Context { now, profile, devices, notices, host: &**host, shown_scene: self.shown_scene };
        let Some((screen, focus)) = screens.last_mut() else { return canvas.finish() };
        let pointer_only = screen.listens() == Listens::ForControls;
        let mut menu = Menu::new(canvas, std::mem::take(focus), nav.filter(|_| !pointer_only), stride);
        menu.pointer_only = pointer_only;
        let page = &mut Page { ui, menu: &mut menu };
        if pointer_only && cx.devices.using_touch {
            touch_pad.show(page, screen.more_controls());
        } else {
            touch_pad.hide();
        }
        page.menu.notice_height = cx.notices.prepare(page, now);
        let go = match screen.show(page, &mut cx) {
            Go::Stay if page.plain_back() => Go::Back,
            go => go,
        };
        cx.notices.show(page, now);
        if menu.close() && matches!(go, Go::Stay) {
            ui.ctx().request_discard("layout");
            ui.ctx().request_repaint();
        }
        *focus = menu.focus;

        self.set_sound();
        if let Some(cue) = menu.cue {
            self.host.play(cue);
        }
        self.go(go);
        menu.canvas.finish()
    }

    /// The frame has reached the screen.
    pub fn frame_shown(&mut self, at: Instant) {
        self.update_screens(at);
        if !self.screen_changed {
            self.with_screen(|screen, cx| screen.shown(cx.now));
        }
    }

    /// How soon after the last frame another is needed, if nothing happens meanwhile.
    pub fn next_frame_in(&self, focused: bool) -> Option<Duration> {
        let (now, pace) = (self.last_frame, self.screens.last()?.0.pace());
        if self.screen_changed || pace == Pace::Moving {
            return Some(Duration::ZERO);
        }
        let is_cheap = self.host.graphics().quality != Quality::Low;
        let ambient = if is_cheap { Some(AMBIENT_FRAME) } else { (pace == Pace::Demo).then_some(DEMO_FRAME) };
        let is_watched = focused && now.saturating_duration_since(self.last_input) < AMBIENT_FOR;
        let ambient =
            ambient.filter(|_| is_watched && !self.settings().access.reduced_motion).map(|wait| now + wait);
        let changes = [ambient, self.steering.next_step(now), self.notices.next_change()];
        changes.into_iter().flatten().min().map(|at| at.saturating_duration_since(now))
    }

    /// Whether the player has asked for a screenshot since this was last called.
    pub fn take_screenshot_request(&mut self) -> bool {
        std::mem::take(&mut self.wants_screenshot)
    }

    /// `png` runs on a worker.
    pub fn save_screenshot(&mut self, png: impl FnOnce() -> Vec<u8> + Send + 'static) {
        let (name, png) = (self.host.dated_name("bullion"), LazyLock::new(png));
        let path = self.profile.store.files.folders.screenshots.join(format!("{name}.png"));
        self.host.play(Cue::Screenshot);
        self.profile.store.save(&name, move |files| {
            files.storage.save(&path, &png)?;
            Ok(Some(t!("screenshot-saved", path = path.display().to_string())))
        });
    }

    pub fn has_quit(&self) -> bool {
        self.screens.is_empty()
    }

    /// Saves everything. The host then lets its workers finish, and calls [`Self::update`] to hear of failures.
    pub fn close(&mut self, at: Instant) {
        // First, in case a screen is what has crashed.
        self.profile.close();
        self.update_screens(at);
        while !self.has_quit() {
            self.pop();
        }
    }

    fn press(&mut self, button: Button) {
        let Some((screen, _)) = self.screens.last() else { return };
        let controls = self.devices.controls_of(button, Device::Any, &self.settings().controls);
        let nav = Nav::of(button).or(controls.contains(&Control::Back).then_some(Nav::Back));
        let is_key =
            |button: &Button, start| matches!(button, Button::Key(key) if key.code().starts_with(start));
        let is_shortcut =
            |code| is_key(&button, code) && self.devices.held.iter().any(|held| is_key(held, "Control"));
        match (screen.listens(), nav) {
            (Listens::AsMenu, _) if is_shortcut("KeyV") => self.wants_paste = true,
            (Listens::AsMenu, _) if is_shortcut("KeyZ") => self.control(Control::Undo),
            (Listens::AsMenu, _) if is_shortcut("KeyY") => self.control(Control::Redo),
            (Listens::ForAnyButton, _) => self.with_screen(|screen, cx| screen.any_button(button, cx)),
            // A button that steers a menu does nothing else there, but may be held into a game.
            (Listens::AsMenu, Some(nav)) => self.steering.press(button, nav, self.now),
            _ => controls.into_iter().for_each(|control| self.control(control)),
        }
    }

    fn control(&mut self, control: Control) {
        match control {
            Control::FullScreen => self.profile.settings.video.full_screen ^= true,
            Control::Screenshot => self.wants_screenshot = true,
            _ => {
                let mut go = Go::Stay;
                self.with_screen(|screen, cx| go = screen.control(control, cx));
                self.go(go);
            }
        }
    }

    /// The last language stays until the new one's fonts have come.
    fn follow_language(&mut self) {
        let wanted = self.settings().game.language.0.unwrap_or_else(|| self.host.language());
        if wanted == self.language {
            return;
        }
        let files = self.host.fonts(wanted).filter(|files| fonts::install(wanted, *files));
        if files.is_some() || !fonts::are_needed(wanted) {
            self.language = wanted;
            self.fonts.retain(|(language, _)| *language != wanted);
            self.fonts.splice(..0, files.map(|files| (wanted, files)));
            self.host.speak(wanted);
            self.devices.revision += 1;
        }
    }

    fn backdrop(&self) -> Backdrop {
        let wanted = self.screens.iter().rev().find_map(|(screen, _)| screen.backdrop(&self.profile));
        wanted.unwrap_or_else(|| self.profile.bank.balance().next_backdrop(self.settings().wonders))
    }

    fn set_sound(&self) {
        let Some((screen, _)) = self.screens.last() else { return };
        let sound = self.settings().sound;
        self.host.set_sound(screen.music(), sound.music.share(), sound.effects.share(), sound.buffer.0);
        self.host.set_tune(Tune::named(self.backdrop().scene.name()).unwrap_or_default());
    }

    fn update_screens(&mut self, now: Instant) {
        self.now = now;
        // The keys are the top screen's alone.
        let untouched = Devices::default();
        if let ([covered @ .., _], cx) = self.parts() {
            let mut cx = Context { devices: &untouched, ..cx };
            covered.iter_mut().for_each(|(screen, _)| screen.update(&mut cx));
        }
        self.with_screen(|screen, cx| screen.update(cx));
    }

    fn parts(&mut self) -> (&mut [OpenScreen], Context<'_>) {
        let Self { screens, profile, devices, notices, host, now, shown_scene, .. } = self;
        (screens, Context { now: *now, profile, devices, notices, host: &**host, shown_scene: *shown_scene })
    }

    fn with_screen(&mut self, act: impl FnOnce(&mut dyn Screen, &mut Context<'_>)) {
        if let ([.., (screen, _)], mut cx) = self.parts() {
            act(screen.as_mut(), &mut cx);
        }
    }

    fn pop(&mut self) {
        self.with_screen(|screen, cx| screen.close(cx));
        self.screens.pop();
    }

    fn go(&mut self, go: Go) {
        match go {
            Go::Stay => return,
            Go::Back => self.pop(),
            Go::Library { at_totals } => return self.go(Go::push(screens::PastGames::new(at_totals))),
            Go::Push(screen) => {
                self.with_screen(|screen, cx| screen.interrupt(cx));
                self.screens.push((screen, Focus::default()));
            }
            Go::Replace(screen) => {
                self.pop();
                self.screens.push((screen, Focus::default()));
            }
        }
        self.notices.drop_refusal();
        self.with_screen(|screen, cx| screen.enter(cx));
        self.screen_changed = true;
        self.devices.revision += 1;
    }
}
