//! The whole game without a window: controls are found by their labels, and time is made up.

#![allow(clippy::disallowed_methods, reason = "tests read samples, and wait for the network")]

mod bank;
mod browser;
mod challenges;
mod earning;
mod exports;
mod faults;
mod host;
mod languages;
mod learning;
mod library;
mod menus;
#[cfg(feature = "network")]
mod network;
mod playing;
mod practice;
mod records;
mod recovery;
mod sessions;
mod settings;
mod stored;
mod touch;
mod training;
mod versus;
mod walk;
mod wonders;

use std::cell::Cell;
use std::path::Path;
use std::rc::Rc;
use std::time::{Duration, Instant};

use bullion_engine::{MatchReplay, Mode, Replay, Rules};
use bullion_render::Scene;
use egui_kittest::Harness;
use egui_kittest::kittest::Queryable;

use crate::input::{Button, Key, PadButton, PadEvent};
use crate::profile::replays::{self, Recording};
use crate::profile::wonders::Balance;
use crate::{App, Start};
use host::{Fault, Home, Host};

struct Rig {
    harness: Harness<'static, (App, Instant)>,
    home: Home,
    host: Rc<Host>,
    has_asked_for_paste: bool,
    copied: String,
    /// The last frame's scene, and how much of it was built.
    drawn: Rc<Cell<(Scene, f32)>>,
}

fn saved(home: &Home) -> Vec<Recording> {
    home.paths_in("replays")
        .iter()
        .map(|path| replays::read_verified(&*home.files().storage, path).unwrap())
        .collect()
}

/// The shortest first.
fn saved_games(home: &Home) -> Vec<Replay> {
    let mut replays: Vec<Replay> = saved(home).iter().filter_map(Recording::solo).cloned().collect();
    replays.sort_by_key(Replay::duration);
    replays
}

fn saved_matches(home: &Home) -> Vec<MatchReplay> {
    saved(home)
        .into_iter()
        .filter_map(|saved| if let Recording::Match(replay) = saved { Some(replay) } else { None })
        .collect()
}

fn pieces(replay: &Replay) -> u32 {
    replay.verify(&mut drop).unwrap().pieces()
}

fn mode(mode: Mode) -> Box<bullion_engine::challenge::Challenge> {
    crate::challenges::mode_named(mode.name()).unwrap().into()
}

fn challenge(name: &str) -> Start {
    let challenge = crate::challenges::Place::of(name).unwrap().challenge();
    Start::Challenge(challenge.clone().into(), Rules::all_built_in()[0].clone())
}

fn play(seed: u64, countdown: bool) -> Start {
    Start::Play {
        rules: Rules::all_built_in()[0].clone(),
        mode: mode(Mode::Marathon),
        seed: Some(seed),
        countdown,
    }
}

impl Rig {
    /// With no question at the first start.
    fn new(home: &Home, start: Start) -> Self {
        let mut rig = Self::first_start(home, start);
        rig.app().screens.pop_if(|(screen, _)| screen.name().ends_with("Welcome"));
        rig.settle();
        rig
    }

    fn first_start(home: &Home, start: Start) -> Self {
        Self::on(Host::new(home), home, start)
    }

    fn on(host: Rc<Host>, home: &Home, start: Start) -> Self {
        let now = Instant::now();
        let app = App::new(host.clone(), start, now);
        let builder =
            Harness::builder().with_size([1280.0, 720.0]).with_context_setup(crate::ui::install_theme);
        let drawn = Rc::<Cell<(Scene, f32)>>::default();
        let last = drawn.clone();
        let harness = builder.build_ui_state(
            move |ui, (app, now): &mut (App, Instant)| {
                let size = ui.ctx().content_rect().size() * ui.pixels_per_point();
                last.set(app.frame(ui, [size.x as u32, size.y as u32], *now).scene());
            },
            (app, now),
        );
        let mut rig = Self {
            harness,
            home: home.clone(),
            host,
            has_asked_for_paste: false,
            copied: String::new(),
            drawn,
        };
        rig.settle();
        rig
    }

    fn resize(&mut self, size: [u32; 2], scale: f32) {
        let pixels_per_point = crate::ui::pixels_per_point(size, scale);
        self.harness.set_pixels_per_point(pixels_per_point);
        // egui takes no notice of the size in the frame that it zooms.
        self.frame();
        self.harness.set_size(egui::vec2(size[0] as f32, size[1] as f32) / pixels_per_point);
        self.settle();
    }

    fn type_in(&mut self, text: &str) {
        self.harness.event(egui::Event::Text(text.to_owned()));
        self.settle();
    }

    fn type_into(&mut self, field: &str, text: &str) {
        self.harness.query_all_by_label(field).last().expect(field).click();
        self.settle();
        self.type_in(text);
    }

    fn read_a_notice(&mut self) {
        let left = self.app().notices.next_change().unwrap() - self.now();
        self.wait(left.as_millis().try_into().unwrap());
    }

    fn app(&mut self) -> &mut App {
        &mut self.harness.state_mut().0
    }

    fn now(&self) -> Instant {
        self.harness.state().1
    }

    fn frame(&mut self) {
        self.harness.step();
        let mut commands =
            self.harness.output().viewport_output.values().flat_map(|viewport| &viewport.commands);
        self.has_asked_for_paste |= commands.any(|command| *command == egui::ViewportCommand::RequestPaste);
        for command in &self.harness.output().platform_output.commands {
            if let egui::OutputCommand::CopyText(text) = command {
                self.copied.clone_from(text);
            }
        }
        let now = self.now();
        self.app().frame_shown(now);
    }

    /// Enough frames for a choice to take effect. No time passes.
    fn settle(&mut self) {
        for _ in 0..3 {
            self.frame();
        }
    }

    /// Time passes as for a process that has been stopped.
    fn skip(&mut self, ms: u64) {
        self.harness.state_mut().1 += Duration::from_millis(ms);
    }

    /// Time passes with the host's updates, and no frames.
    fn pass(&mut self, ms: u64) {
        self.skip(ms);
        let (app, now) = self.harness.state_mut();
        while app.next_update() <= *now {
            app.update(app.next_update());
        }
    }

    fn wait(&mut self, ms: u64) {
        self.pass(ms);
        self.settle();
    }

    fn key(&mut self, code: &str, pressed: bool) {
        let now = self.now();
        self.app().button(Button::Key(Key::new(code).unwrap()), pressed, now);
    }

    fn tap(&mut self, codes: &[&str]) {
        for code in codes {
            self.pass(20);
            self.key(code, true);
            self.pass(20);
            self.key(code, false);
            self.frame();
        }
        self.settle();
    }

    fn tap_pad(&mut self, buttons: &[PadButton]) {
        for (button, pressed) in buttons.iter().flat_map(|button| [(*button, true), (*button, false)]) {
            let now = self.now();
            self.app().pad(0, PadEvent::Button(button, pressed), now, true);
            self.wait(20);
        }
    }

    fn click(&mut self, labels: &[&str]) {
        for label in labels {
            self.harness.query_all_by_label(label).last().expect(label).click_accesskit();
            self.settle();
        }
    }

    fn step_up(&mut self, label: &str) {
        self.harness.get_by_label(label).increment_accesskit();
        self.settle();
    }

    fn shows(&self, text: &str) -> bool {
        self.harness.query_all_by_label_contains(text).next().is_some()
    }

    fn value(&self, label: &str) -> String {
        self.harness.get_by_label(label).value().unwrap()
    }

    fn balance(&self) -> Balance {
        self.harness.state().0.profile.bank.balance()
    }

    /// The last frame's scene, and the percentage of it that was built.
    fn scene(&self) -> (&'static str, u32) {
        let (scene, built) = self.drawn.get();
        (scene.name(), (built * 100.0).round() as u32)
    }

    /// Closes the game, and returns its saved replays, the shortest first.
    fn close(mut self) -> Vec<Replay> {
        let now = self.now();
        self.app().close(now);
        saved_games(&self.home)
    }
}
