//! The whole game without a window: controls are found by their labels, and time is made up.

mod menus;
mod network;
mod playing;
mod practice;
mod versus;

use std::path::Path;
use std::sync::Arc;
use std::time::{Duration, Instant};

use bullion_engine::{Mode, Replay, Rules};
use egui_kittest::Harness;
use egui_kittest::kittest::Queryable;
use winit::keyboard::KeyCode;

use super::{App, Start, Surroundings};
use crate::input::{Button, Key, PadButton, PadEvent};
use crate::store::{self, Folders, replays};

struct Rig {
    harness: Harness<'static, (App, Instant)>,
    folders: Folders,
}

fn play(seed: u64, countdown: bool) -> Start {
    Start::Play { rules: Rules::all_built_in()[0].clone(), mode: Mode::Marathon, seed: Some(seed), countdown }
}

impl Rig {
    fn new(home: &Path, start: Start) -> Self {
        let folders = Folders::under(home);
        let app = App::new(
            folders.clone(),
            start,
            Surroundings { has_sound: false, local_only: true },
            Arc::new(|| ()),
        );
        let start = app.shared.now;
        let builder =
            Harness::builder().with_size([1280.0, 720.0]).with_context_setup(crate::ui::install_theme);
        let harness = builder.build_ui_state(
            |ui, (app, now): &mut (App, Instant)| _ = app.frame(ui, [1280, 720], *now),
            (app, start),
        );
        let mut rig = Self { harness, folders };
        rig.settle();
        rig
    }

    fn app(&mut self) -> &mut App {
        &mut self.harness.state_mut().0
    }

    fn now(&self) -> Instant {
        self.harness.state().1
    }

    fn frame(&mut self) {
        self.harness.step();
        let now = self.now();
        self.app().frame_shown(now);
    }

    /// Enough frames for a choice to take effect and for the disk to answer. No time passes.
    fn settle(&mut self) {
        for _ in 0..3 {
            self.app().shared.disk.finish();
            self.frame();
        }
    }

    fn skip(&mut self, ms: u64) {
        self.harness.state_mut().1 += Duration::from_millis(ms);
    }

    fn wait(&mut self, ms: u64) {
        self.skip(ms);
        self.settle();
    }

    fn key(&mut self, code: KeyCode, pressed: bool) {
        let now = self.now();
        self.app().button(Button::Key(Key(code)), pressed, now);
    }

    fn tap(&mut self, codes: &[KeyCode]) {
        for code in codes {
            self.skip(20);
            self.key(*code, true);
            self.skip(20);
            self.key(*code, false);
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
            self.harness.get_all_by_label(label).last().unwrap().click();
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

    /// Closes the game, and returns its saved replays, the shortest first.
    fn close(mut self) -> Vec<Replay> {
        let now = self.now();
        self.app().close(now);
        let files = store::files_in(&self.folders.replays(), replays::EXTENSION);
        let mut replays: Vec<Replay> =
            files.iter().filter_map(|path| replays::read_verified(path).unwrap().solo().cloned()).collect();
        replays.sort_by_key(Replay::duration);
        replays
    }
}
