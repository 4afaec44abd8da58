//! The game apart from its window: a stack of screens, fed with buttons and asked for frames.

mod notices;
mod shared;
mod steering;
#[cfg(test)]
mod tests;

use std::path::PathBuf;
use std::sync::Arc;
use std::time::{Duration, Instant};

use anyhow::Result;
use bullion_engine::{Mode, Rules};
use bullion_render::{Canvas, Frame, Quality};
use bullion_sound::Cue;

use crate::graphics::Picture;
use crate::input::{Button, Control, PadEvent, Pads};
use crate::play::Recipe;
use crate::play::party::Entry;
use crate::screens::{Go, Listens, Play, Rooms, Screen, Title, Watch};
use crate::store::replays::Recording;
use crate::store::{self, Folders, Pending};
use crate::ui::{Focus, Menu, Nav, Page};
pub use shared::{Graphics, Shared, Surroundings};
use steering::Steering;

/// The pace of the drifting light behind a still menu, on an adapter that can spare it.
const AMBIENT_FRAME: Duration = Duration::from_millis(33);
/// On one that cannot, the title screen's bot still gets a frame for each piece.
const DEMO_FRAME: Duration = Duration::from_millis(1000);
/// After this long with no input, even that stops.
const AMBIENT_FOR: Duration = Duration::from_secs(60);

/// The first screen.
pub enum Start {
    Title,
    Play {
        rules: Rules,
        mode: Mode,
        seed: Option<u64>,
        countdown: bool,
    },
    Watch(Recording),
    /// The list of rooms, and from there straight into one.
    Network(Option<Entry>),
}

pub struct App {
    pub shared: Shared,
    /// The last is on show. Empty once the player has quit.
    screens: Vec<(Box<dyn Screen>, Focus)>,
    pads: Pads,
    steering: Steering,
    /// Seconds of drifting light. It stands still between frames that are far apart.
    ambient: f32,
    last_frame: Instant,
    last_input: Instant,
    screen_changed: bool,
}

impl App {
    /// `wake` is called, from any thread, when there is something new to draw.
    pub fn new(
        folders: Folders,
        start: Start,
        surroundings: Surroundings,
        wake: Arc<dyn Fn() + Send + Sync>,
    ) -> Self {
        let (shared, now) = (Shared::new(folders, surroundings, wake), Instant::now());
        let (pads, steering) = Default::default();
        let mut app = Self {
            shared,
            screens: Vec::new(),
            pads,
            steering,
            ambient: 0.0,
            last_frame: now,
            last_input: now,
            screen_changed: false,
        };
        app.go(Go::push(Title::default()));
        let first = match start {
            Start::Title => Go::Stay,
            Start::Play { rules, mode, seed, countdown } => {
                let recipe =
                    Recipe { seed, countdown, ..Recipe::new(app.shared.with_handling(&rules), mode) };
                Go::push(Play::new(recipe, &app.shared))
            }
            Start::Network(entry) => Go::push(Rooms::new(entry)),
            Start::Watch(replay) => Go::push(Watch::new(replay)),
        };
        app.go(first);
        app
    }

    /// A key or pad button going down or up, at the time that it arrived.
    pub fn button(&mut self, button: Button, pressed: bool, at: Instant) {
        (self.shared.now, self.last_input) = (at, at);
        if !pressed {
            self.steering.release(button);
            self.with_screen(|screen, shared| screen.button(button, false, shared));
            return self
                .shared
                .held
                .release(button)
                .into_iter()
                .for_each(|control| self.control(control, false));
        }
        if self.shared.held.buttons().any(|held| held == button) {
            return;
        }
        self.shared.using_pad = matches!(button, Button::Pad(..));
        if let Button::Pad(pad, _) = button
            && !self.shared.pads_used.contains(&pad)
        {
            self.shared.pads_used.push(pad);
        }
        if self.is_typed(button) {
            return;
        }
        let Some((screen, _)) = self.screens.last_mut() else { return };
        let mut controls: Vec<Control> = match button {
            Button::Key(key) => self.shared.settings.keys.controls(key).collect(),
            Button::Pad(_, button) => self.shared.settings.buttons.controls(button).collect(),
        };
        let listens = screen.listens();
        screen.button(button, true, &mut self.shared);
        match listens {
            Listens::ForAnyButton => controls.clear(),
            Listens::AsMenu => {
                if let Some(nav) = Nav::of(button).or(controls.contains(&Control::Back).then_some(Nav::Back))
                {
                    // A button that steers a menu does nothing else there, but may be held into a game.
                    controls.retain(|control| control.action().is_some());
                    self.steering.press(button, nav, at);
                }
            }
            Listens::ForControls => {}
        }
        self.shared.held.press(button, controls).into_iter().for_each(|control| self.control(control, true));
    }

    /// Whether a button is for the chosen text field, rather than for the game.
    pub fn is_typed(&self, button: Button) -> bool {
        self.screens.last().is_some_and(|(_, focus)| focus.is_typing) && Nav::edits_text(button)
    }

    pub fn pad(&mut self, number: usize, event: PadEvent, at: Instant, focused: bool) {
        for (button, pressed) in
            self.pads.handle(number, event, self.shared.settings.gamepad.dead_zone.share())
        {
            self.button(button, pressed && focused, at);
        }
        if matches!(event, PadEvent::Unplugged) && self.shared.using_pad {
            self.shared.notices.tell("The gamepad was unplugged.");
            self.lose_focus(at);
        }
    }

    /// Releases made elsewhere will never arrive, so everything is let go now.
    pub fn lose_focus(&mut self, at: Instant) {
        let held: Vec<Button> = self.shared.held.buttons().collect();
        held.into_iter().for_each(|button| self.button(button, false, at));
        self.shared.now = at;
        self.with_screen(|screen, shared| screen.interrupt(shared));
    }

    pub fn open_file(&mut self, path: PathBuf) {
        self.shared.open_replay(path);
    }

    pub fn frame(&mut self, ui: &mut egui::Ui, size: [u32; 2], now: Instant) -> Frame {
        self.shared.now = now;
        self.ambient += now
            .saturating_duration_since(std::mem::replace(&mut self.last_frame, now))
            .as_secs_f32()
            .min(0.05);
        self.shared.collect();
        match self.shared.opening.as_ref().and_then(Pending::take) {
            Some(Ok(replay)) => self.go(Go::push(Watch::new(replay))),
            Some(Err(error)) => self.shared.notices.warn(format!("{error:#}")),
            None => {}
        }
        let is_new_screen = std::mem::take(&mut self.screen_changed);
        if ui.input(|input| input.pointer.is_moving()) {
            self.last_input = now;
        }

        let mut style = self.shared.settings.style(self.shared.graphics.quality);
        if !self.shared.graphics.has_hdr {
            style.quality = Quality::Low;
        }
        let mut canvas = Canvas::new(size, self.ambient, style);
        canvas.dust();
        let Some((screen, focus)) = self.screens.last_mut() else { return canvas.finish() };
        // A step needs the rows, which a new screen has yet to lay out.
        let (nav, stride) = if is_new_screen { (None, 1) } else { self.steering.take(now) };
        let pointer_only = screen.listens() == Listens::ForControls;
        let mut menu = Menu::new(canvas, std::mem::take(focus), nav.filter(|_| !pointer_only), stride);
        menu.pointer_only = pointer_only;
        let go = screen.show(&mut Page { ui, menu: &mut menu }, &mut self.shared);
        menu.close();
        *focus = menu.focus;

        let Shared { sound, settings, notices, .. } = &mut self.shared;
        sound.set_volumes(settings.sound.music.share(), settings.sound.effects.share());
        sound.set_music(screen.music());
        menu.cue.into_iter().for_each(|cue| sound.play(cue));
        notices.show(ui.ctx(), now);
        self.go(go);
        menu.canvas.finish()
    }

    /// The frame has reached the screen.
    pub fn frame_shown(&mut self, at: Instant) {
        self.shared.now = at;
        if !self.screen_changed {
            self.with_screen(|screen, shared| screen.shown(shared));
        }
    }

    /// How soon after the last frame another is needed, if nothing happens meanwhile.
    pub fn next_frame_in(&self, focused: bool) -> Option<Duration> {
        let now = self.last_frame;
        if self.screen_changed || self.screens.last().is_some_and(|(screen, _)| screen.is_moving()) {
            return Some(Duration::ZERO);
        }
        let has_demo = self.screens.last().is_some_and(|(screen, _)| screen.has_demo());
        let pace =
            if self.shared.draws_freely() { Some(AMBIENT_FRAME) } else { has_demo.then_some(DEMO_FRAME) };
        let is_watched = focused && now.saturating_duration_since(self.last_input) < AMBIENT_FOR;
        let ambient =
            pace.filter(|_| is_watched && !self.shared.settings.access.reduced_motion).map(|pace| now + pace);
        [ambient, self.steering.next_step(now), self.shared.notices.next_change()]
            .into_iter()
            .flatten()
            .min()
            .map(|at| at.saturating_duration_since(now))
    }

    pub fn save_screenshot(&mut self, picture: Result<Picture>) {
        let path = self.shared.folders.screenshots().join(format!("{}.png", store::dated_name("bullion")));
        self.shared.sound.play(Cue::Screenshot);
        self.shared.disk.run(move || {
            store::write_atomically(&path, &picture?.to_png()?)?;
            Ok(Some(format!("Saved {}", path.display())))
        });
    }

    pub fn has_quit(&self) -> bool {
        self.screens.is_empty()
    }

    /// Saves everything, and waits until it is on the disk.
    pub fn close(&mut self, at: Instant) {
        self.shared.now = at;
        while let Some((mut screen, _)) = self.screens.pop() {
            screen.interrupt(&mut self.shared);
        }
        self.shared.save_settings();
        self.shared.disk.finish();
        self.shared.collect();
    }

    fn control(&mut self, control: Control, pressed: bool) {
        match (control, self.screens.last_mut()) {
            (Control::FullScreen, _) => self.shared.settings.video.full_screen ^= pressed,
            (Control::Screenshot, _) => self.shared.wants_screenshot |= pressed,
            (_, Some((screen, _))) => {
                let go = screen.control(control, pressed, &mut self.shared);
                self.go(go);
            }
            (_, None) => {}
        }
    }

    fn with_screen(&mut self, act: impl FnOnce(&mut dyn Screen, &mut Shared)) {
        if let Some((screen, _)) = self.screens.last_mut() {
            act(screen.as_mut(), &mut self.shared);
        }
    }

    fn go(&mut self, go: Go) {
        if matches!(go, Go::Stay) {
            return;
        }
        self.with_screen(|screen, shared| screen.interrupt(shared));
        if matches!(go, Go::Back | Go::Replace(_)) {
            self.screens.pop();
        }
        if let Go::Push(screen) | Go::Replace(screen) = go {
            let focus = screen.first_focus(&self.shared);
            self.screens.push((screen, focus));
        }
        self.with_screen(|screen, shared| screen.enter(shared));
        self.shared.save_settings();
        self.screen_changed = true;
    }
}
