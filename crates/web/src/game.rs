//! Joins the game to the page: frames come out when the page asks for them.

use std::rc::Rc;
use std::time::Duration;

use bullion_app::painter::Picture;
use bullion_app::platform::Platform;
use bullion_app::profile::settings::BackendChoice;
use bullion_app::{App, Start};
use bullion_render::Quality;
use bullion_sound::Sound;
use bullion_text::Language;
use egui::{CursorIcon, OutputCommand, ViewportCommand};
use serde::Serialize;
use wasm_bindgen::prelude::*;
use web_time::Instant;

use crate::Screen;
use crate::glyphs::BrowserFonts;
use crate::host::{self, Browser};
use crate::labels::{self, Label};

/// The least that a point should be in CSS pixels, for text to be read on a phone.
const READABLE: f32 = 0.85;
/// The most that the menus are made to be enlarged.
const LARGEST_SCALE: f32 = 1.6;
/// Jobs give way to input and frames this often.
const JOB_TIME: Duration = Duration::from_millis(4);

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = performance, js_name = now)]
    fn stamp_now() -> f64;
}

#[wasm_bindgen]
pub struct Game {
    pub(crate) app: App,
    /// For the menus' next frame.
    pub(crate) events: Vec<egui::Event>,
    pub(crate) modifiers: egui::Modifiers,
    pub(crate) pixels_per_point: f32,
    pub(crate) pointing_finger: Option<u32>,
    pub(crate) has_focus: bool,
    host: Rc<Browser>,
    screen: Option<(Screen, egui::Context)>,
    /// An instant and its stamp.
    origin: (Instant, f64),
    latest_stamp: f64,
    labels: Vec<Label>,
}

/// What a frame asks of the page, as `Wishes` in `frames.js`.
#[derive(Default, Serialize)]
#[serde(rename_all = "camelCase")]
struct Wishes {
    /// Milliseconds until another is needed, if nothing happens.
    next_frame: Option<f64>,
    cursor: &'static str,
    copy: Option<String>,
    paste: bool,
    /// Where a field is being typed in, as shares of the canvas.
    caret: Option<[f32; 2]>,
    full_screen: bool,
    screenshot: bool,
    language: &'static str,
    /// Only if they have changed.
    labels: Option<Vec<Label>>,
    fault: Option<String>,
}

#[wasm_bindgen]
impl Game {
    /// `link` is the address's fragment.
    #[wasm_bindgen(constructor)]
    pub fn new(link: String, locales: Vec<String>, is_handheld: bool) -> Self {
        bullion_render::fonts::set_system(BrowserFonts);
        let host = Rc::new(Browser::new(Language::preferred(locales), is_handheld));
        let (origin, start) =
            ((Instant::now(), stamp_now()), if link.is_empty() { Start::Title } else { Start::Link(link) });
        let mut app = App::new(host.clone(), start, origin.0);
        // A page may fill the screen only at the player's word.
        app.set_full_screen(false);
        Self {
            app,
            events: Vec::new(),
            modifiers: egui::Modifiers::NONE,
            pixels_per_point: 1.0,
            pointing_finger: None,
            has_focus: true,
            host,
            screen: None,
            origin,
            latest_stamp: origin.1,
            labels: Vec::new(),
        }
    }

    #[wasm_bindgen(js_name = allowsWebGpu)]
    pub fn allows_webgpu(&self) -> bool {
        self.app.settings().video.backend != BackendChoice::Gl
    }

    /// In place of any earlier one. Returns the longest side that it can draw.
    pub fn attach(&mut self, screen: Screen) -> u32 {
        let (mut graphics, longest_side) = (screen.graphics.clone(), screen.longest_side());
        if self.host.is_handheld() {
            graphics.quality = Quality::Low;
        }
        self.host.graphics.replace(graphics);
        let context = egui::Context::default();
        bullion_app::install_theme(&context);
        context.enable_accesskit();
        self.screen = Some((screen, context));
        longest_side
    }

    /// Plays on and saves, with or without frames. Returns the milliseconds until it is next due.
    pub fn update(&mut self, stamp: f64) -> f64 {
        let now = self.time_of(stamp);
        if self.app.next_update() <= now {
            self.app.update(now);
        }
        self.app.next_update().saturating_duration_since(now).as_secs_f64() * 1000.0
    }

    /// `ratio` is the canvas's pixels to a CSS pixel. Returns the frame's wishes, as JSON.
    pub fn frame(&mut self, width: u32, height: u32, ratio: f32, stamp: f64) -> String {
        let wishes = self.draw([width, height], ratio, stamp).unwrap_or_default();
        serde_json::to_string(&wishes).expect("they are plain data")
    }

    #[wasm_bindgen(js_name = runJobs)]
    pub fn run_jobs(&self) {
        host::run_jobs(JOB_TIME);
    }

    /// Pauses, and gives the storage all that waits to be saved, as the page may not run again.
    #[wasm_bindgen(js_name = saveNow)]
    pub fn save_now(&mut self) {
        let now = self.time_of(stamp_now());
        self.app.lose_focus(now);
        host::finish_jobs();
    }

    pub fn close(&mut self) {
        let now = self.time_of(stamp_now());
        self.app.close(now);
        host::finish_jobs();
    }

    #[wasm_bindgen(js_name = startSound)]
    pub fn start_sound(&self, sample_rate: u32) {
        self.host.sound.replace(Sound::detached(sample_rate));
    }

    #[wasm_bindgen(js_name = fillSound)]
    pub fn fill_sound(&self, stereo: &mut [f32]) {
        self.host.sound.borrow().fill(stereo);
    }

    #[wasm_bindgen(js_name = openFile)]
    pub fn open_file(&mut self, path: String) {
        self.app.open_file(path.into());
    }

    #[wasm_bindgen(js_name = openLink)]
    pub fn open_link(&mut self, fragment: &str) {
        self.app.open_link(fragment);
    }

    #[wasm_bindgen(js_name = setFullScreen)]
    pub fn set_full_screen(&mut self, is_on: bool) {
        self.app.set_full_screen(is_on);
    }

    pub fn warn(&mut self, text: String) {
        self.app.notices.warn(text);
    }
}

impl Game {
    /// The game's time never goes back, so an event that comes late counts from the latest time so far.
    pub(crate) fn time_of(&mut self, stamp: f64) -> Instant {
        self.latest_stamp = self.latest_stamp.max(stamp);
        self.origin.0 + Duration::from_secs_f64((self.latest_stamp - self.origin.1) / 1000.0)
    }

    fn draw(&mut self, size: [u32; 2], ratio: f32, stamp: f64) -> Option<Wishes> {
        let now = self.time_of(stamp);
        let (screen, context) = self.screen.as_mut()?;
        let chosen = self.app.settings().access.scale.share();
        let enlargement = (READABLE * ratio / bullion_app::pixels_per_point(size, 1.0)).max(1.0);
        self.pixels_per_point =
            bullion_app::pixels_per_point(size, (chosen * enlargement.min(LARGEST_SCALE)).min(LARGEST_SCALE));
        let points = egui::vec2(size[0] as f32, size[1] as f32) / self.pixels_per_point;
        let mut input = egui::RawInput {
            screen_rect: Some(egui::Rect::from_min_size(egui::Pos2::ZERO, points)),
            max_texture_side: Some(screen.longest_side().min(4096) as usize),
            time: Some(self.latest_stamp / 1000.0),
            events: std::mem::take(&mut self.events),
            focused: self.has_focus,
            ..Default::default()
        };
        input.viewports.entry(egui::ViewportId::ROOT).or_default().native_pixels_per_point =
            Some(self.pixels_per_point);

        let mut frame = None;
        let mut output = context.run_ui(input, |ui| frame = Some(self.app.frame(ui, size, now)));
        for (id, changes) in output.textures_delta.set.drain() {
            changes.iter().for_each(|change| screen.painter.update_texture(id, change));
        }
        output.textures_delta.clear();
        let menus = context.tessellate(output.shapes, output.pixels_per_point);
        screen.present(&Picture { frame: frame?, menus, pixels_per_point: output.pixels_per_point });
        self.app.shown_scene = screen.painter.scene.shown_scene();
        let own_wait = self.app.next_frame_in(self.has_focus);
        self.app.frame_shown(now);

        let (platform, viewport) =
            (output.platform_output, output.viewport_output.get(&egui::ViewportId::ROOT)?);
        let tracing = (!screen.painter.scene.is_settled()).then_some(Duration::ZERO);
        let wait = [own_wait, tracing, Some(viewport.repaint_delay)].into_iter().flatten().min();
        let labels =
            platform.accesskit_update.map(|tree| labels::of(&tree, points)).filter(|new| *new != self.labels);
        if let Some(labels) = &labels {
            self.labels.clone_from(labels);
        }
        Some(Wishes {
            next_frame: wait.filter(|wait| wait.as_secs() < 3600).map(|wait| wait.as_secs_f64() * 1000.0),
            cursor: match platform.cursor_icon {
                CursorIcon::None => "none",
                CursorIcon::Text => "text",
                CursorIcon::PointingHand => "pointer",
                _ => "default",
            },
            copy: platform.commands.into_iter().rev().find_map(|command| match command {
                OutputCommand::CopyText(text) => Some(text),
                _ => None,
            }),
            paste: viewport.commands.contains(&ViewportCommand::RequestPaste),
            caret: platform.ime.map(|ime| (ime.cursor_rect.min.to_vec2() / points).into()),
            full_screen: self.app.settings().video.full_screen,
            screenshot: self.app.take_screenshot_request(),
            language: Language::spoken().tag(),
            labels,
            fault: screen.fault(),
        })
    }
}
