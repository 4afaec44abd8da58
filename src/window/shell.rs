//! Joins the game to an open window: events go in, and frames come out when they are due.

use std::rc::Rc;
use std::sync::Arc;
use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use bullion_app::input::{Button, Key};
use bullion_app::painter::Picture;
use bullion_app::platform::{Graphics, Platform};
use bullion_app::{App, Touch};
use bullion_text::t;
use egui::epaint::{ImageDelta, TextureId};
use egui_winit::accesskit_winit::WindowEvent as Accessibility;
use winit::event::{KeyEvent, RawKeyEvent, TouchPhase, WindowEvent};
use winit::event_loop::{ActiveEventLoop, EventLoopProxy};
use winit::platform::modifier_supplement::KeyEventExtModifierSupplement;
use winit::window::{Fullscreen, Window};

use super::Message;
use super::awake::Awake;
use super::display::Display;
use super::keyboard::{Keyboard, Stroke};
use super::layout::{self, key_of};
use super::placement::Keeper;
use super::presenter::{Packet, Report, Request};
use crate::graphics::{Backend, Notes};
use crate::platform::Desktop;

pub struct Shell {
    display: Display,
    host: Rc<Desktop>,
    proxy: EventLoopProxy<Message>,
    egui: egui_winit::State,
    window: Arc<Window>,
    placement: Keeper,
    keyboard: Keyboard,
    awake: Awake,
    takes_dropped_files: bool,
    /// Every change to the menus' textures that still matters, for an adapter that starts later.
    textures: Vec<(TextureId, ImageDelta)>,
    textures_sent: usize,
    in_flight: bool,
    last_request: Instant,
    /// When the next frame is wanted.
    due: Option<Instant>,
    refresh: Duration,
    input_at: Option<Instant>,
    full_screen: bool,
    /// None until the window first has the focus, as X11 reports losing it on opening.
    focused: Option<bool>,
}

impl Shell {
    pub fn open(
        event_loop: &ActiveEventLoop,
        app: &mut App,
        host: Rc<Desktop>,
        backend: Option<Backend>,
        proxy: EventLoopProxy<Message>,
    ) -> Result<Self> {
        let placement = Keeper::open(&*host, event_loop);
        let attributes = placement
            .apply(super::identity::apply(Window::default_attributes()))
            .with_title("Bullion")
            .with_visible(false);
        let window = Arc::new(event_loop.create_window(attributes).with_context(|| t!("window-refused"))?);
        let context = egui::Context::default();
        bullion_app::install_theme(&context);
        let mut egui = egui_winit::State::new(
            context,
            egui::ViewportId::ROOT,
            &window,
            Some(window.scale_factor() as f32),
            None,
            None,
        );
        egui.init_accesskit(event_loop, &window, proxy.clone());
        window.set_visible(true);
        placement.maximize(&window);

        let now = Instant::now();
        let backends = [backend, Backend::chosen(app.settings().video.backend)];
        let (handle, notes) = (event_loop.owned_display_handle(), Notes::new(&host.folders()));
        let mut shell = Self {
            display: Display::new(window.clone(), handle, backends, notes, proxy.clone()),
            host,
            proxy,
            egui,
            window,
            placement,
            keyboard: Keyboard::default(),
            awake: Awake::new(now),
            takes_dropped_files: !is_wayland(event_loop),
            textures: Vec::new(),
            textures_sent: 0,
            in_flight: false,
            last_request: now,
            due: Some(now),
            refresh: Duration::ZERO,
            input_at: None,
            full_screen: false,
            focused: None,
        };
        shell.read_refresh_rate();
        shell.read_layout();
        shell.start_drawing(app)?;
        Ok(shell)
    }

    pub fn window_event(&mut self, app: &mut App, event: &WindowEvent) {
        let now = Instant::now();
        self.due = Some(now);
        match event {
            // Only typing reaches egui: the game steers its menus itself, the same way for keys and pads.
            WindowEvent::KeyboardInput { event, is_synthetic, .. } => {
                let is_typed = key_of(event.physical_key).is_none_or(|key| app.is_typed(Button::Key(key)));
                self.key(app, event, *is_synthetic, now);
                if !is_typed {
                    return;
                }
            }
            WindowEvent::Focused(true) => {
                self.focused = Some(true);
                self.read_layout();
            }
            WindowEvent::Focused(false) if self.focused.is_some() => {
                self.focused = Some(false);
                self.keyboard.lose_focus();
                app.lose_focus(now);
            }
            WindowEvent::Touch(finger) => {
                let place = egui::pos2(finger.location.x as f32, finger.location.y as f32);
                let touch = match finger.phase {
                    TouchPhase::Started => Touch::Down(place),
                    TouchPhase::Moved => Touch::Move(place),
                    TouchPhase::Ended | TouchPhase::Cancelled => Touch::Up,
                };
                if app.touch(finger.id, touch, now) {
                    return;
                }
            }
            WindowEvent::DroppedFile(path) => app.open_file(path.clone()),
            WindowEvent::Moved(_) | WindowEvent::ScaleFactorChanged { .. } => {
                self.placement.note_change(now);
                self.read_refresh_rate();
            }
            WindowEvent::Resized(_) => self.placement.note_change(now),
            WindowEvent::CursorMoved { .. } => self.awake.note_input(false, now),
            _ => {}
        }
        _ = self.egui.on_window_event(&self.window, event);
    }

    pub fn raw_key(&mut self, app: &mut App, event: &RawKeyEvent) {
        let (now, pressed) = (Instant::now(), event.state.is_pressed());
        if self.focused == Some(true)
            && self.keyboard.takes_raw(event.physical_key, pressed)
            && let Some(key) = key_of(event.physical_key)
        {
            self.due = Some(now);
            self.press(app, key, pressed, now);
        }
    }

    pub fn save_placement(&mut self) {
        self.placement.save(&self.window);
    }

    pub fn message(&mut self, app: &mut App, message: Message) -> Result<()> {
        let now = Instant::now();
        match message {
            Message::Presenter(Report::Ready(size)) => {
                self.build_frame(app, size);
                return Ok(());
            }
            Message::Presenter(Report::Done { again, scene }) => {
                app.shown_scene = scene;
                self.in_flight = false;
                app.frame_shown(now);
                if !again {
                    return Ok(());
                }
            }
            Message::Presenter(Report::Screenshot(Ok(picture))) => {
                app.save_screenshot(move || picture.to_png())
            }
            Message::Presenter(Report::Screenshot(Err(error))) => app.notices.warn(format!("{error:#}")),
            Message::Presenter(Report::Failed(error)) => {
                app.lose_focus(now);
                self.display.give_up(&error);
                self.start_drawing(app)?;
            }
            Message::Pad(pad, event, at) => {
                self.awake.note_input(true, at);
                app.pad(pad, event, at, self.focused != Some(false));
            }
            Message::Alarm => return Ok(()),
            Message::Accessibility(event) => match event.window_event {
                Accessibility::InitialTreeRequested => self.egui.egui_ctx().enable_accesskit(),
                Accessibility::ActionRequested(request) => self.egui.on_accesskit_action_request(request),
                Accessibility::AccessibilityDeactivated => self.egui.egui_ctx().disable_accesskit(),
            },
            Message::Layout(keys) => keys.iter().for_each(|(key, text)| app.keycaps().learn(*key, text)),
            Message::Redraw | Message::Quit => {}
        }
        self.due = Some(now);
        Ok(())
    }

    /// Asks for a frame if one is due. Otherwise says when one will be, unless that depends on an event.
    pub fn schedule(&mut self, app: &App) -> Option<Instant> {
        let (now, video, size) = (Instant::now(), app.settings().video, self.window.inner_size());
        self.placement.update(&self.window, now);
        let is_moving = app.next_frame_in(false) == Some(Duration::ZERO);
        self.awake.update(self.focused != Some(false), is_moving, now);
        if self.full_screen != video.full_screen {
            self.full_screen = video.full_screen;
            self.window.set_fullscreen(video.full_screen.then_some(Fullscreen::Borderless(None)));
        }
        if self.in_flight || size.width == 0 || size.height == 0 {
            return None;
        }
        // Vsync does the pacing where it works; this keeps a display without it from spinning.
        let shortest = if video.vsync { self.refresh.mul_f32(0.8) } else { Duration::from_millis(1) };
        let due = self.due?.max(self.last_request + shortest);
        if due > now {
            return Some(due);
        }
        self.display.presenter()?.request(Request { size: size.into(), vsync: video.vsync });
        self.in_flight = true;
        self.last_request = now;
        self.due = None;
        None
    }

    /// X11 takes several round trips to answer. Windows answers at once, and for the asking thread alone.
    fn read_layout(&self) {
        let proxy = self.proxy.clone();
        let read = move || _ = proxy.send_event(Message::Layout(layout::read().unwrap_or_default()));
        if cfg!(windows) { read() } else { _ = std::thread::spawn(read) }
    }

    fn key(&mut self, app: &mut App, event: &KeyEvent, is_synthetic: bool, now: Instant) {
        let stroke = Stroke::of(event, is_synthetic);
        let Some(key) = key_of(stroke.key).filter(|_| self.keyboard.takes(stroke)) else { return };
        if let Some(text) = event.key_without_modifiers().to_text() {
            app.keycaps().learn(key, text);
        }
        self.press(app, key, stroke.pressed, now);
    }

    fn press(&mut self, app: &mut App, key: Key, pressed: bool, now: Instant) {
        self.input_at.get_or_insert(now);
        self.awake.note_input(false, now);
        app.button(Button::Key(key), pressed, now);
    }

    fn start_drawing(&mut self, app: &mut App) -> Result<()> {
        let (gpu, name) = self.display.start()?;
        self.display.take_news().into_iter().for_each(|news| app.notices.warn(news));
        self.egui.set_max_texture_side(gpu.device.limits().max_texture_dimension_2d.min(4096) as usize);
        self.host.graphics.replace(Graphics {
            name,
            quality: gpu.quality,
            has_hdr: gpu.has_hdr,
            takes_dropped_files: self.takes_dropped_files,
        });
        self.textures_sent = 0;
        self.in_flight = false;
        Ok(())
    }

    fn read_refresh_rate(&mut self) {
        let millihertz =
            self.window.available_monitors().filter_map(|monitor| monitor.refresh_rate_millihertz()).max();
        self.refresh =
            Duration::from_secs(1000) / millihertz.filter(|rate| *rate >= 20_000).unwrap_or(360_000);
    }

    fn build_frame(&mut self, app: &mut App, size: [u32; 2]) {
        let (now, context) = (Instant::now(), self.egui.egui_ctx().clone());
        let zoom = bullion_app::pixels_per_point(size, app.settings().access.scale.share())
            / self.window.scale_factor() as f32;
        context.options_mut(|options| options.zoom_factor = zoom);
        let mut frame = None;
        let mut output = context
            .run_ui(self.egui.take_egui_input(&self.window), |ui| frame = Some(app.frame(ui, size, now)));
        self.egui.handle_platform_output(&self.window, output.platform_output);
        self.keep_textures(&mut output.textures_delta);

        let mut commands = output.viewport_output.values().flat_map(|viewport| &viewport.commands);
        if commands.any(|command| *command == egui::ViewportCommand::RequestPaste) {
            let text = self.egui.clipboard_text().unwrap_or_default();
            self.egui.egui_input_mut().events.push(egui::Event::Paste(text));
        }
        let menus_wait = output.viewport_output.values().map(|viewport| viewport.repaint_delay).min();
        self.due = [menus_wait, app.next_frame_in(self.focused != Some(false))]
            .into_iter()
            .flatten()
            .min()
            .and_then(|wait| now.checked_add(wait));
        let (Some(frame), Some(presenter)) = (frame, self.display.presenter()) else { return };
        let packet = Packet {
            picture: Picture {
                frame,
                menus: context.tessellate(output.shapes, output.pixels_per_point),
                pixels_per_point: output.pixels_per_point,
            },
            textures: self.textures[self.textures_sent..].to_vec(),
            screenshot: app.take_screenshot_request(),
            input_at: self.input_at.take(),
        };
        self.textures_sent = self.textures.len();
        tracing::debug!(build_us = now.elapsed().as_micros(), "built");
        presenter.send(packet);
    }

    /// The menus' only texture is the font atlas, which is never freed.
    fn keep_textures(&mut self, changes: &mut egui::TexturesDelta) {
        for (id, deltas) in changes.set.drain() {
            for delta in deltas {
                if delta.is_whole() {
                    self.textures.retain(|kept| kept.0 != id);
                    self.textures_sent = 0;
                }
                self.textures.push((id, delta));
            }
        }
        changes.clear();
    }
}

/// There winit 0.30 does not report a dropped file.
#[cfg(target_os = "linux")]
fn is_wayland(event_loop: &ActiveEventLoop) -> bool {
    winit::platform::wayland::ActiveEventLoopExtWayland::is_wayland(event_loop)
}

#[cfg(not(target_os = "linux"))]
fn is_wayland(_: &ActiveEventLoop) -> bool {
    false
}
