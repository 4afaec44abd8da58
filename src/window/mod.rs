//! The window and its event loop.

#[cfg(windows)]
mod console;
mod display;
mod identity;
mod pads;
mod presenter;
mod rescue;
mod shell;

use std::panic::{self, AssertUnwindSafe};
use std::sync::Arc;
use std::time::Instant;

use anyhow::{Result, anyhow};
use egui_winit::accesskit_winit;
use winit::application::ApplicationHandler;
use winit::event::WindowEvent;
use winit::event_loop::{ActiveEventLoop, EventLoop, EventLoopProxy};
use winit::window::WindowId;

use crate::app::{App, Start, Surroundings};
use crate::graphics::Backend;
use crate::input::PadEvent;
use crate::store::Folders;
use shell::Shell;

/// What other threads tell the event thread.
enum Message {
    Presenter(presenter::Report),
    Pad(usize, PadEvent, Instant),
    Accessibility(accesskit_winit::Event),
    Redraw,
}

impl From<accesskit_winit::Event> for Message {
    fn from(event: accesskit_winit::Event) -> Self {
        Self::Accessibility(event)
    }
}

/// Runs the game until its window closes.
pub fn run(folders: Folders, backend: Option<Backend>, local_only: bool, start: Start) -> Result<()> {
    #[cfg(windows)]
    console::close_if_unshared();
    rescue::watch(&folders.clone(), || run_event_loop(folders, backend, local_only, start))
}

fn run_event_loop(folders: Folders, backend: Option<Backend>, local_only: bool, start: Start) -> Result<()> {
    let event_loop = open_event_loop()?;
    std::thread::spawn(bullion_render::warm_up);
    let (proxy, waker, pad_proxy) =
        (event_loop.create_proxy(), event_loop.create_proxy(), event_loop.create_proxy());
    pads::watch(move |pad, event, at| pad_proxy.send_event(Message::Pad(pad, event, at)).is_ok());
    let app = App::new(
        folders,
        start,
        Surroundings { has_sound: true, local_only },
        Arc::new(move || _ = waker.send_event(Message::Redraw)),
    );
    let mut handler = Handler { app, backend, proxy, shell: None, outcome: Ok(()) };
    rescue::tell_of_last_run(&mut handler.app);
    let ran =
        panic::catch_unwind(AssertUnwindSafe(|| event_loop.run_app(&mut handler))).unwrap_or_else(|panic| {
            rescue::save(&mut handler.app);
            _ = crate::crash::catch(|| handler.shell = None);
            panic::resume_unwind(panic)
        });
    // Whatever ended the loop, the game in play is saved.
    handler.app.close(Instant::now());
    ran?;
    handler.outcome
}

fn open_event_loop() -> Result<EventLoop<Message>> {
    // winit panics where a library that it loads is missing.
    let built = crate::crash::catch(|| EventLoop::with_user_event().build().ok());
    built.ok().flatten().ok_or_else(|| {
        let is_set = |name| std::env::var_os(name).is_some_and(|value| !value.is_empty());
        let cause = match () {
            () if !cfg!(target_os = "linux") => "the system gave no desktop to open it on",
            () if !is_set("DISPLAY") && !is_set("WAYLAND_DISPLAY") => "there is no display: neither DISPLAY nor WAYLAND_DISPLAY is set",
            () => {
                "the display does not answer, or a library is missing \
                 (on Debian and Ubuntu: apt install libx11-6 libx11-xcb1 libxcursor1 libxi6 libxkbcommon-x11-0)"
            }
        };
        anyhow!("cannot open a window, as {cause}.\nStart Bullion from a desktop. `sim`, `render`, `rules` and `replay verify` need no display.")
    })
}

struct Handler {
    app: App,
    backend: Option<Backend>,
    proxy: EventLoopProxy<Message>,
    shell: Option<Shell>,
    outcome: Result<()>,
}

impl Handler {
    fn stop_on(&mut self, outcome: Result<()>, event_loop: &ActiveEventLoop) {
        if outcome.is_err() {
            self.outcome = outcome;
            event_loop.exit();
        }
    }
}

impl ApplicationHandler<Message> for Handler {
    fn resumed(&mut self, event_loop: &ActiveEventLoop) {
        if self.shell.is_none() {
            let opened = Shell::open(event_loop, &mut self.app, self.backend, self.proxy.clone());
            let outcome = opened.map(|shell| self.shell = Some(shell));
            self.stop_on(outcome, event_loop);
        }
    }

    fn window_event(&mut self, event_loop: &ActiveEventLoop, _: WindowId, event: WindowEvent) {
        rescue::panic_on_demand(&self.app, &event);
        match (&mut self.shell, event) {
            (_, WindowEvent::CloseRequested | WindowEvent::Destroyed) => event_loop.exit(),
            (Some(shell), event) => shell.window_event(&mut self.app, &event),
            (None, _) => {}
        }
    }

    fn user_event(&mut self, event_loop: &ActiveEventLoop, message: Message) {
        let outcome = self.shell.as_mut().map_or(Ok(()), |shell| shell.message(&mut self.app, message));
        self.stop_on(outcome, event_loop);
    }

    fn about_to_wait(&mut self, event_loop: &ActiveEventLoop) {
        rescue::tell_of_other_threads(&mut self.app);
        if self.app.has_quit() {
            event_loop.exit();
        } else if let Some(shell) = &mut self.shell {
            event_loop.set_control_flow(shell.schedule(&mut self.app));
        }
    }

    fn exiting(&mut self, _: &ActiveEventLoop) {
        self.app.close(Instant::now());
        self.shell = None;
    }
}
